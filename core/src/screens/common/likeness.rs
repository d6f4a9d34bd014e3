//! The kind and size that can be made, and is most like a game.

use calcudoku_engine::generator::{Kind, Request, Variant};
use calcudoku_engine::puzzle::{Cage, HouseKind, Level, Op, Puzzle};

use crate::store::GameLabel;

/// The game's own, unless its puzzle came from elsewhere.
pub fn likeness(label: &GameLabel, puzzle: &Puzzle) -> (Variant, u8) {
    if !matches!(label.variant, Variant::Other(_)) {
        return (label.variant.clone(), label.size);
    }
    let has = |kind| puzzle.layout().houses().iter().any(|house| house.kind == kind);
    let only_adds = puzzle.cages().iter().filter_map(Cage::sign).all(|op| op == Op::Add);
    let id = if puzzle.cages().is_empty() {
        "sudoku"
    } else if has(HouseKind::Region) {
        "killer-jigsaw"
    } else if !has(HouseKind::Box) {
        "calcudoku"
    } else if only_adds {
        "killer"
    } else {
        "killer-pro"
    };
    let request = Request::nearest(Kind::from_id(id).expect("it is a kind"), label.size, Level::Gentle);
    (request.variant(), request.size())
}
