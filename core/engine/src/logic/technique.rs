//! The techniques by name, easiest first.

use std::cmp::Ordering;

use crate::puzzle::Level;
use crate::words::{Phrase, phrase};

macro_rules! ladder {
    ($($level:ident { $($name:ident $id:literal = $number:literal;)* })*) => {
        /// A way of reasoning that hints use. They compare by difficulty. `docs/techniques.md` describes each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = concat!("`", $id, "`")] #[serde(rename = $id)] $name = $number,)*)*
        }

        impl Technique {
            /// Easiest first.
            pub const ALL: &[Self] = &[$($(Self::$name,)*)*];

            /// Its name in `calcudoku explain`. It is stored with finished lessons, so it never changes.
            pub fn id(self) -> &'static str {
                match self { $($(Self::$name => $id,)*)* }
            }

            /// The easiest level of puzzle that may need it.
            pub fn level(self) -> Level {
                match self { $($(Self::$name)|* => Level::$level,)* }
            }
        }
    };
}

// A program can cast a technique to its number, so a new one takes the next number wherever it stands.
ladder! {
    Gentle {
        SingleCage "single-square-cage" = 0;
        LastSquare "last-square" = 1;
        NakedSingle "naked-single" = 2;
        HiddenSingle "hidden-single" = 3;
        Factors "factors" = 4;
        Bounds "bounds" = 5;
        Combinations "combinations" = 6;
        Partners "cage-of-two" = 7;
        EvenOdd "even-odd" = 28;
        Thermometer "thermometer" = 29;
        Neighbours "neighbours" = 8;
        Quad "quad" = 9;
        Renban "renban" = 10;
        Arrow "arrow" = 11;
        LittleKiller "little-killer" = 30;
    }
    Medium {
        HouseSum "house-sum" = 12;
        Arrangement "arrangement" = 13;
        BoxLine "box-line" = 14;
        NakedPair "naked-pair" = 15;
        CommonPeer "common-peer" = 31;
    }
    Hard {
        CageClaim "cage-claim" = 16;
        CageSupply "cage-supply" = 17;
        NakedSubset "naked-subset" = 18;
        HiddenSubset "hidden-subset" = 19;
        LawOfLeftovers "law-of-leftovers" = 32;
        RegionSum "region-sum" = 20;
        HouseProduct "house-product" = 21;
    }
    Expert {
        Parity "parity" = 22;
        CagePeer "cage-peer" = 33;
        KillerPair "killer-pair" = 34;
        BlockedCombination "blocked-combination" = 35;
        HiddenKillerPair "hidden-killer-pair" = 36;
        XWing "x-wing" = 23;
        Skyscraper "skyscraper" = 37;
        Kite "kite" = 38;
        Swordfish "swordfish" = 24;
        XyWing "xy-wing" = 25;
        XyzWing "xyz-wing" = 39;
        WWing "w-wing" = 40;
        WideSum "wide-sum" = 41;
        SplitCage "split-cage" = 42;
        KeptCage "kept-cage" = 43;
        InnieOutie "innie-outie" = 44;
        Chain "chain" = 26;
        Net "net" = 27;
        LargeKeptCage "large-kept-cage" = 45;
        ForcingChain "forcing-chain" = 46;
    }
}

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        let rung = |wanted| Self::ALL.iter().position(|technique| technique == wanted);
        rung(self).cmp(&rung(other))
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Technique {
    /// Whether a generated puzzle may need it. The others can find less when fewer candidates are left, so the order
    /// of a player's moves could hide them, or else they are too slow to run on every draft.
    pub(crate) fn is_graded(self) -> bool {
        use Technique::{ForcingChain, InnieOutie, KeptCage, LargeKeptCage, Net, SplitCage, WideSum};
        !matches!(self, WideSum | SplitCage | KeptCage | InnieOutie | Net | LargeKeptCage | ForcingChain)
    }

    pub fn name(self) -> Phrase {
        phrase!("technique-name", technique = self.id())
    }

    /// The idea in two or three sentences, which opens its lesson.
    pub fn idea(self) -> Phrase {
        phrase!("technique-idea", technique = self.id())
    }
}
