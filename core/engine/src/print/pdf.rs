//! Pages of figures as a PDF file.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::font::{self, FACES, Font};
use super::foreign_text::{BASELINE, DrawnText, ROW_HEIGHT};
use super::pages::PrintedPage;
use super::sheet::Paper;
use super::subset::Subset;
use crate::draw::{Figure, Frame, Palette, Point};

/// Regular, then bold.
const FONTS: [Name<'_>; 2] = [Name(b"R"), Name(b"B")];
/// Readers need not take a string of more than 32,767 bytes.
const LONGEST_TITLE: usize = 1000;

pub(super) fn write(
    pages: &[PrintedPage],
    paper: Paper,
    title: &str,
    palette: &Palette,
    drawn: Option<&DrawnText>,
) -> Vec<u8> {
    let [width, height] = paper.size();
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let tree = next.bump();
    let fonts = FONTS.map(|name| (name, next.bump()));
    pdf.catalog(next.bump()).pages(tree);
    pdf.document_info(next.bump()).title(TextStr(&title.chars().take(LONGEST_TITLE).collect::<String>()));
    let stencils = drawn.map(|drawn| drawn.write(&mut pdf, &mut next)).unwrap_or_default();
    let mut typesetter = Typesetter { subsets: FACES.each_ref().map(Subset::new), drawn };
    let mut kids = Vec::new();
    for figures in pages {
        let id = next.bump();
        let stream = next.bump();
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
        let mut resources = page.resources();
        resources.fonts().pairs(fonts);
        if !stencils.is_empty() {
            let mut objects = resources.x_objects();
            for (index, &stencil) in stencils.iter().enumerate() {
                objects.pair(Name(stencil_name(index).as_bytes()), stencil);
            }
        }
        resources.finish();
        page.finish();
        let mut content = Content::new();
        // PDF measures up from the bottom of the page, and figures measure down from the top.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]).set_line_join(LineJoinStyle::RoundJoin);
        for figure in figures {
            paint(figure, palette, &mut typesetter, &mut content);
        }
        pdf.stream(stream, &content.finish());
        kids.push(id);
    }
    for (subset, (_, id)) in typesetter.subsets.iter().zip(fonts) {
        subset.write(&mut pdf, id, &mut next);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

/// Two decimals are finer than any printer, and keep the file short.
fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

fn paint(figure: &Figure, palette: &Palette, typesetter: &mut Typesetter<'_>, content: &mut Content) {
    let Some(argb) = figure.ink().and_then(|ink| palette.colours.get(&ink)) else { return };
    let [red, green, blue] = [16, 8, 0].map(|shift| rounded(f32::from((argb >> shift) as u8) / 255.0));
    let set_pen = |content: &mut Content, width: f32, dash: f32| {
        let cap = if dash > 0.0 { LineCapStyle::ButtCap } else { LineCapStyle::RoundCap };
        content.set_stroke_rgb(red, green, blue).set_line_width(rounded(width)).set_line_cap(cap);
        content.set_dash_pattern((dash > 0.0).then_some(rounded(dash)), 0.0);
    };
    match *figure {
        Figure::Tile { frame, radius, stroke, .. } if stroke > 0.0 => {
            set_pen(content, stroke, 0.0);
            trace_tile(frame, radius, content).stroke();
        }
        Figure::Tile { frame, radius, .. } => {
            trace_tile(frame, radius, content.set_fill_rgb(red, green, blue)).fill_nonzero();
        }
        Figure::Line { ref points, closed, width, dash, .. } => {
            set_pen(content, width, dash);
            trace_line(points, content);
            if closed {
                content.close_path();
            }
            content.stroke();
        }
        Figure::Area { ref outlines, .. } => {
            content.set_fill_rgb(red, green, blue);
            for outline in outlines {
                trace_line(outline, content);
            }
            content.fill_nonzero();
        }
        Figure::Glyphs { ref text, at, size, bold, centred, .. } => {
            let font = Font { size, bold };
            let start = at.moved(if centred { -font.width(text) / 2.0 } else { 0.0 }, 0.0);
            typesetter.show(text, start, font, content.set_fill_rgb(red, green, blue));
        }
        Figure::Fade { .. } | Figure::Shadow { .. } | Figure::Photo { .. } => {}
    }
}

fn trace_line(points: &[Point], content: &mut Content) {
    let Some((first, rest)) = points.split_first() else { return };
    content.move_to(rounded(first.x), rounded(first.y));
    for point in rest {
        content.line_to(rounded(point.x), rounded(point.y));
    }
}

/// Adds the path of a rectangle with rounded corners.
fn trace_tile(frame: Frame, radius: f32, content: &mut Content) -> &mut Content {
    /// How far towards the corner a quarter circle's control points lie.
    const PULL: f32 = 0.5523;
    let Frame { x, y, width, height } = frame;
    if radius <= 0.0 {
        return content.rect(rounded(x), rounded(y), rounded(width), rounded(height));
    }
    let corners = frame.corners();
    content.move_to(rounded(x), rounded(y + height - radius));
    for (index, corner) in corners.into_iter().enumerate() {
        let [from, to] = [3, 1].map(|step| corners[(index + step) % 4]);
        let [start, end] = [from, to].map(|other| corner.towards(other, radius / corner.distance(other)));
        let curve = [start, start.towards(corner, PULL), end.towards(corner, PULL), end];
        let [start, first, second, end] = curve.map(|point| Point::new(rounded(point.x), rounded(point.y)));
        content.line_to(start.x, start.y).cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
    }
    content.close_path()
}

fn stencil_name(index: usize) -> String {
    format!("S{index}")
}

struct Typesetter<'a> {
    /// Regular, then bold.
    subsets: [Subset; 2],
    drawn: Option<&'a DrawnText>,
}

impl Typesetter<'_> {
    /// Text that the font cannot print still copies, searches and reads aloud as it was written.
    fn show(&mut self, text: &str, start: Point, font: Font, content: &mut Content) {
        if font::has_every_letter(text) {
            return self.set(text, start, font, content);
        }
        content.begin_marked_content_with_properties(Name(b"Span")).properties().actual_text(TextStr(text));
        if let Some(drawn) = self.drawn
            && let Some(index) = drawn.find(text, font.bold)
        {
            let bottom = start.y + (ROW_HEIGHT - BASELINE) * font.size;
            let place = [drawn.width() * font.size, 0.0, 0.0, -ROW_HEIGHT * font.size, start.x, bottom];
            content.save_state().transform(place.map(rounded));
            content.x_object(Name(stencil_name(index).as_bytes())).restore_state();
        } else {
            self.set(&font::printable(text), start, font, content);
        }
        content.end_marked_content();
    }

    fn set(&mut self, text: &str, start: Point, font: Font, content: &mut Content) {
        let weight = usize::from(font.bold);
        content.begin_text().set_font(FONTS[weight], rounded(font.size));
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, rounded(start.x), rounded(start.y)]);
        content.show(Str(&self.subsets[weight].encode(text))).end_text();
    }
}
