//! How much a step asks a player to hold in their head. Hints take the lightest way to a number.

use super::position::Position;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::Level;

/// What is added for a step that is hard to show, so that several others are taken sooner.
const UNWIELDY: usize = 150;
/// The most load that a light step has.
pub(super) const LIGHT: usize = 48;
/// A search for a lighter way allows steps up to each of these loads in turn.
pub(super) const ALLOWANCES: [usize; 3] = [LIGHT, 84, UNWIELDY];

impl Technique {
    /// What the idea itself takes, however small the case.
    pub(super) fn least_load(self) -> usize {
        match (self, self.level()) {
            // These extend a hard technique, and their size shows in their cages and squares.
            (Self::CagePeer | Self::KillerPair | Self::SplitCage | Self::WideSum | Self::InnieOutie, _) => 20,
            (Self::KeptCage | Self::Chain, _) => 60,
            (Self::Net | Self::LargeKeptCage | Self::ForcingChain, _) => UNWIELDY,
            (_, Level::Gentle) => 4,
            (_, Level::Medium) => 8,
            (_, Level::Hard) => 14,
            (_, Level::Expert) => LIGHT,
        }
    }
}

impl Step {
    /// The idea, what there is to read, the cages involved, and the squares whose candidates matter.
    pub(super) fn load(&self) -> usize {
        let too_long = if self.is_too_long() { UNWIELDY } else { 0 };
        self.technique.least_load() + self.length() + self.cages.len() + self.shown.len() + too_long
    }

    /// Whether it is too long, or would write notes into too many squares.
    pub(super) fn is_unwieldy_in(&self, position: &Position) -> bool {
        self.is_too_long() || position.is_crowded_by(self)
    }

    /// Its load as a hint, which also has to write its notes.
    pub(super) fn load_in(&self, position: &Position) -> usize {
        self.load() + if position.is_crowded_by(self) { UNWIELDY } else { 0 }
    }
}
