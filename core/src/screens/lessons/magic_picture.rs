//! Draws the first lesson's magic square.

use calcudoku_engine::draw::{self, Cue, Drawing, Figure, Frame, HintScene, Ink, Layers, Point, Scene, draw_badge};
use calcudoku_engine::puzzle::{Cell, Description, Puzzle, Status};

use super::magic_rules::{LINES, Numbers, TOTAL, TRIOS};
use crate::words::numeral;

fn blank() -> Puzzle {
    Puzzle::new(&Description::plain(1..=3)).expect("a plain grid is well formed")
}

fn centre(cell: Cell) -> Point {
    Point::new((cell % 3) as f32 + 0.5, (cell / 3) as f32 + 0.5)
}

fn square(cell: Cell) -> Frame {
    Frame::around(centre(cell), 1.0, 1.0)
}

/// A line's total stands just past its end.
fn total_frame([_, middle, last]: [Cell; 3]) -> Frame {
    Frame::around(centre(middle).towards(centre(last), 1.98), 0.54, 0.4)
}

/// The first lesson's 3 by 3 square, with room around it for the eight totals, and under it for the eight trios.
pub(super) fn fixed() -> Drawing {
    let mut drawing = draw::fixed(&blank());
    let leads = LINES.map(|line| Figure::line([centre(line[2]), total_frame(line).centre()], 0.025, Ink::Muted));
    drawing.under.splice(0..0, leads);
    Drawing { bounds: Frame::new(-1.2, -0.2, 5.4, 5.4), ..drawing }
}

/// Its numbers, and each line's total so far: green at 15 when full, red when full and not.
pub(super) fn layers(numbers: &Numbers, chosen: Option<Cell>, pointed: &[Cell]) -> Layers {
    let hint = HintScene { targets: pointed.to_vec(), ..HintScene::default() };
    let mut layers = draw::layers(&blank(), &Scene { chosen, hint, ..Scene::of(vec![None; 9]) });
    for (cell, number) in numbers.iter().enumerate() {
        if let Some(value) = *number {
            layers.marks.push(Figure::digits(numeral(value), centre(cell), 0.6, true, Ink::Entered));
        }
    }
    for line in LINES {
        let total: i8 = line.iter().filter_map(|&cell| numbers[cell]).sum();
        let (status, fill, ink) = match line.iter().all(|&cell| numbers[cell].is_some()) {
            false => (Status::Plain, Ink::Card, Ink::Muted),
            true if total == TOTAL => (Status::Green, Ink::GoodFill, Ink::Good),
            true => (Status::Red, Ink::BadFill, Ink::Bad),
        };
        let frame = total_frame(line);
        layers.marks.extend([
            Figure::filled(frame, 0.2, fill),
            Figure::Tile { frame, radius: 0.2, stroke: 0.02, ink },
            Figure::digits(numeral(total), frame.centre(), 0.26, true, ink),
        ]);
        draw_badge(frame.centre().moved(0.22, -0.31), 0.15, status, &mut layers.marks);
    }
    layers
}

/// Those that have the number that the lesson is `about` stand out, and one that fills a line is green.
pub(super) fn trios(numbers: &Numbers, about: Option<i8>) -> Vec<Figure> {
    let mut figures = Vec::new();
    for (index, trio) in TRIOS.into_iter().enumerate() {
        let fills =
            |line: &[Cell; 3]| line.iter().all(|&cell| numbers[cell].is_some_and(|value| trio.contains(&value)));
        let (fill, ink) = match about {
            _ if LINES.iter().any(fills) => (Ink::GoodFill, Ink::Good),
            Some(value) if trio.contains(&value) => (Ink::Accent, Ink::OnAccent),
            _ => (Ink::Chip, Ink::Body),
        };
        let centre = Point::new(1.5 + 1.32 * ((index % 4) as f32 - 1.5), 4.22 + 0.62 * (index / 4) as f32);
        figures.push(Figure::filled(Frame::around(centre, 1.22, 0.52), 0.18, fill));
        for (place, value) in [-0.32, 0.0, 0.32].into_iter().zip(trio) {
            figures.push(Figure::digits(numeral(value), centre.moved(place, 0.0), 0.32, true, ink));
        }
    }
    figures
}

/// `tried` has the refused number in that cell.
pub(super) fn refusal(tried: &Numbers, cell: Cell) -> Option<Cue> {
    Cue::refused(&layers(tried, None, &[]).marks, square(cell), None)
}

/// The lines that a number fills ripple, and after the last number the rows light in turn.
pub(super) fn placing(numbers: &Numbers, cell: Cell) -> Cue {
    if numbers.iter().all(Option::is_some) {
        let groups = LINES[..3].iter().map(|row| row.map(square).to_vec()).collect();
        return Cue::Solved { last: vec![square(cell)], groups, puzzle: None };
    }
    let is_filled = |line: &&[Cell; 3]| line.contains(&cell) && line.iter().all(|&other| numbers[other].is_some());
    let finished = (0..9).filter(|other| LINES.iter().filter(is_filled).any(|line| line.contains(other)));
    Cue::Placed { squares: vec![square(cell)], finished: finished.map(square).collect() }
}
