//! The queue pane: the entry just popped, then the front and the back of what is waiting.

pub(crate) mod card;
mod slots;

use emath::{Align2, Rect, Vec2, pos2, vec2};

use slots::{GAP, Item, Slots};

use super::canvas::{Canvas, Pane, Pen, Style, TypeScale, Zone, font, line_height};
use super::motion::Beat;
use super::pane::{Heading, Side, Spans};
use crate::search::{Discipline, Entry, Recording};
use crate::text::{Lang, t};

/// A pane lower than this many lines of text is a strip, with one row of cards.
const STRIP_LINES: f32 = 5.6;
/// A strip higher than this many lines has a line under its cards, which names its ends.
const LABELLED_LINES: f32 = 3.4;
/// From a card to the rail above or below it.
const RAIL_GAP: f32 = 4.0;

/// The height of the strip of each of `sides` searches, where all the panes have this much `room`.
pub(super) fn strip_height(size: TypeScale, sides: usize, room: Vec2) -> f32 {
    let line = line_height(size.small);
    let frame = 2.0 * (Canvas::PADDING.y + RAIL_GAP);
    // The less room there is, in lines, the less the queue can have.
    match room.y / line / sides as f32 {
        ..11.0 => line + frame,
        ..15.0 if size == TypeScale::PHONE => line + frame,
        ..21.0 => 2.0 * line + frame - 2.0,
        _ if size == TypeScale::PHONE => 3.0 * line + frame + 2.0,
        _ => line_height(size.claim) + 2.0 * line + frame + size.small * 0.7,
    }
}

pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading) {
    let line = line_height(canvas.style.size.small);
    let body = if side.other.is_none() && suits_one_lane(body, line, side.recording) {
        Rect::from_center_size(body.center(), vec2(body.width(), (STRIP_LINES - 0.1) * line))
    } else {
        body
    };
    let is_strip = body.height() < STRIP_LINES * line;
    let title = Title::of(canvas.style.lang, side);
    let mut labels = None;
    let room = if !is_strip {
        title.draw_above(canvas, body, heading)
    } else if body.height() > LABELLED_LINES * line {
        let (cards, below) = body.split_top_bottom_at_y(body.bottom() - line + 2.0);
        labels = Some(below.with_max_y(below.bottom() + 2.0));
        cards.with_min_x(cards.left() + heading.left)
    } else {
        title.draw_beside(canvas, body, heading)
    };
    let room = if is_strip { room.shrink2(vec2(0.0, RAIL_GAP)) } else { room };
    let slots = Slots::fitting(canvas, room, side, is_strip);
    if slots.cards < 1 {
        return;
    }
    canvas.zones.push(Zone::Queue { rect: body, max_skip: slots.max_skip(&side.moment) });
    if slots.is_one_row {
        draw_rails(canvas, &slots, side);
    }
    if let Some(labels) = labels {
        draw_labels(canvas, labels, &slots, side, &title.in_one_line(heading));
    } else if slots.is_one_row {
        draw_label_in_lane(canvas, &slots, side);
    }
    draw_cards(canvas, &slots, side);
}

/// Whether a pane that is large, as when it is enlarged, holds a queue that is never longer than one row.
fn suits_one_lane(body: Rect, line: f32, recording: &Recording) -> bool {
    const MIN_LINES_WIDE: f32 = 25.0;
    const MAX_CARDS: u32 = 6;
    /// A longer search is not looked through in every frame.
    const MAX_POPS: u32 = 200;
    let is_large = body.width() > MIN_LINES_WIDE * line && body.height() >= STRIP_LINES * line;
    is_large
        && recording.pops() <= MAX_POPS
        && (0..=recording.pops()).all(|pop| recording.queue_len_after(pop) <= MAX_CARDS)
}

/// The two sides of the lane that the cards wait in, and an arrow for the way out of it. A stack's is closed at the end.
fn draw_rails(canvas: &mut Canvas, slots: &Slots, side: &Side<'_>) {
    let pen = Pen::new(2.0, canvas.style.theme.muted);
    let lane = slots.lane.with_max_y(slots.lane.top() + slots.card.y).expand2(vec2(2.0, RAIL_GAP));
    canvas.line([lane.left_top(), lane.right_top()], pen);
    canvas.line([lane.left_bottom(), lane.right_bottom()], pen);
    if side.recording.is_stack() {
        canvas.line([lane.right_top(), lane.right_bottom()], pen);
    }
    if let Some(popped) = slots.popped {
        canvas.arrow(lane.left_center() - Vec2::X * 4.0, popped.right_center() + Vec2::X * 5.0, pen);
    }
}

