//! A number line: some of its places, wrapped into rows, with each long gap folded.

use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use itertools::Itertools as _;

use super::cues;
use crate::picture::canvas::{Canvas, Pen, font, line_height};
use crate::picture::pane::Side;
use crate::search::{Attempt, MoveOutcome};

/// The height of a cell and of the arcs above it, in cells.
const HEIGHT_WITH_ARCS: f32 = 1.55;
/// Rather than shrink its cells below this many pixels, a line is shown a page at a time.
const MIN_CELL: f32 = 24.0;

pub(crate) struct NumberLine {
    /// In reading order. `None` is a fold.
    slots: Vec<Option<u32>>,
    /// Whether there are more places than the page holds.
    pub is_paged: bool,
    pub cell: f32,
    columns: usize,
    pitch: Vec2,
    /// The centre of the first cell.
    origin: Pos2,
}

/// `places` rise. A fold stands for two or more that are left out.
fn folded(places: impl Iterator<Item = u32>) -> Vec<Option<u32>> {
    let mut slots = Vec::new();
    let mut next = 0;
    for place in places {
        match place - next {
            0 => {}
            1 => slots.push(Some(next)),
            _ => slots.push(None),
        }
        slots.push(Some(place));
        next = place + 1;
    }
    slots
}

/// The page of at most `room` slots that holds `subject`.
fn page_of(slots: &[Option<u32>], room: usize, subject: u32) -> Vec<Option<u32>> {
    // The last slot is kept for the fold that says that the line goes on.
    let per_page = room.max(2) - 1;
    let first = slots.iter().position(|&slot| slot >= Some(subject)).unwrap_or(0) / per_page * per_page;
    let mut page = slots[first..].iter().copied().take(per_page).collect_vec();
    if first + per_page < slots.len() && page.last() != Some(&None) {
        page.push(None);
    }
    page
}

impl NumberLine {
    /// As large as `rect` allows. If even the smallest cells do not all fit, it is the page that holds `subject`.
    pub fn new(canvas: &Canvas, rect: Rect, places: impl Iterator<Item = u32>, subject: u32) -> Self {
        let size = canvas.style.size;
        let mut slots = folded(places);
        let widest = font::widest_like(slots.last().copied().flatten().unwrap_or(0).into());
        let label_width = font::width(&widest, size.small) + 8.0;
        let label_height = line_height(size.small);
        // Above each cell is room for the arcs, and below it for its number.
        let pitch = |cell: f32| vec2((cell + 4.0).max(label_width), cell * HEIGHT_WITH_ARCS + label_height);
        let shape = |cell: f32| (rect.size() / pitch(cell)).floor().max(Vec2::splat(1.0));
        let holds = |cell: f32| (shape(cell).x * shape(cell).y) as usize;
        // Room for a few more, so that the size does not change at every pop.
        let wanted = (slots.len() + 2).next_multiple_of(4);
        let smallest = size.cell.max(MIN_CELL);
        let sizes =
            std::iter::successors(Some(size.body * 4.0), |cell| Some(cell - 2.0)).take_while(|&cell| cell >= smallest);
        let cell = sizes.into_iter().find(|&cell| holds(cell) >= wanted).unwrap_or(smallest);
        let cell = cell.min((rect.height() - label_height) / HEIGHT_WITH_ARCS).max(4.0).floor();

        let is_paged = slots.len() > holds(cell);
        if is_paged {
            slots = page_of(&slots, holds(cell), subject);
        }
        let columns = shape(cell).x as usize;
        let pitch = pitch(cell);
        let used = vec2(columns as f32, wanted.min(holds(cell)).div_ceil(columns) as f32) * pitch;
        let corner = (rect.center() - used / 2.0).max(rect.min);
        Self { slots, is_paged, cell, columns, pitch, origin: (corner + vec2(pitch.x / 2.0, cell * 1.05)).round() }
    }

    fn slot_rect(&self, index: usize) -> Rect {
        let offset = vec2((index % self.columns) as f32, (index / self.columns) as f32) * self.pitch;
        Rect::from_center_size(self.origin + offset, Vec2::splat(self.cell))
    }

    /// Each place on the page, and its cell.
    pub fn cells(&self) -> impl Iterator<Item = (u32, Rect)> {
        self.slots.iter().enumerate().filter_map(|(index, slot)| Some(((*slot)?, self.slot_rect(index))))
    }

