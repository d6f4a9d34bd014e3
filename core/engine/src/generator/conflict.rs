//! Why a mix cannot work, as far as that is known without trying it.

use super::cage_rules::CageRules;
use super::error::Conflict;
use super::feature::Feature;
use super::feature::Feature::{
    Bars, BigCages, BlackDots, Boxes, Cages, Diagonals, Dots, FiveGrids, Jigsaw, King, Knight, LittleKillers,
    Palindromes, Repeats, TenthBox, ThreeGrids, Wrap,
};
use super::recipe::{Recipe, SIZES};
use crate::puzzle::{Clue, ClueKind, Op, Shape};

/// Each feature, with those that it cannot be combined with.
const EXCLUSIONS: [(Feature, &[Feature]); 5] = [
    (TenthBox, &[Jigsaw, Bars, Wrap, Palindromes, LittleKillers]),
    (Boxes, &[Jigsaw]),
    (Bars, &[Dots, BlackDots]),
    (ThreeGrids, &[Boxes, Jigsaw, TenthBox, Diagonals, Wrap, LittleKillers, FiveGrids]),
    (FiveGrids, &[Jigsaw, TenthBox, Diagonals, Wrap, LittleKillers]),
];

/// For each size, the rules that no grid keeps together, as an exhaustive search shows.
fn impossible(size: u8) -> &'static [&'static [Feature]] {
    match size {
        3 => &[&[Diagonals], &[Knight], &[King]],
        4 => &[&[King], &[Diagonals, Knight]],
        5 | 7 => &[&[Diagonals, Knight], &[Knight, King]],
        6 => &[&[Diagonals, Knight], &[Diagonals, King], &[Knight, King]],
        8 => &[&[Diagonals, Knight, King]],
        9 => &[&[Boxes, Diagonals, Knight, King]],
        _ => &[],
    }
}

impl Recipe {
    /// The first reason why it cannot work, if one is known.
    pub fn conflict(&self) -> Option<Conflict> {
        if !self.has_valid_values() {
            return Some(Conflict::Values);
        }
        for &(first, excluded) in EXCLUSIONS.iter().filter(|&&(first, _)| self.has(first)) {
            if let Some(&second) = excluded.iter().find(|&&second| self.has(second)) {
                return Some(Conflict::Pair(first, second));
            }
        }
        for &feature in &self.features {
            if let Some(needed) = feature.needs().filter(|&needed| !self.has(needed)) {
                return Some(Conflict::Needs(feature, needed));
            }
        }
        if let Some(&feature) = self.features.iter().rfind(|&&feature| !self.has_room_for(feature)) {
            return Some(Conflict::WrongSize(feature));
        }
        if let Some(rules) = impossible(self.size()).iter().find(|rules| rules.iter().all(|&rule| self.has(rule))) {
            return Some(Conflict::NoGrid(self.size(), rules));
        }
        if let Some(kind) = self.clues().find(|&kind| !can_hold(kind, &self.values)) {
            return Some(Conflict::NoClue(kind));
        }
        self.conflict_of_signs()
    }

    fn has_valid_values(&self) -> bool {
        u8::try_from(self.values.len()).is_ok_and(|size| SIZES.contains(&size))
            && self.values.is_sorted_by(|a, b| a < b)
            && self.values.iter().all(|value| (-99..=99).contains(value))
    }

    fn has_room_for(&self, feature: Feature) -> bool {
        match feature {
            Boxes => self.box_shape().is_some(),
            Jigsaw => self.size() > 3,
            TenthBox | FiveGrids => self.size() == 9,
            ThreeGrids => self.size() == 6,
            BigCages => self.size() >= if self.has(Repeats) { 4 } else { 6 },
            _ => true,
        }
    }

    fn conflict_of_signs(&self) -> Option<Conflict> {
        let divides = |&a: &i8| self.values.iter().any(|&b| a < b && Op::Divide.apply(&[a, b]).is_some());
        if !self.has(Cages) {
            None
        } else if self.signs.is_empty() {
            Some(Conflict::Signs)
        } else if self.signs == [Op::Divide] && !self.values.iter().any(divides) {
            Some(Conflict::NoDivision)
        } else if self.has(BigCages) && CageRules::big_sign(self).is_none() {
            Some(Conflict::BigCageSigns)
        } else {
            None
        }
    }
}

/// Whether a clue of this kind can be true of some of these values, where neighbours in a row or column differ.
fn can_hold(kind: ClueKind, values: &[i8]) -> bool {
    let holds = |values: &[i8]| Clue::new(kind, Vec::new(), Vec::new()).holds(values);
    let others = |value: i8| values.iter().copied().filter(move |&other| other != value);
    values.iter().any(|&a| match kind.shape() {
        Shape::Square => holds(&[a]),
        Shape::Edge => others(a).any(|b| holds(&[a, b])),
        Shape::Line { .. } => others(a).any(|b| values.iter().any(|&c| holds(&[a, b, c]))),
        Shape::Corner | Shape::Diagonal => true,
    })
}
