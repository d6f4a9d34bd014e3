use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Digit, Mask, PuzzleError};

/// A square's index in reading order.
pub(crate) type Cell = usize;

const MAX_GRIDS: usize = 5;
const MAX_SPAN: usize = 21;

/// A square's row and column, counted from 0. It is written from 1, as `r1c1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Place {
    pub(crate) row: usize,
    pub(crate) column: usize,
}

impl Place {
    pub(crate) const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    pub fn row(self) -> usize {
        self.row
    }

    pub fn column(self) -> usize {
        self.column
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl FromStr for Place {
    type Err = PuzzleError;

    fn from_str(name: &str) -> Result<Self, PuzzleError> {
        let index = |digits: &str| usize::from(digits.parse::<u8>().ok()?).checked_sub(1);
        let parse = || {
            let (row, column) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Self::new(index(row)?, index(column)?))
        };
        parse().ok_or_else(|| PuzzleError::NotASquare(name.chars().take(20).collect()))
    }
}

impl TryFrom<String> for Place {
    type Error = PuzzleError;

    fn try_from(name: String) -> Result<Self, PuzzleError> {
        name.parse()
    }
}

impl From<Place> for String {
    fn from(place: Place) -> Self {
        place.to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    TenthBox,
}

/// Cells that hold each value once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct House {
    pub kind: HouseKind,
    /// The first grid that has it.
    pub grid: usize,
    /// Which row, column or box of that grid, from 0.
    pub index: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
}

/// The values, cells and houses of a tray: what all puzzles of a kind and size share.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    values: Vec<i8>,
    grids: Vec<Place>,
    boxes: Option<[usize; 2]>,
    tenth_box: bool,
    places: Vec<Place>,
    cell_at: Vec<Option<Cell>>,
    houses: Vec<House>,
    houses_of: Vec<Vec<usize>>,
    peers: Vec<Vec<Cell>>,
    /// For each cell, a bit for each of its houses.
    house_bits: Vec<[u64; 3]>,
}

impl Layout {
    pub fn new(
        mut values: Vec<i8>,
        grids: Vec<Place>,
        boxes: Option<[usize; 2]>,
        tenth_box: bool,
    ) -> Result<Self, PuzzleError> {
        values.sort_unstable();
        check(&values, &grids, boxes, tenth_box)?;
        let width = values.len();
        let mut places: Vec<Place> = grids.iter().flat_map(|&corner| block(corner, width, width)).collect();
        places.sort_unstable();
        places.dedup();
        let mut cell_at = vec![None; MAX_SPAN * MAX_SPAN];
        for (cell, place) in places.iter().enumerate() {
            cell_at[place.row * MAX_SPAN + place.column] = Some(cell);
        }
        let (houses_of, house_bits) = (vec![Vec::new(); places.len()], vec![[0; 3]; places.len()]);
        let (houses, peers) = (Vec::new(), Vec::new());
        let mut layout =
            Self { values, grids, boxes, tenth_box, places, cell_at, houses, houses_of, peers, house_bits };
        layout.add_houses();
        let peers_of = |cell| layout.cells().filter(|&other| layout.sees(cell, other)).collect();
        layout.peers = layout.cells().map(peers_of).collect();
        Ok(layout)
    }

    fn add_houses(&mut self) {
        let width = self.width();
        for (grid, corner) in self.grids.clone().into_iter().enumerate() {
            let shapes = [(HouseKind::Row, [1, width]), (HouseKind::Column, [width, 1])];
            for (kind, [high, wide]) in shapes.into_iter().chain(self.boxes.map(|shape| (HouseKind::Box, shape))) {
                let across = width / wide;
                for index in 0..width {
                    let first = Place::new(corner.row + index / across * high, corner.column + index % across * wide);
                    self.add_house(kind, grid, index, block(first, high, wide));
                }
            }
        }
        if self.tenth_box {
            self.add_house(HouseKind::TenthBox, 0, 0, block(Place::default(), 3, 3).map(centre_for));
        }
    }

    fn add_house(&mut self, kind: HouseKind, grid: usize, index: usize, places: impl Iterator<Item = Place>) {
        let cells: Vec<Cell> = places.filter_map(|place| self.cell_at(place)).collect();
        // Samurai grids share boxes.
        if self.houses.iter().any(|house| house.cells == cells) {
            return;
        }
        let id = self.houses.len();
        for &cell in &cells {
            self.houses_of[cell].push(id);
            self.house_bits[cell][id / 64] |= 1 << (id % 64);
        }
        self.houses.push(House { kind, grid, index, cells });
    }

    pub fn values(&self) -> &[i8] {
        &self.values
    }

    pub fn value(&self, digit: Digit) -> i8 {
        self.values[usize::from(digit)]
    }

