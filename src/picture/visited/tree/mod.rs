//! The search tree: a column for each depth, and a small board for each entry.

mod edges;
mod plan;

use emath::{Align2, Rect, Vec2, pos2, vec2};

use plan::{DepthColumn, PADDING, Plan};

use crate::picture::board::draw_current_thumbnail;
use crate::picture::canvas::{Canvas, Pane, Pen, Style, font, line_height};
use crate::picture::pane::{Heading, Side, Spans};
use crate::picture::queue::card;
use crate::search::{Entry, EntryId, Levels};
use crate::text::t;

pub(crate) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading) {
    let Style { theme, lang, size } = canvas.style;
    let mut parts = vec![Spans::plain(t!(lang, "tree-title"), theme.ink)];
    if side.knows_moves() {
        let key = if side.recording.is_trace() { "tree-inferred" } else { "tree-dashed" };
        parts.push(Spans::plain(t!(lang, key), theme.muted));
    }
    let body = heading.draw(canvas, body, &parts);
    let levels = side.recording.levels();
    if side.moment.queued() > levels.entries {
        canvas.paragraph(&t!(lang, "tree-too-large", count = lang.count(levels.entries)), body, size.body, theme.muted);
        return;
    }
    let Some(plan) = focus(side).and_then(|focus| Plan::new(canvas, body, side, &levels, focus)) else { return };
    for column in plan.columns.iter().filter(|column| !column.places.is_empty()) {
        draw_column(canvas, &plan, column, side);
    }
    edges::draw(canvas, &plan, side);
    for (id, rect) in plan.nodes() {
        draw_node(canvas, rect, side, side.recording.entry(id));
    }
    let rect_of = |state| plan.rect_of(side.recording.entry(side.moment.entry_of(state)?));
    if let Some([Some(tail), Some(head)]) = side.emphasis.arrow.map(|ends| ends.map(rect_of)) {
        canvas.arrow(tail.clamp(head.center()), head.clamp(tail.center()), Pen::new(3.5, theme.lit));
    }
    if let Some(rect) = plan.overview {
        draw_overview(canvas, rect, &plan, side, &levels);
    }
}

/// The entry whose path is picked out: the one that was chosen, or else the one just popped.
fn focus(side: &Side<'_>) -> Option<Entry> {
    let moment = &side.moment;
    let selected = side.show.selected.filter(|spot| spot.side == side.index).and_then(|spot| spot.entry);
    let chosen = selected.or_else(|| moment.entry_of(*side.route().or(side.emphasis.path.as_ref())?.states.last()?));
    let id = chosen.or(moment.current().map(|entry| entry.id)).or_else(|| moment.queue().next());
    id.filter(|id| moment.entries().contains(id)).map(|id| side.recording.entry(id))
}

fn point_at(canvas: &mut Canvas, rect: Rect, side: &Side<'_>, id: EntryId) {
    if canvas.pointer_in(rect).is_some() {
        canvas.pointed = Some(side.spot(side.moment.state_of(id), Some(id)));
    }
}

/// Its depth, and how many nodes are folded away above and below. Each count stands for the nearest of those.
fn draw_column(canvas: &mut Canvas, plan: &Plan<'_>, column: &DepthColumn<'_>, side: &Side<'_>) {
    let Style { theme, lang, size } = canvas.style;
    let DepthColumn { level, rect, places, shown } = column;
    let line = line_height(size.small);
    let strip = rect.with_min_y(rect.top() - line - 2.0).expand2(vec2(PADDING, 0.0));
    canvas.fill(strip, 6.0, theme.card.lerp_to_gamma(theme.page, 0.7));
    let room = plan.node.x + plan.gap - 4.0;
    let mut title = lang.depth_in(side.recording, &level.depth.to_string());
    if font::width(&title, size.small) > room {
        title = level.depth.to_string();
    }
    let top = pos2(strip.center().x, strip.top() + line / 2.0);
    canvas.text(title, top, Align2::CENTER_CENTER, size.small, theme.muted);

    let foot = Rect::from_center_size(pos2(top.x, rect.bottom() - line / 2.0), vec2(room, line));
    let above = shown.start - places.start;
    let below = places.end - shown.end;
    let (left, right) = if above > 0 && below > 0 { foot.split_left_right_at_fraction(0.5) } else { (foot, foot) };
    if above > 0 {
        draw_fold(canvas, left, "↑", above);
        point_at(canvas, left, side, level.entry_at(shown.start - 1));
    }
    if below > 0 {
        draw_fold(canvas, right, "↓", below);
        point_at(canvas, right, side, level.entry_at(shown.end));
    }
}

