use super::message::TextForm;
use super::*;

#[test]
fn the_first_language_we_have_is_chosen() {
    assert_eq!(Language::preferred(["fr-FR", "de-AT", "en"]), Language::German);
    assert_eq!(Language::preferred(["en_GB.UTF-8", "de"]), Language::English);
    assert_eq!(Language::preferred(["del", "ja"]), Language::English);
}

#[test]
fn lists_and_negative_numbers_read_naturally() {
    assert_eq!(Arg::and([-3, 1, 2]).write(Language::English, TextForm::Plain), "−3, 1 and 2");
    assert_eq!(Arg::or([1, 2]).write(Language::German, TextForm::Plain), "1 oder 2");
    assert_eq!(Arg::or([7]).write(Language::English, TextForm::Plain), "7");
}
