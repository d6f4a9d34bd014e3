//! The card for a kind or a rule that the player has not met.

use calcudoku_engine::generator::Kind;

use super::*;
use crate::course::LessonRequest;

fn reader() -> Phone {
    let mut phone = Phone::new();
    phone.reads_introductions = true;
    phone
}

fn is_introduced(phone: &Phone) -> bool {
    phone.offers("Let’s play")
}

/// Whether a picture on the card has numbers filled in.
fn has_solved_picture(phone: &Phone) -> bool {
    phone.blocks().into_iter().any(|block| {
        let Block::Illustration { picture, .. } = block else { return false };
        let is_number = |figure: &Figure| matches!(figure.ink(), Some(Ink::Entered | Ink::Body));
        phone.app.drawing(&picture).unwrap().figures().any(is_number)
    })
}

#[test]
fn every_kind_has_one_card_with_a_solved_picture_whatever_was_met_before() {
    let mut veteran = reader();
    for kind in Kind::all() {
        for phone in [&mut reader(), &mut veteran] {
            phone.start(kind.id, kind.sizes()[0].into(), Level::Gentle);
            assert!(has_solved_picture(phone) && phone.prose().contains(&kind.blurb().to_string()), "{}", kind.id);
            phone.tap("Let’s play");
            phone.run("new");
            assert!(!is_introduced(phone), "{}", kind.id);
        }
    }
}

#[test]
fn a_card_tells_only_what_is_new_and_comes_again_until_it_is_read() {
    let mut phone = reader();
    phone.start("calcudoku", 4, Level::Gentle);
    assert!(phone.prose().contains("Every row and column"));
    assert!(phone.app.key(&Keystroke::Enter).unwrap());
    phone.start("mystery", 5, Level::Gentle);
    assert!(phone.prose().contains("A ? hides the sign") && !phone.prose().contains("Every row and column"));
    phone.relaunch();
    phone.tap("Let’s play");
    phone.relaunch();
    phone.start("mystery", 9, Level::Gentle);
    assert!(!is_introduced(&phone));
}

#[test]
fn a_new_clue_in_an_opened_puzzle_has_a_card_too() {
    let mut phone = reader();
    phone.start("sudoku", 4, Level::Gentle);
    phone.tap("Let’s play");
    phone.open(BOXED);
    assert!(!is_introduced(&phone));
    let thermo = r#""format": 2, "clues": [{"kind": "thermo", "cells": ["r1c1", "r1c2"]}]"#;
    phone.open(&BOXED.replace(r#""format": 1"#, thermo));
    assert!(has_solved_picture(&phone) && phone.prose().contains("thermometer"), "{}", phone.prose());
}

#[test]
fn a_kind_that_an_earlier_version_solved_has_no_card() {
    let mut phone = reader();
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/format-1/data");
    phone.relaunch_after(|folder| super::released::copy(&data, folder));
    assert!(!is_introduced(&phone));
    phone.start("killer", 9, Level::Gentle);
    assert!(!is_introduced(&phone));
    phone.start("killer-x", 6, Level::Gentle);
    assert!(is_introduced(&phone));
}

#[test]
fn a_drill_that_the_players_own_kind_cannot_give_has_its_clues_introduced() {
    let mut phone = reader();
    phone.start("sudoku", 9, Level::Gentle);
    phone.tap("Let’s play");
    let request = LessonRequest { on: Some(("sudoku".into(), 9)), ..LessonRequest::practice(Technique::Thermometer) };
    phone.go(Route::Lesson(request));
    assert!(phone.prose().contains("thermometer"), "{}", phone.prose());
    phone.tap("Let’s play");
    phone.find_step();
}

#[test]
fn a_lesson_on_a_new_kind_opens_with_its_card() {
    let mut phone = reader();
    for label in ["Learn", "Killer", "Last square of a cage"] {
        phone.tap(label);
    }
    assert!(phone.prose().contains("A number never repeats in a cage."));
    phone.tap("Let’s play");
    assert_eq!(phone.screen().subtitle, "Worked example");
}
