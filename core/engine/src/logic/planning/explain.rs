//! Solves a whole puzzle by hints, and writes them out.

use std::collections::BTreeMap;

use serde::Serialize;

use super::effort::effort;
use super::guide::Guide;
use super::position::Position;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Level, Place, Puzzle};
use crate::{Cancel, Language};

/// Every step of a puzzle, as `calcudoku explain` prints it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// Whether the steps fill the grid. They do not if it is beyond the ladder, or has no answer or several.
    pub solved: bool,
    /// The hardest technique that the puzzle needs; none unless it is solved.
    pub level: Option<Level>,
    /// The hints, in the order that they are given.
    pub steps: Vec<ExplainedStep>,
    /// Orders the puzzles of one level, by how hard their steps are and how few are open at each moment.
    pub effort: u32,
}

/// One hint. It places a number or removes candidates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ExplainedStep {
    /// How it was found.
    pub technique: Technique,
    /// The reason, in the language asked for. A sum takes several lines, and a square has a letter, as in `A (r2c3)`.
    pub text: String,
    /// The squares that it rests on or changes, in reading order.
    pub cells: Vec<Place>,
    /// The number that it places, if any.
    pub place: BTreeMap<Place, i8>,
    /// The values that squares can no longer hold.
    pub remove: BTreeMap<Place, Vec<i8>>,
    /// For a chain: what is read one link at a time, before `text` concludes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<ExplainedLink>,
    /// The level of its technique.
    pub level: Level,
}

/// One link of a chain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ExplainedLink {
    /// What follows, and why.
    pub text: String,
    /// The squares that it rests on.
    pub cells: Vec<Place>,
}

/// The hints that a player would get by asking for one after another.
pub fn explain(puzzle: &Puzzle, language: Language) -> Explanation {
    let mut position = Position::new(puzzle, puzzle.givens(), &[]);
    let mut guide = Guide::default();
    let mut steps = Vec::new();
    while let Some(step) = guide.step_in(&position, &Cancel::default()) {
        position.apply(&step);
        steps.push(write(puzzle, &step, language));
    }
    let solved = position.state.is_solved();
    let level = steps.iter().map(|step| step.level).max().unwrap_or(Level::Gentle);
    Explanation { solved, level: solved.then_some(level), steps, effort: effort(puzzle) }
}

fn write(puzzle: &Puzzle, step: &Step, language: Language) -> ExplainedStep {
    let layout = puzzle.layout();
    let places = |cells: &[Cell]| cells.iter().map(|&cell| layout.place(cell)).collect();
    let mut cells = step.premises.clone();
    cells.extend(step.remove.iter().map(|&(cell, _)| cell));
    if let Some((cell, _)) = step.place {
        cells.push(cell);
    }
    cells.sort_unstable();
    cells.dedup();
    let written = step.in_writing(layout, language);
    let links = written.links.into_iter().zip(&step.links);
    let remove = step.remove.iter().map(|&(cell, mask)| (layout.place(cell), layout.values_in(mask).collect()));
    ExplainedStep {
        technique: step.technique,
        text: written.reason,
        cells: places(&cells),
        place: step.place.iter().map(|&(cell, digit)| (layout.place(cell), layout.value(digit))).collect(),
        remove: remove.collect(),
        links: links.map(|(text, link)| ExplainedLink { text, cells: places(&link.premises) }).collect(),
        level: step.technique.level(),
    }
}