/// Where no line is left for labels, the far end is named in the lane itself, until the cards reach it.
fn draw_label_in_lane(canvas: &mut Canvas, slots: &Slots, side: &Side<'_>) {
    let Style { theme, lang, size } = canvas.style;
    let [_, far] = names_of_ends(lang, side.recording);
    let end = pos2(slots.lane.right() - GAP, slots.lane.top() + slots.card.y / 2.0);
    let taken = placed_by_now(slots, side).iter().map(|(_, rect)| rect.right()).fold(slots.lane.left(), f32::max);
    if taken + GAP + font::width(&far, size.small) < end.x {
        canvas.text(far, end, Align2::RIGHT_CENTER, size.small, theme.muted);
    }
}

fn names_of_ends(lang: Lang, recording: &Recording) -> [String; 2] {
    if recording.is_stack() {
        [t!(lang, "queue-top"), t!(lang, "queue-bottom")]
    } else if recording.is_used_as(Discipline::Heap) {
        // A heap has a first entry, but no back to join.
        [t!(lang, "queue-front"), String::new()]
    } else {
        [t!(lang, "queue-front"), t!(lang, "queue-back")]
    }
}

/// Names the popped card and the two ends, with the `title` between them if it fits.
fn draw_labels(canvas: &mut Canvas, line: Rect, slots: &Slots, side: &Side<'_>, title: &str) {
    let Style { theme, lang, size } = canvas.style;
    let y = line.center().y;
    if let Some(popped) = slots.popped {
        canvas.text(
            t!(lang, "queue-popped"),
            pos2(popped.center().x, y),
            Align2::CENTER_CENTER,
            size.small,
            theme.muted,
        );
    }
    let [near, far] = names_of_ends(lang, side.recording);
    let ends = font::width(&near, size.small).max(font::width(&far, size.small)) + GAP;
    canvas.text(near, pos2(slots.lane.left(), y), Align2::LEFT_CENTER, size.small, theme.ink);
    canvas.text(far, pos2(slots.lane.right(), y), Align2::RIGHT_CENTER, size.small, theme.ink);
    if font::width(title, size.small) <= slots.lane.width() - 2.0 * ends {
        canvas.text(title, pos2(slots.lane.center().x, y), Align2::CENTER_CENTER, size.small, theme.muted);
    }
}

fn draw_cards(canvas: &mut Canvas, slots: &Slots, side: &Side<'_>) {
    let Style { theme, lang, size } = canvas.style;
    let travelling = side.travelling_entry();
    let mut last_depth = None;
    for (item, rect) in placed_by_now(slots, side) {
        if let Item::More(count) = item {
            let count = lang.count(count);
            let more = if slots.is_count_short { format!("+{count}") } else { t!(lang, "queue-more", count) };
            let more = font::elide(&more, size.small, rect.width() + 2.0 * GAP);
            canvas.text(more, rect.center(), Align2::CENTER_CENTER, size.small, theme.muted);
            last_depth = None;
        }
        let Some(entry) = item.entry() else { continue };
        if Some(entry) == travelling {
            canvas.add_stop(side.index, Pane::Queue, rect);
            if side.playing.is_some() {
                continue;
            }
        }
        if let Item::Waiting(_) = item {
            let is_new_depth = last_depth.replace(entry.depth).is_some_and(|last| last != entry.depth);
            if is_new_depth && !side.recording.is_stack() && rect.left() > slots.lane.left() {
                let x = rect.left() - GAP / 2.0;
                canvas.line([pos2(x, rect.top() - 2.0), pos2(x, rect.bottom() + 2.0)], Pen::new(2.0, theme.ink));
            }
        }
        slots.style.draw(canvas, rect, side, entry);
    }
}

/// The cards where they are in this frame, which may be part of the way from one place to the next.
fn placed_by_now(slots: &Slots, side: &Side<'_>) -> Vec<(Item, Rect)> {
    let skip = side.show.queue_skip;
    let Some(playing) = &side.playing else { return slots.place(&side.moment, skip) };
    let before = slots.place(&playing.before, skip);
    if !matches!(playing.beat, Beat::Pop | Beat::Queue) {
        return before;
    }
    let place_before = |entry: Entry| before.iter().find(|(item, _)| item.entry() == Some(entry)).map(|(_, rect)| rect);
    let mut placed = slots.place(&playing.after, skip);
    for (item, rect) in &mut placed {
        if let Some(before) = item.entry().and_then(place_before) {
            *rect = before.lerp_towards(rect, playing.eased());
        }
    }
    placed
}

