//! `play`, as a real process that can be killed.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_calcudoku");
const OPEN: &str = r#"open {"format": 1, "values": [1, 2, 3], "givens": {"r2c2": 3}, "cage_repeats": true, "cages": [{"cells": ["r1c1", "r1c2"], "op": "+", "target": 3}, {"cells": ["r2c1"], "target": 2}]}"#;
const MOVES: [(&str, i8); 8] =
    [("r1c1", 1), ("r1c2", 2), ("r1c3", 3), ("r2c1", 2), ("r2c3", 1), ("r3c1", 3), ("r3c2", 1), ("r3c3", 2)];

/// A running `play`. Dropping it kills the process, as `kill -9` does.
struct PlayProcess(Child);

impl PlayProcess {
    fn on(folder: &Path) -> Self {
        Self::of(Command::new(PROGRAM).args(["play", "--json", "--data"]).arg(folder))
    }

    fn of(command: &mut Command) -> Self {
        Self(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap())
    }

    fn tell(&mut self, command: impl AsRef<[u8]>) {
        self.0.stdin.as_mut().unwrap().write_all(&[command.as_ref(), b"\n"].concat()).unwrap();
    }

    fn ask(&mut self, command: impl AsRef<[u8]>) -> Value {
        self.tell(command);
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    fn put(&mut self, (square, value): (&str, i8)) -> Value {
        self.ask(format!("select {square}"));
        self.ask(format!("press {value}"))
    }

    fn result_count(&mut self) -> usize {
        self.ask("stats")["results"].as_array().unwrap().len()
    }
}

impl Drop for PlayProcess {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn a_game_is_played_to_its_result() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = PlayProcess::on(folder.path());
    assert_eq!(player.ask(OPEN)["running"], false);
    player.put(("r1c1", 2));
    let refused = player.put(("r1c2", 3));
    assert_eq!(refused["message"], "Column 2 already has a 3, in row 2.");
    assert_eq!((&refused["refusals"], &refused["running"]), (&json!(1), &json!(true)));
    assert_eq!(player.put(("r2c1", 1))["cages"], json!(["plain", "red"]));
    assert_eq!(player.ask("check")["marked"], json!(["r1c1", "r2c1"]));
    player.ask("clear");
    player.ask("notes on");
    assert_eq!(player.put(("r1c1", 3))["notes"][0], json!([3]));
    assert_eq!(player.ask("hint")["pointed"], json!(["r1c1"]));
    player.ask("set ignore-my-notes on");
    assert_eq!(player.ask("hint")["pointed"], json!(["r2c1"]));
    let explained = player.ask("explain");
    assert_eq!((&explained["cages"], &explained["hints"]), (&json!(["plain", "plain"]), &json!(1)));
    assert!(explained["message"].as_str().unwrap().contains("A (r2c1)"));
    assert_eq!(player.ask("apply")["cages"], json!(["plain", "green"]));
    player.ask("notes off");
    for &step in &MOVES[..7] {
        player.put(step);
    }
    let last = player.put(MOVES[7]);
    assert_eq!((&last["solved"], &last["hints"]), (&json!(true), &json!(1)));
    let result = &player.ask("stats")["results"][0];
    assert_eq!((&result["variant"], &result["elapsed_ms"]), (&json!("imported"), &last["elapsed_ms"]));
}

#[test]
fn a_date_has_three_dailies_and_two_of_them_can_be_tough() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = PlayProcess::on(folder.path());
    let mut daily = |which: &str| {
        let puzzle = player.ask(format!("daily 2027-01-13 {which}"))["puzzle"].take();
        format!("{} {}", puzzle["variant"].as_str().unwrap(), puzzle["values"].as_array().unwrap().len())
    };
    assert_eq!(["", "killer", "guest"].map(&mut daily), ["calcudoku 5", "killer 6", "mystery 5"]);
    assert_eq!(["tough", "killer tough", "guest tough"].map(&mut daily), ["calcudoku 9", "killer 9", "mystery 5"]);
}

