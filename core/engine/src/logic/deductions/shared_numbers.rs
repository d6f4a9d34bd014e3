//! Killer pairs, hidden killer pairs and blocked combinations: what follows from a house's limits.

use std::rc::Rc;

use super::{Findings, State, Why};
use crate::logic::state::group::{Group, Origin};
use crate::logic::state::limits::{self, Limit};
use crate::logic::state::losses::Losses;
use crate::logic::state::mask_set::MaskSet;
use crate::logic::state::squares::Packed;
use crate::puzzle::{Cell, Mask};
use crate::words::{Arg, phrase};

pub fn find_killer_pairs(state: &State, house: usize, findings: &mut Findings) {
    let sharing = Sharing::new(state, None);
    state.limits(house).iter().filter(|limit| limit.leaves_none()).for_each(|limit| sharing.use_up(limit, findings));
}

pub fn find_blocked(state: &State, cage: usize, findings: &mut Findings) {
    Sharing::new(state, None).narrow_cage(cage, |_| true, false, findings);
}

pub fn find_hidden(state: &State, house: usize, findings: &mut Findings) {
    Sharing::new(state, None).narrow_subjects(&state.limits(house), |limit| limit.is_minimum, findings);
}

/// All of these, where a kept or split cage takes part. `index` is into `State::kept`.
pub fn find_with_kept(state: &State, index: usize, group: &Group, findings: &mut Findings) {
    let sharing = Sharing::new(state, Some((index, group)));
    let own = sharing.limits_on(group, true);
    sharing.narrow_group(group, &own, &Losses::default(), findings);
    for (_, limits) in &sharing.with_kept {
        let is_new = |limit: &Limit| limit.involves(group.origin) && limit.subject.origin != group.origin;
        limits
            .iter()
            .filter(|limit| is_new(limit) && limit.leaves_none())
            .for_each(|limit| sharing.use_up(limit, findings));
        sharing.narrow_subjects(limits, |limit| is_new(limit) && !limit.leaves_none(), findings);
    }
}

struct Sharing<'s> {
    state: &'s State<'s>,
    kept: Option<(usize, &'s Group)>,
    /// The houses in which the kept cage takes its squares from the drawn ones, with their limits.
    with_kept: Vec<(usize, Rc<[Limit]>)>,
}

