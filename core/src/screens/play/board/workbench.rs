//! The workbench under the board, in words.

use std::collections::BTreeSet;

use calcudoku_engine::puzzle::{Cage, Cell, House, HouseKind, Mask, Op};

use super::message::{Edit, Message};
use super::state::GameBoard;
use crate::game::{CageId, Strike};
use crate::ui::Ui;
use crate::view::{CombinationView, Pictogram, WorkbenchView};
use crate::words::{Arg, Phrase, numeral, phrase};
use crate::workbench::{self, CageCombination, Combinations, Remainder, Term, Total};

impl GameBoard {
    /// The selection's sum, where targets and numbers settle it.
    pub fn total(&self) -> Option<i64> {
        workbench::total(self.game.puzzle(), &self.selection.cells, &self.game.numbers(), Op::Add).map(|sum| sum.result)
    }

    /// Strikes out, or brings back, the combination at this place in the selected cage's list.
    pub(super) fn strike(&mut self, place: usize) {
        let Some((cage, Combinations::Listed(mut listed))) = self.selected_combinations() else { return };
        if listed.get(place).is_some_and(|combination| !combination.is_ruled_out) {
            self.game.toggle_strike(Strike(CageId::Drawn(cage), listed.swap_remove(place).digits));
        }
    }

    /// For each empty square of the selected cage, the digits of the combinations that remain. None if none does.
    pub(super) fn remaining_notes(&self) -> Option<Vec<(Cell, Mask)>> {
        let (index, Combinations::Listed(listed)) = self.selected_combinations()? else { return None };
        let puzzle = self.game.puzzle();
        let numbers = self.game.numbers();
        let cage = &puzzle.all_cages()[index];
        let remaining = listed.iter().filter(|combination| self.remains(index, combination));
        let needed =
            remaining.map(|combination| combination.still_needed(cage, &numbers)).reduce(|all, one| all | one)?;
        let notes = |cell: Cell| needed & workbench::allowed(puzzle, cell, &numbers, self.game.squares()[cell].notes);
        Some(cage.cells.iter().filter(|&&cell| numbers[cell].is_none()).map(|&cell| (cell, notes(cell))).collect())
    }

    /// The one cage that holds every selected square. One that is mapped to the Tenth Box counts too.
    pub(super) fn selected_cage(&self) -> Option<usize> {
        let cells = &self.selection.cells;
        let holds_all =
            |cage: &Cage| cells.len() <= cage.cells.len() && cells.iter().all(|cell| cage.cells.contains(cell));
        self.game.puzzle().all_cages().iter().position(holds_all).filter(|_| !cells.is_empty())
    }

    fn selected_combinations(&self) -> Option<(usize, Combinations)> {
        self.selected_cage().map(|index| (index, self.combinations(index)))
    }

    fn combinations(&self, index: usize) -> Combinations {
        let puzzle = self.game.puzzle();
        let notes: Vec<Mask> = self.game.squares().iter().map(|square| square.notes).collect();
        workbench::combinations(puzzle, &puzzle.all_cages()[index], &self.game.numbers(), &notes)
    }

    fn remains(&self, cage: usize, combination: &CageCombination) -> bool {
        !combination.is_ruled_out
            && !self.game.position().struck.contains(&Strike(CageId::Drawn(cage), combination.digits.clone()))
    }

