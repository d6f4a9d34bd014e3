//! What the core's own buttons ask for. They cross the boundary as opaque tokens, so they are free to change.

use calcudoku_engine::puzzle::{Cell, ChessMove, ClueKind, Diagonal, Level, Op};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Action, MixIntent, MixPage};
use crate::game::Assist;
use crate::store::Preferences;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Intent {
    Tab(Page),
    Push(Page),
    /// Changes the page on top, such as its month or filter.
    Swap(Page),
    Board(Gesture),
    /// Works out a hint as slow work, where `Gesture::Hint` does it at once.
    Hint,
    /// Remembers a kind's size and level.
    Pick(Pick),
    Mix(MixIntent),
    /// Opens a waiting tray by its id.
    Continue(String),
    /// Opens the daily of the day on which it is tapped, which may not be the day on which it was drawn.
    Today,
    /// Asks before a drastic intent.
    Confirm(Box<Intent>),
    /// Gives up a tray by its id, and starts the other if there is one.
    GiveUp(String, Option<Pick>),
    Prefer(Preferences),
    /// Turns it on or off for trays of the open one's size.
    Workbench(bool),
    /// Takes up a suggestion.
    Accept(Assist),
    Lesson(String),
    /// A new position for a technique, by its id.
    Drill(String),
    /// Gives up a waiting tray by its id, without asking, since that can be taken back.
    Dismiss(String),
    BringBack,
    /// These four take a result's id.
    PlayAgain(String),
    Review(String),
    Favourite(String, bool),
    /// It comes with `Action::Submit`'s text.
    Name(String),
    NewDraft(String, u8),
    EditDraft,
    Draft(DraftIntent),
    PlayDraft,
    Send(Export),
    /// One of a text's puzzles, by its place among them.
    PlayListed(usize),
    KeepListed,
    PickFile,
    Paste,
    Scan(ScanIntent),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ScanIntent {
    TakePhoto,
    PickPicture,
    /// One of a picture's several puzzles.
    Choose(usize),
    Play,
    /// Opens the puzzle in the editor.
    Check,
    MarkCorners,
    ReadCorners,
}

/// A kind, size and level, not yet known to be on offer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pick {
    pub variant: String,
    pub size: u8,
    pub level: Level,
}

/// A screen that scrolls, with its state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Page {
    Home {
        more_sizes: bool,
    },
    /// A day of the month shown; none for this month.
    Daily(Option<Date>),
    Learn,
    /// Every kind and size that has been solved.
    Statistics,
    /// The times of one kind and size.
    Times(String, u8, Option<Level>),
    Record(RecordFilter),
    /// A puzzle of the record, by its result's id.
    Solved(String),
    /// All the waiting trays, by the page.
    Waiting(usize),
    Kinds,
    Kind(String),
    TenthBoxes,
    Mix(MixPage),
    Settings,
    Help,
    About,
    /// The list of third-party licences, or one of them.
    Notices(Option<usize>),
    /// The rules of the board under it.
    Rules,
    /// For the tray or the solved puzzle under it.
    Share,
    Booklet(Booklet),
    Open,
    /// The puzzles of a text that has several: the listing's id, and the page.
    Listed(u64, usize),
    NewDraft(String, u8),
    /// These two lie over the editor.
    DraftTools,
    DraftDetails,
    Scan,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RecordFilter {
    /// A kind and size.
    pub group: Option<(String, u8)>,
    pub level: Option<Level>,
    pub favourites: bool,
    /// From 0, which has the newest.
    pub page: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Booklet {
    pub variant: String,
    pub trays: u8,
    pub per_page: u8,
}

/// Something that leaves the app.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Export {
    /// A line about a solved tray, with its link.
    Result,
    Link,
    Code,
    SudokuPad,
    /// A booklet, or else the open tray.
    Pdf {
        booklet: Option<Booklet>,
        print: bool,
    },
    Backup,
    PrivacyPolicy,
}

