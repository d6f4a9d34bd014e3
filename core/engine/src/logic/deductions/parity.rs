//! A house's sum is odd or even. If that is settled for all of it but one cage, it is settled for that cage too.

use super::{Findings, State, Why};
use crate::logic::state::leftovers::Total;
use crate::logic::state::losses::Losses;
use crate::logic::state::open_cage::OpenCage;
use crate::logic::state::squares::{Demand, Packed};
use crate::puzzle::{Cell, Combination, Digit, Mask};
use crate::words::{Arg, phrase};

pub fn find(state: &State, house: usize, findings: &mut Findings) {
    let cells = state.house(house);
    let odd: Mask = state.layout.digits_where(|value| value % 2 != 0);
    let mut rest_is_odd = state.entered(cells).filter(|value| value % 2 != 0).count() % 2 == 1;
    let mut unsettled = None;
    for cell in state.empty_of(cells) {
        let part = Part::at(state, house, cell, odd);
        if part.first_cell() != cell {
            continue;
        }
        match [false, true].map(|is_odd| part.can_be(is_odd)) {
            [true, true] if unsettled.is_some() => return,
            [true, true] => unsettled = Some(part),
            [_, is_odd] => rest_is_odd ^= is_odd,
        }
    }
    if let Some(part) = unsettled {
        part.narrow(house, rest_is_odd, findings);
    }
}

/// The empty squares that one cage has in the house, or a square on its own.
struct Part<'p> {
    state: &'p State<'p>,
    odd: Mask,
    cell: Cell,
    /// With the positions of its squares that are in the house.
    cage: Option<(usize, OpenCage<'p>, Mask)>,
}

impl<'p> Part<'p> {
    fn at(state: &'p State, house: usize, cell: Cell, odd: Mask) -> Self {
        let cage = state.puzzle.cage_of(cell).and_then(|cage| {
            let open = state.open_cage(cage)?;
            let inside = (0..).zip(open.squares.cells()).filter(|&(_, &cell)| state.lookups.areas[house].holds(cell));
            Some((cage, open, inside.map(|(at, _)| at).collect()))
        });
        Self { state, odd, cell, cage }
    }

    fn first_cell(&self) -> Cell {
        self.cage.map_or(self.cell, |(_, open, inside)| open.squares.cells()[inside.0.trailing_zeros() as usize])
    }

    fn digits(&self, is_odd: bool) -> Mask {
        if is_odd { self.odd } else { self.state.layout.all_digits() - self.odd }
    }

    fn can_be(&self, is_odd: bool) -> bool {
        let Some((_, open, inside)) = self.cage else {
            return !(self.state.mask(self.cell) & self.digits(is_odd)).is_empty();
        };
        let demand = |rest| Filling { rest, inside, odd: self.odd, is_odd };
        open.combinations().any(|all| open.squares.fill(open.notes_for(all), demand(all)).is_some())
    }

    fn narrow(&self, house: usize, rest_is_odd: bool, findings: &mut Findings) {
        let state = self.state;
        let is_odd = (Total::Sum.of_house(state) % 2 != 0) != rest_is_odd;
        let why = |losses: &Losses| self.why(house, is_odd, losses);
        let Some((_, open, inside)) = self.cage else {
            return findings.narrow_all(state, [(self.cell, self.digits(!is_odd))], why);
        };
        let demand = |rest| Filling { rest, inside, odd: self.odd, is_odd };
        let add = |usable, all| open.squares.usable(open.notes_for(all), demand(all), usable);
        let usable = open.combinations().fold(Packed::NONE, add);
        findings.keep(state, open.squares, usable, why);
    }

    /// Its squares in the house. A player sees a cage's whole part of it, with the numbers already there.
    fn squares(&self, house: usize) -> Vec<Cell> {
        let all = self.cage.map_or(std::slice::from_ref(&self.cell), |(cage, ..)| &self.state.cage(cage).cells);
        all.iter().copied().filter(|&cell| self.state.lookups.areas[house].holds(cell)).collect()
    }

    fn why(&self, house: usize, is_odd: bool, losses: &Losses) -> Why {
        let (state, whole, own) = (self.state, Total::Sum.of_house(self.state), self.squares(house));
        let (mut told, mut others) = (own.clone(), Vec::new());
        for &cell in state.house(house) {
            if !told.contains(&cell) {
                let part = Self::at(state, house, cell, self.odd);
                let squares = part.squares(house);
                let is_open = state.empty_of(&squares).next().is_some();
                others.push(i64::from(is_open && part.can_be(true)) + Total::Sum.of(state.entered(&squares)));
                told.extend(squares);
            }
        }
        let name = |total: i64| phrase!("hint-odd-or-even", odd = total.rem_euclid(2));
        let terms = (others.len() > 1).then(|| Arg::joined(others.iter().map(|&total| name(total)), " + "));
        let reason = phrase!(
            "hint-parity",
            house = state.house_name(house),
            whole = whole,
            part = self.cage.map_or_else(|| state.square_name(self.cell), |(cage, ..)| state.cage_name(cage)),
            sum = Arg::equation(terms.into_iter().chain([name(others.iter().sum()).into()])),
            own = name(i64::from(is_odd) + Total::Sum.of(state.entered(&own))),
            conclusion = state.conclusions(losses),
        );
        let cages = state.empty_of(state.house(house)).filter_map(|cell| state.puzzle.cage_of(cell));
        cages.fold(Why::of_house(state, house, reason), |why, cage| why.with_cage(state, cage)).showing(state)
    }
}

/// A combination, arranged so that the squares inside the house have an odd or an even sum.
#[derive(Clone, Copy)]
struct Filling {
    rest: Combination,
    inside: Mask,
    odd: Mask,
    is_odd: bool,
}

impl Demand for Filling {
    fn options(self, index: usize) -> Mask {
        match (self.inside.0 >> index == 1, self.is_odd) {
            (false, _) => self.rest.mask(),
            (true, true) => self.rest.mask() & self.odd,
            (true, false) => self.rest.mask() - self.odd,
        }
    }

    fn after(self, index: usize, digit: Digit) -> Self {
        let flips = self.inside.has(index as Digit) && self.odd.has(digit);
        Self { rest: self.rest.without(digit), is_odd: self.is_odd != flips, ..self }
    }
}
