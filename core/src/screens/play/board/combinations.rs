//! The combinations of the chosen cage, drawn or kept: listing them, striking them out, and writing them as notes.

use calcudoku_engine::puzzle::{Cell, Digit, Mask, Op};

use super::arithmetic::signed;
use super::message::{Edit, Message};
use super::state::GameBoard;
use crate::game::{CageId, Strike};
use crate::ui::Ui;
use crate::view::{CombinationView, Pictogram, WorkbenchView};
use crate::words::{Arg, Phrase, numeral, phrase};
use crate::workbench::{self, CageCombination, Combinations};

/// A cage's combinations that the numbers and the notes allow.
struct Listing<'a> {
    cage: CageId,
    op: Op,
    target: i64,
    /// The squares that are added, and those that a difference subtracts.
    sides: [&'a [Cell]; 2],
    numbers: Vec<Option<Digit>>,
    /// Each with whether the player has struck it out.
    combinations: Vec<(Vec<Digit>, bool)>,
}

impl GameBoard {
    /// Strikes out, or brings back, the combination at this place in the selected cage's list.
    pub(super) fn strike(&mut self, place: usize) {
        let Some(Ok(Listing { cage, combinations, .. })) = self.listing() else { return };
        if let Some((digits, _)) = combinations.into_iter().nth(place) {
            self.game.toggle_strike(Strike(cage, digits));
        }
    }

    /// For each empty square of the selected cage, the digits of the combinations that remain. None if none does.
    pub(super) fn remaining_notes(&self) -> Option<Vec<(Cell, Mask)>> {
        let listing = self.listing()?.ok()?;
        let mut needed = [Mask::EMPTY; 2];
        listing.remaining().next()?;
        for digits in listing.remaining() {
            for (all, digits) in needed.iter_mut().zip(listing.still_needed(digits)) {
                *all |= digits.into_iter().collect();
            }
        }
        let mut notes = Vec::new();
        for (cells, needed) in listing.sides.into_iter().zip(needed) {
            for &cell in cells.iter().filter(|&&cell| listing.numbers[cell].is_none()) {
                let written = self.game.squares()[cell].notes;
                notes.push((cell, needed & workbench::allowed(self.game.puzzle(), cell, &listing.numbers, written)));
            }
        }
        Some(notes)
    }

    /// Lists the selected cage's combinations under its title.
    pub(super) fn with_combinations(&self, title: WorkbenchView, ui: &Ui<'_, Message>) -> WorkbenchView {
        let listing = match self.listing() {
            Some(Ok(listing)) => listing,
            Some(Err(why)) => return WorkbenchView { lines: vec![ui.say(why)], ..title },
            None => return title,
        };
        let view = |place| self.combination_view(&listing, place, ui);
        let write = ui.button(phrase!("write-as-notes"), Message::Edit(Edit::WriteNotes)).showing(Pictogram::Notes);
        WorkbenchView {
            summary: self.summary(&listing).map(|summary| ui.say(summary)).unwrap_or_default(),
            combinations: (0..listing.combinations.len()).map(view).collect(),
            controls: vec![write.enabled_if(listing.remaining().next().is_some())],
            ..title
        }
    }

