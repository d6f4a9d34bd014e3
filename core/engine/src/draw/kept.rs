//! The player's own cages: a coloured line along the edge of their squares, with the total on a badge.

use super::figure::{DIGIT_HEIGHT, Figure, Frame, Point, ems};
use super::ink::Ink;
use super::obstacles::Obstacles;
use super::outline::Outline;
use super::plan::BoardPlan;
use super::scene::Scene;
use super::square_set::{Coords, SquareSet};
use crate::puzzle::{Cell, KeptCage, Status};
use crate::words::numeral;

/// Cages that share a square run in different lanes, each further out than the last and in a colour of its own.
const LANES: [Ink; 3] = [Ink::Kept1, Ink::Kept2, Ink::Kept3];
const LANE_WIDTH: f32 = 0.044;
const LINE_WIDTH: f32 = 0.04;
const FINISHED_WIDTH: f32 = 0.014;
const DASH: f32 = 0.12;
/// These tell which pieces belong together. An l or an o could be read as a number.
const LETTERS: &str = "abcdefghijkmnpqrstuvwxyz";
/// The size of a badge's type, as a share of a target's. The smaller ones are for where the first finds no room.
const BADGE_SIZES: [f32; 3] = [0.8, 0.66, 0.52];
/// How far a badge reaches out of its square, to the sides and upwards. Targets and notes begin just beyond.
const OVERHANG: f32 = 0.06;

/// Squares of one cage that lie side by side, and are all added or all subtracted.
pub(super) struct Piece {
    squares: SquareSet,
    is_subtracted: bool,
    lane: usize,
    status: Status,
    /// False for a square of a difference that is only proposed.
    has_line: bool,
    label: String,
}

/// The pieces of each kept cage that the plan shows whole.
pub(super) fn pieces(plan: &BoardPlan<'_>, scene: &Scene) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut letters = LETTERS.chars();
    let mut taken = [SquareSet::default(); LANES.len()];
    for cage in scene.kept.iter().filter(|cage| cage.all_cells().all(|cell| plan.shown_at[cell].is_some())) {
        let squares = || plan.coords_of(&cage.cells).chain(plan.coords_of(&cage.subtracted));
        let shared = |lane: &usize| squares().filter(|&at| taken[*lane].has(at)).count();
        let lane = (0..LANES.len()).min_by_key(shared).unwrap_or(0);
        for at in squares() {
            taken[lane].insert(at);
        }

        let status = cage.status(plan.puzzle.layout(), &scene.numbers);
        let added = split(plan, &cage.cells);
        let subtracted = split(plan, &cage.subtracted);
        let letter = if added.len() + subtracted.len() > 1 { letters.next() } else { None };
        let first_subtracted = added.len();
        for (index, squares) in added.into_iter().chain(subtracted).enumerate() {
            let is_subtracted = index >= first_subtracted;
            let label = match letter {
                Some(letter) if is_subtracted => format!("−{letter}"),
                Some(letter) if index > 0 => format!("+{letter}"),
                _ => total_label(cage, letter, status),
            };
            pieces.push(Piece { squares, is_subtracted, lane, status, has_line: true, label });
        }
    }
    if let Some(proposed) = &scene.proposed {
        for (cells, is_subtracted) in [(&proposed.cells, false), (&proposed.subtracted, true)] {
            for at in plan.coords_of(cells) {
                let squares = SquareSet::from_iter([at]);
                let label = if is_subtracted { "−" } else { "+" }.to_owned();
                pieces.push(Piece { squares, is_subtracted, lane: 0, status: Status::Plain, has_line: false, label });
            }
        }
    }
    pieces
}

fn split(plan: &BoardPlan<'_>, cells: &[Cell]) -> Vec<SquareSet> {
    let all: SquareSet = plan.coords_of(cells).collect();
    let mut pieces: Vec<SquareSet> = Vec::new();
    for at in plan.coords_of(cells) {
        if !pieces.iter().any(|piece| piece.has(at)) {
            pieces.push(all.piece(at));
        }
    }
    pieces
}

fn total_label(cage: &KeptCage, letter: Option<char>, status: Status) -> String {
    let total = numeral(cage.total);
    let warning = if status == Status::Red { "!" } else { "" };
    match letter {
        Some(letter) => format!("{letter} {total}{warning}"),
        None => format!("{total}{warning}"),
    }
}

