//! What the keys do to the draft. A clue's tool works from its declaration alone.

use calcudoku_engine::puzzle::{CageDescription, ClueDescription, ClueKind, MAX_TARGET, Op, Place, Shape, Takes};

use super::{Editor, FIGURES};
use crate::boards::digit_on_keypad;
use crate::view::{DraftTool, Fault};

impl DraftTool {
    pub(super) fn makes_cages(self) -> bool {
        matches!(self, Self::Cage | Self::CageInPieces | Self::CageWithoutTarget)
    }

    /// What is typed once the squares are picked.
    pub(super) fn takes(self) -> Takes {
        match self {
            Self::Cage | Self::CageInPieces => Takes::Target,
            Self::Given => Takes::Values(1..=1),
            Self::CageWithoutTarget | Self::Region => Takes::Nothing,
            Self::Clue(kind) => kind.declaration().takes.clone(),
        }
    }
}

impl Editor {
    /// Whether the picked squares are what the tool needs.
    pub(super) fn is_ready(&self) -> bool {
        match self.tool {
            DraftTool::Region => self.picked.len() == self.puzzle.values().len(),
            DraftTool::Clue(kind) => self.clue_places(kind.shape()).is_some(),
            _ => !self.picked.is_empty(),
        }
    }

    /// The clue of the tool's kind that is on just the picked squares.
    fn picked_clue(&self) -> Option<&ClueDescription> {
        let DraftTool::Clue(kind) = self.tool else { return None };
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

    pub(super) fn press(&mut self, number: i32) -> Result<(), Fault> {
        match self.tool.takes() {
            Takes::Nothing => return Ok(()),
            Takes::Target => {
                digit_on_keypad(&FIGURES, number)?;
                let so_far = self.target().filter(|_| self.typing).unwrap_or(0);
                let target = so_far * 10 + i64::from(if so_far < 0 { -number } else { number });
                if target.abs() <= MAX_TARGET {
                    self.put(Vec::new(), Some(target))?;
                }
            }
            Takes::Values(counts) => {
                digit_on_keypad(self.puzzle.values(), number)?;
                let so_far = self.picked_clue().filter(|_| self.typing).map(|clue| clue.values.clone());
                let values = [so_far.unwrap_or_default(), vec![number.into()]].concat();
                if counts.contains(&values.len()) {
                    self.put(values, None)?;
                }
            }
        }
        self.typing = true;
        Ok(())
    }

    pub(super) fn set_sign(&mut self, sign: Op) -> Result<(), Fault> {
        self.sign = sign;
        self.target().map_or(Ok(()), |target| self.put(Vec::new(), Some(target)))
    }

    pub(super) fn backspace(&mut self) -> Result<(), Fault> {
        let (target, values) = (self.target(), self.picked_clue().map(|clue| clue.values.clone()).unwrap_or_default());
        self.typing = true;
        match (target, values.split_last()) {
            (Some(target), _) if target / 10 != 0 => self.put(Vec::new(), Some(target / 10)),
            (_, Some((_, rest))) if !rest.is_empty() => self.put(rest.to_vec(), None),
            // Squares that wait for a target have no figure to delete.
            (None, _) if self.tool.makes_cages() && self.tool.takes() == Takes::Target => Ok(()),
            _ => self.erase(),
        }
    }

    /// Makes the picked squares what the tool makes, in place of whatever cannot share them.
    pub(super) fn put(&mut self, values: Vec<i64>, target: Option<i64>) -> Result<(), Fault> {
        if !self.is_ready() {
            return Ok(());
        }
        let (mut draft, cells) = (self.draft.clone(), self.picked_places());
        let puzzle = &mut draft.puzzle;
        match self.tool {
            DraftTool::Given => puzzle.givens.extend(cells.into_iter().zip(values)),
            DraftTool::Cage | DraftTool::CageInPieces | DraftTool::CageWithoutTarget => {
                puzzle.cage_repeats.get_or_insert(!self.puzzle.layout().has_boxes());
                let op = (cells.len() > 1 && target.is_some()).then_some(self.sign);
                let cage = CageDescription { cells: cells.clone(), op, target };
                replace(&mut puzzle.cages, cage, |old| overlap(&old.cells, &cells));
            }
            DraftTool::Clue(kind) => {
                let cells = self.clue_places(kind.shape()).unwrap_or(cells);
                let squares = sorted(&cells);
                let is_in_the_way = |old: &ClueDescription| hides(kind, old.kind) && sorted(&old.cells) == squares;
                replace(&mut puzzle.clues, ClueDescription { kind, cells, values, target }, is_in_the_way);
            }
            DraftTool::Region => {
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
    pub(super) fn erase(&mut self) -> Result<(), Fault> {
        let (mut draft, places) = (self.draft.clone(), self.picked_places());
        match self.tool {
            DraftTool::Given => draft.puzzle.givens.retain(|place, _| !places.contains(place)),
            DraftTool::Cage | DraftTool::CageInPieces | DraftTool::CageWithoutTarget => {
                draft.puzzle.cages.retain(|cage| !overlap(&cage.cells, &places));
            }
            DraftTool::Clue(kind) => match self.picked_clue() {
                Some(picked) => draft.puzzle.clues.retain(|clue| clue != picked),
                None => draft.puzzle.clues.retain(|clue| clue.kind != kind || !overlap(&clue.cells, &places)),
            },
            DraftTool::Region if draft.all_regions().is_empty() => {}
            DraftTool::Region => {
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
