use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;

use super::CATALOGUE;
use crate::Language;

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut found = BTreeMap::new();
    for &file in [&CATALOGUE, &calcudoku_engine::words::CATALOGUE].iter().flat_map(|own| own.files(language)) {
        for entry in fluent_syntax::parser::parse(file).unwrap().body {
            if let Entry::Message(message) = entry {
                let tree = format!("{:?}", message.value);
                let variables = tree.split("VariableReference").skip(1);
                let variables = variables.map(|rest| rest.split('"').nth(1).unwrap().to_owned());
                found.insert(message.id.name.to_owned(), variables.collect());
            }
        }
    }
    found
}

fn ids_used_in(folder: &Path, used: &mut BTreeSet<String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            ids_used_in(&path, used);
        } else if path.extension().is_some_and(|end| end == "rs") && !path.ends_with("tests.rs") {
            let source = fs::read_to_string(path).unwrap();
            let calls = source.split("phrase!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"'));
            used.extend(calls.map(|call| call.split('"').next().unwrap().to_owned()));
        }
    }
}

#[test]
fn no_message_is_missing_or_unused() {
    let mut used = BTreeSet::new();
    for folder in ["src", "engine/src"] {
        ids_used_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut used);
    }
    for language in [Language::English, Language::German] {
        let written: BTreeSet<String> = messages(language).into_keys().collect();
        assert_eq!(used.difference(&written).collect::<Vec<_>>(), [""; 0], "missing in {language:?}");
        assert_eq!(written.difference(&used).collect::<Vec<_>>(), [""; 0], "unused in {language:?}");
    }
}

#[test]
fn a_translation_uses_the_same_variables() {
    let english = messages(Language::English);
    for (id, variables) in messages(Language::German) {
        assert_eq!(Some(&variables), english.get(&id), "{id}");
    }
}
