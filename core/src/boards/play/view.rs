//! A game in play, as a shell draws it.

use calcudoku_engine::draw::{self, EnlargedTenthBox, Figure, Ink, Layers, Scene};
use calcudoku_engine::puzzle::Digit;

use super::{Play, Remark};
use crate::Language;
use crate::boards::{bare_view, number_entries};
use crate::game::{Assist, Assists};
use crate::view::{
    Block, BoardView, Gesture, Notice, Page, Pictogram, SquareAction, SquareChoice, Tone, Tool, TrayView, Wording,
};
use crate::words::phrase;

impl Play {
    pub fn view(&mut self, words: Language, assists: &Assists) -> TrayView {
        let mut view = if self.paused { self.paused_view(words) } else { self.playing_view(words, assists) };
        view.shortcuts.extend(self.active_camera().zoom_control(words));
        view.shortcuts.push(words.control(phrase!("rules"), Page::Rules).showing(Pictogram::Help).being(Tool::Rules));
        view.tools = self.tools(words, assists);
        view.keys = self.keys(words, assists);
        view.shape.workbench = self.has_workbench(assists);
        view.shape.usual_keys = self.game.puzzle().values().len() as i32;
        view
    }

    pub(super) fn has_workbench(&self, assists: &Assists) -> bool {
        assists.contains(&Assist::Workbench) && !self.game.puzzle().cages().is_empty()
    }

    fn paused_view(&self, words: Language) -> TrayView {
        let camera = self.active_camera();
        let cover = Figure::Tile { frame: camera.drawing.bounds, radius: 0.1, stroke: 0.0, ink: Ink::Card };
        let labels = vec![phrase!("paused").say(words); camera.drawing.squares.len()];
        let mut view = bare_view(camera.board(Layers { fills: Vec::new(), marks: vec![cover] }, labels), words);
        let play_on = words.control(phrase!("play-on"), Gesture::Pause(false)).primary();
        view.sheet = vec![words.paragraph(phrase!("paused"), Tone::Normal), Block::buttons([play_on])];
        view
    }

    fn playing_view(&mut self, words: Language, assists: &Assists) -> TrayView {
        let has_workbench = self.has_workbench(assists) && !self.game.is_solved();
        let (workbench, left_over) = has_workbench.then(|| self.workbench(words)).unzip();
        let pointer = self.pointer();
        let remark = self.remark.as_ref().or(pointer.as_ref()).or(self.reason.as_ref());
        let scene = Scene { left_over: left_over.unwrap_or_default(), ..self.scene(remark, assists) };
        let notice = remark.map(|remark| {
            let notice = remark.notice(self.game.puzzle().layout(), words);
            let covers_keys = notice.dismiss.is_some() && notice.expand.is_none();
            Notice { undo: covers_keys.then(|| self.undo(words)), ..notice }
        });
        let board = self.board(&scene, words);
        TrayView {
            notice,
            workbench: workbench.or_else(|| self.target_alone(words).filter(|_| self.camera.zooms())),
            insets: self.insets(&scene, has_workbench, words),
            ..bare_view(board, words)
        }
    }

    fn board(&mut self, scene: &Scene, words: Language) -> BoardView {
        let puzzle = self.game.puzzle();
        let mut labels = self.labels.of(puzzle, scene, words);
        let mut board = match &self.enlarged {
            None => self.camera.board(draw::layers(puzzle, scene), labels),
            Some(camera) => {
                let labels = camera.cells().map(|cell| std::mem::take(&mut labels[cell])).collect();
                camera.board(EnlargedTenthBox::of(puzzle).layers(scene), labels)
            }
        };
        let shown = self.active_camera().cells().zip(0..);
        board.selected =
            shown.filter(|(cell, _)| self.selection.cells.contains(cell)).map(|(_, index)| index).collect();
        board.entries = number_entries(puzzle.values(), self.mode == crate::game::Mode::Notes, words);
        if self.selects_several && !self.game.is_solved() {
            board.drags = true;
            let action = |(label, choice): (crate::words::Phrase, _)| SquareAction { label: label.say(words), choice };
            let cages = [
                (phrase!("choose-its-cage"), SquareChoice::Cage),
                (phrase!("toggle-its-cage"), SquareChoice::ToggleCage),
            ];
            let cages = cages.into_iter().filter(|_| !puzzle.cages().is_empty());
            board.square_actions =
                [(phrase!("toggle-square"), SquareChoice::Toggle)].into_iter().chain(cages).map(action).collect();
        }
        board
    }

    fn scene(&self, remark: Option<&Remark>, assists: &Assists) -> Scene {
        let (numbers, chosen, squares) = (self.game.numbers(), self.camera.chosen, self.game.squares());
        let is_plain = self.selection.cells.iter().eq(&chosen) && !self.selection.adding;
        let equal = self.armed(assists).or(chosen.filter(|_| is_plain).and_then(|cell| numbers[cell]));
        Scene {
            notes: squares.iter().map(|square| square.notes).collect(),
            packs_notes: assists.contains(&Assist::PackedNotes),
            colours: squares.iter().map(|square| square.colour.filter(|_| !self.game.is_solved())).collect(),
            chosen,
            selected: (!is_plain).then(|| self.selection.to_vec()),
            equal: equal.filter(|_| assists.contains(&Assist::EqualNumbers)),
            ringed: self.game.clashes().into_iter().chain(remark.and_then(|remark| remark.ringed)).collect(),
            marked: self.game.marked(),
            doubted: self.game.doubted(),
            trial: self.game.trial(),
            hint: remark.filter(|_| !self.game.is_solved()).map(|remark| remark.scene(squares)).unwrap_or_default(),
            ..Scene::of(numbers)
        }
    }

    pub(super) fn armed(&self, assists: &Assists) -> Option<Digit> {
        self.armed.filter(|_| assists.contains(&Assist::NumberFirst))
    }
}
