//! Each solved puzzle is kept with its moves.

use std::fs;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::game::Timeline;

fn to_record(phone: &mut Phone) {
    phone.home();
    phone.tap("You");
}

fn record_bytes(phone: &Phone) -> u64 {
    fs::read_dir(phone.folder().join("record")).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum()
}

#[test]
fn a_solved_puzzle_is_named_starred_filtered_shared_and_printed() {
    let mut phone = Phone::with(SMALL);
    phone.solve_in(83);
    phone.start("mystery", 4, Level::Gentle);
    phone.solve_in(5);
    to_record(&mut phone);
    let row = phone.rows().remove(1);
    assert_eq!((row.detail.as_str(), row.value.as_str()), ("Today · Gentle", "1:23"));
    phone.send(row.control.action);
    phone.write("Your name for it", "  Tom &\t<Zoë>\u{1b}\n").unwrap();
    phone.tap("Favourite");
    phone.tap("Share or print");
    phone.tap("Share");
    let puzzle = Puzzle::from_json(SMALL).unwrap();
    assert_eq!(read_puzzle(&phone.shared_text()).as_ref(), Ok(&puzzle));
    assert_eq!(phone.results()[0].code, Some(share_code(&puzzle)));
    phone.tap("Print");
    assert!(matches!(phone.effects.last(), Some(Effect::PrintFile { .. })));

    phone.relaunch();
    phone.tap("You");
    phone.tap("Only favourites");
    let shown = |phone: &Phone| {
        phone.rows().into_iter().map(|row| (row.control.label, row.control.selected)).collect::<Vec<_>>()
    };
    assert_eq!(shown(&phone), [("Tom & <Zoë>".to_owned(), true)]);
    phone.tap("Filter the record");
    phone.tap("Mystery 4 × 4");
    assert!(phone.prose().contains("No solved puzzle is like this."));
    phone.tap("Only favourites");
    assert_eq!(shown(&phone), [("Mystery 4 × 4".to_owned(), false)]);
    phone.tap("Filter the record");
    assert_eq!(shown(&phone).len(), 2);
}

#[test]
fn a_daily_has_one_date_in_the_record() {
    let mut phone = Phone::new();
    for date in ["2027-01-08", "2027-01-12", "2027-01-13"] {
        phone.run(&format!("daily {date}"));
        phone.solve_in(1);
    }
    to_record(&mut phone);
    let details: Vec<String> = phone.rows().into_iter().map(|row| row.detail).collect();
    assert_eq!(details, ["Today · daily · Medium", "Yesterday · daily · Gentle", "8 January · daily · Medium"]);
}

#[test]
fn playing_one_again_is_marked_and_sets_no_best_time() {
    let mut phone = Phone::new();
    phone.start("calcudoku", 4, Level::Gentle);
    let answer = phone.answer();
    phone.solve_in(60);
    phone.tap("Name it, or make it a favourite");
    phone.tap("Play it again");
    assert_eq!((phone.screen().subtitle.as_str(), phone.answer()), ("Gentle · played again", answer.clone()));
    phone.put("r1c1", answer[0].into());
    phone.start("calcudoku", 4, Level::Gentle);
    assert_eq!(phone.number("r1c1"), None);
    to_record(&mut phone);
    phone.send(phone.rows().remove(0).control.action);
    phone.tap("Play it again");
    assert_eq!(phone.number("r1c1"), Some(answer[0]));
    phone.solve_in(5);
    assert!(phone.result().lines[1].contains("sets no best time") && phone.results()[1].again);
    phone.tap("Statistics");
    assert!(phone.facts().starts_with("Solved 2, Best 1:00"));
}

#[test]
fn a_solved_daily_comes_from_the_record_and_is_not_made_again() {
    let mut phone = Phone::new();
    phone.run("daily 2027-01-11");
    phone.solve_in(9);
    let solved = phone.report();
    phone.relaunch();
    phone.app.command("daily 2027-01-11").unwrap();
    assert!(!phone.app.is_busy());
    assert_eq!((phone.report().numbers, phone.report().elapsed_ms), (solved.numbers, 9000));
}

