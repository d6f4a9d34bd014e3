//! The plain-text forms.

use super::*;
use crate::puzzle::{Diagonal, Op};
use crate::solver::solve;

#[test]
fn the_three_killer_strings_give_one_puzzle() {
    let killer = read_puzzle(FORUM).unwrap();
    assert_eq!(
        (killer.cages().len(), killer.cages()[0].target, &killer.cages()[0].cells[..]),
        (36, 20, &[0, 9, 18][..])
    );
    assert_eq!(first_row(FORUM), [9, 1, 7, 6, 5, 3, 8, 4, 2]);
    let board = SUDOKUWIKI.split_once("bd=").unwrap().1;
    for text in [
        ARROWS,
        SUDOKUWIKI,
        board,
        &format!("Stuck: (<{ARROWS}>)."),
        &format!("[code]{ARROWS}[/code]"),
        &format!("12.{ARROWS}"),
        &ARROWS.replace('<', "&lt;").replace('\'', "’"),
        &wrapped(ARROWS, 9),
        &wrapped(SUDOKUWIKI, 40),
        &FORUM.to_uppercase(),
        FORUM.trim_end_matches(':'),
    ] {
        assert!(listed(text) == [Ok(killer.clone())], "{text}");
    }
}

#[test]
fn a_forum_string_may_have_diagonals_pieces_and_cages_with_no_sum() {
    let numbers = |cell| match cell {
        0 | 40 => 10 * 256 + 1,
        1 | 2 => 7,
        3 => 8,
        _ => 0,
    };
    let body: String = (0..81).map(|cell| numbers(cell).to_string() + ":").collect();
    let puzzle = read_puzzle(&format!("3x3:D:k:{body}")).unwrap();
    let cages: Vec<_> = puzzle.cages().iter().map(|cage| (cage.cells.clone(), cage.op, cage.target)).collect();
    assert_eq!(cages, [(vec![0, 40], Op::Add, 10), (vec![1, 2], Op::Distinct, 0)]);
    assert_eq!(puzzle.layout().diagonals(), [Diagonal::Down, Diagonal::Up]);
}

#[test]
fn every_arrow_points_its_own_way() {
    let rows = [".v,000000", ">j<000000", "'^`000000"].concat() + &"0".repeat(54);
    let puzzle = read_puzzle(&rows).unwrap();
    let cages: Vec<_> = puzzle.cages().iter().map(|cage| (cage.cells.clone(), cage.target)).collect();
    assert_eq!(cages, [(vec![0, 1, 2, 9, 10, 11, 18, 19, 20], 45)]);
}

