//! What is being said under the board: a remark, or else a hint's pointer, or else its reason.

use calcudoku_engine::Language;
use calcudoku_engine::draw::HintScene;
use calcudoku_engine::puzzle::Cell;

use super::message::{HintMessage, Message, ViewChange};
use super::pointer;
use super::reason::{Form, Reason};
use super::remark::Remark;
use super::state::GameBoard;
use crate::game::{Game, Hint};
use crate::ui::board::Letter;
use crate::ui::{Context, Ui};
use crate::view::{Effect, Keystroke, Notice};

#[derive(Clone, Copy)]
enum Said<'a> {
    Remark(&'a Remark),
    Pointer(&'a Hint),
    Reason(&'a Reason),
}

impl GameBoard {
    fn said(&self) -> Option<Said<'_>> {
        let remark = self.remark.as_ref().map(Said::Remark);
        remark.or(self.pointing.as_ref().map(Said::Pointer)).or(self.reason.as_ref().map(Said::Reason))
    }

    pub fn is_silent(&self) -> bool {
        self.said().is_none()
    }

    /// Whether a hint or a question is on the card.
    pub fn can_close_notice(&self) -> bool {
        self.remark.as_ref().map_or(!self.is_silent(), |remark| !remark.answers.is_empty())
    }

    /// The reason that has the card and the board to itself.
    pub(super) fn open_reason(&self) -> Option<&Reason> {
        match self.said()? {
            Said::Reason(reason) if reason.is_open() && !self.game.is_solved() => Some(reason),
            _ => None,
        }
    }

    /// The game as the board draws it.
    pub(super) fn shown_game(&self) -> &Game {
        self.open_reason().map_or(&self.game, |reason| &reason.before)
    }

    pub fn say(&mut self, remark: Remark, cx: &mut Context) {
        self.remark = Some(remark);
        self.draw_attention(cx);
    }

    /// Brings the cells that are lit into view, and has a screen reader say what is new on the card.
    pub fn draw_attention(&mut self, cx: &mut Context) {
        let text = match self.said() {
            None => return,
            Some(Said::Remark(remark)) => remark.text.say(cx.language),
            Some(Said::Pointer(hint)) => pointer::text(self.game.puzzle(), hint).say(cx.language),
            Some(Said::Reason(reason)) => reason.spoken(cx.language),
        };
        cx.effects.push(Effect::Announce { text });
        let cells = lit_cells(&self.hint_scene());
        if !cells.is_empty() {
            self.enlarged = None;
        }
        self.camera.reveal(cells);
    }

    pub(super) fn hint_scene(&self) -> HintScene {
        match self.said() {
            None => self.lit.clone(),
            Some(Said::Remark(remark)) => remark.scene.clone(),
            Some(Said::Pointer(hint)) => pointer::scene(&self.game, hint),
            Some(Said::Reason(reason)) => reason.scene(&self.game),
        }
    }

    pub(super) fn notice(&self, ui: &Ui<'_, Message>) -> Option<Notice> {
        Some(match self.said()? {
            Said::Remark(remark) => remark.notice(ui),
            Said::Pointer(hint) => pointer::notice(ui, self.game.puzzle(), hint),
            Said::Reason(reason) => self.reason_card(ui, reason),
        })
    }

    /// For a terminal: a chain's links, and all the rest.
    pub fn in_writing(&self, language: Language) -> Option<(Vec<String>, String)> {
        Some(match self.said()? {
            Said::Remark(remark) => (Vec::new(), remark.text.say(language)),
            Said::Pointer(hint) => (Vec::new(), pointer::text(self.game.puzzle(), hint).say(language)),
            Said::Reason(reason) => reason.explanation.in_writing(self.game.puzzle().layout(), language),
        })
    }

    /// The cells that a hint points at, until it is applied or dropped.
    pub fn pointed_cells(&self) -> Vec<Cell> {
        self.unapplied_hint().map(|hint| lit_cells(&pointer::scene(&self.game, hint))).unwrap_or_default()
    }

    /// The keys of the hint that is on the card, which come before the board's own.
    pub(super) fn hint_key(&self, key: &Keystroke) -> Option<Message> {
        let message = match (self.said()?, key, Letter::of(key)) {
            (_, Keystroke::Escape, _) if self.is_looking_up() => HintMessage::Expand,
            (_, Keystroke::Escape, _) if self.can_close_notice() => HintMessage::Close,
            (Said::Pointer(_), Keystroke::Enter, _) => HintMessage::ExplainAndApply,
            (Said::Pointer(Hint::Reveal(_)), _, Some(_)) => return None,
            (Said::Pointer(_), _, Some(Letter::Plain('e'))) => HintMessage::Explain,
            (Said::Reason(reason), Keystroke::Enter, _) => return self.leading_message(reason),
            (Said::Reason(reason), _, Some(Letter::Plain(letter))) => match (letter, reason.form) {
                (',', Form::Whole | Form::InLesson) => return Some(Message::View(ViewChange::PreviousPart)),
                ('i', Form::Whole) => HintMessage::Shrink,
                ('i', Form::Shrunk | Form::LookingUp(_)) => HintMessage::Expand,
                ('l', Form::Whole | Form::LookingUp(_)) => HintMessage::LookUp,
                ('a', Form::Whole) if reason.cage_to_keep(&self.game).is_some() => HintMessage::Keep,
                _ => return None,
            },
            _ => return None,
        };
        Some(Message::Hint(message))
    }
}

/// Those that a scene speaks of, in reading order. It may show candidates in others too.
fn lit_cells(scene: &HintScene) -> Vec<Cell> {
    let mut cells = [&scene.premises[..], &scene.targets].concat();
    cells.extend(scene.highlights.iter().map(|&(_, cell)| cell));
    cells.extend(scene.letters.iter().map(|&(cell, _)| cell));
    cells.sort_unstable();
    cells.dedup();
    cells
}
