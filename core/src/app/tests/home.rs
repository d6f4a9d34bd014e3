use std::collections::BTreeSet;

use super::*;

fn titles(phone: &Phone) -> Vec<String> {
    phone.rows().into_iter().map(|row| row.control.label).collect()
}

fn own_kinds(phone: &Phone) -> Vec<String> {
    let tiles = |block| if let Block::Gallery { tiles } = block { tiles } else { Vec::new() };
    phone.blocks().into_iter().flat_map(tiles).map(|tile| tile.control.label).collect()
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
fn the_tray_that_was_played_last_comes_first_with_its_picture_time_and_progress() {
    let mut phone = with_waiting(3);
    let before = phone.rows().remove(3);
    phone.tap("0");
    phone.put("r1c2", 2);
    phone.wait(75);
    phone.home();
    phone.relaunch();
    assert_eq!(titles(&phone)[..2], ["0", "Today’s daily"]);
    let first = phone.rows().remove(0);
    assert_eq!((first.overline.as_str(), first.detail.as_str()), ("Continue", "Gentle · 1:15 · 14 squares left"));
    assert_eq!(first.progress, Some(0.125));
    assert_ne!(first.picture, before.picture);
    let entered = |figure: &&Figure| figure.ink() == Some(Ink::Entered);
    assert_eq!(phone.app.drawing(&first.picture.unwrap()).unwrap().figures().filter(entered).count(), 2);
}

#[test]
fn the_daily_shows_its_week_and_streak() {
    let mut phone = Phone::new();
    for date in ["2027-01-12", "2027-01-10", "2027-01-11"] {
        phone.run(&format!("daily {date}"));
        phone.solve_in(1);
    }
    phone.home();
    let daily = phone.rows().remove(0);
    assert_eq!(daily.detail, "Mystery 5 × 5 · Medium · 3 days in a row");
    let week: Vec<_> = daily.week.iter().map(|day| (day.solved, day.today)).collect();
    assert_eq!(week[..4], [(true, false), (true, false), (false, true), (false, false)]);
    phone.tap("Today’s daily");
    assert!(phone.screen().subtitle.starts_with("13 January"));
}

#[test]
fn a_dismissed_tray_can_be_brought_back_until_the_page_is_left() {
    let mut phone = with_waiting(2);
    phone.tap("Dismiss 1");
    assert_eq!(titles(&phone), ["0", "Today’s daily"]);
    phone.tap("Bring it back");
    phone.tap("Dismiss 0");
    phone.tap("Learn");
    phone.tap("Play");
    assert!(!phone.prose().contains("dismissed"));
    phone.relaunch();
    assert_eq!(titles(&phone), ["1", "Today’s daily"]);
    phone.tap("1");
    phone.tap("Undo");
}

#[test]
fn the_players_own_kinds_follow_what_they_continue_as_well_as_what_they_start() {
    let mut phone = Phone::new();
    assert_eq!(own_kinds(&phone), ["Killer Sudoku", "Mystery", "Killer Pro"]);
    phone.tap("Killer Sudoku");
    assert!(phone.control("9 × 9").selected);
    phone.start("plus-minus", 4, Level::Gentle);
    let name = phone.screen().title.clone();
    phone.start("mystery", 4, Level::Gentle);
    phone.home();
    assert_eq!(own_kinds(&phone)[0], "Mystery");
    phone.tap(&name);
    phone.home();
    assert!(name.starts_with(&own_kinds(&phone)[0]));
}

#[test]
fn the_list_of_labels_may_be_out_of_date_or_damaged() {
    let mut phone = with_waiting(9);
    phone.send(Action::Background);
    phone.start("mystery", 4, Level::Gentle);
    phone.home();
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
    let ids = |phone: &Phone| {
        let Screen::Page { page } = &phone.view.screen else { panic!("no page") };
        assert_eq!(page.panels.iter().map(|panel| &panel.id).collect::<BTreeSet<_>>().len(), page.panels.len());
        let waiting = page.panels.iter().find(|panel| panel.id == "Waiting for you").unwrap();
        waiting.items.iter().map(|item| item.id.clone()).collect::<Vec<_>>()
    };
    let before = ids(&phone);
    phone.tap("Dismiss 1");
    assert_eq!(ids(&phone), [before[0].clone(), before[2].clone()]);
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
