//! Reads a board from free text. [`plain`] reads one board, in three steps:
//!
//! 1. [`unwrap`] takes off code fences, trailing comments, quotes and brackets.
//! 2. [`classify`] says once what each line that is left looks like, and [`lines`] keeps the result.
//! 3. [`layout`] finds the size line and the rows, and [`board`] matches them with one of the [`formats`]. For an input
//!    with no size line and rows, [`numbers`] does both.
//!
//! [`cases`](mod@cases) cuts up a text that holds several, and [`source`] finds those that a program keeps in its
//! comments and strings.

mod board;
mod cases;
mod cells;
mod classify;
mod formats;
mod layout;
mod lines;
mod notices;
mod numbers;
mod plain;
mod rows;
mod source;
mod unwrap;

pub(crate) use self::cases::Case;
pub(super) use self::cases::{cases, read};
pub(crate) use self::lines::MAX_LINES;
pub(super) use self::rows::{cell_offset, read_rows};
pub(super) use self::unwrap::is_fence;
