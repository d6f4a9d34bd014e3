//! Whether a number that is pressed in a drill makes the technique's step, and if not, why.

use calcudoku_engine::logic::{self, Drill, Practice, Step};
use calcudoku_engine::puzzle::{Cell, Digit};

use crate::words::{Phrase, phrase};

/// Whether the player is to strike out a note, and not to place a number. A step that does both is struck, since that
/// is what the technique itself finds.
pub fn strikes(drill: &Drill) -> bool {
    !drill.step.remove.is_empty()
}

/// Whether the board needs notes. A number that is placed can mostly be found without.
pub fn has_notes(drill: &Drill) -> bool {
    let Drill { position, step, .. } = drill;
    let without_notes = || step.technique.steps(&position.puzzle, &position.numbers, &[]);
    strikes(drill) || without_notes().iter().all(|other| other.place != step.place)
}

/// The square that the drill's own step changes first.
pub fn asked_cell(drill: &Drill) -> Cell {
    let step = &drill.step;
    step.place.map_or_else(|| step.remove[0].0, |(cell, _)| cell)
}

/// The technique may work in several places, and any of them will do.
pub fn judge(drill: &Drill, cell: Cell, digit: Digit) -> Result<&Step, Phrase> {
    let is_made = |step: &&Step| {
        if strikes(drill) {
            step.remove.iter().any(|&(other, digits)| other == cell && digits.has(digit))
        } else {
            step.place == Some((cell, digit))
        }
    };
    let shortest = || drill.steps.iter().filter(is_made).min_by_key(|step| step.length());
    Some(&drill.step).filter(is_made).or_else(shortest).ok_or_else(|| objection(drill, cell, digit))
}

fn objection(drill: &Drill, cell: Cell, digit: Digit) -> Phrase {
    let Practice { puzzle, answer, numbers, ruled_out } = &drill.position;
    let value = puzzle.layout().value(digit);
    let is_candidate = logic::candidates(puzzle, numbers, ruled_out)[cell].has(digit);
    match (strikes(drill), answer[cell] == digit) {
        _ if numbers[cell].is_some() => phrase!("drill-filled"),
        (true, _) if !is_candidate => phrase!("drill-no-such-note", value = value),
        (true, true) => phrase!("drill-must-stay", value = value),
        (true, false) => phrase!("drill-true-removal", value = value),
        (false, true) => phrase!("drill-true-place", value = value),
        (false, false) => {
            let mut tried = numbers.clone();
            tried[cell] = Some(digit);
            let why = logic::why_wrong(puzzle, &tried, answer, cell);
            why.unwrap_or_else(|| phrase!("drill-unproven", value = value))
        }
    }
}
