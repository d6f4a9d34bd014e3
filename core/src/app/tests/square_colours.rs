use super::*;

#[test]
fn the_keys_colour_the_selection_as_one_move_givens_too() {
    let mut phone = Phone::with(BOXED);
    phone.select_all("r1c1 r1c2");
    phone.tap("Colour squares");
    let press = |phone: &mut Phone, key: usize| {
        phone.send(phone.screen().keys[key].press.clone());
        phone.report().colours[..3].to_vec()
    };
    assert_eq!(press(&mut phone, 1), [2, 2, 0]);
    assert!(phone.label("r1c1").contains("Coloured orange.") && phone.report().running);
    assert_eq!(phone.screen().keys[1].spoken, "orange, in all chosen squares");
    assert_eq!(press(&mut phone, 5), [6, 6, 0]);
    assert_eq!(press(&mut phone, 5), [0, 0, 0]);
    phone.tap("Undo");
    phone.relaunch();
    assert_eq!((&phone.report().colours[..3], phone.screen().keys.len()), (&[6, 6, 0][..], 6));
    phone.select("r1c2");
    phone.tap("Erase");
    assert_eq!(phone.report().colours[..3], [6, 0, 0]);
    phone.tap("Clear the tray");
    assert_eq!(phone.report().colours, [0; 16]);
}

#[test]
fn a_colour_outlasts_its_squares_number_and_there_are_only_six() {
    let mut phone = Phone::with(SMALL);
    phone.select("r1c1");
    phone.run("colour 3");
    phone.put("r1c1", 1);
    phone.tap("Erase");
    assert!(matches!(phone.try_to_run("colour 7"), Err(GameError::NotOnKeypad(_))));
    assert_eq!(phone.report().colours[0], 3);
}
