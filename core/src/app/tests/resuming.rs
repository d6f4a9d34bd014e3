//! An app that the system ends comes back as it was left.

use super::*;

#[test]
fn the_pause_notes_mode_and_chosen_square_outlast_a_kill() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    phone.tap("Notes");
    phone.select("r3c2");
    phone.tap("Pause");
    let before = phone.report();
    phone.relaunch();
    phone.wait(30);
    assert_eq!((phone.report(), phone.notice().as_str()), (before, "Paused. The clock is stopped."));
    phone.tap("Play on");
    assert!(phone.report().running && phone.report().notes_on);
}

#[test]
fn leaving_a_tray_forgets_its_pause_and_mode_but_not_its_zoom() {
    let mut phone = Phone::new();
    phone.start("samurai-consecutive", 6, Level::Gentle);
    phone.select("r12c12");
    phone.app.pinch(Point { x: 0.9, y: 0.9 }, Point::default(), 2.0).unwrap();
    phone.tap("Notes");
    let zoomed = phone.screen().board.viewport;
    phone.tap("Pause");
    phone.open(SMALL);
    phone.relaunch();
    phone.start("samurai-consecutive", 6, Level::Gentle);
    assert_eq!((phone.screen().board.viewport, phone.report().notes_on, phone.notice().as_str()), (zoomed, false, ""));
}

#[test]
fn dying_while_the_player_thinks_loses_only_a_few_seconds_even_with_the_clock_hidden() {
    let mut phone = Phone::with(SMALL);
    phone.switch("Hide the clock");
    assert_eq!(phone.app.next_tick_ms(), None);
    phone.put("r1c1", 1);
    for _ in 0..63 {
        phone.wait(phone.app.next_tick_ms().unwrap() as u64 / 1000);
        phone.app.tick();
    }
    phone.relaunch();
    assert_eq!(phone.report().elapsed_ms, 60_000);
}

#[test]
fn the_daily_button_opens_the_tray_of_the_day_on_which_it_is_tapped() {
    let mut phone = Phone::new();
    phone.tap("You");
    phone.wait(13 * 3600);
    phone.tap("Play a daily");
    assert!(phone.screen().subtitle.starts_with("14 Jan ·"), "{}", phone.screen().subtitle);
}
