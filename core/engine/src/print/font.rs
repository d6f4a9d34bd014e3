//! Roboto, cut down to Latin, Greek and Cyrillic. `core/engine/fonts/README.md` describes its files.

use crate::draw::{Figure, Ink, Point};

const UNITS_TO_AN_EM: f32 = 2048.0;

/// One weight of the font.
pub(super) struct Face {
    pub name: &'static str,
    /// A TrueType file, compressed.
    pub packed: &'static [u8],
    /// A table of big-endian 16-bit numbers, sorted by its first column: code point, glyph id and advance.
    letters: &'static [u8],
}

/// Regular, then bold. They have the same letters.
pub(super) static FACES: [Face; 2] = [
    Face {
        name: "Roboto-Regular",
        packed: include_bytes!("../../fonts/Roboto-Regular.ttf.zlib"),
        letters: include_bytes!("../../fonts/Roboto-Regular.letters"),
    },
    Face {
        name: "Roboto-Bold",
        packed: include_bytes!("../../fonts/Roboto-Bold.ttf.zlib"),
        letters: include_bytes!("../../fonts/Roboto-Bold.letters"),
    },
];

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub letter: char,
    pub id: u16,
    /// In ems.
    pub advance: f32,
}

impl Face {
    /// Any white space prints as a space.
    pub fn find(&self, letter: char) -> Option<Glyph> {
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        let code = u16::try_from(letter).ok()?;
        let (numbers, _) = self.letters.as_chunks::<2>();
        let (rows, _) = numbers.as_chunks::<3>();
        let row = rows.binary_search_by_key(&code, |row| u16::from_be_bytes(row[0])).ok()?;
        let [_, id, advance] = rows[row].map(u16::from_be_bytes);
        Some(Glyph { letter, id, advance: f32::from(advance) / UNITS_TO_AN_EM })
    }
}

pub(super) fn has_every_letter(text: &str) -> bool {
    text.chars().all(|letter| FACES[0].find(letter).is_some())
}

/// Drops the emoji and other symbols that the font lacks. The marks and signs of other scripts stay.
pub(super) fn without_symbols(text: &str) -> String {
    let is_symbol =
        |letter: char| matches!(letter, '\u{2190}'..='\u{2bff}' | '\u{fe00}'..='\u{fe0f}' | '\u{1f000}'..='\u{1faff}');
    text.chars().filter(|&letter| !is_symbol(letter) || FACES[0].find(letter).is_some()).collect()
}

/// The text with an ellipsis in place of each run of words that the font cannot print.
pub(super) fn printable(text: &str) -> String {
    let text = without_symbols(text);
    let mut words: Vec<&str> = text.split(' ').map(|word| if has_every_letter(word) { word } else { "…" }).collect();
    words.dedup_by(|word, before| *word == "…" && *before == "…");
    words.join(" ")
}

#[derive(Clone, Copy)]
pub(super) struct Font {
    pub size: f32,
    pub bold: bool,
}

impl Font {
    /// The distance from one baseline to the next.
    pub fn leading(self) -> f32 {
        1.35 * self.size
    }

    /// One line of text, whose baseline starts at this point.
    pub fn line(self, text: String, at: Point, ink: Ink) -> Figure {
        Figure::Glyphs { text, at, size: self.size, bold: self.bold, centred: false, ink }
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    /// A letter that we lack comes from another font, where it is often a whole em wide.
    fn advance(self, letter: char) -> f32 {
        FACES[usize::from(self.bold)].find(letter).map_or(1.0, |glyph| glyph.advance) * self.size
    }

    /// The text on one line, ending in an ellipsis if it is too wide.
    pub fn clipped(self, text: &str, room: f32) -> String {
        if self.fitting_start(text, room) == text {
            return text.to_owned();
        }
        format!("{}…", self.fitting_start(text, room - self.advance('…')))
    }

    fn fitting_start(self, text: &str, mut room: f32) -> &str {
        for (at, letter) in text.char_indices() {
            room -= self.advance(letter);
            if room < 0.0 {
                return &text[..at];
            }
        }
        text
    }

    /// Breaks text into lines at its spaces, and within a word that is wider than a line.
    pub fn wrapped(self, text: &str, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut room_left = 0.0;
        for word in text.split(' ') {
            room_left -= self.advance(' ') + word.chars().map(|letter| self.advance(letter)).sum::<f32>();
            if room_left >= 0.0
                && let Some(line) = lines.last_mut()
            {
                line.extend([" ", word]);
                continue;
            }
            let mut line = String::new();
            room_left = room;
            for letter in word.chars() {
                if room_left < self.advance(letter) {
                    lines.push(std::mem::take(&mut line));
                    room_left = room;
                }
                room_left -= self.advance(letter);
                line.push(letter);
            }
            lines.push(line);
        }
        lines
    }
}
