//! A house's total is known, and so are those of many cages. What is left over, inside the house or sticking out of
//! it, must make up the difference.

use smallvec::SmallVec;

use super::State;
use super::lookups::Area;
use super::sums::Term;
use crate::puzzle::Op;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Total {
    Sum,
    Product,
}

impl Total {
    pub fn op(self) -> Op {
        if self == Self::Sum { Op::Add } else { Op::Multiply }
    }

    /// Only a puzzle with no answer can make a product wrap.
    pub fn of(self, values: impl Iterator<Item = impl Into<i64>>) -> i64 {
        let values = values.map(Into::into);
        if self == Self::Sum { values.sum() } else { values.fold(1, i64::wrapping_mul) }
    }

    pub fn of_house(self, state: &State) -> i64 {
        self.of(state.layout.values().iter().copied())
    }

    /// What a cage's empty squares make, if its target says so or all its combinations agree.
    fn of_cage(self, state: &State, cage: usize) -> Option<i64> {
        if state.cage(cage).op == self.op() {
            return state.still_needed(cage);
        }
        let mut totals = state.open_cage(cage)?.fitting().map(|combination| self.of(combination.values(state.layout)));
        let first = totals.next()?;
        totals.all(|total| total == first).then_some(first)
    }
}

/// A cage that has squares in the area.
#[derive(Clone, Copy)]
struct Part {
    cage: usize,
    squares: usize,
    empty_inside: usize,
    empty_outside: usize,
    total: Option<i64>,
}

/// The area's total is `known`, plus the terms that are inside it, less those that stick out.
pub struct Leftovers<'l> {
    pub area: &'l Area,
    pub total: Total,
    pub terms: SmallVec<[Term; 4]>,
    /// The cages counted by their totals, with what their empty squares make.
    pub counted: SmallVec<[(usize, i64); 24]>,
}

/// Offers each way to count an area that leaves from one to `most` squares over.
pub fn each(state: &State, area: &Area, total: Total, most: usize, mut visit: impl FnMut(&Leftovers)) {
    let mut leftovers = Leftovers { area, total, terms: SmallVec::new(), counted: SmallVec::new() };
    let mut parts: SmallVec<[Part; 24]> = SmallVec::new();
    for &cell in &area.cells {
        let empty = usize::from(state.is_empty(cell));
        match state.puzzle.cage_of(cell) {
            None if empty == 0 => {}
            None if leftovers.terms.len() == most => return,
            None => leftovers.terms.push((cell, 1)),
            Some(cage) if state.empty_in_cage(cage) == 0 => {}
            Some(cage) => match parts.iter_mut().rfind(|part| part.cage == cage) {
                Some(part) => (part.squares, part.empty_inside) = (part.squares + 1, part.empty_inside + empty),
                None => parts.push(Part { cage, squares: 1, empty_inside: empty, empty_outside: 0, total: None }),
            },
        }
    }
    let mut fewest = leftovers.terms.len();
    for part in &mut parts {
        part.empty_outside = state.empty_in_cage(part.cage) - part.empty_inside;
        fewest += part.empty_inside.min(part.empty_outside);
    }
    for part in &mut parts {
        if fewest > most {
            return;
        }
        part.total = total.of_cage(state, part.cage);
        if part.total.is_none() {
            fewest += part.empty_inside.saturating_sub(part.empty_outside);
        }
    }
    if fewest <= most {
        leftovers.choose(state, &parts, most - fewest, false, &mut visit);
    }
}

impl Leftovers<'_> {
    /// Each cage is left over by its squares inside, or counted and left over by its squares outside. `spare` is how
    /// many squares more than the fewest may still be taken.
    fn choose(
        &mut self,
        state: &State,
        parts: &[Part],
        spare: usize,
        padded: bool,
        visit: &mut impl FnMut(&Leftovers),
    ) {
        let Some((part, rest)) = parts.split_first() else {
            if !self.terms.is_empty() && (!padded || self.terms.len() == 4) {
                visit(self);
            }
            return;
        };
        let cage = state.cage(part.cage);
        let fewest = if part.total.is_some() { part.empty_inside.min(part.empty_outside) } else { part.empty_inside };
        let never_left_over = part.squares == cage.cells.len() && cage.op == self.total.op() && part.total.is_some();
        let inside = (!never_left_over).then_some((part.empty_inside, None));
        let outside = part.total.map(|total| (part.empty_outside, Some(total)));
        let sides = if part.empty_inside <= part.empty_outside { [inside, outside] } else { [outside, inside] };
        for (squares, total) in sides.into_iter().flatten() {
            // Squares whose own total is known add nothing, except as two beside two others that they must differ
            // from. That case is kept, since it counted before their total was known.
            let pads = fewest == 0 && squares > 0;
            if squares - fewest > spare || (pads && squares != 2) {
                continue;
            }
            let (terms, counted) = (self.terms.len(), self.counted.len());
            if squares > 0 {
                let side = state.empty_of(&cage.cells).filter(|&cell| self.area.holds(cell) == total.is_none());
                self.terms.extend(side.map(|cell| (cell, if total.is_none() { 1 } else { -1 })));
            }
            self.counted.extend(total.map(|total| (part.cage, total)));
            self.choose(state, rest, spare - (squares - fewest), padded || pads, visit);
            self.terms.truncate(terms);
            self.counted.truncate(counted);
        }
    }

    pub fn whole(&self, state: &State) -> i64 {
        self.total.of(self.area.houses.iter().map(|_| self.total.of_house(state)))
    }

    /// What the area's numbers and the counted cages make.
    pub fn known(&self, state: &State) -> i64 {
        self.total.of(state.entered(&self.area.cells).map(i64::from).chain(self.counted.iter().map(|cage| cage.1)))
    }
}
