//! What all puzzles of one layout share. The generator grades thousands of them in a row, so the last is kept.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::combination::{Combination, Task};
use crate::puzzle::{Cell, ClueKind, Digit, HouseKind, Layout, Mask};

/// Beyond this many rows or columns, adding them up is no longer something a person does.
const MAX_RUN: usize = 4;
/// Keeps a long-lived thread's memory small.
const MAX_LISTS: usize = 20_000;
/// Just past the largest value.
const REACH: i64 = 100;

/// Houses of one kind that do not overlap, added up together.
pub(super) struct Region {
    pub houses: Vec<usize>,
    pub cells: Vec<Cell>,
    members: Vec<bool>,
}

impl Region {
    pub fn holds(&self, cell: Cell) -> bool {
        self.members[cell]
    }
}

/// Another house that shares several squares with a house.
pub(super) struct Crossing {
    pub house: usize,
    /// Positions in the first house.
    pub shared: Mask,
    /// The other house's remaining squares.
    pub beyond: Vec<Cell>,
}

pub(super) struct Tables {
    layout: Arc<Layout>,
    /// Each house alone, under its own index, and then larger and larger groups.
    pub regions: Vec<Region>,
    pub crossings: Vec<Vec<Crossing>>,
    /// For each grid, its rows and its columns.
    pub lines: Vec<[Vec<usize>; 2]>,
    /// The digits whose value is below each number from `-REACH` up.
    below: Vec<Mask>,
    /// For each kind of clue, the digits that may follow each digit.
    related: [OnceCell<[Mask; 9]>; 8],
    lists: RefCell<FxHashMap<Task, Vec<Combination>>>,
}

impl Tables {
    pub fn of(layout: &Arc<Layout>) -> Rc<Self> {
        thread_local!(static LAST: RefCell<Option<Rc<Tables>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|tables| !tables.suits(layout));
            Rc::clone(last.get_or_insert_with(|| Rc::new(Self::new(layout))))
        })
    }

    fn suits(&self, other: &Layout) -> bool {
        let ours = &self.layout;
        (ours.values(), ours.grids(), ours.boxes(), ours.has_tenth_box())
            == (other.values(), other.grids(), other.boxes(), other.has_tenth_box())
    }

    fn new(layout: &Arc<Layout>) -> Self {
        let width = layout.width();
        let grids = 0..layout.grids().len();
        let lines: Vec<_> =
            grids.map(|grid| [[1, width], [width, 1]].map(|shape| tiles(layout, grid, shape))).collect();
        let below = |limit| layout.all_digits().digits().filter(|&d| i64::from(layout.value(d)) < limit).collect();
        Self {
            layout: Arc::clone(layout),
            regions: regions(layout, &lines),
            crossings: (0..layout.houses().len()).map(|house| crossings(layout, house)).collect(),
            lines,
            below: (-REACH..=REACH).map(below).collect(),
            related: Default::default(),
            lists: RefCell::default(),
        }
    }

    /// The digits whose values lie from `low` to `high`.
    #[inline]
    pub fn between(&self, low: i64, high: i64) -> Mask {
        let below = |limit: i64| self.below[(limit.clamp(-REACH, REACH) + REACH) as usize];
        below(high + 1) - below(low)
    }

    pub fn related(&self, kind: ClueKind, digit: Digit) -> Mask {
        let table = self.related[kind as usize].get_or_init(|| {
            let mut table = [Mask::EMPTY; 9];
            for (partners, &value) in table.iter_mut().zip(self.layout.values()) {
                *partners =
                    self.layout.all_digits().digits().filter(|&d| kind.relates(value, self.layout.value(d))).collect();
            }
            table
        });
        table[usize::from(digit)]
    }

    pub fn append_combinations(&self, task: Task, list: &mut Vec<Combination>) {
        let mut lists = self.lists.borrow_mut();
        if lists.len() > MAX_LISTS {
            lists.clear();
        }
        list.extend_from_slice(lists.entry(task).or_insert_with_key(|task| task.combinations(&self.layout)));
    }
}

/// A grid's houses of one shape, in reading order.
fn tiles(layout: &Layout, grid: usize, [high, wide]: [usize; 2]) -> Vec<usize> {
    let corner = layout.cell_at(layout.grids()[grid]).expect("a grid has its corner");
    let across = layout.width() / wide;
    let tile = |index: usize| {
        let first = layout.step(corner, (index / across * high) as isize, (index % across * wide) as isize)?;
        let last = layout.step(first, high as isize - 1, wide as isize - 1)?;
        let spans = |cells: &[Cell]| cells[0] == first && cells[cells.len() - 1] == last;
        layout.houses_of(first).iter().copied().find(|&house| spans(&layout.houses()[house].cells))
    };
    (0..layout.width()).map(|index| tile(index).expect("every row, column and box is a house")).collect()
}

fn regions(layout: &Layout, lines: &[[Vec<usize>; 2]]) -> Vec<Region> {
    let mut groups: Vec<Vec<usize>> = (0..layout.houses().len()).map(|house| vec![house]).collect();
    for length in 2..=MAX_RUN.min(layout.width() - 1) {
        groups.extend(lines.iter().flatten().flat_map(|line| line.windows(length)).map(<[usize]>::to_vec));
    }
    if let Some(shape) = layout.boxes() {
        for grid in 0..lines.len() {
            let boxes = tiles(layout, grid, shape);
            if boxes.iter().all(|&house| layout.houses()[house].kind == HouseKind::Box) {
                groups.extend(box_groups(&boxes, shape[0]));
            }
        }
    }
    groups.sort_by_cached_key(Vec::len);
    let mut regions: Vec<Region> = Vec::new();
    for houses in groups {
        let mut cells: Vec<Cell> = houses.iter().flat_map(|&house| &layout.houses()[house].cells).copied().collect();
        cells.sort_unstable();
        if regions.iter().all(|region| region.cells != cells) {
            let mut members = vec![false; layout.len()];
            for &cell in &cells {
                members[cell] = true;
            }
            regions.push(Region { houses, cells, members });
        }
    }
    regions
}

/// Two, three or four boxes that touch, from each block of two by two.
fn box_groups(boxes: &[usize], across: usize) -> impl Iterator<Item = Vec<usize>> {
    const SHAPES: [u16; 9] = [0b0011, 0b1100, 0b0101, 0b1010, 0b0111, 0b1011, 0b1101, 0b1110, 0b1111];
    let corners = (0..boxes.len() - across).filter(move |corner| corner % across + 1 < across);
    corners.flat_map(move |corner| {
        let block = [corner, corner + 1, corner + across, corner + across + 1];
        SHAPES.map(|shape| Mask(shape).digits().map(|at| boxes[block[usize::from(at)]]).collect())
    })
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
