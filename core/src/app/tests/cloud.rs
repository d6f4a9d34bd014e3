//! What the phone's own backup brings to a new phone.

use std::fs;

use super::*;

const QUOTA: u64 = 25 << 20;

/// With one solved puzzle, and one that is begun.
fn played() -> Phone {
    let mut phone = Phone::with(SMALL);
    phone.solve_in(40);
    phone.open(BOXED);
    phone.put("r1c2", 2);
    phone.send(Action::Background);
    phone
}

fn chosen(phone: &Phone, quota: u64) -> Vec<PathBuf> {
    let files = files_for_cloud(&phone.folder(), quota).unwrap();
    files.iter().map(|file| file.strip_prefix(phone.folder()).unwrap().to_owned()).collect()
}

fn restored(old: &Phone, files: &[PathBuf]) -> Phone {
    let mut new = Phone::new();
    new.relaunch_after(|folder| {
        fs::remove_dir_all(folder).unwrap();
        for file in files {
            fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
            fs::copy(old.folder().join(file), folder.join(file)).unwrap();
        }
    });
    new
}

fn grow(file: &Path, bytes: u64) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::File::options().create(true).append(true).open(file).unwrap().set_len(bytes).unwrap();
}

#[test]
fn a_folder_that_fits_comes_back_whole_with_its_record() {
    let old = played();
    grow(&old.folder().join("set-aside/trays/damaged.jsonl"), 100);
    let files = chosen(&old, QUOTA);
    assert!(files.last().unwrap().starts_with("set-aside"));
    let new = restored(&old, &files);
    assert_eq!((new.number("r1c2"), new.results(), new.dialog()), (Some(2), old.results(), String::new()));
    assert!(new.results()[0].code.is_some(), "a code comes from the record");
}

#[test]
fn past_the_quota_only_as_much_of_the_record_stays_out_as_must() {
    let old = played();
    let record_file = QUOTA / 200;
    for name in 0..=u8::MAX {
        grow(&old.folder().join(format!("record/{name:02x}.jsonl")), record_file);
    }
    grow(&old.folder().join("set-aside/results.jsonl"), record_file);

    let files = chosen(&old, QUOTA);
    let in_tar = |file: &PathBuf| 512 + old.folder().join(file).metadata().unwrap().len().next_multiple_of(512);
    let sent: u64 = files.iter().map(in_tar).sum();
    assert!((QUOTA - QUOTA / 50..QUOTA).contains(&sent), "{sent}");
    assert!(!files.iter().any(|file| file.starts_with("set-aside")));
    let new = restored(&old, &files);
    assert_eq!((new.number("r1c2"), new.results().len(), new.dialog()), (Some(2), 1, String::new()));
}

#[test]
fn one_file_that_is_too_large_keeps_no_other_out() {
    let old = played();
    let mut others = chosen(&old, QUOTA);
    others.retain(|file| !file.ends_with("results.jsonl"));
    grow(&old.folder().join("results.jsonl"), QUOTA);
    assert_eq!(chosen(&old, QUOTA), others);
    assert_eq!(chosen(&old, u64::MAX).len(), others.len() + 1);
}

#[test]
fn an_app_that_was_never_opened_has_nothing_to_back_up() {
    let root = tempfile::tempdir().unwrap();
    assert!(files_for_cloud(&root.path().join("game"), QUOTA).unwrap().is_empty());
}
