//! The editor's state, and how its draft changes.

use calcudoku_engine::draw::{self, Figure};
use calcudoku_engine::generator::Kind;
use calcudoku_engine::puzzle::{Cage, CageDescription, Cell, Description, Mask, Op, Place, Puzzle};

use super::history::History;
use super::scanned::Original;
use super::tool::Tool;
use super::verdict::Verdict;
use crate::store::EditorDraft;
use crate::ui::Ticket;
use crate::ui::board::{Camera, Labels, Trail, Typist};
use crate::view::{Fault, Outcome};

/// The keys for a target, in their order.
pub(super) const FIGURES: [i8; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

pub struct Editor {
    pub(super) draft: EditorDraft,
    /// The draft, validated.
    pub(crate) puzzle: Puzzle,
    pub(super) origin: Origin,
    /// The draft as it was last stored.
    pub(super) stored: Option<EditorDraft>,
    pub(super) history: History,
    /// The scan that the draft came from.
    pub(super) original: Option<Original>,

    pub(super) verdict: Verdict,
    /// The job that gives the verdict on the present draft.
    pub(super) check: Option<Ticket>,
    /// Whether the cells where two answers differ show both numbers.
    pub(super) shows_difference: bool,

    pub(super) camera: Camera,
    pub(super) labels: Labels,
    pub(super) tool: Tool,
    /// Each tap adds to the picked cells, for those who cannot drag and for cages that wrap.
    pub(super) joining: bool,
    /// In the order of picking.
    pub(super) picked: Vec<Cell>,
    /// The cells that the finger has passed, less those that it has come back from.
    pub(super) drag: Vec<Passed>,
    pub(super) trail: Option<Trail>,

    pub(super) sign: Op,
    /// Whether the next key adds to the picked target or values, or starts them again.
    pub(super) keys_append: bool,
    pub(super) typist: Typist,
    pub(super) before_typing: Option<BeforeTyping>,
}

/// How a draft began, which decides where it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Typed,
    /// From a scan, a game or a puzzle that was refused. It is kept beside the typed one until it is played.
    Copied,
}

/// A cell of a drag, with what was picked once the finger had reached it.
pub(super) struct Passed {
    pub cell: Cell,
    pub picked: Vec<Cell>,
}

/// How things stood before a typed value that may be only the start of another.
pub(super) struct BeforeTyping {
    pub draft: EditorDraft,
    pub keys_append: bool,
}

impl Editor {
    pub(super) fn new(draft: EditorDraft, origin: Origin) -> Outcome<Self> {
        let puzzle = draft.to_puzzle().map_err(|_| Fault::no_such_choice())?;
        let mut editor = Self {
            camera: Camera::onto(&puzzle),
            draft,
            puzzle,
            origin,
            stored: None,
            history: History::default(),
            original: None,
            verdict: Verdict::Checking,
            check: None,
            shows_difference: false,
            labels: Labels::default(),
            tool: Tool::Cage,
            joining: false,
            picked: Vec::new(),
            drag: Vec::new(),
            trail: None,
            sign: Op::Add,
            keys_append: false,
            typist: Typist::default(),
            before_typing: None,
        };
        editor.use_tool(editor.first_tool());
        Ok(editor)
    }

    /// The one that the puzzle most likely needs.
    fn first_tool(&self) -> Tool {
        let (has_cages, clue) = match self.kind() {
            Some(kind) => (!kind.signs().is_empty(), kind.recipe(kind.usual_size()).clues().next()),
            None => (!self.puzzle.cages().is_empty(), self.puzzle.clues().first().map(|clue| clue.kind)),
        };
        if !self.draft.regions.is_empty() {
            Tool::Region
        } else if has_cages {
            Tool::Cage
        } else {
            clue.map_or(Tool::Given, Tool::Clue)
        }
    }

