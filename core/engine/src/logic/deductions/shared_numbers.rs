//! Killer pairs, hidden killer pairs and blocked combinations: what follows from a house's limits.

use std::rc::Rc;

use super::findings::Findings;
use crate::logic::state::eliminations::Eliminations;
use crate::logic::state::group::CellGroup;
use crate::logic::state::limit::HouseLimit;
use crate::logic::state::mask_set::MaskSet;
use crate::logic::state::origin::GroupOrigin;
use crate::logic::state::packed::PackedMasks;
use crate::logic::state::{State, house_limits};
use crate::logic::wording::Why;
use crate::logic::wording::working::{Condition, concluded};
use crate::puzzle::{Cell, Mask};
use crate::words::{Arg, Highlight, Phrase, phrase};

pub(super) fn find_killer_pairs(state: &State, house: usize, findings: &mut Findings) {
    let sharing = Sharing::among_drawn_cages(state);
    for limit in state.limits(house).iter().filter(|limit| limit.leaves_none()) {
        sharing.use_up(limit, findings);
    }
}

/// A cage keeps only the permutations that leave its houses' other cages the numbers that they need.
pub(super) fn find_blocked(state: &State, cage: usize, findings: &mut Findings) {
    let Some(group) = CellGroup::of_cage(state, cage) else { return };
    let sharing = Sharing::among_drawn_cages(state);
    let maximums = sharing.limits_on(&group, |limit| !limit.is_minimum());
    sharing.narrow_cage(&group, &maximums, |_| true, findings);
}

/// A cage or cell must have the numbers that the rest of a house cannot take.
pub(super) fn find_hidden(state: &State, house: usize, findings: &mut Findings) {
    Sharing::among_drawn_cages(state).narrow_subjects(&state.limits(house), HouseLimit::is_minimum, findings);
}

/// Runs all three techniques with a kept or split cage taking part. `index` is into `State::kept_cages`.
pub(super) fn find_with_kept(state: &State, index: usize, group: &CellGroup, findings: &mut Findings) {
    let sharing = Sharing::with_kept(state, index, group);
    sharing.narrow_group(group, &sharing.limits_on(group, |_| true), &Eliminations::default(), findings);
    let is_new = |limit: &HouseLimit| limit.involves(group.origin) && limit.subject.origin != group.origin;
    for (_, limits) in &sharing.limits_with_kept {
        for limit in limits.iter().filter(|limit| is_new(limit) && limit.leaves_none()) {
            sharing.use_up(limit, findings);
        }
        sharing.narrow_subjects(limits, |limit| is_new(limit) && !limit.leaves_none(), findings);
    }
}

/// Uses a kept or split cage's own permutations, with no regard to what the other cages need.
pub(super) fn find_by_itself(state: &State, index: usize, group: &CellGroup, findings: &mut Findings) {
    let sharing = Sharing { state, kept: Some((index, group)), limits_with_kept: Vec::new() };
    sharing.narrow_group(group, &[], &Eliminations::default(), findings);
}

/// The groups that share the houses' numbers: the drawn cages, and perhaps one kept cage.
struct Sharing<'s> {
    state: &'s State<'s>,
    /// The kept cage's index, and the group that is made from it.
    kept: Option<(usize, &'s CellGroup)>,
    /// The houses in which the kept cage takes cells from the drawn ones, with the limits that they then have.
    limits_with_kept: Vec<(usize, Rc<[HouseLimit]>)>,
}

impl<'s> Sharing<'s> {
    fn among_drawn_cages(state: &'s State<'s>) -> Self {
        Self { state, kept: None, limits_with_kept: Vec::new() }
    }

    fn with_kept(state: &'s State<'s>, index: usize, group: &'s CellGroup) -> Self {
        let with_limits = |house| (house, house_limits::list(state, house, Some(group)).into());
        let limits_with_kept = group.houses(state).into_iter().map(with_limits).collect();
        Self { state, kept: Some((index, group)), limits_with_kept }
    }

