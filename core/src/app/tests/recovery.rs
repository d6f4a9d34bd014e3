//! After a panic the player is told, on a screen that works.

use super::*;
use crate::ui::{Context, Lifecycle, NoMessage, ScreenModel, Ui};
use crate::view::Outcome;
use crate::words::phrase;

struct Broken;

impl Lifecycle for Broken {}

impl ScreenModel for Broken {
    type Message = NoMessage;
    const NAME: &str = "broken";

    fn update(&mut self, message: NoMessage, _: &mut Context) -> Outcome {
        match message {}
    }

    fn view(&self, _: &Ui<'_, NoMessage>) -> Screen {
        panic!("planted")
    }
}

#[test]
fn a_panic_in_slow_work_takes_the_spinner_down() {
    let mut phone = Phone::with(SMALL);
    phone.app.cx.wait_for(phrase!("busy-making"), |_| panic!("planted"));
    assert_eq!(phone.attempt(Action::Refresh), Err(GameError::Internal("planted".into())));
    assert!(phone.dialog().contains("a fault in the app"));
    phone.tap("OK");
    assert_eq!(phone.view.dialog, None);
    phone.put("r1c1", 1);
}

#[test]
fn a_screen_that_always_panics_is_left_for_home_and_the_tray_is_kept() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    phone.app.screens.push(Box::new(Broken));
    assert_eq!(catch_panic(|| phone.app.view()), Err(GameError::Internal("planted".into())));
    phone.app.recover();
    phone.app.recover();
    phone.look();
    phone.tap("OK");
    assert_eq!((phone.view.depth, &phone.view.dialog), (0, &None));
    phone.open(SMALL);
    assert_eq!(phone.number("r1c1"), Some(1));
}
