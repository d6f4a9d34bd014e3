//! The colour behind each square during play.

use super::figure::Figure;
use super::ink::Ink;
use super::plan::BoardPlan;
use super::scene::Scene;
use super::square_set::Coords;
use super::tints;
use crate::puzzle::{Cell, HouseKind, Status};

/// `statuses` has one entry for each cage of the plan.
pub(super) fn draw(plan: &BoardPlan<'_>, scene: &Scene, statuses: &[Status]) -> Vec<Figure> {
    let inks = CellInks::of(plan, scene, statuses);
    let mut figures = inks.tiles(plan);
    for (cell, colour) in scene.coloured_cells() {
        // A colour that something else has painted over shows no pattern.
        if inks.0[cell] == Some(colour.ink())
            && let Some(at) = plan.shown_at[cell]
        {
            colour.draw_pattern(at.frame(), &mut figures);
        }
    }
    figures
}

/// Each cell has one colour at most, so that every pair of text and colour can be checked for contrast. Whatever is
/// painted later wins.
struct CellInks(Vec<Option<Ink>>);

impl CellInks {
    fn of(plan: &BoardPlan<'_>, scene: &Scene, statuses: &[Status]) -> Self {
        let mut inks = Self(vec![None; plan.puzzle.layout().len()]);
        if scene.tints_cages && !scene.hint.dims() {
            for (cell, tint) in tints::of_cells(plan) {
                inks.paint(&[cell], tint);
            }
        }
        // A hint is easier to follow with nothing else lit.
        let is_hinting = scene.hint.points_at_cells();
        let chosen_alone = if scene.selected.is_none() { scene.chosen } else { None };
        if !is_hinting && let Some(chosen) = chosen_alone {
            inks.light_around(plan, chosen);
        }
        for (cage, status) in plan.cages().zip(statuses) {
            match status {
                Status::Plain => {}
                Status::Green => inks.paint(&cage.cells, Ink::GoodFill),
                Status::Red => inks.paint(&cage.cells, Ink::BadFill),
            }
        }
        inks.paint(&scene.picked, Ink::Chosen);
        // Under a hint the selection has only its ring.
        if !scene.hint.dims() {
            inks.paint(scene.selected.as_deref().unwrap_or(scene.chosen.as_slice()), Ink::Chosen);
        }
        // What a sum leaves over may lie within the selection, and must stand out there too.
        if !is_hinting {
            inks.paint(&scene.left_over, Ink::LitCage);
        }
        // A player's colour covers the selection, so that it shows as soon as it is given. The ring remains.
        for (cell, colour) in scene.coloured_cells() {
            inks.paint(&[cell], colour.ink());
        }
        inks.paint(&scene.hint.blue_cells(plan.puzzle), Ink::AccentFill);
        inks
    }

    fn paint(&mut self, cells: &[Cell], ink: Ink) {
        for &cell in cells {
            self.0[cell] = Some(ink);
        }
    }

    /// Lights the chosen cell's lines and cage, and the cells a forbidden chess move away.
    fn light_around(&mut self, plan: &BoardPlan<'_>, chosen: Cell) {
        let layout = plan.puzzle.layout();
        for house in layout.houses_of(chosen).iter().map(|&house| &layout.houses()[house]) {
            if matches!(house.kind, HouseKind::Row | HouseKind::Column | HouseKind::Diagonal(_)) {
                self.paint(&house.cells, Ink::Lit);
            }
        }
        for pair in layout.move_pairs().iter().filter(|pair| pair.contains(&chosen)) {
            self.paint(pair, Ink::Lit);
        }
        // The Tenth Box keeps its tint where a lit line crosses it.
        if let Some(tenth_box) = layout.tenth_box() {
            self.paint(&tenth_box.cells, Ink::Tint);
        }
        if let Some(cage) = plan.puzzle.cage_of(chosen).filter(|cage| plan.cages.contains(cage)) {
            self.paint(&plan.puzzle.cages()[cage].cells, Ink::LitCage);
        }
    }

    /// One tile for each run of squares of one colour in a row.
    fn tiles(&self, plan: &BoardPlan<'_>) -> Vec<Figure> {
        let mut tiles: Vec<Figure> = Vec::new();
        let mut end_of_run = None;
        for (cell, at) in plan.cells() {
            let Some(ink) = self.0[cell] else { continue };
            match tiles.last_mut() {
                Some(Figure::Tile { frame, ink: last, .. }) if *last == ink && end_of_run == Some(at) => {
                    frame.width += 1.0;
                }
                _ => tiles.push(Figure::filled(at.frame(), 0.0, ink)),
            }
            end_of_run = Some(at + Coords::RIGHT);
        }
        tiles
    }
}
