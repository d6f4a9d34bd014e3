//! Finds the limits in a house that rule something out.

use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::board::State;
use super::group::CellGroup;
use super::limit::{Holder, HouseLimit, LimitKind};
use super::mask_set::MaskSet;
use super::origin::GroupOrigin;
use super::small_sets::{MAX_COUNTED, SmallSets};
use crate::puzzle::{Cell, MAX_WIDTH, Mask};

impl State<'_> {
    /// The limits among a house's drawn cages.
    pub fn limits(&self, house: usize) -> Rc<[HouseLimit]> {
        let mut key = SmallVec::new();
        for cell in self.house(house) {
            let cells = self.puzzle.cage_of(*cell).map_or(std::slice::from_ref(cell), |cage| &self.cage(cage).cells);
            key.extend(cells.iter().map(|&cell| self.mask(cell).0 << 1 | u16::from(self.is_empty(cell))));
        }
        let mut cache = self.limits_cache.borrow_mut();
        Rc::clone(cache.entry((house, key)).or_insert_with(|| list(self, house, None).into()))
    }
}

/// The empty cells that one group has in the house.
struct Portion {
    origin: GroupOrigin,
    cells: SmallVec<[Cell; 4]>,
    /// Each set of digits that the cells can hold between them.
    contents: SmallVec<[Mask; 16]>,
}

/// For each of the [`SmallSets`], the fewest of its digits that a portion can hold, and the most.
struct HeldCounts {
    fewest: Vec<i8>,
    most: Vec<i8>,
}

impl HeldCounts {
    /// The counts by which this portion limits another.
    fn limiting(&self, kind: LimitKind) -> &[i8] {
        match kind {
            LimitKind::AtMost => &self.fewest,
            LimitKind::AtLeast => &self.most,
        }
    }
}

/// A content that is part of no way to fill the whole house.
#[derive(Clone, Copy)]
struct Misfit {
    portion: usize,
    content: Mask,
}

impl Portion {
    /// None unless the group has several of the `free` cells.
    fn of_group(group: &CellGroup, free: &[Cell]) -> Option<Self> {
        let cells: SmallVec<[Cell; 4]> = group.cells().iter().copied().filter(|cell| free.contains(cell)).collect();
        if cells.len() < 2 {
            return None;
        }
        let selection = group.selecting(&cells);
        let mut seen = MaskSet::default();
        let mut contents = SmallVec::new();
        for &permutation in group.permutations() {
            let content = (permutation & selection).digits();
            if seen.insert(content) {
                contents.push(content);
            }
        }
        Some(Self { origin: group.origin, cells, contents })
    }

    /// The portion of the first free cell's cage. None unless the cage has another of the `free` cells.
    fn of_first_cage(state: &State, free: &[Cell]) -> Option<Self> {
        let cage = state.puzzle.cage_of(free[0])?;
        if free[1..].iter().all(|&other| state.puzzle.cage_of(other) != Some(cage)) {
            return None;
        }
        Self::of_group(&CellGroup::of_cage(state, cage)?, free)
    }

    fn of_cell(state: &State, cell: Cell) -> Self {
        let contents = state.mask(cell).digits().map(Mask::of).collect();
        Self { origin: GroupOrigin::Cell(cell), cells: smallvec![cell], contents }
    }

    fn holder(&self, count: i8) -> Holder {
        Holder { origin: self.origin, cells: self.cells.clone(), count: count as usize }
    }

    fn held_counts(&self, sets: &SmallSets) -> HeldCounts {
        let mut counts = HeldCounts { fewest: vec![MAX_COUNTED as i8; sets.len()], most: vec![0; sets.len()] };
        for &content in &self.contents {
            for ((fewest, most), &held) in counts.fewest.iter_mut().zip(&mut counts.most).zip(sets.counts(content)) {
                *fewest = held.min(*fewest);
                *most = held.max(*most);
            }
        }
        counts
    }
}

/// The limits that rule out something in a house, simplest first. A `kept` group takes its cells before any drawn cage.
pub(crate) fn list(state: &State, house: usize, kept: Option<&CellGroup>) -> Vec<HouseLimit> {
    let mut portions = divide(state, house, kept);
    // The portions with the least choice go first, so that a search fails early.
    portions.sort_by_key(|portion| portion.contents.len());
    if portions.iter().all(|portion| portion.cells.len() == 1) {
        return Vec::new();
    }
    // A useful limit rules out a misfit. There are nearly always none, which is far quicker to see than trying limits.
    let unexplained = misfits(&portions, state.layout.width());
    if unexplained.is_empty() {
        return Vec::new();
    }
    let sets = state.lookups.small_sets();
    let held = portions.iter().map(|portion| portion.held_counts(sets)).collect();
    let mut finder = LimitFinder { state, house, portions, held, unexplained, limits: Vec::new() };
    finder.explain_misfits(LimitKind::AtMost);
    if !finder.unexplained.is_empty() {
        finder.explain_misfits(LimitKind::AtLeast);
    }
    finder.limits
}

