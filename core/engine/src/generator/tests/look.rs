//! What a newspaper solver sees at a glance: symmetry, no single squares, and cages of many sizes.

use std::collections::BTreeSet;

use super::mixes::{made, mix};
use super::*;
use crate::puzzle::{Cell, HouseKind, Orientation, Place};

const MIRRORS: [Orientation; 2] = [Orientation::LEFT_TO_RIGHT, Orientation::TOP_TO_BOTTOM];

/// Whether a turn or mirror takes the cages onto cages, the regions onto regions and the givens onto givens.
fn keeps_its_look(puzzle: &Puzzle, orientation: Orientation) -> bool {
    let layout = puzzle.layout();
    let cages: Vec<Vec<Cell>> = puzzle.cages().iter().map(|cage| cage.cells.clone()).collect();
    let regions = layout.houses().iter().filter(|house| house.kind == HouseKind::Region);
    let givens = layout.cells().filter(|&cell| puzzle.givens()[cell].is_some()).collect();
    let shapes = |groups: &[Vec<Cell>], orientation: Orientation| -> BTreeSet<BTreeSet<Place>> {
        let moved = |&cell: &Cell| orientation.moved(layout.place(cell), layout.extent()[0]);
        groups.iter().map(|cells| cells.iter().map(moved).collect()).collect()
    };
    let parts = [cages, regions.map(|house| house.cells.clone()).collect(), vec![givens]];
    parts.iter().all(|groups| shapes(groups, orientation) == shapes(groups, Orientation::UPRIGHT))
}

fn is_symmetric(made: &Generated) -> bool {
    MIRRORS.into_iter().chain([Orientation::HALF_TURN]).any(|orientation| keeps_its_look(&made.puzzle, orientation))
}

#[test]
fn killers_sudokus_and_samurais_are_symmetric() {
    check_each(&[KILLERS, &["sudoku", "samurai*"]].concat(), is_symmetric);
}

#[test]
fn most_killers_have_a_half_turn_and_some_a_mirror_or_a_quarter_turn() {
    let killers: Vec<Generated> = (0..150).map(|seed| make(offer("killer", 9, Level::Medium), seed)).collect();
    let count = |orientation| killers.iter().filter(|made| keeps_its_look(&made.puzzle, orientation)).count();
    assert!(count(Orientation::HALF_TURN) > 90, "{}", count(Orientation::HALF_TURN));
    assert!(
        MIRRORS.into_iter().chain([Orientation::CLOCKWISE]).all(|orientation| (1..30).contains(&count(orientation)))
    );
}

#[test]
fn symmetry_is_a_switch_that_comes_with_boxes() {
    let symmetric = ["calcudoku 7 +symmetry", "calcudoku 6 +boxes", "calcudoku 7 +jigsaw", "killer 9 +thermos"];
    for words in symmetric {
        assert!(is_symmetric(&made(words, Level::Medium)), "{words}");
    }
    for words in ["calcudoku 7", "calcudoku 6 +boxes -symmetry", "killer 9 -symmetry", "sudoku 9 -symmetry"] {
        assert!(!is_symmetric(&made(words, Level::Medium)), "{words}");
    }
    assert_eq!(mix("calcudoku 5 +symmetry").unwrap().id().rsplit('.').next(), Some("symmetry"));
}

#[test]
fn only_a_gentle_killer_has_single_squares_and_it_has_few() {
    check_each(KILLERS, |made| {
        let allowed = if made.request.level == Level::Gentle { 1..=(made.answer.len() / 16).max(2) } else { 0..=0 };
        allowed.contains(&made.singles())
    });
    assert_eq!(made("killer 9 -symmetry", Level::Medium).singles(), 0);
}

#[test]
fn other_kinds_have_few_single_squares() {
    check_each(&["calcudoku", "mystery"], |made| made.singles() * 8 <= made.answer.len());
    check_each(&["samurai-killer"], |made| (1..=made.answer.len() / 5).contains(&made.singles()));
}

#[test]
fn a_hard_or_expert_killer_has_a_cage_of_five_squares_or_more() {
    check_each(KILLERS, |made| {
        made.request.size() < 9 || made.request.level < Level::Hard || made.count(|cage| cage.cells.len() >= 5) > 0
    });
}

#[test]
fn a_killers_cages_grow_with_its_level() {
    let cages = |&level: &Level| -> usize {
        (0..12).map(|seed| make(offer("killer", 9, level), seed).puzzle.cages().len()).sum()
    };
    let counts: Vec<usize> = Level::ALL.iter().map(cages).collect();
    assert!(counts.is_sorted_by(|easier, harder| easier > harder), "{counts:?}");
}
