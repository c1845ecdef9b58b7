use egui::{Popup, Ui, Vec2};

use crate::app::action::{Action, command_key};
use crate::app::command::{Command, FileCommand};
use crate::app::document::{EditCommand, Tool};
use crate::app::ui::widgets::{UiContext, action_ui, command_ui, number_ui, pill, small_ui, tile_ui};
use crate::picture::draw_look;
use crate::puzzle::{Board, Cell, Kind, Supply};
use crate::text::t;

/// The longest side that any puzzle's judge gives. A larger board can still be opened and edited.
const MAX_SIDE: u32 = 1000;

pub(super) fn edit_ui(ui: &mut Ui, cx: &mut UiContext<'_>, board: &Board) {
    tools_ui(ui, cx, board);
    ui.horizontal(|ui| {
        ui.add_enabled_ui(cx.state.session().document().can_undo(), |ui| action_ui(ui, cx, Action::Undo, false));
        ui.add_enabled_ui(cx.state.session().document().can_redo(), |ui| action_ui(ui, cx, Action::Redo, false));
    });
    ui.separator();
    size_ui(ui, cx, board);
    ui.separator();
    fresh_board_ui(ui, cx);
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        for action in [Action::Save, Action::CopyBoard] {
            action_ui(ui, cx, action, false);
        }
    });
    small_ui(ui, t!(cx.lang, "edit-paste-hint", ctrl = command_key(cx.os)));
}

fn tools_ui(ui: &mut Ui, cx: &mut UiContext<'_>, board: &Board) {
    let (lang, tool) = (cx.lang, cx.state.editor().tool());
    let format = board.format();
    if format.wall().is_none() {
        return small_ui(ui, t!(lang, if format.has_ends() { "edit-ends-hint" } else { "edit-tiles-hint" }));
    }
    let has_bar = board.format().things().iter().any(|thing| thing.supply == Supply::Bar);
    command_ui(ui, cx, &t!(lang, "edit-hand"), tool == Tool::Hand, EditCommand::Take(Tool::Hand));
    ui.horizontal_wrapped(|ui| {
        for &symbol in board.format().symbols {
            let (name, stamp) = (lang.look(symbol.look), Tool::Stamp(symbol));
            let tile = tile_ui(ui, cx, Vec2::splat(40.0), &name, tool == stamp, |canvas, rect| {
                draw_look(canvas, symbol.look, rect.center(), 30.0);
            });
            if tile.on_hover_text(name).clicked() {
                cx.push(EditCommand::Take(stamp));
            }
        }
    });
    small_ui(
        ui,
        match tool {
            Tool::Hand if has_bar => format!("{} {}", t!(lang, "edit-hand-hint"), t!(lang, "edit-turn-hint")),
            Tool::Hand => t!(lang, "edit-hand-hint"),
            Tool::Stamp(symbol) => t!(lang, "edit-stamp-hint", thing = lang.look(symbol.look)),
        },
    );
    small_ui(ui, t!(lang, "edit-keyboard-hint", ctrl = command_key(cx.os)));
}

fn size_ui(ui: &mut Ui, cx: &mut UiContext<'_>, board: &Board) {
    let (floors, rows, cols) = (board.floors, board.rows(), board.grid.cols());
    if let Some(ends) = board.ends() {
        return ends_ui(ui, cx, board, ends);
    }
    ui.horizontal_wrapped(|ui| {
        if board.format().fixed_side().is_some() {
            return;
        }
        if let Some(rows) = number_ui(ui, &t!(cx.lang, "edit-rows"), rows, 1..=MAX_SIDE.max(rows)) {
            cx.push(EditCommand::Resize { floors, rows, cols });
        }
        if let Some(cols) = number_ui(ui, &t!(cx.lang, "edit-cols"), cols, 1..=MAX_SIDE.max(cols)) {
            cx.push(EditCommand::Resize { floors, rows, cols });
        }
        if board.format().has_floors()
            && let Some(floors) = number_ui(ui, &t!(cx.lang, "edit-floors"), floors, 1..=MAX_SIDE.max(floors))
        {
            cx.push(EditCommand::Resize { floors, rows, cols });
        }
        if board.format().has_k()
            && let Some(k) = number_ui(ui, "K", board.k, 0..=MAX_SIDE)
        {
            cx.push(EditCommand::SetK(k));
        }
    });
}

/// Each number of the judge's input, so that the keyboard can set it.
fn ends_ui(ui: &mut Ui, cx: &mut UiContext<'_>, board: &Board, ends: [Cell; 2]) {
    let lang = cx.lang;
    let (side, is_line) = (board.rows(), board.format().is_line());
    if !is_line
        && let Some(side) =
            ui.horizontal(|ui| number_ui(ui, &t!(lang, "edit-side"), side, 1..=MAX_SIDE.max(side))).inner
    {
        cx.push(EditCommand::Resize { floors: 1, rows: side, cols: side });
    }
    let last = if is_line { (*board.format().judge_sides.end()).max(board.grid.cols() - 2) } else { side - 1 };
    for (index, (end, thing)) in ends.into_iter().zip(board.format().things()).enumerate() {
        ui.push_id(index, |ui| {
            ui.horizontal_wrapped(|ui| {
                let name = lang.look(thing.look);
                let mut number = |label: String, value: i32| {
                    number_ui(ui, &label, value as u32, 0..=last).map_or(value, |new| new as i32)
                };
                let row = if is_line { 0 } else { number(t!(lang, "edit-end-row", thing = name), end.row) };
                let col = number(
                    if is_line { format!("{name} ({})", thing.spelling()) } else { t!(lang, "edit-end-col") },
                    end.col,
                );
                let mut moved = ends;
                moved[index] = Cell::new(row, col);
                if moved != ends {
                    cx.push(EditCommand::SetEnds(moved));
                }
            });
        });
    }
}

fn fresh_board_ui(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let lang = cx.lang;
    ui.horizontal_wrapped(|ui| {
        command_ui(ui, cx, &t!(lang, "edit-random"), false, Command::RandomBoard);
        if let Some(seed) = number_ui(ui, &t!(lang, "edit-seed"), cx.state.editor().seed(), 0..=u32::MAX) {
            cx.push(EditCommand::SetSeed(seed));
        }
    });
    ui.horizontal_wrapped(|ui| {
        command_ui(ui, cx, &t!(lang, "edit-clear"), false, EditCommand::Clear);
        Popup::menu(&pill(ui, cx, &t!(lang, "edit-new"), false)).show(|ui| {
            for &kind in Kind::ALL {
                if ui.button(lang.puzzle(kind)).clicked() {
                    cx.push(FileCommand::New(kind));
                }
            }
        });
    });
}
