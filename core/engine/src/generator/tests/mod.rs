//! Most tests look at one shared batch: a puzzle of everything on offer, and more of the small sizes.

mod levels;
mod look;
mod mixes;

use once_cell::sync::Lazy;

use super::*;
use crate::Cancel;
use crate::logic::grade;
use crate::puzzle::{Cage, Clue, ClueKind, Level, Mask, Op, Puzzle};
use crate::solver::{Answers, DEFAULT_BUDGET, search};

static BATCH: Lazy<Vec<Generated>> = Lazy::new(|| {
    let seeds = |offer: Offer| if offer.size <= 6 { 0..4 } else { 0..1 };
    Offer::all().into_iter().flat_map(|offer| seeds(offer).map(move |seed| make(offer, seed))).collect()
});

fn make(offer: Offer, seed: u64) -> Generated {
    generate(offer, seed, &Cancel::default()).unwrap_or_else(|error| panic!("{offer:?}, seed {seed}: {error}"))
}

fn offer(variant: &str, size: u8, level: Level) -> Offer {
    Offer::find(variant, size, level).unwrap()
}

/// Checks each puzzle of the kinds named. A name that ends in `*` stands for all that begin so.
#[track_caller]
fn check_each(variants: &[&str], holds: impl Fn(&Generated) -> bool) {
    for name in variants {
        let is_named = |id: &str| name.strip_suffix('*').map_or(id == *name, |start| id.starts_with(start));
        let named: Vec<_> = BATCH.iter().filter(|made| is_named(made.offer().variant)).collect();
        assert!(!named.is_empty(), "no kind is called {name}");
        for made in named {
            assert!(holds(made), "{}", made.to_json());
        }
    }
}

const KILLERS: &[&str] = &["killer*", "plus-minus", "eleven", "toroidal"];

impl Generated {
    fn offer(&self) -> Offer {
        offer(self.request.variant().id(), self.request.size(), self.request.level)
    }

    fn count(&self, sort: impl Fn(&Cage) -> bool) -> usize {
        self.puzzle.cages().iter().filter(|cage| sort(cage)).count()
    }

    fn singles(&self) -> usize {
        self.count(|cage| cage.cells.len() == 1)
    }

    fn givens(&self) -> usize {
        self.puzzle.givens().iter().flatten().count()
    }

    fn has_sign(&self, op: Op) -> bool {
        self.count(|cage| cage.cells.len() > 1 && cage.op == op) > 0
    }

    fn has_clue(&self, kind: ClueKind) -> bool {
        self.puzzle.clues().iter().any(|clue| clue.kind == kind)
    }

    /// Cages that are in pieces unless they may run over an edge.
    fn wrapped(&self) -> Vec<&Cage> {
        let is_apart = |cage: &&Cage| {
            let mut reached = vec![cage.cells[0]];
            let touches =
                |reached: &[_], cell| self.puzzle.layout().neighbours(cell).any(|next| reached.contains(&next));
            while let Some(&cell) = cage.cells.iter().find(|&&cell| !reached.contains(&cell) && touches(&reached, cell))
            {
                reached.push(cell);
            }
            reached.len() < cage.cells.len()
        };
        self.puzzle.cages().iter().filter(is_apart).collect()
    }
}

fn is_takeaway(cage: &Cage) -> bool {
    matches!(cage.op, Op::Subtract | Op::Divide)
}

#[test]
fn a_puzzle_has_one_answer_and_it_is_the_stated_one() {
    check_each(&["*"], |made| {
        let found = search(&made.puzzle, DEFAULT_BUDGET, &Cancel::default());
        made.puzzle.is_answer(&made.answer) && found == Answers::One(made.answer.clone())
    });
}

#[test]
fn a_puzzle_is_well_formed_and_reads_back_the_same() {
    check_each(&["*"], |made| Puzzle::from_json(&made.to_json()).as_ref() == Ok(&made.puzzle));
}

#[test]
fn the_ladder_finishes_a_puzzle_at_its_level_and_not_below() {
    check_each(&["*"], |made| {
        let finishes = |&level: &Level| grade(&made.puzzle, level).solved == (level >= made.request.level);
        Level::ALL.iter().all(finishes)
    });
}

