//! The edges between the vertices that are drawn, as lines from outline to outline.

use emath::{Align2, Pos2, Rect, Vec2, vec2};
use indexmap::IndexMap;
use itertools::Itertools as _;
use rustc_hash::FxBuildHasher;

use super::geometry::distance_to_segment;
use super::plan::Plan;
use crate::picture::board::bezier;
use crate::picture::canvas::{Canvas, Pen, font};
use crate::puzzle::{Graph, Vertex};

/// The edges from one vertex to another.
#[derive(Default, PartialEq)]
struct Bundle<'a> {
    count: usize,
    weights: Vec<&'a str>,
}

/// One line on the screen.
pub(super) struct Line {
    pub ends: [Vertex; 2],
    /// Whether it stands for the way back too.
    pub is_two_way: bool,
    pub points: Vec<Pos2>,
    /// Its weight, or how often it is repeated.
    label: String,
}

pub(super) struct Lines {
    pub all: Vec<Line>,
    /// Whether some edge goes one way only. All then have arrowheads.
    is_directed: bool,
    /// The vertices that have a neighbour that is not drawn.
    pub open_ended: Vec<Vertex>,
}

impl Lines {
    pub fn new(graph: &Graph, plan: &Plan) -> Self {
        let mut bundles = IndexMap::<[Vertex; 2], Bundle<'_>, FxBuildHasher>::default();
        let mut open_ended = Vec::new();
        for &from in &plan.vertices {
            let mut drawn = 0;
            for (place, &to) in graph.neighbours(from).iter().enumerate().filter(|(_, to)| plan.vertices.contains(*to))
            {
                let bundle = bundles.entry([from, to]).or_default();
                bundle.count += 1;
                bundle.weights.extend(graph.weight(from, place));
                drawn += 1;
            }
            if drawn < graph.neighbours(from).len() {
                open_ended.push(from);
            }
        }

        let mut all = Vec::new();
        for (&[from, to], bundle) in &bundles {
            let back = bundles.get(&[to, from]);
            let is_two_way = back == Some(bundle);
            if from <= to || !is_two_way {
                let points = course(plan, [from, to], back.is_some() && !is_two_way);
                all.push(Line { ends: [from, to], is_two_way, points, label: bundle.label(from == to) });
            }
        }
        Self { is_directed: all.iter().any(|line| !line.is_two_way), all, open_ended }
    }

    /// The line that leads from one vertex to another, as points in that direction.
    pub fn leading(&self, ends: [Vertex; 2]) -> Option<Vec<Pos2>> {
        let line = self.all.iter().find(|line| line.has(ends))?;
        Some(if line.ends == ends { line.points.clone() } else { line.points.iter().rev().copied().collect() })
    }

