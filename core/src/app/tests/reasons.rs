//! Reading a hint's reason: Explain, the position that it speaks of, its rows, and what can be done while it is open.

use super::*;

/// It asks for hints and applies them, until one that it has only explained passes the test.
fn explain_until(phone: &mut Phone, is_wanted: impl Fn(&Phone) -> bool) {
    loop {
        assert!(!phone.report().solved, "no such hint");
        phone.run("hint");
        phone.run("explain");
        if is_wanted(phone) {
            return;
        }
        phone.run("apply");
    }
}

fn notice(phone: &Phone) -> Notice {
    phone.screen().notice.clone().unwrap()
}

fn offers(phone: &Phone, label: &str) -> bool {
    controls(&phone.view).iter().any(|control| control.label == label)
}

fn read_to_the_end(phone: &mut Phone) {
    while let Some(next) = notice(phone).controls.into_iter().find(|control| control.label.starts_with("Next (")) {
        phone.send(next.action);
    }
}

/// Each square and value that the board shows crossed out.
fn crossed_out(phone: &Phone) -> Vec<(i32, i32)> {
    let mut found = Vec::new();
    for (square, label) in (0..).zip(&phone.screen().board.labels) {
        let Some((_, rest)) = label.split_once("Crossed out: ") else { continue };
        let values = rest.split('.').next().unwrap().split([',', ' ']).filter_map(|word| word.parse().ok());
        found.extend(values.map(|value| (square, value)));
    }
    found
}

fn toggle_note(phone: &mut Phone, (square, value): (i32, i32)) {
    phone.send(Action::Select { square, choice: SquareChoice::Tap });
    phone.hold(value);
}

fn killer(level: Level) -> Phone {
    let mut phone = Phone::new();
    phone.start("killer", 9, level);
    phone
}

/// A Killer with every note written, and a reason that strikes out several, shrunk for the player to do that.
fn elimination_to_make(ignores_notes: bool) -> (Phone, Vec<(i32, i32)>) {
    let mut phone = killer(Level::Hard);
    phone.set("fill-notes", true);
    phone.tap("Fill in all notes");
    phone.set("ignore-my-notes", ignores_notes);
    explain_until(&mut phone, |phone| {
        let notes = phone.report().notes;
        let struck = crossed_out(phone);
        let is_noted = |&(square, value): &(i32, i32)| notes[square as usize].contains(&(value as i8));
        offers(phone, "Apply") && struck.len() > 1 && struck.iter().all(is_noted)
    });
    phone.tap("I’ll do it");
    let struck = crossed_out(&phone);
    (phone, struck)
}

#[test]
fn pointing_names_the_technique_and_marks_nothing_for_being_about_to_change() {
    let mut phone = killer(Level::Expert);
    let mut changed_elsewhere = 0;
    while !phone.report().solved {
        phone.run("hint");
        let pointer = notice(&phone);
        let labels = phone.screen().board.labels.concat();
        assert!(["Crossed out", "The hint", "Letter", "blue dot"].iter().all(|mark| !labels.contains(mark)));
        assert!(!pointer.replaces_keys, "{}", pointer.spoken);
        let before = phone.report();
        phone.run("explain");
        assert!(pointer.spoken.starts_with(&format!("{}. Look at", notice(&phone).title)), "{}", pointer.spoken);
        phone.run("apply");
        let notes = phone.report().notes;
        let is_pointed = |square: usize| before.pointed.contains(&phone.puzzle().places()[square]);
        changed_elsewhere += (0..81).filter(|&at| notes[at].len() > before.notes[at].len() && !is_pointed(at)).count();
    }
    assert!(changed_elsewhere > 0);
}

#[test]
fn explain_counts_once_changes_nothing_and_apply_may_follow() {
    let mut phone = Phone::with(SMALL);
    phone.tap("Hint");
    phone.tap("Explain");
    let explained = phone.report();
    assert_eq!((&explained.numbers[..], explained.hints, explained.running), (&[None; 16][..], 1, false));
    assert!(explained.message.contains("A (r3c3)") && phone.announced() == phone.notice());
    assert!(notice(&phone).replaces_keys && !phone.control("Undo").enabled);

    phone.tap("Apply");
    assert_eq!((phone.number("r3c3"), phone.report().hints, &phone.screen().notice), (Some(1), 1, &None));
    phone.tap("Undo");
    phone.run("hint");
    phone.run("explain");
    phone.run("apply");
    assert_eq!((phone.report().message, phone.report().hints), (explained.message, 1));
}

