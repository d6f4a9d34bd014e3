//! Typing a puzzle in: choose a tool, pick squares, and enter what goes on them.

mod draft;
mod edits;
mod history;
mod picking;
mod scanned;
mod verdict;
mod view;

use calcudoku_engine::draw;
use calcudoku_engine::generator::Kind;
use calcudoku_engine::puzzle::{CageDescription, Cell, Description, Op, Puzzle, Takes};
use history::History;
pub(crate) use verdict::Verdict;

use super::labels::Labels;
use super::{BoardScreen, Camera, Context};
use crate::Language;
use crate::game::Assists;
use crate::store::Draft;
use crate::view::{DraftTool, Effect, Fault, GameError, Gesture, Selecting, TrayView};

const FIGURES: [i8; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/// How a draft began, which decides where it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Typed,
    /// From a scan, a tray or a puzzle that was refused.
    Copied,
}

/// How things stood before a typed number that may be only the start of another.
#[derive(Debug)]
struct Untyped {
    draft: Draft,
    typing: bool,
}

#[derive(Debug)]
pub(crate) struct Editor {
    draft: Draft,
    puzzle: Puzzle,
    history: History,
    camera: Camera,
    labels: Labels,
    tool: DraftTool,
    /// Each tap adds to the picked squares, for those who cannot drag and for cages that wrap.
    joining: bool,
    /// In the order of picking.
    picked: Vec<Cell>,
    /// The squares that the finger has passed, less those that it has come back from.
    drag: Vec<picking::Passed>,
    sign: Op,
    /// Whether the next number adds to the picked target or values, or starts them again.
    typing: bool,
    untyped: Option<Untyped>,
    /// Whether the squares where two answers differ show both numbers.
    shows_difference: bool,
    /// The picture that the draft was scanned from.
    original: Option<scanned::Original>,
    pub verdict: Verdict,
    pub origin: Origin,
    /// The draft as it was last stored.
    pub stored: Option<Draft>,
}

impl Editor {
    pub fn new(draft: Draft) -> Option<Self> {
        let puzzle = draft.to_puzzle().ok()?;
        let mut editor = Self {
            draft,
            camera: Camera::onto(&puzzle),
            puzzle,
            history: History::default(),
            labels: Labels::default(),
            tool: DraftTool::Cage,
            joining: false,
            picked: Vec::new(),
            drag: Vec::new(),
            sign: Op::Add,
            typing: false,
            untyped: None,
            shows_difference: false,
            original: None,
            verdict: Verdict::Checking,
            origin: Origin::Typed,
            stored: None,
        };
        editor.use_tool(editor.first_tool());
        Some(editor)
    }

