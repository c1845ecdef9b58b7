//! The rules of the open puzzle. Its pictures are moves from a real search of a small board.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use egui::{Sense, Ui, Vec2, vec2};
use itertools::Itertools as _;

use crate::app::ui::widgets::{UiContext, picture_ui, small_ui};
use crate::picture::{draw_edge_tried, draw_look, draw_move};
use crate::puzzle::{Board, Kind, Puzzle, Refusal};
use crate::search::{Attempt, Cursor, MoveOutcome, Recording, Settings};
use crate::study::Searches;
use crate::text::t;

/// One row of the dialog holds this many.
const MAX_PICTURES: usize = 4;
/// The moves that are pictured come from this many pops at most, since the search is made in every frame.
const EXAMPLE_POPS: u32 = 200;

pub(super) fn rules_ui(ui: &mut Ui, cx: &mut UiContext<'_>) {
    match cx.state.scenario().kind() {
        Some(kind) => puzzle_ui(ui, cx, kind),
        None => run_ui(ui, cx),
    }
}

fn run_ui(ui: &mut Ui, cx: &UiContext<'_>) {
    let lang = cx.lang;
    ui.label(t!(lang, "run-rules"));
    ui.label(t!(lang, "run-state"));
    if let Some(checked) = cx.state.searches().and_then(Searches::checked) {
        let kind = checked.puzzle.board().kind;
        ui.label(t!(lang, "run-checked-by", puzzle = lang.puzzle(kind), rules = lang.phrase(kind.about().rules)));
    }
}

fn puzzle_ui(ui: &mut Ui, cx: &mut UiContext<'_>, kind: Kind) {
    let lang = cx.lang;
    ui.label(lang.phrase(kind.about().rules));
    ui.horizontal_wrapped(|ui| {
        // Of symbols that differ only in their letter, one stands for all.
        for &symbol in
            kind.format().symbols.iter().filter(|_| kind != Kind::GRAPH).unique_by(|symbol| symbol.look.name.en)
        {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(28.0), Sense::hover());
            picture_ui(ui, cx, |canvas| draw_look(canvas, symbol.look, rect.center(), 28.0));
            let spelling =
                if kind.format().has_ends() { String::new() } else { format!(" (“{}”)", symbol.spelling()) };
            ui.label(format!("{}{spelling}   ", lang.look(symbol.look)));
        }
    });
    if let Ok(puzzle) = Puzzle::new(&Board::example(kind)) {
        let mut recording = Recording::new(&puzzle, &Settings::plain(kind.schema()));
        recording.advance(EXAMPLE_POPS);
        examples_ui(ui, cx, &recording);
    }
    ui.label(lang.phrase(kind.about().state));
    let problem = itertools::join(kind.problems(), ", ");
    let none = kind.schema().printed(kind.schema().no_solution);
    let id = if problem.is_empty() { "rules-input" } else { "rules-judge" };
    small_ui(ui, t!(lang, id, problem, none, input = lang.input_of(kind)));
}

/// The first move of each sort. Those that queue a state come first, and a plain step off the board comes last.
fn examples(recording: &Recording) -> Vec<(Cursor, Attempt)> {
    let mut examples = Vec::new();
    let mut sorts = HashSet::new();
    for pop in 1..=recording.pops() {
        for (moves, attempt) in (1..).zip(recording.pop(pop).attempts) {
            let is_seen = matches!(attempt.outcome, MoveOutcome::Seen(_));
            // On a graph, meeting a mark is all that can stop a move.
            if (!is_seen || attempt.step.vertex.is_some()) && sorts.insert(Sort::of(recording, pop, attempt)) {
                examples.push((Cursor { pop, moves: Some(moves) }, attempt));
            }
        }
    }
    examples.sort_by_key(|(_, attempt)| {
        let is_off_board = attempt.outcome == MoveOutcome::Refused(Refusal::OFF_BOARD);
        (is_off_board, !attempt.outcome.is_queued())
    });
    examples
}

/// What makes a move worth a picture of its own.
#[derive(PartialEq, Eq, Hash)]
struct Sort {
    outcome: Discriminant<MoveOutcome>,
    refusal: Option<&'static str>,
    is_step: bool,
    changes_what_is_carried: bool,
}

impl Sort {
    fn of(recording: &Recording, pop: u32, attempt: Attempt) -> Self {
        let carried = |state| recording.world().pieces(state).first().map(|piece| piece.carried);
        let from = recording.popped(pop).state;
        Self {
            outcome: discriminant(&attempt.outcome),
            refusal: match attempt.outcome {
                MoveOutcome::Refused(refusal) => Some(refusal.name),
                _ => None,
            },
            is_step: attempt.step.is_step(),
            changes_what_is_carried: attempt.outcome.state().is_some_and(|to| carried(to) != carried(from)),
        }
    }
}

fn examples_ui(ui: &mut Ui, cx: &mut UiContext<'_>, recording: &Recording) {
    let style = cx.style;
    let width = ((ui.available_width() - 30.0) / MAX_PICTURES as f32).max(130.0);
    let width = if recording.axes().is_graph() { 1.5 * width } else { width };
    ui.horizontal_wrapped(|ui| {
        for (cursor, attempt) in examples(recording).into_iter().take(MAX_PICTURES) {
            let (rect, _) = ui.allocate_exact_size(vec2(width, width + style.size.small * 3.0), Sense::hover());
            let (picture, words) = rect.split_top_bottom_at_y(rect.top() + width);
            let outcome = style.lang.outcome(recording, recording.popped(cursor.pop).state, attempt);
            let caption = format!("{}: {outcome}", style.lang.step(recording.axes(), attempt.step));
            picture_ui(ui, cx, |canvas| {
                let draw = if recording.axes().is_graph() { draw_edge_tried } else { draw_move };
                draw(canvas, picture, recording, cursor);
                canvas.paragraph(&caption, words.shrink2(vec2(8.0, 0.0)), style.size.small, style.theme.muted);
            });
        }
    });
}
