//! Corner marks and kept cages are moves, and last as other moves do.

use std::fs;

use calcudoku_engine::draw::Ink;
use calcudoku_engine::puzzle::KeptCage;
use serde_json::{Value, json};

use super::damage::journal;
use super::*;
use crate::game::Game;

impl Phone {
    pub fn keep(&mut self, names: &str) {
        self.select_all(names);
        self.run("keep");
    }

    /// In How it went, for a game of up to 20 moves.
    pub fn step_to_move(&mut self, count: usize) {
        for key in [vec![ArrowKey::Left; 20], vec![ArrowKey::Right; count]].concat() {
            self.hit(&arrow(key));
        }
    }

    /// How many corner marks there are, and the total of each kept cage.
    fn own_marks(&self) -> (usize, Vec<i64>) {
        let report = self.report();
        (report.corners.concat().len(), report.kept.iter().map(|cage| cage.total).collect())
    }

    fn draws(&self, ink: Ink) -> bool {
        self.screen().board.layers.marks.iter().any(|figure| figure.ink() == Some(ink))
    }
}

/// The 3 of row 1 is in its last two squares, which make 7.
fn marked() -> Phone {
    let mut phone = Phone::with(SMALL);
    phone.corner("r1c3 r1c4", 3);
    phone.keep("r1c3 r1c4");
    assert_eq!(phone.own_marks(), (2, vec![7]));
    phone
}

#[test]
fn each_is_one_move_and_clearing_the_tray_empties_both() {
    let mut phone = marked();
    for (command, corners, kept) in
        [("undo", 2, 0), ("undo", 0, 0), ("redo", 2, 0), ("redo", 2, 1), ("clear", 0, 0), ("undo", 2, 1)]
    {
        phone.relaunch();
        phone.run(command);
        assert_eq!(phone.own_marks(), (corners, vec![7; kept]), "{command}");
    }
}

#[test]
fn a_kept_cage_alone_starts_the_clock_and_can_be_cleared() {
    let mut phone = Phone::with(SMALL);
    phone.keep("r1c3 r1c4");
    assert!(phone.report().running);
    phone.tap("Clear the tray");
    assert_eq!(phone.own_marks(), (0, vec![]));
}

#[test]
fn going_back_leaves_those_from_before_a_trial_or_a_mistake_and_takes_those_that_came_after() {
    let ways: [fn(&mut Phone); 2] = [
        |phone| phone.run("return"),
        |phone| {
            phone.tap("Hint");
            phone.tap("Go back to before the mistake");
        },
    ];
    for go_back in ways {
        let mut phone = marked();
        phone.run("mark");
        // This total rests on the wrong number.
        phone.put("r2c1", 4);
        phone.keep("r2c2 r2c3 r2c4");
        phone.corner("r4c4", 1);
        assert_eq!(phone.own_marks(), (3, vec![7, 6]));
        go_back(&mut phone);
        phone.relaunch();
        assert_eq!(phone.own_marks(), (2, vec![7]));
        phone.run("undo");
        assert_eq!(phone.own_marks(), (3, vec![7, 6]));
    }
}

#[test]
fn they_go_through_a_backup_and_into_the_replay() {
    let bytes = marked().back_up();
    let mut phone = Phone::new();
    phone.send(Action::OpenFile { bytes });
    phone.tap("OK");
    phone.open(SMALL);
    assert_eq!(phone.own_marks(), (2, vec![7]));
    phone.solve_in(1);
    assert!(!phone.draws(Ink::Kept1));
    phone.tap("How it went");
    phone.step_to_move(0);
    assert!(!phone.label("r1c3").contains("Corner mark"));
    phone.step_to_move(2);
    assert!(phone.label("r1c3").contains("Corner mark 3.") && phone.label("r1c3").contains("Your cage, 7"));
}

#[test]
fn a_kept_cage_is_drawn_spoken_and_printed_as_open_solved_or_broken() {
    let mut phone = marked();
    assert!(phone.draws(Ink::Kept1));
    assert!(phone.label("r1c4").contains("Your cage, 7 in row 1, column 3 and row 1, column 4: open."));
    phone.put("r1c3", 3);
    for (value, spoken, printed) in [(4, "4: solved.", "= 7✓"), (2, "4: broken.", "= 7!")] {
        phone.put("r1c4", value);
        assert!(phone.label("r1c3").contains(spoken));
        assert!(phone.app.game_as_text().unwrap().ends_with(&format!("Your cage: r1c3 + r1c4 {printed}")));
    }
    let report = serde_json::to_value(phone.report()).unwrap();
    assert_eq!(report["kept"], json!([{"cells": ["r1c3", "r1c4"], "total": 7}]));
}

