//! The gallery's pictures. A whole puzzle would be a blur at that size, so each is a tiny one that shows its kind's idea.

use calcudoku_engine::draw::CageStyle::{Dashed, Solid, Walls};
use calcudoku_engine::draw::{self, CageStyle, Drawing, Figure, Frame, Ink, MiniatureStyle, Scene};
use calcudoku_engine::generator::{Recipe, Variant};
use calcudoku_engine::puzzle::Op::{Add, Divide, Hidden, Multiply, Subtract};
use calcudoku_engine::puzzle::{ClueKind, Diagonal, Op, Puzzle, PuzzleBuilder, squares};

/// None for an opened puzzle.
pub(super) fn thumbnail(variant: &Variant) -> Option<Drawing> {
    let Some(kind) = variant.kind() else { return variant.mix().map(of_mix) };
    let (cages, first_cage, builder) = idea(kind.id)?;
    let style = MiniatureStyle { cages, first_cage, tints_centre: kind.id.starts_with("tenth-box") };
    Some(draw::miniature(&builder.build().expect("every thumbnail is well formed"), style))
}

/// A whole puzzle, since a mix has no one idea.
pub(super) fn of_mix(mix: &Recipe) -> Drawing {
    let puzzle = mix.picture();
    draw::still(&puzzle, &Scene::new(&puzzle))
}

/// At the page's full width a mix would push its switches out of sight. Every size gets the same room.
pub(super) fn shrunk(drawing: Drawing) -> Drawing {
    const SIDE: f32 = 4.0;
    let by = SIDE / drawing.bounds.height;
    let scaled = |figures: Vec<Figure>| figures.into_iter().map(|figure| figure.scaled(by)).collect();
    let Frame { x, y, width, .. } = drawing.bounds;
    let bounds = Frame::new(x * by, y * by, width * by, SIDE);
    Drawing { bounds, under: scaled(drawing.under), over: scaled(drawing.over), squares: Vec::new() }
}

/// How a kind's cages are drawn, the colour of the first, and its tiny puzzle.
fn idea(kind: &str) -> Option<(CageStyle, Ink, PuzzleBuilder)> {
    let killer = || tiled([15, 9, 23, 4], [Add; 4]).hide_signs();
    Some(match kind {
        "calcudoku" => (Walls, Ink::Chosen, tiled([6, 3, 6, 2], [Multiply, Divide, Add, Add])),
        "mystery" => (Walls, Ink::Equal, tiled([6, 3, 5, 2], [Hidden; 4])),
        "killer" => (Dashed, Ink::Chosen, killer()),
        "killer-x" => (Dashed, Ink::BadFill, killer().diagonal(Diagonal::Down).diagonal(Diagonal::Up)),
        "killer-jigsaw" => {
            let cages = sums(&[("11 12", 9), ("22 32", 12), ("13 23", 7)]);
            let regions = ["11 12 21", "13 23 22", "31 32 33"].map(squares);
            (Dashed, Ink::Equal, regions.into_iter().fold(cages, PuzzleBuilder::region))
        }
        "sudoku" => (Dashed, Ink::Tint, blank().givens(squares("11 23 32"), &[3, 1, 2])),
        "killer-times" => (Dashed, Ink::GoodFill, tiled([120, 18, 504, 7], [Multiply; 4]).hide_signs()),
        "killer-pro" => (Dashed, Ink::PremiseClue, tiled([24, 3, 1, 5], [Multiply, Divide, Subtract, Add])),
        "killer-mystery" => (Dashed, Ink::Equal, tiled([24, 3, 12, 5], [Hidden; 4])),
        "killer-calcudoku" => {
            let cages = tiled([7, 3, 6, 1], [Add, Divide, Multiply, Add]);
            (Solid, Ink::BadFill, cages.givens(squares("12 21"), &[2, 2]))
        }
        "plus-minus" => (Solid, Ink::PremiseClue, numbered([-2, 1, -1], -2)),
        "eleven" => (Solid, Ink::GoodFill, numbered([11, 23, 32], 66)),
        "toroidal" => (Dashed, Ink::Chosen, blank().cage(squares("21 23"), Add, 7).cage(squares("12 32"), Divide, 2)),
        "samurai-consecutive" => {
            let bars = clues(ClueKind::Bar, &["12 13", "21 31", "34 35", "43 53", "66 67"]);
            (Walls, Ink::Tint, bars.grids(squares("11 33 55")))
        }
        "samurai-killer" => (Walls, Ink::Tint, blank().grids(squares("11 33 15 51 55"))),
        "tenth-box" => {
            let cage_and_dot = sums(&[("11 21", 10)]).clue(ClueKind::BlackDot, squares("31 32"));
            (Dashed, Ink::Chosen, with_quad(cage_and_dot, "12 13 22 23"))
        }
        "tenth-box-cages" => (Dashed, Ink::Chosen, sums(&[("11 21", 10), ("13 23", 7), ("31 32 33", 15)])),
        "tenth-box-quads" => (Dashed, Ink::Tint, with_quad(with_quad(blank(), "11 12 21 22"), "22 23 32 33")),
        "tenth-box-kropki" => (Dashed, Ink::Tint, clues(ClueKind::BlackDot, &["11 12", "22 23", "21 31"])),
        "tenth-box-german" => (Dashed, Ink::Tint, clues(ClueKind::GermanWhisper, &["31 21 12 13 23"])),
        "tenth-box-dutch" => (Dashed, Ink::Tint, clues(ClueKind::DutchWhisper, &["11 21 32 23 13"])),
        "tenth-box-renban" => (Dashed, Ink::Tint, clues(ClueKind::Renban, &["11 12 23 33 32"])),
        "tenth-box-arrows" => (Dashed, Ink::Tint, clues(ClueKind::Arrow, &["31 21 12 13"])),
        _ => return None,
    })
}

fn blank() -> PuzzleBuilder {
    Puzzle::builder(1..=3)
}

/// Four cages that cover the grid.
fn tiled(targets: [i64; 4], ops: [Op; 4]) -> PuzzleBuilder {
    let mut builder = blank();
    for (index, cage) in ["11 12 21", "13 23", "22 32 33", "31"].into_iter().enumerate() {
        builder = builder.cage(squares(cage), ops[index], targets[index]);
    }
    builder
}

/// A Killer's cages.
fn sums(cages: &[(&str, i64)]) -> PuzzleBuilder {
    cages.iter().fold(blank().hide_signs(), |builder, &(cage, sum)| builder.cage(squares(cage), Add, sum))
}

/// Shows off unusual values.
fn numbered([a, b, c]: [i8; 3], sum: i64) -> PuzzleBuilder {
    Puzzle::builder([a, b, c]).cage(squares("11 12 13"), Add, sum).givens(squares("21 22 23 32"), &[a, b, c, a])
}

fn clues(kind: ClueKind, places: &[&str]) -> PuzzleBuilder {
    places.iter().fold(blank(), |builder, clue| builder.clue(kind, squares(clue)))
}

fn with_quad(builder: PuzzleBuilder, place: &str) -> PuzzleBuilder {
    builder.clue_with_values(ClueKind::Quad, squares(place), [2, 3])
}
