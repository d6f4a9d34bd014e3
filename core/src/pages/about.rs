//! The version, the licence, the privacy policy and the notices that other people's code asks for.

use super::PageContext;
use crate::view::{Block, Control, Export, Intent, Page, Panel, Pictogram, Tone, Wording};
use crate::words::phrase;

/// Where the publisher has put the privacy policy; empty until then.
pub(crate) fn privacy_address() -> &'static str {
    include_str!("../../privacy-address.txt").trim()
}

/// Each licence's name, and its users and text.
fn notices() -> impl Iterator<Item = (&'static str, &'static str)> {
    let sections = include_str!("../../notices/third-party.txt").split("\n---\n").map(str::trim);
    sections.map(|section| section.split_once('\n').unwrap_or((section, "")))
}

impl PageContext<'_> {
    pub(super) fn about(&self) -> Vec<Panel> {
        let words = self.words;
        let version = phrase!("about-version", version = env!("CARGO_PKG_VERSION"));
        let mut privacy = self.prose(phrase!("privacy"), phrase!("privacy-text"));
        if !privacy_address().is_empty() {
            let control = words.control(phrase!("privacy-online"), Intent::Send(Export::PrivacyPolicy));
            let (control, detail) = (control.showing(Pictogram::Open), privacy_address().to_owned());
            privacy.blocks.push(Block::Entry { control, detail, picture: None });
        }
        let mut licence = self.prose(phrase!("licence"), phrase!("licence-text"));
        licence
            .blocks
            .push(words.entry(words.control(phrase!("notices"), Page::Notices(None)), phrase!("notices-detail")));
        vec![Panel::plain(vec![words.paragraph(version, Tone::Normal)]), privacy, licence]
    }
}

/// The texts stay in English, as their licences require them word for word.
pub(super) fn notices_page(section: Option<usize>) -> Vec<Panel> {
    let paragraphs = |text: &'static str| text.split("\n\n").map(str::trim).filter(|text| !text.is_empty());
    if let Some((name, text)) = section.and_then(|index| notices().nth(index)) {
        let paragraph = |text: &str| Block::Paragraph { text: unwrapped(text), tone: Tone::Quiet };
        return vec![Panel::new(Some(name.to_owned()), paragraphs(text).map(paragraph).collect())];
    }
    let entry = |(index, (name, text)): (usize, (&str, &'static str))| Block::Entry {
        control: Control::new(name.to_owned(), Page::Notices(Some(index))),
        detail: paragraphs(text).next().map(unwrapped).unwrap_or_default(),
        picture: None,
    };
    vec![Panel::plain(notices().enumerate().map(entry).collect())]
}

/// Lines that were broken for a terminal would be broken twice on a phone.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
