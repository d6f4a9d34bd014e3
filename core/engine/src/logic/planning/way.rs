//! Weighs a plan by rehearsing its hints, since a step's load depends on the position in which it is told.

use super::lookahead::Lookahead;
use super::plan::{Choice, Plan};
use super::position::Position;
use crate::Cancel;

/// A heavier way is slow to plan, and the goals that turn up with it share most of its steps.
const HEAVIEST_COMPARED: usize = 300;
/// A step can be lost among other candidates, as a net can. Its plan still leads nearer, so it serves if no other does.
const STUCK: usize = 10_000;

/// A plan, with the load of each of its hints.
pub(super) struct Way {
    pub plan: Plan,
    loads: Vec<usize>,
}

impl Way {
    /// The ways to the simplest goals that lie ahead of a position.
    pub fn all(ahead: &mut Lookahead, position: &Position, cancel: &Cancel) -> Vec<Self> {
        let plans = Plan::for_goals(&position.state, ahead, cancel);
        let mut ways = Vec::new();
        for way in plans.filter_map(|plan| Self::of(plan, position)) {
            let is_last = way.load() > HEAVIEST_COMPARED;
            ways.push(way);
            if is_last {
                break;
            }
        }
        ways
    }

    /// None if not even its first hint can be given.
    pub fn of(plan: Plan, position: &Position) -> Option<Self> {
        let mut position = position.clone();
        let mut loads = Vec::new();
        while let Some(Choice { step, .. }) = plan.next_in_order(&position) {
            loads.push(step.load_in(&position));
            if step.place.is_some() {
                return Some(Self { plan, loads });
            }
            position.apply(&step);
        }
        if loads.is_empty() {
            return None;
        }
        loads.push(STUCK);
        Some(Self { plan, loads })
    }

    pub fn load(&self) -> usize {
        self.loads.iter().sum()
    }

    pub fn heaviest_step(&self) -> usize {
        self.loads.iter().copied().max().unwrap_or(0)
    }
}
