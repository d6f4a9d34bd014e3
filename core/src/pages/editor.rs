//! Where typing a puzzle in begins, and the two pages that lie over the editor.

use calcudoku_engine::generator::Kind;
use calcudoku_engine::puzzle::{ChessMove, ClueKind, Diagonal};

use super::{PageContext, size_name};
use crate::boards::{headline, kind_name};
use crate::store::LONGEST_TITLE;
use crate::view::{
    Block, Control, DraftIntent, DraftRule, DraftText, DraftTool, Intent, Page, Panel, Pictogram, TrayRow, Wording,
};
use crate::words::{Phrase, phrase};

impl PageContext<'_> {
    pub(super) fn new_draft(&self, variant: &str, size: u8) -> Vec<Panel> {
        let words = self.words;
        let show = |kind: &Kind, size: u8| {
            let nearest = kind.sizes().into_iter().min_by_key(|offered| offered.abs_diff(size)).unwrap_or(size);
            Intent::Swap(Page::NewDraft(kind.id.to_owned(), nearest))
        };
        let kind = Kind::from_id(variant).unwrap_or(&Kind::all()[0]);
        let kinds = Kind::all()
            .iter()
            .map(|other| words.control(other.name(), show(other, size)).selected_if(other.id == kind.id));
        let sizes = kind
            .sizes()
            .into_iter()
            .map(|other| words.control(size_name(other), show(kind, other)).selected_if(other == size));
        let (mut panels, mut begin) = (Vec::new(), Intent::NewDraft(kind.id.to_owned(), size));
        if let Some(draft) = &self.store.draft.value {
            let name = kind_name(&draft.variant, draft.puzzle.values.len() as u8);
            let control = words.control(phrase!("draft-continue"), Intent::EditDraft).showing(Pictogram::Cage);
            panels.push(Panel::plain(vec![
                words.entry(control, phrase!("draft-detail", kind = name, clues = draft.clue_count())),
            ]));
            begin = Intent::Confirm(Box::new(begin));
        }
        panels.push(Panel::plain(vec![
            Block::Dropdown { label: phrase!("kind-of-tray").say(words), options: kinds.collect() },
            self.quiet(kind.blurb()),
            words.choice(phrase!("size"), sizes),
            Block::buttons([words.control(phrase!("draft-begin"), begin).primary()]),
        ]));
        panels.extend(self.other_drafts());
        panels
    }

    fn other_drafts(&self) -> Option<Panel> {
        let (words, mut rows) = (self.words, Vec::new());
        for (index, draft) in self.store.other_drafts.value.iter().enumerate() {
            let (kind, title) = (kind_name(&draft.variant, draft.puzzle.values.len() as u8), &draft.puzzle.title);
            let name = if title.is_empty() { phrase!("draft-other").say(words) } else { headline(title) };
            let discard = Intent::Confirm(Box::new(Intent::Draft(DraftIntent::Discard(index))));
            let dismiss = Some(words.control(phrase!("draft-discard", name = name.as_str()), discard));
            let open = Control::new(name, Intent::Draft(DraftIntent::Open(index)));
            let detail = phrase!("draft-detail", kind = kind, clues = draft.clue_count()).say(words);
            rows.push(TrayRow { dismiss, ..TrayRow::new(open, detail, None) }.into());
        }
        (!rows.is_empty()).then(|| words.panel(phrase!("draft-others"), rows))
    }

    pub(super) fn draft_tools(&self) -> Vec<Panel> {
        let words = self.words;
        let entry = |(tool, detail): (DraftTool, Phrase)| {
            words.entry(words.control(tool.name(), Intent::Draft(DraftIntent::Use(tool))), detail)
        };
        let cages = [
            (DraftTool::Cage, phrase!("editor-tool-cage-detail")),
            (DraftTool::CageInPieces, phrase!("editor-tool-pieces-detail")),
            (DraftTool::CageWithoutTarget, phrase!("editor-tool-no-target-detail")),
        ];
        let clues = ClueKind::ALL.iter().map(|&kind| (DraftTool::Clue(kind), (kind.declaration().words.reminder)()));
        let is_one_grid = self.puzzle.is_some_and(|puzzle| puzzle.layout().grids().len() == 1);
        let region = is_one_grid.then(|| entry((DraftTool::Region, phrase!("editor-tool-region-detail"))));
        let details = words.control(phrase!("draft-details"), Intent::Swap(Page::DraftDetails));
        vec![
            Panel::plain(cages.map(entry).into()),
            Panel::plain(clues.map(entry).collect()),
            Panel::plain(region.into_iter().chain([words.entry(details, phrase!("draft-details-detail"))]).collect()),
        ]
    }

    pub(super) fn draft_details(&self) -> Vec<Panel> {
        let (words, Some(draft)) = (self.words, self.draft) else { return Vec::new() };
        let field = |label: Phrase, text: &str, field| {
            words.name_field(label, text, LONGEST_TITLE, Intent::Draft(DraftIntent::Write(field)))
        };
        // What would make no puzzle, such as a Tenth Box without boxes, cannot be chosen.
        let control = |label, rule, on| {
            let control = words.control(label, Intent::Draft(DraftIntent::Set(rule, on)));
            control.selected_if(draft.has(rule)).enabled_if(draft.with(rule, on).to_puzzle().is_ok())
        };
        let switch =
            |(label, rule)| Block::Setting { control: control(label, rule, !draft.has(rule)), detail: String::new() };
        let width = draft.puzzle.values.len();
        let shapes = (2..width).filter(|&rows| width.is_multiple_of(rows)).map(|rows| {
            let label = phrase!("draft-box-shape", rows = rows, columns = width / rows);
            control(label, DraftRule::Boxes(Some([rows, width / rows])), true)
        });
        let no_boxes = control(phrase!("draft-no-boxes"), DraftRule::Boxes(None), true);
        let boxes = words.choice(phrase!("draft-boxes"), [no_boxes].into_iter().chain(shapes));
        let houses = [
            (phrase!("house-diagonal-down"), DraftRule::Diagonal(Diagonal::Down)),
            (phrase!("house-diagonal-up"), DraftRule::Diagonal(Diagonal::Up)),
            (phrase!("house-tenth-box"), DraftRule::TenthBox),
        ];
        let houses = houses.map(|(name, rule)| switch((phrase!("editor-capital", name = name), rule)));
        let apart = [ChessMove::Knight, ChessMove::King]
            .map(|piece| switch((phrase!("editor-capital", name = piece.name()), DraftRule::Apart(piece))));
        let cages = [
            (phrase!("draft-cage-repeats"), DraftRule::CageRepeats),
            (phrase!("draft-hide-signs"), DraftRule::HideSigns),
        ];
        let marks = ClueKind::ALL.iter().copied().filter(|kind| kind.absence().is_some());
        let marks = marks.map(|kind| switch((DraftTool::Clue(kind).name(), DraftRule::AllShown(kind))));
        vec![
            Panel::plain(
                [
                    field(phrase!("draft-title"), &draft.puzzle.title, DraftText::Title),
                    field(phrase!("draft-author"), &draft.puzzle.author, DraftText::Author),
                ]
                .concat(),
            ),
            words.panel(phrase!("draft-houses"), [boxes].into_iter().chain(houses).collect()),
            words.panel(phrase!("draft-apart"), apart.into()),
            words.panel(phrase!("draft-cages"), cages.map(switch).into()),
            words.panel(phrase!("draft-all-shown"), marks.collect()),
        ]
    }
}
