//! A chain whose links may rest on all the links before them, and not only on one.

use super::chain::{MAX_LINKS, starts};
use super::consequences::Consequences;
use super::findings::Findings;
use crate::logic::state::State;
use crate::logic::state::outcome::{Candidate, Cause, Inference};
use crate::logic::wording::Why;
use crate::logic::wording::chain::ChainWriter;
use crate::puzzle::Mask;

/// How many links of a supposition are followed before those that did not matter are dropped.
const MAX_FOLLOWED: usize = 30;

pub(super) fn find(state: &State, _: usize, findings: &mut Findings) {
    let mut consequences = Consequences::new(state);
    for start in starts(state, findings) {
        if let Some(net) = refute(&mut consequences, start) {
            findings.narrow(state, start.cell, Mask::of(start.digit), |_| why(state, &net));
        }
    }
}

struct Net {
    links: Vec<NetLink>,
    /// What the links strike out, in their order.
    struck: Vec<Inference>,
    /// The rule that cannot be kept after the links.
    dead_end: Cause,
}

struct NetLink {
    forced: Inference,
    /// How many candidates had been struck out when it was forced.
    struck_count: usize,
}

/// Follows a supposition to a dead end, and then drops each link that it can do without, last first.
fn refute(consequences: &mut Consequences, start: Candidate) -> Option<Net> {
    let mut net = follow(consequences, start, |_| true)?;
    let followed: Vec<Candidate> = net.links.iter().map(|link| link.forced.candidate).collect();
    let mut needed = 1;
    for &spare in followed[1..].iter().rev() {
        if !has_link(&net.links, spare) {
            continue;
        }
        match follow(consequences, start, |candidate| candidate != spare && has_link(&net.links, candidate)) {
            Some(shorter) => net = shorter,
            None if needed == MAX_LINKS => return None,
            None => needed += 1,
        }
    }
    (net.links.len() <= MAX_LINKS).then_some(net)
}

/// Supposes one forced number after another, nearest first, until something is impossible.
fn follow(consequences: &mut Consequences, start: Candidate, allows: impl Fn(Candidate) -> bool) -> Option<Net> {
    let supposition = Inference { candidate: start, rule: Cause::Cell(start.cell) };
    let mut links = vec![NetLink { forced: supposition, struck_count: 0 }];
    let mut struck = Vec::new();
    let mut dead_end = None;
    let mut followed = 0;
    while dead_end.is_none() && followed < links.len().min(MAX_FOLLOWED) {
        let outcome = consequences.suppose(links[followed].forced.candidate);
        struck.extend(outcome.struck);
        dead_end = outcome.dead_end;
        for forced in outcome.forced {
            if allows(forced.candidate) && !has_link(&links, forced.candidate) {
                links.push(NetLink { forced, struck_count: struck.len() });
            }
        }
        followed += 1;
    }
    consequences.take_back(&struck);
    links.truncate(followed);
    Some(Net { links, struck, dead_end: dead_end? })
}

fn has_link(links: &[NetLink], candidate: Candidate) -> bool {
    links.iter().any(|link| link.forced.candidate == candidate)
}

fn why(state: &State, net: &Net) -> Why {
    let mut writer = ChainWriter::supposing(state, net.links[0].forced.candidate);
    for (previous, link) in net.links.iter().zip(&net.links[1..]) {
        writer.add_forced(previous.forced.candidate, &net.struck[..link.struck_count], link.forced);
    }
    writer.end_in_dead_end(net.dead_end, &net.struck)
}
