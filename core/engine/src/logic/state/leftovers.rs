//! An area's total is known, and so are those of many cages. The cells that are left over inside the area (*innies*)
//! or stick out of it (*outies*) must make up the difference.

use smallvec::SmallVec;

use super::board::State;
use super::shapes::Area;
use super::terms::{CountedCage, SignedCell};
use crate::puzzle::{Cell, Op};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TotalKind {
    Sum,
    Product,
}

impl TotalKind {
    pub fn op(self) -> Op {
        if self == Self::Sum { Op::Add } else { Op::Multiply }
    }

    /// The total of some values. Only a puzzle with no answer can make a product wrap.
    pub fn of(self, values: impl Iterator<Item = impl Into<i64>>) -> i64 {
        let values = values.map(Into::into);
        if self == Self::Sum { values.sum() } else { values.fold(1, i64::wrapping_mul) }
    }

    pub fn of_house(self, state: &State) -> i64 {
        self.of(state.layout.values().iter().copied())
    }

    /// What a cage's empty cells make, if its target says so or all its combinations agree.
    fn of_cage(self, state: &State, cage: usize) -> Option<i64> {
        if state.cage(cage).op == self.op() {
            return state.still_needed(cage);
        }
        let mut totals = state.open_cage(cage)?.fitting().map(|combination| self.of(combination.values(state.layout)));
        let first = totals.next()?;
        totals.all(|total| total == first).then_some(first)
    }
}

/// One way to count an area. Its total is [`Self::known`], with the innies added and the outies subtracted.
pub(crate) struct Leftovers<'l> {
    pub area: &'l Area,
    pub kind: TotalKind,
    /// The innies and the outies.
    pub terms: SmallVec<[SignedCell; 4]>,
    /// The cages that are counted whole, with what their empty cells make.
    pub counted: SmallVec<[CountedCage; 24]>,
}

impl<'l> Leftovers<'l> {
    pub fn new(area: &'l Area, kind: TotalKind) -> Self {
        Self { area, kind, terms: SmallVec::new(), counted: SmallVec::new() }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.terms.iter().map(|term| term.cell)
    }

    pub fn innies(&self) -> impl Iterator<Item = Cell> {
        self.terms.iter().filter(|term| term.is_added()).map(|term| term.cell)
    }

    pub fn outies(&self) -> impl Iterator<Item = Cell> {
        self.terms.iter().filter(|term| !term.is_added()).map(|term| term.cell)
    }

    /// What the area's houses make.
    pub fn whole(&self, state: &State) -> i64 {
        self.kind.of(self.area.houses.iter().map(|_| self.kind.of_house(state)))
    }

    /// What the area's numbers and the counted cages make.
    pub fn known(&self, state: &State) -> i64 {
        let numbers = state.entered(&self.area.cells).map(i64::from);
        self.kind.of(numbers.chain(self.counted.iter().map(|counted| counted.amount)))
    }

    /// For a sum, what the innies less the outies come to.
    pub fn sum_of_terms(&self, state: &State) -> i64 {
        self.whole(state) - self.known(state)
    }
}

/// How a cage that is not full lies across the area's border.
#[derive(Clone, Copy)]
struct CageOverlap {
    cage: usize,
    cells_inside: usize,
    empty_inside: usize,
    empty_outside: usize,
    /// What its empty cells make, if that is known.
    total: Option<i64>,
}

/// What is done with a cage that reaches into the area.
#[derive(Clone, Copy)]
enum Treatment {
    /// The cage is not counted, so its empty cells inside are innies.
    Innies,
    /// The cage is counted by this amount, so its empty cells outside are outies.
    Outies(i64),
}

