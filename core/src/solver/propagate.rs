//! Narrows the groups until no constraint has anything to add.
//!
//! Which groups a constraint changes is a coin toss, and a wrong guess costs a processor more than the constraint
//! does. So a batch of constraints notes its changes with no such branch, and those groups are settled afterwards.

use wide::u64x4;

use super::balance::Group;
use super::compile::Model;
use super::outlook::Outlook;
use super::tables::{Standing, Tables, logarithm};
use crate::puzzle::{Digit, Mask};

const BATCH: usize = u64::BITS as usize;
/// A block is one vector, so its batches are woken together.
const BATCHES_PER_BLOCK: usize = 4;
/// In the units of `Rule::cost`.
const WORK_PER_CONSTRAINT: u64 = 16;
/// What a cell's doubt counts for, beside a larger group's.
const CELL_WEIGHT: u32 = 6;

/// The constraint that could not be kept.
pub(super) struct DeadEnd(usize);

pub(super) struct Propagator<'a> {
    pub standings: Vec<Standing>,
    pub work: u64,
    model: &'a Model,
    tables: &'a Tables,
    /// A bit for each constraint that has to run.
    due: Vec<u64x4>,
    /// For each group, the bits of its constraints.
    watchers: Vec<u64x4>,
    /// Groups that await settling, each with the constraint that changed it.
    changes: Vec<(Group, u32)>,
    scratch: Vec<Mask>,
}

impl<'a> Propagator<'a> {
    /// None if the rules contradict each other at once.
    pub fn new(model: &'a Model, tables: &'a Tables) -> Option<Self> {
        let (groups, constraints) = (model.tables.len(), model.balances.len() + model.rules.len());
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
        let unknown = Standing { outlook: Outlook::ANY, doubt: logarithm(128) as u16, ..Standing::default() };
        let mut propagator = Self {
            standings: vec![unknown; groups],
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

    /// Follows a guess about an undecided digit as far as it goes, and says how much doubt that removed.
    pub fn assume(&mut self, group: Group, digit: Digit, has_it: bool) -> Result<u32, DeadEnd> {
        self.due.fill(u64x4::ZERO);
        self.standings[usize::from(group)].outlook.decide(digit, has_it);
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
        let (standings, changes, mut count) = (&mut self.standings[..], &mut self.changes[..], 0);
        let mut due = std::mem::take(batch_of(&mut self.due, batch));
        self.work += u64::from(due.count_ones()) * WORK_PER_CONSTRAINT;
        while due != 0 {
            let index = batch * BATCH + due.trailing_zeros() as usize;
            due &= due - 1;
            let note = |group, has_changed| {
                changes[count] = (group, index as u32);
                count += usize::from(has_changed);
            };
            let holds = if let Some(balance) = self.model.balances.get(index) {
                balance.narrow(standings, note)
            } else {
                let (cells, rule) = &self.model.rules[index - self.model.balances.len()];
                self.work += rule.cost(cells.len());
                rule.apply(cells, standings, &mut self.scratch, note)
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
            let (table, old) = (&self.model.tables[group], &mut self.standings[group]);
            let new = self.tables.tighten(table, &old.outlook).ok_or(DeadEnd(constraint as usize))?;
            gain += u32::from(old.doubt - new.doubt) * if table.size == 1 { CELL_WEIGHT } else { 1 };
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
