//! The themes that a player can choose, and their palettes.

use std::collections::HashMap;

use super::ink::Ink;

/// The colours that the player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Light or dark, as the system is.
    #[default]
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
    /// Dark, on true black.
    Black,
    /// High contrast.
    Contrast,
}

/// A theme's colours.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Palette {
    /// Whether the system's bars should be dark too.
    pub dark: bool,
    /// Every ink, as 0xAARRGGBB.
    pub colours: HashMap<Ink, i64>,
}

impl Theme {
    /// High contrast, like the system theme, is light or dark as the system is.
    pub fn palette(self, system_is_dark: bool) -> Palette {
        let dark = match self {
            Self::Light => false,
            Self::Dark | Self::Black => true,
            Self::System | Self::Contrast => system_is_dark,
        };
        // This is the theme's column in the table of `ink.rs`.
        let column = match self {
            Self::Black => 2,
            Self::Contrast if dark => 4,
            Self::Contrast => 3,
            _ => usize::from(dark),
        };
        let argb = |colour: u32| i64::from(if colour >> 24 == 0 { colour | 0xFF00_0000 } else { colour });
        Palette { dark, colours: Ink::COLOURS.iter().map(|&(ink, row)| (ink, argb(row[column]))).collect() }
    }
}
