//! An app with its folder and its clock, driven as a shell drives it.

use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::screens::editor::Editor;
use crate::screens::play::PlayScreen;

pub struct Phone {
    pub app: App,
    pub view: AppView,
    /// Those of the last action.
    pub effects: Vec<Effect>,
    /// The last picture that was drawn off the screen.
    pub drawn: Option<Drawing>,
    /// Most journeys pass over the card for a new kind, as a player may with Enter.
    pub reads_introductions: bool,
    time: ManualTime,
    root: TempDir,
}

/// A seed for each launch. Each test has a thread of its own, and so meets the same puzzles on every run.
fn next_seed() -> u64 {
    thread_local!(static LAUNCHES: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
    LAUNCHES.replace(LAUNCHES.get() + 1)
}

impl Phone {
    /// It is noon on Wednesday 13 January 2027.
    pub fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        let time = ManualTime::at(0);
        time.set_wall("2027-01-13T12:00Z".parse().unwrap());
        let mut app = App::open_with(&root.path().join("data"), root.path(), time.clone(), next_seed());
        Self { view: app.view(), app, effects: Vec::new(), drawn: None, reads_introductions: false, time, root }
    }

    pub fn with(puzzle: &str) -> Self {
        let mut phone = Self::new();
        phone.open(puzzle);
        phone
    }

    pub fn folder(&self) -> PathBuf {
        self.root.path().join("data")
    }

    /// Ends the app with no last callback, lets something happen to its folder, and launches it again.
    pub fn relaunch_after(&mut self, meanwhile: impl FnOnce(&Path)) {
        self.app.cx.store = Store::unread(&self.folder());
        meanwhile(&self.folder());
        self.app = App::open_with(&self.folder(), self.root.path(), self.time.clone(), next_seed());
        self.send(Action::Resume);
    }

    pub fn relaunch(&mut self) {
        self.relaunch_after(|_| {});
    }

    pub fn wait(&self, seconds: u64) {
        self.time.advance(Duration::from_secs(seconds));
    }

    pub fn set_time(&mut self, wall: &str) {
        self.time.set_wall(wall.parse().unwrap());
        self.send(Action::Refresh);
    }

    pub fn locale(&mut self, language: &str, utc_offset_hours: i32) {
        self.send(Action::Locale { languages: vec![language.into()], utc_offset_seconds: utc_offset_hours * 3600 });
    }

    pub fn attempt(&mut self, action: Action) -> Result<(), GameError> {
        let outcome = self.app.act(action).and_then(|()| self.app.work());
        self.look();
        outcome
    }

    /// A command of the terminal.
    pub fn try_to_run(&mut self, command: &str) -> Result<(), GameError> {
        let outcome = self.app.command(command).and_then(|()| self.app.work());
        self.look();
        outcome
    }

    #[track_caller]
    pub fn run(&mut self, command: &str) {
        self.try_to_run(command).unwrap();
    }

    /// Turns a switch on or off, as the terminal does.
    #[track_caller]
    pub fn set(&mut self, name: &str, on: bool) {
        self.run(&format!("set {name} {}", if on { "on" } else { "off" }));
    }

    /// Follows a route that no button on this screen offers.
    #[track_caller]
    pub fn go(&mut self, route: Route) {
        self.send(route.into());
    }

    pub fn look(&mut self) {
        if !self.reads_introductions && self.app.top().id(&self.app.cx).ends_with("/introduction") {
            self.app.key(&Keystroke::Enter).unwrap();
        }
        self.view = self.app.view();
        self.effects = std::mem::take(&mut self.view.effects);
        if let Some(Effect::Draw { id, drawing, width, height, .. }) = self.effects.last().cloned() {
            self.drawn = Some(drawing);
            self.send(Action::Drawn { id, pixels: vec![255; (4 * width * height) as usize] });
        }
    }

    #[track_caller]
    pub fn send(&mut self, action: Action) {
        self.attempt(action).unwrap();
    }

    #[track_caller]
    pub fn open(&mut self, puzzle: &str) {
        self.send(Action::OpenText { text: puzzle.into() });
    }

    #[track_caller]
    pub fn start(&mut self, variant: &str, size: i32, level: Level) {
        self.run(&format!("start {variant} {size} {}", level.id()));
    }

    /// Taps the first control with this label.
    #[track_caller]
    pub fn tap(&mut self, label: &str) {
        let control = self.control(label);
        assert!(control.enabled, "{label} is disabled");
        self.send(control.action);
    }

    #[track_caller]
    pub fn control(&self, label: &str) -> Control {
        let controls = controls(&self.view);
        let labels: Vec<&String> = controls.iter().map(|control| &control.label).collect();
        let found = controls.iter().find(|control| control.label == label);
        found.unwrap_or_else(|| panic!("no {label} among {labels:?}")).clone()
    }

    pub fn offers(&self, label: &str) -> bool {
        controls(&self.view).iter().any(|control| control.label == label)
    }

    /// What the text field with this label shows.
    #[track_caller]
    pub fn field(&self, name: &str) -> String {
        self.text_and_token(name).0
    }

    /// Puts a whole text into a field.
    #[track_caller]
    pub fn write(&mut self, name: &str, text: &str) -> Result<(), GameError> {
        self.attempt(Action::Submit { token: self.text_and_token(name).1, text: text.into() })
    }

    #[track_caller]
    fn text_and_token(&self, name: &str) -> (String, String) {
        let found = self.blocks().into_iter().find_map(|block| match block {
            Block::TextField { label, text, token, .. } if label == name => Some((text, token)),
            _ => None,
        });
        found.unwrap_or_else(|| panic!("no field {name}"))
    }

    /// Flips a setting, and comes back.
    pub fn switch(&mut self, setting: &str) {
        self.tap("Settings");
        self.tap(setting);
        self.send(Action::Back);
    }

    /// Goes from Home to one of the ways of adding a puzzle.
    #[track_caller]
    pub fn add_puzzle(&mut self, way: &str) {
        self.tap("Add a puzzle");
        self.tap(way);
    }

    /// The walnut card of Home, a kind or a mix.
    pub fn hero(&self) -> Option<HeroView> {
        self.blocks().into_iter().find_map(|block| if let Block::Hero { hero } = block { Some(hero) } else { None })
    }

    pub fn home(&mut self) {
        self.send(Action::BackTo { depth: 0 });
    }

    pub fn square(&self, name: &str) -> usize {
        let place: Place = name.parse().unwrap();
        let Screen::Board { screen } = &self.view.screen else { panic!("no board is shown") };
        // The enlarged Tenth Box has squares of its own, but cells are still counted on the whole board.
        if let Some(game) = self.app.top().downcast::<PlayScreen>() {
            return game.game().puzzle().layout().cell_at(place).unwrap();
        }
        let centre = Point::new(place.column() as f32 + 0.5, place.row() as f32 + 0.5);
        self.app.drawing(&screen.board.picture).unwrap().squares.iter().position(|square| square.holds(centre)).unwrap()
    }

    /// That of the editor or the game on top.
    pub fn puzzle(&self) -> &Puzzle {
        match self.app.top().downcast::<Editor>() {
            Some(editor) => &editor.puzzle,
            None => self.app.game().unwrap().game().puzzle(),
        }
    }

    /// Taps the keypad's key with this value.
    #[track_caller]
    pub fn press(&mut self, value: i32) {
        self.send(self.key(value).press);
    }

    /// Holds that key, which makes a note.
    #[track_caller]
    pub fn hold(&mut self, value: i32) {
        self.send(self.key(value).hold.unwrap().action);
    }

    #[track_caller]
    pub fn key(&self, value: i32) -> KeypadKey {
        let found = self.screen().keys.iter().find(|key| key.label == crate::words::numeral(value));
        found.unwrap_or_else(|| panic!("no key {value}")).clone()
    }

    pub fn select(&mut self, name: &str) {
        self.send(Action::Select { square: self.square(name) as i32, choice: SquareChoice::Tap });
    }

    pub fn select_all(&mut self, names: &str) {
        self.run(&format!("select {names}"));
    }

    pub fn selected(&self) -> String {
        names(&self.report().selected)
    }

    /// Sends what a finger does at the middle of a square.
    pub fn point(&mut self, name: &str, kind: PointerKind, with_key: bool) {
        let viewport = self.screen().board.viewport;
        let place: Place = name.parse().unwrap();
        let along = |at: usize, start: f32| (at as f32 + 0.5 - start) / viewport.side;
        let x = along(place.column(), viewport.x);
        let y = along(place.row(), viewport.y);
        self.send(Action::Pointer { x, y, kind, with_key });
    }

    pub fn put(&mut self, name: &str, value: i32) {
        self.select(name);
        self.press(value);
    }

    pub fn note(&mut self, name: &str, values: &[i32]) {
        self.select(name);
        for &value in values {
            self.hold(value);
        }
    }

    pub fn take_hint(&mut self) {
        self.run("hint");
        self.run("apply");
    }

    pub fn answer(&self) -> Vec<i8> {
        let game = self.app.game().unwrap().game();
        game.answer().iter().map(|&digit| game.puzzle().layout().value(digit)).collect()
    }

    /// Enters the answer, and takes so long after the first number.
    pub fn solve_in(&mut self, mut seconds: u64) {
        for (square, value) in self.answer().into_iter().enumerate() {
            self.send(Action::Enter { square: square as i32, value: value.into() });
            self.wait(if self.report().running { std::mem::take(&mut seconds) } else { 0 });
        }
        assert!(self.report().solved);
    }

    pub fn report(&self) -> GameReport {
        self.app.game_report().unwrap()
    }

    pub fn number(&self, name: &str) -> Option<i8> {
        self.report().numbers[self.square(name)]
    }

    pub fn notes(&self, name: &str) -> Vec<i8> {
        self.report().notes[self.square(name)].clone()
    }

    pub fn results(&self) -> Vec<ResultReport> {
        self.app.results().unwrap()
    }

    #[track_caller]
    pub fn screen(&self) -> &BoardScreenView {
        let Screen::Board { screen } = &self.view.screen else { panic!("no board is shown") };
        screen
    }

    pub fn notice(&self) -> String {
        self.screen().notice.as_ref().map(|notice| notice.spoken.clone()).unwrap_or_default()
    }

    #[track_caller]
    pub fn result(&self) -> &ResultView {
        self.screen().result.as_ref().expect("no result is shown")
    }

    pub fn dialog(&self) -> String {
        self.view.dialog.as_ref().map(|dialog| dialog.text.clone()).unwrap_or_default()
    }

    pub fn label(&self, name: &str) -> String {
        self.screen().board.labels[self.square(name)].clone()
    }

    pub fn blocks(&self) -> Vec<Block> {
        blocks(&self.view)
    }

    /// Those of games and puzzles, and not the links.
    pub fn rows(&self) -> Vec<RowView> {
        let rows =
            self.blocks().into_iter().filter_map(|block| if let Block::Row { row } = block { Some(row) } else { None });
        rows.filter(|row| !row.is_link).collect()
    }

    /// Goes through Settings, and comes back.
    pub fn back_up(&mut self) -> Vec<u8> {
        self.tap("Settings");
        self.tap("Back up");
        let Some(Effect::SaveFile { path, .. }) = self.effects.last() else { panic!("no file") };
        let bytes = std::fs::read(path).unwrap();
        self.send(Action::Back);
        bytes
    }

    /// The paragraphs and details on the screen.
    pub fn prose(&self) -> String {
        let text = |block| match block {
            Block::Paragraph { text, .. } => Some(text),
            Block::Row { row } if row.is_link => Some(row.detail),
            _ => None,
        };
        self.blocks().into_iter().filter_map(text).collect::<Vec<_>>().join("\n")
    }

    /// Such as "Solved 3, Best 0:40".
    pub fn facts(&self) -> String {
        let facts =
            self.blocks().into_iter().flat_map(|block| if let Block::Facts { facts } = block { facts } else { vec![] });
        facts.map(|fact| format!("{} {}", fact.label, fact.value)).collect::<Vec<_>>().join(", ")
    }

    /// The text that went to the share sheet with a picture.
    #[track_caller]
    pub fn shared_text(&self) -> String {
        let Some(Effect::ShareFile { text: Some(text), .. }) = self.effects.last() else { panic!("nothing is shared") };
        text.clone()
    }

    /// The name and contents of the file that was shared or printed.
    #[track_caller]
    pub fn sent_file(&self) -> (String, Vec<u8>) {
        let Some(Effect::PrintFile { path, .. } | Effect::ShareFile { path, .. }) = self.effects.last() else {
            panic!("no file")
        };
        (Path::new(path).file_name().unwrap().to_str().unwrap().to_owned(), std::fs::read(path).unwrap())
    }

    pub fn announced(&self) -> String {
        let texts = self
            .effects
            .iter()
            .filter_map(|effect| if let Effect::Announce { text } = effect { Some(&**text) } else { None });
        texts.collect::<Vec<_>>().join(" ")
    }
}

