//! The rules of the open puzzle. Its pictures are moves from a real search of a small board.

use std::mem::discriminant;

use egui::{Sense, Ui, Vec2, vec2};
use itertools::Itertools as _;

use crate::app::ui::widgets::{UiContext, picture_ui, small_ui};
use crate::picture::{draw_look, draw_move};
use crate::puzzle::{Board, Kind, Puzzle, Refusal};
use crate::search::{Cursor, MoveOutcome, Recording, Settings};
use crate::study::Searches;
use crate::text::t;

const MAX_PICTURES: usize = 4;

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
        for &symbol in kind.format().symbols.iter().unique_by(|symbol| symbol.look.name.en) {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(28.0), Sense::hover());
            picture_ui(ui, cx, |canvas| draw_look(canvas, symbol.look, rect.center(), 28.0));
            let spelling =
                if kind.format().has_ends() { String::new() } else { format!(" (“{}”)", symbol.spelling()) };
            ui.label(format!("{}{spelling}   ", lang.look(symbol.look)));
        }
    });
    if let Ok(puzzle) = Puzzle::new(&Board::example(kind)) {
        let mut recording = Recording::new(&puzzle, &Settings::plain(kind.schema()));
        recording.advance(200);
        examples_ui(ui, cx, &recording);
    }
    ui.label(lang.phrase(kind.about().state));
    small_ui(
        ui,
        t!(
            lang,
            "rules-judge",
            problem = itertools::join(kind.problems(), ", "),
            none = kind.schema().printed(kind.schema().no_solution),
            input = lang.input_of(kind)
        ),
    );
}

/// The first move of each sort: made, refused for each reason, winning.
fn examples_ui(ui: &mut Ui, cx: &mut UiContext<'_>, recording: &Recording) {
    let attempts = (1..=recording.pops()).flat_map(|pop| {
        (1..)
            .zip(recording.pop(pop).attempts)
            .map(move |(moves, attempt)| (Cursor { pop, moves: Some(moves) }, attempt))
    });
    let examples = attempts.filter(|(_, attempt)| !matches!(attempt.outcome, MoveOutcome::Seen(_))).unique_by(
        |(cursor, attempt)| {
            let carried = |state| recording.world().pieces(state)[0].carried;
            let gains =
                attempt.outcome.state().is_some_and(|to| carried(to) != carried(recording.popped(cursor.pop).state));
            let refusal = if let MoveOutcome::Refused(refusal) = attempt.outcome { refusal.name } else { "" };
            (discriminant(&attempt.outcome), refusal, attempt.step.is_step(), gains)
        },
    );
    let is_plain_rim = |outcome| outcome == MoveOutcome::Refused(Refusal::OFF_BOARD);
    let examples = examples.sorted_by_key(|(_, attempt)| (is_plain_rim(attempt.outcome), !attempt.outcome.is_queued()));
    let width = ((ui.available_width() - 30.0) / MAX_PICTURES as f32).max(130.0);
    ui.horizontal_wrapped(|ui| {
        for (cursor, attempt) in examples.take(MAX_PICTURES) {
            let (rect, _) = ui.allocate_exact_size(vec2(width, width + cx.style.size.small * 3.0), Sense::hover());
            let (style, (picture, words)) = (cx.style, rect.split_top_bottom_at_y(rect.top() + width));
            let caption = format!(
                "{}: {}",
                style.lang.step(attempt.step),
                style.lang.outcome(recording, recording.popped(cursor.pop).state, attempt)
            );
            picture_ui(ui, cx, |canvas| {
                draw_move(canvas, picture, recording, cursor);
                canvas.paragraph(&caption, words.shrink2(vec2(8.0, 0.0)), style.size.small, style.theme.muted);
            });
        }
    });
}
