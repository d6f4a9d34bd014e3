//! A sentence or two under the board, with what they light on it.

use calcudoku_engine::draw::HintScene;
use calcudoku_engine::puzzle::{Cell, Digit, HouseKind, Puzzle};

use super::message::{HintMessage, Message, TrialMessage};
use crate::game::{Game, Refusal};
use crate::ui::Ui;
use crate::view::{Notice, Tone};
use crate::words::{Phrase, phrase};

#[derive(Clone, Debug)]
pub struct Remark {
    pub text: Phrase,
    pub(super) tone: Tone,
    pub(super) scene: HintScene,
    pub(super) ringed: Option<Cell>,
    /// The buttons of a question.
    pub(super) answers: Vec<(Phrase, TrialMessage)>,
}

impl Remark {
    pub fn new(text: Phrase, tone: Tone) -> Self {
        Self { text, tone, scene: HintScene::default(), ringed: None, answers: Vec::new() }
    }

    pub(super) fn asking(question: Phrase, answers: Vec<(Phrase, TrialMessage)>) -> Self {
        Self { answers, ..Self::new(question, Tone::Normal) }
    }

    pub(super) fn notice(&self, ui: &Ui<'_, Message>) -> Notice {
        let answers = self.answers.iter().map(|(label, answer)| ui.button(label.clone(), Message::Trial(*answer)));
        let mut notice = Notice::new(ui.say(self.text.clone()), self.tone, answers.collect());
        if !self.answers.is_empty() {
            notice.icons.push(ui.button(phrase!("close"), Message::Hint(HintMessage::Close)));
            notice.replaces_keys = true;
        }
        notice
    }

    pub fn lighting(text: Phrase, scene: HintScene) -> Self {
        Self { scene, ..Self::new(text, Tone::Normal) }
    }

    pub fn in_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub(super) fn refusal(puzzle: &Puzzle, Refusal { house, holder }: Refusal, digit: Digit) -> Self {
        let layout = puzzle.layout();
        let house = &layout.houses()[house];
        let place = match house.kind {
            HouseKind::Row => phrase!("house-column", number = layout.place(holder).column + 1),
            HouseKind::Column => phrase!("house-row", number = layout.place(holder).row + 1),
            HouseKind::Box | HouseKind::Region | HouseKind::Diagonal(_) | HouseKind::TenthBox => {
                layout.square_name(holder)
            }
        };
        let text = phrase!("refused", house = layout.house_name(house), value = layout.value(digit), place = place);
        Self { ringed: Some(holder), ..Self::new(text, Tone::Bad) }
    }

    pub(super) fn checked(game: &Game) -> Self {
        let wrong = game.marked().len();
        let doubted = game.doubted().len();
        let numbers = phrase!("checked", wrong = wrong);
        let text = if doubted == 0 { numbers } else { phrase!("checked-notes", numbers = numbers, squares = doubted) };
        Self::new(text, if wrong + doubted == 0 { Tone::Good } else { Tone::Bad })
    }
}
