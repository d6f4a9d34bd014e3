//! The generator's main loop. It tightens a draft on which the ladder stalls, and loosens one that is too easy.

use std::ops::ControlFlow;

use super::answers::{AnswerSource, FilledBoard};
use super::budget::OutOfBudget;
use super::draft::{DraftPuzzle, Stall};
use super::feature::Feature;
use super::pacing::Verdict;
use super::proposers;
use super::search::{DraftSearch, FinishedPuzzle, SolvedDraft};
use crate::logic::Grade;
use crate::puzzle::Cell;

const REPAIRS_PER_DRAFT: usize = 40;
/// The work of comparing some changes to a draft and making one, for each of its cells.
const WORK_PER_REPAIRED_CELL: usize = 3;
/// After so many tightenings in a row that got the ladder no further, a new draft is quicker.
const MOST_SETBACKS: usize = 4;
/// Pruning a draft costs dozens of grades, so one that stays too easy is soon given up.
const MOST_PRUNINGS: usize = 5;
/// Cages that cover the board get the help of givens only after so many drafts without.
const DRAFTS_WITHOUT_GIVENS: usize = 30;
/// The opening ends when half the board is filled, but not before so many cells are.
const SHORTEST_OPENING: usize = 6;
/// The opening leaves out the very first numbers, one for so many cells. A board with no start is the slowest to grade.
const CELLS_PER_SPARED_NUMBER: usize = 17;
/// How much of its weight the hardest version keeps each time that loosening it gives an easier one.
const WEIGHT_KEPT_PERCENT: u32 = 80;

/// How the repair of one draft is going.
#[derive(Default)]
struct RepairState<'a> {
    /// The hardest version that the ladder has finished. Loosening starts from this.
    hardest: Option<SolvedDraft<'a>>,
    /// The version on which the ladder got furthest since it last finished one. Tightening starts from this.
    nearest: Option<StalledDraft<'a>>,
    /// How many tightenings in a row have got the ladder no further.
    setbacks: usize,
    /// How often the draft has been pruned in vain.
    prunings: usize,
    /// Whether the last version that the ladder finished had a long run. The givens that shorten it are then kept.
    has_dragged: bool,
}

struct StalledDraft<'a> {
    draft: DraftPuzzle<'a>,
    stall: Stall,
}

