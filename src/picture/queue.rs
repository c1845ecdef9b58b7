//! The queue pane: a card for the entry just popped, then one for each that is waiting.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::board::thumbnail;
use super::canvas::line_height;
use super::side::Side;
use super::{Canvas, Pen, Style, Zone, font};
use crate::search::Entry;
use crate::text::t;

const GAP: f32 = 7.0;

/// Where the cards go: in rows that wrap, or for a stack in one column.
struct Slots {
    body: Rect,
    card: Vec2,
    /// The room above each card for its depth.
    headroom: f32,
    columns: usize,
    count: usize,
}

impl Slots {
    fn rows(canvas: &Canvas, body: Rect, label_width: f32, needed: usize) -> Self {
        let wanted = slots_rounded_up(needed);
        let (headroom, least_height) = (line_height(canvas.style.size.small), canvas.style.size.small + 44.0);
        let in_rows = |rows: usize| {
            let height = (body.height() / rows as f32 - headroom - 2.0).min(200.0);
            let card = vec2((label_width + 10.0).max(height * 0.92), height);
            let columns = ((body.width() + GAP) / (card.x + GAP)) as usize;
            Self { body, card, headroom, columns, count: columns * rows }
        };
        let max_rows = ((body.height() / (least_height + headroom)) as usize).max(1);
        let cards = (1..max_rows).map(in_rows).find(|slots| slots.count >= wanted).unwrap_or_else(|| in_rows(max_rows));
        // A narrow pane gives up the pictures before it hides entries.
        if cards.count >= needed || body.width() > label_width * 9.0 {
            return cards;
        }
        let card = vec2(label_width + 16.0, headroom + 4.0);
        let (columns, rows) =
            (((body.width() + GAP) / (card.x + GAP)) as usize, (body.height() / (card.y + 5.0)) as usize);
        Self { body, card, headroom: 3.0, columns, count: columns * rows }
    }

    fn column(canvas: &Canvas, body: Rect, needed: usize) -> Self {
        let least = line_height(canvas.style.size.small) + 2.0;
        let height = ((body.height() - 4.0) / slots_rounded_up(needed) as f32 - 3.0).clamp(least, 64.0);
        let count = ((body.height() - 4.0) / (height + 3.0) + 0.01) as usize;
        Self {
            body: body.shrink2(vec2(6.0, 0.0)),
            card: vec2(body.width() - 12.0, height),
            headroom: 1.0,
            columns: 1,
            count,
        }
    }

    fn has_headings(&self) -> bool {
        self.headroom > 10.0
    }

    fn rect(&self, slot: usize) -> Rect {
        let place = vec2((slot % self.columns) as f32, (slot / self.columns) as f32);
        let pitch = self.card + vec2(GAP, self.headroom + 2.0);
        Rect::from_min_size(self.body.min + place * pitch + vec2(0.0, self.headroom), self.card)
    }
}

/// Cards change size only when the queue doubles, not at every pop.
fn slots_rounded_up(slots: usize) -> usize {
    slots.next_power_of_two().max(8)
}

