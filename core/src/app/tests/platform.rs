//! What the system asks of the app: its shortcuts, the view behind a swipe back, and help for a keyboard.

use super::*;

fn follow(phone: &mut Phone, shortcut: LauncherShortcut) {
    phone.send(Action::Shortcut { shortcut });
}

#[test]
fn continue_leads_to_the_last_tray_that_was_begun_from_wherever_the_player_is() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    for size in 3..=9 {
        phone.start("calcudoku", size, Level::Gentle);
    }
    phone.relaunch();
    phone.go(Route::Settings);
    follow(&mut phone, LauncherShortcut::LastGame);
    assert_eq!((phone.view.depth, phone.number("r1c1")), (1, Some(1)));

    phone.select("r2c2");
    phone.go(Route::Help);
    follow(&mut phone, LauncherShortcut::LastGame);
    assert_eq!((phone.view.depth, phone.selected().as_str()), (1, "r2c2"));
}

#[test]
fn a_view_names_the_tab_that_it_lies_on_even_when_a_shortcut_changes_both() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    phone.home();
    for (index, label) in [(1, "Learn"), (2, "You")] {
        phone.tap(label);
        assert_eq!((phone.view.tab, phone.view.tabs[index as usize].label.as_str()), (index, label));
        phone.go(Route::Help);
        assert_eq!((phone.view.tab, phone.view.depth), (index, 1));
        follow(&mut phone, LauncherShortcut::LastGame);
        assert_eq!((phone.view.tab, phone.view.depth), (0, 1));
        phone.home();
    }
}

#[test]
fn continue_with_nothing_begun_shows_home() {
    let mut phone = Phone::with(SMALL);
    phone.tap("Settings");
    follow(&mut phone, LauncherShortcut::LastGame);
    assert!(phone.control("Play").selected && phone.control("Start").enabled);
}

#[test]
fn the_daily_shortcut_opens_the_tray_of_the_day_on_which_it_is_chosen_and_drops_a_question() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    let give_up = controls(&phone.view).into_iter().find(|control| control.label.starts_with("Give"));
    phone.send(give_up.unwrap().action);
    assert!(phone.view.dialog.is_some());
    for day in ["2027-01-13", "2027-01-14"] {
        phone.set_time(&format!("{day}T12:00Z"));
        follow(&mut phone, LauncherShortcut::Daily);
        assert_eq!((phone.view.depth, phone.dialog().as_str()), (1, ""));
        assert_eq!(phone.app.game().unwrap().label.id, format!("daily-{day}-calcudoku"));
    }
    for kind in ["killer", "guest", "calcudoku"] {
        phone.solve_in(5);
        phone.home();
        follow(&mut phone, LauncherShortcut::Daily);
        assert!(phone.app.game().unwrap().label.id.ends_with(kind));
    }
    assert!(phone.report().solved);
}

#[track_caller]
fn assert_preview_is_true_and_changes_nothing(phone: &mut Phone) {
    let before = phone.view.clone();
    let behind = phone.app.view_behind();
    assert_eq!(phone.app.view(), before);
    assert!(phone.app.take_job().is_none());
    phone.send(Action::Back);
    assert_eq!(behind.as_ref(), Some(&phone.view));
}

#[test]
fn a_swipe_back_is_shown_the_very_view_where_it_leads() {
    let mut phone = Phone::new();
    phone.send(Action::Refresh);
    phone.tap("Learn");
    assert_preview_is_true_and_changes_nothing(&mut phone);

    // Home has not been on top since this tray was begun, and must offer it all the same.
    phone.open(SMALL);
    phone.put("r1c1", 1);
    // Leaving a running game writes its time, which gives its picture a new name.
    phone.tap("Pause");
    phone.go(Route::Settings);
    phone.go(Route::About);
    for _ in 0..3 {
        assert_preview_is_true_and_changes_nothing(&mut phone);
    }
    assert!(phone.control("Continue").enabled);
}

#[test]
fn there_is_no_view_behind_where_back_leaves_the_app_or_only_closes_something() {
    let mut phone = Phone::new();
    assert_eq!(phone.app.view_behind(), None);
    phone.start("tenth-box-cages", 9, Level::Gentle);
    phone.type_in("t");
    assert_eq!(phone.app.view_behind(), None);
    phone.send(Action::Back);
    assert!(phone.app.view_behind().is_some());
    phone.send(Action::NoCamera);
    assert_eq!(phone.app.view_behind(), None);
}

#[test]
fn help_lists_the_keys_only_while_there_is_a_keyboard() {
    let mut phone = Phone::new();
    phone.go(Route::Help);
    assert!(!phone.prose().contains("Ctrl+Z"));
    for attached in [true, false] {
        phone.send(Action::Keyboard { attached });
        assert_eq!(phone.prose().contains("Ctrl+Z"), attached);
    }
}
