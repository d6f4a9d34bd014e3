//! Lines in scripts that our font lacks. A phone draws them with its own fonts, and the PDF has them as pictures.

use pdf_writer::{Filter, Pdf, Ref};

use super::font::{self, Font};
use super::pages::PrintedPage;
use super::sheet::palette;
use crate::draw::{Drawing, Figure, Frame, Ink, Palette, Point};

const PIXELS_TO_AN_EM: usize = 64;
/// A line's height in ems, and its baseline from its top. Some scripts reach far above and below.
pub(super) const ROW_HEIGHT: f32 = 2.0;
pub(super) const BASELINE: f32 = 1.375;
const ROW_PIXELS: usize = 2 * PIXELS_TO_AN_EM;
/// The picture that a phone is asked for has at most this many pixels, which take 64 MB.
const MOST_PIXELS: usize = 16_000_000;

#[derive(PartialEq)]
struct TextLine {
    text: String,
    bold: bool,
}

/// Lines that are yet to be drawn, one under another.
pub struct ForeignText {
    lines: Vec<TextLine>,
    /// That of the longest line, in ems.
    width: usize,
}

/// The same, with a stencil for each line.
pub struct DrawnText {
    text: ForeignText,
    /// A bit for each pixel, row by row. It is 0 where there is ink.
    stencils: Vec<u8>,
}

impl ForeignText {
    pub(super) fn of(pages: &[PrintedPage]) -> Option<Self> {
        let mut lines = Vec::new();
        let mut width = 0;
        for figure in pages.iter().flatten() {
            let Figure::Glyphs { text, bold, .. } = figure else { continue };
            // An emoji would be a blot in black and white, so it is left out of a line that is drawn too.
            let line = TextLine { text: font::without_symbols(text), bold: *bold };
            if !font::has_every_letter(&line.text) && !lines.contains(&line) {
                // The platform's font may be a little wider than ours.
                width = width.max((1.2 * Font { size: 1.0, bold: *bold }.width(&line.text)) as usize + 1);
                lines.push(line);
            }
        }
        let text = Self { lines, width };
        (1..=MOST_PIXELS).contains(&(text.pixel_width() * text.pixel_height())).then_some(text)
    }

    pub fn pixel_width(&self) -> usize {
        self.width * PIXELS_TO_AN_EM
    }

    fn pixel_height(&self) -> usize {
        self.lines.len() * ROW_PIXELS
    }

    /// Black on white, in ems.
    pub fn drawing(&self) -> (Drawing, Palette) {
        let bounds = Frame::new(0.0, 0.0, self.width as f32, self.lines.len() as f32 * ROW_HEIGHT);
        let mut under = vec![Figure::filled(bounds, 0.0, Ink::Page)];
        for (row, TextLine { text, bold }) in self.lines.iter().enumerate() {
            let at = Point::new(0.0, row as f32 * ROW_HEIGHT + BASELINE);
            under.push(Font { size: 1.0, bold: *bold }.line(text.clone(), at, Ink::Body));
        }
        (Drawing { bounds, under, ..Drawing::default() }, palette())
    }

    /// Takes the red, green, blue and alpha of the drawing's pixels. None if they are not as many as were asked for.
    pub fn drawn(self, rgba: &[u8]) -> Option<DrawnText> {
        if rgba.len() != 4 * self.pixel_width() * self.pixel_height() {
            return None;
        }
        let byte = |pixels: &[u8]| pixels.chunks(4).fold(0, |bits, pixel| (bits << 1) | u8::from(pixel[1] >= 128));
        Some(DrawnText { stencils: rgba.chunks(4 * 8).map(byte).collect(), text: self })
    }
}

impl DrawnText {
    /// The index of a line's stencil.
    pub(super) fn find(&self, text: &str, bold: bool) -> Option<usize> {
        let wanted = TextLine { text: font::without_symbols(text), bold };
        self.text.lines.iter().position(|line| *line == wanted)
    }

    /// That of every stencil, in ems.
    pub(super) fn width(&self) -> f32 {
        self.text.width as f32
    }

    /// Writes each stencil as one of the next objects, and gives their ids.
    pub(super) fn write(&self, pdf: &mut Pdf, next: &mut Ref) -> Vec<Ref> {
        let width = self.text.pixel_width();
        let mut ids = Vec::new();
        for stencil in self.stencils.chunks(width / 8 * ROW_PIXELS) {
            let id = next.bump();
            let packed = miniz_oxide::deflate::compress_to_vec_zlib(stencil, 6);
            let mut image = pdf.image_xobject(id, &packed);
            image.filter(Filter::FlateDecode);
            image.width(width as i32).height(ROW_PIXELS as i32).image_mask(true).bits_per_component(1);
            ids.push(id);
        }
        ids
    }
}
