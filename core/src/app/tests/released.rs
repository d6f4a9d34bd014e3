//! What released versions stored opens whole. The files in `fixtures/` never change; a new format adds a folder.

use std::fs;

use super::*;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(name)
}

pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

/// With the tray called "Für Sonntag" open.
fn assert_whole(phone: &mut Phone) {
    let report = phone.report();
    assert_eq!((report.elapsed_ms, report.refusals, report.hints), (20_000, 1, 1));
    assert_eq!((phone.number("r1c1"), phone.number("r2c2"), phone.notes("r4c4")), (Some(1), Some(3), vec![1, 2]));
    assert_eq!(names(&report.marked), "r2c2");
    phone.tap("Redo");
    assert_eq!(phone.number("r3c3"), Some(1));

    let line =
        |result: &ResultReport| format!("{} {} {} {}", result.variant, result.size, result.elapsed_ms, result.hints);
    let results: Vec<String> = phone.results().iter().map(line).collect();
    assert_eq!(results, ["calcudoku 5 95000 0", "killer 4 61000 1", "imported 4 7000 0"]);
    assert!(phone.results().iter().all(|result| result.code.is_none()));
    assert_eq!(phone.results()[0].daily.as_deref(), Some("2027-01-11"));

    for (variant, size) in [("tenth-box", 9), ("samurai-consecutive", 6), ("plus-minus", 4)] {
        phone.start(variant, size, Level::Gentle);
        assert_eq!((phone.report().elapsed_ms, phone.report().hints), (90_000, 2), "{variant}");
    }
    phone.run("daily 2027-01-12");
    assert_eq!((phone.report().elapsed_ms, phone.report().hints), (60_000, 1));

    phone.home();
    assert_eq!(phone.chosen_setting("Tidy notes"), "Always");
    phone.tap("Settings");
    let settings = ["Dark", "Haptics", "Highlight equal numbers", "Number first"];
    assert_eq!(settings.map(|setting| phone.control(setting).selected), [true, false, true, false]);
    phone.home();
    phone.add_puzzle("Type one in");
    phone.tap("Go on with your draft");
    assert!(phone.label("r2c2").contains("Cage of one square, 3"));
    phone.home();
    phone.tap("Learn");
    phone.tap("All techniques");
    assert!(phone.prose().starts_with("Finished"));
}

#[test]
fn a_data_folder_of_format_1_opens_whole() {
    let mut phone = Phone::new();
    phone.relaunch_after(|folder| copy(&fixture("format-1/data"), folder));
    assert_eq!((phone.screen().title.as_str(), phone.dialog().as_str()), ("Für Sonntag", ""));
    assert_whole(&mut phone);
}

#[test]
fn a_backup_of_format_1_restores_whole() {
    let mut phone = Phone::new();
    phone.send(Action::OpenFile { bytes: fs::read(fixture("format-1/backup.json")).unwrap() });
    assert_eq!(phone.dialog(), "It added 3 results and 5 waiting trays.");
    phone.tap("OK");
    phone.tap("All waiting trays");
    phone.tap("Für Sonntag");
    assert_whole(&mut phone);
}

#[test]
fn a_journal_of_format_1_takes_new_kinds_of_move_and_ends_in_the_record() {
    let mut phone = Phone::new();
    phone.relaunch_after(|folder| copy(&fixture("format-1/data"), folder));
    phone.select("r1c1");
    phone.run("colour 2");
    phone.relaunch();
    assert_eq!((phone.report().colours[0], phone.report().hints, phone.dialog().as_str()), (2, 1, ""));
    phone.tap("Clear the tray");
    phone.solve_in(1);
    phone.tap("How it went");
    phone.home();
    phone.tap("You");
    assert_eq!((phone.results().len(), phone.rows().len()), (4, 1));
    phone.run("daily 2027-01-11");
    assert_eq!((phone.report().solved, phone.report().elapsed_ms), (true, 95_000));
}

/// With the tray called "Halb fertig" open.
fn assert_whole_in_format_2(phone: &mut Phone) {
    let report = phone.report();
    assert_eq!((report.elapsed_ms, &report.colours[..3]), (40_000, &[5, 5, 0][..]));
    assert_eq!((phone.number("r3c3"), names(&report.doubted).as_str()), (Some(1), "r4c4"));
    assert!(phone.label("r1c1").contains("since the checkpoint"));
    phone.select("r2c1");
    let struck = phone.screen().workbench.as_ref().unwrap().combinations.iter().map(|combination| &combination.spoken);
    assert_eq!(struck.collect::<Vec<_>>(), ["2, 4, struck out"]);
    phone.tap("Go back");
    assert_eq!(phone.number("r1c1"), None);

    phone.home();
    phone.tap("You");
    let rows: Vec<_> = phone
        .rows()
        .into_iter()
        .map(|row| (row.control.label, row.control.selected, format!("{} · {}", row.detail, row.value)))
        .collect();
    let row = |name: &str, is_favourite, detail: &str| (name.to_owned(), is_favourite, detail.to_owned());
    assert_eq!(
        rows,
        [
            row("Sudoku 4 × 4", false, "Today · Gentle · played again · 0:03"),
            row("Für Zoë", true, "Today · Gentle · 1:10"),
            row("Calcudoku 5 × 5", false, "11 January · daily · Gentle · 1 hint · 1:35"),
        ]
    );
    phone.tap("Für Zoë");
    phone.tap("How it went");
    assert!(phone.prose().contains("A wrong 4 went into row 1, column 2 at 0:00, and stood for 1:10."));
    phone.send(Action::Scrub { place: 0.0 });
    for _ in 0..3 {
        phone.hit(&arrow(ArrowKey::Right));
    }
    assert!(phone.label("r4c2").contains("note 3. Coloured teal."));
    phone.home();
    phone.tap("You");
    assert!(phone.prose().starts_with("You have had 1 hint for it"));
}

