//! The editor as a shell draws it.

use calcudoku_engine::draw::{self, Scene};
use calcudoku_engine::puzzle::{Shape, Takes};

use super::message::Message;
use super::state::{Editor, FIGURES};
use super::tool::Tool;
use super::verdict::Verdict;
use crate::game::Mode;
use crate::screens::common::names::{headline, kind_name};
use crate::ui::Ui;
use crate::ui::board::number_entries;
use crate::view::{
    BoardScreenView, BoardView, Control, KeypadKey, Notice, Pictogram, SquareAction, SquareChoice, Tone,
};
use crate::words::{Phrase, phrase};

impl Editor {
    pub(super) fn board_screen(&self, ui: &Ui<'_, Message>) -> BoardScreenView {
        let mut view = ui.bare_board(self.board(ui));
        view.title = match self.puzzle.title() {
            "" if self.original.is_some() => ui.say(phrase!("scan-a-puzzle")),
            "" => ui.say(phrase!("type-one-in")),
            title => headline(title),
        };
        view.subtitle = ui.say(kind_name(ui.settings(), &self.draft.variant, &self.puzzle));
        view.rules = Some(ui.rules_button(Message::ShowRules));
        view.menu.splice(..0, ui.zoom_button(&self.camera, Message::Zoom));
        let details = ui.button(phrase!("draft-details"), Message::ShowDetails).showing(Pictogram::Settings);
        let share = ui.button(phrase!("share-or-print"), Message::Share).showing(Pictogram::Share);
        view.menu.splice(..0, [details, share]);
        view.notice = Some(self.notice(ui));
        view.tools = self.tools(ui);
        view.keys = self.keys(ui);
        view
    }

    fn board(&self, ui: &Ui<'_, Message>) -> BoardView {
        let bare_grid = self.bare_grid(&[]);
        let puzzle = bare_grid.as_ref().unwrap_or(&self.puzzle);
        let mut scene = Scene {
            picked: self.picked.clone(),
            chosen: self.camera.chosen.filter(|cell| !self.picked.contains(cell)),
            selected: Some(Vec::new()),
            ..Scene::new(puzzle)
        };
        for &(cell, digits) in self.difference() {
            scene.notes[cell] = digits;
            scene.packs_notes = true;
            scene.hint.targets.push(cell);
        }
        // What a screen reader hears of a cell besides its usual label.
        let mut additions = Vec::new();
        if bare_grid.is_some() {
            for (number, region) in (1_usize..).zip(self.draft.all_regions()) {
                let spoken = phrase!("spoken-house", house = phrase!("house-region", number = number));
                let cells = region.iter().filter_map(|&place| puzzle.layout().cell_at(place));
                additions.extend(cells.map(|cell| (cell, spoken.clone())));
            }
        } else {
            scene.ringed = self.verdict.conflicting_cells(puzzle);
            scene.conflicting = self.verdict.conflicting_cages();
            let outlined = scene.conflicting.iter().flat_map(|&cage| &puzzle.cages()[cage].cells);
            additions.extend(outlined.map(|&cell| (cell, phrase!("spoken-ringed"))));
            for cell in self.forgotten() {
                scene.hint.targets.push(cell);
                additions.push((cell, phrase!("editor-no-cage")));
            }
        }
        let mut labels = self.labels.of(puzzle, &scene, ui.language);
        for (cell, addition) in additions {
            labels[cell].extend([" ", &ui.say(addition)]);
        }

        let mut board = self.camera.board(draw::layers(puzzle, &scene), labels);
        self.mark_doubts(ui, &mut board);
        board.drags = true;
        if self.tool == Tool::Given {
            board.entries = number_entries(puzzle.values(), Mode::Number, ui.language);
        } else {
            board
                .square_actions
                .push(SquareAction { label: ui.say(phrase!("editor-toggle")), choice: SquareChoice::Toggle });
        }
        board
    }

    fn advice(&self) -> Phrase {
        let squares = self.picked.len();
        match self.tool {
            Tool::Given => phrase!("editor-givens-advice"),
            Tool::Cage if self.joining => phrase!("editor-join-advice"),
            Tool::Cage if squares == 0 || self.target().is_some() => phrase!("editor-drag-advice"),
            Tool::Cage => phrase!("editor-target-advice", squares = squares),
            Tool::CageInPieces => phrase!("editor-pieces-advice"),
            Tool::CageWithoutTarget => phrase!("editor-no-target-advice"),
            Tool::Region => phrase!("editor-region-advice", size = self.puzzle.values().len(), squares = squares),
            Tool::Clue(kind) => {
                let pick = match kind.shape() {
                    Shape::Square => phrase!("editor-pick-square"),
                    Shape::Edge => phrase!("editor-pick-edge"),
                    Shape::Corner => phrase!("editor-pick-corner"),
                    Shape::Line { .. } => phrase!("editor-pick-line"),
                    Shape::Diagonal => phrase!("editor-pick-diagonal"),
                };
                let enter = match self.tool.takes() {
                    Takes::Nothing => phrase!("editor-enter-nothing"),
                    Takes::Values(_) => phrase!("editor-enter-values"),
                    Takes::Target => phrase!("editor-enter-target"),
                };
                phrase!("editor-clue-advice", clue = self.tool.name(), pick = pick, enter = enter)
            }
        }
    }

