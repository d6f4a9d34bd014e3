//! Words the links of a chain.

use super::lists::{group_by_key, join_clauses};
use super::names::highlighted;
use super::why::Why;
use super::working::{Table, passage};
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::outcome::{Candidate, Cause, Inference, TrialOutcome};
use crate::logic::step::Link;
use crate::puzzle::{Cell, Mask, PeerReason};
use crate::words::{Arg, Highlight, Phrase, phrase};

/// What a rule strikes out is not spelled out if that would take more clauses than this.
const MAX_CLAUSES: usize = 3;

/// Collects a chain's links in the order that they are read.
pub(crate) struct ChainWriter<'s> {
    state: &'s State<'s>,
    start: Candidate,
    links: Vec<Link>,
    /// Every rule that the links have used.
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

    /// Adds the link to a number that is forced once `from` has struck out some candidates.
    pub fn add_forced(&mut self, from: Candidate, struck: &[Inference], forced: Inference) {
        let state = self.state;
        let Inference { candidate: to, rule } = forced;
        let square = state.square_name(to.cell);
        let value = state.value(to.digit);
        let result = match rule {
            Cause::House(house, _) => {
                phrase!("hint-link-house", house = state.house_name(house), value = value, square = square)
            }
            Cause::Cage(_) => phrase!("hint-link-cage", cage = rule_name(state, rule), value = value, square = square),
            _ => phrase!("hint-link-square", square = square, value = value),
        };
        let strikes = StruckByRule::read_by(state, struck, rule);
        let others = Eliminations::single(to.cell, state.mask(to.cell) - Mask::of(to.digit));
        let working = |cause, made: Option<&Eliminations>| self.working(cause, struck, made.unwrap_or(&others));
        let text = self.untold(&strikes).leading_to(state, self.lead(from), (rule, result), &working);
        let rules: Vec<Cause> = strikes.rules().chain([rule]).collect();
        let premises = rules.iter().flat_map(|&rule| rule_cells(state, rule)).chain([from.cell]).collect();
        self.links.push(Link { text, premises, supposed: Some((to.cell, to.digit)), struck: strikes.all() });
        self.rules.extend(rules);
    }

    /// Adds a link for what a rule strikes out. What the supposed cell strikes out joins the first link.
    pub fn add_struck(&mut self, rule: Cause, mut text: Phrase, struck: &Eliminations, supposed: Option<Candidate>) {
        if rule == Cause::Cell(self.start.cell) {
            text = phrase!("hint-sentences", first = self.links.remove(0).text, second = text);
        }
        let premises = rule_cells(self.state, rule).into_iter().chain(struck.cells()).collect();
        let supposed = supposed.map(|forced| (forced.cell, forced.digit));
        self.links.push(Link { text, premises, supposed, struck: struck.to_vec() });
        self.rules.push(rule);
    }

    /// What earlier links have struck out.
    fn told(&self) -> Eliminations {
        self.links.iter().flat_map(|link| link.struck.iter().copied()).collect()
    }

    /// For a cage that is too large to take in at a glance: the table by which it makes some eliminations, once the
    /// links so far have been supposed and other rules have `struck` out their candidates.
    fn working(&self, rule: Cause, struck: &[Inference], made: &Eliminations) -> Vec<Arg> {
        let state = self.state;
        let Cause::Cage(cage) = rule else { return Vec::new() };
        if !state.is_listed(cage) || state.empty_in_cage(cage) <= 2 {
            return Vec::new();
        }
        let mut gone = self.told();
        let by_others = struck.iter().filter(|struck| struck.rule != rule).map(|struck| struck.candidate);
        gone.extend(by_others.map(|Candidate { cell, digit }| (cell, Mask::of(digit))));
        let supposed = self.links.iter().filter_map(|link| link.supposed);
        gone.extend(supposed.map(|(cell, digit)| (cell, state.mask(cell) - Mask::of(digit))));
        let table = Table::of_cage(state, cage).supposing(|cell| state.mask(cell) - gone.of(cell));
        table.ruling_out(&made.without(&gone))
    }

    /// Leaves out what earlier links have struck out.
    fn untold(&self, strikes: &StruckByRule) -> StruckByRule {
        let told = self.told();
        let left = strikes.0.iter().map(|(rule, struck)| (*rule, struck.without(&told)));
        StruckByRule(left.filter(|(_, struck)| !struck.is_empty()).collect())
    }

    /// The words that open a link: "Then", or a reminder of `from` if that was not the link just before.
    fn lead(&self, from: Candidate) -> Phrase {
        if self.links.last().is_some_and(|last| last.supposed == Some((from.cell, from.digit))) {
            return phrase!("hint-link-then");
        }
        phrase!("hint-link-also", value = self.state.value(from.digit), square = self.state.square_name(from.cell))
    }

    /// Ends the chain with a rule that cannot be kept once some candidates are struck out.
    pub fn end_in_dead_end(mut self, rule: Cause, struck: &[Inference]) -> Why {
        let state = self.state;
        let strikes = StruckByRule::read_by(state, struck, rule);
        self.rules.extend(strikes.rules().chain([rule]));
        let nothing = Eliminations::default();
        let working = |cause, made: Option<&Eliminations>| self.working(cause, struck, made.unwrap_or(&nothing));
        let broken = (rule, broken_rule(state, rule));
        let ending = self.untold(&strikes).leading_to(state, phrase!("hint-link-now"), broken, &working);
        self.conclude(ending, strikes.all())
    }

    /// Ends the chain with two forced numbers, of which `one` strikes out `other`.
    pub fn end_in_clash(mut self, one: Candidate, struck: &[Inference], other: Candidate) -> Why {
        let rule = struck.iter().find(|struck| struck.candidate == other).map_or(Cause::NoRepeat, |struck| struck.rule);
        let problem = clash(self.state, rule, one, other);
        self.rules.push(rule);
        self.conclude(phrase!("hint-link", lead = phrase!("hint-link-now"), text = problem), Vec::new())
    }

    fn conclude(self, ending: Phrase, struck: Vec<(Cell, Mask)>) -> Why {
        let state = self.state;
        let Candidate { cell, digit } = self.start;
        let reason = phrase!(
            "hint-chain",
            ending = ending,
            square = state.square_name(cell),
            value = state.value(digit),
            conclusion = state.conclusion(cell, Mask::of(digit)),
        );
        let mut why = Why::of_cell(state, cell, reason);
        for rule in self.rules {
            why = match rule {
                Cause::Cage(cage) => why.with_cage(state, cage),
                Cause::Clue(clue) => why.with_clue(state, clue),
                _ => why.on(rule_cells(state, rule)),
            };
        }
        why.showing(state).with_links(self.links, struck)
    }
}