#[test]
fn an_explained_hint_stays_counted_through_a_kill_and_a_backup() {
    let mut phone = Phone::with(SMALL);
    phone.tap("Hint");
    phone.tap("Explain");
    phone.relaunch();
    assert_eq!(phone.report().hints, 1);
    let backup = phone.back_up();

    let mut other = Phone::new();
    backup::restore(&mut other, &backup);
    other.relaunch();
    other.open(SMALL);
    assert_eq!(other.report().hints, 1);
    other.take_hint();
    assert_eq!((other.number("r3c3"), other.report().hints), (Some(1), 1));
}

#[test]
fn asking_again_on_an_unchanged_tray_gives_the_same_hint_for_nothing() {
    let mut phone = killer(Level::Expert);
    while !phone.report().solved {
        phone.run("hint");
        phone.run("explain");
        let first = phone.report();
        phone.take_hint();
        assert_eq!((phone.report().message, phone.report().hints), (first.message, first.hints));
    }
}

#[test]
fn the_player_makes_the_step_and_the_reason_then_goes() {
    let mut phone = Phone::with(SMALL);
    phone.tap("Hint");
    phone.tap("Explain");
    phone.tap("I’ll do it");
    assert!(!notice(&phone).replaces_keys && notice(&phone).controls.is_empty());
    phone.put("r3c3", 1);
    assert_eq!((phone.report().hints, &phone.screen().notice), (1, &None));
}

#[test]
fn after_another_move_the_reason_can_be_read_on_its_own_tray_but_not_applied() {
    let mut phone = Phone::with(SMALL);
    phone.tap("Hint");
    phone.tap("Explain");
    phone.tap("I’ll do it");
    phone.put("r1c1", 1);
    assert!(phone.label("r1c1").contains(": 1."));
    phone.tap("Show the whole reason");
    assert!(phone.label("r1c1").contains(": empty.") && !offers(&phone, "Apply"));
    assert_eq!(notice(&phone).lines[0].spoken, "The tray is shown as it was at this hint.");
    phone.run("apply");
    assert_eq!(phone.number("r3c3"), None);
}

#[test]
fn an_elimination_made_by_hand_is_not_hinted_again_even_if_notes_are_ignored() {
    for ignores_notes in [false, true] {
        let (mut phone, struck) = elimination_to_make(ignores_notes);
        let hints = phone.report().hints;
        for &note in &struck {
            assert!(phone.screen().notice.is_some());
            toggle_note(&mut phone, note);
        }
        assert_eq!(phone.screen().notice, None);
        phone.relaunch();
        phone.run("hint");
        phone.run("explain");
        read_to_the_end(&mut phone);
        assert!(crossed_out(&phone).iter().all(|note| !struck.contains(note)));
        assert_eq!(phone.report().hints, hints + 1);
    }
}

#[test]
fn the_rest_of_an_elimination_can_be_applied_or_hinted_and_is_not_counted() {
    let (mut phone, struck) = elimination_to_make(false);
    let hints = phone.report().hints;
    toggle_note(&mut phone, struck[0]);
    assert_eq!(crossed_out(&phone), struck[1..]);
    phone.tap("Show the whole reason");
    phone.tap("Apply");
    let notes = phone.report().notes;
    assert!(struck.iter().all(|&(square, value)| !notes[square as usize].contains(&(value as i8))));
    assert_eq!(phone.report().hints, hints);

    phone.tap("Undo");
    phone.run("hint");
    phone.run("explain");
    read_to_the_end(&mut phone);
    let is_the_rest = crossed_out(&phone).iter().all(|note| struck.contains(note)) && !crossed_out(&phone).is_empty();
    assert_eq!(phone.report().hints, hints + u32::from(!is_the_rest));
}