#[test]
fn the_record_is_paged_and_goes_into_a_backup_once() {
    let mut phone = Phone::new();
    for _ in 0..23 {
        phone.open(BOXED);
        phone.solve_in(1);
    }
    phone.tap("Name it, or make it a favourite");
    phone.tap("Favourite");
    phone.home();
    let backup = phone.back_up();
    let mut other = Phone::new();
    let mut sizes = Vec::new();
    for _ in 0..2 {
        other.send(Action::OpenFile { bytes: backup.clone() });
        other.relaunch();
        sizes.push(record_bytes(&other));
    }
    assert_eq!((sizes[0], other.results()), (sizes[1], phone.results()));
    other.tap("You");
    assert!(other.rows().len() == 20 && other.rows()[0].control.selected);
    other.tap("Older");
    assert!(other.rows().len() == 3 && other.prose().contains("Page 2 of 2"));
    other.send(other.rows().remove(2).control.action);
    other.tap("How it went");
    assert_eq!(other.screen().title, "How it went");
}

#[test]
fn a_backup_that_would_be_too_large_leaves_out_the_oldest_moves() {
    let mut phone = Phone::new();
    for _ in 0..3 {
        phone.open(SMALL);
        phone.solve_in(1);
    }
    let (whole, _) = phone.app.cx.store.snapshot().into_backup(usize::MAX).unwrap();
    let (trimmed, warning) = phone.app.cx.store.snapshot().into_backup(whole.len() - 1).unwrap();
    assert!(warning.unwrap().to_string().contains("leaves out the moves"));
    let mut other = Phone::new();
    other.send(Action::OpenFile { bytes: trimmed });
    let kept = other.app.cx.store.results.all().iter().map(|result| other.app.cx.store.record.get(result).unwrap());
    assert_eq!(kept.map(|kept| kept.has_moves()).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn results_outlast_a_record_that_is_lost_or_torn() {
    let mut phone = Phone::with(SMALL);
    phone.solve_in(1);
    let file = fs::read_dir(phone.folder().join("record")).unwrap().next().unwrap().unwrap().path();
    phone.home();
    let text = fs::read(&file).unwrap();
    let backup = phone.back_up();
    phone.relaunch_after(|_| fs::write(&file, &text[..text.len() / 2]).unwrap());
    assert_eq!(phone.results().iter().map(|result| &result.code).collect::<Vec<_>>(), [&None]);
    phone.tap("You");
    phone.send(phone.rows().remove(0).control.action);
    assert!(phone.prose().contains("not on this phone"));
    phone.send(Action::OpenFile { bytes: backup });
    phone.relaunch();
    assert!(phone.results()[0].code.is_some());
}

#[test]
fn a_summary_that_does_not_match_the_results_is_made_again() {
    let mut phone = Phone::with(SMALL);
    phone.solve_in(50);
    let path = phone.folder().join("summary.jsonl");
    let earlier = fs::read(&path).unwrap();
    phone.open(SMALL);
    phone.solve_in(20);
    for stale in [&earlier[..], b"nonsense"] {
        phone.relaunch_after(|_| fs::write(&path, stale).unwrap());
        let groups: Vec<_> = phone.app.cx.store.results.summary().groups().map(|(.., group)| group).collect();
        assert_eq!((groups[0].solved, groups[0].best_ms), (2, Some(20_000)));
    }
}

#[test]
fn a_heavily_noted_killer_keeps_every_move_in_about_two_kilobytes() {
    let mut phone = Phone::new();
    let mut rng = Pcg32::seed_from_u64(4);
    let offer = Offer::find("killer", 9, Level::Gentle).unwrap();
    phone.open(&generate(offer, 1, &Cancel::default()).unwrap().to_json());
    // Six notes are added to each square or taken from it, at a person's pace.
    for _ in 0..162 {
        phone.send(Action::Select { square: rng.random_range(0..81), choice: SquareChoice::Tap });
        phone.wait(rng.random_range(2..15));
        for _ in 0..3 {
            phone.hold(rng.random_range(1..=9));
            phone.wait(rng.random_range(0..2));
        }
        if rng.random_bool(0.1) {
            phone.run(&format!("colour {}", rng.random_range(0..=6)));
            phone.run("undo");
        }
    }
    let journal = phone.app.cx.store.waiting().next().unwrap();
    let puzzle = journal.game().puzzle().clone();
    let id = journal.id().to_owned();
    let noted = journal.game().squares().to_vec();
    phone.solve_in(1);
    let timeline: Timeline = phone
        .app
        .cx
        .store
        .record
        .get(phone.app.cx.store.results.find(&id).unwrap())
        .unwrap()
        .timeline(&puzzle)
        .unwrap();
    assert!(timeline.0.len() > 570);
    assert_eq!(timeline.board_after(&puzzle, timeline.0.len() - 81).squares, noted);
    assert!(record_bytes(&phone) < 2200, "{}", record_bytes(&phone));
}
