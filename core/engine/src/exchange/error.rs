//! Every reason for refusing a text, and its wording.

use crate::puzzle::{MAX_WIDTH, PuzzleError, escaped, safe_to_show};
use crate::words::{Arg, Phrase, phrase};

/// Why a text cannot be opened as a puzzle, or a puzzle cannot be written in some form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum ExchangeError {
    /// The text holds a puzzle that is not well formed.
    Malformed(PuzzleError),
    /// Nothing in the text looks like a puzzle.
    NoPuzzle,
    /// A share code is mistyped or cut short.
    DamagedCode,
    /// A share code has a version, or a rule, that this version does not know.
    NewerCode,
    /// A game ID of Keen or Solo does not fit its size.
    DamagedGameId,
    /// The random seed from which another program makes a puzzle.
    Seed,
    /// The payload of a link cannot be read.
    DamagedLink,
    /// A link to a puzzle that is kept on a server.
    ShortLink,
    /// A link in `sudokupad.app`'s compact format, `scf`.
    SudokuPadFormat,
    /// The grid has this width, which is too small or too large.
    Size(usize),
    /// The puzzle has rules that we do not have.
    Unsupported {
        /// Each is named by its f-puzzles field, or by a name like one.
        lacking: Vec<String>,
        /// The setter's words, if they are needed to understand what is lacking. Otherwise it is empty.
        rules: String,
    },
    /// The puzzle has several grids, or values that do not count up from 1.
    NotForSudokuPad,
    /// A Killer's forum string or arrow string does not describe 81 squares.
    DamagedKiller,
    /// A Sudoku's digits do not make nine rows of nine.
    DamagedSudoku,
    /// A letter map is not square, or this label lacks its squares or its one clue.
    DamagedMap(Option<String>),
    /// A save file of Keen or Solo lacks its puzzle, or part of it.
    DamagedSave,
    /// A saved game of the program with this name.
    OtherGame(String),
    /// JSON that is no puzzle in any form that we know.
    OtherJson,
    /// A link that holds no puzzle in any form that we know.
    OtherLink,
    /// A word that looks like a puzzle's code, but of no form that we know.
    OtherForm,
    /// The clues alone do not have one answer, so some rules seem to be only in the setter's words.
    RulesInWords {
        /// The setter's words.
        rules: String,
    },
    /// The answer that comes with the puzzle is not that of the rules as we read them.
    AnswerDiffers {
        /// The setter's words, or nothing.
        rules: String,
    },
    /// The search reached its limit before the puzzle's own answer could be compared with ours.
    Unproved,
    /// A link to a mix of rules, from which the app makes puzzles.
    MixLink,
    /// A grid with every square filled, which is the answer to a puzzle.
    FinishedGrid,
    /// A grid with a player's numbers among its givens.
    Progress,
    /// A jigsaw's regions, without its givens.
    RegionMap,
    /// A cage has this sign, which is none of ours.
    UnknownSign(String),
    /// A list's cages do not cover a square grid once. It may name a square that is missing or there twice.
    DamagedCageList(Option<String>),
    /// A line is not UTF-8.
    NotText,
    /// The input could not be read, for this reason.
    Unreadable(String),
}

/// At most this much of the setter's rules is shown with a refusal.
const MOST_RULE_LETTERS: usize = 1500;

// `#[from]` would also make it the source, and reports would then give the same sentence twice.
impl From<PuzzleError> for ExchangeError {
    fn from(error: PuzzleError) -> Self {
        Self::Malformed(error)
    }
}

impl ExchangeError {
    pub(super) fn lacking(rule: &str) -> Self {
        Self::Unsupported { lacking: vec![rule.to_owned()], rules: String::new() }
    }

    /// Whether the text only points to a puzzle, or has a word that resembles one.
    pub(super) fn is_about_a_stray_word(&self) -> bool {
        matches!(self, Self::ShortLink | Self::SudokuPadFormat | Self::Seed | Self::OtherLink | Self::OtherForm)
    }

    /// Of the reasons why a text has no puzzle, the one with the highest priority is given.
    pub(super) fn priority(&self) -> u8 {
        match self {
            Self::NoPuzzle => 0,
            Self::FinishedGrid => 2,
            Self::Progress => 3,
            Self::MixLink => 4,
            _ => 1,
        }
    }

    /// For a puzzle that has no answer or several. If its setter gave rules in words, those may be why.
    pub fn without_one_answer(rules: &str) -> Option<Self> {
        (!rules.is_empty()).then(|| Self::RulesInWords { rules: rules.to_owned() })
    }

    pub(super) fn check_width(width: usize) -> Result<(), Self> {
        if (3..=MAX_WIDTH).contains(&width) { Ok(()) } else { Err(Self::Size(width)) }
    }

    /// The sentence for the player.
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Malformed(error) => error.phrase(),
            Self::NoPuzzle => phrase!("import-no-puzzle"),
            Self::DamagedCode => phrase!("import-damaged-code"),
            Self::NewerCode => phrase!("import-newer-code"),
            Self::DamagedGameId => phrase!("import-damaged-game-id"),
            Self::Seed => phrase!("import-seed"),
            Self::DamagedLink => phrase!("import-damaged-link"),
            Self::ShortLink => phrase!("import-short-link"),
            Self::SudokuPadFormat => phrase!("import-sudokupad-format"),
            Self::Size(width) => phrase!("import-size", width = *width, most = MAX_WIDTH),
            Self::Unsupported { lacking, rules } => with_rules(unsupported(lacking), rules),
            Self::NotForSudokuPad => phrase!("export-not-for-sudokupad"),
            Self::DamagedKiller => phrase!("import-damaged-killer"),
            Self::DamagedSudoku => phrase!("import-damaged-sudoku"),
            Self::DamagedMap(None) => phrase!("import-map-not-square"),
            Self::DamagedMap(Some(label)) => phrase!("import-map-label", label = escaped(label)),
            Self::DamagedSave => phrase!("import-damaged-save"),
            Self::OtherGame(name) => phrase!("import-other-game", name = escaped(name)),
            Self::OtherJson => phrase!("import-other-json"),
            Self::OtherLink => phrase!("import-other-link"),
            Self::OtherForm => phrase!("import-other-form"),
            Self::RulesInWords { rules } => with_rules(phrase!("import-rules-in-words"), rules),
            Self::AnswerDiffers { rules } => with_rules(phrase!("import-answer-differs"), rules),
            Self::Unproved => phrase!("opened-unknown"),
            Self::MixLink => phrase!("import-mix-link"),
            Self::FinishedGrid => phrase!("import-finished-grid"),
            Self::Progress => phrase!("import-progress"),
            Self::RegionMap => phrase!("import-region-map"),
            Self::UnknownSign(sign) => phrase!("import-unknown-sign", sign = escaped(sign)),
            Self::DamagedCageList(None) => phrase!("import-cage-list"),
            Self::DamagedCageList(Some(square)) => phrase!("import-cage-list-square", square = escaped(square)),
            Self::NotText => phrase!("file-not-text"),
            Self::Unreadable(reason) => phrase!("import-unreadable", reason = escaped(reason)),
        }
    }
}

fn unsupported(lacking: &[String]) -> Phrase {
    let names = lacking.iter().map(|rule| phrase!("import-rule", rule = escaped(rule)));
    phrase!("import-unsupported", rules = Arg::and(names))
}

fn with_rules(cause: Phrase, rules: &str) -> Phrase {
    if rules.is_empty() {
        return cause;
    }
    phrase!("import-with-rules", cause = cause, rules = safe_to_show(rules, MOST_RULE_LETTERS))
}
