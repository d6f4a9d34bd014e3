//! The sentences about a solved game.

use calcudoku_engine::puzzle::Layout;

use super::activity::Activity;
use super::analysis::{Analysis, Outlook, Pause, Period, WrongKind, WrongNumber, changed_by};
use crate::game::clock_text;
use crate::words::{Arg, Phrase, phrase};

impl Analysis {
    pub fn tell_pause(&self, Pause { period, outlook }: &Pause, layout: &Layout) -> Phrase {
        let outlook = match outlook {
            Outlook::Open(step) => {
                let square = layout.square_name(changed_by(step)[0]);
                phrase!("review-step", technique = step.technique.name(), square = square)
            }
            Outlook::Mistakes(count) => phrase!("review-blocked", count = *count),
            Outlook::Trial => phrase!("review-in-trial"),
            Outlook::NoStep => phrase!("review-no-step"),
        };
        // The player may well have been reading its reason.
        let follows_hint =
            matches!(self.progress[period.from].activity, Activity::AppliedHint | Activity::ExplainedHint);
        let after = if follows_hint { "hint" } else { "other" };
        phrase!("review-pause", time = time(period.seconds), at = self.start(*period), after = after, outlook = outlook)
    }

    pub fn tell_stretch(&self, stretch: Period) -> Phrase {
        // Numbers go in at both ends, and those moves are no part of it.
        let within = &self.progress[stretch.from + 1..stretch.to];
        let count = |wanted: &[Activity]| within.iter().filter(|at| wanted.contains(&at.activity)).count();
        let other_moves = [
            Activity::Erasure,
            Activity::Colours,
            Activity::CageRemoved,
            Activity::Undo,
            Activity::Redo,
            Activity::Return,
        ];
        let tallies = [
            ("hints", self.progress[stretch.to - 1].hints - self.progress[stretch.from].hints),
            ("notes", count(&[Activity::Notes])),
            ("corners", count(&[Activity::Corners])),
            ("cages", count(&[Activity::CageKept])),
            ("strikes", count(&[Activity::Strike])),
            ("refusals", count(&[Activity::Refusal])),
            ("other", count(&other_moves)),
        ];
        let mut work = Vec::new();
        for (what, count) in tallies.into_iter().filter(|&(_, count)| count > 0) {
            work.push(phrase!("review-tally", what = what, count = count));
        }
        let stretch = phrase!("review-stretch", time = time(stretch.seconds), at = self.start(stretch));
        if work.is_empty() { stretch } else { phrase!("review-work", stretch = stretch, work = Arg::and(work)) }
    }

    pub fn tell_wrong_number(&self, wrong: &WrongNumber, layout: &Layout) -> Phrase {
        let value = layout.value(wrong.digit);
        let square = layout.square_name(wrong.cell);
        let at = self.start(wrong.period);
        let time = time(wrong.period.seconds);
        match wrong.kind {
            WrongKind::Mistake => phrase!("review-mistake", value = value, square = square, at = at, time = time),
            WrongKind::KeptTrial => phrase!("review-kept-trial", value = value, square = square, at = at, time = time),
            WrongKind::Trial => phrase!("review-trial", value = value, square = square, at = at, time = time),
        }
    }

    fn start(&self, period: Period) -> String {
        time(self.progress[period.from].seconds)
    }
}

pub(super) fn time(seconds: u32) -> String {
    clock_text(u64::from(seconds) * 1000)
}
