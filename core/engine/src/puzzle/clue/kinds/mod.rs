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

use super::Declaration;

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
