//! Makes a day's trays in the background, so that their cards can show them.

use jiff::civil::Date;

use crate::daily::Daily;
use crate::ui::{Completion, Context, Priority, Ticket};

#[derive(Default)]
pub struct DailyMaker {
    jobs: Vec<(Daily, Ticket)>,
}

impl DailyMaker {
    /// Makes those of a date that the player has not had yet, and gives up any others. With no date it makes none.
    pub fn sync(&mut self, date: Option<Date>, cx: &mut Context) {
        let is_tough = cx.store.settings.value.preferences.tough_dailies;
        let mut wanted: Vec<Daily> = date.into_iter().flat_map(|date| Daily::all_on(date, is_tough)).collect();
        wanted.retain(|daily| cx.daily_puzzles.get(&daily.game_id()).is_none() && !cx.store.knows(&daily.game_id()));
        for (_, job) in self.jobs.extract_if(.., |(daily, _)| !wanted.contains(daily)) {
            job.cancel.cancel();
        }
        wanted.retain(|daily| self.jobs.iter().all(|(begun, _)| begun != daily));
        for daily in wanted {
            let job = cx.start_job(Priority::Background, move |cancel| {
                // If this fails, a tap on the card tries again and says why.
                let made = daily.generate(cancel).ok();
                Ok(Completion::new(move |cx| {
                    if let Some(made) = made {
                        cx.daily_puzzles.add(daily, made);
                    }
                }))
            });
            self.jobs.push((daily, job));
        }
    }
}
