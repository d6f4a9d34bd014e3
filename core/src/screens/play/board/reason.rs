//! The words of a hint's reason, in which squares go by letters.

use calcudoku_engine::Language;
use calcudoku_engine::draw::Ink;
use calcudoku_engine::puzzle::{Cell, Mask};

use crate::view::{NoticeLine, TextRun};
use crate::words::{Highlight, Phrase, Span, SquareLetters, phrase};

/// In letters: two lines on a phone.
const LONGEST_CONCLUSION: usize = 96;

/// What a hint's reason has that other remarks lack.
#[derive(Clone, Debug)]
pub struct Reasoning {
    pub title: Phrase,
    pub letters: SquareLetters,
    /// How many of its parts are a chain's links.
    pub links: usize,
    /// The notes that the step itself strikes out.
    pub eliminations: Vec<(Cell, Mask)>,
    /// Whether its last line only says so.
    pub rests_on_notes: bool,
}

impl Reasoning {
    /// As plain text, with a square's `name` beside its letter.
    pub fn spelled(&self, text: &Phrase, is_titled: bool, language: Language, name: impl Fn(Cell) -> String) -> String {
        if is_titled {
            let titled = phrase!("hint-titled", title = self.title.clone(), reason = text.clone());
            self.letters.spell_out(&titled, language, name)
        } else {
            self.letters.spell_out(text, language, name)
        }
    }

    /// As it is drawn: the working, and then the conclusion.
    pub fn lines(&self, text: &Phrase, is_last_part: bool, language: Language) -> (Vec<NoticeLine>, Vec<NoticeLine>) {
        let mut working = Vec::new();
        for line in text.lines(language) {
            let runs = line.spans.into_iter().map(|span| self.run(span)).collect();
            working.push(NoticeLine { large: line.is_sum, runs });
        }
        let aside = if is_last_part && self.rests_on_notes { working.pop() } else { None };
        // A sum at the very end bears out the sentence before it.
        let sum = working.pop_if(|line| line.large);
        let mut sentence = working.pop();
        if let Some(last) = &mut sentence {
            working.extend(take_all_but_last_sentence(last));
        }
        (working, [sentence, sum, aside].into_iter().flatten().collect())
    }

    fn run(&self, span: Span) -> TextRun {
        match span {
            Span::Words(text, highlight) => {
                let (ink, fill) = highlight.map_or((Ink::Body, None), Highlight::inks);
                TextRun { text, ink, fill, bold: ink != Ink::Body, is_letter: false }
            }
            Span::Combination { text, .. } => self.run(Span::Words(format!("{text}  "), None)),
            Span::Square(cell) => {
                let text = self.letters.letter(cell);
                TextRun { text, ink: Ink::OnAccent, fill: Some(Ink::Accent), bold: true, is_letter: true }
            }
        }
    }
}

/// None if the line is short enough to stay in sight whole, or is one sentence.
fn take_all_but_last_sentence(line: &mut NoticeLine) -> Option<NoticeLine> {
    if line.runs.iter().map(|run| run.text.chars().count()).sum::<usize>() <= LONGEST_CONCLUSION {
        return None;
    }
    let index = line.runs.iter().rposition(|run| run.text.contains(". "))?;
    let run = line.runs[index].clone();
    let (before, after) = run.text.rsplit_once(". ")?;
    let mut runs: Vec<TextRun> = line.runs.drain(..index).collect();
    runs.push(TextRun { text: format!("{before}."), ..run });
    after.clone_into(&mut line.runs[0].text);
    Some(NoticeLine { large: line.large, runs })
}
