//! The first check of a Killer: its sums must make the total of all its numbers.

use super::cage::Op;
use super::house::HouseKind;
use super::model::Puzzle;
use crate::words::{Phrase, phrase};

impl Puzzle {
    /// Says what the sums make and should make, if those differ. None unless sums and givens cover the board.
    pub fn wrong_total(&self) -> Option<Phrase> {
        let layout = self.layout();
        // Rows divide one grid into houses, and boxes divide several if they share them where they overlap.
        let kind = if layout.grids().len() == 1 { HouseKind::Row } else { HouseKind::Box };
        let houses = layout.houses().iter().filter(|house| house.kind == kind).count();
        if self.cages().is_empty() || houses * layout.width() != layout.len() {
            return None;
        }
        let sums = self.cages().iter().map(|cage| (cage.op == Op::Add).then_some(cage.target));
        let uncaged = layout.cells().filter(|&cell| self.cages().iter().all(|cage| !cage.cells.contains(&cell)));
        let givens: Vec<i64> =
            uncaged.map(|cell| Some(layout.value(self.givens()[cell]?).into())).collect::<Option<_>>()?;
        let found = sums.sum::<Option<i64>>()?;
        let total = houses as i64 * self.values().iter().copied().map(i64::from).sum::<i64>();
        let wanted = total - givens.iter().sum::<i64>();
        (found != wanted).then(|| phrase!("wrong-total", found = found, wanted = wanted))
    }
}
