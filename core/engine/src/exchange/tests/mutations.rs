//! A quick, seeded stand-in for the fuzz targets.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;

fn mutated(sample: &str, rng: &mut Pcg64) -> String {
    let mut letters: Vec<char> = sample.chars().collect();
    let odd: Vec<char> = "\n\r ,:.{}[]'\"\\%#0_z<^é×🙂\u{1b}".chars().collect();
    for _ in 0..rng.random_range(1..4) {
        let at = rng.random_range(0..letters.len());
        let own = *letters.choose(rng).unwrap();
        let end = rng.random_range(at..letters.len());
        match rng.random_range(0..5) {
            0 => letters[at] = own,
            1 => letters.insert(at, *odd.choose(rng).unwrap()),
            2 => drop(letters.drain(at..end.min(at + 3))),
            3 => drop(letters.splice(at..at, letters[at..end].to_vec())),
            _ => letters.truncate(at + 1),
        }
    }
    letters.into_iter().collect()
}

#[test]
fn any_changed_text_is_refused_in_plain_words_or_is_a_whole_puzzle() {
    let mut rng = Pcg64::seed_from_u64(3);
    let rows = wrapped(SUDOKU, 9);
    let list = json!({"all": [KEEN, LETTER_MAP, samples::small()]}).to_string();
    let jigsaw = "5jx:g5_2_4e4_1_3g,edbdaaaaa____aaaa";
    let sudokus = [SUDOKU, &rows, SPREADSHEET, HODOKU, PACKED, jigsaw, DRAWN_THERMOS];
    let caged = [FORUM, ARROWS, SUDOKUWIKI, LETTER_MAP, NUMBERED_MAP, CAGE_LIST, SOLO_SAVE, SHORT_JSON, &list];
    for sample in sudokus.into_iter().chain(caged) {
        let mut outcomes = [0; 2];
        for _ in 0..300 {
            let text = mutated(sample, &mut rng);
            for read in listed(&if sample == SHORT_JSON { sudokupad_link_to(&text) } else { text.clone() }) {
                outcomes[usize::from(read.is_ok())] += 1;
                match read {
                    Ok(puzzle) => assert_eq!(read_puzzle(&puzzle.to_json()), Ok(puzzle), "{text}"),
                    Err(error) => assert!(!error.phrase().say(Language::German).contains(['\u{1b}', '\r']), "{text}"),
                }
            }
        }
        assert!(outcomes.iter().all(|&times| times > 0), "{sample}: {outcomes:?}");
    }
}
