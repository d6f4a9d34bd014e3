//! What the keys do to the draft. A clue's tool works from its declaration alone.

use calcudoku_engine::puzzle::{CageDescription, ClueDescription, ClueKind, MAX_TARGET, Op, Place, Shape, Takes};

use super::state::{Editor, FIGURES};
use super::tool::Tool;
use crate::ui::board::digit_on_keypad;
use crate::view::Outcome;

impl Editor {
    /// Whether the picked squares are what the tool needs.
    pub(super) fn is_ready(&self) -> bool {
        match self.tool {
            Tool::Region => self.picked.len() == self.puzzle.values().len(),
            Tool::Clue(kind) => self.clue_places(kind.shape()).is_some(),
            _ => !self.picked.is_empty(),
        }
    }

    /// The clue of the tool's kind that is on just the picked squares.
    fn picked_clue(&self) -> Option<&ClueDescription> {
        let Tool::Clue(kind) = self.tool else { return None };
        let places = self.clue_places(kind.shape())?;
        self.draft.puzzle.clues.iter().find(|clue| clue.kind == kind && sorted(&clue.cells) == sorted(&places))
    }

    /// The target of the cage or clue that is on just the picked squares.
    pub(super) fn target(&self) -> Option<i64> {
        if !self.tool.makes_cages() {
            return self.picked_clue()?.target;
        }
        let places = self.picked_places();
        self.draft.puzzle.cages.iter().find(|cage| sorted(&cage.cells) == places)?.target
    }

    pub(super) fn press(&mut self, number: i32) -> Outcome {
        match self.tool.takes() {
            Takes::Nothing => return Ok(()),
            Takes::Target => {
                digit_on_keypad(&FIGURES, number)?;
                let so_far = self.target().filter(|_| self.keys_append).unwrap_or(0);
                let target = so_far * 10 + i64::from(if so_far < 0 { -number } else { number });
                if target.abs() <= MAX_TARGET {
                    self.put(Vec::new(), Some(target))?;
                }
            }
            Takes::Values(counts) => {
                digit_on_keypad(self.puzzle.values(), number)?;
                let so_far = self.picked_clue().filter(|_| self.keys_append).map(|clue| clue.values.clone());
                let values = [so_far.unwrap_or_default(), vec![number.into()]].concat();
                if counts.contains(&values.len()) {
                    self.put(values, None)?;
                }
            }
        }
        self.keys_append = true;
        Ok(())
    }

    /// The signs that have a key. One sign alone needs none.
    pub(super) fn sign_keys(&self) -> Vec<Op> {
        let signs = self.signs();
        if signs.len() > 1 && self.tool.makes_cages() { signs } else { Vec::new() }
    }

    pub(super) fn set_sign(&mut self, sign: Op) -> Outcome {
        if !self.sign_keys().contains(&sign) {
            return Ok(());
        }
        self.sign = sign;
        self.change_target(|target| target)
    }

    pub(super) fn negate(&mut self) -> Outcome {
        self.change_target(|target| -target)
    }

    /// Enters the picked target again, with the present sign. Does nothing if there is none yet.
    fn change_target(&mut self, change: fn(i64) -> i64) -> Outcome {
        match self.target() {
            Some(target) => self.put(Vec::new(), Some(change(target))),
            None => Ok(()),
        }
    }

    pub(super) fn add(&mut self) -> Outcome {
        if self.tool.takes() == Takes::Nothing { self.put(Vec::new(), None) } else { Ok(()) }
    }

    pub(super) fn backspace(&mut self) -> Outcome {
        let target = self.target();
        let values = self.picked_clue().map(|clue| clue.values.clone()).unwrap_or_default();
        self.keys_append = true;
        match (target, values.split_last()) {
            (Some(target), _) if target / 10 != 0 => self.put(Vec::new(), Some(target / 10)),
            (_, Some((_, rest))) if !rest.is_empty() => self.put(rest.to_vec(), None),
            // Squares that wait for a target have no figure to delete.
            (None, _) if self.tool.makes_cages() && self.tool.takes() == Takes::Target => Ok(()),
            _ => self.erase(),
        }
    }

