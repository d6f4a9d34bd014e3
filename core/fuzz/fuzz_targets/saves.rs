//! A saved file or a backup: a record a line, each behind a check sum that matches.
#![no_main]

use std::fs;

use calcudoku_core::{Action, App, Block, Screen};

const FILES: [&str; 4] = ["trays/one.jsonl", "results.jsonl", "settings.jsonl", "draft.jsonl"];

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The first line names the file, and any other name stands for a backup.
    let (name, records) = text.split_once('\n').unwrap_or_default();
    let line = |record: &str| format!("{{\"crc\":{},\"record\":{record}}}\n", crc32fast::hash(record.as_bytes()));
    let bytes = records.lines().map(line).collect::<String>().into_bytes();
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("trays")).unwrap();
    if FILES.contains(&name) {
        fs::write(folder.path().join(name), &bytes).unwrap();
    }
    let mut app = App::open(folder.path(), folder.path());
    if !FILES.contains(&name) {
        app.act(Action::OpenFile { bytes }).unwrap();
        drop(app.work());
    }
    app.act(Action::Dismiss).unwrap();
    visit(&mut app);
});

/// Shows every tab, and whatever the rows of Home lead to. An action may be refused, but nothing may panic.
fn visit(app: &mut App) {
    let home = app.view();
    let Screen::Page { page } = home.screen else { panic!("the app opens at Home") };
    let items = page.panels.into_iter().flat_map(|panel| panel.items);
    let rows = items.filter_map(|item| if let Block::Row { row } = item.block { Some(row) } else { None });
    // A daily would have to be generated, which is slow.
    let controls = rows.filter(|row| row.week.is_empty()).map(|row| row.control);
    for control in controls.chain(home.tabs) {
        drop(app.act(control.action));
        drop(app.command("undo"));
        drop(app.command("redo"));
        drop(app.act(Action::Enter { square: 1, value: 1 }));
        drop((app.view(), app.clock(), app.act(Action::BackTo { depth: 0 })));
    }
}
