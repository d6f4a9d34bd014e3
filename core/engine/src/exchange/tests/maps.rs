//! The many ways in which a Calcudoku's map and its targets are written.

use super::*;

const BRACKETS: &str = include_str!("cases/map-with-brackets.txt");

#[test]
fn a_label_is_set_off_from_its_clue_in_any_usual_way() {
    assert_eq!(first_row(BRACKETS), [3, 1, 2, 4]);
    for map in [BRACKETS, NUMBERED_MAP] {
        let (rows, clues) = map.split_at(map.find(')').unwrap() - 1);
        for pattern in ["L) C", "(L) C", "L)C", "L. C", "L: C", "L=C", "L C", "L,C", "L;C", "L\tC", "[L] C"] {
            let written = |line: &str| pattern.replace('L', &line[..1]).replace('C', &line[3..]) + "\n";
            let clues: String = clues.lines().map(written).collect();
            for text in [format!("{rows}{clues}"), format!("{clues}\n{rows}"), format!("4\n{rows}\n{clues}\n")] {
                assert!(listed(&text) == [read_puzzle(BRACKETS)], "{text}");
            }
        }
    }
}

#[test]
fn numbered_maps_count_from_0_or_1_and_follow_each_other() {
    let puzzle = read_puzzle(BRACKETS);
    let from_zero = "0111\n0234\n5234\n5633\n0=1- 1=7+ 2=1- 3=24x 4=3/ 5=2/ 6=4\n";
    assert!(listed(&[from_zero, NUMBERED_MAP, "\n", NUMBERED_MAP].concat()) == vec![puzzle; 3]);
    assert_eq!(listed(&NUMBERED_MAP.replace("7) 4\n", "")), [Err(ExchangeError::DamagedMap(Some("7".to_owned())))]);
    assert_eq!(listed(&NUMBERED_MAP.replace("3/", "1 mod")), [Err(ExchangeError::UnknownSign("mod".to_owned()))]);
}

#[test]
fn letters_and_numbers_may_both_be_labels_and_a_size_is_no_clue() {
    let mixed = "1222\n134a\nb34a\nbc44\n1) 1-\n2) 7+\n3) 1-\n4) 24*\na) 3/\nb) 2/\nc) 4\n";
    for map in [mixed, NUMBERED_MAP, BRACKETS] {
        for title in ["", "4 4\n", "1) 2027\n"] {
            assert!(listed(&[title, map].concat()) == [read_puzzle(BRACKETS)], "{title}{map}");
        }
    }
    assert_eq!(listed(&format!("4 4\n{LETTER_MAP}")), [read_puzzle(LETTER_MAP)]);
}

#[test]
fn a_large_target_may_part_its_thousands() {
    let target = |text: &str| read_puzzle(text).unwrap().cages().iter().map(|cage| cage.target).max();
    for (written, meant) in [("1,260*", 1260), ("1.260×", 1260), ("x1,260", 1260), ("1'814'400*", 1_814_400)] {
        let pairs = format!("{written} 0,0 0,1 0,2\n6+ 1,0 1,1 1,2\n6+ 2,0 2,1 2,2");
        let list = CAGE_LIST.replace("* 24", written);
        for text in [BRACKETS.replace("24*", written), NUMBERED_MAP.replace("24*", written), list, pairs] {
            assert_eq!(target(&text), Some(meant), "{text}");
        }
    }
    assert_eq!(target(&NUMBERED_MAP.replace("4) 24*", "4,120*")), Some(120));
    assert_eq!(target("0,1,2,120x\n3,4,5,6+\n6,7,8,6+"), Some(120));
}
