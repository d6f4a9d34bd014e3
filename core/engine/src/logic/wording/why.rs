//! A deduction's reason, and the cells that it rests on.

use crate::logic::state::State;
use crate::logic::step::{Link, Step};
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Constraint, Digit, KeptCage, Mask, Source, UnmarkedWords};
use crate::words::{Arg, Phrase, phrase};

/// A step without its effect. Its premises must hold every cell whose candidates the deduction reads, since they
/// also decide which earlier steps it depends on.
pub(crate) struct Why {
    premises: Vec<Cell>,
    cages: Vec<usize>,
    clues: Vec<usize>,
    shown: Vec<(Cell, Mask)>,
    /// What the pointer tells the player to look at.
    focus: Arg,
    /// None for the technique's own name.
    title: Option<Phrase>,
    opening: Option<Phrase>,
    reason: Phrase,
    kept: Option<KeptCage>,
    links: Vec<Link>,
    dead_end: Vec<(Cell, Mask)>,
}

impl Why {
    pub fn new(focus: impl Into<Arg>, reason: Phrase) -> Self {
        Self {
            premises: Vec::new(),
            cages: Vec::new(),
            clues: Vec::new(),
            shown: Vec::new(),
            focus: focus.into(),
            title: None,
            opening: None,
            reason,
            kept: None,
            links: Vec::new(),
            dead_end: Vec::new(),
        }
    }

    pub fn of_cell(state: &State, cell: Cell, reason: Phrase) -> Self {
        Self::new(state.square_name(cell), reason).on([cell])
    }

    pub fn of_house(state: &State, house: usize, reason: Phrase) -> Self {
        Self::new(state.house_name(house), reason).on(state.house(house).iter().copied())
    }

    pub fn of_cage(state: &State, cage: usize, reason: Phrase) -> Self {
        Self::new(state.cage_location(cage), state.cage_mapping(cage, reason)).with_cage(state, cage)
    }

    /// Opens with what the clue, or the lack of a mark, means.
    pub fn of_constraint(state: &State, Constraint { cells, source, .. }: &Constraint, rest: Phrase) -> Self {
        let puzzle = state.puzzle;
        match *source {
            Source::Clue(clue) => {
                let reminder = (puzzle.all_clues()[clue].kind.declaration().words.reminder)();
                let reason = phrase!("hint-reminded", reminder = reminder, rest = rest);
                let title = phrase!("title-clue", name = puzzle.all_clues()[clue].kind.name());
                Self::new(state.clue_location(clue), state.clue_mapping(clue, reason))
                    .titled(title)
                    .with_clue(state, clue)
            }
            Source::Unmarked(family) => {
                let on_board = |kind| puzzle.clues().iter().any(|clue| clue.kind == kind);
                let UnmarkedWords { marks, clauses } = UnmarkedWords::new(family, on_board, puzzle.all_shown());
                let focus =
                    phrase!("hint-edge", first = state.square_name(cells[0]), second = state.square_name(cells[1]));
                Self::new(focus, phrase!("hint-unmarked", marks = marks, clauses = clauses, rest = rest))
                    .titled(phrase!("title-unmarked"))
                    .on(cells.iter().copied())
            }
        }
    }

    /// Adds cells to the premises.
    pub fn on(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.premises.extend(cells);
        self
    }

    pub fn with_cage(mut self, state: &State, cage: usize) -> Self {
        self.cages.push(cage);
        self.on(state.cage(cage).cells.iter().copied())
    }

    pub fn with_cages(self, state: &State, cages: impl Iterator<Item = usize>) -> Self {
        cages.fold(self, |why, cage| why.with_cage(state, cage))
    }

    pub fn with_clue(mut self, state: &State, clue: usize) -> Self {
        self.clues.push(clue);
        self.on(state.puzzle.all_clues()[clue].cells.iter().copied())
    }

    pub fn titled(self, title: Phrase) -> Self {
        Self { title: Some(title), ..self }
    }

    pub fn keeping(self, kept: KeptCage) -> Self {
        Self { kept: Some(kept), ..self }
    }

    pub fn with_links(self, links: Vec<Link>, dead_end: Vec<(Cell, Mask)>) -> Self {
        Self { links, dead_end, ..self }
    }

    /// Puts `opening`, which explains something that this reason uses, first. The pointer then leads to the opening.
    pub fn after(mut self, opening: Self) -> Self {
        self.premises.extend(opening.premises);
        self.shown.extend(opening.shown);
        self.cages.extend(opening.cages);
        Self { focus: opening.focus, title: None, opening: Some(opening.reason), kept: opening.kept, ..self }
    }

    /// Shows the candidates of the premises that have been added so far.
    pub fn showing(self, state: &State) -> Self {
        self.showing_only(state, state.layout.all_digits())
    }

    pub fn showing_only(mut self, state: &State, digits: Mask) -> Self {
        let shown = self.premises.iter().map(|&cell| (cell, state.candidates(cell) & digits));
        self.shown = shown.filter(|(_, mask)| !mask.is_empty()).collect();
        self
    }

    pub fn into_step(self, technique: Technique, place: Option<(Cell, Digit)>, remove: Vec<(Cell, Mask)>) -> Step {
        Step {
            technique,
            title: self.title.unwrap_or_else(|| technique.name()),
            premises: sorted_set(self.premises),
            cages: sorted_set(self.cages),
            clues: sorted_set(self.clues),
            shown: sorted_set(self.shown),
            place,
            remove: sorted_set(remove),
            pointer: phrase!("hint-look", place = self.focus),
            opening: self.opening,
            reason: self.reason,
            kept: self.kept,
            links: self.links,
            dead_end: self.dead_end,
        }
    }
}

fn sorted_set<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
