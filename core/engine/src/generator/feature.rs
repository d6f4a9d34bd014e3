//! The houses, cage rules and families of clue that a recipe may have.

use crate::puzzle::{ChessMove, ClueKind};
use crate::words::{Phrase, phrase};

macro_rules! features {
    ($($name:ident $id:literal $([$($clue:ident),*])?;)*) => {
        /// One rule that a recipe has or lacks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub enum Feature {
            $($name,)*
        }

        impl Feature {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// Its name on the command line and in a mix's id, which is stored, so it never changes.
            pub fn id(self) -> &'static str {
                match self { $(Self::$name => $id,)* }
            }

            /// The kinds of clue that it puts on the board.
            pub fn clues(self) -> &'static [ClueKind] {
                match self { $(Self::$name => &[$($(ClueKind::$clue),*)?],)* }
            }
        }
    };
}

features! {
    Boxes "boxes";
    Jigsaw "jigsaw";
    TenthBox "tenth-box";
    Diagonals "diagonals";
    Knight "knight";
    King "king";
    Cages "cages";
    Singles "singles";
    LongCages "long-cages";
    BigCages "big-cages";
    Wrap "wrap";
    Repeats "repeats";
    HiddenSigns "hidden-signs";
    Symmetry "symmetry";
    Bars "bars" [Bar];
    Dots "dots" [WhiteDot, BlackDot];
    Xv "xv" [X, V];
    Greater "greater" [Greater];
    Parity "parity" [Even, Odd];
    Quads "quads" [Quad];
    Thermos "thermos" [Thermo];
    German "german" [GermanWhisper];
    Dutch "dutch" [DutchWhisper];
    Renban "renban" [Renban];
    Palindromes "palindromes" [Palindrome];
    Arrows "arrows" [Arrow];
    LittleKillers "little-killers" [LittleKiller];
    BlackDots "black-dots" [BlackDot];
    ThreeGrids "three-grids";
    FiveGrids "five-grids";
}

impl Feature {
    pub const HOUSES: [Self; 6] =
        [Self::Boxes, Self::Jigsaw, Self::TenthBox, Self::Diagonals, Self::Knight, Self::King];
    /// The features that mean nothing without cages.
    pub const OF_CAGES: [Self; 6] =
        [Self::Singles, Self::LongCages, Self::BigCages, Self::Wrap, Self::Repeats, Self::HiddenSigns];

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|feature| feature.id() == id)
    }

    /// The features that a player can add or drop. The rest come only with a named kind.
    pub fn choices() -> impl Iterator<Item = Self> + Clone {
        Self::ALL
            .iter()
            .copied()
            .filter(|feature| !matches!(feature, Self::BlackDots | Self::ThreeGrids | Self::FiveGrids))
    }

    pub fn is_clue(self) -> bool {
        !self.clues().is_empty()
    }

    pub(super) fn chess_move(self) -> Option<ChessMove> {
        match self {
            Self::Knight => Some(ChessMove::Knight),
            Self::King => Some(ChessMove::King),
            _ => None,
        }
    }

    /// The feature that it cannot be without.
    pub(super) fn needs(self) -> Option<Self> {
        match self {
            Self::TenthBox => Some(Self::Boxes),
            _ => Self::OF_CAGES.contains(&self).then_some(Self::Cages),
        }
    }

    /// The feature that it takes the place of.
    pub(super) fn replaces(self) -> Option<Self> {
        match self {
            Self::Jigsaw => Some(Self::Boxes),
            Self::Boxes => Some(Self::Jigsaw),
            Self::Dots => Some(Self::BlackDots),
            _ => None,
        }
    }

    /// "thermometers", as within a sentence.
    pub fn name(self) -> Phrase {
        phrase!("feature-name", feature = self.id())
    }
}
