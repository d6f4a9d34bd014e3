//! Plays through the same object as the phones, a command a line.

use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{iter, thread};

use anyhow::{Context, Result, bail, ensure};
use calcudoku_core::{Action, App, COMMANDS, ExchangeError, Level, MAX_PUZZLE_BYTES, PuzzleError, decode, read_puzzle};
use serde_json::json;

use crate::output::{emit, emit_json};

/// Room for `open` and the longest puzzle.
const MAX_LINE_BYTES: usize = MAX_PUZZLE_BYTES + 100;

#[derive(clap::Args)]
#[command(after_help = format!("Commands: {COMMANDS}"))]
pub struct Args {
    /// The folder for saves and results
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    /// Answer each command with one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mut app = App::open(&args.data, &std::env::temp_dir());
    if io::stdin().is_terminal() && !args.json {
        emit(&format!("Try: start calcudoku 4 gentle\nCommands: {COMMANDS}"))?;
    }
    // Lines are read on a thread of their own, so that the clock can be saved while the player thinks.
    let (sender, lines) = mpsc::sync_channel(0);
    let mut input = BufReader::new(decode(io::stdin()));
    thread::spawn(move || iter::from_fn(|| read_line(&mut input).transpose()).try_for_each(|line| sender.send(line)));
    loop {
        match lines.recv_timeout(Duration::from_secs(1)) {
            Ok(line) => {
                let line = line?;
                let command = command_in(&line);
                if !command.as_ref().is_ok_and(|command| command.is_empty()) {
                    answer(&mut app, command, args.json)?;
                }
            }
            Err(RecvTimeoutError::Timeout) => app.tick(),
            Err(RecvTimeoutError::Disconnected) => return Ok(app.act(Action::Background)?),
        }
    }
}

/// None at the end of the input. Of a line that is too long, only the start is kept.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)?;
    if is_cut_short(&line) {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then_some(line))
}

fn is_cut_short(line: &[u8]) -> bool {
    line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n")
}

fn command_in(line: &[u8]) -> Result<&str> {
    ensure!(!is_cut_short(line), PuzzleError::TooLong);
    let text = str::from_utf8(line).ok().context("This line is not UTF-8 text.")?;
    Ok(text.trim())
}

fn answer(app: &mut App, command: Result<&str>, as_json: bool) -> Result<()> {
    // A result is dated by the local day.
    let utc_offset = jiff::tz::TimeZone::system().to_offset(jiff::Timestamp::now());
    app.act(Action::Locale { languages: Vec::new(), utc_offset_seconds: utc_offset.seconds() })?;
    // What was wrong with the data folder is told with the first answer.
    let mut told = close_dialogs(app);
    let outcome = command.and_then(|command| obey(app, command).map(|()| command));
    let told_afterwards = close_dialogs(app);
    // A failure's dialog says the same as its error.
    if outcome.is_ok() {
        told.extend(told_afterwards);
    }
    let reply = outcome.and_then(|command| reply_to(command, app, &told, as_json));
    match reply {
        Ok(reply) => emit(&reply),
        Err(error) => {
            told.push(format!("{error:#}"));
            if as_json { emit_json(&json!({"error": told.join(" ")})) } else { emit(&told.join("\n")) }
        }
    }
}

fn reply_to(command: &str, app: &App, told: &[String], as_json: bool) -> Result<String> {
    match command.split_whitespace().next().unwrap_or_default().to_lowercase().as_str() {
        "stats" => stats(app, told, as_json),
        // A switch can be set before any game is open.
        "set" if app.game_report().is_err() && as_json => Ok(json!({"message": told.join(" ")}).to_string()),
        "set" if app.game_report().is_err() => Ok(told.join("\n")),
        _ => game(app, told, as_json),
    }
}

fn obey(app: &mut App, command: &str) -> Result<()> {
    app.command(command)?;
    app.work()?;
    let (verb, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
    let is_opening = verb.eq_ignore_ascii_case("open");
    // The app shows a mix, or a list to choose from, for which a terminal has no command.
    if is_opening && !app.is_in_game() && app.view().dialog.is_none() {
        app.act(Action::Back)?;
        ensure!(read_puzzle(rest) != Err(ExchangeError::MixLink), ExchangeError::MixLink);
        bail!("This line has several puzzles. Open one at a time.");
    }
    Ok(())
}

/// A terminal has no dialogs, so their texts join the answer.
fn close_dialogs(app: &mut App) -> Vec<String> {
    let mut texts = Vec::new();
    while let Some(dialog) = app.view().dialog
        && app.act(Action::Dismiss).is_ok()
    {
        texts.push(dialog.text.replace("\n\n", " "));
    }
    texts
}

fn game(app: &App, told: &[String], as_json: bool) -> Result<String> {
    let mut report = app.game_report()?;
    let said = told.iter().chain([&report.message]).filter(|text| !text.is_empty());
    report.message = said.cloned().collect::<Vec<_>>().join(" ");
    if as_json {
        return Ok(serde_json::to_string(&report)?);
    }
    let pointed = report.pointed.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    let total = report.total.filter(|_| report.selected.len() > 1).map(|total| format!("Sum: {total}"));
    let parts = [app.game_as_text()?, total.unwrap_or_default(), report.links.join("\n"), report.message, pointed];
    Ok(parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n"))
}

fn stats(app: &App, told: &[String], as_json: bool) -> Result<String> {
    let results = app.results()?;
    if as_json {
        return Ok(json!({"results": results, "message": told.join(" ")}).to_string());
    }
    let lines = results.iter().map(|result| {
        let seconds = result.elapsed_ms as f64 / 1000.0;
        let level = result.level.map_or("", Level::id);
        format!(
            "{} {} {level}: {seconds:.1} s, {} refused, {} hinted",
            result.variant, result.size, result.refusals, result.hints
        )
    });
    let mut all = told.to_vec();
    all.push(format!("Solved trays: {}", results.len()));
    all.extend(lines);
    Ok(all.join("\n"))
}
