//! The puzzles of a text that has several, to choose from, to keep or to print.

use std::collections::BTreeSet;
use std::ops::Range;

use calcudoku_engine::draw::{self, Drawing};
use calcudoku_engine::generator::{Variant, name_by_rules};
use calcudoku_engine::print::Sheet;
use serde::{Deserialize, Serialize};

use super::listed::ListedPuzzle;
use crate::screens::common::names::{game_name, headline, with_level};
use crate::screens::common::pager::{page_of, page_with, pager, places_on};
use crate::screens::play::import::{Proved, Unplayable};
use crate::screens::share::{BookletPage, Contents, MOST_PRINTED};
use crate::ui::{Completion, Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Block, Control, Fault, Outcome, Panel, RowView, Screen, Tone};
use crate::words::{Phrase, phrase};

/// A longer list is kept or printed a page at a time, since each puzzle must be solved, and each game has a file.
const MOST_AT_ONCE: usize = MOST_PRINTED;

pub struct Listing {
    /// Tells this listing's pictures from an earlier one's, which a shell may have kept.
    id: u64,
    puzzles: Vec<ListedPuzzle>,
    page: usize,
}

/// A puzzle's place in the list, and whether it has one answer.
type Proof = (usize, Result<Proved, Unplayable>);

/// What is done with puzzles once they are proved.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Purpose {
    Play(usize),
    Keep,
    Print,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Prove(Purpose),
    #[serde(skip)]
    Proved(Purpose, Vec<Proof>),
    TurnTo(usize),
    /// Turns to the page with the puzzle of this number.
    GoTo(String),
}

impl Lifecycle for Listing {
    fn instance(&self, _: &Context) -> String {
        format!("{}/{}", self.id, self.page)
    }

    fn drawing(&self, picture: &str) -> Option<Drawing> {
        let index: usize = picture.strip_prefix(&self.picture_prefix())?.parse().ok()?;
        let puzzle = self.puzzles.get(index)?.puzzle().ok()?;
        Some(draw::small(&puzzle, puzzle.givens().to_vec()))
    }
}

impl ScreenModel for Listing {
    type Message = Message;
    const NAME: &str = "listing";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::Prove(purpose) => self.prove(purpose, cx),
            Message::Proved(purpose, proofs) => {
                let playable = self.playable(proofs).map_err(Fault::malformed)?;
                match purpose {
                    Purpose::Play(_) => self.play(playable, cx),
                    Purpose::Keep => self.keep_all(playable, cx),
                    Purpose::Print => self.print(playable, cx),
                }
            }
            Message::TurnTo(page) => self.page = page,
            Message::GoTo(text) => self.go_to(&text, cx),
        }
        Ok(())
    }

    fn with_text(field: Message, text: String) -> Option<Message> {
        matches!(field, Message::GoTo(_)).then_some(Message::GoTo(text))
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let rows = page_of(0..self.puzzles.len(), self.page).map(|index| self.row(ui, index)).collect();
        let turns = [phrase!("listed-previous"), phrase!("listed-next")];
        let panels = vec![
            Panel::plain(self.introduction(ui)),
            Panel::plain(rows),
            Panel::plain(pager(ui, turns, self.page, self.puzzles.len(), Message::TurnTo)),
        ];
        ui.page(phrase!("listed-title", count = self.puzzles.len()), panels)
    }
}

impl Listing {
    pub fn new(id: u64, puzzles: Vec<ListedPuzzle>) -> Self {
        Self { id, puzzles, page: 0 }
    }

    fn is_long(&self) -> bool {
        self.puzzles.len() > MOST_AT_ONCE
    }

    /// The places of those that Keep and Print apply to.
    fn at_hand(&self) -> Range<usize> {
        let Range { start, end } = if self.is_long() { places_on(self.page) } else { 0..MOST_AT_ONCE };
        start.min(self.puzzles.len())..end.min(self.puzzles.len())
    }

    fn go_to(&mut self, text: &str, cx: &mut Context) {
        let figures = text.replace([',', '.', ' ', '\u{a0}', '\u{202f}'], "");
        match figures.parse::<usize>().ok().filter(|number| (1..=self.puzzles.len()).contains(number)) {
            Some(number) => self.page = page_with(number - 1),
            None => cx.tell_failure(phrase!("listed-no-such", count = self.puzzles.len())),
        }
    }

    fn prove(&self, purpose: Purpose, cx: &mut Context) {
        let places: Vec<usize> = match purpose {
            Purpose::Play(index) => vec![index],
            Purpose::Keep => self.at_hand().filter(|&index| !self.puzzles[index].is_solved(&cx.store)).collect(),
            Purpose::Print => self.at_hand().collect(),
        };
        let well_formed = |index: usize| Some((index, self.puzzles.get(index)?.puzzle().ok()?));
        let puzzles: Vec<_> = places.into_iter().filter_map(well_formed).collect();
        cx.wait_for(phrase!("busy-opening"), move |cancel| {
            let wanted = puzzles.into_iter().take_while(|_| !cancel.is_cancelled());
            let proofs = wanted.map(|(index, puzzle)| (index, Proved::new(&puzzle, cancel))).collect();
            Ok(Completion::send(Message::Proved(purpose, proofs)))
        });
    }

