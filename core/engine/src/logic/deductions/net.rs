//! A chain whose links may rest on all the links before them, and not only on one.

use super::chain::{MAX_LINKS, starts};
use super::consequences::Consequences;
use super::{Findings, State, Why};
use crate::logic::state::outcome::{Candidate, Cause, Effect, Outcome};
use crate::logic::wording::chain::ChainWriter;
use crate::puzzle::Mask;

/// How far a supposition is followed before the links that did not matter are dropped.
const MAX_FOLLOWED: usize = 30;

pub fn find(state: &State, _: usize, findings: &mut Findings) {
    let mut consequences = Consequences::new(state);
    for start in starts(state, findings) {
        if let Some(net) = refute(&mut consequences, start) {
            findings.narrow(state, start.cell, Mask::of(start.digit), |_| net.why(state));
        }
    }
}

struct Net {
    /// Each with how many candidates had been struck out when it was forced.
    links: Vec<(Effect, usize)>,
    /// Of all the links together.
    outcome: Outcome,
}

fn refute(consequences: &mut Consequences, start: Candidate) -> Option<Net> {
    let mut net = follow(consequences, start, |_| true)?;
    let followed: Vec<Candidate> = net.links.iter().map(|link| link.0.candidate).collect();
    let mut needed = 1;
    for &spare in followed[1..].iter().rev() {
        if !net.has(spare) {
            continue;
        }
        match follow(consequences, start, |candidate| candidate != spare && net.has(candidate)) {
            Some(shorter) => net = shorter,
            None if needed == MAX_LINKS => return None,
            None => needed += 1,
        }
    }
    (net.links.len() <= MAX_LINKS).then_some(net)
}

/// Supposes one forced number after another, nearest first, until something is impossible.
fn follow(consequences: &mut Consequences, start: Candidate, allows: impl Fn(Candidate) -> bool) -> Option<Net> {
    let first = Effect { candidate: start, rule: Cause::Square(start.cell) };
    let mut net = Net { links: vec![(first, 0)], outcome: Outcome::default() };
    let mut at = 0;
    while net.outcome.dead_end.is_none() && at < net.links.len().min(MAX_FOLLOWED) {
        let Outcome { struck, forced, dead_end } = consequences.suppose(net.links[at].0.candidate);
        net.outcome.struck.extend(struck);
        net.outcome.dead_end = dead_end;
        for effect in forced {
            if allows(effect.candidate) && !net.has(effect.candidate) {
                net.links.push((effect, net.outcome.struck.len()));
            }
        }
        at += 1;
    }
    consequences.take_back(&net.outcome.struck);
    net.links.truncate(at);
    net.outcome.dead_end.map(|_| net)
}

impl Net {
    fn has(&self, candidate: Candidate) -> bool {
        self.links.iter().any(|link| link.0.candidate == candidate)
    }

    fn why(&self, state: &State) -> Why {
        let mut writer = ChainWriter::supposing(state, self.links[0].0.candidate);
        for pair in self.links.windows(2) {
            let (forced, struck) = pair[1];
            writer.force(pair[0].0.candidate, &self.outcome.struck[..struck], forced);
        }
        writer.dead_end(&self.outcome)
    }
}
