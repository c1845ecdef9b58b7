//! What a board is written in: its cells, its symbols and its size line.

mod divisor;
mod fault;
mod grid;
mod look;
mod size;
mod symbols;

pub(crate) use divisor::Divisor;
pub(crate) use fault::Fault;
pub(crate) use grid::{Cell, Grid};
pub(crate) use look::{Figure, Look, Paint};
pub(crate) use size::Size;
pub(crate) use symbols::{BoardFormat, Border, SizeLine, Supply, Symbol, Trap};
