//! Repairs a draft until the ladder finishes it at just the level asked for.

use super::dice::Dice;
use super::stock::Stock;
use crate::Cancel;
use crate::logic::{Grade, grade};
use crate::puzzle::{Cell, Digit, Level, Mask, Puzzle};

/// The budget: so many answers are tried, each with so many repairs.
const DRAFTS_TRIED: usize = 2000;
const REPAIRS_PER_DRAFT: usize = 100;
/// After so many repairs in a row that left no less in doubt, a new answer is quicker.
const MOST_SETBACKS: usize = 4;
/// The way in is the first third of the tray, but at least so many cells.
const FEWEST_IN_WAY: usize = 6;
const EFFORT_KEPT_PERCENT: u32 = 95;

/// A puzzle in the making, which is always true of its answer.
pub(super) trait Draft: Clone {
    /// None if this throw of the dice led nowhere.
    fn new(stock: &'static Stock, level: Level, dice: &mut Dice) -> Option<Self>;

    fn answer(&self) -> &[Digit];

    fn puzzle(&self) -> Puzzle;

    /// Tells the player more where the ladder stalled.
    fn tighten(&mut self, stall: &Stall, dice: &mut Dice);

    /// Tells the player less. `way_in` has the cells that the ladder filled first.
    fn loosen(&mut self, way_in: &[Cell], dice: &mut Dice);

    /// Whether it is a fair example of its kind, given that the ladder finishes it.
    fn shows_its_kind(&self, _: &Cancel) -> bool {
        true
    }
}

/// Where the ladder ended.
pub(super) struct Stall {
    pub candidates: Vec<Mask>,
    /// The cells with several candidates: none if the puzzle was finished.
    pub open: Vec<Cell>,
}

impl Stall {
    fn new(candidates: Vec<Mask>) -> Self {
        Self { open: (0..candidates.len()).filter(|&cell| candidates[cell].len() > 1).collect(), candidates }
    }

    /// How many candidates are still to be struck out.
    fn doubt(&self) -> usize {
        self.open.iter().map(|&cell| self.candidates[cell].len() - 1).sum()
    }
}

/// None if it was cancelled or the budget ran out.
pub(super) fn climb<D: Draft>(
    stock: &'static Stock,
    level: Level,
    dice: &mut Dice,
    cancel: &Cancel,
) -> Option<(Puzzle, Vec<Digit>)> {
    let mut attempt = || repair(D::new(stock, level, dice)?, level, dice, cancel);
    (0..DRAFTS_TRIED).take_while(|_| !cancel.is_cancelled()).find_map(|_| attempt())
}

/// A draft that the ladder finished too easily.
struct Easy<D> {
    draft: D,
    /// The cells that were filled first. Loosening a draft there does most to make it harder.
    way_in: Vec<Cell>,
    effort: u32,
}

impl<D: Draft> Easy<D> {
    fn new(draft: D, Grade { mut order, effort, .. }: Grade) -> Self {
        order.truncate((order.len() / 3).max(FEWEST_IN_WAY));
        Self { draft, way_in: order, effort }
    }

    /// The harder of the two. An earlier one counts for less each time, so that one which leads nowhere is given up.
    fn or_earlier(self, earlier: Option<Self>) -> Self {
        let earlier = earlier.filter(|earlier| earlier.effort > self.effort);
        earlier.map_or(self, |earlier| Self { effort: earlier.effort * EFFORT_KEPT_PERCENT / 100, ..earlier })
    }
}

fn repair<D: Draft>(mut draft: D, level: Level, dice: &mut Dice, cancel: &Cancel) -> Option<(Puzzle, Vec<Digit>)> {
    let (mut hardest, mut nearest) = (None::<Easy<D>>, None::<(D, Stall)>);
    let mut setbacks = 0;
    for _ in (0..REPAIRS_PER_DRAFT).take_while(|_| !cancel.is_cancelled()) {
        let puzzle = draft.puzzle();
        let graded = grade(&puzzle, level);
        if graded.solved {
            if graded.level == level && draft.shows_its_kind(cancel) {
                return Some((puzzle, draft.answer().to_vec()));
            }
            let (levels_short, earlier) = (level as usize - graded.level as usize, hardest.take());
            let base = hardest.insert(Easy::new(draft, graded).or_earlier(earlier));
            (draft, nearest) = (base.draft.clone(), None);
            (0..levels_short.max(1)).for_each(|_| draft.loosen(&base.way_in, dice));
            continue;
        }
        let stall = Stall::new(graded.candidates);
        let is_setback = nearest.as_ref().is_some_and(|(_, before)| before.doubt() <= stall.doubt());
        setbacks = if is_setback { setbacks + 1 } else { 0 };
        if setbacks > MOST_SETBACKS {
            return None;
        }
        // A repair also takes something away. One that left more in doubt is undone.
        let kept = nearest.take().filter(|(_, before)| before.doubt() < stall.doubt());
        let (base, stall) = nearest.insert(kept.unwrap_or((draft, stall)));
        draft = base.clone();
        draft.tighten(stall, dice);
    }
    None
}
