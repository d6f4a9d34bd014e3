//! The cells of a board, and which of them must differ.

use super::error::PuzzleError;
use super::house::{FamilySquares, House, HouseFamily, HouseKind, centre_for};
use super::limits::MAX_SPAN;
use super::mask::{Digit, Mask};
use super::place::{Cell, Place};
use super::spec::{ChessMove, Diagonal, LayoutSpec, block};

/// Why two cells cannot hold one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PeerReason {
    /// An index into `Layout::houses`.
    House(usize),
    Move(ChessMove),
}

/// The values, cells, houses and peers of a board: what all puzzles of a kind and size share.
#[derive(Debug, Default)]
pub struct Layout {
    spec: LayoutSpec,
    places: Vec<Place>,
    /// The cell at each place of the largest board, row by row.
    cell_at: Vec<Option<Cell>>,
    houses: Vec<House>,
    families: Vec<HouseFamily>,
    houses_of: Vec<Vec<usize>>,
    peers: Vec<Vec<Cell>>,
    /// A square table, row by row, of whether two cells are peers.
    sees: Vec<bool>,
    move_pairs: Vec<[Cell; 2]>,
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.spec == other.spec
    }
}

impl Eq for Layout {}

impl Layout {
    pub(crate) fn new(spec: LayoutSpec) -> Result<Self, PuzzleError> {
        let spec = spec.checked()?;
        let width = spec.values.len();
        let mut places: Vec<Place> = spec.grids.iter().flat_map(|&corner| block(corner, width, width)).collect();
        places.sort_unstable();
        places.dedup();
        let mut cell_at = vec![None; MAX_SPAN * MAX_SPAN];
        for (cell, place) in places.iter().enumerate() {
            cell_at[place.row * MAX_SPAN + place.column] = Some(cell);
        }
        let mut layout = Self { houses_of: vec![Vec::new(); places.len()], spec, places, cell_at, ..Self::default() };
        for FamilySquares { kind, grid, houses } in layout.spec.families() {
            let mut family = HouseFamily { kind, houses: Vec::with_capacity(houses.len()) };
            for (index, places) in houses.iter().enumerate() {
                let cells = places.iter().filter_map(|&place| layout.cell_at(place)).collect();
                family.houses.push(layout.add_house(House { kind, grid, index, cells }));
            }
            layout.families.push(family);
        }
        layout.add_peers();
        Ok(layout)
    }

    /// Returns the house's index. Samurai grids share boxes, so it may be there already.
    fn add_house(&mut self, house: House) -> usize {
        if let Some(index) = self.houses.iter().position(|other| other.cells == house.cells) {
            return index;
        }
        let index = self.houses.len();
        for &cell in &house.cells {
            self.houses_of[cell].push(index);
        }
        self.houses.push(house);
        index
    }

    fn add_peers(&mut self) {
        let len = self.len();
        self.sees = vec![false; len * len];
        for House { cells, .. } in &self.houses {
            for &a in cells {
                for &b in cells {
                    self.sees[a * len + b] = a != b;
                }
            }
        }
        if !self.apart().is_empty() {
            let pairs = self.cells().flat_map(|a| (a + 1..len).map(move |b| [a, b]));
            self.move_pairs = pairs.filter(|&[a, b]| !self.sees(a, b) && self.move_between(a, b).is_some()).collect();
        }
        for &[a, b] in &self.move_pairs {
            self.sees[a * len + b] = true;
            self.sees[b * len + a] = true;
        }
        self.peers = self.cells().map(|a| self.cells().filter(|&b| self.sees(a, b)).collect()).collect();
    }

    fn move_between(&self, a: Cell, b: Cell) -> Option<ChessMove> {
        self.apart().iter().copied().find(|chess_move| chess_move.joins(self.place(a), self.place(b)))
    }

    pub(crate) fn spec(&self) -> &LayoutSpec {
        &self.spec
    }

    pub fn values(&self) -> &[i8] {
        &self.spec.values
    }

    /// Whether each value is one more than the one before.
    pub(crate) fn has_consecutive_values(&self) -> bool {
        self.values().windows(2).all(|pair| pair[0] + 1 == pair[1])
    }

    pub fn value(&self, digit: Digit) -> i8 {
        self.spec.values[usize::from(digit)]
    }

    pub fn values_of(&self, digits: &[Digit]) -> Vec<i8> {
        digits.iter().map(|&digit| self.value(digit)).collect()
    }

