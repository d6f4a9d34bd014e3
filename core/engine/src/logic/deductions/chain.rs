//! Supposes a number and follows what it forces, link by link, to something impossible.

use std::rc::Rc;

use super::consequences::Consequences;
use super::{Findings, State, Why};
use crate::logic::state::outcome::{Candidate, Cause, Effect, Outcome};
use crate::logic::wording::chain::ChainWriter;
use crate::puzzle::{MAX_WIDTH, Mask};

/// The supposition is the first of them.
pub const MAX_LINKS: usize = 6;

pub fn find(state: &State, _: usize, findings: &mut Findings) {
    let mut search = Search {
        consequences: Consequences::new(state),
        outcomes: vec![None; MAX_WIDTH * state.layout.len()],
        reached: Vec::new(),
        index_of: vec![None; MAX_WIDTH * state.layout.len()],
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

/// The candidates worth supposing, from the squares with the fewest up.
pub fn starts(state: &State, findings: &Findings) -> Vec<Candidate> {
    let everything = || state.layout.cells().map(|cell| (cell, state.candidates(cell))).collect();
    let mut squares = findings.wanted.clone().unwrap_or_else(everything);
    squares.sort_by_key(|&(cell, _)| state.mask(cell).len());
    let each = |(cell, mask): (_, Mask)| (mask & state.candidates(cell)).digits().map(move |d| Candidate::new(cell, d));
    squares.into_iter().flat_map(each).collect()
}

#[derive(Clone, Copy)]
struct Reached {
    candidate: Candidate,
    rule: Cause,
    /// The links after the supposition.
    depth: usize,
    /// An index into `Search::reached`.
    from: usize,
}

/// Indices into `Search::reached`.
#[derive(Clone, Copy)]
enum Ending {
    DeadEnd(usize),
    /// The first rules out the second.
    Clash(usize, usize),
}

struct Search<'b> {
    consequences: Consequences<'b>,
    outcomes: Vec<Option<Rc<Outcome>>>,
    reached: Vec<Reached>,
    index_of: Vec<Option<u16>>,
}

impl Search<'_> {
    /// The shortest chain that rules out a candidate.
    fn refute(&mut self, start: Candidate) -> Option<Ending> {
        for old in self.reached.drain(..) {
            self.index_of[old.candidate.index()] = None;
        }
        self.reach(Effect { candidate: start, rule: Cause::Square(start.cell) }, 0, 0);
        let (mut best, mut best_depth) = (None, MAX_LINKS);
        let mut at = 0;
        while let Some(&Reached { candidate, depth, .. }) = self.reached.get(at).filter(|next| next.depth < best_depth)
        {
            let outcome = self.outcome(candidate);
            if outcome.dead_end.is_some() {
                return Some(Ending::DeadEnd(at));
            }
            for forced in outcome.forced.iter().filter(|_| depth + 1 < MAX_LINKS) {
                self.reach(*forced, depth + 1, at);
            }
            at += 1;
        }
        for at in 0..at {
            let one = self.reached[at];
            for struck in &self.outcome(one.candidate).struck {
                if let Some(other) = self.index_of[struck.candidate.index()].map(usize::from)
                    && one.depth + self.reached[other].depth < best_depth
                {
                    (best, best_depth) = (Some(Ending::Clash(at, other)), one.depth + self.reached[other].depth);
                }
            }
        }
        best
    }

    fn outcome(&mut self, supposed: Candidate) -> Rc<Outcome> {
        Rc::clone(self.outcomes[supposed.index()].get_or_insert_with(|| Rc::new(self.consequences.of(supposed))))
    }

    fn reach(&mut self, Effect { candidate, rule }: Effect, depth: usize, from: usize) {
        if self.index_of[candidate.index()].is_none() {
            self.index_of[candidate.index()] = Some(self.reached.len() as u16);
            self.reached.push(Reached { candidate, rule, depth, from });
        }
    }

    fn why(&mut self, state: &State, ending: Ending) -> Why {
        let mut writer = ChainWriter::supposing(state, self.reached[0].candidate);
        let mut told = vec![0];
        let (Ending::DeadEnd(last) | Ending::Clash(last, _)) = ending;
        self.tell(&mut writer, last, &mut told);
        let one = self.reached[last].candidate;
        match ending {
            Ending::DeadEnd(_) => writer.dead_end(&self.outcome(one)),
            Ending::Clash(_, other) => {
                self.tell(&mut writer, other, &mut told);
                writer.clash(one, &self.outcome(one), self.reached[other].candidate)
            }
        }
    }

    /// Adds the links that lead to one, unless they are already told.
    fn tell(&mut self, writer: &mut ChainWriter, at: usize, told: &mut Vec<usize>) {
        if !told.contains(&at) {
            let Reached { candidate, rule, from, .. } = self.reached[at];
            self.tell(writer, from, told);
            let source = self.reached[from].candidate;
            writer.force(source, &self.outcome(source).struck, Effect { candidate, rule });
            told.push(at);
        }
    }
}
