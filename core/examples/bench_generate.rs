//! Measures the generator for `scripts/bench`, and prints Markdown.
//!
//! Usage: `bench_generate offers|levels|bands|mixes COUNT [KIND:SIZE:LEVEL…]`. An offer is measured if it begins with
//! one of the last arguments, or if there are none.

use std::collections::BTreeMap;
use std::error::Error;

use calcudoku_core::{
    Cancel, Changes, Explanation, GenerateError, Language, Level, Offer, Puzzle, Recipe, Technique, effort, explain,
    generate,
};
use cpu_time::ThreadTime;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const RULES: [&str; 25] = [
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
    "symmetry",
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
        "bands" => print_bands(&offers, count)?,
        "mixes" => time_mixes(count),
        _ => return Err("the parts are offers, levels, bands and mixes".into()),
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
    if offer.size <= 6 && !offer.variant.starts_with("samurai") { 100.0 } else { 1000.0 }
}

fn puzzles(offer: Offer, seeds: u64) -> Result<Vec<Puzzle>, GenerateError> {
    (0..seeds).map(|seed| Ok(generate(offer, seed, &Cancel::default())?.puzzle)).collect()
}

/// How one puzzle feels, by the steps that `explain` gives.
struct Feel {
    /// Whether it has enough steps of its level, and no long run.
    is_paced: bool,
    /// Whether the first number needs nothing above medium.
    has_way_in: bool,
    /// How many different numbers need a step of its level.
    insights: usize,
    /// The technique of each step of its level.
    techniques: Vec<Technique>,
}

impl Feel {
    fn of(offer: Offer, Explanation { level, steps, .. }: &Explanation) -> Self {
        assert_eq!(*level, Some(offer.level), "{offer:?}");
        let ways: Vec<_> = steps.split_inclusive(|step| !step.place.is_empty()).collect();
        let of_level = steps.iter().filter(|step| step.level == offer.level);
        let techniques: Vec<Technique> = of_level.map(|step| step.technique).collect();
        let fewest_steps = if offer.size <= 4 { 1 } else { 2 };
        let longest_run = if offer.level == Level::Expert { 20 } else { 10 };
        Self {
            is_paced: techniques.len() >= fewest_steps && ways.iter().all(|way| way.len() <= longest_run + 1),
            has_way_in: ways[0].iter().all(|step| step.level <= Level::Medium),
            insights: ways.iter().filter(|way| way.iter().any(|step| step.level == offer.level)).count(),
            techniques,
        }
    }
}

fn judge_levels(offers: &[Offer], seeds: u64) -> Result<(), GenerateError> {
    println!("Over {seeds} seeds each.\n");
    println!("| Offer | Paced | An easy way in | Several insights | Techniques of its level | Share of the top two |");
    println!("|---|--:|--:|--:|--:|--:|");
    let mut unpaced = 0;
    for &offer in offers {
        let feel_of = |puzzle: &Puzzle| Feel::of(offer, &explain(puzzle, Language::English));
        let all: Vec<Feel> = puzzles(offer, seeds)?.iter().map(feel_of).collect();
        let share = |holds: fn(&Feel) -> bool| 100 * all.iter().filter(|feel| holds(feel)).count() / all.len();
        let mut uses = BTreeMap::<Technique, usize>::new();
        for &technique in all.iter().flat_map(|feel| &feel.techniques) {
            *uses.entry(technique).or_default() += 1;
        }
        let mut counts: Vec<usize> = uses.into_values().collect();
        counts.sort_unstable();
        let top_two = 100 * counts.iter().rev().take(2).sum::<usize>() / counts.iter().sum::<usize>();
        let [paced, way_in, insights] =
            [share(|feel| feel.is_paced), share(|feel| feel.has_way_in), share(|feel| feel.insights > 1)];
        let name = format!("`{}` {} {}", offer.variant, offer.size, offer.level.id());
        println!("| {name} | {paced}% | {way_in}% | {insights}% | {} | {top_two}% |", counts.len());
        unpaced += all.iter().filter(|feel| !feel.is_paced).count();
    }
    println!("\n{unpaced} of {} puzzles are not paced.", seeds * offers.len() as u64);
    Ok(())
}

/// Prints the generator's `bands.txt`: for each offer, the efforts of the middle third of its puzzles.
fn print_bands(offers: &[Offer], seeds: u64) -> Result<(), GenerateError> {
    for &offer in offers {
        let puzzles = puzzles(offer, seeds)?;
        let mut efforts: Vec<u32> = puzzles.iter().map(effort).collect();
        let [least, most] = [35, 66].map(|percent| percentile(&mut efforts, percent));
        println!("{} {} {} {least} {most}", offer.variant, puzzles[0].givens().len(), offer.level.id());
    }
    Ok(())
}

/// Each is Calcudoku, Killer or Sudoku, of size 4 to 9, with one to four more rules. Those refused at once do not
/// count.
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