    fn limits_in(&self, house: usize) -> Rc<[HouseLimit]> {
        match self.limits_with_kept.iter().find(|(own, _)| *own == house) {
            Some((_, limits)) => Rc::clone(limits),
            None => self.state.limits(house),
        }
    }

    /// The limits whose subject is a group, house by house.
    fn limits_on(&self, group: &CellGroup, is_wanted: impl Fn(&HouseLimit) -> bool) -> Vec<HouseLimit> {
        let mut all = Vec::new();
        for house in group.houses(self.state) {
            let limits = self.limits_in(house);
            all.extend(limits.iter().filter(|limit| limit.subject.origin == group.origin && is_wanted(limit)).cloned());
        }
        all
    }

    /// The limit's other groups use up its numbers, so the rest of the house has none.
    fn use_up(&self, limit: &HouseLimit, findings: &mut Findings) {
        let state = self.state;
        let is_free = |cell: &Cell| limit.others.iter().all(|other| !other.cells.contains(cell));
        findings.eliminate(
            state,
            state.empty_of(state.house(limit.house)).filter(is_free),
            limit.digits,
            |eliminated| {
                let ending = phrase!("hint-no-other-square", values = state.any_of(eliminated));
                self.why_one_limit(limit, phrase!("title-killer", size = limit.digits.len()), ending)
            },
        );
    }

    /// Narrows each cell or cage that is the subject of a new limit. A limit is *new* if no easier technique uses it.
    fn narrow_subjects(&self, limits: &[HouseLimit], is_new: impl Fn(&HouseLimit) -> bool, findings: &mut Findings) {
        let mut narrowed_cages = Vec::new();
        for limit in limits.iter().filter(|limit| is_new(limit)) {
            match limit.subject.origin {
                GroupOrigin::Cell(cell) if limit.is_minimum() => self.narrow_cell(cell, limit, findings),
                GroupOrigin::Cage(cage) if !narrowed_cages.contains(&cage) => {
                    narrowed_cages.push(cage);
                    if let Some(group) = CellGroup::of_cage(self.state, cage) {
                        self.narrow_cage(&group, &self.limits_on(&group, |_| true), &is_new, findings);
                    }
                }
                _ => {}
            }
        }
    }

    /// Narrows a drawn cage by all of its limits together, if at least one of them is new.
    fn narrow_cage(
        &self,
        group: &CellGroup,
        limits: &[HouseLimit],
        is_new: impl Fn(&HouseLimit) -> bool,
        findings: &mut Findings,
    ) {
        let old_limits: Vec<&HouseLimit> = limits.iter().filter(|limit| !is_new(limit)).collect();
        if old_limits.len() == limits.len() {
            return;
        }
        // What follows without a new limit belongs to an easier technique. A grade has applied that already, but a hint
        // may meet a board that still has those candidates.
        let easier =
            if findings.is_for_hints { self.eliminations_by(group, &old_limits) } else { Eliminations::default() };
        self.narrow_group(group, limits, &easier, findings);
    }

    fn narrow_cell(&self, cell: Cell, limit: &HouseLimit, findings: &mut Findings) {
        let state = self.state;
        findings.narrow(state, cell, state.mask(cell) - limit.digits, |eliminated| {
            let ending = phrase!("hint-so", conclusion = state.conclusion(cell, eliminated));
            self.why_one_limit(limit, phrase!("title-hidden-killer", size = limit.digits.len()), ending)
        });
    }

