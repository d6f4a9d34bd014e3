//! Reads clues from what a setter has only drawn. A figure becomes a clue if it has that clue's shape, the setter's
//! words allow it, and it holds in the setter's answer.

mod arrows;
mod colour;
mod figures;
mod lines;
mod marks;
mod reading;
mod thermos;
mod words;

pub(super) use colour::Colour;
pub(super) use figures::{Drawing, Mark, Point, Stroke};
pub(super) use reading::Reading;
pub(super) use words::SettersWords;

/// Each figure is compared with all the others, so a drawing with more points and marks is not read.
const MOST_PARTS: usize = 1000;

impl Drawing {
    /// Adds a clue for each figure that can be accounted for, and keeps only the others.
    pub fn read_into(&mut self, reading: &mut Reading<'_>) {
        let points: usize = self.lines.iter().chain(&self.arrows).map(|stroke| stroke.points.len()).sum();
        if points + self.marks.len() > MOST_PARTS {
            return;
        }
        // Clues that are made of several figures come first, since a bulb alone would pass for an odd square.
        arrows::read_little_killers(self, reading);
        arrows::read_arrows(self, reading);
        thermos::read(self, reading);
        marks::read_quads(self, reading);
        marks::read_single(self, reading);
        lines::read(self, reading);
    }
}
