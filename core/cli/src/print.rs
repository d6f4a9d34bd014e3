//! `print` writes a picture or a booklet.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;
use calcudoku_core::{Language, Paper, Puzzle, Sheet, booklet};
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator, ProgressStyle};

use crate::input::PuzzleInput;

#[derive(clap::Args)]
pub struct PrintArgs {
    /// The file to write: a picture of one tray (.svg), or a booklet with the rules (.pdf)
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(OutputFile::named))]
    out: OutputFile,
    /// How many trays go on a page of a booklet; fewer where targets would be under 6 points
    #[arg(long, default_value = "1", value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|count| count.parse::<u8>()))]
    per_page: u8,
    /// The size of a booklet's pages
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: PaperName,
    /// Put the answers at the back of a booklet [default: if there are several puzzles]
    #[arg(long, conflicts_with = "no_answers")]
    answers: bool,
    /// Leave the answers out
    #[arg(long)]
    no_answers: bool,
    /// The language of the headings and rules
    #[arg(long, default_value = "en", value_parser = PossibleValuesParser::new(["en", "de"]).map(|tag| Language::preferred([tag])))]
    language: Language,
    #[command(flatten)]
    input: PuzzleInput,
}

#[derive(Clone)]
enum OutputFile {
    Svg(PathBuf),
    Pdf(PathBuf),
}

impl OutputFile {
    fn named(path: PathBuf) -> Result<Self, &'static str> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self::Svg(path)),
            Some("pdf") => Ok(Self::Pdf(path)),
            _ => Err("the name must end in .svg or .pdf"),
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

pub fn run(args: &PrintArgs) -> Result<()> {
    let (path, contents) = match &args.out {
        OutputFile::Svg(path) => (path, picture(args)?),
        OutputFile::Pdf(path) => (path, pages(args)?),
    };
    write_whole(path, &contents).with_context(|| format!("cannot write {}", path.display()))
}

/// A write that fails leaves an earlier file as it was.
fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A pipe or a device cannot be replaced, and a link should stay one.
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => return fs::write(path, contents),
        Ok(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
    file.write_all(contents)?;
    file.commit()
}

fn read(input: &PuzzleInput) -> Result<Vec<Puzzle>> {
    let counter = progress(ProgressBar::no_length(), "Reading puzzles: {pos}");
    let mut puzzles = Vec::new();
    input.for_each(|puzzle| {
        counter.inc(1);
        puzzles.push(puzzle);
        Ok(())
    })?;
    Ok(puzzles)
}

fn picture(args: &PrintArgs) -> Result<Vec<u8>> {
    if args.answers {
        bail!("A picture has no back for the answer. Write a .pdf instead.");
    }
    match <[Puzzle; 1]>::try_from(read(&args.input)?) {
        Ok([puzzle]) => Ok(Sheet::new(puzzle, args.language).to_svg(args.language).into_bytes()),
        Err(puzzles) => bail!("A picture holds one tray, and there are {}. Write a .pdf instead.", puzzles.len()),
    }
}

fn pages(args: &PrintArgs) -> Result<Vec<u8>> {
    let puzzles = read(&args.input)?;
    let answers = args.answers || (puzzles.len() > 1 && !args.no_answers);
    let bar = progress(ProgressBar::new(puzzles.len() as u64), "Solving {wide_bar} {pos}/{len}, {eta} left");
    let sheet = |(index, puzzle)| {
        let sheet = Sheet::new(puzzle, args.language);
        if !answers {
            return Ok(sheet);
        }
        sheet.with_answer().with_context(|| {
            format!("Puzzle {} could not be shown to have just one answer. Print with --no-answers.", index + 1)
        })
    };
    let sheets: Vec<Sheet> = puzzles.into_iter().progress_with(bar).enumerate().map(sheet).collect::<Result<_>>()?;
    for (number, _) in (1..).zip(&sheets).filter(|(_, sheet)| !sheet.prints_every_letter()) {
        eprintln!(
            "calcudoku: The title, author, rules or message of puzzle {number} has letters that a PDF leaves out. An SVG keeps them."
        );
    }
    let paper = match args.paper {
        PaperName::A4 => Paper::A4,
        PaperName::Letter => Paper::Letter,
    };
    Ok(booklet(&sheets, args.per_page, paper, args.language))
}

/// The bar shows only where standard error is a terminal.
fn progress(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
