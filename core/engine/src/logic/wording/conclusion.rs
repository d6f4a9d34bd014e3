//! Words what a step takes from the tray.

use crate::logic::state::State;
use crate::logic::state::losses::Losses;
use crate::puzzle::{Cell, Mask};
use crate::words::{Arg, Highlight, Phrase, phrase};

/// More squares than this are pointed at by their colour, and not lettered.
const MAX_LETTERED: usize = 5;
const MAX_CLAUSES: usize = 4;

/// What is said of a square.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Not(Mask),
    Only(Mask),
}

impl State<'_> {
    /// "A cannot be 4 or 5", or what is left for it if that is one number or a shorter list.
    pub fn conclusion(&self, cell: Cell, gone: Mask) -> Phrase {
        self.conclusions(&Losses::from_iter([(cell, gone)]))
    }

    /// "A and B cannot be 1, and C can only be 8 or 9"
    pub fn conclusions(&self, losses: &Losses) -> Phrase {
        let groups = self.fates(losses);
        if groups.len() > 1 && (groups.len() > MAX_CLAUSES || losses.len() > MAX_LETTERED) {
            return phrase!("hint-so-struck", squares = by_colour(losses.cells().collect()));
        }
        let mut clauses = groups.into_iter().enumerate().map(|(at, (fate, cells))| {
            let (how, digits) = match fate {
                Fate::Not(digits) => ("not", digits),
                Fate::Only(digits) => (if digits.len() == 1 { "must" } else { "only" }, digits),
            };
            let (count, values) = (cells.len(), self.any_of(digits));
            let squares = self.changed_squares(cells);
            match at {
                0 => phrase!("hint-so-first", squares = squares, count = count, how = how, values = values),
                _ => phrase!("hint-so-further", squares = squares, how = how, values = values),
            }
        });
        let last = clauses.next_back().expect("a step takes something");
        match clauses.len() {
            0 => last,
            _ => phrase!("hint-clauses", first = Arg::joined(clauses, ", "), last = last),
        }
    }

    pub fn changed_squares(&self, cells: Vec<Cell>) -> Arg {
        if cells.len() > MAX_LETTERED { by_colour(cells) } else { self.square_names(cells) }
    }

    /// The squares, grouped by what is said of them.
    fn fates(&self, losses: &Losses) -> Vec<(Fate, Vec<Cell>)> {
        let mut groups: Vec<(Fate, Vec<Cell>)> = Vec::new();
        for (cell, gone) in losses.pairs() {
            let left = self.mask(cell) - gone;
            let fate = if (1..gone.len().max(2)).contains(&left.len()) { Fate::Only(left) } else { Fate::Not(gone) };
            match groups.iter_mut().find(|group| group.0 == fate) {
                Some(group) => group.1.push(cell),
                None => groups.push((fate, vec![cell])),
            }
        }
        let all = losses.digits();
        if groups.len() > 1 && losses.pairs().all(|(cell, gone)| self.mask(cell) & all == gone) {
            return vec![(Fate::Not(all), losses.cells().collect())];
        }
        groups
    }
}

fn by_colour(cells: Vec<Cell>) -> Arg {
    Arg::Highlighted(Highlight::Changed, cells, Box::new(phrase!("hint-marked-squares")))
}
