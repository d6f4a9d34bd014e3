//! Notes that the app took away or left out come back when the number that caused it goes.

use calcudoku_engine::puzzle::{Digit, KeptCage};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::game::{Assist, Assists, Game, Hint};
use crate::samples;
use crate::screens::play::{Message, PlayScreen};
use crate::ui::ScreenModel;

const ALL: [i32; 4] = [1, 2, 3, 4];

/// Row 1 is 1 2 3 4. Its third square has every note, and a wrong 3 in the first has tidied one away.
fn slipped() -> Phone {
    let mut phone = Phone::with(SMALL);
    phone.set("tidy-notes", true);
    phone.note("r1c3", &ALL);
    phone.put("r1c1", 3);
    assert_eq!(phone.notes("r1c3"), [1, 2, 4]);
    phone
}

fn erase(phone: &mut Phone, squares: &str) {
    phone.select_all(squares);
    phone.run("erase");
}

#[test]
fn a_tidied_note_comes_back_in_the_move_that_erases_or_replaces_the_number() {
    let ways: [fn(&mut Phone); 3] = [|phone| erase(phone, "r1c1"), Phone::take_hint, |phone| phone.put("r1c1", 1)];
    for (way, notes) in ways.into_iter().zip([&[1, 2, 3, 4][..], &[1, 2, 3, 4], &[2, 3, 4]]) {
        let mut phone = slipped();
        way(&mut phone);
        assert_eq!(phone.notes("r1c3"), notes);
        phone.tap("Undo");
        assert_eq!((phone.number("r1c1"), phone.notes("r1c3")), (Some(3), vec![1, 2, 4]));
    }
}

#[test]
fn it_comes_back_after_undo_a_checkpoint_a_restart_a_backup_or_turning_the_assist_off() {
    let detours: [fn(&mut Phone); 6] = [
        |phone| ["undo", "redo"].into_iter().for_each(|command| phone.run(command)),
        |phone| ["clear", "undo"].into_iter().for_each(|command| phone.run(command)),
        |phone| ["mark", "clear", "return"].into_iter().for_each(|command| phone.run(command)),
        Phone::relaunch,
        |phone| {
            let bytes = phone.back_up();
            *phone = Phone::new();
            phone.send(Action::OpenFile { bytes });
            phone.tap("OK");
            phone.open(SMALL);
        },
        |phone| phone.set("tidy-notes", false),
    ];
    for detour in detours {
        let mut phone = slipped();
        detour(&mut phone);
        assert_eq!(phone.notes("r1c3"), [1, 2, 4]);
        erase(&mut phone, "r1c1");
        assert_eq!(phone.notes("r1c3"), [1, 2, 3, 4]);
    }
}

#[test]
fn it_waits_for_the_last_number_that_rules_it_out() {
    let mut phone = slipped();
    phone.put("r4c3", 3);
    erase(&mut phone, "r1c1");
    assert_eq!(phone.notes("r1c3"), [1, 2, 4]);
    erase(&mut phone, "r4c3");
    assert_eq!(phone.notes("r1c3"), [1, 2, 3, 4]);
}

#[test]
fn it_stays_out_of_a_square_that_was_filled_or_wiped() {
    let changes: [fn(&mut Phone); 4] = [
        |phone| phone.put("r1c3", 4),
        |phone| {
            phone.put("r1c3", 4);
            erase(phone, "r1c3");
        },
        |phone| erase(phone, "r1c3"),
        |phone| erase(phone, "r1c1 r1c3"),
    ];
    for change in changes {
        let mut phone = slipped();
        change(&mut phone);
        erase(&mut phone, "r1c1");
        assert_eq!(phone.notes("r1c3"), [0; 0]);
    }
}

#[test]
fn a_note_that_the_player_took_away_stays_away() {
    let mut phone = Phone::with(SMALL);
    phone.note("r1c3", &ALL);
    phone.put("r1c1", 3);
    phone.note("r1c3", &[3]);
    erase(&mut phone, "r1c1");
    assert_eq!(phone.notes("r1c3"), [1, 2, 4]);
}

#[test]
fn what_the_assist_tidies_as_it_is_turned_on_comes_back_too() {
    let mut phone = Phone::with(SMALL);
    phone.note("r1c3", &ALL);
    phone.put("r1c1", 3);
    phone.send(PlayScreen::action(&Message::Accept(Assist::TidyNotes)));
    phone.relaunch();
    assert_eq!(phone.notes("r1c3"), [1, 2, 4]);
    erase(&mut phone, "r1c1");
    assert_eq!(phone.notes("r1c3"), [1, 2, 3, 4]);
}

