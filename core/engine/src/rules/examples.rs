//! The small solved examples that go with the unusual rules, in the puzzle's own numbers and signs.

use super::numbers::{choose, expression, two_ways};
use crate::draw::{self, Drawing, HintScene, Scene};
use crate::puzzle::{ChessMove, Clue, ClueKind, Description, Diagonal, Mask, Op, Puzzle, Shape, Sketch, Takes};
use crate::words::{Arg, Phrase, phrase};

/// Before the id of a kind of clue, it names the example of that clue in the Tenth Box.
pub(super) const MAPPED: &str = "mapped-";

/// How a cage shows its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Signing {
    Shown,
    Hidden,
    Omitted,
}

/// An example that is yet to be given its numbers.
#[derive(Clone, Copy)]
pub(super) struct Example<'a> {
    pub name: &'a str,
    pub values: &'a [i8],
    /// What its cage does, if it has one.
    pub op: Op,
    pub signing: Signing,
}

struct Solved {
    /// Its givens are the example's numbers.
    tray: Sketch,
    caption: Phrase,
}

/// The drawing that [`Example::picture`] names.
pub fn example(picture: &str) -> Option<Drawing> {
    let puzzle = tray_of(picture)?;
    let scene = Scene::new(&puzzle);
    let layout = puzzle.layout();
    if let Some(&piece) = layout.apart().first() {
        return Some(draw::still(&puzzle, &Scene { hint: reach(&puzzle, piece)?, ..scene }));
    }
    if !layout.diagonals().is_empty() {
        return Some(draw::still(&puzzle, &scene));
    }
    if !layout.has_tenth_box() {
        return Some(draw::excerpt(&puzzle, &scene));
    }
    // The mapping needs the whole tray, with the cage or clue and its image picked out.
    let (cages, clues) = ((0..puzzle.all_cages().len()).collect(), (0..puzzle.all_clues().len()).collect());
    let hint = HintScene { cages, clues, ..HintScene::default() };
    let panel = draw::tenth_box_panel(&puzzle, &scene);
    Some(draw::still(&puzzle, &Scene { hint, ..scene }).beside(panel, 0.5))
}

pub(super) fn tray_of(picture: &str) -> Option<Puzzle> {
    let [name, op, signing, values] = picture.split('.').collect::<Vec<_>>()[..] else { return None };
    let op = Op::ARITHMETIC.into_iter().find(|other| other.id() == op)?;
    let signings = [Signing::Shown, Signing::Hidden, Signing::Omitted];
    let signing = signings.into_iter().find(|other| format!("{other:?}") == signing)?;
    let values = values.split('_').map(|value| value.parse().ok()).collect::<Option<Vec<i64>>>()?;
    let blank = Puzzle::new(&Description::plain(values)).ok()?;
    Some(Example { name, values: blank.values(), op, signing }.solve()?.tray.puzzle())
}

/// The one given's number, struck out in each square a move away.
fn reach(puzzle: &Puzzle, piece: ChessMove) -> Option<HintScene> {
    let layout = puzzle.layout();
    let (from, digit) = layout.cells().find_map(|cell| Some((layout.place(cell), puzzle.givens()[cell]?)))?;
    let is_reached = |&cell: &usize| {
        piece.spans(layout.place(cell).row.abs_diff(from.row), layout.place(cell).column.abs_diff(from.column))
    };
    let premises: Vec<_> = layout.cells().filter(is_reached).collect();
    Some(HintScene {
        struck: premises.iter().map(|&cell| (cell, Mask::of(digit))).collect(),
        premises,
        ..HintScene::default()
    })
}

impl<'a> Example<'a> {
    pub fn new(name: &'a str, values: &'a [i8]) -> Self {
        Self { name, values, op: Op::Add, signing: Signing::Shown }
    }

    /// The name of its picture, and its caption. None if these values make no such example.
    pub fn picture(self) -> Option<(String, Phrase)> {
        let values: Vec<String> = self.values.iter().map(i8::to_string).collect();
        let picture = format!("{}.{}.{:?}.{}", self.name, self.op.id(), self.signing, values.join("_"));
        Some((picture, self.solve()?.caption))
    }

