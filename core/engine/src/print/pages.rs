//! Where everything goes in a booklet. Lengths are points from the top-left corner of the page.

use super::font::{self, Font};
use super::sheet::{NumberedSheet, Paper, Sheet, untitled};
use super::slots::{BoardSlots, GUTTER, HeadedBoard, is_legible};
use super::small_print;
use crate::Language;
use crate::draw::{Figure, Frame, Ink, Point};
use crate::puzzle::Puzzle;
use crate::words::phrase;

pub(super) const MARGIN: f32 = 40.0;
/// Rules that would have to be smaller get a page with fewer puzzles, and then run on to the next.
const SMALLEST_RULES: f32 = 7.0;
const ANSWERS_PER_PAGE: [usize; 3] = [12, 4, 1];
const TITLE: Font = Font { size: 16.0, bold: true };
const PROSE: Font = Font { size: 11.0, bold: false };
const ANSWER_HEADING: Font = Font { size: 9.0, bold: true };
const FOOTER: Font = Font { size: 8.0, bold: false };

pub(super) type PrintedPage = Vec<Figure>;

#[derive(Clone, Copy)]
pub(super) struct PageStyle<'a> {
    pub title: &'a str,
    pub has_name_line: bool,
    pub suits_two_sides: bool,
    /// Whether the letters that our font lacks come from elsewhere.
    pub has_every_letter: bool,
    pub per_page: usize,
    pub paper: Paper,
    pub language: Language,
}

pub(super) fn lay_out(sheets: &[Sheet], style: &PageStyle<'_>) -> Vec<PrintedPage> {
    let PageStyle { per_page, language, .. } = *style;
    let [width, height] = style.paper.size();
    let body = Frame::new(MARGIN, MARGIN, width - 2.0 * MARGIN, height - 2.0 * MARGIN - 2.0 * FOOTER.size);
    let layout = BookletLayout { body, style: *style, shows_numbers: sheets.len() > 1 };
    let sheets: Vec<NumberedSheet<'_>> =
        (1..).zip(sheets).map(|(number, sheet)| NumberedSheet { number, sheet }).collect();

    let mut counts = vec![per_page];
    counts.extend([4, 2, 1].into_iter().filter(|&fewer| fewer < per_page));
    let mut pages = paginate(&sheets, &counts, |sheets, per_page| layout.puzzle_pages(sheets, per_page));
    let answers = layout.answer_pages(&sheets);
    if style.suits_two_sides && !answers.is_empty() && pages.len() % 2 == 1 {
        let text = phrase!("print-blank-page").say(language);
        pages.push(vec![FOOTER.line(text, Point::new(MARGIN, MARGIN + FOOTER.size), Ink::Muted)]);
    }
    pages.extend(answers);
    pages.extend(layout.message_pages(&sheets));
    // A PDF must have a page.
    if pages.is_empty() {
        pages.push(PrintedPage::new());
    }

    let count = pages.len();
    for (number, page) in (1_usize..).zip(&mut pages) {
        let text = phrase!("print-footer", page = number, pages = count).say(language);
        let at = Point::new((width - FOOTER.width(&text)) / 2.0, height - MARGIN);
        page.push(FOOTER.line(text, at, Ink::Muted));
    }
    pages
}

/// Each page has room for the first of these counts at which all fits on it legibly, or else the last.
/// `set` takes some items and the count to leave room for, and may need several pages for them.
fn paginate<T>(mut items: &[T], counts: &[usize], set: impl Fn(&[T], usize) -> Vec<PrintedPage>) -> Vec<PrintedPage> {
    let mut pages = Vec::new();
    while !items.is_empty() {
        for count in counts {
            let (taken, rest) = items.split_at(items.len().min(*count));
            let tried = set(taken, *count);
            let fits = matches!(&tried[..], [page] if page.iter().all(is_legible));
            if fits || counts.last() == Some(count) {
                pages.extend(tried);
                items = rest;
                break;
            }
        }
    }
    pages
}

struct BookletLayout<'a> {
    /// The part of a page within the margins and above the footer.
    body: Frame,
    style: PageStyle<'a>,
    shows_numbers: bool,
}

