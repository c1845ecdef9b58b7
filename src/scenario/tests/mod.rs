//! Reading and writing scenarios, boards and courses.

mod boards;
mod cases;
mod course;
mod files;
mod graphs;
mod versions;

use super::error::Cause;
use super::read;
use crate::puzzle::Kind;

/// The cause, and the line and column if there are any.
fn failure(text: &str, puzzle: &str) -> (Cause, Option<(usize, usize)>) {
    let error = read(text.as_bytes(), Kind::named(puzzle)).expect_err(text);
    (error.cause, error.position.map(|position| (position.line, position.column)))
}
