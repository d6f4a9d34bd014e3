//! A puzzle from elsewhere becomes a game only once it is proved to have one answer.

use calcudoku_engine::exchange::ExchangeError;
use calcudoku_engine::generator::Variant;
use calcudoku_engine::puzzle::{Digit, Level, Puzzle};
use calcudoku_engine::solver::{self, Answers};
use calcudoku_engine::{Cancel, logic};

use super::launch::{new_game_id, waiting_with};
use crate::store::{EditorDraft, GameLabel, JournalHeader};
use crate::ui::{Completion, Context, Dialog, DialogKind, Route};
use crate::view::{Fault, Outcome};
use crate::words::{Phrase, phrase};

pub struct Proved {
    pub puzzle: Puzzle,
    pub answer: Vec<Digit>,
    pub level: Option<Level>,
}

/// Why a well-formed puzzle cannot be played.
pub struct Unplayable {
    pub cause: Phrase,
    /// It has no answer or several, and the editor can show where it goes wrong.
    editor_helps: bool,
}

impl Proved {
    /// This is slow.
    pub fn new(puzzle: &Puzzle, cancel: &Cancel) -> Result<Self, Unplayable> {
        let refused = |cause| Err(Unplayable { cause, editor_helps: false });
        let faulty = |plain_cause| {
            // The puzzle may rest on a rule that is given only in words.
            let missing_rule = ExchangeError::without_one_answer(puzzle.setters_rules());
            Err(Unplayable { cause: missing_rule.map_or(plain_cause, |error| error.phrase()), editor_helps: true })
        };
        let is_full = puzzle.givens().iter().all(Option::is_some);
        match solver::search(puzzle, solver::DEFAULT_BUDGET, cancel) {
            Answers::One(_) if is_full => refused(phrase!("opened-full")),
            Answers::One(answer) => Ok(Self { level: logic::level(puzzle), puzzle: puzzle.clone(), answer }),
            Answers::None => faulty(match puzzle.wrong_total() {
                Some(total) => phrase!("opened-wrong-total", total = total),
                None => phrase!("opened-no-answer"),
            }),
            Answers::Several(_) => faulty(phrase!("opened-several-answers")),
            Answers::Unknown => refused(phrase!("opened-unknown")),
        }
    }

    /// The id of the waiting game that has this puzzle, which is begun if there is none.
    pub fn keep(self, is_inferred: bool, cx: &mut Context) -> String {
        let Self { puzzle, answer, level } = self;
        let size = puzzle.values().len() as u8;
        if let Some(id) = waiting_with(&puzzle, |label| label.variant.is_imported() && label.size == size, cx) {
            return id;
        }
        let id = new_game_id(cx);
        let label = GameLabel { inferred: is_inferred, ..GameLabel::new(id.clone(), Variant::imported(), size, level) };
        cx.store.begin(JournalHeader::new(label, cx.now(), puzzle, &answer));
        id
    }
}

/// The slow part of opening one puzzle.
pub fn prove_and_play(puzzle: &Puzzle, cancel: &Cancel) -> Outcome<Completion> {
    prove_and_play_imported(puzzle, false, cancel)
}

/// The same for one that was read from a text, whose rules may have been inferred.
pub fn prove_and_play_imported(puzzle: &Puzzle, is_inferred: bool, cancel: &Cancel) -> Outcome<Completion> {
    match Proved::new(puzzle, cancel) {
        Ok(proved) => Ok(Completion::new(move |cx| {
            let id = proved.keep(is_inferred, cx);
            cx.go(Route::Continue(id));
        })),
        Err(Unplayable { cause, editor_helps: true }) => Ok(fail_and_offer_editor(puzzle, cause)),
        Err(Unplayable { cause, editor_helps: false }) => Err(Fault::malformed(cause)),
    }
}

fn fail_and_offer_editor(puzzle: &Puzzle, cause: Phrase) -> Completion {
    let action = Route::EditCopy(Box::new(EditorDraft::copy_of(puzzle))).into();
    let kind = DialogKind::Remedy { label: phrase!("draft-open"), action };
    Completion::fallible(|cx| {
        cx.dialogs.push(Dialog { title: phrase!("did-not-work"), paragraphs: vec![cause.clone()], kind });
        Err(Fault::malformed(cause))
    })
}
