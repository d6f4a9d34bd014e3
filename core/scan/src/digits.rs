//! Reads the large digit in each cell, and tells givens from a player's entries.

use std::sync::LazyLock;

use crate::filters::downsample;
use crate::grid::LocatedGrid;
use crate::ink_map::{CELL, InkMap, MARGIN};
use crate::network::Network;
use crate::numbers::{median, quantile, sigmoid, softmax, sorted};
use crate::picture::Picture;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::unpack(include_bytes!("../weights/digits.bin")));

/// The probability given to a digit being an entry, on a sign that is good but not sure.
const PROBABLY_ENTERED: f32 = 0.6;

/// What the middle of one cell may hold.
pub struct DigitReading {
    /// The probability of no digit, then of each from 1 to 9.
    pub probabilities: Vec<f32>,
    /// The probability that the digit is a player's.
    pub entered: f32,
}

impl DigitReading {
    pub fn is_filled(&self) -> bool {
        self.probabilities[0] < 0.5
    }

    /// The probability of the likeliest digit.
    pub fn confidence(&self) -> f32 {
        self.probabilities[1..].iter().copied().fold(0.0, f32::max)
    }
}

pub fn read_all(map: &InkMap) -> Vec<DigitReading> {
    let read = |cell: usize| {
        let [left, top] = map.corner(cell);
        let outputs = NETWORK.run(downsample(map.ink.sub_image(left, top, CELL, CELL), 2, 2).as_ref());
        DigitReading { probabilities: softmax(&outputs[..10]), entered: sigmoid(outputs[10]) }
    };
    (0..map.size * map.size).map(read).collect()
}

/// Givens share one baseline and one ink, the darkest and plainest. Digits in any other are a player's.
pub fn mark_entries(picture: &Picture, grid: &LocatedGrid, map: &InkMap, digits: &mut [DigitReading], has_cages: bool) {
    let filled = digits.iter_mut().enumerate().filter(|(_, digit)| digit.is_filled());
    let inks: Vec<(DigitInk, &mut DigitReading)> =
        filled.map(|(cell, digit)| (DigitInk::measure(picture, grid, map, cell), digit)).collect();
    let printed = || inks.iter().filter(|(_, digit)| digit.entered < 0.5).map(|(ink, _)| ink);
    let plainest = quantile(printed().map(|ink| ink.saturation), 0.1);
    let darkest = quantile(printed().map(|ink| ink.strength), 0.8);
    let baseline = median(printed().map(|ink| ink.baseline));
    let has_handwriting = printed().count() < inks.len();
    // A Killer needs no givens, so digits that are all in colour may well all be entries.
    let may_have_no_givens = has_cages && plainest > 0.4;
    for (ink, digit) in inks {
        let coloured = sigmoid((ink.saturation - plainest - 0.2) * 40.0);
        let paler = sigmoid((0.62 - ink.strength / darkest.max(1.0)) * 25.0);
        digit.entered = digit.entered.max(coloured).max(paler);
        // A neat hand may pass for print, but seldom keeps to its baseline.
        let is_out_of_line = has_handwriting && (ink.baseline - baseline).abs() > 1.5;
        if is_out_of_line || may_have_no_givens {
            digit.entered = digit.entered.max(PROBABLY_ENTERED);
        }
    }
}

struct DigitInk {
    strength: f32,
    /// How many rows of pixels the digit reaches below the middle of its cell.
    baseline: f32,
    /// From 0 for black, grey or white, to 1.
    saturation: f32,
}

impl DigitInk {
    fn measure(picture: &Picture, grid: &LocatedGrid, map: &InkMap, cell: usize) -> Self {
        // Only the middle of the cell is looked at, clear of its lines and its target.
        const INSET: usize = CELL * 5 / 16;
        const SIDE: usize = CELL * 7 / 16;
        const SAMPLED_PIXELS: usize = 24;
        let [left, top] = map.corner(cell).map(|at| at + INSET);
        let pixels = (0..SIDE * SIDE).map(|at| (left + at % SIDE, top + at / SIDE));
        let darkest_first = sorted(pixels, |&pixel| -f32::from(map.ink[pixel]));
        let stroke = &darkest_first[..SAMPLED_PIXELS];
        let paper = &darkest_first[darkest_first.len() - SAMPLED_PIXELS..];

        let stroke_colour = median_colour(picture, grid, stroke);
        let paper_colour = median_colour(picture, grid, paper);
        let contrasts = [0, 1, 2].map(|channel| {
            let room = if grid.is_light_on_dark { 255.0 - paper_colour[channel] } else { paper_colour[channel] };
            (paper_colour[channel] - stroke_colour[channel]).abs() / room.max(1.0)
        });
        let strength = median(stroke.iter().map(|&pixel| map.ink[pixel].into()));
        let lower_half = map.ink.sub_image(left - 4, top - INSET + CELL / 2, SIDE + 8, CELL * 3 / 8);
        let is_inked = |row: &&[u8]| row.iter().any(|&ink| f32::from(ink) > strength / 2.0);
        Self {
            strength,
            baseline: lower_half.rows().take_while(is_inked).count() as f32,
            saturation: 1.0 - quantile(contrasts, 0.0) / quantile(contrasts, 1.0).max(0.01),
        }
    }
}

/// The colour that the picture has at these pixels of an ink map.
fn median_colour(picture: &Picture, grid: &LocatedGrid, pixels: &[(usize, usize)]) -> [f32; 3] {
    let in_cells = |pixel: usize| ((pixel - MARGIN) as f32 + 0.5) / CELL as f32;
    let colours: Vec<[f32; 3]> = pixels.iter().map(|&(x, y)| grid.colour(picture, [x, y].map(in_cells), 0.0)).collect();
    [0, 1, 2].map(|channel| median(colours.iter().map(|colour| colour[channel])))
}
