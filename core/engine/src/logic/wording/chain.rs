//! Words the links of a chain.

use super::Why;
use crate::logic::state::State;
use crate::logic::state::losses::Losses;
use crate::logic::state::outcome::{Candidate, Cause, Effect, Outcome};
use crate::logic::step::Link;
use crate::puzzle::{Cell, Mask, PeerReason};
use crate::words::{Arg, Highlight, Phrase, phrase};

/// A rule that strikes out candidates in more squares than this is not followed square by square.
const MAX_NAMED: usize = 3;

/// Collects a chain's links in the order that they are read.
pub struct ChainWriter<'s> {
    state: &'s State<'s>,
    start: Candidate,
    links: Vec<Link>,
    rules: Vec<Cause>,
}

impl<'s> ChainWriter<'s> {
    pub fn supposing(state: &'s State<'s>, start: Candidate) -> Self {
        let text =
            phrase!("hint-link-suppose", square = state.square_name(start.cell), value = state.value(start.digit));
        let supposed = Some((start.cell, start.digit));
        let link = Link { text, premises: vec![start.cell], supposed, struck: Vec::new() };
        Self { state, start, links: vec![link], rules: Vec::new() }
    }

    /// Adds the link to a number that is forced once some candidates are struck out.
    pub fn force(&mut self, from: Candidate, struck: &[Effect], Effect { candidate: to, rule }: Effect) {
        let state = self.state;
        let (square, value) = (state.square_name(to.cell), state.value(to.digit));
        let forced = match rule {
            Cause::House(house, _) => {
                phrase!("hint-link-house", house = state.house_name(house), value = value, square = square)
            }
            Cause::Cage(_) => phrase!("hint-link-cage", cage = name(state, rule), value = value, square = square),
            _ => phrase!("hint-link-square", square = square, value = value),
        };
        let strikes = Strikes::read_by(state, struck, rule);
        let text = self.untold(&strikes).leading_to(state, self.lead(from), forced);
        let rules: Vec<Cause> = strikes.rules().chain([rule]).collect();
        let premises = rules.iter().flat_map(|&rule| cells(state, rule)).chain([from.cell]).collect();
        self.links.push(Link { text, premises, supposed: Some((to.cell, to.digit)), struck: strikes.losses() });
        self.rules.extend(rules);
    }

    /// Adds what a rule strikes out, to a link of its own unless it is the supposition's direct effect.
    pub fn follow(&mut self, rule: Cause, mut text: Phrase, losses: &Losses, supposed: Option<Candidate>) {
        if rule == Cause::Square(self.start.cell) {
            text = phrase!("hint-sentences", first = self.links.remove(0).text, second = text);
        }
        let premises = cells(self.state, rule).into_iter().chain(losses.cells()).collect();
        let supposed = supposed.map(|forced| (forced.cell, forced.digit));
        self.links.push(Link { text, premises, supposed, struck: losses.to_vec() });
        self.rules.push(rule);
    }

    /// Without what earlier links have struck out.
    fn untold(&self, strikes: &Strikes) -> Strikes {
        let told: Losses = self.links.iter().flat_map(|link| link.struck.iter().copied()).collect();
        let left = strikes.0.iter().map(|(rule, losses)| (*rule, losses.without(&told)));
        Strikes(left.filter(|strike| !strike.1.is_empty()).collect())
    }

    fn lead(&self, from: Candidate) -> Phrase {
        if self.links.last().is_some_and(|last| last.supposed == Some((from.cell, from.digit))) {
            return phrase!("hint-link-then");
        }
        phrase!("hint-link-also", value = self.state.value(from.digit), square = self.state.square_name(from.cell))
    }

    /// The last link's outcome is impossible.
    pub fn dead_end(mut self, outcome: &Outcome) -> Why {
        let (state, rule) = (self.state, outcome.dead_end.expect("the chain ended there"));
        let strikes = Strikes::read_by(state, &outcome.struck, rule);
        self.rules.extend(strikes.rules().chain([rule]));
        let ending = self.untold(&strikes).leading_to(state, phrase!("hint-link-now"), problem(state, rule));
        self.conclude(ending, strikes.losses())
    }

