//! The three paths and their chapters.

use calcudoku_engine::exchange::read_puzzle;
use calcudoku_engine::generator::{Request, Variant};
use calcudoku_engine::logic::Technique;
use calcudoku_engine::logic::Technique::{
    Arrangement, Arrow, BlockedCombination, Bounds, BoxLine, CageClaim, CagePeer, CageSupply, Chain, Combinations,
    CommonPeer, EvenOdd, Factors, HiddenKillerPair, HiddenSingle, HiddenSubset, HouseProduct, HouseSum, InnieOutie,
    KillerPair, Kite, LastSquare, LawOfLeftovers, LittleKiller, NakedPair, NakedSingle, NakedSubset, Neighbours,
    Parity, Partners, Quad, RegionSum, Renban, Skyscraper, SplitCage, Swordfish, Thermometer, WWing, WideSum, XWing,
    XyWing, XyzWing,
};
use calcudoku_engine::puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use crate::words::{Phrase, phrase};

/// Each chapter's id, and the share code of its tray. `tests.rs` says what those must be like, and finds new ones.
const TRAYS: &str = include_str!("trays.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LearningPath {
    Calcudoku,
    Killer,
    OtherClues,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Chapter {
    /// It is also the id of its tray's game, so it never changes.
    pub id: &'static str,
    /// The kind or mix of its tray, and of the drills of a player who has none of their own.
    variant: &'static str,
    size: u8,
    pub techniques: &'static [Technique],
}

const fn chapter(id: &'static str, variant: &'static str, size: u8, techniques: &'static [Technique]) -> Chapter {
    Chapter { id, variant, size, techniques }
}

const CALCUDOKU: &[Chapter] = &[
    chapter("chapter-first-cages", "calcudoku", 4, &[LastSquare, Combinations, NakedSingle, HiddenSingle]),
    chapter("chapter-inside-a-cage", "calcudoku", 6, &[Factors, Bounds, Partners]),
    chapter("chapter-whole-rows", "calcudoku", 6, &[Arrangement, NakedPair, HouseSum]),
    chapter("chapter-claims", "calcudoku", 6, &[CageClaim, CageSupply, NakedSubset, RegionSum, HouseProduct]),
    chapter("chapter-rivals", "calcudoku", 6, &[Parity, KillerPair, BlockedCombination, Chain]),
    chapter("chapter-fish", "calcudoku", 7, &[XWing, Swordfish]),
];

const KILLER: &[Chapter] = &[
    chapter("chapter-first-sums", "killer", 6, &[LastSquare, Combinations, Partners, NakedSingle, HiddenSingle]),
    chapter("chapter-rows-and-boxes", "killer", 9, &[Bounds, HouseSum, Arrangement, BoxLine, NakedPair]),
    chapter("chapter-innies", "killer", 9, &[CageClaim, CageSupply, RegionSum]),
    chapter("chapter-subsets", "killer", 9, &[NakedSubset, HiddenSubset]),
    chapter("chapter-wider-sums", "killer", 9, &[WideSum, InnieOutie, SplitCage]),
    chapter("chapter-competing", "killer", 9, &[KillerPair, BlockedCombination, HiddenKillerPair, CagePeer]),
];

const OTHER_CLUES: &[Chapter] = &[
    chapter(
        "chapter-marks",
        "mix.6.boxes.dots.parity.quads",
        6,
        &[EvenOdd, Neighbours, Quad, NakedSingle, HiddenSingle],
    ),
    chapter(
        "chapter-lines",
        "mix.6.boxes.thermos.renban.arrows.little-killers",
        6,
        &[Thermometer, Renban, Arrow, LittleKiller],
    ),
    chapter("chapter-jigsaws", "mix.7.jigsaw", 7, &[BoxLine, NakedPair, CommonPeer, LawOfLeftovers]),
    chapter("chapter-one-number", "sudoku", 9, &[XWing, Skyscraper, Kite]),
    chapter("chapter-wings", "sudoku", 9, &[XyWing, XyzWing, WWing]),
];

impl LearningPath {
    pub const ALL: [Self; 3] = [Self::Calcudoku, Self::Killer, Self::OtherClues];

    /// The path that teaches how to solve a kind or a mix.
    pub fn of(variant: &Variant) -> Self {
        match variant.id() {
            "calcudoku" | "mystery" => Self::Calcudoku,
            "plus-minus" | "eleven" | "toroidal" | "samurai-killer" => Self::Killer,
            id if id.starts_with("killer") => Self::Killer,
            _ => Self::OtherClues,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Calcudoku => phrase!("path-calcudoku"),
            Self::Killer => phrase!("path-killer"),
            Self::OtherClues => phrase!("path-other-clues"),
        }
    }

    pub fn chapters(self) -> &'static [Chapter] {
        match self {
            Self::Calcudoku => CALCUDOKU,
            Self::Killer => KILLER,
            Self::OtherClues => OTHER_CLUES,
        }
    }

    pub fn lessons(self) -> impl Iterator<Item = Lesson> + Clone {
        self.chapters().iter().flat_map(Chapter::lessons)
    }

    pub fn chapter_with(self, lesson: Lesson) -> Option<&'static Chapter> {
        self.chapters().iter().find(|chapter| chapter.lessons().any(|own| own == lesson))
    }
}

impl Chapter {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        LearningPath::ALL.into_iter().flat_map(LearningPath::chapters)
    }

    pub fn from_id(id: &str) -> Option<&'static Self> {
        Self::all().find(|chapter| chapter.id == id)
    }

    pub fn name(&self) -> Phrase {
        phrase!("chapter-name", chapter = self.id)
    }

    /// Its steps, which end with its tray.
    pub fn lessons(&'static self) -> impl Iterator<Item = Lesson> + Clone {
        let opening: &[Lesson] = if *self == CALCUDOKU[0] { &[Lesson::MagicSquare, Lesson::FirstGame] } else { &[] };
        let techniques = self.techniques.iter().copied().map(Lesson::Technique);
        opening.iter().copied().chain(techniques).chain([Lesson::Tray(self)])
    }

    pub fn hardest(&self) -> Technique {
        *self.techniques.iter().max().expect("a chapter teaches something")
    }

    /// The kind, size and level of its tray.
    pub fn request(&self) -> Request {
        Request::new(&Variant::from(self.variant), self.size, self.hardest().level()).expect("a chapter is on offer")
    }

    pub fn tray(&self) -> Puzzle {
        let code = TRAYS.lines().find_map(|line| line.strip_prefix(self.id)?.strip_prefix(' '));
        code.and_then(|code| read_puzzle(code).ok()).expect("every chapter has a tray")
    }
}
