//! The mistakes that bfscope can make itself: boards that expose them, and which of them a program looks like.

use crate::puzzle::{Board, Effect, Kind, Schema, Variation, Variations};
use crate::search::Settings;
use crate::study::answer_of;
use crate::study::hunt::scope::Scope;
use crate::study::hunt::{Hunt, Progress};
use crate::study::trace::can_be_hidden;

/// Each is sought under another move order.
const BOARDS_PER_MISTAKE: u64 = 4;
/// Fewer than a hunt of its own gets, since there are many of these and the user is waiting.
const TRIES_PER_HUNT: u32 = 20_000;

/// The changes to the plain search that can change an answer, and that learners make.
pub(crate) fn known_mistakes(kind: Kind) -> Vec<Settings> {
    let schema = kind.schema();
    let plain = Settings::plain(schema);
    let orders = plain.order.alternatives();
    let mut mistakes = Vec::new();
    for with in harmful_variations(schema) {
        // A final first mark does harm only in some orders, which the usual one is not among.
        let order = if with.has_effect(Effect::FirstMarkFinal) { &orders[orders.len() - 1] } else { &orders[0] };
        mistakes.push(Settings { with, order: order.clone(), ..plain.clone() });
    }
    if let Some(limit) = schema.limit {
        for limit in [Some(limit - 1), Some(limit + 1), None] {
            mistakes.push(Settings { limit, ..plain.clone() });
        }
    }
    mistakes
}

/// Forgetting one of two pieces, and then each single variation that can change an answer.
fn harmful_variations(schema: &Schema) -> Vec<Variations> {
    let mut harmful = Vec::new();
    if schema.axes.is_pair() {
        for piece in schema.axes.pieces().into_iter().rev() {
            harmful.push(Variations::from_iter([Variation::Forget(piece.row), Variation::Forget(piece.col)]));
        }
    }
    for variation in schema.variations() {
        if can_change_answer(variation, schema) {
            harmful.push(Variations::from_iter([variation]));
        }
    }
    harmful
}

fn can_change_answer(variation: Variation, schema: &Schema) -> bool {
    match variation {
        Variation::Forget(axis) => can_be_hidden(&schema.axes.fields()[axis]),
        Variation::Own(mistake) => !matches!(mistake.effect, Effect::LeavesUnmarked(_)),
        Variation::Stack => true,
        // A vertex that is queued twice is counted twice.
        Variation::MarkOnPop | Variation::UnmarkedStart => schema.axes.is_graph(),
        Variation::Drain | Variation::NoVisited => false,
    }
}

/// Boards on which the known mistakes give a wrong answer. A program has its own move order, and some mistakes show
/// under one order only, so the rounds are spread evenly over the orders.
pub(super) fn exposing_boards(kind: Kind, scope: Scope, seed: u64) -> impl Iterator<Item = Board> {
    // A number line has few small boards, and a mistake may search all 100,000 places of each.
    let tries = if kind.format().is_line() { TRIES_PER_HUNT / 100 } else { TRIES_PER_HUNT };
    (0..BOARDS_PER_MISTAKE).flat_map(move |round| {
        known_mistakes(kind).into_iter().filter_map(move |mut mistake| {
            let orders = mistake.order.alternatives();
            mistake.order = orders[round as usize * (orders.len() - 1) / (BOARDS_PER_MISTAKE as usize - 1)].clone();
            exposing_board(Hunt::new(kind, &mistake, scope, seed.wrapping_add(round), tries))
        })
    })
}

fn exposing_board(mut hunt: Hunt) -> Option<Board> {
    loop {
        match hunt.step() {
            Progress::Found(board) => return Some(board),
            Progress::NothingFound => return None,
            Progress::Seeking | Progress::Shrinking => {}
        }
    }
}

/// The known mistakes that give all these `answers`, each with a move order under which it does.
pub(super) fn lookalikes(kind: Kind, answers: &[(Board, i64)]) -> Vec<Settings> {
    known_mistakes(kind).iter().filter_map(|mistake| in_matching_order(mistake, answers)).collect()
}

fn in_matching_order(mistake: &Settings, answers: &[(Board, i64)]) -> Option<Settings> {
    let mut candidates = mistake.order.alternatives().into_iter().map(|order| Settings { order, ..mistake.clone() });
    // The last answers are the wrong ones, which rule a candidate out soonest.
    candidates.find(|settings| answers.iter().rev().all(|(board, answer)| answer_of(board, settings) == Some(*answer)))
}
