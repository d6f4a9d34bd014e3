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
        for arg in self.all_args() {
            if let Arg::Highlighted(highlight, cells, _) = arg {
                highlights.extend(cells.iter().map(|&cell| (*highlight, cell)));
            }
        }
        highlights.sort_unstable();
        highlights.dedup();
        highlights
    }

    /// How much there is to read and check: two for each line, and one for each combination.
    pub fn length(&self) -> usize {
        let added = |arg: &Arg| match arg {
            Arg::Joined(lines, "\n") => 2 * lines.len().saturating_sub(1),
            Arg::Row(row) => row.combinations.len(),
            Arg::Unlisted(count) => *count,
            _ => 0,
        };
        2 + self.all_args().into_iter().map(added).sum::<usize>()
    }

    /// Its arguments, and theirs.
    fn all_args(&self) -> Vec<&Arg> {
        let mut all: Vec<&Arg> = self.values().collect();
        let mut next = 0;
        while let Some(&arg) = all.get(next) {
            match arg {
                Arg::Phrase(phrase) => all.extend(phrase.values()),
                Arg::Row(row) => all.extend(row.remark.iter().flat_map(Self::values)),
                Arg::And(items) | Arg::Or(items) | Arg::Joined(items, _) => all.extend(items),
                Arg::Sum(sum) => all.push(sum),
                Arg::Number(_) | Arg::Text(_) | Arg::Square(..) | Arg::Highlighted(..) | Arg::Unlisted(_) => {}
            }
            next += 1;
        }
        all
    }

    fn values(&self) -> impl Iterator<Item = &Arg> {
        self.args.iter().map(|(_, arg)| arg)
    }
}