    /// The outcome of one link strikes out another link.
    pub fn clash(mut self, one: Candidate, outcome: &Outcome, other: Candidate) -> Why {
        let state = self.state;
        let culprit = outcome.struck.iter().find(|effect| effect.candidate == other);
        let rule = culprit.map_or(Cause::NoRepeat, |effect| effect.rule);
        let (first, second) = (state.value(one.digit), state.value(other.digit));
        let (here, there) = (state.square_name(one.cell), state.square_name(other.cell));
        let both = state.square_names([other.cell, one.cell]);
        let problem = match rule {
            Cause::Square(_) => phrase!("hint-clash-square", square = here, first = first, second = second),
            Cause::NoRepeat => match (state.layout.peer_reason(one.cell, other.cell), state.puzzle.cage_of(one.cell)) {
                (Some(PeerReason::House(house)), _) => {
                    phrase!("hint-clash-twice", place = state.house_name(house), value = first, squares = both)
                }
                (Some(PeerReason::Move(piece)), _) => phrase!("hint-clash-move", chess = piece.name(), value = first),
                (None, cage) => {
                    let cage = state.cage_name(cage.expect("rivals are peers or share a cage"));
                    phrase!("hint-clash-twice", place = cage, value = first, squares = both)
                }
            },
            _ => {
                let rule = name(state, rule);
                phrase!("hint-clash-rule", rule = rule, first = first, here = here, second = second, there = there)
            }
        };
        self.rules.push(rule);
        self.conclude(phrase!("hint-link", lead = phrase!("hint-link-now"), text = problem), Vec::new())
    }

    fn conclude(self, ending: Phrase, struck: Vec<(Cell, Mask)>) -> Why {
        let (state, Candidate { cell, digit }) = (self.state, self.start);
        let (square, value) = (state.square_name(cell), state.value(digit));
        let conclusion = state.conclusion(cell, Mask::of(digit));
        let reason = phrase!("hint-chain", ending = ending, square = square, value = value, conclusion = conclusion);
        let add = |why: Why, &rule: &Cause| match rule {
            Cause::Cage(cage) => why.with_cage(state, cage),
            Cause::Clue(clue) => why.with_clue(state, clue),
            _ => why.on(cells(state, rule)),
        };
        let why = self.rules.iter().fold(Why::of_square(state, cell, reason), add);
        why.showing(state).with_links(self.links, struck)
    }
}

/// What supposed numbers strike out of the squares that a rule reads, under the rules by which they do.
struct Strikes(Vec<(Cause, Losses)>);

impl Strikes {
    fn read_by(state: &State, struck: &[Effect], reader: Cause) -> Self {
        let (read, mut all) = (cells(state, reader), Vec::<(Cause, Losses)>::new());
        for &Effect { candidate: Candidate { cell, digit }, rule } in struck {
            // A supposed square's other candidates matter only to a house that wanted one of them.
            let (matters, rule) = match (reader, rule) {
                (Cause::House(_, wanted), Cause::Square(_)) => (digit == wanted, Cause::NoRepeat),
                (Cause::House(_, wanted), _) => (digit == wanted, rule),
                (_, Cause::Square(_)) => (false, rule),
                _ => (rule != reader, rule),
            };
            if matters && read.contains(&cell) {
                match all.iter_mut().find(|known| known.0 == rule) {
                    Some(known) => known.1.add(cell, Mask::of(digit)),
                    None => all.push((rule, Losses::from_iter([(cell, Mask::of(digit))]))),
                }
            }
        }
        Self(all)
    }

    fn rules(&self) -> impl Iterator<Item = Cause> {
        self.0.iter().map(|strike| strike.0)
    }

    fn losses(&self) -> Vec<(Cell, Mask)> {
        self.0.iter().flat_map(|strike| strike.1.pairs()).collect::<Losses>().to_vec()
    }