#[test]
fn a_data_folder_of_format_2_opens_whole() {
    let mut phone = Phone::new();
    phone.relaunch_after(|folder| copy(&fixture("storage-2/data"), folder));
    assert_eq!((phone.selected().as_str(), phone.report().notes_on, phone.dialog().as_str()), ("r1c1 r1c2", true, ""));
    assert_whole_in_format_2(&mut phone);
}

#[test]
fn a_backup_of_format_2_restores_whole() {
    let mut phone = Phone::new();
    phone.send(Action::OpenFile { bytes: fs::read(fixture("storage-2/backup.calcudoku")).unwrap() });
    phone.tap("OK");
    phone.tap("All waiting trays");
    phone.tap("Halb fertig");
    assert_whole_in_format_2(&mut phone);
}

/// Format 2 with its optional parts: a result's day, a sitting's time, fingerprints and the other drafts.
fn assert_whole_with_additions(phone: &mut Phone) {
    phone.locale("en", -8);
    let [result] = &phone.results()[..] else { panic!("not one result") };
    assert_eq!((result.date.as_str(), result.elapsed_ms), ("2027-01-14", 30_000));
    assert_eq!(read_puzzle(result.code.as_ref().unwrap()).unwrap().message(), "Gut gemacht!");
    phone.open(KILLER);
    assert_eq!((phone.number("r1c1"), phone.app.cx.store.waiting_labels().len()), (Some(1), 1));
    phone.home();
    phone.add_puzzle("Type one in");
    phone.tap("Kopie");
    assert!(phone.label("r1c1").contains("Cage 3"));
}

#[test]
fn a_data_folder_and_a_backup_with_the_additions_to_format_2_open_whole() {
    let mut copied = Phone::new();
    let mut restored = Phone::new();
    copied.relaunch_after(|folder| copy(&fixture("storage-2-additions/data"), folder));
    assert_whole_with_additions(&mut copied);
    restored.send(Action::OpenFile { bytes: fs::read(fixture("storage-2-additions/backup.calcudoku")).unwrap() });
    restored.tap("OK");
    assert_whole_with_additions(&mut restored);
}