#[test]
fn a_mistake_and_wrong_notes_are_explained_while_they_are_still_there() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 4);
    phone.tap("Hint");
    phone.tap("Explain");
    assert!(phone.notice().contains("is wrong, so it has to go") && phone.label("r1c1").contains("4. Marked wrong."));
    assert_eq!((phone.number("r1c1"), phone.report().marked), (Some(4), vec![]));
    phone.tap("Go back to before the mistake");
    assert_eq!((phone.number("r1c1"), phone.report().hints), (None, 1));

    phone.note("r1c1", &[4]);
    phone.tap("Hint");
    phone.tap("Explain");
    assert!(phone.notice().contains("leave out its number") && phone.notes("r1c1") == [4]);
    phone.tap("Apply");
    assert_eq!((phone.notes("r1c1"), phone.report().hints), (vec![], 2));
}

#[test]
fn an_applied_move_shows_and_pops_only_once_its_reason_is_out_of_the_way() {
    let mut phone = Phone::with(SMALL);
    phone.set("tidy-notes", true);
    phone.note("r3c3", &[1, 2]);
    phone.note("r3c2", &[1, 2, 3, 4]);
    let moves = |phone: &Phone| phone.effects.iter().any(|effect| matches!(effect, Effect::Animate { .. }));
    phone.tap("Hint");
    phone.tap("Explain and apply");
    assert_eq!((phone.number("r3c3"), phone.notes("r3c2")), (Some(1), vec![2, 3, 4]));
    assert!(phone.label("r3c3").contains("notes 1 and 2.") && phone.label("r3c3").contains("The hint places 1."));
    assert!(phone.label("r3c2").contains("notes 1, 2, 3 and 4.") && !moves(&phone));
    phone.tap("Got it");
    assert!(phone.label("r3c3").contains(": 1.") && phone.label("r3c2").contains("notes 2, 3 and 4.") && moves(&phone));
}

#[test]
fn a_cage_is_looked_up_in_the_reasons_position_and_the_hint_lives_on() {
    let mut phone = Phone::with(SMALL);
    phone.set("number-first", true);
    phone.press(2);
    phone.tap("Hint");
    phone.tap("Explain");
    let reason = notice(&phone);
    phone.select("r2c1");
    let looked_up = notice(&phone);
    let labels: Vec<&str> = looked_up.look_up[0].chips.iter().map(|chip| chip.label.as_str()).collect();
    assert_eq!((looked_up.title.as_str(), labels), ("The 2÷ cage", vec!["1 2", "2 4"]));
    assert_eq!(phone.announced(), "The 2÷ cage. Still possible: 1, 2; 2, 4.");
    assert_eq!((looked_up.spoken, phone.number("r2c1")), (reason.spoken.clone(), None));
    phone.tap("Back to the reason");
    assert_eq!(notice(&phone), reason);

    phone.type_in("l");
    assert_eq!(notice(&phone).title, "The 2÷ cage");
    phone.send(Action::Back);
    phone.tap("Apply");
    assert_eq!((phone.number("r3c3"), phone.report().hints), (Some(1), 1));
}

#[test]
fn a_stale_note_is_named_only_where_it_seems_to_contradict_the_reason() {
    let mut phone = Phone::new();
    phone.set("tidy-notes", false);
    phone.start("sudoku", 9, Level::Medium);
    explain_until(&mut phone, |phone| notice(phone).title == "Hidden single" && phone.notice().contains("circled"));
    let plain = phone.notice();
    phone.run("apply");
    let labels = phone.screen().board.labels.clone();
    let target = labels.iter().position(|label| label.contains("The hint places")).unwrap();
    let other = labels.iter().position(|label| label.contains(": empty. Pointed at.") && *label != labels[target]);
    let (other, answer) = (other.unwrap(), phone.answer());
    phone.tap("Undo");

    // Every note but the one that the reason is about may be stale without a word.
    for value in (1..=9).filter(|&value| value != answer[target]) {
        toggle_note(&mut phone, (other as i32, value.into()));
    }
    phone.run("hint");
    phone.run("explain");
    assert_eq!(phone.notice(), plain);
    phone.tap("I’ll do it");
    toggle_note(&mut phone, (other as i32, answer[target].into()));
    phone.run("hint");
    phone.run("explain");
    let aside = phone.notice().strip_prefix(&plain).unwrap().to_owned();
    assert!(aside.starts_with(&format!("\nThe note {} in B", answer[target])), "{aside}");
    assert!(aside.ends_with("is out of date: a number on the tray rules it out."), "{aside}");
    assert!(phone.screen().board.labels[other].contains(&format!("Out of date: {}.", answer[target])));
}

