//! The data folder: journals, results, the record, settings and drafts. `docs/storage.md` gives the formats.

// Each module uses only those listed before it.

// Files of checked lines.
mod line;
mod lock;
mod log;
mod troubles;

mod latest;

// Values that are stored whole.
mod merge;

mod bookmarks;
mod draft;
mod learning;
mod lesson_state;
mod preferences;
mod screen_state;
mod settings;

// Unfinished games.
mod header;
mod journal;
mod unopened;

mod journals;

// Solved games.
mod result;

mod record;
mod summary;

mod results;

// The whole folder.
mod cloud;
mod state;

mod backup;
mod restore;

pub(crate) use backup::Backup;
pub(crate) use bookmarks::{Bookmark, LONGEST_NAME};
pub use cloud::files_for_cloud;
pub(crate) use draft::{EditorDraft, LONGEST_TITLE};
pub(crate) use header::{GameLabel, JournalHeader, fingerprint};
pub(crate) use journal::Journal;
pub(crate) use journals::OPENED_AT_LAUNCH;
pub(crate) use lesson_state::{ExerciseStage, FirstGameStage, SavedExercise, SavedFirstGame};
pub(crate) use log::Durability;
pub(crate) use preferences::{Preferences, When};
pub(crate) use record::RecordEntry;
pub(crate) use result::GameResult;
pub(crate) use screen_state::ScreenState;
pub(crate) use settings::Settings;
pub(crate) use state::Store;
pub(crate) use troubles::Troubles;
