use super::PageContext;
use crate::Theme;
use crate::game::Assist;
use crate::store::{Preferences, When};
use crate::view::{Block, Export, Fault, GameError, Intent, Page, Panel, Wording};
use crate::words::{Arg, Phrase, phrase};

/// Something in Settings that can be on or off.
#[derive(Clone, Copy)]
enum Switch {
    Haptics,
    Workbench,
    PackedNotes,
    Assist(Assist),
}

/// With the name that the command knows it by, its label and its detail.
fn switches() -> [(Switch, &'static str, Phrase, Phrase); 11] {
    let assist = |assist, name, label, detail| (Switch::Assist(assist), name, label, detail);
    [
        (Switch::Haptics, "haptics", phrase!("haptics"), phrase!("haptics-detail")),
        (Switch::Workbench, "workbench", phrase!("workbench"), phrase!("workbench-detail")),
        (Switch::PackedNotes, "packed-notes", phrase!("packed-notes"), phrase!("packed-notes-detail")),
        assist(Assist::TidyNotes, "tidy-notes", phrase!("assist-tidy"), phrase!("assist-tidy-detail")),
        assist(Assist::FillNotes, "fill-notes", phrase!("assist-fill-notes"), phrase!("assist-fill-notes-detail")),
        assist(Assist::FillSingles, "fill-singles", phrase!("assist-singles"), phrase!("assist-singles-detail")),
        assist(Assist::Finish, "finish", phrase!("assist-finish"), phrase!("assist-finish-detail")),
        assist(Assist::EqualNumbers, "equal-numbers", phrase!("assist-equal"), phrase!("assist-equal-detail")),
        assist(
            Assist::NumberFirst,
            "number-first",
            phrase!("assist-number-first"),
            phrase!("assist-number-first-detail"),
        ),
        assist(Assist::HideClock, "hide-clock", phrase!("assist-hide-clock"), phrase!("assist-hide-clock-detail")),
        assist(Assist::AllowClashes, "allow-clashes", phrase!("assist-clashes"), phrase!("assist-clashes-detail")),
    ]
}

impl Switch {
    fn get(self, now: &Preferences) -> When {
        match self {
            Self::Haptics => When::from(now.haptics),
            Self::Workbench => now.workbench(),
            Self::PackedNotes => now.packed_notes,
            Self::Assist(assist) => When::from(now.assists.contains(&assist)),
        }
    }

    fn set(self, now: &Preferences, when: When) -> Preferences {
        let mut next = now.clone();
        match self {
            Self::Haptics => next.haptics = when == When::Always,
            Self::Workbench => next = now.with_workbench(when),
            Self::PackedNotes => next.packed_notes = when,
            Self::Assist(assist) if when == When::Always => drop(next.assists.insert(assist)),
            Self::Assist(assist) => drop(next.assists.remove(&assist)),
        }
        next
    }
}

/// Whatever their case, spaces and hyphens.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    letters(one) == letters(other)
}

/// Finds a switch by its name or its English label.
pub(crate) fn switched(now: &Preferences, name: &str, on: bool) -> Result<Preferences, Fault> {
    let is_named = |(_, id, label, _): &(Switch, &str, Phrase, Phrase)| {
        is_same_name(id, name) || is_same_name(&label.to_string(), name)
    };
    let names = || Arg::or(switches().map(|(_, id, ..)| id));
    let found = switches().into_iter().find(is_named).map(|(switch, ..)| switch.set(now, on.into()));
    found.ok_or_else(|| Fault(GameError::NotOffered, phrase!("error-no-such-switch", names = names())))
}

impl PageContext<'_> {
    pub(super) fn settings(&self) -> Vec<Panel> {
        let (words, now) = (self.words, &self.store.settings.value.preferences);
        let themes = [
            (Theme::System, phrase!("theme-system")),
            (Theme::Light, phrase!("theme-light")),
            (Theme::Dark, phrase!("theme-dark")),
            (Theme::Black, phrase!("theme-black")),
            (Theme::Contrast, phrase!("theme-contrast")),
        ];
        let theme = |(theme, name)| {
            words.control(name, Intent::Prefer(Preferences { theme, ..now.clone() })).selected_if(theme == now.theme)
        };
        let mut feel = vec![Block::Dropdown { label: phrase!("theme").say(words), options: themes.map(theme).into() }];
        let (mut by_size, mut assists) = (Vec::new(), Vec::new());
        for (switch, _, label, detail) in switches() {
            match switch {
                Switch::Haptics => feel.push(self.switch(switch, label, &detail)),
                Switch::Workbench | Switch::PackedNotes => {
                    by_size.extend([self.when(switch, label), self.quiet(detail)]);
                }
                Switch::Assist(_) => assists.push(self.switch(switch, label, &detail)),
            }
        }
        let files = [
            words.control(phrase!("back-up"), Intent::Send(Export::Backup)),
            words.control(phrase!("restore"), Intent::PickFile),
        ];
        vec![
            Panel::plain(feel),
            Panel::plain(by_size),
            words.panel(phrase!("assists"), assists),
            words.panel(phrase!("backup"), vec![self.quiet(phrase!("backup-detail")), Block::buttons(files)]),
            words.panel(phrase!("language"), vec![self.quiet(phrase!("language-detail"))]),
            Panel::plain(vec![words.entry(words.control(phrase!("about"), Page::About), phrase!("about-detail"))]),
        ]
    }

    fn switch(&self, switch: Switch, label: Phrase, detail: &Phrase) -> Block {
        let now = &self.store.settings.value.preferences;
        let is_on = switch.get(now) == When::Always;
        let control = self.words.control(label, Intent::Prefer(switch.set(now, (!is_on).into())));
        Block::Setting { control: control.selected_if(is_on), detail: detail.say(self.words) }
    }

    fn when(&self, switch: Switch, label: Phrase) -> Block {
        let now = &self.store.settings.value.preferences;
        let options = [
            (When::Never, phrase!("when-never")),
            (When::Large, phrase!("when-large")),
            (When::Always, phrase!("when-always")),
        ];
        let option = |(when, name)| {
            self.words.control(name, Intent::Prefer(switch.set(now, when))).selected_if(when == switch.get(now))
        };
        self.words.choice(label, options.map(option))
    }
}