impl BookletLayout<'_> {
    /// Whether a text has words, of which the page could show none.
    fn is_lost(&self, text: &str) -> bool {
        let has_words = |text: &str| text.contains(char::is_alphabetic);
        !self.style.has_every_letter && has_words(text) && !has_words(&font::printable(text))
    }

    fn heading(&self, NumberedSheet { number, sheet }: NumberedSheet<'_>) -> String {
        let title = sheet.puzzle.title();
        let heading = if self.is_lost(title) {
            sheet.heading.replace(title, &untitled(&sheet.puzzle, self.style.language))
        } else {
            sheet.heading.clone()
        };
        if self.shows_numbers {
            phrase!("print-numbered", number = number, heading = heading).say(self.style.language)
        } else {
            heading
        }
    }

    fn byline(&self, puzzle: &Puzzle) -> Option<String> {
        match puzzle.author() {
            author if author.is_empty() || self.is_lost(author) => None,
            author => Some(phrase!("print-author", author = author).say(self.style.language)),
        }
    }

    /// The booklet's title and the line for a name, as far as it has them, and where the puzzles begin.
    fn head(&self) -> (PrintedPage, f32) {
        let mut page = PrintedPage::new();
        let mut top = self.body.y;
        if let Some(title) = self.title() {
            page.push(TITLE.line(
                TITLE.clipped(title, self.body.width),
                Point::new(MARGIN, top + TITLE.size),
                Ink::Body,
            ));
            top += TITLE.size + GUTTER / 2.0;
        }
        if self.style.has_name_line {
            top += GUTTER;
            for (label, from, to) in [(phrase!("print-name"), 0.0, 0.64), (phrase!("print-date"), 0.68, 1.0)] {
                let label = label.say(self.style.language);
                let [start, end] = [from, to].map(|share| Point::new(MARGIN + share * self.body.width, top));
                let blank = [start.moved(PROSE.width(&label) + PROSE.size / 2.0, 2.0), end.moved(0.0, 2.0)];
                page.extend([PROSE.line(label, start, Ink::Body), Figure::line(blank, 0.6, Ink::Muted)]);
            }
            top += GUTTER;
        }
        (page, top)
    }

    fn title(&self) -> Option<&str> {
        Some(self.style.title).filter(|title| !title.is_empty() && !self.is_lost(title))
    }

    /// One page of puzzles, and as many more as their rules run on to.
    fn puzzle_pages(&self, sheets: &[NumberedSheet<'_>], per_page: usize) -> Vec<PrintedPage> {
        let mut paragraphs = small_print::paragraphs(sheets, self.style.language);
        if !self.style.has_every_letter && sheets.iter().any(|numbered| !numbered.sheet.prints_every_letter()) {
            paragraphs.push(phrase!("print-missing-letters").say(self.style.language));
        }
        let (font, lines) = self.fit_rules(&paragraphs, per_page);
        let (mut page, top) = self.head();
        let rules_height = (lines.len() as f32 * font.leading()).min(self.body.height / 3.0);
        let boards = sheets.iter().map(|&numbered| HeadedBoard {
            heading: self.heading(numbered),
            byline: self.byline(&numbered.sheet.puzzle),
            puzzle: &numbered.sheet.puzzle,
            answer: None,
        });
        let columns = if per_page > 2 { 2 } else { 1 };
        let slots = BoardSlots {
            room: Frame { y: top, height: self.body.height - (top - self.body.y) - rules_height - GUTTER, ..self.body },
            columns,
            rows: per_page.div_ceil(columns),
            heading: Font { size: if per_page == 1 { 16.0 } else { 11.0 }, bold: true },
        };
        let bottom = slots.fill(&mut page, &boards.collect::<Vec<_>>());
        self.flow(page, bottom + GUTTER, lines.into_iter().map(|text| (text, font)))
    }

    /// The paragraphs as lines, in type that leaves the puzzles two thirds of the page if it can be read so.
    fn fit_rules(&self, paragraphs: &[String], per_page: usize) -> (Font, Vec<String>) {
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
    fn flow(
        &self,
        mut page: PrintedPage,
        mut top: f32,
        lines: impl IntoIterator<Item = (String, Font)>,
    ) -> Vec<PrintedPage> {
        let mut pages = Vec::new();
        for (text, font) in lines {
            if top + font.size > self.body.y + self.body.height {
                pages.push(std::mem::take(&mut page));
                top = self.body.y;
            }
            page.push(font.line(text, Point::new(MARGIN, top + font.size), Ink::Body));
            top += font.leading();
        }
        pages.push(page);
        pages
    }

    /// A message is for whoever has solved the puzzle, and may give its answer away. So it goes at the very back.
    fn message_pages(&self, sheets: &[NumberedSheet<'_>]) -> Vec<PrintedPage> {
        let heading = Font { bold: true, ..PROSE };
        let mut lines = Vec::new();
        for &numbered in sheets.iter().filter(|numbered| !numbered.sheet.puzzle.message().is_empty()) {
            lines.push((String::new(), PROSE));
            lines.push((heading.clipped(&self.heading(numbered), self.body.width), heading));
            for paragraph in small_print::paragraphs_of(numbered.sheet.puzzle.message()) {
                lines.extend(PROSE.wrapped(&paragraph, self.body.width).into_iter().map(|text| (text, PROSE)));
            }
        }
        if lines.is_empty() {
            return Vec::new();
        }
        lines.insert(0, (phrase!("print-messages").say(self.style.language), TITLE));
        self.flow(PrintedPage::new(), self.body.y, lines)
    }

    fn answer_pages(&self, sheets: &[NumberedSheet<'_>]) -> Vec<PrintedPage> {
        let answered: Vec<_> = sheets.iter().copied().filter(|numbered| numbered.sheet.answer.is_some()).collect();
        let mut title = phrase!("print-answers", count = answered.len());
        if let Some(booklet) = self.title() {
            title = phrase!("print-answers-of", answers = title, title = booklet);
        }
        let title = TITLE.clipped(&title.say(self.style.language), self.body.width);
        paginate(&answered, &ANSWERS_PER_PAGE, |sheets, per_page| vec![self.answer_page(&title, sheets, per_page)])
    }

    fn answer_page(&self, title: &str, sheets: &[NumberedSheet<'_>], per_page: usize) -> PrintedPage {
        let boards = sheets.iter().map(|&numbered| HeadedBoard {
            heading: self.heading(numbered),
            byline: None,
            puzzle: &numbered.sheet.puzzle,
            answer: numbered.sheet.answer.as_deref(),
        });
        let below_title = TITLE.size + GUTTER;
        let columns = per_page.isqrt();
        let slots = BoardSlots {
            room: Frame { y: self.body.y + below_title, height: self.body.height - below_title, ..self.body },
            columns,
            rows: per_page / columns,
            heading: ANSWER_HEADING,
        };
        let mut page = vec![TITLE.line(title.to_owned(), Point::new(MARGIN, MARGIN + TITLE.size), Ink::Body)];
        slots.fill(&mut page, &boards.collect::<Vec<_>>());
        page
    }
}
