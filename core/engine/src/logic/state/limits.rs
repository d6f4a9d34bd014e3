//! The cages of a house share its numbers. If the others need so many of some numbers, one cage can have only the
//! rest; and if the others can take only so many, it must have the rest.

use smallvec::{SmallVec, smallvec};

use super::State;
use super::group::{Group, Origin};
use super::mask_set::MaskSet;
use super::small_sets::{MAX_COUNTED, SmallSets};
use crate::puzzle::{Cell, MAX_WIDTH, Mask};

/// The squares that a group has in one house, and how many of some numbers they hold at least or at most.
#[derive(Clone, Debug)]
pub struct Holder {
    pub origin: Origin,
    pub cells: SmallVec<[Cell; 4]>,
    pub count: usize,
}

#[derive(Clone, Debug)]
pub struct Limit {
    pub house: usize,
    pub digits: Mask,
    /// Whether `subject` must have at least its count of them. If not, it may have at most that.
    pub is_minimum: bool,
    pub subject: Holder,
    /// What the house's other groups can take of them at most, or else need at least.
    pub others: Vec<Holder>,
}

impl Limit {
    /// `content` is what the subject's squares hold between them.
    pub fn allows(&self, content: Mask) -> bool {
        let count = (content & self.digits).len();
        if self.is_minimum { count >= self.subject.count } else { count <= self.subject.count }
    }

    pub fn involves(&self, origin: Origin) -> bool {
        self.others.iter().chain([&self.subject]).any(|holder| holder.origin == origin)
    }

    /// Whether the others use up all of its numbers.
    pub fn leaves_none(&self) -> bool {
        !self.is_minimum && self.subject.count == 0
    }

    /// Whether a subset, or a cage's claim, says the same.
    fn has_a_simpler_name(&self) -> bool {
        let are_squares = self.others.iter().all(|other| other.cells.len() == 1);
        if self.is_minimum {
            are_squares && self.subject.cells.len() == 1
        } else {
            self.digits.len() == 1 || (are_squares && self.leaves_none())
        }
    }
}

struct Share {
    origin: Origin,
    cells: SmallVec<[Cell; 4]>,
    /// Each set of digits that the squares can hold between them.
    contents: SmallVec<[Mask; 16]>,
}

impl Share {
    fn of_group(group: &Group, cells: SmallVec<[Cell; 4]>) -> Self {
        let (part, mut seen) = (group.part(&cells), MaskSet::default());
        let contents = group.fillings().iter().map(|&filling| (filling & part).digits());
        let contents = contents.filter(|&content| seen.insert(content)).collect();
        Self { origin: group.origin, cells, contents }
    }

    fn of_square(state: &State, cell: Cell) -> Self {
        let contents = state.mask(cell).digits().map(Mask::of).collect();
        Self { origin: Origin::Square(cell), cells: smallvec![cell], contents }
    }

    fn holder(&self, count: i8) -> Holder {
        Holder { origin: self.origin, cells: self.cells.clone(), count: count as usize }
    }

    /// For each set of digits, the fewest of them that it can hold, and the most.
    fn extremes(&self, sets: &SmallSets) -> [Vec<i8>; 2] {
        let [mut fewest, mut most] = [MAX_COUNTED as i8, 0].map(|start| vec![start; sets.len()]);
        for &content in &self.contents {
            for ((fewest, most), &held) in fewest.iter_mut().zip(&mut most).zip(sets.counts(content)) {
                (*fewest, *most) = (held.min(*fewest), held.max(*most));
            }
        }
        [fewest, most]
    }
}

