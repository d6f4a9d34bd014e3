use std::collections::BTreeSet;

use calcudoku_engine::generator::Kind;
use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::*;
use crate::daily::{Daily, DailyKind};

fn play(phone: &mut Phone, date: &str) {
    phone.run(&format!("daily {date}"));
    phone.solve_in(1);
    phone.send(Action::Back);
}

fn calendar() -> Phone {
    let mut phone = Phone::new();
    phone.tap("Calendar");
    phone
}

fn day(phone: &Phone, number: &str) -> DayView {
    let days = |block| if let Block::Month { month } = block { month.days } else { Vec::new() };
    phone.blocks().into_iter().flat_map(days).flatten().find(|day| day.number == number).unwrap()
}

fn tiles(phone: &Phone) -> Vec<DailyTile> {
    let tiles = |block| if let Block::Dailies { tiles } = block { Some(tiles) } else { None };
    phone.blocks().into_iter().find_map(tiles).unwrap()
}

fn labels(phone: &Phone) -> Vec<String> {
    tiles(phone).into_iter().map(|tile| tile.control.label).collect()
}

#[test]
fn the_calcudoku_and_the_killer_rise_through_the_week_and_the_tough_ones_are_large_and_hard() {
    for kind in [DailyKind::Calcudoku, DailyKind::Killer] {
        let week = |is_tough| (11..=17).map(|day| Daily::new(date(2027, 1, day), kind, is_tough).request()).collect();
        let [usual, tough]: [Vec<Request>; 2] = [false, true].map(week);
        assert!(usual.iter().chain(&tough).all(|request| request.variant().id() == kind.id()));
        assert!(usual.is_sorted_by_key(Request::level) && tough.is_sorted_by_key(Request::level));
        assert_eq!([0, 5, 6].map(|day| usual[day].level()), [Level::Gentle, Level::Hard, Level::Hard]);
        assert!(tough.iter().all(|request| request.size() == 9 && request.level() >= Level::Hard));
    }
}

#[test]
fn every_other_kind_is_a_guest_on_any_day_of_the_week() {
    let days = date(2026, 11, 1).series(1.day()).take(180);
    let guest = |day: Date| (Daily::new(day, DailyKind::Guest, false).request().variant(), day.weekday() as u8);
    let guests: BTreeSet<(Variant, u8)> = days.map(guest).collect();
    assert_eq!(guests.len(), 7 * (Kind::all().len() - 2));
    assert!(guests.iter().all(|(variant, _)| !["calcudoku", "killer"].contains(&variant.id())));
    for day in [Date::MIN, Date::MAX] {
        assert!(Daily::all_on(day, true).iter().all(|daily| daily.game_id().len() <= 40 && daily.request().size() > 4));
    }
}

#[test]
fn two_phones_make_the_same_dailies_and_each_has_a_save_of_its_own() {
    let mut one = Phone::new();
    let mut other = Phone::new();
    one.send(Action::Refresh);
    other.start("mystery", 5, Level::Medium);
    other.take_hint();
    for (label, kind) in labels(&one).iter().zip(["", "killer", "GUEST"]) {
        one.tap(label);
        other.run(&format!("daily 2027-01-13 {kind}"));
        assert_eq!((one.report(), other.report().hints), (other.report(), 0));
        other.take_hint();
        one.home();
    }
    other.start("mystery", 5, Level::Medium);
    assert_eq!((other.report().hints, other.app.cx.store.waiting().count()), (1, 4));
}

#[test]
fn the_cards_get_the_real_trays_from_the_background_and_open_them_at_once() {
    let mut phone = Phone::new();
    phone.app.act(Action::Refresh).unwrap();
    phone.look();
    assert!(tiles(&phone).iter().all(|tile| tile.picture.is_none()) && phone.view.dialog.is_none());
    assert_eq!(phone.effects, [Effect::Work, Effect::Work, Effect::Work]);
    phone.send(Action::Refresh);
    for tile in tiles(&phone) {
        let shown = phone.app.drawing(&tile.picture.unwrap()).unwrap();
        phone.app.act(tile.control.action).unwrap();
        assert_eq!(shown, calcudoku_engine::draw::small(phone.puzzle(), phone.puzzle().givens().to_vec()));
        phone.home();
    }
}

#[test]
fn a_terminal_does_not_wait_for_the_cards() {
    let mut phone = Phone::new();
    phone.app.command("stats").unwrap();
    assert!(phone.app.take_job().is_none());
}

#[test]
fn the_cards_turn_over_at_local_midnight() {
    let mut phone = Phone::new();
    phone.locale("en", 2);
    let before = tiles(&phone);
    assert_eq!(phone.app.next_day_ms(), 10 * 3_600_000);
    phone.wait(10 * 3600);
    phone.send(Action::Refresh);
    assert_eq!(labels(&phone)[1], "Daily: Killer Sudoku 9 × 9 · Medium");
    assert!(tiles(&phone).iter().zip(before).all(|(new, old)| new.picture.is_some() && new.picture != old.picture));
    assert_eq!(phone.app.next_day_ms(), 24 * 3_600_000);
}

