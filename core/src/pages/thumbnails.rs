//! The gallery's pictures. A whole tray would be a blur at that size, so each is a tiny one that shows its kind's idea.

use calcudoku_engine::draw::{self, CageStyle, Drawing, Figure, Frame, Ink, MiniatureStyle, Scene};
use calcudoku_engine::generator::Recipe;
use calcudoku_engine::puzzle::{ClueKind, Diagonal, Op, Puzzle, PuzzleBuilder, squares};

/// A kind's small picture in the gallery.
pub(super) fn thumbnail(variant: &str) -> Option<Drawing> {
    let Some((cages, first_cage, builder)) = idea(variant) else { return of_mix(variant) };
    let style = MiniatureStyle { cages, first_cage, tints_centre: variant.starts_with("tenth-box") };
    Some(draw::miniature(&builder.build().expect("every thumbnail is well formed"), style))
}

/// A whole tray, since a mix has no one idea.
pub(super) fn of_mix(id: &str) -> Option<Drawing> {
    let puzzle = Recipe::of_mix(id)?.picture();
    Some(draw::still(&puzzle, &Scene::new(&puzzle)))
}

/// At the page's full width it would push the switches out of sight. Every size of tray gets the same room.
pub(super) fn shrunk(drawing: Drawing) -> Drawing {
    const SIDE: f32 = 4.0;
    let by = SIDE / drawing.bounds.height;
    let scaled = |figures: Vec<Figure>| figures.into_iter().map(|figure| figure.scaled(by)).collect();
    let Frame { x, y, width, .. } = drawing.bounds;
    let bounds = Frame::new(x * by, y * by, width * by, SIDE);
    Drawing { bounds, under: scaled(drawing.under), over: scaled(drawing.over), squares: Vec::new() }
}

/// How a kind's cages are drawn, the colour of the first, and the tray.
fn idea(variant: &str) -> Option<(CageStyle, Ink, PuzzleBuilder)> {
    use CageStyle::{Dashed, Solid, Walls};
    use ClueKind::{Arrow, Bar, BlackDot, DutchWhisper, GermanWhisper, Quad, Renban};
    use Ink::{BadFill, Chosen, Equal, GoodFill, PremiseClue, Tint};
    use Op::{Add, Divide, Hidden, Multiply, Subtract};

    let tray = || Puzzle::builder(1..=3);
    let caged = |targets: [i64; 4], ops: [Op; 4]| {
        let cages = ["11 12 21", "13 23", "22 32 33", "31"].into_iter().zip(targets).zip(ops);
        cages.fold(tray(), |builder, ((cage, target), op)| builder.cage(squares(cage), op, target))
    };
    let numbered = |[a, b, c]: [i8; 3], target, op| {
        Puzzle::builder([a, b, c]).cage(squares("11 12 13"), op, target).givens(squares("21 22 23 32"), &[a, b, c, a])
    };
    let signs = [Multiply, Divide, Add, Add];
    Some(match variant {
        "calcudoku" => (Walls, Chosen, caged([6, 3, 6, 2], signs)),
        "mystery" => (Walls, Equal, caged([6, 3, 5, 2], [Hidden; 4])),
        "killer" => (Dashed, Chosen, caged([15, 9, 23, 4], [Add; 4]).hide_signs()),
        "killer-x" => (
            Dashed,
            BadFill,
            caged([15, 9, 23, 4], [Add; 4]).hide_signs().diagonal(Diagonal::Down).diagonal(Diagonal::Up),
        ),
        "killer-jigsaw" => {
            let regions = tray().region(squares("11 12 21")).region(squares("13 23 22")).region(squares("31 32 33"));
            (
                Dashed,
                Equal,
                regions
                    .cage(squares("11 12"), Add, 9)
                    .cage(squares("22 32"), Add, 12)
                    .cage(squares("13 23"), Add, 7)
                    .hide_signs(),
            )
        }
        "sudoku" => (Dashed, Tint, tray().givens(squares("11 23 32"), &[3, 1, 2])),
        "killer-times" => (Dashed, GoodFill, caged([120, 18, 504, 7], [Multiply; 4]).hide_signs()),
        "killer-pro" => (Dashed, PremiseClue, caged([24, 3, 1, 5], [Multiply, Divide, Subtract, Add])),
        "killer-mystery" => (Dashed, Equal, caged([24, 3, 12, 5], [Hidden; 4])),
        "killer-calcudoku" => {
            (Solid, BadFill, caged([7, 3, 6, 1], [Add, Divide, Multiply, Add]).givens(squares("12 21"), &[2, 2]))
        }
        "plus-minus" => (Solid, PremiseClue, numbered([-2, 1, -1], -2, Add)),
        "eleven" => (Solid, GoodFill, numbered([11, 23, 32], 66, Add)),
        "toroidal" => (Dashed, Chosen, tray().cage(squares("21 23"), Add, 7).cage(squares("12 32"), Divide, 2)),
        "samurai-consecutive" => {
            let bars = ["12 13", "21 31", "34 35", "43 53", "66 67"];
            (
                Walls,
                Tint,
                bars.into_iter()
                    .fold(tray().grids(squares("11 33 55")), |builder, bar| builder.clue(Bar, squares(bar))),
            )
        }
        "samurai-killer" => (Walls, Tint, tray().grids(squares("11 33 15 51 55"))),
        "tenth-box" => (
            Dashed,
            Chosen,
            tray().cage(squares("11 21"), Add, 10).hide_signs().clue(BlackDot, squares("31 32")).clue_with_values(
                Quad,
                squares("12 13 22 23"),
                [2, 3],
            ),
        ),
        "tenth-box-cages" => (
            Dashed,
            Chosen,
            tray()
                .cage(squares("11 21"), Add, 10)
                .cage(squares("13 23"), Add, 7)
                .cage(squares("31 32 33"), Add, 15)
                .hide_signs(),
        ),
        "tenth-box-quads" => (
            Dashed,
            Tint,
            tray().clue_with_values(Quad, squares("11 12 21 22"), [2, 3]).clue_with_values(
                Quad,
                squares("22 23 32 33"),
                [2, 3],
            ),
        ),
        "tenth-box-kropki" => (
            Dashed,
            Tint,
            tray().clue(BlackDot, squares("11 12")).clue(BlackDot, squares("22 23")).clue(BlackDot, squares("21 31")),
        ),
        "tenth-box-german" => (Dashed, Tint, tray().clue(GermanWhisper, squares("31 21 12 13 23"))),
        "tenth-box-dutch" => (Dashed, Tint, tray().clue(DutchWhisper, squares("11 21 32 23 13"))),
        "tenth-box-renban" => (Dashed, Tint, tray().clue(Renban, squares("11 12 23 33 32"))),
        "tenth-box-arrows" => (Dashed, Tint, tray().clue(Arrow, squares("31 21 12 13"))),
        _ => return None,
    })
}
