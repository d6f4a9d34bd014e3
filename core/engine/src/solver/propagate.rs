//! Narrows the groups until no constraint has anything to add.
//!
//! A processor cannot predict which groups a constraint changes, and a missed branch costs more than the constraint.
//! So a batch of constraints lists its changes with no such branch, and those groups are tightened afterwards.

use wide::u64x4;

use super::bounds::{Domain, GroupId};
use super::model::Model;
use super::tables::Tables;
use crate::puzzle::{Digit, Mask};

/// A batch of constraints is the bits of one word.
const BATCH: usize = u64::BITS as usize;
/// A block of batches is one vector, so that they are woken together.
const BATCHES_PER_BLOCK: usize = 4;
/// The work that running any constraint is charged, in the units of `CellConstraint::cost`.
const WORK_PER_CONSTRAINT: u64 = 16;
/// In a gain, a single cell's entropy counts this many times as much as a larger group's.
const CELL_WEIGHT: u32 = 6;

pub(super) struct DeadEnd {
    /// The constraint that could not be kept.
    constraint: usize,
}

/// A group whose bounds have changed, and which awaits tightening.
#[derive(Clone, Copy, Default)]
struct ChangedGroup {
    group: GroupId,
    by_constraint: u32,
}

pub(super) struct Propagator<'a, T> {
    pub domains: Vec<Domain>,
    pub work: u64,
    model: &'a Model,
    tables: T,
    /// A bit for each constraint that has to run.
    due: Vec<u64x4>,
    /// For each group, the bits of its constraints.
    watchers: Vec<u64x4>,
    /// A buffer of fixed length. The methods pass along how much of it is in use.
    changed: Vec<ChangedGroup>,
    scratch: Vec<Mask>,
}

impl<'a, T: Tables> Propagator<'a, T> {
    /// None if the rules contradict each other before any guess.
    pub fn new(model: &'a Model, tables: T) -> Option<Self> {
        let groups = model.groups.len();
        let blocks = model.constraint_count().div_ceil(BATCH * BATCHES_PER_BLOCK);
        let mut watchers = vec![u64x4::ZERO; blocks * groups];
        // Every group starts as changed, and there is room for every constraint to change each of its own.
        let mut changed: Vec<_> =
            (0..=groups as GroupId).map(|group| ChangedGroup { group, by_constraint: 0 }).collect();
        for index in 0..model.constraint_count() {
            for &group in model.groups_of(index) {
                changed.push(ChangedGroup::default());
                *batch_of(&mut watchers[usize::from(group) * blocks..], index / BATCH) |= 1 << (index % BATCH);
            }
        }
        let mut propagator = Self {
            domains: vec![Domain::unknown(); groups],
            work: 0,
            model,
            tables,
            due: vec![u64x4::ZERO; blocks],
            watchers,
            changed,
            scratch: Vec::new(),
        };
        propagator.propagate(groups).ok()?;
        Some(propagator)
    }

    pub fn groups_of(&self, dead_end: &DeadEnd) -> &'a [GroupId] {
        self.model.groups_of(dead_end.constraint)
    }

    /// Follows a guess about an undecided digit as far as it goes, and returns how much entropy that removed.
    pub fn assume(&mut self, group: GroupId, digit: Digit, has_digit: bool) -> Result<u32, DeadEnd> {
        self.due.fill(u64x4::ZERO);
        self.domains[usize::from(group)].bounds.decide(digit, has_digit);
        self.changed[0] = ChangedGroup { group, by_constraint: 0 };
        self.propagate(1)
    }

    /// Runs the batches in turn until none is due, and returns how much entropy that removed.
    fn propagate(&mut self, mut changed_count: usize) -> Result<u32, DeadEnd> {
        let mut gain = 0;
        let mut next_batch = 0;
        loop {
            gain += self.tighten_changed(changed_count)?;
            let mut in_turn = (next_batch..self.due.len() * BATCHES_PER_BLOCK).chain(0..next_batch);
            let Some(batch) = in_turn.find(|&batch| *batch_of(&mut self.due, batch) != 0) else {
                return Ok(gain);
            };
            changed_count = self.run_batch(batch)?;
            next_batch = batch + 1;
        }
    }

    /// Runs a batch's constraints that are due, and returns how many changes they listed.
    #[inline(never)]
    fn run_batch(&mut self, batch: usize) -> Result<usize, DeadEnd> {
        let domains = &mut self.domains[..];
        let changed = &mut self.changed[..];
        let mut changed_count = 0;
        let mut due = std::mem::take(batch_of(&mut self.due, batch));
        self.work += u64::from(due.count_ones()) * WORK_PER_CONSTRAINT;
        while due != 0 {
            let index = batch * BATCH + due.trailing_zeros() as usize;
            due &= due - 1;
            // A group that has not changed is written too, and then overwritten by the next.
            let report = |group, has_changed| {
                changed[changed_count] = ChangedGroup { group, by_constraint: index as u32 };
                changed_count += usize::from(has_changed);
            };
            let holds = if let Some(equation) = self.model.equations.get(index) {
                equation.narrow(domains, report)
            } else {
                let constraint = &self.model.cell_constraints[index - self.model.equations.len()];
                self.work += constraint.cost();
                constraint.narrow(domains, &mut self.scratch, report)
            };
            if !holds {
                return Err(DeadEnd { constraint: index });
            }
        }
        Ok(changed_count)
    }

    /// Tightens the changed groups, wakes their constraints, and returns how much entropy that removed.
    #[inline(never)]
    fn tighten_changed(&mut self, changed_count: usize) -> Result<u32, DeadEnd> {
        let blocks = self.due.len();
        let mut gain = 0;
        for &ChangedGroup { group, by_constraint } in &self.changed[..changed_count] {
            let group = usize::from(group);
            let old = &mut self.domains[group];
            self.work += self.tables.cost(group);
            let new = self.tables.tighten(group, &old.bounds).ok_or(DeadEnd { constraint: by_constraint as usize })?;
            let weight = if group < self.model.cells { CELL_WEIGHT } else { 1 };
            gain += weight * u32::from(old.entropy - new.entropy);
            *old = new;
            for (due, &watching) in self.due.iter_mut().zip(&self.watchers[group * blocks..][..blocks]) {
                *due |= watching;
            }
        }
        Ok(gain)
    }
}

#[inline]
fn batch_of(blocks: &mut [u64x4], batch: usize) -> &mut u64 {
    &mut blocks[batch / BATCHES_PER_BLOCK].as_mut_array()[batch % BATCHES_PER_BLOCK]
}