impl<'s> Sharing<'s> {
    fn new(state: &'s State<'s>, kept: Option<(usize, &'s Group)>) -> Self {
        let houses = kept.into_iter().flat_map(|(_, group)| {
            group.houses(state).into_iter().map(move |house| (house, limits::list(state, house, Some(group)).into()))
        });
        Self { state, kept, with_kept: houses.collect() }
    }

    fn limits_on(&self, group: &Group, with_minimums: bool) -> Vec<Limit> {
        let mut all = Vec::new();
        for house in group.houses(self.state) {
            let special = self.with_kept.iter().find(|known| known.0 == house);
            let limits = special.map_or_else(|| self.state.limits(house), |known| Rc::clone(&known.1));
            let applies = |limit: &&Limit| limit.subject.origin == group.origin && (with_minimums || !limit.is_minimum);
            all.extend(limits.iter().filter(applies).cloned());
        }
        all
    }

    /// The others use up the limit's numbers, so the rest of the house has none.
    fn use_up(&self, limit: &Limit, findings: &mut Findings) {
        let state = self.state;
        let is_free = |cell: &Cell| limit.others.iter().all(|other| !other.cells.contains(cell));
        findings.remove(state, state.empty_of(state.house(limit.house)).filter(is_free), limit.digits, |gone| {
            let ending = phrase!("hint-no-other-square", values = state.any_of(gone));
            let reason = phrase!("hint-sentences", first = state.limit_reason(limit), second = ending);
            let title = phrase!("title-killer", size = limit.digits.len());
            self.opened(Why::new(state.house_name(limit.house), reason).titled(title).on(state.read_by(limit)))
        });
    }

    /// Narrows each square or cage that has a new limit among these. The older ones have had their say alone.
    fn narrow_subjects(&self, limits: &[Limit], is_new: impl Fn(&Limit) -> bool, findings: &mut Findings) {
        let mut done = Vec::new();
        for limit in limits.iter().filter(|limit| is_new(limit)) {
            match limit.subject.origin {
                Origin::Square(cell) if limit.is_minimum => self.narrow_square(cell, limit, findings),
                Origin::Cage(cage) if !done.contains(&cage) => {
                    done.push(cage);
                    self.narrow_cage(cage, &is_new, true, findings);
                }
                _ => {}
            }
        }
    }

    fn narrow_cage(&self, cage: usize, is_new: impl Fn(&Limit) -> bool, with_minimums: bool, findings: &mut Findings) {
        let Some(group) = Group::of_cage(self.state, cage) else { return };
        let all = self.limits_on(&group, with_minimums);
        let older: Vec<&Limit> = all.iter().filter(|limit| !is_new(limit)).collect();
        if older.len() < all.len() {
            // A grade has applied all that is older. A hint may meet a tray that still shows it.
            let known = findings.is_for_hints.then(|| group.losses(self.state, &ways_within(&group, &older)));
            self.narrow_group(&group, &all, &known.unwrap_or_default(), findings);
        }
    }

    fn narrow_square(&self, cell: Cell, limit: &Limit, findings: &mut Findings) {
        let state = self.state;
        findings.narrow(state, cell, state.mask(cell) - limit.digits, |gone| {
            let ending = phrase!("hint-so", conclusion = state.conclusion(cell, gone));
            let reason = phrase!("hint-sentences", first = state.limit_reason(limit), second = ending);
            let title = phrase!("title-hidden-killer", size = limit.digits.len());
            self.opened(Why::new(state.house_name(limit.house), reason).titled(title).on(state.read_by(limit)))
        });
    }

    /// Each step names only the limits that it needs.
    fn narrow_group(&self, group: &Group, limits: &[Limit], known: &Losses, findings: &mut Findings) {
        let state = self.state;
        let losses_by = |limits: &[&Limit]| group.losses(state, &ways_within(group, limits)).without(known);
        let all: Vec<&Limit> = limits.iter().collect();
        let mut untold = losses_by(&all);
        while let Some(&(cell, mask)) = untold.first() {
            let (first, mut needed) = (mask.lowest().map_or(mask, Mask::of), all.clone());
            for spare in (0..all.len()).rev().filter(|_| findings.is_worded()) {
                let limit = needed.remove(spare);
                if (losses_by(&needed).of(cell) & first).is_empty() {
                    needed.insert(spare, limit);
                }
            }
            let told = if needed.len() == all.len() { untold.clone() } else { losses_by(&needed) };
            findings.narrow_all(state, told.pairs(), |losses| self.why(group, &needed, losses));
            untold = untold.without(&told);
        }
    }

    fn why(&self, group: &Group, limits: &[&Limit], losses: &Losses) -> Why {
        let state = self.state;
        let ending = state.group_conclusion(group, &ways_within(group, limits), !limits.is_empty(), losses);
        let lines = limits.iter().map(|limit| state.limit_reason(limit)).chain([ending]);
        let reason = phrase!("hint-text", text = Arg::lines(lines));
        let why = match group.origin {
            Origin::Cage(cage) | Origin::Split(cage) => Why::of_cage(state, cage, reason),
            _ => Why::of_square(state, group.cells()[0], reason).on(group.cells().iter().copied()),
        };
        let why = why.on(limits.iter().flat_map(|limit| state.read_by(limit)));
        self.opened(match limits.iter().filter(|limit| limit.is_minimum).map(|limit| limit.digits.len()).max() {
            Some(size) => why.titled(phrase!("title-hidden-killer", size = size)),
            None => why,
        })
    }

    fn opened(&self, why: Why) -> Why {
        match self.kept {
            Some((index, group)) => {
                let why = why.on(group.cells().iter().copied()).showing(self.state);
                why.after(self.state.why_kept(index, group.origin))
            }
            None => why.showing(self.state),
        }
    }
}

fn ways_within(group: &Group, limits: &[&Limit]) -> Vec<Packed> {
    let mut ways = group.fillings().to_vec();
    for of_house in limits.chunk_by(|a, b| a.house == b.house) {
        let part = group.part(&of_house[0].subject.cells);
        // Many ways give the house the same numbers.
        let (mut judged, mut allowed) = (MaskSet::default(), MaskSet::default());
        ways.retain(|&way| {
            let content = (way & part).digits();
            if judged.insert(content) && of_house.iter().all(|limit| limit.allows(content)) {
                allowed.insert(content);
            }
            allowed.contains(content)
        });
    }
    ways
}
