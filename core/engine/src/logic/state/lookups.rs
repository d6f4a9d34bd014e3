//! Tables and caches that all puzzles of one layout share.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::packed::PackedMasks;
use super::shapes::{self, Area, Crossing, GridLines, Mismatch};
use super::small_sets::SmallSets;
use crate::puzzle::{Combination, Layout, Mask, Op};

/// A cache is emptied at this size, which keeps a long-lived thread's memory small.
const MAX_CACHED_CAGES: usize = 20_000;
const MAX_CACHED_SUMS: usize = 7_000;
/// Every value lies strictly between this and its negative.
const VALUE_LIMIT: i64 = 100;

/// Everything that decides the combinations of a cage's empty cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CageQuery {
    pub op: Op,
    pub target: i64,
    /// The values already in the cage.
    pub entered: Vec<i8>,
    pub empty_count: usize,
    pub may_repeat: bool,
}

/// Everything that decides how a few cells can add up to a total, wherever they lie.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct SumQuery {
    pub candidates: PackedMasks,
    /// Which of the cells must differ.
    pub differing: PackedMasks,
    /// The positions of the cells that are subtracted.
    pub subtracted: Mask,
    pub total: i64,
}

pub(crate) struct Lookups {
    layout: Arc<Layout>,
    pub grids: Vec<GridLines>,
    /// Each house alone, under its own index, and then larger and larger areas.
    pub areas: Vec<Area>,
    /// The crossings of each house.
    pub crossings: Vec<Vec<Crossing>>,
    pub mismatches: Vec<Mismatch>,
    all_areas: OnceCell<Vec<Area>>,
    small_sets: OnceCell<SmallSets>,
    /// For each number from `-VALUE_LIMIT` up, the digits whose values are below it.
    digits_below: Vec<Mask>,
    cage_cache: RefCell<FxHashMap<CageQuery, Vec<Combination>>>,
    sum_cache: RefCell<FxHashMap<SumQuery, PackedMasks>>,
}

impl Lookups {
    /// Each thread keeps the lookups of its last layout, since the generator grades thousands of drafts in a row.
    pub fn of(layout: &Arc<Layout>) -> Rc<Self> {
        thread_local!(static LAST: RefCell<Option<Rc<Lookups>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|lookups| lookups.layout != *layout);
            Rc::clone(last.get_or_insert_with(|| Rc::new(Self::new(layout))))
        })
    }

    fn new(layout: &Arc<Layout>) -> Self {
        let grids = shapes::grid_lines(layout);
        let below = |limit| layout.digits_where(|value| i64::from(value) < limit);
        Self {
            layout: Arc::clone(layout),
            areas: shapes::usual_areas(layout, &grids),
            crossings: (0..layout.houses().len()).map(|house| shapes::crossings(layout, house)).collect(),
            mismatches: shapes::mismatches(layout, &grids),
            grids,
            all_areas: OnceCell::new(),
            small_sets: OnceCell::new(),
            digits_below: (-VALUE_LIMIT..=VALUE_LIMIT).map(below).collect(),
            cage_cache: RefCell::default(),
            sum_cache: RefCell::default(),
        }
    }

    /// [`Self::areas`], and then the wider ones that only experts add up.
    pub fn all_areas(&self) -> &[Area] {
        self.all_areas.get_or_init(|| shapes::all_areas(&self.layout, &self.grids))
    }

    pub fn small_sets(&self) -> &SmallSets {
        self.small_sets.get_or_init(|| SmallSets::of(self.layout.all_digits()))
    }

    /// The digits whose values lie from `low` to `high`.
    #[inline]
    pub fn between(&self, low: i64, high: i64) -> Mask {
        let below = |limit: i64| self.digits_below[(limit.clamp(-VALUE_LIMIT, VALUE_LIMIT) + VALUE_LIMIT) as usize];
        below(high + 1) - below(low)
    }

    /// Caches a search for a sum's usable candidates. Many areas, and many drafts, leave the same few cells over.
    pub fn usable_in_sum(&self, query: SumQuery, search: impl FnOnce() -> PackedMasks) -> PackedMasks {
        let mut cache = self.sum_cache.borrow_mut();
        if cache.len() >= MAX_CACHED_SUMS {
            cache.clear();
        }
        *cache.entry(query).or_insert_with(search)
    }

    pub fn append_combinations(&self, query: CageQuery, list: &mut Vec<Combination>) {
        let mut cache = self.cage_cache.borrow_mut();
        if cache.len() > MAX_CACHED_CAGES {
            cache.clear();
        }
        list.extend_from_slice(cache.entry(query).or_insert_with_key(|query| {
            let reaches = |values: &[i8]| query.op.reaches(query.target, values);
            Combination::list(&self.layout, query.empty_count, query.may_repeat, &query.entered, reaches)
        }));
    }
}
