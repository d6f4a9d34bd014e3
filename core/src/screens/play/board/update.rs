//! What a game's board does with each message, and what follows any move.

use calcudoku_engine::puzzle::{Digit, Status};

use super::broken_cage::why_red;
use super::message::{HintMessage, Message, ViewChange};
use super::state::GameBoard;
use crate::game::{Assists, Position};
use crate::screens::help::Rules;
use crate::ui::Context;
use crate::ui::board::{Select, Selecting, cage_state, digit_on_keypad};
use crate::view::{Haptic, Outcome};
use crate::words::phrase;

impl GameBoard {
    pub fn update(&mut self, message: Message, assists: &Assists, cx: &mut Context) -> Outcome {
        if let Message::Number(_, value) = message {
            digit_on_keypad(self.game.puzzle().values(), value)?;
        }
        // A hint's arrival is not the player's doing.
        if !matches!(message, Message::Typed(..) | Message::Hint(HintMessage::Found(_))) {
            self.end_number(assists, cx);
        }
        // A player who does anything but look around has no use for the hint that they asked for before.
        if !matches!(message, Message::Select(_) | Message::View(ViewChange::Zoom)) {
            self.cancel_hint();
        }

        let before = self.game.position().clone();
        let held_back = self.open_reason().map(|reason| reason.before.position().clone());
        let is_by_hint = matches!(message, Message::Hint(HintMessage::ExplainAndApply));
        self.carry_out(message, assists, cx)?;
        if *self.game.position() != before {
            self.follow_move(&before, is_by_hint, cx);
        }
        // A hint's move shows only once its reason is out of the way.
        if !self.game.is_solved() && self.open_reason().is_none() {
            self.cue_move(held_back.as_ref().unwrap_or(&before), cx);
        }
        if let Some(enlarged) = &mut self.enlarged {
            enlarged.chosen = self.camera.chosen;
        }
        Ok(())
    }

    fn carry_out(&mut self, message: Message, assists: &Assists, cx: &mut Context) -> Outcome {
        let is_solved = self.game.is_solved();
        let keeps_remark = matches!(
            message,
            Message::View(_) | Message::ShowRules | Message::EndNumber | Message::Hint(HintMessage::Find)
        );
        if !is_solved && !keeps_remark {
            self.remark = None;
        }
        match message {
            Message::ShowRules => cx.show(Rules::of(self.game.puzzle().clone())),
            Message::View(change) => self.change_view(change, cx),
            _ if is_solved => {}
            Message::Select(Select { cell, how: Selecting::Tap | Selecting::DoubleTap, .. })
                if self.open_reason().is_some() =>
            {
                self.tap_in_reason(cell, cx);
            }
            Message::Select(select) => self.select(select, assists, cx),
            Message::SelectAll => self.select_all(self.game.puzzle().layout().cells().collect(), assists, cx),
            Message::SelectWholeCages => self.select_all(self.selection.whole_cages(self.game.puzzle()), assists, cx),
            Message::SetAdding(adding) => self.selection.adding = adding,
            Message::SetMode(mode) => self.mode = mode,
            Message::LookUpCage => self.looked_up = self.selected_cage(),
            Message::EnlargeTenthBox(is_enlarged) => self.enlarge_tenth_box(is_enlarged),
            Message::Number(number, value) => self.number(number, value, assists, cx)?,
            Message::Typed(typed, written_as) => self.type_figure(typed, written_as, assists, cx)?,
            // Every other message has ended it too.
            Message::EndNumber => {}
            Message::Kept(message) => self.update_kept(message, cx),
            Message::Edit(edit) => self.edit(edit, assists, cx)?,
            Message::Trial(message) => self.update_trial(message, cx),
            Message::Hint(message) => self.update_hint(message, assists, cx),
        }
        Ok(())
    }

    fn change_view(&mut self, change: ViewChange, cx: &mut Context) {
        match change {
            ViewChange::Zoom => self.shown_camera_mut().toggle_zoom(),
            ViewChange::ShowGrid(index) => self.camera.show_grid(index),
            ViewChange::NextPart => self.turn_part(1, cx),
            ViewChange::PreviousPart => self.turn_part(-1, cx),
        }
    }

    fn follow_move(&mut self, before: &Position, is_by_hint: bool, cx: &mut Context) {
        self.pointing = None;
        if !is_by_hint && self.game.squares() != before.squares {
            self.make_way_for_player(&before.squares);
        }
        if self.game.is_solved() {
            self.celebrate(cx);
            self.cue_finale(before, cx);
        } else {
            let numbers: Vec<Option<Digit>> = before.squares.iter().map(|square| square.number).collect();
            self.tell_of_cages(&numbers, cx);
            cx.vibrate(if self.game.numbers() == numbers { Haptic::Light } else { Haptic::Tick });
        }
    }

    fn celebrate(&mut self, cx: &mut Context) {
        cx.vibrate(Haptic::Success);
        cx.announce(&phrase!("solved"));
        self.deselect();
        self.camera.reveal(self.game.puzzle().layout().cells());
    }

    /// Announces the cages that a move has made right or wrong.
    fn tell_of_cages(&self, before: &[Option<Digit>], cx: &mut Context) {
        let puzzle = self.game.puzzle();
        let numbers = self.game.numbers();
        for cage in puzzle.all_cages() {
            if cage.cells.iter().all(|&cell| before[cell] == numbers[cell]) {
                continue;
            }
            let status = puzzle.cage_status(cage, &numbers);
            if status == Status::Plain || status == puzzle.cage_status(cage, before) {
                continue;
            }
            cx.announce(&cage_state(puzzle, cage, status));
            if let Some(why) = why_red(puzzle, cage, &numbers) {
                cx.announce(&why);
            }
        }
    }
}
