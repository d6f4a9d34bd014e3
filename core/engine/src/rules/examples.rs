//! Finds the small solved example that goes with an unusual rule, in the puzzle's own numbers and signs.

use super::numbers::{choose, expression, signs_with_one_target};
use super::picture::{ExamplePicture, SignStyle, Topic};
use crate::puzzle::{ChessMove, Clue, ClueKind, Diagonal, Op, Puzzle, PuzzleBuilder, Shape, Takes, squares};
use crate::words::{Arg, Phrase, phrase};

pub(super) struct SolvedExample {
    /// Its givens are the example's numbers.
    builder: PuzzleBuilder,
    pub caption: Phrase,
}

impl SolvedExample {
    pub fn puzzle(&self) -> Puzzle {
        self.builder.build().expect("every example is well formed")
    }
}

/// A clue's squares, in the form that [`squares`] reads, with numbers that keep its rule.
struct FilledClue {
    squares: &'static str,
    numbers: Vec<i8>,
}

impl ExamplePicture {
    /// None if its values make no such example.
    pub(super) fn solve(&self) -> Option<SolvedExample> {
        match self.topic {
            Topic::Mystery => self.mystery(),
            Topic::LongSubtraction => self.one_cage("11 12 13", &[1, 6, 2], |numbers, target| {
                target > 0 && numbers[1] > numbers[0].max(numbers[2])
            }),
            Topic::NegativeSubtraction => self.one_cage("11 12", &[1, -3], |numbers, _| numbers[1] < numbers[0].min(0)),
            Topic::NegativeTarget => self.one_cage("11 12", &[-2, 3], |_, target| target < 0),
            Topic::Repeat => self.one_cage("11 12 22", &[2, 3, 2], |_, _| true),
            Topic::CageInPieces => {
                let cage = if self.values.len() > 3 { "11 12 14" } else { "11 12 33" };
                self.one_cage(cage, &[3, 1, 5], |_, _| true)
            }
            Topic::WrappedCage => self.wrapped_cage(),
            Topic::CageWithoutTarget => self.cage_without_target(),
            Topic::MappedCage => self.mapped_cage(),
            Topic::Regions => self.regions(),
            Topic::Diagonal(diagonal) => self.diagonals(&[diagonal]),
            Topic::BothDiagonals => self.diagonals(&[Diagonal::Down, Diagonal::Up]),
            Topic::Move(chess_move) => self.chess_move(chess_move),
            Topic::Clue(kind) => self.clue(kind),
            Topic::MappedClue(kind) => self.mapped_clue(kind),
        }
    }

    fn blank(&self) -> PuzzleBuilder {
        Puzzle::builder(self.values.iter().copied())
    }

    fn blank_with_tenth_box(&self) -> Option<PuzzleBuilder> {
        (self.values.len() == 9).then(|| self.blank().boxes(3, 3).tenth_box())
    }

    fn caption(&self, numbers: &[i8]) -> Phrase {
        with_numbers(phrase!("rule-example", example = self.topic.id()), numbers)
    }

    fn cage_caption(&self, numbers: &[i8], target: i64) -> Phrase {
        let sum = expression(self.op, numbers);
        with_numbers(phrase!("rule-cage-example", example = self.topic.id(), sum = sum, target = target), numbers)
    }

    fn add_filled_cage(&self, builder: PuzzleBuilder, cage: &str, numbers: &[i8], target: i64) -> PuzzleBuilder {
        let builder = builder.givens(squares(cage), numbers);
        match self.sign_style {
            SignStyle::Shown => builder.cage(squares(cage), self.op, target),
            SignStyle::Hidden => builder.cage(squares(cage), Op::Hidden, target),
            SignStyle::Omitted => builder.cage(squares(cage), self.op, target).hide_signs(),
        }
    }

    /// `shows_rule` is given the numbers and their target.
    fn one_cage(&self, cage: &str, usual: &[i8], shows_rule: fn(&[i8], i64) -> bool) -> Option<SolvedExample> {
        let fits = |numbers: &[i8]| self.op.apply(numbers).is_some_and(|target| shows_rule(numbers, target));
        let numbers = choose(&self.values, usual, fits)?;
        let target = self.op.apply(&numbers)?;
        let builder = self.add_filled_cage(self.blank(), cage, &numbers, target);
        Some(SolvedExample { builder, caption: self.cage_caption(&numbers, target) })
    }

