//! Endless positions for a technique: in a new puzzle of the player's kind, or else of the course's, or else in the
//! stored one, turned or mirrored.

use calcudoku_engine::generator::{Kind, Recipe, Variant};
use calcudoku_engine::logic::{Drill, Practice, Technique};
use calcudoku_engine::puzzle::{Digit, Orientation, Place, Puzzle};
use serde_json::Value;

use crate::Cancel;
use crate::course::{LearningPath, LessonRequest};
use crate::screens::common::introduction::recipe_of;
use crate::store::Store;

/// All the work that a search may take, which is about a fifth of a second on a desktop core.
const WORK: usize = 700_000;

/// The player's own kind and size, if they have one that suits, and then the course's.
pub(super) fn recipes(technique: Technique, request: &LessonRequest, store: &Store) -> Vec<Recipe> {
    let hinted_on = store.settings.value.learning.hinted_on.get(technique.id()).cloned();
    let is_on_path = |(variant, _): &(Variant, u8)| request.path.is_none_or(|path| path == LearningPath::of(variant));
    let players = request.on.clone().or(hinted_on.filter(is_on_path));

    let usual_path = players.as_ref().map(|(variant, _)| variant).or(store.settings.value.last_variant.as_ref());
    let mut paths = request.path.into_iter().chain(usual_path.map(LearningPath::of)).chain(LearningPath::ALL);
    let taught = paths.find_map(|path| Some((path, path.chapter_with(request.lesson)?)));
    // The techniques that no path teaches turn up in any hard Calcudoku.
    let (path, usual) = taught.map_or((LearningPath::Calcudoku, Kind::calcudoku().recipe(6)), |(path, chapter)| {
        (path, chapter.request().recipe().clone())
    });

    let players = players.or_else(|| played_on(path, store));
    let mut recipes: Vec<Recipe> = players.and_then(|(variant, size)| recipe_of(&variant, size)).into_iter().collect();
    recipes.push(usual);
    recipes.dedup();
    recipes
}

/// The kind of a path that was started last, or else solved last. On the path of other clues each step needs its own.
fn played_on(path: LearningPath, store: &Store) -> Option<(Variant, u8)> {
    let is_on_path = |variant: &Variant| path != LearningPath::OtherClues && path == LearningPath::of(variant);
    let settings = &store.settings.value;
    let started = settings.last_variant.clone().filter(is_on_path);
    let solved = store.results.summary().groups().filter(|(variant, ..)| is_on_path(variant));
    let latest = solved.max_by_key(|(.., group)| group.last_at).map(|(variant, size, _)| (variant.clone(), size));
    started.and_then(|variant| Some((variant.clone(), settings.picks.get(&variant)?.0))).or(latest)
}

/// Always finds a position. Once cancelled, it stops trying new puzzles.
pub(super) fn find(technique: Technique, recipes: &[Recipe], seed: u64, cancel: &Cancel) -> Drill {
    // The first of two recipes has two thirds of the work.
    let shares: &[usize] = if recipes.len() == 1 { &[3] } else { &[2, 1] };
    let new =
        recipes.iter().zip(shares).find_map(|(recipe, share)| recipe.drill(technique, seed, WORK * share / 3, cancel));
    new.unwrap_or_else(|| {
        let stored = technique.practice();
        let mut orientations = Orientation::ALL;
        orientations.rotate_left((seed % 8) as usize);
        let turned = |orientation| Drill::at(technique, oriented(&stored, orientation)?);
        orientations.into_iter().find_map(turned).expect("a stored position has its technique")
    })
}

/// None where the puzzle's boxes, grids or diagonals cannot be turned with it, so that its answer no longer fits.
fn oriented(stored: &Practice, orientation: Orientation) -> Option<Practice> {
    let layout = stored.puzzle.layout();
    let mut json = serde_json::to_value(&stored.puzzle).ok()?;
    let side = layout.extent().into_iter().max()?;
    move_places(&mut json, &|place| orientation.moved(place, side));
    let puzzle: Puzzle = serde_json::from_value(json).ok()?;
    let moved = |&place: &Place| puzzle.layout().cell_at(orientation.moved(place, side));
    let mut sources: Vec<(usize, usize)> =
        layout.places().iter().map(moved).zip(0..).map(|(to, from)| Some((to?, from))).collect::<Option<_>>()?;
    sources.sort_unstable();
    let answer: Vec<Digit> = sources.iter().map(|&(_, from)| stored.answer[from]).collect();
    puzzle.is_answer(&answer).then(|| Practice {
        numbers: sources.iter().map(|&(_, from)| stored.numbers[from]).collect(),
        ruled_out: sources.iter().map(|&(_, from)| stored.ruled_out[from]).collect(),
        puzzle,
        answer,
    })
}

/// Moves every square that the puzzle names, whatever clue it belongs to.
fn move_places(json: &mut Value, to: &impl Fn(Place) -> Place) {
    let moved = |text: &str| text.parse().map_or_else(|_| text.to_owned(), |place| to(place).to_string());
    match json {
        Value::String(text) => *text = moved(text),
        Value::Array(items) => {
            for item in items {
                move_places(item, to);
            }
        }
        Value::Object(fields) => {
            for (key, mut field) in std::mem::take(fields) {
                move_places(&mut field, to);
                fields.insert(moved(&key), field);
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_sound(technique: Technique, Drill { position, step, steps }: &Drill) {
        let Practice { puzzle, answer, numbers, ruled_out } = position;
        assert!(step.technique == technique && steps.contains(step) && puzzle.is_answer(answer), "{technique:?}");
        for (cell, &right) in answer.iter().enumerate() {
            assert!(numbers[cell].is_none_or(|digit| digit == right) && !ruled_out[cell].has(right), "{technique:?}");
        }
        for step in steps {
            assert!(step.place.is_none_or(|(cell, digit)| answer[cell] == digit), "{technique:?}");
            assert!(step.remove.iter().all(|&(cell, digits)| !digits.has(answer[cell])), "{technique:?}");
        }
    }

    #[test]
    fn every_technique_has_several_positions_even_with_no_new_puzzle() {
        for &technique in Technique::ALL {
            let found = [0, 1].map(|seed| find(technique, &[], seed, &Cancel::default()));
            assert_sound(technique, &found[0]);
            assert_sound(technique, &found[1]);
            assert_ne!(found[0].position.puzzle, found[1].position.puzzle, "{technique:?}");
        }
    }

    #[test]
    fn a_common_technique_has_a_new_puzzle_of_the_recipe_each_time_and_nothing_easier_makes_its_step() {
        let killer = [Kind::from_id("killer").unwrap().recipe(9)];
        for technique in [Technique::HiddenSingle, Technique::Combinations, Technique::NakedPair, Technique::RegionSum]
        {
            let found: Vec<Drill> = (0..5).map(|seed| find(technique, &killer, seed, &Cancel::default())).collect();
            for (index, drill) in found.iter().enumerate() {
                assert_sound(technique, drill);
                let Practice { puzzle, numbers, ruled_out, .. } = &drill.position;
                assert!(puzzle.values().len() == 9 && puzzle.to_json().contains("hide_signs"), "{technique:?}");
                assert!(found[..index].iter().all(|earlier| earlier.position.puzzle != *puzzle), "{technique:?}");
                let easier = Technique::ALL.iter().filter(|&&other| other < technique);
                let mut steps = easier.flat_map(|other| other.steps(puzzle, numbers, ruled_out));
                assert!(steps.all(|step| (step.place, &step.remove) != (drill.step.place, &drill.step.remove)));
            }
        }
    }
}
