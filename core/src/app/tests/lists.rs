//! A text with several puzzles.

use super::*;

const OPEN: &str = r#"{"format": 1, "values": [1, 2, 3]}"#;

fn titled(title: &str, puzzle: &str) -> String {
    puzzle.replace('\n', " ").replacen('{', &format!(r#"{{"title": "{title}", "author": "Zoë","#), 1)
}

/// Each row's name and the word over it.
fn rows(phone: &Phone) -> Vec<String> {
    phone.rows().iter().map(|row| format!("{} {}", row.control.label, row.overline).trim().to_owned()).collect()
}

#[test]
fn one_is_chosen_and_back_leads_to_the_others() {
    let mut phone = Phone::with(KILLER);
    phone.open(&format!("Week 12\n1. {SMALL}\n2. {}", titled("Tuesday", BOXED)));
    assert_eq!(rows(&phone), ["Puzzle 1", "Tuesday"]);
    assert_eq!(phone.rows()[1].detail, "Sudoku 4 × 4 · By Zoë");
    let pictures: Vec<_> =
        phone.rows().iter().map(|row| phone.app.drawing(row.picture.as_ref().unwrap()).unwrap()).collect();
    assert_ne!(pictures[0], pictures[1]);

    phone.tap("Puzzle 1");
    assert_eq!(phone.answer(), SMALL_ANSWER);
    phone.solve_in(30);
    phone.send(Action::Back);
    phone.tap("Tuesday");
    phone.put("r1c2", 2);
    phone.send(Action::Back);
    assert_eq!(rows(&phone), ["Puzzle 1 Solved", "Tuesday Waiting"]);
    assert!(!phone.control("Keep them all").enabled);
    phone.tap("Tuesday");
    assert_eq!((phone.number("r1c2"), phone.app.cx.store.waiting().count()), (Some(2), 2));
}

#[test]
fn all_are_kept_once_and_those_that_cannot_be_played_say_why() {
    let text = [&titled("A", SMALL), "cdk1-mistyped", OPEN, &titled("B", BOXED), &titled("C", KILLER)].join("\n");
    let mut phone = Phone::with(&text);
    assert!(phone.prose().contains("Puzzle 2, on line 2: This code is mistyped"), "{}", phone.prose());
    phone.tap("Keep them all");
    assert_eq!(
        phone.dialog(),
        "3 puzzles are now among your waiting trays. 2 cannot be played, and the list says why."
    );
    phone.tap("OK");
    assert_eq!(rows(&phone), ["A", "B", "C"], "the waiting trays are shown");
    phone.send(Action::Back);
    assert!(phone.prose().contains("Puzzle 3, on line 3: This puzzle has several answers"));
    assert_eq!(rows(&phone), ["A Waiting", "B Waiting", "C Waiting"]);
    let titles: Vec<_> = phone.app.cx.store.waiting().map(|journal| journal.header.puzzle.title()).collect();
    assert_eq!(titles, ["A", "B", "C"]);

    phone.relaunch();
    phone.open(&text);
    phone.tap("Keep them all");
    assert_eq!(phone.app.cx.store.waiting_labels().len(), 3);
}

#[test]
fn a_chosen_one_that_cannot_be_played_is_told_why() {
    let mut phone = Phone::with(&format!("{OPEN} {SMALL}"));
    assert!(phone.attempt(phone.control("Puzzle 1").action).is_err());
    assert!(phone.dialog().contains("several answers"));
    phone.tap("OK");
    assert_eq!(rows(&phone), ["Puzzle 2"]);
}

#[test]
fn a_list_of_thousands_is_paged_through_and_kept_a_page_at_a_time() {
    let mut phone = Phone::with(&(1..=3000).map(|number| titled(&format!("No {number}"), BOXED)).collect::<String>());
    phone.tap("Next");
    assert_eq!((rows(&phone).len(), rows(&phone)[0].as_str()), (20, "No 21"));
    phone.write("Puzzle number", "3001").unwrap();
    assert_eq!(phone.dialog(), "Give a number from 1 to 3000.");
    phone.tap("OK");
    phone.write("Puzzle number", " 2,990").unwrap();
    phone.tap("Keep this page");
    assert_eq!((rows(&phone)[0].as_str(), phone.app.cx.store.waiting_labels().len()), ("No 2981", 20));
}

#[test]
fn one_puzzle_given_twice_opens_at_once() {
    let puzzle = Puzzle::from_json(SMALL).unwrap();
    assert_eq!(Phone::with(&format!("{} or {}", share_link(&puzzle), share_code(&puzzle))).answer(), SMALL_ANSWER);
}
