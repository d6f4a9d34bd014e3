//! A folder for each screen, or for a few that belong together. `CONTRIBUTING.md` says how to add one.
//!
//! Each uses only those listed before it, and links to the others by [`Route`](crate::ui::Route).

pub mod common;

pub mod about;
pub mod daily;
pub mod help;
pub mod settings;
pub mod share;
pub mod statistics;

pub mod mixes;
pub mod play;

pub mod editor;
pub mod kinds;
pub mod learn;
pub mod lessons;
pub mod open;
pub mod record;
pub mod review;

pub mod home;
pub mod scan;
pub mod you;
