//! The editor as a shell draws it.

use calcudoku_engine::draw::{self, Scene};
use calcudoku_engine::puzzle::{Cell, Mask, Shape, Takes};

use super::{Editor, FIGURES, Verdict};
use crate::Language;
use crate::boards::{bare_view, headline, kind_name, number_entries};
use crate::view::{
    Action, BoardView, Control, DraftTool, Gesture, Intent, KeypadKey, Notice, Page, Pictogram, SquareAction,
    SquareChoice, Tone, Tool, TrayView, Wording,
};
use crate::words::{Phrase, phrase};

impl DraftTool {
    pub fn name(self) -> Phrase {
        match self {
            Self::Cage => phrase!("editor-tool-cage"),
            Self::CageInPieces => phrase!("editor-tool-pieces"),
            Self::CageWithoutTarget => phrase!("editor-tool-no-target"),
            Self::Given => phrase!("editor-givens"),
            Self::Region => phrase!("editor-tool-region"),
            Self::Clue(kind) => phrase!("editor-capital", name = kind.name()),
        }
    }
}

impl Editor {
    pub(super) fn tray_view(&mut self, words: Language) -> TrayView {
        let mut view = bare_view(self.board(words), words);
        view.shortcuts.extend(self.camera.zoom_control(words));
        view.shortcuts.push(words.control(phrase!("rules"), Page::Rules).showing(Pictogram::Help).being(Tool::Rules));
        view.menu.insert(0, words.control(phrase!("draft-details"), Page::DraftDetails).showing(Pictogram::Settings));
        let mut notice = self.doubt_notice(words).unwrap_or_else(|| self.notice(words));
        notice.controls.splice(..0, self.picture_control(words));
        let title = self.puzzle.title();
        let untitled = if self.original.is_some() { phrase!("scan-a-puzzle") } else { phrase!("type-one-in") };
        TrayView {
            title: if title.is_empty() { untitled.say(words) } else { headline(title) },
            subtitle: kind_name(&self.draft.variant, self.puzzle.values().len() as u8).say(words),
            notice: Some(notice),
            guided: true,
            tools: self.tools(words),
            keys: self.keys(words),
            ..view
        }
    }

    fn board(&mut self, words: Language) -> BoardView {
        let bare = self.regions_alone(false);
        let puzzle = bare.as_ref().unwrap_or(&self.puzzle);
        let mut scene = Scene {
            picked: self.picked.clone(),
            chosen: self.camera.chosen.filter(|cell| !self.picked.contains(cell)),
            selected: Some(Vec::new()),
            ringed: if bare.is_some() { Vec::new() } else { self.verdict.conflicting_cells(puzzle) },
            ..Scene::new(puzzle)
        };
        for &(cell, digits) in self.difference() {
            (scene.notes[cell], scene.packs_notes) = (digits, true);
            scene.hint.targets.push(cell);
        }
        let forgotten = if bare.is_some() { Vec::new() } else { self.forgotten() };
        scene.hint.targets.extend(&forgotten);
        let mut labels = self.labels.of(puzzle, &scene, words);
        for cell in forgotten {
            labels[cell].extend([" ", &phrase!("editor-no-cage").say(words)]);
        }
        for (number, region) in (1_usize..).zip(self.draft.all_regions()).filter(|_| bare.is_some()) {
            let spoken = phrase!("spoken-house", house = phrase!("house-region", number = number)).say(words);
            for cell in region.iter().filter_map(|&place| puzzle.layout().cell_at(place)) {
                labels[cell].extend([" ", &spoken]);
            }
        }
        let mut board = self.camera.board(draw::layers(puzzle, &scene), labels);
        self.mark_doubts(&mut board, words);
        board.drags = true;
        if self.tool == DraftTool::Given {
            board.entries = number_entries(puzzle.values(), false, words);
        } else {
            let label = phrase!("editor-toggle").say(words);
            board.square_actions.push(SquareAction { label, choice: SquareChoice::Toggle });
        }
        board
    }

    /// The squares where two answers differ, while they are shown.
    pub(super) fn difference(&self) -> &[(Cell, Mask)] {
        match &self.verdict {
            Verdict::Several(cells) if self.shows_difference => cells,
            _ => &[],
        }
    }