/// The limits that rule out something in a house, simplest first. `first` takes its squares before any cage does.
pub fn list(state: &State, house: usize, first: Option<&Group>) -> Vec<Limit> {
    let mut shares = divide(state, house, first);
    // Those with the least choice go first, so that a search fails early.
    shares.sort_by_key(|share| share.contents.len());
    if shares.iter().all(|share| share.cells.len() == 1) {
        return Vec::new();
    }
    // Nearly always there are none, which is far quicker to see than that no limit bites.
    let mut unexplained = misfits(&shares, state.layout.width());
    let mut limits = Vec::new();
    if unexplained.is_empty() {
        return limits;
    }
    let (sets, open) = (state.lookups.small_sets(), state.candidates_of(state.house(house)));
    let extremes: Vec<[Vec<i8>; 2]> = shares.iter().map(|share| share.extremes(sets)).collect();
    for is_minimum in [false, true] {
        let counts = |at: usize| &extremes[at][usize::from(is_minimum)];
        // For each set, its size less what all the shares have of it.
        let mut spare = sets.counts(state.layout.all_digits()).to_vec();
        for at in 0..shares.len() {
            spare.iter_mut().zip(counts(at)).for_each(|(spare, own)| *spare -= own);
        }
        let breaks = |held: i8, count: i8| (count >= 0) & if is_minimum { held < count } else { held > count };
        let mut bites = vec![false; sets.len()];
        for &(at, content) in &unexplained {
            for (((bites, &held), spare), own) in bites.iter_mut().zip(sets.counts(content)).zip(&spare).zip(counts(at))
            {
                *bites |= breaks(held, spare + own);
            }
        }
        for (set, digits) in sets.iter().enumerate().filter(|&(set, digits)| bites[set] && (digits - open).is_empty()) {
            let mut next = 0;
            while let Some(&(at, content)) = unexplained.get(next) {
                let count = spare[set] + counts(at)[set];
                next += 1;
                if !breaks((content & digits).len() as i8, count) {
                    continue;
                }
                let others = (0..shares.len()).filter(|&other| other != at && counts(other)[set] > 0);
                let others = others.map(|other| shares[other].holder(counts(other)[set])).collect();
                let limit = Limit { house, digits, is_minimum, subject: shares[at].holder(count), others };
                if !limit.has_a_simpler_name() {
                    next -= 1;
                    unexplained.retain(|&(own, content)| own != at || limit.allows(content));
                    limits.push(limit);
                }
            }
        }
        if unexplained.is_empty() {
            break;
        }
    }
    limits
}

/// Divides a house's empty squares among their cages.
fn divide(state: &State, house: usize, first: Option<&Group>) -> Vec<Share> {
    let mut left: SmallVec<[Cell; MAX_WIDTH]> = state.empty_of(state.house(house)).collect();
    let part_of = |group: &Group, left: &[Cell]| {
        let cells: SmallVec<[Cell; 4]> = group.cells().iter().copied().filter(|cell| left.contains(cell)).collect();
        (cells.len() > 1).then(|| Share::of_group(group, cells))
    };
    let (mut shares, mut first) = (Vec::with_capacity(left.len()), first.and_then(|group| part_of(group, &left)));
    while let Some(&cell) = left.first() {
        let has_company = |&cage: &usize| left[1..].iter().any(|&other| state.puzzle.cage_of(other) == Some(cage));
        let of_cage = || part_of(&Group::of_cage(state, state.puzzle.cage_of(cell).filter(has_company)?)?, &left);
        let share = first.take().or_else(of_cage).unwrap_or_else(|| Share::of_square(state, cell));
        left.retain(|cell| !share.cells.contains(cell));
        shares.push(share);
    }
    shares
}

/// The contents, each with its share's index, that are part of no way to fill the whole house.
fn misfits(shares: &[Share], width: usize) -> Vec<(usize, Mask)> {
    let mut search = Search {
        shares,
        fits: shares.iter().map(|share| smallvec![false; share.contents.len()]).collect(),
        dead_ends: vec![u8::MAX; 1 << width],
    };
    let mut misfits = Vec::new();
    for (at, share) in shares.iter().enumerate() {
        for (index, &content) in share.contents.iter().enumerate() {
            if !search.fits[at][index] && !search.completes(at, 0, content) {
                misfits.push((at, content));
            }
        }
    }
    misfits
}

/// Looks for ways to fill a house. One way shows a content of every share to fit, so few are needed.
struct Search<'s> {
    shares: &'s [Share],
    fits: Vec<SmallVec<[bool; 16]>>,
    /// For each set of used digits, the share that was last filled first when it led nowhere.
    dead_ends: Vec<u8>,
}

impl Search<'_> {
    /// Whether the shares from `next` on, but for `first`, can be filled without the used digits.
    fn completes(&mut self, first: usize, next: usize, used: Mask) -> bool {
        let at = next + usize::from(next == first);
        let Some(share) = self.shares.get(at) else { return true };
        for (index, &content) in share.contents.iter().enumerate() {
            let is_open = |search: &Self| search.dead_ends[usize::from((used | content).0)] != first as u8;
            if (content & used).is_empty() && is_open(self) && self.completes(first, at + 1, used | content) {
                self.fits[at][index] = true;
                return true;
            }
        }
        self.dead_ends[usize::from(used.0)] = first as u8;
        false
    }
}
