//! Printing for a class.

use super::*;

fn pdf(phone: &Phone) -> String {
    String::from_utf8_lossy(&phone.sent_file().1).into_owned()
}

fn pages(phone: &Phone) -> usize {
    pdf(phone).matches("/Type /Page\n").count()
}

fn at_booklet() -> Phone {
    let mut phone = Phone::new();
    phone.tap("All kinds");
    phone.tap("Print a booklet");
    phone
}

#[test]
fn the_answers_start_on_a_sheet_of_their_own_or_are_left_out() {
    let mut phone = at_booklet();
    phone.tap("Print");
    assert_eq!((phone.sent_file().0, pages(&phone)), ("Calcudoku 4x4 Gentle.pdf".to_owned(), 7));
    phone.tap("6");
    phone.tap("Print");
    assert_eq!(pages(&phone), 3 + 1 + 1, "a blank page follows the three with puzzles");
    phone.tap("Answers");
    phone.tap("Share the PDF");
    assert_eq!(pages(&phone), 3);
}

#[test]
fn its_size_and_level_leave_the_players_next_tray_alone() {
    let mut phone = at_booklet();
    phone.tap("6 × 6");
    phone.tap("Hard");
    assert!(phone.control("6 × 6").selected && phone.field("Title") == "Calcudoku 6 × 6");
    assert!(phone.app.cx.store.settings.value.picks.is_empty());
}

#[test]
fn a_mix_is_printed_from_its_page_and_once_kept_from_any_booklet() {
    let mut phone = Phone::with("calcudoku://mix/mix.5.add.subtract.cages.singles.repeats?level=gentle");
    phone.tap("Print a booklet");
    phone.tap("Print");
    assert_eq!(phone.sent_file().0, "5x5, + and − Gentle.pdf");
    phone.send(Action::Back);
    phone.write("Its name", "Class 3b").unwrap();
    phone.home();
    phone.tap("All kinds");
    phone.tap("Print a booklet");
    phone.tap("Class 3b");
    phone.tap("Print");
    assert!(pdf(&phone).contains("/Title (Class 3b)"));
}

#[test]
fn a_pasted_list_and_the_favourites_make_booklets() {
    let mut phone = Phone::with(&[SMALL, BOXED, r#"{"format": 1, "values": [1, 2, 3]}"#, KILLER].join("\n"));
    phone.tap("Print them");
    assert!(phone.dialog().starts_with("One puzzle is left out."));
    phone.tap("OK");
    phone.tap("Print");
    assert_eq!((phone.sent_file().0, pages(&phone)), ("3 puzzles.pdf".to_owned(), 3));

    for puzzle in [SMALL, KILLER, BOXED] {
        phone.open(puzzle);
        phone.solve_in(60);
        phone.tap("Name it, or make it a favourite");
        if puzzle != BOXED {
            phone.tap("Favourite");
        }
    }
    phone.home();
    phone.tap("You");
    phone.tap("Only favourites");
    phone.tap("Print the favourites");
    assert!(phone.prose().contains("This booklet has 2 puzzles."));
    phone.tap("Print");
    assert_eq!((phone.sent_file().0, pages(&phone)), ("Favourites.pdf".to_owned(), 3));
}

#[test]
fn any_title_makes_a_files_name_and_one_in_another_script_is_drawn_by_the_phone() {
    let mut phone = at_booklet();
    for (title, name) in [("../Week 3: sums?", "Week 3 sums.pdf"), ("...", "Calcudoku.pdf"), ("算数", "算数.pdf")] {
        phone.write("Title", title).unwrap();
        phone.tap("Print");
        assert_eq!(phone.sent_file().0, name);
        assert_eq!(pdf(&phone).contains("/ImageMask true"), title == "算数");
    }
}

#[test]
fn the_paper_follows_the_country_until_one_is_chosen() {
    let mut phone = at_booklet();
    let mut paper_in = |tag: &str, choice: Option<&str>| {
        phone.locale(tag, 0);
        if let Some(choice) = choice {
            phone.tap(choice);
        }
        phone.tap("Print");
        if pdf(&phone).contains("/MediaBox [0 0 612 792]") { "Letter" } else { "A4" }
    };
    let papers =
        [paper_in("en-US", None), paper_in("en-GB", None), paper_in("en-US", Some("A4")), paper_in("en-CA", None)];
    assert_eq!(papers, ["Letter", "A4", "A4", "A4"]);
}

#[test]
fn letter_that_a_released_version_stored_is_still_chosen() {
    for (stored, paper) in [("true", Some(Paper::Letter)), ("false", None)] {
        let settings = format!(r#"{{"preferences": {{"letter_paper": {stored}}}}}"#);
        assert_eq!(serde_json::from_str::<crate::store::Settings>(&settings).unwrap().preferences.paper, paper);
    }
}
