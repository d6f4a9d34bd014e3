//! A player who taps anything at all.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

fn pictures(phone: &Phone) -> Vec<String> {
    let named = |block| match block {
        Block::Row { row } => row.picture,
        Block::Hero { hero } => Some(hero.picture),
        Block::Illustration { picture, .. } => Some(picture),
        _ => None,
    };
    let board =
        if let Screen::Board { screen } = &phone.view.screen { Some(screen.board.picture.clone()) } else { None };
    phone.blocks().into_iter().filter_map(named).chain(board).collect()
}

#[test]
fn whatever_a_screen_offers_works_in_both_languages() {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut drawn = BTreeSet::new();
    for language in ["en", "de"] {
        let mut phone = Phone::new();
        phone.locale(language, 0);
        for _ in 0..3000 {
            let mut offers: Vec<Action> = controls(&phone.view)
                .into_iter()
                .filter(|control| control.enabled)
                .map(|control| control.action)
                .collect();
            if let (Screen::Board { screen }, None) = (&phone.view.screen, &phone.view.dialog) {
                offers.extend(screen.keys.iter().map(|key| key.press.clone()));
                offers.extend((0..8).map(|_| Action::Pointer {
                    x: rng.random(),
                    y: rng.random(),
                    kind: PointerKind::Tap,
                    with_key: false,
                }));
                for kind in [PointerKind::Tap, PointerKind::Hold, PointerKind::DragStart, PointerKind::DragMove] {
                    offers.push(Action::Pointer { x: rng.random(), y: rng.random(), kind, with_key: rng.random() });
                }
                let combinations = screen.workbench.iter().flat_map(|workbench| &workbench.combinations);
                offers.extend(combinations.map(|combination| combination.action.clone()).take(3));
            }
            let action = offers.choose(&mut rng).unwrap().clone();
            phone.app.act(action.clone()).unwrap_or_else(|error| panic!("{action:?}: {error}"));
            phone.look();
            // A booklet of large trays is slow to make, and has a test of its own.
            let is_booklet = phone.app.top().is::<crate::screens::share::BookletPage>();
            let is_mix = phone.app.top().is::<crate::screens::mixes::Mix>();
            match phone.attempt(if is_booklet { Action::Dismiss } else { Action::Refresh }) {
                // A mix may find no screen.
                Err(GameError::NotOffered(_)) if is_mix => {}
                outcome => assert_eq!(outcome, Ok(()), "{action:?}"),
            }
            for picture in pictures(&phone).into_iter().filter(|picture| drawn.insert(picture.clone())) {
                assert!(!phone.app.drawing(&picture).unwrap().squares.is_empty() || !picture.starts_with("board"));
            }
        }
    }
    assert!(drawn.iter().any(|picture| picture.starts_with("example/")));
}
