//! One cage's combinations, and which of them the board rules out.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use calcudoku_engine::puzzle::{Cage, Cell, Digit, HouseKind, KeptCage, Mask, Op, Puzzle};

use super::arrangement::{DigitUses, counts, fit};
use super::multisets::Multisets;
use crate::words::numeral;

/// Nobody reads a longer list.
const MAX_LISTED: u64 = 120;
/// A kept cage of more squares than this lists fewer. Its squares are scattered, and slow to fit each one into.
const LARGE_KEPT: usize = 6;
const MAX_LISTED_OF_LARGE_KEPT: u64 = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Combinations {
    /// Those that the board allows come first.
    Listed(Vec<CageCombination>),
    /// Too many to list. Some of those counted may not fit the cage's shape. None if even counting takes too long.
    Counted(Option<u64>),
    /// The cage has no target, so any different numbers will do.
    Any,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CageCombination {
    /// Lowest first, with the numbers already in the cage. A difference has its added digits, then the subtracted.
    pub digits: Vec<Digit>,
    /// No way of writing it into the cage agrees with the numbers and the notes.
    pub is_ruled_out: bool,
}

/// `notes` may be empty. A square with no notes may hold anything.
pub(crate) fn combinations(puzzle: &Puzzle, cage: &Cage, numbers: &[Option<Digit>], notes: &[Mask]) -> Combinations {
    if !cage.has_target() {
        return Combinations::Any;
    }
    let blank = CageCandidates::blank(puzzle, cage);
    let now = CageCandidates::blank(puzzle, cage).on_board(numbers, notes);
    // Where all would be too many, those that the board rules out at a glance are left out.
    let mut found = match blank.list(MAX_LISTED).or_else(|_| now.list(MAX_LISTED)) {
        Ok(found) => found,
        Err(TooMany { count }) => return Combinations::Counted(count),
    };
    found.retain(|digits| fit(puzzle, &[&blank.allowed], digits));
    let mut listed: Vec<CageCombination> = found
        .into_iter()
        .map(|digits| CageCombination { is_ruled_out: !fit(puzzle, &[&now.allowed], &digits), digits })
        .collect();
    listed.sort_by_key(|combination| combination.is_ruled_out);
    Combinations::Listed(listed)
}

/// Only those that the board allows. A number may repeat where the squares do not see each other.
pub(crate) fn kept_combinations(
    puzzle: &Puzzle,
    kept: &KeptCage,
    numbers: &[Option<Digit>],
    notes: &[Mask],
) -> Combinations {
    let side = |cells| CageCandidates::new(puzzle, cells, Op::Add, kept.total, true).on_board(numbers, notes);
    let added = side(&kept.cells);
    let subtracted = side(&kept.subtracted);
    let most = if kept.cells.len() > LARGE_KEPT { MAX_LISTED_OF_LARGE_KEPT } else { MAX_LISTED };
    let found = if kept.subtracted.is_empty() { added.list(most) } else { added.list_less(&subtracted) };
    match found {
        Ok(found) => {
            let fitting =
                found.into_iter().filter(|digits| fit(puzzle, &[&added.allowed, &subtracted.allowed], digits));
            Combinations::Listed(fitting.map(|digits| CageCombination { digits, is_ruled_out: false }).collect())
        }
        Err(TooMany { count }) => Combinations::Counted(count),
    }
}

/// The digits that a cage's target leaves for its empty squares, given only the numbers.
pub(crate) fn usable_digits(puzzle: &Puzzle, cage: &Cage, numbers: &[Option<Digit>]) -> Mask {
    if !cage.has_target() {
        return puzzle.layout().all_digits() - cage.cells.iter().filter_map(|&cell| numbers[cell]).collect();
    }
    if let Combinations::Listed(listed) = combinations(puzzle, cage, numbers, &[]) {
        let open = listed.iter().filter(|combination| !combination.is_ruled_out);
        return open.flat_map(|combination| still_needed(&combination.digits, &cage.cells, numbers)).collect();
    }
    // There are too many to list, so each digit is asked whether any combination uses it once more.
    let squares = CageCandidates::blank(puzzle, cage).on_board(numbers, &[]);
    let is_usable = |&digit: &Digit| {
        let mut uses = squares.uses();
        let once_more = &mut uses[usize::from(digit)];
        *once_more = once_more.start() + 1..=*once_more.end();
        squares.by_sign(&uses).any(|mut multisets| multisets.count() != Some(0))
    };
    puzzle.layout().all_digits().digits().filter(is_usable).collect()
}

/// A combination as a chip shows it. Without its brackets, "(1 4) − 2" could be read as fourteen less two.
pub(crate) fn label(puzzle: &Puzzle, added: &[Digit], subtracted: &[Digit]) -> String {
    let bracketed = |digits: &[Digit]| {
        let side = side_label(puzzle, digits);
        if digits.len() > 1 { format!("({side})") } else { side }
    };
    if subtracted.is_empty() {
        side_label(puzzle, added)
    } else {
        format!("{} − {}", bracketed(added), bracketed(subtracted))
    }
}

/// "1 2 7", "1268" or "2, 11"
fn side_label(puzzle: &Puzzle, digits: &[Digit]) -> String {
    let values = puzzle.values();
    let gap = match digits.len() {
        // With only a space between them, 1 and 2 could be taken for 12.
        _ if values.iter().any(|value| value.abs() >= 10) => ", ",
        // Closed up, as solvers write them, a dozen long ones fit a small phone.
        4.. if values[0] >= 0 => "",
        _ => " ",
    };
    puzzle.layout().values_of(digits).into_iter().map(numeral).collect::<Vec<_>>().join(gap)
}

/// The digits, less the numbers that these squares already have.
pub(crate) fn still_needed(digits: &[Digit], cells: &[Cell], numbers: &[Option<Digit>]) -> Vec<Digit> {
    let mut entered = counts(cells.iter().filter_map(|&cell| numbers[cell]));
    let mut needed = Vec::new();
    for &digit in digits {
        match &mut entered[usize::from(digit)] {
            0 => needed.push(digit),
            count => *count -= 1,
        }
    }
    needed
}

/// The digits that an empty square's notes and the numbers that it sees allow there.
pub(crate) fn allowed(puzzle: &Puzzle, cell: Cell, numbers: &[Option<Digit>], notes: Mask) -> Mask {
    let seen: Mask = puzzle.rivals(cell).filter_map(|rival| numbers[rival]).collect();
    (if notes.is_empty() { puzzle.layout().all_digits() } else { notes }) - seen
}

/// There are too many combinations to list.
struct TooMany {
    /// None if even counting them takes too long.
    count: Option<u64>,
}

/// A cage's squares, with what each may hold.
struct CageCandidates<'a> {
    puzzle: &'a Puzzle,
    op: Op,
    target: i64,
    may_repeat: bool,
    /// Those with the fewest digits first, which makes arranging a combination fail soonest.
    allowed: Vec<(Cell, Mask)>,
    /// How often each digit is entered.
    entered: DigitUses,
}