/// The candidates that supposed numbers strike out, grouped by the rule that does so.
struct StruckByRule(Vec<(Cause, Eliminations)>);

impl StruckByRule {
    /// Picks the struck candidates that matter to the rule `reader`.
    fn read_by(state: &State, struck: &[Inference], reader: Cause) -> Self {
        let read = rule_cells(state, reader);
        let relevant = struck.iter().filter_map(|&Inference { candidate: Candidate { cell, digit }, rule }| {
            // A supposed cell's other candidates matter only to a house that wanted one of them.
            let (matters, rule) = match (reader, rule) {
                (Cause::House(_, wanted), Cause::Cell(_)) => (digit == wanted, Cause::NoRepeat),
                (Cause::House(_, wanted), _) => (digit == wanted, rule),
                (_, Cause::Cell(_)) => (false, rule),
                _ => (rule != reader, rule),
            };
            (matters && read.contains(&cell)).then_some((rule, (cell, Mask::of(digit))))
        });
        Self(group_by_key(relevant).into_iter().map(|(rule, struck)| (rule, struck.into_iter().collect())).collect())
    }

    fn rules(&self) -> impl Iterator<Item = Cause> {
        self.0.iter().map(|&(rule, _)| rule)
    }

    fn all(&self) -> Vec<(Cell, Mask)> {
        self.0.iter().flat_map(|(_, struck)| struck.pairs()).collect::<Eliminations>().to_vec()
    }

    /// "Then B cannot be 5. So only 3 is left for B." A rule's `working` is asked for what it strikes out, or else for
    /// the result.
    fn leading_to(
        &self,
        state: &State,
        mut lead: Phrase,
        (reader, result): (Cause, Phrase),
        working: &dyn Fn(Cause, Option<&Eliminations>) -> Vec<Arg>,
    ) -> Phrase {
        let mut lines = Vec::new();
        let mut sentences = Vec::new();
        let mut add = |working: Vec<Arg>, sentence: Phrase| {
            if !working.is_empty() && !sentences.is_empty() {
                lines.push(Arg::joined(std::mem::take(&mut sentences), " "));
            }
            lines.extend(working);
            sentences.push(sentence);
        };
        for (rule, struck) in &self.0 {
            let what = ruled_out(state, struck);
            let text = match rule {
                Cause::NoRepeat => phrase!("hint-link-lost", what = what, count = struck.digits().len()),
                _ => phrase!("hint-link-ruled-out", rule = rule_name(state, *rule), what = what),
            };
            add(working(*rule, Some(struck)), phrase!("hint-link", lead = lead, text = text));
            lead = phrase!("hint-link-besides");
        }
        if !self.0.is_empty() {
            lead = phrase!("hint-link-so");
        }
        add(working(reader, None), phrase!("hint-link", lead = lead, text = result));
        lines.push(Arg::joined(sentences, " "));
        passage(lines)
    }
}

