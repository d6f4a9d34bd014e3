//! Seeded random puzzles for tests. They mix every rule, and are true of an answer that is chosen first.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::cage::{Cage, Op};
use super::clue::{Clue, ClueKind, Shape, Takes};
use super::layout::Layout;
use super::limits::MAX_TARGET;
use super::mask::{Digit, Mask};
use super::model::{Parts, Puzzle};
use super::place::{Cell, Place};
use super::spec::{ChessMove, Diagonal, LayoutSpec};

/// A well-formed puzzle and one of its answers. It may have others.
pub fn puzzle(width: usize, rng: &mut Pcg64) -> (Puzzle, Vec<Digit>) {
    let (layout, answer) = filled_layout(width, rng);
    let values = |cells: &[Cell]| cells.iter().map(|&cell| layout.value(answer[cell])).collect::<Vec<i8>>();
    let mut parts = Parts { cage_repeats: rng.random_bool(0.5), ..Parts::default() };
    parts.cages = cages(&layout, &answer, &parts, rng);
    parts.cage_repeats &= !parts.cages.is_empty();
    for &kind in ClueKind::ALL {
        if kind.absence().is_some() && !layout.has_tenth_box() && rng.random_bool(0.06) {
            let marks = layout.edges().map(|edge| Clue::new(kind, edge.into(), Vec::new()));
            parts.clues.extend(marks.filter(|clue| clue.holds(&values(&clue.cells))));
            parts.all_shown.push(kind);
        } else if rng.random_bool(0.3) {
            let holds = |clue: &Clue| {
                let image = layout.tenth_box_image(&clue.cells).filter(|_| kind.shape().maps_to_tenth_box());
                clue.holds(&values(&clue.cells)) && image.is_none_or(|cells| clue.holds(&values(&cells)))
            };
            parts.clues.extend((0..30).filter_map(|_| clue(&layout, kind, &answer, rng)).filter(holds).take(3));
        }
    }
    parts.givens = layout.cells().filter(|_| rng.random_bool(0.05)).map(|cell| (cell, answer[cell])).collect();
    (Puzzle::assemble(Arc::new(layout), parts), answer)
}

/// A clue of the right shape, whose values or target are taken from the digits. It need not hold there.
pub fn clue(layout: &Layout, kind: ClueKind, digits: &[Digit], rng: &mut Pcg64) -> Option<Clue> {
    let start = rng.random_range(layout.cells());
    let (rows, columns) = *[(1, 1), (1, -1), (-1, 1), (-1, -1)].choose(rng)?;
    let cells: Vec<Cell> = match kind.shape() {
        Shape::Square => vec![start],
        Shape::Edge => vec![start, *layout.neighbours(start).collect::<Vec<_>>().choose(rng)?],
        Shape::Corner => (0..4).map(|at| layout.step(start, at / 2, at % 2)).collect::<Option<_>>()?,
        Shape::Line { .. } => {
            let length = rng.random_range(2..=5);
            let next = |&cell: &Cell| {
                layout.step(cell, rng.random_range(-1..=1_i8).into(), rng.random_range(-1..=1_i8).into())
            };
            std::iter::successors(Some(start), next).take(length).collect()
        }
        Shape::Diagonal => {
            let walk = |from, way: isize| {
                std::iter::successors(Some(from), move |&cell| layout.step(cell, way * rows, way * columns))
            };
            walk(walk(start, -1).last()?, 1).collect()
        }
    };
    let values = cells.iter().map(|&cell| layout.value(digits[cell]));
    let (listed, target) = match kind.declaration().takes.clone() {
        Takes::Nothing => (Vec::new(), 0),
        Takes::Values(counts) => (values.take(rng.random_range(counts)).collect(), 0),
        Takes::Target => (Vec::new(), values.map(i64::from).sum()),
    };
    kind.shape().admits(layout, &cells).then(|| Clue { target, ..Clue::new(kind, cells, listed) })
}