#[test]
fn a_journal_of_format_2_says_that_it_is_newer_once_it_has_a_corner_mark_and_loses_nothing() {
    let mut phone = Phone::new();
    phone.relaunch_after(|folder| copy(&fixture("storage-2/data"), folder));
    phone.run("corner 2");
    phone.run("undo");
    let journal = fs::read_to_string(super::damage::journal(&phone)).unwrap();
    assert!(journal.lines().next().unwrap().contains(r#""record":{"format":3,"#));
    phone.relaunch();
    assert_whole_in_format_2(&mut phone);
}

/// With the Killer open.
fn assert_whole_in_format_3(phone: &mut Phone) {
    let kept = |phone: &Phone| {
        let line = |cage: &KeptReport| format!("{} - {} = {}", names(&cage.cells), names(&cage.subtracted), cage.total);
        phone.report().kept.iter().map(line).collect::<Vec<_>>()
    };
    let report = phone.report();
    assert_eq!((report.elapsed_ms, report.hints, report.colours[1]), (40_000, 2, 3));
    assert_eq!(kept(phone), ["r7c1 r9c3 -  = 8", "r9c4 - r7c1 = 6"]);
    assert_eq!((phone.corners("r1c1"), phone.corners("r1c2")), (vec![5], vec![5]));
    phone.select_all("r7c1 r9c3");
    let combinations = &phone.screen().workbench.as_ref().unwrap().combinations;
    assert!(combinations.iter().any(|combination| combination.label == "1 7" && combination.struck));
    phone.select("r1c3");
    phone.run("erase");
    assert_eq!(phone.corners("r1c2"), [5, 8]);
    for _ in 0..3 {
        phone.run("undo");
    }
    assert_eq!((phone.number("r5c5"), kept(phone).len()), (Some(9), 3));

    phone.home();
    phone.tap("You");
    phone.tap("Calcudoku 4 × 4");
    phone.tap("How it went");
    phone.step_to_move(2);
    assert!(phone.label("r1c3").contains("Corner mark 3.") && phone.label("r1c3").contains("Your cage, 7"));
}

#[test]
fn a_data_folder_and_a_backup_of_format_3_open_whole() {
    let mut copied = Phone::new();
    copied.relaunch_after(|folder| copy(&fixture("storage-3/data"), folder));
    assert_eq!((copied.control("Corner").selected, copied.dialog().as_str()), (true, ""));
    assert_whole_in_format_3(&mut copied);
    let mut restored = Phone::new();
    restored.send(Action::OpenFile { bytes: fs::read(fixture("storage-3/backup.calcudoku")).unwrap() });
    restored.tap("OK");
    restored.tap("Continue");
    assert_whole_in_format_3(&mut restored);
}

/// Format 3 with its optional parts: the course, what has been introduced, and a day's three trays on the tough track.
fn assert_whole_with_the_course(phone: &mut Phone) {
    phone.reads_introductions = true;
    phone.go(Route::Tab(crate::ui::Tab::Home));
    assert!(!phone.offers("Learn to play") && phone.offers("Guest: Mystery 5 × 5 · Medium, solved"));
    phone.tap("Daily: Killer Sudoku 9 × 9 · Hard, begun");
    assert_eq!(phone.report().hints, 1);
    phone.home();
    phone.tap("Learn");
    assert!(phone.prose().contains("Go on with drill 2 of 3"));
    phone.tap("A tray that uses them all");
    assert_eq!(phone.result().time, "1:00");
    phone.start("killer", 4, Level::Gentle);
    assert!(!phone.offers("Let’s play"));
}

#[test]
fn a_data_folder_and_a_backup_with_the_additions_to_format_3_open_whole() {
    let mut copied = Phone::new();
    copied.relaunch_after(|folder| copy(&fixture("storage-3-additions/data"), folder));
    assert_eq!((copied.screen().subtitle.as_str(), copied.screen().board.selected.len()), ("Drill 2 of 3", 1));
    assert_whole_with_the_course(&mut copied);
    let mut restored = Phone::new();
    restored.send(Action::OpenFile { bytes: fs::read(fixture("storage-3-additions/backup.calcudoku")).unwrap() });
    restored.tap("OK");
    assert_whole_with_the_course(&mut restored);
}

#[test]
fn the_paper_a_links_name_for_a_mix_and_rules_from_a_drawing_open_whole() {
    let mut copied = Phone::new();
    copied.relaunch_after(|folder| copy(&fixture("storage-3-sharing/data"), folder));
    let mut restored = Phone::new();
    restored.send(Action::OpenFile { bytes: fs::read(fixture("storage-3-sharing/backup.calcudoku")).unwrap() });
    restored.tap("OK");
    for phone in [&mut copied, &mut restored] {
        phone.locale("en-US", 0);
        phone.home();
        phone.open("calcudoku://mix/mix.5.add.subtract.cages.singles.repeats");
        phone.tap("Print a booklet");
        assert!(phone.field("Title") == "Class 3b" && phone.control("A4").selected);
        phone.go(Route::Waiting);
        phone.tap("4 × 4, Sudoku with thermometers");
        phone.tap("Rules");
        assert!(phone.prose().contains("read from the setter’s drawing"));
    }
}

#[test]
fn a_daily_that_was_begun_or_solved_keeps_its_puzzle_though_its_date_now_gives_another() {
    for (data, date, file) in [
        ("format-1/data", "2027-01-12", "trays/daily-2027-01-12.jsonl"),
        ("storage-2/data", "2027-01-11", "record/bd.jsonl"),
    ] {
        let text = fs::read_to_string(fixture(data).join(file)).unwrap();
        let first_line: serde_json::Value = serde_json::from_str(text.trim().lines().next().unwrap()).unwrap();
        // A journal has the puzzle as JSON, and the record as a code.
        let stored = &first_line["record"]["puzzle"];
        let stored = crate::read_puzzle(&stored.as_str().map_or_else(|| stored.to_string(), str::to_owned)).unwrap();
        let daily = |phone: &mut Phone| {
            phone.run(&format!("daily {date}"));
            phone.app.game().unwrap().game().puzzle().cages().to_vec()
        };
        let mut phone = Phone::new();
        phone.relaunch_after(|folder| copy(&fixture(data), folder));
        assert_eq!(daily(&mut phone), stored.cages());
        assert_ne!(daily(&mut Phone::new()), stored.cages());
        // Its day's page has it before the three of today's version.
        phone.go(Route::Day(date.parse().unwrap()));
        assert_eq!(phone.rows().len(), 4);
        phone.send(phone.rows()[0].control.action.clone());
        assert_eq!(phone.puzzle().cages(), stored.cages());
        phone.run(&format!("daily {date} calcudoku"));
        assert_ne!(phone.puzzle().cages(), stored.cages());
    }
}
