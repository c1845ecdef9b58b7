//! A graph fitted into a pane: a rectangle for each vertex that is drawn.

use emath::{Pos2, Rect, Vec2, lerp, pos2, vec2};
use itertools::Itertools as _;

use super::places::{self, ByDepth, Vertices, is_drawn_whole};
use crate::picture::canvas::{Camera, Lens, font};
use crate::picture::pane::Side;
use crate::puzzle::{Graph, Place, Vertex};
use crate::search::GraphMap;

/// How many of the camera's cells an edge is long. With the camera's greatest scale, this limits a vertex's size.
const CELLS_PER_EDGE: f32 = 1.3;
/// The radius of a vertex, where an edge is 1 long.
const RADIUS: f32 = 0.225;
/// The size of a name, as a share of the radius.
pub(super) const NAME_SIZE: f32 = 0.92;
/// A longer name is cut short. This is its width in radii.
const MAX_NAME_WIDTH: f32 = 6.0;

/// The vertices to draw, before they are fitted into a pane.
pub(super) struct Sketch {
    vertices: Vertices,
    places: Vec<Pos2>,
    /// What the pane has room for, which is more than the places where those change from pop to pop.
    least_bounds: Rect,
    /// The depth of each column and its place, while the vertices stand in columns.
    columns: Vec<(Option<u32>, f32)>,
    /// Whether it may be turned on its side to fit.
    may_turn: bool,
}

pub(super) struct Plan {
    pub vertices: Vertices,
    pub rects: Vec<Rect>,
    /// In pixels.
    pub radius: f32,
    /// The depth of each column, and where its middle is.
    pub columns: Vec<(Option<u32>, f32)>,
    pub lens: Lens,
    /// From a place of the sketch to the camera's cells: its corner, and how much it is stretched.
    corner: Pos2,
    stretch: Vec2,
}

/// The vertex that the search is at: the one that was popped, or else the one that is about to be.
pub(super) fn current_vertex(side: &Side<'_>) -> Option<Vertex> {
    let moment = &side.moment;
    side.recording.vertex_of(moment.current().map(|entry| entry.id).or_else(|| moment.queue().next())?)
}

impl Sketch {
    /// All of a graph that [`is_drawn_whole`], or else the part around its first vertex.
    pub fn plain(map: &GraphMap) -> Self {
        if !is_drawn_whole(&map.graph) {
            return Self::part(places::around(&map.graph, 0, None, 0));
        }
        Self {
            vertices: map.graph.vertices().collect(),
            places: places::usual(map),
            least_bounds: Rect::NOTHING,
            columns: Vec::new(),
            may_turn: !map.is_tree,
        }
    }

    fn part((vertices, places): (Vertices, Vec<Pos2>)) -> Self {
        let least_bounds = Rect::from_min_max(pos2(0.0, -1.9), pos2(3.3, 1.9));
        Self { vertices, places, least_bounds, columns: Vec::new(), may_turn: false }
    }

    /// The graph as the user is looking at it.
    pub fn of(map: &GraphMap, side: &Side<'_>) -> Self {
        /// The editor leaves this much room around the graph, for new vertices.
        const ROOM_TO_ADD: f32 = 0.7;

        if !is_drawn_whole(&map.graph) {
            return Self::part(around_current(&map.graph, side));
        }
        let plain = Self::plain(map);
        if side.show.is_editing {
            let least_bounds = Rect::from_points(&plain.places).expand(ROOM_TO_ADD);
            return Self { least_bounds, may_turn: false, ..plain };
        }
        plain
    }

    /// The same vertices in a column for each depth. `None` if only a part of the graph is drawn.
    pub fn by_depth(map: &GraphMap, side: &Side<'_>) -> Option<Self> {
        let ByDepth { places, columns } = is_drawn_whole(&map.graph).then(|| ByDepth::new(&map.graph, &side.moment))?;
        Some(Self {
            vertices: map.graph.vertices().collect(),
            places,
            least_bounds: Rect::NOTHING,
            columns,
            may_turn: false,
        })
    }

