//! What a mix, or a puzzle from elsewhere, is called when nobody has named it.

use std::collections::BTreeSet;

use super::feature::Feature;
use super::kind::Kind;
use super::recipe::Recipe;
use crate::draw::has_wrapped_cage;
use crate::puzzle::{Cage, Op, Puzzle};
use crate::words::{Arg, Phrase, phrase};

/// The most differences that a name lists.
const MOST_NAMED: usize = 3;
/// These say how cages are cut, which is no rule that a player has to know.
const OF_CUTTING: [Feature; 4] = [Feature::Singles, Feature::LongCages, Feature::BigCages, Feature::Symmetry];

impl Recipe {
    /// Its size and what sets it apart, such as "5 × 5, + and −".
    pub fn name(&self) -> Phrase {
        phrase!("mix-name", size = self.size(), distinction = self.distinction())
    }

    /// The plain puzzle that it is nearest to, and how it differs from that.
    pub fn distinction(&self) -> Phrase {
        let mut differences = self.differences();
        differences.truncate(MOST_NAMED);
        let plain = match (self.has_regions(), self.has(Feature::Cages)) {
            (true, true) => phrase!("mix-killer"),
            (true, false) => phrase!("mix-sudoku"),
            (false, false) => phrase!("mix-plain"),
            (false, true) if differences.is_empty() => return phrase!("mix-all-signs"),
            // In this game, a Calcudoku goes without saying.
            (false, true) => return phrase!("mix-differences", rules = Arg::joined(differences, ", ")),
        };
        if differences.is_empty() { plain } else { phrase!("mix-with", plain = plain, rules = Arg::and(differences)) }
    }

    /// The most telling comes first.
    fn differences(&self) -> Vec<Phrase> {
        let mut differences = Vec::new();
        if self.has(Feature::Cages) && !self.has(Feature::HiddenSigns) && self.signs != self.usual_signs() {
            differences.push(match self.signs[..] {
                [only] => phrase!("mix-one-sign", sign = only.sign()),
                [_, _, _, _] => phrase!("mix-all-signs"),
                _ => phrase!("mix-differences", rules = Arg::and(self.signs.iter().map(|op| op.sign()))),
            });
        }
        if let [first, .., last] = self.values[..]
            && !self.values.iter().copied().eq(1..=self.size() as i8)
        {
            differences.push(phrase!("mix-numbers", first = first, last = last));
        }
        let goes_without_saying = |feature: &&Feature| match feature {
            Feature::Boxes | Feature::Cages => true,
            Feature::Repeats => !self.has_regions(),
            _ => OF_CUTTING.contains(feature),
        };
        differences.extend(self.features.iter().filter(|it| !goes_without_saying(it)).map(|feature| feature.name()));
        if self.has(Feature::Cages) && !self.has_regions() && !self.has(Feature::Repeats) {
            differences.push(phrase!("mix-no-repeats"));
        }
        differences.extend(self.has(Feature::BigCages).then(|| Feature::BigCages.name()));
        differences
    }

    /// Every rule, in one sentence.
    pub fn summary(&self) -> Phrase {
        let signs: Vec<&str> = self.ops().iter().map(|op| op.sign()).collect();
        let name = |&feature: &Feature| match feature {
            Feature::Cages => phrase!("mix-cages-with", signs = signs.join(" ")),
            _ => feature.name(),
        };
        let rules = [phrase!("mix-rows"), phrase!("mix-columns")].into_iter().chain(self.features.iter().map(name));
        phrase!("mix-summary", rules = Arg::and(rules))
    }
}

/// The name and size of the kind whose rules the puzzle has, or else what a mix with those rules would be called.
pub fn name_by_rules(puzzle: &Puzzle) -> Phrase {
    let signs = signs_of(puzzle);
    let mut mix = Recipe { kind: None, values: puzzle.values().to_vec(), signs, features: features_of(puzzle) };
    if let Some(kind) = Kind::all().iter().find(|kind| has_rules_of(&mix, kind)) {
        return phrase!("mix-of-kind", kind = kind.name(), size = mix.size());
    }
    // A puzzle may happen to lack a sign, and that sets it apart from no other.
    if mix.signs.len() > 1 {
        mix.signs = Op::ARITHMETIC.into();
    }
    mix.name()
}