    pub(super) fn verdict_shown(&self) -> Phrase {
        if let cells @ [first, ..] = &self.forgotten()[..] {
            return phrase!("editor-forgotten", count = cells.len(), square = self.puzzle.layout().square_name(*first));
        }
        match self.difference() {
            [] => self.verdict.phrase(&self.puzzle),
            cells @ [(first, _), ..] => {
                phrase!("editor-difference", count = cells.len(), square = self.puzzle.layout().square_name(*first))
            }
        }
    }

    /// The notice's primary button, which Enter presses.
    pub(super) fn leading_button(&self) -> Option<(Phrase, Message)> {
        let play = (phrase!("editor-play"), Message::Play);
        match (self.doubts(), &self.verdict) {
            ([], Verdict::One) => Some(play),
            ([], Verdict::Several(_)) if self.shows_difference => {
                Some((phrase!("editor-hide-difference"), Message::ShowDifference(false)))
            }
            ([], Verdict::Several(_)) if self.draft.clue_count() > 0 => {
                Some((phrase!("editor-show-difference"), Message::ShowDifference(true)))
            }
            ([], _) => None,
            ([_], Verdict::One) if self.forgotten().is_empty() => Some(play),
            ([_], _) => Some((phrase!("scan-done"), Message::NextDoubt)),
            _ => Some((phrase!("scan-next"), Message::NextDoubt)),
        }
    }

    fn notice(&self, ui: &Ui<'_, Message>) -> Notice {
        let mut buttons = Vec::new();
        if let Some(original) = &self.original {
            let label = if original.is_in_front { phrase!("scan-reading") } else { phrase!("scan-picture") };
            buttons.push(ui.button(label, Message::ShowPicture(!original.is_in_front)));
        }
        if let Some((label, message)) = self.leading_button() {
            buttons.push(ui.button(label, message).primary());
        }
        // A scan's doubts take the place of the verdict until each has been seen.
        if let Some(doubt) = self.doubt() {
            return Notice::new(ui.say(doubt), Tone::Normal, buttons);
        }
        let tone = match self.verdict {
            Verdict::One if self.forgotten().is_empty() => Tone::Good,
            Verdict::None(_) => Tone::Bad,
            _ => Tone::Normal,
        };
        Notice::new(ui.say(self.verdict_and_advice()), tone, buttons)
    }

    /// Whichever matters more comes first.
    fn verdict_and_advice(&self) -> Phrase {
        let verdict = self.verdict_shown();
        let is_news = matches!(self.verdict, Verdict::One | Verdict::None(_)) || !self.difference().is_empty();
        if !is_news {
            phrase!("editor-notice", first = self.advice(), second = verdict)
        } else if self.tool == Tool::Cage && !self.joining {
            // By now the player knows how to make a cage.
            verdict
        } else {
            phrase!("editor-notice", first = verdict, second = self.advice())
        }
    }

    /// Six, which is one row on the narrowest phone.
    fn tools(&self, ui: &Ui<'_, Message>) -> Vec<Control> {
        let tool = |label, message, pictogram| ui.button(label, message).showing(pictogram);
        let is_givens = self.tool == Tool::Given;
        let is_other_tool = !is_givens && self.tool != Tool::Cage;
        vec![
            tool(phrase!("undo"), Message::Undo, Pictogram::Undo).enabled_if(self.history.can_undo()),
            tool(phrase!("redo"), Message::Redo, Pictogram::Redo).enabled_if(self.history.can_redo()),
            tool(phrase!("erase"), Message::Erase, Pictogram::Erase),
            tool(phrase!("editor-join"), Message::Join(!self.joining), Pictogram::Cage).selected_if(self.joining),
            tool(phrase!("editor-givens"), Message::Givens(!is_givens), Pictogram::Notes).selected_if(is_givens),
            tool(phrase!("draft-tools"), Message::ShowTools, Pictogram::Workbench).selected_if(is_other_tool),
        ]
    }

    fn keys(&self, ui: &Ui<'_, Message>) -> Vec<KeypadKey> {
        let symbol = |label: &str, spoken: Phrase, message: Message| KeypadKey {
            spoken: ui.say(spoken),
            ..KeypadKey::new(label.to_owned(), ui.action(message))
        };
        let numbers = |values: &[i8]| -> Vec<KeypadKey> {
            values.iter().map(|&value| ui.number_key(value, Message::Press(value.into()))).collect()
        };
        let mut keys = match self.tool.takes() {
            Takes::Nothing => {
                let add = KeypadKey { dimmed: !self.is_ready(), ..symbol("+", phrase!("editor-add"), Message::Add) };
                return vec![add, symbol("⌫", phrase!("erase"), Message::Backspace)];
            }
            Takes::Values(_) => numbers(self.puzzle.values()),
            Takes::Target => {
                let mut keys = numbers(&FIGURES);
                for sign in self.sign_keys() {
                    let key = symbol(sign.sign(), phrase!("editor-sign", op = sign.id()), Message::Sign(sign));
                    keys.push(KeypadKey { selected: sign == self.sign, ..key });
                }
                keys.push(symbol("±", phrase!("editor-negate"), Message::Negate));
                keys
            }
        };
        keys.push(symbol("⌫", phrase!("editor-backspace"), Message::Backspace));
        keys
    }
}
