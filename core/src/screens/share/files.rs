//! The files that a shell passes on.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::view::{Fault, GameError, Outcome};
use crate::words::phrase;

/// File systems allow 255, and a receiver may add to a name.
const LONGEST_NAME_BYTES: usize = 120;

/// A title as the name of a file that any system can store.
pub fn file_name(title: &str, extension: &str) -> String {
    let parts_words =
        |letter: char| letter.is_whitespace() || letter.is_control() || r#"/\:*?"<>|.·%#"#.contains(letter);
    let plain = title.replace(" × ", "x");
    let name = plain.split(parts_words).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match name[..name.floor_char_boundary(LONGEST_NAME_BYTES)].trim_end() {
        "" => format!("Calcudoku.{extension}"),
        name => format!("{name}.{extension}"),
    }
}

/// Writes a file for the shell to pass on, and gives its path as text.
pub fn write_for_sharing(path: &Path, contents: &[u8]) -> Outcome<String> {
    match replace_file(path, contents) {
        Ok(()) => Ok(path.display().to_string()),
        Err(error) => Err(Fault::new(GameError::Storage, phrase!("system-says", reason = error.to_string()))),
    }
}

/// In one step, as another app may still be reading the last file of that name.
fn replace_file(path: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().expect("the scratch folder");
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(contents)?;
    file.persist(path)?;
    Ok(())
}
