//! What moves on a board, and when.

use calcudoku_engine::puzzle::Level;

use super::*;
use crate::course::LessonRequest;

fn motion(phone: &Phone) -> Option<&Motion> {
    phone.effects.iter().find_map(|effect| if let Effect::Animate { motion } = effect { Some(motion) } else { None })
}

/// The text of each sprite that has some, with the square in which it stands.
fn moving_texts(motion: &Motion) -> Vec<String> {
    let text = |sprite: &Sprite| match sprite.figures.first()? {
        Figure::Glyphs { text, at, .. } => Some(format!("{text} in {}", Place::at(at.y as u8, at.x as u8))),
        _ => None,
    };
    motion.marks.iter().filter_map(text).collect()
}

/// The first square of each glow, in the order in which they begin.
fn glows(motion: &Motion) -> String {
    let start = |sprite: &Sprite| match sprite.figures[0] {
        Figure::Tile { frame, ink: Ink::Glow, .. } => {
            Some((sprite.keyframes[0].at_ms, Place::at(frame.y as u8, frame.x as u8)))
        }
        _ => None,
    };
    let mut starts: Vec<(i32, Place)> = motion.fills.iter().filter_map(start).collect();
    starts.sort_by_key(|&(at_ms, _)| at_ms);
    names(&starts.into_iter().map(|(_, place)| place).collect::<Vec<_>>())
}

fn targets(figures: &[Figure]) -> Vec<&str> {
    let starts_at_left = figures.iter().filter(|figure| matches!(figure, Figure::Glyphs { centred: false, .. }));
    starts_at_left.filter_map(|it| if let Figure::Glyphs { text, .. } = it { Some(&**text) } else { None }).collect()
}

/// A shell may skip a motion, so its last frame must be the board that the view shows.
#[track_caller]
fn assert_ends_on_the_board(phone: &Phone) {
    let Some(motion) = motion(phone) else { return };
    let mut left_standing = Vec::new();
    for sprite in motion.fills.iter().chain(&motion.marks) {
        assert!(sprite.keyframes.is_sorted_by(|one, next| one.at_ms < next.at_ms), "{sprite:?}");
        let last = sprite.keyframes.last().unwrap();
        assert!(last.at_ms <= motion.duration_ms);
        if last.opacity > 0.0 && last.scale.y > 0.0 {
            assert_eq!((last.opacity, last.shift, last.scale), (1.0, Point::default(), Point::new(1.0, 1.0)));
            left_standing.extend(sprite.figures.iter().cloned());
        }
    }
    assert_eq!(left_standing, motion.hidden);
    assert!(motion.hidden.iter().all(|figure| phone.screen().board.layers.marks.contains(figure)));
    assert!(motion.duration_ms <= if motion.is_finale { 3000 } else { 900 });
}

#[test]
fn a_number_settles_and_nothing_moves_for_a_choice_a_note_or_erasing() {
    let mut phone = Phone::with(SMALL);
    phone.select("r1c3");
    assert_eq!(motion(&phone), None);
    phone.hold(4);
    assert_eq!(motion(&phone), None);
    phone.press(3);
    assert_eq!(moving_texts(motion(&phone).unwrap()), ["3 in r1c3"]);
    assert_eq!(glows(motion(&phone).unwrap()), "");
    phone.send(Action::Refresh);
    assert_eq!(motion(&phone), None);
    phone.tap("Erase");
    assert_eq!(motion(&phone), None);
}

#[test]
fn a_finished_cage_ripples_from_its_last_number_and_a_broken_one_does_not() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c3", 3);
    phone.put("r1c4", 4);
    phone.put("r2c4", 2);
    assert_eq!(glows(motion(&phone).unwrap()), "");
    phone.press(3);
    assert_eq!(glows(motion(&phone).unwrap()), "r2c4 r1c4 r1c3");
}

#[test]
fn without_cages_a_full_house_ripples() {
    let mut phone = Phone::with(BOXED);
    phone.put("r1c2", 2);
    phone.put("r1c4", 4);
    assert_eq!(glows(motion(&phone).unwrap()), "r1c4 r1c3 r1c2 r1c1");
}

#[test]
fn a_refused_number_shakes_in_place_of_the_notes_and_its_rival_swells() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    phone.note("r1c4", &[4]);
    phone.press(1);
    let motion = motion(&phone).unwrap();
    assert_eq!(moving_texts(motion), ["4 in r1c4", "1 in r1c4", "1 in r1c1"]);
    let refused = &motion.marks[1];
    assert_eq!(refused.figures[0].ink(), Some(Ink::Bad));
    assert!(refused.keyframes.iter().any(|it| it.shift.x < 0.0) && refused.keyframes.iter().any(|it| it.shift.x > 0.0));
    assert_ends_on_the_board(&phone);
}

