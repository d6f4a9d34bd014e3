//! Numbers, refusals, Check, notes and history.

use super::*;

fn glyphs(figures: &[Figure]) -> String {
    figures
        .iter()
        .filter_map(|figure| if let Figure::Glyphs { text, .. } = figure { Some(&**text) } else { None })
        .collect()
}

#[test]
fn a_tray_shows_its_targets_and_a_single_square_cage_starts_empty_with_no_sign() {
    let phone = Phone::with(SMALL);
    let drawing = phone.app.drawing(&phone.screen().board.picture).unwrap();
    assert_eq!(drawing.squares.len(), 16);
    let written: String = glyphs(&drawing.over).chars().filter(char::is_ascii_digit).collect();
    assert_eq!(written, "336231014");
    assert_eq!(phone.report().numbers, [None; 16]);
    assert_eq!(phone.label("r3c3"), "Row 3, column 3: empty. Cage of one square, 1: open.");
}

#[test]
fn a_new_number_replaces_the_old_and_the_same_one_changes_nothing() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 2);
    phone.put("r1c1", 1);
    phone.put("r1c1", 1);
    assert_eq!((phone.number("r1c1"), phone.report().refusals), (Some(1), 0));
    phone.tap("Undo");
    assert_eq!(phone.number("r1c1"), Some(2));
}

#[test]
fn a_number_needs_a_chosen_square_that_is_not_given() {
    let mut phone = Phone::with(BOXED);
    phone.press(2);
    assert_eq!(phone.notice(), "Choose a square first.");
    phone.put("r1c1", 4);
    phone.tap("Erase");
    assert_eq!(phone.notice(), "This number is given, and cannot be changed.");
    assert_eq!((phone.number("r1c1"), phone.report().refusals), (Some(1), 0));
}

#[test]
fn erase_empties_the_number_or_else_the_notes() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    phone.tap("Erase");
    assert_eq!(phone.number("r1c1"), None);
    phone.note("r1c1", &[1, 2]);
    phone.tap("Erase");
    assert_eq!(phone.notes("r1c1"), [0; 0]);
}

#[test]
fn the_chosen_square_lights_its_cage_row_and_column() {
    let mut phone = Phone::with(SMALL);
    phone.select("r1c1");
    let lit = |wanted: Ink| -> f32 {
        let width = |figure: &Figure| match figure {
            Figure::Tile { frame, ink, .. } if *ink == wanted => frame.width,
            _ => 0.0,
        };
        phone.screen().board.layers.fills.iter().map(width).sum()
    };
    assert_eq!([Ink::Chosen, Ink::LitCage, Ink::Lit].map(|ink| lit(ink).round() as u8), [1, 1, 5]);
}

#[test]
fn a_fully_placed_number_is_dimmed_on_the_keypad() {
    let mut phone = Phone::with(BOXED);
    let dimmed = |phone: &Phone| phone.screen().keys.iter().map(|key| key.dimmed).collect::<Vec<_>>();
    assert_eq!(dimmed(&phone), [false; 4]);
    phone.put("r3c2", 1);
    assert_eq!(dimmed(&phone), [true, false, false, false]);
}

#[test]
fn a_repeat_in_a_house_is_refused_named_ringed_and_announced() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c2", 2);
    phone.put("r3c2", 3);
    phone.put("r3c2", 2);
    assert_eq!(phone.notice(), "Column 2 already has a 2, in row 1.");
    assert_eq!(phone.announced(), phone.notice());
    assert!(phone.label("r1c2").contains("Clashes."));
    assert!(phone.effects.contains(&Effect::Vibrate { haptic: Haptic::Refusal }));
    assert_eq!((phone.number("r3c2"), phone.report().refusals), (Some(3), 1));
}

#[test]
fn a_refusal_counts_once_even_if_two_houses_object() {
    let mut phone = Phone::with(BOXED);
    phone.put("r1c2", 1);
    assert_eq!(phone.report().refusals, 1);
    phone.put("r1c4", 4);
    phone.put("r4c2", 2);
    assert_eq!(phone.notice(), "Box 3 already has a 2, in row 3, column 1.");
}

#[test]
fn a_wrong_number_that_repeats_nothing_is_taken_with_no_tell_tale() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 2);
    let report = phone.report();
    assert_eq!(
        (report.numbers[0], report.refusals, names(&report.marked), report.message),
        (Some(2), 0, String::new(), String::new())
    );
    assert!(phone.label("r1c1").ends_with("open."));
}

#[test]
fn check_marks_wrong_squares_until_they_change_and_is_counted_nowhere() {
    let mut phone = Phone::with(SMALL);
    phone.put("r3c3", 1);
    phone.tap("Check");
    assert_eq!(phone.notice(), "No number on the tray is wrong.");
    phone.put("r1c1", 2);
    phone.put("r1c2", 1);
    phone.tap("Check");
    assert_eq!(names(&phone.report().marked), "r1c1 r1c2");
    phone.put("r1c1", 3);
    phone.relaunch();
    let report = phone.report();
    assert_eq!((names(&report.marked).as_str(), report.refusals, report.hints), ("r1c2", 0, 0));
}

