//! Writes the bindings of an unstripped library. `uniffi-bindgen` does the same, but takes longer to compile.

use std::error::Error;

use uniffi_bindgen::bindings::{GenerateOptions, TargetLanguage, generate};

const USAGE: &str = "Usage: calcudoku-bindgen kotlin|swift LIBRARY FOLDER";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, language, library, folder] = arguments.as_slice() else { return Err(USAGE.into()) };
    let language = match language.as_str() {
        "kotlin" => TargetLanguage::Kotlin,
        "swift" => TargetLanguage::Swift,
        _ => return Err(USAGE.into()),
    };
    generate(GenerateOptions {
        languages: vec![language],
        source: library.into(),
        out_dir: folder.into(),
        ..GenerateOptions::default()
    })?;
    Ok(())
}
