//! The part of a picture that play changes: colours, rings and badges.

use super::board::RISE;
use super::contents::Contents;
use super::outline::{Region, square};
use super::plan::{CageStyle, Plan};
use super::target::draw_cage_badge;
use super::{Figure, Frame, Ink, Layers, Point, Scene, clue};
use crate::puzzle::{Cell, HouseKind, Status};
use crate::words::Highlight;

pub(super) fn draw(plan: &Plan<'_>, scene: &Scene) -> Layers {
    let puzzle = plan.puzzle;
    let status = |cage| if plan.is_on_screen { puzzle.cage_status(cage, &scene.numbers) } else { Status::Plain };
    let statuses: Vec<Status> = plan.cages().map(status).collect();
    let figure_count = scene.notes.iter().map(|notes| notes.len().max(1)).sum::<usize>() + statuses.len();
    let mut layers = Layers { fills: fills(plan, scene, &statuses), marks: Vec::with_capacity(figure_count) };
    draw_rings(plan, scene, &mut layers.fills);
    clue::draw_in_play(plan, scene, &mut layers);
    for (cage, status) in plan.cages().zip(statuses) {
        if status == Status::Red || (status == Status::Green && !scene.has_mark_in(cage)) {
            draw_cage_badge(plan, cage, status, &mut layers.marks);
        }
    }
    let contents = Contents::new(plan, scene);
    plan.cells().for_each(|(cell, spot)| contents.draw(cell, square(spot), &mut layers));
    draw_letters(plan, scene, &mut layers.marks);
    layers
}

/// A letter sits on its square's top right corner, clear of the target and the notes, but never beyond the rim.
fn draw_letters(plan: &Plan<'_>, scene: &Scene, out: &mut Vec<Figure>) {
    const RADIUS: f32 = 0.17;
    let tray = plan.extent();
    for (cell, letter) in &scene.hint.letters {
        let Some(own) = plan.spots[*cell].map(square) else { continue };
        let centre = Point::new((own.x + 0.88).min(tray.x + tray.width - RADIUS), (own.y + 0.1).max(tray.y + RADIUS));
        out.push(Figure::disc(centre, RADIUS, Ink::Letter));
        out.push(Figure::digits(letter.clone(), centre, 0.27 / (letter.len() as f32).sqrt(), true, Ink::OnLetter));
    }
}

/// The squares of the cages and clues that a hint names.
fn hinted_cells(plan: &Plan<'_>, scene: &Scene) -> Vec<Cell> {
    let cages = scene.hint.cages.iter().flat_map(|&index| &plan.puzzle.all_cages()[index].cells);
    cages.chain(scene.hint.clues.iter().flat_map(|&index| &plan.puzzle.all_clues()[index].cells)).copied().collect()
}

