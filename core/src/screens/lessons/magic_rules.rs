//! The 3 by 3 magic square: its lines, its trios, what to do next, and why a number cannot go somewhere.

use calcudoku_engine::puzzle::Cell;

use crate::words::{Phrase, phrase};

pub type Numbers = [Option<i8>; 9];

pub const TOTAL: i8 = 15;
pub const LINES: [[Cell; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
/// Every way to make the total from three different numbers.
pub const TRIOS: [[i8; 3]; 8] =
    [[1, 5, 9], [1, 6, 8], [2, 4, 9], [2, 5, 8], [2, 6, 7], [3, 4, 8], [3, 5, 7], [4, 5, 6]];
const CENTRE: Cell = 4;
const SIDES: [Cell; 4] = [1, 3, 5, 7];

pub struct Task {
    pub text: Phrase,
    /// The squares that may be filled now. The first is chosen for the player.
    pub asked: Vec<Cell>,
    pub lit: Vec<Cell>,
    /// The number whose trios stand out.
    pub about: Option<i8>,
}

impl Task {
    pub fn in_position(numbers: &Numbers) -> Self {
        let task = |text, asked: Vec<Cell>, about| Self { text, lit: asked.clone(), asked, about };
        let Some(one) = numbers.iter().position(|&number| number == Some(1)) else {
            return match numbers[CENTRE] {
                None => task(phrase!("magic-centre"), vec![CENTRE], None),
                Some(_) => task(phrase!("magic-one"), SIDES.to_vec(), Some(1)),
            };
        };
        let empty_on =
            |line: &[Cell; 3]| line.iter().copied().filter(|&cell| numbers[cell].is_none()).collect::<Vec<_>>();
        let nearly_full: Vec<&[Cell; 3]> = LINES.iter().filter(|line| empty_on(line).len() == 1).collect();
        if let Some(line) = nearly_full.first() {
            let asked = nearly_full.iter().flat_map(|line| empty_on(line)).collect();
            return Self { text: phrase!("magic-line"), asked, lit: line.to_vec(), about: None };
        }
        match LINES.iter().find(|line| line.contains(&one) && !empty_on(line).is_empty()) {
            Some(line) => task(phrase!("magic-corners"), empty_on(line), Some(1)),
            None => task(phrase!("magic-done"), Vec::new(), None),
        }
    }
}

/// None if the number may go there now.
pub fn objection(numbers: &Numbers, cell: Cell, value: i8) -> Option<Phrase> {
    let task = Task::in_position(numbers);
    let lines: Vec<&[Cell; 3]> = LINES.iter().filter(|line| line.contains(&cell)).collect();
    let others_on = |line: &[Cell; 3]| line.iter().filter_map(|&other| numbers[other]).collect::<Vec<i8>>();
    let full_totals = lines.iter().map(|line| others_on(line)).filter(|others| others.len() == 2);
    let wrong_total = full_totals.map(|others| others[0] + others[1] + value).find(|&total| total != TOTAL);
    let share_a_trio = |other: &i8| TRIOS.iter().any(|trio| trio.contains(&value) && trio.contains(other));
    let stranger = lines.iter().flat_map(|line| others_on(line)).find(|other| !share_a_trio(other));
    let trios = TRIOS.iter().filter(|trio| trio.contains(&value)).count();

    Some(if numbers[cell].is_some() {
        phrase!("drill-filled")
    } else if numbers.contains(&Some(value)) {
        phrase!("magic-used", value = value)
    } else if let Some(total) = wrong_total {
        phrase!("magic-wrong-total", value = value, total = total)
    } else if trios != lines.len() {
        phrase!("magic-wrong-count", value = value, trios = trios, lines = lines.len())
    } else if let Some(other) = stranger {
        phrase!("magic-no-trio", value = value, other = other)
    } else if !task.asked.contains(&cell) {
        phrase!("magic-later")
    } else if !numbers.contains(&Some(1)) && cell != CENTRE && value != 1 {
        phrase!("magic-one-first", value = value)
    } else {
        return None;
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts the full squares that the lesson can lead to, and checks that it is never stuck on the way.
    fn endings(numbers: &Numbers, found: &mut Vec<Numbers>) {
        let asked = Task::in_position(numbers).asked;
        if asked.is_empty() {
            assert!(LINES.iter().all(|line| line.iter().filter_map(|&cell| numbers[cell]).sum::<i8>() == TOTAL));
            return found.push(*numbers);
        }
        for cell in 0..9 {
            let taken: Vec<i8> = (1..=9).filter(|&value| objection(numbers, cell, value).is_none()).collect();
            assert_eq!(!taken.is_empty(), asked.contains(&cell), "{numbers:?} {cell}");
            for value in taken {
                let mut next = *numbers;
                next[cell] = Some(value);
                endings(&next, found);
            }
        }
    }

    #[test]
    fn every_number_that_is_taken_leads_to_one_of_the_eight_magic_squares() {
        let mut found = Vec::new();
        endings(&[None; 9], &mut found);
        found.sort_unstable();
        found.dedup();
        assert_eq!(found.len(), 8);
    }
}
