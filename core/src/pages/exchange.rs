//! Puzzles in and out: opening, sharing and printing.

use calcudoku_engine::exchange::{share_code, suits_sudokupad};
use calcudoku_engine::generator::Kind;

use super::{PageContext, usual_pick};
use crate::store::Preferences;
use crate::view::{Block, Booklet, Control, Export, Intent, Page, Panel, Pictogram, Tone, Tool, Wording};
use crate::words::phrase;

/// Nobody would copy a longer one by eye.
const LONGEST_SHOWN_CODE: usize = 300;

impl PageContext<'_> {
    pub(super) fn open(&self) -> Vec<Panel> {
        let words = self.words;
        let text_box =
            Block::TextBox { placeholder: phrase!("open-placeholder").say(words), button: phrase!("open").say(words) };
        let sources = [
            words.control(phrase!("paste"), Intent::Paste).being(Tool::Paste),
            words.control(phrase!("choose-a-file"), Intent::PickFile),
        ];
        vec![Panel::plain(vec![text_box, Block::buttons(sources), self.quiet(phrase!("open-formats"))])]
    }

    pub(super) fn share(&self) -> Vec<Panel> {
        let (words, Some(puzzle)) = (self.words, self.puzzle) else { return Vec::new() };
        let send = |label, export| words.control(label, Intent::Send(export));
        let mut share = vec![
            self.quiet(phrase!("share-detail")),
            Block::buttons([
                send(phrase!("share-link"), Export::Link).primary(),
                send(phrase!("share-code"), Export::Code),
            ]),
        ];
        let code = share_code(puzzle);
        if code.len() <= LONGEST_SHOWN_CODE {
            share.insert(1, Block::Paragraph { text: code, tone: Tone::Normal });
        }
        if suits_sudokupad(puzzle) {
            let control = send(phrase!("solve-on-sudokupad"), Export::SudokuPad).showing(Pictogram::Open);
            share.push(words.entry(control, phrase!("sudokupad-detail")));
        }
        vec![words.panel(phrase!("share"), share), words.panel(phrase!("print"), self.printing(None))]
    }

    pub(super) fn booklet(&self, booklet: &Booklet) -> Vec<Panel> {
        let (words, kind) = (self.words, Kind::from_id(&booklet.variant).unwrap_or(&Kind::all()[0]));
        let option = |label: u8, other: Booklet| {
            let selected = other == *booklet;
            Control::new(label.to_string(), Intent::Swap(Page::Booklet(other))).selected_if(selected)
        };
        let trays = [4, 6, 12, 24].map(|trays| option(trays, Booklet { trays, ..booklet.clone() }));
        let per_page = [1, 2, 4, 6].map(|per_page| option(per_page, Booklet { per_page, ..booklet.clone() }));
        let mut blocks = self.size_and_level(kind, &usual_pick(kind, &self.store.settings.value));
        blocks.extend([
            words.choice(phrase!("booklet-trays"), trays),
            words.choice(phrase!("booklet-per-page"), per_page),
            self.quiet(phrase!("print-fewer")),
        ]);
        blocks.extend(self.printing(Some(booklet)));
        vec![words.panel(kind.name(), blocks)]
    }

    fn printing(&self, booklet: Option<&Booklet>) -> Vec<Block> {
        let (words, now) = (self.words, &self.store.settings.value.preferences);
        let paper = |(letter_paper, name)| {
            let choose = Intent::Prefer(Preferences { letter_paper, ..now.clone() });
            words.control(name, choose).selected_if(letter_paper == now.letter_paper)
        };
        let pdf = |label, print| words.control(label, Intent::Send(Export::Pdf { booklet: booklet.cloned(), print }));
        vec![
            words.choice(phrase!("paper"), [(false, phrase!("paper-a4")), (true, phrase!("paper-letter"))].map(paper)),
            Block::buttons([pdf(phrase!("print"), true).primary(), pdf(phrase!("share-pdf"), false)]),
        ]
    }
}