impl<'a> CageCandidates<'a> {
    fn new(puzzle: &'a Puzzle, cells: &[Cell], op: Op, target: i64, may_repeat: bool) -> Self {
        let allowed = cells.iter().map(|&cell| (cell, puzzle.layout().all_digits())).collect();
        Self { puzzle, op, target, may_repeat, allowed, entered: DigitUses::default() }
    }

    fn blank(puzzle: &'a Puzzle, cage: &Cage) -> Self {
        Self::new(puzzle, &cage.cells, cage.op, cage.target, puzzle.may_repeat(cage))
    }

    fn on_board(mut self, numbers: &[Option<Digit>], notes: &[Mask]) -> Self {
        for (cell, digits) in &mut self.allowed {
            let open = || allowed(self.puzzle, *cell, numbers, notes.get(*cell).copied().unwrap_or_default());
            *digits = numbers[*cell].map_or_else(open, Mask::of);
        }
        self.allowed.sort_by_key(|(_, digits)| digits.len());
        self.entered = counts(self.allowed.iter().filter_map(|&(cell, _)| numbers[cell]));
        self
    }

    /// How often each digit may occur: at least as often as it is entered, and at most once in each house.
    fn uses(&self) -> Vec<RangeInclusive<usize>> {
        let layout = self.puzzle.layout();
        let uses = |digit: Digit| {
            let cells = || self.allowed.iter().filter(|(_, digits)| digits.has(digit)).map(|&(cell, _)| cell);
            let houses = |kind: HouseKind| {
                let is_of_kind = |house: &&usize| layout.houses()[**house].kind == kind;
                let houses = cells().map(|cell| layout.houses_of(cell).iter().find(is_of_kind));
                houses.collect::<Option<BTreeSet<_>>>().map(|houses| houses.len())
            };
            let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box, HouseKind::Region];
            let most = if self.may_repeat { kinds.into_iter().filter_map(houses).min() } else { None };
            self.entered[usize::from(digit)]..=most.unwrap_or_else(|| cells().count().min(1))
        };
        layout.all_digits().digits().map(uses).collect()
    }

    /// The multisets for the cage's sign, or for each of the four if that is hidden.
    fn by_sign<'b>(&'b self, uses: &'b [RangeInclusive<usize>]) -> impl Iterator<Item = Multisets<'b>> {
        let signs = Op::ARITHMETIC.into_iter().filter(|&op| op == self.op || self.op == Op::Hidden);
        signs.map(move |op| Multisets::new(op, self.target, self.allowed.len(), self.puzzle.values(), uses))
    }

    /// Every combination that makes the target, in order.
    fn list(&self, most: u64) -> Result<Vec<Vec<Digit>>, TooMany> {
        let uses = self.uses();
        let mut by_sign: Vec<Multisets<'_>> = self.by_sign(&uses).collect();
        let count = by_sign.iter_mut().try_fold(0_u64, |sum, multisets| Some(sum.saturating_add(multisets.count()?)));
        if count.is_none_or(|count| count > most) {
            return Err(TooMany { count });
        }
        let mut found: Vec<Vec<Digit>> = by_sign.iter_mut().flat_map(Multisets::list).collect();
        found.sort_unstable();
        found.dedup();
        Ok(found)
    }

    /// Every way for these squares to add up to their target more than the others.
    fn list_less(&self, other: &Self) -> Result<Vec<Vec<Digit>>, TooMany> {
        let values = self.puzzle.values();
        let sum_of = |pick: fn(Mask) -> Option<Digit>| -> i64 {
            let digits = other.allowed.iter().filter_map(|&(_, digits)| pick(digits));
            digits.map(|digit| i64::from(values[usize::from(digit)])).sum()
        };
        let [our_uses, their_uses] = [self.uses(), other.uses()];
        let mut found = Vec::new();
        for sum in sum_of(Mask::lowest)..=sum_of(Mask::highest) {
            let mut ours = Multisets::new(Op::Add, self.target + sum, self.allowed.len(), values, &our_uses);
            let mut theirs = Multisets::new(Op::Add, sum, other.allowed.len(), values, &their_uses);
            let count = match ours.count() {
                Some(0) => continue,
                count => count.zip(theirs.count()).map(|(ours, theirs)| ours.saturating_mul(theirs)),
            };
            match count {
                Some(0) => {}
                Some(count) if count <= MAX_LISTED - found.len() as u64 => {
                    let theirs = theirs.list();
                    for ours in ours.list() {
                        found.extend(theirs.iter().map(|theirs| [&ours[..], theirs].concat()));
                    }
                }
                _ => return Err(TooMany { count: None }),
            }
        }
        Ok(found)
    }
}
