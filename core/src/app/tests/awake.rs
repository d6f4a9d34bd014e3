//! When the screen is kept on.

use super::*;

const MINUTE: u64 = 60;

fn is_kept_on(phone: &Phone) -> bool {
    phone.app.screen_on_ms().is_some()
}

#[test]
fn the_screen_stays_on_for_five_minutes_of_thought_with_the_clock_shown_or_hidden() {
    for hidden in [false, true] {
        let mut phone = Phone::with(SMALL);
        phone.set("hide-the-clock", hidden);
        phone.put("r1c1", 1);
        phone.wait(5 * MINUTE - 1);
        phone.app.tick();
        phone.send(Action::Refresh);
        assert_eq!((phone.app.screen_on_ms(), phone.app.clock().is_none()), (Some(1000), hidden));
        phone.wait(1);
        assert!(!is_kept_on(&phone) && phone.report().running);
    }
}

#[test]
fn thinking_about_the_first_move_keeps_it_on_too() {
    let phone = Phone::with(SMALL);
    phone.wait(4 * MINUTE);
    assert!(is_kept_on(&phone) && !phone.report().running);
    phone.wait(MINUTE);
    assert!(!is_kept_on(&phone));
}

#[test]
fn a_tap_a_key_a_pinch_and_coming_back_each_start_the_minutes_again() {
    let touches: [fn(&mut Phone); 4] = [
        |phone| phone.select("r2c2"),
        |phone| assert!(phone.app.key(&arrow(ArrowKey::Right)).unwrap()),
        |phone| assert!(phone.app.pinch(Point::default(), Point::default(), 2.0).is_ok()),
        |phone| phone.send(Action::Foreground),
    ];
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    for touch in touches {
        phone.wait(6 * MINUTE);
        assert!(!is_kept_on(&phone));
        touch(&mut phone);
        assert_eq!(phone.app.screen_on_ms(), Some(300_000));
    }
}

#[test]
fn it_is_let_go_whenever_the_clock_stops() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    for (stop, go_on) in [("Pause", "Play on"), ("Rules", "Back")] {
        phone.tap(stop);
        assert!(!is_kept_on(&phone));
        phone.tap(go_on);
        assert!(is_kept_on(&phone));
    }
    phone.send(Action::Background);
    assert!(!is_kept_on(&phone));
    phone.send(Action::Foreground);
    phone.run("undo");
    phone.solve_in(1);
    assert!(!is_kept_on(&phone));
    phone.home();
    assert!(!is_kept_on(&phone));
}