/// Divides a house's empty cells among their cages.
fn divide(state: &State, house: usize, kept: Option<&CellGroup>) -> Vec<Portion> {
    let mut free: SmallVec<[Cell; MAX_WIDTH]> = state.empty_of(state.house(house)).collect();
    let mut portions = Vec::with_capacity(free.len());
    if let Some(portion) = kept.and_then(|group| Portion::of_group(group, &free)) {
        free.retain(|cell| !portion.cells.contains(cell));
        portions.push(portion);
    }
    while let Some(&first) = free.first() {
        let portion = Portion::of_first_cage(state, &free).unwrap_or_else(|| Portion::of_cell(state, first));
        free.retain(|cell| !portion.cells.contains(cell));
        portions.push(portion);
    }
    portions
}

/// Looks for the limits that explain a house's misfits.
struct LimitFinder<'s> {
    state: &'s State<'s>,
    house: usize,
    portions: Vec<Portion>,
    /// One for each portion.
    held: Vec<HeldCounts>,
    /// The misfits that no limit has ruled out yet.
    unexplained: Vec<Misfit>,
    limits: Vec<HouseLimit>,
}

impl LimitFinder<'_> {
    /// Tries each small set of digits, smallest first.
    fn explain_misfits(&mut self, kind: LimitKind) {
        let sets = self.state.lookups.small_sets();
        // For each set, its size less every portion's count. Adding a portion's count back gives the limit on it.
        let mut spare = sets.counts(self.state.layout.all_digits()).to_vec();
        for held in &self.held {
            for (spare, count) in spare.iter_mut().zip(held.limiting(kind)) {
                *spare -= count;
            }
        }
        // This loop is vectorised, and leaves only a few sets to look at closely.
        let mut is_broken = vec![false; sets.len()];
        for misfit in &self.unexplained {
            let limits = spare.iter().zip(self.held[misfit.portion].limiting(kind)).map(|(spare, own)| spare + own);
            for ((is_broken, &held), limit) in is_broken.iter_mut().zip(sets.counts(misfit.content)).zip(limits) {
                *is_broken |= breaks(kind, held, limit);
            }
        }
        let open = self.state.candidates_of(self.state.house(self.house));
        for (set, digits) in sets.iter().enumerate() {
            if is_broken[set] && (digits - open).is_empty() {
                self.explain_by_set(kind, set, digits, spare[set]);
            }
        }
    }

    /// `set` is the index of `digits` among the [`SmallSets`].
    fn explain_by_set(&mut self, kind: LimitKind, set: usize, digits: Mask, spare: i8) {
        let count_of = |portion: usize| self.held[portion].limiting(kind)[set];
        let mut next = 0;
        while let Some(&Misfit { portion, content }) = self.unexplained.get(next) {
            let count = spare + count_of(portion);
            if breaks(kind, (content & digits).len() as i8, count) {
                let others = (0..self.portions.len()).filter(|&other| other != portion && count_of(other) > 0);
                let others = others.map(|other| self.portions[other].holder(count_of(other))).collect();
                let subject = self.portions[portion].holder(count);
                let limit = HouseLimit { house: self.house, digits, kind, subject, others };
                if !limit.has_a_simpler_name() {
                    // This removes the current misfit too, so `next` stays.
                    self.unexplained.retain(|misfit| misfit.portion != portion || limit.allows(misfit.content));
                    self.limits.push(limit);
                    continue;
                }
            }
            next += 1;
        }
    }
}

/// Whether holding so many digits of a set breaks a limit. A limit below zero is ignored.
#[inline]
fn breaks(kind: LimitKind, held: i8, limit: i8) -> bool {
    (limit >= 0) & if kind == LimitKind::AtLeast { held < limit } else { held > limit }
}

fn misfits(portions: &[Portion], width: usize) -> Vec<Misfit> {
    let mut search = HouseSearch {
        portions,
        fits: portions.iter().map(|portion| smallvec![false; portion.contents.len()]).collect(),
        dead_ends: vec![u8::MAX; 1 << width],
    };
    let mut misfits = Vec::new();
    for (portion, Portion { contents, .. }) in portions.iter().enumerate() {
        for (index, &content) in contents.iter().enumerate() {
            if !search.fits[portion][index] && !search.can_complete(portion, 0, content) {
                misfits.push(Misfit { portion, content });
            }
        }
    }
    misfits
}

/// Looks for ways to fill a house. Each one shows that a content of every portion fits, so few are needed.
struct HouseSearch<'s> {
    portions: &'s [Portion],
    /// For each portion and each of its contents, whether it is known to fit.
    fits: Vec<SmallVec<[bool; 16]>>,
    /// For each set of used digits that has led nowhere, the portion that was being tested then.
    dead_ends: Vec<u8>,
}

impl HouseSearch<'_> {
    /// Whether the portions from `next` on can be filled without the used digits. The `tested` one is filled already.
    fn can_complete(&mut self, tested: usize, next: usize, used: Mask) -> bool {
        let at = next + usize::from(next == tested);
        let Some(portion) = self.portions.get(at) else { return true };
        for (index, &content) in portion.contents.iter().enumerate() {
            if (content & used).is_empty()
                && self.dead_ends[usize::from((used | content).0)] != tested as u8
                && self.can_complete(tested, at + 1, used | content)
            {
                self.fits[at][index] = true;
                return true;
            }
        }
        self.dead_ends[usize::from(used.0)] = tested as u8;
        false
    }
}
