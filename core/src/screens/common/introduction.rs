//! The card that shows what is new, the first time that a player meets a kind or a rule.

use std::collections::BTreeSet;

use calcudoku_engine::generator::{Kind, Recipe, Request, Variant};
use calcudoku_engine::puzzle::{Level, Puzzle};
use calcudoku_engine::rules::{self, Rule};

use super::likeness::likeness;
use super::pictures;
use super::rules::{rule_blocks, setters_panel};
use crate::course::Lesson;
use crate::store::{GameLabel, Settings, Store};
use crate::ui::Ui;
use crate::view::{Block, Panel, Screen, Tone};
use crate::words::phrase;

pub struct Introduction {
    /// None where it is only some rules that are new.
    new_kind: Option<&'static Kind>,
    /// The kind that is shown solved, where the new rules' own pictures would not do.
    solved_kind: Option<&'static Kind>,
    rules: Vec<Rule>,
    /// The setter's words, for a puzzle whose rules were read from its drawing.
    inferred_from: Option<String>,
}

impl Introduction {
    pub fn of_game(label: &GameLabel, puzzle: &Puzzle, store: &Store) -> Option<Self> {
        // All of such a puzzle's rules are shown, for the player to compare with the setter's.
        if label.inferred {
            let inferred_from = Some(puzzle.setters_rules().to_owned());
            return Some(Self { new_kind: None, solved_kind: None, rules: rules::of(puzzle), inferred_from });
        }
        if let Some(recipe) = recipe_of(&label.variant, label.size) {
            return Self::of_recipe(&recipe, store);
        }
        Self::new(None, likeness(label, puzzle).0.kind(), rules::of(puzzle), store)
    }

    /// Only a rule that has a picture of its own brings a card here.
    pub fn of_puzzle(puzzle: &Puzzle, store: &Store) -> Option<Self> {
        Self::new(None, None, rules::of(puzzle), store)
    }

    /// A kind has all of its rules introduced at once, even if its first puzzle lacks one.
    pub fn of_recipe(recipe: &Recipe, store: &Store) -> Option<Self> {
        let kind = Variant::of(recipe).kind();
        Self::new(kind, kind, rules::of_recipe(recipe), store)
    }

    /// None if nothing is new but a detail.
    fn new(
        kind: Option<&'static Kind>,
        like: Option<&'static Kind>,
        mut rules: Vec<Rule>,
        store: &Store,
    ) -> Option<Self> {
        let met = already_met(store);
        let new_kind = kind.filter(|kind| !met.contains(kind.id));
        rules.retain(|rule| !met.contains(&rule.key()));
        let has_example = rules.iter().any(|rule| rule.example.is_some());
        let solved_kind = if rules.iter().any(Rule::is_basic) { like } else { new_kind.filter(|_| !has_example) };
        (has_example || solved_kind.is_some() || new_kind.is_some()).then_some(Self {
            new_kind,
            solved_kind,
            rules,
            inferred_from: None,
        })
    }

    pub fn remember(self, settings: &mut Settings) {
        let met = &mut settings.learning.met;
        met.extend(self.new_kind.map(|kind| kind.id.to_owned()));
        met.extend(self.rules.iter().map(Rule::key));
    }

    pub fn page<M>(&self, ui: &Ui<'_, M>, begin: M) -> Screen {
        let mut blocks = Vec::new();
        if let Some(kind) = self.solved_kind {
            let picture = pictures::of_solved_kind(kind);
            blocks.push(Block::Illustration { picture, caption: ui.say(phrase!("introduction-solved")) });
        }
        // Rules with no picture between them read better as one paragraph.
        for block in rule_blocks(ui, self.rules.clone()) {
            match (blocks.last_mut(), block) {
                (Some(Block::Paragraph { text, .. }), Block::Paragraph { text: more, .. }) => {
                    *text = format!("{text} {more}");
                }
                (_, block) => blocks.push(block),
            }
        }
        // The way on stays in sight, however long the card is.
        let (title, lead) = match self.new_kind {
            Some(kind) => (kind.name(), kind.blurb()),
            None if self.inferred_from.is_some() => (phrase!("rules"), phrase!("rules-inferred")),
            None => (phrase!("introduction"), phrase!("introduction-lead")),
        };
        let begin = Block::buttons([ui.button(phrase!("introduction-begin"), begin).primary()]);
        let mut panels = vec![Panel::plain(vec![ui.paragraph(lead, Tone::Normal), begin]).pinned()];
        panels.extend(self.inferred_from.as_deref().and_then(|rules| setters_panel(ui, rules)));
        let heading = self.inferred_from.is_some().then(|| ui.say(phrase!("rules-as-read")));
        panels.push(Panel::new(heading, blocks).in_second_column());
        ui.page(title, panels)
    }
}

/// None for a puzzle from elsewhere.
pub fn recipe_of(variant: &Variant, size: u8) -> Option<Recipe> {
    match variant.kind() {
        Some(kind) => Some(Request::nearest(kind, size, Level::Gentle).recipe().clone()),
        None => variant.mix().cloned(),
    }
}

/// The kinds and rules that have had their card, and those of every kind that has been solved.
fn already_met(store: &Store) -> BTreeSet<String> {
    let settings = &store.settings.value;
    let mut kinds: Vec<&'static Kind> =
        store.results.summary().groups().filter_map(|(variant, ..)| variant.kind()).collect();
    kinds.extend(settings.finished_lessons.contains(Lesson::FirstGame.id()).then(Kind::calcudoku));
    let mut met = settings.learning.met.clone();
    for kind in kinds {
        if met.insert(kind.id.to_owned()) {
            met.extend(rules::of_recipe(&kind.recipe(kind.usual_size())).iter().map(Rule::key));
        }
    }
    met
}
