//! The card under the board, the menu and the pause.

use super::*;

fn panel(phone: &Phone) -> WorkbenchView {
    phone.screen().workbench.clone().unwrap()
}

/// What the panel says of the cage that the last of these numbers went into.
fn why_red(puzzle: &str, numbers: &[(&str, i32)]) -> String {
    let mut phone = Phone::with(puzzle);
    phone.set("allow-clashes", true);
    for &(square, value) in numbers {
        phone.put(square, value);
    }
    let WorkbenchView { detail, is_wrong, .. } = panel(&phone);
    assert!(is_wrong && phone.announced().contains(&detail), "{detail}");
    detail
}

#[test]
fn a_red_cage_says_why() {
    let said = |numbers| why_red(SMALL, numbers);
    assert_eq!(said(&[("r1c1", 4)]), "4 is already more than 3.");
    assert_eq!(said(&[("r3c4", 3)]), "4 can’t be divided by 3.");
    assert_eq!(said(&[("r1c3", 2), ("r1c4", 4)]), "36 can’t be divided by 4 × 2 = 8.");
    assert_eq!(said(&[("r2c1", 3), ("r3c1", 4)]), "4 ÷ 3 leaves a remainder.");
    assert_eq!(said(&[("r2c2", 1), ("r2c3", 3)]), "3 − 1 makes 2, not 3.");
    assert_eq!(said(&[("r3c3", 2)]), "This square must hold 1, not 2.");
    assert_eq!(why_red(KILLER, &[("r3c3", 2), ("r4c2", 2)]), "2 is there twice, and this cage allows no repeats.");
}

#[test]
fn so_does_one_with_a_hidden_sign_or_with_numbers_from_zero_down() {
    let puzzle = r#"{"format": 1, "values": [-1, 0, 2], "cage_repeats": true, "givens": {"r3c3": 0, "r2c3": 2}, "cages": [
        {"cells": ["r1c1", "r2c1"], "op": "+", "target": -1},
        {"cells": ["r1c2", "r1c3"], "op": "?", "target": 3},
        {"cells": ["r2c2", "r2c3"], "op": "*", "target": 0},
        {"cells": ["r3c1", "r3c2"], "op": "/", "target": -2}]}"#;
    let said = |numbers| why_red(puzzle, numbers);
    assert_eq!(said(&[("r1c1", 2)]), "2 is too much to bring back to −1.");
    assert_eq!(said(&[("r1c2", 0), ("r1c3", 2)]), "No sign makes 3 from 2 and 0.");
    assert_eq!(said(&[("r3c1", 2), ("r3c2", 0)]), "Nothing can be divided by 0.");
}

#[test]
fn a_small_tray_offers_the_combinations_of_the_chosen_cage_and_of_no_other() {
    let mut phone = Phone::with(SMALL);
    phone.select("r2c1");
    assert_eq!((panel(&phone).heading.as_str(), panel(&phone).combinations.len()), ("2÷", 0));
    phone.tap("Combinations");
    phone.select("r3c1");
    let listed: Vec<String> = panel(&phone).combinations.into_iter().map(|one| one.label).collect();
    assert_eq!(listed, ["1 2", "2 4"]);
    phone.type_in("f");
    assert_eq!(phone.notes("r3c1"), [1, 2, 4]);

    phone.select("r1c1");
    assert_eq!(panel(&phone).combinations, []);
    phone.type_in("l");
    assert_eq!(panel(&phone).combinations.len(), 1);
}

#[test]
fn what_the_menu_turns_on_is_turned_off_in_the_panel_and_the_tools_stay() {
    let mut phone = Phone::with(SMALL);
    let tools = phone.screen().tools.len();
    for (entry, button) in [("Colour squares", "Colour"), ("Choose several squares", "Several")] {
        phone.tap(entry);
        assert!(phone.control(entry).selected && phone.screen().tools.len() == tools);
        phone.tap(button);
        assert!(!phone.control(entry).selected && panel(&phone).icons.is_empty());
    }
}

#[test]
fn with_no_cage_to_show_the_panel_says_what_a_key_will_do() {
    let mut phone = Phone::with(BOXED);
    phone.select("r1c2");
    assert!(panel(&phone).lines[0].starts_with("Tap a number to enter it"));
    phone.tap("Notes");
    assert!(panel(&phone).lines[0].starts_with("Tap a number to note it"));
    phone.tap("Colour squares");
    assert!(panel(&phone).lines[0].starts_with("Choose squares, then a colour"));
}

#[test]
fn the_menus_entries_keep_their_places() {
    let mut phone = Phone::new();
    phone.start("killer", 9, Level::Gentle);
    let entries = |phone: &Phone| phone.screen().menu.iter().map(|entry| entry.pictogram).collect::<Vec<_>>();
    let at_first = entries(&phone);
    phone.note("r1c1", &[1, 2]);
    for label in ["Checkpoint", "Colour", "Show the workbench", "Hints: ignore my notes", "Pause"] {
        phone.tap(label);
        assert_eq!(entries(&phone), at_first, "after {label}");
    }
    assert!(!phone.control("Clear the tray").enabled);
}

#[test]
fn a_tap_on_the_cover_ends_a_pause_and_chooses_nothing() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    phone.tap("Pause");
    phone.point("r4c4", PointerKind::Tap, false);
    assert!(phone.report().running && phone.selected() == "r1c1");
    phone.tap("Pause");
    phone.select("r4c4");
    assert!(phone.report().running && phone.selected() == "r1c1");
}

#[test]
fn a_rule_that_is_not_drawn_stands_over_the_tray() {
    let rule = |fields: &str| {
        let puzzle = crate::samples::with(&format!(r#""values": [1, 2, 3, 4, 5, 6], {fields}"#));
        calcudoku_engine::rules::unseen(&puzzle).map(|rule| rule.say(Language::English))
    };
    assert_eq!(rule(r#""boxes": [2, 3]"#), None);
    assert_eq!(rule(r#""apart": ["king"]"#).unwrap(), "No repeat a king’s move apart");
    assert_eq!(rule(r#""all_shown": ["v"]"#).unwrap(), "Every V is shown");

    let mut phone = Phone::new();
    phone.start("samurai-consecutive", 6, Level::Medium);
    assert!(phone.screen().needs.rule && phone.screen().rule == "Every bar is shown");
}

#[test]
fn every_reason_ends_in_a_conclusion_short_enough_to_stay_in_sight() {
    let text =
        |lines: &[NoticeLine]| -> String { lines.iter().flat_map(|line| &line.runs).map(|run| &*run.text).collect() };
    for (language, kind, size) in [("en", "calcudoku", 6), ("de", "killer", 9)] {
        let mut phone = Phone::new();
        phone.start(kind, size, Level::Hard);
        phone.locale(language, 0);
        phone.take_hint();
        while let Some(notice) = phone.screen().notice.clone() {
            // Four lines of a phone that is 360 wide.
            let conclusion = text(&notice.conclusion);
            assert!(notice.replaces_keys && (1..=190).contains(&conclusion.chars().count()), "{conclusion}");
            assert!(notice.conclusion.iter().any(|line| !line.large), "only a sum: {conclusion}");
            phone.take_hint();
        }
        assert!(phone.report().solved);
    }
}

#[test]
fn a_title_that_wraps_keeps_its_size_on_one_line() {
    let mut phone = Phone::new();
    phone.start("killer", 9, Level::Gentle);
    phone.view = phone.view.clone().unbroken();
    assert_eq!(phone.screen().title, "Killer Sudoku 9\u{a0}×\u{a0}9");
}
