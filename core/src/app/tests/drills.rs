//! A technique's worked example and its drills.

use calcudoku_engine::logic::Drill;

use super::*;
use crate::course::LessonRequest;
use crate::screens::lessons::TechniqueLesson;

impl Phone {
    pub fn learn(&mut self, technique: Technique) {
        self.go(Route::Lesson(LessonRequest::of(technique)));
    }

    pub fn drill(&self) -> &Drill {
        &self.app.top().downcast::<TechniqueLesson>().unwrap().exercise.as_ref().unwrap().drill
    }

    /// Reads a reason to its end, and gives all of it.
    pub fn read_reason(&mut self) -> String {
        let mut read = self.notice();
        while let Some(next) = controls(&self.view).into_iter().find(|control| control.label.starts_with("Next (")) {
            self.send(next.action);
            read += &self.notice();
        }
        read
    }

    pub fn read_example(&mut self) {
        assert_eq!(self.screen().subtitle, "Worked example");
        self.tap("How to find it");
        self.tap("Explain");
        self.read_reason();
        self.tap("Your turn");
    }

    /// The square and the value that make the drill's own step.
    pub fn drill_answer(&self) -> (i32, i32) {
        let Drill { position, step, .. } = self.drill();
        let struck = step.remove.first().map(|&(cell, digits)| (cell, digits.lowest().unwrap()));
        let (cell, digit) = struck.or(step.place).unwrap();
        (cell as i32, position.puzzle.layout().value(digit).into())
    }

    pub fn find_step(&mut self) {
        let (square, value) = self.drill_answer();
        self.send(Action::Select { square, choice: SquareChoice::Tap });
        self.press(value);
        assert!(self.read_reason().starts_with("Right."), "{}", self.screen().title);
    }

    pub fn do_drills(&mut self) {
        for drill in 1..=3 {
            assert_eq!(self.screen().subtitle, format!("Drill {drill} of 3"));
            self.find_step();
            if drill < 3 {
                self.tap("Next drill");
            }
        }
    }
}

fn lit(phone: &Phone) -> usize {
    phone.screen().board.labels.iter().filter(|label| label.contains("Pointed at")).count()
}

fn practising(kind: &str, size: u8, technique: Technique) -> Phone {
    let mut phone = Phone::new();
    phone.go(Route::Lesson(LessonRequest { on: Some((kind.into(), size)), ..LessonRequest::practice(technique) }));
    phone
}

#[test]
fn an_example_says_how_to_find_the_pattern_and_each_drill_gives_less_help() {
    let mut phone = Phone::new();
    phone.learn(Technique::NakedPair);
    assert!(phone.notice().starts_with("Two squares of a row or column") && lit(&phone) == 0);
    assert!(phone.notice().contains("The small numbers are notes"));
    phone.tap("How to find it");
    assert!(phone.notice().starts_with("Look only at squares with two notes.") && lit(&phone) > 0);
    phone.tap("Explain");
    phone.tap("Your turn");
    let mut help = Vec::new();
    let mut puzzles = Vec::new();
    for next in ["Next drill", "Next drill", "Another"] {
        help.push((lit(&phone) > 0, phone.screen().board.selected.len()));
        assert!(!puzzles.contains(&phone.drill().position.puzzle));
        puzzles.push(phone.drill().position.puzzle.clone());
        phone.find_step();
        phone.tap(next);
    }
    assert_eq!(help, [(true, 1), (true, 0), (false, 0)]);
    assert_eq!(phone.screen().subtitle, "Practice");
    assert_eq!((phone.results().len(), phone.app.cx.store.waiting().count()), (0, 0));
}

#[test]
fn a_drill_that_had_to_be_shown_does_not_count() {
    let mut phone = practising("calcudoku", 5, Technique::HiddenSingle);
    phone.find_step();
    phone.tap("Next drill");
    phone.tap("Hint");
    assert!(phone.notice().contains("Which number goes in"));
    phone.tap("Hint");
    phone.tap("Another");
    assert_eq!((phone.screen().subtitle.as_str(), phone.screen().board.selected.len()), ("Drill 2 of 3", 0));
}

#[test]
fn practice_begins_with_its_first_drill_even_if_an_extra_one_was_left_open() {
    let mut phone = Phone::new();
    for _ in 0..2 {
        phone.go(Route::Lesson(LessonRequest::practice(Technique::LastSquare)));
        phone.do_drills();
        phone.tap("Another");
        phone.home();
    }
}

#[test]
fn every_wrong_try_is_told_why_and_leaves_the_drill_open() {
    for technique in [Technique::LastSquare, Technique::Arrangement] {
        let mut phone = practising("calcudoku", 4, technique);
        let is_right = |drill: &Drill, cell: usize, digit| {
            drill.steps.iter().any(|step| {
                step.remove.iter().any(|&(other, digits)| other == cell && digits.has(digit))
                    || (step.remove.is_empty() && step.place == Some((cell, digit)))
            })
        };
        let mut said = std::collections::BTreeSet::new();
        for (cell, digit) in (0..16).flat_map(|cell| (0..4).map(move |digit| (cell, digit))) {
            if !is_right(phone.drill(), cell, digit) {
                phone.send(Action::Enter { square: cell as i32, value: i32::from(digit) + 1 });
                said.insert(phone.notice());
            }
        }
        assert!(said.len() > 4 && said.iter().all(|why| !why.starts_with("Right")), "{said:?}");
        phone.find_step();
    }
}

