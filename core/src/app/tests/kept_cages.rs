//! Cages of the player's own, on the workbench.

use super::workbench::{HARD_KILLER, read, strike, with_workbench};
use super::*;

fn kept(phone: &Phone) -> Vec<i64> {
    phone.app.game().unwrap().game().kept().iter().map(|cage| cage.total).collect()
}

fn offers_keep(phone: &Phone) -> bool {
    phone.screen().workbench.as_ref().unwrap().controls.iter().any(|control| control.label.starts_with("Keep"))
}

/// The two innies of box 7 make 8.
fn with_innies_kept() -> Phone {
    let mut phone = Phone::with(HARD_KILLER);
    phone.select_all("r7c1 r9c3");
    phone.tap("Keep the 2 chosen");
    phone
}

#[test]
fn a_kept_cage_has_combinations_to_strike_and_to_write_and_can_be_removed() {
    let mut phone = with_innies_kept();
    assert_eq!(phone.announced(), "Your cage, 8 in row 7, column 1 and row 9, column 3: open.");
    assert_eq!(read(&phone), "8 | yours · 45 − 15 − 11 − 11 | never 4, 8, 9 | 1 7 | 2 6 | 3 5");
    strike(&mut phone, "1 7");
    phone.relaunch();
    phone.tap("Write as notes");
    assert_eq!((phone.notes("r7c1"), phone.notes("r9c3")), (vec![2, 3, 5, 6], vec![2, 3, 5, 6]));
    phone.tap("Remove");
    assert!(kept(&phone).is_empty() && offers_keep(&phone));
    phone.tap("Undo");
    phone.tap("Undo");
    assert!(read(&phone).ends_with("| ~1 7~ | 2 6 | 3 5"));
}

#[test]
fn keep_says_which_squares_it_keeps_and_is_not_offered_for_what_is_a_cage_already() {
    let mut phone = Phone::with(HARD_KILLER);
    phone.select_all("r7c1 r7c2 r7c3 r8c1 r8c2 r8c3 r9c1 r9c2 r9c3");
    phone.tap("Keep the 2 left over");
    assert_eq!((kept(&phone), phone.selected().as_str()), (vec![8], "r7c1 r9c3"));
    for squares in ["r7c2 r7c3 r8c1 r8c2 r8c3 r9c1 r9c2", "r7c1 r9c3", "r1c4 r2c4", "r1c4 r2c5"] {
        phone.select_all(squares);
        assert!(!offers_keep(&phone), "{squares}");
    }
    phone.select_all("r1c1 r2c1 r2c2 r2c3");
    phone.tap("Whole cages");
    phone.type_in("a");
    assert_eq!((kept(&phone), phone.selected().as_str()), (vec![8, 21], "r5c1 r6c1 r6c2 r6c3"));
    phone.type_in("d");
    assert_eq!(kept(&phone), [8]);
}

#[test]
fn it_is_chosen_again_by_its_button_a_second_hold_the_keyboard_or_a_screen_reader() {
    let mut phone = with_innies_kept();
    phone.select_all("r7c1 r9c4");
    phone.tap("Keep the difference");
    phone.select("r7c1");
    assert!(read(&phone).starts_with("21 | in 4 squares"));
    for (button, squares) in [("Your 8", "r7c1 r9c3"), ("Your 6", "r7c1 r9c4"), ("Your 8", "r7c1 r9c3")] {
        phone.tap(button);
        assert_eq!(phone.selected(), squares);
    }

    let square = phone.square("r7c1") as i32;
    let ways: [&dyn Fn(&mut Phone); 3] =
        [&|phone| phone.point("r7c1", PointerKind::Hold, false), &|phone| phone.type_in("k"), &|phone| {
            phone.send(Action::Select { square, choice: SquareChoice::Cage });
        }];
    for way in ways {
        phone.select("r7c1");
        for heard in ["4 squares chosen", "Your cage, 8 in", "Your cage, row 9, column 4, minus", "4 squares chosen"] {
            way(&mut phone);
            assert!(phone.announced().starts_with(heard), "{}", phone.announced());
        }
    }
}

