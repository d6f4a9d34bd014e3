//! The three paths, and the lesson that comes next.

use super::first_lesson::play_first_lesson;
use super::*;
use crate::course::{LearningPath, Lesson};

/// The title of the Next lesson card.
fn next_lesson(phone: &Phone) -> Option<String> {
    phone.blocks().into_iter().find_map(|block| match block {
        Block::Row { row } if row.overline == "Next lesson" => Some(row.control.label),
        _ => None,
    })
}

fn overlines(phone: &Phone) -> Vec<String> {
    phone.rows().into_iter().map(|row| row.overline).collect()
}

/// From the path's first step, by Next lesson alone.
fn play_to_the_end(path: LearningPath) {
    let mut phone = Phone::new();
    phone.tap("Learn");
    phone.tap(&path.name().to_string());
    phone.tap(&path.lessons().next().unwrap().name().to_string());
    for lesson in path.lessons().filter(|&lesson| lesson != Lesson::FirstGame) {
        match lesson {
            Lesson::Tray(chapter) => {
                assert_eq!(*phone.puzzle(), chapter.tray());
                phone.solve_in(60);
            }
            Lesson::Technique(technique) => {
                assert_eq!(phone.screen().title, technique.name().to_string());
                phone.read_example();
                phone.do_drills();
            }
            Lesson::MagicSquare | Lesson::FirstGame => play_first_lesson(&mut phone, |_| {}),
        }
        phone.tap("Next lesson");
        assert_eq!(phone.view.depth, 1);
    }
    phone.home();
    phone.relaunch();
    phone.tap("Learn");
    phone.tap(&path.name().to_string());
    let finished: Vec<String> =
        (1..=path.chapters().len()).map(|number| format!("Chapter {number} · finished")).collect();
    assert_eq!(overlines(&phone), finished);
    assert_eq!(phone.results().len(), finished.len());
}

#[test]
fn the_calcudoku_path_is_played_to_its_end() {
    play_to_the_end(LearningPath::Calcudoku);
}

#[test]
fn the_killer_path_is_played_to_its_end() {
    play_to_the_end(LearningPath::Killer);
}

#[test]
fn the_path_of_other_clues_is_played_to_its_end() {
    play_to_the_end(LearningPath::OtherClues);
}

#[test]
fn nothing_is_locked_and_the_next_lesson_goes_on_from_wherever_the_player_began() {
    let mut phone = Phone::new();
    phone.tap("I know how to play");
    assert_eq!(next_lesson(&phone).unwrap(), "Last square of a cage");
    for label in ["Learn", "Killer", "Rows and boxes", "Pointing pair"] {
        phone.tap(label);
    }
    phone.read_example();
    phone.find_step();
    phone.home();
    assert!(phone.prose().contains("Go on with drill 2 of 3"));
    phone.tap("Play");
    phone.tap("Pointing pair");
    for next in ["Next drill", "Done"] {
        phone.find_step();
        phone.tap(next);
    }
    assert_eq!(next_lesson(&phone).unwrap(), "Naked pair");
    phone.tap("Learn");
    assert_eq!(next_lesson(&phone).unwrap(), "Naked pair");
    assert_eq!(overlines(&phone)[1], "Chapter 2 · 1 of 6");
}

/// Takes so many hints on a new Killer, and goes Home.
fn take_hints(phone: &mut Phone, count: usize) {
    phone.start("killer", 9, Level::Medium);
    for _ in 0..count {
        phone.take_hint();
    }
    phone.home();
}