/// What the queue is called, and how much is in it.
struct Title {
    name: String,
    /// The variable alone, if a program's queue has one.
    own_name: Option<String>,
    count: String,
    short_count: String,
    is_changed: bool,
}

impl Title {
    fn of(lang: Lang, side: &Side<'_>) -> Self {
        let recording = side.recording;
        let kind = kind_of_queue(lang, recording);
        let own_name = side.queue_name().filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case(&kind));
        let name = own_name.map_or(kind.clone(), |name| format!("{kind} {name}"));
        // A state is counted once it has got there.
        let on_its_way = side.playing.as_ref().filter(|playing| playing.entry.is_some());
        let count = lang.count(on_its_way.map_or(&side.moment, |playing| &playing.before).queue_len());
        let sentinels = side.watched.map_or(0, |watched| watched.sentinels_at(side.moment.cursor.pop));
        let short_count = if sentinels == 0 { count.clone() } else { format!("{count} + {sentinels}") };
        let count = match sentinels {
            0 => t!(lang, if recording.is_trace() { "queue-count-inferred" } else { "queue-count" }, count),
            _ => t!(lang, "queue-count-with-sentinels", count, sentinels),
        };
        let is_changed = side.other.is_some() && !recording.variations().is_empty();
        Self { name, own_name: own_name.map(str::to_owned), count, short_count, is_changed }
    }

    fn in_one_line(&self, heading: &Heading) -> String {
        format!("{} · {}", heading.name.as_ref().unwrap_or(&self.name), self.count)
    }

    /// Returns the room that is left.
    fn draw_above(&self, canvas: &mut Canvas, body: Rect, heading: &Heading) -> Rect {
        let Style { theme, size, .. } = canvas.style;
        // In a narrow pane, which search it is matters more than that it is a queue.
        let fits = |name: &&String| font::width(name, size.small) <= body.width() - heading.left;
        if let Some(name) = heading.name.as_ref().filter(fits)
            && body.width() <= size.small * 20.0
        {
            return Heading { name: Some(name.clone()), ..*heading }.draw(
                canvas,
                body,
                &[Spans::plain(&self.count, theme.muted)],
            );
        }
        let name = heading.name.clone().filter(|name| *name != self.name && body.width() > size.small * 20.0);
        let parts = [Spans::plain(&self.name, theme.ink), Spans::plain(&self.count, theme.muted)];
        Heading { name, ..*heading }.draw(canvas, body, &parts)
    }

    /// Writes it at the left of a low strip that is wide enough. Returns the room that is left.
    fn draw_beside(&self, canvas: &mut Canvas, body: Rect, heading: &Heading) -> Rect {
        let Style { theme, size, .. } = canvas.style;
        let left = body.with_min_x(body.left() + heading.left);
        if body.width() < size.small * 34.0 {
            return left;
        }
        let (label, rest) = left.split_left_right_at_x(left.left() + size.small * 7.0);
        let label = label.with_max_x(label.right() - GAP);
        // Of two queues, the changed one is told apart even where its name is too long.
        let changed = self.is_changed.then(|| t!(canvas.style.lang, "side-changed"));
        let names = heading.name.iter().chain(&changed).chain([&self.name]).chain(&self.own_name);
        let lines = (label.height() / line_height(size.small)) as usize;
        let fits = |name: &&String| font::wrap(name, size.small, label.width(), lines + 1).len() <= lines;
        let name = names.clone().find(fits).unwrap_or(&self.name);
        if lines < 2 {
            canvas.label(name, label, size.small, theme.ink);
            return rest;
        }
        let below = label.with_min_y(canvas.paragraph(name, label, size.small, theme.ink));
        let is_short = font::width(&self.count, size.small) < below.width();
        canvas.paragraph(if is_short { &self.count } else { &self.short_count }, below, size.small, theme.muted);
        rest
    }
}

fn kind_of_queue(lang: Lang, recording: &Recording) -> String {
    if recording.is_stack() {
        t!(lang, "pane-stack")
    } else if recording.is_deque() {
        t!(lang, "pane-deque")
    } else if recording.is_used_as(Discipline::Heap) {
        t!(lang, "pane-heap")
    } else {
        t!(lang, "pane-queue")
    }
}
