//! The panel for several squares: their sum, product or difference, and what they leave over.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use calcudoku_engine::puzzle::{Cell, Digit, KeptCage, Op};

use super::arithmetic::{equation, house_names, is_lone, result};
use super::message::{KeptMessage, Message};
use super::state::GameBoard;
use crate::ui::Ui;
use crate::view::{Pictogram, WorkbenchView};
use crate::words::{Arg, Phrase, phrase};
use crate::workbench::{Difference, Facts, Leftover, Tally, Working};

/// All that is known of some squares in one position.
pub(super) struct Reckoning {
    cells: BTreeSet<Cell>,
    numbers: Vec<Option<Digit>>,
    kept: Vec<KeptCage>,
    sum: Tally,
    /// Only where a cage among the squares multiplies.
    product: Option<Tally>,
    /// Only where their sum is not known.
    difference: Option<Difference>,
}

/// One tap is announced, drawn and perhaps kept from the same reckoning, and writing notes does not change it.
#[derive(Default)]
pub(super) struct LastReckoning(RefCell<Option<Arc<Reckoning>>>);

/// The squares that the panel speaks of, for the board to mark.
#[derive(Default)]
pub(super) struct PanelSquares {
    pub left_over: Vec<Cell>,
    pub difference: Option<KeptCage>,
}

impl GameBoard {
    /// The selection's sum, where houses, cages and numbers give it.
    pub fn total(&self) -> Option<i64> {
        let numbers = self.game.numbers();
        let facts = Facts::new(self.game.puzzle(), &numbers, self.game.kept(), Op::Add);
        facts.total(&self.selection.cells)?.result.number()
    }

    pub(super) fn reckon(&self) -> Arc<Reckoning> {
        let mut last = self.last_reckoning.0.borrow_mut();
        let numbers = self.game.numbers();
        let is_current = |old: &Arc<Reckoning>| {
            old.cells == self.selection.cells && old.numbers == numbers && old.kept == self.game.kept()
        };
        let reckoning = last.take().filter(is_current).unwrap_or_else(|| Arc::new(self.reckon_anew(numbers)));
        last.insert(reckoning).clone()
    }

    fn reckon_anew(&self, numbers: Vec<Option<Digit>>) -> Reckoning {
        let puzzle = self.game.puzzle();
        let cells = &self.selection.cells;
        let facts = |op| Facts::new(puzzle, &numbers, self.game.kept(), op);
        let sums = facts(Op::Add);
        let sum = sums.tally(cells);
        let mut cages = cells.iter().filter_map(|&cell| puzzle.cage_of(cell));
        let multiplies = cages.any(|cage| puzzle.cages()[cage].op == Op::Multiply);
        let product = multiplies.then(|| facts(Op::Multiply).tally(cells));
        let difference = if sum.total.is_none() { sums.difference(&self.selection.to_vec()) } else { None };
        Reckoning { cells: cells.clone(), numbers, kept: self.game.kept().to_vec(), sum, product, difference }
    }

    /// The cage that Keep would make, and the button's words. What is left over goes before the selection itself.
    pub(super) fn worth_keeping(&self, reckoning: &Reckoning) -> Option<(KeptCage, Phrase)> {
        let Reckoning { sum, difference, .. } = reckoning;
        let (cage, which) = if let Some(Difference { added, subtracted, working }) = difference {
            (as_cage(added, subtracted, working)?, "difference")
        } else if let Some(leftover) = reckoning.marked_leftover().filter(|leftover| leftover.working.op == Op::Add) {
            let Leftover { added, subtracted, sticks_out, working } = leftover;
            let which = if *sticks_out { "outside" } else { "inside" };
            (as_cage(added, subtracted, working)?, if subtracted.is_empty() { which } else { "difference" })
        } else {
            (as_cage(&self.selection.to_vec(), &[], sum.total.as_ref().filter(|_| !sum.fills_houses)?)?, "chosen")
        };
        // One empty square needs its number, not a cage.
        let is_empty = |cell: Cell| self.game.squares()[cell].number.is_none();
        cage.all_cells().filter(|&cell| is_empty(cell)).nth(1)?;
        let label = phrase!("keep-squares", which = which, squares = cage.cells.len());
        self.why_known_already(&cage, is_empty).is_none().then_some((cage, label))
    }

