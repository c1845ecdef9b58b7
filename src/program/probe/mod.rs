//! What goes into a learner's program to report what it does. Python and Java patch themselves.

mod cpp;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use cpp::patch;
