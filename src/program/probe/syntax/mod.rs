//! The shape of a program in any language, as far as its tokens show it. There is no parser, so any text will do.

mod code;
mod indentation;
mod place;

pub(super) use code::{Code, REACH};
pub(super) use place::{ASSIGNMENTS, Place, last_token};
