//! The rules in force, worded from the puzzle itself.

mod examples;
mod features;
mod numbers;
#[cfg(test)]
mod tests;

pub use examples::example;
use examples::{Example, MAPPED, Signing};
use features::Features;

use crate::generator::{Kind, Recipe};
use crate::puzzle::{ChessMove, ClueKind, Diagonal, Layout, Op, Puzzle, unmarked_words};
use crate::words::{Arg, Phrase, phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub text: Phrase,
    /// A small solved example, where the rule is unusual: the name of its picture, and its caption.
    pub example: Option<(String, Phrase)>,
}

impl Rule {
    /// Whether it only says what a sign or clue means, and so does no harm beside a puzzle that lacks one.
    pub fn explains_a_mark(&self) -> bool {
        matches!(self.text.id, "rule-sign" | "rule-negative-target" | "rule-single" | "rule-wraps" | "rule-pieces")
            || ClueKind::ALL.iter().any(|kind| (kind.declaration().words.rule)() == self.text)
    }

    fn plain(text: Phrase) -> Self {
        Self { text, example: None }
    }

    /// For an example that has no cage with a target.
    fn shown(text: Phrase, example: &str, layout: &Layout) -> Self {
        Self { text, example: Example::new(example, layout.values()).picture() }
    }
}

pub fn of(puzzle: &Puzzle) -> Vec<Rule> {
    Features::of(puzzle).rules()
}

/// The rules of a kind, before there is a puzzle. There are none for a kind or size that is not on offer.
pub fn of_kind(variant: &str, size: u8) -> Vec<Rule> {
    let kind = Kind::from_id(variant).filter(|kind| kind.sizes().contains(&size));
    kind.map(|kind| of_recipe(&kind.recipe(size))).unwrap_or_default()
}

pub fn of_recipe(recipe: &Recipe) -> Vec<Rule> {
    Features::of_recipe(recipe).rules()
}

pub fn of_diagonals_and_moves(layout: &Layout) -> Vec<Rule> {
    let diagonals = match layout.diagonals() {
        [] => None,
        [Diagonal::Down] => Some(Rule::shown(phrase!("rule-diagonal-down"), "diagonal-down", layout)),
        [Diagonal::Up] => Some(Rule::shown(phrase!("rule-diagonal-up"), "diagonal-up", layout)),
        _ => Some(Rule::shown(phrase!("rule-diagonals"), "diagonals", layout)),
    };
    let moves = layout.apart().iter().map(|piece| match piece {
        ChessMove::Knight => Rule::shown(phrase!("rule-knight"), "knight", layout),
        ChessMove::King => Rule::shown(phrase!("rule-king"), "king", layout),
    });
    diagonals.into_iter().chain(moves).collect()
}

impl Features {
    fn rules(&self) -> Vec<Rule> {
        let mut rules = self.houses();
        if !self.signs.is_empty() || self.has_singles {
            rules.extend(self.arithmetic().into_iter().chain(self.cage_shapes()));
        }
        rules.extend(
            self.has_cages_without_target.then(|| Rule::shown(phrase!("rule-no-target"), "no-target", &self.layout)),
        );
        rules.extend(self.wraps.then(|| self.caged(phrase!("rule-wraps"), "wrapped-cage", &self.signs)));
        rules.extend(self.has_cages_in_pieces.then(|| self.caged(phrase!("rule-pieces"), "pieces", &self.long_signs)));
        rules.extend(
            self.clues.iter().map(|kind| Rule::shown((kind.declaration().words.rule)(), kind.id(), &self.layout)),
        );
        let families = ClueKind::families(self.clues.iter().chain(&self.all_shown).copied());
        rules.extend(families.into_iter().map(|family| self.missing_marks(family)));
        if self.layout.has_tenth_box() {
            rules.push(Rule::plain(phrase!("rule-tenth-box")));
            rules.push(self.mapping());
        }
        rules
    }

    /// A rule whose example has a cage with one of these signs.
    fn caged(&self, text: Phrase, name: &str, signs: &[Op]) -> Rule {
        Rule { text, example: Op::ARITHMETIC.into_iter().find_map(|op| self.cage_example(name, op, signs)) }
    }

