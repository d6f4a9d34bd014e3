//! Reads a phrase as a hint: in lines, with the squares that it names and highlights.

use super::language::Language;
use super::markup::{Highlight, PassageLine, Span};
use super::message::{Arg, Phrase, TextForm};

impl Phrase {
    pub fn lines(&self, language: Language) -> Vec<PassageLine> {
        self.write(language, TextForm::Markup).lines().map(PassageLine::parse).collect()
    }

    /// The squares that it speaks of, each time that it does.
    pub fn squares(&self) -> impl Iterator<Item = usize> + use<> {
        let spans = self.lines(Language::English).into_iter().flat_map(|line| line.spans);
        spans.filter_map(|span| if let Span::Square(cell) = span { Some(cell) } else { None })
    }

    /// The squares that its highlighted words stand for, in the order in which they are painted.
    pub fn highlights(&self) -> Vec<(Highlight, usize)> {
        let mut highlights = Vec::new();
        let mut unread: Vec<&Arg> = self.args.iter().map(|(_, arg)| arg).collect();
        while let Some(arg) = unread.pop() {
            match arg {
                Arg::Highlighted(highlight, cells, _) => {
                    highlights.extend(cells.iter().map(|&cell| (*highlight, cell)));
                }
                Arg::Phrase(phrase) => unread.extend(phrase.args.iter().map(|(_, arg)| arg)),
                Arg::And(items) | Arg::Or(items) | Arg::Joined(items, _) => unread.extend(items),
                Arg::Sum(sum) => unread.push(sum),
                Arg::Number(_) | Arg::Text(_) | Arg::Square(..) => {}
            }
        }
        highlights.sort_unstable();
        highlights.dedup();
        highlights
    }
}
