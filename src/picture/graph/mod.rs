//! A graph: its vertices and edges in the board's pane, and its array and adjacency lists in visited's.
//!
//! [`places`] says where the vertices go, with the help of [`springs`], and [`plan`] fits that into a pane. [`lines`]
//! finds a course for each edge. [`edges`] and [`vertices`] then draw what [`progress`] knows of the search.

mod edges;
mod geometry;
mod lines;
pub(super) mod lists;
mod places;
mod plan;
mod progress;
mod springs;
#[cfg(test)]
mod tests;
mod vertices;

use emath::{Align2, Rect, pos2, vec2};

pub(crate) use places::{automatic_places, is_drawn_whole};

use super::canvas::{Camera, Canvas, Pane, Pen, Style, Zone, font, line_height};
use super::pane::{Heading, Side, Spans, ViewState};
use crate::puzzle::Vertex;
use crate::scenario::View;
use crate::search::{Cursor, GraphMap, Recording};
use crate::text::t;
use lines::Lines;
use plan::{Plan, Sketch, current_vertex, widest_vertex};
use progress::Progress;
use vertices::Numbers;

/// Draws the graph of the search under way, with all that has become of it.
pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading) {
    let Style { theme, lang, size } = canvas.style;
    let Some(map) = side.moment.graph() else {
        let body = heading.draw(canvas, body, &[]);
        canvas.paragraph(&t!(lang, "run-no-graph"), body, size.body, theme.muted);
        return;
    };
    let progress = Progress::new(side);
    let parts: Vec<_> =
        captions(canvas.style, &map, &progress).into_iter().map(|text| Spans::plain(text, theme.muted)).collect();
    let body = if parts.is_empty() && heading.name.is_none() { body } else { heading.draw(canvas, body, &parts) };
    draw_search(canvas, body, &map, &progress);
}

/// What is not plain from the picture: that it is only a part, and whose the numbers and the colours are.
fn captions(Style { lang, .. }: Style, map: &GraphMap, progress: &Progress<'_>) -> Vec<String> {
    let mut captions = Vec::new();
    if !is_drawn_whole(&map.graph) {
        let vertex = map.graph.names().of(current_vertex(progress.side).unwrap_or(0));
        captions.push(t!(lang, "graph-part", vertex, count = lang.count(map.graph.names().len())));
    }
    if progress.side.watched.is_some() {
        let colouring = progress.arrays.iter().find(|array| array.is_colouring());
        captions.extend(colouring.map(|array| t!(lang, "graph-colours", name = array.name())));
        captions.extend(match Numbers::of(progress) {
            Numbers::Array(index) => Some(t!(lang, "graph-numbers", name = progress.arrays[index].name())),
            Numbers::Depths => Some(t!(lang, "graph-depths")),
            Numbers::None => None,
        });
    }
    captions
}

fn draw_search(canvas: &mut Canvas, rect: Rect, map: &GraphMap, progress: &Progress<'_>) {
    let side = progress.side;
    let mut plan = plan_of(canvas.style, rect, map, side);
    if let Some((vertex, place)) = side.show.dragged_vertex {
        plan.put(vertex, place);
    }
    canvas.zones.push(Zone::Camera(Pane::Board, plan.lens));
    if side.show.is_editing && is_drawn_whole(&map.graph) {
        canvas.pointed_place = canvas.pointer_in(rect).map(|pointer| plan.place_at(pointer));
    }

    let lines = Lines::new(&map.graph, &plan);
    canvas.clipped(rect.expand(4.0), |canvas| {
        draw_columns(canvas, rect, &plan, side.recording);
        draw_open_ends(canvas, &plan, &lines);
        edges::draw(canvas, &plan, &lines, progress);
        vertices::draw(canvas, &plan, &lines, map, progress);
        edges::draw_travellers(canvas, &plan, &lines, progress);
    });
}

/// The usual places, those by depth, or somewhere on the way between them.
fn plan_of(Style { size, .. }: Style, rect: Rect, map: &GraphMap, side: &Side<'_>) -> Plan {
    /// A graph of no more vertices is always shown whole, however small that makes it. A long name counts for several.
    const FEW_VERTICES: f32 = 24.0;

    let crowd = map.graph.names().len() as f32 * widest_vertex(&map.graph);
    let least_radius = if crowd > FEW_VERTICES { size.least + 1.0 } else { 0.0 };
    let fitted = |sketch: Sketch, rect| {
        sketch.fitted(&map.graph, rect, side.show.board_camera, current_vertex(side), least_radius)
    };
    let usual = || fitted(Sketch::of(map, side), rect);
    let share = side.show.share_by_depth();
    let Some(by_depth) = (share > 0.0).then(|| Sketch::by_depth(map, side)).flatten() else { return usual() };
    let by_depth = fitted(by_depth, rect.with_min_y((rect.top() + line_height(size.small) + 6.0).min(rect.bottom())));
    if share < 1.0 { usual().towards(by_depth, emath::easing::quadratic_in_out(share)) } else { by_depth }
}

/// A band behind each column of one depth, with that depth at its top.
fn draw_columns(canvas: &mut Canvas, rect: Rect, plan: &Plan, recording: &Recording) {
    let Style { theme, lang, size } = canvas.style;
    let width = match plan.columns[..] {
        [(_, first), (_, second), ..] => second - first - 8.0,
        _ => 4.0 * plan.radius,
    };
    for &(depth, x) in &plan.columns {
        let band = Rect::from_x_y_ranges(x - width / 2.0..=x + width / 2.0, rect.y_range()).intersect(rect);
        canvas.fill(band, 8.0, theme.card.lerp_to_gamma(theme.page, 0.7));
        let titles = match depth {
            Some(depth) => [lang.depth_in(recording, &depth.to_string()), depth.to_string()],
            None => [t!(lang, "graph-unreached"), "–".to_owned()],
        };
        if let Some(title) = titles.into_iter().find(|title| font::width(title, size.small) <= band.width()) {
            canvas.text(title, pos2(band.center().x, band.top() + 3.0), Align2::CENTER_TOP, size.small, theme.muted);
        }
    }
}

/// A few short strokes from each vertex that has more edges than are drawn.
fn draw_open_ends(canvas: &mut Canvas, plan: &Plan, lines: &Lines) {
    let pen = Pen::new((0.085 * plan.radius).max(1.0), canvas.style.theme.edge);
    for rect in lines.open_ended.iter().filter_map(|&vertex| plan.rect_of(vertex)) {
        let from = rect.center_bottom();
        for towards in [vec2(-0.35, 0.6), vec2(0.35, 0.6)] {
            canvas.dashes(&[from, from + towards * plan.radius], pen);
        }
    }
}

/// Draws a graph as it is before any search, for a thumbnail or a worksheet.
pub(crate) fn draw_plain(canvas: &mut Canvas, rect: Rect, map: &GraphMap, start: Option<Vertex>) {
    let plan = Sketch::plain(map).fitted(&map.graph, rect, Camera::default(), None, 0.0);
    edges::draw_plain(canvas, &plan, &Lines::new(&map.graph, &plan));
    vertices::draw_plain(canvas, &plan, map, start);
}

/// Draws the graph alone, as it looks when the edge before `cursor` has just been tried.
pub(crate) fn draw_edge_tried(canvas: &mut Canvas, rect: Rect, recording: &Recording, cursor: Cursor) {
    let show = ViewState::new(View::Layers);
    let side = Side::plain(recording, cursor, &show);
    if let Some(map) = side.moment.graph() {
        draw_search(canvas, rect, &map, &Progress::new(&side));
    }
}
