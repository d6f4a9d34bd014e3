//! Runs the ladder ahead, on a copy of the state, to the next placement.

use super::deduction::Deduction;
use super::load::ALLOWANCES;
use crate::Cancel;
use crate::logic::deductions::findings::Findings;
use crate::logic::deductions::ladder::Ladder;
use crate::logic::state::State;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::Level;

const LONGEST_COMPARED: usize = 100;
/// A search by load gives up after wording this much, since it would keep the player waiting and seldom succeeds.
const MOST_WEIGHED: usize = 4_000;

pub(super) struct Lookahead<'s> {
    /// Every step on the way that eliminates something, in the order found.
    pub trace: Vec<Deduction>,
    /// The placements of the first technique that finds any. There are none if the ladder stalls.
    pub goals: Vec<Deduction>,
    /// The state in which the goals were found.
    pub end: State<'s>,
    /// The length of all the reasons that have been worded only to weigh them.
    weighed: usize,
}

impl<'s> Lookahead<'s> {
    /// Tries the techniques in the ladder's order, up to the level of `ceiling`.
    pub fn by_rung(state: &State<'s>, ceiling: Level, cancel: &Cancel) -> Self {
        Self::run(state, ceiling, &[None], cancel)
    }

    /// Climbs the ladder for light steps alone, and allows heavier ones, up to `most`, only when those are stuck.
    pub fn by_load(state: &State<'s>, ceiling: Level, most: usize, cancel: &Cancel) -> Self {
        let lighter = ALLOWANCES.into_iter().filter(|&allowance| allowance < most);
        Self::run(state, ceiling, &lighter.chain([most]).map(Some).collect::<Vec<_>>(), cancel)
    }

    /// Whether it went so far that to compare several ways would keep the player waiting.
    pub fn is_long(&self) -> bool {
        self.trace.len() > LONGEST_COMPARED
    }

    /// Goes back to the first allowance and the easiest technique whenever a step eliminates something.
    fn run(state: &State<'s>, ceiling: Level, allowances: &[Option<usize>], cancel: &Cancel) -> Self {
        let mut ahead = Self { trace: Vec::new(), goals: Vec::new(), end: state.clone(), weighed: 0 };
        let mut ladders: Vec<Ladder> = allowances.iter().map(|_| Ladder::default()).collect();
        let mut climb = 0;
        while ahead.goals.is_empty() && climb < allowances.len() {
            let has_found = ahead.climb(&mut ladders[climb], ceiling, allowances[climb], cancel);
            climb = if has_found { 0 } else { climb + 1 };
        }
        ahead
    }

    /// Goes up the ladder until a technique finds something, and returns whether one did.
    fn climb(&mut self, ladder: &mut Ladder, ceiling: Level, allowance: Option<usize>, cancel: &Cancel) -> bool {
        let rungs = Technique::ALL.iter().take_while(|technique| technique.level() <= ceiling);
        let mut rungs = rungs.filter(|technique| allowance.is_none_or(|most| technique.least_load() < most));
        rungs.any(|&technique| self.sweep(ladder, technique, allowance, cancel) || !self.goals.is_empty())
    }

    /// Runs one technique, and returns whether it changed the state. After the first goal, only goals are collected.
    fn sweep(&mut self, ladder: &mut Ladder, technique: Technique, allowance: Option<usize>, cancel: &Cancel) -> bool {
        let find = technique.finder();
        // Only a worded step has a load.
        let mut findings =
            if allowance.is_some() { Findings::worded(technique) } else { Deduction::findings_for(technique) };
        ladder.sweep(&mut self.end, technique, |state, unit| {
            if cancel.is_cancelled() || self.weighed > MOST_WEIGHED {
                return;
            }
            find(state, unit, &mut findings);
            if findings.is_empty() {
                return;
            }
            if allowance.is_some() {
                self.weighed += findings.steps.iter().map(Step::length).sum::<usize>();
            }
            let (placing, mut eliminating): (Vec<_>, Vec<_>) =
                Deduction::drain(&mut findings, technique, unit, self.trace.len())
                    .filter(|deduction| allowance.is_none_or(|most| deduction.load() <= most))
                    .partition(|deduction| deduction.outline.place.is_some());
            self.goals.extend(placing);
            if self.goals.is_empty() {
                eliminating.sort_by_key(Deduction::link_count);
                for (cell, digits) in eliminating.iter().flat_map(|deduction| deduction.outline.remove.pairs()) {
                    state.remove(cell, digits);
                }
                self.trace.extend(eliminating);
            }
        })
    }
}
