//! Where each card of the queue goes.

use emath::{Rect, Vec2, pos2, vec2};

use super::card::{CardStyle, Picture};
use crate::picture::canvas::{Canvas, font, line_height};
use crate::picture::pane::Side;
use crate::search::{Entry, Moment};
use crate::text::t;

pub(super) const GAP: f32 = 7.0;
/// A row should have room for the front and all that a pop with four moves has queued.
const WANTED_IN_ROW: u32 = 5;

#[derive(Clone, Copy)]
pub(super) enum Item {
    Popped(Entry),
    Waiting(Entry),
    /// The number of entries that are left out here.
    More(u32),
}

impl Item {
    pub fn entry(self) -> Option<Entry> {
        match self {
            Self::Popped(entry) | Self::Waiting(entry) => Some(entry),
            Self::More(_) => None,
        }
    }
}

/// A place for the popped card, and places for the waiting ones, in one row or in rows that wrap.
pub(super) struct Slots {
    pub style: CardStyle,
    pub card: Vec2,
    /// `None` where the waiting cards need all the room.
    pub popped: Option<Rect>,
    /// All the waiting cards are in here.
    pub lane: Rect,
    pub is_one_row: bool,
    /// The count of what is left out has no room for words.
    pub is_count_short: bool,
    /// In a single row, the count of what is left out is narrower than a card.
    more_width: f32,
    /// How many cards there is room for, besides one count.
    pub cards: u32,
    /// And how many if no count is needed.
    cards_alone: u32,
}

impl Slots {
    fn new(canvas: &Canvas, body: Rect, side: &Side<'_>, style: CardStyle, height: f32) -> Self {
        let card = vec2(style.width(canvas, side, height).min(body.width()), height);
        let rows = ((body.height() + GAP + 0.5) / (height + GAP)).floor().max(1.0);
        let is_one_row = rows == 1.0;
        let size = canvas.style.size;

        // The board and the story tell of the popped entry too, so it is the first to go.
        let arrow = if is_one_row { (size.small * 1.8).min(body.width() * 0.03) } else { 0.0 };
        let has_popped = body.width() >= 4.0 * (card.x + GAP) + arrow;
        let popped = has_popped.then(|| Rect::from_min_size(body.min, card));
        let lane = popped.map_or(body, |popped| body.with_min_x(popped.right() + GAP + arrow));

        let lang = canvas.style.lang;
        let count = font::widen_digits(&lang.count(side.moment.queue_len().max(10)));
        let in_words = font::width(&t!(lang, "queue-more", count = &count), size.small) + GAP;
        let is_count_short = is_one_row && lane.width() < 2.0 * (card.x + GAP) + in_words;
        let more = if is_count_short { font::width(&format!("+{count}"), size.small) } else { in_words };
        let more_width = if is_one_row { more.min(card.x + GAP) } else { card.x };
        let fitting = |width: f32| ((width + GAP) / (card.x + GAP)).floor().max(0.0);
        let cards_alone = (fitting(lane.width()) * rows) as u32;
        let cards = if is_one_row { fitting(lane.width() - more_width - GAP) as u32 } else { cards_alone.max(1) - 1 };
        Self { style, card, popped, lane, is_one_row, is_count_short, more_width, cards, cards_alone }
    }

    /// The richest cards of which enough fit. They do not change within a pop.
    pub fn fitting(canvas: &Canvas, body: Rect, side: &Side<'_>, is_strip: bool) -> Self {
        let size = canvas.style.size;
        let line = line_height(size.small);
        let large = CardStyle::Large(Picture::None).min_height(size) + 8.0;
        let pictured = |height| CardStyle::Large(Picture::readable(side, height));
        let styles = if is_strip {
            let height = body.height();
            let styles = [pictured(height), CardStyle::Large(Picture::None), CardStyle::TwoLines, CardStyle::OneLine];
            styles.map(|style| (style, height))
        } else {
            [
                (pictured(2.0 * large), 2.0 * large),
                (pictured(large + 16.0), large + 16.0),
                (CardStyle::TwoLines, 2.0 * line + 8.0),
                (CardStyle::OneLine, line + 4.0),
            ]
        };
        let styles = styles.into_iter().filter(|&(style, height)| {
            let is_worth_height = is_strip || height < 2.0 * large || style != CardStyle::Large(Picture::None);
            is_worth_height && height <= body.height() && height >= style.min_height(size)
        });
        let mut options: Vec<Self> =
            styles.map(|(style, height)| Self::new(canvas, body, side, style, height)).collect();

        let len = side.recording.queue_len_after(side.moment.cursor.pop);
        let is_enough = |slots: &Self| match is_strip {
            // A board of tiles is hard to read as digits, so its picture is worth a card less.
            true if slots.style == CardStyle::Large(Picture::Board) => slots.cards >= WANTED_IN_ROW - 1,
            true if side.emphasis.states.is_empty() => slots.cards >= WANTED_IN_ROW,
            // What a note names should not be among those that are only counted.
            true => slots.cards >= WANTED_IN_ROW && slots.cards_alone >= len,
            false => slots.cards >= (len + 1).next_power_of_two().max(8) - 1,
        };
        let best = options.iter().position(is_enough);
        match best.or_else(|| (0..options.len()).rev().max_by_key(|&index| options[index].cards)) {
            Some(index) => options.swap_remove(index),
            None => Self::new(canvas, body, side, CardStyle::OneLine, body.height()),
        }
    }

    /// How far it is worth scrolling.
    pub fn max_skip(&self, moment: &Moment<'_>) -> u32 {
        let len = moment.queue_len();
        if len <= self.cards_alone { 0 } else { len.saturating_sub(self.cards.max(2) - 1) }
    }

    /// What is shown of `moment`, and where, when the user has scrolled past `skip` entries.
    pub fn place(&self, moment: &Moment<'_>, skip: u32) -> Vec<(Item, Rect)> {
        let mut placed = Vec::from_iter(moment.current().map(Item::Popped).zip(self.popped));
        let mut next = self.lane.min;
        for item in self.waiting_items(moment, skip.min(self.max_skip(moment))) {
            let width = if let Item::More(_) = item { self.more_width } else { self.card.x };
            if !self.is_one_row && next.x + width > self.lane.right() + 0.5 {
                next = pos2(self.lane.left(), next.y + self.card.y + GAP);
            }
            placed.push((item, Rect::from_min_size(next, vec2(width, self.card.y))));
            next.x += width + GAP;
        }
        placed
    }

    /// The front of the queue and its back, with a count of what lies between.
    fn waiting_items(&self, moment: &Moment<'_>, skip: u32) -> Vec<Item> {
        let waiting = moment.queue_len() - skip;
        let mut items = Vec::from_iter((skip > 0).then_some(Item::More(skip)));
        let room = if moment.queue_len() <= self.cards_alone {
            waiting
        } else {
            self.cards.saturating_sub(items.len() as u32).max(1)
        };
        let room = room.min(self.cards_alone);
        // A stack's newest entries are at its top, which comes first.
        let back = if waiting <= room || moment.recording.is_stack() {
            0
        } else {
            (moment.just_queued().len() as u32).max(room / 2).min(room.saturating_sub(1))
        };
        let front = waiting.min(room - back);

        let entries = |first: u32, count: u32| {
            let ids = moment.queue().skip(first as usize).take(count as usize);
            ids.map(|id| Item::Waiting(moment.recording.entry(id)))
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
}
