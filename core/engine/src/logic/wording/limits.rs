//! Words the limits that a house's cages put on each other.

use super::arithmetic::in_words;
use super::lists::group_by_key;
use super::working::{Condition, Table};
use crate::logic::state::State;
use crate::logic::state::group::CellGroup;
use crate::logic::state::limit::{Holder, HouseLimit, LimitKind};
use crate::logic::state::origin::GroupOrigin;
use crate::logic::state::packed::PackedMasks;
use crate::puzzle::{Cell, Combination};
use crate::words::{Arg, Highlight, Phrase, phrase};

impl State<'_> {
    /// Each limit, after the combinations of the cages that set it. `kept` is the kept cage that takes part, if any.
    pub fn limit_lines(&self, limits: &[&HouseLimit], kept: Option<&CellGroup>) -> Vec<Arg> {
        let mut counts: Vec<(&HouseLimit, Holder)> = Vec::new();
        for &limit in limits {
            let idle = if limit.is_minimum() { self.idle_holders(limit, kept) } else { Vec::new() };
            let holders = limit.others.iter().cloned().chain(idle);
            counts.extend(holders.filter(|holder| !self.notes_show(limit, holder)).map(|holder| (limit, holder)));
        }
        let mut lines = Vec::new();
        let mut listed = Vec::new();
        for &limit in limits {
            for (_, holder) in counts.iter().filter(|(own, _)| std::ptr::eq(*own, limit)) {
                // One table serves all the limits that a cage sets.
                if !listed.contains(&holder.origin) {
                    listed.push(holder.origin);
                    let table = Table::of_group(self, holder.origin, self.holder_name(limit, holder, Highlight::Other));
                    let own = counts.iter().filter(|(_, other)| other.origin == holder.origin);
                    let doubted = |combination| {
                        own.clone().map(|(limit, own)| could_upset(&table, limit, own, combination)).collect()
                    };
                    lines.extend(table.lines(&doubted));
                }
                if limit.is_minimum() {
                    lines.push(self.holder_room(limit, holder).into());
                }
            }
            lines.push(if limit.is_minimum() { self.minimum_reason(limit) } else { self.maximum_reason(limit) }.into());
        }
        lines
    }

    /// What a limit asks of its subject's table.
    pub fn limit_condition<'c>(&self, limit: &'c HouseLimit, table: &Table) -> Condition<'c> {
        let is_inside = |cell| limit.subject.cells.contains(&cell);
        let inside = table.pick(limit.digits, is_inside);
        let house = self.house_name(limit.house);
        let failure = match (limit.kind, limit.subject.count, limit.digits.len()) {
            (LimitKind::AtLeast, 1, _) => phrase!("hint-fails-none", house = house, values = self.any_of(limit.digits)),
            (LimitKind::AtLeast, ..) => phrase!("hint-fails-few", house = house, values = self.all_of(limit.digits)),
            (LimitKind::AtMost, 0, _) => phrase!("hint-fails-any", house = house, values = self.any_of(limit.digits)),
            (LimitKind::AtMost, 1, 2) => phrase!("hint-fails-both", house = house, values = self.all_of(limit.digits)),
            (LimitKind::AtMost, ..) => phrase!("hint-fails-many", house = house, values = self.all_of(limit.digits)),
        };
        Condition {
            holds: Box::new(move |permutation| limit.allows((permutation & inside).digits())),
            ways_out: table.pick(limit.digits, |cell| is_inside(cell) == limit.is_minimum()),
            failure,
        }
    }

    /// Whether a holder's count can be read from its notes, without its combinations.
    fn notes_show(&self, limit: &HouseLimit, holder: &Holder) -> bool {
        let masks = holder.cells.iter().map(|&cell| self.mask(cell));
        match limit.kind {
            _ if matches!(holder.origin, GroupOrigin::Cell(_)) => true,
            LimitKind::AtMost => masks.filter(|&mask| (mask - limit.digits).is_empty()).count() >= holder.count,
            LimitKind::AtLeast => {
                let digits = self.candidates_of(&holder.cells) & limit.digits;
                digits.len().min(masks.filter(|&mask| !(mask & limit.digits).is_empty()).count()) <= holder.count
            }
        }
    }

    /// The house's cages that a minimum does not name, because they can take none of its digits.
    fn idle_holders(&self, limit: &HouseLimit, kept: Option<&CellGroup>) -> Vec<Holder> {
        let is_named =
            |cell: &Cell| limit.others.iter().chain([&limit.subject]).any(|holder| holder.cells.contains(cell));
        let kept = kept.filter(|group| group.houses(self).contains(&limit.house));
        let origin_of = |cell: Cell| match kept {
            Some(group) if group.cells().contains(&cell) => group.origin,
            _ => self.puzzle.cage_of(cell).map_or(GroupOrigin::Cell(cell), GroupOrigin::Cage),
        };
        let cells = self.empty_of(self.house(limit.house)).filter(|cell| !is_named(cell));
        let groups = group_by_key(cells.map(|cell| (origin_of(cell), cell)));
        groups.into_iter().map(|(origin, cells)| Holder { origin, cells: cells.into(), count: 0 }).collect()
    }

    /// "So the 12 cage can give row 1 at most one of 7 and 8."
    fn holder_room(&self, limit: &HouseLimit, holder: &Holder) -> Phrase {
        let values = if holder.count == 0 { self.any_of(limit.digits) } else { self.all_of(limit.digits) };
        let house = self.house_name(limit.house);
        let group = self.holder_name(limit, holder, Highlight::Other);
        phrase!(
            "hint-holder-room",
            group = group,
            house = house,
            most = holder.count,
            count = in_words(holder.count),
            values = values
        )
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

    /// Where a house has two open cages with one label, a cell tells them apart.
    fn holder_name(&self, limit: &HouseLimit, holder: &Holder, highlight: Highlight) -> Arg {
        let name = self.group_name(holder.origin, highlight);
        let GroupOrigin::Cage(own) = holder.origin else { return name };
        let label = |cage: usize| self.puzzle.cage_label(self.cage(cage));
        let mut cages = self.empty_of(self.house(limit.house)).filter_map(|cell| self.puzzle.cage_of(cell));
        if cages.any(|cage| cage != own && label(cage) == label(own)) {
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
                GroupOrigin::Cage(cage) | GroupOrigin::Split { cage, .. } => &self.cage(cage).cells,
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

/// The candidates by which one of a holder's combinations might seem to miss its count.
fn could_upset(table: &Table, limit: &HouseLimit, holder: &Holder, combination: Combination) -> PackedMasks {
    let held = combination.digits().filter(|&digit| limit.digits.has(digit)).count();
    let outside = combination.digits().count() - holder.cells.len();
    let is_plain = if limit.is_minimum() { held <= holder.count } else { held >= holder.count + outside };
    table.pick(limit.digits, |cell| !is_plain && holder.cells.contains(&cell) == limit.is_minimum())
}
