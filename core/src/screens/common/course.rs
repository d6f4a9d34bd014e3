//! Where the player stands in the course, and which lesson comes next.

use calcudoku_engine::logic::Technique;

use crate::course::{LearningPath, Lesson, LessonRequest};
use crate::store::{Settings, Store};
use crate::ui::{Route, Ui};
use crate::view::{Block, Control, Pictogram, RowView};
use crate::words::{Phrase, phrase};

/// One hint may be chance, since a hint takes whichever step comes next.
const HINTS_FOR_A_LESSON: u32 = 2;

pub fn is_finished(lesson: Lesson, store: &Store) -> bool {
    match lesson {
        Lesson::Tray(chapter) => store.results.has(chapter.id),
        _ => store.settings.value.finished_lessons.contains(lesson.id()),
    }
}

/// The part of the first lesson to go on with. None once that has been finished or dismissed.
pub fn invitation(store: &Store) -> Option<LessonRequest> {
    let learning = &store.settings.value.learning;
    if learning.has_declined || is_finished(Lesson::FirstGame, store) {
        return None;
    }
    let has_skipped = learning.last_lesson.as_ref().is_some_and(|(_, id)| id == Lesson::FirstGame.id());
    let is_past_magic = has_skipped || is_finished(Lesson::MagicSquare, store);
    let lesson = if is_past_magic { Lesson::FirstGame } else { Lesson::MagicSquare };
    Some(LessonRequest::on_path(lesson, LearningPath::Calcudoku))
}

/// The one that had the last lesson, or else the one for the kind that was played last.
pub fn followed_path(settings: &Settings) -> LearningPath {
    let of_last_game = settings.last_variant.as_ref().map(LearningPath::of);
    settings.learning.last_lesson.as_ref().map(|&(path, _)| path).or(of_last_game).unwrap_or(LearningPath::Calcudoku)
}

/// What hints have been needed for, or else the next step of the path. None once all is finished.
pub fn next_lesson(store: &Store) -> Option<LessonRequest> {
    if let Some(technique) = most_needed(&store.settings.value, HINTS_FOR_A_LESSON) {
        let is_practice = is_finished(Lesson::Technique(technique), store);
        return Some(LessonRequest { is_practice, ..LessonRequest::of(technique) });
    }
    let followed = followed_path(&store.settings.value);
    let mut paths = [followed].into_iter().chain(LearningPath::ALL);
    paths.find_map(|path| Some(LessonRequest::on_path(next_on(path, store)?, path)))
}

/// It goes on from the last lesson, so that whoever skips ahead is not sent back until the end.
pub fn next_on(path: LearningPath, store: &Store) -> Option<Lesson> {
    let last = store.settings.value.learning.last_lesson.as_ref().filter(|(own, _)| *own == path);
    let onward = path.lessons().skip_while(|lesson| last.is_some_and(|(_, id)| id != lesson.id()));
    let is_invited = invitation(store).is_some();
    onward.chain(path.lessons()).find(|&lesson| !is_finished(lesson, store) && (is_invited || !lesson.is_first()))
}

/// Of those with so many recent hints, the one that was most in the way. A hint of a higher level counts for more,
/// since the easy ones come along with it.
fn most_needed(settings: &Settings, least_hints: u32) -> Option<Technique> {
    let needed = Technique::ALL.iter().copied().filter(|&technique| settings.recent_hints(technique) >= least_hints);
    needed.max_by_key(|&technique| settings.recent_hints(technique).saturating_mul(technique.weight()))
}

pub fn next_lesson_button<M>(ui: &Ui<'_, M>) -> Option<Control> {
    Some(ui.link(phrase!("next-lesson"), Route::Lesson(next_lesson(ui.store)?)))
}

/// The card that Home and Learn both have.
pub fn next_lesson_row<M>(ui: &Ui<'_, M>, request: LessonRequest) -> RowView {
    let lesson = request.lesson;
    let name = if request.is_practice { practise(lesson) } else { lesson.name() };
    let detail = match (request.path, lesson.technique()) {
        (Some(path), _) => path
            .chapter_with(lesson)
            .map(|chapter| phrase!("path-and-chapter", path = path.name(), chapter = chapter.name())),
        (None, technique) => technique.map(|technique| needed_hints(ui, technique)),
    };
    let link = ui.link(name, Route::Lesson(request)).showing(Pictogram::Learn);
    let detail = detail.map(|detail| ui.say(detail)).unwrap_or_default();
    RowView { overline: ui.say(phrase!("next-lesson")), ..RowView::link(link, detail, None) }
}

pub fn most_needed_drill<M>(ui: &Ui<'_, M>) -> Option<Block> {
    let technique = most_needed(ui.settings(), 1)?;
    let link = ui.link(practise(Lesson::Technique(technique)), Route::Lesson(LessonRequest::practice(technique)));
    Some(ui.row(link.showing(Pictogram::Practise), needed_hints(ui, technique)))
}

fn practise(lesson: Lesson) -> Phrase {
    phrase!("practise-technique", technique = lesson.name())
}

fn needed_hints<M>(ui: &Ui<'_, M>, technique: Technique) -> Phrase {
    phrase!("needed-hints", hints = ui.settings().recent_hints(technique))
}
