use super::plan::LEAST_PANEL;
use super::*;

fn play(keys: i32) -> LayoutNeeds {
    let modes = if keys >= 9 { 4 } else { 0 };
    LayoutNeeds { modes, tools: 6, keys, usual_keys: keys, ..LayoutNeeds::default() }
}

fn games() -> impl Iterator<Item = LayoutNeeds> {
    (3..=12).map(play)
}

/// A drill, the first tray and the editor.
fn guided() -> impl Iterator<Item = LayoutNeeds> {
    let needs = |(tools, keys)| LayoutNeeds { guided: true, tools, keys, usual_keys: keys, ..LayoutNeeds::default() };
    [(0, 9), (6, 4), (6, 15)].into_iter().map(needs)
}

/// The workbench, a suggestion, a pointer and a reason, each alone and with an inset.
fn cards() -> impl Iterator<Item = CardNeeds> {
    let plain = CardNeeds::default();
    let cards = [
        plain,
        CardNeeds { suggestion: true, ..plain },
        CardNeeds { buttons: 2, ..plain },
        CardNeeds { buttons: 3, replaces_keys: true, ..plain },
    ];
    cards.into_iter().flat_map(|card| [None, Some(1.25)].map(|inset| CardNeeds { inset, ..card }))
}

fn space(width: u16, height: u16, text_scale: f32) -> LayoutSpace {
    LayoutSpace { width: width.into(), height: height.into(), text_scale, has_header: true }
}

fn overlap(a: Frame, b: Frame) -> bool {
    right(a).min(right(b)) > a.x.max(b.x) + 0.01 && bottom(a).min(bottom(b)) > a.y.max(b.y) + 0.01
}

fn are_apart(parts: &[Frame]) -> bool {
    parts.iter().enumerate().all(|(index, &part)| !parts[..index].iter().any(|&other| overlap(part, other)))
}

fn are_inside(parts: &[Frame], room: Frame) -> bool {
    let all = parts.iter().copied().fold(room, Frame::joined);
    all.width + all.height < room.width + room.height + 0.02
}

#[test]
fn no_part_overlaps_another_or_leaves_the_window() {
    let sides = || (320..1400).step_by(45);
    for (width, height) in sides().flat_map(|width| sides().map(move |height| (width, height))) {
        let window = Frame::new(0.0, 0.0, width.into(), height.into());
        for (needs, card) in games().chain(guided()).flat_map(|needs| cards().map(move |card| (needs, card))) {
            for (rule, text_scale) in [(false, 1.0), (true, 2.0)] {
                let needs = LayoutNeeds { rule, card, ..needs };
                let ScreenLayout { header, rule, board, card, modes, tools, keys } =
                    needs.layout(space(width, height, text_scale));
                let around = [&[header, rule, board][..], &modes, &tools, &keys].concat();
                let on_card: Vec<Frame> =
                    [Some(card.content), card.buttons, card.suggestion].into_iter().flatten().collect();
                let with_card = [&around[..], &[card.frame]].concat();
                let with_contents = [&around[..], &on_card, card.inset.as_slice()].concat();
                assert!(are_apart(&with_card) && are_apart(&with_contents), "{needs:?} in {window:?}");
                assert!(are_inside(&with_card, window) && are_inside(&on_card, card.frame), "{needs:?} in {window:?}");
                let is_one_track =
                    |place: &Frame| (place.x - modes[0].x).abs().min((place.y - modes[0].y).abs()) < 0.01;
                assert!(modes.iter().all(is_one_track), "{needs:?} in {window:?}");
                assert!(board.width >= 120.0 && card.content.height >= 20.0, "{needs:?} in {window:?}");
            }
        }
    }
}

#[test]
fn what_the_card_holds_moves_neither_the_board_nor_the_keys_nor_the_inset() {
    for (width, height) in [(320, 533), (360, 640), (412, 891), (640, 360), (800, 1280)] {
        for needs in games().chain(guided()) {
            let with = |card| LayoutNeeds { card, ..needs }.layout(space(width, height, 1.0));
            let usual = with(CardNeeds { inset: Some(1.25), ..CardNeeds::default() });
            for card in cards() {
                let layout = with(card);
                assert_eq!(layout.board, usual.board);
                assert!(layout.card.inset.is_none() || layout.card.inset == usual.card.inset);
                // The keys are all there or all gone.
                let is_whole = (&layout.keys, &layout.tools) == (&usual.keys, &usual.tools);
                let is_gone = layout.keys.is_empty() && layout.tools.is_empty() && layout.modes.is_empty();
                assert!(if card.replaces_keys { is_gone } else { is_whole || (is_gone && card.buttons > 0) });
            }
        }
    }
}

#[test]
fn an_upright_phone_pins_the_board_under_the_header_at_nine_tenths_of_its_width() {
    for (width, height) in [(320, 485), (320, 533), (360, 568), (360, 640), (412, 732), (412, 891), (800, 1280)] {
        for (needs, text_scale) in games().flat_map(|needs| [(needs, 1.0), (needs, 2.0)]) {
            let layout = needs.layout(space(width, height, text_scale));
            assert!(layout.board.width >= 0.9 * f32::from(width), "{needs:?} at {width} by {height}");
            assert!((layout.board.y - layout.header.height).abs() < 0.01);
            assert!(layout.card.frame.height >= LEAST_PANEL - 0.01);
        }
    }
}

#[test]
fn a_lesson_has_the_board_where_a_game_has_it() {
    let board = |needs: LayoutNeeds| needs.layout(space(360, 640, 1.0)).board;
    for lesson in guided().take(2) {
        assert_eq!(board(lesson), board(play(4)));
    }
}

#[test]
fn nine_keys_make_three_rows_unless_the_window_is_too_short() {
    let rows = |width, height| {
        let keys = play(9).layout(space(width, height, 1.0)).keys;
        keys.iter().filter(|key| key.x <= keys[0].x).count()
    };
    assert_eq!([rows(320, 568), rows(360, 640), rows(412, 891), rows(640, 360), rows(320, 500)], [3, 3, 3, 3, 1]);
}

#[test]
fn on_a_usual_phone_all_is_large_enough_for_a_finger_and_a_pointer_leaves_the_keys() {
    for needs in games().chain(guided()) {
        let card = CardNeeds { buttons: 2, ..CardNeeds::default() };
        let ScreenLayout { keys, tools, modes, .. } = LayoutNeeds { card, ..needs }.layout(space(360, 640, 1.0));
        assert_eq!([keys.len(), tools.len(), modes.len()], [needs.keys, needs.tools, needs.modes].map(count));
        assert!([keys, tools].concat().iter().all(|key| key.width.min(key.height) >= TOUCH - 0.01), "{needs:?}");
        // The switch has four places beside three rows of keys.
        assert!(modes.iter().all(|place| place.width >= TOUCH && place.height >= 0.75 * TOUCH - 0.01), "{needs:?}");
    }
}

#[test]
fn colours_take_the_room_of_the_numbers_and_move_nothing_else() {
    for needs in games() {
        let [usual, colours] =
            [needs, LayoutNeeds { keys: 6, ..needs }].map(|needs| needs.layout(space(360, 640, 1.0)));
        assert_eq!(ScreenLayout { keys: usual.keys.clone(), ..colours }, usual);
    }
}

#[test]
fn a_tablet_has_the_panel_beside_the_keys() {
    let ScreenLayout { card, keys, .. } = play(9).layout(space(800, 1280, 1.0));
    assert!(right(keys[8]) < card.frame.x && (card.frame.y - keys[0].y).abs() < 0.01);
}
