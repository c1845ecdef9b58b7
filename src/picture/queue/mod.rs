//! The queue pane: the entry just popped, then the front and the back of what is waiting.

pub(crate) mod card;

use emath::{Align2, Rect, Vec2, pos2, vec2};

use card::CardStyle;

use super::canvas::{Canvas, Pen, Style, TypeScale, Zone, font, line_height};
use super::pane::{Heading, Side, Spans};
use crate::search::{Discipline, Entry, Recording};
use crate::text::{Lang, t};

const GAP: f32 = 7.0;
/// A pane lower than this many lines of text is a strip: one row of cards, with its title at the left.
const STRIP_LINES: f32 = 3.5;

pub(super) fn strip_height(size: TypeScale, lines: f32) -> f32 {
    line_height(size.small) * lines + 14.0 + size.spare
}

enum Item {
    Popped(Entry),
    Waiting(Entry),
    /// The number of entries that are left out here.
    More(u32),
}

/// Cards in rows that wrap.
struct Slots {
    body: Rect,
    style: CardStyle,
    card: Vec2,
    /// In a single row, the count of what is left out is narrower than a card.
    more_width: f32,
    /// How many cards there is room for, besides one count.
    cards: u32,
    /// And how many if no count is needed.
    cards_alone: u32,
    is_one_row: bool,
}

impl Slots {
    fn new(canvas: &Canvas, body: Rect, side: &Side<'_>, style: CardStyle, height: f32) -> Self {
        let card = vec2(style.width(canvas, side, height).min(body.width()), height);
        let rows = ((body.height() + GAP + 0.5) / (height + GAP)).floor();
        let fitting = |width: f32| ((width + GAP) / (card.x + GAP)).floor().max(0.0);
        let lang = canvas.style.lang;
        let more = t!(lang, "queue-more", count = font::widen_digits(&lang.count(side.moment.queue_len().max(10))));
        let more_width = if rows > 1.0 { card.x } else { font::width(&more, canvas.style.size.small) + GAP };
        let cards = if rows > 1.0 {
            fitting(body.width()) * rows - 1.0
        } else {
            fitting(body.width() - more_width - 2.0 * GAP)
        };
        let cards_alone = (fitting(body.width() - GAP) * rows.max(1.0)).max(cards) as u32;
        Self { body, style, card, more_width, cards_alone, cards: cards as u32, is_one_row: rows <= 1.0 }
    }

