//! What a screen reader says for each square.

use std::cell::RefCell;

use calcudoku_engine::draw::{HintScene, Scene, known_signs};
use calcudoku_engine::puzzle::{Cage, Cell, Digit, HouseKind, KeptCage, Layout, Mask, Op, PeerReason, Puzzle, Status};

use crate::Language;
use crate::words::{Arg, Highlight, Phrase, phrase};

/// The most squares that the clues in one label name between them. The longest line fits, and nobody listens to more.
const MOST_NAMED: usize = 120;

/// All that can change in a square's label.
#[derive(Clone, Debug, Default, PartialEq)]
struct SquareState {
    number: Option<Digit>,
    notes: Mask,
    corners: Mask,
    /// The kept cages that it is in.
    kept: Vec<(KeptCage, Status)>,
    /// Its cages that are not plain, as indices into `all_cages`, with their signs as far as they are known.
    cages: Vec<(usize, Status, Op)>,
    /// Indices into `all_clues`, in order.
    broken_clues: Vec<usize>,
    /// The neighbours with which it breaks an unmarked edge.
    broken_edges: Vec<Cell>,
    flags: Vec<Phrase>,
}

#[derive(Clone, Debug)]
struct CachedLabel {
    state: SquareState,
    language: Language,
    text: String,
}

/// Wording a Samurai's 369 squares takes longer than a tap may, so each label is cached until its square changes.
#[derive(Debug, Default)]
pub struct Labels(RefCell<Vec<Option<CachedLabel>>>);

impl Labels {
    pub fn of(&self, puzzle: &Puzzle, scene: &Scene, language: Language) -> Vec<String> {
        let mut cache = self.0.borrow_mut();
        cache.resize(scene.numbers.len(), None);
        let mut labels = Vec::with_capacity(cache.len());
        for (cell, state) in states(puzzle, scene).into_iter().enumerate() {
            match &cache[cell] {
                Some(cached) if cached.state == state && cached.language == language => {
                    labels.push(cached.text.clone());
                }
                _ => {
                    let text = label(puzzle, cell, state.clone(), language);
                    labels.push(text.clone());
                    cache[cell] = Some(CachedLabel { state, language, text });
                }
            }
        }
        labels
    }
}

fn states(puzzle: &Puzzle, scene: &Scene) -> Vec<SquareState> {
    let contents = |(cell, &number): (Cell, &Option<Digit>)| SquareState {
        number,
        notes: scene.hint.notes_in(cell, scene.notes[cell]),
        ..SquareState::default()
    };
    let mut states: Vec<SquareState> = scene.numbers.iter().enumerate().map(contents).collect();
    let signs = known_signs(puzzle, &scene.numbers);
    for (index, cage) in puzzle.all_cages().iter().enumerate() {
        let verdict = puzzle.cage_status(cage, &scene.numbers);
        // A cage is not called right while Check has marked a number in it.
        if verdict == Status::Red || (verdict == Status::Green && !scene.has_mark_in(cage)) {
            for &cell in &cage.cells {
                states[cell].cages.push((index, verdict, signs[index]));
            }
        }
    }
    for (index, (clue, verdict)) in puzzle.all_clues().iter().zip(puzzle.clue_statuses(&scene.numbers)).enumerate() {
        if verdict == Status::Red {
            for &cell in &clue.cells {
                states[cell].broken_clues.push(index);
            }
        }
    }
    for [a, b] in puzzle.broken_edges(&scene.numbers) {
        states[a].broken_edges.push(b);
        states[b].broken_edges.push(a);
    }
    let layout = puzzle.layout();
    for (cell, other) in puzzle.broken_moves(&scene.numbers).into_iter().flat_map(|[a, b]| [(a, b), (b, a)]) {
        if let Some(PeerReason::Move(piece)) = layout.peer_reason(cell, other) {
            let square = layout.square_name(other);
            states[cell].flags.push(phrase!("spoken-broken-move", chess = piece.name(), square = square));
        }
    }
    for (cells, flag) in [
        (&scene.marked, phrase!("spoken-marked")),
        (&scene.doubted, phrase!("spoken-doubted")),
        (&scene.trial, phrase!("spoken-trial")),
        (&scene.left_over, phrase!("spoken-left-over")),
        (&scene.ringed, phrase!("spoken-ringed")),
        (&scene.picked, phrase!("spoken-picked")),
        (&scene.hint.targets, phrase!("spoken-hinted")),
    ] {
        for &cell in cells {
            states[cell].flags.push(flag.clone());
        }
    }
    add_own_marks(layout, scene, &mut states);
    add_hint(layout, &scene.hint, &mut states);
    for (state, colour) in states.iter_mut().zip(&scene.colours) {
        if let Some(colour) = colour {
            state.flags.push(phrase!("spoken-colour", colour = colour.name()));
        }
    }
    states
}

