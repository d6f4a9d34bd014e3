//! Lists the combinations of a cage, drawn or not, with those that the board rules out struck.

use super::condition::Condition;
use super::shortest;
use crate::logic::state::State;
use crate::logic::state::cluster::Cluster;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::origin::GroupOrigin;
use crate::logic::state::packed::PackedMasks;
use crate::puzzle::{Cell, Combination, Mask, Op};
use crate::words::{Arg, Chip, Highlight, Phrase, Row, phrase};

/// So few combinations are all shown. Of more, those are left out that do not matter or that need a missing number.
const ALWAYS_SHOWN: usize = 5;
/// A table may keep to the combinations that have one of so few numbers.
const MAX_FOCUS: usize = 3;

/// For each combination, the candidates that would upset the conclusion if it could use them.
pub(super) type Doubted<'d> = &'d dyn Fn(Combination) -> PackedMasks;

pub(crate) struct Table<'t> {
    pub(super) state: &'t State<'t>,
    pub(super) cluster: Cluster,
    pub(super) candidates: PackedMasks,
    pub(super) conditions: Vec<Condition<'t>>,
    /// The combinations for which it does not ask which cell can take which number.
    pub(super) unordered: &'t [Combination],
    /// Every combination that reaches the target, whatever the candidates.
    listed: Vec<Combination>,
    /// The drawn cage, if it is one.
    cage: Option<usize>,
    /// None if the line before has just given the cells' total.
    name: Option<Arg>,
}

impl<'t> Table<'t> {
    /// The cage must be listed, and not full.
    pub fn of_cage(state: &'t State<'t>, cage: usize) -> Self {
        let open = state.open_cage(cage).expect("the cage is open");
        let own = state.cage(cage);
        let entered: Vec<i8> = state.entered(&own.cells).collect();
        // The state has dropped the combinations that repeat an entered number too often, but a reader would miss them.
        let listed = if entered.is_empty() || !state.puzzle.may_repeat(own) {
            open.listed.to_vec()
        } else {
            list(state, open.cluster, &entered, &|values| own.op.reaches(own.target, values))
        };
        let table = Self::new(state, open.cluster.clone(), listed);
        Self { cage: Some(cage), name: Some(state.cage_name(cage)), ..table }
    }

    /// For cells that add up to a total. A number may repeat where they do not see each other.
    pub fn of_sum(state: &'t State<'t>, cells: &[Cell], total: i64) -> Self {
        let cluster = state.cluster(cells.iter().copied());
        let listed = list(state, &cluster, &[], &|values| Op::Add.reaches(total, values));
        Self::new(state, cluster, listed)
    }

    /// For any group but a single cell.
    pub fn of_group(state: &'t State<'t>, origin: GroupOrigin, name: Arg) -> Self {
        let table = match origin {
            GroupOrigin::Cage(cage) => Self::of_cage(state, cage),
            GroupOrigin::Kept(kept) => {
                Self::of_sum(state, state.kept_cages()[kept].cells(), state.kept_cages()[kept].total)
            }
            GroupOrigin::Split { cage, kept } => Self::of_cage(state, cage).split_by(kept),
            GroupOrigin::Cell(_) => unreachable!("a cell's notes are its table"),
        };
        Self { name: Some(name), ..table }
    }

    fn new(state: &'t State<'t>, cluster: Cluster, listed: Vec<Combination>) -> Self {
        let candidates = cluster.pack(|cell| state.mask(cell));
        Self { state, cluster, candidates, conditions: Vec::new(), unordered: &[], listed, cage: None, name: None }
    }

    fn split_by(self, kept: usize) -> Self {
        let state = self.state;
        let kept = &state.kept_cages()[kept];
        let part = self.pick(state.layout.all_digits(), |cell| kept.cells().contains(&cell));
        let makes_total = move |permutation: PackedMasks| state.sum_of(permutation & part) == kept.total;
        let failure = phrase!("hint-fails-split", total = kept.total);
        self.given([Condition { holds: Box::new(makes_total), ways_out: PackedMasks::NONE, failure }])
    }

    pub fn given(mut self, conditions: impl IntoIterator<Item = Condition<'t>>) -> Self {
        self.conditions.extend(conditions);
        self
    }

    /// Names the cage in the look of a second one.
    pub fn beside_another(self) -> Self {
        Self { name: self.cage.map(|cage| self.state.highlighted_cage(cage, Highlight::Other)), ..self }
    }

    /// Strikes only the combinations that need a number which no cell can take.
    pub fn in_any_order(self) -> Self {
        let open = self.cage.and_then(|cage| self.state.open_cage(cage));
        Self { unordered: open.map_or(&[], |open| open.listed), ..self }
    }

    /// For a chain, in which the cells have fewer candidates than on the board.
    pub fn supposing(self, candidates: impl Fn(Cell) -> Mask) -> Self {
        Self { candidates: self.cluster.pack(candidates), ..self }
    }

    /// These digits, in some of its cells.
    pub fn pick(&self, digits: Mask, is_picked: impl Fn(Cell) -> bool) -> PackedMasks {
        self.cluster.pack(|cell| if is_picked(cell) { digits } else { Mask::EMPTY })
    }

