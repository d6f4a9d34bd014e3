//! A backup that meets a folder in use: nothing is dropped without a word.

use super::backup::restore;
use super::*;
use crate::store::EditorDraft;

const NOTHING_ADDED: &str = "It added 0 results and 0 waiting trays.";

fn daily(phone: &mut Phone) {
    phone.run("daily 2027-01-11");
}

fn is_on(phone: &mut Phone, setting: &str) -> bool {
    phone.tap("Settings");
    let is_on = phone.control(setting).selected;
    phone.send(Action::Back);
    is_on
}

#[test]
fn preferences_are_merged_one_by_one_and_those_not_taken_are_named() {
    let mut old = Phone::new();
    let mut new = Phone::new();
    for setting in ["Dark", "Haptics", "Hide the clock"] {
        old.switch(setting);
    }
    let backup = old.back_up();
    new.switch("Number first");
    assert_eq!(restore(&mut new, &backup), NOTHING_ADDED);
    new.relaunch();
    let settings = ["Dark", "Haptics", "Hide the clock", "Number first"];
    assert_eq!(settings.map(|setting| is_on(&mut new, setting)), [true, false, true, true]);

    new.switch("Light");
    assert!(restore(&mut new, &backup).ends_with("these settings were not taken: Theme."));
    assert_eq!(new.view.theme, Theme::Light);
}

#[test]
fn a_name_from_one_phone_joins_a_star_from_the_other() {
    let mut old = Phone::with(SMALL);
    let mut new = Phone::new();
    old.solve_in(1);
    old.home();
    restore(&mut new, &old.back_up());
    for phone in [&mut old, &mut new] {
        phone.tap("You");
        phone.send(phone.rows().remove(0).control.action);
    }
    old.write("Your name for it", "Sunday").unwrap();
    old.home();
    let backup = old.back_up();
    new.tap("Favourite");
    assert_eq!(restore(&mut new, &backup), NOTHING_ADDED);
    assert_eq!((new.field("Your name for it").as_str(), new.control("Favourite").selected), ("Sunday", true));

    new.write("Your name for it", "Monday").unwrap();
    assert!(restore(&mut new, &backup).ends_with("The name “Sunday” was not taken, since you gave another here."));
    assert_eq!(new.field("Your name for it"), "Monday");
}

#[test]
fn the_draft_with_more_work_in_it_stays() {
    let full = EditorDraft::copy_of(&Puzzle::from_json(KILLER).unwrap());
    let blank = EditorDraft::blank(calcudoku_engine::generator::Kind::calcudoku(), 4);
    let mut begun = full.clone();
    begun.puzzle.cages.truncate(1);
    for (here, there, told) in [
        (&blank, &full, NOTHING_ADDED),
        (&full, &blank, NOTHING_ADDED),
        (&full, &full, NOTHING_ADDED),
        (&begun, &full, "The one from here is under Other drafts, in Type one in."),
        (&full, &begun, "The backup’s is under Other drafts, in Type one in."),
    ] {
        let mut old = Phone::new();
        let mut new = Phone::new();
        old.app.cx.store.draft.value = Some(there.clone());
        new.app.cx.store.draft.value = Some(here.clone());
        new.add_puzzle("Type one in");
        new.tap("Go on with your draft");
        let said = restore(&mut new, &old.back_up());
        assert!(said.ends_with(told), "{said}");
        new.send(Action::Back);
        new.relaunch();
        assert_eq!(new.app.cx.store.draft.value.as_ref(), Some(&full));
        assert_eq!(new.app.cx.store.other_drafts.value, Vec::from_iter((told != NOTHING_ADDED).then(|| begun.clone())));
    }
}

#[test]
fn a_puzzle_that_was_opened_on_both_phones_waits_once() {
    let mut old = Phone::with(SMALL);
    let mut new = Phone::with(SMALL);
    old.put("r1c1", 1);
    let backup = old.back_up();
    assert!(restore(&mut new, &backup).ends_with("had come further in the backup, and goes on from there."));
    assert_eq!(new.number("r1c1"), Some(1));
    new.put("r1c2", 2);
    assert_eq!(restore(&mut new, &backup), NOTHING_ADDED);
    new.relaunch();
    assert_eq!((new.app.cx.store.waiting_labels().len(), new.number("r1c2")), (1, Some(2)));
    assert!(!new.folder().join("set-aside").exists());
}

#[test]
fn of_two_ways_through_a_puzzle_the_one_with_more_numbers_stays_however_long_the_other_lay_open() {
    let mut idle = Phone::with(SMALL);
    let mut busy = Phone::with(SMALL);
    idle.put("r1c3", 3);
    idle.wait(3600);
    busy.put("r1c1", 1);
    busy.put("r1c2", 2);
    let of_idle = idle.back_up();
    let of_busy = busy.back_up();
    assert!(restore(&mut busy, &of_idle).ends_with("They were not taken, since it has come further here."));
    assert!(restore(&mut idle, &of_busy).ends_with("so those replace the moves made here."));
    for phone in [&mut idle, &mut busy] {
        phone.relaunch();
        assert_eq!(phone.report().numbers[..3], [Some(1), Some(2), None]);
        assert_eq!(phone.app.cx.store.waiting_labels().len(), 1);
    }
    assert_eq!(std::fs::read_dir(idle.folder().join("set-aside")).unwrap().count(), 1);
}

#[test]
fn a_daily_from_both_phones_keeps_one_result_with_its_own_moves() {
    let mut old = Phone::new();
    let mut new = Phone::new();
    daily(&mut old);
    old.take_hint();
    let unfinished = old.back_up();
    old.solve_in(20);
    daily(&mut new);
    new.solve_in(50);
    assert!(restore(&mut new, &unfinished).ends_with("here or in the backup, so it no longer waits."));
    old.home();
    assert!(restore(&mut new, &old.back_up()).ends_with("Your time here stands, and the other was not taken."));
    new.tap("How it went");
    assert!(new.prose().contains("and lasted 0:50"), "{}", new.prose());
    assert_eq!((new.results().len(), new.app.cx.store.waiting_labels().len()), (1, 0));
}

#[test]
fn a_whole_backup_brings_the_moves_that_a_trimmed_one_left_out() {
    let mut old = Phone::with(SMALL);
    let mut new = Phone::new();
    old.solve_in(1);
    let (whole, _) = old.app.cx.store.snapshot().into_backup(usize::MAX).unwrap();
    let (trimmed, _) = old.app.cx.store.snapshot().into_backup(whole.len() - 1).unwrap();
    let has_moves = [&trimmed, &whole, &trimmed].map(|backup| {
        restore(&mut new, backup);
        new.app.cx.store.record.get(&new.app.cx.store.results.all()[0]).unwrap().has_moves()
    });
    assert_eq!(has_moves, [false, true, true]);
}
