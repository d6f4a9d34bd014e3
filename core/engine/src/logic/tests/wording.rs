//! What hints say: their sums are right, and can be checked on the board.

use std::collections::BTreeSet;

use super::by_eye::sentence::numbers_in;
use super::*;
use crate::words::{Highlight, Phrase, Span, numeral};

/// Works out "90 + 9 − (−3)" or "A × B ÷ C" from left to right, as a fraction.
fn evaluate(side: &str) -> Option<(i64, i64)> {
    let spaced = side.replace('/', " ÷ ");
    let mut words = spaced.split(' ');
    let number = |word: &str| word.trim_matches(['(', ')', '.']).replace('−', "-").parse::<i64>().ok();
    let mut above = number(words.next()?)?;
    let mut below = 1;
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

/// A line of a reason, with the answer's numbers in place of the letters.
struct FilledLine {
    is_sum: bool,
    text: String,
}

fn filled_in(reason: &Phrase, value: &impl Fn(usize) -> i64) -> Vec<FilledLine> {
    let spell = |span| match span {
        Span::Words(text, _) | Span::Combination { text, .. } => text,
        Span::Square(cell) => numeral(value(cell)),
    };
    let lines = reason.lines(Language::English).into_iter();
    lines.map(|line| FilledLine { is_sum: line.is_sum, text: line.spans.into_iter().map(spell).collect() }).collect()
}

/// Each language has its own words, with every placeholder filled.
pub(super) fn assert_said_in_both_languages(text: &Phrase) {
    let english = text.say(Language::English);
    let german = text.say(Language::German);
    assert!(english != german && !english.contains(['{', '$']) && !german.contains(['{', '$']), "{english} {german}");
}

/// Returns how many sums it checked.
pub(super) fn assert_well_worded(puzzle: &Puzzle, answer: &[Digit], steps: &[Step]) -> usize {
    let value = |cell: usize| i64::from(puzzle.layout().value(answer[cell]));
    let mut sums = 0;
    for step in steps {
        assert!(step.links.len() <= 6, "{step:?}");
        for text in step.links.iter().map(|link| &link.text).chain(&step.opening).chain([&step.pointer, &step.reason]) {
            assert_said_in_both_languages(text);
            let lines = filled_in(text, &value);
            // A parity sum adds words, not numbers.
            for line in lines.iter().filter(|line| line.is_sum && step.technique != Technique::Parity) {
                let sides: Vec<_> = line.text.split(" = ").map(|side| evaluate(side).expect(&line.text)).collect();
                let (above, below) = sides[0];
                assert!(
                    sides.iter().all(|&(other_above, other_below)| above * other_below == other_above * below),
                    "{text}"
                );
                sums += 1;
            }
            assert_total_can_be_checked(puzzle, text, &lines, &value);
        }
    }
    sums
}

fn sorted(mut numbers: Vec<i64>) -> Vec<i64> {
    numbers.sort_unstable();
    numbers
}

/// The terms are what the coloured cages and numbers make, and the final equation uses no number from nowhere.
fn assert_total_can_be_checked(puzzle: &Puzzle, text: &Phrase, lines: &[FilledLine], value: &impl Fn(usize) -> i64) {
    let names_leftovers = |line: &FilledLine| line.text.ends_with("left over:") || line.text.ends_with(" out:");
    let Some(last) = lines.iter().position(names_leftovers) else { return };

    let mut amounts = vec![*numbers_in(&lines[0].text).last().unwrap()];
    let mut cage_terms = Vec::new();
    let mut number_terms = Vec::new();
    for (at, line) in lines[..last].iter().enumerate() {
        let terms = if line.text.starts_with("The blue") {
            &mut cage_terms
        } else if line.text.starts_with("The circled") {
            &mut number_terms
        } else {
            continue;
        };
        // One term stands in the sentence itself. Several are on the next line, followed by their total.
        let numbers = numbers_in(if line.text.ends_with('.') { &line.text } else { &lines[at + 1].text });
        let (&amount, several) = numbers.split_last().unwrap();
        amounts.push(amount);
        terms.extend(if several.is_empty() { &numbers[..] } else { several });
    }

    let cells_in = |wanted| text.highlights().into_iter().filter(move |&(own, _)| own == wanted).map(|(_, cell)| cell);
    let cages: BTreeSet<usize> = cells_in(Highlight::Cage).filter_map(|cell| puzzle.cage_of(cell)).collect();
    let cage_total = |cage: usize| -> i64 {
        let values = puzzle.cages()[cage].cells.iter().map(|&cell| value(cell));
        if lines[0].text.contains("multiplies") { values.product() } else { values.sum() }
    };
    assert_eq!(sorted(cage_terms), sorted(cages.into_iter().map(cage_total).collect()), "{text}");
    assert_eq!(sorted(number_terms), sorted(cells_in(Highlight::Number).map(value).collect()), "{text}");
    let working = lines[last + 1].text.split(" = ").nth(1).unwrap();
    assert_eq!(sorted(numbers_in(working)), sorted(amounts), "{text}");
}

fn read(json: &str) -> (Puzzle, Vec<Digit>) {
    let puzzle = Puzzle::from_json(json).unwrap();
    let answer = crate::solver::solve(&puzzle)[0].iter().map(|&value| puzzle.layout().digit(value).unwrap()).collect();
    (puzzle, answer)
}

#[test]
fn every_sum_is_right_and_made_of_what_the_board_shows() {
    let mut rng = Pcg32::seed_from_u64(3);
    let mut sums = 0;
    for (variant, size) in [("killer", 6), ("killer", 9), ("calcudoku", 5), ("calcudoku", 6), ("killer-calcudoku", 6)] {
        for seed in 0..8 {
            let offer = Offer::find(variant, size, [Level::Medium, Level::Hard][seed as usize % 2]).unwrap();
            let Generated { puzzle, answer, .. } = generate(offer, seed, &Cancel::default()).unwrap();
            // Numbers that are placed out of turn are the ones that a sum could take off without a word.
            let numbers = partly_answered(&puzzle, &answer, || rng.random_ratio(1, 15));
            sums += assert_well_worded(&puzzle, &answer, &follow(&puzzle, numbers).0);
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
        step.in_writing(puzzle.layout(), Language::English).reason,
        "Rule of 21, one innie. Row 1 adds up to 21.\nThe blue cages make\n8 + 9 = 17\nA (r1c1) is left over:\nA = 21 − 17 = 4"
    );
}

#[test]
fn a_number_outside_the_houses_is_taken_off_in_plain_sight() {
    let (puzzle, answer) = read(include_str!("killer-hidden-subtraction.json"));
    let mut numbers = puzzle.givens().to_vec();
    numbers[samples::cell(&puzzle, "r6c8")] = Some(8);
    let sums = [Technique::RegionSum, Technique::WideSum, Technique::InnieOutie];
    let steps = sums.map(|technique| technique.steps(&puzzle, &numbers, &[])).concat();
    assert_well_worded(&puzzle, &answer, &steps);
    let text = steps.iter().map(|step| step.reason.to_string()).find(|text| text.contains("= 92")).unwrap();
    assert!(text.contains("The circled number outside is 9.") && !text.contains("83"), "{text}");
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
    let text = Technique::Quad.steps(&puzzle, puzzle.givens(), &ruled_out)[0]
        .in_writing(puzzle.layout(), Language::English)
        .reason;
    assert!(
        text.ends_with("still needs two more 2s. Only A (r2c1) and B (r3c2) can take them, so A must be 2."),
        "{text}"
    );
}

#[test]
fn one_reason_is_one_hint() {
    let is_same = |a: &Step, b: &Step| a.technique == b.technique && a.premises == b.premises && a.title == b.title;
    let mut merged = 0;
    for seed in 0..10 {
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