    /// The lines that show some eliminations, of its own cells or of cells that see them.
    pub fn ruling_out(&self, eliminations: &Eliminations) -> Vec<Arg> {
        let own = self.cluster.pack(|cell| eliminations.of(cell));
        let outside = eliminations.pairs().filter(|(cell, _)| !self.cluster.cells().contains(cell));
        let out_of_sight =
            outside.clone().map(|(other, digits)| self.pick(digits, |cell| !self.state.differ(cell, other)));
        let doubted = out_of_sight.fold(own, |all, unseen| all | unseen);
        let whole = self.lines(&|_| doubted);
        let has_them = |combination: &Combination| !(combination.mask() & own.digits()).is_empty();
        let with_them: Vec<Combination> = self.listed.iter().copied().filter(has_them).collect();
        let is_narrow = outside.count() == 0 && own.digits().len() <= MAX_FOCUS && !with_them.is_empty();
        if !is_narrow || self.listed.len() <= ALWAYS_SHOWN {
            return whole;
        }
        shortest([whole, self.write(&with_them, own.digits(), &|_| own)]).unwrap_or_default()
    }

    /// The lines that list every combination. Where one cannot use a `doubted` candidate, they say why.
    pub fn lines(&self, doubted: Doubted) -> Vec<Arg> {
        self.write(&self.listed, Mask::EMPTY, doubted)
    }

    /// If `focus` is not empty, the combinations are those that have any of its digits.
    fn write(&self, combinations: &[Combination], focus: Mask, doubted: Doubted) -> Vec<Arg> {
        let available = self.candidates.digits();
        let (possible, lacking): (Vec<Combination>, Vec<Combination>) =
            combinations.iter().partition(|combination| (combination.mask() - available).is_empty());
        let missing = self.state.any_of(fewest_in_each(&lacking, self.state.layout.all_digits() - available));
        let mut rows = self.rows(&possible, doubted);

        let mut heading = Heading { name: self.name.clone(), sentences: Vec::new(), omits_some: false };
        if let Some(cage) = self.cage.filter(|&cage| self.state.is_begun(cage))
            && let Some(name) = heading.name.take()
        {
            heading.sentences.push(self.state.still_needs(cage, name));
        }
        if lacking.len() > 2 && !possible.is_empty() && combinations.len() > ALWAYS_SHOWN {
            heading.omit(missing);
        } else if !lacking.is_empty() {
            let remark = Some(phrase!("hint-misfit-missing", values = missing));
            rows.insert(0, Row { combinations: self.chips(&lacking), is_struck: true, remark });
        }

        if let [Row { remark: None, .. }] = rows[..]
            && focus.is_empty()
        {
            return vec![heading.ending_in(rows.remove(0))];
        }
        let mut lines = vec![heading.opening_rows(self.state, focus)];
        let has_one_live = rows.iter().filter(|row| !row.is_struck).count() == 1;
        lines.extend(rows.into_iter().map(|row| match row.remark {
            Some(_) => row.into(),
            None if has_one_live && focus.is_empty() => phrase!("hint-table-leaves", row = row).into(),
            None => Row { remark: Some(phrase!("hint-order-any")), ..row }.into(),
        }));
        lines
    }

    pub(super) fn chips(&self, combinations: &[Combination]) -> Vec<Chip> {
        combinations.iter().map(|&combination| self.state.chip(self.cage, combination)).collect()
    }
}

/// The first line of a table. Its first sentence names the cage, and the others need not.
struct Heading {
    name: Option<Arg>,
    sentences: Vec<Phrase>,
    omits_some: bool,
}

impl Heading {
    fn omit(&mut self, missing: Arg) {
        self.omits_some = true;
        self.sentences.push(match self.name.take() {
            Some(name) => phrase!("hint-table-lacks-named", group = name, values = missing),
            None => phrase!("hint-table-lacks", values = missing),
        });
    }

    /// The whole table, where none of the combinations that are shown is struck.
    fn ending_in(mut self, row: Row) -> Arg {
        self.sentences.push(match self.name {
            Some(name) => phrase!("hint-table-only-named", group = name, row = row),
            None if self.omits_some => phrase!("hint-table-leaves", row = row),
            None => phrase!("hint-table-only", row = row),
        });
        Arg::joined(self.sentences, " ")
    }

    fn opening_rows(mut self, state: &State, focus: Mask) -> Arg {
        let values = state.any_of(focus);
        let focused = focus.len();
        self.sentences.push(match self.name {
            Some(name) => phrase!("hint-table-try-named", group = name, focused = focused, values = values),
            None if self.omits_some => phrase!("hint-table-try-others", focused = focused, values = values),
            None => phrase!("hint-table-try", focused = focused, values = values),
        });
        Arg::joined(self.sentences, " ")
    }
}

/// The combinations for a cluster that pass a test, together with some `entered` values.
fn list(state: &State, cluster: &Cluster, entered: &[i8], passes: &dyn Fn(&[i8]) -> bool) -> Vec<Combination> {
    let cells = cluster.cells();
    let may_repeat = cells.iter().any(|&a| cells.iter().any(|&b| a != b && !state.differ(a, b)));
    let mut listed = Combination::list(state.layout, cells.len(), may_repeat, entered, passes);
    let anything = cluster.each_with(state.layout.all_digits());
    listed.retain(|&combination| !combination.repeats() || cluster.can_fill(anything, combination));
    listed
}

/// A few of some digits, so that each combination has one of them.
fn fewest_in_each(combinations: &[Combination], digits: Mask) -> Mask {
    let is_in_each = |kept: Mask| combinations.iter().all(|combination| !(combination.mask() & kept).is_empty());
    let mut kept = digits;
    for spare in digits.digits().map(Mask::of) {
        if is_in_each(kept - spare) {
            kept -= spare;
        }
    }
    kept
}
