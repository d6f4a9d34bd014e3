//! The mix that is shown, and what can happen to it.

use calcudoku_engine::generator::{Feature, Request, Variant};
use calcudoku_engine::puzzle::{Level, Op};
use serde::{Deserialize, Serialize};

use crate::screens::common::start;
use crate::store::Settings;

pub struct Mix {
    pub(super) request: Request,
    pub(super) section: Section,
}

/// The switches are shown a few at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Section {
    Size,
    Houses,
    Cages,
    Marks,
    Lines,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    Start(start::Message),
    ShowSection(Section),
    SetLevel(Level),
    SetSize(u8),
    SetValues(String),
    SetFeature(Feature, bool),
    SetSign(Op, bool),
    Surprise,
    #[serde(skip)]
    Surprised(Request),
    Keep(bool),
    /// Naming the mix makes each mix's field a new one.
    Rename(Variant, String),
    Share,
}

impl Mix {
    pub fn new(request: Request) -> Self {
        Self { request, section: Section::Size }
    }

    pub(super) fn name<'a>(&self, settings: &'a Settings) -> &'a str {
        settings.mix_name(&self.request.variant()).unwrap_or_default()
    }
}
