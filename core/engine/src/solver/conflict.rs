//! Why a puzzle has no answer: as few of its clues as still have none.

use std::collections::{BTreeSet, VecDeque};

use super::answers::Answers;
use super::search::{DEFAULT_BUDGET, search};
use crate::Cancel;
use crate::puzzle::{Cell, ClueKind, Puzzle};

/// The most searches for one conflict, and the budget of each.
const SEARCHES: usize = 300;
const BUDGET: u64 = DEFAULT_BUDGET / SEARCHES as u64;

/// Something that a setter adds to the houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Element {
    Given(Cell),
    /// An index into `Puzzle::cages`.
    Cage(usize),
    /// An index into `Puzzle::clues`.
    Clue(usize),
    /// The rule that all marks of some families are shown, together with those marks.
    AllShown,
}

/// For a puzzle that has no answer, the fewest elements that have none either. The list is empty if the houses alone
/// have none. If the budget runs out there may be a smaller set, but this one still has no answer.
pub fn smallest_conflict(puzzle: &Puzzle, cancel: &Cancel) -> Vec<Element> {
    let all = elements(puzzle);
    let mut finder = ConflictFinder { puzzle, cancel, searches_left: SEARCHES };
    let mut best = all.clone();
    // A smaller conflict lacks some element of each one found, so each of those is left out in turn.
    let mut queue = VecDeque::from([BTreeSet::new()]);
    let mut queued = BTreeSet::new();
    while let Some(left_out) = queue.pop_front() {
        let rest: Vec<Element> = all.iter().copied().filter(|element| !left_out.contains(element)).collect();
        if !left_out.is_empty() && !finder.has_no_answer(&rest) {
            continue;
        }
        let conflict = finder.shrink(rest);
        for &element in &conflict {
            let mut next = left_out.clone();
            next.insert(element);
            if queued.insert(next.clone()) {
                queue.push_back(next);
            }
        }
        if conflict.len() < best.len() {
            best = conflict;
        }
        if best.len() <= 1 {
            break;
        }
    }
    best
}

fn elements(puzzle: &Puzzle) -> Vec<Element> {
    let mut elements = Vec::new();
    if !puzzle.all_shown().is_empty() {
        elements.push(Element::AllShown);
    }
    elements.extend(puzzle.layout().cells().filter(|&cell| puzzle.givens()[cell].is_some()).map(Element::Given));
    elements.extend((0..puzzle.cages().len()).map(Element::Cage));
    elements.extend((0..puzzle.clues().len()).map(Element::Clue));
    elements
}

fn with_only(puzzle: &Puzzle, kept: &[Element]) -> Puzzle {
    let mut parts = puzzle.to_parts();
    if !kept.contains(&Element::AllShown) {
        parts.all_shown.clear();
    }
    parts.givens.retain(|&(cell, _)| kept.contains(&Element::Given(cell)));
    let cages = (0..).zip(parts.cages).filter(|(index, _)| kept.contains(&Element::Cage(*index)));
    parts.cages = cages.map(|(_, cage)| cage).collect();
    // Where all marks of a family are shown, dropping one would forbid what it demands, and so make a new conflict.
    let families = ClueKind::families(parts.all_shown.iter().copied());
    let clues = (0..).zip(parts.clues).filter(|(index, clue)| {
        kept.contains(&Element::Clue(*index)) || families.iter().any(|family| clue.kind.is_of(family))
    });
    parts.clues = clues.map(|(_, clue)| clue).collect();
    Puzzle::assemble(puzzle.layout().clone(), parts)
}

struct ConflictFinder<'a> {
    puzzle: &'a Puzzle,
    cancel: &'a Cancel,
    searches_left: usize,
}

impl ConflictFinder<'_> {
    /// Whether a search proves that these elements leave no answer.
    fn has_no_answer(&mut self, kept: &[Element]) -> bool {
        if self.searches_left == 0 || self.cancel.is_cancelled() {
            return false;
        }
        self.searches_left -= 1;
        search(&with_only(self.puzzle, kept), BUDGET, self.cancel) == Answers::None
    }

    /// Drops ever shorter runs of elements, as long as the rest still has no answer.
    fn shrink(&mut self, mut kept: Vec<Element>) -> Vec<Element> {
        let mut run = kept.len();
        while run > 0 {
            let mut start = 0;
            while start < kept.len() {
                let rest = [&kept[..start], &kept[kept.len().min(start + run)..]].concat();
                if self.has_no_answer(&rest) {
                    kept = rest;
                } else {
                    start += run;
                }
            }
            run /= 2;
        }
        kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::samples;

    fn conflict(fields: &str) -> Vec<Element> {
        let puzzle = Puzzle::from_json(&format!(r#"{{"format": 2, "values": [1, 2, 3, 4], {fields}}}"#)).unwrap();
        assert_eq!(search(&puzzle, u64::MAX, &Cancel::default()), Answers::None);
        smallest_conflict(&puzzle, &Cancel::default())
    }

    #[test]
    fn of_two_conflicts_the_smaller_is_found() {
        let pair = r#"{"kind": "greater", "cells": ["r1c1", "r1c2"]}, {"kind": "thermo", "cells": ["r1c1", "r1c2"]}"#;
        let odd = |column| format!(r#"{{"kind": "odd", "cells": ["r4c{column}"]}}"#);
        let three = [1, 2, 3].map(odd).join(",");
        assert_eq!(conflict(&format!(r#""clues": [{pair}, {three}]"#)), [0, 1].map(Element::Clue));
        assert_eq!(conflict(&format!(r#""clues": [{three}, {pair}]"#)), [3, 4].map(Element::Clue));
    }

    #[test]
    fn a_mark_that_excuses_an_edge_is_not_taken_away_to_make_a_conflict() {
        let fields = r#""givens": {"r1c1": 1, "r1c2": 2, "r4c1": 3, "r4c4": 3}, "all_shown": ["black_dot"],
            "clues": [{"kind": "black_dot", "cells": ["r1c1", "r1c2"]}]"#;
        let found = conflict(fields);
        assert!(!found.contains(&Element::Given(0)) && found.len() <= 2, "{found:?}");
    }

    #[test]
    fn houses_that_have_no_answer_need_no_clue_for_a_conflict() {
        assert_eq!(conflict(r#""boxes": [2, 2], "apart": ["king"], "givens": {"r1c1": 1}"#), []);
    }

    #[test]
    fn a_mistyped_target_is_always_in_the_conflict_and_no_element_is_spare() {
        let small = samples::small();
        let cancel = Cancel::default();
        for index in 0..small.cages().len() {
            let mut parts = small.to_parts();
            parts.cages[index].target += 1;
            let puzzle = Puzzle::assemble(small.layout().clone(), parts);
            let has_none = |kept: &[Element]| search(&with_only(&puzzle, kept), u64::MAX, &cancel) == Answers::None;
            if has_none(&elements(&puzzle)) {
                let found = smallest_conflict(&puzzle, &cancel);
                assert!(found.contains(&Element::Cage(index)) && has_none(&found), "{found:?}");
                assert!((0..found.len()).all(|at| !has_none(&[&found[..at], &found[at + 1..]].concat())));
            }
        }
    }
}
