//! Where everything goes in a booklet. Lengths are points from the top-left corner of the page.

use super::font::Font;
use super::{Paper, Sheet, small_print};
use crate::Language;
use crate::draw::{self, Drawing, Figure, Frame, Ink, Point};
use crate::puzzle::{Digit, Parts, Puzzle};
use crate::words::phrase;

pub(super) const MARGIN: f32 = 40.0;
const GUTTER: f32 = 20.0;
/// A 3 by 3 tray that filled the page would look absurd.
const LARGEST_SQUARE: f32 = 85.0;
/// No target or other text is set smaller while fewer trays on the page would help.
pub(super) const SMALLEST_TYPE: f32 = 6.0;
/// Rules that would have to be smaller get a page with fewer trays, and then run on to the next.
const SMALLEST_RULES: f32 = 7.0;
const TITLE: Font = Font { size: 16.0, bold: true };
const PROSE: Font = Font { size: 11.0, bold: false };
const FOOTER: Font = Font { size: 8.0, bold: false };

pub(super) type Page = Vec<Figure>;

/// A tray under its heading.
struct Entry<'a> {
    heading: String,
    byline: Option<String>,
    puzzle: &'a Puzzle,
    answer: Option<&'a [Digit]>,
}

impl Entry<'_> {
    /// In points. An answer is there for its numbers, so it leaves out clues that would be too small to read.
    fn drawn(&self, width: f32, height: f32) -> Drawing {
        let Some(answer) = self.answer else { return scaled_tray(self.puzzle, self.puzzle.givens(), width, height) };
        let numbers: Vec<_> = answer.iter().copied().map(Some).collect();
        let whole = scaled_tray(self.puzzle, &numbers, width, height);
        if whole.figures().all(is_legible) {
            return whole;
        }
        let parts = Parts { givens: self.puzzle.to_parts().givens, ..Parts::default() };
        scaled_tray(&Puzzle::assemble(self.puzzle.layout().clone(), parts), &numbers, width, height)
    }
}

fn scaled_tray(puzzle: &Puzzle, numbers: &[Option<Digit>], width: f32, height: f32) -> Drawing {
    let Frame { width: across, height: down, .. } = draw::for_paper(puzzle, numbers.to_vec()).bounds;
    let scale = (width / across).min(height / down).min(LARGEST_SQUARE);
    let drawing = draw::for_paper_with_targets(puzzle, numbers.to_vec(), SMALLEST_TYPE / scale);
    let Frame { x, y, .. } = drawing.bounds;
    let under = drawing.figures().map(|figure| figure.clone().moved(-x, -y).scaled(scale)).collect();
    Drawing { bounds: Frame::new(0.0, 0.0, scale * across, scale * down), under, ..Drawing::default() }
}

fn is_legible(figure: &Figure) -> bool {
    // Sizes are written with two decimals.
    !matches!(figure, Figure::Glyphs { size, .. } if *size < SMALLEST_TYPE - 0.004)
}

/// Each page has room for the first of these counts at which all fits on it legibly, or else the last.
fn paginate<T>(mut items: &[T], counts: &[usize], set: impl Fn(&[T], usize) -> Vec<Page>) -> Vec<Page> {
    let mut pages = Vec::new();
    while !items.is_empty() {
        for count in counts {
            let (taken, rest) = items.split_at(items.len().min(*count));
            let tried = set(taken, *count);
            if counts.last() == Some(count) || matches!(&tried[..], [page] if page.iter().all(is_legible)) {
                pages.extend(tried);
                items = rest;
                break;
            }
        }
    }
    pages
}

pub(super) fn lay_out(sheets: &[Sheet], per_page: usize, paper: Paper, language: Language) -> Vec<Page> {
    let [width, height] = paper.size();
    let body = Frame::new(MARGIN, MARGIN, width - 2.0 * MARGIN, height - 2.0 * MARGIN - 2.0 * FOOTER.size);
    let numbered: Vec<(usize, &Sheet)> = (1..).zip(sheets).collect();
    let booklet = Booklet { body, language, is_numbered: sheets.len() > 1 };
    let counts: Vec<usize> = [per_page].into_iter().chain([4, 2, 1].into_iter().filter(|&n| n < per_page)).collect();
    let mut pages = paginate(&numbered, &counts, |sheets, per_page| booklet.puzzles(sheets, per_page));
    pages.extend(booklet.answers(&numbered));
    pages.extend(booklet.messages(&numbered));
    // A PDF must have a page.
    pages.resize(pages.len().max(1), Page::new());
    let count = pages.len();
    for (number, page) in (1_usize..).zip(&mut pages) {
        let text = phrase!("print-footer", page = number, pages = count).say(language);
        let at = Point::new((width - FOOTER.width(&text)) / 2.0, height - MARGIN);
        page.push(line(text, at, FOOTER, Ink::Muted));
    }
    pages
}

struct Booklet {
    body: Frame,
    language: Language,
    is_numbered: bool,
}

impl Booklet {
    fn heading(&self, number: usize, sheet: &Sheet) -> String {
        let heading = sheet.heading.clone();
        if self.is_numbered {
            phrase!("print-numbered", number = number, heading = heading).say(self.language)
        } else {
            heading
        }
    }

