//! How a game begins: generated, a daily, a chapter's tray, or a solved puzzle played again.

use std::sync::Arc;

use calcudoku_engine::generator::{Generated, Request};
use calcudoku_engine::puzzle::{Digit, Puzzle};
use calcudoku_engine::solver::solve;
use jiff::civil::Date;

use super::state::PlayScreen;
use crate::course::Chapter;
use crate::daily::{self, Daily};
use crate::game::Game;
use crate::screens::common::results::SolvedPuzzle;
use crate::store::{GameLabel, JournalHeader, fingerprint};
use crate::ui::{AnyScreen, Completion, Context, Route};
use crate::view::{Fault, Outcome};
use crate::words::phrase;

/// Brings back the waiting game of this kind, size and level, or makes one.
pub fn start(request: Request, cx: &mut Context) {
    match cx.store.waiting_like(&request).map(|label| label.id.clone()) {
        Some(id) if can_continue(&id, cx) => cx.go(Route::Continue(id)),
        _ => generate(request, None, cx),
    }
}

pub fn give_up(id: String, successor: Option<Request>, cx: &mut Context) {
    cx.load_games(|label| label.id == id);
    if let Some(request) = &successor
        && cx.store.waiting_like(request).is_some_and(|label| label.id == id)
    {
        // The old game stays until the new one is there, so that cancelling costs nothing.
        return generate(request.clone(), Some(id), cx);
    }
    cx.store.give_up(&id);
    cx.close_from(<dyn AnyScreen>::is::<PlayScreen>);
    if let Some(request) = successor {
        cx.go(Route::Start(request));
    }
}

pub fn daily(daily: Daily, cx: &mut Context) {
    let label = GameLabel { daily: Some(daily.date), ..GameLabel::of(daily.game_id(), &daily.request()) };
    if reopen(&label.id, cx) {
        return;
    }
    if let Some(made) = cx.daily_puzzles.get(&label.id).cloned() {
        return begin(label, made.puzzle, made.answer, cx);
    }
    cx.wait_for(phrase!("busy-making"), move |cancel| {
        let made = daily.generate(cancel)?;
        Ok(Completion::new(|cx| begin(label, made.puzzle, made.answer, cx)))
    });
}

/// The first version kept no solved puzzles, so the result of such a daily is shown on one of the same kind.
pub fn earlier_daily(date: Date, cx: &mut Context) -> Outcome {
    let id = daily::earlier_game_id(date);
    if reopen(&id, cx) {
        return Ok(());
    }
    let label = cx.store.results.find(&id).ok_or_else(Fault::no_such_choice)?.label.clone();
    let request = Request::new(&label.variant, label.size, label.level.ok_or_else(Fault::no_such_choice)?)?;
    cx.wait_for(phrase!("busy-making"), move |cancel| {
        let made = request.recipe().generate(request.level(), daily::seed(date), cancel)?;
        Ok(Completion::new(|cx| begin(label, made.puzzle, made.answer, cx)))
    });
    Ok(())
}

pub fn chapter_tray(chapter: &Chapter, cx: &mut Context) {
    if reopen(chapter.id, cx) {
        return;
    }
    let label = GameLabel::of(chapter.id.to_owned(), &chapter.request());
    let puzzle = chapter.tray();
    cx.wait_for(phrase!("busy-making"), move |_| {
        let answer = solve(&puzzle)[0].iter().filter_map(|&value| puzzle.layout().digit(value)).collect();
        Ok(Completion::new(|cx| begin(label, puzzle, answer, cx)))
    });
}

/// Shows a set tray that is solved or waiting, with the puzzle that it had then. False if there is none.
fn reopen(id: &str, cx: &mut Context) -> bool {
    if cx.store.results.has(id)
        && let Ok(SolvedPuzzle { label, puzzle, answer, stats, .. }) = SolvedPuzzle::read(&cx.store, id)
    {
        cx.show(PlayScreen::new(label, Game::new(puzzle, answer).solved_with(stats)));
        return true;
    }
    let is_waiting = can_continue(id, cx);
    if is_waiting {
        cx.go(Route::Continue(id.to_owned()));
    }
    is_waiting
}

/// Goes on with the puzzle if it is being played again already.
pub fn play_again(SolvedPuzzle { label, puzzle, answer, .. }: SolvedPuzzle, cx: &mut Context) {
    let is_like = |other: &GameLabel| other.again && other.variant == label.variant && other.size == label.size;
    if let Some(id) = waiting_with(&puzzle, is_like, cx) {
        return cx.go(Route::Continue(id));
    }
    let label = GameLabel { id: new_game_id(cx), daily: None, again: true, ..label };
    begin(label, Arc::unwrap_or_clone(puzzle), answer, cx);
}

/// Begins a game on a puzzle that the player has not had lately, and only then gives up the one that it `replaces`.
fn generate(request: Request, replaces: Option<String>, cx: &mut Context) {
    let label = GameLabel::of(new_game_id(cx), &request);
    let begin_with = move |made: Generated, cx: &mut Context| {
        if let Some(id) = replaces {
            cx.store.give_up(&id);
        }
        begin(label, made.puzzle, made.answer, cx);
    };
    if let Some(mut next) = cx.next_puzzle.take()
        && next.is_for(&request)
        && let Some(made) = next.made.take()
    {
        return begin_with(made, cx);
    }
    let seed = cx.random();
    let recent = cx.store.recent.value.clone();
    cx.wait_for(phrase!("busy-making"), move |cancel| {
        let made = request.recipe().generate_new(request.level(), seed, &recent, cancel)?;
        Ok(Completion::new(|cx| begin_with(made, cx)))
    });
}

fn begin(label: GameLabel, puzzle: Puzzle, answer: Vec<Digit>, cx: &mut Context) {
    // A set tray whose puzzle the record lacks is shown as it ended.
    if cx.store.results.has(&label.id)
        && let Some(result) = cx.store.results.find(&label.id)
    {
        let game = Game::new(Arc::new(puzzle), answer).solved_with(result.stats());
        return cx.show(PlayScreen { is_in_record: false, ..PlayScreen::new(label, game) });
    }
    let id = label.id.clone();
    cx.load_games(|other| other.id == id);
    cx.store.recent.value.add(&puzzle);
    let header = JournalHeader::new(label, cx.now(), puzzle, &answer);
    cx.store.begin(header);
    cx.go(Route::Continue(id));
}

/// Whether such a game is waiting, and its file can be read.
fn can_continue(id: &str, cx: &mut Context) -> bool {
    cx.load_games(|label| label.id == id);
    cx.store.journal(id).is_some()
}

/// The id of a game that `is_like` and is waiting with this very puzzle.
pub(super) fn waiting_with(puzzle: &Puzzle, is_like: impl Fn(&GameLabel) -> bool, cx: &mut Context) -> Option<String> {
    cx.store.add_fingerprints(&is_like);
    let wanted = Some(fingerprint(puzzle));
    cx.load_games(|label| label.fingerprint == wanted && is_like(label));
    let mut headers = cx.store.waiting().map(|journal| &journal.header);
    let found = headers.find(|header| is_like(&header.label) && header.puzzle == *puzzle)?;
    Some(found.label.id.clone())
}

pub(super) fn new_game_id(cx: &mut Context) -> String {
    format!("{:016x}", cx.random())
}
