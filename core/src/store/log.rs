//! A file of lines that is also held in memory, so that a failed write can be made up for later.
//! No file stays open between writes: a phone allows few, and an open one would hide that its folder is gone.

use std::cmp::Ordering;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use tempfile::NamedTempFile;

use super::line;

const SET_ASIDE: &str = "set-aside";

/// What keeps a file from being used as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FileTrouble {
    /// Some lines were dropped. The original is copied aside before it is replaced.
    Damaged,
    /// The file was damaged, and the original has been copied aside. Only [`Log::report`] gives this.
    SetAside,
    /// Nothing is known of what the file holds, so it is not touched until it has been read.
    Unread,
    /// A later version wrote the file, so it is never touched.
    Newer,
}

/// How the file compares with the text in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OnDisk {
    /// We have neither read nor written one, so any file of that name is not ours to change.
    Absent,
    /// The file holds this many bytes of the text.
    Prefix(usize),
    /// The file must be replaced whole.
    Outdated,
}

/// How far a write must get before saving is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Durability {
    /// The system has it, so it survives the app being killed.
    Flushed,
    /// The drive has it, so it survives a power cut. Waiting for that is too slow for every tap.
    Synced,
}

#[derive(Debug)]
pub(super) struct Log {
    path: PathBuf,
    aside_folder: PathBuf,
    text: Vec<u8>,
    on_disk: OnDisk,
    /// False from a write until the drive has been waited for.
    synced: bool,
    trouble: Option<FileTrouble>,
}

/// Whether an error means that there is no such file, rather than one that cannot be reached.
pub(super) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

impl Log {
    pub fn empty(data_folder: &Path, name: &Path) -> Self {
        let path = data_folder.join(name);
        let aside_folder = data_folder.join(SET_ASIDE);
        Self { path, aside_folder, text: Vec::new(), on_disk: OnDisk::Absent, synced: true, trouble: None }
    }

    /// Reads a whole file, damaged lines and all. A file that does not exist is empty.
    /// `format` is the latest that we know for this kind of file.
    pub fn open(data_folder: &Path, name: &Path, format: u32) -> Self {
        let mut log = Self::empty(data_folder, name);
        match fs::read(&log.path) {
            Ok(text) if is_newer(&text, format) => log.trouble = Some(FileTrouble::Newer),
            Ok(text) => {
                log.on_disk = OnDisk::Prefix(text.len());
                log.text = text;
                // With room to grow, the next line need not move years of results.
                log.text.reserve_exact(log.text.len() / 8);
                match log.text.last() {
                    // We never leave an empty file, so that is damage too.
                    None => log.mark_damaged(),
                    Some(b'\n') => {}
                    Some(_) => log.text.push(b'\n'),
                }
            }
            Err(error) if is_missing(&error) => {}
            Err(_) => log.trouble = Some(FileTrouble::Unread),
        }
        log
    }

    /// Keeps only the lines that `is_sound` accepts. If any goes, the file counts as damaged.
    pub fn drop_damaged_lines(&mut self, mut is_sound: impl FnMut(&[u8]) -> bool) {
        let mut sound = Vec::with_capacity(self.text.capacity());
        for line in self.lines() {
            if is_sound(line) {
                sound.extend_from_slice(line);
            }
        }
        if sound.len() < self.text.len() {
            self.text = sound;
            self.mark_damaged();
        }
    }