    /// None unless one of these signs stands for `op`.
    fn cage_example(&self, name: &str, op: Op, signs: &[Op]) -> Option<(String, Phrase)> {
        let signing = match [op, Op::Hidden].into_iter().find(|sign| signs.contains(sign))? {
            _ if self.hides_signs => Signing::Omitted,
            Op::Hidden => Signing::Hidden,
            _ => Signing::Shown,
        };
        Example { op, signing, ..Example::new(name, self.layout.values()) }.picture()
    }

    fn mapping(&self) -> Rule {
        let rule = self.caged(phrase!("rule-mapping"), "mapping", &self.signs);
        let of_clue = |kind: &ClueKind| Example::new(&format!("{MAPPED}{}", kind.id()), self.layout.values()).picture();
        Rule { example: rule.example.or_else(|| self.clues.iter().find_map(of_clue)), ..rule }
    }

    fn houses(&self) -> Vec<Rule> {
        let (layout, values) = (&self.layout, self.layout.values());
        let numbers = if values.windows(2).all(|pair| pair[0] + 1 == pair[1]) {
            phrase!("rule-run", lowest = values[0], highest = values[values.len() - 1]).into()
        } else {
            Arg::and(values.iter().copied())
        };
        let text = phrase!("rule-houses", houses = self.house_kinds(), numbers = numbers);
        let mut rules = vec![if layout.spec().regions.is_empty() {
            Rule::plain(text)
        } else {
            Rule::shown(text, "regions", layout)
        }];
        rules.extend(of_diagonals_and_moves(layout));
        let (grids, width) = (layout.grids().len(), layout.width());
        if grids > 1 {
            rules.push(Rule::plain(phrase!("rule-grids", grids = grids, width = width)));
        }
        if layout.len() < grids * width * width {
            rules.push(Rule::plain(phrase!("rule-shared-squares")));
        }
        rules
    }

    /// For choosing a message's variant.
    fn house_kinds(&self) -> &'static str {
        match self.layout.spec() {
            spec if spec.boxes.is_some() => "boxes",
            spec if !spec.regions.is_empty() => "regions",
            _ => "lines",
        }
    }

    fn arithmetic(&self) -> Vec<Rule> {
        let has_negatives = self.layout.values()[0] < 0;
        let mut rules = Vec::new();
        if !self.hides_signs && !self.signs.is_empty() {
            rules.push(Rule::plain(phrase!("rule-cages")));
        }
        let is_mystery = self.signs.contains(&Op::Hidden);
        if is_mystery && !self.hides_signs {
            rules.push(self.caged(phrase!("rule-sign", sign = Op::Hidden.id()), "mystery", &[Op::Hidden]));
        } else if is_mystery {
            rules.push(Rule::plain(phrase!("rule-unsigned", sign = Op::Hidden.id())));
        }
        for op in Op::ARITHMETIC.into_iter().filter(|op| is_mystery || self.signs.contains(op)) {
            let text = if self.hides_signs && !is_mystery {
                phrase!("rule-unsigned", sign = op.id())
            } else {
                phrase!("rule-sign", sign = op.id())
            };
            let example = match op {
                Op::Subtract if has_negatives => self.cage_example("negative-subtraction", op, &self.signs),
                Op::Subtract => self.cage_example("long-subtraction", op, &self.long_signs),
                _ => None,
            };
            rules.push(Rule { text, example });
        }
        if self.has_bracketed_targets {
            rules.push(self.caged(phrase!("rule-negative-target"), "negative-target", &self.signs));
        }
        rules
    }

    fn cage_shapes(&self) -> Vec<Rule> {
        let repeats = if self.repeats {
            self.caged(phrase!("rule-repeats", houses = self.house_kinds()), "repeat", &self.long_signs)
        } else {
            Rule::plain(phrase!("rule-no-repeats"))
        };
        [self.has_singles.then(|| Rule::plain(phrase!("rule-single"))), (!self.signs.is_empty()).then_some(repeats)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// What it means that an edge has no mark of this family.
    fn missing_marks(&self, family: &str) -> Rule {
        let [marks, clauses] = unmarked_words(family, |kind| self.clues.contains(&kind), &self.all_shown);
        Rule::plain(if self.all_shown.iter().any(|kind| kind.is_of(family)) {
            phrase!("rule-unmarked", marks = marks, clauses = clauses)
        } else {
            phrase!("rule-not-all-shown", marks = marks)
        })
    }
}