    /// With vertices of at least `least_radius` pixels, if need be by following `focus` from close by.
    pub fn fitted(
        mut self,
        graph: &Graph,
        rect: Rect,
        camera: Camera,
        focus: Option<Vertex>,
        least_radius: f32,
    ) -> Plan {
        /// To fill its pane, a graph is drawn out by up to this much.
        const MAX_STRETCH: f32 = 1.7;
        /// It lies on its side only if that makes it this much larger.
        const WORTH_TURNING: f32 = 1.4;
        /// Around the middles of the vertices, there is room for their outlines, their numbers and their loops.
        const MARGIN: f32 = 1.8 * RADIUS;

        let widest = widest_vertex(graph);
        let margin = vec2(MARGIN + (widest - 1.0) * RADIUS, MARGIN);
        let spread = vec2((0.62 * widest).max(1.0), 1.0);
        let bounds_of = |places: &[Pos2]| Rect::from_points(places).union(self.least_bounds);
        let scale_for = |size: Vec2| (rect.size() / (size * spread + 2.0 * margin)).min_elem();
        let size = bounds_of(&self.places).size();
        if self.may_turn && scale_for(size.yx()) > WORTH_TURNING * scale_for(size) {
            self.places = self.places.iter().map(|place| pos2(place.y, place.x)).collect();
        }

        let bounds = bounds_of(&self.places);
        let scale = scale_for(bounds.size()).clamp(0.01, Lens::MAX_SCALE * CELLS_PER_EDGE);
        let filling = (rect.size() / scale - 2.0 * margin) / (bounds.size() * spread).max(Vec2::splat(0.01));
        let stretch = spread * filling.clamp(Vec2::splat(1.0), Vec2::splat(MAX_STRETCH)) * CELLS_PER_EDGE;
        let corner = bounds.min - margin * CELLS_PER_EDGE / stretch;
        let world = bounds.size() * stretch + 2.0 * margin * CELLS_PER_EDGE;
        let in_cells = |place: Pos2| ((place - corner) * stretch).to_pos2();

        let focus = focus
            .and_then(|vertex| self.vertices.get_index_of(&vertex))
            .map_or(Pos2::ZERO, |index| in_cells(self.places[index]));
        let lens = camera.lens(rect, world, focus, least_radius / (RADIUS * CELLS_PER_EDGE));
        let radius = RADIUS * CELLS_PER_EDGE * lens.scale;
        let rect_of = |(&vertex, &place): (&Vertex, &Pos2)| {
            let size = vec2(half_width(&graph.names().of(vertex)), 1.0) * 2.0 * radius;
            Rect::from_center_size(lens.screen_from_world(in_cells(place)), size)
        };
        let column_at = |&(depth, x): &(Option<u32>, f32)| (depth, lens.screen_from_world(in_cells(pos2(x, 0.0))).x);
        Plan {
            rects: self.vertices.iter().zip(&self.places).map(rect_of).collect(),
            columns: self.columns.iter().map(column_at).collect(),
            vertices: self.vertices,
            radius,
            lens,
            corner,
            stretch,
        }
    }
}

fn around_current(graph: &Graph, side: &Side<'_>) -> (Vertices, Vec<Pos2>) {
    let recording = side.recording;
    let parent = side.moment.current().and_then(|entry| recording.vertex_of(recording.parent(entry.id)?.id));
    let tried = side.moment.cursor.moves.filter(|_| side.playing.is_none()).unwrap_or(0) as usize;
    places::around(graph, current_vertex(side).unwrap_or(0), parent, tried.saturating_sub(1))
}

/// How many times as wide as high the widest vertex is.
pub(super) fn widest_vertex(graph: &Graph) -> f32 {
    half_width(&font::widest_of(&graph.names().longest()))
}

/// Half the width of the vertex that has this name, in radii. A short name fits in a circle.
fn half_width(name: &str) -> f32 {
    (font::width(name, NAME_SIZE).min(MAX_NAME_WIDTH) / 2.0 + 0.35).max(1.0)
}

impl Plan {
    pub fn rect_of(&self, vertex: Vertex) -> Option<Rect> {
        Some(self.rects[self.vertices.get_index_of(&vertex)?])
    }

    pub fn drawn(&self) -> impl Iterator<Item = (Vertex, Rect)> {
        self.vertices.iter().copied().zip(self.rects.iter().copied())
    }

    /// `share` of the way to `other`, which has the same vertices.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let rects = self.rects.iter().zip(&other.rects).map(|(from, to)| from.lerp_towards(to, share)).collect_vec();
        Self { rects, radius: lerp(self.radius..=other.radius, share), columns: Vec::new(), ..other }
    }

    pub fn place_at(&self, screen: Pos2) -> Place {
        places::to_place(self.corner + self.lens.world_from_screen(screen).to_vec2() / self.stretch)
    }

    /// Draws `vertex` at another place, as while it is being dragged.
    pub fn put(&mut self, vertex: Vertex, place: Place) {
        let centre = self.lens.screen_from_world(((places::from_place(place) - self.corner) * self.stretch).to_pos2());
        if let Some(index) = self.vertices.get_index_of(&vertex) {
            self.rects[index].set_center(centre);
        }
    }
}
