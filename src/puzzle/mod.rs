//! The rules: what a board is, what a state is, and where each move leads.

mod board;
mod format;
mod graph;
mod instance;
mod kinds;
mod moves;
mod phrase;
mod schema;
mod world;

pub(crate) use board::{Board, Map};
pub(crate) use format::{BoardFormat, Border, Cell, Fault, Figure, Grid, Look, Paint, Size, SizeLine, Supply, Symbol};
pub(crate) use graph::{Graph, GraphBoard, Header, Names, Place, Vertex};
pub(crate) use instance::Puzzle;
pub(crate) use kinds::{Kind, WithSpace};
pub(crate) use moves::{Move, MoveOrder};
pub(crate) use phrase::Phrase;
pub(crate) use schema::{
    Axes, Carried, Coords, Effect, Field, Goal, Notation, OwnMistake, Piece, PieceAxes, Preview, Refusal, Role, Schema,
    Space, StateId, Transition, Variation, Variations,
};
pub(crate) use world::World;
