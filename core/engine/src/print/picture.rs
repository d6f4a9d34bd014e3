//! Where everything goes in the picture of one puzzle. Lengths are in squares.

use super::font::Font;
use super::sheet::{Sheet, palette};
use super::small_print;
use super::svg::Svg;
use crate::draw::{self, Figure, Frame, Ink, Point};
use crate::words::phrase;
use crate::{Language, rules};

/// The share of the board's width that a line of text may take. A viewer that lacks our font may use a wider one.
const LINE_SHARE: f32 = 0.82;
const INSET: f32 = 0.1;

impl Sheet {
    /// The puzzle as an SVG file, with the heading as its title and our rules as its description. The setter's rules
    /// stand under the board, and their message is upside down under those.
    pub fn to_svg(&self, language: Language) -> String {
        svg(self, language)
    }
}

fn svg(sheet: &Sheet, language: Language) -> String {
    let mut drawing = draw::for_paper(&sheet.puzzle, sheet.puzzle.givens().to_vec());
    let Frame { x, y, width, height } = drawing.bounds;
    let font = Font { size: (width / 45.0).max(0.18), bold: false };
    let wrapped = |paragraphs: &[String]| -> Vec<String> {
        paragraphs.iter().flat_map(|text| font.wrapped(text, LINE_SHARE * width)).collect()
    };
    let mut upright = small_print::setters_rules(sheet, None, language);
    let message = wrapped(&small_print::paragraphs_of(sheet.puzzle.message()));
    if !message.is_empty() {
        upright.push(phrase!("print-message-upside-down").say(language));
    }

    let mut baseline = y + height;
    for text in wrapped(&upright) {
        baseline += font.leading();
        drawing.under.push(font.line(text, Point::new(x + INSET, baseline), Ink::Body));
    }
    // A picture has no back, so the message stands on its head, as a newspaper's answers do.
    let mut upside_down = Vec::new();
    for text in message.into_iter().rev() {
        baseline += font.leading();
        upside_down.push(font.line(text, Point::new(INSET - x - width, -baseline), Ink::Muted));
    }
    if !upright.is_empty() {
        drawing.bounds.height = baseline + font.leading() - y;
        // A viewer's own background may be as dark as the text.
        drawing.under.insert(0, Figure::Tile { frame: drawing.bounds, radius: 0.0, stroke: 0.0, ink: Ink::Square });
    }

    let rules: Vec<String> = rules::of(&sheet.puzzle).iter().map(|rule| rule.text.say(language)).collect();
    let svg = Svg { drawing: &drawing, palette: &palette(), title: &sheet.heading, description: &rules.join(" ") };
    svg.with_upside_down(&upside_down)
}