fn has_rules_of(mix: &Recipe, kind: &'static Kind) -> bool {
    let mut recipe = kind.recipe(mix.size());
    recipe.features.retain(|feature| !OF_CUTTING.contains(feature));
    let has_its_signs = mix.ops().iter().all(|op| recipe.signs.contains(op));
    recipe.features == mix.features && recipe.values == mix.values && has_its_signs
}

/// Any may be behind a hidden sign.
fn signs_of(puzzle: &Puzzle) -> Vec<Op> {
    let is_used = |&op: &Op| puzzle.cages().iter().filter_map(Cage::sign).any(|sign| sign == op || sign == Op::Hidden);
    let used: Vec<Op> = Op::ARITHMETIC.into_iter().filter(is_used).collect();
    if used.is_empty() { vec![Op::Add] } else { used }
}

fn features_of(puzzle: &Puzzle) -> BTreeSet<Feature> {
    let layout = puzzle.layout();
    let spec = layout.spec();
    let has_clue = |feature: Feature| puzzle.clues().iter().any(|clue| feature.clues().contains(&clue.kind));
    let has = |&feature: &Feature| match feature {
        Feature::Boxes => spec.boxes.is_some(),
        Feature::Jigsaw => !spec.regions.is_empty(),
        Feature::TenthBox => spec.tenth_box,
        Feature::Diagonals => !spec.diagonals.is_empty(),
        Feature::Knight | Feature::King => spec.apart.iter().any(|&piece| feature.chess_move() == Some(piece)),
        Feature::Cages => !puzzle.cages().is_empty(),
        Feature::Wrap => has_wrapped_cage(puzzle),
        Feature::Repeats => puzzle.cage_repeats(),
        Feature::HiddenSigns => puzzle.cages().iter().any(|cage| cage.sign() == Some(Op::Hidden)),
        Feature::ThreeGrids => layout.grids().len() == 3,
        Feature::FiveGrids => layout.grids().len() == 5,
        // Dots of either colour count as dots.
        Feature::BlackDots => false,
        _ => has_clue(feature),
    };
    Feature::ALL.iter().copied().filter(has).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generator::Changes;
    use crate::puzzle::samples;

    fn mix(kind: &str, size: u8, signs: Option<&str>, with: &str) -> String {
        let changes = Changes {
            size: Some(size),
            signs: signs.map(str::to_owned),
            with: vec![with.into()],
            ..Changes::default()
        };
        Recipe::mix(kind, &changes).unwrap().name().to_string()
    }

    #[test]
    fn a_mix_is_called_by_what_sets_it_apart() {
        assert_eq!(mix("calcudoku", 5, Some("+-"), ""), "5 × 5, + and −");
        assert_eq!(mix("calcudoku", 6, None, ""), "6 × 6, all four signs");
        assert_eq!(mix("calcudoku", 6, Some("*"), "diagonals"), "6 × 6, only ×, diagonals");
        assert_eq!(mix("killer", 9, None, "thermos arrows"), "9 × 9, Killer with thermometers and arrows");
        assert_eq!(mix("sudoku", 8, None, ""), "8 × 8, Sudoku");
        assert_eq!(
            mix("plus-minus", 4, Some("+"), ""),
            "4 × 4, Killer with numbers from −2 to 2 and repeats in a cage"
        );
    }

    #[test]
    fn a_puzzle_is_called_by_its_kind_or_else_as_a_mix_is() {
        let name = |fields: &str| name_by_rules(&samples::with(fields)).to_string();
        let boxes = r#""values": [1, 2, 3, 4], "boxes": [2, 2]"#;
        let cage = |op: &str| {
            format!(r#""cage_repeats": false, "cages": [{{"cells": ["r1c1", "r1c2"], "op": "{op}", "target": 3}}]"#)
        };
        assert_eq!(name_by_rules(&samples::small()).to_string(), "Calcudoku 4 × 4");
        assert_eq!(name(boxes), "Sudoku 4 × 4");
        assert_eq!(name(&format!("{boxes}, {}", cage("+"))), "Killer Sudoku 4 × 4");
        assert_eq!(name(&format!("{boxes}, {}", cage("*"))), "Killer Times 4 × 4");
        let thermo = r#""clues": [{"kind": "thermo", "cells": ["r1c1", "r1c2"]}]"#;
        assert_eq!(name(&format!("{boxes}, {thermo}")), "4 × 4, Sudoku with thermometers");
    }
}
