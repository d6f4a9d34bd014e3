//! Whether a combination can be written into its squares.

use calcudoku_engine::puzzle::{Cell, Digit, MAX_WIDTH, Mask, Puzzle};
use smallvec::SmallVec;

/// After this many tries at arranging a combination in its cage, it is taken to fit.
const MAX_TRIES: u32 = 400;

pub(super) type DigitUses = [usize; MAX_WIDTH];

pub(super) fn counts(digits: impl Iterator<Item = Digit>) -> DigitUses {
    let mut counts = DigitUses::default();
    for digit in digits {
        counts[usize::from(digit)] += 1;
    }
    counts
}

/// Whether the digits can be written into the squares, each side's in turn, with no two alike where they may not be.
/// A square comes with the digits that it allows.
pub(super) fn fit(puzzle: &Puzzle, sides: &[&[(Cell, Mask)]], mut digits: &[Digit]) -> bool {
    let mut arrangement = Arrangement {
        puzzle,
        squares: SmallVec::new(),
        written: SmallVec::new(),
        left: [DigitUses::default(); 2],
        tries: MAX_TRIES,
    };
    for (index, side) in sides.iter().enumerate() {
        let (own, rest) = digits.split_at(side.len());
        let all_allowed = side.iter().fold(Mask::EMPTY, |all, &(_, allowed)| all | allowed);
        if !own.iter().all(|&digit| all_allowed.has(digit)) {
            return false;
        }
        arrangement.left[index] = counts(own.iter().copied());
        arrangement.squares.extend(side.iter().map(|&(cell, allowed)| (cell, allowed, index)));
        digits = rest;
    }
    arrangement.can_be_finished()
}

/// A combination that is partly written into its squares.
struct Arrangement<'a> {
    puzzle: &'a Puzzle,
    /// Each with the digits that it allows, and its side.
    squares: SmallVec<[(Cell, Mask, usize); MAX_WIDTH]>,
    /// The digits of the first squares.
    written: SmallVec<[Digit; MAX_WIDTH]>,
    /// The digits that each side has yet to place.
    left: [DigitUses; 2],
    tries: u32,
}

impl Arrangement<'_> {
    /// A backtracking search.
    fn can_be_finished(&mut self) -> bool {
        let Some(&(cell, allowed, side)) = self.squares.get(self.written.len()).filter(|_| self.tries > 0) else {
            return true;
        };
        self.tries -= 1;
        let beside = self.squares.iter().zip(&self.written).filter(|(other, _)| are_rivals(self.puzzle, cell, other.0));
        let seen: Mask = beside.map(|(_, &digit)| digit).collect();
        let left = |digit: Digit| self.left[side][usize::from(digit)];
        let mut options: SmallVec<[Digit; MAX_WIDTH]> =
            (allowed - seen).digits().filter(|&digit| left(digit) > 0).collect();
        // A digit that is needed often is the hardest to find room for.
        options.sort_by_key(|&digit| std::cmp::Reverse(left(digit)));
        for digit in options {
            self.left[side][usize::from(digit)] -= 1;
            self.written.push(digit);
            let fits = self.can_be_finished();
            self.written.pop();
            self.left[side][usize::from(digit)] += 1;
            if fits {
                return true;
            }
        }
        false
    }
}

/// Whether two squares cannot hold the same number.
fn are_rivals(puzzle: &Puzzle, one: Cell, other: Cell) -> bool {
    let cage = puzzle.distinct_cage_of(one);
    puzzle.layout().sees(one, other) || (cage.is_some() && cage == puzzle.cage_of(other))
}