impl<'a> RepairState<'a> {
    /// Keeps the harder of this version and the hardest so far.
    fn record_solved(&mut self, latest: SolvedDraft<'a>) -> &SolvedDraft<'a> {
        self.nearest = None;
        let hardest = match self.hardest.take() {
            Some(mut earlier) if earlier.grade.weight > latest.grade.weight => {
                // It counts for less each time, so that a version which leads nowhere is given up.
                earlier.grade.weight = earlier.grade.weight * WEIGHT_KEPT_PERCENT / 100;
                earlier
            }
            _ => latest,
        };
        self.hardest.insert(hardest)
    }

    /// Takes out the better of this version and the nearest so far, and counts a setback unless this one got further.
    /// A recut also takes something away, so a tightening can leave the ladder worse off.
    fn better_stalled(&mut self, latest: StalledDraft<'a>) -> StalledDraft<'a> {
        let left = latest.stall.eliminations_left();
        let Some(earlier) = self.nearest.take().filter(|earlier| earlier.stall.eliminations_left() <= left) else {
            self.setbacks = 0;
            return latest;
        };
        self.setbacks += 1;
        if earlier.stall.eliminations_left() < left { earlier } else { latest }
    }

    /// The rules that the hardest version is not known to need.
    fn unproven(&self) -> &[Feature] {
        self.hardest.as_ref().map_or(&[], |solved| &solved.unproven)
    }
}

/// One repair gives the next version to grade, or ends the draft with or without a puzzle.
type Repaired<'a> = ControlFlow<Option<FinishedPuzzle>, DraftPuzzle<'a>>;

impl<'a> DraftSearch<'a> {
    /// Repairs one draft after another. If none works out, it names the rules that were most in the way.
    pub fn run(&mut self) -> Result<FinishedPuzzle, Vec<Feature>> {
        let mut answers = AnswerSource::new(self.template);
        while !self.budget.is_over() && !self.may_settle() {
            let Some(board) = answers.next(&mut self.rng, &mut self.budget) else { break };
            if let Some(draft) = self.begin_draft(board)
                && let Ok(Some(finished)) = self.repair(draft)
            {
                return Ok(finished);
            }
        }
        let recipe = &self.template.recipe;
        match self.fallback.take() {
            Some(fallback) => Ok(fallback),
            None if answers.has_found_one() => Err(self.failures.suspects(recipe)),
            // The board could not even be filled.
            None => Err(Feature::HOUSES.into_iter().rev().filter(|&feature| recipe.has(feature)).collect()),
        }
    }

    /// Lays the first clues on a filled board. None if there was no room for enough of them.
    fn begin_draft(&mut self, board: FilledBoard) -> Option<DraftPuzzle<'a>> {
        let draft = proposers::first_draft(self.template, board.layout, board.answer, &mut self.rng);
        self.drafts_begun += 1;
        let is_complete = draft.shows_its_recipe();
        // A Tenth Box is filled anew many times, and an incomplete draft has used up all its tries.
        let work_per_cell = match (draft.layout.has_tenth_box(), is_complete) {
            (true, _) => 40,
            (false, false) => 10,
            (false, true) => 1,
        };
        self.budget.record(work_per_cell * draft.layout.len());
        if is_complete {
            return Some(draft);
        }
        for &lacking in self.template.ingredients.iter().filter(|&&ingredient| !draft.has_enough(ingredient)) {
            self.failures.add(lacking.feature());
        }
        None
    }

    /// Grades and changes a draft until it is the puzzle asked for. None if it is given up.
    fn repair(&mut self, mut draft: DraftPuzzle<'a>) -> Result<Option<FinishedPuzzle>, OutOfBudget> {
        let mut state = RepairState::default();
        for _ in 0..REPAIRS_PER_DRAFT {
            if let Some(finished) = self.paced_runner_up()? {
                return Ok(Some(finished));
            }
            self.budget.record(WORK_PER_REPAIRED_CELL * draft.layout.len());
            let grade = self.grade(&draft)?;
            let repaired = if grade.solved {
                let solved = SolvedDraft { draft, grade, unproven: self.rules_to_prove.clone() };
                self.finish_or_loosen(solved, &mut state)?
            } else {
                self.tighten(StalledDraft { draft, stall: Stall::new(grade.candidates) }, &mut state)
            };
            match repaired {
                Repaired::Continue(next) => draft = next,
                Repaired::Break(finished) => return Ok(finished),
            }
        }
        Ok(None)
    }

    fn finish_or_loosen(
        &mut self,
        mut solved: SolvedDraft<'a>,
        state: &mut RepairState<'a>,
    ) -> Result<Repaired<'a>, OutOfBudget> {
        if !state.has_dragged {
            self.drop_givens(&mut solved)?;
        }
        let verdict = self.prune(&mut solved)?;
        state.has_dragged = matches!(verdict, Verdict::Drags(_));
        match verdict {
            Verdict::Paced => return Ok(Repaired::Break(Some(FinishedPuzzle::of(&solved.draft)))),
            Verdict::Drags(run) => {
                state.nearest = None;
                return Ok(self.tighten(StalledDraft { draft: solved.draft, stall: Stall::of_run(run) }, state));
            }
            Verdict::TooEasy => {}
        }
        // A tiling has no clue that could be dropped, so pruning it costs next to nothing.
        if !self.template.recipe.is_tiled() && solved.grade.hurdles.is_empty() {
            state.prunings += 1;
        }
        if self.may_settle() || state.prunings > MOST_PRUNINGS {
            return Ok(Repaired::Break(None));
        }
        let levels_too_easy = self.template.level as usize - solved.grade.level as usize;
        let hardest = state.record_solved(solved);
        let mut draft = hardest.draft.clone();
        for _ in 0..levels_too_easy.max(1) {
            proposers::loosen(&mut draft, opening(&hardest.grade), &hardest.unproven, &mut self.rng);
        }
        Ok(Repaired::Continue(draft))
    }

    fn tighten(&mut self, stalled: StalledDraft<'a>, state: &mut RepairState<'a>) -> Repaired<'a> {
        let nearest = state.better_stalled(stalled);
        let mut draft = nearest.draft.clone();
        let is_stuck = state.setbacks > MOST_SETBACKS;
        let is_tightened = !is_stuck && proposers::tighten(&mut draft, &nearest.stall, state.unproven(), &mut self.rng);
        if !is_tightened && self.may_add_givens() {
            draft.add_givens(&nearest.stall, &mut self.rng);
            state.setbacks = 0;
        } else if is_stuck {
            return Repaired::Break(None);
        } else {
            state.nearest = Some(nearest);
        }
        Repaired::Continue(draft)
    }

    fn may_add_givens(&self) -> bool {
        let recipe = &self.template.recipe;
        recipe.may_have_givens() && (!recipe.is_tiled() || self.drafts_begun > DRAFTS_WITHOUT_GIVENS)
    }
}

/// The cells that the ladder filled first. Loosening a draft there does most to make it harder.
fn opening(grade: &Grade) -> &[Cell] {
    let cells = grade.order.len();
    &grade.order[cells / CELLS_PER_SPARED_NUMBER..(cells / 2).max(SHORTEST_OPENING)]
}
