//! A house's sum is odd or even. If that is settled for all of it but one cage, it is settled for that cage too.

use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::cluster::Demand;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::leftovers::TotalKind;
use crate::logic::state::open_cage::OpenCage;
use crate::logic::state::packed::PackedMasks;
use crate::logic::wording::Why;
use crate::logic::wording::working::{Condition, Table, concluded};
use crate::puzzle::{Cell, Combination, Digit, Mask, Op};
use crate::words::{Arg, Highlight, Phrase, phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Parity {
    Even,
    Odd,
}

impl Parity {
    fn of(number: i64) -> Self {
        if number % 2 == 0 { Self::Even } else { Self::Odd }
    }

    /// The parity of a sum, which is also that of a difference.
    fn plus(self, other: Self) -> Self {
        if self == other { Self::Even } else { Self::Odd }
    }

    fn name(self) -> Phrase {
        phrase!("hint-odd-or-even", odd = i64::from(self == Self::Odd))
    }
}

pub(super) fn find(state: &State, house: usize, findings: &mut Findings) {
    let cells = state.house(house);
    let odd_digits = state.layout.digits_where(|value| value % 2 != 0);
    let mut settled = entered_parity(state, cells);
    let mut unsettled = None;
    for cell in state.empty_of(cells) {
        let part = HousePart::at(state, house, cell, odd_digits);
        // Each part is counted once, at its first cell.
        if part.first_cell() != cell {
            continue;
        }
        if !part.can_be(Parity::Odd) {
            continue;
        }
        if !part.can_be(Parity::Even) {
            settled = settled.plus(Parity::Odd);
        } else if unsettled.is_none() {
            unsettled = Some(part);
        } else {
            return;
        }
    }
    if let Some(part) = unsettled {
        part.narrow_to(Parity::of(TotalKind::Sum.of_house(state)).plus(settled), findings);
    }
}

fn entered_parity(state: &State, cells: &[Cell]) -> Parity {
    Parity::of(TotalKind::Sum.of(state.entered(cells)))
}

/// The empty cells that one listed cage has in the house, or else one cell on its own.
struct HousePart<'p> {
    state: &'p State<'p>,
    house: usize,
    odd_digits: Mask,
    cell: Cell,
    cage: Option<CageInHouse<'p>>,
}

#[derive(Clone, Copy)]
struct CageInHouse<'p> {
    index: usize,
    open: OpenCage<'p>,
    /// The positions of the cage's empty cells that are in the house.
    inside: Mask,
}

impl<'p> HousePart<'p> {
    fn at(state: &'p State, house: usize, cell: Cell, odd_digits: Mask) -> Self {
        let cage = state.puzzle.cage_of(cell).and_then(|index| {
            let open = state.open_cage(index)?;
            Some(CageInHouse { index, open, inside: open.cluster.positions_where(|own| state.is_in_house(own, house)) })
        });
        Self { state, house, odd_digits, cell, cage }
    }

    fn first_cell(&self) -> Cell {
        self.cage.map_or(self.cell, |cage| cage.open.cluster.cells()[cage.inside.0.trailing_zeros() as usize])
    }

    fn digits_with(&self, parity: Parity) -> Mask {
        match parity {
            Parity::Odd => self.odd_digits,
            Parity::Even => self.state.layout.all_digits() - self.odd_digits,
        }
    }

    fn demand(&self, inside: Mask, combination: Combination, parity: Parity) -> ParityDemand {
        ParityDemand { rest: combination, inside, odd_digits: self.odd_digits, parity }
    }

    fn can_be(&self, parity: Parity) -> bool {
        let Some(CageInHouse { open, inside, .. }) = self.cage else {
            return !(self.state.mask(self.cell) & self.digits_with(parity)).is_empty();
        };
        open.combinations().any(|combination| {
            open.cluster.can_fill(open.candidates_for(combination), self.demand(inside, combination, parity))
        })
    }

    fn narrow_to(&self, parity: Parity, findings: &mut Findings) {
        let state = self.state;
        let why = |eliminations: &Eliminations| self.why(parity, eliminations);
        let Some(CageInHouse { open, inside, .. }) = self.cage else {
            return findings.narrow_all(
                state,
                [(self.cell, state.layout.all_digits() - self.digits_with(parity))],
                why,
            );
        };
        let mut usable = PackedMasks::NONE;
        for combination in open.combinations() {
            let demand = self.demand(inside, combination, parity);
            usable = open.cluster.add_usable(open.candidates_for(combination), demand, usable);
        }
        findings.narrow_to(state, open.cluster, usable, why);
    }

    /// The part's cells as a player sees them, which includes those of its cage that are filled.
    fn visible_cells(&self) -> Vec<Cell> {
        let all = self.cage.map_or(std::slice::from_ref(&self.cell), |cage| &self.state.cage(cage.index).cells);
        all.iter().copied().filter(|&cell| self.state.is_in_house(cell, self.house)).collect()
    }

