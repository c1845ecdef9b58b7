//! The mistakes that bfscope can make itself: boards that expose them, and which of them a program looks like.

use crate::puzzle::{Board, Effect, Kind, Variation, Variations};
use crate::search::Settings;
use crate::study::answer_of;
use crate::study::hunt::scope::Scope;
use crate::study::hunt::{Hunt, Progress};
use crate::study::trace::can_be_hidden;

const BOARDS_PER_MISTAKE: u64 = 4;
const TRIES_PER_HUNT: u32 = 20_000;

/// The changes to the plain search that can change an answer, and that learners make.
pub(crate) fn known_mistakes(kind: Kind) -> Vec<Settings> {
    let (schema, plain) = (kind.schema(), Settings::plain(kind.schema()));
    let can_change_answer = |each: &Variation| match *each {
        Variation::Forget(axis) => can_be_hidden(&schema.axes.fields()[axis]),
        Variation::Own(mistake) => !matches!(mistake.effect, Effect::LeavesUnmarked(_)),
        Variation::Stack => true,
        Variation::Drain | Variation::MarkOnPop | Variation::NoVisited | Variation::UnmarkedStart => false,
    };
    let singles = schema.variations().into_iter().filter(can_change_answer).map(|each| Variations::from_iter([each]));
    let pieces = schema.axes.pieces().into_iter().rev().filter(|_| schema.axes.is_pair());
    let one_piece_only = pieces.map(|piece| [piece.row, piece.col].into_iter().map(Variation::Forget).collect());
    let varied = one_piece_only.chain(singles).map(|with| {
        // A final first mark does harm only in some orders, which the usual one is not among.
        let orders = plain.order.alternatives();
        let order = &orders[if with.has_effect(Effect::FirstMarkFinal) { orders.len() - 1 } else { 0 }];
        Settings { with, order: order.clone(), ..plain.clone() }
    });
    let limits = schema.limit.into_iter().flat_map(|limit| [Some(limit - 1), Some(limit + 1), None]);
    varied.chain(limits.map(|limit| Settings { limit, ..plain.clone() })).collect()
}

/// A program has its own move order, and some mistakes bite under one order only.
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

/// Those that give all these `answers`, each with a move order under which it does.
pub(super) fn lookalikes(kind: Kind, answers: &[(Board, i64)]) -> Vec<Settings> {
    let matches =
        |settings: &Settings| answers.iter().rev().all(|(board, answer)| answer_of(board, settings) == Some(*answer));
    let in_some_order = |mistake: Settings| {
        let orders = mistake.order.alternatives().into_iter();
        orders.map(|order| Settings { order, ..mistake.clone() }).find(matches)
    };
    known_mistakes(kind).into_iter().filter_map(in_some_order).collect()
}
