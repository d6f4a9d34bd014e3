//! What holds for every screen: its tokens, its jobs, and time and chance that are handed in.

use std::collections::BTreeSet;
use std::fs;

use super::*;

#[test]
fn a_tap_that_arrives_after_its_screen_has_gone_does_nothing() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    let undo = phone.control("Undo").action;
    phone.tap("Edit a copy");
    phone.select("r1c1");
    phone.tap("Erase");
    assert!(matches!(phone.attempt(undo), Err(GameError::NotOffered(_))));
    assert!(phone.control("Undo").enabled && phone.view.dialog.is_none());
}

#[test]
fn a_double_tap_opens_a_page_once() {
    for labels in
        [&["Settings"][..], &["All kinds", "Mix your own"], &["All kinds", "Tenth Box"], &["Settings", "About"]]
    {
        let mut phone = Phone::new();
        for label in labels {
            let control = controls(&phone.view).into_iter().find(|control| control.label.contains(label)).unwrap();
            phone.send(control.action.clone());
            phone.send(control.action);
        }
        assert_eq!(phone.view.depth as usize, labels.len(), "{labels:?}");
    }
}

#[test]
fn no_two_screens_have_one_name() {
    fn names_in(folder: &Path, names: &mut Vec<String>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                names_in(&path, names);
            } else {
                let source = fs::read_to_string(path).unwrap();
                names.extend(source.lines().filter(|line| line.contains("const NAME")).map(str::to_owned));
            }
        }
    }
    let mut names = Vec::new();
    names_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/screens"), &mut names);
    assert!(names.len() > 20);
    assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), names.len());
}

#[test]
fn a_view_of_the_record_reads_no_file_and_a_view_of_a_game_starts_no_job() {
    let mut phone = Phone::with(SMALL);
    phone.solve_in(1);
    phone.home();
    phone.tap("You");
    fs::remove_dir_all(phone.folder().join("record")).unwrap();
    assert_eq!(phone.app.view(), phone.view);

    phone.start("calcudoku", 4, Level::Gentle);
    phone.send(Action::Refresh);
    phone.app.cx.next_puzzle = None;
    phone.look();
    assert!(phone.effects.is_empty() && phone.app.take_job().is_none());
}

#[test]
fn a_hint_goes_before_the_next_puzzle_and_each_job_is_announced_once() {
    let mut phone = Phone::new();
    phone.send(Action::Refresh);
    phone.start("calcudoku", 4, Level::Gentle);
    // The puzzle is made, then rated, and then the next one is made.
    assert_eq!(phone.effects, [Effect::Work, Effect::Work, Effect::Work]);
    phone.app.act(phone.control("Hint").action).unwrap();
    phone.look();
    assert_eq!(phone.effects, [Effect::Work]);
    let first = phone.app.take_job().unwrap();
    phone.app.finish(first.run()).unwrap();
    assert!(!phone.report().pointed.is_empty());
    phone.app.work().unwrap();
    assert!(phone.app.cx.next_puzzle.as_ref().unwrap().made.is_some() && phone.app.take_job().is_none());
}

#[test]
fn a_drafts_answers_are_counted_after_other_work_is_cancelled() {
    let mut phone = Phone::with(SMALL);
    phone.app.act(phone.control("Edit a copy").action).unwrap();
    phone.app.act(Action::OpenText { text: BOXED.into() }).unwrap();
    phone.look();
    phone.tap("Cancel");
    assert!(phone.notice().contains("one answer"), "{}", phone.notice());
}

#[test]
fn the_same_time_seed_and_taps_give_the_same_games() {
    let play = |seed| {
        let folder = tempfile::tempdir().unwrap();
        let time = ManualTime::at(0);
        let mut app = App::open_with(folder.path(), folder.path(), time.clone(), seed);
        for command in ["start killer 6 gentle", "new", "hint", "apply"] {
            app.command(command).unwrap();
            app.work().unwrap();
            time.advance(std::time::Duration::from_secs(1));
        }
        (app.game_report().unwrap(), app.game().unwrap().label.id.clone())
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1).0.puzzle, play(2).0.puzzle);
}

#[test]
fn how_hard_a_puzzle_is_for_its_level_is_still_there_after_a_look_at_home() {
    let mut phone = Phone::with(SMALL);
    phone.tap("Hint");
    let subtitle = phone.screen().subtitle.clone();
    assert_eq!(subtitle, "Gentle, easy end");
    phone.home();
    phone.add_puzzle("Waiting for you");
    phone.app.act(phone.rows()[0].control.action.clone()).unwrap();
    phone.look();
    assert_eq!(phone.screen().subtitle, subtitle);
}
