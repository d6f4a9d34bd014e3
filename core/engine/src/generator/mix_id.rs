//! Writes a whole mix as one word, such as `mix.9.add.boxes.cages.thermos`, and reads it back.

use super::feature::Feature;
use super::recipe::Recipe;
use crate::puzzle::Op;

/// The `variant` of a mix's puzzle, and the first word of its id.
pub(super) const MIX: &str = "mix";

impl Recipe {
    /// A named kind's id, or else the whole mix as one word, such as `mix.9.add.boxes.cages.thermos`. Games, results
    /// and links hold this, so none of them depends on the mix being kept.
    pub fn id(&self) -> String {
        if let Some(kind) = self.kind {
            return kind.id.to_owned();
        }
        let counts_from_one = self.values.iter().copied().eq((1..=i8::MAX).take(self.values.len()));
        let values = if counts_from_one {
            self.size().to_string()
        } else {
            self.values.iter().map(i8::to_string).collect::<Vec<_>>().join("_")
        };
        let mut words = vec![MIX, &values];
        words.extend(self.ops().iter().map(|op| op.id()));
        words.extend(self.features.iter().map(|feature| feature.id()));
        words.join(".")
    }

    /// The mix with this id. None unless it is well formed and can work.
    pub fn of_mix(id: &str) -> Option<Self> {
        let [MIX, values, ref words @ ..] = id.split('.').collect::<Vec<_>>()[..] else { return None };
        let numbers: Vec<i8> = values.split('_').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let mut recipe = Self {
            kind: None,
            values: if let [size] = numbers[..] { (1..=size).collect() } else { numbers },
            signs: Op::ARITHMETIC.into_iter().filter(|op| words.contains(&op.id())).collect(),
            features: words.iter().copied().filter_map(Feature::from_id).collect(),
        };
        if !recipe.has(Feature::Cages) {
            recipe.signs = recipe.usual_signs();
        }
        // Writing the id again refuses unknown words, and words out of order.
        (recipe.id() == id && recipe.conflict().is_none()).then_some(recipe)
    }
}
