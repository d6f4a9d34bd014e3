use super::*;

fn is_trial(phone: &Phone, square: &str) -> bool {
    phone.label(square).contains("since the checkpoint")
}

#[test]
fn going_back_takes_one_tap_and_can_be_undone() {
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
    assert!(is_trial(&phone, "r1c1"));
    phone.tap("Remove the checkpoint");
    assert!(!is_trial(&phone, "r1c1") && phone.number("r1c1") == Some(2));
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