#[test]
fn a_chain_shows_what_its_square_could_be_and_the_keys_give_nothing_away() {
    let mut phone = practising("calcudoku", 6, Technique::Chain);
    while phone.drill().step.place.is_none() {
        phone.tap("Hint");
        phone.read_reason();
        phone.tap("Another");
    }
    let (cell, _) = phone.drill().step.place.unwrap();
    assert!(phone.screen().board.labels[cell].contains("notes"));
    let keys = &phone.screen().keys;
    assert!(keys.iter().all(|key| !key.dimmed && key.spoken == format!("Strike out {}", key.label)));
    phone.tap("Hint");
    let reason = phone.read_reason();
    assert!(reason.starts_with("By its notes, A (") && reason.contains("must be"), "{reason}");
}

#[test]
fn the_lesson_on_sums_has_its_own_trays_rule() {
    for (kind, size, rule) in [("calcudoku", 6, "rule of 21"), ("killer", 6, "rule of 21"), ("killer", 9, "rule of 45")]
    {
        let mut phone = Phone::new();
        phone.start(kind, size, Level::Gentle);
        phone.learn(Technique::HouseSum);
        assert_eq!(phone.screen().keys.len(), size as usize);
        let said = format!("{} {}", phone.screen().title, phone.notice());
        assert!(said.contains(rule) && said.contains("45") == (size == 9), "{said}");
        assert_eq!(said.contains("box"), kind == "killer", "{said}");
    }
}

#[test]
fn a_drill_has_the_workbench_and_keeps_the_players_cages_through_a_relaunch() {
    let mut phone = practising("killer", 9, Technique::RegionSum);
    phone.find_step();
    phone.tap("Next drill");
    let puzzle = phone.drill().position.puzzle.clone();
    let numbers = phone.drill().position.numbers.clone();
    let mut open = puzzle.cages().iter().filter(|cage| cage.cells.iter().all(|&cell| numbers[cell].is_none()));
    let [one, other] = [0, 1].map(|_| open.next().unwrap().cells[0] as i32);
    phone.send(Action::Select { square: one, choice: SquareChoice::Tap });
    assert!(phone.screen().notice.is_none() && lit(&phone) > 0);
    assert!(!phone.screen().workbench.as_ref().unwrap().combinations.is_empty() && !phone.offers("Write as notes"));
    phone.send(Action::Select { square: one, choice: SquareChoice::Cage });
    phone.send(Action::Select { square: other, choice: SquareChoice::ToggleCage });
    phone.hit(&Keystroke::Typed { text: "a".into(), command: false, shift: false });
    phone.tap("Task");
    assert!(phone.notice().starts_with("Look at"));

    phone.relaunch();
    assert_eq!((phone.screen().subtitle.as_str(), &phone.drill().position.puzzle), ("Drill 2 of 3", &puzzle));
    assert!(phone.screen().board.labels[one as usize].contains("Your cage"));
    phone.find_step();
    phone.relaunch();
    assert_eq!(phone.screen().subtitle, "Drill 3 of 3");
}

#[test]
fn a_drill_is_made_in_the_background_and_the_next_is_ready_before_it_is_asked_for() {
    let mut phone = Phone::new();
    phone.tap("Start");
    phone.app.act(Route::Lesson(LessonRequest::practice(Technique::NakedPair)).into()).unwrap();
    phone.look();
    assert!(phone.view.dialog.is_none() && phone.notice() == "Finding a position…");
    let screen = phone.view.screen_id.clone();
    phone.send(Action::Refresh);
    phone.find_step();
    phone.app.act(phone.control("Next drill").action).unwrap();
    phone.look();
    assert!(phone.notice().contains("Choose a square") && phone.view.screen_id == screen);
}

#[test]
fn learn_this_leads_from_a_hint_to_its_lesson_and_back_with_the_clock_stopped() {
    let mut phone = Phone::with(SMALL);
    phone.take_hint();
    let before = phone.report();
    phone.tap("Learn this");
    assert_eq!(phone.screen().title, "Single-square cage");
    phone.wait(60);
    phone.read_example();
    phone.do_drills();
    phone.tap("Done");
    assert_eq!(phone.report(), before);
}

#[test]
fn a_lesson_comes_back_over_its_game_except_in_a_terminal() {
    let mut phone = Phone::with(SMALL);
    phone.take_hint();
    phone.tap("Learn this");
    phone.relaunch();
    assert_eq!((phone.screen().subtitle.as_str(), phone.view.depth), ("Worked example", 2));
    phone.run("resume");
    phone.take_hint();
    assert_eq!((phone.report().hints, phone.view.depth), (2, 1));
}

#[test]
fn a_lesson_is_played_by_keyboard_with_numbers_of_two_figures() {
    let mut phone = Phone::new();
    phone.go(Route::Lesson(LessonRequest {
        on: Some(("eleven".into(), 9)),
        ..LessonRequest::of(Technique::LastSquare)
    }));
    let press = |phone: &mut Phone, key: Keystroke| {
        assert!(phone.app.key(&key).unwrap());
        phone.send(Action::Refresh);
    };
    for _ in 0..3 {
        press(&mut phone, Keystroke::Enter);
    }
    for figure in phone.drill_answer().1.to_string().chars() {
        press(&mut phone, Keystroke::Typed { text: figure.into(), command: false, shift: false });
    }
    assert!(phone.notice().starts_with("Right."));
    press(&mut phone, Keystroke::Enter);
    assert_eq!(phone.screen().subtitle, "Drill 2 of 3");
    press(&mut phone, Keystroke::Escape);
    assert_eq!(phone.view.depth, 0);
}
