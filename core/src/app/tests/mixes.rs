use std::collections::BTreeSet;

use calcudoku_engine::generator::{Feature, Recent};
use calcudoku_engine::puzzle::Orientation;

use super::*;

fn mixing() -> Phone {
    let mut phone = Phone::new();
    phone.tap("All kinds");
    phone.tap("Mix your own");
    phone
}

/// Its name and its caption.
fn picture(phone: &Phone) -> (String, String) {
    let hero = phone.hero().unwrap();
    (hero.picture, hero.detail)
}

fn is_ruled_out(phone: &Phone, switch: &str, reason: &str) -> bool {
    !phone.control(switch).enabled && phone.prose().contains(reason)
}

fn with_thermos() -> Phone {
    let mut phone = mixing();
    for label in ["Lines", "Thermometers"] {
        phone.tap(label);
    }
    phone
}

#[test]
fn the_picture_follows_the_switches_and_start_makes_a_tray_of_the_mix() {
    let mut phone = mixing();
    let before = phone.app.drawing(&picture(&phone).0).unwrap();
    for label in ["Houses", "The knight’s move", "Lines", "Thermometers"] {
        phone.tap(label);
    }
    let (name, caption) = picture(&phone);
    assert_ne!(phone.app.drawing(&name).unwrap(), before);
    assert_eq!(caption, "The knight’s move, thermometers");
    phone.tap("Start");
    let puzzle = phone.report().puzzle;
    assert!(puzzle.apart == [ChessMove::Knight] && puzzle.clues.iter().any(|clue| clue.kind == ClueKind::Thermo));
    assert_eq!(phone.screen().rule, "No repeat a knight’s move apart");
    phone.relaunch();
    phone.home();
    phone.tap("All kinds");
    phone.tap("Mix your own");
    assert_eq!(picture(&phone), (name, caption));
    phone.tap("Start");
    phone.take_hint();
    phone.send(Action::Back);
    assert_eq!(picture(&phone).1, "Start brings back the one you began.");
}

#[test]
fn the_picture_is_pinned_and_a_switch_changes_nothing_that_stands_above_another() {
    let mut phone = mixing();
    let down_to_the_last_switch = |phone: &Phone| {
        let Screen::Page { page } = &phone.view.screen else { panic!("no page") };
        assert!(page.panels[0].place == PanelPlace::Pinned && phone.hero().is_some());
        let mut words = Vec::new();
        for item in &page.panels[1].items {
            match &item.block {
                Block::Setting { control, detail } => words.push((control.label.clone(), detail.clone())),
                Block::Choice { .. } => {}
                _ => break,
            }
        }
        words
    };
    for section in ["Houses", "Cages", "Marks", "Lines"] {
        phone.tap(section);
        let before = down_to_the_last_switch(&phone);
        assert!(before.len() > 3);
        for (label, _) in &before {
            let switch = controls(&phone.view).into_iter().rfind(|control| control.label == *label).unwrap();
            if switch.enabled {
                phone.send(switch.action);
                assert_eq!(down_to_the_last_switch(&phone), before, "{label}");
            }
        }
    }
}

#[test]
fn what_cannot_be_combined_is_disabled_and_says_why() {
    let mut phone = mixing();
    phone.write("Or numbers of your own", " 2, 3,5 7; 11, 13 ").unwrap();
    phone.tap("Marks");
    assert!(is_ruled_out(&phone, "Dots", "Black dots need a number that is double another."));
    for label in ["Size", "9 × 9", "Houses", "Jigsaw regions"] {
        phone.tap(label);
    }
    assert!(is_ruled_out(&phone, "The Tenth Box", "A tray cannot have both the Tenth Box and jigsaw regions"));
    phone.tap("Boxes");
    phone.tap("Size");
    assert!(!phone.control("7 × 7").enabled && phone.control("12 × 12").enabled);
    assert!(phone.prose().contains("Not size 3, 5, 7 or 11. Boxes need a size of"));
}

#[test]
fn bad_numbers_are_refused_and_change_nothing() {
    let mut phone = mixing();
    let before = picture(&phone);
    for text in ["", "1, 2", "1, 2, 2", "1, 2, x", "1, 2, 100", "1 2 3 4 5 6 7 8 9 10 11 12 13"] {
        assert!(phone.write("Or numbers of your own", text).is_err(), "{text}");
        assert!(phone.dialog().starts_with("Give 3 to 12 different whole numbers"), "{text}");
        phone.tap("OK");
        assert_eq!(picture(&phone), before);
    }
}

