//! Times drills for `scripts/bench`, and prints a Markdown table.

use std::error::Error;
use std::time::Instant;

use calcudoku_core::{Action, App, Block, Control, Keystroke, Screen, Technique};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const ROUNDS: usize = 20;

fn main() -> Outcome {
    println!("| The player's kind | Median, ms | p99, ms | Worst, ms | Longest on the main thread, ms |");
    println!("|---|--:|--:|--:|--:|");
    for kind in
        ["calcudoku 4", "calcudoku 6", "calcudoku 9", "calcudoku 12", "killer 6", "killer 9", "samurai-killer 9"]
    {
        let folder = tempfile::tempdir()?;
        let mut app = App::open(folder.path(), folder.path());
        app.command(&format!("start {kind} gentle"))?;
        app.work()?;
        app.act(Action::BackTo { depth: 0 })?;
        tap(&mut app, "Learn")?;
        tap(&mut app, "All techniques")?;
        app.work()?;
        let (mut waits, mut held) = (Vec::new(), 0.0_f64);
        for technique in Technique::ALL.iter().cycle().take(ROUNDS * Technique::ALL.len()) {
            let (wait, on_main_thread) = open(&mut app, &technique.name().to_string())?;
            waits.push(wait);
            held = held.max(on_main_thread);
        }
        waits.sort_unstable_by(f64::total_cmp);
        let [median, p99, worst] = [50, 99, 100].map(|percent| waits[(waits.len() * percent).div_ceil(100) - 1]);
        println!("| `{kind}` | {median:.1} | {p99:.0} | {worst:.0} | {held:.1} |");
    }
    Ok(())
}

/// From the tap on a lesson to the view with its position: all of that time, and the part that is not in the job.
fn open(app: &mut App, lesson: &str) -> Outcome<(f64, f64)> {
    let action = control(app, lesson)?.action;
    let start = Instant::now();
    app.act(action)?;
    if matches!(app.view().screen, Screen::Page { .. }) {
        // This puts away the card for a new kind.
        app.key(&Keystroke::Enter)?;
    }
    let job = app.take_job().ok_or("no job")?;
    let working = Instant::now();
    let done = job.run();
    let in_job = working.elapsed();
    app.finish(done)?;
    let Screen::Board { screen } = app.view().screen else { return Err("no board".into()) };
    let all = start.elapsed();
    screen.rules.ok_or("no position")?;
    app.act(Action::Back)?;
    Ok((all.as_secs_f64() * 1e3, all.saturating_sub(in_job).as_secs_f64() * 1e3))
}

fn tap(app: &mut App, label: &str) -> Outcome {
    let action = control(app, label)?.action;
    Ok(app.act(action)?)
}

/// A tab, a shortcut or a row of the page.
fn control(app: &mut App, label: &str) -> Outcome<Control> {
    let view = app.view();
    let Screen::Page { page } = view.screen else { return Err("no page".into()) };
    let blocks = page.panels.into_iter().flat_map(|panel| panel.items).map(|item| item.block);
    let rows = blocks.filter_map(|block| if let Block::Row { row } = block { Some(row.control) } else { None });
    let mut controls = view.tabs.into_iter().chain(page.shortcuts).chain(rows);
    Ok(controls.find(|control| control.label == label).ok_or("no such control")?)
}
