//! A seed or a date gives one puzzle on every platform. CI checks these hashes on x86-64 and on arm64.
//!
//! After a deliberate change to the generator, pin them anew: `INSTA_UPDATE=always cargo test --test seeds`.

use calcudoku_core::{App, Cancel, Offer, generate};

fn hash(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}

#[test]
fn a_seed_gives_the_pinned_puzzle_of_every_offer() {
    // Both halves count, so a platform that kept only 32 bits would differ.
    const SEED: u64 = 0x0123_4567_89AB_CDEF;
    let line = |offer: Offer| {
        let puzzle = generate(offer, SEED, &Cancel::default()).unwrap().puzzle;
        format!("{} {} {} {}", offer.variant, offer.size, offer.level.id(), hash(&puzzle.to_json()))
    };
    insta::assert_snapshot!("offers", Offer::all().into_iter().map(line).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_date_gives_the_pinned_daily() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::open(folder.path(), folder.path());
    let line = |which: &str| {
        app.command(&format!("daily {which}")).unwrap();
        app.work().unwrap();
        let report = serde_json::to_value(app.game_report().unwrap()).unwrap();
        let puzzle = &report["puzzle"];
        format!("{which}: {} {}", puzzle["variant"].as_str().unwrap(), hash(&puzzle.to_string()))
    };
    let week = (3..=9).flat_map(|day| ["calcudoku", "killer", "guest"].map(|kind| format!("2025-03-{day:02} {kind}")));
    let dailies: Vec<String> =
        week.chain(["calcudoku", "killer"].map(|kind| format!("2025-03-03 {kind} tough"))).collect();
    insta::assert_snapshot!("dailies", dailies.iter().map(String::as_str).map(line).collect::<Vec<_>>().join("\n"));
}
