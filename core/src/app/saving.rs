//! Keeps the open screens and the data folder in step.

use super::state::App;
use crate::screens::open::MAX_FILE_BYTES;
use crate::screens::share::write_for_sharing;
use crate::store::{Backup, Durability, Store, Troubles};
use crate::ui::{Completion, Dialog, DialogKind};
use crate::view::{Effect, Fault, GameError};
use crate::words::{Phrase, phrase};

/// Both apps declare these as their own.
const BACKUP_EXTENSION: &str = "calcudoku";
const BACKUP_MEDIA_TYPE: &str = "application/vnd.calcudoku.backup";

impl App {
    /// Saves the running clock every few seconds, so that an app that dies loses no more than that.
    pub fn tick(&mut self) {
        if self.game().is_some_and(|screen| screen.game().is_time_to_save(self.cx.time.steady())) {
            self.sync();
            self.save(Durability::Flushed);
        }
    }

    pub(super) fn read_folder(&mut self) {
        let Some((store, Troubles { lasting, unread })) = Store::open(self.cx.store.folder()) else { return };
        self.cx.store = store;
        self.locked_out = false;
        self.tell_troubles(lasting);
        if !unread.is_empty() {
            let title = phrase!("stored-trouble");
            self.cx.dialogs.push(Dialog { title, paragraphs: unread, kind: DialogKind::Unread });
        }
        self.save(Durability::Flushed);
    }

    /// Tries again whatever could not be read, as under a locked phone's file protection.
    pub(super) fn read_unread(&mut self) {
        let store = &mut self.cx.store;
        if !store.has_unread() {
            return;
        }
        let had_open_game = store.settings.value.open_game.as_deref().is_some_and(|id| store.journal(id).is_some());
        let Troubles { lasting, unread } = store.read_again();
        self.tell_troubles(lasting);
        // Of files that stay unreadable the player was told at launch, and is not told again.
        if unread.is_empty() {
            self.cx.dialogs.retain(|dialog| dialog.kind != DialogKind::Unread);
        }
        if had_open_game {
            self.reload_screens();
        } else if self.game().is_none() && !self.is_busy() {
            // The game that was open may be among what has now been read.
            self.resume();
        }
    }

    fn tell_troubles(&mut self, troubles: Vec<Phrase>) {
        if !troubles.is_empty() {
            self.cx.tell(phrase!("stored-trouble"), troubles);
        }
    }

    pub(super) fn back_up(&mut self) {
        self.read_unread();
        let path = self.cx.scratch_folder.join(format!("calcudoku-backup-{}.{BACKUP_EXTENSION}", self.cx.today()));
        let snapshot = self.cx.store.snapshot();
        self.cx.wait_for(phrase!("busy-writing"), move |_| {
            // A backup that could not be restored would be worse than none, since the player would trust it.
            let too_large = || Fault::new(GameError::Storage, phrase!("backup-too-large"));
            let (backup, warning) = snapshot.into_backup(MAX_FILE_BYTES).ok_or_else(too_large)?;
            let path = write_for_sharing(&path, &backup)?;
            Ok(Completion::new(|cx| {
                cx.effects.push(Effect::SaveFile { path, media_type: BACKUP_MEDIA_TYPE.to_owned() });
                if let Some(warning) = warning {
                    cx.tell(phrase!("stored-trouble"), vec![warning]);
                }
            }))
        });
    }

    pub(super) fn restore(&mut self, backup: Backup) {
        let report = self.cx.store.restore(backup);
        self.reload_screens();
        self.cx.tell(phrase!("restored"), report);
    }

    /// Lets the screens catch up with a store that has changed under them.
    pub(super) fn reload_screens(&mut self) {
        for depth in 0..self.screens.len() {
            if !self.screens[depth].reload(&self.cx) {
                return self.close_from(depth);
            }
        }
    }

    /// Lets each screen hand the store what has happened on it.
    pub(super) fn sync(&mut self) {
        let top = self.screens.len() - 1;
        for (depth, screen) in self.screens.iter_mut().enumerate() {
            screen.sync(depth == top, &mut self.cx);
        }
    }

    pub(super) fn save(&mut self, durability: Durability) {
        let failure = if self.locked_out { None } else { self.write(durability).err() };
        if failure != self.unsaved
            && let Some(cause) = &failure
        {
            self.cx.announce(cause);
        }
        self.unsaved = failure;
    }

    fn write(&mut self, durability: Durability) -> Result<(), Phrase> {
        let had_lost_lock = self.cx.store.hold_lock()?;
        if had_lost_lock {
            self.read_unread();
            self.sync();
        }
        self.cx.store.save(durability)
    }
}
