//! The eight ways to turn and mirror a square board.

use super::place::Place;

/// The flips are made first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Orientation {
    pub(crate) const UPRIGHT: Self = Self { flips_rows: false, flips_columns: false, transposes: false };
    pub(crate) const TOP_TO_BOTTOM: Self = Self { flips_rows: true, ..Self::UPRIGHT };
    pub(crate) const LEFT_TO_RIGHT: Self = Self { flips_columns: true, ..Self::UPRIGHT };
    pub(crate) const HALF_TURN: Self = Self { flips_rows: true, ..Self::LEFT_TO_RIGHT };
    pub(crate) const CLOCKWISE: Self = Self::TOP_TO_BOTTOM.transposed();
    pub(crate) const ANTICLOCKWISE: Self = Self::LEFT_TO_RIGHT.transposed();

    /// The first leaves the board as it is.
    pub const ALL: [Self; 8] = [
        Self::UPRIGHT,
        Self::TOP_TO_BOTTOM,
        Self::LEFT_TO_RIGHT,
        Self::HALF_TURN,
        Self::UPRIGHT.transposed(),
        Self::CLOCKWISE,
        Self::ANTICLOCKWISE,
        Self::HALF_TURN.transposed(),
    ];

    const fn transposed(self) -> Self {
        Self { transposes: !self.transposes, ..self }
    }

    /// Where a square ends up on a board of so many rows and columns.
    pub fn moved(self, place: Place, side: usize) -> Place {
        let row = if self.flips_rows { side - 1 - place.row } else { place.row };
        let column = if self.flips_columns { side - 1 - place.column } else { place.column };
        if self.transposes { Place::new(column, row) } else { Place::new(row, column) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_takes_a_square_beside_a_corner_somewhere_else() {
        let moved = Orientation::ALL.map(|orientation| orientation.moved(Place::new(0, 1), 4).to_string());
        assert_eq!(moved, ["r1c2", "r4c2", "r1c3", "r4c3", "r2c1", "r2c4", "r3c1", "r3c4"]);
    }
}