    pub fn values_in(&self, mask: Mask) -> impl Iterator<Item = i8> + '_ {
        mask.digits().map(|digit| self.value(digit))
    }

    pub fn digit(&self, value: impl Into<i64>) -> Option<Digit> {
        let wanted = value.into();
        self.values.iter().position(|&value| i64::from(value) == wanted).map(|digit| digit as Digit)
    }

    /// The width of one grid, and so the number of values.
    pub fn width(&self) -> usize {
        self.values.len()
    }

    pub fn all_digits(&self) -> Mask {
        Mask::first(self.width())
    }

    /// Each grid's top-left square.
    pub fn grids(&self) -> &[Place] {
        &self.grids
    }

    /// The rows and columns of a box.
    pub fn boxes(&self) -> Option<[usize; 2]> {
        self.boxes
    }

    pub fn has_tenth_box(&self) -> bool {
        self.tenth_box
    }

    /// The rows and columns that the whole tray spans.
    pub fn extent(&self) -> [usize; 2] {
        let far = |along: fn(Place) -> usize| self.grids.iter().copied().map(along).max().unwrap_or(0) + self.width();
        [far(Place::row), far(Place::column)]
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn cells(&self) -> std::ops::Range<Cell> {
        0..self.len()
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    pub fn place(&self, cell: Cell) -> Place {
        self.places[cell]
    }

    pub fn cell_at(&self, place: Place) -> Option<Cell> {
        (place.row < MAX_SPAN && place.column < MAX_SPAN).then(|| self.cell_at[place.row * MAX_SPAN + place.column])?
    }

    /// The cell so many rows down and columns to the right, if it is on the tray.
    pub fn step(&self, cell: Cell, rows: isize, columns: isize) -> Option<Cell> {
        let Place { row, column } = self.place(cell);
        self.cell_at(Place::new(row.checked_add_signed(rows)?, column.checked_add_signed(columns)?))
    }

    /// The cells that share a side with this one.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |(rows, columns)| self.step(cell, rows, columns))
    }

    /// The cells that a cage may go on to: the neighbours and, on a single grid, those at the opposite edge.
    pub fn wrapping_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let far = self.width() as isize - 1;
        let jumps = [(-far, 0), (0, -far), (0, far), (far, 0)].into_iter().filter(|_| self.grids.len() == 1);
        self.neighbours(cell).chain(jumps.filter_map(move |(rows, columns)| self.step(cell, rows, columns)))
    }

    /// Every pair of side-by-side cells, the earlier first.
    pub fn edges(&self) -> impl Iterator<Item = [Cell; 2]> + '_ {
        self.cells().flat_map(|a| self.neighbours(a).filter(move |&b| a < b).map(move |b| [a, b]))
    }

    /// Grid by grid: rows, columns, boxes. The Tenth Box is last.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    #[inline]
    pub fn houses_of(&self, cell: Cell) -> &[usize] {
        &self.houses_of[cell]
    }

    /// The other cells that share a house with this one.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers[cell]
    }

    /// Whether two different cells share a house.
    #[inline]
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        let (ours, theirs) = (self.house_bits[a], self.house_bits[b]);
        a != b && (ours[0] & theirs[0]) | (ours[1] & theirs[1]) | (ours[2] & theirs[2]) != 0
    }

    /// The same positions in the Tenth Box, if there is one and the cells lie inside one box.
    pub fn tenth_box_image(&self, cells: &[Cell]) -> Option<Vec<Cell>> {
        let box_of = |cell: Cell| (self.place(cell).row / 3, self.place(cell).column / 3);
        let maps = self.tenth_box && cells.iter().all(|&cell| box_of(cell) == box_of(cells[0]));
        maps.then(|| cells.iter().filter_map(|&cell| self.cell_at(centre_for(self.place(cell)))).collect())
    }
}

fn check(values: &[i8], grids: &[Place], boxes: Option<[usize; 2]>, tenth_box: bool) -> Result<(), PuzzleError> {
    let width = values.len();
    let repeats = values.windows(2).any(|pair| pair[0] == pair[1]);
    if !(3..=9).contains(&width) || repeats || values.iter().any(|value| !(-99..=99).contains(value)) {
        return Err(PuzzleError::Values);
    }
    let misplaced = |(index, corner): (usize, &Place)| {
        corner.row.max(corner.column) + width > MAX_SPAN || grids[..index].contains(corner)
    };
    if !(1..=MAX_GRIDS).contains(&grids.len()) || grids.iter().enumerate().any(misplaced) {
        return Err(PuzzleError::Grids);
    }
    if boxes.is_some_and(|[high, wide]| high.checked_mul(wide) != Some(width)) {
        return Err(PuzzleError::Boxes { width });
    }
    if tenth_box && (boxes != Some([3, 3]) || grids != [Place::default()]) {
        return Err(PuzzleError::TenthBox);
    }
    Ok(())
}

fn block(corner: Place, high: usize, wide: usize) -> impl Iterator<Item = Place> {
    (0..high * wide).map(move |index| Place::new(corner.row + index / wide, corner.column + index % wide))
}

/// The Tenth Box's square at the position that this one has in its own box.
fn centre_for(place: Place) -> Place {
    Place::new(place.row % 3 * 3 + 1, place.column % 3 * 3 + 1)
}