#[test]
fn a_puzzle_shows_only_its_kinds_signs() {
    check_each(&["*"], |made| {
        let signs = Kind::from_id(made.offer().variant).unwrap().signs();
        made.count(|cage| cage.cells.len() > 1 && !signs.contains(&cage.op)) == 0
    });
    check_each(&["mystery", "killer-mystery"], |made| made.has_sign(Op::Hidden));
    check_each(&["killer", "killer-times", "samurai-killer", "tenth-box-cages"], |made| made.puzzle.hide_signs());
}

#[test]
fn all_four_signs_turn_up() {
    let variants = ["calcudoku", "killer-pro", "killer-calcudoku", "plus-minus", "eleven", "toroidal"];
    check_each(&variants, |made| made.request.size() == 3 || Op::ARITHMETIC.iter().all(|&op| made.has_sign(op)));
}

#[test]
fn cages_keep_to_their_kinds_sizes() {
    check_each(&["calcudoku", "mystery"], |made| made.count(|cage| cage.cells.len() > 4) == 0);
    check_each(&["calcudoku"], |made| made.count(|cage| is_takeaway(cage) && cage.cells.len() != 2) == 0);
    check_each(KILLERS, |made| {
        let has_long_sums = made.request.level >= Level::Hard && made.request.recipe.ops() == [Op::Add];
        made.count(|cage| cage.cells.len() > if has_long_sums { 7 } else { 5 }) == 0
    });
    check_each(&["eleven"], |made| made.count(|cage| cage.op == Op::Multiply && cage.cells.len() > 4) == 0);
}

#[test]
fn cages_cover_the_board_and_nothing_is_given() {
    check_each(&[KILLERS, &["calcudoku", "mystery", "samurai-killer"]].concat(), |made| {
        made.givens() == 0 && made.puzzle.layout().cells().all(|cell| made.puzzle.cage_of(cell).is_some())
    });
}

#[test]
fn larger_cages_are_common() {
    check_each(&[KILLERS, &["calcudoku", "mystery", "samurai-killer"]].concat(), |made| {
        let at_least = |size| made.count(|cage| cage.cells.len() >= size);
        made.request.size() < 5 || (at_least(3) * 4 >= at_least(1) && at_least(4) > 0)
    });
}

#[test]
fn killer_pro_subtracts_or_divides_across_three_squares() {
    check_each(&["killer-pro"], |made| made.count(|cage| is_takeaway(cage) && cage.cells.len() >= 3) > 0);
}

#[test]
fn killer_calcudoku_really_repeats_a_number_in_a_cage() {
    check_each(&["killer-calcudoku"], |made| {
        made.count(|cage| cage.cells.iter().map(|&cell| made.answer[cell]).collect::<Mask>().len() < cage.cells.len())
            > 0
    });
}

#[test]
fn only_plus_minus_has_negative_targets() {
    check_each(&["*"], |made| {
        (made.count(|cage| cage.cells.len() > 1 && cage.target < 0) > 0) == (made.offer().variant == "plus-minus")
    });
}

#[test]
fn only_toroidal_wraps_and_it_wraps_three_small_cages() {
    check_each(&["toroidal"], |made| {
        made.wrapped().len() >= 3 && made.wrapped().iter().all(|cage| cage.cells.len() <= 4)
    });
    check_each(&["*"], |made| made.offer().variant == "toroidal" || made.wrapped().is_empty());
}

#[test]
fn samurai_killer_has_huge_cages() {
    check_each(&["samurai-killer"], |made| made.count(|cage| cage.cells.len() >= 10) >= 3);
}

#[test]
fn samurai_consecutive_has_bars_no_givens_and_at_most_nine_cages() {
    check_each(&["samurai-consecutive"], |made| {
        let has_both_signs = made.has_sign(Op::Add) && made.has_sign(Op::Multiply);
        made.puzzle.all_shown() == [ClueKind::Bar]
            && made.givens() == 0
            && made.puzzle.cages().len() <= 9
            && has_both_signs
    });
}

