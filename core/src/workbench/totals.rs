//! The sum or product of some squares, and what it leaves of the rows, columns or boxes that they nearly fill.

use std::collections::BTreeSet;

use calcudoku_engine::puzzle::{Cell, Digit, HouseKind, Op, Puzzle};

/// A sum over more squares than this is seldom any use.
const MAX_LEFT_OVER: usize = 5;

/// One part of a written sum or product.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    /// A cage's target, a number, or what a whole house makes.
    pub amount: i64,
    /// The cage's numbers that lie outside the squares, and are taken off.
    pub without: Vec<i8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Total {
    /// Adding or multiplying.
    pub op: Op,
    pub terms: Vec<Term>,
    pub result: i64,
}

/// How some squares differ from the houses that they nearly fill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remainder {
    /// Indices into the layout's houses, all of one kind.
    pub houses: Vec<usize>,
    /// What those houses make.
    pub whole: i64,
    /// Squares of the houses that are not among ours.
    pub inside: Vec<Cell>,
    /// Ours that stick out.
    pub outside: Vec<Cell>,
    /// What the squares inside make, if none sticks out. Otherwise what those outside make, less those inside.
    pub result: i64,
}

/// None unless targets and numbers settle it, or the squares are whole rows, columns or boxes.
pub(crate) fn total(puzzle: &Puzzle, cells: &BTreeSet<Cell>, numbers: &[Option<Digit>], op: Op) -> Option<Total> {
    let terms = caged_terms(puzzle, cells, numbers, op).or_else(|| {
        let fit = nearest_houses(puzzle, cells).filter(|fit| fit.inside.is_empty() && fit.outside.is_empty())?;
        Some(vec![Term { amount: op.apply(puzzle.values())?, without: Vec::new() }; fit.houses.len()])
    })?;
    let amounts = terms.iter().map(|term| rest_of_target(op, term.amount, &term.without));
    let result = combine(op, amounts.collect::<Option<Vec<i64>>>()?)?;
    Some(Total { op, terms, result })
}

/// What a cage's other squares must make. Only a sum or a product has such a rest.
pub(crate) fn rest_of_target(op: Op, target: i64, entered: &[i8]) -> Option<i64> {
    matches!(op, Op::Add | Op::Multiply).then_some(())?;
    entered.iter().try_fold(target, |rest, &value| undo(op, rest, value.into()))
}

/// None unless the squares fill some houses, or are within a few of that.
pub(crate) fn remainder(puzzle: &Puzzle, cells: &BTreeSet<Cell>, total: &Total) -> Option<Remainder> {
    let Fit { houses, inside, outside } = nearest_houses(puzzle, cells)?;
    let whole = combine(total.op, vec![total.op.apply(puzzle.values())?; houses.len()])?;
    let result = match (inside.len(), outside.len()) {
        (_, 0) => undo(total.op, whole, total.result)?,
        // One product as a fraction of another would help nobody.
        (1.., _) if total.op == Op::Multiply => return None,
        _ => undo(total.op, total.result, whole)?,
    };
    Some(Remainder { houses, whole, inside, outside, result })
}

/// A term for each cage, in reading order, and for each number that no cage's target covers.
fn caged_terms(puzzle: &Puzzle, cells: &BTreeSet<Cell>, numbers: &[Option<Digit>], op: Op) -> Option<Vec<Term>> {
    let value = |cell: Cell| numbers[cell].map(|digit| puzzle.layout().value(digit));
    let (mut terms, mut counted) = (Vec::new(), BTreeSet::new());
    for &cell in cells {
        if counted.contains(&cell) {
            continue;
        }
        let cages = puzzle.all_cages().iter().filter(|cage| cage.cells.contains(&cell));
        let settled = cages.filter(|cage| cage.op == op || cage.is_single()).find_map(|cage| {
            let (ours, others): (Vec<Cell>, Vec<Cell>) = cage.cells.iter().partition(|cell| cells.contains(cell));
            let without = others.into_iter().map(value).collect::<Option<Vec<i8>>>()?;
            // Numbers speak for themselves, unless they are a whole cage that makes its target.
            let has_target_to_add = match ours.iter().map(|&cell| value(cell)).collect::<Option<Vec<i8>>>() {
                Some(values) => without.is_empty() && cage.op.reaches(cage.target, &values),
                None => true,
            };
            let is_new = ours.iter().all(|cell| !counted.contains(cell));
            (has_target_to_add && is_new).then_some((ours, Term { amount: cage.target, without }))
        });
        let number = || Some((vec![cell], Term { amount: value(cell)?.into(), without: Vec::new() }));
        let (covered, term) = settled.or_else(number)?;
        counted.extend(covered);
        terms.push(term);
    }
    Some(terms)
}

struct Fit {
    houses: Vec<usize>,
    inside: Vec<Cell>,
    outside: Vec<Cell>,
}

/// Of the houses that are more than half covered, those of the one kind that fit the squares best.
fn nearest_houses(puzzle: &Puzzle, cells: &BTreeSet<Cell>) -> Option<Fit> {
    let layout = puzzle.layout();
    let covered = |house: usize| layout.houses()[house].cells.iter().filter(|cell| cells.contains(cell)).count();
    let mut candidates: Vec<usize> = cells.iter().flat_map(|&cell| layout.houses_of(cell)).copied().collect();
    candidates.sort_unstable();
    candidates.dedup();
    candidates.retain(|&house| 2 * covered(house) > layout.width());
    // The rows of two Samurai grids overlap, and then the fuller one counts.
    candidates.sort_by_key(|&house| std::cmp::Reverse(covered(house)));
    let fit = |kind: HouseKind| {
        let (mut houses, mut region) = (Vec::new(), BTreeSet::new());
        for &index in candidates.iter().filter(|&&index| layout.houses()[index].kind == kind) {
            let house = &layout.houses()[index];
            if house.cells.iter().all(|cell| !region.contains(cell)) {
                region.extend(&house.cells);
                houses.push(index);
            }
        }
        houses.sort_unstable();
        Fit {
            houses,
            inside: (&region - cells).into_iter().collect(),
            outside: (cells - &region).into_iter().collect(),
        }
    };
    let misfit = |fit: &Fit| fit.inside.len() + fit.outside.len();
    let fits = layout.families().iter().map(|family| family.kind).collect::<BTreeSet<_>>().into_iter().map(fit);
    fits.filter(|fit| !fit.houses.is_empty() && misfit(fit) <= MAX_LEFT_OVER).min_by_key(misfit)
}

/// None for no amounts, or past what a number can hold.
fn combine(op: Op, amounts: Vec<i64>) -> Option<i64> {
    let mut amounts = amounts.into_iter();
    let first = amounts.next()?;
    amounts.try_fold(first, if op == Op::Multiply { i64::checked_mul } else { i64::checked_add })
}

/// Takes a part off a sum, or divides a product by it exactly.
fn undo(op: Op, whole: i64, part: i64) -> Option<i64> {
    if op == Op::Multiply { (whole.checked_rem(part)? == 0).then(|| whole / part) } else { whole.checked_sub(part) }
}
