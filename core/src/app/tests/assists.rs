use super::*;

fn assisted(assist: &str) -> Phone {
    let mut phone = Phone::new();
    phone.set(assist, true);
    phone.relaunch();
    phone.open(SMALL);
    phone
}

#[test]
fn only_equal_numbers_and_the_help_for_large_trays_are_on_at_first() {
    let mut phone = Phone::new();
    phone.tap("Settings");
    let on = controls(&phone.view).into_iter().filter(|control| control.selected).map(|control| control.label);
    assert_eq!(
        on.collect::<Vec<_>>(),
        ["System", "Haptics", "Highlight equal numbers", "From 9 × 9", "From 9 × 9", "From 9 × 9"]
    );
}

#[test]
fn tidying_notes_is_part_of_the_move_whether_a_tap_or_a_hint_makes_it() {
    for place in [|phone: &mut Phone| phone.put("r3c3", 1), Phone::take_hint] {
        let mut phone = assisted("Tidy notes");
        let notes = |phone: &Phone| ["r3c1", "r1c3", "r1c1"].map(|square| phone.notes(square).len());
        for square in ["r3c1", "r1c3", "r1c1"] {
            phone.note(square, &[1, 2, 3, 4]);
        }
        place(&mut phone);
        assert_eq!(notes(&phone), [3, 3, 4]);
        phone.tap("Undo");
        assert_eq!((notes(&phone), phone.number("r3c3")), ([4, 4, 4], None));
    }
}

#[test]
fn all_notes_are_filled_in_as_one_move_and_respect_the_targets() {
    let mut phone = assisted("Offer all notes");
    phone.put("r1c1", 1);
    phone.tap("Fill in all notes");
    assert_eq!((phone.notes("r1c2"), phone.notes("r2c2")), (vec![2], vec![1, 4]));
    phone.tap("Undo");
    assert!(phone.report().notes.iter().all(Vec::is_empty));
}

#[test]
fn single_square_cages_are_filled_once_and_stay_undone() {
    let mut phone = assisted("Fill single squares");
    assert_eq!(phone.number("r3c3"), Some(1));
    phone.tap("Undo");
    phone.relaunch();
    assert_eq!(phone.number("r3c3"), None);
}

#[test]
fn the_tray_finishes_once_each_square_has_one_note() {
    let mut phone = assisted("Finish from notes");
    phone.tap("Notes");
    for (square, value) in SMALL_ANSWER.into_iter().enumerate() {
        assert_eq!(phone.report().numbers, [None; 16]);
        phone.send(Action::Enter { square: square as i32, value: value.into() });
    }
    assert!(phone.report().solved);
}

#[test]
fn filled_single_squares_start_no_clock_and_outlast_clearing() {
    let mut phone = assisted("Fill single squares");
    phone.wait(9);
    phone.relaunch();
    assert!(!phone.report().running && !phone.control("Clear the tray").enabled);
    phone.put("r1c1", 1);
    phone.tap("Clear the tray");
    assert_eq!((phone.number("r1c1"), phone.number("r3c3"), phone.report().elapsed_ms), (None, Some(1), 0));
    assert!(phone.report().running);
}

#[test]
fn tidying_clears_a_cage_only_where_it_may_not_repeat() {
    for (puzzle, placed, other, left) in [(KILLER, "r3c3", "r4c2", vec![3]), (SMALL, "r3c2", "r4c1", vec![3, 4])] {
        let mut phone = assisted("Tidy notes");
        phone.open(puzzle);
        phone.note(other, &[3, 4]);
        phone.put(placed, 4);
        assert_eq!(phone.notes(other), left);
    }
}

#[test]
fn a_switch_is_set_by_its_name_or_its_label() {
    let mut phone = Phone::new();
    for (name, on) in [("tidy-notes", true), ("Hide the clock", true), ("NUMBER_FIRST", true), ("haptics", false)] {
        phone.set(name, on);
    }
    assert_eq!(phone.chosen_setting("Tidy notes"), "Always");
    phone.tap("Settings");
    let labels = ["Hide the clock", "Number first", "Haptics"];
    assert_eq!(labels.map(|label| phone.control(label).selected), [true, true, false]);
    let error = phone.try_to_run("set sound on").unwrap_err();
    assert!(error.to_string().starts_with("There is no such switch. Choose haptics, workbench, packed-notes"));
}

#[test]
fn a_note_feels_lighter_than_a_number() {
    let mut phone = Phone::with(SMALL);
    phone.note("r1c1", &[1]);
    assert_eq!(phone.effects, [Effect::Vibrate { haptic: Haptic::Light }]);
    phone.put("r1c1", 1);
    assert!(matches!(phone.effects[..], [Effect::Vibrate { haptic: Haptic::Tick }, Effect::Animate { .. }]));
}

#[test]
fn equal_numbers_are_highlighted_until_that_is_turned_off() {
    let highlights = |mut phone: Phone| {
        phone.put("r1c1", 1);
        phone.put("r2c2", 1);
        let layers = &phone.screen().board.layers;
        layers.fills.iter().chain(&layers.marks).any(|figure| figure.ink() == Some(Ink::Equal))
    };
    let mut turned_off = Phone::with(SMALL);
    turned_off.switch("Highlight equal numbers");
    assert!(highlights(Phone::with(SMALL)) && !highlights(turned_off));
}

#[test]
fn with_number_first_a_key_arms_a_number_and_taps_enter_it() {
    let mut phone = assisted("Number first");
    phone.put("r1c2", 1);
    assert!(phone.screen().keys[0].selected);
    phone.select("r1c1");
    phone.select("r2c2");
    phone.press(1);
    phone.select("r3c3");
    assert_eq!(["r1c2", "r1c1", "r2c2", "r3c3"].map(|square| phone.number(square)), [None, Some(1), Some(1), None]);
}

#[test]
fn a_hidden_clock_still_runs() {
    let mut phone = assisted("Hide the clock");
    assert_eq!(phone.app.clock(), None);
    phone.solve_in(9);
    assert_eq!(phone.result().time, "0:09");
}

#[test]
fn an_allowed_clash_is_marked_and_not_refused() {
    let mut phone = assisted("Allow clashes");
    phone.put("r1c1", 1);
    phone.put("r1c4", 1);
    assert_eq!((phone.number("r1c4"), phone.report().refusals), (Some(1), 0));
    assert!(phone.label("r1c1").contains("Clashes.") && phone.label("r1c4").contains("Clashes."));
    phone.take_hint();
    phone.tap("Got it");
    assert!(phone.number("r1c4").is_none() && !phone.label("r1c1").contains("Clashes."));
}

#[test]
fn haptics_can_be_turned_off() {
    let mut phone = Phone::with(SMALL);
    phone.switch("Haptics");
    phone.put("r1c1", 1);
    assert!(matches!(phone.effects[..], [Effect::Animate { .. }]));
    phone.note("r1c2", &[1]);
    assert_eq!(phone.effects, []);
}

#[test]
fn changing_the_theme_keeps_the_selection_notes_mode_and_an_open_hint() {
    let mut phone = Phone::with(SMALL);
    phone.select("r2c2");
    phone.tap("Notes");
    phone.tap("Hint");
    let before = phone.screen().clone();
    phone.switch("True black");
    assert_eq!((phone.view.theme, phone.screen()), (Theme::Black, &before));
}
