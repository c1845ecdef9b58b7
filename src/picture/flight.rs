//! A state on its way between the panes: from the board to its cell of visited, and on to its card in the queue.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, lerp, vec2};
use itertools::Itertools as _;

use super::board::bezier;
use super::canvas::{Canvas, Pane, Pen};
use super::motion::Beat;
use super::pane::Side;

/// The pixels from one dot of a trail to the next.
const DOT_SPACING: f32 = 10.0;
/// A traveller is at least this large, so that it can be followed between tiny cells.
const MIN_TRAVELLER: f32 = 14.0;

/// Draws over the panes, which have noted where they have the state.
pub(super) fn draw(canvas: &mut Canvas, side: &Side<'_>) {
    // Across a graph, a trail that stays would be taken for an edge.
    if side.recording.axes().is_on_graph() && side.playing.as_ref().is_none_or(|playing| playing.beat == Beat::Meet) {
        return;
    }
    let theme = canvas.style.theme;
    let [piece, cell, card] = [Pane::Board, Pane::Visited, Pane::Queue].map(|pane| canvas.stop_in(side.index, pane));
    let Some(entry) = side.travelling_entry() else {
        // A state that is marked already gets as far as that mark.
        if side.is_meeting_mark()
            && let Some(way) = Way::between(piece, cell)
        {
            way.draw_trail(canvas, (2.0 * side.share_of(Beat::Meet)).min(1.0), theme.muted);
        }
        return;
    };

    let cell = cell.filter(|_| side.has_marked(entry));
    let to_cell = Way::between(piece, cell);
    let to_card = Way::between(cell.or(piece), card);
    let (gone, current) = match side.playing.as_ref().map(|playing| playing.beat) {
        // At rest, the trail to the lower of two queues would strike out the cards of the upper.
        None => (vec![to_cell, to_card.filter(|_| side.other.is_none())], None),
        Some(Beat::Mark) => (Vec::new(), to_cell),
        Some(Beat::Queue) => (vec![to_cell.filter(|_| !side.recording.axes().is_on_graph())], to_card),
        Some(_) => return,
    };
    for way in gone.into_iter().flatten() {
        way.draw_trail(canvas, 1.0, theme.queued);
    }
    if let Some((way, playing)) = current.zip(side.playing.as_ref()) {
        way.draw_trail(canvas, playing.eased(), theme.queued);
        let rect = way.traveller_at(playing.eased());
        canvas.rect(rect, Canvas::ENTRY_RADIUS, theme.waiting, Pen::new(3.0, theme.queued));
        // Among a program's own values, a depth would pass for one.
        if !side.shows_values() {
            canvas.text_inside(&entry.depth.to_string(), rect.center(), rect.size(), theme.ink_on(theme.waiting));
        }
    }
}

/// A curve from the middle of one rectangle to the middle of another.
struct Way {
    from: Rect,
    to: Rect,
    points: Vec<Pos2>,
}

impl Way {
    fn between(from: Option<Rect>, to: Option<Rect>) -> Option<Self> {
        let (from, to) = from.zip(to)?;
        let start = from.center();
        let end = to.center();
        let across = end - start;
        // Down into the queue it falls first and then runs along. Between two panes it makes an arch.
        let bends = if across.y > 0.25 * across.x.abs() + to.height() || across.x < 0.0 {
            [start + vec2(0.0, across.y * 0.9), end - vec2(across.x * 0.6, 0.0)]
        } else {
            let lift = Vec2::Y * across.x * 0.12;
            [start + across * 0.35 - lift, start + across * 0.75 - lift]
        };
        Some(Self { from, to, points: bezier([start, bends[0], bends[1], end]).collect() })
    }

    fn at(&self, share: f32) -> Pos2 {
        let along = share.clamp(0.0, 1.0) * (self.points.len() - 1) as f32;
        let index = (along as usize).min(self.points.len() - 2);
        self.points[index].lerp(self.points[index + 1], along - index as f32)
    }

    fn traveller_at(&self, share: f32) -> Rect {
        // It sets out as a square, even from a long piece.
        let size = lerp(Vec2::splat(self.from.size().min_elem())..=self.to.size(), share);
        Rect::from_center_size(self.at(share), size.max(Vec2::splat(MIN_TRAVELLER)))
    }

    /// Dots along the first `share` of it, clear of both ends. A whole trail has the head of an arrow.
    fn draw_trail(&self, canvas: &mut Canvas, share: f32, color: Color32) {
        let length: f32 = self.points.array_windows().map(|[from, to]| from.distance(*to)).sum();
        let count = (length / DOT_SPACING) as u32;
        let is_between = |dot: &Pos2| !self.from.expand(3.0).contains(*dot) && !self.to.expand(4.0).contains(*dot);
        let shares = (0..count).map(|dot| dot as f32 / count as f32).take_while(|&dot| dot <= share);
        let dots = shares.map(|dot| self.at(dot)).filter(is_between).collect_vec();
        for &dot in &dots {
            canvas.circle(dot, 2.2, color, Pen::NONE);
        }
        if share >= 1.0
            && let [.., before, last] = dots[..]
        {
            let ahead = (last - before).normalized();
            canvas.arrow(last - ahead * 12.0, last + ahead * 4.0, Pen::new(4.0, color));
        }
    }
}
