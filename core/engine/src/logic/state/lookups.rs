//! What all puzzles of one layout share. The generator grades thousands of them in a row, so the last is kept.

use std::cell::{OnceCell, RefCell};
use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::small_sets::SmallSets;
use super::squares::Packed;
use crate::puzzle::{Cell, Combination, HouseKind, Layout, Mask, Op};

/// Adding up more rows or columns than this is for experts.
const MAX_RUN: usize = 4;
/// The most squares on either side of a [`Mismatch`].
const MAX_MISMATCH: usize = 4;
/// These keep a long-lived thread's memory small.
const MAX_LISTS: usize = 20_000;
const MAX_SUMS: usize = 7_000;
/// Just past the largest value.
const REACH: i64 = 100;

/// Houses of one kind that do not overlap, added up together.
pub struct Area {
    pub houses: Vec<usize>,
    pub cells: Vec<Cell>,
    members: Vec<bool>,
}

impl Area {
    pub fn holds(&self, cell: Cell) -> bool {
        self.members[cell]
    }
}

/// Another house that shares several squares with a house.
pub struct Crossing {
    pub house: usize,
    /// Positions in the first house.
    pub shared: Mask,
    /// The other house's remaining squares.
    pub beyond: Vec<Cell>,
}

/// Some rows or columns, and as many jigsaw regions that nearly cover them.
pub struct Mismatch {
    pub lines: Vec<usize>,
    /// The lines' squares that the regions leave over, and the regions' squares that stick out.
    pub sides: [Vec<Cell>; 2],
}

/// What the empty squares of a cage have to do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Task {
    pub op: Op,
    pub target: i64,
    /// The values already in the cage.
    pub entered: Vec<i8>,
    pub empty: usize,
    pub distinct: bool,
}

/// A few squares that must add up to a total, wherever they lie.
#[derive(PartialEq, Eq, Hash)]
pub struct SumTask {
    pub notes: Packed,
    pub differing: Packed,
    /// Positions among the squares.
    pub taken_away: Mask,
    pub total: i64,
}

pub struct Lookups {
    layout: Arc<Layout>,
    /// Each house alone, under its own index, and then larger and larger groups.
    pub areas: Vec<Area>,
    all_areas: OnceCell<Vec<Area>>,
    small_sets: OnceCell<SmallSets>,
    pub crossings: Vec<Vec<Crossing>>,
    /// For each grid, its rows and its columns.
    pub lines: Vec<[Vec<usize>; 2]>,
    /// The digits whose value is below each number from `-REACH` up.
    below: Vec<Mask>,
    pub mismatches: Vec<Mismatch>,
    lists: RefCell<FxHashMap<Task, Vec<Combination>>>,
    sums: RefCell<FxHashMap<SumTask, Packed>>,
}

impl Lookups {
    pub fn of(layout: &Arc<Layout>) -> Rc<Self> {
        thread_local!(static LAST: RefCell<Option<Rc<Lookups>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|lookups| lookups.layout != *layout);
            Rc::clone(last.get_or_insert_with(|| Rc::new(Self::new(layout))))
        })
    }

    fn new(layout: &Arc<Layout>) -> Self {
        let of_kind = |kind| layout.families().iter().filter(move |family| family.kind == kind);
        let grids = of_kind(HouseKind::Row).zip(of_kind(HouseKind::Column));
        let lines: Vec<_> = grids.map(|(rows, columns)| [rows.houses.clone(), columns.houses.clone()]).collect();
        let below = |limit| layout.digits_where(|value| i64::from(value) < limit);
        Self {
            layout: Arc::clone(layout),
            areas: areas(layout, usual_groups(layout, &lines)),
            all_areas: OnceCell::new(),
            small_sets: OnceCell::new(),
            crossings: (0..layout.houses().len()).map(|house| crossings(layout, house)).collect(),
            mismatches: mismatches(layout, &lines),
            lines,
            below: (-REACH..=REACH).map(below).collect(),
            lists: RefCell::default(),
            sums: RefCell::default(),
        }
    }

    /// [`Self::areas`], and then every other run of rows or columns and every other set of boxes that touch.
    pub fn all_areas(&self) -> &[Area] {
        self.all_areas.get_or_init(|| {
            let mut more = runs(&self.lines, MAX_RUN + 1..self.layout.width());
            more.extend(self.layout.box_families().flat_map(|family| connected_sets(&self.layout, &family.houses)));
            more.sort_by_key(Vec::len);
            areas(&self.layout, [usual_groups(&self.layout, &self.lines), more].concat())
        })
    }

    pub fn small_sets(&self) -> &SmallSets {
        self.small_sets.get_or_init(|| SmallSets::of(self.layout.all_digits()))
    }

    /// The digits whose values lie from `low` to `high`.
    #[inline]
    pub fn between(&self, low: i64, high: i64) -> Mask {
        let below = |limit: i64| self.below[(limit.clamp(-REACH, REACH) + REACH) as usize];
        below(high + 1) - below(low)
    }

    /// The same few squares are left over from many areas, and in each draft that is like the last.
    pub fn usable_in_sum(&self, task: SumTask, search: impl FnOnce() -> Packed) -> Packed {
        let mut sums = self.sums.borrow_mut();
        if sums.len() >= MAX_SUMS {
            sums.clear();
        }
        *sums.entry(task).or_insert_with(search)
    }

    pub fn append_combinations(&self, task: Task, list: &mut Vec<Combination>) {
        let mut lists = self.lists.borrow_mut();
        if lists.len() > MAX_LISTS {
            lists.clear();
        }
        let combinations = |task: &Task| {
            let reaches = |values: &[i8]| task.op.reaches(task.target, values);
            Combination::list(&self.layout, task.empty, !task.distinct, &task.entered, reaches)
        };
        list.extend_from_slice(lists.entry(task).or_insert_with_key(combinations));
    }
}

