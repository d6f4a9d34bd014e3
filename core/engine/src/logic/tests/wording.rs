//! What hints say: their sums are right, and can be checked on the tray.

use super::*;
use crate::words::{Highlight, Span};

/// Works out "90 + 9 − (−3)" or "A × B ÷ C" from left to right, as a fraction.
fn evaluate(side: &str) -> Option<(i64, i64)> {
    let spaced = side.replace('/', " ÷ ");
    let mut words = spaced.split(' ');
    let number = |word: &str| word.trim_matches(['(', ')', '.']).replace('−', "-").parse::<i64>().ok();
    let (mut above, mut below) = (number(words.next()?)?, 1);
    while let Some(sign) = words.next() {
        let term = number(words.next()?)?;
        match sign {
            "+" => above += term * below,
            "−" => above -= term * below,
            "×" => above *= term,
            "÷" => below *= term,
            _ => return None,
        }
    }
    Some((above, below))
}

fn numbers_in(text: &str) -> Vec<i64> {
    let words = text.split([' ', '(', ')', '.', ',']);
    words.filter_map(|word| word.replace('−', "-").parse().ok()).collect()
}

/// Each line, with the answer's numbers in place of the letters, and whether it is a sum.
fn filled_in(text: &crate::words::Phrase, value: &impl Fn(usize) -> i64) -> Vec<(bool, String)> {
    let piece = |piece| match piece {
        Span::Words(words, _) => words,
        Span::Square(cell) => crate::words::numeral(value(cell)),
    };
    let lines = text.lines(Language::English).into_iter();
    lines.map(|line| (line.is_sum, line.spans.into_iter().map(piece).collect())).collect()
}

/// Says how many sums there were.
pub(super) fn assert_well_worded(puzzle: &Puzzle, answer: &[Digit], steps: &[Step]) -> usize {
    let (value, mut sums) = (|cell: usize| i64::from(puzzle.layout().value(answer[cell])), 0);
    for step in steps {
        assert!(step.links.len() <= 6, "{step:?}");
        for text in step.links.iter().map(|link| &link.text).chain(&step.opening).chain([&step.pointer, &step.reason]) {
            let (english, german) = (text.say(Language::English), text.say(Language::German));
            assert!(german != english && !(german.clone() + &english).contains(['{', '$']), "{german}");
            let lines = filled_in(text, &value);
            for (_, sum) in lines.iter().filter(|line| line.0 && step.technique != Technique::Parity) {
                let sides: Vec<_> = sum.split(" = ").map(|side| evaluate(side).expect(sum)).collect();
                assert!(sides.windows(2).all(|pair| pair[0].0 * pair[1].1 == pair[1].0 * pair[0].1), "{english}");
                sums += 1;
            }
            assert_total_can_be_checked(puzzle, text, &lines, &value);
        }
    }
    sums
}

/// The terms are what the coloured cages and numbers make, and the last line uses no number from nowhere.
fn assert_total_can_be_checked(
    puzzle: &Puzzle,
    text: &crate::words::Phrase,
    lines: &[(bool, String)],
    value: &impl Fn(usize) -> i64,
) {
    let Some(last) = lines.iter().position(|line| line.1.ends_with("left over:") || line.1.ends_with(" out:")) else {
        return;
    };
    let total = |values: Vec<i64>| {
        if lines[0].1.contains("multiplies") { values.iter().product() } else { values.iter().sum() }
    };
    let lit = |tint| text.highlights().into_iter().filter(move |lit| lit.0 == tint).map(|lit| lit.1);
    let (mut amounts, mut terms) =
        (numbers_in(&lines[0].1).split_off(numbers_in(&lines[0].1).len() - 1), [vec![], vec![]]);
    for (at, (_, line)) in lines[..last].iter().enumerate() {
        let Some(part) = ["The blue", "The violet"].iter().position(|name| line.starts_with(name)) else { continue };
        let mut numbers = numbers_in(if line.ends_with('.') { line } else { &lines[at + 1].1 });
        amounts.extend(if numbers.len() == 1 { Some(numbers[0]) } else { numbers.pop() });
        terms[part].extend(numbers);
    }
    let cages: std::collections::BTreeSet<usize> =
        lit(Highlight::Cage).filter_map(|cell| puzzle.cage_of(cell)).collect();
    let of_cage = |&cage: &usize| total(puzzle.cages()[cage].cells.iter().map(|&cell| value(cell)).collect());
    let sorted = |mut numbers: Vec<i64>| {
        numbers.sort_unstable();
        numbers
    };
    let on_tray = [cages.iter().map(of_cage).collect(), lit(Highlight::Other).map(value).collect()];
    assert_eq!(terms.map(sorted), on_tray.map(sorted), "{text}");
    assert_eq!(sorted(numbers_in(lines[last + 1].1.split(" = ").nth(1).unwrap())), sorted(amounts), "{text}");
}

