//! Measures the generator for `scripts/bench`, and prints Markdown.
//!
//! Usage: `bench_generate offers|levels|mixes COUNT [KIND:SIZE:LEVEL…]`. An offer is measured if it begins with one of
//! the last arguments, or if there are none.

use std::error::Error;

use calcudoku_core::{
    Cancel, Changes, Explanation, GenerateError, Language, Level, Offer, Recipe, Technique, explain, generate,
};
use cpu_time::ThreadTime;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const RULES: [&str; 24] = [
    "boxes",
    "jigsaw",
    "tenth-box",
    "diagonals",
    "knight",
    "king",
    "cages",
    "big-cages",
    "wrap",
    "repeats",
    "hidden-signs",
    "bars",
    "dots",
    "xv",
    "greater",
    "parity",
    "quads",
    "thermos",
    "german",
    "dutch",
    "renban",
    "palindromes",
    "arrows",
    "little-killers",
];

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [part, count, wanted @ ..] = &args[..] else { return Err("name a part and a count".into()) };
    let is_wanted = |offer: &Offer| {
        let name = format!("{}:{}:{}", offer.variant, offer.size, offer.level.id());
        wanted.is_empty() || wanted.iter().any(|start| name.starts_with(start))
    };
    let offers: Vec<Offer> = Offer::all().into_iter().filter(is_wanted).collect();
    let count: u64 = count.parse()?;
    match part.as_str() {
        "offers" => time_offers(&offers, count)?,
        "levels" => judge_levels(&offers, count)?,
        "mixes" => time_mixes(count),
        _ => return Err("the parts are offers, levels and mixes".into()),
    }
    Ok(())
}

/// With its CPU time in milliseconds.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}

fn percentile<T: Copy + PartialOrd>(items: &mut [T], percent: usize) -> T {
    items.sort_unstable_by(|a, b| a.partial_cmp(b).expect("no figure is undefined"));
    items[(items.len() * percent).div_ceil(100) - 1]
}

/// A seed that fails ends the run.
fn time_offers(offers: &[Offer], seeds: u64) -> Result<(), GenerateError> {
    println!("CPU milliseconds over {seeds} seeds: mean / p99.\n");
    println!("| Kind | Size | Gentle | Medium | Hard | Expert |\n|---|--:|--:|--:|--:|--:|");
    let mut missed = 0;
    for row in offers.chunk_by(|a, b| (a.variant, a.size) == (b.variant, b.size)) {
        print!("| `{}` | {} |", row[0].variant, row[0].size);
        for &level in Level::ALL {
            if let Some(&offer) = row.iter().find(|offer| offer.level == level) {
                let time = |seed| {
                    let (made, ms) = timed(|| generate(offer, seed, &Cancel::default()));
                    made.map(|_| ms)
                };
                let mut times = (0..seeds).map(time).collect::<Result<Vec<_>, _>>()?;
                let mean = times.iter().sum::<f64>() / seeds as f64;
                let p99 = percentile(&mut times, 99);
                missed += usize::from(p99 >= target_ms(offer));
                print!(" {mean:.2} / {p99:.1}{}", if p99 < target_ms(offer) { "" } else { " **missed**" });
            }
            print!(" |");
        }
        println!();
    }
    println!("\n{missed} of {} miss their target. No seed failed.", offers.len());
    Ok(())
}

fn target_ms(offer: Offer) -> f64 {
    match offer.size {
        10.. => 1000.0,
        _ if offer.variant.starts_with("samurai") || offer.variant.starts_with("tenth-box") => 600.0,
        _ if offer.level == Level::Expert => 500.0,
        ..=6 => 50.0,
        _ => 250.0,
    }
}

/// By the steps that `explain` gives.
fn judge_levels(offers: &[Offer], seeds: u64) -> Result<(), GenerateError> {
    println!("Over {seeds} seeds each.\n");
    println!(
        "| Offer | Two steps of its level | No long run | Both | Chains among expert steps | Effort: p5, median, p95 | ms |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for &offer in offers {
        let (made, ms) =
            timed(|| (0..seeds).map(|seed| generate(offer, seed, &Cancel::default())).collect::<Result<Vec<_>, _>>());
        let all: Vec<Explanation> = made?.iter().map(|made| explain(&made.puzzle, Language::English)).collect();
        assert!(all.iter().all(|explanation| explanation.level == Some(offer.level)), "{offer:?}");
        let has_two = |one: &Explanation| one.steps.iter().filter(|step| step.level == offer.level).count() >= 2;
        let flows = |one: &Explanation| {
            let most = if offer.level == Level::Expert { 20 } else { 10 };
            one.steps.split(|step| !step.place.is_empty()).all(|run| run.len() <= most)
        };
        let share =
            |holds: &dyn Fn(&Explanation) -> bool| 100 * all.iter().filter(|one| holds(one)).count() / all.len();
        let expert = all.iter().flat_map(|one| &one.steps).filter(|step| step.level == Level::Expert);
        let chains = expert
            .clone()
            .filter(|step| matches!(step.technique, Technique::Chain | Technique::Net | Technique::ForcingChain))
            .count();
        let chains = (100 * chains).checked_div(expert.count()).map(|share| format!("{share}%")).unwrap_or_default();
        let mut efforts: Vec<_> = all.iter().map(|one| one.effort).collect();
        let [low, median, high] = [5, 50, 95].map(|percent| percentile(&mut efforts, percent));
        let [two, short, both] = [share(&has_two), share(&flows), share(&|one| has_two(one) && flows(one))];
        let Offer { variant, size, level, .. } = offer;
        println!(
            "| `{variant}` {size} {} | {two}% | {short}% | {both}% | {chains} | {low}, {median}, {high} | {:.3} |",
            level.id(),
            ms / seeds as f64
        );
    }
    Ok(())
}

/// Each is Calcudoku, Killer or Sudoku, of size 4 to 9, with one to four more rules. Those refused at once do not count.
fn time_mixes(count: u64) {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut times = Vec::new();
    let mut failed = 0;
    while (times.len() as u64) < count {
        let variant = ["calcudoku", "killer", "sudoku"].choose(&mut rng).expect("there are three");
        let mut changes = Changes::default();
        let rules = rng.random_range(1..=4);
        changes.size = Some(rng.random_range(4..=9));
        changes.with = RULES.sample(&mut rng, rules).map(|&rule| rule.to_owned()).collect();
        let Ok(recipe) = Recipe::mix(variant, &changes) else { continue };
        let (made, ms) = timed(|| recipe.generate(Level::Medium, 1, &Cancel::default()));
        if made.is_err() || ms >= 300.0 {
            let outcome = made.as_ref().map_or_else(ToString::to_string, |_| "Slow.".to_owned());
            println!(
                "- `{variant}` {} with {}: {ms:.0} ms. {outcome}",
                changes.size.unwrap_or_default(),
                changes.with.join(", ")
            );
        }
        failed += usize::from(made.is_err());
        times.push((ms, made.is_ok()));
    }
    let quick = times.iter().filter(|&&(ms, is_made)| is_made && ms < 1000.0).count();
    let [median, p95, worst] = [50, 95, 100].map(|percent| percentile(&mut times, percent).0);
    println!("\nOf {count} random mixes at medium, {quick} gave a puzzle within a second, and {failed} gave none.");
    println!("CPU milliseconds: median {median:.1}, p95 {p95:.0}, worst {worst:.0}.");
}
