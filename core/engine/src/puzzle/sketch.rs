//! A short way to write the tiny trays of the gallery and the rules. "23" is the square in row 2, column 3.

use super::{CageDescription, ChessMove, ClueDescription, ClueKind, Description, Diagonal, Op, Place, Puzzle, Takes};

pub struct Sketch(Description);

fn places(squares: &str) -> Vec<Place> {
    let index = |digit: u8| usize::from(digit - b'1');
    squares.split(' ').map(str::as_bytes).map(|square| Place::new(index(square[0]), index(square[1]))).collect()
}

impl Sketch {
    pub fn new(values: impl IntoIterator<Item = i64>) -> Self {
        Self(Description { cage_repeats: Some(true), ..Description::plain(values) })
    }

    pub fn grids(self, corners: &str) -> Self {
        Self(Description { grids: Some(places(corners)), ..self.0 })
    }

    pub fn tenth_box(self) -> Self {
        Self(Description { boxes: Some([3, 3]), tenth_box: true, cage_repeats: Some(false), ..self.0 })
    }

    pub fn regions(self, regions: &[&str]) -> Self {
        Self(Description { regions: regions.iter().copied().map(places).collect(), ..self.0 })
    }

    pub fn diagonals(self, diagonals: &[Diagonal]) -> Self {
        Self(Description { diagonals: diagonals.to_vec(), ..self.0 })
    }

    pub fn apart(self, piece: ChessMove) -> Self {
        Self(Description { apart: vec![piece], ..self.0 })
    }

    pub fn unsigned(self) -> Self {
        Self(Description { hide_signs: true, ..self.0 })
    }

    pub fn givens(mut self, squares: &str, values: &[i64]) -> Self {
        self.0.givens.extend(places(squares).into_iter().zip(values.iter().copied()));
        self
    }

    pub fn cage(mut self, squares: &str, target: i64, op: Op) -> Self {
        let (op, target) = (op != Op::Distinct).then_some((op, target)).unzip();
        self.0.cages.push(CageDescription { cells: places(squares), op, target });
        self
    }

    /// It has the values or the target of its kind's example.
    pub fn clue(self, kind: ClueKind, squares: &str) -> Self {
        self.clue_with(kind, squares, kind.declaration().example.written)
    }

    pub fn clue_with(mut self, kind: ClueKind, squares: &str, written: &[i64]) -> Self {
        let (values, target) = match kind.declaration().takes {
            Takes::Nothing | Takes::Values(_) => (written.to_vec(), None),
            Takes::Target => (Vec::new(), written.first().copied()),
        };
        self.0.clues.push(ClueDescription { kind, cells: places(squares), values, target });
        self
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(&self.0).expect("every sketch is well formed")
    }
}
