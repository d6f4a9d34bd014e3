//! Levels as a player meets them, in the steps that `explain` gives.

use super::*;
use crate::Language;
use crate::logic::{Explanation, Technique, explain};

/// The explanations of Calcudoku 6 and 9 and Killer 9, above gentle.
static MAIN: Lazy<Vec<(Offer, Explanation)>> = Lazy::new(|| {
    let is_main = |offer: Offer| matches!((offer.variant, offer.size), ("calcudoku", 6 | 9) | ("killer", 9));
    let main = BATCH.iter().filter(|made| is_main(made.offer()) && made.request.level > Level::Gentle);
    main.map(|made| (made.offer(), explain(&made.puzzle, Language::English))).collect()
});

#[test]
fn the_main_kinds_need_their_level_twice_and_have_no_long_run_that_places_nothing() {
    let is_paced = |(offer, Explanation { steps, .. }): &&(Offer, Explanation)| {
        let longest = if offer.level == Level::Expert { 20 } else { 10 };
        steps.iter().filter(|step| step.level == offer.level).count() >= 2
            && steps.split(|step| !step.place.is_empty()).all(|run| run.len() <= longest)
    };
    let others: Vec<Offer> = MAIN.iter().filter(|entry| !is_paced(entry)).map(|&(offer, _)| offer).collect();
    // One in twenty may miss.
    assert!(MAIN.len() == 18 && others.len() <= 2, "{others:?}");
}

#[test]
fn fewer_than_half_of_expert_steps_are_chains() {
    let expert = MAIN.iter().flat_map(|(_, explanation)| &explanation.steps).filter(|step| step.level == Level::Expert);
    assert!(2 * expert.clone().filter(|step| step.technique == Technique::Chain).count() < expert.count());
}

#[test]
fn effort_counts_every_step_and_rises_with_the_level() {
    for (_, Explanation { steps, effort, .. }) in MAIN.iter() {
        let weights = steps.iter().map(|step| [1, 3, 8, 20][step.technique.level() as usize] + step.links.len());
        assert_eq!(*effort as usize, weights.sum::<usize>());
    }
    let of_six = |level| {
        let wanted = offer("calcudoku", 6, level);
        MAIN.iter().filter(move |(offer, _)| *offer == wanted).map(|(_, explanation)| explanation.effort)
    };
    let totals = [Level::Medium, Level::Hard, Level::Expert].map(|level| of_six(level).sum::<u32>());
    assert!(totals.is_sorted(), "{totals:?}");
}

#[test]
fn a_gentle_puzzle_has_small_products_and_a_single_square_to_start_from() {
    check_each(&["calcudoku", "killer-pro", "killer"], |made| {
        let size = i64::from(made.request.size());
        let large = made.count(|cage| cage.op == Op::Multiply && cage.target > 2 * size * (size - 1));
        made.request.level != Level::Gentle || (large == 0 && made.singles() > 0)
    });
}
