//! The colours that a player can give to squares. Each has a pattern too, for those who cannot tell them by hue.

use serde::{Deserialize, Serialize};

use super::{Drawing, Figure, Frame, Ink, Point};
use crate::words::{Phrase, phrase};

const STRIPE: f32 = 0.055;

/// Journals hold its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Blue,
    Orange,
    Teal,
    Pink,
    Purple,
    Grey,
}

impl Colour {
    pub const ALL: [Self; 6] = [Self::Blue, Self::Orange, Self::Teal, Self::Pink, Self::Purple, Self::Grey];

    /// From 1, as on its key.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn from_number(number: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| i32::from(colour.number()) == number)
    }

    pub fn name(self) -> Phrase {
        phrase!("colour-name", colour = self.number())
    }

    /// A picture for its key.
    pub fn swatch(self) -> Drawing {
        let bounds = Frame::new(0.0, 0.0, 1.0, 1.0);
        let mut under = vec![Figure::filled(bounds, 0.08, self.ink())];
        self.draw_pattern(bounds, &mut under);
        Drawing { bounds, under, ..Drawing::default() }
    }

    pub(super) fn ink(self) -> Ink {
        match self {
            Self::Blue => Ink::Blue,
            Self::Orange => Ink::Orange,
            Self::Teal => Ink::Teal,
            Self::Pink => Ink::Pink,
            Self::Purple => Ink::Purple,
            Self::Grey => Ink::Grey,
        }
    }

    /// It has the colour of a plain square, which any text can be read on.
    pub(super) fn draw_pattern(self, square: Frame, out: &mut Vec<Figure>) {
        let at = |(across, down): (f32, f32)| Point::new(square.x + across, square.y + down);
        let stripe = |ends: [(f32, f32); 2]| Figure::line(ends.map(at), STRIPE, Ink::Square);
        let (near, far, thirds) = (0.06, 0.94, [0.2, 0.5, 0.8]);
        let falling = [[(near, near), (far, far)], [(0.5, near), (far, 0.5)], [(near, 0.5), (0.5, far)]];
        match self {
            Self::Blue => out.extend(thirds.map(|y| stripe([(near, y), (far, y)]))),
            Self::Orange => out.extend(thirds.map(|x| stripe([(x, near), (x, far)]))),
            Self::Teal => out.extend(falling.map(|ends| stripe(ends.map(|(x, y)| (x, 1.0 - y))))),
            Self::Pink => out.extend(falling.map(stripe)),
            Self::Purple => {
                let dots = thirds.into_iter().flat_map(|x| thirds.map(|y| (x, y)));
                out.extend(dots.map(|dot| Figure::disc(at(dot), STRIPE, Ink::Square)));
            }
            Self::Grey => {
                out.extend([0.15, 0.36].map(|radius| Figure::circle(square.centre(), radius, STRIPE, Ink::Square)));
            }
        }
    }
}
