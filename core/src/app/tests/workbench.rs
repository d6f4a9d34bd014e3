use super::*;

/// Its answer's rows are 258193746 146827953 937456218 894362175 521748639 673519482 382671594 419285367 765934821.
pub const HARD_KILLER: &str =
    "cdk1-kmZDBVFUqKrRRiBYUlgBSIiaTJhSsELEZoA-GQ2CMEAZDQKgRBcNhMFwYBKCwE4aBWkHw2oGwQAoDwXQgKgj5H0";

pub fn with_workbench(puzzle: &str) -> Phone {
    let mut phone = Phone::with(puzzle);
    phone.tap("Show the workbench");
    phone
}

fn workbench(phone: &Phone) -> &WorkbenchView {
    phone.screen().workbench.as_ref().unwrap()
}

/// Such as "5 | in 2 squares | ~1 4~ | 2 3".
pub fn read(phone: &Phone) -> String {
    let WorkbenchView { heading, detail, summary, lines, combinations, .. } = workbench(phone).clone();
    let shown = combinations.into_iter().map(|one| if one.struck { format!("~{}~", one.label) } else { one.label });
    let summary = Some(summary).filter(|summary| !summary.is_empty());
    [heading, detail]
        .into_iter()
        .chain(summary)
        .chain(lines)
        .chain(shown)
        .collect::<Vec<_>>()
        .join(" | ")
        .replace('\u{a0}', " ")
}

pub fn strike(phone: &mut Phone, label: &str) {
    let found = workbench(phone).combinations.iter().find(|combination| combination.label == label).unwrap();
    phone.send(found.action.clone());
}

#[test]
fn numbers_and_notes_leave_only_the_live_combinations() {
    let mut phone = with_workbench(SMALL);
    phone.select("r4c1");
    assert_eq!(read(&phone), "10+ | in 3 squares | always 4 · never 1 | 2 4 4 | 3 3 4");
    phone.put("r3c2", 3);
    assert_eq!(read(&phone), "10+ | 7 left in 2 squares | 3 4");
    phone.note("r2c1", &[3, 4]);
    assert_eq!(read(&phone), "2÷ | in 2 squares | 2 4");
    phone.put("r3c1", 2);
    assert_eq!(read(&phone), "2÷ | has 2, 1 square to go | 2 4");
    phone.put("r1c3", 3);
    assert_eq!(read(&phone), "36× | 12× left in 2 squares | 3 4");
    phone.note("r1c4", &[1]);
    assert_eq!(read(&phone), "36× | 12× left in 2 squares | No combination fits these numbers and notes.");
}

#[test]
fn a_hidden_sign_is_named_beside_each_combination() {
    let mut phone = with_workbench(&SMALL.replace(r#""op": "-""#, r#""op": "?""#));
    phone.select("r2c2");
    assert_eq!(read(&phone), "3? | in 2 squares | always 1 | 1 2 + | 1 3 × ÷ | 1 4 −");
}

#[test]
fn striking_one_out_is_a_move_and_the_rest_are_written_as_notes() {
    let mut phone = with_workbench(SMALL);
    phone.select("r2c1");
    strike(&mut phone, "1 2");
    assert!(phone.report().running);
    phone.tap("Undo");
    assert_eq!(read(&phone), "2÷ | in 2 squares | always 2 · never 3 | 1 2 | 2 4");
    phone.tap("Redo");
    phone.relaunch();
    assert_eq!(read(&phone), "2÷ | in 2 squares | ~1 2~ | 2 4");
    strike(&mut phone, "2 4");
    assert!(!phone.control("Write as notes").enabled);
    strike(&mut phone, "2 4");
    phone.put("r3c2", 2);
    phone.select("r2c1");
    phone.tap("Write as notes");
    assert_eq!((phone.notes("r2c1"), phone.notes("r3c1")), (vec![2, 4], vec![4]));
    phone.tap("Clear the tray");
    assert_eq!(read(&phone), "2÷ | in 2 squares | always 2 · never 3 | 1 2 | 2 4");
    phone.tap("Undo");
    phone.tap("Undo");
    assert_eq!((read(&phone).as_str(), phone.notes("r2c1")), ("2÷ | in 2 squares | ~1 2~ | 2 4", vec![]));
}

#[test]
fn it_names_the_numbers_that_every_remaining_combination_has_and_that_none_has() {
    let mut phone = Phone::with(HARD_KILLER);
    phone.select("r3c8");
    assert_eq!(read(&phone), "30 | in 5 squares | 15789 | 24789 | 25689 | 34689 | 35679 | 45678");
    strike(&mut phone, "45678");
    strike(&mut phone, "15789");
    assert_eq!(workbench(&phone).summary, "always 9 · never 1");
    assert_eq!(workbench(&phone).combinations[0].spoken, "1, 5, 7, 8, 9, struck out");
}

#[test]
fn it_is_on_from_nine_up_and_any_tray_turns_it_on_or_off() {
    let mut phone = Phone::new();
    let is_on = |phone: &mut Phone, size| {
        phone.start("killer", size, Level::Gentle);
        phone.control("Show the workbench").selected
    };
    assert_eq!([6, 9].map(|size| is_on(&mut phone, size)), [false, true]);
    phone.tap("Show the workbench");
    phone.select("r1c1");
    // The target is still repeated large.
    assert!(!workbench(&phone).heading.is_empty() && workbench(&phone).combinations.is_empty());
    assert_eq!([9, 6].map(|size| is_on(&mut phone, size)), [false, false]);
    phone.tap("Show the workbench");
    phone.relaunch();
    assert_eq!([6, 9].map(|size| is_on(&mut phone, size)), [true, true]);
}

#[test]
fn a_player_who_had_combinations_listed_has_the_workbench_on_every_tray() {
    let record = r#"{"format":1,"value":{"preferences":{"assists":["combinations"]}}}"#;
    let line = format!("{{\"crc\":{},\"record\":{record}}}\n", crc32fast::hash(record.as_bytes()));
    let mut phone = Phone::new();
    phone.relaunch_after(|folder| std::fs::write(folder.join("settings.jsonl"), line).unwrap());
    phone.open(SMALL);
    assert!(phone.control("Show the workbench").selected);
    phone.tap("Show the workbench");
    assert!(!phone.control("Show the workbench").selected);
}
