//! The colours of a drawing, and what a setter would call them.

/// Red, green and blue, as they look on white paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour([u8; 3]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hue {
    Grey,
    Red,
    Orange,
    Green,
    Blue,
    Purple,
}

impl Colour {
    pub const WHITE: Self = Self([255; 3]);
    pub const BLACK: Self = Self([0; 3]);
    /// This stands in for a colour that is written in some way that we do not know.
    pub const GREY: Self = Self([160; 3]);

    /// Takes CSS's hexadecimal forms, and the shortened `#0` and `#F`. None if nothing would be seen.
    pub fn parse(written: &str) -> Option<Self> {
        let written = written.trim_start_matches('#').to_ascii_lowercase();
        match written.as_str() {
            "" | "none" | "transparent" => return None,
            "white" => return Some(Self::WHITE),
            "black" => return Some(Self::BLACK),
            _ => {}
        }
        let digits: Option<Vec<u32>> = written.chars().map(|digit| digit.to_digit(16)).collect();
        let channels: Vec<u32> = match digits.as_deref() {
            Some(&[grey]) => vec![17 * grey; 3],
            Some(short) if matches!(short.len(), 3 | 4) => short.iter().map(|digit| 17 * digit).collect(),
            Some(long) if matches!(long.len(), 6 | 8) => long.chunks(2).map(|pair| 16 * pair[0] + pair[1]).collect(),
            _ => return Some(Self::GREY),
        };
        let opacity = channels.get(3).copied().unwrap_or(255);
        let on_white = |channel: u32| (255 - (255 - channel) * opacity / 255) as u8;
        (opacity > 0).then(|| Self([channels[0], channels[1], channels[2]].map(on_white)))
    }

    /// Whether the eye would take them for shades of one colour.
    pub(super) fn is_like(self, other: Self) -> bool {
        self.0.into_iter().zip(other.0).all(|(ours, theirs)| ours.abs_diff(theirs) <= 48)
    }

    pub(super) fn is_white(self) -> bool {
        self.0.iter().all(|&channel| channel >= 245)
    }

    pub(super) fn is_black(self) -> bool {
        self.0.iter().all(|&channel| channel <= 80)
    }

    pub(super) fn hue(self) -> Hue {
        let [red, green, blue] = self.0.map(i32::from);
        let highest = red.max(green).max(blue);
        let spread = highest - red.min(green).min(blue);
        if spread < 25 {
            return Hue::Grey;
        }
        let degrees = if highest == red {
            60 * (green - blue) / spread
        } else if highest == green {
            120 + 60 * (blue - red) / spread
        } else {
            240 + 60 * (red - green) / spread
        };
        match degrees.rem_euclid(360) {
            15..65 => Hue::Orange,
            65..165 => Hue::Green,
            165..255 => Hue::Blue,
            255..345 => Hue::Purple,
            _ => Hue::Red,
        }
    }
}

impl Hue {
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "grey" | "gray" | "silver" => Self::Grey,
            "red" => Self::Red,
            "orange" | "yellow" | "gold" | "golden" | "brown" | "peach" => Self::Orange,
            "green" | "lime" => Self::Green,
            "blue" | "cyan" | "teal" | "turquoise" => Self::Blue,
            "purple" | "pink" | "magenta" | "violet" | "lavender" => Self::Purple,
            _ => return None,
        })
    }
}
