//! What there is to read: help, the rules, and the list of lessons.

use std::cmp::Reverse;

use calcudoku_engine::logic::Technique;
use calcudoku_engine::puzzle::Level;
use calcudoku_engine::rules::{self, Rule};

use super::PageContext;
use crate::boards::{Lesson, setters_words};
use crate::view::{Block, Intent, Panel, Pictogram, Tone, Wording};
use crate::words::phrase;

impl PageContext<'_> {
    pub(super) fn help(&self) -> Vec<Panel> {
        vec![
            self.prose(phrase!("help-aim"), phrase!("help-aim-text")),
            self.prose(phrase!("help-signs"), phrase!("help-signs-text")),
            self.prose(phrase!("help-repeats"), phrase!("help-repeats-text")),
            self.prose(phrase!("help-sizes"), phrase!("help-sizes-text")),
            self.prose(phrase!("notes"), phrase!("help-notes-text")),
            self.prose(phrase!("help-several"), phrase!("help-several-text")),
            self.prose(phrase!("workbench"), phrase!("help-workbench-text")),
            self.prose(phrase!("help-trying"), phrase!("help-trying-text")),
            self.prose(phrase!("help-colours"), phrase!("help-colours-text")),
            self.prose(phrase!("help-check"), phrase!("help-check-text")),
            self.prose(phrase!("help-counted"), phrase!("help-counted-text")),
            self.prose(phrase!("record"), phrase!("help-record-text")),
            self.prose(phrase!("help-clock"), phrase!("help-clock-text")),
            self.prose(phrase!("help-keyboard"), phrase!("help-keyboard-text")),
        ]
    }

    pub(super) fn board_rules(&self) -> Vec<Panel> {
        let Some(puzzle) = self.puzzle else { return Vec::new() };
        let setters = setters_words(puzzle.setters_rules()).map(|text| {
            self.words.panel(phrase!("setters-rules"), vec![Block::Paragraph { text, tone: Tone::Normal }])
        });
        [Panel::plain(self.rules(rules::of(puzzle)))].into_iter().chain(setters).collect()
    }

    pub(super) fn rules(&self, rules: Vec<Rule>) -> Vec<Block> {
        let mut blocks = Vec::new();
        for Rule { text, example } in rules {
            blocks.push(self.words.paragraph(text, Tone::Normal));
            blocks.extend(example.map(|example| Block::Illustration {
                picture: format!("example/{}", example.picture.name()),
                caption: example.caption.say(self.words),
            }));
        }
        blocks
    }

    pub(super) fn learn(&self) -> Vec<Panel> {
        let entry = |lesson: Lesson| {
            let finished = self.store.settings.value.finished_lessons.contains(lesson.id());
            let control = self.words.control(lesson.name(), lesson).selected_if(finished);
            self.words.entry(control, if finished { phrase!("lesson-finished") } else { phrase!("lesson-not-yet") })
        };
        let panel = |level: Option<Level>| {
            let lessons = Lesson::all().filter(|lesson| lesson.level() == level);
            self.words.panel(level.map_or(phrase!("first-lesson"), Level::name), lessons.map(entry).collect())
        };
        let lessons = [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).map(panel);
        self.practice().into_iter().chain(lessons).collect()
    }

    /// Drills of the techniques that this player has most often needed hints for.
    fn practice(&self) -> Option<Panel> {
        let hinted = &self.store.settings.value.hinted;
        let counted = Technique::ALL.iter().filter_map(|&technique| Some((technique, *hinted.get(technique.id())?)));
        let mut needed: Vec<(Technique, u32)> = counted.collect();
        needed.sort_by_key(|&(_, hints)| Reverse(hints));
        let entry = |&(technique, hints): &(Technique, u32)| {
            let label = phrase!("practise-technique", technique = technique.name());
            let control = self.words.control(label, Intent::Drill(technique.id().to_owned())).showing(Pictogram::Hint);
            self.words.entry(control, phrase!("needed-hints", hints = hints))
        };
        (!needed.is_empty()).then(|| self.words.panel(phrase!("for-you"), needed.iter().take(3).map(entry).collect()))
    }
}