#[test]
fn any_one_keeps_the_streak_and_its_result_fills_the_week_and_names_tomorrows() {
    let mut phone = Phone::new();
    play(&mut phone, "2027-01-11 guest");
    play(&mut phone, "2027-01-12 calcudoku");
    phone.tap("Daily: Killer Sudoku 6 × 6 · Medium");
    phone.solve_in(1);
    let result = phone.result();
    let solved: Vec<bool> = result.week.as_ref().unwrap().days.iter().map(|day| day.solved).collect();
    assert_eq!(solved, [true, true, true, false, false, false, false]);
    assert_eq!(
        (&*result.badges[0].text, &*result.tomorrow),
        ("3 days in a row", "Tomorrow: Killer Sudoku 9 × 9 · Medium")
    );
    phone.home();
    assert_eq!(tiles(&phone).iter().map(|tile| tile.solved).collect::<Vec<_>>(), [false, true, false]);
    play(&mut phone, "2027-01-13");
    phone.tap("Calendar");
    assert_eq!(phone.facts(), "Days in a row 3, Days solved 3");
}

#[test]
fn the_tough_track_is_remembered_and_the_other_tracks_trays_stay_within_reach() {
    let mut phone = calendar();
    play(&mut phone, "2027-01-13 killer");
    phone.tap("Tough dailies");
    phone.relaunch();
    assert_eq!(labels(&phone)[..2], ["Daily: Calcudoku 9 × 9 · Hard", "Daily: Killer Sudoku 9 × 9 · Hard"]);
    phone.tap("Daily: Killer Sudoku 9 × 9 · Hard");
    let mut other = Phone::new();
    other.run("daily 2027-01-13 killer tough");
    assert_eq!(phone.puzzle(), other.puzzle());
    phone.home();
    phone.tap("Calendar");
    phone.send(day(&phone, "13").action.unwrap());
    let rows: Vec<String> =
        phone.rows().into_iter().map(|row| format!("{}, {}", row.control.label, row.detail)).collect();
    assert_eq!(rows[2..], ["Mystery 5 × 5, Medium", "Killer Sudoku 6 × 6, Medium · solved"]);
}

#[test]
fn a_daily_finished_after_midnight_counts_once_for_its_own_date_and_under_its_kind() {
    let mut phone = calendar();
    phone.run("daily 2027-01-13 guest");
    phone.solve_in(13 * 3600);
    phone.send(Action::Back);
    assert!(day(&phone, "13").solved && day(&phone, "14").today && !day(&phone, "14").solved);
    phone.send(day(&phone, "13").action.unwrap());
    phone.tap("Mystery 5 × 5");
    assert_eq!(phone.result().time, "13:00:00");
    phone.relaunch();
    assert_eq!(phone.results().iter().map(|result| &result.variant).collect::<Vec<_>>(), ["mystery"]);
}

#[test]
fn a_missed_day_breaks_the_streak_until_it_is_played() {
    let mut phone = calendar();
    play(&mut phone, "2027-01-11");
    assert_eq!(phone.facts(), "Days in a row 0, Days solved 1");
    play(&mut phone, "2027-01-13");
    assert_eq!(phone.facts(), "Days in a row 1, Days solved 2");
    play(&mut phone, "2027-01-12");
    phone.set_time("2027-01-14T23:00Z");
    assert_eq!(phone.facts(), "Days in a row 3, Days solved 3");
    phone.set_time("2027-01-15T00:00Z");
    assert_eq!(phone.facts(), "Days in a row 0, Days solved 3");
}

#[test]
fn today_follows_the_time_zone_and_flying_west_costs_nothing() {
    let mut phone = calendar();
    assert_eq!(day(&phone, "14").action, None);
    phone.locale("en", 13);
    assert!(day(&phone, "14").today);
    play(&mut phone, "2027-01-14");
    phone.locale("en", -10);
    assert!(day(&phone, "13").today && day(&phone, "14").solved);
    play(&mut phone, "2027-01-13");
    assert_eq!(phone.facts(), "Days in a row 2, Days solved 2");
}

#[test]
fn a_clock_set_back_neither_loses_a_day_nor_counts_it_twice() {
    let mut phone = calendar();
    play(&mut phone, "2027-01-12");
    play(&mut phone, "2027-01-13");
    phone.set_time("2027-01-12T08:00Z");
    play(&mut phone, "2027-01-12 killer");
    assert_eq!(phone.facts(), "Days in a row 2, Days solved 2");
    play(&mut phone, "2027-01-11");
    assert_eq!(phone.results().last().unwrap().daily.as_deref(), Some("2027-01-11"));
}

#[test]
fn a_date_or_a_daily_that_does_not_exist_is_named() {
    for words in ["sudoku", "killer guest"] {
        let error = Phone::new().try_to_run(&format!("daily 2027-01-13 {words}")).unwrap_err();
        assert!(error.to_string().starts_with("After the date comes calcudoku, killer or guest"));
    }
    let error = Phone::new().try_to_run("daily 2027-02-30").unwrap_err();
    assert_eq!(error.to_string(), "“2027-02-30” is not a date. Write one like 2027-01-31.");
}