/// What a player does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Gesture {
    Tap(Cell),
    /// Arrives on a square by an arrow key, which never enters a number.
    Focus(Cell),
    /// A finger passes over a square, or comes down on it first.
    Drag(Cell, bool),
    /// A key of the keypad.
    Press(i32),
    /// A number for the chosen square, even with number-first entry.
    Type(i32),
    /// The same, for a number that may yet turn out to be the start of another.
    TypeStart(i32),
    /// It was the start of another, so it is taken back.
    Untype,
    /// It was not, so it stands.
    TypeEnd,
    Note(i32),
    Notes(bool),
    Erase,
    Undo,
    Redo,
    Clear,
    Check,
    Hint,
    Apply,
    GoBack,
    FillNotes,
    /// Reads on.
    Next,
    Previous,
    /// Shows a hint's reason in full again.
    Expand,
    IgnoreNotes(bool),
    CloseNotice,
    Pause(bool),
    Zoom,
    Sign(Op),
    Backspace,
    Negate,
    /// Whether taps add to the editor's picked squares.
    Join(bool),
    Givens(bool),
    /// Changes a selection of several squares. The flag is whether Ctrl or Shift is held.
    Select(Cell, Selecting, bool),
    SelectAll,
    /// Adds the rest of every cage that the selection touches.
    WholeCages,
    /// Whether taps add to the selection.
    Adding(bool),
    /// Whether the keys are colours.
    Colouring(bool),
    Colour(i32),
    /// A combination, by its place in the workbench's list.
    Strike(usize),
    WriteNotes,
    SetCheckpoint,
    RemoveCheckpoint,
    Return,
    ShowGrid(usize),
    /// Whether the Tenth Box takes the place of the whole tray.
    Enlarge(bool),
    Decline,
    /// Lets an assist that has just been turned on do what it would have done.
    CatchUp,
    Scrub(usize),
    /// Puts a clue that needs no number on the editor's picked squares.
    Add,
    /// Whether the editor shows where two answers differ.
    ShowDifference(bool),
    /// Moves the chosen corner so many steps right and down.
    Nudge(i32, i32),
    /// Whether a scanned picture hides its draft.
    ShowPicture(bool),
}

/// What is asked of the editor from outside its board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum DraftIntent {
    /// Opens the editor on a copy of the open tray's puzzle.
    CopyTray,
    /// Opens the draft that the dialog asks about.
    Accept,
    /// One of the scans and copies, by its place in their list.
    Open(usize),
    Discard(usize),
    Use(DraftTool),
    Set(DraftRule, bool),
    /// It comes with `Action::Submit`'s text.
    Write(DraftText),
}

/// What the editor makes of the picked squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum DraftTool {
    Cage,
    CageInPieces,
    CageWithoutTarget,
    Given,
    Region,
    Clue(ClueKind),
}

/// A rule of the whole draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum DraftRule {
    /// A box's rows and columns.
    Boxes(Option<[usize; 2]>),
    Diagonal(Diagonal),
    Apart(ChessMove),
    TenthBox,
    CageRepeats,
    HideSigns,
    AllShown(ClueKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum DraftText {
    Title,
    Author,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Selecting {
    /// Only the square that the arrow keys move from changes.
    Cursor,
    Add,
    Toggle,
    DragStart,
    DragOver,
    DoubleTap,
    Cage,
}

impl Intent {
    pub fn token(&self) -> String {
        serde_json::to_string(self).expect("an intent is plain data")
    }

    pub fn from_token(token: &str) -> Option<Self> {
        serde_json::from_str(token).ok()
    }
}

impl From<Intent> for Action {
    fn from(intent: Intent) -> Self {
        Self::Choose { token: intent.token() }
    }
}

impl From<Gesture> for Action {
    fn from(gesture: Gesture) -> Self {
        Intent::Board(gesture).into()
    }
}

impl From<ScanIntent> for Action {
    fn from(intent: ScanIntent) -> Self {
        Intent::Scan(intent).into()
    }
}

impl From<Page> for Action {
    fn from(page: Page) -> Self {
        Intent::Push(page).into()
    }
}

impl From<Pick> for Action {
    fn from(Pick { variant, size, level }: Pick) -> Self {
        Self::Start { variant, size: size.into(), level }
    }
}
