use std::collections::BTreeSet;

use super::*;

fn titles(phone: &Phone) -> Vec<String> {
    phone.rows().into_iter().map(|row| row.control.label).collect()
}

fn starter(phone: &Phone) -> StarterView {
    let starter = |block| if let Block::Starter { starter } = block { Some(starter) } else { None };
    phone.blocks().into_iter().find_map(starter).unwrap()
}

fn cards(phone: &Phone) -> Vec<Panel> {
    let Screen::Page { page } = &phone.view.screen else { panic!("no page") };
    page.panels.clone()
}

/// Trays called "0", "1" and so on, each with one move.
fn with_waiting(count: usize) -> Phone {
    let mut phone = Phone::new();
    for number in 0..count {
        phone.open(&SMALL.replace("\"format\": 1,", &format!("\"format\": 1, \"title\": \"{number}\",")));
        phone.put("r1c1", 1);
    }
    phone.home();
    phone
}

#[test]
fn the_tray_that_was_played_last_is_the_one_to_continue_and_the_others_are_one_tap_away() {
    let mut phone = with_waiting(3);
    assert_eq!(phone.hero().map(|hero| [hero.title, hero.more_text]).unwrap(), ["2", "+2"]);
    phone.tap("All waiting trays");
    let before = phone.rows().remove(2);
    phone.tap("0");
    phone.put("r1c2", 2);
    phone.wait(75);
    phone.send(Action::Back);
    assert_eq!(phone.rows()[0].progress, Some(0.125));
    phone.relaunch();
    let hero = phone.hero().unwrap();
    assert_eq!([hero.title, hero.detail], ["0", "Gentle · 1:15\n14 squares left"]);
    assert_ne!(Some(&hero.picture), before.picture.as_ref());
    let entered = |figure: &&Figure| figure.ink() == Some(Ink::Entered);
    assert_eq!(phone.app.drawing(&hero.picture).unwrap().figures().filter(entered).count(), 2);
    phone.tap("Continue");
    assert_eq!(phone.number("r1c2"), Some(2));
}

#[test]
fn continue_passes_over_any_number_of_trays_that_were_only_looked_at() {
    let mut phone = with_waiting(1);
    phone.set("fill-singles", true);
    for kind in ["calcudoku", "mystery"] {
        for size in 4..=7 {
            phone.start(kind, size, Level::Gentle);
        }
    }
    phone.home();
    phone.relaunch();
    assert_eq!(phone.hero().map(|hero| [hero.title, hero.more_text]).unwrap(), ["0", ""]);
    phone.tap("All waiting trays");
    assert_eq!(titles(&phone), ["0"]);
}

#[test]
fn a_puzzle_that_was_added_but_not_begun_waits_behind_the_plus() {
    let mut phone = Phone::with(SMALL);
    phone.home();
    assert!(!phone.offers("Continue"));
    phone.add_puzzle("Waiting for you");
    assert_eq!(phone.rows()[0].detail, "Gentle · not begun");
}

#[test]
fn the_daily_shows_its_week_and_streak() {
    let mut phone = Phone::new();
    for date in ["2027-01-12", "2027-01-10", "2027-01-11"] {
        phone.run(&format!("daily {date}"));
        phone.solve_in(1);
    }
    phone.home();
    let card = cards(&phone).into_iter().find(|card| card.heading.as_deref() == Some("Wednesday’s trays")).unwrap();
    assert_eq!(card.badge.unwrap().spoken, "3 days in a row");
    let Block::Week { week } = &card.items[1].block else { panic!("no week") };
    let days: Vec<_> = week.days.iter().map(|day| (day.solved, day.today)).collect();
    assert_eq!(days[..4], [(true, false), (true, false), (false, true), (false, false)]);
    assert_eq!(week.spoken, "This week you have solved 2 of 7.");
    phone.tap("Guest: Mystery 5 × 5 · Medium");
    assert_eq!(phone.app.game().unwrap().label.daily, Some(jiff::civil::date(2027, 1, 13)));
}

#[test]
fn a_dismissed_tray_can_be_brought_back_until_the_page_is_left() {
    let mut phone = with_waiting(2);
    phone.tap("All waiting trays");
    phone.tap("Dismiss 1");
    assert_eq!(titles(&phone), ["0"]);
    phone.tap("Bring it back");
    phone.tap("Dismiss 0");
    phone.home();
    phone.tap("All waiting trays");
    assert!(!phone.prose().contains("dismissed"));
    phone.relaunch();
    phone.tap("All waiting trays");
    assert_eq!(titles(&phone), ["1"]);
    phone.tap("1");
    phone.tap("Undo");
}

#[test]
fn a_new_tray_is_like_the_last_that_was_started_or_continued_but_not_like_a_daily() {
    let mut phone = Phone::new();
    assert_eq!(starter(&phone).choice.label, "Calcudoku 4 × 4 · Gentle");
    phone.start("mystery", 5, Level::Medium);
    phone.take_hint();
    phone.home();
    for label in ["Mystery 5 × 5 · Medium", "Killer Sudoku", "6 × 6", "Gentle", "Start"] {
        phone.tap(label);
    }
    phone.run("daily 2027-01-11");
    phone.home();
    assert_eq!(starter(&phone).choice.label, "Killer Sudoku 6 × 6 · Gentle");
    phone.start("mystery", 4, Level::Gentle);
    phone.home();
    phone.tap("Continue");
    phone.solve_in(1);
    phone.relaunch();
    phone.home();
    phone.tap("Start");
    assert_eq!((phone.screen().title.as_str(), phone.report().hints), ("Mystery 5 × 5", 0));
}