    /// Gives those that have one answer, and notes for each of the others why not. It fails if none is left.
    fn playable(&mut self, proofs: Vec<Proof>) -> Result<Vec<(usize, Proved)>, Phrase> {
        let mut why_none = phrase!("listed-none-kept");
        let is_single = proofs.len() == 1;
        let mut playable = Vec::new();
        for (index, proof) in proofs {
            match proof {
                Ok(proved) => playable.push((index, proved)),
                Err(Unplayable { cause, .. }) => {
                    if is_single {
                        why_none = cause.clone();
                    }
                    self.puzzles[index].description = Err(cause);
                }
            }
        }
        if playable.is_empty() { Err(why_none) } else { Ok(playable) }
    }

    /// Gives the ids of their games.
    fn keep(&mut self, playable: Vec<(usize, Proved)>, cx: &mut Context) -> BTreeSet<String> {
        let mut ids = BTreeSet::new();
        // The last to be added is the first among the waiting trays.
        for (index, proved) in playable.into_iter().rev() {
            let listed = &mut self.puzzles[index];
            let id = proved.keep(listed.is_inferred, cx);
            listed.game_id = Some(id.clone());
            ids.insert(id);
        }
        ids
    }

    fn play(&mut self, playable: Vec<(usize, Proved)>, cx: &mut Context) {
        if let Some(id) = self.keep(playable, cx).pop_first() {
            cx.go(Route::Continue(id));
        }
    }

    fn keep_all(&mut self, playable: Vec<(usize, Proved)>, cx: &mut Context) {
        let kept = phrase!("listed-kept", count = self.keep(playable, cx).len());
        match self.count_bad(self.at_hand()) {
            0 => cx.announce(&kept),
            bad => cx.tell(phrase!("listed-kept-title"), vec![phrase!("listed-some-left", kept = kept, count = bad)]),
        }
        cx.go(Route::Waiting);
    }

    fn print(&self, playable: Vec<(usize, Proved)>, cx: &mut Context) {
        let sheet = |(_, Proved { puzzle, answer, level })| {
            let name = game_name(&cx.store.settings.value, &Variant::imported(), &puzzle, cx.language);
            Sheet { heading: with_level(&name, level, cx.language), puzzle, answer: Some(answer) }
        };
        let sheets = playable.into_iter().map(sheet).collect();
        if let bad @ 1.. = self.count_bad(self.at_hand()) {
            cx.tell(phrase!("print-a-booklet"), vec![phrase!("listed-left-out", count = bad)]);
        }
        cx.show(BookletPage::new(Contents::Listed(sheets)));
    }

    fn count_bad(&self, places: Range<usize>) -> usize {
        self.puzzles[places].iter().filter(|listed| listed.description.is_err()).count()
    }

    fn picture_prefix(&self) -> String {
        format!("listed/{}/", self.id)
    }

    fn introduction(&self, ui: &Ui<'_, Message>) -> Vec<Block> {
        let bad = self.count_bad(0..self.puzzles.len());
        let has_good = bad < self.puzzles.len();
        let mut blocks = Vec::new();
        if has_good {
            let detail = if self.is_long() { phrase!("listed-long-detail") } else { phrase!("listed-detail") };
            blocks.push(ui.paragraph(detail, Tone::Normal));
        }
        if bad > 0 {
            blocks.push(ui.paragraph(phrase!("listed-bad-detail", count = bad), Tone::Bad));
        }
        if has_good {
            blocks.push(self.keep_and_print(ui));
        }
        if self.is_long() {
            blocks.push(Block::TextField {
                label: ui.say(phrase!("listed-go-to")),
                text: String::new(),
                button: Some(ui.say(phrase!("listed-go"))),
                multiline: false,
                token: ui.field_token(Message::GoTo(String::new())),
            });
        }
        blocks
    }

    fn keep_and_print(&self, ui: &Ui<'_, Message>) -> Block {
        let good = || self.puzzles[self.at_hand()].iter().filter(|listed| listed.description.is_ok());
        let has_more = good().any(|listed| listed.standing(ui.store).is_none());
        let (keep, print) = if self.is_long() {
            (phrase!("listed-keep-page"), phrase!("listed-print-page"))
        } else {
            (phrase!("listed-keep"), phrase!("listed-print"))
        };
        Block::buttons([
            ui.button(keep, Message::Prove(Purpose::Keep)).primary().enabled_if(has_more),
            ui.button(print, Message::Prove(Purpose::Print)).enabled_if(good().next().is_some()),
        ])
    }

    fn row(&self, ui: &Ui<'_, Message>, index: usize) -> Block {
        let listed = &self.puzzles[index];
        let puzzle = match listed.puzzle() {
            Ok(puzzle) => puzzle,
            Err(cause) => {
                let why = phrase!("listed-bad", number = index + 1, line = listed.line, cause = cause);
                return ui.paragraph(why, Tone::Bad);
            }
        };
        let name = match puzzle.title() {
            "" => ui.say(phrase!("listed-name", number = index + 1)),
            title => headline(title),
        };
        let detail = match puzzle.author() {
            "" => name_by_rules(&puzzle),
            author => phrase!("listed-by", kind = name_by_rules(&puzzle), author = headline(author)),
        };
        let play = Control::new(name, ui.action(Message::Prove(Purpose::Play(index))));
        let overline = listed.standing(ui.store).map(|word| ui.say(word)).unwrap_or_default();
        let picture = format!("{}{index}", self.picture_prefix());
        RowView { overline, ..RowView::new(play, ui.say(detail), Some(picture)) }.into()
    }
}
