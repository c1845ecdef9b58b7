//! How a puzzle shows its states and moves as pieces on the board.

use std::sync::Arc;

use super::space::{Space, Transition};
use crate::puzzle::format::{Cell, Look};
use crate::puzzle::graph::Graph;
use crate::puzzle::moves::Move;

/// What a piece has with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Carried {
    Nothing,
    Count(u32),
    /// A bit mask of things held, such as keys. The lowest bit is drawn as `a`.
    Mask(u32),
}

/// One thing on the board, as part of a state or a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub look: &'static Look,
    pub cell: Cell,
    pub floor: u32,
    pub horizontal: bool,
    pub carried: Carried,
}

impl Piece {
    pub fn new(look: &'static Look, cell: Cell) -> Self {
        Self { look, cell, floor: 0, horizontal: false, carried: Carried::Nothing }
    }
}

/// Where a move would put the pieces, and the cells that stand in its way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preview {
    pub ghost: Vec<Piece>,
    pub blockers: Vec<Cell>,
}

impl Preview {
    /// For a lone piece that is stopped only by the cell it steps on.
    pub fn of_step(piece: Piece, transition: Transition) -> Self {
        let blockers = if let Transition::Refused(_) = transition { vec![piece.cell] } else { Vec::new() };
        Self { ghost: vec![piece], blockers }
    }

    /// The floor that the blockers are on. Their rows count from its top.
    pub fn floor(&self) -> u32 {
        self.ghost.first().map_or(0, |piece| piece.floor)
    }
}

/// A state as things on a board.
pub(crate) trait Depict: Space {
    /// The pieces to draw for `state`. Those that have a row and a column among the axes come first, in that order.
    /// If none has, the one that the moves are named for comes first.
    fn pieces(&self, state: Self::State) -> Vec<Piece>;

    /// Goals that no cell of the grid shows by itself.
    fn goals(&self) -> Vec<Piece> {
        Vec::new()
    }

    /// Where `step` would put the pieces, whether or not it is allowed.
    fn preview(&self, from: Self::State, step: Move) -> Preview;

    /// The vertices and edges, if the states are those of a graph.
    fn graph(&self) -> Option<&Arc<Graph>> {
        None
    }
}
