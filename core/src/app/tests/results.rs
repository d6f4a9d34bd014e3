//! The result, the statistics and help.

use super::*;

#[test]
fn a_solved_tray_is_final_and_recorded_once() {
    let mut phone = Phone::new();
    phone.tap("Start");
    phone.solve_in(83);
    assert!(phone.announced().contains("Solved!"));
    let solved = phone.report();
    for command in ["undo", "clear", "select r1c1", "erase", "hint", "apply"] {
        phone.run(command);
    }
    assert_eq!(phone.report(), solved);
    phone.relaunch();
    assert_eq!((phone.results().len(), phone.app.cx.store.waiting().count()), (1, 0));
}

#[test]
fn the_result_gives_time_refusals_and_hints_and_leaves_the_small_print_to_help() {
    let mut phone = Phone::with(BOXED);
    phone.put("r1c2", 1);
    phone.take_hint();
    phone.solve_in(83);
    assert_eq!((phone.result().time.as_str(), phone.report().message.as_str()), ("1:23", "Solved in 1:23."));
    assert_eq!(phone.result().lines, ["1 hint · 1 refused number"]);
    assert_eq!(phone.results()[0].variant, "imported");
}

#[test]
fn next_tray_starts_another_like_it() {
    let mut phone = Phone::new();
    phone.start("mystery", 5, Level::Medium);
    phone.solve_in(1);
    phone.tap("Next tray");
    assert_eq!((phone.screen().title.as_str(), phone.report().solved, phone.view.depth), ("Mystery 5 × 5", false, 1));
    assert!(phone.screen().subtitle.starts_with("Medium"));
}

#[test]
fn statistics_compare_one_kind_and_size_and_best_counts_no_hinted_tray() {
    let mut phone = Phone::new();
    for (size, level, seconds, hinted) in [
        (4, Level::Gentle, 5, false),
        (5, Level::Gentle, 60, false),
        (5, Level::Medium, 10, true),
        (5, Level::Gentle, 40, false),
    ] {
        phone.start("calcudoku", size, level);
        if hinted {
            phone.take_hint();
        }
        phone.solve_in(seconds);
    }
    phone.tap("Next tray");
    phone.home();
    phone.tap("You");
    assert_eq!(phone.facts(), "Solved 2, Best 0:40, Median 0:50, Latest 0:40");
    phone.tap("Choose the times to show");
    assert!(phone.control("Gentle").selected);
    phone.tap("Calcudoku 4 × 4");
    assert_eq!(phone.facts(), "Solved 1, Best 0:05, Median 0:05, Latest 0:05");
    phone.tap("Calcudoku 5 × 5");
    phone.tap("All levels");
    assert_eq!(phone.facts(), "Solved 3, Best 0:40, Median 0:40, Latest 0:40");
    let Some(Block::Times { chart }) = phone.blocks().into_iter().find(|block| matches!(block, Block::Times { .. }))
    else {
        panic!("no chart")
    };
    assert_eq!(
        chart.points.iter().map(|point| (point.seconds as u8, point.hinted)).collect::<Vec<_>>(),
        [(60, false), (10, true), (40, false)]
    );
}

#[test]
fn help_covers_the_game_and_warns_that_most_wrong_numbers_turn_nothing_red() {
    let mut phone = Phone::new();
    phone.tap("Learn");
    phone.tap("Help");
    for topic in [
        "÷",
        "twice",
        "up to 12 × 12",
        "a − or ÷ cage always has two squares",
        "Notes",
        "green",
        "refused numbers",
        "it is no test",
        "clock",
        "saved",
        "Most wrong numbers turn nothing red",
    ] {
        assert!(phone.prose().contains(topic), "{topic}");
    }
}

#[test]
fn the_app_follows_the_phones_language_and_owns_up_to_its_translation() {
    let mut phone = Phone::with(SMALL);
    phone.locale("de-CH", 1);
    phone.put("r1c2", 2);
    phone.put("r3c2", 2);
    assert!(phone.notice().starts_with("Spalte 2"), "{}", phone.notice());
    assert!(phone.label("r1c1").starts_with("Zeile 1"));
    phone.tap("Einstellungen");
    phone.go(Route::About);
    assert!(phone.prose().contains("maschinell"));
}

#[test]
fn a_new_best_is_told_only_when_it_beats_one_and_had_no_hint() {
    let mut phone = Phone::new();
    let mut remark = |seconds, is_hinted| {
        phone.start("calcudoku", 4, Level::Gentle);
        if is_hinted {
            phone.take_hint();
        }
        phone.solve_in(seconds);
        let remark: String = phone.result().badges.iter().map(|badge| badge.text.as_str()).collect();
        phone.relaunch();
        remark
    };
    let remarks =
        [(60, false), (70, false), (10, true), (50, false)].map(|(seconds, is_hinted)| remark(seconds, is_hinted));
    assert_eq!(remarks, ["", "", "", "A new best, by 0:10"]);
}

#[test]
fn three_solves_in_a_row_without_a_hint_bring_an_offer_of_the_next_level() {
    let mut phone = Phone::new();
    let mut is_offered = |is_hinted| {
        phone.start("calcudoku", 4, Level::Gentle);
        if is_hinted {
            phone.take_hint();
        }
        phone.solve_in(30);
        phone.result().suggestion.is_some()
    };
    let offers = [false, false, true, false, false, false].map(&mut is_offered);
    assert_eq!(offers, [false, false, false, false, false, true]);
    phone.tap("Try Medium");
    assert_eq!((phone.screen().subtitle.as_str(), phone.report().solved), ("Medium", false));
}

#[test]
fn that_offer_outlasts_a_relaunch_and_parses_no_results() {
    let mut phone = Phone::new();
    for _ in 0..3 {
        phone.relaunch();
        phone.start("calcudoku", 4, Level::Gentle);
        phone.solve_in(30);
    }
    assert!(phone.result().suggestion.is_some() && !phone.app.cx.store.results.are_parsed());
}

#[test]
fn todays_daily_shows_the_run_of_days_that_it_adds_to() {
    let mut phone = Phone::new();
    let mut badges = |date| {
        phone.run(&format!("daily {date}"));
        phone.solve_in(30);
        phone.result().badges.iter().map(|badge| badge.text.clone()).collect::<String>()
    };
    assert_eq!(["2027-01-12", "2027-01-13"].map(&mut badges), ["Day 1 of your streak", "2 days in a row"]);
}

#[test]
fn a_result_keeps_its_local_day_and_its_place_whatever_the_clock_does_later() {
    let mut phone = Phone::new();
    phone.locale("en", 9);
    for (seconds, wall) in [(1, "2027-01-13T20:00Z"), (2, "2031-06-01T03:00Z"), (3, "2027-01-15T03:00Z")] {
        phone.set_time(wall);
        phone.open(BOXED);
        phone.solve_in(seconds);
    }
    phone.relaunch();
    phone.locale("en", -8);
    let results = phone.results();
    let results: Vec<_> = results.iter().map(|result| (result.elapsed_ms, result.date.as_str())).collect();
    assert_eq!(results, [(1000, "2027-01-14"), (2000, "2031-06-01"), (3000, "2027-01-15")]);
    phone.tap("You");
    let days: Vec<_> = phone.rows().into_iter().map(|row| row.detail).collect();
    assert_eq!(days, ["15 January · Gentle", "1 June 2031 · Gentle", "Today · Gentle"]);
}
