//! Narrows the groups until no constraint has anything to add.
//!
//! A processor cannot predict which groups a constraint changes, and a missed branch costs more than the constraint.
//! So a batch of constraints notes its changes with no such branch, and those groups are settled afterwards.

use wide::u64x4;

use super::bounds::{Domain, Group};
use super::compile::Model;
use super::tables::Tables;
use crate::puzzle::{Digit, Mask};

const BATCH: usize = u64::BITS as usize;
/// A block is one vector, so its batches are woken together.
const BATCHES_PER_BLOCK: usize = 4;
/// In the units of `CellConstraint::cost`.
const WORK_PER_CONSTRAINT: u64 = 16;
/// What a cell's entropy counts for, beside a larger group's.
const CELL_WEIGHT: u32 = 6;

/// The constraint that could not be kept.
pub(super) struct DeadEnd(usize);

pub(super) struct Propagator<'a, T> {
    pub domains: Vec<Domain>,
    pub work: u64,
    model: &'a Model,
    tables: T,
    /// A bit for each constraint that has to run.
    due: Vec<u64x4>,
    /// For each group, the bits of its constraints.
    watchers: Vec<u64x4>,
    /// Groups that await settling, each with the constraint that changed it.
    changes: Vec<(Group, u32)>,
    scratch: Vec<Mask>,
}

impl<'a, T: Tables> Propagator<'a, T> {
    /// None if the rules contradict each other at once.
    pub fn new(model: &'a Model, tables: T) -> Option<Self> {
        let (groups, constraints) = (model.groups.len(), model.equations.len() + model.cell_constraints.len());
        let blocks = constraints.div_ceil(BATCH * BATCHES_PER_BLOCK);
        let mut watchers = vec![u64x4::ZERO; blocks * groups];
        // Every group starts as changed, and there is room for every constraint to change each of its own.
        let mut changes: Vec<_> = (0..=groups as Group).map(|group| (group, 0)).collect();
        for index in 0..constraints {
            for &group in model.groups_of(index) {
                changes.push((0, 0));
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
            changes,
            scratch: Vec::new(),
        };
        propagator.run(groups).ok().map(|_| propagator)
    }

    pub fn groups_of(&self, DeadEnd(constraint): &DeadEnd) -> &'a [Group] {
        self.model.groups_of(*constraint)
    }

    /// Follows a guess about an undecided digit as far as it goes, and says how much entropy that removed.
    pub fn assume(&mut self, group: Group, digit: Digit, has_it: bool) -> Result<u32, DeadEnd> {
        self.due.fill(u64x4::ZERO);
        self.domains[usize::from(group)].bounds.decide(digit, has_it);
        self.changes[0] = (group, 0);
        self.run(1)
    }

    fn run(&mut self, mut changes: usize) -> Result<u32, DeadEnd> {
        let (mut gain, mut from) = (0, 0);
        loop {
            gain += self.settle(changes)?;
            let mut in_turn = (from..self.due.len() * BATCHES_PER_BLOCK).chain(0..from);
            let Some(batch) = in_turn.find(|&batch| *batch_of(&mut self.due, batch) != 0) else {
                return Ok(gain);
            };
            changes = self.run_batch(batch)?;
            from = batch + 1;
        }
    }

    /// Says how many changes it made.
    #[inline(never)]
    fn run_batch(&mut self, batch: usize) -> Result<usize, DeadEnd> {
        let (domains, changes, mut count) = (&mut self.domains[..], &mut self.changes[..], 0);
        let mut due = std::mem::take(batch_of(&mut self.due, batch));
        self.work += u64::from(due.count_ones()) * WORK_PER_CONSTRAINT;
        while due != 0 {
            let index = batch * BATCH + due.trailing_zeros() as usize;
            due &= due - 1;
            let note = |group, has_changed| {
                changes[count] = (group, index as u32);
                count += usize::from(has_changed);
            };
            let holds = if let Some(equation) = self.model.equations.get(index) {
                equation.narrow(domains, note)
            } else {
                let (cells, constraint) = &self.model.cell_constraints[index - self.model.equations.len()];
                self.work += constraint.cost(cells.len());
                constraint.apply(cells, domains, &mut self.scratch, note)
            };
            if !holds {
                return Err(DeadEnd(index));
            }
        }
        Ok(count)
    }

    #[inline(never)]
    fn settle(&mut self, changes: usize) -> Result<u32, DeadEnd> {
        let (blocks, mut gain) = (self.due.len(), 0);
        for &(group, constraint) in &self.changes[..changes] {
            let group = usize::from(group);
            let old = &mut self.domains[group];
            self.work += self.tables.cost(group);
            let new = self.tables.tighten(group, &old.bounds).ok_or(DeadEnd(constraint as usize))?;
            gain += u32::from(old.entropy - new.entropy) * if group < self.model.cells { CELL_WEIGHT } else { 1 };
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