    /// The house's other parts, in order, each with the parity of its empty and filled cells together.
    fn others(&self) -> Vec<(Self, Parity)> {
        let state = self.state;
        let mut counted = self.visible_cells();
        let mut others = Vec::new();
        for &cell in state.house(self.house) {
            if !counted.contains(&cell) {
                let part = Self::at(state, self.house, cell, self.odd_digits);
                let cells = part.visible_cells();
                let has_empty = state.empty_of(&cells).next().is_some();
                let of_empty = if has_empty && part.can_be(Parity::Odd) { Parity::Odd } else { Parity::Even };
                others.push((part, of_empty.plus(entered_parity(state, &cells))));
                counted.extend(cells);
            }
        }
        others
    }

    /// The lines that show its parity. There are none if its notes or its target give that away.
    fn working(&self, parity: Parity) -> Vec<Arg> {
        let state = self.state;
        let Some(CageInHouse { index, open, inside }) = self.cage else { return Vec::new() };
        let cage = state.cage(index);
        let is_mixed = |cell: Cell| ![Mask::EMPTY, state.mask(cell)].contains(&(state.mask(cell) & self.odd_digits));
        let is_all_inside = inside.len() == open.cluster.cells().len();
        if !state.empty_of(&self.visible_cells()).any(is_mixed) || (cage.op == Op::Add && is_all_inside) {
            return Vec::new();
        }
        if cage.op == Op::Subtract && self.visible_cells().len() == cage.cells.len() {
            let name = state.highlighted_cage(index, Highlight::Other);
            return vec![phrase!("hint-parity-difference", cage = name, parity = parity.name()).into()];
        }
        let table = Table::of_cage(state, index).beside_another();
        let mut lines = table.lines(&|_| table.pick(state.layout.all_digits(), |_| !is_all_inside));
        lines.push(phrase!("hint-parity-always", house = state.house_name(self.house), parity = parity.name()).into());
        lines
    }

    fn why(&self, parity: Parity, eliminations: &Eliminations) -> Why {
        let state = self.state;
        let others = self.others();
        let mut sum = Vec::new();
        if others.len() > 1 {
            sum.push(Arg::joined(others.iter().map(|(_, parity)| parity.name()), " + "));
        }
        sum.push(others.iter().fold(Parity::Even, |all, &(_, one)| all.plus(one)).name().into());
        let own = parity.plus(entered_parity(state, &self.visible_cells()));
        let mut working: Vec<Arg> = others.iter().flat_map(|(part, parity)| part.working(*parity)).collect();
        working.extend([
            phrase!(
                "hint-parity",
                house = state.house_name(self.house),
                whole = TotalKind::Sum.of_house(state),
                part = self.cage.map_or_else(|| state.square_name(self.cell), |cage| state.cage_name(cage.index)),
            )
            .into(),
            Arg::equation(sum),
            phrase!("hint-parity-own", own = own.name()).into(),
        ]);
        if let Some(cage) = self.cage {
            let table = Table::of_cage(state, cage.index);
            let inside = table.pick(state.layout.all_digits(), |cell| state.is_in_house(cell, self.house));
            let condition = Condition {
                holds: Box::new(move |permutation| Parity::of(state.sum_of(permutation & inside)) == parity),
                ways_out: table
                    .pick(state.layout.all_digits(), |_| cage.inside.len() < cage.open.cluster.cells().len()),
                failure: phrase!(
                    "hint-fails-parity",
                    house = state.house_name(self.house),
                    parity = own.plus(Parity::Odd).name()
                ),
            };
            working.extend(table.given([condition]).ruling_out(eliminations));
        }
        let cages = state.empty_of(state.house(self.house)).filter_map(|cell| state.puzzle.cage_of(cell));
        Why::of_house(state, self.house, concluded(working, state.so(eliminations)))
            .with_cages(state, cages)
            .showing(state)
    }
}

/// The rest of a combination must be arranged so that the remaining positions `inside` the house have this parity.
#[derive(Clone, Copy)]
struct ParityDemand {
    rest: Combination,
    inside: Mask,
    odd_digits: Mask,
    parity: Parity,
}

impl Demand for ParityDemand {
    fn options(self, position: usize) -> Mask {
        let is_last_inside = self.inside.0 >> position == 1;
        match self.parity {
            _ if !is_last_inside => self.rest.mask(),
            Parity::Odd => self.rest.mask() & self.odd_digits,
            Parity::Even => self.rest.mask() - self.odd_digits,
        }
    }

    fn after(self, position: usize, digit: Digit) -> Self {
        let adds_odd = self.inside.has(position as Digit) && self.odd_digits.has(digit);
        let parity = if adds_odd { self.parity.plus(Parity::Odd) } else { self.parity };
        Self { rest: self.rest.without(digit), parity, ..self }
    }
}