fn add_hint(layout: &Layout, hint: &HintScene, states: &mut [SquareState]) {
    for &(cell, _) in hint.shown.iter().filter(|&&(cell, _)| !hint.supposed.iter().any(|&(tried, _)| tried == cell)) {
        states[cell].flags.insert(0, phrase!("spoken-hint-shows"));
    }
    for &(cell, digit) in &hint.supposed {
        // It is drawn in the place of the square's notes.
        states[cell].notes = Mask::EMPTY;
        states[cell].flags.push(phrase!("spoken-hint-supposes", value = layout.value(digit)));
    }
    for (cell, letter) in &hint.letters {
        states[*cell].flags.push(phrase!("spoken-letter", letter = letter.as_str()));
    }
    // A lesson lights squares with no words to colour them.
    if hint.highlights.is_empty() && hint.letters.is_empty() && hint.targets.is_empty() {
        for &cell in &hint.premises {
            states[cell].flags.push(phrase!("spoken-hinted"));
        }
    }
    for &(highlight, cell) in &hint.highlights {
        states[cell].flags.extend(match highlight {
            Highlight::Area => (!hint.targets.contains(&cell)).then(|| phrase!("spoken-hinted")),
            Highlight::Cage => Some(phrase!("spoken-blue")),
            Highlight::Other => Some(phrase!("spoken-outlined")),
            Highlight::Number => Some(phrase!("spoken-circled")),
            Highlight::Changed => Some(phrase!("spoken-dotted")),
        });
    }
    for &(cell, gone) in &hint.struck {
        states[cell].flags.push(phrase!("spoken-struck", values = Arg::and(layout.values_in(gone))));
    }
    for &(cell, stale) in &hint.stale {
        states[cell].flags.push(phrase!("spoken-stale", values = Arg::and(layout.values_in(stale))));
    }
    if let Some((cell, digit)) = hint.placed {
        states[cell].flags.push(phrase!("spoken-hint-places", value = layout.value(digit)));
    }
}

fn add_own_marks(layout: &Layout, scene: &Scene, states: &mut [SquareState]) {
    for (state, &corners) in states.iter_mut().zip(&scene.corners) {
        state.corners = corners;
    }
    for cage in &scene.kept {
        let verdict = cage.status(layout, &scene.numbers);
        for cell in cage.all_cells() {
            states[cell].kept.push((cage.clone(), verdict));
        }
    }
    if let Some(proposed) = &scene.proposed {
        for (cells, flag) in
            [(&proposed.cells, phrase!("spoken-plus")), (&proposed.subtracted, phrase!("spoken-minus"))]
        {
            for &cell in cells {
                states[cell].flags.push(flag.clone());
            }
        }
    }
}

