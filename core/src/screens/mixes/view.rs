//! The page of a mix. Whatever depends on the switches is pinned above them or comes after them, so that none moves.

use calcudoku_engine::generator::{Feature, Recipe, SIZES};
use calcudoku_engine::puzzle::{Level, Op, Shape};
use calcudoku_engine::rules;

use super::state::{Message, Mix, Section};
use crate::screens::common::names::size_name;
use crate::screens::common::rules::rule_blocks;
use crate::screens::common::{links, pictures, start};
use crate::store::LONGEST_NAME;
use crate::ui::{Route, Ui};
use crate::view::{Block, Control, Panel, Pictogram, Screen};
use crate::words::{Arg, Phrase, phrase};

const SECTIONS: [Section; 5] = [Section::Size, Section::Houses, Section::Cages, Section::Marks, Section::Lines];

impl Mix {
    pub(super) fn page(&self, ui: &Ui<'_, Message>) -> Screen {
        let title = match self.name(ui.settings()) {
            "" => phrase!("mix-your-own"),
            name => phrase!("mix-named", name = name),
        };
        let mix = self.request.recipe();
        let picture = pictures::of_mix(&self.request.variant());
        let panels = vec![
            start::hero(
                &ui.nested(Message::Start),
                &self.request,
                picture,
                phrase!("mix-distinction", distinction = mix.distinction()),
            )
            .pinned(),
            Panel::plain(self.changing(ui)).in_second_column(),
            Panel::plain(self.level_and_surprise(ui)),
            Panel::plain(self.keeping(ui)).in_second_column(),
            ui.panel(phrase!("rules"), rule_blocks(ui, rules::of_recipe(mix))),
        ];
        ui.page(title, panels)
    }

    fn level_and_surprise(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let offered = self.request.recipe().levels();
        let level = |&level: &Level| {
            let option = ui.button(level.name(), Message::SetLevel(level));
            option.selected_if(level == self.request.level()).enabled_if(offered.contains(&level))
        };
        let surprise = ui.button(phrase!("surprise-me"), Message::Surprise).showing(Pictogram::Mix);
        vec![ui.choice(phrase!("level"), Level::ALL.iter().map(level)), Block::buttons([surprise])]
    }

    fn changing(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let option = |section: Section| {
            let label = phrase!("mix-section", section = format!("{section:?}"));
            ui.button(label, Message::ShowSection(section)).selected_if(section == self.section)
        };
        let mut blocks = vec![ui.choice(phrase!("mix-change"), SECTIONS.map(option))];
        blocks.extend(if self.section == Section::Size { self.sizes(ui) } else { self.switches(ui) });
        blocks
    }

    fn sizes(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let mix = self.request.recipe();
        let mut options = Vec::new();
        // Each reason is given once, with all the sizes that it rules out.
        let mut reasons: Vec<(Phrase, Vec<u8>)> = Vec::new();
        for size in SIZES {
            let resized = mix.clone().with_size(size);
            let conflict = conflict_in(&resized);
            let option = ui.button(size_name(size), Message::SetSize(size));
            options.push(option.selected_if(resized == *mix).enabled_if(conflict.is_none()));
            let Some(cause) = conflict else { continue };
            match reasons.iter_mut().find(|(known, _)| *known == cause) {
                Some((_, sizes)) => sizes.push(size),
                None => reasons.push((cause, vec![size])),
            }
        }
        let mut blocks = vec![ui.choice(phrase!("size"), options)];
        let values = mix.values.iter().copied().map(i64::from);
        blocks.push(ui.values_field(phrase!("mix-values"), values, Message::SetValues(String::new())));
        for (cause, sizes) in reasons {
            blocks.push(ui.quiet(phrase!("mix-not-in-sizes", sizes = Arg::or(sizes), cause = cause)));
        }
        blocks
    }

    fn switches(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let mix = self.request.recipe();
        let mut switches = Switches::default();
        for feature in Feature::choices().filter(|&feature| section_of(feature) == self.section) {
            let is_on = mix.has(feature);
            let label = phrase!("feature-label", name = feature.name());
            let control = ui.button(label, Message::SetFeature(feature, !is_on)).selected_if(is_on);
            let changed = if is_on { mix.clone().without(feature) } else { mix.clone().with(feature) };
            switches.add(control, ui.say(phrase!("feature-detail", feature = feature.id())), &changed);
            if feature == Feature::Cages {
                for sign in Op::ARITHMETIC {
                    switches.add_sign(ui, mix, sign);
                }
            }
        }
        let reasons = switches.reasons.into_iter().map(|reason| ui.quiet(reason));
        switches.blocks.into_iter().chain(reasons).collect()
    }

    fn keeping(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let variant = self.request.variant();
        let is_kept = ui.settings().mixes.contains_key(&variant);
        let keep = ui.button(phrase!("mix-keep"), Message::Keep(!is_kept)).selected_if(is_kept);
        let rename = Message::Rename(variant.clone(), String::new());
        let share = ui.button(phrase!("mix-share"), Message::Share).showing(Pictogram::Share);

        let mut blocks = vec![Block::switch(keep)];
        blocks.extend(ui.name_field(phrase!("mix-name-label"), self.name(ui.settings()), LONGEST_NAME, rename));
        blocks.push(ui.row(share, phrase!("mix-share-detail")));
        blocks.push(links::booklet(ui, self.request.clone()));
        if let Some((_, size, group)) = ui.store.results.summary().groups().find(|(solved, ..)| **solved == variant) {
            let times = ui.link(phrase!("statistics"), Route::Times(variant, size)).showing(Pictogram::Statistics);
            blocks.push(ui.row(times, phrase!("statistics-group", solved = group.solved)));
        }
        blocks
    }
}

fn section_of(feature: Feature) -> Section {
    match feature.clues().first().map(|kind| kind.shape()) {
        Some(Shape::Line { .. } | Shape::Diagonal) => Section::Lines,
        Some(_) => Section::Marks,
        None if Feature::HOUSES.contains(&feature) => Section::Houses,
        None => Section::Cages,
    }
}

#[derive(Default)]
struct Switches {
    blocks: Vec<Block>,
    /// Why some are disabled, each reason once.
    reasons: Vec<Phrase>,
}

impl Switches {
    /// A switch that would break the mix is disabled.
    fn add(&mut self, control: Control, detail: String, changed: &Recipe) {
        let conflict = conflict_in(changed);
        self.blocks.push(Block::Setting { control: control.enabled_if(conflict.is_none()), detail });
        self.reasons.extend(conflict.filter(|reason| !self.reasons.contains(reason)));
    }

    /// Without cages a sign's switch stays in its place, disabled.
    fn add_sign(&mut self, ui: &Ui<'_, Message>, mix: &Recipe, sign: Op) {
        let is_on = mix.ops().contains(&sign);
        let control = ui.button(phrase!("mix-sign", op = sign.id()), Message::SetSign(sign, !is_on));
        if mix.has(Feature::Cages) {
            self.add(control.selected_if(is_on), String::new(), &mix.clone().with_sign(sign, !is_on));
        } else {
            self.blocks.push(Block::switch(control.enabled_if(false)));
        }
    }
}

fn conflict_in(mix: &Recipe) -> Option<Phrase> {
    mix.conflict().map(|conflict| conflict.phrase())
}
