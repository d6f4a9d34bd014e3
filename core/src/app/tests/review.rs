//! How it went.

use super::*;

fn scrubber(phone: &Phone) -> Scrubber {
    let Some(Block::Scrubber { scrubber }) = phone.blocks().into_iter().next() else { panic!("no scrubber") };
    scrubber
}

#[test]
fn it_opens_at_the_longest_pause_with_the_step_that_was_open_and_leads_to_a_drill() {
    let mut phone = Phone::with(SMALL);
    phone.put("r1c1", 1);
    phone.wait(20);
    phone.put("r1c2", 2);
    phone.wait(100);
    phone.note("r4c4", &[1, 2]);
    phone.wait(35);
    phone.solve_in(0);
    phone.tap("How it went");
    assert_eq!(
        phone.prose(),
        "Your longest pause was 2:15. The easiest step then was “Single-square cage”, in row 3, column 3."
    );
    assert_eq!(scrubber(&phone).value, "0:20 · move 2 of 18 · 2 right");
    assert!(phone.label("r3c3").contains("Pointed at") && phone.label("r4c4").contains("empty"));
    phone.send(Action::Scrub { position: 3 });
    phone.hit(&arrow(ArrowKey::Right));
    assert!(phone.label("r4c4").contains("notes 1 and 2"));
    phone.send(Action::Scrub { position: 999 });
    assert_eq!(scrubber(&phone).value, "2:35 · move 18 of 18 · 16 right");
    phone.tap("Practise it");
    assert_eq!((phone.screen().title.as_str(), phone.screen().subtitle.as_str()), ("Single-square cage", "Practice"));
    phone.send(Action::Back);
    assert_eq!(phone.screen().title, "How it went");
}

#[test]
fn it_shows_where_a_wrong_number_went_in_if_it_stood_for_long() {
    for (seconds, is_told) in [(5, false), (90, true)] {
        let mut phone = Phone::with(SMALL);
        phone.note("r4c4", &[1]);
        phone.wait(7);
        phone.put("r1c1", 2);
        phone.put("r3c3", 1);
        phone.wait(seconds);
        phone.solve_in(0);
        phone.tap("How it went");
        assert_eq!(phone.prose().contains("A wrong 2 went into row 1, column 1 at 0:07, and stood for 1:30."), is_told);
        if is_told {
            assert!(phone.prose().contains("A wrong number was in the way."));
            phone.tap("Show where it went in");
            assert!(phone.label("r1c1").contains("Marked wrong") && scrubber(&phone).position == 2);
        }
    }
}
