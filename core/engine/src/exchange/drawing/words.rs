//! What the setter's rules say of the kinds of clue. Only English key words are looked for.

use super::colour::Hue;
use crate::puzzle::{ChessMove, ClueKind};

/// Of two kinds that both fit a line, the stricter comes first.
const KINDS_OF_LINE: [ClueKind; 4] =
    [ClueKind::GermanWhisper, ClueKind::DutchWhisper, ClueKind::Renban, ClueKind::Palindrome];
/// Rules in English hardly ever do without all of these.
const COMMON_WORDS: [&str; 6] = ["the", "digit", "digits", "must", "are", "and"];
/// The rules are gone through for every colour, and no setter's are longer.
const MOST_BYTES: usize = 20_000;

pub struct SettersWords {
    sentences: Vec<Sentence>,
}

/// Its words are in lower case, and have no apostrophes.
#[derive(Clone)]
struct Sentence(Vec<String>);

impl SettersWords {
    pub fn new(rules: &str) -> Self {
        let rules = rules[..rules.floor_char_boundary(MOST_BYTES)].to_lowercase().replace(['\'', '’', '´', '`'], "");
        let sentences = rules.split(['.', ';', '!', '\n', '•']).map(Sentence::new);
        Self { sentences: sentences.filter(|sentence| !sentence.0.is_empty()).collect() }
    }

    fn any(&self, test: impl Fn(&Sentence) -> bool) -> bool {
        self.sentences.iter().any(test)
    }

    /// Whether they explain nothing that we could understand. The usual meanings then hold.
    fn are_silent(&self) -> bool {
        !self.any(|sentence| sentence.has(&COMMON_WORDS))
    }

    /// Whether a figure with the shape of this kind of clue may be taken for one.
    pub(super) fn allow(&self, kind: ClueKind) -> bool {
        // These shapes are drawn for many other rules too.
        let needs_words = matches!(kind, ClueKind::Odd | ClueKind::Even | ClueKind::Bar);
        !needs_words || self.are_silent() || self.any(|sentence| sentence.speaks_of(kind))
    }

    pub(super) fn speak_of_diagonals(&self) -> bool {
        self.any(|sentence| sentence.has_start("diagonal"))
    }

    /// What lines of this hue may be, the likeliest first.
    pub(super) fn kinds_of_line(&self, hue: Hue) -> Vec<ClueKind> {
        let usual = match hue {
            Hue::Green => Some(ClueKind::GermanWhisper),
            Hue::Orange => Some(ClueKind::DutchWhisper),
            Hue::Purple => Some(ClueKind::Renban),
            Hue::Grey => Some(ClueKind::Palindrome),
            Hue::Red | Hue::Blue => None,
        };
        let about = self.about_lines_of(hue);
        let sentences = if about.is_empty() { &self.sentences } else { &about };
        let is_named = |&kind: &ClueKind| sentences.iter().any(|sentence| sentence.speaks_of(kind));
        let usual = usual.filter(|kind| about.is_empty() || is_named(kind));
        usual.into_iter().chain(KINDS_OF_LINE.into_iter().filter(is_named)).collect()
    }

    /// The sentences that speak of lines of this hue. One that says no kind is followed by the next, which may.
    fn about_lines_of(&self, hue: Hue) -> Vec<Sentence> {
        let mut about = Vec::new();
        for (index, sentence) in self.sentences.iter().enumerate() {
            let says_kind = KINDS_OF_LINE.into_iter().any(|kind| sentence.speaks_of(kind));
            if sentence.hues().any(|named| named == hue) && (says_kind || sentence.has_start("line")) {
                about.push(sentence.clone());
                let next = self.sentences.get(index + 1).filter(|next| !says_kind && next.hues().next().is_none());
                about.extend(next.cloned());
            }
        }
        about
    }

    /// The kinds of mark of which they say that all are given.
    pub(super) fn all_shown(&self) -> Vec<ClueKind> {
        let is_all_shown = |kind: ClueKind| {
            let says_so = |sentence: &Sentence| sentence.says_all_are_shown() && sentence.includes(kind);
            self.any(|sentence| sentence.speaks_of(kind)) && self.any(says_so)
        };
        ClueKind::ALL.iter().copied().filter(|&kind| kind.absence().is_some() && is_all_shown(kind)).collect()
    }

