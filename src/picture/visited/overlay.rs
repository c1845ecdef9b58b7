//! What is drawn over the cells: this pop's doings, a path, and what is pointed at.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use itertools::Itertools as _;

use super::plate::{Placed, THIN_WALL};
use crate::picture::board::{arrow_along, bezier, light_mark};
use crate::picture::canvas::{Canvas, Pane, Pen};
use crate::picture::motion::Beat;
use crate::picture::pane::Side;
use crate::puzzle::StateId;

/// The goal is looked for in no more layers than this.
const MAX_LAYERS: usize = 256;
/// A whole board of states may be queued at once, and outlining them all would hold up a frame.
const MAX_OUTLINES: usize = 200;
/// In smaller cells an outline is hard to find, so it gets a locator.
const LOCATOR_SCALE: f32 = 8.0;
/// In smaller cells there is no room for the head of an arrow.
const ARROW_SCALE: f32 = 14.0;

struct Overlay<'a> {
    placed: &'a Placed<'a>,
    side: &'a Side<'a>,
}

pub(super) fn draw(canvas: &mut Canvas, placed: &Placed<'_>, side: &Side<'_>) {
    let overlay = Overlay { placed, side };
    let theme = canvas.style.theme;
    let moment = &side.moment;
    if side.playing_beat(Beat::Unfold).is_some() {
        return;
    }
    overlay.draw_blocks(canvas);
    overlay.frame_slice(canvas);
    overlay.draw_goals(canvas);
    if let Some(route) = side.route().or(side.emphasis.path.as_ref()) {
        overlay.draw_path(canvas, route.drawn_states());
    }
    let landed = moment.just_queued().filter(|&id| side.has_landed(id));
    for state in landed.take(MAX_OUTLINES).map(|id| moment.state_of(id)) {
        overlay.outline(canvas, state, theme.queued);
        if side.route().is_none()
            && let Some(from) = moment.current()
        {
            overlay.draw_hop(canvas, from.state, state);
        }
    }
    if let Some(current) = moment.current() {
        // In a board of boards, each of the two frames has the colour of the piece that picks it.
        let color = placed.sheet.x.inner_color.filter(|_| placed.sheet.x.gap > 0.0);
        overlay.single_out(canvas, current.state, color.unwrap_or(theme.popped));
    }
    if let Some(cell) = side.featured_state().and_then(|state| overlay.rect_of(state)) {
        canvas.add_stop(side.index, Pane::Visited, cell);
        if side.is_meeting_mark() {
            light_mark(canvas, cell, side.share_of(Beat::Meet));
        }
    }
    if let Some(state) = side.error_state {
        overlay.single_out(canvas, state, side.warning_color(theme));
    }
    overlay.draw_named(canvas);
    if let Some(state) = side.lit() {
        overlay.outline_in_other_layers(canvas, state);
        overlay.single_out(canvas, state, theme.ink);
    }
}

