//! Times taps, hints and opening the app for `scripts/bench`, and prints a Markdown table.

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::iter::successors;
use std::path::Path;
use std::time::Instant;

use calcudoku_core::{
    Action, App, Block, Cancel, HeroView, Keystroke, Level, Offer, Pictogram, Puzzle, RowView, Screen, SquareChoice,
    generate, solve,
};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg32;
use serde_json::json;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const SEEDS: u64 = 5;

fn main() -> Outcome {
    println!("| Work | Measured, ms | Target, ms |\n|---|--:|--:|");
    for (variant, target) in
        [("calcudoku", 1), ("killer", 1), ("killer-mystery", 1), ("killer-calcudoku", 1), ("samurai-killer", 4)]
    {
        let folder = tempfile::tempdir()?;
        let times = tap(&mut opened(folder.path(), hardest(variant), 1)?, 6000)?;
        let early = percentile(&times[..1000], 99);
        let late = percentile(&times[5000..], 99);
        println!(
            "| A tap in Rust, `{variant}` 9: p99 of moves 1 to 1,000 / from 5,000 | {early:.2} / {late:.2} | {target} |"
        );
    }
    let marked = percentile(&own_marks()?, 99);
    println!("| A tap on a Killer full of notes and corner marks, with 24 kept cages: p99 | {marked:.2} | 1 |");
    for (variant, target) in [("calcudoku", 1), ("killer", 1), ("killer-x", 1), ("samurai-killer", 4)] {
        let p99 = percentile(&sums(hardest(variant))?, 99);
        println!("| A tap that adds a square to a sum, `{variant}`: p99 | {p99:.2} | {target} |");
    }
    for (grids, target) in [("9 × 9", 10), ("Samurai", 50)] {
        let is_timed = |offer: &Offer| offer.variant.starts_with("samurai") == (grids == "Samurai");
        let offers = Offer::all().into_iter().filter(|offer| offer.size == 9 || grids == "Samurai").filter(is_timed);
        let hard = offers.filter(|offer| *offer == hardest(offer.variant));
        let times = hard.map(hints).collect::<Outcome<Vec<_>>>()?.concat();
        let p99 = percentile(&times, 99);
        let worst = percentile(&times, 100);
        println!("| A hint, every {grids} kind at its top level: p99 / worst | {p99:.2} / {worst:.1} | {target} |");
    }
    let (resume, statistics) = reopen()?;
    println!("| Open and resume 2,000 moves, with 20,000 results: median | {resume:.1} | 20 |");
    println!("| The times of those results, the first time: median | {statistics:.1} | 50 |");
    let [few, many] = [launch(5)?, launch(500)?];
    println!("| Launch with 5 / 500 waiting games of 100 moves: median | {few:.1} / {many:.1} | at most 4 times |");
    let [few, many] = [open_beside(20)?, open_beside(2000)?];
    println!("| Open a puzzle, with 20 / 2,000 opened ones waiting: median | {few:.1} / {many:.1} | |");
    let [few, many] = [winning_tap(200)?, winning_tap(200_000)?];
    println!("| The winning tap, with 200 / 200,000 results: median | {few:.1} / {many:.1} | the same |");
    let (resume, tap) = long_lines()?;
    println!("| A puzzle with 2,000 lines of 60 squares: resume, median / a tap, p99 | {resume:.0} / {tap:.1} | |");
    let (first, next, megabytes) = record()?;
    println!(
        "| The record of 20,000 puzzles in {megabytes:.0} MB: opening it / a page with its pictures | {first:.0} / {next:.0} | |"
    );
    Ok(())
}

fn hardest(variant: &str) -> Offer {
    Offer::all().into_iter().rfind(|offer| offer.variant == variant).expect("it is a kind")
}

fn opened(folder: &Path, offer: Offer, seed: u64) -> Outcome<App> {
    let mut app = App::open(folder, folder);
    app.act(Action::OpenText { text: generate(offer, seed, &Cancel::default())?.to_json() })?;
    app.work()?;
    // This puts away the card for a new kind.
    app.key(&Keystroke::Enter)?;
    Ok(app)
}