#[test]
fn a_reason_says_that_it_rests_on_notes_only_if_its_words_do_not() {
    let mut phone = killer(Level::Expert);
    // Each square has all its notes but two wrong ones, which no hint has proved.
    for (square, right) in (0..).zip(phone.answer()) {
        for value in (1..=9).filter(|&value| value != right % 9 + 1 && value != (right + 3) % 9 + 1) {
            toggle_note(&mut phone, (square, value.into()));
        }
    }
    let (mut said, mut drawn) = (0, 0);
    while !phone.report().solved {
        phone.run("hint");
        phone.run("explain");
        read_to_the_end(&mut phone);
        if let Some(reason) = phone.report().message.strip_suffix("This rests on your notes.") {
            assert!(!reason.split("\nThe note").next().unwrap().contains(" notes"), "{reason}");
            *(if phone.notice().ends_with("This rests on your notes.") { &mut said } else { &mut drawn }) += 1;
        }
        phone.run("apply");
    }
    assert!(said > 0 && drawn > 0, "{said} {drawn}");
}

#[test]
fn a_cage_that_a_reason_finds_is_offered_once_and_keeping_it_loses_nothing() {
    let mut phone = killer(Level::Expert);
    explain_until(&mut phone, |phone| offers(phone, "Keep cage"));
    let before = phone.report();
    let kept = |phone: &Phone| phone.app.game().unwrap().game().kept().to_vec();
    phone.tap("Keep cage");
    let [cage] = &kept(&phone)[..] else { panic!("not one cage") };
    let sum = |cells: &[usize]| cells.iter().map(|&cell| i64::from(phone.answer()[cell])).sum::<i64>();
    assert_eq!(sum(&cage.cells) - sum(&cage.subtracted), cage.total);
    assert!(!offers(&phone, "Keep cage") && notice(&phone).replaces_keys);
    assert_eq!(phone.report().message, before.message);
    phone.send(Action::Select { square: cage.cells[0] as i32, choice: SquareChoice::Tap });
    let looked_up = notice(&phone).look_up;
    let own = looked_up.iter().position(|line| line.spoken.ends_with(&format!("of {}:", cage.total))).unwrap();
    assert!(looked_up[own].spoken.starts_with("Your") && !looked_up[own + 1].spoken.starts_with("No "));
    phone.tap("Back to the reason");

    read_to_the_end(&mut phone);
    phone.tap("Apply");
    let after = phone.report();
    assert!((after.numbers, after.notes) != (before.numbers, before.notes) && after.hints == before.hints);
    phone.tap("Undo");
    assert_eq!(kept(&phone).len(), 1);
}

#[test]
fn every_line_of_a_reason_is_spoken_by_itself_and_together_they_say_it_all() {
    for (language, kind, size) in [("en", "killer", 9), ("de", "calcudoku", 6)] {
        let mut phone = Phone::new();
        phone.start(kind, size, Level::Expert);
        phone.locale(language, 0);
        while !phone.report().solved {
            phone.run("hint");
            phone.run("explain");
            let notice = notice(&phone);
            let lines = notice.lines.iter().chain(&notice.conclusion);
            let spoken: Vec<&str> = lines.clone().map(|line| line.spoken.as_str()).collect();
            assert_eq!(format!("{}. {}", notice.title, spoken.join(" ")), notice.spoken.replace('\n', " "));
            for line in lines {
                let mut figures = line.chips.iter().flat_map(|chip| chip.label.matches(char::is_numeric));
                assert!(figures.all(|figure| line.spoken.contains(figure)), "{line:?}");
            }
            phone.run("apply");
        }
    }
}

#[test]
fn the_keyboard_explains_shrinks_expands_and_applies() {
    let mut phone = Phone::with(SMALL);
    phone.type_in("he");
    assert!(offers(&phone, "Apply"));
    phone.type_in("i");
    assert!(!notice(&phone).replaces_keys);
    phone.type_in("i");
    phone.app.key(&Keystroke::Enter).unwrap();
    phone.look();
    assert_eq!((phone.number("r3c3"), phone.announced().contains("The step is made.")), (Some(1), true));
}
