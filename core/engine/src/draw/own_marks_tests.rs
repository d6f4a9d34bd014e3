//! Corner marks and kept cages, by their geometry.

use super::plan::BoardPlan;
use super::*;
use crate::puzzle::{Cell, Digit, KeptCage, Mask, Puzzle, samples};

const KEPT_INKS: [Ink; 3] = [Ink::Kept1, Ink::Kept2, Ink::Kept3];

fn every_specimen() -> impl Iterator<Item = (String, Puzzle, Vec<Digit>)> {
    specimens::all().chain(specimens::of_format_2())
}

/// Each cage is two squares side by side, and the last column is uncaged.
fn killer() -> Puzzle {
    let cage = |(row, column)| {
        format!(r#"{{"cells": ["r{row}c{column}", "r{row}c{}"], "op": "+", "target": 12}}"#, column + 1)
    };
    let cages: Vec<String> = (1..=9).flat_map(|row| [1, 3, 5, 7].map(|column| (row, column))).map(cage).collect();
    samples::with(&format!(
        r#""values": [1, 2, 3, 4, 5, 6, 7, 8, 9], "boxes": [3, 3], "cage_repeats": false, "hide_signs": true,
        "cages": [{}]"#,
        cages.join(",")
    ))
}

/// Pairs, cages in pieces and differences, all over the board. Some share squares.
fn some_kept(puzzle: &Puzzle) -> Vec<KeptCage> {
    let width = puzzle.layout().width();
    let count = puzzle.layout().len();
    let cage = |(index, cell): (usize, Cell)| {
        let near = |step: usize| (cell + step) % count;
        match index % 3 {
            0 => KeptCage::new(vec![cell, near(1)], Vec::new(), 15),
            1 => KeptCage::new(vec![cell, near(2), near(width + 2)], Vec::new(), -7),
            _ => KeptCage::new(vec![cell], vec![near(width + 1)], 3),
        }
    };
    (0..count).step_by(width + 3).take(12).enumerate().map(cage).collect()
}

/// Every count of corner marks meets many counts of notes.
fn crowded(puzzle: &Puzzle, shift: usize) -> Scene {
    let layout = puzzle.layout();
    let width = layout.width();
    let highest = |count: usize| layout.all_digits() - Mask::first(width - count % (width + 1));
    Scene {
        corners: layout.cells().map(|cell| highest(cell + shift)).collect(),
        notes: layout.cells().map(|cell| highest(cell / 2 + 2 * shift)).collect(),
        kept: some_kept(puzzle),
        ..Scene::new(puzzle)
    }
}

fn texts(figures: &[Figure], wanted: Ink) -> Vec<(&str, f32)> {
    let mut texts = Vec::new();
    for figure in figures {
        if let Figure::Glyphs { text, size, ink, .. } = figure
            && *ink == wanted
        {
            texts.push((text.as_str(), *size));
        }
    }
    texts
}

/// The room of each text, but of its badge or disc where it is written on one.
fn rooms(drawing: &Drawing) -> Vec<(Frame, bool)> {
    let figures: Vec<&Figure> = drawing.figures().collect();
    let mut rooms = Vec::new();
    for (index, figure) in figures.iter().enumerate() {
        let Figure::Glyphs { ink, .. } = figure else { continue };
        let is_on_tile = KEPT_INKS.contains(ink) || matches!(ink, Ink::Square | Ink::OnAccent);
        let room = if is_on_tile { figures[index - 1] } else { figure }.extent().unwrap();
        let is_badge = is_on_tile && matches!(figure, Figure::Glyphs { centred: false, .. });
        rooms.push((room, is_badge || matches!(ink, Ink::Corner | Ink::Dimmed)));
    }
    rooms
}

#[test]
fn corner_marks_and_badges_overlap_no_target_note_number_or_letter_on_any_kind() {
    for (kind, puzzle, answer) in every_specimen() {
        let cells = || puzzle.layout().cells();
        for shift in 0..6 {
            let mut scene = Scene { packs_notes: shift % 2 == 1, ..crowded(&puzzle, shift) };
            if shift >= 4 {
                let letters = cells().step_by(5).map(|cell| (cell, "A".to_owned())).collect();
                // Every square is lit, so that no target is written twice.
                scene.hint = HintScene { letters, premises: cells().collect(), ..HintScene::default() };
            }
            for cell in cells().skip(shift).step_by(7) {
                scene.numbers[cell] = Some(answer[cell]);
            }
            let drawing = still(&puzzle, &scene);
            let rooms = rooms(&drawing);
            for (index, &(room, _)) in rooms.iter().enumerate().filter(|(_, (_, is_own))| *is_own) {
                assert!(drawing.bounds.encloses(room), "{kind} {shift}: {room:?}");
                let hits = |&(at, (other, _)): &(usize, &(Frame, bool))| {
                    at != index && other.shared_with(room.grown(-0.001)).is_some()
                };
                assert_eq!(rooms.iter().enumerate().find(hits), None, "{kind} {shift}: {room:?}");
            }
        }
    }
}

#[test]
fn every_corner_mark_is_drawn_inside_its_own_square() {
    for (kind, puzzle, _) in every_specimen() {
        let scene = crowded(&puzzle, 0);
        let marks = layers(&puzzle, &scene).marks;
        for (cell, at) in BoardPlan::of(&puzzle).cells().filter(|&(cell, _)| scene.numbers[cell].is_none()) {
            let is_inside = |figure: &&Figure| at.frame().grown(-0.09).encloses(figure.extent().unwrap());
            let count = marks.iter().filter(|figure| figure.ink() == Some(Ink::Corner)).filter(is_inside).count();
            assert_eq!(count, scene.corners[cell].len(), "{kind}: {cell}");
        }
    }
}

#[test]
fn corner_marks_can_be_read_on_a_phone_and_a_few_leave_the_notes_as_they_are() {
    let puzzle = killer();
    let points = 352.0 / fixed(&puzzle).bounds.width;
    // The first square has a target of two figures, and four notes.
    let with = |count: usize| {
        let mut scene = Scene { corners: vec![Mask::EMPTY; 81], packs_notes: true, ..Scene::new(&puzzle) };
        (scene.corners[0], scene.notes[0]) = (Mask::first(count), Mask::first(4));
        layers(&puzzle, &scene).marks
    };
    for (count, least) in [(1, 9.0), (2, 9.0), (3, 7.5), (5, 9.0), (9, 7.5)] {
        let size = texts(&with(count), Ink::Corner)[0].1 * points;
        assert!(size >= least, "{count}: {size}");
    }
    assert!((1..=3).all(|count| texts(&with(count), Ink::Note) == texts(&with(0), Ink::Note)));
}

#[test]
fn each_piece_has_a_badge_and_subtracted_squares_are_dashed_and_signed() {
    let puzzle = killer();
    let kept = vec![
        KeptCage::new(vec![0, 1], Vec::new(), 15),
        KeptCage::new(vec![20, 22], Vec::new(), 9),
        KeptCage::new(vec![40], vec![41], 3),
    ];
    let marks = layers(&puzzle, &Scene { kept, ..Scene::new(&puzzle) }).marks;
    let labels = |ink| texts(&marks, ink).into_iter().map(|(text, _)| text).collect::<Vec<_>>();
    assert_eq!((labels(Ink::Square), labels(Ink::Kept1)), (vec!["15", "a 9", "+a", "b 3"], vec!["−b"]));
    let dashed: Vec<&Figure> =
        marks.iter().filter(|it| matches!(it, Figure::Line { dash, .. } if *dash > 0.0)).collect();
    assert!(matches!(dashed[..], [line] if Frame::new(5.0, 4.0, 1.0, 1.0).encloses(line.extent().unwrap())));
}

#[test]
fn a_proposed_difference_has_a_sign_on_each_square_and_no_line() {
    let puzzle = killer();
    let proposed = Some(KeptCage::new(vec![0, 1], vec![9], 3));
    let marks = layers(&puzzle, &Scene { proposed, ..Scene::new(&puzzle) }).marks;
    let labels = |ink| texts(&marks, ink).into_iter().map(|(text, _)| text).collect::<Vec<_>>();
    assert_eq!((labels(Ink::Square), labels(Ink::Kept1)), (vec!["+", "+"], vec!["−"]));
    assert!(!marks.iter().any(|figure| matches!(figure, Figure::Line { .. })));
}

#[test]
fn every_piece_finds_room_for_its_badge_on_every_kind() {
    let is_badge = |figure: &&Figure| matches!(figure, Figure::Glyphs { centred: false, ink, .. } if *ink != Ink::Body);
    for (kind, puzzle, _) in every_specimen() {
        let scene = Scene { kept: some_kept(&puzzle), ..Scene::new(&puzzle) };
        let badges = layers(&puzzle, &scene).marks.iter().filter(is_badge).count();
        assert_eq!(badges, kept::pieces(&BoardPlan::of(&puzzle), &scene).len(), "{kind}");
    }
}

#[test]
fn cages_that_share_a_square_run_side_by_side_in_different_colours() {
    let puzzle = killer();
    let kept = [1, 2, 3].map(|last| KeptCage::new((0..=last).collect(), Vec::new(), 10)).into();
    let marks = layers(&puzzle, &Scene { kept, ..Scene::new(&puzzle) }).marks;
    let lines = marks.iter().filter(|figure| matches!(figure, Figure::Line { .. }));
    let (inks, lefts): (Vec<Ink>, Vec<f32>) = lines.map(|line| (line.ink().unwrap(), line.extent().unwrap().x)).unzip();
    assert_eq!(inks, KEPT_INKS);
    assert!(lefts.is_sorted_by(|inner, outer| inner - outer >= 0.04), "{lefts:?}");
}

#[test]
fn a_full_cage_goes_quiet_if_it_is_right_and_warns_if_it_is_wrong() {
    let puzzle = killer();
    let with = |second: Option<Digit>| {
        let mut scene = Scene { kept: vec![KeptCage::new(vec![8, 17], Vec::new(), 3)], ..Scene::new(&puzzle) };
        (scene.numbers[8], scene.numbers[17]) = (Some(0), second);
        let marks = layers(&puzzle, &scene).marks;
        let Figure::Line { width, ink, .. } = marks[0] else { panic!("no line") };
        (width > 0.03, ink, texts(&marks, Ink::Square).first().map(|&(text, _)| text.to_owned()))
    };
    assert_eq!(with(None), (true, Ink::Kept1, Some("3".to_owned())));
    assert_eq!(with(Some(1)), (false, Ink::Kept1, None));
    assert_eq!(with(Some(2)), (true, Ink::Bad, Some("3!".to_owned())));
}

#[test]
fn a_hint_dims_them_like_the_rest() {
    let puzzle = killer();
    let hint = HintScene { premises: vec![80], targets: vec![79], ..HintScene::default() };
    let kept = vec![KeptCage::new(vec![0, 1], Vec::new(), 15)];
    let marks = layers(&puzzle, &Scene { kept, hint, ..crowded(&puzzle, 0) }).marks;
    let veil = marks.iter().position(|figure| figure.ink() == Some(Ink::Veil)).unwrap();
    let is_own = |figure: &Figure| matches!(figure.ink(), Some(Ink::Kept1 | Ink::Corner));
    assert!(marks[..veil].iter().any(is_own) && !marks[veil..].iter().any(is_own));
    assert!(texts(&marks, Ink::Dimmed).iter().any(|&(text, _)| text == "15"));
}

#[test]
fn no_line_runs_through_a_long_target() {
    let puzzle = samples::with(
        r#""values": [11, 12, 13, 21, 22, 23, 31, 32, 33], "boxes": [3, 3], "cage_repeats": true,
        "cages": [{"cells": ["r2c2", "r2c3", "r3c2", "r3c3"], "op": "*", "target": 1080288}]"#,
    );
    let target = rooms(&fixed(&puzzle))[0].0;
    let scene = Scene { kept: vec![KeptCage::new(vec![11, 12], Vec::new(), 44)], ..Scene::new(&puzzle) };
    let Figure::Line { points, closed, .. } = &layers(&puzzle, &scene).marks[0] else { panic!("no line") };
    assert!(target.x + target.width > 2.1 && !closed);
    for pair in points.windows(2) {
        assert!((0..=20).all(|step| !target.grown(-0.01).holds(pair[0].towards(pair[1], step as f32 / 20.0))));
    }
}