    /// The richest cards of which enough fit.
    fn fitting(canvas: &Canvas, body: Rect, side: &Side<'_>) -> Self {
        let line = line_height(canvas.style.size.small);
        let is_strip = body.height() < STRIP_LINES * line;
        let two_lines = if is_strip { body.height() } else { 2.0 * line + 8.0 };
        let one_line = if is_strip { body.height() } else { line + 4.0 };
        let options = [
            (CardStyle::Picture, two_lines * 2.0),
            (CardStyle::Picture, two_lines),
            (CardStyle::TwoLines, two_lines),
            (CardStyle::OneLine, one_line),
        ];
        // A place on a number line has no picture that says more than its number.
        let has_pictures = side.recording.world().map().is_some_and(|map| !map.is_line());
        let options = options.into_iter().filter(|&(style, height)| {
            height <= body.height() && height >= style.lines() * line && (has_pictures || style != CardStyle::Picture)
        });
        let mut options: Vec<Self> =
            options.map(|(style, height)| Self::new(canvas, body, side, style, height)).collect();

        // The popped entry, the front, and all that was just queued. A whole pane should hold more.
        let just_queued = side.moment.just_queued().len().min(side.recording.moves().len().max(4)) as u32;
        let wanted =
            if is_strip { 5.max(2 + just_queued) } else { (side.moment.queue_len() + 1).next_power_of_two().max(8) };
        let best = options.iter().position(|slots| slots.cards >= wanted);
        match best.or_else(|| (0..options.len()).rev().max_by_key(|&index| options[index].cards)) {
            Some(index) => options.swap_remove(index),
            None => Self::new(canvas, body, side, CardStyle::OneLine, body.height()),
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading) {
    let zone = body;
    let body = draw_title(canvas, body, side, heading);
    let slots = Slots::fitting(canvas, body, side);
    if slots.cards < 2 {
        return;
    }
    let all_fit = side.moment.queue_len() <= slots.cards_alone;
    let max_skip = if all_fit { 0 } else { side.moment.queue_len().saturating_sub(slots.cards - 1) };
    canvas.zones.push(Zone::Queue { rect: zone, max_skip });

    let mut next = slots.body.min;
    let mut last_depth = None;
    for item in items(side, if all_fit { slots.cards_alone } else { slots.cards }, side.show.queue_skip.min(max_skip)) {
        let width = if let Item::More(_) = item { slots.more_width.min(slots.card.x + GAP) } else { slots.card.x };
        if next.x + width > slots.body.right() + 0.5 {
            next = pos2(slots.body.left(), next.y + slots.card.y + GAP);
        }
        let rect = Rect::from_min_size(next, vec2(width, slots.card.y));
        next.x += width + GAP;
        let Style { theme, lang, size } = canvas.style;
        match item {
            Item::Popped(entry) => {
                slots.style.draw(canvas, rect, side, entry);
                if slots.is_one_row {
                    next.x += GAP;
                }
            }
            Item::Waiting(entry) => {
                let is_new_depth = last_depth.is_some_and(|last| last != entry.depth);
                last_depth = Some(entry.depth);
                if is_new_depth && !side.recording.is_stack() && rect.left() > slots.body.left() {
                    let x = rect.left() - GAP / 2.0;
                    canvas.line([pos2(x, rect.top() - 2.0), pos2(x, rect.bottom() + 2.0)], Pen::new(2.0, theme.ink));
                }
                slots.style.draw(canvas, rect.translate(-Vec2::X * slide(side, entry) * rect.width()), side, entry);
            }
            Item::More(count) => {
                let more =
                    font::elide(&t!(lang, "queue-more", count = lang.count(count)), size.small, width + 2.0 * GAP);
                canvas.text(more, rect.center(), Align2::CENTER_CENTER, size.small, theme.muted);
                last_depth = None;
            }
        }
    }
}

/// How far from its place a card still is, in widths of a card. An entry that jumps the queue slides in from the front.
fn slide(side: &Side<'_>, entry: Entry) -> f32 {
    let has_jumped = side.moment.just_queued().contains(&entry.id) && side.recording.was_pushed_front(entry.id);
    if has_jumped { 1.0 - emath::easing::cubic_out(side.show.motion) } else { 0.0 }
}

/// What to show in room for `cards` cards, when the user has scrolled past `skip` entries.
fn items(side: &Side<'_>, cards: u32, skip: u32) -> Vec<Item> {
    let moment = &side.moment;
    let waiting = side.moment.queue_len() - skip;
    let just_queued = moment.just_queued().len() as u32;
    // The board and the story tell of the popped entry too, so it is the first to go.
    let has_room_for_popped = cards != waiting && cards > waiting.min(just_queued + 1);
    let mut items = Vec::new();
    if skip > 0 {
        items.push(Item::More(skip));
    } else if has_room_for_popped && let Some(popped) = moment.current() {
        items.push(Item::Popped(popped));
    }

    let room = cards - items.len() as u32;
    // A stack's newest entries are at its top, which comes first.
    let back = if waiting <= room || side.recording.is_stack() { 0 } else { just_queued.max(room / 2).min(room - 1) };
    let front = waiting.min(room - back);

    let entries = |first: u32, count: u32| {
        let ids = moment.queue().skip(first as usize).take(count as usize);
        ids.map(|id| Item::Waiting(side.recording.entry(id)))
    };
    items.extend(entries(skip, front));
    let hidden = waiting - front - back;
    if hidden > 0 {
        items.push(Item::More(hidden));
    }
    if back > 0 {
        items.extend(entries(skip + waiting - back, back));
    }
    items
}

/// Draws the title at the left of a strip, or above a taller pane. Returns the room that is left.
fn draw_title(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading) -> Rect {
    let Style { theme, lang, size } = canvas.style;
    let recording = side.recording;
    let kind = kind_of_queue(lang, recording);
    let own_name = side.queue_name().filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case(&kind));
    let title = match own_name {
        Some(name) => format!("{kind} {name}"),
        None => kind,
    };
    let count = lang.count(side.moment.queue_len());
    let sentinels = side.watched.map_or(0, |watched| watched.sentinels_at(side.moment.cursor.pop));
    let short_count = if sentinels == 0 { count.clone() } else { format!("{count} + {sentinels}") };
    let count = match sentinels {
        0 => t!(lang, if recording.is_trace() { "queue-count-inferred" } else { "queue-count" }, count),
        _ => t!(lang, "queue-count-with-sentinels", count, sentinels),
    };
    let line = line_height(size.small);
    if body.height() > STRIP_LINES * line {
        let name = if body.width() > size.small * 20.0 { heading.name.clone() } else { None };
        let heading = Heading { name, ..*heading };
        return heading.draw(canvas, body, &[Spans::plain(title, theme.ink), Spans::plain(count, theme.muted)]);
    }
    let left = body.with_min_x(body.left() + heading.left);
    if body.width() < size.small * 34.0 {
        return left;
    }
    let ems = if heading.name.is_some() { 8.0 } else { 6.2 };
    let (label, rest) = left.split_left_right_at_x(left.left() + size.small * ems);
    let label = label.with_max_x(label.right() - GAP / 2.0);
    match &heading.name {
        Some(name) => _ = canvas.label(name, label, size.small, theme.ink),
        None => {
            let (above, below) = label.split_top_bottom_at_fraction(0.5);
            let title = match own_name {
                Some(name) if font::width(&title, size.small) > above.width() => name,
                _ => &title,
            };
            canvas.label(title, above, size.small, theme.ink);
            let is_short = font::width(&count, size.small) < below.width();
            canvas.label(&if is_short { count } else { short_count }, below, size.small, theme.muted);
        }
    }
    rest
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
