//! What a program's own arrays hold at each pop.

mod arrays;
mod board_view;
mod colouring;
mod contents;
mod on_vertices;

pub(crate) use arrays::{ArrayView, Content, Origin, Turn};
pub(crate) use board_view::{BoardArray, BoardView};
pub(crate) use contents::{Contents, MAX_BESIDE};
pub(crate) use on_vertices::{OnVertices, VertexArray};
