//! Mixes drawn at random, and the picture of a mix.

use std::sync::Arc;

use super::Feature::{BigCages, Boxes, Cages, Diagonals, HiddenSigns, Jigsaw, King, Knight, Wrap};
use super::draft::Draft;
use super::fill::fill;
use super::rng::SeededRng;
use super::template::Template;
use super::{Feature, GenerateError, Generated, Kind, Recipe, SEED_STRIDE};
use crate::Cancel;
use crate::puzzle::{Level, Puzzle};

const MIXES_TRIED: u64 = 50;
/// A mix that needs more work than this would keep the player waiting each time.
const QUICK: usize = 300_000;
const FILLINGS_FOR_PICTURE: usize = 20;
const DRAFTS_FOR_PICTURE: usize = 4;

impl Recipe {
    /// A kind with one to three more rules, which may not go together.
    fn random(rng: &mut SeededRng) -> Option<Self> {
        let kind = Kind::from_id(rng.pick(&["calcudoku", "calcudoku", "killer", "killer-pro", "sudoku"])?)?;
        let sizes: &[u8] = if kind.id == "calcudoku" { &[5, 6, 6, 7] } else { &[6, 6, 8, 9] };
        let mut recipe = kind.recipe(rng.pick(sizes)?);
        for _ in 0..=rng.below(2) {
            recipe = recipe.with(rng.among(Feature::choices().filter(|feature| feature.is_clue()))?);
        }
        let twist = rng.pick(&[Boxes, Cages, Jigsaw, Jigsaw, Diagonals, Knight, King, Wrap, HiddenSigns, BigCages])?;
        (if rng.below(2) == 0 { recipe.with(twist) } else { recipe }).checked().ok()
    }

    /// A mix that works at this level, with the puzzle that proves it.
    pub fn surprise(level: Level, seed: u64, cancel: &Cancel) -> Result<(Self, Generated), GenerateError> {
        let attempt = |index: u64| {
            let seed = seed.wrapping_add(index.wrapping_mul(SEED_STRIDE));
            let recipe = Self::random(&mut SeededRng::new(seed))?;
            recipe.generate_within(level, seed, QUICK, cancel).ok().map(|made| (recipe, made))
        };
        (0..MIXES_TRIED).take_while(|_| !cancel.is_cancelled()).find_map(attempt).ok_or(GenerateError::OutOfSteps)
    }

    /// What its trays look like, at once. It is not graded, and its answer may not keep every house.
    pub fn picture(&self) -> Puzzle {
        let blank = Puzzle::new(&self.blank()).expect("a recipe with no conflict is well formed");
        let easy_to_fill = [Jigsaw, Diagonals, Knight, King].into_iter().fold(self.clone(), Self::without);
        let (template, mut rng) = (Template::of(&easy_to_fill, Level::Medium), SeededRng::new(0));
        let draft = |_| {
            let answer = fill(&template.layout, &[], &mut rng)?;
            Some(Draft::new(&template, Arc::clone(&template.layout), answer, &mut rng))
        };
        let drafts = (0..FILLINGS_FOR_PICTURE).filter_map(draft).take(DRAFTS_FOR_PICTURE).enumerate();
        let mut shown = drafts.skip_while(|(index, draft)| index + 1 < DRAFTS_FOR_PICTURE && !draft.shows_its_recipe());
        let Some((_, mut draft)) = shown.next() else { return blank };
        if template.proposers.is_empty() {
            draft.givens = draft.layout.cells().filter(|&cell| cell * cell % 7 == 2).collect();
        }
        let hide_signs = blank.hide_signs();
        Puzzle::assemble(Arc::clone(blank.layout()), crate::puzzle::Parts { hide_signs, ..draft.parts() })
    }
}