fn label(puzzle: &Puzzle, cell: Cell, state: SquareState, language: Language) -> String {
    let layout = puzzle.layout();
    let content = match state.number.map(|digit| layout.value(digit)) {
        Some(value) if puzzle.givens()[cell].is_some() => phrase!("spoken-given", value = value),
        Some(value) => phrase!("spoken-number", value = value),
        None if state.notes.is_empty() => phrase!("spoken-empty"),
        None => phrase!("spoken-notes", count = state.notes.len(), notes = Arg::and(layout.values_in(state.notes))),
    };
    let mut parts = vec![phrase!("spoken-square", square = layout.square_name(cell), content = content)];
    if !state.corners.is_empty() {
        parts.push(phrase!(
            "spoken-corners",
            count = state.corners.len(),
            marks = Arg::and(layout.values_in(state.corners))
        ));
    }
    parts.extend(state.flags);
    for (index, cage) in puzzle.all_cages().iter().enumerate().filter(|(_, cage)| cage.cells.contains(&cell)) {
        let judged = state.cages.iter().find(|(other, ..)| *other == index);
        let (status, op) = judged.map_or((Status::Plain, cage.op), |&(_, status, op)| (status, op));
        parts.push(mapped(cage_state(puzzle, &Cage { op, ..cage.clone() }, status), cage.mapped_from));
        if cage.mapped_from.is_none() && puzzle.is_in_pieces(cage) {
            parts.push(phrase!("spoken-pieces", squares = layout.square_names(&cage.cells)));
        }
    }
    parts.extend(state.kept.iter().map(|(cage, status)| kept_cage_state(layout, cage, *status)));
    parts.extend(clue_sentences(puzzle, cell, &state.broken_clues));
    parts.extend(
        state.broken_edges.iter().map(|&other| phrase!("spoken-broken-edge", square = layout.square_name(other))),
    );
    // The square's name has told its row and column.
    let houses = layout.houses_of(cell).iter().map(|&house| &layout.houses()[house]);
    let houses = houses.filter(|house| !matches!(house.kind, HouseKind::Row | HouseKind::Column));
    parts.extend(houses.map(|house| phrase!("spoken-house", house = layout.house_name(house))));
    parts.iter().map(|part| part.say(language)).collect::<Vec<_>>().join(" ")
}

/// The clues on a square. If they are too many, the broken ones come first and the rest are counted.
fn clue_sentences(puzzle: &Puzzle, cell: Cell, broken: &[usize]) -> Vec<Phrase> {
    let all = puzzle.all_clues();
    let is_broken = |index: usize| broken.binary_search(&index).is_ok();
    let mut own: Vec<usize> = (0..all.len()).filter(|&index| all[index].cells.contains(&cell)).collect();
    if own.iter().map(|&index| all[index].cells.len()).sum::<usize>() > MOST_NAMED {
        own.sort_by_cached_key(|&index| !is_broken(index));
    }
    let mut sentences = Vec::new();
    let mut named = 0;
    for (told, &index) in own.iter().enumerate() {
        let clue = &all[index];
        named += clue.cells.len();
        if named > MOST_NAMED {
            sentences.push(phrase!("spoken-more-clues", count = own.len() - told));
            break;
        }
        sentences.push(mapped(clue.spoken(puzzle.layout()), clue.mapped_from));
        if is_broken(index) {
            sentences.push(phrase!("spoken-broken"));
        }
    }
    sentences
}

fn mapped(sentence: Phrase, mapped_from: Option<usize>) -> Phrase {
    if mapped_from.is_some() { phrase!("spoken-mapped", clue = sentence) } else { sentence }
}

/// A cage's target, extent and colour. Its first square tells it from another with the same target.
pub fn cage_state(puzzle: &Puzzle, cage: &Cage, status: Status) -> Phrase {
    phrase!(
        "spoken-cage",
        op = if cage.is_single() { "single" } else { cage.op.id() },
        target = cage.target,
        squares = cage.cells.len(),
        first = puzzle.layout().square_name(cage.cells[0]),
        status = status_id(status),
    )
}

/// A kept cage may be in pieces, so its squares are named.
pub fn kept_cage_state(layout: &Layout, cage: &KeptCage, status: Status) -> Phrase {
    let (total, status) = (cage.total, status_id(status));
    let added = layout.square_names(&cage.cells);
    if cage.subtracted.is_empty() {
        return phrase!("spoken-kept-sum", total = total, added = added, status = status);
    }
    let subtracted = layout.square_names(&cage.subtracted);
    phrase!("spoken-kept-difference", total = total, added = added, subtracted = subtracted, status = status)
}

fn status_id(status: Status) -> &'static str {
    match status {
        Status::Plain => "plain",
        Status::Green => "green",
        Status::Red => "red",
    }
}
