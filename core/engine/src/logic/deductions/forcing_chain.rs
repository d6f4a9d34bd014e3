//! A chain, no longer than any other, whose links may narrow a cell without filling it.

use std::collections::VecDeque;

use super::chain::{MAX_LINKS, starts};
use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::group::CellGroup;
use crate::logic::state::outcome::{Candidate, Cause};
use crate::logic::state::packed::PackedMasks;
use crate::logic::wording::Why;
use crate::logic::wording::chain::{ChainWriter, ruled_out};
use crate::logic::wording::working::{Table, concluded};
use crate::puzzle::{Cell, Digit, Mask};
use crate::words::{Arg, Phrase, phrase};

/// How many links of a supposition are followed before those that did not matter are dropped.
const MAX_FOLLOWED: usize = 60;
/// Several dead ends are collected, since the nearest need not be the one with the fewest links.
const MAX_DEAD_ENDS: usize = 8;
/// After this many chains, the easier techniques have their turn again.
const MAX_FOUND: usize = 8;
/// On a larger board the search would keep the player waiting.
const MAX_BOARD_CELLS: usize = 81;

pub(super) fn find(state: &State, _: usize, findings: &mut Findings) {
    if state.layout.len() > MAX_BOARD_CELLS {
        return;
    }
    let groups = (0..state.puzzle.all_cages().len()).map(|cage| CellGroup::of_cage(state, cage)).collect();
    let mut search = ForcingSearch { state, trial: state.clone(), groups };
    let mut found = 0;
    for start in starts(state, findings) {
        if let Some(chain) = search.follow(start).into_iter().find_map(|chain| search.without_spare_links(chain)) {
            findings.narrow(state, start.cell, Mask::of(start.digit), |_| search.why(chain));
            found += 1;
            if found == MAX_FOUND {
                return;
            }
        }
    }
}

#[derive(Clone)]
struct ForcingChain {
    start: Candidate,
    /// The first link is the supposed cell's.
    links: Vec<ForcingLink>,
    /// The rule that cannot be kept after the links.
    dead_end: Cause,
}

#[derive(Clone)]
struct ForcingLink {
    rule: Cause,
    struck: Eliminations,
}

/// A rule that has to be looked at again.
struct DueRule {
    rule: Cause,
    /// How many links lead to it.
    depth: usize,
}

struct ForcingSearch<'s> {
    state: &'s State<'s>,
    /// The state with the supposition, less what its links have struck out so far.
    trial: State<'s>,
    /// One for each cage whose permutations are listed.
    groups: Vec<Option<CellGroup>>,
}

