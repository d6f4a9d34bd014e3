//! The still pictures that pages name. One name always means one drawing, since shells keep them.

use calcudoku_engine::draw::{self, Scene};

use crate::Drawing;
use crate::store::{Journal, Store};

pub(super) fn of_kind(variant: &str) -> String {
    format!("kind/{variant}")
}

pub(super) fn of_mix(id: &str) -> String {
    format!("mix/{id}")
}

/// The name changes with every move.
pub(super) fn of_tray(journal: &Journal) -> String {
    format!("tray/{}/{}/{}", journal.header.tray.id, journal.header.at, journal.version())
}

/// Without its answer, since it may be played again.
pub(super) fn of_solved(id: &str) -> String {
    format!("solved/{id}")
}

pub(crate) fn picture(store: &Store, name: &str) -> Option<Drawing> {
    match name.split('/').collect::<Vec<_>>()[..] {
        ["kind", variant] => super::thumbnails::thumbnail(variant),
        ["mix", id] => super::thumbnails::of_mix(id).map(super::thumbnails::shrunk),
        ["example", name] => calcudoku_engine::rules::ExamplePicture::from_name(name)?.draw(),
        ["tray", id, ..] => {
            store.journal(id).map(Journal::game).map(|game| draw::still(game.puzzle(), &Scene::of(game.numbers())))
        }
        ["solved", id] => {
            let (puzzle, _) = store.record.get(store.results.find(id)?)?.puzzle()?;
            Some(draw::still(&puzzle, &Scene::new(&puzzle)))
        }
        _ => None,
    }
}
