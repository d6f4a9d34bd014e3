use super::font::Font;
use super::pages::{MARGIN, PrintedPage};
use super::sheet::NumberedSheet;
use super::*;
use crate::draw::{self, Figure, Ink};
use crate::puzzle::{Description, Puzzle, samples};
use crate::{Language, rules};

const KILLER: &str = r#""values": [1, 2, 3, 4], "boxes": [2, 2], "cage_repeats": false, "hide_signs": true,
    "cages": [{"cells": ["r1c1", "r1c2"], "op": "+", "target": 3}]"#;

fn sheet(puzzle: Puzzle) -> Sheet {
    Sheet::new(puzzle, Language::English)
}

fn titled(title: &str) -> Sheet {
    sheet(samples::with(&format!(r#""values": [1, 2, 3], "title": {}"#, serde_json::json!(title))))
}

fn worded(rules: &str, message: &str) -> Sheet {
    let rules = rules.to_owned();
    let message = message.to_owned();
    sheet(Puzzle::new(&Description { format: 2, rules, message, ..samples::small().describe() }).unwrap())
}

fn pages_of(sheets: &[Sheet], per_page: usize) -> Vec<PrintedPage> {
    Booklet::new(sheets.to_vec(), per_page as u8, Paper::A4, Language::English).pages(false)
}

fn worksheet(sheets: &[Sheet], title: &str, per_page: u8, paper: Paper) -> Booklet {
    let mut booklet = Booklet::new(sheets.to_vec(), per_page, paper, Language::German);
    booklet.title = title.to_owned();
    booklet.has_name_line = true;
    booklet.suits_two_sides = true;
    booklet
}

fn small_print_of(sheets: &[&Sheet]) -> Vec<String> {
    let numbered: Vec<_> = (1..).zip(sheets).map(|(number, sheet)| NumberedSheet { number, sheet }).collect();
    small_print::paragraphs(&numbered, Language::English)
}

fn texts(page: &PrintedPage) -> Vec<&str> {
    page.iter()
        .filter_map(|figure| if let Figure::Glyphs { text, .. } = figure { Some(&**text) } else { None })
        .collect()
}

fn holds(bytes: &[u8], part: &str) -> bool {
    bytes.windows(part.len()).any(|window| window == part.as_bytes())
}

/// The text as a reader finds it: the codes that are shown, looked up in their font's table of letters.
fn lines_of(pdf: &[u8]) -> Vec<String> {
    let pdf = String::from_utf8_lossy(pdf);
    let letter = |row: &str| char::from_u32(u32::from_str_radix(row.get(8..12)?, 16).ok()?);
    let table = |text: &str| text.split("endbfchar").next().unwrap().lines().filter_map(letter).collect();
    let tables: Vec<Vec<char>> = pdf.split("beginbfchar").skip(1).map(table).collect();
    let line = |text: &str| {
        let font = usize::from(text.starts_with("/B"));
        let shown = text.lines().nth(2).unwrap();
        let bytes = string_bytes(shown.strip_suffix(" Tj").unwrap());
        bytes.as_chunks().0.iter().map(|&code| tables[font][usize::from(u16::from_be_bytes(code)) - 1]).collect()
    };
    pdf.split("\nBT\n").skip(1).map(line).collect()
}

/// The bytes of a PDF string that is written in brackets.
fn string_bytes(written: &str) -> Vec<u8> {
    let mut rest = &written.as_bytes()[1..written.len() - 1];
    let mut bytes = Vec::new();
    loop {
        let (byte, length) = match *rest {
            [] => return bytes,
            [b'\\', b'0', high, low, ..] => ((high - b'0') * 8 + low - b'0', 4),
            [b'\\', b'b', ..] => (8, 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b'f', ..] => (12, 2),
            [b'\\', b'r', ..] => (b'\r', 2),
            [b'\\', letter, ..] => (letter, 2),
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}

#[test]
fn the_answers_follow_the_puzzles_twelve_to_a_page() {
    let sheets = vec![sheet(samples::small()).with_answer().unwrap(); 13];
    assert_eq!([1, 2, 4, 6].map(|per_page| pages_of(&sheets, per_page).len()), [15, 9, 6, 5]);
    let last = pages_of(&sheets, 6).pop().unwrap();
    assert_eq!(texts(&last)[..2], ["Answers", "No. 13 · 4 × 4 · Gentle"]);
    let entered = last.iter().filter(|figure| figure.ink() == Some(Ink::Entered)).cloned().collect();
    assert_eq!(texts(&entered), samples::SMALL_ANSWER.map(|value| value.to_string()));
    assert!(last.iter().all(|figure| !matches!(figure.ink(), Some(Ink::Good | Ink::GoodFill))));
}

#[test]
fn a_puzzle_page_gives_no_answer_away() {
    let pages = pages_of(&[sheet(samples::small()).with_answer().unwrap()], 1);
    assert!(pages[0].iter().all(|figure| figure.ink() != Some(Ink::Entered)));
}

#[test]
fn a_puzzle_with_several_answers_has_neither_level_nor_answer() {
    let open = titled("");
    assert_eq!(open.heading, "3 × 3");
    assert!(open.with_answer().is_none());
}

#[test]
fn puzzles_of_one_kind_share_their_rules_and_others_have_their_own() {
    let sums = r#""values": [1, 2, 3, 4], "cage_repeats": true, "cages": [{"cells": ["r1c1", "r1c2"], "op": "+", "target": 3}]"#;
    let [sums, killer, small] = [samples::with(sums), samples::with(KILLER), samples::small()].map(sheet);
    let all_of_small: Vec<String> = rules::of(&small.puzzle).iter().map(|rule| rule.text.to_string()).collect();
    assert_eq!(small_print_of(&[&sums, &small]), [all_of_small.join(" ")]);

    let mixed = small_print_of(&[&sums, &killer, &small]);
    assert_eq!(mixed[0], format!("Puzzles 1 and 3: {}", all_of_small.join(" ")));
    assert!(mixed[1].starts_with("Puzzle 2: ") && mixed[1].ends_with("never repeats in a cage."), "{mixed:?}");
}

#[test]
fn everything_stays_within_the_margins() {
    let mut sheets: Vec<Sheet> =
        draw::specimens::all().chain(draw::specimens::of_format_2()).map(|(_, puzzle, _)| sheet(puzzle)).collect();
    sheets.insert(1, titled(&"W".repeat(5000)));
    sheets.insert(3, worded(&"W".repeat(5000), &"Well done.\n".repeat(100)));
    for (per_page, paper) in [1, 2, 4, 6].into_iter().flat_map(|count| [(count, Paper::A4), (count, Paper::Letter)]) {
        let [width, height] = paper.size();
        for figure in worksheet(&sheets, "Woche 3", per_page, paper).pages(false).concat() {
            let (start, end) = match figure {
                Figure::Tile { frame, .. } => ((frame.x, frame.y), (frame.x + frame.width, frame.y + frame.height)),
                Figure::Glyphs { ref text, at, size, bold, centred: false, .. } => {
                    ((at.x, at.y - size), (at.x + Font { size, bold }.width(text), at.y))
                }
                _ => continue,
            };
            let inset = start.0.min(start.1).min(width - end.0).min(height - end.1);
            assert!(inset > MARGIN - 0.1, "{figure:?}, {per_page} to a page of {paper:?}");
        }
    }
}

#[test]
fn the_font_has_every_letter_of_the_rules() {
    for (kind, puzzle, _) in draw::specimens::all().chain(draw::specimens::of_format_2()) {
        for language in [Language::English, Language::German] {
            assert!(rules::of(&puzzle).iter().all(|rule| font::has_every_letter(&rule.text.say(language))), "{kind}");
        }
    }
}

#[test]
fn a_title_stays_text() {
    let hostile = titled("</title> & ) Tj \\ \u{1}{ $x }");
    assert!(hostile.to_svg(Language::English).contains("<title>&lt;/title&gt; &amp; ) Tj \\ { $x }</title>"));
    let pdf = booklet(&[titled(") Tj \\ (")], 1, Paper::A4, Language::English);
    assert_eq!(lines_of(&pdf)[0], ") Tj \\ (");
}

#[test]
fn letters_that_the_font_lacks_are_owned_up_to_and_kept() {
    let western = titled("Zoë’s œuvre?");
    let japanese = titled("数独");
    assert_eq!([western.prints_every_letter(), japanese.prints_every_letter()], [true, false]);
    assert!(japanese.to_svg(Language::English).contains("<title>数独</title>"));
    let pdf = booklet(&[japanese], 1, Paper::A4, Language::English);
    assert!(holds(&pdf, "/Title <FEFF657072EC>"));
    let lines = lines_of(&pdf);
    assert!(lines[0] == "3 × 3" && lines.concat().contains("a script that this font lacks"), "{lines:?}");
    for (title, printed) in [("Week 3: 足し算 と 引き算!", "Week 3: …"), ("Birthday 🎂❤\u{fe0f}", "Birthday ")]
    {
        assert_eq!(lines_of(&booklet(&[titled(title)], 1, Paper::A4, Language::English))[0], printed);
    }
}

#[test]
fn lines_that_a_platform_has_drawn_are_printed_as_pictures() {
    let booklet = worksheet(&[titled("שלום"), titled("Cake 🎂")], "算数", 1, Paper::A4);
    let text = booklet.foreign_text().unwrap();
    let (drawing, _) = text.drawing();
    assert_eq!(texts(&drawing.under), ["算数", "Nr. 1 · שלום"]);
    let height = text.pixel_width() as f32 * drawing.bounds.height / drawing.bounds.width;
    let pixels = vec![255; 4 * text.pixel_width() * height as usize];
    assert!(booklet.foreign_text().unwrap().drawn(&pixels[4..]).is_none());
    let pdf = String::from_utf8_lossy(&booklet.to_pdf(text.drawn(&pixels).as_ref())).into_owned();
    assert_eq!([pdf.matches("/ImageMask true").count(), pdf.matches(" Do\n").count()], [2, 3]);
}

#[test]
fn a_worksheet_has_its_title_and_name_line_on_each_page_and_its_answers_on_a_sheet_of_their_own() {
    let sheets = vec![sheet(samples::small()).with_answer().unwrap(); 6];
    let starts = |per_page| {
        let pages = worksheet(&sheets, "Woche 3", per_page, Paper::A4).pages(false);
        pages.iter().map(|page| texts(page)[..2].join("/")).collect::<Vec<_>>()
    };
    assert_eq!(starts(4), ["Woche 3/Name", "Woche 3/Name", "Lösungen · Woche 3/Nr. 1 · 4 × 4 · Gentle"]);
    assert!(starts(6).len() == 3 && starts(6)[1].starts_with("Diese Seite bleibt leer"));
}

#[test]
fn the_usual_paper_is_that_of_the_first_country() {
    let paper = |tags: &str| Paper::usual(&tags.split(' ').map(str::to_owned).collect::<Vec<_>>());
    assert_eq!(["en-US", "es_MX.UTF-8", "zh-Hans-CA", "en fr-CA"].map(paper), [Paper::Letter; 4]);
    assert_eq!(["en-GB en-US", "de", "ca-ES", ""].map(paper), [Paper::A4; 4]);
}

#[test]
fn greek_cyrillic_and_other_latin_letters_print_and_copy() {
    for title in ["Κύκλος ᾠδή", "Жёлтый ґанок Қ", "Łódź ığdır Șase Nguyễn", "Zoe\u{308} −3×÷ „€“ №"]
    {
        let sheet = titled(title);
        assert!(sheet.prints_every_letter(), "{title}");
        assert_eq!(lines_of(&booklet(&[sheet], 1, Paper::A4, Language::English))[0], title);
    }
}

#[test]
fn no_target_is_under_six_points_on_any_page() {
    let specimens = draw::specimens::all().chain(draw::specimens::of_format_2());
    let sheets: Vec<Sheet> =
        specimens.map(|(_, puzzle, answer)| Sheet { puzzle, heading: String::new(), answer: Some(answer) }).collect();
    for (per_page, paper) in [(6, Paper::A4), (6, Paper::Letter), (2, Paper::Letter)] {
        let figures = worksheet(&sheets, "Woche 3", per_page, paper).pages(false).concat();
        let small = figures.iter().find(|figure| matches!(figure, Figure::Glyphs { size, .. } if *size < 5.995));
        assert_eq!(small, None, "{per_page} to a page of {paper:?}");
    }
}

#[test]
fn six_killers_share_a_page_and_a_samurai_has_its_own() {
    let of_kind = |id: &str| {
        let (_, puzzle, answer) = draw::specimens::all().find(|(kind, ..)| kind == id).unwrap();
        Sheet { puzzle, heading: id.to_owned(), answer: Some(answer) }
    };
    let sheets = [vec![of_kind("samurai-killer"); 2], vec![of_kind("tenth-box-cages"); 6]].concat();
    let headings = |page: &PrintedPage| texts(page).iter().filter(|text| text.starts_with("No. ")).count();
    assert_eq!(pages_of(&sheets, 6).iter().map(headings).collect::<Vec<_>>(), [1, 1, 6, 4, 4]);
}

#[test]
fn an_empty_booklet_still_has_a_page() {
    assert!(holds(&booklet(&[], 0, Paper::A4, Language::English), "/Count 1"));
}

#[test]
fn the_setters_rules_are_with_their_puzzle_and_the_message_is_on_a_page_of_its_own() {
    let pages = pages_of(&[worded("Mind the\n\nwalls.", "The corners make 9.")], 1);
    let [front, back] = [0, 1].map(|page| texts(&pages[page]).join("\n"));
    assert!(front.contains("In the setter’s words: Mind the\nwalls.\nThe setter’s message is at the back"), "{front}");
    assert!(!front.contains("corners") && back.contains("4 × 4 · Gentle\nThe corners make 9."), "{back}");

    let pages = pages_of(&[sheet(samples::small()), worded("Mind the walls.", "")], 2);
    assert!(pages.len() == 1 && texts(&pages[0]).contains(&"Puzzle 2, in the setter’s words: Mind the walls."));
}

#[test]
fn long_rules_are_printed_whole_and_legibly_however_many_puzzles_share_a_page() {
    for (words, per_page) in [40, 300, 3000].into_iter().flat_map(|words| [1, 2, 4, 6].map(|count| (words, count))) {
        let pages = pages_of(&vec![worded(&"zebra ".repeat(words), ""); 6], per_page);
        let mut printed = 0;
        for figure in pages.concat() {
            if let Figure::Glyphs { text, size, .. } = figure {
                printed += text.matches("zebra").count();
                assert!(size >= 7.0 || !text.contains("zebra"), "{size} points");
            }
        }
        assert_eq!(printed, 6 * words);
        assert!(words > 40 || pages.len() == 6_usize.div_ceil(per_page));
    }
}

#[test]
fn a_picture_has_the_setters_rules_and_their_message_upside_down() {
    let svg = worded("Odd & even.", "Bravo!").to_svg(Language::English);
    let (upright, turned) = svg.split_once("rotate(180)").unwrap();
    assert!(upright.contains("Odd &amp; even.</text>") && !upright.contains("Bravo") && turned.contains("Bravo!"));
}
