//! Hints in play: their two stages, how they count, and what they do about mistakes.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

#[test]
fn a_hint_first_only_points_and_then_explains_and_applies_as_one_move() {
    let mut phone = Phone::with(SMALL);
    phone.tap("Hint");
    let pointing = phone.report();
    assert_eq!((names(&pointing.pointed).as_str(), pointing.hints, pointing.numbers), ("r3c3", 0, vec![None; 16]));
    assert!(!pointing.message.contains('1'), "{}", pointing.message);
    assert_eq!(phone.announced(), pointing.message);
    phone.tap("Explain and apply");
    assert_eq!((phone.number("r3c3"), phone.report().hints), (Some(1), 1));
    assert!(phone.notice().contains('1'));
    phone.tap("Undo");
    assert_eq!(phone.report().numbers, [None; 16]);
}

#[test]
fn one_effect_counts_once_through_undo_redo_and_a_restart() {
    let mut phone = Phone::with(SMALL);
    phone.take_hint();
    phone.tap("Undo");
    phone.tap("Redo");
    phone.tap("Undo");
    phone.relaunch();
    phone.take_hint();
    assert_eq!(phone.report().hints, 1);
    phone.take_hint();
    assert_eq!(phone.report().hints, 2);
}

#[test]
fn a_move_drops_a_pointing_hint_but_looking_around_does_not() {
    let mut phone = Phone::with(SMALL);
    phone.tap("Hint");
    phone.select("r1c1");
    assert_eq!(names(&phone.report().pointed), "r3c3");
    phone.note("r1c1", &[1]);
    phone.run("apply");
    assert_eq!(phone.notice(), "No hint is pointing. Ask for a Hint first.");
    assert_eq!((phone.number("r3c3"), phone.report().hints), (None, 0));
}

#[test]
fn a_hint_is_about_a_wrong_number_first_and_erases_it() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 4);
    phone.tap("Hint");
    assert_eq!(names(&phone.report().pointed), "r1c1");
    phone.tap("Explain and apply");
    assert!(
        phone
            .notice()
            .starts_with("A wrong number. The 4 in A (row 1, column 1) is wrong, so it has to go. With 4 there"),
        "{}",
        phone.notice()
    );
    assert_eq!((phone.number("r1c1"), phone.report().hints), (None, 1));
}

#[test]
fn going_back_to_before_the_mistake_can_be_undone() {
    let mut phone = Phone::with(SMALL);
    phone.put("r3c3", 1);
    let sound = phone.report().numbers;
    phone.put("r1c1", 2);
    phone.put("r1c2", 1);
    phone.put("r1c4", 4);
    let astray = phone.report().numbers;
    phone.tap("Hint");
    assert_eq!(names(&phone.report().pointed), "r1c1");
    phone.tap("Go back to before the mistake");
    assert_eq!(phone.report().numbers, sound);
    phone.tap("Undo");
    assert_eq!(phone.report().numbers, astray);
}

#[test]
fn notes_that_leave_out_the_answer_come_after_wrong_numbers_and_are_cleared() {
    let mut phone = Phone::with(SMALL);
    let right = i32::from(SMALL_ANSWER[5]);
    phone.note("r2c2", &[right % 4 + 1]);
    phone.put("r1c1", 4);
    phone.take_hint();
    assert_eq!(phone.number("r1c1"), None);
    phone.tap("Hint");
    assert_eq!(phone.notice(), "Look again at the notes in row 2, column 2.");
    phone.tap("Explain and apply");
    assert!(!phone.notice().replace("row 2, column 2", "").contains(|letter: char| letter.is_ascii_digit()));
    assert_eq!((phone.notes("r2c2"), phone.number("r2c2"), phone.report().hints), (vec![], None, 2));
}

#[test]
fn ignoring_notes_lasts_for_the_tray_and_gives_the_hints_of_a_tray_without_them() {
    let mut plain = Phone::with(SMALL);
    let mut misled = Phone::with(SMALL);
    for (square, right) in SMALL_ANSWER.into_iter().enumerate() {
        misled.send(Action::Select { square: square as i32, choice: SquareChoice::Tap });
        misled.hold(i32::from(right) % 4 + 1);
    }
    misled.tap("Hint");
    misled.tap("Ignore my notes");
    misled.relaunch();
    misled.tap("Hints: ignore my notes");
    misled.tap("Hint");
    assert!(misled.notice().starts_with("Look again at the notes"));
    misled.run("set Ignore my notes on");
    while !plain.report().solved {
        plain.take_hint();
        misled.take_hint();
        assert_eq!(misled.report().message, plain.report().message);
    }
    assert!(misled.report().solved);
}

#[test]
fn a_step_says_when_it_rests_on_the_players_notes() {
    let mut phone = Phone::with(SMALL);
    phone.note("r1c1", &[SMALL_ANSWER[0].into()]);
    phone.take_hint();
    assert!(!phone.notice().contains("your notes"), "{}", phone.notice());
    phone.take_hint();
    assert!(phone.notice().contains("one note") && !phone.notice().contains("rests"), "{}", phone.notice());
    assert_eq!(phone.number("r1c1"), Some(SMALL_ANSWER[0]));
}

#[test]
fn the_reason_stays_through_undo_and_other_moves_until_it_is_closed() {
    let mut phone = Phone::with(SMALL);
    phone.take_hint();
    let reason = phone.notice();
    let notice = phone.screen().notice.clone().unwrap();
    let letter = notice.conclusion.iter().flat_map(|line| &line.runs).find(|run| run.is_letter);
    assert_eq!(letter.unwrap().text, "A");
    assert!(phone.screen().board.labels[phone.square("r3c3")].contains("Letter A."));
    assert!(notice.replaces_keys);
    phone.tap("Undo");
    assert!(!phone.screen().notice.as_ref().unwrap().replaces_keys);
    phone.put("r1c1", 1);
    assert_eq!((phone.notice(), phone.number("r1c1")), (reason, Some(1)));
    phone.tap("Show the whole reason");
    phone.tap("Got it");
    assert_eq!(phone.screen().notice, None);
}

