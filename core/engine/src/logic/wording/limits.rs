//! Words the limits that a house's cages put on each other.

use super::arithmetic::in_words;
use crate::logic::state::State;
use crate::logic::state::limit::{Holder, HouseLimit, LimitKind};
use crate::logic::state::origin::GroupOrigin;
use crate::puzzle::Cell;
use crate::words::{Arg, Highlight, Phrase, phrase};

impl State<'_> {
    pub fn limit_reason(&self, limit: &HouseLimit) -> Phrase {
        match limit.kind {
            LimitKind::AtMost => self.maximum_reason(limit),
            LimitKind::AtLeast => self.minimum_reason(limit),
        }
    }

    /// "In row 1, the 5 cage must have 1 or 2. So the 12 cage cannot have both there."
    fn maximum_reason(&self, limit: &HouseLimit) -> Phrase {
        let house = self.house_name(limit.house);
        let needs = Arg::and(limit.others.iter().map(|other| self.holder_needs(limit, other)));
        let subject = self.holder_name(limit, &limit.subject, Highlight::Cage);
        let values = self.all_of(limit.digits);
        match limit.subject.count {
            0 => phrase!("hint-limit-none", house = house, needs = needs, values = values),
            1 if limit.digits.len() == 2 => {
                phrase!("hint-limit-not-both", house = house, needs = needs, group = subject, values = values)
            }
            _ => {
                let amount = amount(limit);
                phrase!(
                    "hint-limit-most",
                    house = house,
                    needs = needs,
                    group = subject,
                    amount = amount,
                    values = values
                )
            }
        }
    }

    /// Says how few of the digits the other groups can take, and so how many the subject must.
    fn minimum_reason(&self, limit: &HouseLimit) -> Phrase {
        let house = self.house_name(limit.house);
        let subject = self.holder_name(limit, &limit.subject, Highlight::Cage);
        let values = self.all_of(limit.digits);
        if limit.others.is_empty() {
            return phrase!("hint-limit-only", house = house, values = values, group = subject);
        }
        let room = phrase!(
            "hint-limit-least",
            house = house,
            values = values,
            group = subject.clone(),
            others = Arg::and(limit.others.iter().map(|other| self.holder_name(limit, other, Highlight::Other))),
            taken = in_words(limit.digits.len() - limit.subject.count),
        );
        if matches!(limit.subject.origin, GroupOrigin::Cell(_)) {
            return room;
        }
        let rest = phrase!("hint-limit-rest", group = subject, amount = amount(limit));
        phrase!("hint-sentences", first = room, second = rest)
    }

    /// Two cages with the same label are told apart by a cell of each.
    fn holder_name(&self, limit: &HouseLimit, holder: &Holder, highlight: Highlight) -> Arg {
        let label = |holder: &Holder| match holder.origin {
            GroupOrigin::Cage(cage) => Some(self.puzzle.cage_label(self.cage(cage))),
            _ => None,
        };
        let own_label = label(holder);
        let is_alike = |other: &Holder| own_label.is_some() && label(other) == own_label;
        let mut alike = limit.others.iter().filter(|other| is_alike(other)).count();
        // A limit that leaves none does not name its subject.
        if !limit.leaves_none() && is_alike(&limit.subject) {
            alike += 1;
        }
        let name = self.group_name(holder.origin, highlight);
        if alike > 1 {
            phrase!("hint-at", what = name, square = self.square_name(holder.cells[0])).into()
        } else {
            name
        }
    }

    /// "the 5 cage must have 1 or 2"
    fn holder_needs(&self, limit: &HouseLimit, holder: &Holder) -> Phrase {
        let name = self.holder_name(limit, holder, Highlight::Other);
        if let GroupOrigin::Cell(cell) = holder.origin {
            phrase!("hint-holder-square", square = name, values = self.any_of(self.mask(cell)))
        } else if holder.count == 1 {
            phrase!("hint-holder-one", group = name, values = self.any_of(limit.digits))
        } else {
            let count = in_words(holder.count);
            phrase!("hint-holder-several", group = name, count = count, values = self.all_of(limit.digits))
        }
    }

    /// The cells whose candidates a limit rests on.
    pub fn limit_premises(&self, limit: &HouseLimit) -> Vec<Cell> {
        let mut cells =
            if limit.is_minimum() { self.house(limit.house).to_vec() } else { limit.subject.cells.to_vec() };
        for holder in &limit.others {
            cells.extend(match holder.origin {
                GroupOrigin::Cell(_) => &holder.cells[..],
                GroupOrigin::Cage(cage) | GroupOrigin::Split(cage) => &self.cage(cage).cells,
                GroupOrigin::Kept(index) => self.kept_cages()[index].cells(),
            });
        }
        if limit.is_minimum() {
            // That a cage can take none of the digits may rest on its cells outside the house.
            let cages = self.house(limit.house).iter().filter_map(|&cell| self.puzzle.cage_of(cell));
            cells.extend(cages.flat_map(|cage| &self.cage(cage).cells));
        }
        cells
    }
}

/// How many of the digits the subject has, in words.
fn amount(limit: &HouseLimit) -> Phrase {
    let count = limit.subject.count;
    phrase!("hint-so-many", count = count, words = in_words(count), size = limit.digits.len())
}
