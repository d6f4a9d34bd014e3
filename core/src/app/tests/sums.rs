//! The workbench for several squares.

use std::ops::RangeInclusive;

use super::workbench::{HARD_KILLER, read, with_workbench};
use super::*;

/// The panel, and the command's `total`.
fn sum(phone: &mut Phone, squares: &str) -> (String, Option<i64>) {
    phone.select_all(squares);
    (read(phone), phone.report().total)
}

fn lines(rows: RangeInclusive<usize>, columns: RangeInclusive<usize>) -> String {
    let names = rows.flat_map(move |row| columns.clone().map(move |column| format!("r{row}c{column}")));
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn leftover_squares_have_a_total_and_its_working() {
    let mut phone = Phone::with(HARD_KILLER);
    assert_eq!(sum(&mut phone, "r7c1 r9c3"), ("8 | in 2 squares | Box 7: 45 − 15 − 11 − 11 = 8".into(), Some(8)));
    assert!(phone.announced().ends_with("They add up to 8."));
    assert_eq!(
        sum(&mut phone, "r2c1 r2c2 r2c3").0,
        "11 | in 3 squares | Rows 1 and 2: 90 − 15 − 9 − 11 − 19 − 16 − 9 = 11"
    );
    // Outies, and innies with a whole cage from elsewhere.
    assert_eq!(sum(&mut phone, "r4c1 r4c2 r4c3 r5c2 r5c3").0, "24 | in 5 squares | Box 1: 15 + 10 + 26 + 18 − 45 = 24");
    assert_eq!(sum(&mut phone, "r7c1 r9c3 r3c7 r4c7").0, "11 | in 4 squares | Box 7: 45 + 3 − 15 − 11 − 11 = 11");
}

#[test]
fn a_part_of_one_cage_has_a_sum_only_where_the_houses_give_it() {
    let mut phone = Phone::with(HARD_KILLER);
    assert!(sum(&mut phone, "r5c1 r6c1").0.starts_with("21 | in 4 squares"));
    phone.put("r9c3", 5);
    assert_eq!(sum(&mut phone, "r5c1 r6c1 r6c2").0, "18 | in 3 squares | Box 7: 21 + 15 + 11 + 11 + 5 − 45 = 18");
    // A tap on one square shows its cage, and gives no number away.
    assert!(sum(&mut phone, "r7c1").0.starts_with("21 | in 4 squares"));
}

#[test]
fn a_house_or_the_cages_around_it_say_what_is_left_over() {
    let mut phone = Phone::with(HARD_KILLER);
    assert_eq!(
        sum(&mut phone, &lines(7..=9, 1..=3)).0,
        "45 | in 9 squares | Box 7: 45 − 15 − 11 − 11 = 8 in the 2 squares left over"
    );
    assert!(phone.label("r7c1").contains("Left over in the sum.") && !phone.label("r7c2").contains("Left over"));
    assert_eq!(sum(&mut phone, &lines(2..=2, 1..=9)).0, "45 | in 9 squares | Row 2 holds 45.");

    let mut phone = with_workbench(KILLER);
    assert_eq!(
        sum(&mut phone, "r1c1 r1c2 r1c3 r1c4 r2c3 r2c4").0,
        "13 | in 3 cages, 6 squares | Row 1: 13 − 10 = 3 in the 2 squares that stick out | 3 + 4 + 6 = 13"
    );
    assert_eq!(
        sum(&mut phone, "r1c1 r1c2 r1c3 r2c3").0,
        "7 | in 2 cages, 4 squares | Row 1: 10 − 7 = 3 more in the + square than in the − square | 3 + 4 = 7"
    );
    assert_eq!(sum(&mut phone, "r3c1 r4c4").0, "3 | in 2 squares | 5 + 1 − 3 = 3");
}

#[test]
fn an_innie_and_an_outie_have_a_difference() {
    let mut phone = Phone::with(HARD_KILLER);
    let text = "6 | more in the + square than in the − square | Box 7: 15 + 11 + 11 + 14 − 45 = 6";
    assert_eq!(sum(&mut phone, "r7c1 r9c4"), (text.into(), None));
    assert!(phone.announced().ends_with("Some of them make 6 more than the others."));
}

#[test]
fn squares_with_no_sum_say_so_and_give_the_part_that_is_known() {
    let mut phone = Phone::with(HARD_KILLER);
    let text = " | 2 squares | Adding and taking away finds no total for these squares.";
    assert_eq!(sum(&mut phone, "r1c4 r1c5"), (text.into(), None));
    phone.tap("Whole cages");
    assert_eq!(phone.report().total, Some(20));
    let text = "20 | in 4 of 5 squares | 9 + 11 = 20 | Adding and taking away finds no total for the rest.";
    assert_eq!(sum(&mut phone, "r1c4 r1c5 r2c4 r2c5 r5c5"), (text.into(), None));
}

#[test]
fn wrong_numbers_are_added_as_they_stand() {
    let mut phone = Phone::with(HARD_KILLER);
    phone.put("r7c1", 1);
    phone.put("r9c3", 2);
    assert_eq!(sum(&mut phone, "r7c1 r9c3"), ("3 | in 2 squares | 1 + 2 = 3".into(), Some(3)));
}

#[test]
fn a_cage_of_another_sign_leaves_the_rest_to_be_added_or_multiplied() {
    let mut phone = with_workbench(SMALL);
    assert_eq!(
        sum(&mut phone, "r1c3 r1c4 r2c4 r3c4 r4c3 r4c4"),
        (
            "144× | in 2 cages, 6 squares | Column 4: 144 ÷ 24 = 6 in the 2 squares that stick out | 36 × 4 = 144"
                .into(),
            None
        )
    );
    // Each of these has the 3− cage.
    assert_eq!(
        sum(&mut phone, "r1c1 r1c2 r2c2 r2c3 r3c3").0,
        "4 | in 3 of 5 squares | 3 + 1 = 4 | Adding and taking away finds no total for the rest."
    );
    assert_eq!(
        sum(&mut phone, "r1c1 r1c2 r2c1 r3c1 r2c2 r2c3 r3c2 r4c1 r4c2").0,
        "13 | in 5 of 9 squares | Columns 1 and 2: 20 − 13 = 7 in the 3 squares left over | 3 + 10 = 13"
    );
    assert_eq!(
        sum(&mut phone, "r2c2 r2c3 r1c3 r1c4 r2c4 r3c3 r3c4 r4c3 r4c4").0,
        "144× | in 7 of 9 squares | Columns 3 and 4: 24² ÷ 144 = 4 in the square left over | 36 × 1 × 4 = 144"
    );
    assert_eq!(
        sum(&mut phone, &lines(1..=2, 1..=4)).0,
        "576× | in 8 squares | Rows 1 and 2: 24² ÷ 36 = 16 in the 5 squares left over | Sum: 20 − 3 = 17 in 6 squares"
    );
}

#[test]
fn a_large_product_is_shown_by_its_factors() {
    let mut phone = Phone::new();
    phone.start("killer-times", 9, Level::Gentle);
    let (text, total) = sum(&mut phone, &lines(1..=9, 1..=9));
    assert!(text.starts_with("2⁶³ × 3³⁶ × 5⁹ × 7⁹ | "), "{text}");
    assert_eq!(total, Some(405));
}