    pub(super) fn sum_panel(&self, reckoning: &Reckoning, ui: &Ui<'_, Message>) -> (WorkbenchView, PanelSquares) {
        let puzzle = self.game.puzzle();
        let cells = &self.selection.cells;
        let is_whole = self.selection.whole_cages(puzzle) == *cells;
        let cages = puzzle.cages().iter().filter(|cage| is_whole && cells.contains(&cage.cells[0])).count();
        let mut detail = phrase!("workbench-selection", cages = cages, squares = cells.len());
        let mut lines = Vec::new();
        let mut squares = PanelSquares::default();

        let (first, second) = reckoning.in_order();
        let heading = if let Some(Difference { added, subtracted, working }) = &reckoning.difference {
            detail = phrase!("workbench-more-than", added = added.len(), subtracted = subtracted.len());
            lines.push(self.after_houses(working, equation(working).into()));
            squares.difference = as_cage(added, subtracted, working);
            lines.extend(reckoning.product.iter().flat_map(|product| self.aside(product)));
            result(working)
        } else {
            // Keep is about what is left over, so that comes first, where it is always in sight.
            if let Some(leftover) = &first.leftover {
                lines.push(self.leftover_line(leftover));
                squares.left_over = [&leftover.added[..], &leftover.subtracted].concat();
                squares.difference = as_cage(&leftover.added, &leftover.subtracted, &leftover.working)
                    .filter(|cage| !cage.subtracted.is_empty());
            }
            lines.extend(self.working_of(first));
            lines.extend(second.into_iter().flat_map(|second| self.aside(second)));
            match (&first.total, &first.known_part) {
                (Some(total), _) => result(total),
                (None, Some(known)) => {
                    let count = cells.len() - first.uncovered.len();
                    detail = phrase!("workbench-known-part", known = count, squares = cells.len());
                    result(known)
                }
                (None, None) => {
                    detail = phrase!("workbench-chosen", squares = cells.len());
                    String::new()
                }
            }
        };
        if !reckoning.is_settled() && first.leftover.is_none() {
            lines.push(
                phrase!("workbench-unsettled", op = first.op.id(), others = first.known_part.iter().count()).into(),
            );
            if first.known_part.is_some() {
                squares.left_over.clone_from(&first.uncovered);
            }
        }

        let mut controls = Vec::new();
        if let Some((_, label)) = self.worth_keeping(reckoning) {
            controls.push(ui.button(label, Message::Kept(KeptMessage::KeepOffered)).showing(Pictogram::Keep));
        }
        if !is_whole && (!reckoning.is_settled() || first.fills_houses) {
            controls.push(ui.button(phrase!("whole-cages"), Message::SelectWholeCages).showing(Pictogram::Cage));
        }
        let lines = lines.into_iter().map(|line| ui.say(phrase!("workbench-line", line = line))).collect();
        (WorkbenchView { heading, detail: ui.say(detail), lines, controls, ..WorkbenchView::default() }, squares)
    }

    /// The working of the total, or else of the known part. There is none for a target that the heading repeats.
    fn working_of(&self, tally: &Tally) -> Option<Arg> {
        let working = tally.total.as_ref().or(tally.known_part.as_ref())?;
        let houses = house_names(self.game.puzzle().layout(), working);
        match houses {
            // The line about what is left over begins with these same houses.
            Some(_) if tally.fills_houses && tally.leftover.is_some() => None,
            Some(house) if is_lone(working) => {
                Some(phrase!("workbench-holds", house = house, op = working.op.id(), whole = equation(working)).into())
            }
            None if is_lone(working) => None,
            _ => Some(self.after_houses(working, equation(working).into())),
        }
    }

    fn leftover_line(&self, Leftover { added, subtracted, sticks_out, working }: &Leftover) -> Arg {
        let place = if subtracted.is_empty() {
            let side = if *sticks_out { "outside" } else { "inside" };
            phrase!("workbench-left-over", side = side, squares = added.len())
        } else {
            phrase!("workbench-more-than", added = added.len(), subtracted = subtracted.len())
        };
        self.after_houses(working, Arg::joined([Arg::from(equation(working)), place.into()], " "))
    }

    /// The sum or the product that the heading does not show. What it leaves over is not marked on the board.
    fn aside(&self, tally: &Tally) -> Vec<Arg> {
        let count = self.selection.cells.len();
        let covered = count - tally.uncovered.len();
        // Numbers and single squares alone are not worth a line.
        let known = tally.known_part.as_ref().filter(|known| known.uses_a_cage() && known.terms.len() < covered);
        let leftover = tally.leftover.as_ref().filter(|leftover| known.is_some() && leftover.subtracted.is_empty());
        let made = tally.total.as_ref().map(|total| (total, count)).or(known.map(|known| (known, covered)));
        let made = made.filter(|_| !tally.fills_houses || leftover.is_none());
        let left = leftover.map(|leftover| (&leftover.working, leftover.added.len()));
        let line = |(working, squares): (&Working, usize)| {
            phrase!("workbench-aside", op = tally.op.id(), working = equation(working), squares = squares).into()
        };
        made.into_iter().chain(left).map(line).collect()
    }

    /// Puts the names of the houses that a working uses before its text.
    fn after_houses(&self, working: &Working, text: Arg) -> Arg {
        Arg::joined(house_names(self.game.puzzle().layout(), working).into_iter().chain([text]), ": ")
    }
}

impl Reckoning {
    /// Whether the selection has a sum, a product or a difference.
    pub fn is_settled(&self) -> bool {
        self.difference.is_some() || self.in_order().0.total.is_some()
    }

    /// What a screen reader says after the selection.
    pub fn spoken(&self) -> Option<Phrase> {
        if let Some(difference) = &self.difference {
            return Some(phrase!("spoken-difference", total = result(&difference.working)));
        }
        Some(phrase!("spoken-total", total = self.sum.total.as_ref()?.result.number()?))
    }

    /// The one that tells more about the squares comes first, and has the heading.
    fn in_order(&self) -> (&Tally, Option<&Tally>) {
        let merit = |tally: &Tally| (tally.total.is_some(), std::cmp::Reverse(tally.uncovered.len()));
        match &self.product {
            Some(product) if merit(product) > merit(&self.sum) => (product, Some(&self.sum)),
            product => (&self.sum, product.as_ref()),
        }
    }

    /// The board marks only one set of squares as left over.
    fn marked_leftover(&self) -> Option<&Leftover> {
        self.in_order().0.leftover.as_ref()
    }
}

fn as_cage(added: &[Cell], subtracted: &[Cell], working: &Working) -> Option<KeptCage> {
    Some(KeptCage::new(added.to_vec(), subtracted.to_vec(), working.result.number()?))
}
