use std::collections::HashSet;

use super::figure::{DIGIT_HEIGHT, ems};
use super::plan::BoardPlan;
use super::*;
use crate::generator::Kind;
use crate::print::Svg;
use crate::puzzle::{ClueKind, Digit, Mask, Puzzle, with_example_clue};
use crate::words::Highlight;

/// A game: its first two rows are filled, and its last square has every note.
fn in_play(puzzle: &Puzzle, answer: &[Digit]) -> Scene {
    let mut scene = Scene::new(puzzle);
    let filled = 2 * puzzle.layout().width();
    for (number, &digit) in scene.numbers.iter_mut().zip(&answer[..filled]) {
        *number = Some(digit);
    }
    scene.notes[answer.len() - 1] = puzzle.layout().all_digits();
    Scene { chosen: Some(filled), ..scene }
}

#[test]
fn each_kind_looks_as_its_snapshot_does() {
    let palette = &Theme::Light.palette(false);
    for (kind, puzzle, answer) in specimens::all().chain(specimens::of_format_2()) {
        let drawing = &still(&puzzle, &in_play(&puzzle, &answer));
        let svg = Svg { drawing, palette, title: &kind, description: "" }.to_string();
        insta::with_settings!({ prepend_module_to_snapshot => false }, {
            insta::assert_binary_snapshot!(format!("{kind}.svg").as_str(), svg.into_bytes());
        });
    }
    assert!(specimens::all().map(|(kind, ..)| kind).eq(Kind::all().iter().map(|kind| kind.id)));
}

#[test]
fn every_kind_of_clue_is_drawn_its_own_way_and_is_badged_or_rimmed_in_red_when_broken() {
    let is_red = |drawing: &Drawing| drawing.figures().any(|figure| figure.ink() == Some(Ink::Bad));
    let mut seen = vec![for_paper(&Puzzle::builder(1..=9).build().unwrap(), vec![None; 81])];
    for &kind in ClueKind::ALL {
        let puzzle = with_example_clue(kind);
        let blank = for_paper(&puzzle, vec![None; 81]);
        assert!(!seen.contains(&blank) && !is_red(&blank), "{kind:?}");
        seen.push(blank);

        let cells = &puzzle.clues()[0].cells;
        let fillings = (0..9).flat_map(|first| (0..9).map(move |rest| (first, rest)));
        for (first, rest) in fillings {
            let mut numbers = vec![None; 81];
            for &cell in cells {
                numbers[cell] = Some(if cell == cells[0] { first } else { rest });
            }
            let values: Vec<i8> =
                cells.iter().filter_map(|&cell| Some(puzzle.layout().value(numbers[cell]?))).collect();
            assert_eq!(
                is_red(&still(&puzzle, &Scene::of(numbers))),
                !puzzle.clues()[0].holds(&values),
                "{kind:?} {values:?}"
            );
        }
    }
}

/// The room that a text takes. None for any other figure.
fn room_of(figure: &Figure) -> Option<Frame> {
    let Figure::Glyphs { text, at, size, centred, .. } = figure else { return None };
    let width = size * ems(text);
    let height = size * DIGIT_HEIGHT;
    Some(Frame::new(at.x - if *centred { width / 2.0 } else { 0.0 }, at.y - height, width, height))
}

#[test]
fn no_target_number_or_note_overlaps_another_or_leaves_the_picture() {
    let overlap = |a: Frame, b: Frame| {
        let across = (a.x + a.width).min(b.x + b.width) - a.x.max(b.x);
        across.min((a.y + a.height).min(b.y + b.height) - a.y.max(b.y))
    };
    for (kind, puzzle, answer) in specimens::all().chain(specimens::of_format_2()) {
        let noted = Scene { notes: vec![puzzle.layout().all_digits(); answer.len()], ..Scene::new(&puzzle) };
        // Every count of notes, from one to all.
        let some = |cell: usize| Mask::first(1 + cell % puzzle.layout().width());
        let packed = Scene { notes: (0..answer.len()).map(some).collect(), packs_notes: true, ..noted.clone() };
        let one_by_one = Scene { equal: Some(0), ..packed.clone() };
        let highest = |cell: usize| puzzle.layout().all_digits() - some(cell);
        let wide = Scene { notes: (0..answer.len()).map(highest).collect(), ..packed.clone() };
        for scene in [noted, packed, one_by_one, wide, Scene::of(answer.iter().copied().map(Some).collect())] {
            let drawing = still(&puzzle, &scene);
            let rooms: Vec<Frame> = drawing.figures().filter_map(room_of).collect();
            for (index, &room) in rooms.iter().enumerate() {
                assert!(overlap(room, drawing.bounds) > room.width.min(room.height) - 0.001, "{kind}: {room:?}");
                let hit = rooms[..index].iter().find(|&&other| overlap(room, other) > 0.001);
                assert_eq!(hit, None, "{kind}: {room:?}");
            }
        }
    }
}

