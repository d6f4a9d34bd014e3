//! Ties each technique to its code, and runs it on whatever has changed since it last looked.

use super::findings::Findings;
use super::scope::Scope;
use super::{
    arrangement, bounds, box_line, cage_claim, cage_peer, cage_supply, chain, combinations, common_peer, constraints,
    factors, fish, forcing_chain, hidden_single, hidden_subset, house_product, house_sum, kept_cage, last_square,
    law_of_leftovers, naked_single, naked_subset, net, parity, partners, region_sum, shared_numbers, single_cage,
    two_places, wings,
};
use crate::logic::state::{State, Tick};
use crate::logic::technique::Technique;

/// Looks at one unit of its scope, such as a house or a cage, and reports whatever follows there.
type Find = fn(&State, usize, &mut Findings);

impl Technique {
    fn rung(self) -> (Scope, Find) {
        match self {
            Self::SingleCage => (Scope::Cages, single_cage::find),
            Self::LastSquare => (Scope::Cages, last_square::find),
            Self::NakedSingle => (Scope::Cells, naked_single::find),
            Self::HiddenSingle => (Scope::Houses, hidden_single::find),
            Self::Factors => (Scope::Cages, factors::find),
            Self::Bounds => (Scope::Cages, bounds::find),
            Self::Combinations => (Scope::Cages, combinations::find),
            Self::Partners => (Scope::Cages, partners::find),
            Self::EvenOdd
            | Self::Thermometer
            | Self::Neighbours
            | Self::Quad
            | Self::Renban
            | Self::Arrow
            | Self::LittleKiller => (Scope::Constraints(self), constraints::find),
            Self::HouseSum => (Scope::Areas(1), house_sum::find),
            Self::Arrangement => (Scope::Cages, arrangement::find),
            Self::BoxLine => (Scope::Houses, box_line::find),
            Self::NakedPair => (Scope::Houses, naked_subset::find_pairs),
            Self::CommonPeer => (Scope::Houses, common_peer::find),
            Self::CageClaim => (Scope::Cages, cage_claim::find),
            Self::CageSupply => (Scope::CagedHouses, cage_supply::find),
            Self::NakedSubset => (Scope::Houses, naked_subset::find_larger),
            Self::HiddenSubset => (Scope::Houses, hidden_subset::find),
            Self::LawOfLeftovers => (Scope::Mismatches, law_of_leftovers::find),
            Self::RegionSum => (Scope::Areas(region_sum::PAIR), region_sum::find),
            Self::HouseProduct => (Scope::CagedHouses, house_product::find),
            Self::Parity => (Scope::CagedHouses, parity::find),
            Self::SplitCage => (Scope::SplitCages, kept_cage::find_split),
            Self::CagePeer => (Scope::Cages, cage_peer::find),
            Self::KillerPair => (Scope::CagedHouses, shared_numbers::find_killer_pairs),
            Self::WideSum => (Scope::AllAreas(region_sum::SEVERAL), region_sum::find_wide),
            Self::InnieOutie => (Scope::AllAreas(region_sum::AGAINST_ONE), region_sum::find_difference),
            Self::BlockedCombination => (Scope::AllCages, shared_numbers::find_blocked),
            Self::HiddenKillerPair => (Scope::AllHouses, shared_numbers::find_hidden),
            Self::XWing => (Scope::Grids, fish::find::<2>),
            Self::Skyscraper => (Scope::Board, two_places::find_skyscrapers),
            Self::Kite => (Scope::Board, two_places::find_kites),
            Self::Swordfish => (Scope::Grids, fish::find::<3>),
            Self::XyWing => (Scope::AllCells, wings::find_xy),
            Self::XyzWing => (Scope::AllCells, wings::find_xyz),
            Self::WWing => (Scope::AllCells, wings::find_w),
            Self::KeptCage => (Scope::KeptCages, kept_cage::find_small),
            Self::Chain => (Scope::Board, chain::find),
            Self::Net => (Scope::Board, net::find),
            Self::LargeKeptCage => (Scope::KeptCages, kept_cage::find_large),
            Self::ForcingChain => (Scope::Board, forcing_chain::find),
        }
    }

    pub(in crate::logic) fn scope(self) -> Scope {
        self.rung().0
    }

    /// The function that looks at one unit. A caller with many units gets it once.
    pub(in crate::logic) fn finder(self) -> Find {
        self.rung().1
    }

    /// Every unit in which it could find something.
    pub(in crate::logic) fn units(self, state: &State) -> Vec<usize> {
        let mut units = Vec::new();
        if !state.is_finished() {
            self.scope().list_changed(state, 0, &mut units);
        }
        units
    }

    /// Reports every step that it could make now, and makes none.
    pub(in crate::logic) fn find_all(self, state: &State, findings: &mut Findings) {
        for unit in self.units(state) {
            self.finder()(state, unit, findings);
        }
    }
}

/// Remembers when each technique last looked.
#[derive(Clone)]
pub(crate) struct Ladder {
    last_looked: [Tick; Technique::ALL.len()],
    /// Scratch space for the units of one sweep.
    units: Vec<usize>,
}

impl Default for Ladder {
    fn default() -> Self {
        Self { last_looked: [0; Technique::ALL.len()], units: Vec::new() }
    }
}

impl Ladder {
    /// Hands each unit that has changed to `examine`. Returns whether that changed the state.
    pub fn sweep(
        &mut self,
        state: &mut State,
        technique: Technique,
        mut examine: impl FnMut(&mut State, usize),
    ) -> bool {
        let start = state.changes().now;
        let since = std::mem::replace(&mut self.last_looked[technique as usize], start);
        if since < start {
            technique.scope().list_changed(state, since, &mut self.units);
            for &unit in &self.units {
                if state.is_finished() || (technique.scope().stops_at_first_change() && state.changes().now > start) {
                    break;
                }
                examine(state, unit);
            }
        }
        state.changes().now > start
    }
}
