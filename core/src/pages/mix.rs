//! Mix your own: a picture of the mix, the switches that change it, and its name.

use calcudoku_engine::generator::{Feature, Kind, Recipe, SIZES};
use calcudoku_engine::puzzle::{Level, Op, Shape};
use calcudoku_engine::rules;

use super::{PageContext, pictures, size_name};
use crate::store::LONGEST_NAME;
use crate::view::{Block, Control, Intent, MixIntent, MixPage, MixSection, Page, Panel, Pictogram, Wording};
use crate::words::{Phrase, numeral, phrase};

const SECTIONS: [MixSection; 5] =
    [MixSection::Size, MixSection::Houses, MixSection::Cages, MixSection::Marks, MixSection::Lines];

fn section_of(feature: Feature) -> MixSection {
    match feature.clues().first().map(|kind| kind.shape()) {
        Some(Shape::Line { .. } | Shape::Diagonal) => MixSection::Lines,
        Some(_) => MixSection::Marks,
        None if Feature::HOUSES.contains(&feature) => MixSection::Houses,
        None => MixSection::Cages,
    }
}

impl PageContext<'_> {
    /// It opens on the mix that was started last, or at first on Calcudoku's rules.
    pub(super) fn mix_entry(&self) -> Block {
        let last = self.store.settings.value.last_mix.as_ref();
        let last = last.and_then(|(id, level)| Some(MixPage::of(&Recipe::of_mix(id)?, *level)));
        let page = last.unwrap_or_else(|| MixPage::of(&Kind::all()[0].recipe(6).with_size(6), Level::Medium));
        self.words.entry(self.words.control(phrase!("mix-your-own"), Page::Mix(page)), phrase!("mix-your-own-detail"))
    }

    /// Each with the control that opens it, the one that was played last first.
    pub(super) fn kept_mixes(&self) -> Vec<(Recipe, Control)> {
        let settings = &self.store.settings.value;
        let mut ids: Vec<&String> = settings.mixes.keys().collect();
        ids.sort_by_key(|&id| (settings.last_mix.as_ref().is_none_or(|last| last.0 != *id), &settings.mixes[id]));
        let kept = |id: &String| {
            let mix = Recipe::of_mix(id)?;
            let page = MixPage::of(&mix, settings.picks.get(id).map_or(Level::Medium, |pick| pick.1));
            let control = Control::new(self.kind_name(id, mix.size()).say(self.words), Page::Mix(page));
            Some((mix, control))
        };
        ids.into_iter().filter_map(kept).collect()
    }

    pub(super) fn mix(&self, page: &MixPage) -> (Phrase, Vec<Panel>) {
        let (words, Some(mix), Some(pick)) = (self.words, Recipe::of_mix(&page.id), page.pick()) else {
            return (phrase!("mix-your-own"), Vec::new());
        };
        let kept = self.store.settings.value.mixes.get(&page.id);
        let name = kept.unwrap_or(&page.name);
        let swap = |other: MixPage| Intent::Swap(Page::Mix(other));
        let section = |section: MixSection| {
            let label = phrase!("mix-section", section = format!("{section:?}"));
            words.control(label, swap(MixPage { section, ..page.clone() })).selected_if(section == page.section)
        };
        let level = |&level: &Level| {
            let control = words.control(level.name(), swap(MixPage { level, ..page.clone() }));
            control.selected_if(level == page.level).enabled_if(mix.levels().contains(&level))
        };
        let mut start = vec![
            Block::Illustration { picture: pictures::of_mix(&page.id), caption: mix.summary().say(words) },
            words.choice(phrase!("level"), Level::ALL.iter().map(level)),
        ];
        start.extend(self.start(pick, Some(words.control(phrase!("surprise-me"), Intent::Mix(MixIntent::Surprise)))));
        let mut change = vec![words.choice(phrase!("mix-change"), SECTIONS.map(section))];
        change.extend(if page.section == MixSection::Size {
            self.mix_sizes(page, &mix)
        } else {
            self.mix_switches(page, &mix)
        });
        let title = if name.is_empty() { phrase!("mix-your-own") } else { phrase!("mix-named", name = name.as_str()) };
        let rules = words.panel(phrase!("rules"), self.rules(rules::of_recipe(&mix)));
        (title, vec![Panel::plain(start), Panel::plain(change), self.keeping(&mix, name, kept.is_some()), rules])
    }

    fn mix_sizes(&self, page: &MixPage, mix: &Recipe) -> Vec<Block> {
        let (words, mut refusals) = (self.words, Vec::<(Phrase, Vec<u8>)>::new());
        let option = |size: u8| {
            let other = mix.clone().with_size(size);
            let conflict = other.conflict().map(|conflict| conflict.phrase());
            let control = words.control(size_name(size), Intent::Swap(Page::Mix(page.with(&other))));
            if let Some(cause) = &conflict {
                match refusals.iter_mut().find(|(known, _)| known == cause) {
                    Some((_, sizes)) => sizes.push(size),
                    None => refusals.push((cause.clone(), vec![size])),
                }
            }
            control.selected_if(other == *mix).enabled_if(conflict.is_none())
        };
        let mut blocks = vec![words.choice(phrase!("size"), SIZES.map(option))];
        blocks.extend(refusals.into_iter().map(|(cause, sizes)| {
            self.quiet(phrase!("mix-not-in-sizes", sizes = crate::words::Arg::or(sizes), cause = cause))
        }));
        blocks.push(Block::TextField {
            label: phrase!("mix-values").say(words),
            text: mix.values.iter().map(|&value| numeral(value)).collect::<Vec<_>>().join(", "),
            button: Some(phrase!("mix-use-values").say(words)),
            token: Intent::Mix(MixIntent::Values).token(),
        });
        blocks
    }

    fn mix_switches(&self, page: &MixPage, mix: &Recipe) -> Vec<Block> {
        // One that would break the mix is disabled, and gives the reason in place of its description.
        let switch = |label: Phrase, detail: Option<Phrase>, is_on: bool, other: Recipe| {
            let conflict = other.conflict().map(|conflict| conflict.phrase());
            let control = self.words.control(label, Intent::Swap(Page::Mix(page.with(&other))));
            let control = control.selected_if(is_on).enabled_if(conflict.is_none());
            Block::Setting { control, detail: conflict.or(detail).map(|text| text.say(self.words)).unwrap_or_default() }
        };
        let mut blocks = Vec::new();
        for feature in Feature::choices().filter(|&feature| section_of(feature) == page.section) {
            let (label, is_on) = (phrase!("feature-label", name = feature.name()), mix.has(feature));
            let other = if is_on { mix.clone().without(feature) } else { mix.clone().with(feature) };
            blocks.push(switch(label, Some(phrase!("feature-detail", feature = feature.id())), is_on, other));
            for sign in Op::ARITHMETIC.into_iter().filter(|_| is_on && feature == Feature::Cages) {
                let is_on = mix.ops().contains(&sign);
                blocks.push(switch(
                    phrase!("mix-sign", op = sign.id()),
                    None,
                    is_on,
                    mix.clone().with_sign(sign, !is_on),
                ));
            }
        }
        blocks
    }

    fn keeping(&self, mix: &Recipe, name: &str, is_kept: bool) -> Panel {
        let (words, id) = (self.words, mix.id());
        let keep = words.control(phrase!("mix-keep"), Intent::Mix(MixIntent::Keep(!is_kept))).selected_if(is_kept);
        let share = words.control(phrase!("mix-share"), Intent::Mix(MixIntent::Share)).showing(Pictogram::Share);
        let rename = Intent::Mix(MixIntent::Name(id.clone()));
        let mut blocks = vec![Block::Setting { control: keep, detail: String::new() }];
        blocks.extend(words.name_field(phrase!("mix-name-label"), name, LONGEST_NAME, rename));
        blocks.push(words.entry(share, phrase!("mix-share-detail")));
        if let Some((_, size, group)) = self.store.results.summary().groups().find(|group| group.0 == id) {
            let times = words.control(phrase!("statistics"), Page::Times(id.clone(), size, None));
            blocks.push(
                words.entry(times.showing(Pictogram::Statistics), phrase!("statistics-group", solved = group.solved)),
            );
        }
        Panel::plain(blocks)
    }
}
