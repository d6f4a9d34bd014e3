//! A payload's puzzle as it is read, and the checks that it is the one that its setter meant.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::answer::{Answer, written};
use super::{is_set, number};
use crate::Cancel;
use crate::exchange::ExchangeError;
use crate::exchange::fpuzzles::MOVES;
use crate::puzzle::{CageDescription, Description, Op, Place, Puzzle, PuzzleError};
use crate::solver::{self, Answers};

const MOST_RULES_NAMED: usize = 8;
const LONGEST_NAME: usize = 30;
/// What means something only by the setter's words, which are therefore shown.
const WORDED: [&str; 8] = ["line", "cage", "drawing", "shading", "killercage", "values", "antiknight", "antiking"];

pub struct Reading {
    pub puzzle: Description,
    lacking: BTreeSet<String>,
    /// A payload may have one in each of several places.
    answers: Vec<Answer>,
    /// The paragraphs of the rules. One that is in two places counts once.
    paragraphs: BTreeSet<String>,
}

impl Reading {
    pub fn new(width: usize) -> Result<Self, ExchangeError> {
        ExchangeError::check_width(width)?;
        let puzzle = Description { cage_repeats: Some(false), ..Description::plain(1..=width as i64) };
        Ok(Self { puzzle, lacking: BTreeSet::new(), answers: Vec::new(), paragraphs: BTreeSet::new() })
    }

    pub fn lack(&mut self, rule: &str) {
        self.lacking.insert(rule.chars().take(LONGEST_NAME).collect());
    }

    fn place(&self, cell: usize) -> Place {
        let width = self.puzzle.values.len();
        Place::new(cell / width, cell % width)
    }

    pub fn given(&mut self, cell: usize, value: &Value) {
        match number(value) {
            Some(given) => drop(self.puzzle.givens.insert(self.place(cell), given)),
            None => self.lack("values"),
        }
    }

    /// Without a value, it only forbids repeats.
    pub fn cage(&mut self, cells: Vec<Place>, value: &Value) {
        // "+3" is a Calcudoku's label, and no sum.
        let target = number(value).filter(|_| !written(value).starts_with(['+', '-']));
        if is_set(value) && target.is_none() {
            return self.lack("killercage");
        }
        self.puzzle.cages.push(CageDescription { cells, op: target.and(Some(Op::Add)), target });
        self.puzzle.hide_signs = true;
    }

    /// Takes each cell's region, by any numbering.
    pub fn regions(&mut self, numbers: &[Option<i64>]) {
        let width = self.puzzle.values.len();
        let fits = |&boxes: &[usize; 2]| {
            let agree = |a: usize, b: usize| (numbers[a] == numbers[b]) == (region(boxes, a) == region(boxes, b));
            (0..numbers.len()).all(|a| (0..a).all(|b| agree(a, b)))
        };
        let mut regions = BTreeMap::<_, Vec<Place>>::new();
        for (cell, number) in numbers.iter().enumerate() {
            regions.entry(number).or_default().push(self.place(cell));
        }
        match (1..=width).filter(|&high| width.is_multiple_of(high)).map(|high| [high, width / high]).find(fits) {
            Some(boxes) => self.puzzle.boxes = (!boxes.contains(&1)).then_some(boxes),
            None if numbers.iter().all(Option::is_none) => {}
            None if regions.iter().all(|(number, cells)| number.is_some() && cells.len() == width) => {
                self.puzzle.regions = regions.into_values().collect();
            }
            None => self.lack("regions"),
        }
    }

    /// Takes an object of metadata.
    pub fn notes(&mut self, metadata: &Value) {
        metadata.as_object().into_iter().flatten().for_each(|(name, value)| self.note(name, value));
    }

    /// Whether a cage's value is metadata, such as `title: Twins`. If so, it is taken.
    pub fn is_note(&mut self, value: &Value) -> bool {
        let text = value.as_str().unwrap_or_default().trim();
        if ["fow", "foglight"].iter().any(|fog| text.eq_ignore_ascii_case(fog)) {
            self.lack("fog");
            return true;
        }
        let is_word = |name: &str| name.len() > 1 && name.bytes().all(|letter| letter.is_ascii_alphabetic());
        let note = text.split_once(':').filter(|(name, _)| is_word(name));
        note.inspect(|(name, text)| self.note(&name.to_ascii_lowercase(), &(*text).into())).is_some()
    }