    /// Two cages make one target by different operations.
    fn mystery(&self) -> Option<SolvedExample> {
        let fits = |numbers: &[i8]| signs_with_one_target(&numbers[..2], &numbers[2..]).is_some();
        let numbers = choose(&self.values, &[2, 3, 1, 5], fits)?;
        let (left, right) = numbers.split_at(2);
        let [left_op, right_op] = signs_with_one_target(left, right)?;
        let target = left_op.apply(left)?;
        let builder = self.add_filled_cage(self.blank(), "11 12", left, target);
        let builder = self.add_filled_cage(builder, "13 14", right, target);
        let caption = phrase!(
            "rule-mystery-example",
            target = target,
            first = expression(left_op, left),
            second = expression(right_op, right),
        );
        Some(SolvedExample { builder, caption })
    }

    /// The cage holds both ends of a row, which is cut to three or four squares to keep the picture small.
    fn wrapped_cage(&self) -> Option<SolvedExample> {
        let ends = choose(&self.values, &[3, 4], |numbers| self.op.apply(numbers).is_some())?;
        let target = self.op.apply(&ends)?;
        let between: Vec<i8> = self.values.iter().copied().filter(|value| !ends.contains(value)).take(2).collect();
        let (cage, middle) = if between.len() == 2 { ("11 14", "12 13") } else { ("11 13", "12") };
        let row = Puzzle::builder(ends.iter().chain(&between).copied()).givens(squares(middle), &between);
        let builder = self.add_filled_cage(row, cage, &ends, target);
        Some(SolvedExample { builder, caption: self.cage_caption(&ends, target) })
    }

    fn cage_without_target(&self) -> Option<SolvedExample> {
        let numbers = choose(&self.values, &[2, 7, 5], |_| true)?;
        let cage = squares("11 12 22");
        let builder = self.blank().cage(cage.clone(), Op::Distinct, 0).givens(cage, &numbers);
        Some(SolvedExample { builder, caption: self.caption(&numbers) })
    }

    fn mapped_cage(&self) -> Option<SolvedExample> {
        let share_a_target =
            |numbers: &[i8]| self.op.apply(&numbers[..2]).is_some_and(|target| self.op.reaches(target, &numbers[2..]));
        let numbers = choose(&self.values, &[4, 6, 3, 7], share_a_target)?;
        let (own, mapped) = numbers.split_at(2);
        let target = self.op.apply(own)?;
        let builder = self.blank_with_tenth_box()?.givens(squares("82 85"), mapped);
        let builder = self.add_filled_cage(builder, "31 32", own, target);
        let caption = phrase!(
            "rule-mapping-example",
            target = target,
            first = expression(self.op, own),
            second = expression(self.op, mapped),
        );
        Some(SolvedExample { builder, caption })
    }

    fn mapped_clue(&self, kind: ClueKind) -> Option<SolvedExample> {
        let clue = self.fill_clue(kind)?;
        let written = written_in_clue(kind, &clue.numbers);
        let builder = self.blank_with_tenth_box()?.clue_with_written(kind, squares(clue.squares), &written);
        let example = SolvedExample { builder, caption: phrase!("rule-mapped-clue-example", clue = kind.name()) };
        let has_image = example.puzzle().all_clues().len() > 1;
        has_image.then_some(example)
    }

    /// The grid is 4 by 4, whatever the puzzle's size.
    fn regions(&self) -> Option<SolvedExample> {
        let [a, b, c, d] = choose(&self.values, &[1, 2, 3, 4], |_| true)?[..] else { return None };
        let mut builder = Puzzle::builder([a, b, c, d]);
        for (region, numbers) in [
            ("11 12 13 21", [a, b, c, d]),
            ("14 22 23 24", [d, c, a, b]),
            ("31 32 41 42", [b, a, c, d]),
            ("33 34 43 44", [d, c, b, a]),
        ] {
            builder = builder.region(squares(region)).givens(squares(region), &numbers);
        }
        Some(SolvedExample { builder, caption: self.caption(&[a, b, c, d]) })
    }