    /// None unless a cage with an empty square is selected. The error says why nothing is listed.
    fn listing(&self) -> Option<Result<Listing<'_>, Phrase>> {
        let puzzle = self.game.puzzle();
        let numbers = self.game.numbers();
        let notes: Vec<Mask> = self.game.squares().iter().map(|square| square.notes).collect();
        let (cage, op, target, sides, found) = if let Some(kept) = self.selected_kept() {
            let found = workbench::kept_combinations(puzzle, kept, &numbers, &notes);
            (CageId::Kept(kept.clone()), Op::Add, kept.total, [&kept.cells[..], &kept.subtracted], found)
        } else {
            let index = self.selected_cage()?;
            let cage = &puzzle.all_cages()[index];
            let found = workbench::combinations(puzzle, cage, &numbers, &notes);
            (CageId::Drawn(index), cage.op, cage.target, [&cage.cells[..], &[]], found)
        };
        sides.into_iter().flatten().find(|&&cell| numbers[cell].is_none())?;
        Some(match found {
            Combinations::Listed(listed) if listed.iter().any(|one| !one.is_ruled_out) => {
                let is_struck = |digits: &[Digit]| {
                    self.game.position().struck.iter().any(|Strike(of, struck)| *of == cage && struck == digits)
                };
                let allowed = listed.into_iter().filter(|one| !one.is_ruled_out);
                let combinations =
                    allowed.map(|CageCombination { digits, .. }| (digits.clone(), is_struck(&digits))).collect();
                Ok(Listing { cage, op, target, sides, numbers, combinations })
            }
            Combinations::Listed(_) => Err(phrase!("workbench-none")),
            Combinations::Counted(Some(count)) => Err(phrase!("workbench-counted", count = count)),
            Combinations::Counted(None) => Err(phrase!("workbench-countless")),
            Combinations::Any => Err(phrase!("rule-no-target")),
        })
    }

    /// The numbers that all the remaining combinations have, and those that none has. One alone speaks for itself.
    fn summary(&self, listing: &Listing<'_>) -> Option<Phrase> {
        listing.remaining().nth(1)?;
        let layout = self.game.puzzle().layout();
        let mut always = layout.all_digits();
        let mut never = layout.all_digits();
        for digits in listing.remaining() {
            let shown: Mask = listing.shown(digits).into_iter().flatten().collect();
            always &= shown;
            never -= shown;
        }
        let list = |digits: Mask| Arg::joined(layout.values_in(digits), ", ");
        match (always.is_empty(), never.is_empty()) {
            (true, true) => None,
            (false, true) => Some(phrase!("workbench-always", always = list(always))),
            (true, false) => Some(phrase!("workbench-never", never = list(never))),
            (false, false) => Some(phrase!("workbench-always-never", always = list(always), never = list(never))),
        }
    }

    fn combination_view(&self, listing: &Listing<'_>, place: usize, ui: &Ui<'_, Message>) -> CombinationView {
        let puzzle = self.game.puzzle();
        let (digits, is_struck) = &listing.combinations[place];
        let [added, subtracted] = listing.shown(digits);
        let said = |digits: &[Digit]| {
            puzzle.layout().values_of(digits).into_iter().map(numeral).collect::<Vec<_>>().join(", ")
        };
        let mut label = workbench::label(puzzle, &added, &subtracted);
        let mut spoken = said(&added);
        if !subtracted.is_empty() {
            spoken = ui.say(phrase!("spoken-less", added = spoken, subtracted = said(&subtracted)));
        }
        // Where the sign is hidden, each says which signs make the target.
        if listing.op == Op::Hidden {
            let values = puzzle.layout().values_of(digits);
            for op in Op::ARITHMETIC.into_iter().filter(|op| op.reaches(listing.target, &values)) {
                label = format!("{label} {}", op.sign());
                spoken = format!("{spoken}, {}", op.sign());
            }
        }
        if *is_struck {
            spoken = ui.say(phrase!("spoken-struck-combination", numbers = spoken));
        }
        CombinationView { label, spoken, struck: *is_struck, action: ui.action(Message::Edit(Edit::Strike(place))) }
    }

    /// What some squares that make this target still lack.
    pub(super) fn what_is_left(&self, cells: &[Cell], op: Op, target: i64) -> Phrase {
        let layout = self.game.puzzle().layout();
        let numbers = cells.iter().filter_map(|&cell| self.game.squares()[cell].number);
        let entered: Vec<i8> = numbers.map(|digit| layout.value(digit)).collect();
        let empty = cells.len() - entered.len();
        match workbench::rest_of_target(op, target, &entered) {
            _ if entered.is_empty() => phrase!("workbench-squares", squares = empty),
            _ if empty == 0 => phrase!("workbench-full"),
            Some(rest) => phrase!("workbench-left", rest = signed(rest, op), squares = empty),
            None => phrase!("workbench-has", numbers = Arg::and(entered), squares = empty),
        }
    }
}

impl Listing<'_> {
    fn remaining(&self) -> impl Iterator<Item = &[Digit]> {
        self.combinations.iter().filter(|(_, is_struck)| !is_struck).map(|(digits, _)| &digits[..])
    }

    /// For each side, a combination's digits less those that are entered.
    fn still_needed(&self, digits: &[Digit]) -> [Vec<Digit>; 2] {
        let (added, subtracted) = digits.split_at(self.sides[0].len());
        [(added, self.sides[0]), (subtracted, self.sides[1])]
            .map(|(digits, cells)| workbench::still_needed(digits, cells, &self.numbers))
    }

    /// The title of a sum or a product says what its empty squares must make, so only their digits are shown.
    fn shown(&self, digits: &[Digit]) -> [Vec<Digit>; 2] {
        let has_rest = self.op == Op::Add || (self.op == Op::Multiply && self.target != 0);
        if has_rest && self.sides[1].is_empty() {
            return self.still_needed(digits);
        }
        let (added, subtracted) = digits.split_at(self.sides[0].len());
        [added.to_vec(), subtracted.to_vec()]
    }
}
