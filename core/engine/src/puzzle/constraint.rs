//! The few constraints that every clue is lowered to. The solver, the hints and the colours know only these.

use smallvec::SmallVec;

use super::layout::Layout;
use super::mask::{Digit, MAX_WIDTH, Mask};
use super::place::Cell;

/// Whether a pair's first cell may hold one value while its second holds another.
pub(crate) type Relation = fn(i8, i8) -> bool;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constraint {
    /// No cell comes twice.
    pub cells: SmallVec<[Cell; 4]>,
    pub form: Form,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    /// The one cell holds one of these digits.
    OneOf(Mask),
    /// The two cells hold partners.
    Pair(Partners),
    /// Each cell holds more than the one before.
    Rising,
    /// The cells add up to this.
    Sum(i64),
    /// The cells after the first add up to the first.
    SumToFirst,
    /// These values, lowest first, are among the cells'. One listed twice is there twice. At most five cells.
    Includes(Vec<i8>),
    /// The cells hold consecutive values, in any order.
    Run,
}

/// The part of the puzzle that a constraint comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// An index into `all_clues`.
    Clue(usize),
    /// An edge that has no mark of this family, where all of them are shown.
    Unmarked(&'static str),
}

/// A relation as a table. For each cell of a pair, and each digit of the other cell, it has the digits that go with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Partners([[Mask; MAX_WIDTH]; 2]);

impl Partners {
    pub fn new(layout: &Layout, relates: impl Fn(i8, i8) -> bool) -> Self {
        let mut partners = Self::default();
        for (digit, &value) in layout.values().iter().enumerate() {
            partners.0[0][digit] = layout.digits_where(|first| relates(first, value));
            partners.0[1][digit] = layout.digits_where(|second| relates(value, second));
        }
        partners
    }

    /// The table for two cells that cannot hold one number: no digit is its own partner.
    pub fn distinct(mut self) -> Self {
        for side in &mut self.0 {
            for (digit, partners) in (0..).zip(side) {
                *partners -= Mask::of(digit);
            }
        }
        self
    }

    pub fn allow(&self, first: Digit, second: Digit) -> bool {
        self.0[1][usize::from(first)].has(second)
    }

    /// The digits of the pair's cell `side`, 0 or 1, that have a partner among the other cell's.
    #[inline]
    pub fn supported(&self, side: usize, other: Mask) -> Mask {
        other.digits().fold(Mask::EMPTY, |all, digit| all | self.0[side][usize::from(digit)])
    }
}

/// Collects the constraints that clues lower to.
pub struct Lowering<'a> {
    layout: &'a Layout,
    pub(super) source: Source,
    pub(super) constraints: Vec<Constraint>,
    /// Each relation's table is built once, since a puzzle may have hundreds of pairs.
    tables: Vec<(Relation, Partners)>,
}

impl<'a> Lowering<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        Self { layout, source: Source::Clue(0), constraints: Vec::new(), tables: Vec::new() }
    }

    pub fn add(&mut self, cells: &[Cell], form: Form) {
        self.constraints.push(Constraint { cells: SmallVec::from_slice(cells), form, source: self.source });
    }

    /// The cell holds a value that passes a test.
    pub fn one_of(&mut self, cell: Cell, passes: impl Fn(i8) -> bool) {
        self.add(&[cell], Form::OneOf(self.layout.digits_where(passes)));
    }

    /// The two cells keep a relation. A line that meets itself may pair a cell with itself.
    pub fn pair(&mut self, first: Cell, second: Cell, relates: Relation) {
        if first == second {
            return self.one_of(first, |value| relates(value, value));
        }
        let partners = self.table_of(relates);
        self.add(&[first, second], Form::Pair(partners));
    }

    /// Each cell and the next are a pair.
    pub fn successive(&mut self, cells: &[Cell], relates: Relation) {
        for pair in cells.windows(2) {
            self.pair(pair[0], pair[1], relates);
        }
    }

    fn table_of(&mut self, relates: Relation) -> Partners {
        if let Some(&(_, partners)) = self.tables.iter().find(|(other, _)| std::ptr::fn_addr_eq(*other, relates)) {
            return partners;
        }
        let partners = Partners::new(self.layout, relates);
        self.tables.push((relates, partners));
        partners
    }
}
