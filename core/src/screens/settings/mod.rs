//! Settings: the theme, the assists and backups.

mod switch;

use calcudoku_engine::draw::Theme;
use serde::{Deserialize, Serialize};
pub use switch::{NamedSwitch, Switch, switches};

use crate::game::Assist;
use crate::screens::daily::tough_switch;
use crate::store::When;
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Block, Effect, Outcome, Panel, Screen};
use crate::words::{Phrase, phrase};

pub struct SettingsPage;

#[derive(Serialize, Deserialize)]
pub enum Message {
    SetTheme(Theme),
    Set(Switch, When),
    SetToughDailies(bool),
    Restore,
}

impl Lifecycle for SettingsPage {}

impl ScreenModel for SettingsPage {
    type Message = Message;
    const NAME: &str = "settings";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::SetTheme(theme) => cx.store.settings.value.preferences.theme = theme,
            Message::Set(switch, when) => switch.set(when, &mut cx.store.settings.value),
            Message::SetToughDailies(is_on) => cx.store.settings.value.preferences.tough_dailies = is_on,
            Message::Restore => cx.effects.push(Effect::PickFile),
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let mut feel = vec![themes(ui)];
        let mut by_size = Vec::new();
        let mut assists = Vec::new();
        for NamedSwitch { switch, label, detail, .. } in switches() {
            match switch {
                Switch::Haptics | Switch::Assist(Assist::EqualNumbers | Assist::CageTints) => {
                    feel.push(on_or_off(ui, switch, label, detail));
                }
                Switch::Workbench | Switch::Assist(Assist::PackedNotes | Assist::TidyNotes) => {
                    by_size.extend([when(ui, switch, label), ui.quiet(detail)]);
                }
                Switch::Assist(_) => assists.push(on_or_off(ui, switch, label, detail)),
            }
        }
        let files = [ui.link(phrase!("back-up"), Route::BackUp), ui.button(phrase!("restore"), Message::Restore)];
        let panels = vec![
            Panel::plain(feel),
            Panel::plain(vec![tough_switch(ui, Message::SetToughDailies)]),
            Panel::plain(by_size),
            ui.panel(phrase!("assists"), assists),
            ui.panel(phrase!("backup"), vec![ui.quiet(phrase!("backup-detail")), Block::buttons(files)]),
            Panel::plain(vec![ui.row(ui.link(phrase!("about"), Route::About), phrase!("about-detail"))]),
        ];
        ui.long_page(phrase!("settings"), panels)
    }
}

fn themes(ui: &Ui<'_, Message>) -> Block {
    let themes = [
        (Theme::System, phrase!("theme-system")),
        (Theme::Light, phrase!("theme-light")),
        (Theme::Dark, phrase!("theme-dark")),
        (Theme::Black, phrase!("theme-black")),
        (Theme::Contrast, phrase!("theme-contrast")),
    ];
    let chosen = ui.settings().preferences.theme;
    let option = |(theme, name)| ui.button(name, Message::SetTheme(theme)).selected_if(theme == chosen);
    ui.dropdown(phrase!("theme"), themes.map(option))
}

fn on_or_off(ui: &Ui<'_, Message>, switch: Switch, label: Phrase, detail: Phrase) -> Block {
    let is_on = switch.get(&ui.settings().preferences) == When::Always;
    let control = ui.button(label, Message::Set(switch, When::from(!is_on))).selected_if(is_on);
    Block::Setting { control, detail: ui.say(detail) }
}

fn when(ui: &Ui<'_, Message>, switch: Switch, label: Phrase) -> Block {
    let options = [
        (When::Never, phrase!("when-never")),
        (When::Large, phrase!("when-large")),
        (When::Always, phrase!("when-always")),
    ];
    let chosen = switch.get(&ui.settings().preferences);
    let option = |(when, name)| ui.button(name, Message::Set(switch, when)).selected_if(when == chosen);
    ui.choice(label, options.map(option))
}
