//! How a layout's houses lie together: side by side, across each other, or nearly on top of each other.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::puzzle::{Cell, HouseKind, Layout, Mask};
use crate::sorting::sort_by_key;

/// Adding up more rows or columns than this is for experts.
const MAX_RUN: usize = 4;
/// The most cells on either side of a [`Mismatch`].
const MAX_MISMATCH: usize = 4;

/// One grid's rows and columns, as indices of houses.
pub(crate) struct GridLines {
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
}

/// Houses of one kind that do not overlap, added up together.
pub(crate) struct Area {
    pub houses: Vec<usize>,
    pub cells: Vec<Cell>,
    /// For each cell of the layout, whether it is one of `cells`.
    members: Vec<bool>,
}

impl Area {
    pub fn holds(&self, cell: Cell) -> bool {
        self.members[cell]
    }
}

/// Another house that shares several cells with a house.
pub(crate) struct Crossing {
    pub house: usize,
    /// The positions of the shared cells in the first house.
    pub shared: Mask,
    /// The other house's remaining cells.
    pub beyond: Vec<Cell>,
}

/// Some rows or columns, and as many jigsaw regions that nearly cover them.
pub(crate) struct Mismatch {
    pub lines: Vec<usize>,
    /// The lines' cells that the regions leave over.
    pub innies: Vec<Cell>,
    /// The regions' cells that stick out.
    pub outies: Vec<Cell>,
}

pub(super) fn grid_lines(layout: &Layout) -> Vec<GridLines> {
    let of_kind = |kind| layout.families().iter().filter(move |family| family.kind == kind);
    let grids = of_kind(HouseKind::Row).zip(of_kind(HouseKind::Column));
    grids.map(|(rows, columns)| GridLines { rows: rows.houses.clone(), columns: columns.houses.clone() }).collect()
}

/// Each house alone, under its own index, and then short runs of lines and groups of boxes, fewest houses first.
pub(super) fn usual_areas(layout: &Layout, grids: &[GridLines]) -> Vec<Area> {
    distinct_areas(layout, usual_house_sets(layout, grids))
}

/// The usual areas, and then every other run of lines and every other set of boxes that touch.
pub(super) fn all_areas(layout: &Layout, grids: &[GridLines]) -> Vec<Area> {
    let mut more = runs(grids, MAX_RUN + 1..layout.width());
    more.extend(layout.box_families().flat_map(|family| connected_sets(layout, &family.houses)));
    sort_by_key(&mut more, Vec::len);
    distinct_areas(layout, [usual_house_sets(layout, grids), more].concat())
}

fn usual_house_sets(layout: &Layout, grids: &[GridLines]) -> Vec<Vec<usize>> {
    let mut sets: Vec<Vec<usize>> = (0..layout.houses().len()).map(|house| vec![house]).collect();
    sets.extend(runs(grids, 2..layout.width().min(MAX_RUN + 1)));
    sets.extend(layout.box_groups());
    sort_by_key(&mut sets, Vec::len);
    sets
}

/// Every run of adjacent rows or columns with one of these lengths, shortest first.
fn runs(grids: &[GridLines], lengths: Range<usize>) -> Vec<Vec<usize>> {
    let mut runs = Vec::new();
    for length in lengths {
        for grid in grids {
            runs.extend(grid.rows.windows(length).chain(grid.columns.windows(length)).map(<[usize]>::to_vec));
        }
    }
    runs
}

/// Each choice of several of these houses that makes one connected shape.
fn connected_sets(layout: &Layout, houses: &[usize]) -> Vec<Vec<usize>> {
    let touching: Vec<Mask> = houses.iter().map(|&house| touching(layout, house, houses)).collect();
    let sets = (1..=Mask::first(houses.len()).0).map(Mask).filter(|&set| set.len() > 1 && is_connected(set, &touching));
    sets.map(|set| set.digits().map(|at| houses[usize::from(at)]).collect()).collect()
}

/// The positions of those `others` that touch a house.
fn touching(layout: &Layout, house: usize, others: &[usize]) -> Mask {
    let cells = |house: usize| &layout.houses()[house].cells;
    let neighbours = || cells(house).iter().flat_map(|&cell| layout.neighbours(cell));
    let touches = |other: usize| neighbours().any(|neighbour| cells(other).contains(&neighbour));
    (0..).zip(others).filter(|&(_, &other)| touches(other)).map(|(at, _)| at).collect()
}

fn is_connected(set: Mask, touching: &[Mask]) -> bool {
    let mut reached = set.lowest().map_or(Mask::EMPTY, Mask::of);
    for _ in 1..set.len() {
        for at in reached.digits() {
            reached |= touching[usize::from(at)] & set;
        }
    }
    reached == set
}

fn cells_of(layout: &Layout, houses: &[usize]) -> Vec<Cell> {
    houses.iter().flat_map(|&house| &layout.houses()[house].cells).copied().collect()
}

fn difference(ours: &[Cell], theirs: &[Cell]) -> Vec<Cell> {
    ours.iter().copied().filter(|cell| !theirs.contains(cell)).collect()
}

/// Where several sets of houses cover the same cells, only the first makes an area.
fn distinct_areas(layout: &Layout, house_sets: Vec<Vec<usize>>) -> Vec<Area> {
    let mut seen = FxHashSet::default();
    let mut areas = Vec::new();
    for houses in house_sets {
        let mut cells = cells_of(layout, &houses);
        cells.sort_unstable();
        if seen.insert(cells.clone()) {
            let mut members = vec![false; layout.len()];
            for &cell in &cells {
                members[cell] = true;
            }
            areas.push(Area { houses, cells, members });
        }
    }
    areas
}

pub(super) fn mismatches(layout: &Layout, grids: &[GridLines]) -> Vec<Mismatch> {
    let mut mismatches = Vec::new();
    let Some(jigsaw) = layout.families().iter().find(|family| family.kind == HouseKind::Region) else {
        return mismatches;
    };
    // A run of more than half the lines mostly repeats the mismatch of the others.
    for lines in runs(&grids[..1], 1..layout.width() / 2 + 1) {
        let in_lines = cells_of(layout, &lines);
        let overlap =
            |region: usize| layout.houses()[region].cells.iter().filter(|cell| in_lines.contains(cell)).count();
        let mut regions = jigsaw.houses.clone();
        sort_by_key(&mut regions, |&region| Reverse(overlap(region)));
        let in_regions = cells_of(layout, &regions[..lines.len()]);
        let innies = difference(&in_lines, &in_regions);
        if (1..=MAX_MISMATCH).contains(&innies.len()) {
            mismatches.push(Mismatch { lines, innies, outies: difference(&in_regions, &in_lines) });
        }
    }
    mismatches
}

pub(super) fn crossings(layout: &Layout, house: usize) -> Vec<Crossing> {
    let ours = &layout.houses()[house].cells;
    let mut others: Vec<usize> = ours.iter().flat_map(|&cell| layout.houses_of(cell)).copied().collect();
    others.sort_unstable();
    others.dedup();
    let mut crossings = Vec::new();
    for other in others {
        let theirs = &layout.houses()[other].cells;
        let shared: Mask = (0..).zip(ours).filter(|(_, cell)| theirs.contains(cell)).map(|(at, _)| at).collect();
        if other != house && shared.len() > 1 {
            crossings.push(Crossing { house: other, shared, beyond: difference(theirs, ours) });
        }
    }
    crossings
}
