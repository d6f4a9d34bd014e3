//! `print`, run in a folder of its own.

use std::fs;
use std::process::Command;

const SOLVABLE: &str = r#"{"format":1,"title":"Tom & <Zoë>","values":[1,2,3],"givens":{"r1c1":1,"r2c2":3}}"#;
const OPEN: &str = r#"{"format":1,"title":"数独","values":[1,2,3]}"#;

struct PrintRun {
    status: i32,
    errors: String,
    /// The file, if one was written.
    written: Option<String>,
}

fn print(out: &str, flags: &[&str], puzzles: &[&str]) -> PrintRun {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), puzzles.join("\n")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_calcudoku"));
    let output = command.current_dir(&folder).args(["print", "--out", out, "in"]).args(flags).output().unwrap();
    assert_eq!(output.stdout, b"");
    PrintRun {
        status: output.status.code().unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
        written: fs::read(folder.path().join(out)).ok().map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
    }
}

fn file(out: &str, flags: &[&str], puzzles: &[&str]) -> String {
    let outcome = print(out, flags, puzzles);
    assert_eq!((outcome.status, outcome.errors.as_str()), (0, ""));
    outcome.written.unwrap()
}

#[test]
fn a_picture_has_its_title_and_rules() {
    let svg = file("tray.SVG", &["--language", "de"], &[SOLVABLE]);
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    assert!(svg.contains("<title>Tom &amp; &lt;Zoë&gt; · Leicht</title>\n<desc>Jede Zeile"), "{svg}");
}

#[test]
fn several_puzzles_have_answers_at_the_back_and_one_has_none() {
    let pages = |flags: &[&str], count| file("x.pdf", flags, &vec![SOLVABLE; count]).matches("/MediaBox").count();
    assert_eq!([pages(&[], 1), pages(&["--answers"], 1)], [1, 2]);
    assert_eq!([pages(&[], 7), pages(&["--no-answers"], 7)], [8, 7]);
    assert_eq!(["2", "4", "6"].map(|per_page| pages(&["--per-page", per_page], 9)), [6, 4, 3]);
}

#[test]
fn the_paper_is_a4_or_letter() {
    assert!(file("x.pdf", &[], &[SOLVABLE]).contains("/MediaBox [0 0 595.28 841.89]"));
    assert!(file("x.pdf", &["--paper", "Letter"], &[SOLVABLE]).contains("/MediaBox [0 0 612 792]"));
}

#[test]
fn greek_cyrillic_and_latin_titles_print_in_an_embedded_font() {
    let pdf =
        file("x.pdf", &[], &[r#"{"format":1,"title":"Судоку Κύκλος","author":"Łukasz Nguyễn","values":[1,2,3]}"#]);
    assert_eq!(pdf.matches("/FontFile2").count(), 2);
    assert!(!pdf.contains("/ActualText") && pdf.len() < 30_000, "{} bytes", pdf.len());
}

#[test]
fn a_title_that_a_pdf_cannot_show_gets_a_warning() {
    let outcome = print("x.pdf", &["--no-answers"], &[SOLVABLE, OPEN]);
    assert!(outcome.status == 0 && outcome.written.is_some());
    assert!(outcome.errors.contains("puzzle 2 has letters"), "{}", outcome.errors);
}

#[test]
fn what_cannot_be_printed_is_told_why_and_writes_nothing() {
    for (outcome, status, reason) in [
        (print("x.png", &[], &[SOLVABLE]), 2, ".svg or .pdf"),
        (print("x.pdf", &["--per-page", "3"], &[SOLVABLE]), 2, "1, 2, 4, 6"),
        (print("x.svg", &[], &[SOLVABLE, SOLVABLE]), 1, "one tray, and there are 2"),
        (print("x.svg", &["--answers"], &[SOLVABLE]), 1, "no back for the answer"),
        (print("x.pdf", &[], &[SOLVABLE, OPEN]), 1, "Puzzle 2 could not be shown to have just one answer"),
        (print("x.pdf", &[], &[SOLVABLE, "cdk1-mistyped"]), 1, "line 2"),
        (print("x.pdf", &[], &[]), 1, "no puzzle"),
        (print("absent/x.pdf", &[], &[SOLVABLE]), 1, "cannot write absent/x.pdf"),
    ] {
        assert_eq!((outcome.status, outcome.written), (status, None), "{reason}");
        assert!(outcome.errors.contains(reason), "{}", outcome.errors);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_that_fails_leaves_the_earlier_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), SOLVABLE).unwrap();
    fs::write(folder.path().join("x.pdf"), "earlier").unwrap();
    let script = r#"trap '' XFSZ; exec prlimit --fsize=500 "$0" print --out x.pdf in"#;
    let mut shell = Command::new("sh");
    let output = shell.current_dir(&folder).args(["-c", script, env!("CARGO_BIN_EXE_calcudoku")]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("x.pdf")).unwrap(), "earlier");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}
