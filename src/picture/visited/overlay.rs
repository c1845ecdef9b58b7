//! What is drawn over the cells: this pop's doings, a path, and what is pointed at.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use itertools::Itertools as _;

use super::plate::Placed;
use crate::picture::canvas::{Canvas, Pen};
use crate::picture::pane::Side;
use crate::puzzle::StateId;
use crate::search::MoveOutcome;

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
    overlay.draw_blocks(canvas);
    overlay.frame_slice(canvas);
    overlay.draw_goals(canvas);
    if let Some(route) = side.route() {
        overlay.draw_path(canvas, route.drawn_states());
    }
    for state in moment.just_queued().take(MAX_OUTLINES).map(|id| moment.state_of(id)) {
        overlay.outline(canvas, state, theme.queued);
        if side.route().is_none()
            && let Some(from) = moment.current()
        {
            overlay.draw_hop(canvas, from.state, state);
        }
    }
    if let Some(MoveOutcome::Seen(state)) = side.featured_attempt().map(|attempt| attempt.outcome) {
        overlay.outline(canvas, state, theme.muted);
    }
    if let Some(current) = moment.current() {
        overlay.single_out(canvas, current.state, theme.popped);
    }
    if let Some(state) = side.error_state {
        overlay.single_out(canvas, state, theme.refused);
    }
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

    /// Neighbours are joined. A longer arrow would cross cells that are not on the path, so a jump
    /// to another part of the array gets a frame at each end.
    fn draw_path(&self, canvas: &mut Canvas, states: &[StateId]) {
        let color = canvas.style.theme.goal;
        for &[from, to] in states.array_windows() {
            match self.centre(from).zip(self.centre(to)) {
                Some((start, end)) if self.are_neighbours(from, to) => self.link(canvas, start, end, color),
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
        let clearance = (to - from).normalized() * self.placed.cell_size() * 0.3;
        let pen = Pen::new(2.0, color);
        if self.placed.cell_size().y < ARROW_SCALE {
            canvas.line([from, to], pen);
        } else {
            canvas.arrow(from + clearance, to - clearance, pen);
        }
    }

    /// An arrow for a move into another layer. Only the stacked view has them.
    fn draw_hop(&self, canvas: &mut Canvas, from: StateId, to: StateId) {
        let plate_of = |state| self.locate(state).map(|(plate, _)| plate);
        if !self.placed.sheet.is_slanted() || plate_of(from) == plate_of(to) {
            return;
        }
        if let Some((from, to)) = self.centre(from).zip(self.centre(to)) {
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
            canvas.outline(Rect::from_points(&corners).expand(2.5), 4.0, Pen::new(3.0, canvas.style.theme.popped));
        }
    }

    /// Frames the slice that stands enlarged, and in the matrix draws the diagonal.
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
            Rect::from_min_size(corner, vec2(sheet.x.inner.len as f32, sheet.y.inner.len as f32))
        } else {
            let diagonal = [Pos2::ZERO, sheet.extent().to_pos2()].map(|end| self.placed.at(plate, end));
            canvas.line(diagonal, Pen::new(1.5, theme.muted.gamma_multiply(0.6)));
            Rect::from_min_size(pos2(0.0, at.y), vec2(sheet.x.extent(), 1.0))
        };
        let color = if self.side.lit().is_some() { theme.ink } else { theme.popped };
        canvas.outline(Rect::from_points(&self.placed.corners(plate, slice)).expand(1.5), 2.0, Pen::new(2.0, color));
    }
}
