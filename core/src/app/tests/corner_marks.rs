//! Corner marks are the player's own shorthand.

use calcudoku_engine::draw::Ink;

use super::*;
use crate::game::Assist;
use crate::screens::play::{Message, PlayScreen};
use crate::ui::ScreenModel;

impl Phone {
    pub fn corner(&mut self, names: &str, value: i32) {
        self.select_all(names);
        self.run(&format!("corner {value}"));
    }

    pub fn corners(&self, name: &str) -> Vec<i8> {
        self.report().corners.swap_remove(self.square(name))
    }

    fn drawn_corners(&self) -> usize {
        self.screen().board.layers.marks.iter().filter(|figure| figure.ink() == Some(Ink::Corner)).count()
    }
}

const NONE: [i8; 0] = [];

#[test]
fn the_switch_has_a_corner_place_whose_keys_mark_every_chosen_square() {
    let mut phone = Phone::new();
    phone.start("killer", 9, Level::Gentle);
    phone.tap("Corner");
    phone.put("r1c1", 5);
    phone.select_all("r1c1 r1c2");
    let key = phone.key(5);
    assert_eq!((key.style, key.in_selection), (Some(KeyStyle::Corner), Some(Coverage::Partly)));
    assert!(key.spoken.starts_with("Corner mark 5") && phone.control("Corner").selected);
    phone.press(5);
    phone.press(2);
    assert_eq!((phone.corners("r1c2"), phone.notes("r1c2"), phone.number("r1c1")), (vec![2, 5], vec![], None));
    assert_eq!((phone.key(5).in_selection, phone.drawn_corners()), (Some(Coverage::All), 4));
    assert!(phone.label("r1c1").contains("empty. Corner marks 2 and 5."));
    assert_eq!(phone.screen().board.entries[0].label, "Corner mark 1");

    phone.relaunch();
    assert!(phone.control("Corner").selected);
    phone.press(5);
    assert_eq!((phone.corners("r1c1"), phone.corners("r1c2")), (vec![2], vec![2]));
}

#[test]
fn a_small_tray_has_them_in_the_menu_and_the_way_out_on_the_panel() {
    let mut phone = Phone::with(SMALL);
    phone.tap("Corner marks");
    phone.put("r1c1", 2);
    phone.tap("Corner");
    phone.put("r1c2", 2);
    assert_eq!((phone.corners("r1c1"), phone.number("r1c2")), (vec![2], Some(2)));
}

#[test]
fn shift_with_a_figure_makes_one_control_makes_a_note_and_x_turns_them_on() {
    let mut phone = Phone::with(SMALL);
    phone.select("r1c1");
    assert!(!phone.hit(&Keystroke::Typed { text: "@".into(), command: false, shift: true }));
    assert!(phone.hit(&Keystroke::ShiftedFigure { figure: 2 }));
    assert!(phone.hit(&Keystroke::Typed { text: "3".into(), command: true, shift: false }));
    phone.type_in("x4x");
    assert_eq!((phone.corners("r1c1"), phone.notes("r1c1")), (vec![2, 4], vec![3]));
    assert!([7, 10, -1].iter().all(|&figure| !phone.hit(&Keystroke::ShiftedFigure { figure })));
    phone.type_in("1");
    assert_eq!((phone.number("r1c1"), phone.corners("r1c1")), (Some(1), vec![]));
}

#[test]
fn two_shifted_figures_make_one_mark_in_one_move() {
    let mut phone = Phone::new();
    phone.start("calcudoku", 12, Level::Gentle);
    phone.select("r1c1");
    for figure in [1, 2] {
        phone.hit(&Keystroke::ShiftedFigure { figure });
    }
    assert_eq!(phone.corners("r1c1"), [12]);
    phone.run("undo");
    assert_eq!(phone.corners("r1c1"), NONE);
}

