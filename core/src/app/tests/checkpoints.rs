use super::*;

fn is_trial(phone: &Phone, square: &str) -> bool {
    phone.label(square).contains("since the checkpoint")
}

#[test]
fn going_back_is_one_move_that_can_be_undone() {
    let mut phone = Phone::with(SMALL);
    phone.put("r3c3", 1);
    phone.note("r1c1", &[1, 2]);
    phone.tap("Set a checkpoint");
    let at_checkpoint = phone.report();
    phone.put("r1c1", 2);
    phone.put("r1c2", 1);
    phone.run("colour 1");
    assert!(is_trial(&phone, "r1c1") && !is_trial(&phone, "r3c3"));
    let tried = phone.report();
    phone.relaunch();
    let position = |report: GameReport| (report.numbers, report.notes, report.colours);
    phone.tap("Go back");
    assert_eq!(position(phone.report()), position(at_checkpoint));
    phone.tap("Undo");
    assert_eq!(position(phone.report()), position(tried));
}

#[test]
fn either_ending_removes_the_checkpoint_for_good() {
    for (ending, left) in [("Keep the trial", Some(2)), ("Go back", None)] {
        let mut phone = Phone::with(SMALL);
        phone.tap("Set a checkpoint");
        phone.put("r1c1", 2);
        phone.tap("End trial");
        assert_eq!(phone.announced(), "Keep the underlined number, or go back to the checkpoint?");
        let answers = &phone.screen().notice.as_ref().unwrap().controls;
        phone.send(answers.iter().find(|answer| answer.label == ending).unwrap().action.clone());
        assert!(phone.number("r1c1") == left && !is_trial(&phone, "r1c1"));
        phone.relaunch();
        phone.put("r1c1", 1);
        assert!(!is_trial(&phone, "r1c1") && !phone.control("Go back").enabled);
    }
}

#[test]
fn undo_reopens_a_trial_and_redo_ends_it_again_even_after_a_kill() {
    let mut phone = Phone::with(SMALL);
    phone.run("mark");
    phone.put("r1c1", 2);
    phone.tap("Go back");
    phone.put("r1c1", 1);
    phone.relaunch();
    phone.tap("Undo");
    assert!(!phone.control("Go back").enabled);
    phone.tap("Undo");
    phone.relaunch();
    assert!(phone.number("r1c1") == Some(2) && is_trial(&phone, "r1c1"));
    phone.tap("Redo");
    phone.tap("Redo");
    assert!(phone.number("r1c1") == Some(1) && !is_trial(&phone, "r1c1"));
}

#[test]
fn a_move_that_takes_the_place_of_an_undone_return_is_an_ordinary_one() {
    let mut phone = Phone::with(SMALL);
    phone.run("mark");
    phone.put("r1c1", 2);
    phone.tap("Go back");
    phone.tap("Undo");
    phone.tap("Keep the trial");
    phone.put("r3c3", 1);
    phone.tap("Undo");
    assert!(!phone.control("Go back").enabled);
}

#[test]
fn a_return_that_an_older_version_wrote_leaves_its_checkpoint() {
    let mut phone = Phone::with(SMALL);
    phone.run("mark");
    phone.put("r1c1", 2);
    phone.tap("Go back");
    phone.relaunch_after(|folder| {
        let journal = std::fs::read_dir(folder.join("trays")).unwrap().next().unwrap().unwrap().path();
        let text = std::fs::read_to_string(&journal).unwrap();
        let older: String = text.split_inclusive('\n').filter(|line| !line.contains(r#""checkpoint":false"#)).collect();
        std::fs::write(journal, older).unwrap();
    });
    phone.put("r1c1", 1);
    assert!(is_trial(&phone, "r1c1"));
}

#[test]
fn keys_and_commands_end_a_trial_too() {
    let mut phone = Phone::with(SMALL);
    phone.select("r3c3");
    phone.type_in("m1m");
    assert!(phone.number("r3c3") == Some(1) && !is_trial(&phone, "r3c3"));
    for (ending, left) in [("return", None), ("unmark", Some(2))] {
        phone.run("mark");
        phone.put("r1c1", 2);
        phone.run(ending);
        assert_eq!(phone.number("r1c1"), left);
        phone.run("return");
        assert!(phone.notice().starts_with("There is no checkpoint"));
    }
    phone.type_in("mb");
    assert_eq!(phone.notice(), "The checkpoint is removed.");
}

#[test]
fn a_checkpoint_is_no_move_and_outlasts_undoing_past_it() {
    let mut phone = Phone::with(SMALL);
    phone.run("return");
    assert!(phone.notice().starts_with("There is no checkpoint"));
    phone.run("mark");
    assert!(!phone.report().running && !phone.control("Undo").enabled);
    phone.put("r3c3", 1);
    phone.tap("Move the checkpoint here");
    phone.tap("Undo");
    phone.tap("Go back");
    assert_eq!(phone.number("r3c3"), Some(1));
}
