//! What is said under the tray, with what it draws on the tray.

use std::collections::BTreeSet;

use calcudoku_engine::draw::HintScene;
use calcudoku_engine::puzzle::{Cell, Digit, HouseKind, Layout, Puzzle};

use super::reason::Reasoning;
use crate::Language;
use crate::game::{Game, Hint, Refusal, Square};
use crate::view::{Action, Gesture, Notice, Pictogram, Tone, Wording};
use crate::words::{Arg, Phrase, phrase};

/// As much as is shown at once.
#[derive(Clone, Debug)]
pub(crate) struct RemarkPart {
    pub text: Phrase,
    pub scene: HintScene,
}

impl RemarkPart {
    /// Every square that it lights.
    pub fn cells(&self, puzzle: &Puzzle) -> BTreeSet<Cell> {
        let caged = self.scene.cages.iter().flat_map(|&cage| &puzzle.all_cages()[cage].cells);
        let clued = self.scene.clues.iter().flat_map(|&clue| &puzzle.all_clues()[clue].cells);
        let named =
            self.scene.highlights.iter().map(|lit| &lit.1).chain(self.scene.letters.iter().map(|letter| &letter.0));
        self.scene.premises.iter().chain(&self.scene.targets).chain(caged).chain(clued).chain(named).copied().collect()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Remark {
    /// Several for a chain; never none.
    pub parts: Vec<RemarkPart>,
    at: usize,
    tone: Tone,
    pub ringed: Option<Cell>,
    /// Offered with the last part.
    leading_button: Option<(Phrase, Action)>,
    other_button: Option<(Phrase, Action)>,
    /// It has a button that closes it.
    pub lasting: bool,
    /// It has made room for the keys.
    is_shrunk: bool,
    reasoning: Option<Reasoning>,
}

impl Remark {
    pub fn new(text: Phrase, tone: Tone) -> Self {
        let parts = vec![RemarkPart { text, scene: HintScene::default() }];
        Self {
            parts,
            at: 0,
            tone,
            ringed: None,
            leading_button: None,
            other_button: None,
            lasting: false,
            is_shrunk: false,
            reasoning: None,
        }
    }

    pub(super) fn of_parts(parts: Vec<RemarkPart>, reasoning: Reasoning) -> Self {
        let first = Self::new(parts[0].text.clone(), Tone::Normal);
        Self { parts, reasoning: Some(reasoning), lasting: true, ..first }
    }

    pub fn lighting(text: Phrase, scene: HintScene) -> Self {
        let mut remark = Self::new(text, Tone::Normal);
        remark.parts[0].scene = scene;
        remark
    }

    pub fn refusal(puzzle: &Puzzle, Refusal { house, holder }: Refusal, digit: Digit) -> Self {
        let layout = puzzle.layout();
        let (house, at) = (&layout.houses()[house], layout.place(holder));
        let place = match house.kind {
            HouseKind::Row => phrase!("house-column", number = at.column + 1),
            HouseKind::Column => phrase!("house-row", number = at.row + 1),
            HouseKind::Box | HouseKind::Region | HouseKind::Diagonal(_) | HouseKind::TenthBox => {
                layout.square_name(holder)
            }
        };
        let text = phrase!("refused", house = layout.house_name(house), value = layout.value(digit), place = place);
        Self { ringed: Some(holder), ..Self::new(text, Tone::Bad) }
    }

    pub fn checked(game: &Game) -> Self {
        let (wrong, doubted) = (game.marked().len(), game.doubted().len());
        let numbers = phrase!("checked", wrong = wrong);
        let text = if doubted == 0 { numbers } else { phrase!("checked-notes", numbers = numbers, squares = doubted) };
        Self::new(text, if wrong + doubted == 0 { Tone::Good } else { Tone::Bad })
    }

    /// A hint's first stage, which gives nothing away.
    pub fn pointer(game: &Game, hint: &Hint) -> Self {
        let square = |cell| game.puzzle().layout().square_name(cell);
        let (text, button) = match *hint {
            Hint::Mistake { cell, .. } => {
                (phrase!("mistake-pointer", square = square(cell)), phrase!("explain-and-apply"))
            }
            Hint::WrongNotes(cell) => {
                (phrase!("wrong-notes-pointer", square = square(cell)), phrase!("explain-and-apply"))
            }
            Hint::Step { ref step, .. } => (step.pointer.clone(), phrase!("explain-and-apply")),
            Hint::Reveal(cell) => (phrase!("reveal-pointer", square = square(cell)), phrase!("reveal-one-square")),
        };
        let other_button = match hint {
            Hint::Mistake { .. } => Some((phrase!("go-back"), Gesture::GoBack.into())),
            Hint::WrongNotes(_) => Some((phrase!("ignore-notes"), Gesture::IgnoreNotes(true).into())),
            _ => None,
        };
        let lit = Self::lighting(text, pointed(hint));
        Self { leading_button: Some((button, Action::Apply)), other_button, lasting: true, ..lit }
    }

    pub fn offering(self, leading_button: Option<(Phrase, Action)>, other_button: Option<(Phrase, Action)>) -> Self {
        Self { leading_button, other_button, ..self }
    }

    pub fn part(&self) -> &RemarkPart {
        &self.parts[self.at]
    }

    pub fn has_more(&self) -> bool {
        self.at + 1 < self.parts.len()
    }

    /// Goes to the next part, or the one before.
    pub(super) fn turn(&mut self, by: isize) {
        self.at = self.at.saturating_add_signed(by).min(self.parts.len() - 1);
    }

    pub fn is_shrunk(&self) -> bool {
        self.is_shrunk
    }

    /// A shrunk reason shows its conclusion.
    pub(super) fn shrink(&mut self, is_shrunk: bool) {
        (self.at, self.is_shrunk) = (self.parts.len() - 1, is_shrunk);
    }

    pub(super) fn scene(&self, squares: &[Square]) -> HintScene {
        match self.reasoning.as_ref().filter(|_| self.is_shrunk) {
            Some(reasoning) => super::reason::beneath(self.part().scene.clone(), squares, &reasoning.removes),
            None => self.part().scene.clone(),
        }
    }

    /// The part that is shown, for a screen reader.
    pub(super) fn spoken(&self, layout: &Layout, words: Language) -> String {
        match &self.reasoning {
            Some(reasoning) => reasoning.spoken(&self.part().text, self.at == 0 && self.lasting, layout, words),
            None => self.part().text.say(words),
        }
    }

    /// For a terminal: a chain's links, and all the rest.
    pub fn in_writing(&self, layout: &Layout, words: Language) -> (Vec<String>, String) {
        let Some(reasoning) = &self.reasoning else { return (Vec::new(), self.part().text.say(words)) };
        let spell =
            |text: &Phrase, is_titled| reasoning.spelled(text, is_titled, words, |cell| layout.place(cell).to_string());
        let (links, rest) = self.parts.split_at(reasoning.links);
        let rest = phrase!("hint-text", text = Arg::lines(rest.iter().map(|part| part.text.clone())));
        (
            links.iter().enumerate().map(|(at, link)| spell(&link.text, at == 0)).collect(),
            spell(&rest, links.is_empty()),
        )
    }

    pub fn notice(&self, layout: &Layout, words: Language) -> Notice {
        let control = |(label, action): &(Phrase, Action)| words.control(label.clone(), action.clone());
        // A lesson has its own buttons for the last part, and no room for another.
        let has_previous = self.at > 0 && (self.lasting || self.has_more());
        let mut controls =
            Vec::from_iter(has_previous.then(|| words.control(phrase!("previous-link"), Gesture::Previous)));
        if self.has_more() {
            let label = phrase!("next-link", at = self.at + 1, count = self.parts.len());
            controls.push(words.control(label, Gesture::Next).primary());
        } else {
            controls.extend(self.leading_button.iter().map(|button| control(button).primary()));
            controls.extend(self.other_button.iter().map(control));
        }
        controls.retain(|_| !self.is_shrunk);
        let dismiss = if self.reasoning.is_some() && !self.has_more() && !self.is_shrunk {
            words.control(phrase!("got-it"), Gesture::CloseNotice).primary()
        } else {
            words.control(phrase!("close"), Gesture::CloseNotice)
        };
        let is_titled = self.lasting && !self.is_shrunk;
        Notice {
            dismiss: self.lasting.then_some(dismiss),
            lines: self.reasoning.iter().flat_map(|all| all.lines(&self.part().text, is_titled, words)).collect(),
            expand: self
                .is_shrunk
                .then(|| words.control(phrase!("expand-reason"), Gesture::Expand).showing(Pictogram::Hint)),
            ..Notice::new(self.spoken(layout, words), self.tone, controls)
        }
    }
}

pub(super) fn pointed(hint: &Hint) -> HintScene {
    match hint {
        Hint::Mistake { cell, .. } | Hint::WrongNotes(cell) | Hint::Reveal(cell) => {
            HintScene { targets: vec![*cell], ..HintScene::default() }
        }
        Hint::Step { step, .. } => HintScene {
            premises: step.premises.clone(),
            cages: step.cages.clone(),
            clues: step.clues.clone(),
            targets: step
                .place
                .iter()
                .map(|&(cell, _)| cell)
                .chain(step.remove.iter().map(|&(cell, _)| cell))
                .collect(),
            ..HintScene::default()
        },
    }
}