/// From an action to the next view.
fn time(app: &mut App, action: Action) -> Outcome<f64> {
    let start = Instant::now();
    app.act(action)?;
    black_box(app.view());
    Ok(start.elapsed().as_secs_f64() * 1e3)
}

/// Notes are never refused, and they make the fullest view. At this size the workbench is open.
fn tap(app: &mut App, moves: i32) -> Outcome<Vec<f64>> {
    let squares = app.game_report()?.numbers.len() as i32;
    app.command("notes on")?;
    (0..moves).map(|at| time(app, Action::Enter { square: at % squares, value: 1 + at / squares % 9 })).collect()
}

/// Each kept cage is two drawn ones together, so most are in pieces and many overlap.
fn own_marks() -> Outcome<Vec<f64>> {
    let folder = tempfile::tempdir()?;
    let mut app = opened(folder.path(), hardest("killer"), 1)?;
    let report = serde_json::to_value(app.game_report()?)?;
    let cages = report["puzzle"]["cages"].as_array().ok_or("no cages")?;
    for at in 0..24 {
        let both = [at, at + 3].map(|at| cages[at % cages.len()]["cells"].as_array());
        let names: Vec<&str> = both.into_iter().flatten().flatten().filter_map(|name| name.as_str()).collect();
        app.command(&format!("select {}", names.join(" ")))?;
        app.command("keep")?;
    }
    assert_eq!(app.game_report()?.kept.len(), 24);
    for at in 0..81 * 3 {
        app.command(&format!("select r{}c{}", at / 9 % 9 + 1, at % 9 + 1))?;
        app.command(&format!("corner {}", at / 81 + 1))?;
    }
    tap(&mut app, 2000)
}

/// Selections of up to 18 squares in reading order, from each square in turn.
fn sums(offer: Offer) -> Outcome<Vec<f64>> {
    let mut times = Vec::new();
    for seed in 0..SEEDS {
        let folder = tempfile::tempdir()?;
        let mut app = opened(folder.path(), offer, seed)?;
        let squares = app.game_report()?.numbers.len() as i32;
        for first in 0..squares {
            time(&mut app, Action::Select { square: first, choice: SquareChoice::Tap })?;
            for square in (first + 1..squares).take(17) {
                times.push(time(&mut app, Action::Select { square, choice: SquareChoice::Toggle })?);
            }
        }
    }
    Ok(times)
}

/// As a shell does it: the tap and its view, then the job, then the view that points.
fn time_hint(app: &mut App) -> Outcome<f64> {
    let Screen::Board { screen } = app.view().screen else { return Err("no game is open".into()) };
    let hint = screen.tools.into_iter().find(|tool| tool.label == "Hint").ok_or("no Hint button")?;
    let start = Instant::now();
    time(app, hint.action)?;
    let job = app.take_job().ok_or("no job")?;
    app.finish(job.run())?;
    time(app, Action::Refresh)?;
    Ok(start.elapsed().as_secs_f64() * 1e3)
}

fn hints(offer: Offer) -> Outcome<Vec<f64>> {
    let mut times = Vec::new();
    for seed in 0..SEEDS {
        let folder = tempfile::tempdir()?;
        let mut app = opened(folder.path(), offer, seed)?;
        while !app.game_report()?.solved {
            times.push(time_hint(&mut app)?);
            app.command("apply")?;
        }
    }
    Ok(times)
}

fn line(record: &str) -> String {
    format!("{{\"crc\":{},\"record\":{record}}}\n", crc32fast::hash(record.as_bytes()))
}

