//! A step, with what it takes to find it again. Most are dropped from a plan, so they are worded only when needed.

use crate::logic::deductions::findings::{Findings, Outline};
use crate::logic::state::State;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::{Cell, Mask};

#[derive(Clone, Debug)]
pub(super) struct Found {
    pub technique: Technique,
    unit: usize,
    /// How many steps of the trace had been applied when it was found.
    pub after: usize,
    pub does: Outline,
    worded: Option<Box<Step>>,
}

impl Found {
    /// A technique that may read the whole tray is worded at once, since only its reason says what it rests on.
    pub fn findings(technique: Technique) -> Findings {
        if technique.scope().is_local() { Findings::outlined() } else { Findings::worded(technique) }
    }

    pub fn take(
        findings: &mut Findings,
        technique: Technique,
        unit: usize,
        after: usize,
    ) -> impl Iterator<Item = Self> {
        let worded = findings.steps.drain(..).map(|step| (Outline::of(&step), Some(Box::new(step))));
        let all = findings.outlines.drain(..).map(|outline| (outline, None)).chain(worded);
        all.map(move |(does, worded)| Self { technique, unit, after, does, worded })
    }

    /// `state` must be the one that it was found in.
    pub fn word(&mut self, state: &State) {
        if self.worded.is_none() {
            let findings = Findings::worded_once(self.technique, self.does.clone());
            self.worded = self.examine(state, findings).steps.pop().map(Box::new);
        }
    }

    /// A step that places a number does nothing else.
    pub fn into_step(mut self, state: &State) -> Option<Step> {
        self.word(state);
        let mut step = *self.worded?;
        step.remove.retain(|_| step.place.is_none());
        Some(step)
    }

    /// Whether both fill one square from one unit, of which only the first way is ever told.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        self.worded.is_none() && (self.unit, self.does.place) == (other.unit, other.does.place)
    }

    pub fn premises(&self, state: &State) -> Vec<Cell> {
        self.worded
            .as_ref()
            .map_or_else(|| self.technique.scope().cells(state, self.unit), |step| step.premises.clone())
    }

    pub fn links(&self) -> usize {
        self.worded.as_ref().map_or(0, |step| step.links.len())
    }

    /// How many squares' candidates its reason shows, once it is worded.
    pub fn shown(&self) -> usize {
        self.worded.as_ref().map_or(0, |step| step.shown.len())
    }

    fn examine(&self, state: &State, mut findings: Findings) -> Findings {
        findings.wanted = (!self.technique.scope().is_local()).then(|| self.does.remove.to_vec());
        self.technique.find()(state, self.unit, &mut findings);
        findings
    }

    /// Whether it still makes its placement, or these of its removals.
    pub fn holds(&self, state: &State, removals: &[(Cell, Mask)]) -> bool {
        let findings = self.examine(state, Findings::for_hints());
        let left = |&(cell, mask): &(Cell, Mask)| {
            findings.removals.iter().filter(|made| made.0 == cell).fold(mask, |left, made| left - made.1)
        };
        self.does.place.is_none_or(|place| findings.placements.contains(&place))
            && removals.iter().all(|removal| left(removal).is_empty())
    }

    /// The step of its unit that makes its placement, or some of these removals, in another state.
    pub fn on(&self, state: &State, removals: &[(Cell, Mask)]) -> Option<Self> {
        let serves = |Self { does, .. }: &Self| {
            removals.iter().any(|&(cell, mask)| !(does.remove.of(cell) & mask).is_empty())
                || (does.place.is_some() && does.place == self.does.place)
        };
        let mut findings = self.examine(state, Self::findings(self.technique));
        Self::take(&mut findings, self.technique, self.unit, self.after).find(serves)
    }
}