    /// Takes one item of metadata. Those that we do not know hold no rule.
    pub fn note(&mut self, name: &str, value: &Value) {
        // Some editors escape a line break twice.
        let text = || written(value).replace("\\n", "\n").replace("\r\n", "\n").trim().to_owned();
        let is_on = value == true || text().eq_ignore_ascii_case("true");
        match name {
            "title" | "t" | "author" | "msgcorrect" if text().is_empty() => {}
            "title" | "t" => self.puzzle.title = text(),
            "author" => self.puzzle.author = text(),
            "msgcorrect" => self.puzzle.message = text(),
            "rules" => match value {
                Value::Array(paragraphs) => paragraphs.iter().for_each(|paragraph| self.note(name, paragraph)),
                _ if self.paragraphs.insert(text()) => self.puzzle.rules.extend(["\n\n", &text()]),
                _ => {}
            },
            "solution" => self.answers.extend(Answer::new(value)),
            "foglight" | "fow" => self.lack("fog"),
            "norowcol" if is_on => self.lack(name),
            _ => self.puzzle.apart.extend(MOVES.iter().filter(|named| is_on && named.1 == name).map(|named| named.0)),
        }
    }

    /// The chess rules need no drawing, so setters often give them in words alone.
    fn lack_moves_in_words(&mut self) {
        let words = self.puzzle.rules.to_ascii_lowercase().replace(['\'', '’', '´', '-'], "");
        let words: Vec<&str> = words.split(|letter: char| !letter.is_ascii_lowercase()).collect();
        for (piece, rule) in MOVES {
            let name = rule.trim_start_matches("anti");
            let is_piece = |word: &str| word.strip_suffix('s').unwrap_or(word) == name;
            let is_move = |pair: &[&str]| (is_piece(pair[0]) && pair[1] == "move") || pair == ["anti", name];
            if (words.contains(&rule) || words.windows(2).any(is_move)) && !self.puzzle.apart.contains(&piece) {
                self.lack(rule);
            }
        }
    }

    pub fn finish(mut self, cancel: &Cancel) -> Result<Puzzle, ExchangeError> {
        self.lack_moves_in_words();
        let puzzle = Puzzle::new(&self.puzzle);
        // These are sound on the site, and only we cannot hold them.
        match puzzle {
            Err(PuzzleError::CagesOverlap(_)) => self.lack("overlap"),
            Err(PuzzleError::UnknownValue { .. }) => self.lack("values"),
            Err(PuzzleError::ClueShape { .. }) => self.lack("clueshape"),
            _ => {}
        }
        let rules = self.puzzle.rules.trim().to_owned();
        if !self.lacking.is_empty() {
            let is_worded = !rules.is_empty() && WORDED.iter().any(|&rule| self.lacking.contains(rule));
            let lacking = self.lacking.into_iter().take(MOST_RULES_NAMED).collect();
            return Err(if is_worded {
                ExchangeError::RulesInWords { lacking, rules }
            } else {
                ExchangeError::Unsupported(lacking)
            });
        }
        confirmed(puzzle?, &self.answers, cancel)
    }
}

/// Words can add a rule or change one. Then what we read lacks its one answer, or has another than the setter's.
fn confirmed(puzzle: Puzzle, answers: &[Answer], cancel: &Cancel) -> Result<Puzzle, ExchangeError> {
    let rules = puzzle.setters_rules();
    let differs = || ExchangeError::AnswerDiffers { rules: rules.to_owned() };
    if answers.iter().any(|answer| answer.solves(&puzzle) == Some(false)) {
        return Err(differs());
    }
    let are_whole = answers.iter().all(|answer| answer.solves(&puzzle).is_some());
    if are_whole && rules.is_empty() {
        return Ok(puzzle);
    }
    let error = match solver::search(&puzzle, solver::DEFAULT_BUDGET, cancel) {
        Answers::One(ours) => answers.iter().any(|answer| !answer.agrees_with(&puzzle, &ours)).then(differs),
        Answers::None | Answers::Several(_) => ExchangeError::without_one_answer(rules).or_else(|| Some(differs())),
        Answers::Unknown => (!are_whole).then_some(ExchangeError::Unproved),
    };
    error.map_or(Ok(puzzle), Err)
}

/// The number that a cell's region has where boxes have this shape.
pub fn region([high, wide]: [usize; 2], cell: usize) -> usize {
    let width = high * wide;
    cell / width / high * high + cell % width / wide
}
