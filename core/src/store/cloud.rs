//! Which files go into the phone's own backup, where one byte past its quota would leave them all out.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::log::is_missing;
use super::{journal, record};
use calcudoku_engine::sorting::sort_by_key;

/// Android sends the files as a tar archive, which pads each to a whole block and puts up to three before it.
const BLOCK: u64 = 512;
/// Room for what Android says of the app itself, such as its signature.
const MANIFEST: u64 = 64 * BLOCK;

/// All the files of a data folder that fit in `quota` bytes. Where some must stay out, the settings and results come
/// first, then the waiting games, then the record, and last whatever was set aside.
///
/// # Errors
/// If a folder cannot be listed. A backup without it would replace an earlier one that has it.
pub fn files_for_cloud(data_folder: &Path, quota: u64) -> io::Result<Vec<PathBuf>> {
    let mut files = files_in(data_folder)?;
    sort_by_key(&mut files, |(path, bytes)| (rank(path, data_folder), *bytes));

    let mut room = quota.saturating_sub(MANIFEST);
    let mut chosen = Vec::new();
    for (path, bytes) in files {
        let archived = 3 * BLOCK + bytes.next_multiple_of(BLOCK);
        if archived <= room {
            room -= archived;
            chosen.push(path);
        }
    }
    Ok(chosen)
}

fn rank(file: &Path, data_folder: &Path) -> usize {
    let folders = [data_folder, &data_folder.join(journal::FOLDER), &data_folder.join(record::FOLDER)];
    folders.iter().position(|&folder| file.parent() == Some(folder)).unwrap_or(folders.len())
}

/// Each file at any depth, with its length.
fn files_in(folder: &Path) -> io::Result<Vec<(PathBuf, u64)>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if is_missing(&error) => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let entry = entry?;
        let metadata = entry.metadata()?;
        if metadata.is_dir() {
            files.extend(files_in(&entry.path())?);
        } else {
            files.push((entry.path(), metadata.len()));
        }
    }
    Ok(files)
}
