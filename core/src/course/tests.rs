use std::collections::BTreeSet;

use calcudoku_engine::puzzle::Mask;

use super::*;
use crate::{Cancel, Language, Puzzle, Technique, explain, share_code};

/// What its path has taught before a chapter. Every path takes a cage of one square for granted.
fn taught_before(chapter: &Chapter) -> BTreeSet<Technique> {
    let path = LearningPath::ALL.into_iter().find(|path| path.chapters().contains(chapter)).unwrap();
    let earlier = path.chapters().iter().take_while(|&other| other != chapter);
    earlier.flat_map(|other| other.techniques).copied().chain([Technique::SingleCage]).collect()
}

fn is_finished_by(techniques: &BTreeSet<Technique>, puzzle: &Puzzle) -> bool {
    let mut numbers = puzzle.givens().to_vec();
    let mut ruled_out = vec![Mask::EMPTY; numbers.len()];
    loop {
        let mut steps = techniques.iter().map(|technique| technique.steps(puzzle, &numbers, &ruled_out));
        let Some(steps) = steps.find(|steps| !steps.is_empty()) else { return numbers.iter().all(Option::is_some) };
        for step in steps {
            for (cell, digits) in step.remove {
                ruled_out[cell] |= digits;
            }
            if let Some((cell, digit)) = step.place {
                numbers[cell] = Some(digit);
            }
        }
    }
}

/// The hints use each of the chapter's techniques and none that is yet to be taught, and the earlier ones would not do.
fn ends_well(chapter: &Chapter, puzzle: &Puzzle) -> bool {
    let explanation = explain(puzzle, Language::English);
    let used: BTreeSet<Technique> = explanation.steps.iter().map(|step| step.technique).collect();
    let earlier = taught_before(chapter);
    let new: BTreeSet<Technique> = chapter.techniques.iter().copied().collect();
    explanation.level == Some(chapter.request().level()) && &used - &earlier == new && !is_finished_by(&earlier, puzzle)
}

#[test]
fn a_chapters_tray_needs_its_techniques_and_none_that_is_yet_to_be_taught() {
    for chapter in Chapter::all() {
        assert!(ends_well(chapter, &chapter.tray()), "{}", chapter.id);
    }
}

#[test]
fn the_paths_teach_every_technique_that_a_generated_puzzle_can_need() {
    let taught: BTreeSet<Technique> = Chapter::all().flat_map(|chapter| chapter.techniques).copied().collect();
    let others: Vec<&str> = Technique::ALL.iter().filter(|one| !taught.contains(one)).map(|one| one.id()).collect();
    assert_eq!(others, ["single-square-cage", "kept-cage", "net", "large-kept-cage", "forcing-chain"]);
}

#[test]
fn no_path_goes_back_to_an_easier_level() {
    for path in LearningPath::ALL {
        assert!(path.chapters().is_sorted_by_key(|chapter| chapter.request().level()), "{path:?}");
    }
}

#[test]
#[ignore = "prints a line of trays.txt for each chapter whose tray no longer suits it, which takes minutes"]
fn find_trays() {
    let stored = include_str!("trays.txt");
    for chapter in Chapter::all().filter(|chapter| !stored.contains(chapter.id) || !ends_well(chapter, &chapter.tray()))
    {
        let request = chapter.request();
        let made = |seed: u64| {
            // Some techniques turn up only when they are asked for, so each has its turn, and then the level does.
            let made = match chapter.techniques.get(seed as usize % (chapter.techniques.len() + 1)) {
                Some(&technique) => request.recipe().generate_needing(technique, seed, &Cancel::default()),
                None => request.recipe().generate(request.level(), seed, &Cancel::default()),
            };
            Some(made.ok()?.puzzle)
        };
        let puzzle = (0..100_000).filter_map(made).find(|puzzle| ends_well(chapter, puzzle)).unwrap();
        println!("{} {}", chapter.id, share_code(&puzzle));
    }
}