    fn puzzles(&self, sheets: &[(usize, &Sheet)], per_page: usize) -> Vec<Page> {
        let (font, lines) = self.fitted(&small_print::paragraphs(sheets, self.language), per_page);
        let text_height = (lines.len() as f32 * font.leading()).min(self.body.height / 3.0);
        let entries = sheets.iter().map(|&(number, sheet @ Sheet { puzzle, .. })| Entry {
            heading: self.heading(number, sheet),
            byline: (!puzzle.author().is_empty())
                .then(|| phrase!("print-author", author = puzzle.author()).say(self.language)),
            puzzle,
            answer: None,
        });
        let columns = if per_page > 2 { 2 } else { 1 };
        let room = Frame { height: self.body.height - text_height - GUTTER, ..self.body };
        let heading = Font { size: if per_page == 1 { 16.0 } else { 11.0 }, bold: true };
        let (page, bottom) = grid(entries.collect(), room, [columns, per_page.div_ceil(columns)], heading);
        self.flowed(page, bottom + GUTTER, lines.into_iter().map(|text| (text, font)))
    }

    /// The paragraphs as lines, in type that leaves the trays two thirds of the page if it can be read so.
    fn fitted(&self, paragraphs: &[String], per_page: usize) -> (Font, Vec<String>) {
        let mut font = if per_page == 1 { PROSE } else { Font { size: 8.5, ..PROSE } };
        let smallest = if per_page == 1 { 9.0 } else { SMALLEST_RULES };
        loop {
            let lines: Vec<String> = paragraphs.iter().flat_map(|text| font.wrapped(text, self.body.width)).collect();
            if font.size <= smallest || lines.len() as f32 * font.leading() <= self.body.height / 3.0 {
                return (font, lines);
            }
            font.size -= 0.5;
        }
    }

    /// Sets lines from `top` down a page, and on as many more as they need.
    fn flowed(&self, mut page: Page, mut top: f32, lines: impl IntoIterator<Item = (String, Font)>) -> Vec<Page> {
        let mut pages = Vec::new();
        for (text, font) in lines {
            if top + font.size > self.body.y + self.body.height {
                pages.push(std::mem::take(&mut page));
                top = self.body.y;
            }
            page.push(line(text, Point::new(MARGIN, top + font.size), font, Ink::Body));
            top += font.leading();
        }
        pages.push(page);
        pages
    }

    /// A message is for whoever has solved the puzzle, and may give its answer away. So these are on pages of their own.
    fn messages(&self, sheets: &[(usize, &Sheet)]) -> Vec<Page> {
        let heading = Font { bold: true, ..PROSE };
        let mut lines = Vec::new();
        for &(number, sheet) in sheets.iter().filter(|(_, sheet)| !sheet.puzzle.message().is_empty()) {
            lines.push((String::new(), PROSE));
            lines.push((heading.clipped(&self.heading(number, sheet), self.body.width), heading));
            for paragraph in small_print::paragraphs_of(sheet.puzzle.message()) {
                lines.extend(PROSE.wrapped(&paragraph, self.body.width).into_iter().map(|text| (text, PROSE)));
            }
        }
        if lines.is_empty() {
            return Vec::new();
        }
        lines.insert(0, (phrase!("print-messages").say(self.language), TITLE));
        self.flowed(Page::new(), self.body.y, lines)
    }

    fn answers(&self, sheets: &[(usize, &Sheet)]) -> Vec<Page> {
        let answered: Vec<_> = sheets.iter().copied().filter(|(_, sheet)| sheet.answer.is_some()).collect();
        let below_title = TITLE.size + GUTTER;
        let room = Frame { y: self.body.y + below_title, height: self.body.height - below_title, ..self.body };
        let page = |answers: &[(usize, &Sheet)], per_page: usize| {
            let entries = answers.iter().map(|&(number, sheet)| Entry {
                heading: self.heading(number, sheet),
                byline: None,
                puzzle: &sheet.puzzle,
                answer: sheet.answer.as_deref(),
            });
            let columns = per_page.isqrt();
            let title = phrase!("print-answers", count = answered.len()).say(self.language);
            let mut page = vec![line(title, Point::new(MARGIN, MARGIN + TITLE.size), TITLE, Ink::Body)];
            page.extend(grid(entries.collect(), room, [columns, per_page / columns], Font { size: 9.0, bold: true }).0);
            vec![page]
        };
        paginate(&answered, &[12, 4, 1], page)
    }
}

/// Sets the entries out in reading order, and says how far down the page they reach.
fn grid(entries: Vec<Entry<'_>>, room: Frame, [columns, rows]: [usize; 2], heading: Font) -> (Page, f32) {
    let byline = Font { size: 0.8 * heading.size, bold: false };
    let share = |length: f32, count: usize| (length + GUTTER) / count as f32 - GUTTER;
    let has_bylines = entries.iter().any(|entry| entry.byline.is_some());
    let above = 1.5 * heading.size + if has_bylines { byline.leading() } else { 0.0 };
    let width = share(room.width, columns);
    let height = (share(room.height, rows) - above).min(width);
    let (mut page, mut bottom) = (Page::new(), room.y);
    for (index, entry) in entries.into_iter().enumerate() {
        let Drawing { bounds, under: figures, .. } = entry.drawn(width, height);
        let margin = (width - bounds.width) / 2.0;
        let x = room.x + (index % columns) as f32 * (width + GUTTER) + margin;
        let y = room.y + (index / columns) as f32 * (above + height + GUTTER);
        let at = Point::new(x, y + heading.size);
        page.push(line(heading.clipped(&entry.heading, width - margin), at, heading, Ink::Body));
        let at = at.moved(0.0, byline.leading());
        page.extend(entry.byline.map(|text| line(byline.clipped(&text, width - margin), at, byline, Ink::Muted)));
        page.extend(figures.into_iter().map(|figure| figure.moved(x, y + above)));
        bottom = bottom.max(y + above + bounds.height);
    }
    (page, bottom)
}

pub(super) fn line(text: String, at: Point, Font { size, bold }: Font, ink: Ink) -> Figure {
    Figure::Glyphs { text, at, size, bold, centred: false, ink }
}