#[test]
fn a_named_mix_has_its_own_trays_and_statistics_and_goes_into_backups() {
    let mut phone = with_thermos();
    phone.tap("Start");
    assert_eq!(phone.screen().title, "6 × 6, thermometers");
    phone.solve_in(40);
    phone.tap("About this mix");
    phone.write("Its name", " Warm  sums ").unwrap();
    phone.send(Action::Back);
    phone.tap("Next tray");
    assert_eq!(phone.screen().title, "Warm sums");
    phone.home();
    phone.send(Action::Back);

    let mut other = Phone::new();
    other.send(Action::OpenFile { bytes: phone.back_up() });
    other.tap("OK");
    assert!(other.control("Warm sums · Medium").enabled);
    other.tap("You");
    assert_eq!(other.rows()[0].control.label, "Warm sums");
    assert!(other.facts().starts_with("Solved 1, Best 0:40"));
    other.home();
    for label in ["Play", "All kinds", "Warm sums", "Keep among your kinds"] {
        other.tap(label);
    }
    other.send(Action::Back);
    assert!(controls(&other.view).iter().all(|control| control.label != "Warm sums"));
}

#[test]
fn a_shared_mix_opens_with_its_name_and_is_kept_only_on_request() {
    let mut phone = with_thermos();
    phone.write("Its name", "Süß & {100%}?").unwrap();
    phone.tap("Share this mix");
    let Some(Effect::ShareText { text }) = phone.effects.last() else { panic!("nothing is shared") };
    let mut other = Phone::with(&format!("Try this ({text})."));
    assert_eq!(picture(&other), picture(&phone));
    assert!(other.app.cx.store.settings.value.mixes.is_empty());
    other.tap("Keep among your kinds");
    other.home();
    other.tap("All kinds");
    other.tap("Süß & {100%}?");
    assert!(other.attempt(Action::OpenText { text: "calcudoku://mix/mix.6.add.cages.sandwiches".into() }).is_err());
    assert!(other.dialog().starts_with("This link to a mix is incomplete"));
}

#[test]
fn a_link_keeps_the_level_and_one_without_has_the_usual_level() {
    let mut phone = with_thermos();
    for level in ["Gentle", "Hard"] {
        phone.tap(level);
        phone.tap("Share this mix");
        let Some(Effect::ShareText { text }) = phone.effects.last() else { panic!("nothing is shared") };
        assert!(Phone::with(text).control(level).selected, "{text}");
    }
    let mut other = Phone::with("calcudoku://mix/mix.9.add.boxes.cages.thermos?name=Mi%E2%80%AEne");
    assert!(other.control("Medium").selected);
    other.tap("Keep among your kinds");
    other.home();
    other.tap("All kinds");
    other.tap("Mine");
}

#[test]
fn the_puzzles_beside_a_link_open_and_back_leads_to_the_mix() {
    let link = "calcudoku://mix/mix.9.add.boxes.cages.thermos?name=Mine";
    for (text, listed) in [(format!("{link} {SMALL}"), 0), (format!("{SMALL}\n{BOXED}\nMore at {link}."), 2)] {
        let mut phone = Phone::with(KILLER);
        phone.open(&text);
        if listed == 0 {
            assert_eq!(phone.answer(), SMALL_ANSWER);
        } else {
            assert_eq!(phone.rows().len(), listed);
        }
        phone.send(Action::Back);
        assert!(phone.control("Share this mix").enabled);
    }
}

#[test]
fn surprise_me_shows_a_mix_whose_tray_is_ready() {
    let mut phone = mixing();
    let before = picture(&phone);
    phone.tap("Surprise me");
    assert_ne!(picture(&phone), before);
    phone.app.act(phone.control("Start").action).unwrap();
    assert!(phone.app.game().is_some());
}

#[test]
fn the_next_tray_is_made_ahead_with_no_dialog_and_next_tray_does_not_wait() {
    let mut phone = Phone::new();
    phone.start("calcudoku", 5, Level::Medium);
    assert!(phone.effects.contains(&Effect::Work) && phone.view.dialog.is_none());
    let job = phone.app.take_job().unwrap();
    // Other work comes and goes meanwhile.
    phone.tap("Share or print");
    phone.app.act(phone.control("Share the PDF").action).unwrap();
    phone.app.finish(job.run()).unwrap();
    assert!(phone.app.is_busy());
    phone.send(Action::Refresh);
    phone.send(Action::Back);
    phone.solve_in(1);
    let solved = phone.report().puzzle;
    phone.app.act(phone.control("Next tray").action).unwrap();
    assert!(!phone.app.is_busy() && !phone.report().solved && phone.report().puzzle != solved);
}

