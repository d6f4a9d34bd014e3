//! The sum or product of some squares, and what it leaves of the rows, columns or boxes that they nearly fill.

use std::collections::BTreeSet;

use calcudoku_engine::puzzle::{Cage, Cell, Digit, HouseKind, Op, Puzzle};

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
    /// The houses' cells that are not among the squares.
    pub inside: Vec<Cell>,
    /// The squares that stick out of the houses.
    pub outside: Vec<Cell>,
    /// What the squares inside make, if none sticks out. Otherwise what those outside make, less those inside.
    pub result: i64,
}

/// None unless targets and numbers settle it, or the squares are whole rows, columns or boxes.
pub(crate) fn total(puzzle: &Puzzle, cells: &BTreeSet<Cell>, numbers: &[Option<Digit>], op: Op) -> Option<Total> {
    let terms = caged_terms(puzzle, cells, numbers, op).or_else(|| house_terms(puzzle, cells, op))?;
    let amounts = terms.iter().map(|term| rest_of_target(op, term.amount, &term.without));
    let result = combine(op, amounts.collect::<Option<Vec<i64>>>()?)?;
    Some(Total { op, terms, result })
}

/// What a cage's other squares must make. Only a sum or a product has such a rest.
pub(crate) fn rest_of_target(op: Op, target: i64, entered: &[i8]) -> Option<i64> {
    if !matches!(op, Op::Add | Op::Multiply) {
        return None;
    }
    entered.iter().try_fold(target, |rest, &value| undo(op, rest, value.into()))
}

/// None unless the squares fill some houses, or are within a few of that.
pub(crate) fn remainder(puzzle: &Puzzle, cells: &BTreeSet<Cell>, total: &Total) -> Option<Remainder> {
    let HouseCover { houses, inside, outside } = nearest_houses(puzzle, cells)?;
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
    let mut terms = Vec::new();
    let mut counted = BTreeSet::new();
    for &cell in cells {
        if counted.contains(&cell) {
            continue;
        }
        let usable_cages = puzzle.all_cages().iter().filter(|cage| {
            cage.cells.contains(&cell)
                && (cage.op == op || cage.is_single())
                && cage.cells.iter().all(|other| !counted.contains(other))
        });
        let mut with_terms = usable_cages.filter_map(|cage| Some((cage, cage_term(puzzle, cage, cells, numbers)?)));
        if let Some((cage, term)) = with_terms.next() {
            counted.extend(cage.cells.iter().copied().filter(|other| cells.contains(other)));
            terms.push(term);
        } else {
            counted.insert(cell);
            terms.push(Term { amount: puzzle.layout().value(numbers[cell]?).into(), without: Vec::new() });
        }
    }
    Some(terms)
}

/// The cage's target, less its numbers outside `cells`. None if one of those is missing.
fn cage_term(puzzle: &Puzzle, cage: &Cage, cells: &BTreeSet<Cell>, numbers: &[Option<Digit>]) -> Option<Term> {
    let values = |cells: Vec<Cell>| -> Option<Vec<i8>> {
        cells.into_iter().map(|cell| Some(puzzle.layout().value(numbers[cell]?))).collect()
    };
    let (inside, outside): (Vec<Cell>, Vec<Cell>) = cage.cells.iter().partition(|cell| cells.contains(cell));
    let without = values(outside)?;
    // Filled squares are counted by their numbers, unless they are a whole cage that makes its target.
    let uses_target = values(inside).is_none_or(|values| without.is_empty() && cage.op.reaches(cage.target, &values));
    uses_target.then_some(Term { amount: cage.target, without })
}

/// A term for each house, if the squares are exactly some houses.
fn house_terms(puzzle: &Puzzle, cells: &BTreeSet<Cell>, op: Op) -> Option<Vec<Term>> {
    let cover = nearest_houses(puzzle, cells).filter(|cover| cover.inside.is_empty() && cover.outside.is_empty())?;
    Some(vec![Term { amount: op.apply(puzzle.values())?, without: Vec::new() }; cover.houses.len()])
}

/// Some houses of one kind, and how some squares differ from them. The fields are as in [`Remainder`].
struct HouseCover {
    houses: Vec<usize>,
    inside: Vec<Cell>,
    outside: Vec<Cell>,
}

/// Of the houses that are more than half covered, those of the one kind that fit the squares best.
fn nearest_houses(puzzle: &Puzzle, cells: &BTreeSet<Cell>) -> Option<HouseCover> {
    let layout = puzzle.layout();
    let covered = |house: usize| layout.houses()[house].cells.iter().filter(|cell| cells.contains(cell)).count();
    let mut candidates: Vec<usize> = cells.iter().flat_map(|&cell| layout.houses_of(cell)).copied().collect();
    candidates.sort_unstable();
    candidates.dedup();
    candidates.retain(|&house| 2 * covered(house) > layout.width());
    // The rows of two Samurai grids overlap, and then the fuller one counts.
    candidates.sort_by_key(|&house| std::cmp::Reverse(covered(house)));
    let cover = |kind: HouseKind| {
        let mut houses = Vec::new();
        let mut region = BTreeSet::new();
        for &index in candidates.iter().filter(|&&index| layout.houses()[index].kind == kind) {
            let house = &layout.houses()[index];
            if house.cells.iter().all(|cell| !region.contains(cell)) {
                region.extend(&house.cells);
                houses.push(index);
            }
        }
        houses.sort_unstable();
        HouseCover {
            houses,
            inside: (&region - cells).into_iter().collect(),
            outside: (cells - &region).into_iter().collect(),
        }
    };
    let cells_off = |cover: &HouseCover| cover.inside.len() + cover.outside.len();
    let kinds: BTreeSet<HouseKind> = layout.families().iter().map(|family| family.kind).collect();
    let covers = kinds.into_iter().map(cover);
    covers.filter(|cover| !cover.houses.is_empty() && cells_off(cover) <= MAX_LEFT_OVER).min_by_key(cells_off)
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