    /// None for a copy of an opened puzzle.
    pub(super) fn kind(&self) -> Option<&'static Kind> {
        self.draft.variant.kind()
    }

    /// The signs that a new cage may have.
    pub(super) fn signs(&self) -> Vec<Op> {
        let of_kind = self.kind().map_or(&[][..], Kind::signs);
        if self.draft.puzzle.hide_signs {
            let in_use = self.puzzle.cages().iter().find_map(Cage::sign);
            vec![in_use.or(of_kind.first().copied()).unwrap_or(Op::Add)]
        } else if of_kind.len() > 1 || of_kind == [Op::Hidden] {
            of_kind.to_vec()
        } else {
            Op::ARITHMETIC.into_iter().chain([Op::Hidden]).collect()
        }
    }

    /// The cells where two answers differ, while they are shown.
    pub(super) fn difference(&self) -> &[(Cell, Mask)] {
        match &self.verdict {
            Verdict::Several(cells) if self.shows_difference => cells,
            _ => &[],
        }
    }

    /// In a draft that has one answer, and whose cages ought to cover the board, the cells with no cage or given.
    pub(super) fn forgotten(&self) -> Vec<Cell> {
        let puzzle = &self.puzzle;
        let layout = puzzle.layout();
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

    pub(super) fn use_tool(&mut self, tool: Tool) {
        self.end_step();
        let redraws = (self.tool == Tool::Region) != (tool == Tool::Region);
        self.tool = tool;
        self.joining = false;
        self.sign = self.signs()[0];
        self.picked.clear();
        if redraws {
            self.redraw();
        }
    }

    pub(super) fn end_step(&mut self) {
        self.keys_append = false;
        self.history.end_step();
    }

    /// Makes an edit that Undo can take back.
    pub(super) fn change(&mut self, draft: EditorDraft) -> Outcome {
        if draft != self.draft {
            let before = self.replace_draft(draft)?;
            self.history.record(before, &self.draft);
        }
        Ok(())
    }

    /// Gives the draft that was there before.
    pub(super) fn replace_draft(&mut self, mut draft: EditorDraft) -> Outcome<EditorDraft> {
        self.puzzle = draft.to_puzzle().map_err(|error| Fault::malformed(error.phrase()))?;
        draft.puzzle.format = self.puzzle.format();
        let before = std::mem::replace(&mut self.draft, draft);
        // On a grid of another size, the cells that were at hand are others, or none.
        if self.draft.puzzle.values.len() != before.puzzle.values.len() {
            self.picked.clear();
            self.camera.chosen = None;
            self.original = None;
        }
        if self.draft.puzzle.hide_signs || before.puzzle.hide_signs {
            self.sign = self.signs()[0];
        }
        self.verdict = Verdict::Checking;
        if let Some(job) = self.check.take() {
            job.cancel.cancel();
        }
        self.redraw();
        Ok(before)
    }

    pub(super) fn redraw(&mut self) {
        let regions = self.bare_grid(self.draft.all_regions());
        let shown = regions.as_ref().unwrap_or(&self.puzzle);
        let mut drawing = draw::fixed(shown);
        if let Some(original) = &self.original {
            drawing.over.push(Figure::Photo { photo: original.shown_photo() });
        }
        // A clue outside the grid needs more room.
        if drawing.bounds == self.camera.drawing.bounds {
            self.camera.redraw(shown, drawing);
        } else {
            let chosen = self.camera.chosen;
            self.camera = Camera::onto(shown);
            self.camera.redraw(shown, drawing);
            self.camera.chosen = chosen;
        }
        self.labels = Labels::default();
    }

    /// The board while regions are drawn, and none otherwise. Unfinished regions are no houses, so those that are
    /// `outlined` are drawn as cages.
    pub(super) fn bare_grid(&self, outlined: &[Vec<Place>]) -> Option<Puzzle> {
        if self.tool != Tool::Region {
            return None;
        }
        let Description { values, grids, .. } = self.draft.puzzle.clone();
        let cages =
            outlined.iter().map(|cells| CageDescription { cells: cells.clone(), op: None, target: None }).collect();
        Puzzle::new(&Description { grids, cages, cage_repeats: Some(true), ..Description::plain(values) }).ok()
    }
}
