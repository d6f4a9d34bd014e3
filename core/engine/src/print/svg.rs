//! Figures as SVG elements.

use std::fmt::{self, Display, Formatter};

use crate::draw::{Drawing, Figure, Frame, Palette};

/// Some viewers lay out very small type badly, so a square is this many units, and whole numbers are exact enough.
const SCALE: f32 = 500.0;
const PIXELS_TO_A_SQUARE: f32 = 64.0;

/// A drawing that displays as a whole SVG file.
pub(crate) struct Svg<'a> {
    pub drawing: &'a Drawing,
    pub palette: &'a Palette,
    pub title: &'a str,
    pub description: &'a str,
}

fn units(length: f32) -> i32 {
    (length * SCALE).round() as i32
}

fn escaped(text: &str) -> String {
    let spaced = text.chars().map(|letter| if letter.is_ascii_whitespace() { ' ' } else { letter });
    let allowed = spaced.filter(|&letter| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}'));
    allowed.collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

impl Display for Svg<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.write_file(&[], out)
    }
}

impl Svg<'_> {
    /// The whole file, with more figures that are turned half round the origin.
    pub(super) fn with_upside_down(&self, figures: &[Figure]) -> String {
        fmt::from_fn(|out| self.write_file(figures, out)).to_string()
    }

    fn write_file(&self, upside_down: &[Figure], out: &mut Formatter<'_>) -> fmt::Result {
        let Frame { x, y, width, height } = self.drawing.bounds;
        let [wide, high] = [width, height].map(|length| (length * PIXELS_TO_A_SQUARE).round());
        let [x, y, width, height] = [x, y, width, height].map(units);
        write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}" "#)?;
        write!(out, r#"viewBox="{x} {y} {width} {height}" fill="none" stroke-linejoin="round" "#)?;
        writeln!(out, r#"font-family="Roboto, Helvetica, Arial, sans-serif">"#)?;
        writeln!(out, "<title>{}</title>\n<desc>{}</desc>", escaped(self.title), escaped(self.description))?;
        for figure in self.drawing.figures() {
            self.write(figure, out)?;
        }
        if !upside_down.is_empty() {
            writeln!(out, r#"<g transform="rotate(180)">"#)?;
            for figure in upside_down {
                self.write(figure, out)?;
            }
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</svg>")
    }

    fn write(&self, figure: &Figure, out: &mut Formatter<'_>) -> fmt::Result {
        let Some(&argb) = figure.ink().and_then(|ink| self.palette.colours.get(&ink)) else { return Ok(()) };
        let opacity = if argb >> 24 == 0xFF {
            String::new()
        } else {
            format!(r#" opacity="{:.2}""#, (argb >> 24) as f32 / 255.0)
        };
        let colour = format!(r##""#{:06x}"{opacity}"##, argb & 0xFF_FFFF);
        let pen = |width: f32| format!(r#"stroke={colour} stroke-width="{}""#, units(width));
        match figure {
            &Figure::Tile { frame, radius, stroke, .. } => {
                let [x, y, width, height, radius] = [frame.x, frame.y, frame.width, frame.height, radius].map(units);
                let paint = if stroke > 0.0 { pen(stroke) } else { format!("fill={colour}") };
                writeln!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#)
            }
            Figure::Line { points, closed, width, dash, .. } => {
                let points: Vec<String> = points.iter().map(|at| format!("{},{}", units(at.x), units(at.y))).collect();
                write!(out, r#"<path d="M{}{}" {} "#, points.join(" "), if *closed { "z" } else { "" }, pen(*width))?;
                match units(*dash) {
                    0 => writeln!(out, r#"stroke-linecap="round"/>"#),
                    dash => writeln!(out, r#"stroke-dasharray="{dash}"/>"#),
                }
            }
            Figure::Glyphs { text, at, size, bold, centred, .. } => {
                let [x, y, size] = [at.x, at.y, *size].map(units);
                let weight = if *bold { r#" font-weight="bold""# } else { "" };
                let anchor = if *centred { r#" text-anchor="middle""# } else { "" };
                write!(out, r#"<text x="{x}" y="{y}" font-size="{size}" fill={colour}{weight}{anchor}>"#)?;
                writeln!(out, "{}</text>", escaped(text))
            }
            Figure::Photo { .. } => Ok(()),
        }
    }
}
