//! Finds clues that hold twice: in their own box and in the Tenth Box.
//!
//! A filled grid has few of them by chance. So each clue found pins its squares, and the rest are filled anew.

use super::dice::Dice;
use super::fill::fill;
use super::sets::Bits;
use super::stock::Stock;
use crate::puzzle::{Cage, Cell, Clue, ClueKind, Digit, Layout, Op, Parts};

const FEWEST_CLUES: usize = 7;
/// With more, nearly every puzzle that has one answer is gentle.
const MOST_CLUES: usize = 10;
const FILLINGS: usize = 60;
const SHAPES_PER_FILLING: usize = 150;

/// The cages and clues, with every family of the kind among them, and an answer that keeps them all.
pub(super) fn choose_clues_and_answer(stock: &Stock, dice: &mut Dice) -> Option<(Parts, Vec<Digit>)> {
    let cages = stock.kind.ops.iter().map(|_| None);
    let families: Vec<Option<ClueKind>> = cages.chain(stock.kind.clues.iter().copied().map(Some)).collect();
    let mut search = Echoes { stock, parts: stock.blank.clone(), answer: Vec::new(), pinned: Vec::new() };
    for &family in families.iter().cycle().take(FILLINGS) {
        search.answer = fill(&stock.layout, &search.pinned, dice).or(Some(search.answer).filter(|a| !a.is_empty()))?;
        let size = 3 + dice.below(2);
        (0..SHAPES_PER_FILLING).find_map(|_| match family {
            Some(kind) => search.add_clue(kind, size, dice),
            None => search.add_cage(size - dice.below(2), dice),
        });
        if search.count() == MOST_CLUES {
            break;
        }
    }
    let has = |family: &Option<ClueKind>| match *family {
        Some(kind) => search.parts.clues.iter().any(|clue| clue.kind == kind),
        None => !search.parts.cages.is_empty(),
    };
    (search.count() >= FEWEST_CLUES && families.iter().all(has)).then_some((search.parts, search.answer))
}

struct Echoes<'a> {
    stock: &'a Stock,
    parts: Parts,
    answer: Vec<Digit>,
    pinned: Vec<(Cell, Digit)>,
}

impl Echoes<'_> {
    fn count(&self) -> usize {
        self.parts.cages.len() + self.parts.clues.len()
    }

    fn values(&self, cells: &[Cell]) -> Vec<i8> {
        cells.iter().map(|&cell| self.stock.layout.value(self.answer[cell])).collect()
    }

    /// The same positions in the Tenth Box, for cells that lie in one box.
    fn image(&self, cells: &[Cell]) -> Option<Vec<Cell>> {
        self.stock.layout.tenth_box_image(cells)
    }

    fn pin(&mut self, cells: &[Cell], image: &[Cell]) {
        self.pinned.extend(cells.iter().chain(image).map(|&cell| (cell, self.answer[cell])));
    }

    fn add_cage(&mut self, size: usize, dice: &mut Dice) -> Option<()> {
        let start = dice.below(self.answer.len());
        let is_free = |cell: Cell| self.parts.cages.iter().all(|cage| !cage.cells.contains(&cell));
        let layout = &self.stock.layout;
        let in_box = layout.peers(start).iter().copied().filter(|&cell| share_a_box(layout, start, cell));
        let mut free: Bits = in_box.chain([start]).filter(|&cell| is_free(cell)).collect();
        let cells: Vec<Cell> = self.stock.grow(&mut free, start, size, dice).iter().collect();
        if cells.len() < 2 {
            return None;
        }
        let (image, target) = (self.image(&cells)?, Op::Add.apply(&self.values(&cells))?);
        Op::Add.reaches(target, &self.values(&image)).then(|| {
            self.pin(&cells, &image);
            self.parts.cages.push(Cage::new(cells, Op::Add, target));
        })
    }

    /// `length` is that of a line.
    fn add_clue(&mut self, kind: ClueKind, length: usize, dice: &mut Dice) -> Option<()> {
        let (layout, start) = (&self.stock.layout, dice.below(self.answer.len()));
        let block = |steps: &[(isize, isize)]| -> Option<Vec<Cell>> {
            steps.iter().map(|&(rows, columns)| layout.step(start, rows, columns)).collect()
        };
        let cells = match kind {
            ClueKind::Quad => block(&[(0, 0), (0, 1), (1, 0), (1, 1)])?,
            _ if kind.is_edge() => block(&[(0, 0), dice.pick(&[(0, 1), (1, 0)])?])?,
            _ => line(layout, start, length, dice)?,
        };
        let image = self.image(&cells)?;
        let (own, mapped) = (self.values(&cells), self.values(&image));
        let mut shared: Vec<i8> = Vec::new();
        if kind == ClueKind::Quad {
            shared.extend(own.iter().filter(|value| mapped.contains(value)));
            let first = dice.below(shared.len().checked_sub(1).filter(|&pairs| pairs > 0)?);
            shared = shared[first..first + 2].to_vec();
        }
        let clue = Clue::new(kind, cells, shared);
        let is_clear = || !self.parts.clues.iter().any(|other| collide(layout, &clue, other));
        (clue.holds(&own) && clue.holds(&mapped) && is_clear()).then(|| {
            self.pin(&clue.cells, &image);
            self.parts.clues.push(clue);
        })
    }
}

fn share_a_box(layout: &Layout, a: Cell, b: Cell) -> bool {
    let (a, b) = (layout.place(a), layout.place(b));
    (a.row / 3, a.column / 3) == (b.row / 3, b.column / 3)
}

/// A walk inside one box that never meets or crosses itself.
fn line(layout: &Layout, start: Cell, length: usize, dice: &mut Dice) -> Option<Vec<Cell>> {
    let mut cells = vec![start];
    while cells.len() < length {
        let last = cells[cells.len() - 1];
        let around = (0..9).filter_map(|index| layout.step(last, index / 3 - 1, index % 3 - 1));
        let may_follow = |&cell: &Cell| {
            share_a_box(layout, start, cell) && !cells.contains(&cell) && !cross(layout, &cells, &[last, cell])
        };
        cells.push(dice.among(around.filter(may_follow))?);
    }
    Some(cells)
}

/// Whether two clues would be drawn over each other.
fn collide(layout: &Layout, a: &Clue, b: &Clue) -> bool {
    if a.kind.is_edge() || a.kind == ClueKind::Quad {
        a.cells == b.cells
    } else {
        a.cells.iter().any(|cell| b.cells.contains(cell)) || cross(layout, &a.cells, &b.cells)
    }
}

/// Two different steps cross where they have the same middle.
fn cross(layout: &Layout, a: &[Cell], b: &[Cell]) -> bool {
    let middle = |step: &[Cell]| {
        let (from, to) = (layout.place(step[0]), layout.place(step[1]));
        (from.row + to.row, from.column + to.column)
    };
    a.windows(2).any(|ours| b.windows(2).any(|theirs| middle(ours) == middle(theirs)))
}