    /// Reports what a group's limits eliminate, but for `easier`. Each worded step names only the limits that it needs.
    fn narrow_group(&self, group: &CellGroup, limits: &[HouseLimit], easier: &Eliminations, findings: &mut Findings) {
        let all: Vec<&HouseLimit> = limits.iter().collect();
        let mut unreported = self.eliminations_by(group, &all).without(easier);
        while let Some(&(cell, digits)) = unreported.first() {
            let mut needed = all.clone();
            if findings.is_worded() {
                self.drop_spare_limits(group, &mut needed, cell, digits.lowest().map_or(digits, Mask::of));
            }
            let reported = if needed.len() == all.len() {
                unreported.clone()
            } else {
                self.eliminations_by(group, &needed).without(easier)
            };
            findings
                .narrow_all(self.state, reported.pairs(), |eliminations| self.why_group(group, &needed, eliminations));
            unreported = unreported.without(&reported);
        }
    }

    /// Drops each limit, last first, without which the others still eliminate a digit from a cell.
    fn drop_spare_limits(&self, group: &CellGroup, limits: &mut Vec<&HouseLimit>, cell: Cell, digit: Mask) {
        for at in (0..limits.len()).rev() {
            let limit = limits.remove(at);
            if (self.eliminations_by(group, limits).of(cell) & digit).is_empty() {
                limits.insert(at, limit);
            }
        }
    }

    fn eliminations_by(&self, group: &CellGroup, limits: &[&HouseLimit]) -> Eliminations {
        group.eliminations(self.state, &permutations_within(group, limits))
    }

    fn limit_lines(&self, limits: &[&HouseLimit]) -> Vec<Arg> {
        self.state.limit_lines(limits, self.kept.map(|(_, group)| group))
    }

    fn why_one_limit(&self, limit: &HouseLimit, title: Phrase, ending: Phrase) -> Why {
        let state = self.state;
        let reason = concluded(self.limit_lines(&[limit]), ending);
        self.finish(Why::new(state.house_name(limit.house), reason).titled(title).on(state.limit_premises(limit)))
    }

    fn why_group(&self, group: &CellGroup, limits: &[&HouseLimit], eliminations: &Eliminations) -> Why {
        let state = self.state;
        let table = state.group_table(group.origin, Highlight::Cage);
        let conditions: Vec<Condition> = limits.iter().map(|limit| state.limit_condition(limit, &table)).collect();
        let mut working = self.limit_lines(limits);
        working.extend(table.given(conditions).ruling_out(eliminations));
        let reason = concluded(working, state.group_conclusion(group, eliminations));
        let mut why = match group.origin {
            GroupOrigin::Cage(cage) | GroupOrigin::Split { cage, .. } => Why::of_cage(state, cage, reason),
            _ => Why::of_cell(state, group.cells()[0], reason).on(group.cells().iter().copied()),
        };
        why = why.on(limits.iter().flat_map(|limit| state.limit_premises(limit)));
        if let Some(size) = limits.iter().filter(|limit| limit.is_minimum()).map(|limit| limit.digits.len()).max() {
            why = why.titled(phrase!("title-hidden-killer", size = size));
        }
        self.finish(why)
    }

    /// Shows a reason's candidates, and opens it with how the kept cage was found, if there is one.
    fn finish(&self, why: Why) -> Why {
        match self.kept {
            Some((index, group)) => {
                let why = why.on(group.cells().iter().copied()).showing(self.state);
                why.after(self.state.why_kept(index, group.origin))
            }
            None => why.showing(self.state),
        }
    }
}

/// The group's permutations that keep all of some limits on it.
fn permutations_within(group: &CellGroup, limits: &[&HouseLimit]) -> Vec<PackedMasks> {
    let mut permutations = group.permutations().to_vec();
    for of_house in limits.chunk_by(|a, b| a.house == b.house) {
        let in_house = group.selecting(&of_house[0].subject.cells);
        // Many permutations give the house the same digits, so each set of digits is judged only once.
        let mut judged = MaskSet::default();
        let mut allowed = MaskSet::default();
        permutations.retain(|&permutation| {
            let content = (permutation & in_house).digits();
            if judged.insert(content) && of_house.iter().all(|limit| limit.allows(content)) {
                allowed.insert(content);
            }
            allowed.contains(content)
        });
    }
    permutations
}
