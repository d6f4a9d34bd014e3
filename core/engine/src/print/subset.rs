//! The part of a font that one PDF uses.

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::font::{Face, Glyph};

const IDENTITY: SystemInfo<'_> = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Subset {
    face: &'static Face,
    codes: GlyphRemapper,
    /// The glyphs in the order of first use. Their codes count from 1.
    used: Vec<Glyph>,
}

impl Subset {
    pub fn new(face: &'static Face) -> Self {
        Self { face, codes: GlyphRemapper::new(), used: Vec::new() }
    }

    /// Two bytes for each letter, which is then part of the subset.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        for glyph in text.chars().filter_map(|letter| self.face.find(letter)) {
            if self.codes.get(glyph.id).is_none() {
                self.used.push(glyph);
            }
            bytes.extend(self.codes.remap(glyph.id).to_be_bytes());
        }
        bytes
    }

    /// The TrueType file.
    fn program(&self) -> Vec<u8> {
        let whole = miniz_oxide::inflate::decompress_to_vec_zlib(self.face.packed).expect("our own font unpacks");
        subsetter::subset(&whole, 0, &self.codes).expect("our own font is well formed")
    }

    /// Writes the font as the object `id`, and its parts as the next ones.
    pub fn write(&self, pdf: &mut Pdf, id: Ref, next: &mut Ref) {
        let glyphs = next.bump();
        let descriptor = next.bump();
        let file = next.bump();
        let to_unicode = next.bump();
        let program = self.program();
        let name = format!("{}+{}", tag(&program), self.face.name);
        let name = Name(name.as_bytes());
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);

        let mut font = pdf.cid_font(glyphs);
        font.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        font.cid_to_gid_map_predefined(Name(b"Identity"));
        font.widths().consecutive(1, self.used.iter().map(|glyph| glyph.advance * 1000.0));
        font.finish();

        // In thousandths of an em, for either weight. Readers use these only to select text.
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-750.0, -300.0, 1300.0, 1050.0))
            .italic_angle(0.0)
            .ascent(928.0)
            .descent(-244.0)
            .cap_height(711.0)
            .stem_v(95.0)
            .font_file2(file);
        pdf.stream(file, &program).pair(Name(b"Length1"), program.len() as i32);

        // With this the text copies, searches and reads aloud.
        let mut letters = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        for (code, glyph) in (1_u16..).zip(&self.used) {
            letters.pair(code, glyph.letter);
        }
        pdf.cmap(to_unicode, &letters.finish());
    }
}

/// A subset's name begins with six capitals, which keep it apart from others when files are merged.
fn tag(program: &[u8]) -> String {
    let sum = crc32fast::hash(program);
    (0..6).map(|place| char::from(b'A' + (sum / 26_u32.pow(place) % 26) as u8)).collect()
}