    fn solve(self) -> Option<Solved> {
        match self.name {
            "mystery" => self.mystery(),
            "long-subtraction" => {
                self.one_cage("11 12 13", &[1, 6, 2], |n, target| target > 0 && n[1] > n[0].max(n[2]))
            }
            "negative-subtraction" => self.one_cage("11 12", &[1, -3], |n, _| n[1] < n[0].min(0)),
            "negative-target" => self.one_cage("11 12", &[-2, 3], |_, target| target < 0),
            "repeat" => self.one_cage("11 12 22", &[2, 3, 2], |_, _| true),
            "pieces" => {
                self.one_cage(if self.values.len() > 3 { "11 12 14" } else { "11 12 33" }, &[3, 1, 5], |_, _| true)
            }
            "wrapped-cage" => self.wrapped_cage(),
            "mapping" => self.mapping(),
            "no-target" => {
                let numbers = choose(self.values, &[2, 7, 5], |_| true)?;
                let tray = self.tray().cage("11 12 22", 0, Op::Distinct).givens("11 12 22", &wide(&numbers));
                Some(Solved { tray, caption: self.caption(&numbers) })
            }
            "regions" | "diagonal-down" | "diagonal-up" | "diagonals" => self.houses(),
            "knight" => self.chess_move(ChessMove::Knight, 5, "33"),
            "king" => self.chess_move(ChessMove::King, 3, "22"),
            name => match name.strip_prefix(MAPPED) {
                Some(id) => self.mapped_clue(ClueKind::from_id(id)?),
                None => self.clue(ClueKind::from_id(name)?),
            },
        }
    }

    fn tray(self) -> Sketch {
        Sketch::new(wide(self.values))
    }

    fn caption(self, numbers: &[i8]) -> Phrase {
        naming(phrase!("rule-example", example = self.name), numbers)
    }

    fn cage(self, tray: Sketch, squares: &str, numbers: &[i8], target: i64) -> Sketch {
        let tray = if self.signing == Signing::Omitted { tray.unsigned() } else { tray };
        let op = if self.signing == Signing::Hidden { Op::Hidden } else { self.op };
        tray.cage(squares, target, op).givens(squares, &wide(numbers))
    }

    /// `shows_rule` is given the numbers and their target.
    fn one_cage(self, squares: &str, usual: &[i8], shows_rule: fn(&[i8], i64) -> bool) -> Option<Solved> {
        let numbers = choose(self.values, usual, |n| self.op.apply(n).is_some_and(|target| shows_rule(n, target)))?;
        let target = self.op.apply(&numbers)?;
        let tray = self.cage(self.tray(), squares, &numbers, target);
        Some(Solved { tray, caption: self.cage_caption(&numbers, target) })
    }

    fn cage_caption(self, numbers: &[i8], target: i64) -> Phrase {
        let sum = expression(self.op, numbers);
        naming(phrase!("rule-cage-example", example = self.name, sum = sum, target = target), numbers)
    }

    fn mystery(self) -> Option<Solved> {
        let numbers = choose(self.values, &[2, 3, 1, 5], |n| two_ways(&n[..2], &n[2..]).is_some())?;
        let (left, right) = numbers.split_at(2);
        let [one, other] = two_ways(left, right)?;
        let target = one.apply(left)?;
        let tray = self.cage(self.cage(self.tray(), "11 12", left, target), "13 14", right, target);
        let (first, second) = (expression(one, left), expression(other, right));
        Some(Solved { tray, caption: phrase!("rule-mystery-example", target = target, first = first, second = second) })
    }

    /// A short row stands for a long one.
    fn wrapped_cage(self) -> Option<Solved> {
        let ends = choose(self.values, &[3, 4], |n| self.op.apply(n).is_some())?;
        let between: Vec<i8> = self.values.iter().copied().filter(|value| !ends.contains(value)).take(2).collect();
        let (caged, others) = if between.len() == 2 { ("11 14", "12 13") } else { ("11 13", "12") };
        let (row, target) = (Sketch::new(wide(&[&ends[..], &between].concat())), self.op.apply(&ends)?);
        let tray = self.cage(row, caged, &ends, target).givens(others, &wide(&between));
        Some(Solved { tray, caption: self.cage_caption(&ends, target) })
    }

    fn tenth_box(self) -> Option<Sketch> {
        (self.values.len() == 9).then(|| self.tray().tenth_box())
    }

    fn mapping(self) -> Option<Solved> {
        let agree = |n: &[i8]| self.op.apply(&n[..2]).is_some_and(|target| self.op.reaches(target, &n[2..]));
        let numbers = choose(self.values, &[4, 6, 3, 7], agree)?;
        let (own, mapped) = numbers.split_at(2);
        let target = self.op.apply(own)?;
        let tray = self.cage(self.tenth_box()?, "31 32", own, target).givens("82 85", &wide(mapped));
        let (first, second) = (expression(self.op, own), expression(self.op, mapped));
        Some(Solved { tray, caption: phrase!("rule-mapping-example", target = target, first = first, second = second) })
    }

    fn mapped_clue(self, kind: ClueKind) -> Option<Solved> {
        let (squares, numbers) = self.clue_numbers(kind)?;
        let tray = self.tenth_box()?.clue_with(kind, squares, &written(kind, &numbers));
        let is_mapped = tray.puzzle().all_clues().len() > 1;
        is_mapped.then(|| Solved { tray, caption: phrase!("rule-mapped-clue-example", clue = kind.name()) })
    }