#[test]
fn a_bad_command_names_its_cause_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = PlayProcess::on(folder.path());
    player.ask(OPEN);
    let before = player.ask(" SELECT R1C1\r");
    let too_long = format!("open {}", "9".repeat(2_000_000));
    for (command, cause) in [
        (&b"select r4c1"[..], "r4c1"),
        (b"press 4", "keypad"),
        (b"press one", "not a whole number"),
        (b"start chess 4 gentle", "chess"),
        (b"daily 2027-02-30", "date"),
        (b"daily 2027-01-31 sudoku", "calcudoku, killer or guest"),
        (b"dance", "not a command"),
        (b"press \xff", "UTF-8"),
        (too_long.as_bytes(), "1 MB"),
    ] {
        let answer = player.ask(command);
        assert!(answer["error"].as_str().is_some_and(|error| error.contains(cause)), "{cause}: {answer}");
        assert_eq!(player.ask("view"), before);
    }
}

#[test]
fn a_thousand_kills_lose_no_answered_move_and_neither_lose_nor_double_a_result() {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = Pcg32::seed_from_u64(9);
    // Both count every move of every game so far.
    let mut answered = 0;
    let mut sent = 0;
    for _ in 0..1000 {
        let mut player = PlayProcess::on(folder.path());
        let game = player.ask("resume");
        let filled = game["numbers"].as_array().map_or(0, |all| all.iter().filter(|one| !one.is_null()).count() - 1);
        let kept = player.result_count() * MOVES.len() + filled % MOVES.len();
        assert!((answered..=sent).contains(&kept), "{kept} moves were kept of {answered} to {sent}");
        answered = kept + rng.random_range(0..3);
        for index in kept..=answered {
            let step @ (square, value) = MOVES[index % MOVES.len()];
            if step == MOVES[0] {
                player.ask(OPEN);
            }
            if index < answered {
                player.put(step);
            } else {
                player.tell(format!("select {square}\npress {value}"));
            }
        }
        sent = answered + 1;
        std::thread::sleep(Duration::from_micros(rng.random_range(0..400)));
    }
    assert!(PlayProcess::on(folder.path()).result_count() > 100);
}

#[test]
fn a_second_process_cannot_write_until_the_first_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = PlayProcess::on(folder.path());
    first.ask(OPEN);
    let mut second = PlayProcess::on(folder.path());
    assert!(second.ask("start calcudoku 4 gentle")["error"].is_string());
    let played = first.put(MOVES[0]);
    drop(first);
    assert_eq!(second.ask("resume")["numbers"], played["numbers"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_that_the_disk_cuts_short_is_made_up_for_once_there_is_room() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"trap '' XFSZ; exec prlimit --fsize=600:unlimited "$0" play --json --data "$1""#;
    let mut player = PlayProcess::of(Command::new("sh").args(["-c", script, PROGRAM]).arg(folder.path()));
    assert_eq!(player.ask(OPEN)["saved"], true);
    for &step in &MOVES[..6] {
        player.put(step);
    }
    let full = player.put(MOVES[6]);
    assert_eq!(full["saved"], false);
    assert!(full["message"].as_str().unwrap().contains("aving"), "{full}");
    let room = Command::new("prlimit").args(["--fsize=unlimited", &format!("--pid={}", player.0.id())]).status();
    assert!(room.unwrap().success());
    assert_eq!(player.ask("view")["saved"], true);
    drop(player);
    let again = PlayProcess::on(folder.path()).ask("resume");
    assert_eq!((&again["numbers"], &again["message"]), (&full["numbers"], &json!("")));
}

#[test]
fn without_json_the_board_is_drawn_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = PlayProcess::of(Command::new(PROGRAM).args(["play", "--data"]).arg(folder.path()));
    player.tell(format!("{OPEN}\nselect r1c2\npress 3"));
    drop(player.0.stdin.take());
    let text = std::io::read_to_string(player.0.stdout.take().unwrap()).unwrap();
    assert!(text.contains("3+") && text.ends_with("Column 2 already has a 3, in row 2.\n"), "{text}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_hundred_games_are_saved_with_few_files_allowed_open() {
    let folder = tempfile::tempdir().unwrap();
    let mut limited = Command::new("prlimit");
    let mut player =
        PlayProcess::of(limited.args(["--nofile=16", PROGRAM, "play", "--json", "--data"]).arg(folder.path()));
    for title in 0..100 {
        player.ask(OPEN.replace(r#""format": 1"#, &format!(r#""format": 1, "title": "{title}""#)));
        assert_eq!(player.put(MOVES[0])["saved"], true);
    }
    assert_eq!(std::fs::read_dir(folder.path().join("trays")).unwrap().count(), 100);
}

#[test]
fn the_clock_is_saved_while_no_command_comes() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = PlayProcess::on(folder.path());
    player.ask(OPEN);
    player.put(MOVES[0]);
    let journal = std::fs::read_dir(folder.path().join("trays")).unwrap().next().unwrap().unwrap().path();
    // The limit only ends a test that has failed.
    let saved = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(200));
        std::fs::read_to_string(&journal).unwrap().contains("pause")
    });
    drop(player);
    assert!(saved && PlayProcess::on(folder.path()).ask("resume")["elapsed_ms"].as_u64().unwrap() >= 5000);
}