fn contrast(palette: &Palette, one: Ink, other: Ink) -> f64 {
    ratio(palette.colours[&one], palette.colours[&other])
}

/// How a colour looks under a translucent one.
fn under(veil: i64, colour: i64) -> i64 {
    let alpha = veil >> 24;
    let mixed = |shift: i64| (((veil >> shift) & 0xFF) * alpha + ((colour >> shift) & 0xFF) * (255 - alpha)) / 255;
    [0, 8, 16].map(|shift| mixed(shift) << shift).iter().sum()
}

/// The contrast ratio, as WCAG 2 defines it.
fn ratio(one: i64, other: i64) -> f64 {
    let luminance = |colour: i64| {
        let linear = |shift: i64| match ((colour >> shift) & 0xFF) as f64 / 255.0 {
            level if level <= 0.04045 => level / 12.92,
            level => ((level + 0.055) / 1.055).powf(2.4),
        };
        0.05 + 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0)
    };
    (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
}

#[test]
fn text_and_marks_stand_out_on_all_that_can_lie_behind_them_in_every_theme() {
    use Ink::*;
    let lights = [Square, Tint, Lit, LitCage, GoodFill, BadFill, AccentFill, Chosen];
    let squares = [&lights[..], &tints::TINTS, &Colour::ALL.map(Colour::ink)].concat();
    let bands = [Equal, GermanFill, DutchFill, RenbanFill, ThermoFill, PalindromeFill, ArrowFill, BadLine];
    let on_the_board = [Body, Entered, Note, Corner, Trial, Bad, OnChosen];
    let pairs: [(&[Ink], &[Ink], f64); 14] = [
        (&on_the_board, &squares, 4.5),
        (&on_the_board, &bands, 4.5),
        (&[Body, Muted, Accent, Amber, Good, Bad], &[Page, Card, Chip, Key], 4.5),
        (&[Body, Accent], &[AccentFill], 4.5),
        (&[OnSun], &[Sun], 4.5),
        (&[OnWalnut, OnWalnutMuted, Sun], &[Walnut], 4.5),
        (&[OnAccent], &[Accent, Good], 4.5),
        (&[Accent], &[Square, Tint, GoodFill, BadFill], 4.5),
        (&[Wall, CageLine, Accent, Good, GridEdge, German, Dutch, Renban, Thermo, Palindrome, Arrow], &squares, 3.0),
        (&[Kept1, Kept2, Kept3], &squares, 3.0),
        (&[Kept1, Kept2, Kept3], &[Square], 4.5),
        (&[Dimmed], &[Page], 4.5),
        (&[Wall], &[Page, Card], 3.0),
        (&[Wood, WoodDeep, Amber], &[Square], 3.0),
    ];
    let mut faults = Vec::new();
    for theme in [Theme::System, Theme::Light, Theme::Dark, Theme::Black, Theme::Contrast] {
        for palette in [theme.palette(false), theme.palette(true)] {
            for (fronts, backs, least) in pairs {
                for (&front, &back) in fronts.iter().flat_map(|front| backs.iter().map(move |back| (front, back))) {
                    let ratio = contrast(&palette, front, back);
                    if ratio < least {
                        faults.push(format!("{theme:?}: {front:?} on {back:?} is {ratio:.2}"));
                    }
                }
            }
            // A colour's pattern shows against it, and a dot against what it lies on.
            assert!(Colour::ALL.iter().all(|colour| contrast(&palette, colour.ink(), Square) > 1.45));
            assert!(contrast(&palette, Black, DotRim) > 3.0);
            assert!(!palette.dark || squares.iter().all(|&square| contrast(&palette, DotRim, square) > 2.7));
            for &square in &squares {
                let ratio = ratio(palette.colours[&Dimmed], under(palette.colours[&Veil], palette.colours[&square]));
                if ratio < 4.5 {
                    faults.push(format!("{theme:?}: Dimmed on a veiled {square:?} is {ratio:.2}"));
                }
            }
            assert!((contrast(&palette, White, Black) - 21.0).abs() < 1e-9);
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// The ink of the last figure that fills a point, leaving out lines and text.
fn filled_at(figures: &[Figure], at: Point) -> Option<Ink> {
    let winding = |outline: &Vec<Point>| -> i32 {
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        let crossing = edges.filter(|(a, b)| (a.y <= at.y) != (b.y <= at.y));
        let to_the_right = crossing.filter(|(a, b)| a.towards(**b, (at.y - a.y) / (b.y - a.y)).x > at.x);
        to_the_right.map(|(a, b)| if b.y > a.y { 1 } else { -1 }).sum()
    };
    figures.iter().rev().find_map(|figure| match figure {
        Figure::Area { outlines, ink } if outlines.iter().map(winding).sum::<i32>() != 0 => Some(*ink),
        Figure::Tile { frame, stroke: 0.0, ink, .. } if frame.holds(at) => Some(*ink),
        _ => None,
    })
}

#[test]
fn walls_stand_between_cages_and_nowhere_else_on_the_screen_and_on_paper() {
    for (kind, puzzle, _) in specimens::all().chain(specimens::of_format_2()) {
        let plan = BoardPlan::of(&puzzle);
        let paper = for_paper(&puzzle, vec![None; puzzle.layout().len()]);
        for (drawing, wall) in [(fixed(&puzzle), Ink::Wood), (paper, Ink::Wall)] {
            let areas: Vec<Figure> =
                drawing.figures().filter(|it| matches!(it, Figure::Area { .. })).cloned().collect();
            for edge @ [a, b] in puzzle.layout().edges() {
                let [first, second] = plan.centres(&edge)[..] else { unreachable!() };
                let is_walled = plan.has_walls() && puzzle.cage_of(a) != puzzle.cage_of(b);
                let between = filled_at(&areas, first.towards(second, 0.5).moved(0.0, 0.2 * (second.x - first.x)));
                assert_eq!(between == Some(wall), is_walled, "{kind}: {edge:?}");
            }
        }
    }
}

#[test]
fn the_rim_is_open_just_where_a_cage_wraps() {
    let puzzle = crate::puzzle::samples::with(
        r#""values": [1, 2, 3, 4], "cage_repeats": true, "cages": [{"cells": ["r2c1", "r2c4"], "op": "+", "target": 5}]"#,
    );
    let figures: Vec<Figure> = fixed(&puzzle).figures().cloned().collect();
    for x in [-0.05, 4.05] {
        let rim = [0.5, 1.5, 2.5].map(|y| filled_at(&figures, Point::new(x, y)));
        assert_eq!(rim, [Some(Ink::Wood), Some(Ink::Square), Some(Ink::Wood)]);
    }
}

#[test]
fn a_reason_dims_all_that_it_does_not_speak_of_and_points_in_one_colour() {
    let (_, puzzle, answer) = specimens::all().find(|(kind, ..)| kind == "killer").unwrap();
    let plan = BoardPlan::of(&puzzle);
    let width = puzzle.layout().width();
    let row = (0..width).map(|cell| (Highlight::Area, cell));
    let roles = [(Highlight::Cage, 0), (Highlight::Other, 1), (Highlight::Number, 2), (Highlight::Changed, 3)];
    let hint = HintScene {
        highlights: row.chain(roles).collect(),
        targets: vec![3],
        letters: vec![(4, "A".to_owned())],
        ..HintScene::default()
    };
    let unhinted = Scene { chosen: None, ..in_play(&puzzle, &answer) };
    let Layers { fills, marks } = layers(&puzzle, &Scene { hint, ..unhinted.clone() });
    let veil: Vec<Figure> = marks.iter().filter(|figure| figure.ink() == Some(Ink::Veil)).cloned().collect();
    for (cell, at) in plan.cells() {
        assert_eq!(filled_at(&veil, at.frame().centre()).is_some(), cell >= width, "{cell}");
    }
    for text in marks.iter().filter(|figure| room_of(figure).is_some_and(|room| room.y > 1.0)) {
        assert_eq!(text.ink(), Some(Ink::Dimmed));
    }

    let inks = |figures: Vec<Figure>| figures.iter().filter_map(Figure::ink).collect::<HashSet<Ink>>();
    let before = layers(&puzzle, &unhinted);
    let added = &inks([fills, marks].concat()) - &inks([before.fills, before.marks].concat());
    assert_eq!(added, HashSet::from([Ink::Veil, Ink::Dimmed, Ink::Accent, Ink::AccentFill, Ink::OnAccent]));
}

#[test]
fn only_cages_are_dashed_and_they_are_tinted_only_when_asked() {
    let is_tint = |figure: &Figure| figure.ink().is_some_and(|ink| tints::TINTS.contains(&ink));
    for puzzle in ClueKind::ALL.iter().map(|&kind| with_example_clue(kind)) {
        let scene = Scene { left_over: vec![0], doubted: vec![1], ..Scene::new(&puzzle) };
        let is_dashed = |figure: &Figure| matches!(figure, Figure::Line { dash, .. } if *dash > 0.0);
        assert!(!still(&puzzle, &scene).figures().any(is_dashed));
    }
    let (_, killer, _) = specimens::all().find(|(kind, ..)| kind == "killer").unwrap();
    let is_tinted = |tints_cages| still(&killer, &Scene { tints_cages, ..Scene::new(&killer) }).figures().any(is_tint);
    assert_eq!([false, true].map(is_tinted), [false, true]);
}

#[test]
fn the_cover_hides_every_square_and_has_no_words() {
    for (kind, puzzle, _) in specimens::all() {
        let drawing = fixed(&puzzle);
        let lid = cover(drawing.bounds);
        let corners = drawing.squares.iter().flat_map(|square| square.grown(-0.07).corners());
        assert!(corners.into_iter().all(|at| filled_at(&lid, at).is_some()), "{kind}");
        assert_eq!(lid.iter().find_map(room_of), None);
    }
}

#[test]
fn notes_on_the_widest_board_can_be_read_on_a_phone() {
    let (_, puzzle, _) = specimens::of_format_2().find(|(_, puzzle, _)| puzzle.values().len() == 12).unwrap();
    let lettering = lettering::Lettering::of(&BoardPlan::of(&puzzle));
    let points = |notes: Mask, is_bare| {
        lettering.packed(lettering.area, notes, is_bare).size * 352.0 / fixed(&puzzle).bounds.width
    };
    // The highest values have two figures, so they are the worst case.
    let highest = |count: usize| Mask::first(12) - Mask::first(12 - count);
    let sizes = |is_bare| [2, 4, 6, 12].map(|count| points(highest(count), is_bare));
    for (is_bare, least) in [(false, [9.0, 8.0, 6.0, 5.0]), (true, [9.0, 8.0, 8.0, 6.0])] {
        assert!(sizes(is_bare).iter().zip(least).all(|(&size, least)| size >= least), "{:?}", sizes(is_bare));
    }
}

#[test]
fn each_colour_has_a_pattern_of_its_own() {
    let patterns = Colour::ALL.map(|colour| colour.swatch().under.split_off(1));
    assert!((0..patterns.len()).all(|index| !patterns[..index].contains(&patterns[index])));
}

#[test]
fn neighbouring_cages_have_different_tints() {
    for (kind, puzzle, _) in specimens::all() {
        let tints = tints::choose(&BoardPlan::of(&puzzle));
        for [a, b] in puzzle.layout().edges().map(|edge| edge.map(|cell| puzzle.cage_of(cell))) {
            assert!(a.zip(b).is_none_or(|(a, b)| a == b || tints[a] != tints[b]), "{kind}");
        }
    }
}

#[test]
fn packed_notes_are_larger_than_those_in_fixed_places() {
    let (_, puzzle, _) = specimens::all().find(|(kind, ..)| kind == "killer").unwrap();
    let plan = BoardPlan::of(&puzzle);
    let lettering = lettering::Lettering::of(&plan);
    let gain = |count| {
        lettering.packed(lettering.area, Mask::first(count), false).size
            / lettering.fixed(lettering.area, plan.target_size).size
    };
    assert!((1..=4).all(|count| gain(count) > 1.1) && (5..=puzzle.values().len()).all(|count| gain(count) >= 1.0));
}

#[test]
fn no_box_line_runs_through_a_long_target() {
    let puzzle = crate::puzzle::samples::with(
        r#""values": [11, 12, 13, 21, 22, 23, 31, 32, 33], "boxes": [3, 3], "cage_repeats": true,
        "cages": [{"cells": ["r2c3", "r2c4", "r3c3", "r3c4"], "op": "*", "target": 1080288}]"#,
    );
    let drawing = fixed(&puzzle);
    let target = drawing.figures().find_map(room_of).unwrap();
    assert!(target.x < 3.0 && target.x + target.width > 3.0);
    let upright = |figure: &Figure| match figure {
        Figure::Line { points, .. } if points.iter().all(|point| (point.x - 3.0).abs() < 0.001) => {
            Some((points[0].y, points[1].y))
        }
        _ => None,
    };
    let pieces: Vec<(f32, f32)> = drawing.figures().filter_map(upright).collect();
    assert!(matches!(pieces[..], [(0.0, above), (below, 9.0)] if above < target.y && below > target.y + target.height));
}
