//! What is said under the board, with what it lights on the board.

use std::collections::BTreeSet;

use calcudoku_engine::Language;
use calcudoku_engine::draw::HintScene;
use calcudoku_engine::logic::Technique;
use calcudoku_engine::puzzle::{Cell, Digit, HouseKind, Layout, Puzzle};

use super::message::{HintMessage, Message, TrialMessage, ViewChange};
use super::reason::Reasoning;
use crate::game::{Game, Hint, Refusal, Square};
use crate::lesson::Lesson;
use crate::ui::{Route, Ui};
use crate::view::{Control, Notice, Pictogram, Tone};
use crate::words::{Arg, Phrase, phrase};

/// In letters: two lines on a phone.
const LONGEST_POINTER: usize = 96;

#[derive(Clone, Debug)]
pub struct Remark {
    /// Several for a chain; never none.
    pub parts: Vec<RemarkPart>,
    /// The index of the part that is shown.
    at: usize,
    tone: Tone,
    pub ringed: Option<Cell>,
    /// Offered with the last part.
    buttons: Vec<RemarkButton>,
    pub can_be_closed: bool,
    /// It has made room for the keys.
    is_shrunk: bool,
    reasoning: Option<Reasoning>,
}

/// As much as is shown at once.
#[derive(Clone, Debug)]
pub struct RemarkPart {
    pub text: Phrase,
    pub scene: HintScene,
}

#[derive(Clone, Copy, Debug)]
pub enum RemarkButton {
    Apply,
    Reveal,
    GoBack,
    IgnoreNotes,
    Learn(Technique),
    KeepTrial,
    LeaveTrial,
}

impl RemarkPart {
    /// Every cell that it lights.
    pub fn cells(&self, puzzle: &Puzzle) -> BTreeSet<Cell> {
        let scene = &self.scene;
        let mut cells: BTreeSet<Cell> = scene.premises.iter().chain(&scene.targets).copied().collect();
        cells.extend(scene.cages.iter().flat_map(|&cage| &puzzle.all_cages()[cage].cells));
        cells.extend(scene.clues.iter().flat_map(|&clue| &puzzle.all_clues()[clue].cells));
        cells.extend(scene.highlights.iter().map(|(_, cell)| cell));
        cells.extend(scene.letters.iter().map(|(cell, _)| cell));
        cells
    }
}

impl RemarkButton {
    fn control(self, ui: &Ui<'_, Message>) -> Control {
        let hint = |label, message| ui.button(label, Message::Hint(message));
        match self {
            Self::Apply => hint(phrase!("explain-and-apply"), HintMessage::Apply).primary(),
            Self::Reveal => hint(phrase!("reveal-one-square"), HintMessage::Apply).primary(),
            Self::GoBack => hint(phrase!("go-back"), HintMessage::GoBack),
            Self::IgnoreNotes => hint(phrase!("ignore-notes"), HintMessage::IgnoreNotes(true)),
            Self::Learn(technique) => ui.link(phrase!("learn-this"), Route::Lesson(Lesson::Technique(technique))),
            Self::KeepTrial => ui.button(phrase!("keep-trial"), Message::Trial(TrialMessage::Keep)),
            Self::LeaveTrial => ui.button(phrase!("return-to-checkpoint"), Message::Trial(TrialMessage::GoBack)),
        }
    }
}

impl Remark {
    pub fn new(text: Phrase, tone: Tone) -> Self {
        Self::of_parts(vec![RemarkPart { text, scene: HintScene::default() }], tone)
    }

    pub(super) fn asking(question: Phrase, buttons: Vec<RemarkButton>) -> Self {
        Self { buttons, can_be_closed: true, ..Self::new(question, Tone::Normal) }
    }

    pub fn lighting(text: Phrase, scene: HintScene) -> Self {
        Self::of_parts(vec![RemarkPart { text, scene }], Tone::Normal)
    }

    pub(super) fn reasoned(parts: Vec<RemarkPart>, reasoning: Reasoning, buttons: Vec<RemarkButton>) -> Self {
        Self { reasoning: Some(reasoning), buttons, can_be_closed: true, ..Self::of_parts(parts, Tone::Normal) }
    }