#[test]
fn one_too_many_is_not_kept_and_the_player_is_told() {
    let mut phone = Phone::with(SMALL);
    let name = |cell: usize| format!("r{}c{}", cell / 4 + 1, cell % 4 + 1);
    for (cell, &value) in SMALL_ANSWER.iter().enumerate().take(8) {
        phone.put(&name(cell), value.into());
    }
    // The first two squares are a cage already.
    for (first, second) in (0..8).flat_map(|first| (0..first).map(move |second| (first, second))).skip(1) {
        phone.keep(&format!("{} {}", name(first), name(second)));
    }
    assert_eq!(phone.report().kept.len(), 24);
    assert_eq!(phone.notice(), "A tray has room for 24 cages of your own. Remove one to keep another.");
}

#[test]
fn keeping_the_same_squares_again_replaces_the_cage_whichever_way_round_it_is() {
    let puzzle = std::sync::Arc::new(Puzzle::from_json(SMALL).unwrap());
    let mut game = Game::new(puzzle, SMALL_ANSWER.iter().map(|&value| value as u8 - 1).collect());
    game.keep(KeptCage::new(vec![1], vec![0], 1)).unwrap();
    game.keep(KeptCage::new(vec![0], vec![1], -1)).unwrap();
    assert_eq!(game.take_unsaved().len(), 1);
    game.keep(KeptCage::new(vec![0], vec![1], 2)).unwrap();
    assert_eq!(game.kept(), [KeptCage { cells: vec![0], subtracted: vec![1], total: 2 }]);
}

/// Adds an event to the journal, with a check sum that matches.
fn relaunch_with(phone: &mut Phone, event: &Value) {
    let path = journal(phone);
    let record = json!({"ms": 0, "event": event}).to_string();
    let line = format!("{{\"crc\":{},\"record\":{record}}}\n", crc32fast::hash(record.as_bytes()));
    phone.relaunch_after(|_| fs::write(&path, fs::read_to_string(&path).unwrap() + &line).unwrap());
}

fn keeping(cages: &[Value]) -> Value {
    json!({"edit": {"changes": [], "strikes": [], "kept": cages}})
}

fn cage(cells: &[u64], subtracted: &[u64], total: i64) -> Value {
    json!({"cells": cells, "subtracted": subtracted, "total": total})
}

#[test]
fn a_stored_mark_that_does_not_fit_the_tray_is_damage_and_the_moves_before_it_stand() {
    let striking = |cage: Value, digit: u8| json!({"edit": {"changes": [], "strikes": [[cage, [digit]]]}});
    let events = [
        json!({"move": [[0, null, 0, 0, null, 16]]}),
        json!({"move": [[0, null, 0, 0, null, 70_000]]}),
        json!({"move": [[16, null, 0, 0, null, 1]]}),
        keeping(&[cage(&[0, 16], &[], 3)]),
        keeping(&[cage(&[0], &[u64::MAX], 3)]),
        keeping(&[cage(&[], &[], 3)]),
        keeping(&[cage(&[1, 0], &[], 3)]),
        keeping(&[cage(&[0, 0], &[], 3)]),
        keeping(&[cage(&[0], &[0], 0)]),
        keeping(&[cage(&[0, 1], &[], i64::MIN)]),
        keeping(&vec![cage(&[0, 1], &[], 3); 25]),
        striking(cage(&[99], &[], 3), 0),
        striking(cage(&[2, 3], &[], 7), 4),
        json!({"went_back": {"effect": "", "edit": keeping(&[cage(&[16], &[], 3)])["edit"]}}),
    ];
    for event in events {
        let mut phone = marked();
        relaunch_with(&mut phone, &event);
        assert!(phone.dialog().contains("set aside"), "{event}");
        phone.tap("OK");
        phone.open(SMALL);
        assert_eq!(phone.own_marks(), (2, vec![7]), "{event}");
    }
}

#[test]
fn a_stored_cage_that_no_numbers_could_make_is_shown_like_any_other() {
    let all: Vec<u64> = (0..16).collect();
    for cages in [vec![cage(&all, &[], 99_999)], vec![cage(&all[..1], &all[1..], -99_999); 24]] {
        let mut phone = marked();
        relaunch_with(&mut phone, &keeping(&cages));
        assert_eq!((phone.dialog().as_str(), phone.report().kept.len()), ("", cages.len()));
        phone.hit(&Keystroke::Typed { text: "a".into(), command: true, shift: false });
        assert!(phone.draws(Ink::Kept1));
        phone.solve_in(1);
        phone.tap("How it went");
    }
}
