//! Cages on part of the tray, which leave other clues something to say.

use super::{Amount, Proposer};
use crate::generator::draft::{Draft, Stall};
use crate::generator::draft_cage::DraftCage;
use crate::generator::rng::SeededRng;
use crate::generator::room::{self, Room};
use crate::generator::{Feature, Recipe};
use crate::puzzle::{Cell, Level};

const PLACES_TRIED: usize = 150;
const CAGES_COMPARED: usize = 16;
/// How often a cage has 2, 3, 4 and 5 squares.
const SIZE_WEIGHTS: [usize; 4] = [6, 6, 3, 1];
/// Three grids with every bar shown need few.
const ON_THREE_GRIDS: Amount = Amount { least: 5, first: 5, most: 9 };

pub(super) struct Scatter(Amount);

impl Scatter {
    pub fn new(recipe: &Recipe, cells: usize, level: Level) -> Self {
        let is_samurai = recipe.has(Feature::ThreeGrids) && recipe.has(Feature::Bars);
        Self(if is_samurai { ON_THREE_GRIDS } else { Amount::new(recipe, Feature::Cages, cells * 2 / 5, level) })
    }

    /// While the quotas are missed, it takes only a cage that brings them nearer.
    fn add_anywhere(draft: &mut Draft, rng: &mut SeededRng) -> bool {
        let (room, shortfall) = (Room::of(draft), draft.cages.shortfall(&[], &[]));
        let propose = |_| {
            let is_big = shortfall > 0 && draft.template.signs.rules.big.is_some() && rng.below(2) == 0;
            let cage = propose(draft, &room, rng.below(draft.layout.len()), is_big, rng)?;
            (draft.cages.shortfall(&[], &[cage]) < shortfall.max(1)).then_some(cage)
        };
        let cage = (0..PLACES_TRIED).find_map(propose);
        cage.map(|cage| draft.cages.exchange(&[], &[cage])).is_some()
    }
}

impl Proposer for Scatter {
    fn feature(&self) -> Feature {
        Feature::Cages
    }

    fn lay(&self, draft: &mut Draft, rng: &mut SeededRng) -> bool {
        let may_go_on = Self::add_anywhere(draft, rng) || draft.layout.has_tenth_box();
        may_go_on && (self.count(draft) < self.0.first || !self.is_shown(draft))
    }

    fn is_shown(&self, draft: &Draft) -> bool {
        self.count(draft) >= self.0.least && draft.cages.shortfall(&[], &[]) == 0
    }

    fn tighten(&self, draft: &mut Draft, stall: &Stall, rng: &mut SeededRng) -> bool {
        if self.count(draft) >= self.0.most || draft.layout.has_tenth_box() {
            return false;
        }
        let room = Room::of(draft);
        let cages = (0..3 * CAGES_COMPARED).filter_map(|_| propose(draft, &room, rng.pick(&stall.open)?, false, rng));
        let best = cages.take(CAGES_COMPARED).max_by_key(|cage| cage.strikes(draft.template, &stall.candidates));
        best.map(|cage| draft.cages.exchange(&[], &[cage])).is_some()
    }

    /// Where there would be too few, one elsewhere takes its place.
    fn loosen(&self, draft: &mut Draft, _: &[Cell], rng: &mut SeededRng) {
        let mut looser = draft.clone();
        self.remove(&mut looser, rng.below(self.count(draft)));
        if looser.shows_its_recipe() || (Self::add_anywhere(&mut looser, rng) && looser.shows_its_recipe()) {
            *draft = looser;
        }
    }

    fn count(&self, draft: &Draft) -> usize {
        draft.cages.list().len()
    }

    fn remove(&self, draft: &mut Draft, index: usize) {
        draft.cages.exchange(&[index], &[]);
    }
}

/// A cage of several free squares, whose target has room.
fn propose(draft: &Draft, room: &Room, start: Cell, is_big: bool, rng: &mut SeededRng) -> Option<DraftCage> {
    let (template, mut free) = (draft.template, draft.cages.free_cells());
    let cells = if is_big {
        template.grow_big(&mut free, start, &draft.answer, rng)
    } else {
        let size = rng.weighted((2..=template.signs.rules.largest).zip(SIZE_WEIGHTS))?;
        template.grow(&mut free, start, size, rng)
    };
    let cage = (cells.len() > 1).then(|| DraftCage::new(template, &draft.answer, cells, rng))??;
    let holds =
        || draft.holds(&cells.iter().collect::<Vec<_>>(), |values| cage.sign.op.reaches(cage.sign.target, values));
    (room.has(&room::of_target(&draft.layout, &cage)) && holds()).then_some(cage)
}
