//! A program in Python, Java or C++: its text, running it, and making sense of the run.

pub(crate) mod events;
pub(crate) mod infer;
mod probe;
pub(crate) mod run;
pub(crate) mod source;
pub(crate) mod template;