    /// Lists a cage's combinations under its title.
    pub(super) fn with_combinations(&self, title: WorkbenchView, index: usize, ui: &Ui<'_, Message>) -> WorkbenchView {
        let cage = &self.game.puzzle().all_cages()[index];
        let listed = match self.combinations(index) {
            Combinations::Listed(listed) if !listed.is_empty() => listed,
            unlisted => {
                let line = match unlisted {
                    Combinations::Listed(_) => phrase!("workbench-none"),
                    Combinations::Counted(Some(count)) => phrase!("workbench-counted", count = count),
                    Combinations::Any => phrase!("rule-no-target"),
                    Combinations::Counted(None) => phrase!("workbench-countless"),
                };
                return WorkbenchView { lines: vec![ui.say(line)], ..title };
            }
        };
        let view = |(place, combination)| self.combination_view(index, place, combination, ui);
        let combinations: Vec<CombinationView> = listed.iter().enumerate().map(view).collect();
        let is_open = cage.cells.iter().any(|&cell| self.game.squares()[cell].number.is_none());
        let write = ui.button(phrase!("write-as-notes"), Message::Edit(Edit::WriteNotes)).showing(Pictogram::Notes);
        let write = write.enabled_if(is_open && combinations.iter().any(|one| !one.struck));
        WorkbenchView { combinations, controls: vec![write], ..title }
    }

    pub(super) fn what_is_left(&self, cage: &Cage) -> Phrase {
        let puzzle = self.game.puzzle();
        let numbers = self.game.numbers();
        let (empty, filled): (BTreeSet<Cell>, BTreeSet<Cell>) =
            cage.cells.iter().partition(|&&cell| numbers[cell].is_none());
        let entered: Vec<i8> =
            filled.iter().filter_map(|&cell| numbers[cell]).map(|digit| puzzle.layout().value(digit)).collect();
        match workbench::rest_of_target(cage.op, cage.target, &entered) {
            _ if filled.is_empty() => phrase!("workbench-squares", squares = empty.len()),
            _ if empty.is_empty() => phrase!("workbench-full"),
            Some(rest) => phrase!("workbench-left", rest = amount(rest, cage.op), squares = empty.len()),
            None => phrase!("workbench-has", numbers = Arg::and(entered), squares = empty.len()),
        }
    }

    fn combination_view(
        &self,
        index: usize,
        place: usize,
        combination: &CageCombination,
        ui: &Ui<'_, Message>,
    ) -> CombinationView {
        let puzzle = self.game.puzzle();
        let is_struck = !self.remains(index, combination);
        let cage = &puzzle.all_cages()[index];
        let values = puzzle.layout().values_of(&combination.digits);
        let mut parts: Vec<String> = values.iter().map(|&value| numeral(value)).collect();
        // With only a space between them, 1 and 2 could be taken for 12.
        let has_tens = puzzle.values().iter().any(|value| value.abs() >= 10);
        // Where the sign is hidden, each says which signs make the target.
        if cage.op == Op::Hidden {
            let signs = Op::ARITHMETIC.into_iter().filter(|op| op.reaches(cage.target, &values));
            parts.extend(signs.map(|op| op.sign().to_owned()));
        }
        let state = match (combination.is_ruled_out, is_struck) {
            (true, _) => "ruled-out",
            (false, true) => "struck",
            (false, false) => "open",
        };
        CombinationView {
            spoken: phrase!("spoken-combination", numbers = parts.join(", "), state = state).say(ui.language),
            label: parts.join(if has_tens { ", " } else { " " }),
            struck: is_struck,
            action: (!combination.is_ruled_out).then(|| ui.action(Message::Edit(Edit::Strike(place)))),
        }
    }