    /// Drops all later lines. If there are any, the file counts as damaged.
    pub fn keep_first_lines(&mut self, count: usize) {
        let length = self.lines().take(count).map(<[u8]>::len).sum();
        if length < self.text.len() {
            self.text.truncate(length);
            self.mark_damaged();
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn trouble(&self) -> Option<FileTrouble> {
        self.trouble
    }

    /// What the player is told of a file that was just read. A damaged one is first set aside, if there is room.
    pub fn report(&mut self) -> Option<FileTrouble> {
        let is_damaged = self.trouble == Some(FileTrouble::Damaged);
        if is_damaged && self.set_aside().is_ok() { Some(FileTrouble::SetAside) } else { self.trouble }
    }

    pub fn is_unread(&self) -> bool {
        self.trouble == Some(FileTrouble::Unread)
    }

    /// Whether we have read or written its file.
    pub fn has_file(&self) -> bool {
        self.on_disk != OnDisk::Absent
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        line::split(&self.text)
    }

    pub fn append(&mut self, record: &impl Serialize) {
        line::write(record, &mut self.text);
    }

    /// The next flush replaces the file with this text, in one step.
    pub fn rewrite(&mut self, text: Vec<u8>) {
        if self.has_file() && !text.starts_with(&self.text) {
            self.on_disk = OnDisk::Outdated;
        }
        self.text = text;
    }

    /// Has the file copied aside before it is next replaced or removed.
    pub fn mark_damaged(&mut self) {
        if self.has_file() {
            self.trouble = Some(FileTrouble::Damaged);
            self.on_disk = OnDisk::Outdated;
        }
    }

    /// Leaves an unread file where it is, and goes on in a new one beside it.
    pub fn move_beside(&mut self) {
        let stem = self.path.file_stem().unwrap_or_default().display();
        self.path = free_name((2..u32::MAX).map(|number| self.path.with_file_name(format!("{stem}.{number}.jsonl"))));
        self.trouble = None;
    }

    /// After a time without the folder's lock, a file may be gone, or hold another process's lines.
    /// Then it is written again, or counts as unread.
    pub fn compare_with_file(&mut self) {
        if self.trouble.is_some() {
            return;
        }
        match fs::read(&self.path) {
            Ok(text) if self.text.starts_with(&text) => self.on_disk = OnDisk::Prefix(text.len()),
            Err(error) if is_missing(&error) => self.on_disk = OnDisk::Absent,
            _ => {
                self.on_disk = OnDisk::Absent;
                self.trouble = Some(FileTrouble::Unread);
            }
        }
    }

    /// Whether the file has gone or shrunk since we wrote it.
    pub fn is_lost(&self) -> bool {
        let OnDisk::Prefix(saved) = self.on_disk else { return false };
        !fs::metadata(&self.path).is_ok_and(|file| file.len() >= saved as u64)
    }

    /// Hands the system what the file lacks. That survives the app being killed; a power cut needs [`Self::sync`].
    pub fn flush(&mut self) -> io::Result<()> {
        self.set_aside()?;
        match self.on_disk {
            OnDisk::Absent if self.text.is_empty() => return Ok(()),
            OnDisk::Absent => self.create()?,
            OnDisk::Outdated if self.text.is_empty() => return self.remove(),
            OnDisk::Outdated => self.replace()?,
            OnDisk::Prefix(saved) if saved == self.text.len() => return Ok(()),
            OnDisk::Prefix(saved) => self.write_from(saved)?,
        }
        self.on_disk = OnDisk::Prefix(self.text.len());
        self.synced = false;
        Ok(())
    }

    /// Like [`Self::flush`], but a file that should be up to date is looked at too, and written again if it is lost.
    pub fn flush_verified(&mut self) -> io::Result<()> {
        if self.on_disk == OnDisk::Prefix(self.text.len()) && self.is_lost() {
            self.write_from(self.text.len())?;
            self.synced = false;
        }
        self.flush()
    }

    /// Flushes, and waits for the drive.
    pub fn sync(&mut self) -> io::Result<()> {
        self.flush_verified()?;
        if !self.synced {
            File::options().write(true).open(&self.path)?.sync_all()?;
            self.synced = true;
        }
        Ok(())
    }

    pub fn remove(&mut self) -> io::Result<()> {
        self.set_aside()?;
        if self.has_file() {
            match fs::remove_file(&self.path) {
                Err(error) if is_missing(&error) => {}
                removed => removed?,
            }
        }
        self.on_disk = OnDisk::Absent;
        self.synced = true;
        Ok(())
    }

    fn create(&mut self) -> io::Result<()> {
        if self.trouble.is_none() && fs::symlink_metadata(&self.path).is_ok() {
            self.trouble = Some(FileTrouble::Unread);
        }
        if self.trouble.is_some() { Err(ErrorKind::AlreadyExists.into()) } else { self.replace() }
    }

    /// Appends what follows the first `saved` bytes. A file that has lost any of those is replaced.
    fn write_from(&self, saved: usize) -> io::Result<()> {
        let mut file = match File::options().write(true).open(&self.path) {
            Err(error) if is_missing(&error) => return self.replace(),
            opened => opened?,
        };
        match file.metadata()?.len().cmp(&(saved as u64)) {
            Ordering::Less => return self.replace(),
            Ordering::Equal => {}
            // Part of a line got through, and could not be taken back.
            Ordering::Greater => file.set_len(saved as u64)?,
        }
        append_whole(&mut file, &self.text[saved..])
    }

    fn replace(&self) -> io::Result<()> {
        let folder = self.path.parent().expect("the data folder, at least");
        fs::create_dir_all(folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(&self.text)?;
        if self.path.exists() {
            // Otherwise a power cut could leave the new name on a file with nothing in it.
            draft.as_file().sync_all()?;
        }
        draft.persist(&self.path)?;
        Ok(())
    }

    fn set_aside(&mut self) -> io::Result<()> {
        if self.trouble != Some(FileTrouble::Damaged) {
            return Ok(());
        }
        if self.path.try_exists()? {
            fs::create_dir_all(&self.aside_folder)?;
            let name = self.path.file_name().unwrap_or_default().display();
            let place = free_name((1..u32::MAX).map(|number| self.aside_folder.join(format!("{name}.{number}"))));
            let mut copy = NamedTempFile::new_in(&self.aside_folder)?;
            io::copy(&mut File::open(&self.path)?, &mut copy)?;
            copy.persist(place)?;
        }
        self.trouble = None;
        Ok(())
    }
}

/// Takes back what got through if the disk fills up, since the next launch would find half a line.
pub(super) fn append_whole(file: &mut File, lines: &[u8]) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    let written = file.write_all(lines);
    if written.is_err() {
        file.set_len(length)?;
    }
    written
}

fn free_name(mut names: impl Iterator<Item = PathBuf>) -> PathBuf {
    names.find(|name| fs::symlink_metadata(name).is_err()).expect("no folder holds that many files")
}

/// A later version either made the file, or added to one of ours.
fn is_newer(text: &[u8], format: u32) -> bool {
    [line::split(text).next(), line::last(text)].into_iter().flatten().any(|line| line::is_newer(line, format))
}
