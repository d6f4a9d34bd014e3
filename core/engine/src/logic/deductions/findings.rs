use crate::logic::state::State;
use crate::logic::state::losses::Losses;
use crate::logic::state::squares::{Packed, Squares};
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::logic::wording::Why;
use crate::puzzle::{Cell, Digit, Mask};

/// Where a technique reports what it deduces. Reasons are closures, so that grading pays for no wording.
#[derive(Default)]
pub struct Findings {
    pub placements: Vec<(Cell, Digit)>,
    pub removals: Vec<(Cell, Mask)>,
    pub is_for_hints: bool,
    detail: Detail,
    /// If set, just the first step that does this is worded.
    only: Option<Outline>,
    pub outlines: Vec<Outline>,
    pub steps: Vec<Step>,
    /// A technique that searches the whole tray may leave out what does not remove one of these.
    pub wanted: Option<Vec<(Cell, Mask)>>,
}

/// What is kept of each deduction, beside its placements and removals.
#[derive(Clone, Copy, Default, PartialEq)]
enum Detail {
    #[default]
    Nothing,
    Outline,
    Step(Technique),
}

/// What a step does, without its reason.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub place: Option<(Cell, Digit)>,
    pub remove: Losses,
}

impl Outline {
    pub fn of(step: &Step) -> Self {
        Self { place: step.place, remove: step.remove.iter().copied().collect() }
    }
}

impl Findings {
    /// Has the techniques choose between two ways to one deduction as they would for a hint, but word nothing.
    pub fn for_hints() -> Self {
        Self { is_for_hints: true, ..Self::default() }
    }

    pub fn worded(technique: Technique) -> Self {
        Self { detail: Detail::Step(technique), ..Self::for_hints() }
    }

    pub fn worded_once(technique: Technique, only: Outline) -> Self {
        Self { only: Some(only), ..Self::worded(technique) }
    }

    pub fn outlined() -> Self {
        Self { detail: Detail::Outline, ..Self::for_hints() }
    }

    fn wants_steps(&self) -> bool {
        self.detail != Detail::Nothing
    }

    fn record(&mut self, place: Option<(Cell, Digit)>, remove: Losses, why: impl FnOnce(&Losses) -> Why) {
        let is_other = |only: &Outline| !self.steps.is_empty() || (only.place, &only.remove) != (place, &remove);
        match self.detail {
            _ if self.only.as_ref().is_some_and(is_other) => {}
            Detail::Nothing => {}
            Detail::Outline => self.outlines.push(Outline { place, remove }),
            Detail::Step(technique) => self.steps.push(why(&remove).into_step(technique, place, remove.to_vec())),
        }
    }

    fn removed_since(&self, start: usize) -> Losses {
        self.removals[start..].iter().copied().collect()
    }

    pub fn place(&mut self, cell: Cell, digit: Digit, why: impl FnOnce() -> Why) {
        self.placements.push((cell, digit));
        if self.wants_steps() {
            self.record(Some((cell, digit)), Losses::default(), |_| why());
        }
    }

    /// Removes the same digits from several squares, as one step. The reason is given those that any of them had.
    pub fn remove(
        &mut self,
        state: &State,
        cells: impl IntoIterator<Item = Cell>,
        mask: Mask,
        why: impl FnOnce(Mask) -> Why,
    ) {
        let start = self.removals.len();
        let mut gone = Mask::EMPTY;
        for cell in cells {
            let lost = state.mask(cell) & mask;
            if !lost.is_empty() {
                self.removals.push((cell, lost));
                gone |= lost;
            }
        }
        if self.wants_steps() && !gone.is_empty() {
            self.record(None, self.removed_since(start), |_| why(gone));
        }
    }

    /// Removes digits from one square, and fills it if just one is left. The reason must end in `State::conclusion`.
    pub fn narrow(&mut self, state: &State, cell: Cell, mask: Mask, why: impl FnOnce(Mask) -> Why) {
        let gone = state.mask(cell) & mask;
        if gone.is_empty() {
            return;
        }
        let place = (state.mask(cell) - gone).single().map(|digit| (cell, digit));
        self.removals.push((cell, gone));
        self.placements.extend(place);
        if self.wants_steps() {
            self.record(place, Losses::from_iter([(cell, gone)]), |_| why(gone));
        }
    }

    /// Removes digits from several squares, as one step, and fills none.
    pub fn remove_each(&mut self, losses: &Losses, why: impl FnOnce() -> Why) {
        self.removals.extend(losses.pairs());
        if self.wants_steps() && !losses.is_empty() {
            self.record(None, losses.clone(), |_| why());
        }
    }

    /// Narrows several squares for one reason, which must end in `State::conclusions`. That is one step, but for each
    /// square that it fills.
    pub fn narrow_all(
        &mut self,
        state: &State,
        losses: impl IntoIterator<Item = (Cell, Mask)>,
        why: impl Fn(&Losses) -> Why,
    ) {
        let start = self.removals.len();
        for (cell, mask) in losses {
            let gone = state.mask(cell) & mask;
            if !gone.is_empty() {
                self.removals.push((cell, gone));
                self.placements.extend((state.mask(cell) - gone).single().map(|digit| (cell, digit)));
            }
        }
        if self.wants_steps() && self.removals.len() > start {
            self.record_since(start, state, &why);
        }
    }

    fn record_since(&mut self, start: usize, state: &State, why: &dyn Fn(&Losses) -> Why) {
        let mut narrowed = Losses::default();
        for (cell, gone) in self.removed_since(start).pairs() {
            if let Some(digit) = (state.mask(cell) - gone).single() {
                self.record(Some((cell, digit)), Losses::from_iter([(cell, gone)]), why);
            } else {
                narrowed.add(cell, gone);
            }
        }
        if !narrowed.is_empty() {
            self.record(None, narrowed, why);
        }
    }

    /// Narrows each square to its usable candidates.
    pub fn keep(&mut self, state: &State, squares: &Squares, usable: Packed, why: impl Fn(&Losses) -> Why) {
        let lost = |(index, &cell): (usize, &Cell)| (cell, state.mask(cell) - usable.get(index));
        self.narrow_all(state, squares.cells().iter().enumerate().map(lost), why);
    }

    pub fn is_worded(&self) -> bool {
        matches!(self.detail, Detail::Step(_))
    }

    /// Hands over the changes as what each square loses, and forgets them.
    pub fn drain(&mut self, state: &State, mut lose: impl FnMut(Cell, Mask)) {
        self.removals.drain(..).for_each(|(cell, mask)| lose(cell, mask));
        self.placements.drain(..).for_each(|(cell, digit)| lose(cell, state.mask(cell) - Mask::of(digit)));
    }

    /// Makes the changes and forgets them.
    #[inline]
    pub fn apply(&mut self, state: &mut State) {
        if !self.removals.is_empty() || !self.placements.is_empty() {
            self.make_changes(state);
        }
    }

    fn make_changes(&mut self, state: &mut State) {
        for (cell, mask) in self.removals.drain(..) {
            state.remove(cell, mask);
        }
        for (cell, digit) in self.placements.drain(..) {
            state.place(cell, digit);
        }
    }
}