impl ForcingSearch<'_> {
    /// Starts the trial afresh.
    fn suppose(&mut self, supposed: Candidate) {
        for cell in self.state.layout.cells() {
            self.trial.pretend(cell, self.state.mask(cell));
        }
        self.trial.pretend(supposed.cell, Mask::of(supposed.digit));
    }

    fn strike(&mut self, struck: impl Iterator<Item = (Cell, Mask)>) {
        for (cell, digits) in struck {
            self.trial.pretend(cell, self.trial.mask(cell) - digits);
        }
    }

    fn permutations_left(&self, group: &CellGroup) -> Vec<PackedMasks> {
        let candidates = group.cluster.pack(|cell| self.trial.mask(cell));
        group.permutations().iter().copied().filter(|&one| one - candidates == PackedMasks::NONE).collect()
    }

    fn cells_left_for(&self, house: usize, digit: Digit) -> Vec<Cell> {
        self.state.house(house).iter().copied().filter(|&cell| self.trial.mask(cell).has(digit)).collect()
    }

    /// What a rule strikes out of the trial. None if it cannot be kept.
    fn struck_by(&self, rule: Cause) -> Option<Eliminations> {
        let trial = &self.trial;
        match rule {
            Cause::Cell(cell) => match trial.mask(cell).len() {
                0 => None,
                1 => Some(trial.seeing_all(&[cell], trial.mask(cell)).collect()),
                _ => Some(Eliminations::default()),
            },
            Cause::House(house, digit) => {
                let cells = self.cells_left_for(house, digit);
                if cells.is_empty() {
                    return None;
                }
                let mut struck: Eliminations = trial.seeing_all(&cells, Mask::of(digit)).collect();
                if let [only] = cells[..] {
                    struck.add(only, trial.mask(only) - Mask::of(digit));
                }
                Some(struck)
            }
            Cause::Cage(cage) => {
                let Some(group) = &self.groups[cage] else { return Some(Eliminations::default()) };
                let permutations = self.permutations_left(group);
                (!permutations.is_empty()).then(|| group.eliminations(trial, &permutations))
            }
            Cause::NoRepeat | Cause::Clue(_) | Cause::UnmarkedEdge(_) => Some(Eliminations::default()),
        }
    }

    /// Applies one rule after another, nearest first, and gives a chain for each that cannot be kept.
    fn follow(&mut self, start: Candidate) -> Vec<ForcingChain> {
        self.suppose(start);
        let mut due = VecDeque::from([DueRule { rule: Cause::Cell(start.cell), depth: 0 }]);
        self.enqueue_readers(&mut due, start.cell, self.state.mask(start.cell) - Mask::of(start.digit), 1);
        let mut links = Vec::new();
        let mut chains = Vec::new();
        while links.len() < MAX_FOLLOWED
            && chains.len() < MAX_DEAD_ENDS
            && let Some(DueRule { rule, depth }) = due.pop_front()
        {
            let Some(struck) = self.struck_by(rule) else {
                chains.push(ForcingChain { start, links: links.clone(), dead_end: rule });
                continue;
            };
            if depth < MAX_LINKS && (!struck.is_empty() || depth == 0) {
                self.strike(struck.pairs());
                for (cell, digits) in struck.pairs() {
                    self.enqueue_readers(&mut due, cell, digits, depth + 1);
                }
                links.push(ForcingLink { rule, struck });
            }
        }
        chains
    }

    /// Adds the rules that read some struck digits of a cell, unless they are due already.
    fn enqueue_readers(&self, due: &mut VecDeque<DueRule>, cell: Cell, digits: Mask, depth: usize) {
        let cages = self.state.cages_at(cell).map(Cause::Cage);
        let houses = self.state.layout.houses_of(cell).iter();
        let houses = houses.flat_map(|&house| digits.digits().map(move |digit| Cause::House(house, digit)));
        for rule in [Cause::Cell(cell)].into_iter().chain(cages).chain(houses) {
            if due.iter().all(|known| known.rule != rule) {
                due.push_back(DueRule { rule, depth });
            }
        }
    }

    /// Whether the links, each striking out no more than it says, still reach the dead end.
    fn holds(&mut self, chain: &ForcingChain) -> bool {
        self.suppose(chain.start);
        for link in &chain.links {
            let Some(justified) = self.struck_by(link.rule) else { return false };
            self.strike(link.struck.pairs().map(|(cell, digits)| (cell, digits & justified.of(cell))));
        }
        self.struck_by(chain.dead_end).is_none()
    }

    /// Drops the links that the chain does not need. None if too many remain.
    fn without_spare_links(&mut self, mut chain: ForcingChain) -> Option<ForcingChain> {
        let mut needed = 1;
        for at in (1..chain.links.len()).rev() {
            let link = chain.links.remove(at);
            let mut later_rules = chain.links[at..].iter().map(|later| later.rule).chain([chain.dead_end]);
            if later_rules.any(|rule| self.reads(rule, &link.struck)) && !self.holds(&chain) {
                chain.links.insert(at, link);
                needed += 1;
            }
            if needed > MAX_LINKS {
                return None;
            }
        }
        self.holds(&chain).then_some(chain)
    }

    fn reads(&self, rule: Cause, struck: &Eliminations) -> bool {
        struck.pairs().any(|(cell, digits)| match rule {
            Cause::House(house, digit) => digits.has(digit) && self.state.is_in_house(cell, house),
            Cause::Cage(cage) => self.state.cage(cage).cells.contains(&cell),
            _ => rule == Cause::Cell(cell),
        })
    }

    /// Drops the struck candidates that no later link needs.
    fn without_spare_strikes(&mut self, mut chain: ForcingChain) -> ForcingChain {
        for at in (0..chain.links.len()).rev() {
            for (cell, digits) in chain.links[at].struck.clone().pairs() {
                for digit in digits.digits() {
                    let mut shorter = chain.clone();
                    shorter.links[at].struck =
                        chain.links[at].struck.without(&Eliminations::single(cell, Mask::of(digit)));
                    if self.holds(&shorter) {
                        chain = shorter;
                    }
                }
            }
        }
        chain
    }

    fn why(&mut self, chain: ForcingChain) -> Why {
        let ForcingChain { start, links, dead_end } = self.without_spare_strikes(chain);
        let mut writer = ChainWriter::supposing(self.state, start);
        self.suppose(start);
        for link in links.iter().filter(|link| !link.struck.is_empty()) {
            let (text, supposed) = self.word(link, start);
            writer.add_struck(link.rule, text, &link.struck, supposed);
            self.strike(link.struck.pairs());
        }
        writer.end_in_dead_end(dead_end, &[])
    }

    /// A link's words, and the number that it would put on the board.
    fn word(&self, link: &ForcingLink, start: Candidate) -> (Phrase, Option<Candidate>) {
        let trial = &self.trial;
        let what = ruled_out(trial, &link.struck);
        match link.rule {
            Cause::Cell(cell) if cell == start.cell => (phrase!("hint-link-rules-out", what = what), Some(start)),
            Cause::Cell(cell) => {
                let value = trial.any_of(trial.mask(cell));
                let fact = phrase!("hint-link-square", square = trial.square_name(cell), value = value);
                (fact_rules_out(fact, what), trial.mask(cell).single().map(|digit| Candidate::new(cell, digit)))
            }
            Cause::House(house, digit) => {
                let cells = self.cells_left_for(house, digit);
                let fact = phrase!(
                    "hint-link-house",
                    house = trial.house_name(house),
                    value = trial.value(digit),
                    square = Arg::or(cells.iter().map(|&cell| trial.square_name(cell))),
                );
                (fact_rules_out(fact, what), (cells.len() == 1).then(|| Candidate::new(cells[0], digit)))
            }
            Cause::Cage(cage) => {
                let working = Table::of_cage(trial, cage).ruling_out(&link.struck);
                (concluded(working, phrase!("hint-link-rules-out", what = what)), None)
            }
            Cause::NoRepeat | Cause::Clue(_) | Cause::UnmarkedEdge(_) => {
                unreachable!("such a rule strikes nothing out")
            }
        }
    }
}

/// Words a link that states a fact, and then what that rules out.
fn fact_rules_out(fact: Phrase, what: Phrase) -> Phrase {
    let first = phrase!("hint-link", lead = phrase!("hint-link-then"), text = fact);
    phrase!("hint-sentences", first = first, second = phrase!("hint-link-rules-out", what = what))
}
