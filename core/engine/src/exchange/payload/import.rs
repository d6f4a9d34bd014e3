//! A payload's puzzle as it is read, and the checks that it is the one that its setter meant.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::answer::EmbeddedAnswer;
use super::json::{is_set, number, text_of};
use crate::Cancel;
use crate::exchange::error::ExchangeError;
use crate::puzzle::{CageDescription, ChessMove, Description, Op, Place, Puzzle, PuzzleError};
use crate::solver::{self, Answers};

/// Both formats have a field of this name, which is `true` where the rule holds.
pub const CHESS_RULES: [(ChessMove, &str); 2] = [(ChessMove::Knight, "antiknight"), (ChessMove::King, "antiking")];

const MOST_RULES_NAMED: usize = 8;
const LONGEST_NAME: usize = 30;
/// These mean something only by the setter's words, so a refusal that names one also shows the words.
const EXPLAINED_IN_WORDS: [&str; 8] =
    ["line", "cage", "drawing", "shading", "killercage", "values", "antiknight", "antiking"];

pub struct Import {
    pub puzzle: Description,
    /// The names of the rules that it has and we do not.
    lacking: BTreeSet<String>,
    /// A payload may have an answer in each of several places.
    answers: Vec<EmbeddedAnswer>,
    /// The paragraphs of the rules. One that is in two places counts once.
    paragraphs: BTreeSet<String>,
}

impl Import {
    pub fn new(width: usize) -> Result<Self, ExchangeError> {
        ExchangeError::check_width(width)?;
        let puzzle = Description { cage_repeats: Some(false), ..Description::plain(1..=width as i64) };
        Ok(Self { puzzle, lacking: BTreeSet::new(), answers: Vec::new(), paragraphs: BTreeSet::new() })
    }

    pub fn mark_lacking(&mut self, rule: &str) {
        self.lacking.insert(rule.chars().take(LONGEST_NAME).collect());
    }

    fn place(&self, cell: usize) -> Place {
        let width = self.puzzle.values.len();
        Place::new(cell / width, cell % width)
    }

    pub fn add_given(&mut self, cell: usize, value: &Value) {
        match number(value) {
            Some(given) => {
                self.puzzle.givens.insert(self.place(cell), given);
            }
            None => self.mark_lacking("values"),
        }
    }

    /// A cage without a value only forbids repeats.
    pub fn add_cage(&mut self, cells: Vec<Place>, value: &Value) {
        // "+3" is a Calcudoku's label, and no sum.
        let target = number(value).filter(|_| !text_of(value).starts_with(['+', '-']));
        if is_set(value) && target.is_none() {
            return self.mark_lacking("killercage");
        }
        let op = target.is_some().then_some(Op::Add);
        self.puzzle.cages.push(CageDescription { cells, op, target });
        self.puzzle.hide_signs = true;
    }

    /// Takes each cell's region, by any numbering.
    pub fn set_regions(&mut self, numbers: &[Option<i64>]) {
        let width = self.puzzle.values.len();
        let heights = (1..=width).filter(|&high| width.is_multiple_of(high));
        if let Some(boxes) = heights.map(|high| [high, width / high]).find(|&boxes| are_boxes(numbers, boxes)) {
            // Regions that are the rows or the columns add no rule.
            self.puzzle.boxes = if boxes.contains(&1) { None } else { Some(boxes) };
            return;
        }
        if numbers.iter().all(Option::is_none) {
            return;
        }
        let mut regions = BTreeMap::<_, Vec<Place>>::new();
        for (cell, number) in numbers.iter().enumerate() {
            regions.entry(number).or_default().push(self.place(cell));
        }
        if regions.iter().all(|(number, cells)| number.is_some() && cells.len() == width) {
            self.puzzle.regions = regions.into_values().collect();
        } else {
            self.mark_lacking("regions");
        }
    }

    /// Takes an object of metadata.
    pub fn add_all_metadata(&mut self, metadata: &Value) {
        for (name, value) in metadata.as_object().into_iter().flatten() {
            self.add_metadata(name, value);
        }
    }

    /// Whether a cage's value is metadata, such as `title: Twins`. If so, it is taken.
    pub fn take_metadata_cage(&mut self, value: &Value) -> bool {
        let text = value.as_str().unwrap_or_default().trim();
        if ["fow", "foglight"].iter().any(|fog| text.eq_ignore_ascii_case(fog)) {
            self.mark_lacking("fog");
            return true;
        }
        let is_word = |name: &str| name.len() > 1 && name.bytes().all(|letter| letter.is_ascii_alphabetic());
        let Some((name, text)) = text.split_once(':').filter(|(name, _)| is_word(name)) else { return false };
        self.add_metadata(&name.to_ascii_lowercase(), &text.into());
        true
    }

