//! The words of a hint's reason, part by part, with what each part lights on the board.

use calcudoku_engine::Language;
use calcudoku_engine::draw::HintScene;
use calcudoku_engine::logic::Step;
use calcudoku_engine::puzzle::{Cell, Layout};

use super::asides::{StaleNotes, shows_notes_relied_on, speaks_of_notes};
use crate::game::{Game, Hint};
use crate::words::{Arg, Phrase, SquareLetters, phrase};

#[derive(Clone, Debug)]
pub struct Explanation {
    pub title: Phrase,
    /// Several for a chain or a kept cage; never none.
    pub parts: Vec<ExplanationPart>,
    pub letters: SquareLetters,
    /// How many of the parts are a chain's links.
    links: usize,
    /// An aside that the board makes needless, so that only a terminal has it.
    unshown: Option<Phrase>,
}

/// As much as is shown at once.
#[derive(Clone, Debug)]
pub struct ExplanationPart {
    pub text: Phrase,
    /// What there is to say of the player's notes, a line each.
    pub asides: Vec<Phrase>,
    pub scene: HintScene,
}

impl Explanation {
    /// `game` is as it was when the hint was found. The words are true of it, whether or not the move is then made.
    pub fn of(game: &Game, hint: &Hint) -> Self {
        let layout = game.puzzle().layout();
        let square = |cell| Arg::Square(cell, Box::new(layout.square_name(cell)));
        let (title, text, cell) = match *hint {
            Hint::Step { ref step, rests_on_notes } => return Self::of_step(game, step, rests_on_notes),
            Hint::Mistake { cell, digit, ref why } => {
                let why = why.clone().unwrap_or(phrase!("mistake-hidden"));
                let text = phrase!("mistake-explained", value = layout.value(digit), square = square(cell), why = why);
                (phrase!("title-mistake"), text, cell)
            }
            Hint::WrongNotes(cell) => {
                (phrase!("title-wrong-notes"), phrase!("wrong-notes-explained", square = square(cell)), cell)
            }
            Hint::Reveal(cell) => {
                let text = phrase!("revealed", value = layout.value(game.answer()[cell]), square = square(cell));
                (phrase!("title-revealed"), text, cell)
            }
        };
        let scene = HintScene { targets: vec![cell], ..HintScene::default() };
        Self::lettered(title, SquareLetters::default(), vec![ExplanationPart { text, asides: Vec::new(), scene }])
    }

    fn of_step(game: &Game, step: &Step, rests_on_notes: bool) -> Self {
        let mut parts = parts_of(game, step);
        let stale = StaleNotes::against(game, step);
        for part in &mut parts {
            part.scene.stale.clone_from(&stale.notes);
        }
        parts[0].asides.extend(stale.aside(game.puzzle().layout()));

        let mut unshown = None;
        if rests_on_notes && !parts.iter().any(|part| speaks_of_notes(&part.text)) {
            let aside = phrase!("hint-rests-on-notes");
            match parts.last_mut() {
                Some(last) if !shows_notes_relied_on(game, step) => last.asides.push(aside),
                _ => unshown = Some(aside),
            }
        }
        Self { links: step.links.len(), unshown, ..Self::lettered(step.title.clone(), step.letters(), parts) }
    }

    /// Gives each part's scene the letters and highlights that its words have.
    fn lettered(title: Phrase, letters: SquareLetters, mut parts: Vec<ExplanationPart>) -> Self {
        let letters = letters.and(parts.iter().flat_map(|part| part.asides.iter().chain([&part.text])));
        for part in &mut parts {
            let mut named: Vec<Cell> = part.words().squares().collect();
            named.sort_unstable();
            named.dedup();
            part.scene.letters = named.into_iter().map(|cell| (cell, letters.letter(cell))).collect();
            part.scene.highlights = part.text.highlights();
        }
        Self { title, parts, letters, links: 0, unshown: None }
    }

    /// Opens with what a square could be before the step.
    pub fn tell_candidates(&mut self, game: &Game, cell: Cell) {
        let layout = game.puzzle().layout();
        let values = Arg::or(game.candidates()[cell].digits().map(|digit| layout.value(digit)));
        let square = Arg::Square(cell, Box::new(layout.square_name(cell)));
        let first = &mut self.parts[0];
        first.text = one_a_line(
            [phrase!("lesson-candidates", square = square, values = values), first.text.clone()].into_iter(),
        );
        let Self { title, parts, letters, links, .. } = self.clone();
        *self = Self { links, ..Self::lettered(title, letters, parts) };
    }

    /// For a screen reader: each letter comes with its square's name.
    pub fn spoken(&self, words: &Phrase, layout: &Layout, language: Language) -> String {
        self.letters.spell_out(words, language, |cell| layout.square_name(cell).say(language))
    }

    pub fn titled(&self, words: Phrase) -> Phrase {
        phrase!("hint-titled", title = self.title.clone(), reason = words)
    }

    /// For a terminal: a chain's links, and all the rest.
    pub fn in_writing(&self, layout: &Layout, language: Language) -> (Vec<String>, String) {
        let (links, rest) = self.parts.split_at(self.links);
        let mut links: Vec<Phrase> = links.iter().map(ExplanationPart::words).collect();
        let mut rest = one_a_line(rest.iter().map(ExplanationPart::words).chain(self.unshown.clone()));
        let first = links.first_mut().unwrap_or(&mut rest);
        *first = self.titled(first.clone());
        let spell = |words: &Phrase| self.letters.spell_out(words, language, |cell| layout.place(cell).to_string());
        (links.iter().map(spell).collect(), spell(&rest))
    }
}

impl ExplanationPart {
    /// The text, and then the asides.
    pub fn words(&self) -> Phrase {
        one_a_line([self.text.clone()].into_iter().chain(self.asides.clone()))
    }
}

fn one_a_line(texts: impl Iterator<Item = Phrase>) -> Phrase {
    phrase!("hint-text", text = Arg::lines(texts))
}

fn parts_of(game: &Game, step: &Step) -> Vec<ExplanationPart> {
    let part = |text: &Phrase, scene| ExplanationPart { text: text.clone(), asides: Vec::new(), scene };
    let mut parts = Vec::new();
    // Each link of a chain adds to what the links before it have shown.
    let mut so_far = HintScene { shown: step.shown.clone(), ..HintScene::default() };
    parts.extend(step.opening.iter().map(|opening| part(opening, so_far.clone())));
    for link in &step.links {
        so_far.supposed.extend(link.supposed);
        so_far.struck.extend(&link.struck);
        parts.push(part(&link.text, HintScene { premises: link.premises.clone(), ..so_far.clone() }));
    }

    let mut last = so_far;
    last.targets.extend(step.place.map(|(cell, _)| cell));
    last.targets.extend(step.remove.iter().map(|&(cell, _)| cell));
    last.supposed.retain(|(cell, _)| !last.targets.contains(cell));
    last.struck.extend(step.dead_end.iter().chain(&step.remove));
    // Crossed-out notes alone would look as if nothing were left in a square that had none.
    let candidates = game.candidates();
    for &(cell, _) in &step.remove {
        if game.squares()[cell].notes.is_empty() && !step.shown.iter().any(|&(shown, _)| shown == cell) {
            last.shown.push((cell, candidates[cell]));
        }
    }
    // The last of several parts lights only what it speaks of.
    if parts.is_empty() {
        last =
            HintScene { premises: step.premises.clone(), cages: step.cages.clone(), clues: step.clues.clone(), ..last };
    }
    parts.push(part(&step.reason, last));
    parts
}
