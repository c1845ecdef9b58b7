//! One entry of the queue.

use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use crate::picture::board::{draw_current_thumbnail, draw_emblem};
use crate::picture::canvas::{Canvas, Pen, Style, Theme, TypeScale, font, line_height};
use crate::picture::pane::{Side, Spans};
use crate::puzzle::Figure;
use crate::search::Entry;

const PADDING: f32 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CardStyle {
    /// The state in large letters, over its depth.
    Large(Picture),
    TwoLines,
    OneLine,
}

/// What a large card has beside its words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Picture {
    None,
    /// The piece, lying as it does in the state. It takes the place of the direction's name.
    Piece,
    Board,
}

impl Picture {
    /// The picture that can be read on a card of this `height`, and that says more than the numbers do.
    pub fn readable(side: &Side<'_>, height: f32) -> Self {
        /// In smaller cells, the back row could not tell where a piece is.
        const MIN_CELL: f32 = 20.0;
        /// Tiles have their numbers beside them too.
        const MIN_TILE: f32 = 15.0;
        /// A lower card is one of a strip, which has no width to spare for a whole board.
        const MIN_HEIGHT_FOR_BOARD: f32 = 88.0;
        let world = side.recording.world();
        let Some(map) = world.map().filter(|map| !map.is_line()) else { return Self::None };
        let cell = (height - PADDING) / map.rows().max(map.grid.cols()) as f32;
        let has_tiles = world.axes().tiles_across().is_some();
        if (has_tiles && cell >= MIN_TILE) || (cell >= MIN_CELL && height >= MIN_HEIGHT_FOR_BOARD) {
            return Self::Board;
        }
        let pieces = side.shown().map(|state| world.pieces(state)).unwrap_or_default();
        if pieces.first().is_some_and(|piece| piece.look.figure == Figure::Bar) { Self::Piece } else { Self::None }
    }
}

/// What a card says. The depth is in words if it has a line to itself, and else a number on a chip.
struct Words {
    first: String,
    second: String,
    chip: String,
}

impl CardStyle {
    pub fn min_height(self, size: TypeScale) -> f32 {
        let second = if self == Self::OneLine { 0.0 } else { size.small * 1.2 };
        self.first_size(size) * 1.2 + second
    }

    fn first_size(self, size: TypeScale) -> f32 {
        if let Self::Large(Picture::None | Picture::Piece) = self {
            (size.large + size.claim) / 2.0
        } else {
            size.small
        }
    }

    fn words(
        self,
        canvas: &Canvas,
        side: &Side<'_>,
        (numbers, name): (String, Option<String>),
        depth: String,
    ) -> Words {
        let in_words = canvas.style.lang.depth_in(side.recording, &depth);
        let (first, second, chip) = match (self, name) {
            (Self::OneLine, Some(name)) => (format!("{numbers} {name}"), String::new(), depth),
            (Self::OneLine, None) => (numbers, String::new(), depth),
            (Self::Large(Picture::Piece), _) | (_, None) => (numbers, in_words, String::new()),
            (_, Some(name)) => (numbers, name, depth),
        };
        Words { first, second, chip }
    }

    fn picture_width(self, height: f32) -> f32 {
        match self {
            Self::Large(Picture::Piece) => height * 0.8 + PADDING,
            Self::Large(Picture::Board) => height,
            _ => 0.0,
        }
    }

    /// A width that is enough for any entry up to this pop.
    pub fn width(self, canvas: &Canvas, side: &Side<'_>, height: f32) -> f32 {
        let size = canvas.style.size;
        let depth = font::widest_like(greatest_depth(side).into());
        let words = self.words(canvas, side, side.widest_state(canvas.style.lang), depth);
        let first = font::width(&words.first, self.first_size(size)) + chip_width(&words.chip, size.small);
        let text = first.max(font::width(&words.second, size.small));
        let spare = if let Self::Large(Picture::None | Picture::Piece) = self { 2.0 * PADDING } else { 0.0 };
        (self.picture_width(height) + text + spare + 2.0 * PADDING).ceil()
    }

    pub fn draw(self, canvas: &mut Canvas, rect: Rect, side: &Side<'_>, entry: Entry) {
        let strong = draw_frame(canvas, rect, side, entry);
        let inside = rect.shrink2(vec2(PADDING, 3.0));
        let (picture, text) = inside.split_left_right_at_x(inside.left() + self.picture_width(rect.height()));
        let picture = picture.with_max_x(picture.right() - PADDING).shrink2(Vec2::Y);
        match self {
            Self::Large(Picture::Board) => draw_current_thumbnail(canvas, picture, side, entry.state),
            Self::Large(Picture::Piece) => {
                let pieces = side.recording.world().pieces(entry.state);
                draw_emblem(canvas, &pieces, picture.center() + Vec2::X * PADDING / 2.0, picture.width());
            }
            _ => {}
        }
        self.draw_words(canvas, text, side, entry, strong);
        draw_badges(canvas, rect, rect.left_top(), side, entry);
        if side.recording.is_deque() && side.moment.just_queued().contains(&entry.id) {
            draw_deque_arrow(canvas, rect, side, entry);
        }
        if canvas.pointer_in(rect).is_some() {
            canvas.pointed = Some(side.spot(entry.state, Some(entry.id)));
        }
    }

    /// Writes each line in the middle of `room`. `strong` is the colour of the chip.
    fn draw_words(self, canvas: &mut Canvas, room: Rect, side: &Side<'_>, entry: Entry, strong: Color32) {
        let Style { theme, lang, size } = canvas.style;
        let words =
            self.words(canvas, side, lang.state_parts(side.recording.axes(), entry.state), entry.depth.to_string());
        let first_size = self.first_size(size);
        let top = room.center().y - self.min_height(size) / 2.0;
        let first_y = top + first_size * 0.6;

        let chip = chip_width(&words.chip, size.small);
        let first = font::elide(&words.first, first_size, room.width() - chip + 1.0);
        let first = Spans::of_state(theme, side.recording, &first, theme.ink);
        let left = room.center().x - (first.width(first_size) + chip) / 2.0;
        let end = first.draw(canvas, pos2(left, first_y), first_size);
        if !words.chip.is_empty() {
            let size_of_chip = vec2(chip - PADDING, line_height(size.small) - 2.0);
            let chip = Align2::LEFT_CENTER.anchor_size(pos2(end + PADDING, first_y), size_of_chip);
            canvas.fill(chip, 4.0, strong);
            canvas.text(&words.chip, chip.center(), Align2::CENTER_CENTER, size.small, theme.ink_on(strong));
        }
        let color = if words.chip.is_empty() { theme.muted } else { theme.ink };
        let second = font::elide(&words.second, size.small, room.width() + PADDING);
        let at = pos2(room.center().x, top + first_size * 1.2 + size.small * 0.6);
        canvas.text(second, at, Align2::CENTER_CENTER, size.small, color);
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
    let newest = side.recording.queued_by(side.moment.cursor.pop).end.checked_sub(1).map_or(0, depth_of);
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
    let pen = if side.emphasis.states.contains(&entry.state) { Pen::new(4.0, theme.lit) } else { pen };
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
            Pen::new(2.0, side.warning_color(theme)),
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
