//! Lessons, which are played and not read. They touch neither the statistics nor the saved games.

mod drill;
mod first_game;
mod learn;
mod magic;
mod magic_picture;
mod parts;
mod positions;

use drill::Drill;
use first_game::FirstGame;
#[cfg(test)]
pub use first_game::PUZZLE as FIRST_PUZZLE;
pub use learn::Learn;
use magic::MagicSquare;

use crate::lesson::Lesson;
use crate::ui::{AnyScreen, Completion, Context};
use crate::view::{Fault, Outcome};
use crate::words::phrase;

pub fn open(lesson: Lesson, cx: &mut Context) {
    match lesson {
        Lesson::MagicSquare => show(MagicSquare::new(), cx),
        Lesson::FirstGame => show(FirstGame::new(), cx),
        Lesson::Technique(technique) => show(Drill::lesson(technique), cx),
    }
}

/// A position where the player finds the step. It may take a second to make.
pub fn open_drill(lesson: Lesson, cx: &mut Context) -> Outcome {
    let technique = lesson.technique().ok_or_else(Fault::no_such_choice)?;
    let seed = cx.random();
    cx.wait_for(phrase!("busy-finding"), move |cancel| {
        let drill = Drill::search(positions::find(technique, seed, cancel));
        Ok(Completion::new(|cx| show(drill, cx)))
    });
    Ok(())
}

/// One lesson leads to the next, but Back does not go through them all.
fn show(lesson: impl AnyScreen, cx: &mut Context) {
    cx.close_top::<MagicSquare>();
    cx.close_top::<FirstGame>();
    cx.close_top::<Drill>();
    cx.show(lesson);
}