fn usual_groups(layout: &Layout, lines: &[[Vec<usize>; 2]]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = (0..layout.houses().len()).map(|house| vec![house]).collect();
    groups.extend(runs(lines, 2..layout.width().min(MAX_RUN + 1)));
    groups.extend(layout.box_groups());
    groups.sort_by_key(Vec::len);
    groups
}

fn runs(lines: &[[Vec<usize>; 2]], lengths: Range<usize>) -> Vec<Vec<usize>> {
    let of_length = |length| lines.iter().flatten().flat_map(move |line| line.windows(length));
    lengths.flat_map(of_length).map(<[usize]>::to_vec).collect()
}

/// Each choice of several of these houses that hangs together.
fn connected_sets(layout: &Layout, houses: &[usize]) -> Vec<Vec<usize>> {
    let cells = |house: usize| &layout.houses()[house].cells;
    let touch = |a, b| cells(a).iter().flat_map(|&cell| layout.neighbours(cell)).any(|next| cells(b).contains(&next));
    let beside = |&a: &usize| (0..).zip(houses).filter(|&(_, &b)| touch(a, b)).map(|(at, _)| at).collect::<Mask>();
    let beside: Vec<Mask> = houses.iter().map(beside).collect();
    let hangs_together = |&set: &Mask| {
        let grow = |reached: Mask| reached.digits().fold(reached, |all, at| all | (beside[usize::from(at)] & set));
        let first = set.lowest().map_or(Mask::EMPTY, Mask::of);
        set.len() > 1 && (1..set.len()).fold(first, |reached, _| grow(reached)) == set
    };
    let sets = (1..=Mask::first(houses.len()).0).map(Mask).filter(hangs_together);
    sets.map(|set| set.digits().map(|at| houses[usize::from(at)]).collect()).collect()
}

/// Of groups that cover the same squares, the first stands for all.
fn areas(layout: &Layout, groups: Vec<Vec<usize>>) -> Vec<Area> {
    let mut seen = FxHashSet::default();
    let area = |houses: Vec<usize>| {
        let mut cells: Vec<Cell> = houses.iter().flat_map(|&house| &layout.houses()[house].cells).copied().collect();
        cells.sort_unstable();
        let mut members = vec![false; layout.len()];
        for &cell in &cells {
            members[cell] = true;
        }
        seen.insert(cells.clone()).then_some(Area { houses, cells, members })
    };
    groups.into_iter().filter_map(area).collect()
}

/// A run of more than half the lines mostly repeats the mismatch of the others.
fn mismatches(layout: &Layout, lines: &[[Vec<usize>; 2]]) -> Vec<Mismatch> {
    let Some(jigsaw) = layout.families().iter().find(|family| family.kind == HouseKind::Region) else {
        return Vec::new();
    };
    let cells_of =
        |houses: &[usize]| houses.iter().flat_map(|&house| &layout.houses()[house].cells).copied().collect::<Vec<_>>();
    let mismatch = |run: &[usize]| {
        let (in_lines, mut regions) = (cells_of(run), jigsaw.houses.clone());
        regions.sort_by_cached_key(|&region| {
            Reverse(cells_of(&[region]).iter().filter(|cell| in_lines.contains(cell)).count())
        });
        let in_regions = cells_of(&regions[..run.len()]);
        let only =
            |ours: &[Cell], theirs: &[Cell]| ours.iter().copied().filter(|cell| !theirs.contains(cell)).collect();
        Mismatch { lines: run.to_vec(), sides: [only(&in_lines, &in_regions), only(&in_regions, &in_lines)] }
    };
    let runs = (1..=layout.width() / 2).flat_map(|length| lines[0].iter().flat_map(move |line| line.windows(length)));
    runs.map(mismatch).filter(|mismatch| (1..=MAX_MISMATCH).contains(&mismatch.sides[0].len())).collect()
}

fn crossings(layout: &Layout, house: usize) -> Vec<Crossing> {
    let ours = &layout.houses()[house].cells;
    let mut others: Vec<usize> = ours.iter().flat_map(|&cell| layout.houses_of(cell)).copied().collect();
    others.sort_unstable();
    others.dedup();
    let crossing = |other: usize| {
        let theirs = &layout.houses()[other].cells;
        let shared: Mask = (0..).zip(ours).filter(|(_, cell)| theirs.contains(cell)).map(|(at, _)| at).collect();
        let beyond = || theirs.iter().copied().filter(|cell| !ours.contains(cell)).collect();
        (other != house && shared.len() > 1).then(|| Crossing { house: other, shared, beyond: beyond() })
    };
    others.into_iter().filter_map(crossing).collect()
}
