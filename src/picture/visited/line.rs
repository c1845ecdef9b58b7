//! Visited with one axis: the part of the number line that has been reached.

use ecolor::Color32;
use emath::{Rect, Vec2};

use super::plate::differs_from_other_search;
use super::shading::Shading;
use crate::picture::board::NumberLine;
use crate::picture::canvas::{Canvas, Pen};
use crate::picture::pane::{Side, values};
use crate::search::Mark;
use crate::text::t;

/// A frame looks through this many cells at most: the stretch that holds the current one.
const STRETCH: u32 = 1 << 17;
/// So much of a short line is drawn from the start, so that its cells stay where they are.
const ALWAYS_DRAWN: u32 = 40;

/// Returns a note, if some marked cells may be out of sight.
pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, shading: &Shading<'_>) -> Option<String> {
    let (theme, moment, projection) = (canvas.style.theme, &side.moment, side.recording.projection());
    let (len, is_possible) = (projection.axes().id_count(), side.recording.possible_cells());
    let subject = projection.cell(
        side.show
            .selected
            .filter(|spot| spot.side == side.index || side.comparable_other().is_some())
            .map(|spot| spot.state)
            .or(side.shown())
            .filter(|&state| projection.holds(state))
            .unwrap_or(0),
    );
    let whole = side.recording.puzzle().map_or(len, |puzzle| puzzle.board().grid.area());
    let drawn = Some(whole).filter(|&board| board <= ALWAYS_DRAWN).unwrap_or(0);
    let first = subject / STRETCH * STRETCH;
    let reached =
        (first..len.min(first + STRETCH)).filter(|&cell| cell < drawn || cell == subject || moment.is_marked(cell));
    let line = NumberLine::new(canvas, body, reached, subject);

    line.draw(canvas);
    let is_at = |state: Option<u32>, cell| state.is_some_and(|state| projection.cell(state) == cell);
    for (cell, rect) in line.cells() {
        let mark = moment.mark(cell);
        let fill = match mark {
            Some(_) if is_at(moment.current().map(|entry| entry.state), cell) => theme.popped,
            None if !is_possible(cell) => theme.impossible,
            _ => shading.of_cell(cell, theme.waiting, &|_| true),
        };
        let pen = match mark.and_then(Mark::entry) {
            _ if is_at(side.lit(), cell) => Pen::new(3.0, theme.ink),
            _ if is_at(side.error_state, cell) => Pen::new(3.0, theme.refused),
            Some(id) if moment.just_queued().contains(&id) => Pen::new(3.0, theme.queued),
            _ => Pen::new(1.0, theme.hatch),
        };
        canvas.rect(rect, 4.0, fill, pen);
        if projection.is_whole() && side.recording.world().is_goal(cell) {
            canvas.circle(rect.center(), rect.height() * 0.44, Color32::TRANSPARENT, Pen::new(2.5, theme.goal));
        }
        if let Some(content) = side.content(cell) {
            values::draw(canvas, rect, &content, f32::INFINITY, fill);
        } else if let Some(depth) = shading.depth_in(cell) {
            canvas.text_inside(&depth, rect.center(), rect.size(), theme.ink_on(fill));
            if differs_from_other_search(side, cell) {
                let corner = [Vec2::ZERO, Vec2::Y, -Vec2::X].map(|way| rect.right_top() + way * line.cell * 0.36);
                canvas.polygon(corner, theme.refused, Pen::NONE);
            }
        }
    }
    match side.route() {
        _ if !projection.is_whole() => {}
        Some(route) => line.draw_path(canvas, route.drawn_states()),
        None => line.draw_moves(canvas, side),
    }
    if let Some(cell) = line.pointed(canvas) {
        let marker = moment.mark(cell).and_then(Mark::entry).map(|id| moment.state_of(id));
        canvas.pointed =
            Some(side.spot(marker.unwrap_or_else(|| projection.state_at(cell, side.shown().unwrap_or(0))), None));
    }
    let (lang, (low, _), (high, _)) = (canvas.style.lang, line.cells().next()?, line.cells().last()?);
    (line.is_paged || len > STRETCH).then(|| t!(lang, "line-page", first = lang.count(low), last = lang.count(high)))
}
