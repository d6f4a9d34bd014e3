//! How it went.

use super::*;

type Act = fn(&mut Phone);

fn scrubber(phone: &Phone) -> Scrubber {
    let Some(Block::Scrubber { scrubber }) = phone.blocks().into_iter().next() else { panic!("no scrubber") };
    scrubber
}

/// Finishes the game at once, and gives the page's sentences.
fn review(phone: &mut Phone) -> String {
    phone.solve_in(0);
    phone.tap("How it went");
    phone.prose()
}

fn step(phone: &mut Phone, count: usize) {
    for _ in 0..count {
        phone.send(scrubber(phone).later.action);
    }
}

fn squares_that_say(phone: &Phone, words: &str) -> Vec<usize> {
    let labels = phone.screen().board.labels.iter().enumerate();
    labels.filter(|(_, label)| label.contains(words)).map(|(square, _)| square).collect()
}

#[test]
fn it_opens_at_the_longest_pause_with_the_step_that_was_open_and_leads_to_a_drill() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    phone.wait(20);
    phone.put("r1c2", 2);
    phone.wait(100);
    phone.note("r4c4", &[1, 2]);
    phone.wait(15);
    assert_eq!(
        review(&mut phone),
        "Your longest pause began at 0:20 and lasted 1:40. \
         A step was open all that time: “Single-square cage”, in row 3, column 3."
    );
    assert_eq!(scrubber(&phone).value, "0:20 · move 2 of 18 · 2 right");
    assert_eq!(scrubber(&phone).detail, "2 in row 1, column 2");
    assert!(phone.label("r3c3").contains("Pointed at") && phone.label("r4c4").contains("empty"));
    step(&mut phone, 1);
    phone.hit(&arrow(ArrowKey::Right));
    assert!(phone.label("r4c4").contains("notes 1 and 2"));
    phone.tap("Practise it");
    assert_eq!(
        (phone.screen().title.as_str(), phone.screen().subtitle.as_str()),
        ("Single-square cage", "Drill 1 of 3")
    );
    phone.send(Action::Back);
    assert_eq!(phone.screen().title, "How it went");
}

#[test]
fn the_marker_runs_by_time_and_stays_under_the_finger() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    phone.put("r1c2", 2);
    phone.wait(101);
    review(&mut phone);
    phone.send(Action::Scrub { place: 0.5 });
    let Scrubber { chart, place, value, .. } = scrubber(&phone);
    assert_eq!(value, "0:50 · move 2 of 16 · 2 right");
    let Some(Figure::Tile { frame: thumb, .. }) = chart.over.last() else { panic!("no thumb") };
    assert!((place - 0.5).abs() < 0.001 && (thumb.centre().x - chart.bounds.centre().x).abs() < 0.001);
    for (place, moves) in [(7.0, "move 16 of"), (-1.0, "move 0 of"), (f32::NAN, "move 0 of")] {
        phone.send(Action::Scrub { place });
        assert!(scrubber(&phone).value.contains(moves), "{place}");
    }
    assert!(!scrubber(&phone).earlier.enabled);
}

#[test]
fn a_long_run_of_hints_is_no_pause() {
    let mut phone = Phone::new();
    phone.start("killer", 9, Level::Expert);
    phone.take_hint();
    // The hints since the last number, and the most that there have been.
    let (mut run, mut longest) = (0, 0);
    while !phone.report().solved {
        let numbers = phone.report().numbers;
        phone.wait(9);
        phone.take_hint();
        run = if phone.report().numbers == numbers { run + 1 } else { 0 };
        longest = longest.max(run);
    }
    phone.tap("How it went");
    let prose = phone.prose();
    assert!(prose.starts_with("You never paused for long.\nFrom "), "{longest}: {prose}");
    assert!(prose.ends_with(&format!("That stretch had {longest} hints.")), "{longest}: {prose}");
}

#[test]
fn a_step_that_was_taken_early_in_a_long_wait_is_not_named() {
    let mut phone = Phone::with(SMALL);
    phone.put("r3c3", 1);
    phone.wait(3);
    for square in ["r1c1", "r1c2"] {
        phone.note(square, &[1, 2]);
    }
    phone.wait(60);
    let prose = review(&mut phone);
    assert!(prose.starts_with("Your longest pause began at 0:03 and lasted 1:00. A step was open"), "{prose}");
    assert!(phone.label("r1c1").contains("notes 1 and 2"));
}

#[test]
fn every_kind_of_work_ends_a_pause_and_is_shown_and_counted() {
    let mut phone = Phone::with(KILLER);
    phone.set("workbench", true);
    phone.put("r1c1", 1);
    let work: [(&str, Act); 8] = [
        ("Notes changed", |phone| phone.note("r3c3", &[4])),
        ("Corner marks changed", |phone| phone.run("corner 4")),
        ("Colours changed", |phone| phone.run("colour 2")),
        ("Combinations changed", |phone| {
            let combination = phone.screen().workbench.as_ref().unwrap().combinations[0].clone();
            phone.send(combination.action);
        }),
        ("Undo", |phone| phone.run("undo")),
        ("Cage kept", |phone| {
            phone.select_all("r1c3 r2c3 r1c4 r2c4");
            phone.run("keep");
        }),
        ("Number refused", |phone| phone.put("r1c3", 1)),
        ("Hint explained", |phone| {
            phone.run("hint");
            phone.run("explain");
        }),
    ];
    for (_, act) in work {
        phone.wait(9);
        act(&mut phone);
    }
    phone.wait(9);
    assert_eq!(
        review(&mut phone),
        "You never paused for long.\nFrom 0:00, no number went in for 1:21. That stretch had 1 hint, 1 change to notes, \
         1 change to corner marks, 1 kept cage, 1 change to combinations, 1 refused number and 2 other moves."
    );
    let untouched = [phone.label("r3c3"), phone.label("r1c4")];
    for (name, _) in work {
        step(&mut phone, 1);
        assert_eq!(scrubber(&phone).detail, name);
    }
    assert_eq!(scrubber(&phone).value, "1:12 · move 7 of 19 · 1 right");
    let says = |label: &str, words| label.to_lowercase().contains(words);
    assert!(says(&phone.label("r3c3"), "corner") && !says(&untouched[0], "corner"));
    assert!(says(&phone.label("r1c4"), "your cage, 10") && !says(&untouched[1], "your cage"));
}

