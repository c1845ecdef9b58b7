//! Matches an [`Input`](crate::input::Input) with the puzzles, to get a board. The data goes one way:
//!
//! 1. [`sheet`] says once what each line looks like ([`line`](mod@line)), and finds the Ks that are given by name.
//! 2. [`recognise`] lets each puzzle read a part of the sheet: with [`grid`] if its input has rows, and with [`ends`] if
//!    it is only numbers. Each gives a [`reading`] or a mismatch. If two puzzles can read it, the user is asked.
//! 3. [`find`] picks the passages that hold boards, and cuts them where another board starts.
//! 4. [`cases`](mod@cases) makes the result of the chosen part, with its [`notices`]. It is refused if one of the
//!    [`stray_numbers`] may be its K.
//!
//! A [`graph`] has no rows, and is read apart from all this. It is asked last, so that no board is taken for one.
//!
//! Until the last step, what is wrong has only a place. The text itself is needed only to show that place.

mod alphabet;
mod cases;
mod ends;
mod find;
mod graph;
mod grid;
mod line;
mod notices;
mod program_ks;
mod reading;
mod recognise;
mod rows;
mod sheet;
mod stray_numbers;

pub(crate) use cases::Case;
pub(super) use cases::{Told, cases, read};
pub(crate) use find::MAX_BOARDS;
pub(super) use rows::{cell_offset, read_graph_rows, read_rows};