fn blocks(view: &AppView) -> Vec<Block> {
    match &view.screen {
        Screen::Page { page } => {
            page.panels.iter().flat_map(|panel| panel.items.iter().map(|item| item.block.clone())).collect()
        }
        Screen::Board { screen } => screen.sheet.clone(),
    }
}

/// All that can be tapped, besides squares, keys and days. A dialog hides the rest.
pub fn controls(view: &AppView) -> Vec<Control> {
    if let Some(dialog) = &view.dialog {
        return dialog.answers.clone();
    }
    let mut found = Vec::new();
    for block in blocks(view) {
        match block {
            Block::Choice { options: controls, .. }
            | Block::Dropdown { options: controls, .. }
            | Block::Buttons { controls } => found.extend(controls),
            Block::Setting { control, .. } => found.push(control),
            Block::Row { row } => found.extend([row.control].into_iter().chain(row.dismiss)),
            Block::Hero { hero } => found.extend([hero.control].into_iter().chain(hero.more)),
            Block::Starter { starter } => {
                found.extend([starter.choice, starter.start].into_iter().chain(starter.replace));
            }
            Block::Gallery { tiles } => found.extend(tiles.into_iter().map(|tile| tile.control)),
            Block::Dailies { tiles } => found.extend(tiles.into_iter().map(|tile| tile.control)),
            Block::Month { month } => found.extend([month.earlier, month.later]),
            _ => {}
        }
    }
    match view.screen.clone() {
        Screen::Page { page } => {
            found.extend(page.panels.into_iter().flat_map(|panel| panel.shortcuts).chain(page.shortcuts));
        }
        Screen::Board { screen } => {
            let result = screen.result.into_iter().map(|result| (result.controls, result.icons, result.suggestion));
            let notice = screen.notice.into_iter().map(|notice| {
                (notice.controls.into_iter().chain(notice.link).chain(notice.offer).collect(), notice.icons, None)
            });
            let mut suggestions = Vec::from_iter(screen.suggestion);
            for (controls, icons, suggestion) in result.chain(notice) {
                found.extend(controls.into_iter().chain(icons));
                suggestions.extend(suggestion);
            }
            found.extend(screen.pause.into_iter().chain(screen.rules).chain(screen.menu));
            found.extend(screen.modes.into_iter().chain(screen.tools));
            found.extend(
                screen
                    .workbench
                    .into_iter()
                    .flat_map(|bench| bench.controls.into_iter().chain(bench.icons).chain(bench.look_up)),
            );
            found.extend(suggestions.into_iter().flat_map(|offer| [offer.accept].into_iter().chain(offer.decline)));
            if let Some(inset) = screen.inset {
                found.extend(inset.control.into_iter().chain(inset.spots.into_iter().map(|spot| spot.control)));
            }
        }
    }
    found.into_iter().chain(view.tabs.clone()).chain(view.back.clone()).collect()
}

