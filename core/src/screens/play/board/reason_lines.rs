//! A reason's words as they are drawn: lines of runs and chips, and a conclusion that stays in sight.

use calcudoku_engine::Language;
use calcudoku_engine::draw::Ink;
use calcudoku_engine::puzzle::Layout;

use super::explanation::{Explanation, ExplanationPart};
use crate::view::{NoticeChip, NoticeLine, TextRun};
use crate::words::{Highlight, Span};

/// In letters: two lines on a phone.
const LONGEST_CONCLUSION: usize = 96;

impl Explanation {
    /// The working, the conclusion, and the asides in a quieter ink.
    pub fn lines(&self, part: &ExplanationPart, layout: &Layout, language: Language) -> [Vec<NoticeLine>; 3] {
        let words = &part.words();
        let spoken = self.spoken(words, layout, language);
        let mut lines = Vec::new();
        for (passage, spoken) in words.lines(language).into_iter().zip(spoken.lines()) {
            let mut line = NoticeLine { large: passage.is_sum, spoken: spoken.to_owned(), ..NoticeLine::default() };
            for span in passage.spans {
                self.append(span, &mut line);
            }
            lines.push(line);
        }
        let mut asides = lines.split_off(lines.len() - part.asides.len());
        for run in asides.iter_mut().flat_map(|line| &mut line.runs).filter(|run| run.ink == Ink::Body) {
            run.ink = Ink::Muted;
        }
        let conclusion = take_conclusion(&mut lines);
        [lines, conclusion, asides]
    }

    fn append(&self, span: Span, line: &mut NoticeLine) {
        let run = match span {
            Span::Combination { text, is_struck } => {
                return line.chips.push(NoticeChip { label: text, struck: is_struck });
            }
            Span::Words(text, highlight) => {
                let (ink, fill) = highlight.map_or((Ink::Body, None), Highlight::inks);
                TextRun { text, ink, fill, bold: ink != Ink::Body, is_letter: false }
            }
            Span::Square(cell) => {
                let text = self.letters.letter(cell);
                TextRun { text, ink: Ink::OnAccent, fill: Some(Ink::Accent), bold: true, is_letter: true }
            }
        };
        if line.chips.is_empty() { line.runs.push(run) } else { line.remark.push(run) }
    }
}

/// Takes the last sentence off the working, with a sum after it that bears it out.
fn take_conclusion(working: &mut Vec<NoticeLine>) -> Vec<NoticeLine> {
    let sum = working.pop_if(|line| line.large);
    let mut sentence = working.pop();
    if let Some(last) = &mut sentence {
        working.extend(take_all_but_last_sentence(last));
    }
    sentence.into_iter().chain(sum).collect()
}

/// None if the line is short enough to stay in sight whole, or is one sentence.
fn take_all_but_last_sentence(line: &mut NoticeLine) -> Option<NoticeLine> {
    if line.runs.iter().map(|run| run.text.chars().count()).sum::<usize>() <= LONGEST_CONCLUSION {
        return None;
    }
    let index = line.runs.iter().rposition(|run| run.text.contains(". "))?;
    let text = take_up_to_last_stop(&mut line.runs[index].text);
    let mut runs: Vec<TextRun> = line.runs.drain(..index).collect();
    runs.push(TextRun { text, ..line.runs[0].clone() });
    Some(NoticeLine { runs, spoken: take_up_to_last_stop(&mut line.spoken), ..NoticeLine::default() })
}

fn take_up_to_last_stop(text: &mut String) -> String {
    let end = text.rfind(". ").map_or(0, |stop| stop + 2);
    text.drain(..end).as_str().trim_end().to_owned()
}
