use super::*;

impl Phone {
    /// Whether the game used the key.
    pub fn hit(&mut self, key: &Keystroke) -> bool {
        let used = self.app.key(key).unwrap();
        self.app.work().unwrap();
        self.look();
        used
    }

    pub fn type_in(&mut self, text: &str) {
        for letter in text.chars() {
            assert!(self.hit(&Keystroke::Typed { text: letter.into(), command: false, shift: false }), "{letter}");
        }
    }
}

fn command(text: &str, shift: bool) -> Keystroke {
    Keystroke::Typed { text: text.into(), command: true, shift }
}

#[test]
fn a_whole_tray_is_played_from_the_keyboard() {
    let mut phone = Phone::with(SMALL);
    for row in SMALL_ANSWER.chunks(4) {
        phone.hit(&arrow(ArrowKey::Down));
        (0..4).for_each(|_| assert!(phone.hit(&arrow(ArrowKey::Left))));
        for value in row {
            phone.type_in(&value.to_string());
            phone.hit(&arrow(ArrowKey::Right));
        }
    }
    assert!(phone.report().solved);
}

#[test]
fn keys_make_notes_erase_undo_redo_and_take_hints() {
    let mut phone = Phone::with(SMALL);
    phone.hit(&arrow(ArrowKey::Up));
    phone.type_in("n12N");
    phone.hit(&Keystroke::Delete);
    assert_eq!(phone.notes("r1c1"), [0; 0]);
    phone.hit(&command("z", false));
    phone.type_in("u");
    assert_eq!(phone.notes("r1c1"), [1]);
    phone.hit(&command("Z", true));
    assert_eq!(phone.notes("r1c1"), [1, 2]);
    phone.type_in("h");
    phone.hit(&Keystroke::Enter);
    assert_eq!(phone.number("r3c3"), Some(1));
    phone.hit(&Keystroke::Escape);
    assert_eq!((phone.notice().as_str(), phone.view.depth), ("", 1));
    phone.hit(&Keystroke::Escape);
    assert_eq!(phone.view.depth, 0);
}

#[test]
fn keys_that_the_game_does_not_use_pass_through() {
    let mut phone = Phone::new();
    assert!(!phone.hit(&arrow(ArrowKey::Down)) && !phone.hit(&Keystroke::Escape));
    phone.open(SMALL);
    let typed = |text: &str| Keystroke::Typed { text: text.into(), command: false, shift: false };
    for key in
        [typed("5"), typed("q"), typed("\t"), typed(""), command("c", false), command("q", false), Keystroke::Enter]
    {
        assert!(!phone.hit(&key), "{key:?}");
    }
}

#[test]
fn the_keypad_and_typing_follow_the_puzzles_values() {
    for (variant, size, typed, value, first_key) in [("plus-minus", 6, "-3", -3, "−3"), ("eleven", 9, "21", 21, "11")]
    {
        let mut phone = Phone::new();
        phone.switch("Allow clashes");
        phone.start(variant, size, Level::Gentle);
        assert_eq!(phone.screen().keys[0].label, first_key);
        phone.select("r1c1");
        phone.type_in(&typed[..1]);
        assert_eq!(phone.number("r1c1"), None);
        phone.type_in(&typed[1..]);
        assert_eq!(phone.number("r1c1"), Some(value));
    }
}

#[test]
fn shift_and_ctrl_choose_several_squares_and_escape_lets_them_go() {
    let mut phone = Phone::with(SMALL);
    for key in [arrow(ArrowKey::Down), shift(ArrowKey::Right), ctrl(ArrowKey::Down), ctrl(ArrowKey::Down)] {
        phone.hit(&key);
    }
    phone.type_in(" 3");
    assert_eq!((phone.selected().as_str(), phone.notes("r3c2")), ("r1c1 r1c2 r3c2", vec![3]));
    phone.hit(&Keystroke::Typed { text: "K".into(), command: false, shift: true });
    assert_eq!(phone.selected(), "r1c1 r1c2 r3c2 r4c1 r4c2");
    phone.type_in("k");
    assert_eq!(phone.selected(), "r3c2 r4c1 r4c2");
    phone.hit(&command("a", false));
    assert_eq!(phone.report().selected.len(), 16);
    phone.hit(&Keystroke::Escape);
    assert_eq!((phone.selected().as_str(), phone.view.depth), ("r3c2", 1));
}

#[test]
fn keys_colour_set_a_checkpoint_and_use_the_workbench() {
    let mut phone = Phone::with(SMALL);
    phone.hit(&arrow(ArrowKey::Down));
    phone.type_in("o6om1");
    assert_eq!((phone.report().colours[0], phone.number("r1c1")), (6, Some(1)));
    phone.type_in("bwf");
    assert_eq!((phone.number("r1c1"), phone.notes("r1c2")), (None, vec![1, 2]));
}

#[test]
fn n_is_for_notes_and_g_for_givens() {
    let typed = |text: &str| Keystroke::Typed { text: text.into(), command: false, shift: false };
    let mut phone = Phone::with(SMALL);
    assert!(!phone.hit(&typed("g")));
    phone.home();
    phone.add_puzzle("Type one in");
    phone.tap("Begin a new one");
    assert!(!phone.hit(&typed("n")));
    phone.type_in("g");
    assert!(phone.control("Givens").selected);
}
