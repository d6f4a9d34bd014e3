//! Statistics: every kind and size that has been solved, the one that was solved last first.

mod times;

use std::cmp::Reverse;

pub use times::Times;

use super::common::names::players_variant_name;
use super::common::pictures;
use crate::daily;
use crate::game::clock_text;
use crate::ui::{Context, Lifecycle, NoMessage, Route, ScreenModel, Ui};
use crate::view::{Block, Outcome, Panel, RowView, Screen};
use crate::words::phrase;

pub struct Statistics;

impl Lifecycle for Statistics {}

impl ScreenModel for Statistics {
    type Message = NoMessage;
    const NAME: &str = "statistics";

    fn update(&mut self, message: NoMessage, _: &mut Context) -> Outcome {
        match message {}
    }

    fn view(&self, ui: &Ui<'_, NoMessage>) -> Screen {
        let summary = ui.store.results.summary();
        let mut groups: Vec<_> = summary.groups().collect();
        if groups.is_empty() {
            let none_yet = Panel::plain(vec![ui.quiet(phrase!("statistics-none-yet"))]);
            return ui.page(phrase!("statistics"), vec![none_yet]);
        }
        groups.sort_by_key(|(.., group)| Reverse(group.last_at));
        let solved: usize = groups.iter().map(|(.., group)| group.solved).sum();
        let facts = vec![
            ui.fact(phrase!("statistics-solved"), solved.to_string()),
            ui.fact(phrase!("daily-streak"), daily::streak(&summary.days(), ui.today).to_string()),
        ];
        let mut rows = Vec::new();
        for (variant, size, group) in groups {
            let detail = match group.best_ms {
                Some(best) => phrase!("statistics-group-best", solved = group.solved, best = clock_text(best)),
                None => phrase!("statistics-group", solved = group.solved),
            };
            let link = ui.link(players_variant_name(ui.settings(), variant, size), Route::Times(variant.clone(), size));
            let picture = (!variant.is_imported()).then(|| pictures::thumbnail(variant));
            rows.push(RowView::link(link, ui.say(detail), picture).into());
        }
        ui.page(phrase!("statistics"), vec![Panel::plain(vec![Block::Facts { facts }]), Panel::plain(rows)])
    }
}