    fn of_parts(parts: Vec<RemarkPart>, tone: Tone) -> Self {
        Self {
            parts,
            at: 0,
            tone,
            ringed: None,
            buttons: Vec::new(),
            can_be_closed: false,
            is_shrunk: false,
            reasoning: None,
        }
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

    /// A hint's first stage, which gives nothing away.
    pub fn pointer(game: &Game, hint: &Hint) -> Self {
        use RemarkButton::{Apply, GoBack, IgnoreNotes, Reveal};
        let square = |cell| game.puzzle().layout().square_name(cell);
        let (text, buttons) = match *hint {
            Hint::Mistake { cell, .. } => (phrase!("mistake-pointer", square = square(cell)), vec![Apply, GoBack]),
            Hint::WrongNotes(cell) => (phrase!("wrong-notes-pointer", square = square(cell)), vec![Apply, IgnoreNotes]),
            Hint::Step { ref step, .. } => (step.pointer.clone(), vec![Apply]),
            Hint::Reveal(cell) => (phrase!("reveal-pointer", square = square(cell)), vec![Reveal]),
        };
        Self { buttons, can_be_closed: true, ..Self::lighting(text, pointed(hint)) }
    }

    /// For a lesson, which has buttons of its own and always shows a notice.
    pub fn without_buttons(self) -> Self {
        Self { buttons: Vec::new(), can_be_closed: false, ..self }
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

    /// Either way it shows its conclusion.
    pub(super) fn set_shrunk(&mut self, is_shrunk: bool) {
        self.at = self.parts.len() - 1;
        self.is_shrunk = is_shrunk;
    }

    /// A shrunk reason is for a player who is making the step: their own notes show, and what is left to strike out.
    pub(super) fn scene(&self, squares: &[Square]) -> HintScene {
        let mut scene = self.part().scene.clone();
        let Some(reasoning) = self.reasoning.as_ref().filter(|_| self.is_shrunk) else { return scene };
        scene.supposed.clear();
        scene.shown.retain(|&(cell, _)| squares[cell].notes.is_empty());
        scene.struck.clear();
        for &(cell, eliminated) in &reasoning.eliminations {
            let notes = squares[cell].notes;
            let left = if notes.is_empty() { eliminated } else { eliminated & notes };
            if !left.is_empty() {
                scene.struck.push((cell, left));
            }
        }
        scene
    }

    /// The part that is shown, for a screen reader.
    pub(super) fn spoken(&self, layout: &Layout, language: Language) -> String {
        let text = &self.part().text;
        let Some(reasoning) = &self.reasoning else { return text.say(language) };
        let is_titled = self.at == 0 && self.can_be_closed;
        reasoning.spelled(text, is_titled, language, |cell| layout.square_name(cell).say(language))
    }

    /// For a terminal: a chain's links, and all the rest.
    pub fn in_writing(&self, layout: &Layout, language: Language) -> (Vec<String>, String) {
        let Some(reasoning) = &self.reasoning else { return (Vec::new(), self.part().text.say(language)) };
        let spell = |text: &Phrase, is_titled| {
            reasoning.spelled(text, is_titled, language, |cell| layout.place(cell).to_string())
        };
        let (links, rest) = self.parts.split_at(reasoning.links);
        let links: Vec<String> = links.iter().enumerate().map(|(index, link)| spell(&link.text, index == 0)).collect();
        let rest = phrase!("hint-text", text = Arg::lines(rest.iter().map(|part| part.text.clone())));
        let rest = spell(&rest, links.is_empty());
        (links, rest)
    }

    pub(super) fn notice(&self, ui: &Ui<'_, Message>, layout: &Layout) -> Notice {
        let buttons = if self.is_shrunk { Vec::new() } else { self.controls(ui) };
        let mut notice = Notice::new(self.spoken(layout, ui.language), self.tone, buttons);
        if let Some(reasoning) = &self.reasoning {
            (notice.lines, notice.conclusion) = reasoning.lines(&self.part().text, !self.has_more(), ui.language);
            if self.is_shrunk {
                notice.lines = std::mem::take(&mut notice.conclusion);
            } else {
                notice.title = reasoning.title.say(ui.language);
            }
        }
        // A pointer leaves the keys free for the move, if it is short enough for the panel.
        let is_long = notice.controls.len() > 1 || notice.spoken.chars().count() > LONGEST_POINTER;
        notice.replaces_keys = !self.is_shrunk && (self.reasoning.is_some() || (self.can_be_closed && is_long));

        if self.is_shrunk {
            let expand = ui.button(phrase!("expand-reason"), Message::Hint(HintMessage::Expand));
            notice.icons.push(expand.showing(Pictogram::Hint));
        }
        let close = Message::Hint(HintMessage::Close);
        if self.is_read_through() {
            notice.controls.push(ui.button(phrase!("got-it"), close).primary());
        } else if self.can_be_closed {
            notice.icons.push(ui.button(phrase!("close"), close));
        }
        notice
    }

    /// Whether it is a hint's reason in play, and has not made room for the keys.
    pub(super) fn is_open_reason(&self) -> bool {
        self.can_be_closed && self.reasoning.is_some() && !self.is_shrunk
    }

    /// That of its primary button, which Enter presses.
    pub fn leading_message(&self) -> Option<Message> {
        if self.is_shrunk {
            None
        } else if self.has_more() {
            Some(Message::View(ViewChange::NextPart))
        } else if matches!(self.buttons[..], [RemarkButton::Apply | RemarkButton::Reveal, ..]) {
            Some(Message::Hint(HintMessage::Apply))
        } else {
            self.is_read_through().then_some(Message::Hint(HintMessage::Close))
        }
    }

    /// Whether it is a reason that shows its last part in full, and waits for Got it.
    fn is_read_through(&self) -> bool {
        self.is_open_reason() && !self.has_more()
    }

    fn controls(&self, ui: &Ui<'_, Message>) -> Vec<Control> {
        let mut controls = Vec::new();
        // A lesson has its own buttons for the last part, and no room for another.
        if self.at > 0 && (self.can_be_closed || self.has_more()) {
            controls.push(ui.button(phrase!("previous-link"), Message::View(ViewChange::PreviousPart)));
        }
        if self.has_more() {
            let label = phrase!("next-link", at = self.at + 1, count = self.parts.len());
            controls.push(ui.button(label, Message::View(ViewChange::NextPart)).primary());
        } else {
            controls.extend(self.buttons.iter().map(|button| button.control(ui)));
        }
        controls
    }
}

/// What a hint lights before it is explained.
pub(super) fn pointed(hint: &Hint) -> HintScene {
    match hint {
        Hint::Mistake { cell, .. } | Hint::WrongNotes(cell) | Hint::Reveal(cell) => {
            HintScene { targets: vec![*cell], ..HintScene::default() }
        }
        Hint::Step { step, .. } => {
            let placed = step.place.iter().map(|&(cell, _)| cell);
            let narrowed = step.remove.iter().map(|&(cell, _)| cell);
            HintScene {
                premises: step.premises.clone(),
                cages: step.cages.clone(),
                clues: step.clues.clone(),
                targets: placed.chain(narrowed).collect(),
                ..HintScene::default()
            }
        }
    }
}
