//! Where techniques report what they deduce.

use crate::logic::state::State;
use crate::logic::state::cluster::Cluster;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::packed::PackedMasks;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::logic::wording::Why;
use crate::puzzle::{Cell, Digit, Mask};

/// What a technique has deduced. Each reason is given as a closure, so that grading pays for no wording. A
/// hint may make only a part of a step, so a reason concludes from what its closure is given.
#[derive(Default)]
pub(crate) struct Findings {
    pub placements: Vec<(Cell, Digit)>,
    pub eliminations: Vec<(Cell, Mask)>,
    /// Each step without its reason, if the findings are [`Self::outlined`].
    pub outlines: Vec<StepOutline>,
    /// Each step with its reason, if the findings are [`Self::worded`].
    pub steps: Vec<Step>,
    /// Where there are two ways to one deduction, a hint takes the clearer and a grade the quicker.
    pub is_for_hints: bool,
    /// If this is set, a technique that searches the whole board may skip whatever eliminates none of these, and
    /// an elimination in other cells alone is not worded.
    pub wanted: Option<Vec<(Cell, Mask)>>,
    detail: StepDetail,
    /// If this is set, only one step is worded.
    only: Option<StepPart>,
}

/// The first step with some outline, cut down to some of its eliminations.
struct StepPart {
    of: StepOutline,
    remove: Eliminations,
}

/// What is kept of each step, beside its placements and eliminations.
#[derive(Clone, Copy, Default, PartialEq)]
enum StepDetail {
    #[default]
    Nothing,
    Outline,
    Worded(Technique),
}

/// What a step does, without its reason.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepOutline {
    pub place: Option<(Cell, Digit)>,
    pub remove: Eliminations,
}

impl StepOutline {
    pub fn of(step: &Step) -> Self {
        Self { place: step.place, remove: step.remove.iter().copied().collect() }
    }
}

impl Findings {
    /// The techniques choose as they would for a hint, but no steps are kept.
    pub fn for_hints() -> Self {
        Self { is_for_hints: true, ..Self::default() }
    }

    pub fn outlined() -> Self {
        Self { detail: StepDetail::Outline, ..Self::for_hints() }
    }

    pub fn worded(technique: Technique) -> Self {
        Self { detail: StepDetail::Worded(technique), ..Self::for_hints() }
    }

    /// Words only the first step that has this outline, as if it made no other eliminations than `remove`.
    pub fn worded_once(technique: Technique, outline: StepOutline, remove: Eliminations) -> Self {
        Self { only: Some(StepPart { of: outline, remove }), ..Self::worded(technique) }
    }

    pub fn is_worded(&self) -> bool {
        matches!(self.detail, StepDetail::Worded(_))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.eliminations.is_empty() && self.placements.is_empty()
    }

    pub fn place(&mut self, cell: Cell, digit: Digit, why: impl FnOnce() -> Why) {
        self.placements.push((cell, digit));
        if self.wants_steps() {
            self.record(Some((cell, digit)), Eliminations::default(), |_| why());
        }
    }

    /// Eliminates the same digits from several cells, as one step that fills none. `why` is given those of the digits
    /// that the step takes from any cell.
    pub fn eliminate(
        &mut self,
        state: &State,
        cells: impl IntoIterator<Item = Cell>,
        digits: Mask,
        why: impl FnOnce(Mask) -> Why,
    ) {
        let start = self.eliminations.len();
        for cell in cells {
            let eliminated = state.mask(cell) & digits;
            if !eliminated.is_empty() {
                self.eliminations.push((cell, eliminated));
            }
        }
        if self.wants_steps() && self.eliminations.len() > start {
            self.record(None, self.eliminated_since(start), |remove| why(remove.digits()));
        }
    }

    /// Makes some eliminations, as one step that fills no cell.
    pub fn eliminate_each(&mut self, eliminations: &Eliminations, why: impl FnOnce(&Eliminations) -> Why) {
        self.eliminations.extend(eliminations.pairs());
        if self.wants_steps() && !eliminations.is_empty() {
            self.record(None, eliminations.clone(), why);
        }
    }

    /// Eliminates digits from one cell, and fills it if just one is left. The reason must end in `State::conclusion`.
    pub fn narrow(&mut self, state: &State, cell: Cell, digits: Mask, why: impl FnOnce(Mask) -> Why) {
        let eliminated = state.mask(cell) & digits;
        if eliminated.is_empty() {
            return;
        }
        let place = self.push_narrowing(state, cell, eliminated);
        if self.wants_steps() {
            self.record(place, Eliminations::single(cell, eliminated), |remove| why(remove.digits()));
        }
    }