#[test]
fn a_small_tray_does_not_come_round_again_even_after_a_relaunch() {
    let mut phone = Phone::new();
    let mut had = Recent::default();
    phone.start("calcudoku", 3, Level::Medium);
    for round in 0..40 {
        let puzzle = Puzzle::new(&phone.report().puzzle).unwrap();
        assert_eq!(had.age(&puzzle), None);
        had.add(&puzzle);
        if round % 8 == 0 {
            phone.relaunch();
        }
        phone.run("new");
    }
    assert_eq!(phone.app.cx.store.recent.value.age(&Puzzle::new(&phone.report().puzzle).unwrap()), Some(0));
}

#[test]
fn every_switch_has_words_of_its_own_in_both_languages() {
    for language in [Language::English, Language::German] {
        let features = Feature::choices;
        let details = features().map(|feature| crate::words::phrase!("feature-detail", feature = feature.id()));
        let words: BTreeSet<String> =
            features().map(Feature::name).chain(details).map(|text| text.say(language)).collect();
        assert_eq!(words.len(), 2 * features().count());
    }
}

#[test]
fn a_started_daily_keeps_its_puzzle_when_the_generator_would_now_make_another() {
    let mut phone = Phone::with(SMALL);
    let (label, game) = phone.app.game().map(|tray| (tray.label.clone(), tray.game().clone())).unwrap();
    let label =
        crate::store::GameLabel { id: "daily-2027-01-13".into(), daily: Some(jiff::civil::date(2027, 1, 13)), ..label };
    let header = crate::store::JournalHeader::new(label, 0, Puzzle::clone(game.puzzle()), game.answer());
    phone.app.cx.store.begin(header);
    phone.go(Route::Continue("daily-2027-01-13".into()));
    phone.put("r1c1", 1);
    phone.home();
    phone.relaunch();
    phone.run("daily 2027-01-13");
    assert_eq!((phone.answer(), phone.number("r1c1")), (SMALL_ANSWER.to_vec(), Some(1)));
}

#[test]
fn an_opened_puzzle_says_how_hard_it_is_for_its_level_once_that_is_worked_out() {
    let mut phone = Phone::with(SMALL);
    assert_eq!(phone.screen().subtitle, "Gentle");
    phone.send(Action::Refresh);
    assert_eq!(phone.screen().subtitle, "Gentle, easy end");
    phone.locale("de", 0);
    assert_eq!(phone.screen().subtitle, "Leicht, eher zahm");
}

#[test]
fn a_dailys_date_is_short_so_that_the_line_fits_a_small_phone() {
    let mut phone = Phone::new();
    phone.run("daily 2026-12-31");
    assert!(phone.screen().subtitle.starts_with("31 Dec · Medium"), "{}", phone.screen().subtitle);
    phone.locale("de", 0);
    assert!(phone.screen().subtitle.starts_with("31. Dez. · Mittel"), "{}", phone.screen().subtitle);
}

#[test]
fn generated_trays_say_how_hard_they_are_for_their_level() {
    let mut phone = Phone::new();
    phone.start("calcudoku", 6, Level::Hard);
    let mut subtitles = std::collections::BTreeSet::new();
    for _ in 0..16 {
        phone.run("new");
        phone.send(Action::Refresh);
        subtitles.insert(phone.screen().subtitle.clone());
    }
    assert!(subtitles.iter().eq(["Hard, easy end", "Hard, tough end", "Hard, typical"]), "{subtitles:?}");
}

#[test]
fn symmetry_is_a_switch_and_the_tray_keeps_to_it() {
    let mut phone = mixing();
    for label in ["Cages", "Symmetry", "Start"] {
        phone.tap(label);
    }
    let screen = phone.app.game().unwrap();
    assert!(screen.label.variant.mix().unwrap().has(Feature::Symmetry));
    let puzzle = screen.game().puzzle();
    let layout = puzzle.layout();
    let share_cage = |a, b| puzzle.cage_of(a) == puzzle.cage_of(b);
    let keeps_cages = |orientation: &Orientation| {
        let moved = |cell| layout.cell_at(orientation.moved(layout.place(cell), layout.width())).unwrap();
        layout.edges().all(|[a, b]| share_cage(a, b) == share_cage(moved(a), moved(b)))
    };
    assert!(Orientation::ALL[1..].iter().any(keeps_cages));
}
