//! One cage's combinations, and which of them the board rules out.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use calcudoku_engine::puzzle::{Cage, Cell, Digit, HouseKind, MAX_WIDTH, Mask, Op, Puzzle};
use smallvec::SmallVec;

use super::multisets::Multisets;

/// Nobody reads a longer list.
const MAX_LISTED: u64 = 120;
/// After this many tries at arranging a combination in its cage, it is taken to fit.
const MAX_TRIES: u32 = 400;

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
    /// Lowest first, with the numbers already in the cage.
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
    let now = CageCandidates::on_board(puzzle, cage, numbers, notes);
    // Where all would be too many, those that the board rules out at a glance are left out.
    let mut found = match blank.list().or_else(|_| now.list()) {
        Ok(found) => found,
        Err(TooMany { count }) => return Combinations::Counted(count),
    };
    found.retain(|digits| blank.fits(digits));
    let mut listed: Vec<CageCombination> =
        found.into_iter().map(|digits| CageCombination { is_ruled_out: !now.fits(&digits), digits }).collect();
    listed.sort_by_key(|combination| combination.is_ruled_out);
    Combinations::Listed(listed)
}

/// The digits that a cage's target leaves for its empty squares, given only the numbers.
pub(crate) fn usable_digits(puzzle: &Puzzle, cage: &Cage, numbers: &[Option<Digit>]) -> Mask {
    if !cage.has_target() {
        return puzzle.layout().all_digits() - cage.cells.iter().filter_map(|&cell| numbers[cell]).collect();
    }
    if let Combinations::Listed(listed) = combinations(puzzle, cage, numbers, &[]) {
        let open = listed.iter().filter(|combination| !combination.is_ruled_out);
        return open.fold(Mask::EMPTY, |all, combination| all | combination.still_needed(cage, numbers));
    }
    // There are too many to list, so each digit is asked whether any combination uses it once more.
    let squares = CageCandidates::on_board(puzzle, cage, numbers, &[]);
    let is_usable = |&digit: &Digit| {
        let mut uses = squares.uses();
        let once_more = &mut uses[usize::from(digit)];
        *once_more = once_more.start() + 1..=*once_more.end();
        squares.by_sign(&uses).any(|mut multisets| multisets.count() != Some(0))
    };
    puzzle.layout().all_digits().digits().filter(is_usable).collect()
}

impl CageCombination {
    /// The combination's digits, less those that the cage already has.
    pub fn still_needed(&self, cage: &Cage, numbers: &[Option<Digit>]) -> Mask {
        let entered = |digit| cage.cells.iter().filter(|&&cell| numbers[cell] == Some(digit)).count();
        self.digits.chunk_by(PartialEq::eq).filter(|run| run.len() > entered(run[0])).map(|run| run[0]).collect()
    }
}

/// The digits that an empty square's notes and the numbers in its houses allow there.
pub(crate) fn allowed(puzzle: &Puzzle, cell: Cell, numbers: &[Option<Digit>], notes: Mask) -> Mask {
    let seen: Mask = puzzle.layout().peers(cell).iter().filter_map(|&peer| numbers[peer]).collect();
    (if notes.is_empty() { puzzle.layout().all_digits() } else { notes }) - seen
}

type DigitUses = [usize; MAX_WIDTH];

fn counts(digits: impl Iterator<Item = Digit>) -> DigitUses {
    let mut counts = DigitUses::default();
    for digit in digits {
        counts[usize::from(digit)] += 1;
    }
    counts
}

/// There are too many combinations to list.
struct TooMany {
    /// None if even counting them takes too long.
    count: Option<u64>,
}

/// A cage's squares, with what each may hold.
struct CageCandidates<'a> {
    puzzle: &'a Puzzle,
    cage: &'a Cage,
    /// Those with the fewest digits first, which makes arranging a combination fail soonest.
    allowed: Vec<(Cell, Mask)>,
    /// How often each digit is entered.
    entered: DigitUses,
}

impl<'a> CageCandidates<'a> {
    fn blank(puzzle: &'a Puzzle, cage: &'a Cage) -> Self {
        let allowed = cage.cells.iter().map(|&cell| (cell, puzzle.layout().all_digits())).collect();
        Self { puzzle, cage, allowed, entered: DigitUses::default() }
    }

