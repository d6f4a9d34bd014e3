//! Where a link can lead. Screens name these in place of each other, and `app/routes.rs` follows them.

use calcudoku_engine::generator::{Kind, Request, Variant};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::token::Token;
use crate::lesson::Lesson;
use crate::store::EditorDraft;
use crate::view::Action;

const RECEIVER: &str = "route";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Route {
    Tab(Tab),

    About,
    AddPuzzle,
    Booklet(&'static Kind),
    /// The dailies of past days.
    Calendar,
    Help,
    Kind(&'static Kind),
    Kinds,
    Mix(Request),
    NewDraft,
    Open,
    Scan,
    Settings,
    /// A puzzle of the record, by its result's id.
    Solved(String),
    /// The times of one variant and size.
    Times(Variant, u8),
    Waiting,

    /// Brings back the waiting game of this kind, size and level, or makes one.
    Start(Request),
    /// A waiting game, by its id.
    Continue(String),
    Daily(Date),
    /// The daily of the day on which it is tapped, which may not be the day on which it was drawn.
    Today,
    /// Gives up a game by its id, and starts another in its place if there is a request.
    GiveUp(String, Option<Request>),

    Lesson(Lesson),
    /// A new position for a lesson's technique.
    Drill(Lesson),
    /// How it went, by the result's id.
    Review(String),
    /// The editor, on the draft that is being typed in.
    Draft,
    /// The editor, on a copy of a puzzle.
    EditCopy(Box<EditorDraft>),
    BackUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    Home,
    Learn,
    You,
}

impl Route {
    pub fn from_token(token: &Token<'_>) -> Option<Self> {
        token.read(RECEIVER)
    }
}

impl From<Route> for Action {
    fn from(route: Route) -> Self {
        Token::action(RECEIVER, &route)
    }
}
