use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::samples::{self, SMALL_ANSWER};
use super::*;

const NINE: &str = r#""values": [1, 2, 3, 4, 5, 6, 7, 8, 9], "boxes": [3, 3]"#;

fn names(puzzle: &Puzzle, cells: &[Cell]) -> String {
    cells.iter().map(|&cell| puzzle.layout().place(cell).to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn subtraction_and_division_start_from_the_highest_number() {
    assert_eq!(Op::Subtract.apply(&[-3, 1]), Some(4));
    assert_eq!(Op::Subtract.apply(&[2, 9, 3]), Some(4));
    assert_eq!(Op::Divide.apply(&[2, 8, 2]), Some(2));
    assert_eq!(Op::Divide.apply(&[-1, 3]), Some(-3));
}

#[test]
fn division_is_exact_and_never_by_zero() {
    assert_eq!(Op::Divide.apply(&[2, 5]), None);
    assert_eq!(Op::Divide.apply(&[0, 5]), None);
    assert_eq!(Op::Divide.apply(&[0, -5]), Some(0));
}

#[test]
fn a_hidden_sign_is_any_of_the_four() {
    let reached: Vec<i64> = (0..20).filter(|&target| Op::Hidden.reaches(target, &[2, 6])).collect();
    assert_eq!(reached, [3, 4, 8, 12]);
}

#[test]
fn arithmetic_never_overflows() {
    let mut values = vec![99; 60];
    assert_eq!(Op::Multiply.apply(&values), None);
    assert_eq!(Op::Divide.apply(&values), None);
    values.push(0);
    assert_eq!(Op::Multiply.apply(&values), Some(0));
}

#[test]
fn clues_inside_one_box_also_hold_in_the_tenth_box() {
    let puzzle = samples::with(&format!(
        r#"{NINE}, "tenth_box": true, "cage_repeats": false,
        "cages": [{{"cells": ["r3c1", "r3c2"], "op": "+", "target": 10}}],
        "clues": [{{"kind": "quad", "cells": ["r2c2", "r2c3", "r3c2", "r3c3"], "values": [2, 3]}},
                  {{"kind": "black_dot", "cells": ["r8c8", "r9c8"]}},
                  {{"kind": "black_dot", "cells": ["r1c3", "r1c4"]}}]"#
    ));
    assert_eq!(names(&puzzle, &puzzle.all_cages()[1].cells), "r8c2 r8c5");
    let mapped: Vec<String> = puzzle.all_clues()[3..].iter().map(|clue| names(&puzzle, &clue.cells)).collect();
    assert_eq!(mapped, ["r5c5 r5c8 r8c5 r8c8", "r5c5 r8c5"]);
}

#[test]
fn samurai_grids_share_their_corner_boxes() {
    let puzzle = samples::with(&format!(r#"{NINE}, "grids": ["r1c1", "r1c13", "r7c7", "r13c1", "r13c13"]"#));
    let layout = puzzle.layout();
    assert_eq!((layout.len(), layout.houses().len(), layout.extent()), (369, 131, [21, 21]));
    let sees = |a, b| layout.sees(samples::cell(&puzzle, a), samples::cell(&puzzle, b));
    assert!(sees("r7c7", "r7c1") && sees("r7c7", "r7c15") && !sees("r7c1", "r7c15"));
}

#[test]
fn format_1_survives_a_round_trip() {
    let puzzle = samples::small();
    assert_eq!(Puzzle::from_json(&puzzle.to_json()).unwrap(), puzzle);
}

#[test]
fn only_the_answer_keeps_every_rule() {
    let mut digits = SMALL_ANSWER.map(|value| value as Digit - 1);
    assert!(samples::small().is_answer(&digits));
    digits.rotate_left(4);
    assert!(!samples::small().is_answer(&digits));
}

#[test]
fn typed_signs_and_capitals_give_the_same_puzzle() {
    let typed = samples::SMALL.replace("\"*\"", "\"×\"").replace("\"/\"", "\"÷\"").replace("\"-\"", "\"−\"");
    let typed = format!("{}\r\n", typed.replace("r1c1", "R1C1").replace('\n', "\r\n"));
    assert_eq!(Puzzle::from_json(&typed).unwrap(), samples::small());
}

#[test]
fn a_malformed_puzzle_is_told_its_cause() {
    let cage = |cage: &str| format!(r#""cage_repeats": true, "cages": [{cage}]"#);
    let clue = |clue: &str| format!(r#""clues": [{clue}]"#);
    let cases = [
        (r#""boxes": [2, 3]"#.to_owned(), "A box must have 4 squares"),
        (r#""grids": ["r19c1"]"#.to_owned(), "within 21 by 21"),
        (r#""tenth_box": true"#.to_owned(), "The Tenth Box needs"),
        (r#""givens": {"r5c1": 1}"#.to_owned(), "r5c1 is off the tray"),
        (r#""givens": {"a1": 1}"#.to_owned(), "“a1” is not a square"),
        (r#""givens": {"r1c1": 7}"#.to_owned(), "The 7 at r1c1"),
        (r#""givens": {"r1c1": 1, "R1C1": 2}"#.to_owned(), "r1c1 is given two numbers"),
        (r#""thermometers": []"#.to_owned(), "unknown field `thermometers`"),
        (r#""all_shown": ["quad"]"#.to_owned(), "takes only bar, white_dot"),
        (r#""cages": [{"cells": ["r1c1"], "target": 1}]"#.to_owned(), "cage_repeats"),
        (cage(r#"{"cells": [], "target": 1}"#), "has no squares"),
        (cage(r#"{"cells": ["r1c1", "r1c1"], "op": "+", "target": 1}"#), "r1c1 is in a cage twice"),
        (cage(r#"{"cells": ["r1c1", "r2c2"], "op": "+", "target": 1}"#), "is in pieces"),
        (cage(r#"{"cells": ["r1c1", "r1c2"], "target": 1}"#), "has no sign"),
        (cage(r#"{"cells": ["r1c1"], "target": -9223372036854775808}"#), "beyond"),
        (clue(r#"{"kind": "bar", "cells": ["r1c1", "r2c2"]}"#), "The bar at r1c1"),
        (clue(r#"{"kind": "arrow", "cells": ["r1c1", "r1c2", "r1c1"]}"#), "The arrow at r1c1"),
        (clue(r#"{"kind": "quad", "cells": ["r1c1", "r1c2", "r2c1", "r2c2"]}"#), "one to four"),
    ];
    for (fields, cause) in cases {
        let error = Puzzle::from_json(&format!(r#"{{"format": 1, "values": [1, 2, 3, 4], {fields}}}"#)).unwrap_err();
        assert!(error.to_string().contains(cause), "{fields}: {error}");
    }
    assert_eq!(Puzzle::from_json(r#"{"format": 1, "values": [1, 1, 2]}"#), Err(PuzzleError::Values));
    assert_eq!(Puzzle::from_json(r#"{"format": 3, "board": []}"#), Err(PuzzleError::Format(3)));
    assert_eq!(Puzzle::from_json(&" ".repeat(MAX_PUZZLE_BYTES + 1)), Err(PuzzleError::TooLong));
}

fn in_format(format: i64, fields: &str) -> Result<Puzzle, PuzzleError> {
    Puzzle::from_json(&format!(r#"{{"format": {format}, {fields}}}"#))
}

const FOUR: &str = r#""values": [1, 2, 3, 4]"#;
const JIGSAW: &str = r#""regions": [["r1c1", "r1c2", "r1c3", "r2c1"], ["r1c4", "r2c2", "r2c3", "r2c4"],
    ["r3c1", "r3c2", "r4c1", "r4c2"], ["r3c3", "r3c4", "r4c3", "r4c4"]]"#;

#[test]
fn a_puzzle_is_written_in_the_earliest_format_that_holds_it() {
    let cage = |cage: &str| format!(r#"{FOUR}, "cage_repeats": true, "cages": [{cage}]"#);
    for fields in [
        r#""values": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]"#.to_owned(),
        format!("{FOUR}, {JIGSAW}"),
        format!(r#"{FOUR}, "diagonals": ["up"]"#),
        format!(r#"{FOUR}, "apart": ["king"]"#),
        format!(r#"{FOUR}, "rules": "Have fun.""#),
        format!(r#"{FOUR}, "message": "Well done.""#),
        format!(r#"{FOUR}, "all_shown": ["v"]"#),
        format!(r#"{FOUR}, "clues": [{{"kind": "even", "cells": ["r1c1"]}}]"#),
        cage(r#"{"cells": ["r1c1"]}"#),
        cage(r#"{"cells": ["r1c1", "r2c2"], "op": "+", "target": 2}"#),
    ] {
        assert!(in_format(2, &fields).unwrap().to_json().starts_with(r#"{"format":2,"#), "{fields}");
        assert!(in_format(1, &fields).unwrap_err().to_string().contains("format 2"), "{fields}");
    }
    let plain = in_format(2, r#""values": [1, 2, 3, 4, 5, 6, 7, 8], "boxes": [2, 4], "apart": [], "doubts": ["r1c1"]"#);
    assert_eq!(plain.unwrap().to_json(), r#"{"format":1,"values":[1,2,3,4,5,6,7,8],"boxes":[2,4]}"#);
}

#[test]
fn a_malformed_rule_of_format_2_is_told_its_cause() {
    let clue = |clue: &str| format!(r#""clues": [{{"kind": {clue}}}]"#);
    let cases = [
        (r#""regions": [["r1c1"]]"#.to_owned(), "needs 4 regions of 4 squares"),
        (JIGSAW.replace("r4c4", "r1c1"), "r1c1 is in a region twice"),
        (JIGSAW.replace("r4c4", "r5c4"), "r5c4 is off the tray"),
        (format!(r#"{JIGSAW}, "boxes": [2, 2]"#), "cannot have both"),
        (format!(r#"{JIGSAW}, "grids": ["r1c1", "r3c3"]"#), "need a single grid"),
        (r#""diagonals": ["down"], "grids": ["r1c1", "r3c3"]"#.to_owned(), "need a single grid"),
        (r#""diagonals": ["left"]"#.to_owned(), "expected `down` or `up`"),
        (r#""apart": ["queen"]"#.to_owned(), "expected `knight` or `king`"),
        (r#""all_shown": ["greater"]"#.to_owned(), "takes only bar, white_dot, black_dot, x and v"),
        (r#""cage_repeats": true, "cages": [{"cells": ["r1c1", "r1c2"], "op": "+"}]"#.to_owned(), "needs a target"),
        (
            clue(r#""thermo", "cells": ["r1c1", "r1c2", "r1c1"]"#),
            "The thermometer at r1c1 must lie on two or more different",
        ),
        (clue(r#""greater", "cells": ["r1c1", "r2c2"]"#), "must lie on two squares side by side"),
        (clue(r#""odd", "cells": ["r1c1", "r1c2"]"#), "must lie on one square"),
        (clue(r#""x", "cells": ["r1c1", "r1c2"], "target": 9"#), "takes none"),
        (clue(r#""little_killer", "cells": ["r1c2", "r2c1"]"#), "needs a target"),
        (clue(r#""little_killer", "cells": ["r1c1", "r2c2"], "target": 3"#), "from one edge to another"),
        (clue(r#""little_killer", "cells": ["r2c2", "r3c3", "r4c4"], "target": 6"#), "from one edge to another"),
        (clue(r#""little_killer", "cells": ["r1c1"], "target": 9223372036854775807"#), "beyond"),
    ];
    for (fields, cause) in cases {
        let error = in_format(2, &format!("{FOUR}, {fields}")).unwrap_err();
        assert!(error.to_string().contains(cause), "{fields}: {error}");
    }
    assert_eq!(Puzzle::builder(1..=13).build(), Err(PuzzleError::Values));
}

#[test]
fn any_mix_of_rules_survives_a_round_trip() {
    let mut rng = Pcg64::seed_from_u64(1);
    for width in (3..=MAX_WIDTH).chain([4, 5, 6].repeat(20)) {
        let (puzzle, answer) = random::puzzle(width, &mut rng);
        assert!(puzzle.is_answer(&answer), "{}", puzzle.to_json());
        assert_eq!(Puzzle::from_json(&puzzle.to_json()), Ok(puzzle));
    }
}

#[test]
fn chess_moves_add_peers_and_diagonals_and_regions_add_houses() {
    let peers = |fields: &str| {
        let puzzle = in_format(2, &format!("{FOUR}, {fields}")).unwrap();
        let layout = puzzle.layout();
        let is_aside = |&&cell: &&Cell| layout.place(cell).row > 0 && layout.place(cell).column > 0;
        names(&puzzle, &layout.peers(0).iter().filter(is_aside).copied().collect::<Vec<_>>())
    };
    assert_eq!(peers(r#""apart": ["knight"]"#), "r2c3 r3c2");
    assert_eq!(peers(r#""apart": ["king"]"#), "r2c2");
    assert_eq!(peers(r#""diagonals": ["down", "up"]"#), "r2c2 r3c3 r4c4");
    assert_eq!(
        peers(
            &JIGSAW.replace(r#""r1c3", "r2c1""#, r#""r2c2", "r2c1""#).replace(r#""r2c2", "r2c3""#, r#""r1c3", "r2c3""#)
        ),
        "r2c2"
    );
}

#[test]
fn only_a_mark_of_its_own_family_excuses_an_edge() {
    let broken = |kind: &str| {
        let clues =
            format!(r#""clues": [{{"kind": "{kind}", "cells": ["r1c2", "r1c1"]}}], "all_shown": ["white_dot", "v"]"#);
        let mut numbers = vec![None; 16];
        numbers[0] = Some(0);
        numbers[1] = Some(3);
        in_format(2, &format!("{FOUR}, {clues}")).unwrap().broken_edges(&numbers).len()
    };
    assert_eq!(["v", "x", "white_dot", "greater"].map(broken), [0, 0, 1, 1]);
}

#[test]
fn a_little_killer_is_never_mapped_to_the_tenth_box() {
    let clues = r#""clues": [{"kind": "little_killer", "cells": ["r1c2", "r2c1"], "target": 3}, {"kind": "odd", "cells": ["r1c1"]}]"#;
    let puzzle = in_format(2, &format!(r#"{NINE}, "tenth_box": true, {clues}"#)).unwrap();
    let images: Vec<_> = puzzle.all_clues()[2..].iter().map(|clue| (clue.kind, names(&puzzle, &clue.cells))).collect();
    assert_eq!(images, [(ClueKind::Odd, "r2c2".to_owned())]);
}

#[test]
fn a_built_cage_may_repeat_unless_there_are_boxes_or_regions() {
    let caged = || Puzzle::builder(1..=4).cage([Place::at(0, 0), Place::at(0, 1), Place::at(1, 0)], Op::Add, 4);
    let row = |row| (0..4).map(move |column| Place::at(row, column));
    for (builder, repeats) in [
        (caged(), true),
        (caged().diagonal(Diagonal::Down), true),
        (caged().boxes(2, 2), false),
        ((0..4).map(row).fold(caged(), PuzzleBuilder::region), false),
        (caged().no_cage_repeats(), false),
        (caged().cage_repeats().boxes(2, 2), true),
    ] {
        assert_eq!(builder.build().unwrap().cage_repeats(), repeats, "{builder:?}");
    }
}