    /// Also gives the cells that the sum leaves over.
    pub(super) fn sum_bench(&self, ui: &Ui<'_, Message>) -> (WorkbenchView, Vec<Cell>) {
        let puzzle = self.game.puzzle();
        let cells = &self.selection.cells;
        let numbers = self.game.numbers();
        let cages: BTreeSet<usize> = cells.iter().filter_map(|&cell| puzzle.cage_of(cell)).collect();
        let is_whole = self.selection.whole_cages(puzzle) == *cells;
        let multiplies = cages.iter().any(|&cage| puzzle.cages()[cage].op == Op::Multiply);
        let ops: &[Op] = if multiplies { &[Op::Add, Op::Multiply] } else { &[Op::Add] };
        let totals: Vec<Total> = ops.iter().filter_map(|&op| workbench::total(puzzle, cells, &numbers, op)).collect();
        let mut lines = Vec::new();
        let mut left_over = Vec::new();
        for total in &totals {
            let is_lone = matches!(&total.terms[..], [term] if term.without.is_empty());
            if !is_lone {
                lines.push(written_out(total));
            }
            if let Some(remainder) = workbench::remainder(puzzle, cells, total) {
                lines.push(self.remainder_sentence(&remainder, total.op).say(ui.language));
                left_over = [remainder.inside, remainder.outside].concat();
            }
        }
        if totals.is_empty() {
            lines.push(
                if is_whole { phrase!("workbench-unsettled") } else { phrase!("workbench-part-cages") }
                    .say(ui.language),
            );
        }
        let detail =
            phrase!("workbench-selection", cages = if is_whole { cages.len() } else { 0 }, squares = cells.len());
        let whole_cages = ui.button(phrase!("whole-cages"), Message::SelectWholeCages).showing(Pictogram::Cage);
        let view = WorkbenchView {
            heading: totals.first().map(|total| amount(total.result, total.op)).unwrap_or_default(),
            detail: detail.say(ui.language),
            lines,
            controls: if is_whole { Vec::new() } else { vec![whole_cages] },
            ..WorkbenchView::default()
        };
        (view, left_over)
    }

    fn remainder_sentence(&self, remainder: &Remainder, op: Op) -> Phrase {
        let layout = self.game.puzzle().layout();
        let houses = || remainder.houses.iter().map(|&house| &layout.houses()[house]);
        let number = |house: &House| match house.kind {
            HouseKind::Row => layout.place(house.cells[0]).row + 1,
            HouseKind::Column => layout.place(house.cells[0]).column + 1,
            _ => house.index + 1,
        };
        let first = &layout.houses()[remainder.houses[0]];
        let count = remainder.houses.len();
        let numbers = Arg::and(houses().map(number));
        let names = match first.kind {
            _ if count == 1 => layout.house_name(first),
            HouseKind::Row => phrase!("workbench-rows", numbers = numbers),
            HouseKind::Column => phrase!("workbench-columns", numbers = numbers),
            HouseKind::Region => phrase!("workbench-regions", numbers = numbers),
            _ if layout.grids().len() > 1 => phrase!("workbench-these-boxes", count = count),
            _ => phrase!("workbench-boxes", numbers = numbers),
        };
        let hold = phrase!("workbench-hold", houses = names, count = count, op = op.id(), whole = remainder.whole);
        let result = remainder.result;
        match (remainder.inside.len(), remainder.outside.len()) {
            (0, 0) => phrase!("workbench-exactly", hold = hold),
            (inside, 0) => phrase!("workbench-leaves", hold = hold, result = amount(result, op), squares = inside),
            (0, outside) => {
                phrase!("workbench-sticks-out", hold = hold, result = amount(result, op), squares = outside)
            }
            _ => {
                let how = match result {
                    ..0 => "less",
                    0 => "same",
                    1.. => "more",
                };
                phrase!("workbench-differs", hold = hold, how = how, by = result.abs())
            }
        }
    }
}

/// A product has its sign, as on a cage, so that it is not taken for a sum.
fn amount(number: i64, op: Op) -> String {
    if op == Op::Multiply { bracketed(number) + op.sign() } else { numeral(number) }
}

pub(super) fn bracketed(number: i64) -> String {
    if number < 0 { format!("({})", numeral(number)) } else { numeral(number) }
}

/// "10 + (13 − 4) + 7 = 26"
fn written_out(total: &Total) -> String {
    let undo = if total.op == Op::Multiply { Op::Divide } else { Op::Subtract };
    let term = |Term { amount, without }: &Term| {
        let parts = [*amount].into_iter().chain(without.iter().map(|&value| value.into())).map(bracketed);
        let text = parts.collect::<Vec<_>>().join(&format!(" {} ", undo.sign()));
        if without.is_empty() { text } else { format!("({text})") }
    };
    let terms: Vec<String> = total.terms.iter().map(term).collect();
    format!("{} = {}", terms.join(&format!(" {} ", total.op.sign())), numeral(total.result))
}