#[test]
fn hints_bring_their_lesson_in_the_kind_that_they_were_given_on_and_bring_it_back_once_it_is_learnt() {
    let mut phone = Phone::new();
    phone.tap("I know how to play");
    take_hints(&mut phone, 8);
    phone.start("calcudoku", 4, Level::Gentle);
    phone.home();
    let mut learnt = Vec::new();
    while phone.app.cx.store.settings.value.hinted.len() > learnt.len() {
        let name = next_lesson(&phone).unwrap();
        phone.tap(&name);
        if phone.screen().keys.len() == 4 {
            break;
        }
        assert!(phone.drill().position.puzzle.to_json().contains("hide_signs") && !learnt.contains(&name));
        phone.read_example();
        phone.do_drills();
        phone.tap("Done");
        learnt.push(name);
    }
    assert!(!learnt.is_empty());

    take_hints(&mut phone, 30);
    while let Some(name) = next_lesson(&phone).filter(|name| !name.starts_with("Practise")) {
        phone.tap(&name);
        assert_eq!(phone.screen().keys.len(), 9, "{name}");
        phone.read_example();
        phone.do_drills();
        phone.tap("Done");
    }
    let again = next_lesson(&phone).unwrap();
    let name = again.strip_prefix("Practise: ").unwrap();
    assert!(learnt.iter().any(|learnt| learnt == name));
    phone.tap("Learn");
    phone.tap("All techniques");
    phone.write("Look one up", name).unwrap();
    assert!(phone.prose().contains("Finished"));
    phone.home();
    phone.tap(&again);
    phone.do_drills();
    phone.tap("Done");
    assert_ne!(next_lesson(&phone), Some(again));
}

#[test]
fn hints_on_an_opened_puzzle_are_practised_on_the_kind_that_is_most_like_it() {
    let mut phone = Phone::with(
        &generate(Offer::find("killer", 9, Level::Medium).unwrap(), 1, &Cancel::default()).unwrap().to_json(),
    );
    phone.take_hint();
    phone.tap("Learn this");
    assert!(phone.drill().position.puzzle.to_json().contains("hide_signs") && phone.screen().keys.len() == 9);
}

#[test]
fn a_chapters_tray_has_a_save_of_its_own_and_leaves_start_as_it_was() {
    let mut phone = Phone::new();
    for label in ["Learn", "Killer", "A tray that uses them all"] {
        phone.tap(label);
    }
    assert!(phone.screen().subtitle.starts_with("Course · Gentle"));
    phone.take_hint();
    phone.start("killer", 6, Level::Gentle);
    assert_eq!(phone.report().hints, 0);
    phone.home();
    phone.tap("A tray that uses them all");
    assert_eq!(phone.report().hints, 1);
}

#[test]
fn any_technique_can_be_looked_up_however_it_is_typed() {
    let mut phone = Phone::new();
    phone.tap("Learn");
    phone.tap("All techniques");
    let found = |phone: &mut Phone, query: &str| {
        phone.write("Look one up", query).unwrap();
        let title = |block| if let Block::Row { row } = block { Some(row.control.label) } else { None };
        phone.blocks().into_iter().filter_map(title).collect::<Vec<_>>()
    };
    assert_eq!(found(&mut phone, "").len(), Technique::ALL.len());
    assert_eq!(found(&mut phone, " XYZ\u{a0}wing "), ["XYZ-wing"]);
    assert_eq!(found(&mut phone, "rule of 45"), ["What a row adds up to"]);
    assert!(found(&mut phone, "sausage").is_empty() && phone.prose() == "No technique has those words.");
    for name in ["Kept cage", "Net", "Large kept cage", "Forcing chain"] {
        assert!(found(&mut phone, name).contains(&name.to_owned()));
        phone.tap(name);
        phone.read_example();
        phone.find_step();
        phone.send(Action::Back);
    }
}

#[test]
fn a_backup_carries_the_course() {
    let mut old = Phone::new();
    old.tap("I know how to play");
    old.tap("Last square of a cage");
    old.read_example();
    old.find_step();
    old.home();
    let mut new = Phone::new();
    new.send(Action::OpenFile { bytes: old.back_up() });
    new.tap("OK");
    new.tap("Last square of a cage");
    assert_eq!(new.screen().subtitle, "Drill 2 of 3");
}
