//! A file that cannot be read for a while is left alone, and merged once it can be.

use std::fs;

use super::damage::{journal, kept, used_phone};
use super::*;

/// Permissions do not stop root, but a link to itself does.
fn lock(path: &Path) {
    fs::rename(path, path.with_extension("locked")).unwrap();
    std::os::unix::fs::symlink(path, path).unwrap();
}

fn unlock(path: &Path) {
    fs::remove_file(path).unwrap();
    fs::rename(path.with_extension("locked"), path).unwrap();
}

fn daily(phone: &mut Phone) {
    phone.run("daily 2027-01-11");
}

#[test]
fn an_app_launched_while_its_files_are_locked_is_whole_once_it_comes_forward() {
    let mut phone = used_phone();
    phone.select("r2c2");
    let paths = ["results.jsonl", "settings.jsonl", "screens.jsonl", "trays"].map(|name| phone.folder().join(name));
    phone.relaunch_after(|_| paths.iter().for_each(|path| lock(path)));
    assert!(phone.dialog().contains("cannot be read just now"));
    for path in &paths {
        unlock(path);
    }
    phone.send(Action::Foreground);
    assert_eq!((kept(&phone), phone.dialog().as_str()), ((3, Some(3), true), ""));
    assert_eq!(phone.report().chosen.unwrap().to_string(), "r2c2");
    assert!(!phone.folder().join("set-aside").exists());
}

#[test]
fn results_and_settings_from_meanwhile_join_those_that_could_not_be_read() {
    let mut phone = used_phone();
    let paths = ["results.jsonl", "settings.jsonl"].map(|name| phone.folder().join(name));
    phone.relaunch_after(|_| paths.iter().for_each(|path| lock(path)));
    phone.tap("OK");
    phone.set("tidy-notes", true);
    phone.open(BOXED);
    phone.solve_in(1);
    assert!(!phone.report().saved && phone.report().message.contains("cannot be read just now"));
    for path in &paths {
        unlock(path);
    }
    phone.send(Action::Foreground);
    assert!(phone.report().saved);
    phone.relaunch();
    assert_eq!(kept(&phone), (4, Some(3), true));
    assert_eq!(phone.chosen_setting("Tidy notes"), "Always");
}

#[test]
fn trays_solved_while_the_results_are_locked_outlast_a_kill() {
    let mut phone = used_phone();
    let path = phone.folder().join("results.jsonl");
    phone.relaunch_after(|_| lock(&path));
    for _ in 0..15 {
        phone.solve_in(1);
        phone.open(BOXED);
    }
    phone.relaunch_after(|_| unlock(&path));
    assert_eq!((phone.results().len(), phone.app.cx.store.waiting_labels().len()), (18, 1));
}

#[test]
fn a_daily_begun_again_while_its_journal_is_locked_keeps_both_sittings() {
    for (locked, is_killed) in [("trays", false), ("", false), ("", true)] {
        let mut phone = Phone::new();
        daily(&mut phone);
        let answer = phone.answer();
        phone.put("r1c1", answer[0].into());
        phone.wait(60);
        phone.home();
        let path = if locked.is_empty() { journal(&phone) } else { phone.folder().join(locked) };
        phone.relaunch_after(|_| lock(&path));
        daily(&mut phone);
        phone.put("r1c2", answer[1].into());
        phone.wait(7);
        phone.send(Action::Refresh);
        unlock(&path);
        if !is_killed {
            phone.send(Action::Foreground);
            assert_eq!(phone.number("r1c1"), Some(answer[0]));
        }
        for _ in 0..2 {
            phone.relaunch();
            let report = phone.report();
            assert_eq!((&report.numbers[..2], report.elapsed_ms), (&[Some(answer[0]), Some(answer[1])][..], 67_000));
            assert_eq!(fs::read_dir(phone.folder().join("trays")).unwrap().count(), 1);
        }
    }
}

#[test]
fn giving_up_a_daily_never_removes_a_journal_that_was_not_read() {
    let mut phone = Phone::new();
    daily(&mut phone);
    phone.take_hint();
    let path = journal(&phone);
    phone.relaunch_after(|_| lock(&path));
    daily(&mut phone);
    phone.tap("OK");
    phone.tap("Give up this tray");
    phone.tap("Give it up");
    phone.relaunch_after(|_| unlock(&path));
    daily(&mut phone);
    assert_eq!(phone.report().hints, 1);
}

fn record_lines(phone: &Phone) -> usize {
    let files = fs::read_dir(phone.folder().join("record")).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap().matches("crc").count()).sum()
}

#[test]
fn launches_add_nothing_to_the_record_while_the_results_are_locked() {
    let mut phone = used_phone();
    let path = phone.folder().join("results.jsonl");
    phone.relaunch_after(|_| lock(&path));
    for _ in 0..8 {
        phone.open(BOXED);
        phone.solve_in(1);
        phone.relaunch();
    }
    phone.relaunch_after(|_| unlock(&path));
    assert_eq!((phone.results().len(), record_lines(&phone)), (11, 11));
}

#[test]
fn a_daily_that_was_solved_twice_replays_the_sitting_that_its_result_is_of() {
    for are_results_lost in [false, true] {
        let mut phone = Phone::new();
        daily(&mut phone);
        phone.solve_in(20);
        let path = phone.folder().join("results.jsonl");
        phone.relaunch_after(|_| if are_results_lost { fs::remove_file(&path).unwrap() } else { lock(&path) });
        phone.send(Action::Dismiss);
        daily(&mut phone);
        phone.solve_in(50);
        if !are_results_lost {
            unlock(&path);
        }
        phone.relaunch();
        let time = if are_results_lost { "0:50" } else { "0:20" };
        phone.tap("You");
        let [row] = &phone.rows()[..] else { panic!("not one result") };
        assert_eq!(row.value, time);
        phone.send(row.control.action.clone());
        phone.tap("How it went");
        assert!(phone.prose().contains(&format!("and lasted {time}")), "{}", phone.prose());
    }
}

#[test]
fn a_draft_begun_while_the_stored_one_is_locked_does_not_replace_it() {
    let mut phone = Phone::new();
    let begin = |phone: &mut Phone, target| {
        phone.add_puzzle("Type one in");
        phone.tap("Begin a new one");
        phone.select("r1c1");
        phone.type_in(target);
    };
    begin(&mut phone, "3");
    let path = phone.folder().join("draft.jsonl");
    let first = phone.app.cx.store.draft.value.clone().unwrap();
    phone.relaunch_after(|_| lock(&path));
    phone.tap("OK");
    begin(&mut phone, "4");
    let second = phone.app.cx.store.draft.value.clone();
    unlock(&path);
    phone.send(Action::Foreground);
    phone.relaunch();
    assert_eq!((&phone.app.cx.store.draft.value, &phone.app.cx.store.other_drafts.value[..]), (&second, &[first][..]));
}