/// Each square has one colour at most, so that every pair of text and colour can be checked for contrast.
fn fills(plan: &Plan<'_>, scene: &Scene, statuses: &[Status]) -> Vec<Figure> {
    let (puzzle, layout, hint) = (plan.puzzle, plan.puzzle.layout(), &scene.hint);
    let mut inks = vec![None; layout.len()];
    let mut paint = |cells: &[Cell], ink: Ink| cells.iter().for_each(|&cell| inks[cell] = Some(ink));
    // A hint's own colours are easier to follow with nothing else lit.
    let is_hinting = !(hint.premises.is_empty() && hint.targets.is_empty() && hint.letters.is_empty());
    if let Some(chosen) = scene.chosen.filter(|_| !is_hinting && scene.selected.is_none()) {
        for house in layout.houses_of(chosen).iter().map(|&house| &layout.houses()[house]) {
            if matches!(house.kind, HouseKind::Row | HouseKind::Column | HouseKind::Diagonal(_)) {
                paint(&house.cells, Ink::Lit);
            }
        }
        for pair in layout.move_pairs().iter().filter(|pair| pair.contains(&chosen)) {
            paint(pair, Ink::Lit);
        }
        if let Some(house) = layout.houses().last().filter(|house| house.kind == HouseKind::TenthBox) {
            paint(&house.cells, Ink::Tint);
        }
        if let Some(cage) = puzzle.cage_of(chosen).filter(|cage| plan.cages.contains(cage)) {
            paint(&puzzle.cages()[cage].cells, Ink::LitCage);
        }
    }
    for (cage, status) in plan.cages().zip(statuses) {
        match status {
            Status::Plain => {}
            Status::Green => paint(&cage.cells, Ink::GoodFill),
            Status::Red => paint(&cage.cells, Ink::BadFill),
        }
    }
    let selected = scene.selected.as_deref().unwrap_or(scene.chosen.as_slice());
    paint(if is_hinting { &[] } else { &scene.left_over }, Ink::Premise);
    paint(&scene.picked, Ink::Chosen);
    paint(selected, Ink::Chosen);
    // A colour shows as soon as it is given. The ring still shows that its square is selected.
    let coloured = || scene.colours.iter().enumerate().filter_map(|(cell, &colour)| Some((cell, colour?)));
    coloured().for_each(|(cell, colour)| paint(&[cell], colour.ink()));
    paint(&hint.premises, Ink::Premise);
    let (areas, others) = hint.highlights.split_at(hint.highlights.partition_point(|lit| lit.0 == Highlight::Area));
    for &(tint, cell) in areas {
        paint(&[cell], tint.ink());
    }
    paint(&hinted_cells(plan, scene), Ink::PremiseClue);
    for &(tint, cell) in others {
        paint(&[cell], tint.ink());
    }
    // A square that words have given a colour keeps it, and is only ringed.
    for &cell in hint.targets.iter().filter(|&&cell| others.iter().all(|lit| lit.1 != cell)) {
        paint(&[cell], Ink::Hinted);
    }
    paint(scene.chosen.filter(|_| is_hinting && scene.selected.is_none()).as_slice(), Ink::Chosen);

    let mut figures: Vec<Figure> = Vec::new();
    for (ink, next) in plan.cells().filter_map(|(cell, spot)| Some((inks[cell]?, square(spot)))) {
        match figures.last_mut() {
            Some(Figure::Tile { frame, ink: last, .. })
                if *last == ink && (frame.x + frame.width - next.x).abs() + (frame.y - next.y).abs() < 0.5 =>
            {
                frame.width += 1.0;
            }
            _ => figures.push(Figure::filled(next, 0.0, ink)),
        }
    }
    for (cell, colour) in coloured().filter(|&(cell, colour)| inks[cell] == Some(colour.ink())) {
        plan.spots[cell].inspect(|&spot| colour.draw_pattern(square(spot), &mut figures));
    }
    figures
}

/// Rings run between the walls and the targets, so that a cage keeps its shape and a ring is not taken for a wall.
fn draw_rings(plan: &Plan<'_>, scene: &Scene, out: &mut Vec<Figure>) {
    let (inset, rise) = if plan.style == CageStyle::Walls { (plan.wall() / 2.0 + 0.028, RISE) } else { (0.045, 0.0) };
    let mut surround = |cells: &[Cell], width: f32, dash: f32, ink: Ink| {
        let lines = plan.spots_of(cells).collect::<Region>().outlines(inset);
        out.extend(lines.into_iter().map(|line| line.rounded(0.06).stroked(width, dash, ink).moved(0.0, rise / 2.0)));
    };
    surround(&[scene.hint.premises.clone(), hinted_cells(plan, scene)].concat(), 0.022, 0.0, Ink::Accent);
    surround(&scene.left_over, 0.03, 0.09, Ink::Accent);
    surround(&scene.picked, 0.022, 0.0, Ink::OnChosen);
    surround(scene.selected.as_deref().unwrap_or_default(), 0.05, 0.0, Ink::OnChosen);
    scene.doubted.iter().for_each(|&cell| surround(&[cell], 0.045, 0.1, Ink::Bad));
    // Among several, the arrow keys' square is ringed only while it is not one of them.
    let cursor = scene.chosen.filter(|cell| scene.selected.as_ref().is_none_or(|cells| !cells.contains(cell)));
    let rings = [
        (cursor.as_slice(), 0.032, Ink::OnChosen),
        (&scene.hint.targets, 0.05, Ink::Letter),
        (&scene.ringed, 0.06, Ink::Bad),
    ];
    for (cells, stroke, ink) in rings {
        for inner in plan.spots_of(cells).map(|spot| square(spot).grown(-inset)) {
            let frame = Frame { y: inner.y + rise, height: inner.height - rise, ..inner };
            out.push(Figure::Tile { frame, radius: 0.07, stroke, ink });
        }
    }
}
