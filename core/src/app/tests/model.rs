//! Random play, restarts and changes of the phone's time, against a reference too simple to be wrong.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Debug)]
enum Step {
    Enter(usize, i8),
    EnterRight(usize),
    Note(usize, i8),
    Corner(usize, i8),
    Erase(usize),
    /// Two squares, by their place in `PAIRS`.
    Keep(usize),
    Remove(usize),
    Undo,
    Redo,
    Clear,
    Wait(u64),
    Foreground(bool),
    SetYear(u16),
    Relaunch,
}

/// None of them is a cage of the puzzle.
const PAIRS: [&str; 3] = ["r1c3 r1c4", "r1c1 r2c2", "r3c3 r4c1"];

/// Each square's number and notes, its corner marks, and the kept cages' squares and totals.
#[derive(Clone, Debug, PartialEq)]
struct Tray {
    squares: Vec<(Option<i8>, Vec<i8>)>,
    corners: Vec<Vec<i8>>,
    kept: Vec<(String, i64)>,
}

impl Tray {
    fn of(report: GameReport) -> Self {
        let kept = report.kept.iter().map(|cage| (names(&cage.cells), cage.total)).collect();
        Self { squares: report.numbers.into_iter().zip(report.notes).collect(), corners: report.corners, kept }
    }
}

fn toggled(marks: &[i8], value: i8) -> Vec<i8> {
    (1..=4).filter(|mark| marks.contains(mark) != (*mark == value)).collect()
}

struct Reference {
    positions: Vec<Tray>,
    at: usize,
    refusals: u32,
    seconds: u64,
    /// Being killed costs the time since the last thing that was saved.
    saved_seconds: u64,
    foreground: bool,
}

impl Reference {
    fn is_solved(&self) -> bool {
        self.positions[self.at].squares.iter().map(|square| square.0).eq(SMALL_ANSWER.map(Some))
    }

    fn is_running(&self) -> bool {
        self.foreground && self.positions.len() > 1 && !self.is_solved()
    }

    /// `total` is what the workbench made of the selection before the step.
    fn take(&mut self, step: &Step, total: Option<i64>) {
        let Tray { squares: mut next, mut corners, mut kept } = self.positions[self.at].clone();
        let before = (self.at, self.refusals, self.foreground);
        let clashes = |at: usize, value| {
            (0..16).any(|other| {
                other != at && (other / 4 == at / 4 || other % 4 == at % 4) && next[other].0 == Some(value)
            })
        };
        match *step {
            _ if self.is_solved() => {}
            Step::EnterRight(at) => return self.take(&Step::Enter(at, SMALL_ANSWER[at]), total),
            Step::Enter(at, value) if clashes(at, value) => self.refusals += 1,
            Step::Enter(at, value) => (next[at], corners[at]) = ((Some(value), vec![]), vec![]),
            Step::Note(at, value) if next[at].0.is_none() => next[at].1 = toggled(&next[at].1, value),
            Step::Corner(at, value) if next[at].0.is_none() => corners[at] = toggled(&corners[at], value),
            Step::Keep(pair) if kept.iter().all(|(squares, _)| squares != PAIRS[pair]) => {
                kept.extend(total.map(|total| (PAIRS[pair].to_owned(), total)));
            }
            Step::Remove(pair) => kept.retain(|(squares, _)| squares != PAIRS[pair]),
            Step::Erase(at) if next[at] == (None, vec![]) => corners[at].clear(),
            Step::Erase(at) => next[at] = (None, vec![]),
            Step::Clear => Tray { squares: next, corners, kept } = self.positions[0].clone(),
            Step::Undo => self.at = self.at.saturating_sub(1),
            Step::Redo => self.at = (self.at + 1).min(self.positions.len() - 1),
            Step::Wait(seconds) if self.is_running() => self.seconds += seconds,
            Step::Foreground(foreground) => self.foreground = foreground,
            Step::Relaunch => (self.seconds, self.foreground) = (self.saved_seconds, true),
            _ => {}
        }
        let next = Tray { squares: next, corners, kept };
        if next != self.positions[before.0] {
            self.at += 1;
            self.positions.splice(self.at.., [next]);
        }
        if (self.at, self.refusals, self.foreground) != before || self.seconds >= self.saved_seconds + 5 {
            self.saved_seconds = self.seconds;
        }
    }
}

