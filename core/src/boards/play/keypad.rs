//! The tools and the keys.

use calcudoku_engine::draw::Colour;
use calcudoku_engine::puzzle::{Digit, HouseKind};

use super::Play;
use crate::Language;
use crate::game::{Assist, Assists, Mode};
use crate::view::{Action, Control, Gesture, Intent, KeyStyle, KeypadKey, Pictogram, Share, Tool, Wording};
use crate::words::phrase;

/// On a smaller tray the numbers left can be seen at a glance.
const COUNTED_FROM: usize = 6;
/// On a smaller tray colours and the like stay in the menu until they are used.
const ALL_TOOLS_FROM: usize = 7;

impl Play {
    pub(super) fn tools(&self, words: Language, assists: &Assists) -> Vec<Control> {
        let notes = words.control(phrase!("notes"), Action::Notes { on: self.mode != Mode::Notes });
        let mut tools = vec![
            self.undo(words),
            words
                .control(phrase!("redo"), Action::Redo)
                .showing(Pictogram::Redo)
                .being(Tool::Redo)
                .enabled_if(self.game.can_redo()),
            words.control(phrase!("erase"), Action::Erase).showing(Pictogram::Erase),
            notes.showing(Pictogram::Notes).being(Tool::Notes).selected_if(self.mode == Mode::Notes),
        ];
        if self.shows_all_tools(assists) {
            tools.extend(self.further_tools(words));
        }
        tools.push(words.control(phrase!("check"), Action::Check).showing(Pictogram::Check).being(Tool::Check));
        tools.push(words.control(phrase!("hint"), Intent::Hint).showing(Pictogram::Hint).being(Tool::Hint));
        tools
    }

    pub(super) fn undo(&self, words: Language) -> Control {
        let undo = words.control(phrase!("undo"), Action::Undo).showing(Pictogram::Undo).being(Tool::Undo);
        undo.enabled_if(self.game.can_undo())
    }

    /// What the tray's menu has for the practised solver.
    pub fn menu(&self, words: Language, assists: &Assists) -> Vec<Control> {
        let mut menu = Vec::new();
        if !self.shows_all_tools(assists) {
            let labels = [phrase!("colour-squares"), phrase!("choose-several"), phrase!("set-checkpoint")];
            let relabelled =
                |(tool, label): (Control, crate::words::Phrase)| Control { label: label.say(words), ..tool };
            menu.extend(self.further_tools(words).into_iter().zip(labels).map(relabelled));
        } else if self.game.has_left_checkpoint() {
            let set = words.control(phrase!("move-checkpoint"), Action::SetCheckpoint).being(Tool::Checkpoint);
            let remove = words.control(phrase!("remove-checkpoint"), Gesture::RemoveCheckpoint);
            menu.extend([set, remove].map(|control| control.showing(Pictogram::Checkpoint)));
        }
        menu
    }

    fn shows_all_tools(&self, assists: &Assists) -> bool {
        let is_in_use = self.mode == Mode::Colour || self.selection.adding || self.game.has_checkpoint();
        let is_large = self.game.puzzle().layout().width() >= ALL_TOOLS_FROM;
        self.selects_several && (is_in_use || is_large || assists.contains(&Assist::Workbench))
    }

    fn further_tools(&self, words: Language) -> [Control; 3] {
        let (colouring, adding) = (self.mode == Mode::Colour, self.selection.adding);
        let checkpoint = |action: Action| {
            words.control(phrase!("checkpoint"), action).showing(Pictogram::Checkpoint).being(Tool::Checkpoint)
        };
        let checkpoint = match (self.game.has_checkpoint(), self.game.has_left_checkpoint()) {
            (false, _) => checkpoint(Action::SetCheckpoint),
            (true, false) => checkpoint(Gesture::RemoveCheckpoint.into()).selected_if(true),
            (true, true) => {
                let back = words.control(phrase!("return-to-checkpoint"), Action::ReturnToCheckpoint);
                back.showing(Pictogram::Return).being(Tool::Return).selected_if(true)
            }
        };
        let colour = words.control(phrase!("colour"), Gesture::Colouring(!colouring));
        let several = words.control(phrase!("several"), Gesture::Adding(!adding));
        [
            colour.showing(Pictogram::Colour).being(Tool::Colour).selected_if(colouring),
            several.showing(Pictogram::Several).being(Tool::Several).selected_if(adding),
            checkpoint,
        ]
    }