    /// The tips of the arrows that point at `vertex`.
    pub fn arrowheads_at(&self, vertex: Vertex) -> impl Iterator<Item = Pos2> + Clone {
        self.all.iter().filter(|_| self.is_directed).filter_map(move |line| match line.ends {
            [_, to] if to == vertex => line.points.last().copied(),
            [from, _] if from == vertex && line.is_two_way => line.points.first().copied(),
            _ => None,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, line: &Line, pen: Pen, is_dashed: bool, radius: f32) {
        let mut points = line.points.clone();
        if self.is_directed {
            put_head(canvas, &mut points, pen, radius);
            if line.is_two_way && line.ends[0] != line.ends[1] {
                points.reverse();
                put_head(canvas, &mut points, pen, radius);
            }
        }
        if is_dashed { canvas.dashes(&points, pen) } else { canvas.line(points, pen) }
    }

    /// They go over all the lines. Each stands where it is clear of those before it.
    pub fn draw_labels(&self, canvas: &mut Canvas, radius: f32) {
        let theme = canvas.style.theme;
        let size = (radius * 0.85).min(canvas.style.size.large).floor();
        let mut taken: Vec<Rect> = Vec::new();
        for line in
            self.all.iter().filter(|line| !line.label.is_empty() && size >= canvas.style.size.least).collect_vec()
        {
            let extent = vec2(font::width(&line.label, size) + 0.5 * size, 1.2 * size);
            let spots = [0.5, 0.33, 0.67].map(|share| Rect::from_center_size(along(&line.points, share), extent));
            let rect =
                spots.into_iter().find(|spot| !taken.iter().any(|other| other.intersects(*spot))).unwrap_or(spots[0]);
            canvas.fill(rect, 0.4 * size, theme.card);
            canvas.text(&line.label, rect.center(), Align2::CENTER_CENTER, size, theme.ink);
            taken.push(rect);
        }
    }
}

impl Line {
    pub fn has(&self, [from, to]: [Vertex; 2]) -> bool {
        self.ends == [from, to] || (self.is_two_way && self.ends == [to, from])
    }
}

impl Bundle<'_> {
    fn label(&self, is_loop: bool) -> String {
        /// More weights than this would cover the edge.
        const MAX_WEIGHTS: usize = 3;

        match self.weights.len() {
            // An undirected loop stands in its list twice.
            0 if self.count == 1 || is_loop => String::new(),
            1..=MAX_WEIGHTS => self.weights.join(", "),
            _ => format!("×{}", self.count),
        }
    }
}

/// The point that is `share` of the way along `points`, which are evenly spaced.
pub(super) fn along(points: &[Pos2], share: f32) -> Pos2 {
    let place = share.clamp(0.0, 1.0) * (points.len() - 1) as f32;
    let index = (place as usize).min(points.len() - 2);
    points[index].lerp(points[index + 1], place - index as f32)
}

/// Straight, unless that would run through a vertex or lie on the way back, which `is_one_of_two`.
fn course(plan: &Plan, [from, to]: [Vertex; 2], is_one_of_two: bool) -> Vec<Pos2> {
    /// How far a line may bow out, in radii. The first that is clear is taken.
    const BOWS: [f32; 7] = [0.0, 1.9, -1.9, 2.8, -2.8, 3.8, -3.8];
    /// In a larger picture, looking for a clear way would take longer than a frame.
    const MAX_AVOIDED: usize = 60;

    let [tail, head] = [from, to].map(|end| plan.rect_of(end).unwrap_or(Rect::ZERO));
    let radius = plan.radius;
    if from == to {
        let top = tail.center_top() + vec2(-0.3, 0.4) * radius;
        let points = [top, top + vec2(-1.7, -1.2) * radius, top + vec2(0.5, -1.7) * radius, top];
        return trimmed(bezier(points).collect(), tail, head, radius);
    }
    let [start, end] = [tail.center(), head.center()];
    let bowed = |bow: f32| {
        let aside = (end - start).normalized().rot90() * bow * radius * 4.0 / 3.0;
        if bow == 0.0 {
            vec![start, end]
        } else {
            bezier([start, start.lerp(end, 0.25) + aside, start.lerp(end, 0.75) + aside, end]).collect()
        }
    };
    let is_clear = |points: &Vec<Pos2>| {
        let mut others = plan.drawn().filter(|(vertex, _)| ![from, to].contains(vertex));
        let is_inside = plan.lens.is_zoomed() || points.iter().all(|&point| plan.lens.viewport.contains(point));
        is_inside
            && others
                .all(|(_, rect)| points.array_windows().all(|&piece| distance_to_spine(rect, piece) > 1.15 * radius))
    };
    let least = if is_one_of_two { 0.6 } else { 0.0 };
    let bows = std::iter::once(least).chain(BOWS[1..].iter().copied().filter(|&bow| bow > 0.0 || !is_one_of_two));
    let clear = if plan.vertices.len() <= MAX_AVOIDED { bows.map(bowed).find(is_clear) } else { None };
    trimmed(clear.unwrap_or_else(|| bowed(least)), tail, head, radius)
}

/// A vertex is all the points within one radius of this segment.
fn spine(rect: Rect) -> [Pos2; 2] {
    let half = Vec2::X * (rect.width() - rect.height()) / 2.0;
    [rect.center() - half, rect.center() + half]
}

fn distance_to_spine(rect: Rect, piece: [Pos2; 2]) -> f32 {
    let [left, right] = spine(rect);
    [left, rect.center(), right].map(|point| distance_to_segment(point, piece)).into_iter().fold(f32::MAX, f32::min)
}

/// The part of a line that is outside the vertices at its ends.
fn trimmed(mut points: Vec<Pos2>, tail: Rect, head: Rect, radius: f32) -> Vec<Pos2> {
    for end in [head, tail] {
        cut_end(&mut points, |point| distance_to_segment(point, spine(end)) < radius);
        points.reverse();
    }
    points
}

/// Shortens a line to where it was last not `is_inside`. It keeps at least two points.
fn cut_end(points: &mut Vec<Pos2>, is_inside: impl Fn(Pos2) -> bool) {
    const HALVINGS: usize = 10;

    while points.len() > 2 && is_inside(points[points.len() - 2]) {
        points.pop();
    }
    let [.., before, last] = &mut points[..] else { return };
    let mut outside = *before;
    for _ in 0..HALVINGS {
        let middle = outside.lerp(*last, 0.5);
        if is_inside(middle) { *last = middle } else { outside = middle }
    }
}

/// Draws an arrowhead at the end of `points`, and shortens them to its base.
fn put_head(canvas: &mut Canvas, points: &mut Vec<Pos2>, pen: Pen, radius: f32) {
    let length = (0.55 * radius).max(2.6 * pen.width).max(5.0);
    let tip = points[points.len() - 1];
    cut_end(points, |point| point.distance(tip) < length);
    let base = points[points.len() - 1];
    let wing = (base - tip).rot90() * 0.45;
    canvas.polygon([tip, base + wing, base - wing], pen.color, Pen::NONE);
}