#[test]
fn the_hint_button_works_away_from_the_screen_and_a_move_cancels_it() {
    let mut phone = Phone::with(SMALL);
    phone.select("r1c1");
    let ask = |phone: &mut Phone| {
        phone.app.act(phone.control("Hint").action).unwrap();
        phone.look();
        assert!(phone.effects.contains(&Effect::Work) && phone.view.dialog.is_none());
        assert!(phone.control("Hint").selected && phone.report().pointed.is_empty());
        phone.app.take_job().unwrap()
    };
    let job = ask(&mut phone);
    phone.hold(1);
    phone.app.finish(job.run()).unwrap();
    assert!(phone.report().pointed.is_empty() && !phone.control("Hint").selected);
    phone.run("undo");
    let job = ask(&mut phone);
    phone.select("r2c2");
    phone.app.finish(job.run()).unwrap();
    assert_eq!(names(&phone.report().pointed), "r3c3");
}

#[test]
fn what_a_hint_proved_is_saved_and_undone_with_its_move() {
    let mut phone = Phone::with(SMALL);
    while phone.report().notes.iter().all(Vec::is_empty) {
        assert!(!phone.report().solved);
        phone.take_hint();
    }
    let elimination = phone.notice();
    phone.relaunch();
    phone.take_hint();
    assert_ne!(phone.notice(), elimination);
    phone.tap("Undo");
    phone.tap("Undo");
    phone.take_hint();
    assert_eq!(phone.notice(), elimination);
}

#[test]
fn hints_alone_finish_every_kind_from_any_numbers_and_notes_and_never_add_a_note() {
    let mut phone = Phone::new();
    // Erasing a wrong number would bring back the notes that it had tidied away.
    phone.set("tidy-notes", false);
    let mut rng = Pcg32::seed_from_u64(1);
    for kind in calcudoku_engine::generator::Kind::all() {
        let size = kind.usual_size();
        let level = *kind.levels(size)[1..].choose(&mut rng).unwrap();
        let puzzle = generate(Offer::find(kind.id, size, level).unwrap(), 1, &Cancel::default()).unwrap().puzzle;
        phone.open(&puzzle.to_json());
        let answer = phone.answer();
        let values = puzzle.values();
        for (square, &right) in (0..).zip(&answer) {
            phone.app.act(Action::Select { square, choice: SquareChoice::Tap }).unwrap();
            // Mostly good notes, and now and then a number or a gap that may be wrong.
            let how = rng.random_range(0..20);
            let any = *values.choose(&mut rng).unwrap();
            let kept =
                values.iter().filter(|&&value| how > 7 && ((value == right && how > 8) || rng.random_ratio(2, 3)));
            for &value in kept {
                phone.app.act(phone.key(value.into()).hold.unwrap().action).unwrap();
            }
            if how == 0 {
                phone.app.act(phone.key(any.into()).press).unwrap();
            }
        }
        let mut before = phone.report();
        while !before.solved {
            phone.app.command("hint").unwrap();
            phone.app.work().unwrap();
            phone.app.command("apply").unwrap();
            let after = phone.report();
            assert!(
                (&after.numbers, &after.notes) != (&before.numbers, &before.notes),
                "{}: {} did not show",
                kind.id,
                after.message
            );
            assert!(!after.message.contains("taken from the answer"), "{}", kind.id);
            for (square, right) in answer.iter().enumerate() {
                let number = after.numbers[square];
                let notes = &after.notes[square];
                assert!(number == before.numbers[square] || number.is_none_or(|number| number == *right));
                assert!(*notes == before.notes[square] || notes.is_empty() || notes.contains(right));
                assert!(
                    before.notes[square].is_empty() || notes.iter().all(|note| before.notes[square].contains(note))
                );
            }
            before = after;
        }
    }
}

#[test]
fn a_chain_is_read_one_link_at_a_time_forward_and_back() {
    let mut phone = Phone::new();
    phone.learn(Technique::Chain);
    phone.tap("How to find it");
    phone.tap("Explain");
    let mut read = vec![phone.notice()];
    while let Some(next) = controls(&phone.view).into_iter().find(|control| control.label.starts_with("Next (")) {
        phone.send(next.action.clone());
        assert!(!read.contains(&phone.notice()));
        read.push(phone.notice());
        phone.app.key(&crate::Keystroke::Typed { text: ",".into(), command: false, shift: false }).unwrap();
        phone.look();
        assert_eq!(phone.notice(), read[read.len() - 2]);
        phone.send(next.action);
    }
    assert!((2..=8).contains(&read.len()), "{read:?}");
}

#[test]
fn beyond_the_ladder_a_hint_says_so_and_offers_to_reveal_a_square() {
    let mut phone = Phone::with(include_str!("beyond-the-ladder.json"));
    assert!(phone.screen().subtitle.starts_with("Beyond expert"));
    phone.tap("Hint");
    while !phone.notice().starts_with("None of the techniques") {
        phone.tap("Explain and apply");
        phone.tap("Hint");
    }
    let square = names(&phone.report().pointed);
    phone.tap("Reveal one square");
    assert!(phone.notice().ends_with("taken from the answer, not reasoned out."));
    assert_eq!(phone.number(&square), Some(phone.answer()[phone.square(&square)]));
}
