//! Visited with one axis: the part of the number line that has been reached.

use ecolor::Color32;
use emath::{Rect, Vec2};

use super::plate::differs_from_other_search;
use super::shading::Shading;
use crate::picture::board::{NumberLine, light_mark};
use crate::picture::canvas::{Canvas, Pane, Pen};
use crate::picture::motion::Beat;
use crate::picture::pane::{Side, values};
use crate::search::Mark;
use crate::text::t;

/// A frame looks through this many cells at most: the stretch that holds the current one.
const STRETCH: u32 = 1 << 17;
/// So much of a short line is drawn from the start, so that its cells stay where they are.
const ALWAYS_DRAWN: u32 = 40;

/// Returns a note, if some marked cells may be out of sight.
pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, shading: &Shading<'_>) -> Option<String> {
    let moment = &side.moment;
    let projection = side.recording.projection();
    let line = lay_out(canvas, body, side);
    line.draw(canvas);
    draw_cells(canvas, &line, side, shading);
    if projection.is_whole() {
        match side.route() {
            Some(route) => line.draw_path(canvas, route.drawn_states()),
            None => line.draw_moves(canvas, side),
        }
        line.draw_named(canvas, side);
    }

    if let Some(rect) = side.featured_state().and_then(|state| line.rect_of(projection.cell(state) as i32)) {
        canvas.add_stop(side.index, Pane::Visited, rect);
        if side.is_meeting_mark() {
            light_mark(canvas, rect, side.share_of(Beat::Meet));
        }
    }
    if let Some(cell) = line.pointed(canvas) {
        let state = match moment.mark(cell).and_then(Mark::entry) {
            Some(id) => moment.state_of(id),
            None => projection.state_at(cell, side.shown().unwrap_or(0)),
        };
        canvas.pointed = Some(side.spot(state, None));
    }

    let lang = canvas.style.lang;
    let (first, _) = line.cells().next()?;
    let (last, _) = line.cells().last()?;
    let is_partial = line.is_paged || projection.axes().id_count() > STRETCH;
    is_partial.then(|| t!(lang, "line-page", first = lang.count(first), last = lang.count(last)))
}

/// A line of the marked cells around the selected state, or else around the current one.
fn lay_out(canvas: &Canvas, body: Rect, side: &Side<'_>) -> NumberLine {
    let projection = side.recording.projection();
    let len = projection.axes().id_count();
    let state = side.selected_state().or(side.shown()).filter(|&state| projection.holds(state));
    let subject = projection.cell(state.unwrap_or(0));

    let whole = side.recording.puzzle().map_or(len, |puzzle| puzzle.board().grid.area());
    let always_drawn = if whole <= ALWAYS_DRAWN { whole } else { 0 };
    let first = subject / STRETCH * STRETCH;
    let stretch = first..len.min(first + STRETCH);
    // The cells that a pop marks are there from its start, so that the line keeps still while it is played.
    let played = side.show.motion.map(|motion| side.recording.at(motion.to));
    let moment = played.as_ref().unwrap_or(&side.moment);
    let is_named = |cell| projection.is_whole() && side.emphasis.states.contains(&cell);
    let cells =
        stretch.filter(|&cell| cell < always_drawn || cell == subject || moment.is_marked(cell) || is_named(cell));
    NumberLine::new(canvas, body, cells, subject)
}

fn draw_cells(canvas: &mut Canvas, line: &NumberLine, side: &Side<'_>, shading: &Shading<'_>) {
    let theme = canvas.style.theme;
    let moment = &side.moment;
    let projection = side.recording.projection();
    let is_possible = side.recording.possible_cells();
    let is_at = |state: Option<u32>, cell| state.is_some_and(|state| projection.cell(state) == cell);
    for (cell, rect) in line.cells() {
        let mark = moment.mark(cell).filter(|_| !shading.is_unlanded(cell));
        let fill = match mark {
            Some(_) if is_at(moment.current().map(|entry| entry.state), cell) => theme.popped,
            None if !is_possible(cell) => theme.impossible,
            _ => shading.of_cell(cell, theme.waiting, &|_| true),
        };
        let pen = match mark.and_then(Mark::entry) {
            _ if is_at(side.lit(), cell) => Pen::new(3.0, theme.ink),
            _ if is_at(side.error_state, cell) => Pen::new(3.0, side.warning_color(theme)),
            Some(id) if moment.just_queued().contains(&id) => Pen::new(3.0, theme.queued),
            _ => Pen::new(1.0, theme.faint),
        };
        canvas.rect(rect, Canvas::LINE_CELL_RADIUS, fill, pen);
        if projection.is_whole() && side.recording.world().is_goal(cell) {
            canvas.circle(rect.center(), rect.height() * 0.44, Color32::TRANSPARENT, Pen::new(2.5, theme.goal));
        }

        if let Some(content) = side.content(cell) {
            values::draw(canvas, rect, &content, f32::INFINITY, fill);
        } else if let Some(depth) = shading.depth_in(cell) {
            canvas.text_inside(&depth, rect.center(), rect.size(), theme.ink_on(fill));
            if differs_from_other_search(side, cell) {
                let corner = [Vec2::ZERO, Vec2::Y, -Vec2::X].map(|way| rect.right_top() + way * line.cell * 0.36);
                canvas.polygon(corner, side.warning_color(theme), Pen::NONE);
            }
        }
    }
}
