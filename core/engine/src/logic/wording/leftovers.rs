//! Writes out, a line at a time, what the squares left over from a total must make.

use super::Why;
use super::names::{fraction, joined, operand};
use crate::logic::state::State;
use crate::logic::state::leftovers::{Leftovers, Total};
use crate::logic::state::losses::Losses;
use crate::puzzle::{Cell, Op};
use crate::words::{Arg, Highlight, Phrase, numeral, phrase};

/// An area's total as a player adds it up from the tray.
struct Tally {
    /// Each with all that it makes, inside the area and out.
    cages: Vec<(usize, i64)>,
    /// The area's numbers that are in none of those cages.
    loose: Vec<Cell>,
    /// Those cages' numbers that lie outside the area.
    outside: Vec<Cell>,
}

impl Leftovers<'_> {
    /// Says what the one square that is left over, or sticks out, must be.
    pub fn why_placed(&self, state: &State) -> Why {
        self.why(state, None)
    }

    /// Says what the squares make between them, and what that takes from them.
    pub fn why_narrowed(&self, state: &State, losses: &Losses) -> Why {
        self.why(state, Some(phrase!("hint-so-by-notes", conclusion = state.conclusions(losses))))
    }

    pub fn why(&self, state: &State, ending: Option<Phrase>) -> Why {
        let (tally, name) = (self.tally(state), state.houses_name(&self.area.houses));
        let mut lines = self.working(state, &tally);
        lines.extend(ending.map(Arg::from));
        let why =
            Why::new(name, phrase!("hint-text", text = Arg::lines(lines))).on(self.terms.iter().map(|term| term.0));
        let why = self.worked_out(state).fold(why, |why, cage| why.with_cage(state, cage)).showing(state);
        let why = tally.cages.iter().fold(why, |why, cage| why.with_cage(state, cage.0));
        let (innies, outies) = (self.side(1).count(), self.side(-1).count());
        let rule = self.total.of_house(state);
        match self.total {
            Total::Sum => why.titled(phrase!("title-rule-of", total = rule, innies = innies, outies = outies)),
            Total::Product => why,
        }
        .on(self.area.cells.iter().copied())
    }

    fn side(&self, sign: i64) -> impl Iterator<Item = Cell> {
        self.terms.iter().filter(move |term| term.1 == sign).map(|term| term.0)
    }

    /// The counted cages whose total is not their target, but the same for all their combinations.
    fn worked_out(&self, state: &State) -> impl Iterator<Item = usize> {
        self.counted.iter().map(|cage| cage.0).filter(|&cage| state.cage(cage).op != self.total.op())
    }

    fn tally(&self, state: &State) -> Tally {
        let mut rests = self.counted.to_vec();
        // A full cage inside the area is one term, where its numbers would be several.
        for cage in self.area.cells.iter().filter_map(|&cell| state.puzzle.cage_of(cell)) {
            let is_inside = state.cage(cage).cells.iter().all(|&cell| self.area.holds(cell));
            let is_full = state.empty_in_cage(cage) == 0 && state.cage(cage).op == self.total.op();
            rests.extend((is_inside && is_full).then(|| (cage, self.total.of([0_i64; 0].into_iter()))));
        }
        rests.sort_unstable_by_key(|&(cage, _)| state.cage(cage).cells[0]);
        rests.dedup();
        let whole = |&(cage, rest): &(usize, i64)| {
            (cage, self.total.of(state.entered(&state.cage(cage).cells).map(i64::from).chain([rest])))
        };
        let caged: Vec<Cell> = rests.iter().flat_map(|&(cage, _)| &state.cage(cage).cells).copied().collect();
        let is_filled = |&cell: &Cell| !state.is_empty(cell);
        Tally {
            cages: rests.iter().map(whole).collect(),
            loose: self.area.cells.iter().copied().filter(is_filled).filter(|cell| !caged.contains(cell)).collect(),
            outside: caged.iter().copied().filter(is_filled).filter(|&cell| !self.area.holds(cell)).collect(),
        }
    }

    fn working(&self, state: &State, tally: &Tally) -> Vec<Arg> {
        let (op, houses, whole) = (self.total.op(), self.area.houses.len(), self.whole(state));
        let region = state.houses_name(&self.area.houses);
        let each = self.total.of_house(state);
        let mut lines: Vec<Arg> = vec![
            phrase!("hint-total", region = region, houses = houses, op = op.id(), each = each, whole = whole).into(),
        ];
        for &(cage, amount) in tally.cages.iter().filter(|cage| state.cage(cage.0).op != op) {
            let name = state.cage_name(cage);
            lines.push(Arg::from(match state.open_cage(cage).and_then(|open| state.ways(cage, open.fitting())) {
                Some(ways) => phrase!("hint-total-ways", cage = name, ways = ways, op = op.id(), amount = amount),
                None => phrase!("hint-total-notes", cage = name, op = op.id(), amount = amount),
            }));
        }
        let values = |cells: &[Cell]| state.entered(cells).map(i64::from).collect::<Vec<_>>();
        let squares = tally.cages.iter().flat_map(|&(cage, _)| &state.cage(cage).cells).copied().collect();
        let blue =
            Arg::Highlighted(Highlight::Cage, squares, Box::new(phrase!("hint-blue-cages", count = tally.cages.len())));
        let numbers = |cells: &[Cell]| {
            Arg::Highlighted(
                Highlight::Other,
                cells.to_vec(),
                Box::new(phrase!("hint-violet-numbers", count = cells.len())),
            )
        };
        let parts = [
            ("cages", blue, tally.cages.iter().map(|cage| cage.1).collect()),
            ("inside", numbers(&tally.loose), values(&tally.loose)),
            ("outside", numbers(&tally.outside), values(&tally.outside)),
        ];
        let [cages, loose, outside] = parts.map(|(part, name, terms): (_, _, Vec<i64>)| {
            let (count, amount) = (terms.len(), self.total.of(terms.iter().copied()));
            let lead = phrase!("hint-total-part", part = part, name = name, count = count, amount = amount);
            lines.extend((count > 0).then(|| lead.into()));
            lines.extend((count > 1).then(|| Arg::equation([joined(op, terms.into_iter()), numeral(amount)])));
            (count > 0).then_some(amount)
        });
        lines.push(self.naming(state).into());
        lines.push(self.equation(state, [[Some(whole), outside], [cages, loose]]));
        lines
    }

    /// "That leaves A and B over, and C sticks out."
    fn naming(&self, state: &State) -> Phrase {
        let [inside, outside] = [1, -1].map(|sign| state.square_names(self.side(sign)));
        match [1, -1].map(|sign| self.side(sign).count()) {
            [count, 0] => phrase!("hint-left-over", squares = inside, count = count),
            [0, count] => phrase!("hint-sticks-out", squares = outside, count = count),
            [innies, outies] => {
                phrase!("hint-left-and-out", inside = inside, innies = innies, outside = outside, outies = outies)
            }
        }
    }

    /// "A + B − C = 90 − 78 = 12". The first two `amounts` go with the squares inside, and the others against them.
    fn equation(&self, state: &State, amounts: [[Option<i64>; 2]; 2]) -> Arg {
        let (op, undo) = (self.total.op(), if self.total == Total::Sum { Op::Subtract } else { Op::Divide });
        let mut sides = [1, -1].map(|sign| self.side(sign).collect::<Vec<_>>());
        let mut amounts = amounts.map(|side| side.into_iter().flatten().collect::<Vec<_>>());
        let total = |side: &[i64]| self.total.of(side.iter().copied());
        if sides[0].is_empty() || (!sides[1].is_empty() && total(&amounts[0]) < total(&amounts[1])) {
            sides.reverse();
            amounts.reverse();
        }
        let mut squares = Vec::new();
        for (sign, cell) in sides[0].iter().map(|&cell| (op, cell)).chain(sides[1].iter().map(|&cell| (undo, cell))) {
            squares.extend((!squares.is_empty()).then(|| Arg::from(sign.sign())));
            squares.push(state.square_name(cell));
        }
        let (above, below) = (total(&amounts[0]), total(&amounts[1]));
        let result = if self.total == Total::Sum { numeral(above - below) } else { fraction(above, below) };
        let taken = amounts[1].iter().map(|&amount| format!("{} {}", undo.sign(), operand(amount)));
        let working = Arg::joined([joined(op, amounts[0].iter().copied())].into_iter().chain(taken), " ");
        let has_working = amounts[0].len() + amounts[1].len() > 1;
        Arg::equation(
            [Arg::joined(squares, " ")].into_iter().chain(has_working.then_some(working)).chain([result.into()]),
        )
    }
}
