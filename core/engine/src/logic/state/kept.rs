//! The innies or the outies of some houses have a known total, so they can be kept as a cage that is not drawn.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::State;
use super::group::{Group, Origin};
use super::leftovers::{Leftovers, Total};
use super::lookups::Area;
use super::open_cage::Fillings;
use super::squares::{MAX_SQUARES, Packed, Squares};
use super::sums::{self, Term};
use crate::puzzle::{Cell, Op};

pub struct Kept {
    /// An index into `Lookups::all_areas`.
    area: usize,
    /// All added, or all taken away.
    terms: SmallVec<[Term; 4]>,
    counted: SmallVec<[(usize, i64); 24]>,
    pub total: i64,
    squares: Squares,
    fillings: RefCell<Option<Rc<Fillings>>>,
}

/// The innies and the outies of every area. Of those with the same squares, only the one from the fewest houses is kept.
pub fn list(state: &State) -> Vec<Kept> {
    let (mut all, mut seen) = (Vec::new(), FxHashSet::default());
    if state.puzzle.cages().iter().all(|cage| cage.op != Op::Add) {
        return all;
    }
    for (index, area) in state.lookups.all_areas().iter().enumerate() {
        for leftovers in one_sided(state, area).into_iter().flatten() {
            let cells = || leftovers.terms.iter().map(|term| term.0).collect::<Vec<Cell>>();
            if (2..=MAX_SQUARES).contains(&leftovers.terms.len()) && seen.insert(cells()) {
                all.push(Kept::new(state, index, leftovers));
            }
        }
    }
    all.sort_by_key(|kept| kept.terms.len());
    all
}

/// An area's innies, and its outies if cages cover all of it. Only cages that add are counted, so that no candidate
/// has a say.
fn one_sided<'l>(state: &State, area: &'l Area) -> [Option<Leftovers<'l>>; 2] {
    let blank = || Leftovers { area, total: Total::Sum, terms: SmallVec::new(), counted: SmallVec::new() };
    let (mut innies, mut outies, mut is_covered) = (blank(), blank(), true);
    for cell in state.empty_of(&area.cells) {
        let Some(cage) = state.puzzle.cage_of(cell).filter(|&cage| state.cage(cage).op == Op::Add) else {
            innies.terms.push((cell, 1));
            is_covered = false;
            continue;
        };
        let outside = state.empty_of(&state.cage(cage).cells).filter(|&cell| !area.holds(cell));
        let is_inside = outside.clone().next().is_none();
        innies.terms.extend((!is_inside).then_some((cell, 1)));
        if outies.counted.iter().all(|counted| counted.0 != cage) {
            let counted = (cage, state.sum_needed(state.cage(cage)));
            innies.counted.extend(is_inside.then_some(counted));
            outies.counted.push(counted);
            outies.terms.extend(outside.map(|cell| (cell, -1)));
        }
    }
    outies.terms.sort_unstable();
    // With no cage counted, the innies are just what the houses lack.
    [(!innies.counted.is_empty()).then_some(innies), is_covered.then_some(outies)]
}

impl Kept {
    fn new(state: &State, area: usize, leftovers: Leftovers) -> Self {
        let total = leftovers.terms[0].1 * (leftovers.whole(state) - leftovers.known(state));
        let squares = Squares::new(leftovers.terms.iter().map(|term| term.0), |a, b| state.differ(a, b));
        Self { area, terms: leftovers.terms, counted: leftovers.counted, total, squares, fillings: RefCell::default() }
    }

    pub fn cells(&self) -> &[Cell] {
        self.squares.cells()
    }

    /// How it was found.
    pub fn leftovers<'s>(&self, state: &'s State) -> Leftovers<'s> {
        let area = &state.lookups.all_areas()[self.area];
        Leftovers { area, total: Total::Sum, terms: self.terms.clone(), counted: self.counted.clone() }
    }

    fn fillings(&self, state: &State) -> Rc<Fillings> {
        let (notes, mut known) = (self.squares.notes(|cell| state.mask(cell)), self.fillings.borrow_mut());
        known.take_if(|known| known.notes != notes);
        let list = || {
            let terms: SmallVec<[Term; 8]> = self.cells().iter().map(|&cell| (cell, 1)).collect();
            Rc::new(Fillings { notes, all: sums::fillings(state, &terms, self.total) })
        };
        Rc::clone(known.get_or_insert_with(list))
    }
}

impl Group {
    pub fn of_kept(state: &State, index: usize) -> Option<Self> {
        let kept = &state.kept()[index];
        Self::new(Origin::Kept(index), kept.squares.clone(), kept.fillings(state))
    }

    /// The cage that holds all of a kept one and more.
    pub fn of_split(state: &State, index: usize) -> Option<Self> {
        let kept = &state.kept()[index];
        let cage = state.puzzle.cage_of(kept.cells()[0])?;
        let is_part = kept.cells().iter().all(|&cell| state.puzzle.cage_of(cell) == Some(cage));
        if !is_part || kept.cells().len() == state.empty_in_cage(cage) || state.cage(cage).op != Op::Add {
            return None;
        }
        let whole = Self::of_cage(state, cage)?;
        let part = whole.positions(|cell| kept.cells().contains(&cell));
        let makes_it = |filling: &Packed| {
            let digits = part.digits().filter_map(|at| filling.get(at.into()).lowest());
            digits.map(|digit| state.value(digit)).sum::<i64>() == kept.total
        };
        let all = Some(whole.fillings().iter().copied().filter(makes_it).collect());
        let notes = whole.squares.notes(|cell| state.mask(cell));
        Self::new(Origin::Split(cage), whole.squares, Rc::new(Fillings { notes, all }))
    }
}