fn read(json: &str) -> (Puzzle, Vec<Digit>) {
    let puzzle = Puzzle::from_json(json).unwrap();
    let answer = crate::solver::solve(&puzzle)[0].iter().map(|&value| puzzle.layout().digit(value).unwrap()).collect();
    (puzzle, answer)
}

#[test]
fn every_sum_is_right_and_made_of_what_the_tray_shows() {
    let (mut rng, mut sums) = (Pcg32::seed_from_u64(3), 0);
    for (variant, size) in [("killer", 6), ("killer", 9), ("calcudoku", 5), ("calcudoku", 6), ("killer-calcudoku", 6)] {
        for seed in 0..8 {
            let offer = Offer::find(variant, size, [Level::Medium, Level::Hard][seed as usize % 2]).unwrap();
            let Generated { puzzle, answer, .. } = generate(offer, seed, &Cancel::default()).unwrap();
            // Numbers that are placed out of turn are the ones that a sum could take off without a word.
            let numbers = answer
                .iter()
                .zip(puzzle.givens())
                .map(|(&right, given)| given.or(rng.random_ratio(1, 15).then_some(right)));
            sums += assert_well_worded(&puzzle, &answer, &follow(&puzzle, numbers.collect()).0);
        }
    }
    assert!(sums > 300, "{sums}");
}

#[test]
fn every_lessons_step_is_well_worded() {
    for &technique in Technique::ALL {
        let Practice { puzzle, answer, numbers, ruled_out } = technique.practice();
        assert_well_worded(&puzzle, &answer, &technique.steps(&puzzle, &numbers, &ruled_out));
    }
}

#[test]
fn a_house_sum_is_written_out() {
    let Practice { puzzle, numbers, ruled_out, .. } = Technique::HouseSum.practice();
    let step = Guide::default().next_step(&puzzle, &numbers, &ruled_out).unwrap();
    assert_eq!(
        step.in_writing(puzzle.layout(), Language::English).1,
        "Rule of 21, one innie. Row 1 adds up to 21.\nThe blue cages make\n8 + 9 = 17\nA (r1c1) is left over:\nA = 21 − 17 = 4"
    );
}

#[test]
fn a_number_outside_the_houses_is_taken_off_in_plain_sight() {
    let (puzzle, answer) = read(include_str!("killer-hidden-subtraction.json"));
    let mut numbers = puzzle.givens().to_vec();
    numbers[samples::cell(&puzzle, "r6c8")] = Some(8);
    let (steps, _) = follow(&puzzle, numbers);
    assert_well_worded(&puzzle, &answer, &steps);
    let text = steps.iter().map(|step| step.reason.to_string()).find(|text| text.contains("= 92")).unwrap();
    assert!(text.contains("The violet number outside is 9.") && !text.contains("83"), "{text}");
}

#[test]
fn unmarked_edges_are_told_apart_and_counts_are_words() {
    let all = |json| explain(&read(json).0, Language::English).steps;
    let links: Vec<String> =
        all(include_str!("wording-dup.json")).into_iter().flat_map(|step| step.links).map(|link| link.text).collect();
    assert!(links.iter().any(|text| text.contains("the unmarked edge between")));
    assert!(
        links.iter().all(|text| text.matches("unmarked edge").count() == text.matches("unmarked edge between").count())
    );
    let (puzzle, _) = read(include_str!("wording-only.json"));
    let mut ruled_out = vec![Mask::EMPTY; 16];
    ruled_out[samples::cell(&puzzle, "r2c2")] = Mask::of(2);
    let text =
        Technique::Quad.steps(&puzzle, puzzle.givens(), &ruled_out)[0].in_writing(puzzle.layout(), Language::English).1;
    assert!(
        text.ends_with("still needs two more 2s. Only A (r2c1) and B (r3c2) can take them, so A must be 2."),
        "{text}"
    );
}

#[test]
fn one_reason_is_one_hint() {
    let (mut merged, is_same) =
        (0, |a: &Step, b: &Step| (a.technique, &a.premises, &a.title) == (b.technique, &b.premises, &b.title));
    for seed in 0..4 {
        let puzzle = generate(Offer::find("killer", 9, Level::Hard).unwrap(), seed, &Cancel::default()).unwrap().puzzle;
        let (steps, _) = follow(&puzzle, puzzle.givens().to_vec());
        for pair in steps.windows(2).filter(|pair| pair.iter().all(|step| step.place.is_none())) {
            assert!(
                !is_same(&pair[0], &pair[1]) || pair[0].shown.len() != pair[1].shown.len(),
                "{}\n{}",
                pair[0].reason,
                pair[1].reason
            );
        }
        merged += steps.iter().filter(|step| step.technique == Technique::RegionSum && step.remove.len() > 1).count();
    }
    assert!(merged > 0);
}