#[test]
fn cages_light_in_the_order_in_which_they_were_last_finished_even_after_a_restart() {
    let mut phone = Phone::with(SMALL);
    let put = |phone: &mut Phone, squares: &str| {
        for name in squares.split(' ') {
            phone.put(name, SMALL_ANSWER[phone.square(name)].into());
        }
    };
    put(&mut phone, "r3c3 r1c3 r2c2 r2c3 r1c1 r1c2 r3c4 r4c3 r4c4");
    phone.select("r3c3");
    phone.tap("Erase");
    phone.relaunch();
    put(&mut phone, "r2c1 r3c1 r3c3 r3c2 r4c1 r4c2 r1c4 r2c4");
    let finale = motion(&phone).unwrap();
    assert!(finale.is_finale);
    assert_eq!(glows(finale), "r2c2 r1c1 r3c4 r2c1 r3c3 r3c2 r1c3");
    assert!(phone.announced().contains("Solved in 0:00"), "{}", phone.announced());
}

#[test]
fn without_cages_the_squares_light_as_they_were_filled_and_then_all_in_a_wave() {
    let mut phone = Phone::with(BOXED);
    let order = "r4c3 r1c2 r3c3 r2c1 r4c1 r1c4 r3c2 r2c4 r4c2";
    for name in order.split(' ') {
        phone.put(name, phone.answer()[phone.square(name)].into());
    }
    let glows = glows(motion(&phone).unwrap());
    let wave: Vec<&str> = glows.strip_prefix(order).unwrap().split_whitespace().collect();
    assert_eq!((wave.len(), wave[0], wave[15]), (16, "r1c1", "r4c4"));
}

#[test]
fn hidden_signs_turn_over_after_the_last_cage_has_lit_and_stay_turned() {
    let hidden =
        ["+", "*", "/", "-"].iter().fold(SMALL.to_owned(), |json, op| json.replace(&format!("\"{op}\""), "\"?\""));
    let mut phone = Phone::with(
        &hidden.replace(r#""cage_repeats""#, r#""givens": {"r1c1": 1, "r2c2": 1, "r4c1": 3}, "cage_repeats""#),
    );
    assert_eq!(targets(&phone.screen().board.layers.marks), ["3?", "36?", "2?", "3?", "10?", "4?"]);
    phone.solve_in(5);
    assert_ends_on_the_board(&phone);
    let finale = motion(&phone).unwrap();
    let last_light = finale.fills.iter().map(|sprite| sprite.keyframes[1].at_ms).max().unwrap();
    let turning: Vec<&Sprite> = finale.marks.iter().filter(|sprite| !targets(&sprite.figures).is_empty()).collect();
    assert_eq!(turning.len(), 12);
    assert!(turning.iter().all(|sprite| sprite.keyframes[0].at_ms > last_light));
    phone.send(Action::Refresh);
    assert_eq!(targets(&phone.screen().board.layers.marks), ["3+", "36×", "2−", "3−", "10+", "4×"]);
    assert!(phone.label("r1c3").contains("Cage 36 times"));
}

#[test]
fn a_solved_tray_that_is_opened_again_plays_no_finale() {
    let mut phone = Phone::new();
    phone.run("daily 2027-01-11");
    phone.solve_in(5);
    assert!(motion(&phone).unwrap().is_finale);
    phone.home();
    phone.run("daily 2027-01-11");
    assert!(phone.report().solved);
    assert_eq!(motion(&phone), None);
}

#[test]
fn every_motion_of_every_kind_is_short_and_ends_on_the_board() {
    for (_, puzzle, _) in crate::samples::of_each_kind().filter(|(kind, ..)| kind != "samurai-killer") {
        let mut phone = Phone::with(&puzzle.to_json());
        for (square, value) in (0..).zip(phone.answer()) {
            phone.send(Action::Enter { square, value: value.into() });
            assert_ends_on_the_board(&phone);
        }
        assert!(phone.report().solved);
    }
    let mut phone = Phone::new();
    phone.start("calcudoku", 4, Level::Gentle);
    while !phone.report().solved {
        phone.take_hint();
        assert_ends_on_the_board(&phone);
    }
    assert!(motion(&phone).unwrap().is_finale);
}

#[test]
fn numbers_settle_and_shake_in_lessons_and_drills() {
    let mut phone = Phone::new();
    phone.tap("Learn to play");
    phone.press(4);
    assert_eq!(motion(&phone).unwrap().marks[0].figures[0].ink(), Some(Ink::Bad));
    phone.press(5);
    assert_eq!(moving_texts(motion(&phone).unwrap()), ["5 in r2c2"]);
    assert_ends_on_the_board(&phone);

    phone.tap("Skip to cages");
    phone.put("r1c1", 2);
    assert_eq!(glows(motion(&phone).unwrap()), "r1c1");
    assert_ends_on_the_board(&phone);

    phone.go(Route::Lesson(LessonRequest::practice(Technique::NakedSingle)));
    let (_, right) = phone.drill_answer();
    let mut is_refused = Vec::new();
    for value in [right % 4 + 1, right] {
        phone.press(value);
        assert_ends_on_the_board(&phone);
        is_refused.extend(motion(&phone).map(|it| it.marks.iter().any(|mark| mark.figures[0].ink() == Some(Ink::Bad))));
    }
    assert_eq!(is_refused.pop(), Some(false));
    assert!(!is_refused.is_empty() && is_refused.iter().all(|&it| it));
}
