//! A payload's puzzle as it is read, and the checks that it is the one that its setter meant.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::answer::EmbeddedAnswer;
use super::json::{is_set, number, text_of};
use crate::Cancel;
use crate::exchange::drawing::{Drawing, Reading, SettersWords};
use crate::exchange::error::ExchangeError;
use crate::puzzle::{CageDescription, ChessMove, Description, Diagonal, Op, Place, Puzzle, PuzzleError};
use crate::solver::{self, Answers};

/// The names of rules that are just switched on.
pub const CHESS_RULES: [(ChessMove, &str); 2] = [(ChessMove::Knight, "antiknight"), (ChessMove::King, "antiking")];
pub const DIAGONALS: [(Diagonal, &str); 2] = [(Diagonal::Down, "diagonal-"), (Diagonal::Up, "diagonal+")];

const MOST_RULES_NAMED: usize = 8;
const LONGEST_NAME: usize = 30;
/// These mean something only by the setter's words, so a refusal that names one also shows the words.
const EXPLAINED_IN_WORDS: [&str; 7] = ["line", "cage", "drawing", "killercage", "values", "antiknight", "antiking"];

/// A payload's puzzle, once it has passed the checks.
pub struct Imported {
    pub puzzle: Puzzle,
    /// Whether some of its rules were read from its drawing or its words, and not from fields that declare them.
    pub is_inferred: bool,
}

impl From<Puzzle> for Imported {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, is_inferred: false }
    }
}

pub struct Import {
    pub puzzle: Description,
    pub drawing: Drawing,
    /// Outlines that no field declares to be cages.
    drawn_cages: Vec<CageDescription>,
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
        Ok(Self {
            puzzle,
            drawing: Drawing::default(),
            drawn_cages: Vec::new(),
            lacking: BTreeSet::new(),
            answers: Vec::new(),
            paragraphs: BTreeSet::new(),
        })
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
        match killer_cage(cells, value) {
            Some(cage) => self.puzzle.cages.push(cage),
            None => self.mark_lacking("killercage"),
        }
    }

    pub fn add_drawn_cage(&mut self, cells: Vec<Place>, value: &Value) {
        match killer_cage(cells, value) {
            Some(cage) => self.drawn_cages.push(cage),
            None => self.mark_lacking("cage"),
        }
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

    /// Takes the name of a rule that holds all over the grid.
    pub fn add_switched_rule(&mut self, name: &str) {
        if let Some(&(diagonal, _)) = DIAGONALS.iter().find(|&&(_, rule)| rule == name) {
            self.puzzle.diagonals.push(diagonal);
        } else if let Some(&(piece, _)) = CHESS_RULES.iter().find(|&&(_, rule)| rule == name) {
            self.puzzle.apart.push(piece);
        } else {
            self.mark_lacking(name);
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
            "antiknight" | "antiking" if is_on => self.add_switched_rule(name),
            _ => {}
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

    /// Reads what is only drawn or only said, which takes the setter's whole answer. What cannot be read is lacking.
    fn infer_rules(&mut self) {
        let words = SettersWords::new(&self.puzzle.rules);
        let width = self.puzzle.values.len();
        if let Some(answer) = self.answers.iter().find_map(|answer| answer.values(width)) {
            let declared_clues = self.puzzle.clues.len();
            let mut reading = Reading { puzzle: &mut self.puzzle, answer: &answer, words: &words };
            self.drawing.read_into(&mut reading);
            if words.allow_cages() && reading.add_rule(|puzzle| puzzle.cages.extend_from_slice(&self.drawn_cages)) {
                self.drawn_cages.clear();
            }
            reading.add_chess_rules();
            if reading.puzzle.clues.len() > declared_clues {
                reading.add_all_shown();
            }
        }

        for (piece, rule) in CHESS_RULES {
            if words.speak_of_move(piece) && !self.puzzle.apart.contains(&piece) {
                self.mark_lacking(rule);
            }
        }
        if !self.drawn_cages.is_empty() {
            self.mark_lacking("cage");
        }
        if !self.drawing.lines.is_empty() {
            self.mark_lacking("line");
        }
        if !self.drawing.arrows.is_empty() || !self.drawing.marks.is_empty() {
            self.mark_lacking("drawing");
        }
    }

    pub fn finish(mut self, cancel: &Cancel) -> Result<Imported, ExchangeError> {
        let declared = self.puzzle.clone();
        self.infer_rules();
        let is_inferred = self.puzzle != declared;
        self.puzzle.hide_signs = !self.puzzle.cages.is_empty();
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
        let imported = Imported { puzzle: puzzle?, is_inferred };
        check_against_setter(&imported, &self.answers, cancel)?;
        Ok(imported)
    }
}

/// None unless the value is a sum, or absent.
fn killer_cage(cells: Vec<Place>, value: &Value) -> Option<CageDescription> {
    // "+3" is a Calcudoku's label, and no sum.
    let target = number(value).filter(|_| !text_of(value).starts_with(['+', '-']));
    let op = target.is_some().then_some(Op::Add);
    (target.is_some() || !is_set(value)).then_some(CageDescription { cells, op, target })
}

/// Words can add a rule or change one. Then what we read lacks its one answer, or has another than the setter's.
fn check_against_setter(imported: &Imported, answers: &[EmbeddedAnswer], cancel: &Cancel) -> Result<(), ExchangeError> {
    let Imported { puzzle, is_inferred } = imported;
    let rules = puzzle.setters_rules();
    let differs = || ExchangeError::AnswerDiffers { rules: rules.to_owned() };
    if answers.iter().any(|answer| answer.solves(puzzle) == Some(false)) {
        return Err(differs());
    }
    // Rules that were inferred must be proved to have one answer.
    let needs_no_proof = !is_inferred && answers.iter().all(|answer| answer.solves(puzzle).is_some());
    if needs_no_proof && rules.is_empty() {
        return Ok(());
    }
    match solver::search(puzzle, solver::DEFAULT_BUDGET, cancel) {
        Answers::One(ours) if answers.iter().all(|answer| answer.agrees_with(puzzle, &ours)) => Ok(()),
        Answers::One(_) => Err(differs()),
        Answers::None | Answers::Several(_) => Err(ExchangeError::without_one_answer(rules).unwrap_or_else(differs)),
        Answers::Unknown if needs_no_proof => Ok(()),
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