    /// The grid is 4 by 4, whatever the puzzle's size.
    fn diagonals(&self, diagonals: &[Diagonal]) -> Option<SolvedExample> {
        let [a, b, c, d] = choose(&self.values, &[1, 2, 3, 4], |_| true)?[..] else { return None };
        let mut builder = Puzzle::builder([a, b, c, d]);
        for &diagonal in diagonals {
            builder = match diagonal {
                Diagonal::Down => builder.diagonal(diagonal).givens(squares("11 22 33 44"), &[a, d, b, c]),
                Diagonal::Up => builder.diagonal(diagonal).givens(squares("41 32 23 14"), &[b, c, a, d]),
            };
        }
        Some(SolvedExample { builder, caption: self.caption(&[a, b, c, d]) })
    }

    /// One number stands in the middle of the smallest grid that holds every move from there.
    fn chess_move(&self, chess_move: ChessMove) -> Option<SolvedExample> {
        let (width, centre) = match chess_move {
            ChessMove::Knight => (5, "33"),
            ChessMove::King => (3, "22"),
        };
        let number = choose(&self.values, &[3], |_| true)?[0];
        // The other values never show, and only give the grid its width.
        let others = (1..).filter(|&other| other != number).take(width - 1);
        let builder = Puzzle::builder(others.chain([number])).apart(chess_move).givens(squares(centre), &[number]);
        Some(SolvedExample { builder, caption: self.caption(&[number]) })
    }

    fn clue(&self, kind: ClueKind) -> Option<SolvedExample> {
        let clue = self.fill_clue(kind)?;
        let builder = self
            .blank()
            .clue_with_written(kind, squares(clue.squares), &written_in_clue(kind, &clue.numbers))
            .givens(squares(clue.squares), &clue.numbers);
        Some(SolvedExample { builder, caption: clue_caption(kind, &clue.numbers)? })
    }

    fn fill_clue(&self, kind: ClueKind) -> Option<FilledClue> {
        let example = &kind.declaration().example;
        if squares(example.squares).iter().any(|square| square.row.max(square.column) >= self.values.len()) {
            return None;
        }
        let usual: Vec<i8> = example.numbers.iter().map(|&number| number as i8).collect();
        // A clue with values or a target always holds, since those are chosen to fit its numbers.
        let bare = Clue::new(kind, Vec::new(), Vec::new());
        let holds = |numbers: &[i8]| kind.declaration().takes != Takes::Nothing || bare.holds(numbers);
        if let Some(numbers) = choose(&self.values, &usual, holds) {
            return Some(FilledClue { squares: example.squares, numbers });
        }
        // With few values a line may have to end on the number that it began with, and so to turn a corner.
        if matches!(kind.shape(), Shape::Line { .. }) && usual.len() == 3 {
            return Some(FilledClue { squares: "11 12 22", numbers: choose(&self.values, &[1, 6, 1], holds)? });
        }
        None
    }
}

/// Every kind's caption gets the same variables, and uses those that it needs.
fn clue_caption(kind: ClueKind, numbers: &[i8]) -> Option<Phrase> {
    let mut caption = with_numbers((kind.declaration().example.caption)(), numbers);
    let differences = numbers.windows(2).map(|pair| Arg::from(pair[0].abs_diff(pair[1])));
    caption.args.extend(["ab", "bc"].into_iter().zip(differences));
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    caption.args.extend([
        ("sorted", Arg::joined(sorted, ", ")),
        ("all", expression(Op::Add, numbers)),
        ("rest", expression(Op::Add, &numbers[1..])),
        ("total", Op::Add.apply(numbers)?.into()),
    ]);
    Some(caption)
}

/// The values or the target of a clue on these numbers.
fn written_in_clue(kind: ClueKind, numbers: &[i8]) -> Vec<i64> {
    let numbers = numbers.iter().copied().map(i64::from);
    if kind.declaration().takes == Takes::Target {
        return vec![numbers.sum()];
    }
    // It lists the numbers of the same squares as the declared example does.
    let example = &kind.declaration().example;
    let pairs = example.numbers.iter().zip(numbers);
    pairs.filter(|(usual, _)| example.written.contains(usual)).map(|(_, number)| number).collect()
}

/// Gives a caption its numbers, as the variables `a` to `d`.
fn with_numbers(mut caption: Phrase, numbers: &[i8]) -> Phrase {
    caption.args.extend(["a", "b", "c", "d"].into_iter().zip(numbers.iter().copied().map(Arg::from)));
    caption
}