/// "4 and 6 in B, and 5 in C"
pub(crate) fn ruled_out(state: &State, struck: &Eliminations) -> Phrase {
    let by_digits = group_by_key(struck.pairs().map(|(cell, digits)| (digits, cell)));
    if by_digits.len() > MAX_CLAUSES {
        return phrase!("hint-link-struck");
    }
    let clause = |(digits, cells)| phrase!("hint-in", values = state.all_of(digits), place = state.square_names(cells));
    join_clauses(by_digits.into_iter().map(clause).collect())
}

/// "With 4 there, the 5+ cage could not be completed.", if the outcome is a dead end.
pub(crate) fn impossibility(state: &State, outcome: &TrialOutcome, lead: Phrase) -> Option<Phrase> {
    let rule = outcome.dead_end?;
    Some(StruckByRule::read_by(state, &outcome.struck, rule).leading_to(
        state,
        lead,
        (rule, broken_rule(state, rule)),
        &|_, _| Vec::new(),
    ))
}

fn broken_rule(state: &State, rule: Cause) -> Phrase {
    match rule {
        Cause::Cell(cell) => phrase!("hint-dead-square", square = state.square_name(cell)),
        Cause::House(house, digit) => {
            phrase!("hint-dead-house", house = state.house_name(house), value = state.value(digit))
        }
        _ => phrase!("hint-dead-rule", rule = rule_name(state, rule)),
    }
}

/// Says that a rule forbids two numbers together.
fn clash(state: &State, rule: Cause, one: Candidate, other: Candidate) -> Phrase {
    let first = state.value(one.digit);
    let second = state.value(other.digit);
    let here = state.square_name(one.cell);
    match rule {
        Cause::Cell(_) => phrase!("hint-clash-square", square = here, first = first, second = second),
        Cause::NoRepeat => {
            let place = match state.layout.peer_reason(one.cell, other.cell) {
                Some(PeerReason::Move(piece)) => {
                    return phrase!("hint-clash-move", chess = piece.name(), value = first);
                }
                Some(PeerReason::House(house)) => state.house_name(house),
                None => state.cage_name(state.puzzle.cage_of(one.cell).expect("rivals are peers or share a cage")),
            };
            let both = state.square_names([other.cell, one.cell]);
            phrase!("hint-clash-twice", place = place, value = first, squares = both)
        }
        _ => {
            let rule = rule_name(state, rule);
            let there = state.square_name(other.cell);
            phrase!("hint-clash-rule", rule = rule, first = first, here = here, second = second, there = there)
        }
    }
}

/// The name of a cage, a clue or an unmarked edge.
pub(crate) fn rule_name(state: &State, rule: Cause) -> Arg {
    let (name, mapped_from) = match rule {
        Cause::Cage(cage) => (state.cage_name(cage), state.cage(cage).mapped_from),
        Cause::Clue(clue) => (state.clue_name(clue), state.puzzle.all_clues()[clue].mapped_from),
        _ => {
            let cells = rule_cells(state, rule);
            let edge = highlighted(Highlight::Cage, cells.clone(), phrase!("hint-unmarked-edge"));
            return phrase!("hint-between", what = edge, squares = state.square_names(cells)).into();
        }
    };
    if mapped_from.is_some() { phrase!("hint-in-tenth-box", what = name).into() } else { name }
}

/// The cells whose candidates a rule reads.
pub(crate) fn rule_cells(state: &State, rule: Cause) -> Vec<Cell> {
    match rule {
        Cause::NoRepeat => Vec::new(),
        Cause::Cell(cell) => vec![cell],
        Cause::House(house, _) => state.house(house).to_vec(),
        Cause::Cage(cage) => state.cage(cage).cells.clone(),
        Cause::Clue(clue) => state.puzzle.all_clues()[clue].cells.clone(),
        Cause::UnmarkedEdge(index) => state.constraint(index).cells.to_vec(),
    }
}