impl Piece {
    fn ink(&self) -> Ink {
        if self.status == Status::Red { Ink::Bad } else { LANES[self.lane] }
    }

    /// The line passes behind a clue, and behind a target that runs on into the next square.
    pub fn draw_line(&self, plan: &BoardPlan<'_>, obstacles: &Obstacles, out: &mut Vec<Figure>) {
        if !self.has_line {
            return;
        }
        let innermost = if plan.has_walls() { plan.wall_width() / 2.0 + 0.03 } else { LANE_WIDTH };
        let mut lines = Outline::around(&self.squares, innermost - self.lane as f32 * LANE_WIDTH);
        let extent = self.squares.squares().map(Coords::frame).reduce(Frame::joined).unwrap_or_default();
        for obstacle in obstacles.within(extent) {
            lines = lines.into_iter().flat_map(|line| line.broken_at(obstacle)).collect();
        }
        let width = if self.status == Status::Green { FINISHED_WIDTH } else { LINE_WIDTH };
        let dash = if self.is_subtracted { DASH } else { 0.0 };
        out.extend(lines.into_iter().map(|line| line.rounded(0.09).stroked(width, dash, self.ink())));
    }

    /// A finished cage has no badge. `lit` is what a hint leaves undimmed, if it dims.
    pub fn draw_badge(
        &self,
        plan: &BoardPlan<'_>,
        lit: Option<&SquareSet>,
        obstacles: &mut Obstacles,
        out: &mut Vec<Figure>,
    ) {
        if self.status == Status::Green || !plan.shows_targets() {
            return;
        }
        let place = |size: f32| Some((size, self.place_for_badge(plan, obstacles, size)?));
        let Some((size, frame)) = BADGE_SIZES.into_iter().find_map(|share| place(share * plan.target_size)) else {
            return;
        };
        obstacles.add(frame);

        let is_dimmed = lit.is_some_and(|lit| !self.squares.squares().all(|at| lit.has(at)));
        let ink = if is_dimmed { Ink::Dimmed } else { self.ink() };
        let radius = frame.height / 2.0;
        let is_hollow = is_dimmed || self.is_subtracted;
        if is_hollow {
            let stroke = if is_dimmed { FINISHED_WIDTH } else { 0.026 };
            out.push(Figure::filled(frame, radius, if is_dimmed { Ink::Page } else { Ink::Square }));
            out.push(Figure::Tile { frame: frame.grown(-stroke / 2.0), radius: radius - stroke / 2.0, stroke, ink });
        } else {
            out.push(Figure::filled(frame, radius, ink));
        }
        // Centred text would be taken for the square's own writing, and move with it.
        let at = frame.centre().moved(-size * ems(&self.label) / 2.0, size * DIGIT_HEIGHT / 2.0);
        let ink = if is_hollow { ink } else { Ink::Square };
        out.push(Figure::Glyphs { text: self.label.clone(), at, size, bold: !is_dimmed, centred: false, ink });
    }

    /// A badge sits on the line, where it reaches only into the row that targets stand in. It is best where a target
    /// would be, and next best beside one. Failing those, it hangs from the line at the foot.
    fn place_for_badge(&self, plan: &BoardPlan<'_>, obstacles: &Obstacles, size: f32) -> Option<Frame> {
        let height = 1.22 * size;
        let width = height.max(size * (ems(&self.label) + 0.5));
        let board = plan.extent().grown(plan.rim_width());
        let edge = |side: Coords| self.squares.squares().filter(move |&at| !self.squares.has(at + side));
        let (left, right) = (0.02, 1.0 + OVERHANG - width);
        let top = if plan.has_walls() { 0.08 - height / 2.0 } else { -OVERHANG };
        let foot = 1.0 - OVERHANG;
        let offsets = [
            (Coords::UP, left, top),
            (Coords::UP, right, top),
            (Coords::DOWN, right, foot),
            (Coords::DOWN, left, foot),
        ];
        let corners = offsets.into_iter().flat_map(|(side, x, y)| edge(side).map(move |at| at.corner().moved(x, y)));
        corners
            .map(|Point { x, y }| Frame::new(x, y, width, height))
            .find(|&frame| board.encloses(frame) && obstacles.within(frame.grown(0.015)).next().is_none())
    }
}