impl Overlay<'_> {
    fn locate(&self, state: StateId) -> Option<(usize, Pos2)> {
        let projection = self.side.recording.projection();
        if !projection.holds(state) {
            return None;
        }
        self.placed.sheet.locate(projection.cell(state))
    }

    fn centre(&self, state: StateId) -> Option<Pos2> {
        self.locate(state).map(|(plate, at)| self.placed.at(plate, at + vec2(0.5, 0.5)))
    }

    /// The cell of `state` on screen, if it is in sight.
    fn rect_of(&self, state: StateId) -> Option<Rect> {
        let centre = self.centre(state).filter(|&centre| self.placed.lens.viewport.contains(centre))?;
        Some(Rect::from_center_size(centre, self.placed.cell_size()))
    }

    /// Draws what the note names, and its bookmark's arrow.
    fn draw_named(&self, canvas: &mut Canvas) {
        let emphasis = &self.side.emphasis;
        let color = canvas.style.theme.lit;
        for &state in &emphasis.states {
            match self.rect_of(state) {
                Some(cell) if !self.placed.sheet.is_slanted() && cell.height() >= LOCATOR_SCALE => canvas.light(cell),
                _ => self.single_out(canvas, state, color),
            }
        }
        // A cell of the board has a place in each layer. With two pieces, it does not say whose it is.
        let axes = self.side.recording.axes();
        let layers = self.placed.sheet.plates.iter().filter(|_| !axes.is_pair());
        for (plate, &cell) in itertools::iproduct!(layers, &emphasis.cells) {
            let state = axes.with_piece_on(self.side.recording.projection().state_at(plate.base, 0), cell);
            if let Some(state) = state.filter(|&state| self.side.moment.mark_for(state).is_some()) {
                self.outline(canvas, state, color);
            }
        }
        if let Some([Some(tail), Some(head)]) = emphasis.arrow.map(|ends| ends.map(|state| self.centre(state))) {
            self.link(canvas, tail, head, color);
        }
    }

    fn outline_at(&self, canvas: &mut Canvas, (plate, at): (usize, Pos2), pen: Pen) {
        let inset = (Vec2::splat(pen.width / 2.0) / self.placed.cell_size()).min(Vec2::splat(0.3));
        let cell = Rect::from_min_size(at, Vec2::splat(1.0)).shrink2(inset);
        canvas.polygon(self.placed.corners(plate, cell), Color32::TRANSPARENT, pen);
    }

    fn outline(&self, canvas: &mut Canvas, state: StateId, color: Color32) {
        if let Some(found) = self.locate(state) {
            let width = (self.placed.cell_size().y * 0.09).clamp(1.5, 4.0);
            if width > 2.0 && color == canvas.style.theme.queued {
                // A gap sets the outline off from a fill of the same lightness.
                self.outline_at(canvas, found, Pen::new(width + 1.5, canvas.style.theme.card));
            }
            self.outline_at(canvas, found, Pen::new(width, color));
        }
    }

    fn single_out(&self, canvas: &mut Canvas, state: StateId, color: Color32) {
        self.outline(canvas, state, color);
        if self.placed.cell_size().y < LOCATOR_SCALE
            && let Some(centre) = self.centre(state)
        {
            canvas.locator(centre, color);
        }
    }

    /// Neighbours are joined, and so are two layers. Any other arrow would cross cells that are not on the path, so
    /// such a jump gets a frame at each end.
    fn draw_path(&self, canvas: &mut Canvas, states: &[StateId]) {
        let color = canvas.style.theme.goal;
        for &[from, to] in states.array_windows() {
            match self.centre(from).zip(self.centre(to)) {
                Some((start, end)) if self.are_neighbours(from, to) || self.is_hop(from, to) => {
                    self.link(canvas, start, end, color);
                }
                _ => {
                    self.outline(canvas, from, color);
                    self.outline(canvas, to, color);
                }
            }
        }
    }

    fn are_neighbours(&self, one: StateId, other: StateId) -> bool {
        let Some((plate, at)) = self.locate(one) else { return false };
        let Some((other_plate, other_at)) = self.locate(other) else { return false };
        plate == other_plate && at.distance(other_at) < 1.01
    }

    /// Draws an arrow that stops short of both cells' numbers.
    fn link(&self, canvas: &mut Canvas, from: Pos2, to: Pos2, color: Color32) {
        let is_far = from.distance(to) > 1.5 * self.placed.cell_size().y;
        let clearance = (to - from).normalized() * self.placed.cell_size() * if is_far { 0.52 } else { 0.3 };
        let pen = Pen::new((self.placed.lens.scale * 0.06).clamp(2.0, 4.0), color);
        if self.placed.cell_size().y < ARROW_SCALE {
            canvas.line([from, to], pen);
        } else if (to - from).x.abs() > 1.5 * self.placed.lens.scale && !self.placed.sheet.is_slanted() {
            // A straight one would strike out the numbers between.
            let has_room_above = from.y.min(to.y) - self.placed.lens.scale > self.placed.lens.viewport.top();
            let up = Vec2::Y * self.placed.lens.scale * if has_room_above { 1.0 } else { -1.0 };
            let [start, end] = [from, to].map(|centre| centre - up * 0.38);
            let arch = bezier([start, start.lerp(end, 0.2) - up * 0.7, start.lerp(end, 0.8) - up * 0.7, end]);
            arrow_along(canvas, &arch.collect_vec(), pen);
        } else {
            // Where numbers lie between, it keeps to the side of their cells.
            let between = (1..8_u8).map(|eighth| (from + clearance).lerp(to - clearance, f32::from(eighth) / 8.0));
            let mut cells = between.filter_map(|point| self.placed.cell_at(point));
            let crosses_mark = is_far && cells.any(|cell| self.side.moment.is_marked(cell));
            let aside = Vec2::X * if crosses_mark { 0.36 * self.placed.lens.scale } else { 0.0 };
            canvas.arrow(from + clearance + aside, to - clearance + aside, pen);
        }
    }

    /// Whether a move into another layer has an arrow. Among more than two side by side, it would cross the others.
    fn is_hop(&self, from: StateId, to: StateId) -> bool {
        let plate_of = |state| self.locate(state).map(|(plate, _)| plate);
        let sheet = self.placed.sheet;
        let has_hops = sheet.is_slanted() || (sheet.plates.len() == 2 && !sheet.is_sliced);
        has_hops && plate_of(from) != plate_of(to)
    }

    fn draw_hop(&self, canvas: &mut Canvas, from: StateId, to: StateId) {
        if self.is_hop(from, to)
            && let Some((from, to)) = self.centre(from).zip(self.centre(to))
        {
            self.link(canvas, from, to, canvas.style.theme.queued);
        }
    }

    /// The same cell of the board in the other layers.
    fn outline_in_other_layers(&self, canvas: &mut Canvas, state: StateId) {
        let Some((own, at)) = self.locate(state) else { return };
        for plate in (0..self.placed.sheet.plates.len()).filter(|plate| *plate != own) {
            self.outline_at(canvas, (plate, at), Pen::new(1.0, canvas.style.theme.ink));
        }
    }

    /// A ring on each cell that a goal state would mark.
    fn draw_goals(&self, canvas: &mut Canvas) {
        let placed = self.placed;
        let recording = self.side.recording;
        let axes = recording.axes();
        let world = recording.world();
        let cells = placed.sheet.plates.iter().flat_map(|plate| placed.sheet.cells_behind(plate.base).take(MAX_LAYERS));
        let mut layers = cells.map(|cell| recording.projection().state_at(cell, 0)).collect_vec();
        // The goal may have a value that visited forgets.
        if recording.projection().forgets() {
            layers.extend(0..axes.id_count().min(MAX_LAYERS as u32));
        }
        let states = itertools::iproduct!(recording.goal_cells(), layers.iter().copied());
        let states = states.filter_map(|(&cell, like)| axes.with_piece_on(like, cell));
        let is_goal = |&state: &StateId| world.is_goal(state) && world.is_possible(state);
        let radius = (placed.cell_size().y * 0.44).max(4.0);
        for centre in states.filter(is_goal).filter_map(|state| self.centre(state)).dedup().take(MAX_LAYERS) {
            let pen = Pen::new((radius / 7.0).clamp(1.5, 3.0), canvas.style.theme.goal);
            canvas.circle(centre, radius, Color32::TRANSPARENT, pen);
        }
    }

    fn frame_slice(&self, canvas: &mut Canvas) {
        let sheet = self.placed.sheet;
        if sheet.is_sliced
            && let Some(current) = self.side.moment.current()
            && let Some((plate, _)) = self.locate(current.state)
        {
            let corners = self.placed.corners(plate, Rect::from_min_size(Pos2::ZERO, sheet.extent()));
            let walls = if sheet.rim.is_some() { THIN_WALL } else { 0.0 };
            canvas.outline(
                Rect::from_points(&corners).expand(2.5 + walls),
                4.0,
                Pen::new(3.0, canvas.style.theme.popped),
            );
        }
    }

    /// Frames the slice of the current state, and in the matrix draws the diagonal.
    fn draw_blocks(&self, canvas: &mut Canvas) {
        let sheet = self.placed.sheet;
        let theme = canvas.style.theme;
        if !sheet.x.has_blocks() {
            return;
        }
        let subject = self.side.lit().or(self.side.shown());
        let Some((plate, at)) = subject.and_then(|state| self.locate(state)) else { return };
        let slice = if sheet.x.gap > 0.0 {
            let start = |position: f32, pitch: f32| ((position + 0.1) / pitch).floor() * pitch;
            let corner = pos2(start(at.x, sheet.x.pitch()), start(at.y, sheet.y.pitch()));
            Rect::from_min_size(corner, vec2(sheet.x.drawn as f32, sheet.y.drawn as f32)).expand(sheet.x.gap * 0.4)
        } else {
            let diagonal = [Pos2::ZERO, sheet.extent().to_pos2()].map(|end| self.placed.at(plate, end));
            canvas.line(diagonal, Pen::new(1.5, theme.muted.gamma_multiply(0.6)));
            Rect::from_min_size(pos2(0.0, at.y), vec2(sheet.x.extent(), 1.0))
        };
        let held = sheet.y.outer_color.filter(|_| sheet.x.gap > 0.0).unwrap_or(theme.popped);
        let color = if self.side.lit().is_some() { theme.ink } else { held };
        let pen = Pen::new((self.placed.lens.scale * 0.14).clamp(2.0, 5.0), color);
        canvas.outline(Rect::from_points(&self.placed.corners(plate, slice)).expand(1.5), 3.0, pen);
    }
}
