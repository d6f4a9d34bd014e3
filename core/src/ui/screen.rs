//! What a screen is: state, with a message type, an `update`, a key map and a `view`.

use std::any::Any;

use calcudoku_engine::draw::Drawing;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::board::{BoardInput, Camera};
use super::builder::Ui;
use super::context::Context;
use super::token::Token;
use crate::view::{Action, Fault, Keystroke, Outcome, Screen};

pub trait ScreenModel: Lifecycle + Sized {
    /// All that can happen on this screen. A case that no button sends is marked `#[serde(skip)]`, so that no token
    /// can stand for it.
    type Message: Serialize + DeserializeOwned + Send + 'static;

    /// Marks this screen's tokens, so no other screen may have the same.
    const NAME: &'static str;

    fn update(&mut self, message: Self::Message, cx: &mut Context) -> Outcome;

    fn view(&self, ui: &Ui<'_, Self::Message>) -> Screen;

    /// The key map. A key that gives no message is left to the platform.
    fn key(&self, _key: &Keystroke, _cx: &Context) -> Option<Self::Message> {
        None
    }

    /// Puts what the player typed into the message of a text field.
    fn with_text(_field: Self::Message, _text: String) -> Option<Self::Message> {
        None
    }

    /// What a button sends for a message.
    fn action(message: &Self::Message) -> Action {
        Token::action(Self::NAME, message)
    }
}

/// The message type of a screen that has only links.
#[derive(Serialize, Deserialize)]
pub enum NoMessage {}

/// What happens to a screen besides its messages. Most screens need none of it.
pub trait Lifecycle: Any + Send {
    /// Tells this screen from another of its type. A shell scrolls to the top whenever it changes.
    fn instance(&self, _cx: &Context) -> String {
        String::new()
    }

    /// Reads the files and starts the jobs that the view needs. The screen on top gets this after every change.
    fn prepare(&mut self, _cx: &mut Context) {}

    /// Hands the store what it lacks. Every open screen gets this before and after every change.
    fn sync(&mut self, _is_on_top: bool, _cx: &mut Context) {}

    /// The store has changed under the screen, as after a restore. False if the screen must close.
    fn reload(&mut self, _cx: &Context) -> bool {
        true
    }

    fn close(&mut self, _cx: &mut Context) {}

    /// The player has done something other than press a key.
    fn interrupt(&mut self, _cx: &mut Context) -> Outcome {
        Ok(())
    }

    /// Whether there is something that Back closes before it leaves the screen.
    fn has_overlay(&self) -> bool {
        false
    }

    fn close_overlay(&mut self) {}

    /// Turns a touch on the board into the screen's own messages.
    fn touch(&mut self, _input: BoardInput, _cx: &mut Context) -> Outcome {
        Err(Fault::no_game())
    }

    /// None for a screen with no board.
    fn camera(&mut self) -> Option<&mut Camera> {
        None
    }

    /// A picture that only this screen can draw.
    fn drawing(&self, _picture: &str) -> Option<Drawing> {
        None
    }
}

/// A screen whose message type is hidden, so that one stack can hold them all.
pub trait AnyScreen: Lifecycle {
    fn id(&self, cx: &Context) -> String;
    fn render(&self, cx: &Context) -> Screen;
    /// `text` is there if the token is a text field's.
    fn choose(&mut self, token: &Token<'_>, text: Option<String>, cx: &mut Context) -> Outcome;
    /// None for a key that is not in the key map.
    fn message_for(&self, key: &Keystroke, cx: &Context) -> Option<Box<dyn Any + Send>>;
    fn understands(&self, message: &dyn Any) -> bool;
    fn receive(&mut self, message: Box<dyn Any + Send>, cx: &mut Context) -> Outcome;
}

impl<S: ScreenModel> AnyScreen for S {
    fn id(&self, cx: &Context) -> String {
        format!("{}/{}", S::NAME, self.instance(cx))
    }

    fn render(&self, cx: &Context) -> Screen {
        self.view(&Ui::new(cx, |message| S::action(&message)))
    }

    fn choose(&mut self, token: &Token<'_>, text: Option<String>, cx: &mut Context) -> Outcome {
        let mut message = token.read(S::NAME).ok_or_else(Fault::no_such_choice)?;
        if let Some(text) = text {
            message = S::with_text(message, text).ok_or_else(Fault::no_such_choice)?;
        }
        self.update(message, cx)
    }

    fn message_for(&self, key: &Keystroke, cx: &Context) -> Option<Box<dyn Any + Send>> {
        Some(Box::new(self.key(key, cx)?))
    }

    fn understands(&self, message: &dyn Any) -> bool {
        message.is::<S::Message>()
    }

    fn receive(&mut self, message: Box<dyn Any + Send>, cx: &mut Context) -> Outcome {
        let message = message.downcast().map_err(|_| Fault::no_such_choice())?;
        self.update(*message, cx)
    }
}

impl dyn AnyScreen {
    pub fn is<S: ScreenModel>(&self) -> bool {
        self.downcast::<S>().is_some()
    }

    pub fn downcast<S: ScreenModel>(&self) -> Option<&S> {
        (self as &dyn Any).downcast_ref()
    }
}
