//! One technique, on a position where it is the next step. In a lesson the player is shown where it is, and finds what
//! it gives; in a drill they find the place too.

use std::sync::Arc;

use calcudoku_engine::draw::HintScene;
use calcudoku_engine::logic::{self, Practice, Step, Technique};
use calcudoku_engine::puzzle::{Cell, Digit, Mask, Op, Puzzle};

use super::Lesson;
use crate::Language;
use crate::boards::play::{Play, Remark};
use crate::boards::{BoardScreen, Camera, Context, digit_on_keypad};
use crate::game::{Assist, Assists, Game, Hint, Square};
use crate::view::{Action, Fault, Gesture, Haptic, Intent, TrayView, Wording};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Idea,
    /// The place is yet to be found.
    Search,
    Task,
    Done,
}

pub(super) struct Drill {
    play: Play,
    step: Step,
    stage: Stage,
    is_lesson: bool,
}

impl Drill {
    pub fn lesson(technique: Technique) -> Self {
        let mut drill = Self::new(technique.practice(), Stage::Idea);
        let values = drill.play.game.puzzle().values();
        let idea = match (technique, Op::Add.apply(values)) {
            (Technique::HouseSum | Technique::RegionSum, Some(total)) => {
                phrase!(
                    "lesson-total",
                    idea = technique.idea(),
                    total = total,
                    first = values[0],
                    last = values[values.len() - 1]
                )
            }
            _ => technique.idea(),
        };
        let buttons =
            (Some((phrase!("drill-try"), Gesture::Next.into())), Some((phrase!("practise-it"), drill.another())));
        drill.play.remark = Some(Remark::lighting(idea, HintScene::default()).offering(buttons.0, buttons.1));
        drill
    }

    pub fn search(position: Practice) -> Self {
        let mut drill = Self::new(position, Stage::Search);
        drill.play.remark = Some(drill.searching(drill.search_task()));
        drill
    }

    fn new(Practice { puzzle, answer, numbers, ruled_out }: Practice, stage: Stage) -> Self {
        let step = logic::Guide::default()
            .next_step(&puzzle, &numbers, &ruled_out)
            .expect("a practice position has a next step");
        let (candidates, is_lesson) = (logic::candidates(&puzzle, &numbers, &ruled_out), stage == Stage::Idea);
        // A lesson shows notes where the step relies on them or strikes one out, unless that would give a number away.
        // In a drill that would give the place away, so all squares have them, unless the numbers alone will do.
        let needs_notes = step.place.is_none() || ruled_out.iter().any(|digits| !digits.is_empty());
        let has_notes = |cell: Cell| {
            let is_used = step.shown.iter().chain(&step.remove).any(|&(used, _)| used == cell);
            let is_relied_on = is_used && step.place.is_none_or(|(placed, _)| placed != cell);
            numbers[cell].is_none() && if is_lesson { is_relied_on } else { needs_notes }
        };
        let square = |cell: Cell| {
            let notes = if has_notes(cell) { candidates[cell] } else { Mask::EMPTY };
            Square { number: numbers[cell], notes, ruled_out: ruled_out[cell], ..Square::default() }
        };
        let squares = puzzle.layout().cells().map(square).collect();
        Self { play: Play::new(Game::new(Arc::new(puzzle), answer).posed(squares)), step, stage, is_lesson }
    }

    fn hint(&self) -> Hint {
        Hint::Step { step: Box::new(self.step.clone()), rests_on_notes: false }
    }

    fn another(&self) -> Action {
        Intent::Drill(self.step.technique.id().to_owned()).into()
    }

    fn search_task(&self) -> Phrase {
        if self.step.place.is_some() { phrase!("drill-find-place") } else { phrase!("drill-find-remove") }
    }

    fn searching(&self, text: Phrase) -> Remark {
        let idea = (phrase!("drill-idea"), Lesson::Technique(self.step.technique).into());
        Remark::lighting(text, HintScene::default())
            .offering(Some((phrase!("drill-where"), Gesture::Hint.into())), Some(idea))
    }

    /// None if the step does place this digit there, or does remove it.
    fn objection(&self, cell: Cell, digit: Digit) -> Option<Phrase> {
        let (game, layout) = (&self.play.game, self.play.game.puzzle().layout());
        let (square, value, is_answer) = (game.squares()[cell], layout.value(digit), game.answer()[cell] == digit);
        Some(match self.step.place {
            Some(place) if place == (cell, digit) => return None,
            None if removes(&self.step, cell, digit) => return None,
            _ if square.number.is_some() => phrase!("drill-filled"),
            Some(_) if is_answer => phrase!("drill-true-place", value = value),
            Some(_) => {
                let mut tried = game.numbers();
                tried[cell] = Some(digit);
                let why = logic::why_wrong(game.puzzle(), &tried, game.answer(), cell);
                why.unwrap_or_else(|| phrase!("drill-unproven", value = value))
            }
            None if !square.notes.has(digit) => phrase!("drill-no-such-note", value = value),
            None if is_answer => phrase!("drill-must-stay", value = value),
            None => phrase!("drill-true-removal", value = value),
        })
    }