#[test]
fn a_number_that_clashes_tidies_nothing() {
    let mut phone = Phone::with(r#"{"format":1,"values":[1,2,3],"givens":{"r1c1":1,"r2c2":3}}"#);
    phone.set("tidy-notes", true);
    phone.set("allow-clashes", true);
    phone.note("r1c3", &[1, 3]);
    phone.put("r1c2", 1);
    assert_eq!(phone.notes("r1c3"), [1, 3]);
    phone.run("erase");
    assert_eq!(phone.notes("r1c3"), [1, 3]);
}

#[test]
fn check_marks_the_slip_and_not_the_notes_that_it_tidied() {
    let mut phone = slipped();
    phone.tap("Check");
    assert_eq!(phone.notice(), "One number is wrong. It is marked.");
}

#[test]
fn notes_filled_in_beside_a_wrong_number_get_what_it_kept_out() {
    let [mut plain, mut slipped] = [(); 2].map(|()| Phone::with(SMALL));
    slipped.put("r1c1", 2);
    for phone in [&mut plain, &mut slipped] {
        phone.send(PlayScreen::action(&Message::Accept(Assist::FillNotes)));
    }
    assert_eq!(slipped.notes("r1c2"), [1]);
    slipped.relaunch();
    slipped.take_hint();
    assert_eq!(slipped.notes("r1c2"), [1, 2]);
    for (wanted, notes) in plain.report().notes.iter().zip(slipped.report().notes).skip(1) {
        assert!(wanted.iter().all(|note| notes.contains(note)), "{wanted:?} {notes:?}");
    }
}

#[test]
fn one_slip_never_costs_more_than_one_hint() {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut slips = 0;
    let assists = Assists::from([Assist::TidyNotes, Assist::Finish, Assist::AllowClashes]);
    for (kind, puzzle, answer) in samples::of_each_kind().chain(samples::of_format_2()) {
        let width = puzzle.values().len() as Digit;
        let puzzle = std::sync::Arc::new(puzzle);
        for _ in 0..10 {
            let mut game = Game::new(puzzle.clone(), answer.clone());
            let open: Vec<usize> = puzzle.layout().cells().filter(|&cell| !game.is_given(cell)).collect();
            let slip = *open.choose(&mut rng).unwrap();
            let slip_at = rng.random_range(0..20);
            for turn in 0..40 {
                let cell = *open.choose(&mut rng).unwrap();
                let digit = rng.random_range(0..width);
                match rng.random_range(0..13) {
                    _ if turn == slip_at => game.enter(slip, (answer[slip] + digit.max(1)) % width, &assists).unwrap(),
                    _ if cell == slip => {}
                    0 => game.fill_notes(&assists),
                    1 => game.erase(&[cell], &assists),
                    2 => {
                        game.undo();
                        game.redo();
                    }
                    3..6 if game.squares()[cell].notes.is_empty() => {
                        for note in std::collections::BTreeSet::from([answer[cell], digit]) {
                            game.toggle_note(&[cell], note, &Assists::new());
                        }
                    }
                    10 | 11 => game.toggle_corner(&[cell, slip], digit, &assists),
                    12 => match game.kept().first().cloned() {
                        Some(oldest) if digit % 2 == 0 => game.remove_kept(&oldest),
                        _ => game.keep(KeptCage::new(vec![cell], vec![slip], digit.into())).unwrap(),
                    },
                    _ => game.enter(cell, answer[cell], &assists).unwrap(),
                }
            }
            let mut resumed = Game::new(puzzle.clone(), answer.clone());
            for entry in game.take_unsaved() {
                assert!(resumed.replay(&serde_json::from_str(&serde_json::to_string(&entry).unwrap()).unwrap()));
            }
            assert_eq!(resumed.position(), game.position(), "{kind}");
            if !resumed.is_wrong(slip) {
                continue;
            }
            slips += 1;
            resumed.check();
            assert_eq!((resumed.marked(), resumed.doubted()), (vec![slip], vec![]), "{kind}");
            let hint = resumed.hint(&Cancel::default()).unwrap();
            assert!(matches!(hint, Hint::Mistake { cell, .. } if cell == slip), "{kind}");
            resumed.apply_hint(&hint, &assists);
            resumed.check();
            assert_eq!((resumed.marked(), resumed.doubted()), (vec![], vec![]), "{kind}");
        }
    }
    assert!(slips > 250, "{slips}");
}