fn select_for(phone: &mut Phone, step: &Step) {
    match *step {
        Step::Enter(at, _) | Step::EnterRight(at) | Step::Note(at, _) | Step::Corner(at, _) | Step::Erase(at) => {
            phone.send(Action::Select { square: at as i32, choice: SquareChoice::Tap });
        }
        Step::Keep(pair) | Step::Remove(pair) => phone.select_all(PAIRS[pair]),
        _ => {}
    }
}

fn take(phone: &mut Phone, step: &Step) {
    match *step {
        Step::Enter(_, value) => phone.press(value.into()),
        Step::EnterRight(at) => phone.press(SMALL_ANSWER[at].into()),
        Step::Note(_, value) => phone.hold(value.into()),
        Step::Corner(_, value) => phone.run(&format!("corner {value}")),
        Step::Keep(_) => phone.run("keep"),
        Step::Remove(_) => {
            phone.hit(&Keystroke::Typed { text: "d".into(), command: false, shift: false });
        }
        Step::Erase(_) => phone.run("erase"),
        Step::Undo => phone.run("undo"),
        Step::Redo => phone.run("redo"),
        Step::Clear => phone.run("clear"),
        Step::Wait(seconds) => {
            phone.wait(seconds);
            phone.app.tick();
        }
        Step::Foreground(on) => phone.send(if on { Action::Foreground } else { Action::Background }),
        Step::SetYear(year) => phone.set_time(&format!("{year}-06-01T00:00Z")),
        Step::Relaunch => phone.relaunch(),
    }
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        3 => (0..16_usize, 1..=4_i8).prop_map(|(at, value)| Step::Enter(at, value)),
        30 => (0..16_usize).prop_map(Step::EnterRight),
        6 => (0..16_usize, 1..=4_i8).prop_map(|(at, value)| Step::Note(at, value)),
        6 => (0..16_usize, 1..=4_i8).prop_map(|(at, value)| Step::Corner(at, value)),
        3 => (0..PAIRS.len()).prop_map(Step::Keep),
        2 => (0..PAIRS.len()).prop_map(Step::Remove),
        4 => (0..16_usize).prop_map(Step::Erase),
        5 => Just(Step::Undo),
        4 => Just(Step::Redo),
        1 => Just(Step::Clear),
        8 => (1..20_u64).prop_map(Step::Wait),
        3 => any::<bool>().prop_map(Step::Foreground),
        2 => (1960..2100_u16).prop_map(Step::SetYear),
        4 => Just(Step::Relaunch),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_app_agrees_with_the_reference(steps in prop::collection::vec(any_step(), 0..300)) {
        let mut phone = Phone::with(SMALL);
        let positions = vec![Tray { squares: vec![(None, vec![]); 16], corners: vec![vec![]; 16], kept: vec![] }];
        let mut reference = Reference { positions, at: 0, refusals: 0, seconds: 0, saved_seconds: 0, foreground: true };
        for step in &steps {
            select_for(&mut phone, step);
            reference.take(step, phone.report().total);
            take(&mut phone, step);
            let report = phone.report();
            prop_assert_eq!(
                (report.refusals, report.elapsed_ms, report.running, report.solved),
                (reference.refusals, reference.seconds * 1000, reference.is_running(), reference.is_solved())
            );
            prop_assert_eq!(&Tray::of(report), &reference.positions[reference.at]);
            if reference.is_solved() {
                break;
            }
        }
        phone.relaunch();
        let times: Vec<u64> = phone.results().iter().map(|result| result.elapsed_ms).collect();
        prop_assert_eq!(times, Vec::from_iter(reference.is_solved().then_some(reference.seconds * 1000)));
    }
}