    /// The technique may work in several places, and any of them will do.
    fn other_step(&self, cell: Cell, digit: Digit) -> Option<Step> {
        let game = &self.play.game;
        let ruled_out: Vec<Mask> = game.squares().iter().map(|square| square.ruled_out).collect();
        let mut steps = self.step.technique.steps(game.puzzle(), &game.numbers(), &ruled_out).into_iter();
        if self.step.place.is_some() {
            steps.find(|step| step.place == Some((cell, digit))).map(|step| Step { remove: Vec::new(), ..step })
        } else {
            steps.find(|step| step.place.is_none() && removes(step, cell, digit))
        }
    }

    fn judge(&mut self, digit: Digit, context: &mut Context<'_>) -> Result<(), Fault> {
        let cell = if self.stage == Stage::Task { Some(self.question()) } else { self.play.camera.chosen };
        if let Some(step) = cell.filter(|_| self.stage == Stage::Search).and_then(|cell| self.other_step(cell, digit)) {
            self.step = step;
        }
        let Some(why) = cell.map_or(Some(phrase!("choose-a-square")), |cell| self.objection(cell, digit)) else {
            return self.conclude(true, context);
        };
        context.vibrate(Haptic::Refusal);
        if self.stage == Stage::Task {
            self.ask(Some(why), context);
        } else {
            self.play.say(self.searching(phrase!("drill-missed", why = why)), context);
        }
        Ok(())
    }

    /// The square that is asked about, once the place is shown.
    fn question(&self) -> Cell {
        self.step.place.map_or_else(|| self.step.remove[0].0, |(cell, _)| cell)
    }

    /// `objection` is what was wrong with the last try.
    fn ask(&mut self, objection: Option<Phrase>, context: &mut Context<'_>) {
        let (cell, pointer) = (self.question(), self.step.pointer.clone());
        let square = self.play.game.puzzle().layout().square_name(cell);
        let task = match self.step.place {
            Some(_) => phrase!("drill-place", pointer = pointer, square = square),
            None => phrase!("drill-remove", pointer = pointer, square = square),
        };
        let mut remark = Remark::pointer(&self.play.game, &self.hint());
        remark.parts[0].text = objection.map_or(task, |why| phrase!("drill-missed", why = why));
        remark.lasting = false;
        self.stage = Stage::Task;
        self.play.choose(cell);
        self.play.say(remark.offering(None, Some((phrase!("explain-and-apply"), Action::Apply))), context);
    }

    fn conclude(&mut self, found: bool, context: &mut Context<'_>) -> Result<(), Fault> {
        if found {
            context.vibrate(Haptic::Success);
        }
        self.stage = Stage::Done;
        self.play.pointing = Some(self.hint());
        self.play.act(Gesture::Apply, &mut context.unassisted())?;
        let buttons = if self.is_lesson {
            (Some((phrase!("practise-it"), self.another())), Lesson::Technique(self.step.technique).onward())
        } else {
            (Some((phrase!("drill-another"), self.another())), None)
        };
        self.play.remark = self.play.reason.take().map(|mut reasoning| {
            reasoning.lasting = false;
            if found {
                reasoning.parts[0].text = phrase!("drill-right", reason = reasoning.parts[0].text.clone());
            }
            reasoning.offering(buttons.0, buttons.1)
        });
        Ok(())
    }
}

fn removes(step: &Step, cell: Cell, digit: Digit) -> bool {
    step.remove.iter().any(|&(other, digits)| other == cell && digits.has(digit))
}

impl BoardScreen for Drill {
    fn camera(&self) -> &Camera {
        &self.play.camera
    }

    fn camera_mut(&mut self) -> &mut Camera {
        &mut self.play.camera
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        Some(self.play.game.puzzle())
    }

    fn act(&mut self, gesture: Gesture, context: &mut Context<'_>) -> Result<(), Fault> {
        match (gesture, self.stage) {
            (Gesture::Tap(cell) | Gesture::Focus(cell), _) => self.play.choose(cell),
            (Gesture::Zoom | Gesture::ShowGrid(_), _) | (Gesture::Next | Gesture::Previous, Stage::Done) => {
                self.play.act(gesture, context)?;
            }
            (Gesture::Next | Gesture::Press(_) | Gesture::Type(_), Stage::Idea) | (Gesture::Hint, Stage::Search) => {
                self.ask(None, context);
            }
            (Gesture::Press(value) | Gesture::Type(value) | Gesture::Note(value), Stage::Task | Stage::Search) => {
                self.judge(digit_on_keypad(self.play.game.puzzle().values(), value)?, context)?;
            }
            (Gesture::Apply, Stage::Task) => self.conclude(false, context)?,
            _ => {}
        }
        Ok(())
    }

    fn view(&mut self, words: Language, assists: &Assists) -> TrayView {
        let mut view = self.play.view(words, &(assists & &[Assist::PackedNotes].into()));
        Lesson::Technique(self.step.technique).entitle(&mut view, words);
        if !self.is_lesson {
            view.subtitle = phrase!("drill").say(words);
        }
        let is_over = self.stage == Stage::Done && self.play.remark.as_ref().is_some_and(|remark| !remark.has_more());
        if let Some(notice) = view.notice.as_mut().filter(|_| is_over) {
            notice.controls.push(words.control(phrase!("lesson-done"), Action::Back));
        }
        view.tools.clear();
        view.insets.iter_mut().filter(|inset| inset.spots.is_empty()).for_each(|inset| inset.control = None);
        view
    }

    fn finished_lesson(&self) -> Option<&'static str> {
        (self.stage == Stage::Done).then_some(self.step.technique.id())
    }
}