    /// Makes the picked squares what the tool makes, in place of whatever cannot share them.
    fn put(&mut self, values: Vec<i64>, target: Option<i64>) -> Outcome {
        if !self.is_ready() {
            return Ok(());
        }
        let mut draft = self.draft.clone();
        let cells = self.picked_places();
        let puzzle = &mut draft.puzzle;
        match self.tool {
            Tool::Given => puzzle.givens.extend(cells.into_iter().zip(values)),
            Tool::Cage | Tool::CageInPieces | Tool::CageWithoutTarget => {
                puzzle.cage_repeats.get_or_insert(!self.puzzle.layout().has_boxes());
                let op = (cells.len() > 1 && target.is_some()).then_some(self.sign);
                let cage = CageDescription { cells: cells.clone(), op, target };
                replace(&mut puzzle.cages, cage, |old| overlap(&old.cells, &cells));
            }
            Tool::Clue(kind) => {
                let cells = self.clue_places(kind.shape()).unwrap_or(cells);
                let squares = sorted(&cells);
                let is_in_the_way = |old: &ClueDescription| hides(kind, old.kind) && sorted(&old.cells) == squares;
                replace(&mut puzzle.clues, ClueDescription { kind, cells, values, target }, is_in_the_way);
            }
            Tool::Region => {
                let mut regions = draft.all_regions().to_vec();
                replace(&mut regions, cells.clone(), |old| overlap(old, &cells));
                // The last region is whatever the others leave.
                if regions.len() + 1 == cells.len() {
                    let taken = regions.concat();
                    regions.push(self.puzzle.places().iter().copied().filter(|at| !taken.contains(at)).collect());
                }
                draft.set_regions(regions);
            }
        }
        self.change(draft)?;
        self.joining = false;
        Ok(())
    }

    /// Takes away what the tool makes from the picked squares.
    pub(super) fn erase(&mut self) -> Outcome {
        let mut draft = self.draft.clone();
        let places = self.picked_places();
        match self.tool {
            Tool::Given => draft.puzzle.givens.retain(|place, _| !places.contains(place)),
            Tool::Cage | Tool::CageInPieces | Tool::CageWithoutTarget => {
                draft.puzzle.cages.retain(|cage| !overlap(&cage.cells, &places));
            }
            Tool::Clue(kind) => match self.picked_clue() {
                Some(picked) => draft.puzzle.clues.retain(|clue| clue != picked),
                None => draft.puzzle.clues.retain(|clue| clue.kind != kind || !overlap(&clue.cells, &places)),
            },
            Tool::Region if draft.all_regions().is_empty() => {}
            Tool::Region => {
                let others = draft.all_regions().iter().filter(|region| !overlap(region, &places));
                draft.set_regions(others.cloned().collect());
            }
        }
        self.joining = false;
        self.change(draft)
    }
}

/// Whether one would be drawn over the other on the same squares. Two kinds of line can both be seen.
fn hides(new: ClueKind, old: ClueKind) -> bool {
    new == old || (new.shape() == old.shape() && !matches!(new.shape(), Shape::Line { .. }))
}

/// The new item takes the place of the first that it replaces, so that to enter the same again changes nothing.
fn replace<T>(items: &mut Vec<T>, new: T, is_replaced: impl Fn(&T) -> bool) {
    let at = items.iter().position(&is_replaced).unwrap_or(items.len());
    items.retain(|item| !is_replaced(item));
    items.insert(at, new);
}

fn overlap(some: &[Place], others: &[Place]) -> bool {
    some.iter().any(|place| others.contains(place))
}

fn sorted(places: &[Place]) -> Vec<Place> {
    let mut places = places.to_vec();
    places.sort_unstable();
    places
}