#[test]
fn a_hint_that_is_explained_and_then_applied_counts_once_and_may_be_what_a_pause_was_for() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    phone.run("hint");
    phone.run("explain");
    phone.wait(40);
    phone.run("apply");
    let prose = review(&mut phone);
    assert!(prose.starts_with("Your longest pause began at 0:00, after a hint, and lasted 0:40."), "{prose}");
    let result = phone.app.cx.store.results.all()[0].clone();
    let record = phone.app.cx.store.record.get(&result).unwrap();
    let timeline = record.timeline(&record.puzzle().unwrap().0).unwrap();
    assert_eq!(timeline.0.iter().filter(|moment| moment.counts_as_hint).count(), 1);
}

#[test]
fn it_shows_where_a_wrong_number_went_in_if_it_stood_for_long() {
    for (seconds, is_told) in [(5, false), (90, true)] {
        let mut phone = Phone::with(SMALL);
        phone.note("r4c4", &[1]);
        phone.wait(7);
        phone.put("r1c1", 2);
        phone.put("r3c3", 1);
        phone.wait(seconds);
        let prose = review(&mut phone);
        assert_eq!(prose.contains("A wrong 2 went into row 1, column 1 at 0:07, and stood for 1:30."), is_told);
        if is_told {
            assert!(prose.contains("A wrong number was in the way."));
            phone.tap("Show where it went in");
            assert!(phone.label("r1c1").contains("Marked wrong") && scrubber(&phone).value.contains("move 2 of"));
        }
    }
}

#[test]
fn every_wrong_number_on_the_tray_is_struck() {
    let mut phone = Phone::with(SMALL);
    for (square, value) in [("r1c1", 2), ("r3c3", 1), ("r1c2", 1), ("r4c4", 3)] {
        phone.put(square, value);
    }
    phone.wait(45);
    phone.run("clear");
    assert!(review(&mut phone).contains("3 wrong numbers were in the way."));
    assert_eq!(squares_that_say(&phone, "Marked wrong"), [0, 1, 15]);
    step(&mut phone, 1);
    assert!(squares_that_say(&phone, "Marked wrong").is_empty());
}

/// A wrong 2 stands under a checkpoint for 50 seconds. The commands follow, and ten seconds later it is erased.
fn after_a_trial(commands: &[&str]) -> Phone {
    let mut phone = Phone::with(SMALL);
    phone.put("r3c3", 1);
    phone.run("mark");
    phone.wait(5);
    phone.put("r1c1", 2);
    phone.wait(50);
    for command in commands {
        phone.run(command);
    }
    phone.wait(10);
    phone.run("erase");
    review(&mut phone);
    phone
}

#[test]
fn a_wrong_number_that_is_taken_back_under_a_checkpoint_was_a_trial() {
    for ending in [&["return"][..], &["undo"], &["erase", "unmark"], &["return", "undo", "redo"]] {
        let phone = after_a_trial(ending);
        assert_eq!(
            phone.prose(),
            "Your longest pause began at 0:05 and lasted 0:50. You were in the middle of a trial.\n\
             At 0:05 you tried 2 in row 1, column 1, and took it back after 0:50.",
            "{ending:?}"
        );
        assert_eq!(squares_that_say(&phone, "since the checkpoint"), [0]);
        assert!(squares_that_say(&phone, "Marked wrong").is_empty());
    }
    let mut phone = after_a_trial(&["return"]);
    step(&mut phone, 1);
    assert_eq!(scrubber(&phone).detail, "Back at the checkpoint");
    step(&mut phone, 1);
    assert_eq!(scrubber(&phone).detail, "1 in row 1, column 1");
    assert!(squares_that_say(&phone, "since the checkpoint").is_empty());
}

#[test]
fn a_wrong_number_that_is_kept_was_a_mistake() {
    for ending in ["unmark", "mark"] {
        let phone = after_a_trial(&[ending]);
        assert_eq!(
            phone.prose(),
            "Your longest pause began at 0:05 and lasted 0:50. A wrong number was in the way.\n\
             A wrong 2 went into row 1, column 1 at 0:05, in a trial that you kept. It stood for 1:00."
        );
        assert_eq!(squares_that_say(&phone, "Marked wrong"), [0]);
    }
}

#[test]
fn a_wrong_number_from_before_the_checkpoint_is_no_trial() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 2);
    phone.run("mark");
    phone.put("r3c3", 1);
    phone.wait(40);
    phone.run("return");
    assert!(review(&mut phone).ends_with("A wrong 2 went into row 1, column 1 at 0:00, and stood for 0:40."));
}