#[test]
fn notes_toggle_in_empty_squares_and_are_never_refused() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    phone.tap("Notes");
    for value in [3, 1, 2, 3] {
        phone.put("r1c2", value);
    }
    phone.put("r1c1", 4);
    assert_eq!((phone.notes("r1c2"), phone.notes("r1c1"), phone.number("r1c1")), (vec![1, 2], vec![], Some(1)));
    assert_eq!(phone.report().refusals, 0);
    assert!(phone.label("r1c2").starts_with("Row 1, column 2: notes 1 and 2."));
}

#[test]
fn a_long_press_makes_a_note() {
    let mut phone = Phone::with(SMALL);
    phone.select("r1c1");
    phone.send(phone.screen().keys[2].hold.clone().unwrap().action);
    assert_eq!((phone.notes("r1c1"), phone.report().notes_on), (vec![3], false));
}

#[test]
fn filling_a_square_clears_only_its_own_notes_and_undo_brings_them_back() {
    let mut phone = Phone::with(SMALL);
    phone.note("r1c1", &[1, 2]);
    phone.note("r1c2", &[1, 2]);
    phone.put("r1c1", 1);
    assert_eq!((phone.notes("r1c1"), phone.notes("r1c2")), (vec![], vec![1, 2]));
    phone.tap("Undo");
    assert_eq!((phone.number("r1c1"), phone.notes("r1c1")), (None, vec![1, 2]));
    phone.tap("Redo");
    assert_eq!((phone.number("r1c1"), phone.notes("r1c1")), (Some(1), vec![]));
}

#[test]
fn a_new_move_ends_what_could_be_redone() {
    let mut phone = Phone::with(SMALL);
    assert!(!phone.control("Undo").enabled);
    phone.put("r1c1", 1);
    phone.tap("Undo");
    phone.put("r2c2", 1);
    assert!(!phone.control("Redo").enabled);
    phone.run("redo");
    assert_eq!(phone.number("r1c1"), None);
}

#[test]
fn clearing_the_tray_is_one_move_that_keeps_the_givens_clock_and_counts() {
    let mut phone = Phone::with(BOXED);
    let fresh = phone.report();
    phone.put("r1c2", 1);
    phone.take_hint();
    phone.note("r4c1", &[3, 4]);
    phone.wait(7);
    let played = phone.report();
    phone.tap("Clear the tray");
    let cleared = phone.report();
    assert_eq!((cleared.numbers, cleared.notes), (fresh.numbers, fresh.notes));
    assert_eq!((cleared.refusals, cleared.hints, cleared.elapsed_ms, cleared.running), (1, 1, 7000, true));
    phone.tap("Undo");
    assert_eq!((phone.report().numbers, phone.report().notes), (played.numbers, played.notes));
}

#[test]
fn history_survives_a_restart() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    phone.put("r1c2", 2);
    phone.tap("Undo");
    phone.relaunch();
    phone.tap("Redo");
    assert_eq!(phone.number("r1c2"), Some(2));
    phone.tap("Undo");
    phone.tap("Undo");
    assert_eq!(phone.report().numbers, [None; 16]);
}

#[test]
fn a_bad_call_gets_a_typed_error_and_changes_nothing() {
    let mut phone = Phone::new();
    assert_eq!(phone.try_to_run("undo"), Err(GameError::NoGame("No tray is open.".into())));
    phone.open(SMALL);
    phone.put("r1c1", 1);
    let before = phone.report();
    for square in [-1, 16, i32::MIN, i32::MAX] {
        let cause = format!("Square {square} is off the tray, whose squares are 0 to 15.").replace('-', "−");
        assert_eq!(
            phone.attempt(Action::Select { square, choice: SquareChoice::Tap }),
            Err(GameError::OffBoard(cause))
        );
    }
    for value in [0, 5, 257, i32::MIN] {
        assert!(matches!(phone.try_to_run(&format!("press {value}")), Err(GameError::NotOnKeypad(_))));
        assert!(matches!(phone.attempt(Action::Enter { square: 5, value }), Err(GameError::NotOnKeypad(_))));
    }
    for size in [2, 13, 260, -4] {
        let start = format!("start calcudoku {size} gentle");
        assert!(matches!(phone.try_to_run(&start), Err(GameError::NotOffered(_))));
    }
    assert!(matches!(phone.attempt(Action::Choose { token: "?".into() }), Err(GameError::NotOffered(_))));
    phone.send(Action::Pointer { x: f32::NAN, y: 7.0, kind: PointerKind::Tap, with_key: false });
    assert_eq!(phone.report(), before);
}
