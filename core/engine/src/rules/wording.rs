//! Turns a puzzle's traits into sentences, in the order in which the player reads them.

use super::picture::{ExamplePicture, SignStyle, Topic};
use super::rule::{Example, Rule};
use super::traits::PuzzleTraits;
use crate::puzzle::{ChessMove, ClueKind, Diagonal, Layout, Op, UnmarkedWords};
use crate::words::{Arg, Phrase, phrase};

pub fn of_diagonals_and_moves(layout: &Layout) -> Vec<Rule> {
    let mut rules = Vec::new();
    let mut add = |text, topic| rules.push(illustrated(text, topic, layout));
    match layout.diagonals() {
        [] => {}
        [Diagonal::Down] => add(phrase!("rule-diagonal-down"), Topic::Diagonal(Diagonal::Down)),
        [Diagonal::Up] => add(phrase!("rule-diagonal-up"), Topic::Diagonal(Diagonal::Up)),
        _ => add(phrase!("rule-diagonals"), Topic::BothDiagonals),
    }
    for &chess_move in layout.apart() {
        let text = match chess_move {
            ChessMove::Knight => phrase!("rule-knight"),
            ChessMove::King => phrase!("rule-king"),
        };
        add(text, Topic::Move(chess_move));
    }
    rules
}

/// A rule whose example needs no sign.
fn illustrated(text: Phrase, topic: Topic, layout: &Layout) -> Rule {
    Rule { text, example: Example::of(ExamplePicture::new(topic, layout.values())) }
}

impl PuzzleTraits {
    pub fn rules(&self) -> Vec<Rule> {
        let mut rules = self.houses();
        if !self.signs.is_empty() || self.has_singles {
            rules.extend(self.arithmetic());
        }
        rules.extend(self.cage_shapes());
        for &kind in &self.clues {
            rules.push(illustrated((kind.declaration().words.rule)(), Topic::Clue(kind), &self.layout));
        }
        for family in ClueKind::families(self.clues.iter().chain(&self.all_shown).copied()) {
            rules.push(self.missing_marks(family));
        }
        if self.layout.has_tenth_box() {
            rules.push(Rule::plain(phrase!("rule-tenth-box")));
            rules.push(self.mapping());
        }
        rules
    }

    fn houses(&self) -> Vec<Rule> {
        let layout = &self.layout;
        let values = layout.values();
        let numbers = if layout.has_consecutive_values() {
            phrase!("rule-run", lowest = values[0], highest = values[values.len() - 1]).into()
        } else {
            Arg::and(values.iter().copied())
        };
        let text = phrase!("rule-houses", houses = self.layout.house_kinds(), numbers = numbers);
        let is_jigsaw = !layout.spec().regions.is_empty();
        let mut rules = vec![if is_jigsaw { illustrated(text, Topic::Regions, layout) } else { Rule::plain(text) }];
        rules.extend(of_diagonals_and_moves(layout));
        let grids = layout.grids().len();
        if grids > 1 {
            rules.push(Rule::plain(phrase!("rule-grids", grids = grids, width = layout.width())));
        }
        if layout.len() < grids * layout.width().pow(2) {
            rules.push(Rule::plain(phrase!("rule-shared-squares")));
        }
        rules
    }

    fn arithmetic(&self) -> Vec<Rule> {
        let has_negatives = self.layout.values()[0] < 0;
        let mut rules = Vec::new();
        if !self.hides_signs && !self.signs.is_empty() {
            rules.push(Rule::plain(phrase!("rule-cages")));
        }
        let is_mystery = self.signs.contains(&Op::Hidden);
        if is_mystery && !self.hides_signs {
            rules.push(self.with_cage(phrase!("rule-sign", sign = Op::Hidden.id()), Topic::Mystery, &[Op::Hidden]));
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
                Op::Subtract if has_negatives => self.cage_example(Topic::NegativeSubtraction, op, &self.signs),
                Op::Subtract => self.cage_example(Topic::LongSubtraction, op, &self.long_signs),
                _ => None,
            };
            rules.push(Rule { text, example });
        }
        if self.has_bracketed_targets {
            rules.push(self.with_cage(phrase!("rule-negative-target"), Topic::NegativeTarget, &self.signs));
        }
        rules
    }

    fn cage_shapes(&self) -> Vec<Rule> {
        let mut rules = Vec::new();
        if self.has_singles {
            rules.push(Rule::plain(phrase!("rule-single")));
        }
        if !self.signs.is_empty() {
            rules.push(if self.repeats {
                self.with_cage(
                    phrase!("rule-repeats", houses = self.layout.house_kinds()),
                    Topic::Repeat,
                    &self.long_signs,
                )
            } else {
                Rule::plain(phrase!("rule-no-repeats"))
            });
        }
        if self.has_cages_without_target {
            rules.push(illustrated(phrase!("rule-no-target"), Topic::CageWithoutTarget, &self.layout));
        }
        if self.wraps {
            rules.push(self.with_cage(phrase!("rule-wraps"), Topic::WrappedCage, &self.signs));
        }
        if self.has_cages_in_pieces {
            rules.push(self.with_cage(phrase!("rule-pieces"), Topic::CageInPieces, &self.long_signs));
        }
        rules
    }

    /// What it means that an edge has no mark of this family.
    fn missing_marks(&self, family: &str) -> Rule {
        let UnmarkedWords { marks, clauses } =
            UnmarkedWords::new(family, |kind| self.clues.contains(&kind), &self.all_shown);
        Rule::plain(if self.all_shown.iter().any(|kind| kind.is_of(family)) {
            phrase!("rule-unmarked", marks = marks, clauses = clauses)
        } else {
            phrase!("rule-not-all-shown", marks = marks)
        })
    }

    /// The example maps a cage if the puzzle has one that suits, and otherwise a clue.
    fn mapping(&self) -> Rule {
        let rule = self.with_cage(phrase!("rule-mapping"), Topic::MappedCage, &self.signs);
        let of_clue =
            |&kind: &ClueKind| Example::of(ExamplePicture::new(Topic::MappedClue(kind), self.layout.values()));
        Rule { example: rule.example.or_else(|| self.clues.iter().find_map(of_clue)), ..rule }
    }

    /// A rule whose example has a cage with one of these signs.
    fn with_cage(&self, text: Phrase, topic: Topic, signs: &[Op]) -> Rule {
        Rule { text, example: Op::ARITHMETIC.into_iter().find_map(|op| self.cage_example(topic, op, signs)) }
    }

    /// None unless one of these signs can stand for `op`.
    fn cage_example(&self, topic: Topic, op: Op, signs: &[Op]) -> Option<Example> {
        let sign_style = match [op, Op::Hidden].into_iter().find(|sign| signs.contains(sign))? {
            _ if self.hides_signs => SignStyle::Omitted,
            Op::Hidden => SignStyle::Hidden,
            _ => SignStyle::Shown,
        };
        Example::of(ExamplePicture { op, sign_style, ..ExamplePicture::new(topic, self.layout.values()) })
    }
}
