//! Words what a step eliminates.

use super::lists::{group_by_key, join_clauses};
use super::names::highlighted;
use crate::logic::state::State;
use crate::logic::state::eliminations::Eliminations;
use crate::puzzle::{Cell, Mask};
use crate::words::{Arg, Highlight, Phrase, phrase};

/// More cells than this are pointed at by their colour, and not lettered.
const MAX_LETTERED: usize = 5;
const MAX_CLAUSES: usize = 4;

/// What a conclusion says of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Statement {
    CannotBe(Mask),
    CanOnlyBe(Mask),
}

impl State<'_> {
    /// "A cannot be 4 or 5", or what is left for the cell if that is one number or a shorter list.
    pub fn conclusion(&self, cell: Cell, eliminated: Mask) -> Phrase {
        self.conclusions(&Eliminations::single(cell, eliminated))
    }

    /// "So A cannot be 4 or 5."
    pub fn so(&self, eliminations: &Eliminations) -> Phrase {
        phrase!("hint-so", conclusion = self.conclusions(eliminations))
    }

    /// "A and B cannot be 1, and C can only be 8 or 9"
    pub fn conclusions(&self, eliminations: &Eliminations) -> Phrase {
        let statements = self.statements(eliminations);
        if statements.len() > 1 && (statements.len() > MAX_CLAUSES || eliminations.len() > MAX_LETTERED) {
            return phrase!("hint-so-struck", squares = by_their_dots(eliminations.cells().collect()));
        }
        let mut clauses = Vec::new();
        for (statement, cells) in statements {
            let (how, digits) = match statement {
                Statement::CannotBe(digits) => ("not", digits),
                Statement::CanOnlyBe(digits) if digits.len() == 1 => ("must", digits),
                Statement::CanOnlyBe(digits) => ("only", digits),
            };
            let count = cells.len();
            let names = self.changed_squares(cells);
            let values = self.any_of(digits);
            clauses.push(if clauses.is_empty() {
                phrase!("hint-so-first", squares = names, count = count, how = how, values = values)
            } else {
                phrase!("hint-so-further", squares = names, how = how, values = values)
            });
        }
        join_clauses(clauses)
    }

    /// Names the cells that a step changes, by their letters if they are few.
    pub fn changed_squares(&self, cells: Vec<Cell>) -> Arg {
        if cells.len() > MAX_LETTERED { by_their_dots(cells) } else { self.square_names(cells) }
    }

    /// The cells, grouped by what is said of them.
    fn statements(&self, eliminations: &Eliminations) -> Vec<(Statement, Vec<Cell>)> {
        let statements = group_by_key(eliminations.pairs().map(|(cell, eliminated)| {
            let left = self.mask(cell) - eliminated;
            let is_shorter = left.len() == 1 || (1..eliminated.len()).contains(&left.len());
            (if is_shorter { Statement::CanOnlyBe(left) } else { Statement::CannotBe(eliminated) }, cell)
        }));
        // One clause will do if no cell keeps a digit that another loses.
        let all = eliminations.digits();
        if statements.len() > 1 && eliminations.pairs().all(|(cell, eliminated)| self.mask(cell) & all == eliminated) {
            return vec![(Statement::CannotBe(all), eliminations.cells().collect())];
        }
        statements
    }
}

fn by_their_dots(cells: Vec<Cell>) -> Arg {
    highlighted(Highlight::Changed, cells, phrase!("hint-marked-squares"))
}
