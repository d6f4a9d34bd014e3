//! A hint's second stage: its reason, in words and on the tray.

use calcudoku_engine::draw::{HintScene, Ink};
use calcudoku_engine::logic::Step;
use calcudoku_engine::puzzle::{Cell, Layout, Mask};

use super::remark::{Remark, RemarkPart, pointed};
use crate::Language;
use crate::game::{Game, Hint, Square};
use crate::view::{Gesture, Intent, NoticeLine, TextRun};
use crate::words::{Arg, Highlight, Phrase, Span, SquareLetters, phrase};

/// What a reason has that other remarks lack.
#[derive(Clone, Debug)]
pub(super) struct Reasoning {
    title: Phrase,
    letters: SquareLetters,
    /// How many of its parts are a chain's links.
    pub links: usize,
    /// The notes that the step itself strikes out.
    pub removes: Vec<(Cell, Mask)>,
}

impl Remark {
    pub fn explanation(game: &Game, hint: Hint) -> Self {
        let (layout, scene) = (game.puzzle().layout(), pointed(&hint));
        let square = |cell| Arg::Square(cell, Box::new(layout.square_name(cell)));
        let (title, text, button) = match hint {
            Hint::Step { step, rests_on_notes } => return Self::of_step(*step, rests_on_notes, scene),
            Hint::Mistake { cell, digit, why } => {
                let (value, why) = (layout.value(digit), why.unwrap_or(phrase!("mistake-hidden")));
                let text = phrase!("mistake-explained", value = value, square = square(cell), why = why);
                (phrase!("title-mistake"), text, None)
            }
            Hint::WrongNotes(cell) => {
                let ignore = (phrase!("ignore-notes"), Gesture::IgnoreNotes(true).into());
                (phrase!("title-wrong-notes"), phrase!("wrong-notes-explained", square = square(cell)), Some(ignore))
            }
            Hint::Reveal(cell) => {
                let value = layout.value(game.answer()[cell]);
                (phrase!("title-revealed"), phrase!("revealed", value = value, square = square(cell)), None)
            }
        };
        let reasoning = Reasoning { title, letters: SquareLetters::of([&text]), links: 0, removes: Vec::new() };
        Self::reasoned(vec![RemarkPart { text, scene }], reasoning).offering(None, button)
    }

    fn of_step(step: Step, rests_on_notes: bool, pointed: HintScene) -> Self {
        let reasoning = Reasoning {
            title: step.title.clone(),
            letters: step.letters(),
            links: step.links.len(),
            removes: step.remove.clone(),
        };
        let mut so_far = HintScene { shown: step.shown.clone(), ..HintScene::default() };
        let mut parts: Vec<_> =
            step.opening.into_iter().map(|text| RemarkPart { text, scene: so_far.clone() }).collect();
        for link in step.links {
            so_far.supposed.extend(link.supposed);
            so_far.struck.extend(link.struck);
            parts.push(RemarkPart { text: link.text, scene: HintScene { premises: link.premises, ..so_far.clone() } });
        }
        // The last of several parts lights only what it speaks of.
        let lit =
            if parts.is_empty() { pointed } else { HintScene { targets: pointed.targets, ..HintScene::default() } };
        so_far.supposed.retain(|supposed| !lit.targets.contains(&supposed.0));
        let struck = [so_far.struck, step.dead_end, step.remove].concat();
        let scene = HintScene { shown: step.shown, supposed: so_far.supposed, struck, ..lit };
        let text = if rests_on_notes {
            phrase!("hint-lines", first = step.reason, second = phrase!("hint-rests-on-notes"))
        } else {
            step.reason
        };
        parts.push(RemarkPart { text, scene });
        let learn = (phrase!("learn-this"), Intent::Lesson(step.technique.id().to_owned()).into());
        Self::reasoned(parts, reasoning).offering(None, Some(learn))
    }

    fn reasoned(mut parts: Vec<RemarkPart>, reasoning: Reasoning) -> Self {
        for RemarkPart { text, scene } in &mut parts {
            let mut named: Vec<Cell> = text.squares().collect();
            named.sort_unstable();
            named.dedup();
            scene.letters = named.into_iter().map(|cell| (cell, reasoning.letters.letter(cell))).collect();
            scene.highlights = text.highlights();
        }
        Self::of_parts(parts, reasoning)
    }
}

impl Reasoning {
    pub fn spelled(&self, text: &Phrase, is_titled: bool, words: Language, name: impl Fn(Cell) -> String) -> String {
        let titled = is_titled.then(|| phrase!("hint-titled", title = self.title.clone(), reason = text.clone()));
        self.letters.spell_out(titled.as_ref().unwrap_or(text), words, name)
    }

    pub fn spoken(&self, text: &Phrase, is_titled: bool, layout: &Layout, words: Language) -> String {
        self.spelled(text, is_titled, words, |cell| layout.square_name(cell).say(words))
    }

    pub fn lines(&self, text: &Phrase, is_titled: bool, words: Language) -> Vec<NoticeLine> {
        let run = |piece| match piece {
            Span::Words(text, tint) => TextRun { text, ink: Ink::Body, fill: tint.map(Highlight::ink), bold: false },
            Span::Square(cell) => {
                let text = format!("\u{a0}{}\u{a0}", self.letters.letter(cell));
                TextRun { text, ink: Ink::OnLetter, fill: Some(Ink::Letter), bold: true }
            }
        };
        let title = TextRun { text: self.title.say(words), ink: Ink::Body, fill: None, bold: true };
        let lines = text.lines(words).into_iter();
        let lines =
            lines.map(|line| NoticeLine { large: line.is_sum, runs: line.spans.into_iter().map(run).collect() });
        is_titled.then(|| NoticeLine { large: true, runs: vec![title] }).into_iter().chain(lines).collect()
    }
}

/// For a player who is making the step: their own numbers and notes show, and what is left to strike out.
pub(super) fn beneath(mut scene: HintScene, squares: &[Square], changes: &[(Cell, Mask)]) -> HintScene {
    let left = |&(cell, gone): &(Cell, Mask)| match squares[cell].notes {
        Mask::EMPTY => (cell, gone),
        notes => (cell, gone & notes),
    };
    scene.struck = changes.iter().map(left).filter(|struck| !struck.1.is_empty()).collect();
    scene.shown.retain(|&(cell, _)| squares[cell].notes.is_empty());
    HintScene { supposed: Vec::new(), ..scene }
}
