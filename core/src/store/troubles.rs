//! What the player is told about files that could not be read or written.

use super::log::{FileTrouble, Log};
use crate::words::{Phrase, phrase};

/// What a file holds, as the player knows it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FileKind {
    Journal,
    Results,
    Settings,
    Draft,
    Bookmarks,
}

impl FileKind {
    fn name(self) -> Phrase {
        let key = match self {
            Self::Journal => "tray",
            Self::Results => "results",
            Self::Settings => "settings",
            Self::Draft => "draft",
            Self::Bookmarks => "bookmarks",
        };
        phrase!("stored-file", file = key)
    }
}

/// What was wrong with the files that were read, for the player.
#[derive(Debug, Default)]
pub(crate) struct Troubles {
    /// Damage, and files of a newer version.
    pub lasting: Vec<Phrase>,
    /// Files that may be readable next time.
    pub unread: Vec<Phrase>,
}

impl Troubles {
    pub(super) fn add(&mut self, kind: FileKind, troubles: impl IntoIterator<Item = FileTrouble>) {
        for trouble in troubles {
            let file = kind.name();
            let (list, report) = match trouble {
                FileTrouble::Damaged => (&mut self.lasting, phrase!("stored-damaged", file = file)),
                FileTrouble::SetAside => (&mut self.lasting, phrase!("stored-set-aside", file = file)),
                FileTrouble::Newer => (&mut self.lasting, phrase!("stored-newer", file = file)),
                FileTrouble::Unread => (&mut self.unread, phrase!("stored-unreadable", file = file)),
            };
            if !list.contains(&report) {
                list.push(report);
            }
        }
    }
}

pub(super) fn why_unsaved(kind: FileKind, log: &Log) -> Phrase {
    match log.trouble() {
        Some(FileTrouble::Newer) if kind == FileKind::Results => phrase!("saving-newer-results"),
        Some(FileTrouble::Newer) => phrase!("saving-newer", file = kind.name()),
        Some(FileTrouble::Unread) => phrase!("saving-unread", file = kind.name()),
        Some(FileTrouble::Damaged | FileTrouble::SetAside) | None => phrase!("saving-fails"),
    }
}
