//! Follows plans in the ladder's order, with no step weighed or trimmed. That keeps a lesson's step from depending on
//! how reasons are worded.

use super::deduction::Deduction;
use super::lookahead::Lookahead;
use super::plan::Plan;
use super::planner::Aim;
use crate::Cancel;
use crate::logic::state::State;
use crate::puzzle::Level;

/// Goes on with the plan unless a gentle way to a number has opened, or else begins the one of fewest steps and links.
pub(super) fn next_deduction(state: &State, plan: &mut Option<Plan>) -> Option<Deduction> {
    let cancel = Cancel::default();
    if let Some((step, owed)) = plan.as_ref().and_then(|plan| plan.outstanding(state).next())
        && Lookahead::by_rung(state, Level::Gentle, &cancel).goals.is_empty()
        && let Some(deduction) = step.find_again(state, &owed)
    {
        return Some(deduction);
    }
    let mut ahead = Lookahead::by_rung(state, Level::Expert, &cancel);
    let size = |plan: &Plan| -> usize {
        let deductions = plan.steps.iter().map(|step| &step.deduction).chain([&plan.goal]);
        deductions.map(|deduction| 1 + deduction.link_count()).sum()
    };
    let plan = plan.insert(Plan::for_goals(state, &mut ahead, Aim::FewSteps, &cancel).min_by_key(size)?);
    let found_again = match plan.outstanding(state).next() {
        Some((step, owed)) => step.find_again(state, &owed),
        None => plan.goal.find_again(state, &[]),
    };
    found_again.or_else(|| ahead.trace.into_iter().next())
}