    /// Narrows several cells for one reason, which must end in `State::conclusions`. Each cell that is filled makes a
    /// step of its own, and the others make one together.
    pub fn narrow_all(
        &mut self,
        state: &State,
        ruled_out: impl IntoIterator<Item = (Cell, Mask)>,
        why: impl Fn(&Eliminations) -> Why,
    ) {
        let start = self.eliminations.len();
        for (cell, digits) in ruled_out {
            let eliminated = state.mask(cell) & digits;
            if !eliminated.is_empty() {
                self.push_narrowing(state, cell, eliminated);
            }
        }
        if self.wants_steps() && self.eliminations.len() > start {
            self.record_narrowings_since(start, state, &why);
        }
    }

    /// Narrows each cell of a cluster to its usable candidates, as [`Self::narrow_all`] does.
    pub fn narrow_to(
        &mut self,
        state: &State,
        cluster: &Cluster,
        usable: PackedMasks,
        why: impl Fn(&Eliminations) -> Why,
    ) {
        let unusable = |(position, &cell): (usize, &Cell)| (cell, state.mask(cell) - usable.get(position));
        self.narrow_all(state, cluster.cells().iter().enumerate().map(unusable), why);
    }

    /// Hands over the findings as the digits that each cell loses, and forgets them.
    pub fn drain(&mut self, state: &State, mut eliminate: impl FnMut(Cell, Mask)) {
        for (cell, digits) in self.eliminations.drain(..) {
            eliminate(cell, digits);
        }
        for (cell, digit) in self.placements.drain(..) {
            eliminate(cell, state.mask(cell) - Mask::of(digit));
        }
    }

    /// Makes the placements and eliminations, and forgets them.
    #[inline]
    pub fn apply(&mut self, state: &mut State) {
        // There are usually none, so only this test is inlined.
        if !self.is_empty() {
            self.make_changes(state);
        }
    }

    fn make_changes(&mut self, state: &mut State) {
        for (cell, digits) in self.eliminations.drain(..) {
            state.remove(cell, digits);
        }
        for (cell, digit) in self.placements.drain(..) {
            state.place(cell, digit);
        }
    }

    /// Adds an elimination. If it leaves one candidate, that placement is added too, and returned.
    #[inline]
    fn push_narrowing(&mut self, state: &State, cell: Cell, eliminated: Mask) -> Option<(Cell, Digit)> {
        self.eliminations.push((cell, eliminated));
        let digit = (state.mask(cell) - eliminated).single()?;
        self.placements.push((cell, digit));
        Some((cell, digit))
    }

    fn wants_steps(&self) -> bool {
        self.detail != StepDetail::Nothing
    }

    fn eliminated_since(&self, start: usize) -> Eliminations {
        self.eliminations[start..].iter().copied().collect()
    }

    fn record(&mut self, place: Option<(Cell, Digit)>, remove: Eliminations, why: impl FnOnce(&Eliminations) -> Why) {
        let is_wanted = |wanted: &Vec<(Cell, Mask)>| wanted.iter().any(|&(cell, _)| !remove.of(cell).is_empty());
        if place.is_none() && !self.wanted.as_ref().is_none_or(is_wanted) {
            return;
        }
        let remove = match &self.only {
            None => remove,
            Some(part) if self.steps.is_empty() && part.of.place == place && part.of.remove == remove => {
                part.remove.clone()
            }
            Some(_) => return,
        };
        match self.detail {
            StepDetail::Nothing => {}
            StepDetail::Outline => self.outlines.push(StepOutline { place, remove }),
            StepDetail::Worded(technique) => self.steps.push(why(&remove).into_step(technique, place, remove.to_vec())),
        }
    }

    fn record_narrowings_since(&mut self, start: usize, state: &State, why: &dyn Fn(&Eliminations) -> Why) {
        let mut unfilled = Eliminations::default();
        for (cell, eliminated) in self.eliminated_since(start).pairs() {
            if let Some(digit) = (state.mask(cell) - eliminated).single() {
                self.record(Some((cell, digit)), Eliminations::single(cell, eliminated), why);
            } else {
                unfilled.add(cell, eliminated);
            }
        }
        if !unfilled.is_empty() {
            self.record(None, unfilled, why);
        }
    }
}
