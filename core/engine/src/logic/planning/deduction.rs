//! A step, with what it takes to find it again. Most are dropped from a plan, so they are worded only when needed.

use crate::logic::deductions::findings::{Findings, StepOutline};
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Mask};

#[derive(Clone, Debug)]
pub(super) struct Deduction {
    pub technique: Technique,
    /// The unit of the technique's scope in which it was found.
    unit: usize,
    /// How many steps of the trace had been applied when it was found.
    pub steps_before: usize,
    pub outline: StepOutline,
    worded: Option<Box<Step>>,
}

impl Deduction {
    /// Where to collect a technique's deductions. One that may read the whole board is worded at once, since only its
    /// reason says what it rests on.
    pub fn findings_for(technique: Technique) -> Findings {
        if technique.scope().is_local() { Findings::outlined() } else { Findings::worded(technique) }
    }

    /// Whatever a technique finds in one unit of its scope.
    pub fn all_in(state: &State, technique: Technique, unit: usize) -> Vec<Self> {
        let mut findings = Self::findings_for(technique);
        technique.finder()(state, unit, &mut findings);
        Self::drain(&mut findings, technique, unit, 0).collect()
    }

    /// Empties some findings that keep their steps.
    pub fn drain(
        findings: &mut Findings,
        technique: Technique,
        unit: usize,
        steps_before: usize,
    ) -> impl Iterator<Item = Self> {
        findings.placements.clear();
        findings.eliminations.clear();
        let outlined = findings.outlines.drain(..).map(|outline| (outline, None));
        let worded = findings.steps.drain(..).map(|step| (StepOutline::of(&step), Some(Box::new(step))));
        outlined.chain(worded).map(move |(outline, worded)| Self { technique, unit, steps_before, outline, worded })
    }

    /// Words the deduction. `state` must be the one that it was found in.
    pub fn word(&mut self, state: &State) {
        if self.worded.is_none() {
            self.worded = self.part(state, self.outline.remove.clone()).map(Box::new);
        }
    }

    /// The step that makes just these of its eliminations. `state` must be the one that it was found in.
    pub fn part(&self, state: &State, remove: Eliminations) -> Option<Step> {
        self.rerun(state, Findings::worded_once(self.technique, self.outline.clone(), remove)).steps.pop()
    }

    pub fn into_step(mut self, state: &State) -> Option<Step> {
        self.word(state);
        let mut step = *self.worded?;
        // A hint that places a number does nothing else.
        if step.place.is_some() {
            step.remove.clear();
        }
        Some(step)
    }

    /// Whether both make the same placement from the same unit. Wording either would give the first one's reason.
    pub fn repeats(&self, earlier: &Self) -> bool {
        self.worded.is_none() && self.unit == earlier.unit && self.outline.place == earlier.outline.place
    }

    /// The cells that it may rest on. Until it is worded, those are all that its unit has.
    pub fn premises(&self, state: &State) -> Vec<Cell> {
        match &self.worded {
            Some(step) => step.premises.clone(),
            None => self.technique.scope().cells(state, self.unit),
        }
    }

    /// Until it is worded, only its technique counts.
    pub fn load(&self) -> usize {
        self.worded.as_ref().map_or(self.technique.least_load(), |step| step.load())
    }

    pub fn link_count(&self) -> usize {
        self.worded.as_ref().map_or(0, |step| step.links.len())
    }

    /// How many cells' candidates its reason shows, once it is worded.
    pub fn shown_count(&self) -> usize {
        self.worded.as_ref().map_or(0, |step| step.shown.len())
    }

    /// Whether, in another state, its technique still makes its placement and these of its eliminations.
    pub fn holds(&self, state: &State, eliminations: &[(Cell, Mask)]) -> bool {
        let findings = self.rerun(state, Findings::for_hints());
        let is_made = |&(cell, digits): &(Cell, Mask)| {
            let made = findings.eliminations.iter().filter(|&&(other, _)| other == cell);
            made.fold(digits, |left, &(_, made)| left - made).is_empty()
        };
        self.outline.place.is_none_or(|place| findings.placements.contains(&place)) && eliminations.iter().all(is_made)
    }

    /// Whether, in another state, the reason for its placement or for these eliminations is short enough to show.
    pub fn is_short(&self, state: &State, eliminations: &[(Cell, Mask)]) -> bool {
        let step = self.find_again(state, eliminations).and_then(|found| {
            let made = eliminations.iter().map(|&(cell, digits)| (cell, digits & found.outline.remove.of(cell)));
            if found.outline.place.is_some() { found.into_step(state) } else { found.part(state, made.collect()) }
        });
        step.is_some_and(|step| !step.is_too_long())
    }

    /// The deduction of the same unit that, in another state, makes its placement or some of these eliminations.
    pub fn find_again(&self, state: &State, eliminations: &[(Cell, Mask)]) -> Option<Self> {
        let serves = |Self { outline, .. }: &Self| {
            eliminations.iter().any(|&(cell, digits)| !(outline.remove.of(cell) & digits).is_empty())
                || (outline.place.is_some() && outline.place == self.outline.place)
        };
        let mut findings = self.rerun(state, Self::findings_for(self.technique));
        Self::drain(&mut findings, self.technique, self.unit, self.steps_before).find(serves)
    }

    /// Runs its technique on its unit again.
    fn rerun(&self, state: &State, mut findings: Findings) -> Findings {
        if !self.technique.scope().is_local() {
            findings.wanted = Some(self.outline.remove.to_vec());
        }
        self.technique.finder()(state, self.unit, &mut findings);
        findings
    }
}
