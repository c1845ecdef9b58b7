//! The comments, strings and arrays of a program in any language.

mod literals;
mod scanner;

pub(super) use literals::{Array, ArrayRow};
pub(super) use scanner::{BLOCKS, LINE_MARKS, passages};