pub fn arrow(arrow: ArrowKey) -> Keystroke {
    Keystroke::Arrow { arrow, command: false, shift: false }
}

pub fn shift(arrow: ArrowKey) -> Keystroke {
    Keystroke::Arrow { arrow, command: false, shift: true }
}

pub fn ctrl(arrow: ArrowKey) -> Keystroke {
    Keystroke::Arrow { arrow, command: true, shift: false }
}

pub fn names(places: &[Place]) -> String {
    places.iter().map(Place::to_string).collect::<Vec<_>>().join(" ")
}

/// A 4 by 4 with boxes, a given and an answer of 1234 3412 2143 4321.
pub const BOXED: &str = r#"{"format": 1, "values": [1, 2, 3, 4], "boxes": [2, 2],
    "givens": {"r1c1": 1, "r1c3": 3, "r2c3": 1, "r3c1": 2, "r4c4": 1, "r3c4": 3, "r2c2": 4}}"#;

/// A 4 by 4 Killer with the same answer.
pub const KILLER: &str = r#"{"format": 1, "values": [1, 2, 3, 4], "boxes": [2, 2], "cage_repeats": false,
    "hide_signs": true, "givens": {"r4c4": 1, "r2c1": 3, "r4c1": 4}, "cages": [
    {"cells": ["r1c1", "r1c2"], "op": "+", "target": 3},
    {"cells": ["r1c3", "r2c3"], "op": "+", "target": 4},
    {"cells": ["r1c4", "r2c4"], "op": "+", "target": 6},
    {"cells": ["r2c1", "r3c1"], "op": "+", "target": 5},
    {"cells": ["r2c2", "r3c2"], "op": "+", "target": 5},
    {"cells": ["r3c3", "r4c3", "r4c2"], "op": "+", "target": 9}]}"#;