    pub fn rect_of(&self, place: i32) -> Option<Rect> {
        self.cells().find(|&(shown, _)| shown as i32 == place).map(|(_, rect)| rect)
    }

    pub fn pointed(&self, canvas: &Canvas) -> Option<u32> {
        self.cells().find(|(_, rect)| canvas.pointer_in(rect.expand(2.0)).is_some()).map(|(place, _)| place)
    }

    /// The line itself, its numbers and its folds. The cells go on top.
    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.style.theme;
        let size = canvas.style.size.small;
        for (index, slot) in self.slots.iter().enumerate() {
            let rect = self.slot_rect(index);
            let half = Vec2::X * self.pitch.x / 2.0;
            let Some(place) = slot else {
                for step in [-1.0, 0.0, 1.0] {
                    canvas.circle(rect.center() + Vec2::X * step * self.cell * 0.24, 2.0, theme.muted, Pen::NONE);
                }
                continue;
            };
            canvas.line([rect.center() - half, rect.center() + half], Pen::new(2.0, theme.faint));
            canvas.text(place.to_string(), rect.center_bottom() + Vec2::Y, Align2::CENTER_TOP, size, theme.muted);
        }
    }

    /// An arc for each move that has been tried, where both its ends are on the page.
    pub fn draw_moves(&self, canvas: &mut Canvas, side: &Side<'_>) {
        /// One pop of a program may queue any number of states, and their arcs would bury the line.
        const MAX_ARCS: usize = 32;
        let Some(from) = side.moment.current().map(|entry| entry.state) else { return };
        let Some(here) = self.rect_of(from as i32) else { return };

        // Of a watched program, only the moves that queue something are known.
        if !side.knows_moves() {
            for id in side.moment.just_queued().take(MAX_ARCS) {
                if let Some(there) = self.rect_of(side.moment.state_of(id) as i32)
                    && there != here
                {
                    self.draw_arc(canvas, here, there, Pen::new(self.pen_width(), canvas.style.theme.queued));
                }
            }
        }
        for &attempt in side.moment.attempts() {
            let to = match attempt.outcome.state() {
                Some(state) => state as i32,
                None => side.recording.preview(from, attempt.step).ghost[0].cell.col,
            };
            let color = side.color_of(canvas.style.theme, attempt.outcome);
            self.draw_attempt(canvas, here, [from as i32, to], attempt, color);
        }
    }

    /// `here` is the cell of the place `from`.
    fn draw_attempt(&self, canvas: &mut Canvas, here: Rect, [from, to]: [i32; 2], attempt: Attempt, color: Color32) {
        let pen = Pen::new(self.pen_width(), color);
        let is_refused = matches!(attempt.outcome, MoveOutcome::Refused(_));
        if !is_refused
            && let Some(there) = self.rect_of(to)
            && there != here
        {
            return self.draw_arc(canvas, here, there, pen);
        }

        let corner = if to < from { here.left_top() } else { here.right_top() };
        if attempt.outcome.is_queued() {
            // It leads off the page.
            let way = vec2((corner.x - here.center().x).signum(), -1.0) * self.cell * 0.4;
            cues::arrow_along(canvas, &[corner, corner + way], pen);
        } else {
            cues::draw_sign(canvas, corner, self.cell, attempt.outcome, color);
        }
    }

    /// Draws what the note names, and its bookmark's path and arrow.
    pub fn draw_named(&self, canvas: &mut Canvas, side: &Side<'_>) {
        let rect_of = |place: u32| self.rect_of(place as i32);
        for rect in side.emphasis.states.iter().filter_map(|&place| rect_of(place)) {
            canvas.light(rect);
        }
        if let Some(path) = &side.emphasis.path {
            self.draw_path(canvas, path.drawn_states());
        }
        if let Some([Some(tail), Some(head)]) = side.emphasis.arrow.map(|ends| ends.map(rect_of)) {
            self.draw_arc(canvas, tail, head, Pen::new(self.pen_width(), canvas.style.theme.lit));
        }
    }

    pub fn draw_path(&self, canvas: &mut Canvas, places: &[u32]) {
        /// Each arc looks through the whole page for its ends, so only the end of a long path is drawn.
        const MAX_ARCS: usize = 200;
        for &[from, to] in places.array_windows().rev().take(MAX_ARCS) {
            if let Some((from, to)) = self.rect_of(from as i32).zip(self.rect_of(to as i32)) {
                self.draw_arc(canvas, from, to, Pen::new(self.pen_width(), canvas.style.theme.goal));
            }
        }
    }

    fn pen_width(&self) -> f32 {
        (self.cell * 0.065).clamp(2.0, 3.5)
    }

    fn draw_arc(&self, canvas: &mut Canvas, from: Rect, to: Rect, pen: Pen) {
        let points = if from.top() == to.top() { self.arc(from, to) } else { self.way_between_rows(from, to) };
        cues::arrow_along(canvas, &points, pen);
    }

    fn arc(&self, from: Rect, to: Rect) -> Vec<Pos2> {
        let towards = Vec2::X * (to.center().x - from.center().x).signum() * self.cell * 0.16;
        let start = from.center_top() + towards - Vec2::Y;
        let end = to.center_top() - towards - Vec2::Y * 2.0;
        // A longer move has a higher arc, so that two from one cell keep apart.
        let lift = Vec2::Y * self.cell * if start.distance(end) < 1.2 * self.pitch.x { 0.45 } else { 0.66 };
        bezier([start, start - lift, end - lift, end]).collect()
    }

    /// It leaves the upper cell beside its number, and runs across above the lower row, so that it hides no number.
    fn way_between_rows(&self, from: Rect, to: Rect) -> Vec<Pos2> {
        let (upper, lower) = if from.top() < to.top() { (from, to) } else { (to, from) };
        let across = lower.center().x - upper.center().x;
        let top = upper.center_bottom() + Vec2::X * across.signum() * self.cell * 0.4;
        let bottom = lower.center_top() - Vec2::Y * 2.0;
        // The step from the end of a row to the start of the next keeps apart from a jump.
        let is_wrap = across.abs() > (self.columns as f32 - 1.5) * self.pitch.x;
        let level = bottom.y - self.cell * if is_wrap { 0.45 } else { 0.32 };
        let first = pos2(top.x, level);
        let second = pos2(bottom.x, level);
        let bend = Vec2::X * ((second.x - first.x) / 2.0).clamp(-self.cell / 2.0, self.cell / 2.0);
        let mut points = bezier([top, first, first, first + bend])
            .chain(bezier([second - bend, second, second, bottom]))
            .collect_vec();
        points.dedup();
        if from != upper {
            points.reverse();
        }
        points
    }
}