    /// "Then B cannot be 5. So only 3 is left for B."
    fn leading_to(&self, state: &State, lead: Phrase, result: Phrase) -> Phrase {
        let mut leads = [lead].into_iter().chain(std::iter::repeat_with(|| phrase!("hint-link-besides")));
        let mut sentences: Vec<Phrase> = Vec::new();
        for (rule, losses) in &self.0 {
            let text = match rule {
                Cause::NoRepeat => {
                    phrase!("hint-link-lost", what = ruled_out(state, losses), count = losses.digits().len())
                }
                _ => phrase!("hint-link-ruled-out", rule = name(state, *rule), what = ruled_out(state, losses)),
            };
            sentences.extend(leads.next().map(|lead| phrase!("hint-link", lead = lead, text = text)));
        }
        let lead = leads.next().filter(|_| sentences.is_empty()).unwrap_or(phrase!("hint-link-so"));
        sentences.push(phrase!("hint-link", lead = lead, text = result));
        phrase!("hint-text", text = Arg::joined(sentences, " "))
    }
}

/// "4 and 6 in B, and 5 in C"
pub fn ruled_out(state: &State, losses: &Losses) -> Phrase {
    let mut groups: Vec<(Mask, Vec<Cell>)> = Vec::new();
    for (cell, mask) in losses.pairs() {
        match groups.iter_mut().find(|group| group.0 == mask) {
            Some(group) => group.1.push(cell),
            None => groups.push((mask, vec![cell])),
        }
    }
    if groups.len() > MAX_NAMED {
        return phrase!("hint-link-struck");
    }
    let part = |(mask, cells)| phrase!("hint-in", values = state.all_of(mask), place = state.square_names(cells));
    let mut parts: Vec<Phrase> = groups.into_iter().map(part).collect();
    let last = parts.pop().expect("something is ruled out");
    if parts.is_empty() { last } else { phrase!("hint-clauses", first = Arg::joined(parts, ", "), last = last) }
}

/// "With 4 there, the 5+ cage could not be completed.", if the outcome is a dead end.
pub fn impossibility(state: &State, outcome: &Outcome, lead: Phrase) -> Option<Phrase> {
    let rule = outcome.dead_end?;
    Some(Strikes::read_by(state, &outcome.struck, rule).leading_to(state, lead, problem(state, rule)))
}

fn problem(state: &State, rule: Cause) -> Phrase {
    match rule {
        Cause::Square(cell) => phrase!("hint-dead-square", square = state.square_name(cell)),
        Cause::House(house, digit) => {
            phrase!("hint-dead-house", house = state.house_name(house), value = state.value(digit))
        }
        _ => phrase!("hint-dead-rule", rule = name(state, rule)),
    }
}

pub fn name(state: &State, rule: Cause) -> Arg {
    let (name, is_mapped) = match rule {
        Cause::Cage(cage) => (state.cage_name(cage), state.cage(cage).mapped_from.is_some()),
        Cause::Clue(clue) => (state.clue_name(clue), state.puzzle.all_clues()[clue].mapped_from.is_some()),
        _ => {
            let cells = cells(state, rule);
            let edge = Arg::Highlighted(Highlight::Cage, cells.clone(), Box::new(phrase!("hint-unmarked-edge")));
            (phrase!("hint-between", what = edge, squares = state.square_names(cells)).into(), false)
        }
    };
    if is_mapped { phrase!("hint-in-tenth-box", what = name).into() } else { name }
}

pub fn cells(state: &State, rule: Cause) -> Vec<Cell> {
    match rule {
        Cause::NoRepeat => Vec::new(),
        Cause::Square(cell) => vec![cell],
        Cause::House(house, _) => state.house(house).to_vec(),
        Cause::Cage(cage) => state.cage(cage).cells.clone(),
        Cause::Clue(clue) => state.puzzle.all_clues()[clue].cells.clone(),
        Cause::UnmarkedEdge(index) => state.constraint(index).cells.to_vec(),
    }
}
