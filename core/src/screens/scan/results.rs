//! What was found in a picture: one puzzle beside its reading, or several to choose from.

use std::sync::Arc;

use calcudoku_engine::draw::{self, Drawing, Frame, Photo, Scene};
use calcudoku_scan::Picture;
use serde::{Deserialize, Serialize};

use super::corners::Corners;
use crate::scan::Scanned;
use crate::screens::common::names::variant_name;
use crate::screens::editor::{Editor, variant_of_scan};
use crate::screens::play::import;
use crate::ui::board::new_picture_name;
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Block, Fault, Outcome, Panel, Pictogram, RowView, Screen, Tone};
use crate::words::{Phrase, phrase};

/// The pixels along a side of a straightened grid. The editor shows it as wide as a phone.
const LARGE: usize = 720;
const SMALL: usize = 300;

pub struct ScanResults {
    picture: Arc<Picture>,
    /// At least one.
    found: Vec<FoundPuzzle>,
}

struct FoundPuzzle {
    scanned: Scanned,
    picture_name: String,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    /// One of several, by its place among them.
    Choose(usize),
    Play,
    CheckInEditor,
    MarkCorners,
}

impl FoundPuzzle {
    fn kind(&self) -> Phrase {
        variant_name(&variant_of_scan(&self.scanned), self.scanned.puzzle.values().len() as u8)
    }
}

impl Lifecycle for ScanResults {
    fn instance(&self, _: &Context) -> String {
        self.found[0].picture_name.clone()
    }

    fn drawing(&self, picture: &str) -> Option<Drawing> {
        let FoundPuzzle { scanned, .. } = self.found.iter().find(|puzzle| puzzle.picture_name == picture)?;
        let photo = Drawing::of(self.photo(scanned));
        if self.only().is_none() {
            return Some(photo);
        }
        let scene = Scene { doubted: scanned.reading.doubts.clone(), ..Scene::new(&scanned.puzzle) };
        let gap = photo.bounds.width / 25.0;
        Some(photo.beside(draw::still(&scanned.puzzle, &scene), gap))
    }
}

impl ScreenModel for ScanResults {
    type Message = Message;
    const NAME: &str = "scan-results";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        match message {
            Message::Choose(index) => {
                let chosen = self.found.get(index).ok_or_else(Fault::no_such_choice)?;
                Self::show(self.picture.clone(), vec![chosen.scanned.clone()], cx);
            }
            Message::Play => {
                let puzzle = self.only().ok_or_else(Fault::no_such_choice)?.puzzle.clone();
                cx.wait_for(phrase!("busy-opening"), move |cancel| import::prove_and_play(&puzzle, cancel));
            }
            Message::CheckInEditor => {
                let scanned = self.only().ok_or_else(Fault::no_such_choice)?;
                Editor::of_scan(scanned, self.photo(scanned))?.show(cx);
            }
            Message::MarkCorners => {
                let corners = self.only().map(|scanned| scanned.reading.grid.corners());
                Corners::new(self.picture.clone(), corners, phrase!("scan-corners-advice"), Self::show).show(cx);
            }
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let found = match &self.found[..] {
            [only] => one(ui, only),
            all => several(ui, all),
        };
        let corners = ui.button(phrase!("scan-mark-corners"), Message::MarkCorners).showing(Pictogram::Cage);
        let another = ui.link(phrase!("scan-another"), Route::Scan).showing(Pictogram::Camera);
        let others =
            vec![ui.row(corners, phrase!("scan-mark-corners-detail")), ui.row(another, phrase!("scan-detail"))];
        ui.page(phrase!("scan-a-puzzle"), vec![Panel::plain(found), Panel::plain(others)])
    }
}

impl ScanResults {
    /// A puzzle with doubts goes straight on to the editor, and Back leads from there to this page.
    pub(super) fn show(picture: Arc<Picture>, found: Vec<Scanned>, cx: &mut Context) {
        let found =
            found.into_iter().map(|scanned| FoundPuzzle { scanned, picture_name: new_picture_name() }).collect();
        let results = Self { picture, found };
        let has_doubts = results.only().is_some_and(|scanned| !scanned.doubts.is_empty());
        cx.show(results);
        if has_doubts {
            cx.send(Message::CheckInEditor);
        }
    }

    /// The puzzle, unless there is still a choice.
    fn only(&self) -> Option<&Scanned> {
        if let [only] = &self.found[..] { Some(&only.scanned) } else { None }
    }

    /// A puzzle's part of the picture, straightened to lie where its board is drawn.
    fn photo(&self, scanned: &Scanned) -> Photo {
        let size = scanned.puzzle.values().len() as f32;
        let pixels = if self.only().is_some() { LARGE } else { SMALL };
        let square = scanned.reading.grid.straightened(&self.picture, pixels);
        Photo::new(square.width, square.height, square.rgba, Frame::new(0.0, 0.0, size, size))
    }
}

fn one(ui: &Ui<'_, Message>, puzzle: &FoundPuzzle) -> Vec<Block> {
    let caption = ui.say(phrase!("scan-caption"));
    let mut blocks = vec![Block::Illustration { picture: puzzle.picture_name.clone(), caption }];
    let check = ui.button(phrase!("scan-check"), Message::CheckInEditor);
    match puzzle.scanned.doubts.len() {
        0 => blocks.extend([
            ui.paragraph(phrase!("scan-sure", kind = puzzle.kind()), Tone::Good),
            Block::buttons([ui.button(phrase!("editor-play"), Message::Play).primary(), check]),
        ]),
        doubts => blocks.extend([
            ui.paragraph(phrase!("scan-unsure", kind = puzzle.kind(), count = doubts), Tone::Normal),
            Block::buttons([check.primary()]),
        ]),
    }
    blocks
}

fn several(ui: &Ui<'_, Message>, found: &[FoundPuzzle]) -> Vec<Block> {
    let mut tiles = Vec::new();
    for (index, puzzle) in found.iter().enumerate() {
        let label = phrase!("scan-one-of-several", number = index + 1, kind = puzzle.kind());
        let choose = ui.button(label, Message::Choose(index));
        tiles.push(RowView::new(choose, String::new(), Some(puzzle.picture_name.clone())));
    }
    vec![ui.paragraph(phrase!("scan-several", count = found.len()), Tone::Normal), Block::Gallery { tiles }]
}
