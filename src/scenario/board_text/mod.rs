//! Reads a board from free text. [`pipeline`] is the place to start. It has five steps:
//!
//! 1. [`unwrap`] takes off code fences, trailing comments, quotes and brackets.
//! 2. [`classify`] says once what each line that is left looks like, and [`lines`] keeps the result.
//! 3. [`layout`] finds the size line and the rows.
//! 4. [`matching`] says which puzzle's `BoardFormat` they fit.
//! 5. [`board`] checks them against it, and makes the board.
//!
//! For an input that is only numbers, [`numbers`] does steps 3 to 5. [`recognise`] runs the pipeline for each group of
//! [`formats`]. [`cases`](mod@cases) cuts up a text that holds several boards, and [`source`] finds those that a
//! program keeps in its comments and strings.

mod board;
mod cases;
mod cells;
mod classify;
mod formats;
mod k;
mod layout;
mod lines;
mod matching;
mod notices;
mod numbers;
mod pipeline;
mod recognise;
mod rows;
mod size;
mod source;
mod stray_numbers;
mod unwrap;

pub(crate) use cases::{Case, cases, read};
pub(crate) use lines::MAX_LINES;
pub(crate) use rows::{cell_offset, read_rows};
pub(crate) use unwrap::is_fence;
