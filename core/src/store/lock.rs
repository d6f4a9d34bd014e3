//! Keeps a second process out of the data folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;

use same_file::Handle;

const FILE: &str = "lock";

#[derive(Debug)]
pub(super) struct Lock {
    file: Handle,
    /// The folder is locked too, since that lock outlasts the file being deleted. Windows cannot open a folder.
    _folder: Option<File>,
}

impl Lock {
    /// Fails with [`ErrorKind::WouldBlock`] if another process has the folder.
    pub fn take(data_folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(data_folder)?;
        let folder = File::open(data_folder).ok().map(locked).transpose()?;
        // Reading is enough to lock it, so a read-only folder is held too, for when it can be written again.
        let path = data_folder.join(FILE);
        let file = locked(File::open(&path).or_else(|_| File::create(&path))?)?;
        Ok(Self { file: Handle::from_file(file)?, _folder: folder })
    }

    /// False once the folder has been emptied, removed or replaced.
    pub fn holds(&self, data_folder: &Path) -> bool {
        Handle::from_path(data_folder.join(FILE)).is_ok_and(|file| file == self.file)
    }
}

fn locked(file: File) -> io::Result<File> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
        // Rust has no file locks on Android, where an app is one process anyway.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}
