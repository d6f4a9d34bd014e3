//! The registry. Each kind of clue is declared in a file of its own, which has the name that JSON uses.

mod arrow;
mod bar;
mod black_dot;
mod dutch_whisper;
mod even;
mod german_whisper;
mod greater;
mod little_killer;
mod odd;
mod palindrome;
mod quad;
mod renban;
mod thermo;
mod v;
mod white_dot;
mod x;

use serde::{Deserialize, Serialize};

use super::declaration::{Absence, Appearance, Declaration};
use super::shape::Shape;
use crate::words::Phrase;

macro_rules! kinds {
    ($($name:ident $id:ident,)*) => {
        /// A kind of clue other than a cage.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum ClueKind {
            $(#[doc = concat!("`", stringify!($id), "` in JSON.")] $name,)*
        }

        impl ClueKind {
            /// Every kind, in the order in which the rules list them.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// Its name in JSON, such as `black_dot`.
            pub fn id(self) -> &'static str {
                match self { $(Self::$name => stringify!($id),)* }
            }

            pub fn declaration(self) -> &'static Declaration {
                match self { $(Self::$name => &$id::DECLARATION,)* }
            }
        }
    };
}

kinds! {
    Bar bar,
    WhiteDot white_dot,
    BlackDot black_dot,
    Quad quad,
    GermanWhisper german_whisper,
    DutchWhisper dutch_whisper,
    Renban renban,
    Arrow arrow,
    Thermo thermo,
    Greater greater,
    X x,
    V v,
    Even even,
    Odd odd,
    LittleKiller little_killer,
    Palindrome palindrome,
}

impl ClueKind {
    /// The kind with this name in JSON.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.id() == id)
    }

    /// The kind with this number in a share code.
    pub(crate) fn from_code(code: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.declaration().code == code)
    }

    /// "black dot"
    pub fn name(self) -> Phrase {
        (self.declaration().words.name)()
    }

    pub fn shape(self) -> Shape {
        self.declaration().shape
    }

    pub(crate) fn appearance(self) -> Appearance {
        self.declaration().appearance
    }

    pub fn absence(self) -> Option<Absence> {
        self.declaration().absence
    }

    /// Whether it is a mark of this family.
    pub(crate) fn is_of(self, family: &str) -> bool {
        self.absence().is_some_and(|absence| absence.family == family)
    }

    /// The families of marks among some kinds, each once.
    pub(crate) fn families(kinds: impl IntoIterator<Item = Self>) -> Vec<&'static str> {
        let mut families: Vec<_> = kinds.into_iter().filter_map(|kind| Some(kind.absence()?.family)).collect();
        families.sort_unstable();
        families.dedup();
        families
    }
}
