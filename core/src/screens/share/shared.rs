//! One puzzle as a friend gets it: a picture of the empty tray, a sentence, and a link.

use calcudoku_engine::draw::{self, CardText, Theme};
use calcudoku_engine::exchange::{share_link, sudokupad_link};
use calcudoku_engine::puzzle::{Description, Digit, Level, Puzzle};
use calcudoku_engine::{Language, rules};

use super::files::{file_name, write_for_sharing};
use crate::screens::common::names::{game_name, headline, with_level};
use crate::store::GameLabel;
use crate::ui::{Completion, Context};
use crate::view::{Effect, Fault, GameError, Outcome};
use crate::words::{Phrase, phrase};

/// In pixels. Messengers shrink a wider picture.
const PICTURE_WIDTH: usize = 1200;

pub struct SharedPuzzle {
    pub name: String,
    pub level: Option<Level>,
    pub puzzle: Puzzle,
    /// None for a draft that does not have just one.
    pub answer: Option<Vec<Digit>>,
}

impl SharedPuzzle {
    pub fn of_game(label: &GameLabel, puzzle: &Puzzle, answer: &[Digit], cx: &Context) -> Self {
        let settings = &cx.store.settings.value;
        // A link carries no variant, so a mix's name travels as the title.
        let titled = settings
            .mix_name(&label.variant)
            .and_then(|name| Puzzle::new(&Description { title: name.to_owned(), ..puzzle.describe() }).ok());
        Self {
            name: game_name(settings, &label.variant, puzzle, cx.language),
            level: label.level,
            puzzle: titled.unwrap_or_else(|| puzzle.clone()),
            answer: Some(answer.to_vec()),
        }
    }

    /// Its name and its level.
    pub fn heading(&self, language: Language) -> String {
        with_level(&self.name, self.level, language)
    }

    /// None for a puzzle that the site cannot hold.
    pub fn browser_link(&self, language: Language) -> Option<String> {
        let answer = self.puzzle.layout().values_of(self.answer.as_deref().unwrap_or_default());
        sudokupad_link(&self.puzzle, &answer, language).ok()
    }

    /// The words on its picture.
    pub fn card_text(&self, language: Language) -> CardText {
        let author = Some(self.puzzle.author()).filter(|author| !author.is_empty());
        let author = author.map(|author| phrase!("share-author", author = headline(author)));
        let details: Vec<String> =
            self.level.map(Level::name).into_iter().chain(author).map(|detail| detail.say(language)).collect();
        CardText { heading: self.name.clone(), detail: details.join(" · "), footer: phrase!("app-name").say(language) }
    }

    pub fn share(&self, cx: &mut Context) {
        let sentence = phrase!("share-line", about = self.heading(cx.language));
        self.share_as(&self.card_text(cx.language), &sentence, cx);
    }

    /// Shares it with other words on the picture, and another sentence before the link.
    pub fn share_as(&self, card: &CardText, sentence: &Phrase, cx: &mut Context) {
        let text = format!("{} {}", sentence.say(cx.language), self.invitation(cx.language));
        let path = cx.scratch_folder.join(file_name(&self.name, "png"));
        cx.draw(draw::card(&self.puzzle, card), Theme::Light.palette(false), PICTURE_WIDTH, |pixels, cx| {
            cx.wait_for(phrase!("busy-writing"), move |_| {
                let path = write_for_sharing(&path, &png_file(&pixels)?)?;
                let effect = Effect::ShareFile { path, media_type: "image/png".to_owned(), text: Some(text) };
                Ok(Completion::new(|cx| cx.effects.push(effect)))
            });
        });
    }

    /// Where no browser can play it, the rules come along, for a friend who has only the picture.
    fn invitation(&self, language: Language) -> String {
        if let Some(link) = self.browser_link(language) {
            return format!("{}\n{link}", phrase!("share-in-browser").say(language));
        }
        let rules: Vec<String> = rules::of(&self.puzzle).iter().map(|rule| rule.text.say(language)).collect();
        let in_app = phrase!("share-in-app").say(language);
        format!("{in_app}\n{}\n\n{}", share_link(&self.puzzle), rules.join(" "))
    }
}

fn png_file(rgba: &[u8]) -> Outcome<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, PICTURE_WIDTH as u32, (rgba.len() / 4 / PICTURE_WIDTH) as u32);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(rgba));
    written.map_err(|error| Fault::new(GameError::Storage, phrase!("system-says", reason = error.to_string())))?;
    Ok(file)
}
