//! How far the search has got with each vertex, as the graph and its lists both show it.

use ecolor::Color32;

use crate::picture::canvas::{Canvas, Pointed, Theme};
use crate::picture::pane::Side;
use crate::program::infer::{Content, VertexArray};
use crate::puzzle::Vertex;
use crate::search::{Entry, Visit};

pub(super) struct Progress<'a> {
    pub side: &'a Side<'a>,
    /// The vertex that has been popped.
    pub popped: Option<Vertex>,
    /// A watched program's own arrays.
    pub arrays: Vec<VertexArray<'a>>,
    /// The same before this pop, while it is being played.
    arrays_before: Vec<VertexArray<'a>>,
}

impl<'a> Progress<'a> {
    pub fn new(side: &'a Side<'a>) -> Self {
        let pop = side.moment.cursor.pop;
        let arrays_at = |pop| side.watched.map(|watched| watched.arrays_on_vertices(pop)).unwrap_or_default();

        Self {
            side,
            popped: side.moment.current().and_then(|entry| side.recording.vertex_of(entry.id)),
            arrays: arrays_at(pop),
            arrays_before: if side.playing.is_some() { arrays_at(pop.saturating_sub(1)) } else { Vec::new() },
        }
    }

    pub fn visit(&self, vertex: Vertex) -> Option<Visit> {
        self.side.moment.visit(vertex)
    }

    pub fn is_new(&self, entry: Entry) -> bool {
        self.popped.is_some() && self.side.moment.just_queued().contains(&entry.id)
    }

    /// The vertex from which `entry` was queued.
    pub fn parent(&self, entry: Entry) -> Option<Vertex> {
        self.side.recording.vertex_of(self.side.recording.parent(entry.id)?.id)
    }

    /// The array at `index` as it holds for `vertex`. While a pop is played, a vertex has its new value once it is queued.
    fn array_for(&self, index: usize, vertex: Vertex) -> &VertexArray<'a> {
        let has_arrived = self.visit(vertex).is_some_and(|visit| self.is_new(visit.entry));
        self.arrays_before.get(index).filter(|_| !has_arrived).unwrap_or(&self.arrays[index])
    }

    pub fn content(&self, index: usize, vertex: Vertex) -> Option<Content> {
        self.array_for(index, vertex).content(vertex)
    }

    /// The colour that the array at `index` gives to `vertex`, if it is a colouring.
    pub fn class_color(&self, theme: &Theme, index: usize, vertex: Vertex) -> Option<Color32> {
        let class = self.arrays[index].is_colouring().then(|| self.array_for(index, vertex).colour(vertex))??;
        Some(theme.classes[class % theme.classes.len()])
    }

    /// The colour of being popped, of waiting or of being done with.
    pub fn color(&self, theme: &Theme, vertex: Vertex) -> Option<Color32> {
        if self.popped == Some(vertex) {
            return Some(theme.popped);
        }
        Some(if self.visit(vertex)?.is_waiting { theme.waiting } else { theme.done[1] })
    }

    /// Whether the note names `vertex`, or the user points at it.
    pub fn is_lit(&self, vertex: Vertex) -> bool {
        let side = self.side;
        let wanted = || side.emphasis.states.iter().copied().chain(side.lit()).chain(side.error_state);
        wanted().next().is_some() && side.moment.state_on(vertex).is_some_and(|state| wanted().any(|lit| lit == state))
    }

    /// The vertex that the featured move leads to.
    pub fn featured(&self) -> Option<Vertex> {
        match self.side.playing.as_ref().and_then(|playing| playing.entry) {
            Some(entry) => self.side.recording.vertex_of(entry.id),
            None => self.side.featured_attempt()?.step.vertex,
        }
    }

    /// Notes that the pointer is on `vertex`. A program has no state for one that it has not queued.
    pub fn point_at(&self, canvas: &mut Canvas, vertex: Vertex) {
        let entry = self.visit(vertex).map(|visit| visit.entry);
        canvas.pointed = match self.side.watched {
            _ if self.side.show.is_editing => Some(Pointed::vertex(vertex)),
            Some(_) => entry.map(|entry| self.side.spot(entry.state, Some(entry.id))),
            None => Some(self.side.spot(vertex, None)),
        };
    }
}