pub(super) fn draw(canvas: &mut Canvas, rect: Rect, side: &Side<'_>, title: Option<&str>) {
    let (Style { theme, lang, size }, moment, is_stack) = (canvas.style, &side.moment, side.recording.is_stack());
    let (own_title, waiting) = (t!(lang, if is_stack { "pane-stack" } else { "pane-queue" }), moment.queue_len());
    let count = lang.count(waiting);
    let subtitle = match is_stack || rect.width() < size.small * 24.0 {
        _ if side.recording.is_trace() => t!(lang, "queue-count-inferred", count = count),
        true => t!(lang, "queue-count", count = count),
        false => t!(lang, "queue-count-front", count = count),
    };
    let Some(body) = canvas.card(rect, title.unwrap_or(&own_title), &subtitle, 0.0) else { return };
    let body = body.with_min_y(body.top() - 3.0).with_max_y(body.bottom() - 2.0);

    let widest = side.widest_label();
    let label_width =
        font::width(&widest, size.small).max(font::width(&t!(lang, "queue-depth", depth = "00"), size.small) - 6.0);
    let needed = waiting as usize + 1;
    let slots =
        if is_stack { Slots::column(canvas, body, needed) } else { Slots::rows(canvas, body, label_width, needed) };
    if slots.count < 3 {
        return;
    }
    let room = slots.count as u32 - 1;
    let max_skip = if waiting > room { waiting + 1 - room } else { 0 };
    canvas.zones.push(Zone::Queue { rect, max_skip });

    if let Some(current) = moment.current() {
        draw_card(canvas, slots.rect(0), side, current);
        if slots.has_headings() {
            let heading = heading_rect(&slots, 0);
            canvas.label(&t!(lang, "queue-popped"), heading, size.small, theme.muted);
        }
    }
    let skip = side.show.queue_skip.min(max_skip);
    let first_slot = 1 + usize::from(skip > 0);
    let left = waiting - skip;
    let free = (slots.count - first_slot) as u32;
    let shown = if left > free { free - 1 } else { left };
    let entries: Vec<Entry> =
        moment.queue().skip(skip as usize).take(shown as usize).map(|id| side.recording.entry(id)).collect();
    for (index, &entry) in entries.iter().enumerate() {
        let slot = first_slot + index;
        draw_card(canvas, slots.rect(slot), side, entry);
        if !is_stack && (index == 0 || entries[index - 1].depth != entry.depth) {
            let heading = heading_rect(&slots, slot);
            let x = heading.left() - GAP / 2.0;
            canvas.line([pos2(x, heading.top() + 2.0), pos2(x, slots.rect(slot).bottom())], Pen::new(1.5, theme.muted));
            if slots.has_headings() {
                canvas.label(
                    &t!(lang, "queue-depth", depth = entry.depth),
                    heading.translate(vec2(1.0, 0.0)),
                    size.small,
                    theme.ink,
                );
            }
        }
    }
    for (slot, hidden) in [(1, skip), (slots.count - 1, left - shown)].into_iter().filter(|(_, hidden)| *hidden > 0) {
        let more = font::elide(&format!("+{}", lang.count(hidden)), size.small, slots.card.x + GAP);
        canvas.text(more, slots.rect(slot).center(), Align2::CENTER_CENTER, size.small, theme.muted);
    }
    if is_stack {
        // Open at the top, where entries come and go.
        let well = body.with_min_y(slots.rect(1).top());
        canvas.line(
            [well.left_top(), well.left_bottom(), well.right_bottom(), well.right_top()],
            Pen::new(2.0, theme.muted),
        );
    }
}

fn heading_rect(slots: &Slots, slot: usize) -> Rect {
    let card = slots.rect(slot);
    Rect::from_min_max(card.min - vec2(0.0, slots.headroom), card.right_top() + vec2(GAP - 2.0, 0.0))
}

fn draw_card(canvas: &mut Canvas, rect: Rect, side: &Side<'_>, entry: Entry) {
    let (Style { theme, lang, size }, moment) = (canvas.style, &side.moment);
    let (fill, pen) = match () {
        () if moment.current() == Some(entry) => (theme.popped_tint, Pen::new(2.0, theme.popped)),
        () if moment.just_queued().contains(&entry.id) => (theme.waiting_tint, Pen::new(2.5, theme.queued)),
        () => (theme.waiting_tint, Pen::new(1.0, theme.waiting)),
    };
    let is_lit = side.lit() == Some(entry.state);
    canvas.rect(rect, 7.0, fill, if is_lit { Pen::new(3.0, theme.ink) } else { pen });

    let label = side.recording.coords(entry.state).join(",");
    let inside = rect.shrink2(vec2(4.0, 3.0));
    let picture = if side.recording.is_stack() {
        let (picture, text) = inside.split_left_right_at_x(inside.left() + inside.height() * 1.2);
        let end = canvas.label(&label, text.with_min_x(text.left() + 6.0), size.small, theme.ink);
        let depth = t!(lang, "queue-depth", depth = entry.depth);
        if end + font::width(&depth, size.small) + 12.0 < text.right() {
            canvas.text(depth, text.right_center() - vec2(4.0, 0.0), Align2::RIGHT_CENTER, size.small, theme.muted);
        }
        picture
    } else if inside.height() < size.small * 2.0 {
        canvas.text(label, inside.center(), Align2::CENTER_CENTER, size.small, theme.ink);
        Rect::ZERO
    } else {
        let (picture, text) = inside.split_top_bottom_at_y(inside.bottom() - size.small * 1.15);
        canvas.text(label, text.center(), Align2::CENTER_CENTER, size.small, theme.ink);
        picture.shrink(1.0)
    };
    thumbnail(canvas, picture, side.recording.puzzle(), Some(entry.state));

    if side.recording.is_repeat(entry.id) {
        // Two cards, one behind the other: this state has been queued before.
        for offset in [vec2(-2.0, 2.0), vec2(-6.0, 6.0)] {
            let badge = Rect::from_center_size(rect.right_top() + offset, Vec2::splat(11.0));
            canvas.rect(badge, 2.0, theme.refused, Pen::new(1.5, theme.card));
        }
    }
    if canvas.pointer_in(rect).is_some() {
        canvas.pointed = Some(side.spot(entry.state, Some(entry.id)));
    }
}