#[test]
fn a_tenth_box_puzzle_has_five_clues_that_all_map_and_few_givens() {
    check_each(&["tenth-box*"], |made| {
        let puzzle = &made.puzzle;
        let clues = puzzle.cages().len() + puzzle.clues().len();
        let most_givens = if made.request.level == Level::Gentle { 30 } else { 20 };
        clues >= 5 && puzzle.all_cages().len() + puzzle.all_clues().len() == 2 * clues && made.givens() <= most_givens
    });
}

#[test]
fn a_tenth_box_puzzle_has_just_its_own_families_of_clue() {
    check_each(&["tenth-box*"], |made| {
        let kind = Kind::from_id(made.offer().variant).unwrap();
        let recipe = kind.recipe(9);
        let is_own = |clue: &Clue| {
            recipe.clues().any(|own| own == clue.kind) && (clue.kind != ClueKind::Quad || clue.values.len() == 2)
        };
        recipe.clues().all(|family| made.has_clue(family))
            && made.puzzle.clues().iter().all(is_own)
            && made.has_sign(Op::Add) == ["tenth-box", "tenth-box-cages"].contains(&kind.id)
    });
}

#[test]
fn a_tenth_box_puzzle_needs_its_mapping() {
    check_each(&["tenth-box*"], |made| {
        // The centres still hold each number once, as a renban through them says.
        let mut parts = made.puzzle.to_parts();
        let centres = made.puzzle.layout().tenth_box().unwrap();
        parts.clues.push(Clue::new(ClueKind::Renban, centres.cells.clone(), Vec::new()));
        let plain = Puzzle::new(&Kind::from_id("sudoku").unwrap().blank(9)).unwrap();
        let found = search(&Puzzle::assemble(plain.layout().clone(), parts), DEFAULT_BUDGET, &Cancel::default());
        matches!(found, Answers::Several(answers) if answers.iter().any(|answer| !made.puzzle.is_answer(answer)))
    });
}

#[test]
fn a_seed_gives_one_puzzle_and_another_seed_another() {
    let offer = offer("calcudoku", 6, Level::Hard);
    assert_eq!(make(offer, 7).puzzle, make(offer, 7).puzzle);
    assert_ne!(make(offer, 7).answer, make(offer, 8).answer);
}

#[test]
fn a_cancelled_request_makes_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(generate(offer("samurai-killer", 9, Level::Hard), 1, &cancel).unwrap_err(), GenerateError::Cancelled);
}

#[test]
fn every_kind_offers_three_levels_at_its_largest_size_and_the_main_games_four() {
    assert_eq!(Kind::all().len(), 23);
    for kind in Kind::all() {
        let levels = kind.levels(*kind.sizes().last().unwrap());
        assert!(levels.starts_with(&[Level::Gentle, Level::Medium, Level::Hard]), "{}", kind.id);
        assert!(Offer::or_usual(kind.id, None, None).is_ok(), "{}", kind.id);
    }
    for (variant, size) in (5..=12).map(|size| ("calcudoku", size)).chain([("killer", 9)]) {
        assert_eq!(Kind::from_id(variant).unwrap().levels(size), Level::ALL);
    }
}

#[test]
fn every_kind_has_a_name_and_a_line_of_its_own() {
    for language in [crate::Language::English, crate::Language::German] {
        let words = Kind::all().iter().flat_map(|kind| [kind.name(), kind.blurb()]).map(|phrase| phrase.say(language));
        assert_eq!(words.collect::<std::collections::BTreeSet<_>>().len(), 2 * Kind::all().len());
    }
}

#[test]
fn what_is_not_on_offer_is_refused_with_what_is() {
    let refusal = |variant, size, level| Offer::find(variant, size, level).unwrap_err().to_string();
    assert!(
        refusal("chess", 6, Level::Hard)
            .starts_with("There is no kind of puzzle called “chess”. The kinds are calcudoku, ")
    );
    assert_eq!(refusal("killer", 5, Level::Hard), "There is no killer puzzle of size 5. Choose size 4, 6 or 9.");
    assert!(refusal("calcudoku", 3, Level::Expert).contains("size 3 at the level Expert. Choose Gentle"));
    let altered = Offer { size: 200, ..offer("killer", 9, Level::Hard) };
    assert!(matches!(generate(altered, 1, &Cancel::default()), Err(GenerateError::Size { .. })));
}
