use super::*;

pub fn restore(phone: &mut Phone, bytes: &[u8]) -> String {
    let outcome = phone.attempt(Action::OpenFile { bytes: bytes.to_vec() });
    let told = phone.dialog();
    assert_eq!(outcome.is_ok(), told.starts_with("It added"));
    phone.tap("OK");
    told
}

#[test]
fn restoring_merges_and_doing_it_twice_doubles_nothing() {
    let mut old = Phone::with(BOXED);
    let mut new = Phone::with(BOXED);
    old.solve_in(10);
    new.solve_in(20);
    old.open(SMALL);
    old.switch("Dark");
    old.put("r1c1", 1);
    let bytes = old.back_up();
    assert_eq!(restore(&mut new, &bytes), "It added 1 result and 1 waiting tray.");
    assert_eq!(restore(&mut new, &bytes), "It added 0 results and 0 waiting trays.");
    new.relaunch();
    assert_eq!((new.results().len(), new.view.theme), (2, Theme::Dark));
    new.open(SMALL);
    assert_eq!(new.number("r1c1"), Some(1));
    new.tap("Undo");
}

#[test]
fn the_copy_of_a_tray_that_came_further_stays() {
    let mut one = Phone::with(SMALL);
    let mut other = Phone::new();
    one.put("r1c1", 1);
    let earlier = one.back_up();
    one.put("r1c2", 2);
    restore(&mut other, &earlier);
    restore(&mut other, &one.back_up());
    restore(&mut other, &earlier);
    other.relaunch();
    other.open(SMALL);
    assert_eq!(other.number("r1c2"), Some(2));
    other.solve_in(1);
    restore(&mut one, &other.back_up());
    restore(&mut other, &earlier);
    assert_eq!([&one, &other].map(|phone| (phone.results().len(), phone.app.cx.store.waiting().count())), [(1, 0); 2]);
}

#[test]
fn a_backup_saved_again_by_a_text_editor_still_restores() {
    let bytes = Phone::with(SMALL).back_up();
    let resaved = format!("\u{feff}{}\r\n", String::from_utf8(bytes).unwrap().replace('\n', "\r\n"));
    assert_eq!(restore(&mut Phone::new(), resaved.as_bytes()), "It added 0 results and 1 waiting tray.");
}

#[test]
fn a_damaged_backup_changes_nothing() {
    let bytes = Phone::with(SMALL).back_up();
    let mut phone = Phone::new();
    let altered = String::from_utf8(bytes.clone()).unwrap().replace("36", "37");
    for damaged in [&bytes[..bytes.len() / 2], altered.as_bytes()] {
        assert_eq!(restore(&mut phone, damaged), "This backup is damaged or cut short, so nothing was changed.");
    }
    assert_eq!(phone.app.cx.store.waiting().count(), 0);
}

#[test]
fn a_backup_saved_over_a_longer_one_restores_despite_the_tail() {
    let mut phone =
        Phone::with(&SMALL.replace("{\"format\": 1,", &format!("{{\"format\": 1, \"title\": \"{}\",", "ü".repeat(99))));
    let longer = phone.back_up();
    let shorter = Phone::with(BOXED).back_up();
    // Some of the tails begin in the middle of a letter.
    for tail in (0..longer.len()).step_by(37) {
        let bytes = [&shorter, &longer[tail..]].concat();
        assert_eq!(restore(&mut Phone::new(), &bytes), "It added 0 results and 1 waiting tray.");
    }
}

#[test]
fn a_backup_is_made_on_another_thread_and_has_a_type_of_its_own() {
    let mut phone = Phone::with(SMALL);
    phone.tap("Settings");
    phone.app.act(phone.control("Back up").action).unwrap();
    let job = phone.app.take_job().unwrap();
    let done = std::thread::spawn(|| job.run()).join().unwrap();
    phone.app.finish(done).unwrap();
    phone.look();
    let Some(Effect::SaveFile { path, media_type }) = phone.effects.last() else { panic!("no file") };
    assert!(path.ends_with("calcudoku-backup-2027-01-13.calcudoku"), "{path}");
    assert_eq!(media_type, "application/vnd.calcudoku.backup");
}

#[test]
fn a_backup_too_large_to_restore_is_not_made() {
    let mut phone = Phone::new();
    phone.app.cx.store.settings.value.finished_lessons.insert("x".repeat(MAX_FILE_BYTES));
    phone.app.back_up();
    phone.app.cx.store.settings.value.finished_lessons.clear();
    assert!(matches!(phone.attempt(Action::Refresh), Err(GameError::Storage(_))));
    assert!(phone.dialog().contains("larger than 50 MB"));
    assert!(!phone.effects.iter().any(|effect| matches!(effect, Effect::SaveFile { .. })));
}
