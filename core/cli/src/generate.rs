//! `generate` makes puzzles.

use anyhow::{Context, Result};
use calcudoku_core::{Cancel, Changes, Level, Offer, Recent, Recipe};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::output;

/// Odd and large, so that the batches of neighbouring seeds have no puzzle in common.
const SEED_STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(clap::Args)]
pub struct GenerateArgs {
    /// The kind of puzzle; `calcudoku variants` lists them
    #[arg(long, default_value = "calcudoku")]
    variant: String,
    /// The width of a grid [default: 6 without boxes, otherwise the kind's largest]
    #[arg(long)]
    size: Option<u8>,
    /// The hardest technique that the puzzle needs [default: medium]
    #[arg(long, ignore_case = true, value_parser = level_parser())]
    level: Option<Level>,
    /// Rules to add, such as jigsaw,thermos. An unknown name lists them all
    #[arg(long, value_name = "RULES")]
    with: Vec<String>,
    /// Rules to drop, such as singles
    #[arg(long, value_name = "RULES")]
    without: Vec<String>,
    /// The cages' signs: any of +-*/
    #[arg(long, allow_hyphen_values = true)]
    signs: Option<String>,
    /// The numbers of each row, such as 0,1,2,3,4. They set the size
    #[arg(long, allow_hyphen_values = true)]
    values: Option<String>,
    /// The same seed gives the same puzzles [default: taken from the clock, and then no puzzle repeats]
    #[arg(long)]
    seed: Option<u64>,
    /// How many puzzles to make
    #[arg(long, default_value_t = 1)]
    count: u64,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.id()))
        .map(|id| Level::from_id(&id).expect("one of the ids just listed"))
}

fn recipe(args: &GenerateArgs) -> Result<Recipe> {
    let mut changes = Changes::default();
    changes.with.clone_from(&args.with);
    changes.without.clone_from(&args.without);
    changes.signs.clone_from(&args.signs);
    changes.values.clone_from(&args.values);
    if changes == Changes::default() {
        return Ok(Recipe::of(Offer::or_usual(&args.variant, args.size, args.level)?)?);
    }
    changes.size = args.size;
    Ok(Recipe::mix(&args.variant, &changes)?)
}

pub fn run(args: &GenerateArgs) -> Result<()> {
    let recipe = recipe(args)?;
    let level = args.level.unwrap_or_else(|| recipe.usual_level());
    let first = args.seed.unwrap_or_else(|| jiff::Timestamp::now().as_nanosecond() as u64);
    let mut recent = Recent::default();
    for index in 0..args.count {
        let seed = first.wrapping_add(index.wrapping_mul(SEED_STRIDE));
        let generated =
            recipe.generate_new(level, seed, &recent, &Cancel::default()).with_context(|| format!("seed {seed}"))?;
        if args.seed.is_none() {
            recent.add(&generated.puzzle);
        }
        output::emit(&generated.to_json())?;
    }
    Ok(())
}
