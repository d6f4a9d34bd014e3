//! Texts with several puzzles.

use std::io::{self, Read};

use super::*;

/// One of each form that is a single word.
fn words() -> Vec<String> {
    let fpuzzles = sudokupad_link(&tenth_box(), &[], Language::English).unwrap();
    let words = [KEEN, FORUM, ARROWS, SUDOKU, SUDOKUWIKI, "2x2:a4c3d1c3a", &fpuzzles, &sudokupad_link_to(SHORT_JSON)];
    let ours = [share_code(&odd_puzzle()), samples::small().to_json(), share_link(&every_clue())];
    words.into_iter().map(str::to_owned).chain(ours).collect()
}

#[test]
fn every_puzzle_is_read_however_they_are_parted() {
    let words = words();
    let all: Vec<_> = words.iter().map(|word| Ok(read_puzzle(word).unwrap())).collect();
    let each = |form: &str| {
        let item = |(number, word): (u32, &String)| form.replace('N', &number.to_string()).replacen('W', word, 1);
        (9..).zip(&words).map(item).collect::<String>()
    };
    let values: Value = words.iter().map(|word| serde_json::from_str(word).unwrap_or_else(|_| json!(word))).collect();
    let partings = ["\n", "\r", "\r\n\r\n", " ", ",", ", ", ";", "\t", " | ", "\n---\n", " and ", "<br>", "\u{2028}"];
    let items = ["N. W\n", "N) W\n", "N:W\n", "N,W\n", "- `W`\n", "9x9: W\n", "Puzzle N, 2027-01-05\nW\n\n", "N\nW\n"];
    for text in partings.map(|parting| words.join(parting)).into_iter().chain(items.map(each)).chain([
        values.to_string(),
        format!("{values:#}"),
        format!("{:#}", json!({"name": "Week 12", "puzzles": values})),
        json!(words).to_string(),
        words.iter().map(|word| json!({"id": 7, "text": word}).to_string() + "\n").collect(),
        words.iter().map(|word| wrapped(word, 64) + "\n").collect(),
        words.iter().map(|word| ["> ", &wrapped(word, 40).replace('\n', "\r\n> "), "\n"].concat()).collect(),
    ]) {
        assert!(listed(&text) == all, "{text}");
    }
}

#[test]
fn forms_of_several_lines_follow_each_other() {
    let clues_first = LETTER_MAP.rsplit("\n\n").collect::<Vec<_>>().join("\n");
    let pretty = format!("{:#}", json!(samples::small()));
    let rows = wrapped(SUDOKU, 9);
    let blocks =
        [LETTER_MAP, LETTER_MAP, KEEN_SAVE, SOLO_SAVE, &rows, &rows, &clues_first, &clues_first, &pretty, &pretty];
    let all: Vec<_> = blocks.iter().map(|block| Ok(read_puzzle(block).unwrap())).collect();
    for parting in ["\n", "\n\n", "\n\nEasy\n", "\n\nNo 12\n", "\n\nOne of my own:\n\n"] {
        assert!(listed(&blocks.map(str::trim).join(parting)) == all, "{parting:?}");
    }
    assert!(listed(&json!(blocks).to_string()) == all);
}

#[test]
fn a_bad_one_is_named_by_its_line_and_takes_no_other_with_it() {
    let short = "https://sudokupad.app/abcd1234".to_owned();
    let cut = words().into_iter().map(|word| word[..word.len() - 12].to_owned()).filter(|word| word.len() > 5);
    for bad in cut.chain([short, "6dh#123".to_owned(), share_code(&every_clue())[3..].to_owned()]) {
        let next = if bad.starts_with('{') { samples::small().to_json() } else { format!("3. {KEEN}") };
        let found: Vec<_> = read_puzzles(format!("Three\r\n{KEEN}\r\n{bad}\r\n{next}").as_bytes()).collect();
        let outcomes: Vec<_> = found.into_iter().map(|listed| (listed.line, listed.puzzle.ok())).collect();
        assert!(outcomes == [(2, Some(samples::small())), (3, None), (4, Some(samples::small()))], "{bad}");
    }
}

#[test]
fn the_next_item_never_completes_one_that_is_cut_short() {
    for next in [KEEN.to_owned(), format!("4. {KEEN}"), format!("4 {KEEN}"), format!("4: {KEEN}")] {
        let text = format!("{}\n{next}", &KEEN[..KEEN.len() - 1]);
        assert_eq!(listed(&text), [Err(ExchangeError::DamagedGameId), Ok(samples::small())], "{text}");
    }
}

#[test]
fn a_word_may_be_broken_anywhere() {
    for word in [KEEN, FORUM, ARROWS, SUDOKU, &share_code(&odd_puzzle())] {
        let whole = read_puzzle(word).unwrap();
        for at in word.len().min(20) - 1..word.len() {
            let broken = format!("{}\n{}", &word[..at], &word[at..]);
            assert!(listed(&broken) == [Ok(whole.clone())], "{broken}");
        }
    }
}

#[test]
fn an_answer_beside_its_sudoku_is_no_puzzle_of_its_own() {
    let sudoku = read_puzzle(SUDOKU).unwrap();
    let answer: String = crate::solver::solve(&sudoku)[0].iter().map(i8::to_string).collect();
    assert_eq!(listed(&format!("quiz,answer\n{SUDOKU},{answer}\n{SUDOKU},{answer}")), [Ok(sudoku.clone()), Ok(sudoku)]);
}

#[test]
fn of_several_the_first_is_the_one_puzzle_and_a_link_beside_it_does_no_harm() {
    assert_eq!(read_puzzle(&format!("sudokupad.app/abcd1234 or {KEEN} or {SUDOKU}")), Ok(samples::small()));
    assert_eq!(
        listed(&format!("From https://example.org/forum?t=12\nKiller 9x9#4 today\n{KEEN}")),
        [Ok(samples::small())]
    );
}

#[test]
fn nothing_is_read_beyond_the_line_of_a_whole_puzzle() {
    struct BlockingInput;
    impl Read for BlockingInput {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("this would have waited for more input")
        }
    }
    for line in words().into_iter().flat_map(|word| [format!("{word}\n"), format!("{word} easy\r\n\r\n")]) {
        assert!(read_puzzles(line.as_bytes().chain(BlockingInput)).next().unwrap().puzzle.is_ok());
    }
}
