//! The units that a technique looks at, and which of them have changed.

use super::constraints::technique_for;
use crate::logic::state::cage_counts::CageCounts;
use crate::logic::state::shapes::Area;
use crate::logic::state::{State, Tick};
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Constraint};

/// The kind of unit that a technique looks at, one at a time, and so which changes make it look again.
#[derive(Clone, Copy)]
pub(crate) enum Scope {
    // These look again only at the units that have changed.
    Cells,
    Houses,
    Cages,
    /// The constraints that this technique reasons about.
    Constraints(Technique),
    Mismatches,
    /// Each house together with the cages that reach into it.
    CagedHouses,
    /// Each of `Lookups::areas` that may leave at most so many cells over, with the cages that reach into it.
    Areas(usize),

    // These look again at every unit after any change.
    AllCells,
    AllHouses,
    /// Every drawn cage.
    AllCages,
    /// Each of `Lookups::all_areas` that may leave at most so many cells over.
    AllAreas(usize),
    KeptCages,
    /// The kept cages, if any of them can lie inside one drawn cage.
    SplitCages,
    Grids,
    /// The whole board, as one unit.
    Board,
}

impl Scope {
    /// Whether the easier techniques have their turn as soon as one unit changes something. These scopes have hundreds
    /// of units, simplest first, and a new number changes which kept cages there are.
    pub fn stops_at_first_change(self) -> bool {
        matches!(self, Self::KeptCages | Self::SplitCages | Self::AllAreas(_))
    }

    /// Whether a unit is a few cells, so that [`Self::cells`] knows what a step there can rest on.
    pub fn is_local(self) -> bool {
        matches!(
            self,
            Self::Cells | Self::Houses | Self::Cages | Self::CagedHouses | Self::Areas(_) | Self::AllAreas(_)
        )
    }

    /// The cells whose candidates a technique may read in one unit. Some come twice.
    pub fn cells(self, state: &State, unit: usize) -> Vec<Cell> {
        match self {
            Self::Cells => vec![unit],
            Self::Houses => state.house(unit).to_vec(),
            Self::Cages => state.cage(unit).cells.clone(),
            Self::CagedHouses | Self::Areas(_) => with_cages(state, &state.lookups.areas[unit].cells),
            Self::AllAreas(_) => with_cages(state, &state.lookups.all_areas()[unit].cells),
            _ => state.layout.cells().collect(),
        }
    }

    /// Puts the units that have to be looked at again in `units`.
    pub fn list_changed(self, state: &State, since: Tick, units: &mut Vec<usize>) {
        let changes = state.changes();
        let is_new = |&time: &Tick| time > since;
        let any_new = |cells: &[Cell]| cells.iter().any(|&cell| changes.cells[cell] > since);
        match self {
            Self::Cells => list_flagged(changes.cells.iter().map(is_new), units),
            Self::Houses => list_flagged(changes.houses.iter().map(is_new), units),
            Self::Cages => list_flagged(changes.cages.iter().map(is_new), units),
            Self::Constraints(technique) => {
                let is_due = |Constraint { cells, form, .. }: &_| technique_for(form) == technique && any_new(cells);
                list_flagged(state.puzzle.constraints().iter().map(is_due), units);
            }
            Self::Mismatches => {
                let mismatches = state.lookups.mismatches.iter();
                list_flagged(mismatches.map(|mismatch| any_new(&mismatch.innies) || any_new(&mismatch.outies)), units);
            }
            Self::CagedHouses => list_flagged(changed_with_cages(state, since).into_iter(), units),
            Self::Areas(_) | Self::AllAreas(_) | Self::SplitCages if state.puzzle.cages().is_empty() => units.clear(),
            Self::Areas(most) => {
                let has_changed = changed_with_cages(state, since);
                let areas = &state.lookups.areas;
                list_flagged(areas.iter().map(|area| area.houses.iter().any(|&house| has_changed[house])), units);
                keep_promising(state, areas, most, units);
            }
            Self::AllCells => list_all(state.layout.len(), units),
            Self::AllCages => list_all(state.puzzle.cages().len(), units),
            Self::AllHouses => list_all(state.layout.houses().len(), units),
            Self::AllAreas(most) => {
                list_all(state.lookups.all_areas().len(), units);
                keep_promising(state, state.lookups.all_areas(), most, units);
            }
            Self::SplitCages if !has_split_cage(state) => units.clear(),
            Self::KeptCages | Self::SplitCages => list_all(state.kept_cages().len(), units),
            Self::Grids => list_all(state.layout.grids().len(), units),
            Self::Board => list_all(1, units),
        }
    }
}

/// Some cells, and those of the cages that reach into them.
fn with_cages(state: &State, inside: &[Cell]) -> Vec<Cell> {
    let cages = inside.iter().flat_map(|&cell| state.cages_at(cell));
    cages.flat_map(|cage| &state.cage(cage).cells).chain(inside).copied().collect()
}

/// Keeps the units whose areas may leave at most so many cells over.
fn keep_promising(state: &State, areas: &[Area], most: usize, units: &mut Vec<usize>) {
    if units.is_empty() {
        return;
    }
    let counts = CageCounts::of(state);
    units.retain(|&area| counts.fewest_leftovers(&areas[area]) <= most);
}

/// Listing the kept cages costs far more than this.
fn has_split_cage(state: &State) -> bool {
    let counts = CageCounts::of(state);
    state.lookups.all_areas().iter().any(|area| counts.cuts_one_cage(area))
}

fn list_all(count: usize, units: &mut Vec<usize>) {
    units.clear();
    units.extend(0..count);
}

/// Lists where the flags are set. It does not branch on them, as they are too irregular to predict.
fn list_flagged(flags: impl ExactSizeIterator<Item = bool>, units: &mut Vec<usize>) {
    units.resize(flags.len(), 0);
    let mut count = 0;
    for (unit, flag) in flags.enumerate() {
        units[count] = unit;
        count += usize::from(flag);
    }
    units.truncate(count);
}

/// For each house, whether it or a cage that reaches into it has changed.
fn changed_with_cages(state: &State, since: Tick) -> Vec<bool> {
    let mut has_changed: Vec<bool> = state.changes().houses.iter().map(|&time| time > since).collect();
    for (cage, &time) in state.puzzle.all_cages().iter().zip(&state.changes().cages) {
        if time > since {
            for &cell in &cage.cells {
                for &house in state.layout.houses_of(cell) {
                    has_changed[house] = true;
                }
            }
        }
    }
    has_changed
}
