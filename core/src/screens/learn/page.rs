//! The next lesson, over the chapters of one path. Nothing is locked.

use serde::{Deserialize, Serialize};

use crate::course::{Chapter, DRILLS, LearningPath, Lesson, LessonRequest};
use crate::screens::common::course::{self, is_finished};
use crate::screens::common::pictures;
use crate::store::Store;
use crate::ui::{Context, Lifecycle, Route, ScreenModel, Ui};
use crate::view::{Block, Outcome, Panel, Pictogram, RowView, Screen};
use crate::words::{Phrase, phrase};

pub struct Learn {
    path: LearningPath,
    /// The chapter that has the path's next lesson.
    current: Option<&'static Chapter>,
    /// The one that lists its steps.
    open: Option<&'static Chapter>,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    ShowPath(LearningPath),
    /// Opens a chapter by its id, or closes it.
    Toggle(String),
}

impl Learn {
    pub fn new(store: &Store) -> Self {
        Self { path: course::followed_path(&store.settings.value), current: None, open: None }
    }

    fn chapter(&self, ui: &Ui<'_, Message>, number: i32, chapter: &'static Chapter) -> Panel {
        let is_open = self.open == Some(chapter);
        let steps = chapter.lessons().count();
        let finished = chapter.lessons().filter(|&lesson| is_finished(lesson, ui.store)).count();
        let toggle = ui.button(chapter.name(), Message::Toggle(chapter.id.to_owned())).selected_if(is_open);
        let left = steps - finished;
        let heading = RowView {
            overline: ui.say(phrase!(
                "chapter-progress",
                number = number,
                finished = finished,
                left = left,
                steps = steps
            )),
            progress: Some(finished as f32 / steps as f32),
            accessory: (!is_open).then_some(Pictogram::Expand),
            ..RowView::new(toggle, String::new(), Some(pictures::of_chapter(chapter)))
        };
        let mut blocks = vec![heading.into()];
        if is_open {
            let next = course::next_on(self.path, ui.store);
            let step = |(number, lesson)| self.step(ui, number, lesson, next == Some(lesson));
            blocks.extend((1..).zip(chapter.lessons()).map(step));
        }
        // In a wide window a chapter keeps its column as it opens.
        let panel = Panel { id: chapter.id.to_owned(), ..Panel::plain(blocks) };
        if number > 2 { panel.in_second_column() } else { panel }
    }

    fn step(&self, ui: &Ui<'_, Message>, number: i32, lesson: Lesson, is_next: bool) -> Block {
        let name = if matches!(lesson, Lesson::Tray(_)) { phrase!("lesson-tray-step") } else { lesson.name() };
        let link = ui.link(name, Route::Lesson(LessonRequest::on_path(lesson, self.path)));
        let link = if is_next { link.primary() } else { link.selected_if(is_finished(lesson, ui.store)) };
        RowView { step: Some(number), ..RowView::link(link, ui.say(about_step(ui.store, lesson)), None) }.into()
    }
}

fn about_step(store: &Store, lesson: Lesson) -> Phrase {
    let next_drill = store.settings.value.learning.next_drill.get(lesson.id());
    match (lesson, next_drill) {
        _ if is_finished(lesson, store) => phrase!("lesson-finished"),
        (Lesson::Tray(chapter), _) => phrase!("size-name", size = chapter.request().size()),
        (Lesson::Technique(_), Some(&drill)) => phrase!("lesson-next-drill", drill = drill, drills = DRILLS),
        (Lesson::Technique(_), None) => phrase!("lesson-with-drills"),
        (Lesson::MagicSquare | Lesson::FirstGame, _) => phrase!("learn-to-play-detail"),
    }
}

impl Lifecycle for Learn {
    fn prepare(&mut self, cx: &mut Context) {
        let current = course::next_on(self.path, &cx.store).and_then(|lesson| self.path.chapter_with(lesson));
        if current != self.current {
            self.current = current;
            self.open = current;
        }
    }
}

impl ScreenModel for Learn {
    type Message = Message;
    const NAME: &str = "learn";

    fn update(&mut self, message: Message, _: &mut Context) -> Outcome {
        match message {
            Message::ShowPath(path) => self.path = path,
            Message::Toggle(id) => self.open = Chapter::from_id(&id).filter(|&chapter| self.open != Some(chapter)),
        }
        Ok(())
    }

    fn view(&self, ui: &Ui<'_, Message>) -> Screen {
        let next = course::next_lesson(ui.store).map(|request| course::next_lesson_row(ui, request).into());
        let option =
            |path: LearningPath| ui.button(path.name(), Message::ShowPath(path)).selected_if(path == self.path);
        let paths = Block::Choice { label: String::new(), options: LearningPath::ALL.map(option).into() };
        let mut panels = vec![
            Panel { id: "next".to_owned(), ..Panel::plain(next.into_iter().collect()) },
            Panel::plain(vec![paths]),
        ];
        panels.extend((1..).zip(self.path.chapters()).map(|(number, chapter)| self.chapter(ui, number, chapter)));
        let mut screen = ui.page(phrase!("learn"), panels);
        if let Screen::Page { page } = &mut screen {
            page.shortcuts.push(ui.link(phrase!("techniques"), Route::Techniques).showing(Pictogram::Search));
            page.shortcuts.push(ui.link(phrase!("help"), Route::Help).showing(Pictogram::Help));
        }
        screen
    }
}