/// Points along a cubic Bézier curve.
pub(crate) fn bezier([start, first, second, end]: [Pos2; 4]) -> impl Iterator<Item = Pos2> {
    const POINTS: u16 = 16;
    (0..=POINTS).map(move |point| {
        let t = f32::from(point) / f32::from(POINTS);
        let a = start.lerp(first, t);
        let b = first.lerp(second, t);
        let c = second.lerp(end, t);
        a.lerp(b, t).lerp(b.lerp(c, t), t)
    })
}

#[test]
fn a_move_to_another_row_runs_below_the_numbers() {
    let cell = 40.0;
    let label_height = 20.0;
    let pitch = vec2(cell + 4.0, cell * HEIGHT_WITH_ARCS + label_height);
    let line = NumberLine { slots: Vec::new(), is_paged: false, cell, columns: 6, pitch, origin: Pos2::ZERO };
    let numbers = (0..6).map(|slot| line.slot_rect(slot).center_bottom() + Vec2::Y * label_height / 2.0);
    let numbers = numbers.map(|center| Rect::from_center_size(center, vec2(30.0, label_height))).collect_vec();
    for (upper, lower) in itertools::iproduct!(0..6, 6..12) {
        let upper = line.slot_rect(upper);
        let lower = line.slot_rect(lower);
        let down = line.way_between_rows(upper, lower);
        let up = line.way_between_rows(lower, upper);
        assert!(down.iter().all(|&point| numbers.iter().all(|number| !number.contains(point))), "{down:?}");
        assert!(down.last().unwrap().distance(lower.center_top()) < 3.0);
        assert!(down.iter().eq(up.iter().rev()));
    }
}

#[test]
fn a_gap_of_one_is_filled_and_a_longer_one_is_folded() {
    assert_eq!(folded([1, 2, 4, 9].into_iter()), [Some(0), Some(1), Some(2), Some(3), Some(4), None, Some(9)]);
    assert_eq!(folded([7].into_iter()), [None, Some(7)]);
}