    fn on_board(puzzle: &'a Puzzle, cage: &'a Cage, numbers: &[Option<Digit>], notes: &[Mask]) -> Self {
        let open = |cell: Cell| allowed(puzzle, cell, numbers, notes.get(cell).copied().unwrap_or_default());
        let mut allowed: Vec<(Cell, Mask)> =
            cage.cells.iter().map(|&cell| (cell, numbers[cell].map_or_else(|| open(cell), Mask::of))).collect();
        allowed.sort_by_key(|(_, digits)| digits.len());
        Self { puzzle, cage, allowed, entered: counts(cage.cells.iter().filter_map(|&cell| numbers[cell])) }
    }

    /// How often each digit may occur: at least as often as it is entered, and at most once in each row or column.
    fn uses(&self) -> Vec<RangeInclusive<usize>> {
        let layout = self.puzzle.layout();
        let uses = |digit: Digit| {
            let cells = || self.allowed.iter().filter(|(_, digits)| digits.has(digit)).map(|&(cell, _)| cell);
            let lines = |kind: HouseKind| {
                let is_line = |house: &&usize| layout.houses()[**house].kind == kind;
                cells().map(|cell| layout.houses_of(cell).iter().find(is_line)).collect::<BTreeSet<_>>().len()
            };
            let most = if self.puzzle.may_repeat(self.cage) {
                lines(HouseKind::Row).min(lines(HouseKind::Column))
            } else {
                cells().count().min(1)
            };
            self.entered[usize::from(digit)]..=most
        };
        layout.all_digits().digits().map(uses).collect()
    }

    /// The multisets for the cage's sign, or for each of the four if that is hidden.
    fn by_sign<'b>(&'b self, uses: &'b [RangeInclusive<usize>]) -> impl Iterator<Item = Multisets<'b>> {
        let signs = Op::ARITHMETIC.into_iter().filter(|&op| op == self.cage.op || self.cage.op == Op::Hidden);
        signs.map(move |op| Multisets::new(op, self.cage.target, self.cage.cells.len(), self.puzzle.values(), uses))
    }

    /// Every combination that makes the target, in order.
    fn list(&self) -> Result<Vec<Vec<Digit>>, TooMany> {
        let uses = self.uses();
        let mut by_sign: Vec<Multisets<'_>> = self.by_sign(&uses).collect();
        let count = by_sign.iter_mut().try_fold(0_u64, |sum, multisets| Some(sum.saturating_add(multisets.count()?)));
        if count.is_none_or(|count| count > MAX_LISTED) {
            return Err(TooMany { count });
        }
        let mut found: Vec<Vec<Digit>> = by_sign.iter_mut().flat_map(Multisets::list).collect();
        found.sort_unstable();
        found.dedup();
        Ok(found)
    }

    /// Whether the digits can be written into the squares with no two alike in a house.
    fn fits(&self, digits: &[Digit]) -> bool {
        let mut left = counts(digits.iter().copied());
        let all_allowed = self.allowed.iter().fold(Mask::EMPTY, |all, &(_, allowed)| all | allowed);
        let mut tries = MAX_TRIES;
        digits.iter().all(|&digit| all_allowed.has(digit)) && self.arrange(&mut Vec::new(), &mut left, &mut tries)
    }

    /// A backtracking search. `written` has the digits of the first squares, and `left` those yet to be placed.
    fn arrange(&self, written: &mut Vec<Digit>, left: &mut DigitUses, tries: &mut u32) -> bool {
        if written.len() == self.allowed.len() || *tries == 0 {
            return true;
        }
        let (cell, allowed) = self.allowed[written.len()];
        *tries -= 1;
        let beside =
            self.allowed.iter().zip(&*written).filter(|&(&(other, _), _)| self.puzzle.layout().sees(cell, other));
        let seen: Mask = beside.map(|(_, &digit)| digit).collect();
        let mut options: SmallVec<[Digit; MAX_WIDTH]> =
            (allowed - seen).digits().filter(|&digit| left[usize::from(digit)] > 0).collect();
        // A digit that is needed often is the hardest to find room for.
        options.sort_by_key(|&digit| std::cmp::Reverse(left[usize::from(digit)]));
        for digit in options {
            left[usize::from(digit)] -= 1;
            written.push(digit);
            let fits = self.arrange(written, left, tries);
            written.pop();
            left[usize::from(digit)] += 1;
            if fits {
                return true;
            }
        }
        false
    }
}
