//! One entry of the queue.

use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, vec2};

use crate::picture::board::draw_current_thumbnail;
use crate::picture::canvas::{Canvas, Pen, Style, Theme, font};
use crate::picture::pane::Side;
use crate::search::Entry;
use crate::text::t;

const PADDING: f32 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CardStyle {
    /// Two lines beside a small board.
    Picture,
    TwoLines,
    OneLine,
}

/// What a card says. The depth is in words if it has a line to itself, and else a number on a chip.
struct Words {
    first: String,
    second: String,
    chip: String,
}

impl CardStyle {
    pub fn lines(self) -> f32 {
        if self == Self::OneLine { 1.0 } else { 2.0 }
    }

    fn words(
        self,
        canvas: &Canvas,
        (numbers, name): (String, Option<String>),
        depth: String,
        is_popped: bool,
    ) -> Words {
        let lang = canvas.style.lang;
        let (first, second, chip) = match name {
            Some(name) if self == Self::OneLine => (format!("{numbers} {name}"), String::new(), depth),
            Some(name) => (numbers, name, depth),
            None if self == Self::OneLine => (numbers, String::new(), depth),
            None if is_popped => (numbers, t!(lang, "queue-popped"), String::new()),
            None => (numbers, t!(lang, "queue-depth", depth), String::new()),
        };
        Words { first, second, chip }
    }

    fn picture_width(self, side: &Side<'_>, height: f32) -> f32 {
        let (Self::Picture, Some(board)) = (self, side.recording.world().map()) else { return 0.0 };
        let aspect = (board.grid.cols() as f32 / board.rows() as f32).clamp(0.6, 1.3);
        (height - PADDING) * aspect + PADDING - 2.0
    }

    /// A width that is enough for any entry up to this pop.
    pub fn width(self, canvas: &Canvas, side: &Side<'_>, height: f32) -> f32 {
        let size = canvas.style.size;
        let depth = font::widest_like(greatest_depth(side).into());
        let words = self.words(canvas, side.widest_state(canvas.style.lang), depth, false);
        let first = font::width(&words.first, size.small) + chip_width(&words.chip, size.small);
        let popped = self.words(canvas, side.widest_state(canvas.style.lang), String::new(), true).second;
        let second = font::width(&words.second, size.small).max(font::width(&popped, size.small));
        (self.picture_width(side, height) + first.max(second) + 2.0 * PADDING).ceil()
    }

    pub fn draw(self, canvas: &mut Canvas, rect: Rect, side: &Side<'_>, entry: Entry) {
        let Style { theme, lang, size } = canvas.style;
        let moment = &side.moment;
        let is_popped = moment.current() == Some(entry);
        let strong = draw_frame(canvas, rect, side, entry);

        let inside = rect.shrink2(vec2(PADDING, 3.0));
        let (picture, text) = inside.split_left_right_at_x(inside.left() + self.picture_width(side, rect.height()));
        let picture = picture.with_max_x(picture.right() - PADDING).shrink2(Vec2::Y);
        draw_current_thumbnail(canvas, picture, side, entry.state);

        let state = lang.state_parts(side.recording.axes(), entry.state);
        let words = self.words(canvas, state, entry.depth.to_string(), is_popped);
        let text = Rect::from_center_size(text.center(), vec2(text.width(), self.lines() * size.small * 1.2));
        let (first, second) = text.split_top_bottom_at_fraction(1.0 / self.lines());
        canvas.label(&words.first, first, size.small, theme.ink);
        let second_color = if words.chip.is_empty() { theme.muted } else { theme.ink };
        canvas.label(&words.second, second.expand2(Vec2::X * 3.0).translate(Vec2::X * 3.0), size.small, second_color);
        if !words.chip.is_empty() {
            let chip = first
                .with_min_x(first.right() - chip_width(&words.chip, size.small) + PADDING)
                .translate(Vec2::X * 2.0);
            canvas.fill(chip, 4.0, strong);
            canvas.text(words.chip, chip.center(), Align2::CENTER_CENTER, size.small, theme.ink_on(strong));
        }
        draw_badges(canvas, rect, rect.left_top(), side, entry);
        if side.recording.is_deque() && moment.just_queued().contains(&entry.id) {
            draw_deque_arrow(canvas, rect, side, entry);
        }
        if canvas.pointer_in(rect).is_some() {
            canvas.pointed = Some(side.spot(entry.state, Some(entry.id)));
        }
    }
}

