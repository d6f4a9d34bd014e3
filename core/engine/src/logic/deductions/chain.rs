//! Supposes a number and follows what it forces, link by link, to something impossible.

use std::rc::Rc;

use super::consequences::Consequences;
use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::outcome::{Candidate, Cause, Inference, TrialOutcome};
use crate::logic::wording::Why;
use crate::logic::wording::chain::ChainWriter;
use crate::puzzle::{MAX_WIDTH, Mask};

/// The most links in a chain, counting the supposition.
pub(super) const MAX_LINKS: usize = 6;

pub(super) fn find(state: &State, _: usize, findings: &mut Findings) {
    let mut search = ChainSearch {
        consequences: Consequences::new(state),
        outcomes: vec![None; MAX_WIDTH * state.layout.len()],
        nodes: Vec::new(),
        node_of: vec![None; MAX_WIDTH * state.layout.len()],
    };
    for start in starts(state, findings) {
        // A hint compares every chain, but a grade is better off with the easier techniques once it has a number.
        if !findings.is_for_hints && !findings.placements.is_empty() {
            return;
        }
        if let Some(ending) = search.refute(start) {
            findings.narrow(state, start.cell, Mask::of(start.digit), |_| search.why(state, ending));
        }
    }
}

/// The candidates worth supposing, starting with the cells that have the fewest.
pub(super) fn starts(state: &State, findings: &Findings) -> Vec<Candidate> {
    let mut cells = match &findings.wanted {
        Some(wanted) => wanted.clone(),
        None => state.layout.cells().map(|cell| (cell, state.candidates(cell))).collect(),
    };
    cells.sort_by_key(|&(cell, _)| state.mask(cell).len());
    let mut starts = Vec::new();
    for (cell, digits) in cells {
        starts.extend((digits & state.candidates(cell)).digits().map(|digit| Candidate::new(cell, digit)));
    }
    starts
}

/// A number that the supposition forces.
#[derive(Clone, Copy)]
struct ChainNode {
    forced: Inference,
    /// How many links it lies after the supposition.
    depth: usize,
    /// The node that forces it.
    parent: usize,
}

/// How a chain ends. It refers to nodes by their indices.
#[derive(Clone, Copy)]
enum ChainEnd {
    /// After this node, a rule cannot be kept.
    DeadEnd(usize, Cause),
    /// The first node strikes out the second.
    Clash(usize, usize),
}

/// A breadth-first search through what one supposition forces.
struct ChainSearch<'b> {
    consequences: Consequences<'b>,
    /// The outcome of each candidate, once it has been needed. All suppositions share them.
    outcomes: Vec<Option<Rc<TrialOutcome>>>,
    /// The supposition, and then what it forces, nearest first.
    nodes: Vec<ChainNode>,
    /// For each candidate, its index in `nodes`.
    node_of: Vec<Option<u16>>,
}

impl ChainSearch<'_> {
    /// Looks for a short chain that rules out a candidate.
    fn refute(&mut self, start: Candidate) -> Option<ChainEnd> {
        for old in self.nodes.drain(..) {
            self.node_of[old.forced.candidate.index()] = None;
        }
        self.add_node(ChainNode {
            forced: Inference { candidate: start, rule: Cause::Cell(start.cell) },
            depth: 0,
            parent: 0,
        });
        let mut at = 0;
        while let Some(&ChainNode { depth, .. }) = self.nodes.get(at) {
            let outcome = self.outcome(at);
            if let Some(rule) = outcome.dead_end {
                return Some(ChainEnd::DeadEnd(at, rule));
            }
            if depth + 1 < MAX_LINKS {
                for &forced in &outcome.forced {
                    self.add_node(ChainNode { forced, depth: depth + 1, parent: at });
                }
            }
            at += 1;
        }
        self.shortest_clash()
    }

    fn shortest_clash(&mut self) -> Option<ChainEnd> {
        let mut best = None;
        let mut best_length = MAX_LINKS;
        for one in 0..self.nodes.len() {
            for struck in &self.outcome(one).struck {
                let Some(other) = self.node_of[struck.candidate.index()].map(usize::from) else { continue };
                let length = self.nodes[one].depth + self.nodes[other].depth;
                if length < best_length {
                    best = Some(ChainEnd::Clash(one, other));
                    best_length = length;
                }
            }
        }
        best
    }

    fn candidate(&self, node: usize) -> Candidate {
        self.nodes[node].forced.candidate
    }

    fn outcome(&mut self, node: usize) -> Rc<TrialOutcome> {
        let supposed = self.candidate(node);
        Rc::clone(self.outcomes[supposed.index()].get_or_insert_with(|| Rc::new(self.consequences.of(supposed))))
    }

    /// Does nothing if the node's candidate has been reached already.
    fn add_node(&mut self, node: ChainNode) {
        let index = &mut self.node_of[node.forced.candidate.index()];
        if index.is_none() {
            *index = Some(self.nodes.len() as u16);
            self.nodes.push(node);
        }
    }

    fn why(&mut self, state: &State, ending: ChainEnd) -> Why {
        let mut writer = ChainWriter::supposing(state, self.candidate(0));
        let mut written = vec![0];
        match ending {
            ChainEnd::DeadEnd(last, rule) => {
                self.write_path(&mut writer, last, &mut written);
                writer.end_in_dead_end(rule, &self.outcome(last).struck)
            }
            ChainEnd::Clash(one, other) => {
                self.write_path(&mut writer, one, &mut written);
                self.write_path(&mut writer, other, &mut written);
                writer.end_in_clash(self.candidate(one), &self.outcome(one).struck, self.candidate(other))
            }
        }
    }

    /// Writes the links that lead to a node, but for those that are written already.
    fn write_path(&mut self, writer: &mut ChainWriter, node: usize, written: &mut Vec<usize>) {
        if !written.contains(&node) {
            let ChainNode { forced, parent, .. } = self.nodes[node];
            self.write_path(writer, parent, written);
            writer.add_forced(self.candidate(parent), &self.outcome(parent).struck, forced);
            written.push(node);
        }
    }
}
