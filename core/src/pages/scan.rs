//! Where scanning begins, and what was found in a picture.

use std::sync::Arc;

use calcudoku_engine::draw::{self, Drawing, Frame, Photo, Scene};
use calcudoku_scan::Picture;

use super::PageContext;
use crate::boards::{kind_name, new_picture_name};
use crate::store::Draft;
use crate::view::{Block, Page, PageView, Panel, Pictogram, ScanIntent, Tone, TrayRow, Wording};
use crate::words::{Phrase, phrase};
use crate::{Language, Scanned};

/// The pixels along a side of a straightened grid. The editor shows it as wide as a phone.
const LARGE: usize = 720;
const SMALL: usize = 300;

impl PageContext<'_> {
    pub(super) fn scan_entry(&self) -> Block {
        let control = self.words.control(phrase!("scan-a-puzzle"), Page::Scan).showing(Pictogram::Camera);
        self.words.entry(control, phrase!("scan-detail"))
    }

    pub(super) fn scan(&self) -> Vec<Panel> {
        let words = self.words;
        let sources = [
            words.control(phrase!("scan-take-photo"), ScanIntent::TakePhoto).primary(),
            words.control(phrase!("scan-choose-picture"), ScanIntent::PickPicture),
        ];
        vec![Panel::plain(vec![
            words.paragraph(phrase!("scan-kinds"), Tone::Normal),
            words.paragraph(phrase!("scan-tips"), Tone::Normal),
            Block::buttons(sources),
            self.quiet(phrase!("scan-not-kept")),
        ])]
    }
}

/// The puzzles of one picture. It lasts only as long as its page, and is never stored.
pub(crate) struct Findings {
    pub picture: Arc<Picture>,
    /// At least one.
    pub found: Vec<Finding>,
}

#[derive(Clone)]
pub(crate) struct Finding {
    pub scanned: Scanned,
    /// Its drawing's name.
    pub name: String,
}

impl Finding {
    fn kind(&self) -> Phrase {
        let draft = Draft::of_scan(&self.scanned);
        kind_name(&draft.variant, draft.puzzle.values.len() as u8)
    }
}

impl Findings {
    pub fn new(picture: Arc<Picture>, found: Vec<Scanned>) -> Self {
        Self {
            picture,
            found: found.into_iter().map(|scanned| Finding { scanned, name: new_picture_name() }).collect(),
        }
    }

    /// The puzzle, unless there is still a choice.
    pub fn only(&self) -> Option<&Scanned> {
        if let [only] = &self.found[..] { Some(&only.scanned) } else { None }
    }

    /// A puzzle's part of the picture, straightened to lie where its tray is drawn.
    pub fn photo(&self, scanned: &Scanned) -> Photo {
        let (size, pixels) = (scanned.puzzle.values().len() as f32, if self.only().is_some() { LARGE } else { SMALL });
        let square = scanned.reading.grid.straightened(&self.picture, pixels);
        Photo::new(square.width, square.height, square.rgba, Frame::new(0.0, 0.0, size, size))
    }

    pub fn drawing(&self, name: &str) -> Option<Drawing> {
        let Finding { scanned, .. } = self.found.iter().find(|finding| finding.name == name)?;
        let photo = Drawing::of(self.photo(scanned));
        if self.only().is_none() {
            return Some(photo);
        }
        let doubted = scanned.reading.doubts.clone();
        let gap = photo.bounds.width / 25.0;
        Some(photo.beside(draw::still(&scanned.puzzle, &Scene { doubted, ..Scene::new(&scanned.puzzle) }), gap))
    }

    pub fn view(&self, words: Language) -> PageView {
        let blocks = if let [only] = &self.found[..] { one(only, words) } else { several(&self.found, words) };
        let corners = words.control(phrase!("scan-mark-corners"), ScanIntent::MarkCorners).showing(Pictogram::Cage);
        let another = words.control(phrase!("scan-another"), Page::Scan).showing(Pictogram::Camera);
        let others = vec![
            words.entry(corners, phrase!("scan-mark-corners-detail")),
            words.entry(another, phrase!("scan-detail")),
        ];
        let (title, panels) = (phrase!("scan-a-puzzle").say(words), vec![Panel::plain(blocks), Panel::plain(others)]);
        let mut view = PageView { title, shortcuts: Vec::new(), panels };
        view.assign_ids();
        view
    }
}

fn one(finding: &Finding, words: Language) -> Vec<Block> {
    let (kind, doubts) = (finding.kind(), finding.scanned.doubts.len());
    let check = words.control(phrase!("scan-check"), ScanIntent::Check);
    let (verdict, buttons) = if doubts == 0 {
        let play = words.control(phrase!("editor-play"), ScanIntent::Play).primary();
        (words.paragraph(phrase!("scan-sure", kind = kind), Tone::Good), vec![play, check])
    } else {
        (words.paragraph(phrase!("scan-unsure", kind = kind, count = doubts), Tone::Normal), vec![check.primary()])
    };
    let both = Block::Illustration { picture: finding.name.clone(), caption: phrase!("scan-caption").say(words) };
    vec![both, verdict, Block::buttons(buttons)]
}

fn several(found: &[Finding], words: Language) -> Vec<Block> {
    let tile = |(index, finding): (usize, &Finding)| {
        let label = phrase!("scan-one-of-several", number = index + 1, kind = finding.kind());
        TrayRow::new(words.control(label, ScanIntent::Choose(index)), String::new(), Some(finding.name.clone()))
    };
    vec![
        words.paragraph(phrase!("scan-several", count = found.len()), Tone::Normal),
        Block::Gallery { tiles: found.iter().enumerate().map(tile).collect() },
    ]
}
