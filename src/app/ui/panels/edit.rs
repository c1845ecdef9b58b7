//! The Edit panel: the tools, the size of the board, and ways to get a new one.

use std::sync::Arc;

use egui::{Popup, Ui, Vec2};

use crate::app::action::{Action, command_key};
use crate::app::command::{Command, FileCommand};
use crate::app::document::{EditCommand, GraphCommand, Tool};
use crate::app::ui::widgets::{UiContext, action_ui, command_ui, number_ui, pill, small_ui, tile_ui};
use crate::picture::{draw_look, is_drawn_whole};
use crate::puzzle::{Board, Cell, GraphBoard, Kind, Supply};
use crate::text::{Lang, t};

/// The longest side that any puzzle's judge gives. A larger board can still be opened and edited.
const MAX_SIDE: u32 = 1000;

pub(super) fn edit_ui(ui: &mut Ui, cx: &mut UiContext<'_>, board: &Board) {
    match &board.graph {
        Some(graph) => graph_ui(ui, cx, graph),
        None => tools_ui(ui, cx, board),
    }
    ui.horizontal(|ui| {
        ui.add_enabled_ui(cx.state.session().document().can_undo(), |ui| action_ui(ui, cx, Action::Undo, false));
        ui.add_enabled_ui(cx.state.session().document().can_redo(), |ui| action_ui(ui, cx, Action::Redo, false));
    });
    ui.separator();
    if board.graph.is_none() {
        size_ui(ui, cx, board);
        ui.separator();
    }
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
    let lang = cx.lang;
    let tool = cx.state.editor().tool();
    let format = board.format();
    if format.wall().is_none() {
        return small_ui(ui, t!(lang, if format.has_ends() { "edit-ends-hint" } else { "edit-tiles-hint" }));
    }
    command_ui(ui, cx, &t!(lang, "edit-hand"), tool == Tool::Hand, EditCommand::Take(Tool::Hand));
    ui.horizontal_wrapped(|ui| {
        for &symbol in board.format().symbols {
            let name = lang.look(symbol.look);
            let stamp = Tool::Stamp(symbol);
            let tile = tile_ui(ui, cx, Vec2::splat(40.0), &name, tool == stamp, |canvas, rect| {
                draw_look(canvas, symbol.look, rect.center(), 30.0);
            });
            if tile.on_hover_text(name).clicked() {
                cx.push(EditCommand::Take(stamp));
            }
        }
    });
    small_ui(ui, tool_hint(cx.lang, board, tool));
    small_ui(ui, t!(lang, "edit-keyboard-hint", ctrl = command_key(cx.os)));
}

fn graph_ui(ui: &mut Ui, cx: &mut UiContext<'_>, graph: &GraphBoard) {
    let lang = cx.lang;
    if !is_drawn_whole(&graph.graph) {
        return small_ui(ui, t!(lang, "edit-graph-large"));
    }
    small_ui(ui, t!(lang, "edit-graph-hint"));
    small_ui(ui, t!(lang, "edit-graph-keyboard-hint", ctrl = command_key(cx.os)));
    ui.horizontal_wrapped(|ui| {
        command_ui(ui, cx, &t!(lang, "edit-add-vertex"), false, EditCommand::Graph(GraphCommand::Add));
        let arranged = Board::of_graph(GraphBoard { places: Arc::default(), ..graph.clone() });
        ui.add_enabled_ui(!graph.places.is_empty(), |ui| {
            command_ui(ui, cx, &t!(lang, "edit-arrange"), false, EditCommand::Replace(arranged));
        });
    });
    let Some(vertex) = cx.state.editor().graph().chosen(graph) else {
        return small_ui(ui, t!(lang, "edit-no-vertex"));
    };
    ui.horizontal_wrapped(|ui| {
        ui.label(t!(lang, "edit-vertex", vertex = graph.graph.names().of(vertex)));
        for (id, is_on, command) in [
            ("edit-make-start", graph.start() == vertex, GraphCommand::MakeStart(vertex)),
            ("edit-make-goal", graph.goal == Some(vertex), GraphCommand::ToggleGoal(vertex)),
            ("edit-remove-vertex", false, GraphCommand::Remove(vertex)),
        ] {
            command_ui(ui, cx, &t!(lang, id), is_on, EditCommand::Graph(command));
        }
    });
}

fn tool_hint(lang: Lang, board: &Board, tool: Tool) -> String {
    let has_bar = board.format().things().iter().any(|thing| thing.supply == Supply::Bar);
    match tool {
        Tool::Hand if has_bar => format!("{} {}", t!(lang, "edit-hand-hint"), t!(lang, "edit-turn-hint")),
        Tool::Hand => t!(lang, "edit-hand-hint"),
        Tool::Stamp(symbol) => t!(lang, "edit-stamp-hint", thing = lang.look(symbol.look)),
    }
}

fn size_ui(ui: &mut Ui, cx: &mut UiContext<'_>, board: &Board) {
    let floors = board.floors;
    let rows = board.rows();
    let cols = board.grid.cols();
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

/// A field for each number of the judge's input, so that the keyboard can set it.
fn ends_ui(ui: &mut Ui, cx: &mut UiContext<'_>, board: &Board, ends: [Cell; 2]) {
    let lang = cx.lang;
    let side = board.rows();
    let is_line = board.format().is_line();
    if !is_line {
        let typed = ui.horizontal(|ui| number_ui(ui, &t!(lang, "edit-side"), side, 1..=MAX_SIDE.max(side))).inner;
        if let Some(side) = typed {
            cx.push(EditCommand::Resize { floors: 1, rows: side, cols: side });
        }
    }

    let last = if is_line { (*board.format().judge_sides.end()).max(board.grid.cols() - 2) } else { side - 1 };
    for (index, (end, thing)) in ends.into_iter().zip(board.format().things()).enumerate() {
        ui.push_id(index, |ui| {
            ui.horizontal_wrapped(|ui| {
                let name = lang.look(thing.look);
                let mut moved = ends;
                moved[index] = if is_line {
                    Cell::new(0, coordinate_ui(ui, &format!("{name} ({})", thing.spelling()), end.col, last))
                } else {
                    let row = coordinate_ui(ui, &t!(lang, "edit-end-row", thing = name), end.row, last);
                    let col = coordinate_ui(ui, &t!(lang, "edit-end-col"), end.col, last);
                    Cell::new(row, col)
                };
                if moved != ends {
                    cx.push(EditCommand::SetEnds(moved));
                }
            });
        });
    }
}

/// A field for a row or a column. Returns its value, changed or not.
fn coordinate_ui(ui: &mut Ui, label: &str, value: i32, last: u32) -> i32 {
    number_ui(ui, label, value as u32, 0..=last).map_or(value, |typed| typed as i32)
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