    /// Whether they name the chess piece at all.
    pub(super) fn speak_of(&self, piece: ChessMove) -> bool {
        self.any(|sentence| sentence.0.iter().any(|word| is_name_of(piece, word.trim_start_matches("anti"))))
    }

    /// Whether they speak of the piece's move, or of a rule against it.
    pub fn speak_of_move(&self, piece: ChessMove) -> bool {
        let is_rule = |word: &String| word.strip_prefix("anti").is_some_and(|name| is_name_of(piece, name));
        let is_move = |pair: &[String]| {
            (is_name_of(piece, &pair[0]) && pair[1] == "move") || (pair[0] == "anti" && is_name_of(piece, &pair[1]))
        };
        self.any(|sentence| sentence.0.iter().any(is_rule) || sentence.0.windows(2).any(is_move))
    }

    /// Whether an outline that is only drawn may be taken for a Killer's cage.
    pub fn allow_cages(&self) -> bool {
        self.are_silent() || self.any(|sentence| sentence.has_start("cage") || sentence.has(&["killer"]))
    }
}

fn is_name_of(piece: ChessMove, word: &str) -> bool {
    word.strip_suffix('s').unwrap_or(word) == if piece == ChessMove::Knight { "knight" } else { "king" }
}

impl Sentence {
    fn new(text: &str) -> Self {
        let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        Self(words.map(str::to_owned).collect())
    }

    fn has(&self, words: &[&str]) -> bool {
        self.0.iter().any(|word| words.contains(&word.as_str()))
    }

    fn has_start(&self, start: &str) -> bool {
        self.0.iter().any(|word| word.starts_with(start))
    }

    fn hues(&self) -> impl Iterator<Item = Hue> {
        self.0.iter().filter_map(|word| Hue::named(word))
    }

    fn speaks_of(&self, kind: ClueKind) -> bool {
        let starts = |starts: &[&str]| starts.iter().any(|start| self.has_start(start));
        let differ_by = |least: &[&str]| starts(&["differ", "apart", "least", "away"]) && self.has(least);
        let is_dutch = || self.has(&["dutch"]) || differ_by(&["4", "four"]);
        match kind {
            ClueKind::GermanWhisper => {
                self.has(&["german"]) || differ_by(&["5", "five"]) || (starts(&["whisper"]) && !is_dutch())
            }
            ClueKind::DutchWhisper => is_dutch(),
            ClueKind::Renban => {
                let is_of_dots = starts(&["dot"]) && !starts(&["line"]);
                starts(&["renban"]) || (starts(&["consec", "sequen"]) && !is_of_dots)
            }
            ClueKind::Palindrome => {
                starts(&["palindrom", "backward", "revers"]) || (starts(&["read"]) && self.has(&["same"]))
            }
            ClueKind::WhiteDot => starts(&["kropki", "dot", "white"]),
            ClueKind::BlackDot => starts(&["kropki", "dot", "black"]),
            ClueKind::Bar => self.has(&["bar", "bars"]),
            ClueKind::X => self.has(&["x", "xs", "xv"]),
            ClueKind::V => self.has(&["v", "vs", "xv"]),
            ClueKind::Odd => starts(&["odd"]),
            ClueKind::Even => starts(&["even"]),
            // These are known by their shapes alone.
            _ => false,
        }
    }

    fn says_all_are_shown(&self) -> bool {
        let all_given = self.has(&["all"]) && self.has(&["given", "shown", "marked"]);
        let is_denied = self.has(&["not", "no", "arent", "isnt", "doesnt", "without"]);
        (all_given || (self.has(&["negative"]) && self.has_start("constraint"))) && !is_denied
    }

    /// Whether what it says of all marks covers this kind. "All white dots" leaves out the black ones.
    fn includes(&self, kind: ClueKind) -> bool {
        let (own, other): (&[&str], &[&str]) = match kind {
            ClueKind::WhiteDot => (&["white"], &["black"]),
            ClueKind::BlackDot => (&["black"], &["white"]),
            _ => return self.speaks_of(kind) || self.has(&["negative"]),
        };
        (self.speaks_of(kind) || self.has(&["negative"])) && (self.has(own) || !self.has(other))
    }
}