    /// A grid of four by four stands for a larger one.
    fn houses(self) -> Option<Solved> {
        let numbers = choose(self.values, &[1, 2, 3, 4], |_| true)?;
        let fill = |tray: Sketch, squares, order: [usize; 4]| tray.givens(squares, &order.map(|at| numbers[at].into()));
        let down = |tray| fill(tray, "11 22 33 44", [0, 3, 1, 2]);
        let up = |tray| fill(tray, "41 32 23 14", [1, 2, 0, 3]);
        let grid = Sketch::new(wide(&numbers));
        let tray = match self.name {
            "diagonal-down" => down(grid.diagonals(&[Diagonal::Down])),
            "diagonal-up" => up(grid.diagonals(&[Diagonal::Up])),
            "diagonals" => up(down(grid.diagonals(&[Diagonal::Down, Diagonal::Up]))),
            _ => {
                let regions = ["11 12 13 21", "14 22 23 24", "31 32 41 42", "33 34 43 44"];
                let orders = [[0, 1, 2, 3], [3, 2, 0, 1], [1, 0, 2, 3], [3, 2, 1, 0]];
                let filled = regions.into_iter().zip(orders);
                filled.fold(grid.regions(&regions), |tray, (squares, order)| fill(tray, squares, order))
            }
        };
        Some(Solved { tray, caption: self.caption(&numbers) })
    }

    fn chess_move(self, piece: ChessMove, width: usize, centre: &str) -> Option<Solved> {
        let number = choose(self.values, &[3], |_| true)?;
        // Only the one number shows, so the others merely give the grid its width.
        let values = wide(&number).into_iter().chain((1..).filter(|&other| other != i64::from(number[0])));
        let tray = Sketch::new(values.take(width)).apart(piece).givens(centre, &wide(&number));
        Some(Solved { tray, caption: self.caption(&number) })
    }

    fn clue(self, kind: ClueKind) -> Option<Solved> {
        let (squares, numbers) = self.clue_numbers(kind)?;
        let tray = self.tray().clue_with(kind, squares, &written(kind, &numbers)).givens(squares, &wide(&numbers));
        let mut caption = naming((kind.declaration().example.caption)(), &numbers);
        let gaps = numbers.windows(2).map(|pair| Arg::from(pair[0].abs_diff(pair[1])));
        caption.args.extend(["ab", "bc"].into_iter().zip(gaps));
        let mut sorted = numbers.clone();
        sorted.sort_unstable();
        caption.args.extend([
            ("sorted", Arg::joined(sorted, ", ")),
            ("all", expression(Op::Add, &numbers)),
            ("rest", expression(Op::Add, &numbers[1..])),
            ("total", Op::Add.apply(&numbers)?.into()),
        ]);
        Some(Solved { tray, caption })
    }

    /// Its squares, and numbers for them that keep its rule.
    fn clue_numbers(self, kind: ClueKind) -> Option<(&'static str, Vec<i8>)> {
        let example = &kind.declaration().example;
        if example.squares.bytes().any(|figure| usize::from(figure.saturating_sub(b'0')) > self.values.len()) {
            return None;
        }
        let usual: Vec<i8> = example.numbers.iter().map(|&number| number as i8).collect();
        // What is written in a clue is made to fit its numbers.
        let clue = Clue::new(kind, Vec::new(), Vec::new());
        let holds = |numbers: &[i8]| kind.declaration().takes != Takes::Nothing || clue.holds(numbers);
        let straight = choose(self.values, &usual, holds).map(|numbers| (example.squares, numbers));
        // With few values a line may have to end on the number that it began with, and so to turn a corner.
        let may_turn = matches!(kind.shape(), Shape::Line { .. }) && usual.len() == 3;
        straight.or_else(|| Some(("11 12 22", choose(self.values, &[1, 6, 1], |n| may_turn && holds(n))?)))
    }
}

/// The values or the target of a clue on these numbers.
fn written(kind: ClueKind, numbers: &[i8]) -> Vec<i64> {
    let example = &kind.declaration().example;
    if kind.declaration().takes == Takes::Target {
        return vec![wide(numbers).iter().sum()];
    }
    let pairs = example.numbers.iter().zip(wide(numbers));
    pairs.filter(|(usual, _)| example.written.contains(usual)).map(|(_, number)| number).collect()
}

/// A caption calls the numbers `a`, `b` and so on.
fn naming(mut caption: Phrase, numbers: &[i8]) -> Phrase {
    caption.args.extend(["a", "b", "c", "d"].into_iter().zip(numbers.iter().copied().map(Arg::from)));
    caption
}

fn wide(numbers: &[i8]) -> Vec<i64> {
    numbers.iter().copied().map(i64::from).collect()
}