fn write_results(folder: &Path, count: u64) -> Outcome {
    let result = |at: u64| {
        let tray = format!(r#"{{"id":"{at:016x}","variant":"calcudoku","size":6,"level":"medium"}}"#);
        let ms = 60_000 + at * 7919 % 600_000;
        line(&format!(r#"{{"format":1,"tray":{tray},"at":{at},"elapsed_ms":{ms},"refusals":0,"hints":0,"kept":true}}"#))
    };
    Ok(fs::write(folder.join("results.jsonl"), (0..count).map(result).collect::<String>())?)
}

/// The action of a page's row or button.
fn control(app: &mut App, label: &str) -> Outcome<Action> {
    let controls = |block| match block {
        Block::Row { row } => vec![row.control],
        Block::Buttons { controls } => controls,
        _ => Vec::new(),
    };
    let found = blocks(app).into_iter().flat_map(controls).find(|control| control.label == label);
    Ok(found.ok_or("no such control")?.action)
}

fn blocks(app: &mut App) -> Vec<Block> {
    let Screen::Page { page } = app.view().screen else { return Vec::new() };
    page.panels.into_iter().flat_map(|panel| panel.items).map(|item| item.block).collect()
}

/// As a shell does it: Home with its pictures, and then the game that was open.
fn launch(games: u64) -> Outcome<f64> {
    let folder = tempfile::tempdir()?;
    let offer = Offer::find("killer", 9, Level::Gentle)?;
    for seed in 0..games {
        tap(&mut opened(folder.path(), offer, seed)?, 100)?;
    }
    let once = |_| {
        let start = Instant::now();
        let mut app = App::open(folder.path(), folder.path());
        draw_rows(&mut app)?;
        time(&mut app, Action::Resume)?;
        let elapsed = start.elapsed().as_secs_f64() * 1e3;
        app.act(Action::Background)?;
        Ok(elapsed)
    };
    Ok(percentile(&(0..21).map(once).collect::<Outcome<Vec<_>>>()?, 50))
}

/// The first puzzle after a launch, from its text to its game.
fn open_beside(waiting: u64) -> Outcome<f64> {
    let folder = tempfile::tempdir()?;
    let offer = Offer::find("killer", 9, Level::Gentle)?;
    let open = |app: &mut App, seed| -> Outcome<f64> {
        let text = generate(offer, seed, &Cancel::default())?.to_json();
        let start = Instant::now();
        app.act(Action::OpenText { text })?;
        app.work()?;
        black_box(app.view());
        Ok(start.elapsed().as_secs_f64() * 1e3)
    };
    let mut app = App::open(folder.path(), folder.path());
    for seed in 0..waiting {
        open(&mut app, seed)?;
    }
    drop(app);
    let once = |seed| open(&mut App::open(folder.path(), folder.path()), seed);
    Ok(percentile(&(5000..5011).map(once).collect::<Outcome<Vec<_>>>()?, 50))
}

fn draw_rows(app: &mut App) -> Outcome {
    for block in blocks(app) {
        if let Block::Row { row: RowView { picture: Some(picture), .. } }
        | Block::Hero { hero: HeroView { picture, .. } } = block
        {
            black_box(app.drawing(&picture)?);
        }
    }
    Ok(())
}

/// Notes in every square, then the answer. Gives the time of the last tap.
fn play_to_the_end(app: &mut App, seed: u64) -> Outcome<f64> {
    let made = generate(Offer::find("killer", 9, Level::Gentle)?, seed, &Cancel::default())?;
    app.act(Action::OpenText { text: made.to_json() })?;
    app.work()?;
    app.command("notes on")?;
    for at in 0..81 * 6 {
        app.act(Action::Enter { square: at / 3 * 37 % 81, value: 1 + at * at / 7 % 9 })?;
    }
    app.command("notes off")?;
    let mut last = 0.0;
    for (square, &value) in (0..).zip(&solve(&made.puzzle)[0]) {
        last = time(app, Action::Enter { square, value: value.into() })?;
    }
    Ok(last)
}

fn winning_tap(results: u64) -> Outcome<f64> {
    let folder = tempfile::tempdir()?;
    write_results(folder.path(), results)?;
    let once = |seed| play_to_the_end(&mut App::open(folder.path(), folder.path()), seed);
    Ok(percentile(&(0..11).map(once).collect::<Outcome<Vec<_>>>()?, 50))
}

/// One played puzzle's line stands for all of them.
fn record() -> Outcome<(f64, f64, f64)> {
    let folder = tempfile::tempdir()?;
    play_to_the_end(&mut App::open(folder.path(), folder.path()), 1)?;
    let played = fs::read_dir(folder.path().join("record"))?.next().ok_or("nothing is kept")??.path();
    let mut kept = serde_json::from_str::<serde_json::Value>(&fs::read_to_string(played)?)?["record"].take();
    let mut files = vec![String::new(); 256];
    for id in (0..20_000).map(|at| format!("{at:016x}")) {
        kept["id"] = id.as_str().into();
        files[crc32fast::hash(id.as_bytes()) as usize % 256] += &line(&kept.to_string());
    }
    for (name, text) in files.iter().enumerate() {
        fs::write(folder.path().join(format!("record/{name:02x}.jsonl")), text)?;
    }
    write_results(folder.path(), 20_000)?;
    drop(App::open(folder.path(), folder.path()));
    let mut app = App::open(folder.path(), folder.path());
    let mut action = app.view().tabs.into_iter().find(|tab| tab.label == "You").ok_or("no You tab")?.action;
    let mut times = Vec::new();
    for _ in 0..22 {
        let start = Instant::now();
        app.act(action)?;
        draw_rows(&mut app)?;
        times.push(start.elapsed().as_secs_f64() * 1e3);
        action = control(&mut app, "Older")?;
    }
    Ok((times[0], percentile(&times[1..], 50), files.concat().len() as f64 / 1e6))
}

fn reopen() -> Outcome<(f64, f64)> {
    let folder = tempfile::tempdir()?;
    tap(&mut opened(folder.path(), hardest("calcudoku"), 1)?, 2000)?;
    write_results(folder.path(), 20_000)?;
    let mut resumes = Vec::new();
    let mut statistics = Vec::new();
    for _ in 0..11 {
        let start = Instant::now();
        let mut app = App::open(folder.path(), folder.path());
        time(&mut app, Action::Resume)?;
        resumes.push(start.elapsed().as_secs_f64() * 1e3);
        app.act(Action::Back)?;
        let tab = app.view().tabs.into_iter().find(|tab| tab.pictogram == Some(Pictogram::Statistics));
        statistics.push(time(&mut app, tab.ok_or("no You tab")?.action)?);
        assert_eq!(app.results()?.len(), 20_000);
        app.act(Action::OpenText { text: generate(hardest("calcudoku"), 1, &Cancel::default())?.to_json() })?;
        app.work()?;
        assert!(app.game_report()?.notes.iter().any(|notes| !notes.is_empty()));
    }
    Ok((percentile(&resumes, 50), percentile(&statistics, 50)))
}

/// A Sudoku with as many whispers as a puzzle may have, each of which wanders over 60 squares of the answer.
fn long_lines() -> Outcome<(f64, f64)> {
    let made = generate(Offer::find("sudoku", 9, Level::Gentle)?, 1, &Cancel::default())?.to_json();
    let answer = solve(&Puzzle::from_json(&made)?).remove(0);
    let mut rng = Pcg32::seed_from_u64(1);
    let mut onward = |&from: &usize| {
        let touches = |&to: &usize| (from / 9).abs_diff(to / 9).max((from % 9).abs_diff(to % 9)) == 1;
        (0..81).filter(touches).filter(|&to| answer[from].abs_diff(answer[to]) >= 4).choose(&mut rng)
    };
    let name = |cell: usize| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1);
    let walks =
        (0..81).cycle().map(|start| successors(Some(start), &mut onward).take(60).map(name).collect::<Vec<_>>());
    let lines = walks.filter(|cells| cells.len() > 1).map(|cells| json!({"kind": "dutch_whisper", "cells": cells}));
    let mut puzzle: serde_json::Value = serde_json::from_str(&made)?;
    puzzle["clues"] = lines.take(2000).collect();

    let folder = tempfile::tempdir()?;
    let mut app = App::open(folder.path(), folder.path());
    app.act(Action::OpenText { text: puzzle.to_string() })?;
    app.work()?;
    app.view();
    let taps = tap(&mut app, 200)?;
    drop(app);
    let resume = |_| {
        let start = Instant::now();
        time(&mut App::open(folder.path(), folder.path()), Action::Resume)?;
        Ok(start.elapsed().as_secs_f64() * 1e3)
    };
    Ok((percentile(&(0..5).map(resume).collect::<Outcome<Vec<_>>>()?, 50), percentile(&taps, 99)))
}

fn percentile(times: &[f64], percent: usize) -> f64 {
    let mut times = times.to_vec();
    times.sort_unstable_by(f64::total_cmp);
    times[(times.len() * percent).div_ceil(100) - 1]
}
