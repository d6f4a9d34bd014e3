//! The units that a technique looks at, and which of them have changed.

use super::constraints::technique_for;
use crate::logic::state::{State, Time};
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Constraint};

/// What a technique looks at one at a time, and so which changes make it look again.
#[derive(Clone, Copy)]
pub enum Scope {
    Squares,
    Houses,
    Cages,
    /// Those that this technique reasons about.
    Constraints(Technique),
    Mismatches,
    /// A house together with the cages that reach into it.
    CagedHouses,
    Areas,
    /// The rest look again after any change.
    AllSquares,
    AllHouses,
    /// The drawn ones.
    AllCages,
    /// Indices into `Lookups::all_areas`.
    AllAreas,
    /// Indices into `State::kept`.
    Kept,
    Grids,
    Tray,
}

impl Scope {
    /// Whether the easier techniques have their turn as soon as one unit gives something. These have hundreds, the
    /// simplest first, and a number changes which kept cages there are.
    pub fn yields_at_once(self) -> bool {
        matches!(self, Self::Kept | Self::AllAreas)
    }

    /// Whether a unit is a few squares, so that [`Self::cells`] knows what a step there can rest on.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Squares | Self::Houses | Self::Cages | Self::CagedHouses | Self::Areas)
    }

    /// The squares whose candidates a technique may read in one unit. Some come twice.
    pub fn cells(self, state: &State, unit: usize) -> Vec<Cell> {
        match self {
            Self::Squares => vec![unit],
            Self::Houses => state.house(unit).to_vec(),
            Self::Cages => state.cage(unit).cells.clone(),
            Self::CagedHouses | Self::Areas => {
                let inside = &state.lookups.areas[unit].cells;
                let cages = inside.iter().flat_map(|&cell| state.cages_at(cell));
                cages.flat_map(|cage| &state.cage(cage).cells).chain(inside).copied().collect()
            }
            _ => state.layout.cells().collect(),
        }
    }

    /// Lists the units that have changed.
    pub fn list(self, state: &State, since: Time, units: &mut Vec<usize>) {
        let changes = state.changes();
        let is_new = |&time: &Time| time > since;
        let any_new = |cells: &[Cell]| cells.iter().any(|&cell| changes.cells[cell] > since);
        match self {
            Self::Squares => collect_flagged(changes.cells.iter().map(is_new), units),
            Self::Houses => collect_flagged(changes.houses.iter().map(is_new), units),
            Self::Cages => collect_flagged(changes.cages.iter().map(is_new), units),
            Self::Constraints(technique) => {
                let is_due = |Constraint { cells, form, .. }: &_| technique_for(form) == technique && any_new(cells);
                collect_flagged(state.puzzle.constraints().iter().map(is_due), units);
            }
            Self::Mismatches => {
                collect_flagged(
                    state.lookups.mismatches.iter().map(|both| both.sides.iter().any(|side| any_new(side))),
                    units,
                );
            }
            Self::CagedHouses => collect_flagged(caged_houses(state, since).into_iter(), units),
            Self::Areas => {
                let houses = caged_houses(state, since);
                collect_flagged(
                    state.lookups.areas.iter().map(|area| area.houses.iter().any(|&house| houses[house])),
                    units,
                );
            }
            Self::AllSquares => collect_flagged(state.layout.cells().map(|_| true), units),
            Self::AllCages => collect_flagged(state.puzzle.cages().iter().map(|_| true), units),
            Self::AllHouses => collect_flagged(state.layout.houses().iter().map(|_| true), units),
            Self::AllAreas if state.puzzle.cages().is_empty() => units.clear(),
            Self::AllAreas => collect_flagged(state.lookups.all_areas().iter().map(|_| true), units),
            Self::Kept => collect_flagged(state.kept().iter().map(|_| true), units),
            Self::Grids => collect_flagged(state.layout.grids().iter().map(|_| true), units),
            Self::Tray => collect_flagged([true].into_iter(), units),
        }
    }
}

/// Lists where the flags are set. It does not branch on them, as they are too irregular to predict.
fn collect_flagged(flags: impl ExactSizeIterator<Item = bool>, units: &mut Vec<usize>) {
    units.resize(flags.len(), 0);
    let mut count = 0;
    for (unit, flag) in flags.enumerate() {
        units[count] = unit;
        count += usize::from(flag);
    }
    units.truncate(count);
}

/// For each house, whether it or a cage that reaches into it has changed.
fn caged_houses(state: &State, since: Time) -> Vec<bool> {
    let mut changed: Vec<bool> = state.changes().houses.iter().map(|&time| time > since).collect();
    for (cage, _) in state.puzzle.all_cages().iter().zip(&state.changes().cages).filter(|&(_, &time)| time > since) {
        cage.cells.iter().flat_map(|&cell| state.layout.houses_of(cell)).for_each(|&house| changed[house] = true);
    }
    changed
}