    fn advice(&self) -> Phrase {
        let squares = self.picked.len();
        match self.tool {
            DraftTool::Given => phrase!("editor-givens-advice"),
            DraftTool::Cage if self.joining => phrase!("editor-join-advice"),
            DraftTool::Cage if squares == 0 || self.target().is_some() => phrase!("editor-drag-advice"),
            DraftTool::Cage => phrase!("editor-target-advice", squares = squares),
            DraftTool::CageInPieces => phrase!("editor-pieces-advice"),
            DraftTool::CageWithoutTarget => phrase!("editor-no-target-advice"),
            DraftTool::Region => phrase!("editor-region-advice", size = self.puzzle.values().len(), squares = squares),
            DraftTool::Clue(kind) => {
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

    fn notice(&self, words: Language) -> Notice {
        let verdict = self.verdict_shown();
        let control = match self.verdict {
            Verdict::One => Some(words.control(phrase!("editor-play"), Intent::PlayDraft)),
            Verdict::Several(_) if self.shows_difference => {
                Some(words.control(phrase!("editor-hide-difference"), Gesture::ShowDifference(false)))
            }
            Verdict::Several(_) if self.draft.clue_count() > 0 => {
                Some(words.control(phrase!("editor-show-difference"), Gesture::ShowDifference(true)))
            }
            _ => None,
        };
        let tone = match self.verdict {
            Verdict::One if self.forgotten().is_empty() => Tone::Good,
            Verdict::None(_) => Tone::Bad,
            _ => Tone::Normal,
        };
        let text = if tone == Tone::Normal && self.verdict != Verdict::One && self.difference().is_empty() {
            phrase!("editor-notice", first = self.advice(), second = verdict)
        } else if self.tool == DraftTool::Cage && !self.joining {
            // By now the player knows how to make a cage.
            verdict
        } else {
            phrase!("editor-notice", first = verdict, second = self.advice())
        };
        Notice::new(text.say(words), tone, control.map(Control::primary).into_iter().collect())
    }

    /// Six, which is one row on the narrowest phone.
    fn tools(&self, words: Language) -> Vec<Control> {
        let givens = self.tool == DraftTool::Given;
        vec![
            words
                .control(phrase!("undo"), Action::Undo)
                .showing(Pictogram::Undo)
                .being(Tool::Undo)
                .enabled_if(self.history.can_undo()),
            words
                .control(phrase!("redo"), Action::Redo)
                .showing(Pictogram::Redo)
                .being(Tool::Redo)
                .enabled_if(self.history.can_redo()),
            words.control(phrase!("erase"), Action::Erase).showing(Pictogram::Erase),
            words
                .control(phrase!("editor-join"), Gesture::Join(!self.joining))
                .showing(Pictogram::Cage)
                .being(Tool::Join)
                .selected_if(self.joining),
            words
                .control(phrase!("editor-givens"), Gesture::Givens(!givens))
                .showing(Pictogram::Notes)
                .being(Tool::Givens)
                .selected_if(givens),
            words
                .control(phrase!("draft-tools"), Page::DraftTools)
                .showing(Pictogram::Workbench)
                .selected_if(!givens && self.tool != DraftTool::Cage),
        ]
    }

    fn keys(&self, words: Language) -> Vec<KeypadKey> {
        let named = |label: &str, spoken: Phrase, gesture: Gesture| KeypadKey {
            spoken: spoken.say(words),
            ..KeypadKey::new(label.to_owned(), gesture)
        };
        let mut keys: Vec<KeypadKey> = match self.tool.takes() {
            Takes::Nothing => {
                let add = KeypadKey { dimmed: !self.is_ready(), ..named("+", phrase!("editor-add"), Gesture::Add) };
                return vec![add, named("⌫", phrase!("erase"), Gesture::Backspace)];
            }
            Takes::Values(_) => self.puzzle.values().iter().copied().map(KeypadKey::number).collect(),
            Takes::Target => {
                let signs = Some(self.signs()).filter(|signs| signs.len() > 1 && self.tool.makes_cages());
                let signs = signs.into_iter().flatten().map(|sign| KeypadKey {
                    selected: sign == self.sign,
                    ..named(sign.sign(), phrase!("editor-sign", op = sign.id()), Gesture::Sign(sign))
                });
                let negate = named("±", phrase!("editor-negate"), Gesture::Negate);
                FIGURES.into_iter().map(KeypadKey::number).chain(signs).chain([negate]).collect()
            }
        };
        keys.push(named("⌫", phrase!("editor-backspace"), Gesture::Backspace));
        keys
    }
}
