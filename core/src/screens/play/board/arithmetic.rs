//! How the panel writes numbers and workings.

use calcudoku_engine::puzzle::{HouseKind, Layout, Op};

use crate::words::{Arg, numeral, phrase};
use crate::workbench::{Amount, Source, Working};

/// From here a product is shown by its factors, which is how a solver would use it.
const LARGE: i64 = 1_000_000;

pub(super) fn bracketed(number: i64) -> String {
    if number < 0 { format!("({})", numeral(number)) } else { numeral(number) }
}

/// A product has its sign, as on a cage, so that it is not taken for a sum.
pub(super) fn signed(number: i64, op: Op) -> String {
    if op == Op::Multiply { bracketed(number) + op.sign() } else { numeral(number) }
}

/// "26", "144×" or "2¹² × 3⁶ × 5³"
pub(super) fn result(working: &Working) -> String {
    small(working.result).map_or_else(|| factors(working.result), |number| signed(number, working.op))
}

/// "45 − 9 − 11 − 10 = 15". A number alone is not said to equal itself.
pub(super) fn equation(working: &Working) -> String {
    let terms = terms(working);
    let result = small(working.result).map_or_else(|| factors(working.result), numeral);
    if terms == result || is_lone(working) { result } else { format!("{terms} = {result}") }
}

pub(super) fn is_lone(working: &Working) -> bool {
    matches!(&working.terms[..], [term] if term.times == 1) && working.divisor == 1
}

/// "90 + 4 − 13 − 20", or "720² ÷ 12 ÷ 30"
pub(super) fn terms(working: &Working) -> String {
    let undo = if working.op == Op::Multiply { Op::Divide } else { Op::Subtract };
    let mut text = String::new();
    for (op, direction) in [(working.op, 1), (undo, -1)] {
        let side = || working.terms.iter().filter(move |term| term.times * direction > 0);
        let houses = || side().filter(|term| matches!(term.source, Source::House(_)));
        let count: i32 = houses().map(|term| term.times).sum();
        let all_houses = houses().next().map(|first| match first.amount {
            Amount::Sum(one) => (Amount::Sum(one * i64::from(count.abs())), direction),
            product @ Amount::Product { .. } => (product, count),
        });
        let others = side().filter(|term| !matches!(term.source, Source::House(_)));
        for (amount, times) in all_houses.into_iter().chain(others.map(|term| (term.amount, term.times))) {
            let term = repeated(amount, (times * direction) as u32);
            text = match (text.is_empty(), op) {
                (true, Op::Subtract) => format!("0 − {term}"),
                (true, Op::Divide) => format!("1 ÷ {term}"),
                (true, _) => term,
                (false, _) => format!("{text} {} {term}", op.sign()),
            };
        }
    }
    if working.divisor == 1 { text } else { format!("({text}) ÷ {}", working.divisor) }
}

/// "rows 1 and 2", or "row 3 and box 1". None if the working uses no house.
pub(super) fn house_names(layout: &Layout, working: &Working) -> Option<Arg> {
    let houses = || working.houses().map(|house| &layout.houses()[house]);
    let mut kinds: Vec<HouseKind> = Vec::new();
    for house in houses() {
        if !kinds.contains(&house.kind) {
            kinds.push(house.kind);
        }
    }
    let name = |&kind: &HouseKind| -> Arg {
        let of_kind: Vec<_> = houses().filter(|house| house.kind == kind).collect();
        let numbers = Arg::and(of_kind.iter().map(|house| match kind {
            HouseKind::Row => layout.place(house.cells[0]).row + 1,
            HouseKind::Column => layout.place(house.cells[0]).column + 1,
            _ => house.index + 1,
        }));
        match kind {
            _ if of_kind.len() == 1 => layout.house_name(of_kind[0]).into(),
            HouseKind::Row => phrase!("workbench-rows", numbers = numbers).into(),
            HouseKind::Column => phrase!("workbench-columns", numbers = numbers).into(),
            HouseKind::Region => phrase!("workbench-regions", numbers = numbers).into(),
            _ if layout.grids().len() == 1 => phrase!("workbench-boxes", numbers = numbers).into(),
            _ => Arg::and(of_kind.iter().map(|house| layout.house_name(house))),
        }
    };
    (!kinds.is_empty()).then(|| Arg::and(kinds.iter().map(name)))
}

/// The number, unless it is a large product.
fn small(amount: Amount) -> Option<i64> {
    amount.number().filter(|number| matches!(amount, Amount::Sum(_)) || number.abs() < LARGE)
}

/// "2 × 13", or "720²"
fn repeated(amount: Amount, times: u32) -> String {
    let text = amount.number().map_or_else(|| format!("({})", factors(amount)), bracketed);
    match amount {
        Amount::Sum(_) if times > 1 => format!("{times} × {text}"),
        Amount::Sum(_) => text,
        Amount::Product { .. } => text + &exponent(times),
    }
}

fn factors(amount: Amount) -> String {
    let powers: Vec<String> = amount.factors().map(|(prime, power)| numeral(prime) + &exponent(power)).collect();
    format!("{}{}", if amount.is_negative() { "−" } else { "" }, powers.join(" × "))
}

/// Nothing for 1.
fn exponent(power: u32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let figures = if power == 1 { String::new() } else { power.to_string() };
    figures.bytes().map(|figure| RAISED[usize::from(figure - b'0')]).collect()
}