#[test]
fn check_hints_and_the_workbench_never_read_them() {
    let [mut plain, mut marked] = [(); 2].map(|()| Phone::with(KILLER));
    // Neither square can hold a 4.
    marked.corner("r1c1 r1c2", 4);
    let seen = |phone: &mut Phone| {
        phone.set("workbench", true);
        phone.select("r1c1");
        let mut seen = vec![format!("{:?}", phone.screen().workbench)];
        for command in ["check"].into_iter().chain(["hint", "apply"].repeat(6)) {
            phone.run(command);
            let report = phone.report();
            seen.push(format!("{} {:?} {:?} {:?}", report.message, report.doubted, report.numbers, report.notes));
        }
        seen
    };
    assert_eq!(seen(&mut marked), seen(&mut plain));
}

#[test]
fn erase_takes_the_notes_first_unless_corner_is_on() {
    for (is_on, first) in [(false, (vec![], vec![1])), (true, (vec![2], vec![]))] {
        let mut phone = Phone::with(SMALL);
        phone.note("r1c1", &[2]);
        phone.corner("r1c1", 1);
        if is_on {
            phone.tap("Corner marks");
        }
        phone.tap("Erase");
        assert_eq!((phone.notes("r1c1"), phone.corners("r1c1")), first);
        phone.tap("Erase");
        assert_eq!((phone.notes("r1c1"), phone.corners("r1c1")), (vec![], vec![]));
    }
}

#[test]
fn a_filled_or_given_square_takes_none_and_undo_gives_back_those_that_filling_cleared() {
    let mut phone = Phone::with(BOXED);
    phone.corner("r1c2", 4);
    phone.put("r1c2", 2);
    phone.corner("r1c1 r1c2 r1c4", 4);
    assert_eq!(["r1c1", "r1c2", "r1c4"].map(|name| phone.corners(name).len()), [0, 0, 1]);
    phone.run("undo");
    phone.run("undo");
    assert_eq!(phone.corners("r1c2"), [4]);
}

/// A wrong 3 in the first square has tidied the only mark of the third away, and one of the fourth's two.
fn slipped() -> Phone {
    let mut phone = Phone::with(SMALL);
    phone.set("tidy-notes", true);
    phone.corner("r1c3 r1c4 r2c4", 3);
    phone.corner("r1c4", 4);
    phone.put("r1c1", 3);
    assert_eq!(["r1c3", "r1c4", "r2c4"].map(|name| phone.corners(name)), [vec![], vec![4], vec![3]]);
    phone
}

#[test]
fn tidied_marks_come_back_when_the_number_goes() {
    let ways: [&[&str]; 5] = [
        &["select r1c1", "erase"],
        &["select r1c1", "press 1"],
        &["hint", "apply"],
        &["clear", "undo", "select r1c1", "erase"],
        &["select r1c4", "notes on", "press 2", "erase", "select r1c1", "erase"],
    ];
    for commands in ways {
        let mut phone = slipped();
        phone.relaunch();
        for command in commands {
            phone.run(command);
        }
        assert_eq!((phone.corners("r1c3"), phone.corners("r1c4")), (vec![3], vec![3, 4]), "{commands:?}");
    }
}

#[test]
fn they_stay_out_of_a_square_that_was_wiped_or_filled_and_after_clearing_the_tray() {
    let ways: [&[&str]; 3] = [&["select r1c4", "erase"], &["select r1c4", "press 4", "erase"], &["clear"]];
    for commands in ways {
        let mut phone = slipped();
        for command in [commands, &["select r1c1", "press 3", "erase"]].concat() {
            phone.run(command);
        }
        assert_eq!(phone.corners("r1c4"), NONE, "{commands:?}");
    }
}

#[test]
fn they_are_tidied_only_once_tidy_notes_is_on() {
    let mut phone = Phone::with(SMALL);
    phone.corner("r1c3", 3);
    phone.put("r1c1", 3);
    assert_eq!(phone.corners("r1c3"), [3]);
    phone.send(PlayScreen::action(&Message::Accept(Assist::TidyNotes)));
    assert_eq!(phone.corners("r1c3"), NONE);
    phone.run("erase");
    assert_eq!(phone.corners("r1c3"), [3]);
}

#[test]
fn the_text_board_has_them_in_braces_beside_the_target() {
    let mut phone = Phone::with(SMALL);
    phone.corner("r1c1 r1c2", 1);
    phone.corner("r1c1", 2);
    let text = phone.app.game_as_text().unwrap();
    assert!(text.contains("|3+{1,2}  {1} "), "{text}");
}
