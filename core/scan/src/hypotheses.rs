//! The things that must be decided about a grid, and the cheapest ways to decide them all.

use crate::cages::TargetOption;
use crate::numbers::lowest;
use crate::transcript::{GridRules, TranscribedCage, Transcript};

/// No hypothesis is tried that costs this much more than the best.
pub const MOST_EXTRA_COST: f32 = 14.0;
const BEAM_WIDTH: usize = 300;

/// Something that must be decided. Its options are listed cheapest first.
pub enum Decision {
    Target(CageOptions),
    Given { cell: usize, options: Vec<GivenOption> },
}

pub struct CageOptions {
    pub cells: Vec<usize>,
    pub options: Vec<TargetOption>,
}

#[derive(Clone, Copy)]
pub struct GivenOption {
    /// None if the cell has no given.
    pub value: Option<u8>,
    pub cost: f32,
}

impl Decision {
    /// What each option costs beyond the first.
    fn extra_costs(&self) -> Vec<f32> {
        match self {
            Self::Target(CageOptions { options, .. }) => {
                options.iter().map(|option| option.cost - options[0].cost).collect()
            }
            Self::Given { options, .. } => options.iter().map(|option| option.cost - options[0].cost).collect(),
        }
    }
}

/// One whole reading of the grid.
#[derive(Clone)]
pub struct Hypothesis {
    /// The index of its partition into cages.
    pub partition: usize,
    /// The index of each decision that does not take its first option, with the index of the one that it takes.
    departures: Vec<(usize, usize)>,
    pub cost: f32,
}

impl Hypothesis {
    /// The cheapest ways to make all the decisions of one partition, by beam search.
    pub fn cheapest(partition: usize, partition_cost: f32, decisions: &[Decision]) -> Vec<Self> {
        let mut beam = vec![Self { partition, departures: Vec::new(), cost: partition_cost }];
        for (decision, extra_costs) in decisions.iter().map(Decision::extra_costs).enumerate() {
            let mut branches = Vec::new();
            for (option, extra) in extra_costs.into_iter().enumerate().skip(1) {
                for parent in beam.iter().filter(|parent| parent.cost + extra < partition_cost + MOST_EXTRA_COST) {
                    let mut branch = parent.clone();
                    branch.departures.push((decision, option));
                    branch.cost += extra;
                    branches.push(branch);
                }
            }
            beam = lowest(beam.into_iter().chain(branches), BEAM_WIDTH, |hypothesis| hypothesis.cost);
        }
        beam
    }

    /// The index of the option that it takes in a decision.
    pub fn option(&self, decision: usize) -> usize {
        self.departures.iter().find(|&&(other, _)| other == decision).map_or(0, |&(_, option)| option)
    }

    pub fn transcribe(&self, rules: GridRules, decisions: &[Decision]) -> Transcript {
        let mut cages = Vec::new();
        let mut givens = Vec::new();
        for (index, decision) in decisions.iter().enumerate() {
            match decision {
                Decision::Target(CageOptions { cells, options }) => {
                    let label = options[self.option(index)].label;
                    let sign = label.and_then(|label| label.sign).filter(|_| cells.len() > 1);
                    cages.push(TranscribedCage { cells: cells.clone(), target: label.map(|label| label.target), sign });
                }
                Decision::Given { cell, options } => {
                    if let Some(value) = options[self.option(index)].value {
                        givens.push((*cell, value));
                    }
                }
            }
        }
        // A given that stands alone within walls is no cage.
        cages.retain(|cage| cage.target.is_some() || !givens.iter().any(|(cell, _)| cage.cells == [*cell]));
        Transcript { rules, cages, givens }
    }
}
