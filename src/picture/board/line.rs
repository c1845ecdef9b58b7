//! A number line: some of its places, wrapped into rows, with each long gap folded.

use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use itertools::Itertools as _;

use super::cues;
use crate::picture::canvas::{Canvas, Pen, font, line_height};
use crate::picture::pane::Side;
use crate::search::MoveOutcome;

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
    let (mut slots, mut next) = (Vec::new(), 0);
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

impl NumberLine {
    /// As large as `rect` allows. If even the smallest cells do not all fit, it is the page that holds `subject`.
    pub fn new(canvas: &Canvas, rect: Rect, places: impl Iterator<Item = u32>, subject: u32) -> Self {
        let (size, mut slots) = (canvas.style.size, folded(places));
        let widest = font::widest_like(slots.last().copied().flatten().unwrap_or(0).into());
        let (label_width, label_height) = (font::width(&widest, size.small) + 8.0, line_height(size.small));
        // Above each cell is room for the arcs, and below it for its number.
        let pitch = |cell: f32| vec2((cell + 4.0).max(label_width), cell * 1.55 + label_height);
        let shape = |cell: f32| (rect.size() / pitch(cell)).floor().max(Vec2::splat(1.0));
        let holds = |cell: f32| (shape(cell).x * shape(cell).y) as usize;
        // Room for a few more, so that the size does not change at every pop.
        let (wanted, smallest) = ((slots.len() + 2).next_multiple_of(4), size.cell.max(24.0));
        let sizes =
            std::iter::successors(Some(size.body * 4.0), |cell| Some(cell - 2.0)).take_while(|&cell| cell >= smallest);
        let cell = sizes.into_iter().find(|&cell| holds(cell) >= wanted).unwrap_or(smallest);
        let cell = cell.min((rect.height() - label_height) / 1.55).max(4.0).floor();

        let is_paged = slots.len() > holds(cell);
        if is_paged {
            // The last slot is kept for the fold that says that the line goes on.
            let (count, per_page) = (slots.len(), holds(cell).max(2) - 1);
            let first = slots.iter().position(|&slot| slot >= Some(subject)).unwrap_or(0) / per_page * per_page;
            slots = slots[first..].iter().copied().take(per_page).collect();
            slots.extend((first + per_page < count && slots.last() != Some(&None)).then_some(None));
        }
        let (columns, pitch) = (shape(cell).x as usize, pitch(cell));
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
        self.cells().find(|&(each, _)| each as i32 == place).map(|(_, rect)| rect)
    }

    pub fn pointed(&self, canvas: &Canvas) -> Option<u32> {
        self.cells().find(|(_, rect)| canvas.pointer_in(rect.expand(2.0)).is_some()).map(|(place, _)| place)
    }

    /// The line itself, its numbers and its folds. The cells go on top.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, size) = (canvas.style.theme, canvas.style.size.small);
        for (index, slot) in self.slots.iter().enumerate() {
            let (rect, half) = (self.slot_rect(index), Vec2::X * self.pitch.x / 2.0);
            let Some(place) = slot else {
                for step in [-1.0, 0.0, 1.0] {
                    canvas.circle(rect.center() + Vec2::X * step * self.cell * 0.24, 2.0, theme.muted, Pen::NONE);
                }
                continue;
            };
            canvas.line([rect.center() - half, rect.center() + half], Pen::new(2.0, theme.hatch));
            canvas.text(place.to_string(), rect.center_bottom() + Vec2::Y, Align2::CENTER_TOP, size, theme.muted);
        }
    }

    /// An arc for each move that has been tried, where both its ends are on the page.
    pub fn draw_moves(&self, canvas: &mut Canvas, side: &Side<'_>) {
        let theme = canvas.style.theme;
        let Some((from, here)) =
            side.moment.current().and_then(|entry| Some((entry.state, self.rect_of(entry.state as i32)?)))
        else {
            return;
        };
        // Of a watched program, only the moves that queue something are known.
        for id in side.moment.just_queued().take(32).filter(|_| side.recording.moves().is_empty()) {
            if let Some(there) = self.rect_of(side.moment.state_of(id) as i32).filter(|there| *there != here) {
                self.draw_arc(canvas, here, there, Pen::new(self.pen_width(), theme.queued));
            }
        }
        for attempt in side.moment.attempts() {
            let to = attempt
                .outcome
                .state()
                .map_or_else(|| side.recording.preview(from, attempt.step).ghost[0].cell.col, |to| to as i32);
            match self.rect_of(to).filter(|there| *there != here && !matches!(attempt.outcome, MoveOutcome::Refused(_)))
            {
                Some(there) => {
                    self.draw_arc(canvas, here, there, Pen::new(self.pen_width(), theme.of_outcome(attempt.outcome)));
                }
                None => {
                    let corner = if to < from as i32 { here.left_top() } else { here.right_top() };
                    let color = theme.of_outcome(attempt.outcome);
                    if attempt.outcome.is_queued() {
                        // It leads off the page.
                        let way = vec2((corner.x - here.center().x).signum(), -1.0) * self.cell * 0.4;
                        cues::arrow_along(canvas, &[corner, corner + way], Pen::new(self.pen_width(), color));
                    } else {
                        cues::draw_sign(canvas, corner, self.cell, attempt.outcome);
                    }
                }
            }
        }
    }

    pub fn draw_path(&self, canvas: &mut Canvas, places: &[u32]) {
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
        let (start, end) = (from.center_top() + towards - Vec2::Y, to.center_top() - towards - Vec2::Y * 2.0);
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
        let (first, second) = (pos2(top.x, level), pos2(bottom.x, level));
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
        let (a, b, c) = (start.lerp(first, t), first.lerp(second, t), second.lerp(end, t));
        a.lerp(b, t).lerp(b.lerp(c, t), t)
    })
}

#[test]
fn a_move_to_another_row_runs_below_the_numbers() {
    let (cell, label_height) = (40.0, 20.0);
    let pitch = vec2(cell + 4.0, cell * 1.55 + label_height);
    let line = NumberLine { slots: Vec::new(), is_paged: false, cell, columns: 6, pitch, origin: Pos2::ZERO };
    let numbers = (0..6).map(|slot| line.slot_rect(slot).center_bottom() + Vec2::Y * label_height / 2.0);
    let numbers = numbers.map(|center| Rect::from_center_size(center, vec2(30.0, label_height))).collect_vec();
    for (upper, lower) in itertools::iproduct!(0..6, 6..12) {
        let (upper, lower) = (line.slot_rect(upper), line.slot_rect(lower));
        let (down, up) = (line.way_between_rows(upper, lower), line.way_between_rows(lower, upper));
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
