//! Journeys through the whole app, on real files and a clock of their own.

mod about;
mod assists;
mod awake;
mod backup;
mod check;
mod checkpoints;
mod clock;
mod cloud;
mod colours;
mod copies;
mod corner_marks;
mod daily;
mod damage;
mod defaults;
mod edge_targets;
mod editor;
mod format_2;
mod hidden_notes;
mod hints;
mod home;
mod kept_cages;
mod keyboard;
mod lessons;
mod lists;
mod mistakes;
mod mixes;
mod model;
mod motion;
mod moves;
mod names;
mod opening;
mod own_marks;
mod panel;
mod phone;
mod platform;
mod reasons;
mod record;
mod recovery;
mod released;
mod restoring;
mod results;
mod resuming;
mod review;
mod scan;
mod screens;
mod selection;
mod square_colours;
mod suggestions;
mod sums;
mod tenth_box;
mod typing;
#[cfg(unix)]
mod unreadable;
mod wandering;
mod workbench;
mod zoom;

use std::path::{Path, PathBuf};

use phone::*;

use crate::samples::{SMALL, SMALL_ANSWER};
use crate::store::Store;
use crate::ui::Route;
use crate::*;
