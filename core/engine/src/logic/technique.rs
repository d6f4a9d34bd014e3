//! The techniques by name, easiest first.

use crate::puzzle::Level;
use crate::words::{Phrase, phrase};

macro_rules! ladder {
    ($($level:ident { $($name:ident $id:literal;)* })*) => {
        /// A way of reasoning that hints use. They compare by difficulty. `docs/techniques.md` describes each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = concat!("`", $id, "`")] #[serde(rename = $id)] $name,)*)*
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

// Grades try the techniques in this order, and so do hints before they weigh them.
ladder! {
    Gentle {
        SingleCage "single-square-cage";
        LastSquare "last-square";
        NakedSingle "naked-single";
        HiddenSingle "hidden-single";
        Factors "factors";
        Bounds "bounds";
        Combinations "combinations";
        Partners "cage-of-two";
        EvenOdd "even-odd";
        Thermometer "thermometer";
        Neighbours "neighbours";
        Quad "quad";
        Renban "renban";
        Arrow "arrow";
        LittleKiller "little-killer";
    }
    Medium {
        HouseSum "house-sum";
        Arrangement "arrangement";
        BoxLine "box-line";
        NakedPair "naked-pair";
        CommonPeer "common-peer";
    }
    Hard {
        CageClaim "cage-claim";
        CageSupply "cage-supply";
        NakedSubset "naked-subset";
        HiddenSubset "hidden-subset";
        LawOfLeftovers "law-of-leftovers";
        RegionSum "region-sum";
        HouseProduct "house-product";
    }
    Expert {
        Parity "parity";
        CagePeer "cage-peer";
        KillerPair "killer-pair";
        BlockedCombination "blocked-combination";
        HiddenKillerPair "hidden-killer-pair";
        XWing "x-wing";
        Skyscraper "skyscraper";
        Kite "kite";
        Swordfish "swordfish";
        XyWing "xy-wing";
        XyzWing "xyz-wing";
        WWing "w-wing";
        WideSum "wide-sum";
        SplitCage "split-cage";
        KeptCage "kept-cage";
        InnieOutie "innie-outie";
        Chain "chain";
        Net "net";
        LargeKeptCage "large-kept-cage";
        ForcingChain "forcing-chain";
    }
}

impl Technique {
    /// Whether a generated puzzle may need it. The others can find less when fewer candidates are left, so the order
    /// of a player's moves could hide them, or else they are too slow to run on every draft.
    pub(crate) fn is_graded(self) -> bool {
        use Technique::{ForcingChain, InnieOutie, KeptCage, LargeKeptCage, Net, SplitCage, WideSum};
        !matches!(self, WideSum | SplitCage | KeptCage | InnieOutie | Net | LargeKeptCage | ForcingChain)
    }

    /// What puzzlers call it.
    pub fn name(self) -> Phrase {
        phrase!("technique-name", technique = self.id())
    }

    /// The idea in two or three sentences, which opens its lesson.
    pub fn idea(self) -> Phrase {
        phrase!("technique-idea", technique = self.id())
    }
}