/// Visits each way to count an area that leaves from one to `max_cells` innies and outies.
pub(crate) fn each(state: &State, area: &Area, kind: TotalKind, max_cells: usize, visit: impl FnMut(&Leftovers)) {
    let mut search = LeftoverSearch { state, leftovers: Leftovers::new(area, kind), visit };
    let uncaged = &mut search.leftovers.terms;
    let mut overlaps: SmallVec<[CageOverlap; 24]> = SmallVec::new();
    for &cell in &area.cells {
        let empty = usize::from(state.is_empty(cell));
        match state.puzzle.cage_of(cell) {
            None if empty == 0 => {}
            None if uncaged.len() == max_cells => return,
            None => uncaged.push(SignedCell::added(cell)),
            Some(cage) if state.empty_in_cage(cage) == 0 => {}
            Some(cage) => match overlaps.iter_mut().rfind(|overlap| overlap.cage == cage) {
                Some(overlap) => {
                    overlap.cells_inside += 1;
                    overlap.empty_inside += empty;
                }
                None => overlaps.push(CageOverlap {
                    cage,
                    cells_inside: 1,
                    empty_inside: empty,
                    empty_outside: 0,
                    total: None,
                }),
            },
        }
    }

    // A cage's total can be slow to find. So each cage is first assumed to have one, which rules out most areas.
    let mut fewest = uncaged.len();
    for overlap in &mut overlaps {
        overlap.empty_outside = state.empty_in_cage(overlap.cage) - overlap.empty_inside;
        fewest += overlap.empty_inside.min(overlap.empty_outside);
    }
    for overlap in &mut overlaps {
        if fewest > max_cells {
            return;
        }
        overlap.total = kind.of_cage(state, overlap.cage);
        if overlap.total.is_none() {
            fewest += overlap.empty_inside.saturating_sub(overlap.empty_outside);
        }
    }
    if fewest <= max_cells {
        search.treat_cages(&overlaps, Allowance { spare_cells: max_cells - fewest, has_needless_pair: false });
    }
}

/// What the choices so far leave open to the remaining cages.
#[derive(Clone, Copy)]
struct Allowance {
    /// How many cells more than the fewest possible may still be left over.
    spare_cells: usize,
    /// Whether a cage has left two cells over where it could have left none.
    has_needless_pair: bool,
}

struct LeftoverSearch<'s, V> {
    state: &'s State<'s>,
    leftovers: Leftovers<'s>,
    visit: V,
}

impl<V: FnMut(&Leftovers)> LeftoverSearch<'_, V> {
    /// Tries both treatments of each cage, starting with the one that leaves fewer cells.
    ///
    /// Cells whose own total is known usually add nothing to the leftovers. The exception is two of them beside two
    /// others that they must differ from. That case has to stay, or the technique would find less once it knew more.
    fn treat_cages(&mut self, overlaps: &[CageOverlap], allowance: Allowance) {
        let Some((overlap, rest)) = overlaps.split_first() else {
            let cells = self.leftovers.terms.len();
            if cells > 0 && (!allowance.has_needless_pair || cells == 4) {
                (self.visit)(&self.leftovers);
            }
            return;
        };
        let &CageOverlap { empty_inside, empty_outside, total, .. } = overlap;
        let cage = self.state.cage(overlap.cage);
        let fewest = if total.is_some() { empty_inside.min(empty_outside) } else { empty_inside };
        let is_always_counted =
            overlap.cells_inside == cage.cells.len() && cage.op == self.leftovers.kind.op() && total.is_some();
        let innies = (!is_always_counted).then_some((Treatment::Innies, empty_inside));
        let outies = total.map(|total| (Treatment::Outies(total), empty_outside));
        let treatments = if empty_inside <= empty_outside { [innies, outies] } else { [outies, innies] };
        for (treatment, cells) in treatments.into_iter().flatten() {
            let is_needless = fewest == 0 && cells > 0;
            if cells - fewest > allowance.spare_cells || (is_needless && cells != 2) {
                continue;
            }
            let terms_before = self.leftovers.terms.len();
            let counted_before = self.leftovers.counted.len();
            self.treat(overlap, treatment);
            let allowance = Allowance {
                spare_cells: allowance.spare_cells - (cells - fewest),
                has_needless_pair: allowance.has_needless_pair || is_needless,
            };
            self.treat_cages(rest, allowance);
            self.leftovers.terms.truncate(terms_before);
            self.leftovers.counted.truncate(counted_before);
        }
    }

    #[inline]
    fn treat(&mut self, overlap: &CageOverlap, treatment: Treatment) {
        let Leftovers { area, terms, counted, .. } = &mut self.leftovers;
        let empty = self.state.empty_of(&self.state.cage(overlap.cage).cells);
        match treatment {
            Treatment::Innies => terms.extend(empty.filter(|&cell| area.holds(cell)).map(SignedCell::added)),
            Treatment::Outies(amount) => {
                if overlap.empty_outside > 0 {
                    terms.extend(empty.filter(|&cell| !area.holds(cell)).map(SignedCell::subtracted));
                }
                counted.push(CountedCage { cage: overlap.cage, amount });
            }
        }
    }
}
