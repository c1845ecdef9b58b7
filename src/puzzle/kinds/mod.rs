//! One file for each puzzle, and the list of them.

#[cfg(test)]
mod boxes;
mod coins;
mod fire;
mod graph;
mod keys;
mod knight;
mod list;
mod log;
mod marbles;
mod maze;
mod monkey;
mod seek;
#[cfg(test)]
mod stones;
mod teleport;
mod tiles;
mod tomatoes;
mod tomatoes_3d;
mod walls;

pub(crate) use list::{AnySpace, Kind, WithSpace};
