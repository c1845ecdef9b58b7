//! The edges of the search tree: solid from a parent, and dashed for a move that met a visited state.

use emath::{Align2, Pos2, Rect, vec2};
use itertools::Itertools as _;

use super::plan::Plan;
use crate::picture::board::bezier;
use crate::picture::canvas::{Canvas, Pen, Theme};
use crate::picture::pane::Side;
use crate::puzzle::Move;
use crate::search::{Attempt, Entry, Mark, MoveOutcome, Recording};

pub(super) fn draw(canvas: &mut Canvas, plan: &Plan<'_>, side: &Side<'_>) {
    let theme = canvas.style.theme;
    let moment = &side.moment;
    let nodes = plan.nodes().map(|(id, rect)| (side.recording.entry(id), rect)).collect_vec();
    for &(entry, rect) in nodes.iter().filter(|(entry, _)| moment.is_popped(entry.id)) {
        draw_other_moves(canvas, plan, side, entry, rect);
    }

    let pen_of = |entry: Entry| pen_of_edge(theme, plan, side, entry);
    // The boldest go on top.
    for &(entry, rect) in nodes.iter().sorted_by(|(a, _), (b, _)| pen_of(*a).width.total_cmp(&pen_of(*b).width)) {
        let Some(parent) = side.recording.parent(entry.id) else { continue };
        let pen = pen_of(entry);
        let end = rect.left_center();
        match plan.rect_of(parent) {
            Some(from) => canvas.line(curve(from, rect, 0.0, plan.gap), pen),
            // Its parent is folded away.
            None => canvas.line([end - vec2(1.6 * canvas.style.size.small, 0.0), end], pen),
        }
    }
    // An edge of a graph has no letter.
    if side.recording.axes().is_graph() {
        return;
    }
    // A letter goes over every edge, since those of other nodes pass by it.
    for &(entry, rect) in &nodes {
        if let Some(step) = move_to(side.recording, entry) {
            draw_letter(canvas, step, rect.left_center() - vec2(0.6, 0.7) * canvas.style.size.small, pen_of(entry));
        }
    }
}

/// The pen for the edge that leads to `entry`.
fn pen_of_edge(theme: &Theme, plan: &Plan<'_>, side: &Side<'_>, entry: Entry) -> Pen {
    if plan.path.contains(&entry) {
        Pen::new(4.0, theme.goal)
    } else if side.moment.just_queued().contains(&entry.id) {
        Pen::new(3.0, theme.queued)
    } else {
        Pen::new(1.5, theme.muted)
    }
}

/// The move that queued `entry`. It is `None` for a start, and where the moves are not known.
fn move_to(recording: &Recording, entry: Entry) -> Option<Move> {
    let parent = recording.parent(entry.id)?;
    let pop = recording.pop_that_queued(entry.id);
    let queues_entry = |attempt: &Attempt| {
        attempt.outcome == MoveOutcome::Queued(entry.state) && attempt.step.cost() + parent.depth == entry.depth
    };
    // Two moves of one pop may both queue a state. Its twins then take them in turn.
    let is_twin = |&id: &u32| id < entry.id && recording.entry(id) == Entry { id, ..entry };
    let twins = recording.queued_by(pop).take(64).filter(is_twin).count();
    recording.pop(pop).attempts.into_iter().filter(queues_entry).nth(twins).map(|attempt| attempt.step)
}

/// Every such move of the entry that is popped or pointed at. Of the others only those that lead one depth on, which
/// are other ways that are just as short: all the ways back would bury the tree.
fn draw_other_moves(canvas: &mut Canvas, plan: &Plan<'_>, side: &Side<'_>, entry: Entry, rect: Rect) {
    let theme = canvas.style.theme;
    let moment = &side.moment;
    let is_current = moment.current() == Some(entry);
    let is_chosen = is_current || side.lit() == Some(entry.state);
    let Some(pop) = side.recording.pop_that_took(entry.id).map(|pop| side.recording.pop(pop)) else { return };
    for attempt in if is_current { moment.attempts() } else { &pop.attempts } {
        match attempt.outcome {
            MoveOutcome::Seen(state) => {
                let met = moment.mark_for(state).and_then(Mark::entry).map(|id| side.recording.entry(id));
                let met = met.filter(|met| met.id != entry.id && (is_chosen || met.depth > entry.depth));
                if let Some(to) = met.and_then(|met| plan.rect_of(met)) {
                    let pen = if is_chosen { Pen::new(2.0, theme.ink) } else { Pen::new(1.5, theme.muted) };
                    draw_dashed_edge(canvas, plan, rect, to, pen);
                }
            }
            MoveOutcome::Wins => {
                let from = rect.right_center();
                let em = canvas.style.size.small;
                let pen = Pen::new(3.0, theme.goal);
                canvas.arrow(from, from + vec2(2.2 * em, 0.0), pen);
                draw_letter(canvas, attempt.step, from + vec2(0.6, -0.7) * em, pen);
            }
            MoveOutcome::Queued(_) | MoveOutcome::Refused(_) | MoveOutcome::NeverPopped(_) => {}
        }
    }
}

fn draw_dashed_edge(canvas: &mut Canvas, plan: &Plan<'_>, from: Rect, to: Rect, pen: Pen) {
    let points = curve(from, to, plan.node.y * 0.25, plan.gap);
    canvas.dashes(&points, pen);
    // Without its head, a move back would look like one more way forward.
    if to.left() <= from.left()
        && let Some(&end) = points.last()
    {
        let inwards = if to.left() < from.left() { -1.0 } else { 1.0 };
        canvas.arrow(end - vec2(inwards * (3.0 * pen.width + 4.0), 0.0), end, pen);
    }
}

fn draw_letter(canvas: &mut Canvas, step: Move, center: Pos2, pen: Pen) {
    let size = canvas.style.size.small;
    canvas.fill(Rect::from_center_size(center, vec2(0.8, 0.95) * size), 0.3 * size, canvas.style.theme.card);
    canvas.text(step.letter, center, Align2::CENTER_CENTER, size, pen.color);
}

/// Between the facing sides of two nodes, `below` their middles. Within one column it bows out to the left.
fn curve(from: Rect, to: Rect, below: f32, gap: f32) -> Vec<Pos2> {
    const MAX_BOW: f32 = 26.0;
    let (start, end, reach) = match from.left().total_cmp(&to.left()) {
        std::cmp::Ordering::Less => (from.right_center(), to.left_center(), [0.5, -0.65]),
        std::cmp::Ordering::Equal => {
            (from.left_center() + vec2(0.0, 6.0), to.left_center(), [-(MAX_BOW / gap).min(0.6); 2])
        }
        std::cmp::Ordering::Greater => (from.left_center(), to.right_center(), [-0.5, 0.5]),
    };
    let points = [start, start + vec2(reach[0] * gap, 0.0), end + vec2(reach[1] * gap, 0.0), end];
    bezier(points).map(|point| point + vec2(0.0, below)).collect()
}
