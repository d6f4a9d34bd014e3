//! A game's board as a shell draws it.

use calcudoku_engine::draw::{self, EnlargedTenthBox, Layers, Scene};
use calcudoku_engine::rules;

use super::message::{Message, ViewChange};
use super::state::GameBoard;
use crate::game::{Assist, Assists, Hint};
use crate::ui::Ui;
use crate::ui::board::number_entries;
use crate::view::{BoardScreenView, BoardView, SquareAction, SquareChoice};
use crate::words::phrase;

impl GameBoard {
    pub fn view(&self, ui: &Ui<'_, Message>, assists: &Assists) -> BoardScreenView {
        let mut scene = self.scene(assists);
        let mut workbench = None;
        if self.selects_several && !self.game.is_solved() {
            let (panel, squares) = self.panel(ui, assists);
            workbench = Some(panel);
            scene.left_over = squares.left_over;
            scene.proposed = squares.difference.filter(|_| self.is_silent());
        }
        let mut view = self.with_keypad(ui, self.board(ui, &scene), assists);
        let has_long_words = !self.selects_several || self.can_close_notice();
        let is_narrow = has_long_words || !self.game.puzzle().cages().is_empty();
        if !self.game.is_solved() || !self.selects_several {
            (view.inset, view.needs.card.inset) = self.inset(ui, &scene, is_narrow).unzip();
        }
        BoardScreenView { notice: self.notice(ui), workbench, ..view }
    }

    /// For a pause, which must give nothing away.
    pub fn covered_view(&self, ui: &Ui<'_, Message>, assists: &Assists) -> BoardScreenView {
        let camera = self.shown_camera();
        let cover = draw::cover(camera.drawing.bounds);
        let labels = vec![ui.say(phrase!("paused")); camera.drawing.squares.len()];
        let board = camera.board(Layers { fills: Vec::new(), marks: cover }, labels);
        self.with_keypad(ui, BoardView { viewport: camera.whole(), zooms: false, ..board }, assists)
    }

    fn with_keypad(&self, ui: &Ui<'_, Message>, board: BoardView, assists: &Assists) -> BoardScreenView {
        let mut view = ui.bare_board(board);
        view.rules = Some(ui.rules_button(Message::ShowRules));
        view.rule = rules::unseen(self.game.puzzle()).map(|rule| ui.say(rule)).unwrap_or_default();
        view.menu.splice(..0, ui.zoom_button(self.shown_camera(), Message::View(ViewChange::Zoom)));
        view.keys = self.keys(ui, assists);
        view.modes = self.modes(ui);
        view.tools = self.tools(ui);
        view.needs.usual_keys = self.game.puzzle().values().len() as i32;
        view
    }

    fn board(&self, ui: &Ui<'_, Message>, scene: &Scene) -> BoardView {
        let puzzle = self.game.puzzle();
        let labels = self.labels.of(puzzle, scene, ui.language);
        let mut board = match &self.enlarged {
            None => self.camera.board(draw::layers(puzzle, scene), labels),
            Some(camera) => {
                let labels = camera.cells().map(|cell| labels[cell].clone()).collect();
                camera.board(EnlargedTenthBox::of(puzzle).layers(scene), labels)
            }
        };
        let shown = self.shown_camera().cells().zip(0..);
        board.selected =
            shown.filter(|(cell, _)| self.selection.cells.contains(cell)).map(|(_, index)| index).collect();
        board.entries = number_entries(puzzle.values(), self.mode, ui.language);
        board.drags = self.selects_several && !self.game.is_solved();
        for &choice in self.square_choices() {
            let label = match choice {
                SquareChoice::Tap | SquareChoice::Toggle => phrase!("toggle-square"),
                SquareChoice::Cage => phrase!("choose-its-cage"),
                SquareChoice::ToggleCage => phrase!("toggle-its-cage"),
            };
            board.square_actions.push(SquareAction { label: ui.say(label), choice });
        }
        board
    }

    /// The ways to select that a square offers besides a tap.
    pub(super) fn square_choices(&self) -> &'static [SquareChoice] {
        if !self.selects_several || self.game.is_solved() {
            &[]
        } else if self.game.puzzle().cages().is_empty() {
            &[SquareChoice::Toggle]
        } else {
            &[SquareChoice::Toggle, SquareChoice::Cage, SquareChoice::ToggleCage]
        }
    }

    fn scene(&self, assists: &Assists) -> Scene {
        let game = self.shown_game();
        let squares = game.squares();
        let chosen = self.camera.chosen;
        let mut scene = Scene {
            notes: squares.iter().map(|square| square.notes).collect(),
            packs_notes: assists.contains(&Assist::PackedNotes),
            tints_cages: assists.contains(&Assist::CageTints),
            chosen,
            ringed: game.clashes(),
            marked: game.marked(),
            doubted: game.doubted(),
            trial: game.trial(),
            ..Scene::of(game.numbers())
        };
        let is_chosen_alone = self.selection.cells.iter().eq(&chosen) && !self.selection.adding;
        if !is_chosen_alone {
            scene.selected = Some(self.selection.to_vec());
        }
        if assists.contains(&Assist::EqualNumbers) {
            let chosen_number = chosen.filter(|_| is_chosen_alone).and_then(|cell| squares[cell].number);
            scene.equal = self.armed(assists).or(chosen_number);
        }
        scene.ringed.extend(self.remark.as_ref().and_then(|remark| remark.ringed));
        if let Some(&Hint::Mistake { cell, .. }) = self.open_reason().map(|reason| &reason.hint)
            && !scene.marked.contains(&cell)
        {
            scene.marked.push(cell);
        }
        // A solved board is shown clean.
        if !self.game.is_solved() {
            scene.corners = squares.iter().map(|square| square.corners).collect();
            scene.kept = self.game.kept().to_vec();
            scene.colours = squares.iter().map(|square| square.colour).collect();
            scene.hint = self.hint_scene();
        }
        scene
    }
}
