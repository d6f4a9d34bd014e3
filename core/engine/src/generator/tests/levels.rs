//! Levels as a player meets them, in the steps that `explain` gives.

use std::collections::BTreeMap;

use super::bands::Band;
use super::*;
use crate::Language;
use crate::logic::{ExplainedStep, Explanation, Limits, Technique, effort, explain, grade_within};

fn explained(made: &Generated) -> Explanation {
    explain(&made.puzzle, Language::English)
}

static EXPERT_KILLERS: Lazy<Vec<Explanation>> =
    Lazy::new(|| (0..40).map(|seed| explained(&make(offer("killer", 9, Level::Expert), seed))).collect());

/// The steps on the way to each number.
fn ways(explanation: &Explanation) -> impl Iterator<Item = &[ExplainedStep]> {
    explanation.steps.split_inclusive(|step| !step.place.is_empty())
}

#[test]
fn every_offer_has_two_steps_of_its_level_and_no_long_run_that_places_nothing() {
    let is_paced = |made: &&Generated| {
        let level = made.request.level;
        let explanation = explained(made);
        assert_eq!(explanation.level, Some(level), "{}", made.to_json());
        let fewest = if made.request.size() <= 4 { 1 } else { 2 };
        let longest = if level == Level::Expert { 20 } else { 10 };
        explanation.steps.iter().filter(|step| step.level == level).count() >= fewest
            && ways(&explanation).all(|way| way.len() - 1 <= longest)
    };
    let others: Vec<Offer> = BATCH.iter().filter(|made| !is_paced(made)).map(Generated::offer).collect();
    // Where a rehearsal is skipped, a rare puzzle misses.
    assert!(200 * others.len() <= BATCH.len(), "{others:?}");
}

#[test]
fn expert_killers_turn_on_many_ideas_and_often_on_innies_and_outies() {
    let mut uses = BTreeMap::<Technique, usize>::new();
    for step in EXPERT_KILLERS.iter().flat_map(|one| &one.steps).filter(|step| step.level == Level::Expert) {
        *uses.entry(step.technique).or_default() += 1;
    }
    let all: usize = uses.values().sum();
    let mut counts: Vec<usize> = uses.values().copied().collect();
    counts.sort_unstable();
    assert!(100 * counts.iter().rev().take(2).sum::<usize>() <= 65 * all, "{uses:?}");
    assert!(3 * (uses[&Technique::WideSum] + uses[&Technique::InnieOutie]) > all, "{uses:?}");
    assert!(10 * uses.get(&Technique::Chain).unwrap_or(&0) < all, "{uses:?}");
}

#[test]
fn most_expert_killers_have_an_easy_way_in_and_several_insights() {
    let is_easy = |way: &[ExplainedStep]| way.iter().all(|step| step.level <= Level::Medium);
    let has_insight = |way: &&[ExplainedStep]| way.iter().any(|step| step.level == Level::Expert);
    let with_way_in = EXPERT_KILLERS.iter().filter(|one| ways(one).next().is_some_and(is_easy)).count();
    let with_several = EXPERT_KILLERS.iter().filter(|one| ways(one).filter(has_insight).count() > 1).count();
    assert!(with_way_in >= 28 && with_several >= 28, "{with_way_in} and {with_several} of 40");
}

#[test]
fn a_puzzle_can_be_asked_to_need_one_technique_and_nothing_harder() {
    for (kind, size, technique) in [
        ("sudoku", 9, Technique::HiddenSingle),
        ("calcudoku", 5, Technique::Partners),
        ("killer", 6, Technique::HouseSum),
        ("calcudoku", 6, Technique::NakedPair),
        ("killer", 9, Technique::RegionSum),
        ("killer-jigsaw", 9, Technique::LawOfLeftovers),
        ("killer", 9, Technique::InnieOutie),
        ("sudoku", 9, Technique::Skyscraper),
    ] {
        let recipe = Kind::from_id(kind).unwrap().recipe(size);
        let made = recipe.generate_needing(technique, 1, &Cancel::default()).unwrap();
        let is_solved_up_to =
            |ceiling| grade_within(&made.puzzle, Limits { ceiling, ..Limits::up_to(Level::Expert) }).solved;
        assert!(is_solved_up_to(technique) && !is_solved_up_to(Technique::ALL[technique as usize - 1]));
        assert_eq!(explained(&made).steps.iter().map(|step| step.technique).max(), Some(technique));
        assert_eq!(made.request.level, technique.level());
    }
}

#[test]
fn a_technique_that_no_puzzle_of_the_kind_needs_is_refused_by_name() {
    let sudoku = Kind::from_id("sudoku").unwrap();
    let refusal = |size, technique| sudoku.recipe(size).generate_needing(technique, 1, &Cancel::default()).unwrap_err();
    assert_eq!(refusal(4, Technique::Arrow), GenerateError::Technique(Technique::Arrow));
    assert!(refusal(9, Technique::Net).to_string().starts_with("No puzzle of this kind turned up that needs “"));
    assert!(matches!(refusal(4, Technique::XWing), GenerateError::Level { .. }));
}

#[test]
fn effort_rises_with_the_level() {
    let total =
        |&level: &Level| -> u32 { (0..4).map(|seed| effort(&make(offer("calcudoku", 6, level), seed).puzzle)).sum() };
    let totals: Vec<u32> = Level::ALL.iter().map(total).collect();
    assert!(totals.is_sorted(), "{totals:?}");
}

#[test]
fn every_offer_has_a_measured_band() {
    let measured: Vec<_> = Band::all().map(|band| (band.kind, band.cells, band.level)).collect();
    let mut offered: Vec<_> =
        BATCH.iter().map(|made| (made.offer().variant, made.answer.len(), made.request.level)).collect();
    offered.dedup();
    assert_eq!(measured, offered);
}

/// If this fails after a change to the generator or the ladder, measure the bands again.
#[test]
fn about_a_third_of_an_offers_puzzles_are_easier_than_most_and_a_third_tougher() {
    for offer in
        [offer("calcudoku", 6, Level::Hard), offer("killer", 9, Level::Medium), offer("mystery", 5, Level::Expert)]
    {
        let standing = |made: Generated| Standing::of(&made.puzzle, &made.request.variant(), offer.level);
        let standings: Vec<Standing> = (1000..1060).map(|seed| standing(make(offer, seed))).collect();
        for wanted in [Standing::Easier, Standing::Typical, Standing::Harder] {
            let count = standings.iter().filter(|&&standing| standing == wanted).count();
            assert!((9..=33).contains(&count), "{count} of 60 are {wanted:?} in {offer:?}");
        }
    }
}

#[test]
fn a_gentle_puzzle_has_small_products_and_a_single_square_to_start_from() {
    check_each(&["calcudoku", "killer-pro", "killer"], |made| {
        let size = i64::from(made.request.size());
        let large = made.count(|cage| cage.op == Op::Multiply && cage.target > 2 * size * (size - 1));
        made.request.level != Level::Gentle || (large == 0 && made.singles() > 0)
    });
}
