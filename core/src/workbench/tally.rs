//! What some squares make: all of them, or the part that is known, and what that leaves of the houses around them.

use std::collections::BTreeSet;

use calcudoku_engine::puzzle::{Cell, HouseKind, Op};

use super::facts::Facts;
use super::working::{Source, Working};

/// Squares count as nearly filling some houses while this many empty ones, at most, are missing or stick out.
const MAX_LEFT_OVER: usize = 5;

/// The sum or the product of some squares, as far as it is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub op: Op,
    pub total: Option<Working>,
    /// What the cages and numbers among the squares make.
    pub known_part: Option<Working>,
    /// The squares that those do not cover.
    pub uncovered: Vec<Cell>,
    /// Whether the squares are just some houses.
    pub fills_houses: bool,
    pub leftover: Option<Leftover>,
}

/// The empty squares by which the known part differs from the houses that the squares nearly fill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Leftover {
    /// Those of the houses that the known part leaves, and those that stick out: the larger side first.
    pub added: Vec<Cell>,
    /// Empty unless there are both.
    pub subtracted: Vec<Cell>,
    /// Whether the added ones are those that stick out.
    pub sticks_out: bool,
    pub working: Working,
}

/// Some houses of one kind, as indices into the layout's, and their cells.
struct Area {
    houses: Vec<usize>,
    cells: BTreeSet<Cell>,
}