    pub fn values_in(&self, mask: Mask) -> impl Iterator<Item = i8> + '_ {
        mask.digits().map(|digit| self.value(digit))
    }

    pub fn digit(&self, value: impl Into<i64>) -> Option<Digit> {
        let wanted = value.into();
        self.spec.values.iter().position(|&value| i64::from(value) == wanted).map(|digit| digit as Digit)
    }

    /// The digits whose values pass a test.
    pub(crate) fn digits_where(&self, passes: impl Fn(i8) -> bool) -> Mask {
        self.all_digits().digits().filter(|&digit| passes(self.value(digit))).collect()
    }

    /// The width of one grid, and so the number of values.
    pub fn width(&self) -> usize {
        self.spec.values.len()
    }

    pub fn all_digits(&self) -> Mask {
        Mask::first(self.width())
    }

    /// Each grid's top-left square.
    pub fn grids(&self) -> &[Place] {
        &self.spec.grids
    }

    pub fn diagonals(&self) -> &[Diagonal] {
        &self.spec.diagonals
    }

    /// The moves that equal numbers may not lie apart.
    pub fn apart(&self) -> &[ChessMove] {
        &self.spec.apart
    }

    pub fn has_tenth_box(&self) -> bool {
        self.spec.tenth_box
    }

    /// The rows and columns that the whole board spans.
    pub fn extent(&self) -> [usize; 2] {
        let far =
            |along: fn(Place) -> usize| self.spec.grids.iter().copied().map(along).max().unwrap_or(0) + self.width();
        [far(Place::row), far(Place::column)]
    }

    #[expect(clippy::len_without_is_empty, reason = "a layout always has cells")]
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
        if place.row < MAX_SPAN && place.column < MAX_SPAN {
            self.cell_at[place.row * MAX_SPAN + place.column]
        } else {
            None
        }
    }

    /// The cell so many rows down and columns to the right, if it is on the board.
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
        let jumps = [(-far, 0), (0, -far), (0, far), (far, 0)].into_iter().filter(|_| self.spec.grids.len() == 1);
        self.neighbours(cell).chain(jumps.filter_map(move |(rows, columns)| self.step(cell, rows, columns)))
    }

    /// Splits some cells into the pieces that hang together side by side.
    pub(crate) fn pieces(&self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        connected_pieces(cells, |a, b| self.neighbours(a).any(|next| next == b))
    }

    /// Splits some cells into the pieces that hang together side by side or across opposite edges.
    pub(crate) fn wrapping_pieces(&self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        connected_pieces(cells, |a, b| self.wrapping_neighbours(a).any(|next| next == b))
    }

    /// Every pair of side-by-side cells, the earlier first.
    pub fn edges(&self) -> impl Iterator<Item = [Cell; 2]> + '_ {
        self.cells().flat_map(|a| self.neighbours(a).filter(move |&b| a < b).map(move |b| [a, b]))
    }

    /// Each grid's rows, columns and boxes come first, then regions and diagonals, and the Tenth Box last.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The house of the boxes' centres, if there is one.
    pub(crate) fn tenth_box(&self) -> Option<&House> {
        self.houses.last().filter(|house| house.kind == HouseKind::TenthBox)
    }

    /// The houses that hold a cell, as indices into [`Self::houses`].
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> &[usize] {
        &self.houses_of[cell]
    }

    /// The families come in the order of their houses.
    pub fn families(&self) -> &[HouseFamily] {
        &self.families
    }

    /// Each grid's boxes, or the jigsaw's regions.
    pub(crate) fn box_families(&self) -> impl Iterator<Item = &HouseFamily> {
        self.families.iter().filter(|family| matches!(family.kind, HouseKind::Box | HouseKind::Region))
    }

    /// Whether it has boxes or jigsaw regions.
    pub fn has_boxes(&self) -> bool {
        self.box_families().next().is_some()
    }

    /// The first box or jigsaw region that holds a cell, as an index into the houses.
    pub fn box_of(&self, cell: Cell) -> Option<usize> {
        let is_box = |&house: &usize| matches!(self.houses[house].kind, HouseKind::Box | HouseKind::Region);
        self.houses_of(cell).iter().copied().find(is_box)
    }

    /// The small groups of neighbouring boxes or regions that a person would add up together.
    pub(crate) fn box_groups(&self) -> Vec<Vec<usize>> {
        self.box_families().flat_map(|family| self.box_groups_in(family)).collect()
    }

    fn box_groups_in(&self, HouseFamily { kind, houses }: &HouseFamily) -> Vec<Vec<usize>> {
        // A box that is also a row or a column is added up as that row or column.
        if houses.iter().any(|&house| self.houses[house].kind != *kind) {
            return Vec::new();
        }
        if *kind == HouseKind::Box {
            return self.spec.touching_boxes(houses);
        }
        let pairs = houses.iter().flat_map(|&a| houses.iter().map(move |&b| [a, b]));
        pairs.filter(|&[a, b]| a < b && self.regions_touch(a, b)).map(Vec::from).collect()
    }

    fn regions_touch(&self, a: usize, b: usize) -> bool {
        self.houses[a].cells.iter().flat_map(|&cell| self.neighbours(cell)).any(|next| self.box_of(next) == Some(b))
    }

    /// The other cells that cannot hold this one's number, because of a house or a chess move.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers[cell]
    }

    /// Whether two cells are peers.
    #[inline]
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.sees[a * self.len() + b]
    }

    /// What makes two cells peers: their first house, or else a chess move.
    pub fn peer_reason(&self, a: Cell, b: Cell) -> Option<PeerReason> {
        let house = self.houses_of(a).iter().find(|house| self.houses_of(b).contains(house));
        house.map(|&house| PeerReason::House(house)).or_else(|| self.move_between(a, b).map(PeerReason::Move))
    }

    /// The pairs that are peers only by a chess move, each with the earlier cell first.
    pub(crate) fn move_pairs(&self) -> &[[Cell; 2]] {
        &self.move_pairs
    }

    /// The cells at the same positions in the Tenth Box, if there is one and these cells lie inside one box.
    pub(crate) fn tenth_box_image(&self, cells: &[Cell]) -> Option<Vec<Cell>> {
        let maps = self.has_tenth_box() && cells.iter().all(|&cell| self.box_of(cell) == self.box_of(cells[0]));
        maps.then(|| cells.iter().filter_map(|&cell| self.cell_at(centre_for(self.place(cell)))).collect())
    }
}

/// The pieces come in the order of their first cells in `cells`, and each is in reading order.
fn connected_pieces(cells: &[Cell], touch: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut left = cells.to_vec();
    let mut pieces = Vec::new();
    while !left.is_empty() {
        let mut piece = vec![left.remove(0)];
        let mut visited = 0;
        while let Some(&from) = piece.get(visited) {
            piece.extend(left.extract_if(.., |cell| touch(from, *cell)));
            visited += 1;
        }
        piece.sort_unstable();
        pieces.push(piece);
    }
    pieces
}
