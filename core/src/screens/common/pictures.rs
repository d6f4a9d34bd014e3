//! The still pictures that pages name. One name always means one drawing, since shells keep them.

use calcudoku_engine::Cancel;
use calcudoku_engine::draw::{self, Drawing, Scene};
use calcudoku_engine::generator::{Kind, Variant};
use calcudoku_engine::puzzle::{Level, Puzzle};
use calcudoku_engine::rules::ExamplePicture;

use super::results::SolvedPuzzle;
use super::thumbnails;
use crate::course::Chapter;
use crate::store::Journal;
use crate::ui::Context;

pub fn thumbnail(variant: &Variant) -> String {
    format!("kind/{}", variant.id())
}

pub fn of_mix(mix: &Variant) -> String {
    format!("mix/{}", mix.id())
}

pub fn of_example(example: &ExamplePicture) -> String {
    format!("example/{}", example.name())
}

/// The name changes with every move.
pub fn of_game(journal: &Journal) -> String {
    format!("game/{}/{}/{}", journal.id(), journal.header.at, journal.version())
}

/// Without its answer, since it may be played again.
pub fn of_solved(id: &str) -> String {
    format!("solved/{id}")
}

/// A daily that has been made for its card.
pub fn of_daily(game_id: &str) -> String {
    format!("daily/{game_id}")
}

pub fn of_chapter(chapter: &Chapter) -> String {
    format!("chapter/{}", chapter.id)
}

/// The smallest tray of a kind, solved.
pub fn of_solved_kind(kind: &Kind) -> String {
    format!("solved-kind/{}", kind.id)
}

pub fn draw(cx: &Context, name: &str) -> Option<Drawing> {
    let store = &cx.store;
    let unplayed = |puzzle: &Puzzle| draw::small(puzzle, puzzle.givens().to_vec());
    match name.split('/').collect::<Vec<_>>()[..] {
        ["kind", id] => thumbnails::thumbnail(&Variant::from(id)),
        ["mix", id] => Some(thumbnails::of_mix(Variant::from(id).mix()?)),
        ["example", name] => ExamplePicture::from_name(name)?.draw(),
        ["game", id, ..] => {
            let game = store.journal(id)?.game();
            Some(draw::small(game.puzzle(), game.numbers()))
        }
        ["solved", id] => Some(unplayed(&SolvedPuzzle::read(store, id).ok()?.puzzle)),
        ["daily", id] => Some(unplayed(&cx.daily_puzzles.get(id)?.puzzle)),
        ["chapter", id] => Some(unplayed(&Chapter::from_id(id)?.tray())),
        ["solved-kind", id] => {
            let kind = Kind::from_id(id)?;
            let made = kind.recipe(kind.sizes()[0].max(4)).generate(Level::Gentle, 1, &Cancel::default()).ok()?;
            Some(draw::still(&made.puzzle, &Scene::of(made.answer.into_iter().map(Some).collect())))
        }
        _ => None,
    }
}
