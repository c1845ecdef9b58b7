//! Dragging the vertices of a graph, and adding and removing vertices and edges.

use std::sync::Arc;

use super::session::Session;
use crate::picture::{automatic_places, is_drawn_whole};
use crate::puzzle::{Board, GraphBoard, Place, Vertex};

#[derive(Clone, Copy, Debug)]
pub(crate) enum GraphCommand {
    Press(Vertex),
    DragTo(Place),
    Release,
    /// A click on no vertex.
    ClickAt(Place),
    /// Adds a vertex beside the others.
    Add,
    Remove(Vertex),
    MakeStart(Vertex),
    ToggleGoal(Vertex),
}

#[derive(Default)]
pub(crate) struct GraphEditor {
    /// The vertex that was clicked. A click on another joins the two, or parts them.
    chosen: Option<Vertex>,
    /// The vertex that is held down, and where it has been dragged to. The graph changes only when it is let go.
    held: Option<(Vertex, Option<Place>)>,
}

impl GraphEditor {
    /// An undo may have taken the vertex away, so it is checked against `graph`.
    pub fn chosen(&self, graph: &GraphBoard) -> Option<Vertex> {
        self.chosen.filter(|&vertex| vertex < graph.vertex_count())
    }

    pub fn dragged(&self) -> Option<(Vertex, Place)> {
        let (vertex, place) = self.held?;
        Some((vertex, place?))
    }

    pub fn apply(&mut self, command: GraphCommand, graph: &GraphBoard, session: &mut Session) {
        if let Some(edited) = self.edited(command, graph) {
            session.edit_board(None, |board| *board = Board::of_graph(edited));
        }
    }

    /// `None` if `command` leaves the graph as it is.
    fn edited(&mut self, command: GraphCommand, graph: &GraphBoard) -> Option<GraphBoard> {
        let existing = |vertex: Vertex| (vertex < graph.vertex_count()).then_some(vertex);
        match command {
            GraphCommand::Press(vertex) => {
                self.held = Some((existing(vertex)?, None));
                None
            }
            GraphCommand::DragTo(place) => {
                self.held.as_mut()?.1 = Some(place);
                None
            }
            GraphCommand::Release => self.release(graph),
            GraphCommand::ClickAt(place) => self.chosen.take().is_none().then(|| pinned(graph).with_vertex(place)),
            GraphCommand::Add => {
                self.chosen = None;
                let graph = pinned(graph);
                let [x, y] = graph.places.iter().copied().max().unwrap_or_default();
                Some(graph.with_vertex([x.saturating_add(100), y]))
            }
            GraphCommand::Remove(vertex) => {
                self.chosen = None;
                pinned(graph).without_vertices(&(existing(vertex)?..vertex + 1))
            }
            GraphCommand::MakeStart(vertex) => {
                self.chosen = None;
                Some(GraphBoard { start: Some(existing(vertex)?), ..graph.clone() })
            }
            GraphCommand::ToggleGoal(vertex) => {
                self.chosen = None;
                let goal = Some(existing(vertex)?).filter(|_| graph.goal != Some(vertex));
                Some(GraphBoard { start: Some(graph.start()), goal, ..graph.clone() })
            }
        }
    }

    fn release(&mut self, graph: &GraphBoard) -> Option<GraphBoard> {
        let (vertex, dragged_to) = self.held.take().filter(|(vertex, _)| *vertex < graph.vertex_count())?;
        if let Some(place) = dragged_to {
            let mut graph = pinned(graph);
            *Arc::make_mut(&mut graph.places).get_mut(vertex as usize)? = place;
            return Some(graph);
        }
        let Some(first) = self.chosen(graph) else {
            self.chosen = Some(vertex);
            return None;
        };
        self.chosen = None;

        (first != vertex).then(|| pinned(graph).with_edge_toggled(first, vertex))
    }
}

/// `graph` with each vertex held where it is drawn, so that an edit moves nothing else.
fn pinned(graph: &GraphBoard) -> GraphBoard {
    if graph.places.is_empty() && is_drawn_whole(&graph.graph) {
        GraphBoard { places: automatic_places(&graph.graph), ..graph.clone() }
    } else {
        graph.clone()
    }
}
