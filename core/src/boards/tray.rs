//! A tray that is saved and counted: a game in play with its name, clock, menu and result.

use calcudoku_engine::generator::{Kind, Recipe};
use calcudoku_engine::puzzle::{Level, Puzzle};

use super::play::Play;
use super::suggestions::Suggestions;
use super::{BoardScreen, Camera, Context};
use crate::Language;
use crate::game::{Assist, Assists, Game};
use crate::store::{IMPORTED, Label};
use crate::view::{
    Action, Control, DraftIntent, Fault, Gesture, Intent, MixPage, Page, Pick, Pictogram, Tool, TrayView, Wording,
};
use crate::words::{Arg, Phrase, date_name, phrase};

const HEADLINE_LETTERS: usize = 80;

#[derive(Debug)]
pub(crate) struct Tray {
    pub label: Label,
    pub play: Play,
    /// An opened puzzle's, once it is worked out.
    pub effort: Option<u32>,
    /// The best time for its kind and size when it was opened.
    pub best_before: Option<u64>,
    /// False for a daily that was solved before there was a record.
    pub has_moves_kept: bool,
    pub suggestions: Suggestions,
}

/// Any kind that we do not make is an opened puzzle.
pub(crate) fn kind_name(variant: &str, size: u8) -> Phrase {
    if let Some(mix) = Recipe::of_mix(variant) {
        return phrase!("kind-and-size", kind = mix.name(), size = size);
    }
    match Kind::from_id(variant) {
        Some(kind) if kind.sizes() == [size] => kind.name(),
        kind => phrase!("kind-and-size", kind = kind.map_or(phrase!("opened-puzzle"), Kind::name), size = size),
    }
}

pub(crate) fn level_name(level: Option<Level>) -> Phrase {
    level.map_or(phrase!("beyond-the-ladder"), Level::name)
}

/// Its level, with its date if it is a daily, and a word if it is played again.
pub(crate) fn about_tray(label: &Label) -> Phrase {
    let level = level_name(label.level);
    match label.daily {
        Some(date) => phrase!("tray-daily", date = date_name(date), level = level),
        None if label.again => phrase!("tray-again", level = level),
        None => level,
    }
}

pub(crate) fn tray_name(label: &Label, puzzle: &Puzzle, words: Language) -> String {
    if puzzle.title().is_empty() { kind_name(&label.variant, label.size).say(words) } else { headline(puzzle.title()) }
}