#[test]
fn it_stays_within_reach_while_the_workbench_is_off() {
    let mut phone = with_innies_kept();
    phone.tap("Show the workbench");
    phone.select("r9c3");
    phone.tap("Your 8");
    assert!(read(&phone).ends_with("1 7 | 2 6 | 3 5"));
    phone.tap("Remove");
    assert!(kept(&phone).is_empty());
}

#[test]
fn a_difference_lists_its_pairs_and_writes_each_side_its_own_notes() {
    let mut phone = Phone::with(HARD_KILLER);
    phone.select_all("r7c1 r9c4");
    phone.tap("Keep the difference");
    assert_eq!(read(&phone), "6 | yours · solid less dashed | never 4, 5, 6 | 7 − 1 | 8 − 2 | 9 − 3");
    strike(&mut phone, "7 − 1");
    phone.type_in("f");
    assert_eq!((phone.notes("r9c4"), phone.notes("r7c1")), (vec![8, 9], vec![2, 3]));
}

#[test]
fn a_side_of_several_numbers_is_in_brackets_on_the_workbench_and_beside_a_reason() {
    let mut phone = Phone::with(HARD_KILLER);
    phone.select_all("r7c2 r7c3 r8c4");
    phone.tap("Keep the difference");
    assert!(read(&phone).ends_with("| (7 9) − 8 | (8 9) − 9"));
    phone.run("hint");
    phone.run("explain");
    phone.select("r7c2");
    let lines = &phone.screen().notice.as_ref().unwrap().look_up;
    assert!(lines.iter().flat_map(|line| &line.chips).any(|chip| chip.label == "(8 9) − 9"));
}

#[test]
fn a_red_one_says_why_and_can_still_be_removed() {
    let mut phone = with_innies_kept();
    phone.put("r7c1", 3);
    phone.tap("Your 8");
    assert_eq!(read(&phone), "8 | yours · 5 left in 1 square | 5");
    phone.put("r9c3", 6);
    phone.tap("Your 8");
    assert_eq!(read(&phone), "8 | 3 + 6 makes 9, not 8.");
    assert!(phone.screen().workbench.as_ref().unwrap().is_wrong);
    phone.tap("Remove");
}

#[test]
fn it_counts_in_later_sums() {
    let mut phone = with_innies_kept();
    phone.select_all("r7c1 r9c3 r3c7 r4c7");
    assert_eq!(read(&phone), "11 | in 4 squares | 3 + 8 = 11");
}

#[test]
fn the_sum_of_a_cage_with_another_sign_can_be_kept_beside_it() {
    let mut phone = with_workbench(SMALL);
    phone.put("r2c1", 2);
    phone.put("r2c4", 3);
    phone.select_all("r2c1 r2c2 r2c3 r2c4");
    phone.tap("Keep the 2 left over");
    assert!(read(&phone).starts_with("5 | yours"));
    phone.point("r2c2", PointerKind::Hold, false);
    assert!(read(&phone).starts_with("3− | in 2 squares"));
    phone.tap("Your 5");
    assert!(read(&phone).starts_with("5 | yours"));
}

#[test]
fn the_command_keeps_the_chosen_squares_or_says_why_not() {
    let mut phone = Phone::with(HARD_KILLER);
    phone.run("keep");
    assert_eq!(phone.report().message, "Choose a square first.");
    for (squares, said) in [
        ("r1c4 r1c5", "Adding and taking away finds no total for these squares, so there is nothing to keep."),
        ("r1c4 r2c4", "These squares are a cage already."),
        ("r7c1 r9c3", ""),
        ("r7c1 r9c3", "You have kept these squares already."),
    ] {
        phone.select_all(squares);
        phone.run("keep");
        assert_eq!(phone.report().message, said);
    }
    assert_eq!(kept(&phone), [8]);
}
