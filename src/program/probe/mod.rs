//! What goes into a learner's program to report what it does. Python and Java patch themselves, where `idioms` says.

#![cfg(not(target_arch = "wasm32"))]

mod cpp;
pub(crate) mod idioms;
mod syntax;

pub(crate) use cpp::patch;