/// Draws the arrow with as exact a count as there is room for.
fn draw_fold(canvas: &mut Canvas, room: Rect, arrow: &str, count: u32) {
    let Style { theme, lang, size } = canvas.style;
    let mut texts = vec![format!("{arrow}{}", lang.count(count))];
    if count >= 1000 {
        texts.push(format!("{arrow}{}k", count / 1000));
    }
    let text = texts.into_iter().find(|text| font::width(text, size.small) <= room.width());
    canvas.text(text.as_deref().unwrap_or(arrow), room.center(), Align2::CENTER_CENTER, size.small, theme.muted);
}

fn draw_node(canvas: &mut Canvas, rect: Rect, side: &Side<'_>, entry: Entry) {
    let Style { theme, size, .. } = canvas.style;
    if side.featured_state() == Some(entry.state) {
        canvas.add_stop(side.index, Pane::Visited, rect);
    }
    if side.unlanded_entry() == Some(entry) {
        return;
    }
    card::draw_frame(canvas, rect, side, entry);
    // A low node has its picture beside its name.
    let is_low = rect.height() < 3.3 * size.small && rect.height() >= 2.0 * size.small - 0.5;
    let (picture, label) = if is_low {
        rect.shrink(2.0).split_left_right_at_x(rect.left() + rect.height())
    } else {
        let inside = rect.shrink(PADDING).with_max_y(rect.bottom());
        inside.split_top_bottom_at_y(inside.bottom() - line_height(size.small) - 1.0)
    };
    if picture.height() > size.small {
        draw_current_thumbnail(canvas, picture, side, entry.state);
    }

    let name = side.recording.world().axes().spelled(&side.recording.coords(entry.state));
    let (label, name_size) = match side.moment.map() {
        Some(_) => (label, size.small),
        None => (rect, (size.small * rect.height() / (line_height(size.small) + PADDING)).round()),
    };
    let name = font::elide(&name, name_size, rect.width());
    canvas.text(name, label.center() - Vec2::Y, Align2::CENTER_CENTER, name_size, theme.ink);
    // The letter of its move stands at the left.
    card::draw_badges(canvas, rect, rect.right_top() - vec2(3.0, 2.0), side, entry);
    point_at(canvas, rect, side, entry.id);
}

/// The outline of the tree so far, a bar for each depth, with a frame around the depths that are in sight.
fn draw_overview(canvas: &mut Canvas, rect: Rect, plan: &Plan<'_>, side: &Side<'_>, levels: &Levels) {
    let theme = canvas.style.theme;
    let entries = side.moment.entries();
    let len = levels.all.len();
    let every = len.div_ceil((rect.width() / 3.0).max(1.0) as usize);
    let counts: Vec<_> = levels.all.iter().step_by(every).map(|level| (level, level.places_of(&entries))).collect();
    let pitch = rect.width() / len as f32;
    let fullest = counts.iter().map(|(_, places)| places.len()).max().unwrap_or(0);
    let span = |from: usize, to: usize| {
        rect.with_min_x(rect.left() + from as f32 * pitch).with_max_x(rect.left() + to as f32 * pitch)
    };
    for (index, (level, places)) in (0..).step_by(every).zip(counts) {
        if places.is_empty() {
            continue;
        }
        // A few nodes must not look like many, or a stack's tree would not look thin.
        let room = span(index, len.min(index + every));
        let share = places.len() as f32 / fullest.max(8) as f32;
        let bar =
            Rect::from_center_size(room.center(), vec2(room.width() - 1.0, ((rect.height() - 4.0) * share).max(1.5)));
        canvas.fill(bar, 0.0, theme.done[0]);
        point_at(canvas, room, side, level.entry_at(places.start));
    }
    canvas.outline(span(plan.window.start, plan.window.end).expand2(Vec2::X), 3.0, Pen::new(2.0, theme.ink));
}