fn filled_layout(width: usize, rng: &mut Pcg64) -> (Layout, Vec<Digit>) {
    loop {
        let lowest = *[1, 1, 1, 0, -3].choose(rng).unwrap();
        let gap = if rng.random_bool(0.1) { 3 } else { 1 };
        let mut spec = LayoutSpec {
            values: (lowest..).step_by(gap).take(width).collect(),
            grids: vec![Place::default()],
            boxes: (2..width)
                .find(|&high| width.is_multiple_of(high))
                .map(|high| [high, width / high])
                .filter(|_| rng.random_bool(0.6)),
            diagonals: [Diagonal::Down, Diagonal::Up].into_iter().filter(|_| rng.random_bool(0.2)).collect(),
            apart: [ChessMove::Knight, ChessMove::King].into_iter().filter(|_| rng.random_bool(0.2)).collect(),
            ..LayoutSpec::default()
        };
        spec.tenth_box = spec.boxes == Some([3, 3]) && rng.random_bool(0.2);
        let layout = Layout::new(spec.clone()).unwrap();
        let mut digits = vec![None; layout.len()];
        if fill(&layout, &mut digits, &mut (3 * layout.len()), rng) {
            let answer: Vec<Digit> = digits.into_iter().flatten().collect();
            if spec.boxes.is_none() && rng.random_bool(0.5) {
                spec.regions = regions(&layout, &answer, rng);
            }
            return (Layout::new(spec).unwrap(), answer);
        }
    }
}

/// Fills the empty cells by backtracking. False if the steps run out.
fn fill(layout: &Layout, digits: &mut [Option<Digit>], steps: &mut usize, rng: &mut Pcg64) -> bool {
    let options =
        |cell: Cell| layout.all_digits() - layout.peers(cell).iter().filter_map(|&peer| digits[peer]).collect::<Mask>();
    let empty = layout.cells().filter(|&cell| digits[cell].is_none()).map(|cell| (cell, options(cell)));
    let Some((cell, options)) = empty.min_by_key(|(_, options)| options.len()) else { return true };
    let mut options: Vec<Digit> = options.digits().collect();
    options.shuffle(rng);
    for digit in options {
        digits[cell] = Some(digit);
        if *steps > 0 {
            *steps -= 1;
            if fill(layout, digits, steps, rng) {
                return true;
            }
        }
    }
    digits[cell] = None;
    false
}

/// The regions start as the rows, and neighbours then trade squares that hold the same digit. Some end in pieces.
fn regions(layout: &Layout, answer: &[Digit], rng: &mut Pcg64) -> Vec<Vec<Place>> {
    let width = layout.width();
    let mut regions: Vec<Vec<Cell>> = (0..width).map(|row| (row * width..(row + 1) * width).collect()).collect();
    for region in &mut regions {
        region.sort_by_key(|&cell| answer[cell]);
    }
    for _ in 0..2 * width {
        let upper = rng.random_range(0..width - 1);
        let digit = rng.random_range(0..width);
        (regions[upper][digit], regions[upper + 1][digit]) = (regions[upper + 1][digit], regions[upper][digit]);
    }
    regions.iter().map(|region| region.iter().map(|&cell| layout.place(cell)).collect()).collect()
}

fn cages(layout: &Layout, answer: &[Digit], parts: &Parts, rng: &mut Pcg64) -> Vec<Cage> {
    let values = |cells: &[Cell]| cells.iter().map(|&cell| layout.value(answer[cell])).collect::<Vec<i8>>();
    let any_sign = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Hidden, Op::Distinct];
    let signs = *[&[Op::Add][..], &[Op::Multiply], &any_sign, &any_sign].choose(rng).unwrap();
    let largest = *[3, 4, 4, 8].choose(rng).unwrap();
    let share_kept = *[0.0, 0.5, 1.0, 1.0].choose(rng).unwrap();
    let mut free: Vec<Cell> = layout.cells().collect();
    let mut cages = Vec::new();
    while let Some(start) = free.pop() {
        let mut cells = vec![start];
        let op = *signs.choose(rng).unwrap();
        for _ in 1..rng.random_range(1..=largest) {
            let jumps = rng.random_bool(0.03);
            let joins = |&at: &usize| {
                let is_new = cells.iter().all(|&own| answer[own] != answer[free[at]]);
                (is_new || (parts.cage_repeats && op != Op::Distinct))
                    && (jumps || layout.neighbours(free[at]).any(|next| cells.contains(&next)))
            };
            let joinable: Vec<usize> = (0..free.len()).filter(joins).collect();
            if let Some(&at) = joinable.choose(rng) {
                cells.push(free.remove(at));
            }
        }
        let target = match op {
            Op::Distinct => Some(0),
            Op::Hidden => Op::ARITHMETIC.choose(rng).unwrap().apply(&values(&cells)),
            _ => op.apply(&values(&cells)),
        };
        if let Some(target) = target.filter(|target| target.abs() <= MAX_TARGET && rng.random_bool(share_kept))
            && layout.tenth_box_image(&cells).is_none_or(|image| op.reaches(target, &values(&image)))
        {
            cages.push(Cage::new(cells, op, target));
        }
    }
    cages
}