#[test]
fn start_says_when_it_will_bring_a_tray_back() {
    let mut phone = Phone::new();
    phone.tap("Start");
    phone.home();
    assert_eq!((starter(&phone).note, starter(&phone).replace), (String::new(), None));
    phone.tap("Start");
    phone.take_hint();
    phone.home();
    assert_eq!(starter(&phone).note, "Start brings back the one you began.");
    phone.tap("Start");
    assert_eq!(phone.report().hints, 1);
    phone.home();
    phone.tap("New tray");
    phone.send(phone.view.dialog.as_ref().unwrap().answers[0].action.clone());
    assert_eq!(phone.report().hints, 0);
}

#[test]
fn a_draft_shows_on_home_until_it_is_played() {
    let mut phone = Phone::new();
    let draft = crate::store::EditorDraft::copy_of(&Puzzle::from_json(SMALL).unwrap());
    phone.app.cx.store.draft.value = Some(draft);
    phone.send(Action::Refresh);
    phone.tap("Go on with your draft");
    phone.tap("Play it");
    phone.home();
    phone.relaunch();
    assert!(!phone.offers("Go on with your draft"));
    phone.add_puzzle("Type one in");
    phone.tap("Go on with your draft");
    phone.select("r1c1");
    phone.tap("Erase");
    phone.home();
    assert!(phone.offers("Go on with your draft"));
}

#[test]
fn all_kinds_has_each_kind_once_with_a_picture() {
    let mut phone = Phone::new();
    phone.tap("All kinds");
    let tiles = |block| if let Block::Gallery { tiles } = block { tiles } else { Vec::new() };
    let tiles: Vec<RowView> = phone.blocks().into_iter().flat_map(tiles).collect();
    let names: BTreeSet<&String> = tiles.iter().map(|tile| &tile.control.label).collect();
    assert_eq!([tiles.len(), names.len()], [calcudoku_engine::generator::Kind::all().len(); 2]);
    assert!(tiles.iter().all(|tile| phone.app.drawing(tile.picture.as_ref().unwrap()).is_ok()));
}

#[test]
fn the_list_of_labels_may_be_out_of_date_or_damaged() {
    let mut phone = with_waiting(9);
    phone.send(Action::Background);
    phone.start("mystery", 4, Level::Gentle);
    phone.home();
    phone.tap("All waiting trays");
    phone.tap("Dismiss 5");
    let waiting =
        |phone: &Phone| phone.app.cx.store.waiting_labels().into_iter().map(|label| label.id.clone()).collect();
    let before: BTreeSet<String> = waiting(&phone);
    assert!(phone.folder().join("labels.jsonl").exists());
    phone.relaunch();
    assert_eq!(waiting(&phone), before);
    phone.relaunch_after(|folder| std::fs::write(folder.join("labels.jsonl"), "nonsense").unwrap());
    assert_eq!((waiting(&phone), phone.dialog()), (before, String::new()));
}

#[test]
fn many_waiting_trays_are_not_replayed_at_launch_but_all_are_listed_and_backed_up() {
    let mut phone = with_waiting(45);
    phone.relaunch();
    assert!(phone.app.cx.store.waiting().count() <= 7);
    let mut other = Phone::new();
    other.send(Action::OpenFile { bytes: phone.back_up() });
    assert_eq!(other.dialog(), "It added 0 results and 45 waiting trays.");
    phone.tap("All waiting trays");
    let mut listed = BTreeSet::from_iter(titles(&phone));
    while phone.control("Older").enabled {
        phone.tap("Older");
        listed.extend(titles(&phone));
    }
    assert_eq!(listed.len(), 45);
    phone.relaunch();
    phone.open(&SMALL.replace("\"format\": 1,", "\"format\": 1, \"title\": \"3\","));
    assert_eq!((phone.number("r1c1"), phone.app.cx.store.waiting_labels().len()), (Some(1), 45));
}

#[test]
fn rows_keep_their_ids_when_others_go() {
    let mut phone = with_waiting(4);
    phone.tap("All waiting trays");
    let ids = |phone: &Phone| {
        let cards = cards(phone);
        assert_eq!(cards.iter().map(|card| &card.id).collect::<BTreeSet<_>>().len(), cards.len());
        let list = cards.last().unwrap();
        list.items.iter().map(|item| format!("{} {}", list.id, item.id)).collect::<Vec<_>>()
    };
    let before = ids(&phone);
    phone.tap("Dismiss 1");
    assert_eq!(ids(&phone), [0, 1, 3].map(|place| before[place].clone()));
}

#[test]
fn trays_that_the_app_was_ended_on_leave_nothing_more_to_read_at_launch() {
    let mut phone = Phone::new();
    for size in [4, 5, 6] {
        phone.start("calcudoku", size, Level::Gentle);
        phone.select("r1c1");
        phone.app.cx.store = Store::unread(&phone.folder());
        phone.app = App::open(&phone.folder(), &phone.folder());
    }
    assert_eq!((phone.app.cx.store.waiting_labels().len(), phone.app.cx.store.screens.value.len()), (3, 1));
}
