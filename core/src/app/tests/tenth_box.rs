//! The Tenth Box's panel opens large.

use super::*;

fn enlarged() -> Phone {
    let mut phone = Phone::new();
    phone.start("tenth-box-cages", 9, Level::Medium);
    phone.tap("Open the Tenth Box large");
    phone
}

#[test]
fn it_shows_every_mapped_cage() {
    let phone = enlarged();
    let puzzle = phone.app.game().unwrap().game().puzzle();
    let mapped = puzzle.all_cages().iter().filter(|cage| cage.mapped_from.is_some());
    let mut targets: Vec<String> = mapped.map(|cage| puzzle.cage_label(cage)).collect();
    let text = |figure| if let Figure::Glyphs { text, .. } = figure { Some(text) } else { None };
    let mut drawn: Vec<String> =
        phone.app.drawing(&phone.screen().board.picture).unwrap().over.into_iter().filter_map(text).collect();
    targets.sort();
    drawn.sort();
    assert!(targets.len() > 4 && drawn == targets, "{drawn:?} and {targets:?}");
}

#[test]
fn its_squares_are_chosen_by_a_tap_a_screen_reader_or_the_arrows_and_back_closes_it() {
    let mut phone = enlarged();
    assert_eq!(phone.screen().board.labels.len(), 9);
    assert!(phone.screen().board.labels[5].starts_with("Row 5, column 8"));
    phone.send(Action::Select { square: 5, choice: SquareChoice::Tap });
    phone.hit(&arrow(ArrowKey::Down));
    assert_eq!((phone.selected().as_str(), &phone.screen().board.selected[..]), ("r8c8", &[8][..]));
    phone.point("r1c2", PointerKind::Tap, false);
    assert_eq!(phone.selected(), "r2c5");
    phone.send(Action::Back);
    assert_eq!((phone.screen().board.labels.len(), &phone.screen().board.selected[..]), (81, &[13][..]));
}