/// Points into the end of the deque at which the entry has just gone in.
fn draw_deque_arrow(canvas: &mut Canvas, rect: Rect, side: &Side<'_>, entry: Entry) {
    let theme = canvas.style.theme;
    let is_at_front = side.recording.was_pushed_front(entry.id);
    let edge = if is_at_front { rect.left_center() } else { rect.right_center() };
    let inwards = if is_at_front { 1.0 } else { -1.0 };
    let corners = [vec2(-8.0, -10.0), vec2(5.0, 0.0), vec2(-8.0, 10.0)].map(|corner| edge + corner * inwards);
    canvas.polygon(corners, theme.queued, Pen::new(1.0, theme.card));
}

/// The greatest depth of the entries that may have a card. With costs, the newest need not be the deepest.
fn greatest_depth(side: &Side<'_>) -> u32 {
    /// Only the front of a long queue has cards, so the rest need not be looked at.
    const MAX_CARDS: usize = 64;
    let depth_of = |id| side.recording.entry(id).depth;
    let newest = side.moment.queued().checked_sub(1).map_or(0, depth_of);
    if !side.recording.may_requeue() {
        return newest;
    }
    side.moment.queue().take(MAX_CARDS).map(depth_of).fold(newest, u32::max)
}

/// Draws the card itself, in the colours of what has become of its entry. Returns the stronger of them.
pub(crate) fn draw_frame(canvas: &mut Canvas, rect: Rect, side: &Side<'_>, entry: Entry) -> Color32 {
    let theme = canvas.style.theme;
    let moment = &side.moment;
    let axes = side.recording.axes();
    let (fill, strong) = match axes.fronts().get(axes.front_of(entry.state)) {
        _ if moment.current() == Some(entry) => (theme.popped_tint, theme.popped),
        _ if moment.has_left(entry.id) => (theme.card.lerp_to_gamma(theme.done[1], 0.4), theme.done[1]),
        Some(front) => (theme.tint(front.paint, 0.1), theme.tint(front.paint, Theme::WAITING_TINT)),
        None => (theme.waiting_tint, theme.waiting),
    };
    let pen = if side.lit() == Some(entry.state) {
        Pen::new(3.0, theme.ink)
    } else if moment.just_queued().contains(&entry.id) {
        Pen::new(2.5, theme.queued)
    } else {
        Pen::new(2.0, strong)
    };
    canvas.rect(rect, Canvas::ENTRY_RADIUS, fill, pen);
    strong
}

/// Shows that an entry is outdated, or at `corner` that it is a duplicate.
pub(crate) fn draw_badges(canvas: &mut Canvas, rect: Rect, corner: Pos2, side: &Side<'_>, entry: Entry) {
    let theme = canvas.style.theme;
    let moment = &side.moment;
    if moment.is_outdated(entry.id) {
        canvas.line(
            [rect.left_bottom() + vec2(5.0, -5.0), rect.right_top() - vec2(5.0, -5.0)],
            Pen::new(2.0, theme.refused),
        );
    }
    // With costs, queueing a state again is no mistake.
    if side.recording.is_repeat(entry.id) && !side.recording.may_requeue() {
        // Two cards, one behind the other: this state has been queued before.
        for offset in [vec2(3.0, 0.0), vec2(-1.0, 4.0)] {
            let badge = Rect::from_center_size(corner + offset, Vec2::splat(11.0));
            canvas.rect(badge, 2.0, theme.refused, Pen::new(1.5, theme.card));
        }
    }
}

/// The width of the chip that holds `number`, with the gap before it.
fn chip_width(number: &str, size: f32) -> f32 {
    if number.is_empty() { 0.0 } else { font::width(font::WIDEST_DIGIT, size) * number.len() as f32 + 2.0 * PADDING }
}