/// A title or an author is kept whole, but shown as one short line with nothing that steers a terminal.
pub(crate) fn headline(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(HEADLINE_LETTERS).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

impl Tray {
    pub fn new(label: Label, game: Game) -> Self {
        let mut play = Play::new(game);
        play.selects_several = true;
        Self { label, play, effort: None, best_before: None, has_moves_kept: true, suggestions: Suggestions::default() }
    }

    /// What another tray like it would be; none for an opened puzzle.
    pub fn pick(&self) -> Option<Pick> {
        let Label { variant, size, level, .. } = self.label.clone();
        let is_ours = Kind::from_id(&variant).is_some() || Recipe::of_mix(&variant).is_some();
        Some(Pick { level: level.filter(|_| is_ours)?, variant, size })
    }

    pub fn subtitle(&self) -> Phrase {
        let (tally, about, author) =
            (self.play.game.tally(), about_tray(&self.label), self.play.game.puzzle().author());
        let about = match self.effort {
            Some(effort) => phrase!("tray-effort", about = about, effort = effort),
            None => about,
        };
        let about =
            if author.is_empty() { about } else { phrase!("tray-author", author = headline(author), level = about) };
        // Nothing on the tray shows a chess move.
        let moves = self.play.game.puzzle().layout().apart();
        let about = match moves {
            [] => about,
            _ => phrase!("tray-moves", moves = Arg::or(moves.iter().map(|piece| piece.name())), about = about),
        };
        phrase!("tray-counts", about = about, refusals = tally.refusals, hints = tally.hints)
    }

    fn menu(&self, words: Language, assists: &Assists) -> Vec<Control> {
        let (game, mut menu) = (&self.play.game, Vec::new());
        if !game.is_solved() && !self.play.paused {
            menu.extend(self.play.menu(words, assists));
            if assists.contains(&Assist::FillNotes) {
                menu.push(words.control(phrase!("fill-notes"), Gesture::FillNotes).showing(Pictogram::Notes));
            }
            if !game.puzzle().cages().is_empty() {
                let is_on = assists.contains(&Assist::Workbench);
                let label = if is_on { phrase!("hide-workbench") } else { phrase!("show-workbench") };
                let switch = words.control(label, Intent::Workbench(!is_on));
                menu.push(switch.showing(Pictogram::Workbench).being(Tool::Workbench));
            }
            if game.ignores_notes() {
                menu.push(words.control(phrase!("use-notes"), Gesture::IgnoreNotes(false)).showing(Pictogram::Hint));
            } else if game.squares().iter().any(|square| !square.notes.is_empty()) {
                menu.push(
                    words.control(phrase!("menu-ignore-notes"), Gesture::IgnoreNotes(true)).showing(Pictogram::Hint),
                );
            }
            let clear = words.control(phrase!("clear-the-tray"), Action::Clear);
            menu.push(clear.showing(Pictogram::Erase).enabled_if(game.can_clear(assists)));
        }
        if !game.is_solved() {
            let successor = self.pick().filter(|_| self.label.daily.is_none() && !self.label.again);
            let label = if successor.is_some() { phrase!("new-tray") } else { phrase!("give-up") };
            let give_up = Intent::GiveUp(self.label.id.clone(), successor);
            menu.push(words.control(label, Intent::Confirm(Box::new(give_up))).showing(Pictogram::Play));
        }
        if game.is_solved() {
            let times = Page::Times(self.label.variant.clone(), self.label.size, None);
            let name = words.control(phrase!("name-or-favourite"), Page::Solved(self.label.id.clone()));
            menu.extend(self.has_moves_kept.then(|| name.showing(Pictogram::Record)));
            menu.push(words.control(phrase!("statistics"), times).showing(Pictogram::Statistics));
        }
        if self.label.variant == IMPORTED {
            let copy = Intent::Draft(DraftIntent::CopyTray);
            menu.push(words.control(phrase!("draft-copy"), copy).showing(Pictogram::Cage));
        }
        if let Some((mix, level)) = Recipe::of_mix(&self.label.variant).zip(self.label.level) {
            menu.push(
                words.control(phrase!("mix-about"), Page::Mix(MixPage::of(&mix, level))).showing(Pictogram::Cage),
            );
        }
        menu.push(words.control(phrase!("share-or-print"), Page::Share).showing(Pictogram::Share));
        menu.push(words.control(phrase!("settings"), Page::Settings).showing(Pictogram::Settings));
        menu
    }
}

impl BoardScreen for Tray {
    fn camera(&self) -> &Camera {
        self.play.active_camera()
    }

    fn camera_mut(&mut self) -> &mut Camera {
        self.play.active_camera_mut()
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        Some(self.play.game.puzzle())
    }

    fn act(&mut self, gesture: Gesture, context: &mut Context<'_>) -> Result<(), Fault> {
        let (before, refusals) = (self.play.game.squares().to_vec(), self.play.game.tally().refusals);
        self.play.act(gesture, context)?;
        self.suggestions.watch(&self.play, gesture, &before, refusals);
        Ok(())
    }

    fn selects_several(&self) -> bool {
        true
    }

    fn close_overlay(&mut self) -> bool {
        self.play.show_whole_tray()
    }

    fn view(&mut self, words: Language, assists: &Assists) -> TrayView {
        let mut view = self.play.view(words, assists);
        view.title = tray_name(&self.label, self.play.game.puzzle(), words);
        view.subtitle = self.subtitle().say(words);
        view.menu.splice(..0, self.menu(words, assists));
        if self.play.game.is_solved() {
            (view.sheet, view.notice) = (self.result(words), None);
        } else if self.play.paused {
            view.pause = Some(words.control(phrase!("play-on"), Gesture::Pause(false)).showing(Pictogram::Play));
        } else {
            view.pause = Some(words.control(phrase!("pause"), Gesture::Pause(true)).showing(Pictogram::Pause));
            view.suggestion = self.suggestions.view(words);
        }
        view
    }
}