#[test]
fn several_squares_are_noted_coloured_and_added_up_and_a_checkpoint_outlasts_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = PlayProcess::on(folder.path());
    assert_eq!(player.ask("set tidy-notes on"), json!({"message": ""}));
    player.ask(OPEN);
    let chosen = player.ask("select R2C1 r1c1  r1c2");
    assert_eq!((&chosen["selected"], &chosen["total"]), (&json!(["r1c1", "r1c2", "r2c1"]), &json!(5)));
    player.ask("press 1");
    assert_eq!(player.ask("colour 4")["colours"], json!([4, 4, 0, 4, 0, 0, 0, 0, 0]));
    assert_eq!(player.ask("check")["doubted"], json!(["r1c2", "r2c1"]));
    let marked = player.ask("mark");
    assert_eq!(player.ask("select r1c3 r3c2")["total"], json!(null));
    assert_eq!(player.put(MOVES[0])["notes"][1], json!([]));
    assert_eq!(player.ask("select r1c3 r3c2")["total"], json!(4));
    drop(player);
    let mut player = PlayProcess::on(folder.path());
    player.ask("resume");
    let back = player.ask("return");
    assert_eq!((&back["numbers"], &back["notes"]), (&marked["numbers"], &marked["notes"]));
    for (command, cause) in
        [("colour 9", "no colour 9"), ("set sound on", "no such switch"), ("select r1c1 r9c9", "r9c9")]
    {
        assert!(player.ask(command)["error"].as_str().unwrap().contains(cause), "{command}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_no_half_line_to_be_taken_for_damage() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"trap '' XFSZ; exec prlimit --fsize=600 "$0" play --json --data "$1""#;
    let on_full_disk = || PlayProcess::of(Command::new("sh").args(["-c", script, PROGRAM]).arg(folder.path()));
    let mut player = on_full_disk();
    player.ask(OPEN);
    let answers: Vec<Value> = MOVES[..7].iter().map(|&step| player.put(step)).collect();
    assert_eq!(answers[6]["saved"], false);
    drop(player);
    let again = on_full_disk().ask("resume");
    let last_saved = answers.iter().rfind(|answer| answer["saved"] == true).unwrap();
    assert_eq!(again["numbers"], last_saved["numbers"]);
    assert!(!again["message"].as_str().unwrap().contains("damaged"), "{again}");
    assert!(!folder.path().join("set-aside").exists());
}

#[test]
fn a_result_has_the_local_day_on_which_it_was_solved() {
    let folder = tempfile::tempdir().unwrap();
    let in_zone = |zone| {
        PlayProcess::of(Command::new(PROGRAM).env("TZ", zone).args(["play", "--json", "--data"]).arg(folder.path()))
    };
    let today = || json!(jiff::tz::offset(14).to_datetime(jiff::Timestamp::now()).date().to_string());
    let mut player = in_zone("EAST-14");
    let before = today();
    player.ask(OPEN);
    for step in MOVES {
        player.put(step);
    }
    drop(player);
    // These two zones never share a date.
    let date = in_zone("WEST+12").ask("stats")["results"][0]["date"].clone();
    assert!([before, today()].contains(&date), "{date}");
}
