//! Writes out, a line at a time, what the cells left over from a total must make.

use super::arithmetic::{Term, expression, fraction, joined};
use super::names::highlighted;
use super::why::Why;
use super::working::{Equation, Table, list_ways, passage};
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::leftovers::{Leftovers, TotalKind};
use crate::logic::state::packed::PackedMasks;
use crate::logic::state::terms::{CountedCage, SignedCell};
use crate::puzzle::{Cell, KeptCage, Op};
use crate::words::{Arg, Highlight, Phrase, numeral, phrase};

/// What is known of an area's total, in the parts that a player sees on the board.
struct KnownParts {
    /// Each cage with all that it makes, inside the area and out.
    cages: Vec<CountedCage>,
    /// The area's filled cells that are in none of those cages.
    loose: Vec<Cell>,
    /// Those cages' filled cells that lie outside the area.
    outside: Vec<Cell>,
}

impl Leftovers<'_> {
    /// Says what the one cell that is left over, or sticks out, must be.
    pub fn why_placed(&self, state: &State) -> Why {
        self.why(state, Vec::new())
    }

    /// Says what the cells add up to, and how that makes some eliminations.
    pub fn why_narrowed(&self, state: &State, eliminations: &Eliminations) -> Why {
        let KeptCage { cells: added, subtracted, total } = self.known_sum(state);
        let mut ending = Equation::new(state, &added, &subtracted, total).ruling_out(eliminations);
        ending.push(state.so(eliminations).into());
        self.why(state, ending)
    }

    /// Says what the cells multiply to, and which `ways` there are to make that. They have the order of `terms`.
    pub fn why_multiplied(&self, state: &State, ways: &[PackedMasks], eliminations: &Eliminations) -> Why {
        let cells = self.equation_cells(state);
        let place_of = |cell: Cell| self.cells().position(|own| own == cell).unwrap_or_default();
        let in_order = |way: &PackedMasks| {
            cells.iter().enumerate().map(|(at, term)| PackedMasks::at(at, way.get(place_of(term.cell)))).collect()
        };
        let ways: Vec<PackedMasks> = ways.iter().map(in_order).collect();
        self.why(state, vec![list_ways(state, Op::Multiply, &cells, Some(&ways)), state.so(eliminations).into()])
    }

    /// The total, followed by some more lines.
    pub fn why(&self, state: &State, ending: Vec<Arg>) -> Why {
        let known = self.known_parts(state);
        let reason = passage(self.working(state, &known).into_iter().chain(ending));
        // A cage with another sign has a total only by its combinations, so its candidates are shown too.
        let by_combinations =
            self.counted.iter().map(|counted| counted.cage).filter(|&cage| state.cage(cage).op != self.kind.op());
        let why = Why::new(state.houses_name(&self.area.houses), reason)
            .on(self.cells())
            .with_cages(state, by_combinations)
            .showing(state)
            .with_cages(state, known.cages.iter().map(|counted| counted.cage))
            .on(self.area.cells.iter().copied());
        let why =
            if self.kind == TotalKind::Sum && self.terms.len() > 1 { why.keeping(self.known_sum(state)) } else { why };
        match self.kind {
            TotalKind::Sum => why.titled(phrase!(
                "title-rule-of",
                total = self.kind.of_house(state),
                innies = self.innies().count(),
                outies = self.outies().count(),
            )),
            TotalKind::Product => why,
        }
    }

    /// Whether the equation is written for the outies. It starts with an added cell, and puts the larger amount first
    /// if it has the choice.
    fn is_turned(&self, state: &State) -> bool {
        self.innies().count() == 0 || (self.outies().count() > 0 && self.whole(state) < self.known(state))
    }

    /// The left side of the equation.
    fn equation_cells(&self, state: &State) -> Vec<SignedCell> {
        let KeptCage { cells: added, subtracted, .. } = self.known_sum(state);
        added.into_iter().map(SignedCell::added).chain(subtracted.into_iter().map(SignedCell::subtracted)).collect()
    }

    fn known_sum(&self, state: &State) -> KeptCage {
        let (innies, outies) = (in_reading_order(self.innies()), in_reading_order(self.outies()));
        let total = self.sum_of_terms(state);
        if self.is_turned(state) {
            KeptCage { cells: outies, subtracted: innies, total: -total }
        } else {
            KeptCage { cells: innies, subtracted: outies, total }
        }
    }

    fn known_parts(&self, state: &State) -> KnownParts {
        let entered = |cage: usize| state.entered(&state.cage(cage).cells).map(i64::from);
        let whole_cage = |&CountedCage { cage, amount }: &CountedCage| CountedCage {
            cage,
            amount: self.kind.of(entered(cage).chain([amount])),
        };
        let mut cages: Vec<CountedCage> = self.counted.iter().map(whole_cage).collect();
        // A full cage inside the area is one term, where its numbers would be several.
        for cage in self.area.cells.iter().filter_map(|&cell| state.puzzle.cage_of(cell)) {
            let is_inside = state.cage(cage).cells.iter().all(|&cell| self.area.holds(cell));
            if is_inside && state.empty_in_cage(cage) == 0 && state.cage(cage).op == self.kind.op() {
                cages.push(CountedCage { cage, amount: self.kind.of(entered(cage)) });
            }
        }
        cages.sort_unstable_by_key(|counted| state.cage(counted.cage).cells[0]);
        cages.dedup();
        let in_cages = cells_of(state, &cages);
        let is_filled = |&cell: &Cell| !state.is_empty(cell);
        KnownParts {
            cages,
            loose: self.area.cells.iter().copied().filter(is_filled).filter(|cell| !in_cages.contains(cell)).collect(),
            outside: in_cages.iter().copied().filter(is_filled).filter(|&cell| !self.area.holds(cell)).collect(),
        }
    }

    /// The lines from the area's total down to the equation for the leftover cells.
    fn working(&self, state: &State, known: &KnownParts) -> Vec<Arg> {
        let op = self.kind.op();
        let whole = self.whole(state);
        let mut lines = vec![Arg::from(phrase!(
            "hint-total",
            region = state.houses_name(&self.area.houses),
            houses = self.area.houses.len(),
            op = op.id(),
            each = self.kind.of_house(state),
            whole = whole,
        ))];
        for &CountedCage { cage, amount } in known.cages.iter().filter(|counted| state.cage(counted.cage).op != op) {
            lines.extend(Table::of_cage(state, cage).lines(&|_| PackedMasks::NONE));
            lines.push(phrase!("hint-total-always", op = op.id(), amount = amount).into());
        }

        let (mut added, mut subtracted) = (vec![whole], Vec::new());
        if !known.cages.is_empty() {
            subtracted.push(self.write_cages(state, &known.cages, &mut lines));
        }
        if !known.loose.is_empty() {
            subtracted.push(self.write_numbers(state, "inside", &known.loose, &mut lines));
        }
        if !known.outside.is_empty() {
            added.push(self.write_numbers(state, "outside", &known.outside, &mut lines));
        }
        if self.is_turned(state) {
            std::mem::swap(&mut added, &mut subtracted);
        }
        lines.push(self.name_cells(state).into());
        lines.push(self.equation(state, &added, &subtracted));
        lines
    }

    /// Adds the lines that total some cages, and returns that total.
    fn write_cages(&self, state: &State, cages: &[CountedCage], lines: &mut Vec<Arg>) -> i64 {
        let name =
            highlighted(Highlight::Cage, cells_of(state, cages), phrase!("hint-blue-cages", count = cages.len()));
        let terms: Vec<i64> = cages.iter().map(|counted| counted.amount).collect();
        self.write_part("cages", name, &terms, lines)
    }

    /// Adds the lines that total some filled cells, and returns that total.
    fn write_numbers(&self, state: &State, part: &'static str, cells: &[Cell], lines: &mut Vec<Arg>) -> i64 {
        let name = highlighted(Highlight::Number, cells.to_vec(), phrase!("hint-circled-numbers", count = cells.len()));
        let terms: Vec<i64> = state.entered(cells).map(i64::from).collect();
        self.write_part(part, name, &terms, lines)
    }

    fn write_part(&self, part: &'static str, name: Arg, terms: &[i64], lines: &mut Vec<Arg>) -> i64 {
        let amount = self.kind.of(terms.iter().copied());
        lines.push(phrase!("hint-total-part", part = part, name = name, count = terms.len(), amount = amount).into());
        if terms.len() > 1 {
            lines.push(Arg::equation([joined(self.kind.op(), terms.iter().copied()), numeral(amount)]));
        }
        amount
    }

    /// "That leaves A and B over, and C sticks out."
    fn name_cells(&self, state: &State) -> Phrase {
        let inside = state.square_names(in_reading_order(self.innies()));
        let outside = state.square_names(in_reading_order(self.outies()));
        match (self.innies().count(), self.outies().count()) {
            (count, 0) => phrase!("hint-left-over", squares = inside, count = count),
            (0, count) => phrase!("hint-sticks-out", squares = outside, count = count),
            (innies, outies) => {
                phrase!("hint-left-and-out", inside = inside, innies = innies, outside = outside, outies = outies)
            }
        }
    }

    /// "A + B − C = 90 − 78 = 12"
    fn equation(&self, state: &State, added: &[i64], subtracted: &[i64]) -> Arg {
        let op = self.kind.op();
        let mut sides = vec![expression(op, state.letters(&self.equation_cells(state)))];
        if added.len() + subtracted.len() > 1 {
            let terms = added.iter().map(|&amount| Term::number(true, amount));
            sides.push(expression(
                op,
                terms.chain(subtracted.iter().map(|&amount| Term::number(false, amount))).collect(),
            ));
        }
        let total = |amounts: &[i64]| self.kind.of(amounts.iter().copied());
        sides.push(Arg::from(match self.kind {
            TotalKind::Sum => numeral(total(added) - total(subtracted)),
            TotalKind::Product => fraction(total(added), total(subtracted)),
        }));
        Arg::equation(sides)
    }
}

fn in_reading_order(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort_unstable();
    cells
}

fn cells_of(state: &State, cages: &[CountedCage]) -> Vec<Cell> {
    cages.iter().flat_map(|counted| &state.cage(counted.cage).cells).copied().collect()
}
