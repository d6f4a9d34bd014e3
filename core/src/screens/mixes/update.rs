//! What the buttons of Mix your own do.

use calcudoku_engine::generator::{GenerateError, Recipe, Request};

use super::link::link;
use super::state::{Message, Mix};
use crate::screens::common::names::tidy_name;
use crate::screens::common::start;
use crate::store::LONGEST_NAME;
use crate::ui::{Completion, Context, Lifecycle, NextPuzzle, ScreenModel, Ui};
use crate::view::{Effect, Fault, Outcome, Screen};
use crate::words::phrase;

impl Lifecycle for Mix {
    fn prepare(&mut self, cx: &mut Context) {
        start::prepare(&self.request, cx);
    }
}

impl ScreenModel for Mix {
    type Message = Message;
    const NAME: &str = "mix";

    fn update(&mut self, message: Message, cx: &mut Context) -> Outcome {
        let recipe = self.request.recipe().clone();
        match message {
            Message::Start(message) => start::update(message, cx),
            Message::ShowSection(section) => self.section = section,
            Message::SetLevel(level) => self.request = Request::at_nearest_level(recipe, level),
            Message::SetSize(size) => self.change_to(recipe.with_size(size))?,
            Message::SetValues(text) => {
                if let Err(error) = recipe.with_values(&text).and_then(|recipe| self.change_to(recipe)) {
                    cx.tell_failure(error.phrase());
                    return Err(Fault::malformed(error.phrase()));
                }
            }
            Message::SetFeature(feature, true) => self.change_to(recipe.with(feature))?,
            Message::SetFeature(feature, false) => self.change_to(recipe.without(feature))?,
            Message::SetSign(sign, on) => self.change_to(recipe.with_sign(sign, on))?,
            Message::Surprise => self.find_surprise(cx),
            Message::Surprised(request) => {
                cx.announce(&request.recipe().summary());
                self.change_to(request.recipe().clone())?;
            }
            Message::Keep(true) => self.keep(self.name(&cx.store.settings.value).to_owned(), cx),
            Message::Keep(false) => {
                // The name stays, so that its trays keep it, and turning the switch on again brings it back.
                let settings = &mut cx.store.settings.value;
                let named = settings.mixes.remove_entry(&self.request.variant()).filter(|(_, name)| !name.is_empty());
                settings.unkept_mixes.extend(named);
            }
            Message::Rename(mix, _) if mix != self.request.variant() => return Err(Fault::no_such_choice()),
            Message::Rename(_, text) => self.keep(tidy_name(&text, LONGEST_NAME), cx),
            Message::Share => {
                let name = self.name(&cx.store.settings.value);
                let line = match name {
                    "" => phrase!("mix-share-line", size = recipe.size(), rules = recipe.summary()),
                    name => phrase!("mix-share-named", name = name, size = recipe.size(), rules = recipe.summary()),
                };
                let text = format!("{}\n{}", line.say(cx.language), link(&self.request, name));
                cx.effects.push(Effect::ShareText { text });
            }
        }
        Ok(())
    }

    fn with_text(field: Message, text: String) -> Option<Message> {
        match field {
            Message::SetValues(_) => Some(Message::SetValues(text)),
            Message::Rename(mix, _) => Some(Message::Rename(mix, text)),
            _ => None,
        }
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        self.page(ui)
    }
}

impl Mix {
    /// In place of the mix that is shown, if one is.
    pub fn show(self, cx: &mut Context) {
        cx.close_top::<Self>();
        cx.show(self);
    }

    fn change_to(&mut self, recipe: Recipe) -> Result<(), GenerateError> {
        self.request = Request::at_nearest_level(recipe.checked()?, self.request.level());
        Ok(())
    }

    fn keep(&self, name: String, cx: &mut Context) {
        let settings = &mut cx.store.settings.value;
        settings.unkept_mixes.remove(&self.request.variant());
        settings.mixes.insert(self.request.variant(), name);
        settings.remember(&self.request);
    }

    /// The puzzle that proves the mix is kept for Start.
    fn find_surprise(&self, cx: &mut Context) {
        let level = self.request.level();
        let seed = cx.random();
        cx.wait_for(phrase!("mix-busy"), move |cancel| {
            let (_, made) = Recipe::surprise(level, seed, cancel)?;
            Ok(Completion::new(move |cx| {
                cx.send(Message::Surprised(made.request.clone()));
                cx.next_puzzle = Some(NextPuzzle::ready(made));
            }))
        });
    }
}