    /// Takes one item of metadata. Those that we do not know hold no rule.
    pub fn add_metadata(&mut self, name: &str, value: &Value) {
        let text = metadata_text(value);
        let is_on = value == true || text.eq_ignore_ascii_case("true");
        match name {
            "title" | "t" | "author" | "msgcorrect" if text.is_empty() => {}
            "title" | "t" => self.puzzle.title = text,
            "author" => self.puzzle.author = text,
            "msgcorrect" => self.puzzle.message = text,
            "rules" => self.add_rules(value),
            "solution" => self.answers.extend(EmbeddedAnswer::new(value)),
            "foglight" | "fow" => self.mark_lacking("fog"),
            "norowcol" if is_on => self.mark_lacking(name),
            _ => {
                if is_on && let Some(&(piece, _)) = CHESS_RULES.iter().find(|&&(_, rule)| rule == name) {
                    self.puzzle.apart.push(piece);
                }
            }
        }
    }

    /// Takes one paragraph, or a list of them.
    fn add_rules(&mut self, value: &Value) {
        if let Value::Array(paragraphs) = value {
            for paragraph in paragraphs {
                self.add_rules(paragraph);
            }
            return;
        }
        let paragraph = metadata_text(value);
        if self.paragraphs.insert(paragraph.clone()) {
            self.puzzle.rules.extend(["\n\n", &paragraph]);
        }
    }

    /// The chess rules need no drawing, so setters often give them in words alone.
    fn mark_undeclared_chess_rules(&mut self) {
        let words = self.puzzle.rules.to_ascii_lowercase().replace(['\'', '’', '´', '-'], "");
        let words: Vec<&str> = words.split(|letter: char| !letter.is_ascii_lowercase()).collect();
        for (piece, rule) in CHESS_RULES {
            let name = rule.trim_start_matches("anti");
            let is_piece = |word: &str| word.strip_suffix('s').unwrap_or(word) == name;
            let is_move = |pair: &[&str]| (is_piece(pair[0]) && pair[1] == "move") || pair == ["anti", name];
            if (words.contains(&rule) || words.windows(2).any(is_move)) && !self.puzzle.apart.contains(&piece) {
                self.mark_lacking(rule);
            }
        }
    }

    pub fn finish(mut self, cancel: &Cancel) -> Result<Puzzle, ExchangeError> {
        self.mark_undeclared_chess_rules();
        let puzzle = Puzzle::new(&self.puzzle);
        // These are sound on the site, and only we cannot hold them.
        match puzzle {
            Err(PuzzleError::CagesOverlap(_)) => self.mark_lacking("overlap"),
            Err(PuzzleError::UnknownValue { .. }) => self.mark_lacking("values"),
            Err(PuzzleError::ClueShape { .. }) => self.mark_lacking("clueshape"),
            _ => {}
        }
        if !self.lacking.is_empty() {
            let needs_words = EXPLAINED_IN_WORDS.iter().any(|&rule| self.lacking.contains(rule));
            let rules = if needs_words { self.puzzle.rules.trim().to_owned() } else { String::new() };
            let lacking = self.lacking.into_iter().take(MOST_RULES_NAMED).collect();
            return Err(ExchangeError::Unsupported { lacking, rules });
        }
        let puzzle = puzzle?;
        check_against_setter(&puzzle, &self.answers, cancel)?;
        Ok(puzzle)
    }
}

/// Words can add a rule or change one. Then what we read lacks its one answer, or has another than the setter's.
fn check_against_setter(puzzle: &Puzzle, answers: &[EmbeddedAnswer], cancel: &Cancel) -> Result<(), ExchangeError> {
    let rules = puzzle.setters_rules();
    let differs = || ExchangeError::AnswerDiffers { rules: rules.to_owned() };
    if answers.iter().any(|answer| answer.solves(puzzle) == Some(false)) {
        return Err(differs());
    }
    let are_answers_complete = answers.iter().all(|answer| answer.solves(puzzle).is_some());
    if are_answers_complete && rules.is_empty() {
        return Ok(());
    }
    match solver::search(puzzle, solver::DEFAULT_BUDGET, cancel) {
        Answers::One(ours) if answers.iter().all(|answer| answer.agrees_with(puzzle, &ours)) => Ok(()),
        Answers::One(_) => Err(differs()),
        Answers::None | Answers::Several(_) => Err(ExchangeError::without_one_answer(rules).unwrap_or_else(differs)),
        Answers::Unknown if are_answers_complete => Ok(()),
        Answers::Unknown => Err(ExchangeError::Unproved),
    }
}

/// Some editors escape a line break twice.
fn metadata_text(value: &Value) -> String {
    text_of(value).replace("\\n", "\n").replace("\r\n", "\n").trim().to_owned()
}

/// Whether two cells have the same region number just when they are in the same box of this shape.
fn are_boxes(numbers: &[Option<i64>], boxes: [usize; 2]) -> bool {
    let agree = |a: usize, b: usize| (numbers[a] == numbers[b]) == (box_index(boxes, a) == box_index(boxes, b));
    (0..numbers.len()).all(|a| (0..a).all(|b| agree(a, b)))
}

/// The index of a cell's box in reading order, where boxes have this shape.
pub fn box_index([high, wide]: [usize; 2], cell: usize) -> usize {
    let width = high * wide;
    cell / width / high * high + cell % width / wide
}
