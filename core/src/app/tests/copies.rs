//! Sync tools leave copies of a journal under other names.

use std::fs;

use super::damage::{journal, kept, used_phone};

#[test]
fn a_copy_under_any_name_does_not_bring_a_solved_tray_back() {
    let mut phone = used_phone();
    let path = journal(&phone);
    let text = fs::read(&path).unwrap();
    phone.solve_in(1);
    for copy in [path.with_file_name("tray (conflicted copy).jsonl"), path] {
        phone.relaunch_after(|_| fs::write(&copy, &text).unwrap());
        assert_eq!((kept(&phone), copy.exists()), ((4, None, true), false));
    }
}

#[test]
fn of_two_copies_the_one_that_came_further_is_the_only_tray() {
    for copy_is_ahead in [false, true] {
        let mut phone = used_phone();
        let path = journal(&phone);
        let copy = path.with_file_name("copy.jsonl");
        let earlier = fs::read(&path).unwrap();
        phone.put("r1c4", 4);
        phone.relaunch_after(|_| {
            fs::copy(&path, &copy).unwrap();
            fs::write(if copy_is_ahead { &path } else { &copy }, earlier).unwrap();
        });
        assert_eq!((kept(&phone).1, phone.app.cx.store.waiting().count()), (Some(4), 1));
        assert!(path.exists() && !copy.exists() && !phone.folder().join("set-aside").exists());
    }
}

#[test]
fn a_copy_with_moves_of_its_own_is_set_aside() {
    let mut phone = used_phone();
    let path = journal(&phone);
    let earlier = fs::read(&path).unwrap();
    phone.put("r2c1", 2);
    let other_way = fs::read(&path).unwrap();
    phone.relaunch_after(|_| fs::write(&path, earlier).unwrap());
    phone.put("r1c4", 4);
    phone.put("r3c3", 1);
    phone.relaunch_after(|_| fs::write(path.with_file_name("copy.jsonl"), &other_way).unwrap());
    assert_eq!(kept(&phone).1, Some(5));
    assert_eq!(fs::read(phone.folder().join("set-aside/copy.jsonl.1")).unwrap(), other_way);
}
