//! A chain, no longer than any other, whose links may narrow a square without filling it.

use super::chain::{MAX_LINKS, starts};
use super::{Findings, State, Why};
use crate::logic::state::group::Group;
use crate::logic::state::losses::Losses;
use crate::logic::state::outcome::{Candidate, Cause, Outcome};
use crate::logic::state::squares::Packed;
use crate::logic::wording::chain::{ChainWriter, cells, ruled_out};
use crate::puzzle::{Cell, Digit, Mask};
use crate::words::{Arg, Phrase, phrase};

/// How far a supposition is followed before the links that did not matter are dropped.
const MAX_FOLLOWED: usize = 60;
/// The nearest dead end need not be the one with the fewest links.
const MAX_DEAD_ENDS: usize = 8;
/// After so many, the easier techniques have their turn again.
const MAX_FOUND: usize = 8;
/// On a larger tray the search would keep the player waiting.
const MAX_SQUARES: usize = 81;

pub fn find(state: &State, _: usize, findings: &mut Findings) {
    if state.layout.len() > MAX_SQUARES {
        return;
    }
    let groups = (0..state.puzzle.all_cages().len()).map(|cage| Group::of_cage(state, cage)).collect();
    let mut trial = Trial { state, supposed: state.clone(), groups };
    let mut found = 0;
    for start in starts(state, findings) {
        if found < MAX_FOUND
            && let Some(chain) = trial.follow(start).into_iter().find_map(|chain| trial.shortened(chain))
        {
            found += 1;
            findings.narrow(state, start.cell, Mask::of(start.digit), |_| trial.why(chain));
        }
    }
}

#[derive(Clone)]
struct Chain {
    start: Candidate,
    /// Each rule with what it struck out. The first is the supposed square's.
    links: Vec<(Cause, Losses)>,
    dead_end: Cause,
}

struct Trial<'s> {
    state: &'s State<'s>,
    supposed: State<'s>,
    groups: Vec<Option<Group>>,
}

