//! From the invitation on Home to a first solved tray.

use super::*;

const MAGIC: [i32; 9] = [5, 1, 9, 6, 8, 4, 2, 7, 3];

fn is_invited(phone: &Phone) -> bool {
    phone.offers("Learn to play")
}

fn first_tray() -> Phone {
    let mut phone = Phone::new();
    for label in ["Learn to play", "Skip to cages", "Next"] {
        phone.tap(label);
    }
    phone
}

/// Plays both parts with no mistake, and calls `read` before each tap. Where a square is chosen, a number is enough.
pub fn play_first_lesson(phone: &mut Phone, mut read: impl FnMut(&Phone)) {
    let tray = "On to cages, Next, r1c1, 2, r3c3, 3, 4, 3, Check, Undo, 3, 1, 1, 4, 1, 2, 4, \
        r3c2, 2, r4c1, 4, r4c2, 3, r4c3, 2, r4c4, 1";
    for tap in MAGIC.map(|value| value.to_string()).iter().map(String::as_str).chain(tray.split(", ")) {
        read(phone);
        match tap.parse() {
            Ok(value) => phone.press(value),
            Err(_) if tap.starts_with('r') => phone.select(tap),
            Err(_) => phone.tap(tap),
        }
    }
    assert!(phone.notice().starts_with("Solved!"), "{}", phone.notice());
}

#[test]
fn it_takes_few_words_and_taps_touches_neither_statistics_nor_saves_and_ends_by_starting_a_tray() {
    let mut phone = Phone::new();
    phone.tap("Learn to play");
    let mut read: Vec<String> = Vec::new();
    let mut taps = 1;
    play_first_lesson(&mut phone, |phone| {
        taps += 1;
        let notice = phone.screen().notice.as_ref().unwrap();
        for text in notice.controls.iter().map(|control| &control.label).chain([&notice.spoken]) {
            if !read.contains(text) {
                read.push(text.clone());
            }
        }
    });
    let words = read.join(" ").split(' ').count();
    println!("{words} words and {taps} taps");
    assert!(words <= 205 && taps <= 37, "{words} words and {taps} taps");
    assert_eq!((phone.results().len(), phone.app.cx.store.waiting().count()), (0, 0));

    phone.reads_introductions = true;
    phone.tap("Play a tray");
    assert_eq!((phone.screen().title.as_str(), phone.view.depth), ("Calcudoku 4 × 4", 1));
    phone.home();
    phone.relaunch();
    assert!(!is_invited(&phone));
    phone.tap("Learn");
    assert!(phone.control("The magic square").selected && phone.control("Your first tray").selected);
    phone.open(crate::screens::lessons::FIRST_PUZZLE);
    assert!(phone.screen().subtitle.starts_with("Gentle"));
}

#[test]
fn the_invitation_outlasts_start_and_a_begun_tray_until_it_is_dismissed() {
    let mut phone = Phone::new();
    phone.tap("Start");
    phone.home();
    assert!(is_invited(&phone));
    phone.tap("Start");
    phone.take_hint();
    phone.home();
    phone.relaunch();
    assert!(is_invited(&phone) && phone.offers("Continue"));
    phone.tap("I know how to play");
    phone.relaunch();
    assert!(!is_invited(&phone) && phone.offers("Last square of a cage"));
}

#[test]
fn the_magic_square_draws_its_trios_and_always_chooses_a_square_that_can_be_worked_out() {
    let mut phone = Phone::new();
    phone.tap("Learn to play");
    let below = |figure: &Figure| match figure {
        Figure::Glyphs { text, at, .. } if at.y > 4.0 => Some(text.clone()),
        _ => None,
    };
    let drawn: String = phone.screen().board.layers.marks.iter().filter_map(below).collect();
    assert_eq!(drawn, "159168249258267348357456");
    assert!(phone.screen().notice.as_ref().unwrap().lines[0].spoken.ends_with("3 + 5 + 7, 4 + 5 + 6."));
    for value in MAGIC {
        if phone.notice() == "Bring this line to 15." {
            let labels = &phone.screen().board.labels;
            let lit: Vec<&String> = labels.iter().filter(|label| label.contains("Pointed at")).collect();
            assert_eq!((lit.len(), lit.iter().filter(|label| label.contains("empty")).count()), (3, 1));
        }
        phone.press(value);
    }
    assert!(phone.notice().starts_with("Magic!"));
}

