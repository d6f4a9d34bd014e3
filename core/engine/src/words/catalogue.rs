//! A crate's Fluent files, parsed when the first sentence in a language is wanted.

use std::{fmt, ptr};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use once_cell::sync::OnceCell;

use super::language::Language;
use super::markup::starts_highlight;

type Bundle = FluentBundle<FluentResource>;

/// The text of these files of the calling crate's `messages/`, for each language in turn.
#[macro_export]
macro_rules! messages {
    ($($file:literal),*) => {
        [$crate::messages!("en": $($file),*), $crate::messages!("de": $($file),*)]
    };
    ($tag:literal: $($file:literal),*) => {
        &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/messages/", $tag, "/", $file, ".ftl"))),*]
    };
}

/// The engine's own sentences.
pub static CATALOGUE: Catalogue = Catalogue::new(
    messages!(
        "clues",
        "exchange",
        "expert",
        "hints",
        "kinds",
        "mixes",
        "print",
        "puzzle",
        "rules",
        "techniques",
        "working"
    ),
    None,
);

/// Messages in every language.
pub struct Catalogue {
    files: [&'static [&'static str]; 2],
    bundles: [OnceCell<Bundle>; 2],
    /// The catalogue that has the messages that these files lack.
    parent: Option<&'static Self>,
}

impl Catalogue {
    /// `files` comes from [`messages!`].
    pub const fn new(files: [&'static [&'static str]; 2], parent: Option<&'static Self>) -> Self {
        Self { files, bundles: [const { OnceCell::new() }; 2], parent }
    }

    pub fn files(&self, language: Language) -> &'static [&'static str] {
        self.files[language as usize]
    }

    pub(super) fn format(&self, language: Language, id: &str, args: &FluentArgs<'_>) -> String {
        let bundle = self.bundles[language as usize].get_or_init(|| self.load(language));
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            let parent = self.parent.unwrap_or_else(|| panic!("the catalogue has no message {id}"));
            return parent.format(language, id, args);
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }

    fn load(&self, language: Language) -> Bundle {
        let mut bundle = Bundle::new_concurrent(vec![language.tag().parse().expect("a language tag")]);
        // Both languages run left to right, and the isolating marks would show in terminals and PDFs.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(whole_number));
        bundle.add_function("CAPITAL", capital).expect("the only function");
        for &file in self.files(language) {
            let resource = FluentResource::try_new(file.to_owned()).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
            bundle.add_resource(resource).expect("every message has an id of its own");
        }
        bundle
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Catalogue {}

impl fmt::Debug for Catalogue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Catalogue").finish_non_exhaustive()
    }
}

/// Every number in a sentence is whole, and Fluent would write it as a float, which is several times slower.
fn whole_number<M>(value: &FluentValue<'_>, _: &M) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some((number.value as i64).to_string()),
        _ => None,
    }
}

/// Capitalises the first letter after any markup, so that a name such as "row 2" can open a sentence.
fn capital<'a>(positional: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match positional {
        [FluentValue::String(text)] => {
            let (marks, words) = text.split_at(text.len() - text.trim_start_matches(starts_highlight).len());
            let mut letters = words.chars();
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            marks.chars().chain(first).chain(letters).collect::<String>().into()
        }
        [other] => other.clone(),
        _ => FluentValue::Error,
    }
}
