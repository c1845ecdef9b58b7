//! The vertices: each with its name, the colour of what has become of it, and its number.

use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::lines::Lines;
use super::plan::{NAME_SIZE, Plan};
use super::progress::Progress;
use crate::picture::canvas::{Canvas, Pane, Pen, Pointed, font};
use crate::picture::pane::values;
use crate::program::infer::Origin;
use crate::puzzle::Vertex;
use crate::search::{Discipline, GraphMap};

/// What the small number on each vertex is.
#[derive(Clone, Copy)]
pub(super) enum Numbers {
    Depths,
    /// The values of the program's array at this index.
    Array(usize),
    None,
}

impl Numbers {
    pub fn of(progress: &Progress<'_>) -> Self {
        match progress.arrays.iter().position(|array| !array.holds_flags() && !array.is_colouring()) {
            Some(index) => Self::Array(index),
            // A heap goes by costs, so a count of edges would be taken for one.
            None if progress.side.recording.is_used_as(Discipline::Heap) || progress.side.recording.has_costs() => {
                Self::None
            }
            None => Self::Depths,
        }
    }
}

pub(super) fn draw_plain(canvas: &mut Canvas, plan: &Plan, map: &GraphMap, start: Option<Vertex>) {
    let theme = canvas.style.theme;
    for (vertex, rect) in plan.drawn() {
        let fill = if start == Some(vertex) { theme.waiting } else { theme.card };
        draw_body(canvas, map, vertex, rect, fill, thin_pen(canvas, plan));
    }
}

pub(super) fn draw(canvas: &mut Canvas, plan: &Plan, lines: &Lines, map: &GraphMap, progress: &Progress<'_>) {
    let theme = canvas.style.theme;
    let side = progress.side;
    let colouring = progress.arrays.iter().position(|array| array.is_colouring());
    let strong = (0.13 * plan.radius).max(2.0);
    for (vertex, rect) in plan.drawn() {
        let visit = progress.visit(vertex);
        let by_search = progress.color(theme, vertex);
        let by_class = colouring.and_then(|index| progress.class_color(theme, index, vertex));
        let is_chosen = side.show.chosen_vertex == Some(vertex) || side.show.pointed == Some(Pointed::vertex(vertex));
        // The frame has corners, since a ring means the goal.
        if is_chosen || progress.is_lit(vertex) {
            canvas.outline(rect.expand(0.3 * plan.radius), 0.3 * plan.radius, Pen::new(0.8 * strong, theme.lit));
        }
        let pen = match by_search {
            _ if visit.is_some_and(|visit| progress.is_new(visit.entry)) => Pen::new(strong, theme.queued),
            // The program's own colours fill the vertices, so the search has only their outlines.
            Some(color) if by_class.is_some() && color != theme.done[1] => Pen::new(1.7 * strong, color),
            _ => thin_pen(canvas, plan),
        };
        draw_body(canvas, map, vertex, rect, by_class.or(by_search).unwrap_or(theme.card), pen);
        draw_number(canvas, progress, vertex, rect, free_corner(rect, lines.arrowheads_at(vertex)));

        if progress.featured() == Some(vertex) {
            canvas.add_stop(side.index, Pane::Board, rect);
        }
        if canvas.pointer_in(rect.intersect(plan.lens.viewport)).is_some() {
            progress.point_at(canvas, vertex);
        }
    }
}

fn thin_pen(canvas: &Canvas, plan: &Plan) -> Pen {
    Pen::new((0.055 * plan.radius).max(1.0), canvas.style.theme.muted)
}

fn draw_body(canvas: &mut Canvas, map: &GraphMap, vertex: Vertex, rect: Rect, fill: Color32, pen: Pen) {
    let theme = canvas.style.theme;
    let radius = rect.height() / 2.0;
    if map.goal == Some(vertex) {
        let ring = rect.expand(0.22 * radius);
        canvas.rect(ring, ring.height(), Color32::TRANSPARENT, Pen::new((0.11 * radius).max(1.5), theme.goal));
    }
    canvas.rect(rect, radius, fill, pen);
    let size = (NAME_SIZE * radius).floor();
    if size >= canvas.style.size.least {
        let name = font::elide(&map.graph.names().of(vertex), size, rect.width() - 0.5 * radius);
        canvas.text(name, rect.center(), Align2::CENTER_CENTER, size, theme.ink_on(fill));
    }
}

/// Where a number stands, on the side of the vertex that `corner` points to.
fn at_corner(rect: Rect, corner: Vec2) -> Pos2 {
    rect.center() + corner * (rect.size() / 2.0 - vec2(0.06, 0.1) * rect.height())
}

/// The upper right, unless a number there would hide an arrowhead.
fn free_corner(rect: Rect, arrowheads: impl Iterator<Item = Pos2> + Clone) -> Vec2 {
    let corners = [vec2(1.0, -1.0), vec2(-1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
    let is_free =
        |&corner: &Vec2| arrowheads.clone().all(|tip| tip.distance(at_corner(rect, corner)) > 0.3 * rect.height());
    corners.into_iter().find(is_free).unwrap_or(corners[0])
}

fn draw_number(canvas: &mut Canvas, progress: &Progress<'_>, vertex: Vertex, rect: Rect, corner: Vec2) {
    let theme = canvas.style.theme;
    let (text, is_given) = match Numbers::of(progress) {
        Numbers::None => return,
        Numbers::Depths => {
            let Some(visit) = progress.visit(vertex) else { return };
            (visit.entry.depth.to_string(), true)
        }
        Numbers::Array(index) => {
            let Some(content) = progress.content(index, vertex) else { return };
            (values::brief(&content.value), content.origin != Origin::Fill || progress.visit(vertex).is_some())
        }
    };
    let radius = rect.height() / 2.0;
    let size = (0.58 * radius).max(canvas.style.size.small.min(0.85 * radius)).floor();
    if size < canvas.style.size.least {
        return;
    }
    let text = font::elide(&text, size, 4.0 * size);
    let extent = vec2((font::width(&text, size) + 0.6 * size).max(1.45 * size), 1.45 * size);
    let badge =
        Rect::from_center_size(at_corner(rect, corner) + Vec2::X * corner.x * (extent.x - extent.y) / 2.0, extent);
    // What the array was filled with stays in the background.
    let (fill, ink) = if is_given { (theme.ink, theme.card) } else { (theme.hover, theme.muted) };
    canvas.rect(badge, extent.y, fill, Pen::new(1.5, theme.card));
    canvas.text(text, badge.center(), Align2::CENTER_CENTER, size, ink);
}