    /// The one that the puzzle most likely needs.
    fn first_tool(&self) -> DraftTool {
        let (has_cages, clue) = match self.kind() {
            Some(kind) => (!kind.signs().is_empty(), kind.recipe(kind.usual_size()).clues().next()),
            None => (!self.puzzle.cages().is_empty(), self.puzzle.clues().first().map(|clue| clue.kind)),
        };
        if !self.draft.regions.is_empty() {
            DraftTool::Region
        } else if has_cages {
            DraftTool::Cage
        } else {
            clue.map_or(DraftTool::Given, DraftTool::Clue)
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// None for a copy of an opened puzzle.
    fn kind(&self) -> Option<&'static Kind> {
        Kind::from_id(&self.draft.variant)
    }

    pub fn conclude(&mut self, verdict: Verdict, words: Language, effects: &mut Vec<Effect>) {
        self.verdict = verdict;
        // Several answers is how every draft begins, and not worth an interruption after each key.
        if !matches!(self.verdict, Verdict::Several(_) | Verdict::RegionsUnfinished) {
            effects.push(Effect::Announce { text: self.verdict_shown().say(words) });
        }
    }

    /// In a draft that has one answer, and whose cages ought to cover the tray, the squares with no cage or given.
    fn forgotten(&self) -> Vec<Cell> {
        let (puzzle, layout) = (&self.puzzle, self.puzzle.layout());
        let is_tiled = match self.kind() {
            Some(kind) => kind.recipe(kind.usual_size()).is_tiled(),
            // Setters often cage only a part of a Sudoku.
            None => !layout.has_boxes(),
        };
        if self.verdict != Verdict::One || !is_tiled || puzzle.cages().is_empty() || !puzzle.clues().is_empty() {
            return Vec::new();
        }
        layout.cells().filter(|&cell| puzzle.cage_of(cell).is_none() && puzzle.givens()[cell].is_none()).collect()
    }

    pub fn use_tool(&mut self, tool: DraftTool) {
        self.end_step();
        let redraws = (self.tool == DraftTool::Region) != (tool == DraftTool::Region);
        (self.tool, self.joining, self.sign) = (tool, false, self.signs()[0]);
        self.picked.clear();
        if redraws {
            self.redraw();
        }
    }

    /// One edit, which is a step of its own for Undo.
    pub fn edit(&mut self, draft: Draft) -> Result<(), Fault> {
        self.end_step();
        let outcome = self.change(draft);
        self.end_step();
        outcome
    }

    /// A change to the title or author. All that is typed there in one go is one step for Undo.
    pub fn write(&mut self, draft: Draft) -> Result<(), Fault> {
        self.end_step();
        self.history.reopen_writing(&self.draft);
        let outcome = self.change(draft);
        self.end_step();
        outcome
    }

    fn end_step(&mut self) {
        self.typing = false;
        self.history.end_step();
    }

    fn change(&mut self, draft: Draft) -> Result<(), Fault> {
        if draft != self.draft {
            let before = self.show(draft)?;
            self.history.record(before, &self.draft);
        }
        Ok(())
    }

    /// Gives the draft that was there before.
    fn show(&mut self, mut draft: Draft) -> Result<Draft, Fault> {
        self.puzzle = draft.to_puzzle().map_err(|error| Fault(GameError::Malformed, error.phrase()))?;
        draft.puzzle.format = self.puzzle.format();
        let before = std::mem::replace(&mut self.draft, draft);
        if self.draft.puzzle.hide_signs || before.puzzle.hide_signs {
            self.sign = self.signs()[0];
        }
        self.verdict = Verdict::Checking;
        self.redraw();
        Ok(before)
    }

    fn redraw(&mut self) {
        let regions = self.regions_alone(true);
        let shown = regions.as_ref().unwrap_or(&self.puzzle);
        let mut drawing = draw::fixed(shown);
        drawing.over.extend(self.photo().map(|photo| draw::Figure::Photo { photo }));
        // A clue outside the grid needs more room.
        if drawing.bounds == self.camera.drawing.bounds {
            self.camera.redraw(drawing);
        } else {
            let chosen = self.camera.chosen;
            self.camera = Camera::onto(shown);
            self.camera.redraw(drawing);
            self.camera.chosen = chosen;
        }
        self.labels = Labels::default();
    }

    /// While regions are drawn, the board is a bare grid. Unfinished ones are no houses, so they are `outlined` as cages.
    fn regions_alone(&self, outlined: bool) -> Option<Puzzle> {
        if self.tool != DraftTool::Region {
            return None;
        }
        let Description { values, grids, .. } = self.draft.puzzle.clone();
        let regions = self.draft.all_regions().iter().filter(|_| outlined);
        let cages = regions.map(|cells| CageDescription { cells: cells.clone(), op: None, target: None }).collect();
        Puzzle::new(&Description { grids, cages, cage_repeats: Some(true), ..Description::plain(values) }).ok()
    }

    fn show_difference(&mut self, on: bool, context: &mut Context<'_>) {
        self.shows_difference = on;
        if on {
            self.camera.reveal(self.difference().iter().map(|&(cell, _)| cell).collect::<Vec<_>>());
            context.announce(&self.verdict_shown());
        }
    }

    fn return_to(&mut self, draft: Option<Draft>) -> Result<(), Fault> {
        draft.map_or(Ok(()), |draft| self.show(draft).map(drop))?;
        // The next figure must not bring back the sign that was taken back.
        let cage = self.picked.first().and_then(|&cell| self.puzzle.cage_of(cell));
        self.sign = cage.and_then(|cage| self.puzzle.cages()[cage].sign()).unwrap_or(self.sign);
        Ok(())
    }
}

impl BoardScreen for Editor {
    fn camera(&self) -> &Camera {
        &self.camera
    }

