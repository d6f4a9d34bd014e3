//! Runs the ladder ahead, on a copy of the state, to the next placement.

use super::deduction::Deduction;
use crate::Cancel;
use crate::logic::deductions::ladder::Ladder;
use crate::logic::state::State;
use crate::logic::technique::Technique;
use crate::puzzle::Level;

pub(super) struct Lookahead<'s> {
    /// Every step on the way that eliminates something, in the order found.
    pub trace: Vec<Deduction>,
    /// The placements of the first technique that finds any. There are none if the ladder stalls.
    pub goals: Vec<Deduction>,
    /// The state in which the goals were found.
    pub end: State<'s>,
}

/// Uses no technique above `ceiling`, and goes back to the easiest whenever one eliminates something.
pub(super) fn look_ahead<'s>(state: &State<'s>, ceiling: Level, cancel: &Cancel) -> Lookahead<'s> {
    let mut ahead = Lookahead { trace: Vec::new(), goals: Vec::new(), end: state.clone() };
    let mut ladder = Ladder::default();
    let mut rung = 0;
    while ahead.goals.is_empty()
        && let Some(&technique) = Technique::ALL.get(rung)
        && technique.level() <= ceiling
    {
        let has_eliminated = ahead.sweep(&mut ladder, technique, cancel);
        rung = if has_eliminated { 0 } else { rung + 1 };
    }
    ahead
}

impl Lookahead<'_> {
    /// Runs one technique, and returns whether it changed the state. After the first goal, only goals are collected.
    fn sweep(&mut self, ladder: &mut Ladder, technique: Technique, cancel: &Cancel) -> bool {
        let find = technique.finder();
        let mut findings = Deduction::findings_for(technique);
        ladder.sweep(&mut self.end, technique, |state, unit| {
            if cancel.is_cancelled() {
                return;
            }
            find(state, unit, &mut findings);
            if findings.outlines.is_empty() && findings.steps.is_empty() {
                return;
            }
            let (placing, mut eliminating): (Vec<_>, Vec<_>) =
                Deduction::drain(&mut findings, technique, unit, self.trace.len())
                    .partition(|deduction| deduction.outline.place.is_some());
            self.goals.extend(placing);
            if self.goals.is_empty() {
                eliminating.sort_by_key(Deduction::link_count);
                self.trace.extend(eliminating);
                findings.apply(state);
            }
        })
    }
}
