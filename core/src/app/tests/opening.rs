//! Puzzles coming in and going out.

use super::*;

#[test]
fn an_opened_puzzle_gets_a_level_and_its_own_save_and_keeps_its_title_and_author() {
    let titled = SMALL.replacen('{', r#"{"title": "<b>{ $x }</b>", "author": "Zoë", "level": "expert","#, 1);
    let mut phone = Phone::with(&titled);
    phone.put("r1c1", 1);
    phone.open(BOXED);
    phone.relaunch();
    phone.open(&titled);
    assert_eq!((phone.screen().title.as_str(), phone.number("r1c1")), ("<b>{ $x }</b>", Some(1)));
    assert!(phone.screen().subtitle.starts_with("By Zoë · ") && !phone.screen().subtitle.contains("Expert"));
    assert_eq!(phone.app.cx.store.waiting().count(), 2);
}

#[test]
fn a_long_title_is_kept_whole_and_shown_on_one_short_line() {
    let title = format!("a\\n\\u001b{}", "b".repeat(5000));
    let phone = Phone::with(&SMALL.replacen('{', &format!(r#"{{"title": "{title}","#), 1));
    assert_eq!(phone.screen().title, format!("a  {}…", "b".repeat(77)));
    assert!(serde_json::to_string(&phone.report()).unwrap().contains(&title));
}

#[test]
fn what_cannot_be_played_is_told_why_and_the_open_tray_stays() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    let before = phone.report();
    for (bytes, cause) in [
        (br#"{"format": 1, "values": [1, 2, 3]}"#.to_vec(), "several answers"),
        (SMALL.replace("36", "35").into_bytes(), "no answer"),
        (SMALL.replace("r3c3", "r9c9").into_bytes(), "r9c9 is off the tray"),
        (b"caf\xe9".to_vec(), "not UTF-8"),
        (vec![b'x'; MAX_PUZZLE_BYTES + 1], "1 MB"),
        (vec![b'x'; MAX_FILE_BYTES + 1], "50 MB"),
    ] {
        assert!(matches!(phone.attempt(Action::OpenFile { bytes }), Err(GameError::Malformed(_))));
        assert!(phone.dialog().contains(cause), "{}", phone.dialog());
        phone.tap("OK");
        assert_eq!(phone.report(), before);
    }
}

#[test]
fn rules_that_were_read_from_a_drawing_are_said_to_be_and_stand_beside_the_setters() {
    let mut phone = Phone::new();
    phone.reads_introductions = true;
    phone.open(include_str!("../../../engine/src/exchange/tests/cases/sudokupad-drawn-thermo.json"));
    let says_all = |prose: String| {
        ["read from the setter’s drawing", "Numbers rise along each thermometer.", "bulb"]
            .iter()
            .all(|part| prose.contains(part))
    };
    assert!(says_all(phone.prose()), "{}", phone.prose());
    phone.reads_introductions = false;
    phone.look();
    assert_eq!(phone.screen().title, "4 × 4, Sudoku with thermometers");
    phone.put("r1c1", 3);
    phone.relaunch();
    phone.tap("Rules");
    assert!(says_all(phone.prose()), "{}", phone.prose());
}

#[test]
fn a_killer_whose_sums_are_wrong_is_told_so_first_and_has_whole_cages_outlined() {
    let mut phone = Phone::new();
    let bottom = r#"{"cells": ["r3c4", "r4c4"], "op": "+", "target": 4}, {"cells": ["r4c1"], "target": 4}"#;
    let mistyped = KILLER.replace(r#""target": 9}"#, &format!(r#""target": 8}}, {bottom}"#));
    assert!(phone.attempt(Action::OpenText { text: mistyped }).is_err());
    assert!(phone.dialog().starts_with("The sums make 39, and should make 40."), "{}", phone.dialog());
    phone.tap("Open in the editor");
    assert!(phone.notice().starts_with("The sums make 39, and should make 40. Check the cage"), "{}", phone.notice());
    assert!(phone.label("r4c2").contains("Clashes"));
    let layers = &phone.screen().board.layers;
    let is_red_line = |figure: &&Figure| matches!(figure, Figure::Line { ink: Ink::Bad, closed: true, .. });
    assert!(layers.fills.iter().chain(&layers.marks).any(|figure| is_red_line(&figure)));
}

#[test]
fn the_setters_rules_are_with_ours_and_their_message_waits_for_the_answer() {
    let words = r#""format": 2, "rules": "Mind the\nwalls.", "message": "Bra\u001bvo { $x }!""#;
    let mut phone = Phone::with(&SMALL.replacen(r#""format": 1"#, words, 1));
    phone.relaunch();
    phone.tap("Rules");
    assert!(phone.prose().ends_with("Mind the\nwalls.") && !phone.prose().contains("Bravo"), "{}", phone.prose());
    phone.send(Action::Back);
    phone.solve_in(60);
    let message = "From the setter: Bravo { $x }!";
    assert!(phone.result().lines[1] == message && phone.report().message.ends_with(message));
    phone.tap("Name it, or make it a favourite");
    assert!(phone.prose().contains(message));
}

#[test]
fn a_puzzle_whose_rules_are_partly_in_words_shows_them() {
    let mut phone = Phone::new();
    let text = r#"{"format": 2, "values": [1, 2, 3], "rules": "The corners are odd."}"#.into();
    assert!(phone.attempt(Action::OpenText { text }).is_err());
    assert!(phone.dialog().contains("rules that Calcudoku cannot read") && phone.dialog().ends_with("are odd."));
}

#[test]
fn a_puzzle_a_backup_and_a_mix_link_open_from_utf_16() {
    let mut phone = Phone::new();
    phone.send(Action::OpenFile {
        bytes: include_bytes!("../../../engine/src/exchange/tests/cases/utf-16.json").to_vec(),
    });
    assert_eq!(phone.answer()[..4], [3, 1, 2, 4]);

    let marked = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    let backup = String::from_utf8(phone.back_up()).unwrap();
    let mut other = Phone::new();
    other.send(Action::OpenFile { bytes: marked(&backup) });
    assert_eq!(other.app.cx.store.waiting().count(), 1);
    other.tap("OK");
    other.send(Action::OpenFile { bytes: marked("calcudoku://mix/mix.9.add.boxes.cages.thermos") });
    assert!(other.control("Share this mix").enabled);
}

#[test]
fn direction_overrides_are_left_out_and_real_scripts_and_emoji_stay() {
    let real = "שלום\u{200f}! می\u{200c}خواهم 👩\u{200d}👩\u{200d}👧 ❤\u{fe0f}";
    let texts = |text: &str| {
        let fields =
            format!(r#""format": 2, "title": "{text}", "author": "{text}", "rules": "{text}", "message": "{text}""#);
        SMALL.replacen(r#""format": 1"#, &fields, 1)
    };
    let phone = Phone::with(&texts(&format!("\u{2067} abc\u{202e}def {real}")));
    let puzzle = phone.report().puzzle;
    let kept = format!("abcdef {real}");
    assert_eq!([&phone.screen().title, &puzzle.author, &puzzle.rules, &puzzle.message], [&kept; 4]);

    // A stored tray is read in this way.
    let stored: Puzzle = serde_json::from_str(&texts("abc\u{202e}def")).unwrap();
    assert_eq!(stored.title(), "abcdef");
}

#[test]
fn opening_a_puzzle_reads_no_other_waiting_one_even_from_a_version_without_fingerprints() {
    let titled = |number: usize| SMALL.replacen('{', &format!(r#"{{"title": "{number}","#), 1);
    let strip_fingerprints = |folder: &Path| {
        for path in std::fs::read_dir(folder.join("trays")).unwrap().map(|file| file.unwrap().path()) {
            let text = std::fs::read_to_string(&path).unwrap();
            let (header, events) = text.split_once('\n').unwrap();
            let mut header = serde_json::from_str::<serde_json::Value>(header).unwrap()["record"].take();
            header["tray"].as_object_mut().unwrap().remove("fingerprint").unwrap();
            let header =
                serde_json::to_string(&serde_json::from_value::<crate::store::JournalHeader>(header).unwrap()).unwrap();
            let crc = crc32fast::hash(header.as_bytes());
            std::fs::write(path, format!("{{\"crc\":{crc},\"record\":{header}}}\n{events}")).unwrap();
        }
    };
    for is_earlier_version in [false, true] {
        let mut phone = Phone::new();
        for number in 0..30 {
            phone.open(&titled(number));
            phone.put("r1c1", 1);
        }
        phone.relaunch_after(|folder| {
            if is_earlier_version {
                strip_fingerprints(folder);
            }
        });
        let read_at_launch = phone.app.cx.store.waiting().count();
        let unread = (0..30).find(|number| {
            phone.app.cx.store.waiting().all(|journal| journal.header.puzzle.title() != number.to_string())
        });
        phone.open(&titled(30));
        phone.open(&titled(unread.unwrap()));
        assert_eq!((phone.number("r1c1"), phone.app.cx.store.waiting_labels().len()), (Some(1), 31));
        assert_eq!(phone.app.cx.store.waiting().count(), read_at_launch + 2);
    }
}
