//! The techniques by name, easiest first.

use std::ops::RangeInclusive;

use crate::puzzle::{Layout, Level, Op};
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
        SplitCage "split-cage";
        CagePeer "cage-peer";
        KillerPair "killer-pair";
        WideSum "wide-sum";
        InnieOutie "innie-outie";
        BlockedCombination "blocked-combination";
        HiddenKillerPair "hidden-killer-pair";
        XWing "x-wing";
        Skyscraper "skyscraper";
        Kite "kite";
        Swordfish "swordfish";
        XyWing "xy-wing";
        XyzWing "xyz-wing";
        WWing "w-wing";
        KeptCage "kept-cage";
        Chain "chain";
        Net "net";
        LargeKeptCage "large-kept-cage";
        ForcingChain "forcing-chain";
    }
}

impl Technique {
    /// The techniques of one level.
    pub(crate) fn of_level(level: Level) -> RangeInclusive<Self> {
        let start = Self::ALL.partition_point(|technique| technique.level() < level);
        let end = Self::ALL.partition_point(|technique| technique.level() <= level);
        Self::ALL[start]..=Self::ALL[end - 1]
    }

    /// How many gentle steps one step of it is worth.
    pub fn weight(self) -> u32 {
        [1, 3, 8, 20][self.level() as usize]
    }

    /// Whether a generated puzzle may need it. The others can find less when fewer candidates are left, so the order
    /// of a player's moves could hide them, or else they are too slow to run on every draft.
    pub(crate) fn is_graded(self) -> bool {
        !matches!(self, Self::KeptCage | Self::Net | Self::LargeKeptCage | Self::ForcingChain)
    }

    /// Whether it is one of the heaviest, which hints take only where all others are worse.
    pub(super) fn is_last_resort(self) -> bool {
        self >= Self::KeptCage
    }

    /// What puzzlers call it.
    pub fn name(self) -> Phrase {
        phrase!("technique-name", technique = self.id())
    }

    /// Why it holds, in two or three sentences about this board's own houses and numbers.
    pub fn idea(self, layout: &Layout) -> Phrase {
        let [total, product] = [Op::Add, Op::Multiply].map(|op| op.apply(layout.values()).unwrap_or_default());
        phrase!("technique-idea", technique = self.id(), house = any_house(layout), total = total, product = product)
    }

    /// Where to look for it, and what gives it away.
    pub fn method(self, layout: &Layout) -> Phrase {
        phrase!("technique-method", technique = self.id(), house = any_house(layout))
    }
}

/// Such as "row, column or box".
fn any_house(layout: &Layout) -> Phrase {
    phrase!("technique-house", houses = layout.house_kinds())
}
