//! Choosing a kind, size and level: the gallery, and each kind's own page.

use calcudoku_engine::generator::{Kind, Recipe};
use calcudoku_engine::puzzle::Level;
use calcudoku_engine::rules;

use super::{PageContext, size_name};
use crate::store::Settings;
use crate::view::{Block, Booklet, Control, Intent, Page, Panel, Pick, Pictogram, Wording};
use crate::words::{Phrase, phrase};

const FRONT_SIZES: [u8; 3] = [4, 5, 6];
const TENTH_BOX: &str = "tenth-box";

/// The size and level last chosen for a kind. At first a Sudoku has its usual size, and any other an easy one.
pub(crate) fn usual_pick(kind: &Kind, settings: &Settings) -> Pick {
    let is_first =
        |&size: &u8| size >= if kind.id.starts_with("killer") || kind.id == "sudoku" { 9 } else { FRONT_SIZES[0] };
    let first_size = kind.sizes().into_iter().find(is_first).unwrap_or(kind.usual_size());
    let last = settings.picks.get(kind.id).copied().filter(|(size, _)| kind.sizes().contains(size));
    let (size, level) = last.unwrap_or((first_size, Level::Gentle));
    nearest_pick(kind, size, level)
}

fn nearest_pick(kind: &Kind, size: u8, wanted: Level) -> Pick {
    let level = kind.levels(size).into_iter().min_by_key(|&level| (level as u8).abs_diff(wanted as u8));
    Pick { variant: kind.id.to_owned(), size, level: level.unwrap_or(wanted) }
}

impl PageContext<'_> {
    /// Calcudoku's size, level and Start.
    pub(super) fn new_calcudoku(&self, more_sizes: bool) -> Panel {
        let (words, main) = (self.words, &Kind::all()[0]);
        let pick = usual_pick(main, &self.store.settings.value);
        let is_front = FRONT_SIZES.contains(&pick.size);
        let more = words.control(phrase!("more-sizes"), Intent::Swap(Page::Home { more_sizes: !more_sizes }));
        let front = self.sizes(main, &pick, FRONT_SIZES).chain([more.selected_if(!is_front)]);
        let mut start = vec![words.choice(phrase!("size"), front)];
        if more_sizes || !is_front {
            let rest = main.sizes().into_iter().filter(|size| !FRONT_SIZES.contains(size));
            start.push(words.choice(phrase!("other-sizes"), self.sizes(main, &pick, rest)));
        }
        start.push(self.levels(main, &pick));
        start.extend(self.start(pick, None));
        words.panel(phrase!("new-calcudoku"), start)
    }

    pub(super) fn kinds(&self) -> Vec<Panel> {
        let kinds = Kind::all().iter().filter(|kind| !kind.id.starts_with(TENTH_BOX)).map(|kind| self.kind_entry(kind));
        let series = self.pictured(phrase!("tenth-boxes"), phrase!("tenth-boxes-detail"), TENTH_BOX, Page::TenthBoxes);
        let mix = |(mix, control): (Recipe, Control)| {
            let picture = Some(super::pictures::of_kind(&mix.id()));
            Block::Entry { control, detail: mix.summary().say(self.words), picture }
        };
        let mixes = self.kept_mixes().into_iter().map(mix).chain([self.mix_entry()]);
        vec![Panel::plain(kinds.chain([series]).collect()), self.words.panel(phrase!("your-mixes"), mixes.collect())]
    }

    pub(super) fn tenth_boxes(&self) -> Vec<Panel> {
        let series = Kind::all().iter().filter(|kind| kind.id.starts_with(TENTH_BOX));
        vec![Panel::plain(series.map(|kind| self.kind_entry(kind)).collect())]
    }

    pub(super) fn kind(&self, variant: &str) -> (Phrase, Vec<Panel>) {
        let kind = Kind::from_id(variant).unwrap_or(&Kind::all()[0]);
        let pick = usual_pick(kind, &self.store.settings.value);
        let rules = self.words.panel(phrase!("rules"), self.rules(rules::of_kind(kind.id, pick.size)));
        let start = self.size_and_level(kind, &pick).into_iter().chain(self.start(pick, None)).collect();
        (kind.name(), vec![Panel::plain(start), rules, Panel::plain(vec![self.booklet_entry(kind)])])
    }

    pub(super) fn size_and_level(&self, kind: &Kind, pick: &Pick) -> Vec<Block> {
        let sizes = self.words.choice(phrase!("size"), self.sizes(kind, pick, kind.sizes()));
        (kind.sizes().len() > 1).then_some(sizes).into_iter().chain([self.levels(kind, pick)]).collect()
    }

    fn sizes(&self, kind: &Kind, pick: &Pick, sizes: impl IntoIterator<Item = u8>) -> impl Iterator<Item = Control> {
        sizes.into_iter().map(move |size| {
            let choose = Intent::Pick(nearest_pick(kind, size, pick.level));
            self.words.control(size_name(size), choose).selected_if(size == pick.size)
        })
    }

    fn levels(&self, kind: &Kind, pick: &Pick) -> Block {
        let option = |&level: &Level| {
            let control = self.words.control(level.name(), Intent::Pick(Pick { level, ..pick.clone() }));
            control.selected_if(level == pick.level).enabled_if(kind.levels(pick.size).contains(&level))
        };
        self.words.choice(phrase!("level"), Level::ALL.iter().map(option))
    }

    pub(super) fn start(&self, pick: Pick, beside: Option<Control>) -> Vec<Block> {
        let start = self.words.control(phrase!("start"), pick.clone()).primary();
        let Some(label) = self.store.waiting_like(&pick.variant, pick.size, pick.level) else {
            return vec![Block::buttons([start].into_iter().chain(beside))];
        };
        let waiting = phrase!("tray-is-waiting", size = pick.size);
        let replace = Intent::Confirm(Box::new(Intent::GiveUp(label.id.clone(), Some(pick))));
        vec![
            Block::buttons([start, self.words.control(phrase!("new-tray"), replace)].into_iter().chain(beside)),
            self.quiet(waiting),
        ]
    }

    fn kind_entry(&self, kind: &Kind) -> Block {
        self.pictured(kind.name(), kind.blurb(), kind.id, Page::Kind(kind.id.to_owned()))
    }

    #[expect(clippy::needless_pass_by_value, reason = "both phrases are built for this call")]
    fn pictured(&self, name: Phrase, detail: Phrase, variant: &str, page: Page) -> Block {
        let picture = Some(super::pictures::of_kind(variant));
        Block::Entry { control: self.words.control(name, page), detail: detail.say(self.words), picture }
    }

    pub(super) fn booklet_entry(&self, kind: &Kind) -> Block {
        let page = Page::Booklet(Booklet { variant: kind.id.to_owned(), trays: 12, per_page: 2 });
        let control = self.words.control(phrase!("print-a-booklet"), page).showing(Pictogram::Share);
        self.words.entry(control, phrase!("booklet-detail"))
    }
}