    fn camera_mut(&mut self) -> &mut Camera {
        &mut self.camera
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        Some(&self.puzzle)
    }

    /// That way of dragging lets a line cut corners.
    fn selects_several(&self) -> bool {
        matches!(self.tool, DraftTool::Clue(_))
    }

    fn act(&mut self, gesture: Gesture, context: &mut Context<'_>) -> Result<(), Fault> {
        // A number that is typed in two goes is still one step.
        match (gesture, self.untyped.take()) {
            (Gesture::Untype, Some(Untyped { draft, typing })) => {
                self.typing = typing;
                return self.change(draft);
            }
            (Gesture::Untype | Gesture::TypeEnd, _) => return Ok(()),
            (Gesture::TypeStart(value), _) => {
                let before = Untyped { draft: self.draft.clone(), typing: self.typing };
                self.act(Gesture::Type(value), context)?;
                self.untyped = Some(before);
                return Ok(());
            }
            _ => {}
        }
        // One Undo takes back a whole target, or all of a clue's values, and never more.
        let is_typed = matches!(
            gesture,
            Gesture::Press(_) | Gesture::Type(_) | Gesture::Sign(_) | Gesture::Negate | Gesture::Backspace
        );
        let takes_one_key = self.tool == DraftTool::Given || self.tool.takes() == Takes::Nothing;
        if !is_typed || takes_one_key {
            self.end_step();
        }
        if !matches!(gesture, Gesture::Drag(_, false) | Gesture::Select(_, Selecting::DragOver, _)) {
            self.drag.clear();
        }
        match gesture {
            Gesture::Tap(cell) | Gesture::Focus(cell) => self.tap(cell),
            Gesture::Drag(cell, true) => self.begin_drag(cell),
            Gesture::Drag(cell, false) => self.drag_to(cell),
            Gesture::Select(cell, how, _) => self.select(cell, how),
            Gesture::Press(number) | Gesture::Type(number) => self.press(number)?,
            Gesture::Sign(sign) if self.tool.makes_cages() && self.signs().contains(&sign) => self.set_sign(sign)?,
            Gesture::Negate => self.target().map_or(Ok(()), |target| self.put(Vec::new(), Some(-target)))?,
            Gesture::Add if self.tool.takes() == Takes::Nothing => self.put(Vec::new(), None)?,
            Gesture::Backspace => self.backspace()?,
            Gesture::Erase => {
                self.erase()?;
                self.end_step();
            }
            Gesture::Undo => {
                let draft = self.history.undo(&self.draft);
                self.return_to(draft)?;
            }
            Gesture::Redo => {
                let draft = self.history.redo(&self.draft);
                self.return_to(draft)?;
            }
            Gesture::Join(on) => {
                self.tool = if self.tool == DraftTool::Given { DraftTool::Cage } else { self.tool };
                self.joining = on;
            }
            Gesture::Givens(on) => {
                self.use_tool(if on { DraftTool::Given } else { DraftTool::Cage });
                self.picked.extend(self.camera.chosen);
            }
            Gesture::ShowDifference(on) => self.show_difference(on, context),
            Gesture::ShowPicture(in_front) => self.show_picture(in_front),
            Gesture::Next => {
                let next = self.next_doubt();
                context.announce(&next.unwrap_or_else(|| self.verdict_shown()));
            }
            Gesture::Zoom => self.camera.toggle_zoom(),
            _ => {}
        }
        Ok(())
    }

    fn view(&mut self, words: Language, _: &Assists) -> TrayView {
        self.tray_view(words)
    }
}