impl Trial<'_> {
    fn suppose(&mut self, Candidate { cell, digit }: Candidate) {
        self.state.layout.cells().for_each(|cell| self.supposed.pretend(cell, self.state.mask(cell)));
        self.supposed.pretend(cell, Mask::of(digit));
    }

    fn strike(&mut self, losses: impl Iterator<Item = (Cell, Mask)>) {
        losses.for_each(|(cell, mask)| self.supposed.pretend(cell, self.supposed.mask(cell) - mask));
    }

    fn ways(&self, group: &Group) -> Vec<Packed> {
        let notes = group.squares.notes(|cell| self.supposed.mask(cell));
        group.fillings().iter().copied().filter(|&way| way - notes == Packed::NONE).collect()
    }

    fn homes(&self, house: usize, digit: Digit) -> Vec<Cell> {
        self.state.house(house).iter().copied().filter(|&cell| self.supposed.mask(cell).has(digit)).collect()
    }

    /// What a rule strikes out now. None if it cannot be kept.
    fn losses(&self, rule: Cause) -> Option<Losses> {
        let state = &self.supposed;
        match rule {
            Cause::Square(cell) if state.mask(cell).len() > 1 => Some(Losses::default()),
            Cause::Square(cell) => {
                state.mask(cell).single().map(|_| state.seeing_all(&[cell], state.mask(cell)).collect())
            }
            Cause::House(house, digit) => {
                let homes = Some(self.homes(house, digit)).filter(|homes| !homes.is_empty())?;
                let filled = (homes.len() == 1).then(|| (homes[0], state.mask(homes[0]) - Mask::of(digit)));
                Some(state.seeing_all(&homes, Mask::of(digit)).chain(filled).collect())
            }
            Cause::Cage(cage) => {
                let Some(group) = &self.groups[cage] else { return Some(Losses::default()) };
                Some(self.ways(group)).filter(|ways| !ways.is_empty()).map(|ways| group.losses(state, &ways))
            }
            _ => Some(Losses::default()),
        }
    }

    /// Applies one rule after another, nearest first, and gives a chain for each that cannot be kept.
    fn follow(&mut self, start: Candidate) -> Vec<Chain> {
        self.suppose(start);
        let (mut links, mut due) = (Vec::new(), vec![(Cause::Square(start.cell), 0)]);
        self.enqueue(&mut due, 0, (start.cell, self.state.mask(start.cell) - Mask::of(start.digit)), 1);
        let (mut at, mut chains) = (0, Vec::new());
        while let Some(&(rule, depth)) =
            due.get(at).filter(|_| links.len() < MAX_FOLLOWED && chains.len() < MAX_DEAD_ENDS)
        {
            at += 1;
            let Some(losses) = self.losses(rule) else {
                chains.push(Chain { start, links: links.clone(), dead_end: rule });
                continue;
            };
            if depth < MAX_LINKS && (!losses.is_empty() || depth == 0) {
                self.strike(losses.pairs());
                losses.pairs().for_each(|loss| self.enqueue(&mut due, at, loss, depth + 1));
                links.push((rule, losses));
            }
        }
        chains
    }

    /// Adds the rules that read a loss, unless they are among those still due, from `next` on.
    fn enqueue(&self, due: &mut Vec<(Cause, usize)>, next: usize, (cell, gone): (Cell, Mask), depth: usize) {
        let houses = self.state.layout.houses_of(cell).iter();
        let houses = houses.flat_map(|&house| gone.digits().map(move |digit| Cause::House(house, digit)));
        for rule in [Cause::Square(cell)].into_iter().chain(self.state.cages_at(cell).map(Cause::Cage)).chain(houses) {
            if due[next..].iter().all(|known| known.0 != rule) {
                due.push((rule, depth));
            }
        }
    }

    /// Whether the links, each striking out no more than it says, still reach the dead end.
    fn holds(&mut self, chain: &Chain) -> bool {
        self.suppose(chain.start);
        for (rule, said) in &chain.links {
            let Some(losses) = self.losses(*rule) else { return false };
            self.strike(said.pairs().map(|(cell, mask)| (cell, mask & losses.of(cell))));
        }
        self.losses(chain.dead_end).is_none()
    }

    /// Without the links that it does not need, if that leaves few enough.
    fn shortened(&mut self, mut chain: Chain) -> Option<Chain> {
        let mut needed = 1;
        for at in (1..chain.links.len()).rev() {
            let link = chain.links.remove(at);
            let mut readers = chain.links[at..].iter().map(|link| link.0).chain([chain.dead_end]);
            if readers.any(|rule| self.reads(rule, &link.1)) && !self.holds(&chain) {
                chain.links.insert(at, link);
                needed += 1;
            }
            if needed > MAX_LINKS {
                return None;
            }
        }
        self.holds(&chain).then_some(chain)
    }

    fn reads(&self, rule: Cause, losses: &Losses) -> bool {
        losses.pairs().any(|(cell, gone)| match rule {
            Cause::House(house, digit) => gone.has(digit) && self.state.lookups.areas[house].holds(cell),
            Cause::Cage(cage) => self.state.cage(cage).cells.contains(&cell),
            _ => rule == Cause::Square(cell),
        })
    }

    /// With only those losses that a later link needs.
    fn trimmed(&mut self, mut chain: Chain) -> Chain {
        for at in (0..chain.links.len()).rev() {
            let all = chain.links[at].1.clone();
            for spare in all.pairs().flat_map(|(cell, gone)| gone.digits().map(move |digit| (cell, Mask::of(digit)))) {
                let mut shorter = chain.clone();
                shorter.links[at].1 = chain.links[at].1.without(&Losses::from_iter([spare]));
                if self.holds(&shorter) {
                    chain = shorter;
                }
            }
        }
        chain
    }

    fn why(&mut self, chain: Chain) -> Why {
        let Chain { start, links, dead_end } = self.trimmed(chain);
        let mut writer = ChainWriter::supposing(self.state, start);
        self.suppose(start);
        for (rule, losses) in links.iter().filter(|link| !link.1.is_empty()) {
            let (text, supposed) = self.word(*rule, losses, start);
            writer.follow(*rule, text, losses, supposed);
            self.strike(losses.pairs());
        }
        writer.dead_end(&Outcome { dead_end: Some(dead_end), ..Outcome::default() })
    }

    /// A link's words, and the number that it would put on the tray.
    fn word(&self, rule: Cause, losses: &Losses, start: Candidate) -> (Phrase, Option<Candidate>) {
        let state = &self.supposed;
        let what = ruled_out(state, losses);
        let (text, supposed) = match rule {
            Cause::House(house, digit) => {
                let (homes, name, value) = (self.homes(house, digit), state.house_name(house), state.value(digit));
                let supposed = (homes.len() == 1).then(|| Candidate::new(homes[0], digit));
                let squares = Arg::or(homes.into_iter().map(|home| state.square_name(home)));
                (phrase!("hint-link-house", house = name, value = value, square = squares), supposed)
            }
            Cause::Cage(cage) => {
                let group = self.groups[cage].as_ref().expect("only a listed cage strikes anything out");
                return (state.group_link(group, &self.ways(group), what), None);
            }
            _ if rule == Cause::Square(start.cell) => {
                return (phrase!("hint-link-rules-out", what = what), Some(start));
            }
            _ => {
                let cell = cells(state, rule)[0];
                let text = phrase!(
                    "hint-link-square",
                    square = state.square_name(cell),
                    value = state.any_of(state.mask(cell))
                );
                (text, state.mask(cell).single().map(|digit| Candidate::new(cell, digit)))
            }
        };
        let first = phrase!("hint-link", lead = phrase!("hint-link-then"), text = text);
        (phrase!("hint-sentences", first = first, second = phrase!("hint-link-rules-out", what = what)), supposed)
    }
}
