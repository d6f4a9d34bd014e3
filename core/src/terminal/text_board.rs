//! A game's board in characters.

use calcudoku_engine::puzzle::{Cell, KeptCage, Place, Puzzle, Status};
use calcudoku_engine::rules;

use crate::app::App;
use crate::game::{Game, clock_text};
use crate::screens::common::names::game_name;
use crate::screens::play::PlayScreen;
use crate::screens::play::board::GameBoard;
use crate::view::GameError;
use crate::words::{Arg, Phrase, numeral, phrase};

/// Room for the rows' names.
const MARGIN: usize = 4;

impl App {
    /// The open game drawn in characters, under its name and over the rules that characters cannot draw.
    ///
    /// # Errors
    /// If no game is open.
    pub fn game_as_text(&self) -> Result<String, GameError> {
        let screen = self.open_game()?;
        let language = self.cx.language;
        let puzzle = screen.game().puzzle();
        // A title is the puzzle's own text, and must not steer the terminal.
        let name = game_name(&self.cx.store.settings.value, &screen.label.variant, puzzle, language);
        let heading = format!("{name} · {}", about(screen).say(language));
        let time = clock_text(screen.game().stats().elapsed_ms);
        let mut lines = vec![format!("{} · {time}", heading.replace(char::is_control, " "))];
        lines.extend(grid(&screen.board));
        lines.extend(rules::of_diagonals_and_moves(puzzle.layout()).into_iter().map(|rule| rule.text.say(language)));
        lines.extend(puzzle.clues().iter().map(|clue| clue.spoken(puzzle.layout()).say(language)));
        lines.extend(screen.game().kept().iter().map(|cage| kept_line(screen.game(), cage).say(language)));
        Ok(lines.join("\n"))
    }
}

fn kept_line(game: &Game, cage: &KeptCage) -> Phrase {
    let layout = game.puzzle().layout();
    let names = |cells: &[Cell]| cells.iter().map(|&cell| layout.place(cell).to_string()).collect::<Vec<_>>();
    let mut terms = vec![names(&cage.cells).join(" + ")];
    terms.extend(names(&cage.subtracted));
    let sum = format!("{} = {}{}", terms.join(" − "), numeral(cage.total), badge(cage.status(layout, &game.numbers())));
    phrase!("kept-line", sum = sum.as_str())
}

fn badge(status: Status) -> &'static str {
    match status {
        Status::Plain => "",
        Status::Green => "✓",
        Status::Red => "!",
    }
}

/// Each cell takes two lines between its edges: its cage's target with any corner marks, and its contents.
fn grid(board: &GameBoard) -> Vec<String> {
    let puzzle = board.game.puzzle();
    let layout = puzzle.layout();
    let texts: Vec<[String; 2]> =
        layout.cells().map(|cell| [top_line(&board.game, cell), contents(board, cell)]).collect();
    let width = texts.iter().flatten().map(|text| text.chars().count()).fold(5, usize::max) + 1;
    let [rows, columns] = layout.extent();
    let mut paper = vec![vec![' '; MARGIN + columns * (width + 1) + 1]; rows * 3 + 2];
    let mut write = |line: usize, at: usize, text: &str| {
        for (old, new) in paper[line][at..].iter_mut().zip(text.chars()) {
            *old = new;
        }
    };
    for cell in layout.cells() {
        let Place { row, column } = layout.place(cell);
        let top = row * 3 + 1;
        let left = MARGIN + column * (width + 1);
        for (line, down) in [(top, -1), (top + 3, 1)] {
            let [across, _] = edge(puzzle, cell, layout.step(cell, down, 0));
            write(line, left, &format!("+{}+", across.repeat(width)));
        }
        let [_, before] = edge(puzzle, cell, layout.step(cell, 0, -1));
        let [_, after] = edge(puzzle, cell, layout.step(cell, 0, 1));
        write(top + 1, left, &format!("{before}{:width$}{after}", texts[cell][0]));
        write(top + 2, left, &format!("{before}{:^width$}{after}", texts[cell][1]));
        write(0, left + 1, &format!("{:^width$}", format!("c{}", column + 1)));
        write(top + 2, 0, &format!("r{}", row + 1));
    }
    paper.into_iter().map(|line| String::from_iter(line).trim_end().to_owned()).collect()
}

/// The stroke between a cell and its neighbour, or the rim: as it runs across, and as it runs down.
fn edge(puzzle: &Puzzle, cell: Cell, neighbour: Option<Cell>) -> [&'static str; 2] {
    let layout = puzzle.layout();
    let parts_cages = neighbour.is_none_or(|other| puzzle.cage_of(other) != puzzle.cage_of(cell));
    let parts_boxes = neighbour.map_or(layout.has_boxes(), |other| layout.box_of(other) != layout.box_of(cell));
    match (parts_cages, parts_boxes) {
        (false, false) => [" ", " "],
        (true, false) => ["-", "|"],
        (false, true) => ["~", ":"],
        (true, true) => ["=", "‖"],
    }
}

fn top_line(game: &Game, cell: Cell) -> String {
    let target = target(game, cell);
    let marks: Vec<String> = game.puzzle().layout().values_in(game.squares()[cell].corners).map(numeral).collect();
    if marks.is_empty() { target } else { format!("{target}{{{}}}", marks.join(",")) }
}

fn target(game: &Game, cell: Cell) -> String {
    let puzzle = game.puzzle();
    let Some(cage) = puzzle.cage_of(cell).map(|cage| &puzzle.cages()[cage]) else { return String::new() };
    let letter = puzzle.piece_letter(cage);
    if cage.cells[0] != cell {
        return letter.unwrap_or_default();
    }
    let label = if cage.has_target() { puzzle.cage_label(cage) } else { "≠".to_owned() };
    let badge = badge(puzzle.cage_status(cage, &game.numbers()));
    match letter {
        Some(letter) => format!("{letter} {label}{badge}"),
        None => format!("{label}{badge}"),
    }
}

fn contents(board: &GameBoard, cell: Cell) -> String {
    let game = &board.game;
    let layout = game.puzzle().layout();
    let square = game.squares()[cell];
    let mut text = match square.number {
        Some(digit) if game.marked().contains(&cell) => numeral(layout.value(digit)) + "✗",
        Some(digit) => numeral(layout.value(digit)),
        None if square.notes.is_empty() => ".".to_owned(),
        None => format!("({})", layout.values_in(square.notes).map(numeral).collect::<Vec<_>>().join(",")),
    };
    if game.doubted().contains(&cell) {
        text.push('?');
    }
    if let Some(colour) = square.colour {
        text = format!("{text}#{}", colour.number());
    }
    if board.selection.cells.contains(&cell) { format!("[{text}]") } else { text }
}

/// The level, any chess move, and the counts so far.
fn about(screen: &PlayScreen) -> Phrase {
    let mut about = screen.subtitle();
    let moves = screen.game().puzzle().layout().apart();
    if !moves.is_empty() {
        about = phrase!("tray-moves", moves = Arg::or(moves.iter().map(|piece| piece.name())), about = about);
    }
    let stats = screen.game().stats();
    phrase!("tray-counts", about = about, refusals = stats.refusals, hints = stats.hints)
}