    pub(super) fn keys(&self, words: Language, assists: &Assists) -> Vec<KeypadKey> {
        if self.mode == Mode::Colour {
            return Colour::ALL.map(|colour| self.colour_key(colour, words)).into();
        }
        self.game.puzzle().layout().all_digits().digits().map(|digit| self.number_key(digit, words, assists)).collect()
    }

    /// A colour that the whole selection has is taken off again.
    fn colour_key(&self, colour: Colour, words: Language) -> KeypadKey {
        let share =
            Share::of(self.selection.cells.iter().map(|&cell| self.game.squares()[cell].colour == Some(colour)));
        let press = Action::Colour { colour: if share == Share::All { 0 } else { colour.number().into() } };
        KeypadKey {
            spoken: phrase!("spoken-key-share", key = colour.name(), share = share.id()).say(words),
            style: Some(KeyStyle::Colour { swatch: colour.swatch() }),
            in_selection: Some(share),
            ..KeypadKey::new(colour.number().to_string(), press)
        }
    }

    fn number_key(&self, digit: Digit, words: Language, assists: &Assists) -> KeypadKey {
        let (layout, squares) = (self.game.puzzle().layout(), self.game.squares());
        let (value, left) = (layout.value(digit), self.left_to_place(digit));
        // Where grids overlap with no boxes, how many are left depends on where they go.
        let has_count = layout.grids().len() == 1 || self.counted_houses() == HouseKind::Box;
        let is_counted = layout.width() >= COUNTED_FROM && has_count && left > 0;
        let empty = self.selection.cells.iter().map(|&cell| squares[cell]).filter(|square| square.number.is_none());
        let share = self.writes_notes().then(|| Share::of(empty.map(|square| square.notes.has(digit))));
        let spoken = match share {
            Some(share) => phrase!("spoken-key-share", key = phrase!("note-number", value = value), share = share.id()),
            None if left == 0 => phrase!("spoken-placed", value = value),
            None => phrase!("spoken-key", value = value, left = if is_counted { left } else { 0 }),
        };
        KeypadKey {
            spoken: spoken.say(words),
            hold: Some(words.control(phrase!("note-number", value = value), Action::Note { value: value.into() })),
            dimmed: left == 0,
            selected: self.armed(assists) == Some(digit),
            left: is_counted.then_some(left as i32),
            style: share.map(|_| KeyStyle::Note),
            in_selection: share,
            ..KeypadKey::number(value)
        }
    }

    /// Those that each lack one of a number for each that is left. Two grids of a Samurai share boxes, but not rows.
    fn counted_houses(&self) -> HouseKind {
        let layout = self.game.puzzle().layout();
        let has_boxes = layout.houses().iter().any(|house| house.kind == HouseKind::Box);
        if layout.grids().len() > 1 && has_boxes { HouseKind::Box } else { HouseKind::Row }
    }

    fn left_to_place(&self, digit: Digit) -> usize {
        let (layout, squares, kind) = (self.game.puzzle().layout(), self.game.squares(), self.counted_houses());
        let houses = layout.houses().iter().filter(|house| house.kind == kind);
        houses.filter(|house| house.cells.iter().all(|&cell| squares[cell].number != Some(digit))).count()
    }
}

impl Share {
    fn of(each: impl Iterator<Item = bool>) -> Self {
        match each.fold((false, true), |(any, all), has| (any || has, all && has)) {
            (false, _) => Self::Absent,
            (true, false) => Self::Partly,
            (true, true) => Self::All,
        }
    }

    fn id(self) -> &'static str {
        match self {
            Self::Absent => "absent",
            Self::Partly => "partly",
            Self::All => "all",
        }
    }
}