#[test]
fn a_wrong_number_in_the_magic_square_gets_its_own_reason() {
    let mut phone = Phone::new();
    phone.tap("Learn to play");
    for (square, value, said) in [
        ("r2c2", 4, "4 is in 3 trios, but this square is on 4 lines."),
        ("r1c1", 2, "Nothing settles that square yet."),
        ("r2c2", 5, "1 is in two trios, and"),
        ("r1c1", 1, "1 is in 2 trios, but this square is on 3 lines."),
        ("r1c2", 5, "5 is in the square already"),
        ("r1c2", 3, "3 does go on a side."),
        ("r1c2", 1, "Bring this line to 15."),
        ("r3c2", 7, "With 7 there, a line would make 13, not 15."),
        ("r3c2", 9, "Finish 1’s other trio"),
        ("r1c1", 2, "2 would share a line with 1, and no trio has both."),
    ] {
        phone.put(square, value);
        assert!(phone.notice().starts_with(said), "{}", phone.notice());
    }
}

#[test]
fn a_wrong_number_in_the_first_tray_gets_its_own_reason() {
    let mut phone = first_tray();
    let mut said = Vec::new();
    for (square, value) in [("r1c1", 3), ("r1c1", 2), ("r3c3", 3), ("r1c3", 1), ("r1c3", 3), ("r4c1", 2)] {
        phone.put(square, value);
        said.push(phone.notice());
    }
    assert!(said[0].starts_with("With 3 there") && said[3].starts_with("With 1 there"), "{said:?}");
    assert!(said[4].starts_with("Column 3 already has a 3") && said[5].starts_with("Column 1 already"), "{said:?}");
}

#[test]
fn a_green_cage_turns_out_to_be_wrong_when_the_player_uses_check() {
    let mut phone = first_tray();
    for (square, value) in [("r1c1", 2), ("r3c3", 3), ("r1c3", 4), ("r1c4", 3)] {
        phone.put(square, value);
    }
    assert!(phone.notice().contains("green can still be wrong") && phone.control("Check").selected);
    assert!(phone.label("r4c3").contains("solved"), "{}", phone.label("r4c3"));
    phone.tap("Check");
    assert!(phone.label("r4c3").contains("wrong") && phone.control("Undo").selected);
    phone.tap("Undo");
    assert!(phone.label("r4c3").contains("empty") && phone.notice().contains("3×"));
}

#[test]
fn a_player_who_fills_the_guessed_cage_first_is_only_asked_to_check() {
    let mut phone = first_tray();
    for (square, value) in [("r4c3", 2), ("r1c1", 2), ("r3c3", 3), ("r1c3", 4), ("r1c4", 3)] {
        phone.put(square, value);
    }
    assert!(phone.notice().starts_with("A green cage can still be wrong.") && phone.label("r4c4").contains("empty"));
    phone.tap("Check");
    assert!(phone.notice().contains("3×"));
}

#[test]
fn both_parts_survive_the_app_being_ended_and_being_left() {
    let mut phone = Phone::new();
    phone.tap("Learn to play");
    let seen = |phone: &Phone| (phone.screen().board.labels.clone(), phone.notice());
    phone.press(5);
    phone.press(1);
    let before = seen(&phone);
    phone.relaunch();
    assert_eq!(seen(&phone), before);

    phone.tap("Skip to cages");
    for (square, value) in [("r1c1", 2), ("r3c3", 3), ("r1c3", 4), ("r1c4", 3)] {
        phone.put(square, value);
    }
    phone.tap("Check");
    let before = seen(&phone);
    phone.relaunch();
    assert_eq!(seen(&phone), before);
    phone.home();
    phone.relaunch();
    phone.tap("Learn to play");
    assert_eq!(seen(&phone), before);
    phone.tap("Undo");
    assert!(phone.notice().contains("3×"));
}
