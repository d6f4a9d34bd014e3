use super::cage::Op;
use super::clue::{ClueKind, Takes};
use super::description::{CageDescription, ClueDescription, Description};
use super::error::PuzzleError;
use super::model::Puzzle;
use super::place::Place;
use super::spec::{ChessMove, Diagonal};

/// Collects a puzzle's rules, for [`Self::build`] to check. It starts as one grid with only rows and columns.
///
/// A number may repeat in a cage, as in Calcudoku, unless there are boxes or regions, as in Killer Sudoku.
/// [`Self::cage_repeats`] and [`Self::no_cage_repeats`] say otherwise.
///
/// ```
/// use calcudoku_engine::puzzle::{ClueKind, Diagonal, Op, Place, Puzzle};
///
/// let puzzle = Puzzle::builder(1..=6)
///     .boxes(2, 3)
///     .diagonal(Diagonal::Down)
///     .cage([Place::at(0, 0), Place::at(0, 1)], Op::Add, 7)
///     .clue(ClueKind::Thermo, [Place::at(2, 0), Place::at(2, 1), Place::at(3, 2)])
///     .build()?;
/// assert!(puzzle.to_json().starts_with(r#"{"format":2,"#));
/// # Ok::<(), calcudoku_engine::puzzle::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleBuilder(Description);

impl Puzzle {
    /// Starts a puzzle whose rows hold these values. Their count is a grid's width.
    pub fn builder(values: impl IntoIterator<Item = i8>) -> PuzzleBuilder {
        PuzzleBuilder(Description::plain(values.into_iter().map(i64::from)))
    }
}

impl PuzzleBuilder {
    /// Gives it a title.
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.0.title = title.into();
        self
    }

    /// Names its setter.
    pub fn author(mut self, author: impl Into<String>) -> Self {
        self.0.author = author.into();
        self
    }

    /// Adds the rules in the setter's own words. They are only text.
    pub fn setters_rules(mut self, rules: impl Into<String>) -> Self {
        self.0.rules = rules.into();
        self
    }

    /// Adds a text to show once it is solved.
    pub fn message(mut self, message: impl Into<String>) -> Self {
        self.0.message = message.into();
        self
    }

    /// Replaces the single grid with one at each of these top-left squares.
    pub fn grids(mut self, corners: impl IntoIterator<Item = Place>) -> Self {
        self.0.grids = Some(corners.into_iter().collect());
        self
    }

    /// Divides each grid into boxes of this size.
    pub fn boxes(mut self, rows: usize, columns: usize) -> Self {
        self.0.boxes = Some([rows, columns]);
        self
    }

    /// Adds a jigsaw region. Together they must cover the grid.
    pub fn region(mut self, squares: impl IntoIterator<Item = Place>) -> Self {
        self.0.regions.push(squares.into_iter().collect());
        self
    }

    /// Makes a diagonal hold each value once.
    pub fn diagonal(mut self, diagonal: Diagonal) -> Self {
        self.0.diagonals.push(diagonal);
        self
    }

    /// Forbids equal numbers that lie this move apart.
    pub fn apart(mut self, chess_move: ChessMove) -> Self {
        self.0.apart.push(chess_move);
        self
    }

    /// Makes the boxes' centres a house, where each cage or clue that lies in one box also holds.
    pub fn tenth_box(mut self) -> Self {
        self.0.tenth_box = true;
        self
    }

    /// Gives a square its number, in place of any given before.
    pub fn given(mut self, square: Place, value: i8) -> Self {
        self.0.givens.insert(square, value.into());
        self
    }

    /// Gives each of these squares the value at the same position.
    pub fn givens(self, squares: impl IntoIterator<Item = Place>, values: &[i8]) -> Self {
        squares.into_iter().zip(values).fold(self, |builder, (square, &value)| builder.given(square, value))
    }

    /// Adds a cage. With [`Op::Distinct`], the target is ignored.
    pub fn cage(mut self, squares: impl IntoIterator<Item = Place>, op: Op, target: i64) -> Self {
        let (op, target) = if op == Op::Distinct { (None, None) } else { (Some(op), Some(target)) };
        self.0.cages.push(CageDescription { cells: squares.into_iter().collect(), op, target });
        self
    }

    /// Lets a number repeat in a cage that has a target, even with boxes or regions.
    pub fn cage_repeats(mut self) -> Self {
        self.0.cage_repeats = Some(true);
        self
    }

    /// Forbids a number to repeat in any cage, even without boxes or regions.
    pub fn no_cage_repeats(mut self) -> Self {
        self.0.cage_repeats = Some(false);
        self
    }

    /// Draws no signs, as in Killer Sudoku. All cages must have the same.
    pub fn hide_signs(mut self) -> Self {
        self.0.hide_signs = true;
        self
    }

    /// Adds a clue that has only squares, such as a dot or a thermometer.
    pub fn clue(self, kind: ClueKind, squares: impl IntoIterator<Item = Place>) -> Self {
        self.clue_with_values(kind, squares, [])
    }

    /// Adds a clue that lists values, such as a quad.
    pub fn clue_with_values(
        mut self,
        kind: ClueKind,
        squares: impl IntoIterator<Item = Place>,
        values: impl IntoIterator<Item = i8>,
    ) -> Self {
        let cells = squares.into_iter().collect();
        let values = values.into_iter().map(i64::from).collect();
        self.0.clues.push(ClueDescription { kind, cells, values, target: None });
        self
    }

    /// Adds a clue that has a target, such as a little killer.
    pub fn clue_with_target(mut self, kind: ClueKind, squares: impl IntoIterator<Item = Place>, target: i64) -> Self {
        let cells = squares.into_iter().collect();
        self.0.clues.push(ClueDescription { kind, cells, values: Vec::new(), target: Some(target) });
        self
    }

    /// Adds a clue of any kind. `written` holds its values or its target, whichever the kind takes.
    pub(crate) fn clue_with_written(self, kind: ClueKind, squares: Vec<Place>, written: &[i64]) -> Self {
        match kind.declaration().takes {
            Takes::Nothing => self.clue(kind, squares),
            Takes::Values(_) => self.clue_with_values(kind, squares, written.iter().map(|&value| value as i8)),
            Takes::Target => self.clue_with_target(kind, squares, written[0]),
        }
    }

    /// Says that every mark of this kind is shown, so that an edge without one tells something too.
    pub fn all_shown(mut self, kind: ClueKind) -> Self {
        self.0.all_shown.push(kind);
        self
    }

    /// Checks that the puzzle is well formed. It may still have no answer, or several.
    ///
    /// # Errors
    /// Names what is malformed.
    pub fn build(&self) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(&Description { cage_repeats: Some(self.0.allows_cage_repeats()), ..self.0.clone() })
    }
}
