//! A Sudoku as spreadsheets, Hodoku and sudokuwiki write it.

use super::*;

#[test]
fn each_form_gives_the_same_sudoku_without_the_players_numbers() {
    assert_eq!(first_row(SPREADSHEET), [7, 3, 1, 2, 8, 4, 5, 6, 9]);
    let bare_hodoku = HODOKU.split(':').nth(3).unwrap();
    let with_fields = HODOKU.replace(":::", ":112 113 458:711:");
    let bare_packed = PACKED.split_once("bd=").unwrap().1;
    for text in [HODOKU, bare_hodoku, &with_fields, PACKED, bare_packed, &wrapped(PACKED, 72)] {
        assert!(listed(text) == [read_puzzle(SPREADSHEET)], "{text}");
        assert_eq!(listed(&format!("{text}\n{text}")).len(), 2, "{text}");
    }
}

#[test]
fn a_spreadsheet_is_read_however_it_was_saved_or_copied() {
    let each_row = |change: &dyn Fn(&str) -> String| SPREADSHEET.lines().map(|row| change(row) + "\r\n").collect();
    let empty_row = ",,,,,,,,\n";
    for text in [
        SPREADSHEET.replace(',', ";"),
        SPREADSHEET.replace(',', "\t"),
        SPREADSHEET.replace(',', ", "),
        SPREADSHEET.replace('4', "４").replace(',', "，"),
        SPREADSHEET.replace('4', "４").replace(',', "\t"),
        SPREADSHEET.replace('\n', "\r\r\n"),
        each_row(&|row| format!("\"{}\"", row.replace(',', "\",\""))),
        each_row(&|row| format!(",,{row},")),
        each_row(&|row| row.replace('5', "5.0")),
        format!("Monday,,,,,,,,\n{empty_row}{empty_row}{SPREADSHEET}{empty_row}"),
        format!("A,B,C,D,E,F,G,H,I\n{SPREADSHEET}"),
    ] {
        assert!(listed(&text) == [read_puzzle(SPREADSHEET)], "{text}");
    }
    for gap in ["", "\n", empty_row] {
        assert!(listed(&[SPREADSHEET, gap, SPREADSHEET].concat()) == vec![read_puzzle(SPREADSHEET); 2], "{gap}");
    }
}

#[test]
fn an_empty_first_row_or_column_is_told_from_a_margin() {
    let answer = crate::solver::solve(&read_puzzle(SPREADSHEET).unwrap()).remove(0);
    let square =
        |cell: usize| if cell < 9 || cell.is_multiple_of(9) { String::new() } else { answer[cell].to_string() };
    let rows: Vec<String> =
        (0..9).map(|row| (0..9).map(|at| square(9 * row + at)).collect::<Vec<_>>().join(",")).collect();
    let framed = format!(",,,,,,,,,,\n,{},\n,,,,,,,,,,", rows.join(",\n,"));
    for text in [rows.join("\n"), rows.join("\n").replace(',', "\t"), framed] {
        assert_eq!(first_row(&text), answer[..9], "{text}");
    }
}

#[test]
fn one_that_is_cut_short_is_refused() {
    for text in [&SPREADSHEET.replacen(",6,,5", ",6,5", 1).replace('\n', ",\n"), &SPREADSHEET[11..], &HODOKU[..80]] {
        assert_eq!(listed(text), [Err(ExchangeError::DamagedSudoku)], "{text}");
    }
    let row_lost = format!(",,,,,,,,\n{}", &SPREADSHEET[11..]);
    assert_eq!(listed(&row_lost), [Err(ExchangeError::DamagedSudoku)]);
    assert_eq!(listed(&PACKED[..150]), [Err(ExchangeError::DamagedLink)]);
}