impl Facts<'_> {
    /// None if no adding and taking away of facts gives it.
    pub fn total(&self, cells: &BTreeSet<Cell>) -> Option<Working> {
        let (known_part, uncovered) = self.known_part(cells);
        self.best_working(cells, known_part.as_ref().filter(|_| uncovered.is_empty()))
    }

    pub fn tally(&self, cells: &BTreeSet<Cell>) -> Tally {
        let (known_part, uncovered) = self.known_part(cells);
        let total = self.best_working(cells, known_part.as_ref().filter(|_| uncovered.is_empty()));
        let area = self.nearest_houses(cells);
        let fills_houses = area.as_ref().is_some_and(|area| area.cells == *cells);
        // Squares whose total came from the houses are themselves what is left over.
        let is_worth_it =
            |known: &&Working| fills_houses || uncovered.is_empty() || (total.is_none() && known.uses_a_cage());
        let leftover = area.zip(known_part.as_ref().filter(is_worth_it)).and_then(|(area, known)| {
            let covered = cells.iter().copied().filter(|cell| !uncovered.contains(cell)).collect();
            self.leftover(&area, &covered, known, fills_houses)
        });
        Tally { op: self.op, total, known_part, uncovered, fills_houses, leftover }
    }

    /// `own` is the working from the squares' own cages and numbers, where those cover them.
    fn best_working(&self, cells: &BTreeSet<Cell>, own: Option<&Working>) -> Option<Working> {
        match (own, self.working(&cells.iter().copied().collect::<Vec<_>>(), &[])) {
            // The squares' own is the easier to follow. It also counts where a wrong number makes the two disagree.
            (Some(own), Some(other)) if own.result == other.result && 2 * other.terms.len() <= own.terms.len() => {
                Some(other)
            }
            (own, other) => own.cloned().or(other),
        }
    }

    /// A term for each cage whose empty squares are all among these, and for each other number. Also gives the rest.
    fn known_part(&self, cells: &BTreeSet<Cell>) -> (Option<Working>, Vec<Cell>) {
        let mut is_open = vec![false; self.numbers.len()];
        for &cell in cells {
            is_open[cell] = true;
        }
        let mut parts = Vec::new();
        let mut numbers = Vec::new();
        for cage in
            self.groups.iter().filter(|fact| matches!(fact.source, Source::Cage(_)) && fact.subtracted.is_empty())
        {
            let mut empty = cage.cells.iter().filter(|&&cell| self.numbers[cell].is_none()).peekable();
            // A full cage counts by its target only if all of it is chosen.
            let counts = if empty.peek().is_some() {
                empty.all(|&cell| is_open[cell])
            } else {
                cage.cells.iter().all(|&cell| is_open[cell])
            };
            if counts {
                parts.push((cage.source, 1));
                let outside = cage.cells.iter().filter(|&&cell| !std::mem::take(&mut is_open[cell]));
                numbers.extend(self.number_terms(outside, -1));
            }
        }
        let rest = || cells.iter().filter(|&&cell| is_open[cell]);
        parts.extend(self.number_terms(rest(), 1).chain(numbers));
        let uncovered = rest().copied().filter(|&cell| self.numbers[cell].is_none()).collect();
        (Working::new(self.puzzle, self.op, &parts, 1), uncovered)
    }

    /// With `in_full` the known part is written term by term, and otherwise as its total.
    fn leftover(&self, area: &Area, covered: &BTreeSet<Cell>, known: &Working, in_full: bool) -> Option<Leftover> {
        let mut parts: Vec<(Source, i32)> = area.houses.iter().map(|&house| (Source::House(house), 1)).collect();
        if in_full {
            parts.extend(known.terms.iter().map(|term| (term.source, -term.times)));
        } else {
            parts.push((Source::Total(known.result), -1));
        }
        parts.extend(self.number_terms(area.cells.difference(covered), -1));
        parts.extend(self.number_terms(covered.difference(&area.cells), 1));
        let inside: Vec<Cell> = self.empty_among(area.cells.difference(covered)).collect();
        let outside: Vec<Cell> = self.empty_among(covered.difference(&area.cells)).collect();
        let sticks_out = match (inside.is_empty(), outside.is_empty()) {
            (true, true) => return None,
            // One product as a fraction of another would help nobody, nor would a difference of many squares.
            (false, false) if self.op == Op::Multiply || inside.len() + outside.len() > MAX_LEFT_OVER => return None,
            (false, false) => Working::new(self.puzzle, self.op, &parts, 1)?.result.is_negative(),
            (none_inside, _) => none_inside,
        };
        if sticks_out {
            for (_, times) in &mut parts {
                *times = -*times;
            }
        }
        let (added, subtracted) = if sticks_out { (outside, inside) } else { (inside, outside) };
        Some(Leftover { added, subtracted, sticks_out, working: Working::new(self.puzzle, self.op, &parts, 1)? })
    }

    /// Of the houses that are more than half covered, those of the one kind that fit the squares best.
    fn nearest_houses(&self, cells: &BTreeSet<Cell>) -> Option<Area> {
        let layout = self.puzzle.layout();
        let mut covered = vec![0; layout.houses().len()];
        for &house in cells.iter().flat_map(|&cell| layout.houses_of(cell)) {
            covered[house] += 1;
        }
        let area_of = |kind: HouseKind| {
            let mut area = Area { houses: Vec::new(), cells: BTreeSet::new() };
            // The rows of two Samurai grids overlap, and then the fuller one counts.
            for count in (layout.width() / 2 + 1..=layout.width()).rev() {
                for (index, house) in layout.houses().iter().enumerate().filter(|&(index, _)| covered[index] == count) {
                    if house.kind == kind && house.cells.iter().all(|cell| !area.cells.contains(cell)) {
                        area.cells.extend(&house.cells);
                        area.houses.push(index);
                    }
                }
            }
            area.houses.sort_unstable();
            area
        };
        let is_near = |area: &Area| {
            !area.houses.is_empty() && self.empty_among(area.cells.symmetric_difference(cells)).count() <= MAX_LEFT_OVER
        };
        let kinds: BTreeSet<HouseKind> = layout.families().iter().map(|family| family.kind).collect();
        kinds.into_iter().map(area_of).filter(is_near).min_by_key(|area| area.cells.symmetric_difference(cells).count())
    }

    fn number_terms<'c>(
        &self,
        cells: impl Iterator<Item = &'c Cell>,
        times: i32,
    ) -> impl Iterator<Item = (Source, i32)> {
        cells.filter_map(move |&cell| Some((Source::Number(self.value(cell)?), times)))
    }

    fn empty_among<'c>(&self, cells: impl Iterator<Item = &'c Cell>) -> impl Iterator<Item = Cell> {
        cells.copied().filter(|&cell| self.numbers[cell].is_none())
    }
}
