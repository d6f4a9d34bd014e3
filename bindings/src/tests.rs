use std::thread;

use calcudoku_core::SquareChoice;
use tempfile::TempDir;

use super::*;

fn session_on(folder: &TempDir) -> GameSession {
    let path = folder.path().to_str().unwrap();
    GameSession::new(path.into(), path.into()).unwrap()
}

fn started(folder: &TempDir) -> GameSession {
    let session = session_on(folder);
    session.with(|app| app.command("start calcudoku 4 gentle")).unwrap();
    session.work().unwrap();
    session
}

#[test]
fn moves_from_several_threads_all_reach_the_journal() {
    let folder = tempfile::tempdir().unwrap();
    let session = started(&folder);
    session.with(|app| app.command("notes on")).unwrap();
    thread::scope(|scope| {
        for value in 1..=4 {
            let session = &session;
            scope.spawn(move || {
                // Each note is toggled an odd number of times, so a lost move would show.
                for square in (0..16).cycle().take(16 * 5) {
                    session.send(Action::Enter { square, value }).unwrap();
                    assert!(session.clock().unwrap().is_some());
                    session.work().unwrap();
                }
            });
        }
    });
    drop(session);
    let session = session_on(&folder);
    session.send(Action::Resume).unwrap();
    assert_eq!(session.with(|app| app.game_report()).unwrap().notes, vec![vec![1, 2, 3, 4]; 16]);
}

#[test]
fn bad_input_is_a_typed_error() {
    let folder = tempfile::tempdir().unwrap();
    let session = started(&folder);
    for square in [-1, 16, i32::MAX, i32::MIN] {
        assert!(
            matches!(session.send(Action::Select { square, choice: SquareChoice::Tap }), Err(GameError::OffBoard(_))),
            "{square}"
        );
    }
    for value in [0, 5, 257, i32::MIN] {
        let refused = session.send(Action::Enter { square: 0, value });
        assert!(matches!(refused, Err(GameError::NotOnKeypad(_))), "{value}");
    }
    session.send(Action::OpenText { text: r#"{"format": 1, "values": [1, 1, 2]}"#.into() }).unwrap();
    assert!(matches!(session.work(), Err(GameError::Malformed(_))));
}

#[test]
fn a_panic_under_the_lock_is_an_error_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let session = started(&folder);
    assert_eq!(session.with::<()>(|_| panic!("planted")), Err(GameError::Internal("planted".into())));
    assert_eq!(session.send(Action::Refresh).unwrap().dialog.unwrap().title, "Something went wrong");
    assert_eq!(session.send(Action::Dismiss).unwrap().dialog, None);
    session.send(Action::Enter { square: 0, value: 1 }).unwrap();
    assert_eq!(session.with(|app| app.game_report()).unwrap().numbers[0], Some(1));
}

#[test]
fn a_replayable_session_keeps_the_time_of_its_clock() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let clock = Arc::new(ManualClock::new(0));
    let session = GameSession::replayable(path.into(), path.into(), clock.clone(), 1).unwrap();
    session.with(|app| app.command("start calcudoku 4 gentle")).unwrap();
    session.work().unwrap();
    session.send(Action::Enter { square: 0, value: 1 }).unwrap();
    clock.advance(61_000);
    assert_eq!(session.clock().unwrap().unwrap().text, "1:01");
}