#[test]
fn a_sudoku_is_read_from_a_word_a_link_or_rows() {
    let sudoku = read_puzzle(SUDOKU).unwrap();
    let zeros = SUDOKU.replace('.', "0");
    assert_eq!(first_row(SUDOKU), [1, 6, 5, 7, 8, 2, 3, 9, 4]);
    let spaced = |word: &str, gap: &str| word.chars().map(String::from).collect::<Vec<_>>().join(gap);
    let boxed = |row: &str| format!("| {} |\n", spaced(&wrapped(row, 3), " ").replace('\n', "|"));
    let bands: Vec<String> =
        wrapped(SUDOKU, 27).lines().map(|band| wrapped(band, 9).lines().map(boxed).collect()).collect();
    for text in [
        format!("Try {SUDOKU}."),
        format!("(<{zeros}>) 7.2"),
        SUDOKU.replace("...", "…"),
        SUDOKU.replace('.', "-"),
        format!("1. {} (easy)", SUDOKU.replace('.', "_")),
        SUDOKU.replace('.', "x"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"),
        format!("https://example.org/solver/{zeros}"),
        format!("Grid 01\n{}", wrapped(&zeros, 9)),
        wrapped(&zeros, 9).lines().map(|row| spaced(row, ",") + "\r\n").collect(),
        spaced(&zeros, " "),
        bands.join("\n"),
        format!(".-------.-------.-------.\n{}", bands.join(":-------+-------+-------:\n")),
    ] {
        assert!(listed(&text) == [Ok(sudoku.clone())], "{text}");
    }
    let crossed = read_puzzle(&format!("sudokuwiki.org/SudokuX.aspx?bd={zeros}")).unwrap();
    assert_eq!((crossed.givens(), crossed.layout().diagonals().len()), (sudoku.givens(), 2));
}

#[test]
fn a_letter_map_is_read_however_its_clues_are_written() {
    let map = read_puzzle(LETTER_MAP).unwrap();
    assert_eq!(solve(&map), [samples::SMALL_ANSWER]);
    assert_eq!((map.givens()[10], map.cages().len(), map.cage_repeats()), (Some(0), 6, true));
    for text in [
        "# Monday\na=3+ b=36× c=2÷ d=3− e=10+ f=4*\na a b b\nc d d b # tricky\nc e 1 f\ne e f f\n# 1 2 3 4",
        "AABB\r\nCDDB\r\nCE1X\r\nEEXX\r\nA: 3+\r\nB: 36x\r\nC: 2:\r\nD: 3-\r\nE: 10+\r\nX: 4X\r\n",
        "A 4 today\na 3 add\nb 36 mult\nc div 2\nd 3 sub\ne 10 add\nf 4 times\naabb\ncddb\nce1f\neeff",
        &format!("{LETTER_MAP}No 12 easy"),
        "Easy\naabb\ncddb\nce1f\neeff\na +3, b x36, c /2, d -3, e +10, f *4",
        "aa,aa,b,b\nc,d,d,b\nc,e,1,f\ne,e,f,f\n\naa 3 +\nb 36 x\nc 2 /\nd 3 -\ne 10 +\nf 4 x",
    ] {
        assert_eq!(listed(text), [Ok(map.clone())], "{text}");
    }
    assert_eq!(read_puzzle(&LETTER_MAP.replace("36x", "36")).unwrap().cages()[1].op, Op::Hidden);
}

#[test]
fn solo_ids_may_have_diagonals_and_jigsaw_regions() {
    for (id, diagonals, regions, row) in [
        ("2x3x:b6_3c5c6d5b4d4c3c5_1b", 2, 0, &[1, 2, 6, 3, 4, 5][..]),
        ("6j:b6_2a1a6b2n1b5a6a1_3b,ba____aa_b___a__b_dbacg_aea", 0, 6, &[5, 4, 6, 2, 3, 1]),
        ("5jx:g5_2_4e4_1_3g,edbdaaaaa____aaaa", 2, 5, &[2, 4, 1, 3, 5]),
        (
            "6jk:zj,a_bacb__acaaacb_ac__a_c___ac,aba__b__a___aaaaaa__a__a__aa_aa_____a__a,\
             11a9b9_4a10_6b9c9a7a9_12_4f13_10a4c",
            0,
            6,
            &[6, 5, 2, 4, 3, 1],
        ),
    ] {
        let layout = read_puzzle(id).unwrap().layout().clone();
        assert_eq!(
            (layout.diagonals().len(), layout.spec().regions.len(), &first_row(id)[..]),
            (diagonals, regions, row)
        );
    }
}

#[test]
fn a_save_file_gives_the_puzzle_of_its_game_id() {
    for (save, settings) in [(KEEN_SAVE, "5dn"), (SOLO_SAVE, "2x3k")] {
        let body = save.lines().find_map(|line| line.strip_prefix("DESC")).unwrap().rsplit(':').next().unwrap();
        let puzzle = read_puzzle(&format!("{settings}:{body}")).unwrap();
        assert_eq!(solve(&puzzle).len(), 1);
        let rewrapped: String = save.lines().map(|line| wrapped(line, 55) + "\r\n").collect();
        for text in [save, &format!("{save}MOVE    :6:R0,0,1\n"), &rewrapped] {
            assert_eq!(listed(text), [Ok(puzzle.clone())], "{text}");
        }
    }
}

#[test]
fn a_damaged_string_is_called_by_its_own_name() {
    use ExchangeError::{DamagedKiller, DamagedMap, DamagedSave, DamagedSudoku, OtherGame, OtherLink};
    let label = |label: &str| DamagedMap(Some(label.to_owned()));
    for (text, error) in [
        (FORUM[..FORUM.len() - 2].to_owned(), DamagedKiller),
        (format!("{FORUM}256:"), DamagedKiller),
        (ARROWS[1..].to_owned(), DamagedKiller),
        (format!("{ARROWS}^"), DamagedKiller),
        (ARROWS.replacen("J<", "><", 1), DamagedKiller),
        (SUDOKUWIKI.replace(",2019000000", ",2019050000"), DamagedKiller),
        (format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=2&bd={SUDOKU}"), OtherLink),
        (SUDOKU[1..].to_owned(), DamagedSudoku),
        (format!("{SUDOKU}."), DamagedSudoku),
        (wrapped(&SUDOKU[9..], 9), DamagedSudoku),
        (format!("123456789\n{}", wrapped(SUDOKU, 9)), DamagedSudoku),
        (wrapped(SUDOKU, 9).replacen("5.", "5", 1), DamagedSudoku),
        (LETTER_MAP.replace("d 3-\n", ""), label("d")),
        (LETTER_MAP.replace("d 3-\n", "d 3-\nd 4-\n"), label("d")),
        (format!("{LETTER_MAP}g 2\n"), label("g")),
        (LETTER_MAP.replace("cddb", "cdd"), DamagedMap(None)),
        (KEEN_SAVE[..KEEN_SAVE.find("s1s1").unwrap()].to_owned(), DamagedSave),
        (KEEN_SAVE.replace("4:Keen", "6:Towers"), OtherGame("Towers".to_owned())),
    ] {
        assert_eq!(listed(&text), [Err(error)], "{text}");
    }
}

#[test]
fn a_tag_may_touch_the_puzzle() {
    for form in [ARROWS, LETTER_MAP, KEEN_SAVE, &wrapped(SUDOKU, 9)] {
        for (open, close) in [("[code]", "[/code]"), ("<pre><code>", "</code></pre>")] {
            let text = [open, form.trim(), close].concat();
            assert!(listed(&text) == [read_puzzle(form)], "{text}");
        }
    }
    assert_eq!(listed(&format!("\"{}\"", LETTER_MAP.trim())), [Ok(read_puzzle(LETTER_MAP).unwrap())]);
}

#[test]
fn a_string_of_another_size_is_not_called_no_puzzle_and_an_answer_is_not_called_a_bad_one() {
    let killer = format!("2x3::k:{}", "769:".repeat(36));
    let digits = "123456".repeat(6);
    assert_eq!(listed(&digits), [Err(ExchangeError::OtherForm)]);
    assert_eq!(listed(&format!("{KEEN}\n{digits}\n")), [Ok(samples::small())]);
    assert_eq!(listed(&format!("{KEEN}\n{killer}\n")), [Ok(samples::small()), Err(ExchangeError::OtherForm)]);
}

#[test]
fn a_sign_that_we_lack_is_named() {
    let map = include_str!("cases/map-with-mod.txt");
    let (rows, clues) = map.split_at(map.find("a 1").unwrap());
    for (text, sign) in [
        (map.to_owned(), "mod"),
        (format!("{clues}{rows}"), "mod"),
        (map.replace("1 mod", "1-").replace("24*", "24^"), "^"),
        (map.replace("1 mod", "1-").replace("f 2/", "f: gcd 2"), "gcd"),
        (CAGE_LIST.replace("/ 3", "mod 3"), "mod"),
        (CAGE_LIST.replace("/ 3", "3|"), "|"),
    ] {
        assert_eq!(listed(&text), [Err(ExchangeError::UnknownSign(sign.to_owned()))], "{text}");
    }
}

#[test]
fn a_map_counts_from_0_only_if_that_alone_gives_its_answer() {
    let from_zero = read_puzzle(include_str!("cases/zero-based-map.txt")).unwrap();
    assert_eq!((from_zero.values(), solve(&from_zero).len()), (&[0, 1, 2, 3][..], 1));
    let mistyped = read_puzzle(&LETTER_MAP.replace("36x", "35x")).unwrap();
    assert_eq!((mistyped.values(), solve(&mistyped).len()), (&[1, 2, 3, 4][..], 0));
}

#[test]
fn forms_that_we_lack_are_refused_and_never_taken_for_another_puzzle() {
    let entries = wrapped(SUDOKU, 9).replacen("\n3", "\n+3", 1);
    for text in [&entries, "https://www.sudokuwiki.org/killersudoku.htm?bd=L9B0102"] {
        assert!(listed(text).iter().all(Result::is_err), "{text}");
    }
}

#[test]
fn a_solo_killer_has_its_boxes_givens_and_sums() {
    let id = format!("2x3kdb:a5zh,ze{},21e21e21e21e21e21e", "_".repeat(30));
    assert_eq!(refusal(&id.replace(",21e", ",20_1d")), ExchangeError::DamagedGameId, "two sums in one cage");
    let rows = read_puzzle(&id).unwrap();
    assert_eq!((rows.layout().spec().boxes, rows.givens()[1], rows.cage_repeats()), (Some([2, 3]), Some(4), false));
    assert_eq!(rows.cages().len(), 6);
    assert!(
        rows.cages().iter().zip(rows.layout().houses()).all(|(cage, row)| cage.cells == row.cells && cage.target == 21)
    );
}
