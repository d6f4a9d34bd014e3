//! A tray, a result or a draft on its way to a friend.

use super::*;

fn words_drawn(phone: &Phone) -> Vec<String> {
    let text = |figure: &Figure| if let Figure::Glyphs { text, .. } = figure { Some(text.clone()) } else { None };
    phone.drawn.as_ref().unwrap().figures().filter_map(text).collect()
}

fn shows_a_players_number(phone: &Phone) -> bool {
    phone.drawn.as_ref().unwrap().figures().any(|figure| figure.ink() == Some(Ink::Entered))
}

#[test]
fn a_share_is_a_picture_of_the_empty_tray_with_a_sentence_and_a_link_for_any_browser() {
    let mut phone = Phone::with(SMALL);
    let fresh = phone.report();
    phone.put("r1c1", 1);
    phone.tap("Share or print");
    assert!(!phone.prose().contains("cdk1"));
    phone.tap("Share");
    let (name, picture) = phone.sent_file();
    assert_eq!(name, "Calcudoku 4x4.png");
    assert_eq!(png::Decoder::new(std::io::Cursor::new(picture)).read_info().unwrap().info().width, 1200);
    assert!(words_drawn(&phone).starts_with(&["Calcudoku 4 × 4", "Gentle"].map(String::from)));
    assert!(!shows_a_players_number(&phone));

    let text = phone.shared_text();
    let (sentence, link) = text.split_once('\n').unwrap();
    assert_eq!(sentence, "Here is a puzzle for you: Calcudoku 4 × 4 · Gentle. Try it in your browser:");
    phone.tap("Solve on SudokuPad");
    assert_eq!(phone.effects, [Effect::OpenLink { url: link.to_owned() }]);
    let friend = Phone::with(&text);
    assert_eq!((friend.report().numbers, friend.answer()), (fresh.numbers, phone.answer()));
}

#[test]
fn the_whole_message_opens_here_whatever_its_kind_and_language() {
    for (kind, size, site) in [
        ("killer", 6, "https://sudokupad.app/"),
        ("tenth-box-arrows", 9, "https://sudokupad.app/"),
        ("plus-minus", 4, "calcudoku://"),
        ("eleven", 9, "calcudoku://"),
        ("samurai-consecutive", 6, "calcudoku://"),
    ] {
        let mut phone = Phone::new();
        phone.start(kind, size, Level::Gentle);
        phone.tap("Share or print");
        for (language, share) in [("en", "Share"), ("de", "Teilen")] {
            phone.locale(language, 0);
            phone.tap(share);
            let text = phone.shared_text();
            assert!(text.lines().nth(1).unwrap().starts_with(site), "{text}");
            assert_eq!(Phone::with(&text).answer(), phone.answer(), "{text}");
        }
    }
}

#[test]
fn a_result_is_a_picture_that_spoils_nothing() {
    let mut phone = Phone::new();
    phone.run("daily 2027-01-11");
    phone.solve_in(83);
    phone.tap("Share");
    let about = "The daily of 11 January, Calcudoku 5 × 5 · Gentle";
    assert!(words_drawn(&phone).starts_with(&["Solved in 1:23, with no hints", about].map(String::from)));
    assert!(!shows_a_players_number(&phone));
    let text = phone.shared_text();
    assert!(text.starts_with(&format!("{about}: solved in 1:23, with no hints. Try it in your browser:\n")), "{text}");
    let friend = Phone::with(&text);
    assert_eq!((friend.answer(), friend.report().numbers), (phone.answer(), vec![None; 25]));
}

#[test]
fn a_picture_that_a_later_one_has_replaced_is_dropped() {
    let mut phone = Phone::with(SMALL);
    phone.tap("Share or print");
    phone.app.act(phone.control("Share").action).unwrap();
    let Some(Effect::Draw { id, .. }) = phone.app.view().effects.pop() else { panic!("nothing is drawn") };
    phone.tap("Share");
    phone.send(Action::Drawn { id, pixels: Vec::new() });
    assert_eq!((phone.effects.len(), phone.dialog()), (0, String::new()));
}

#[test]
fn a_mixs_name_goes_from_its_link_to_its_trays_and_on_to_a_friend() {
    let mut phone =
        Phone::with("calcudoku://mix/mix.5.add.subtract.cages.singles.repeats?name=Class%203b&level=gentle");
    phone.tap("Share this mix");
    assert!(matches!(&phone.effects[..], [Effect::ShareText { text }] if text.starts_with("Class 3b: a 5 × 5 mix")));
    phone.tap("Start");
    phone.relaunch();
    assert_eq!(phone.screen().title, "Class 3b");
    phone.solve_in(60);
    phone.tap("Share");
    assert!(phone.shared_text().starts_with("Class 3b · Gentle: solved"));
    assert_eq!(Phone::with(&phone.shared_text()).screen().title, "Class 3b");
    phone.tap("How it went");
    assert!(format!("{:?}", phone.view).contains("Class 3b"));
}

#[test]
fn a_draft_takes_its_own_values_and_words_and_is_shared_and_printed() {
    let mut phone = Phone::new();
    phone.add_puzzle("Type one in");
    phone.tap("3 × 3");
    phone.tap("Begin a new one");
    phone.select("r3c3");
    phone.tap("Title and rules");
    for (typed, cause) in [("1, 1, 2", "different"), ("one two", "whole numbers")] {
        assert!(
            phone.write("Numbers in each row", typed).is_err() && phone.dialog().contains(cause),
            "{}",
            phone.dialog()
        );
        phone.tap("OK");
    }
    phone.write("Numbers in each row", "5; 0; −5; 10").unwrap();
    for typed in ["M", "Mind the\r\nsigns. "] {
        phone.write("Rules in your own words", typed).unwrap();
    }
    phone.send(Action::Back);
    assert_eq!((phone.puzzle().values(), phone.puzzle().setters_rules()), (&[-5, 0, 5, 10][..], "Mind the\nsigns."));

    phone.tap("Share or print");
    assert!(phone.prose().contains("not have just one answer") && !phone.offers("Answers"));
    phone.tap("Share");
    assert_eq!(read_puzzle(&phone.shared_text()).unwrap().setters_rules(), "Mind the\nsigns.");
    phone.tap("Print");
    assert!(phone.sent_file().1.starts_with(b"%PDF-"));

    phone.send(Action::Back);
    phone.select("r4c4");
    phone.tap("Undo");
    assert_eq!(phone.puzzle().setters_rules(), "");
    phone.tap("Undo");
    assert_eq!(phone.puzzle().values(), [1, 2, 3]);
}
