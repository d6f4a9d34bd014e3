//! A tray in characters, for a terminal.

use calcudoku_engine::puzzle::{Cell, Place, Status};
use calcudoku_engine::rules;

use crate::Language;
use crate::boards::{Tray, tray_name};
use crate::game::clock_text;
use crate::words::numeral;

const MARGIN: usize = 4;

pub(super) fn of(tray: &Tray, words: Language) -> String {
    let (game, puzzle) = (&tray.play.game, tray.play.game.puzzle());
    let (layout, numbers) = (puzzle.layout(), game.numbers());
    let texts: Vec<[String; 2]> =
        layout.cells().map(|cell| [corner(tray, cell, &numbers), content(tray, cell)]).collect();
    let width = texts.iter().flatten().map(|text| text.chars().count()).fold(5, usize::max) + 1;
    let [rows, columns] = layout.extent();
    let mut paper = vec![vec![' '; MARGIN + columns * (width + 1) + 1]; rows * 3 + 2];
    let mut write = |line: usize, at: usize, text: &str| {
        paper[line][at..].iter_mut().zip(text.chars()).for_each(|(old, new)| *old = new);
    };
    for cell in layout.cells() {
        let Place { row, column } = layout.place(cell);
        let (top, left) = (row * 3 + 1, MARGIN + column * (width + 1));
        // Between cages, and at the border of a box; the rim is both.
        let stroke = |other: Option<Cell>, strokes: [&'static str; 4]| {
            let is_wall = other.is_none_or(|other| puzzle.cage_of(other) != puzzle.cage_of(cell));
            let is_border = other.map_or(layout.has_boxes(), |other| layout.box_of(other) != layout.box_of(cell));
            strokes[usize::from(is_wall) + 2 * usize::from(is_border)]
        };
        for (line, down) in [(top, -1), (top + 3, 1)] {
            write(line, left, &format!("+{}+", stroke(layout.step(cell, down, 0), [" ", "-", "~", "="]).repeat(width)));
        }
        let [before, after] = [-1, 1].map(|right| stroke(layout.step(cell, 0, right), [" ", "|", ":", "‖"]));
        write(top + 1, left, &format!("{before}{:width$}{after}", texts[cell][0]));
        write(top + 2, left, &format!("{before}{:^width$}{after}", texts[cell][1]));
        write(0, left + 1, &format!("{:^width$}", format!("c{}", column + 1)));
        write(top + 2, 0, &format!("r{}", row + 1));
    }
    // A title is the puzzle's own text, and must not steer the terminal.
    let heading = format!("{} · {}", tray_name(&tray.label, puzzle, words), tray.subtitle().say(words));
    let heading = format!("{} · {}", heading.replace(char::is_control, " "), clock_text(game.tally().elapsed_ms));
    let lines = paper.into_iter().map(|line| String::from_iter(line).trim_end().to_owned());
    let clues = puzzle.clues().iter().map(|clue| clue.spoken(layout).say(words));
    let undrawn = rules::of_diagonals_and_moves(layout).into_iter().map(|rule| rule.text.say(words));
    [heading].into_iter().chain(lines).chain(undrawn).chain(clues).collect::<Vec<_>>().join("\n")
}

fn corner(tray: &Tray, cell: Cell, numbers: &[Option<u8>]) -> String {
    let puzzle = tray.play.game.puzzle();
    let Some(cage) = puzzle.cage_of(cell).map(|cage| &puzzle.cages()[cage]) else { return String::new() };
    let letter = puzzle.piece_letter(cage);
    if cage.cells[0] != cell {
        return letter.unwrap_or_default();
    }
    let label = if cage.has_target() { puzzle.cage_label(cage) } else { "≠".to_owned() };
    let badge = match puzzle.cage_status(cage, numbers) {
        Status::Plain => "",
        Status::Green => "✓",
        Status::Red => "!",
    };
    letter.map_or_else(String::new, |letter| letter + " ") + &label + badge
}

fn content(tray: &Tray, cell: Cell) -> String {
    let (game, layout) = (&tray.play.game, tray.play.game.puzzle().layout());
    let square = game.squares()[cell];
    let text = match square.number {
        Some(digit) if game.marked().contains(&cell) => numeral(layout.value(digit)) + "✗",
        Some(digit) => numeral(layout.value(digit)),
        None if square.notes.is_empty() => ".".to_owned(),
        None => format!("({})", layout.values_in(square.notes).map(numeral).collect::<Vec<_>>().join(",")),
    };
    let text = if game.doubted().contains(&cell) { text + "?" } else { text };
    let text = square.colour.map(|colour| format!("{text}#{}", colour.number())).unwrap_or(text);
    if tray.play.selection.cells.contains(&cell) { format!("[{text}]") } else { text }
}
