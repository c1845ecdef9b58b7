//! The flow of files: reading what is opened, pasted or dropped, asking about unsaved edits, saving and sharing.

mod content;
#[cfg_attr(target_arch = "wasm32", path = "web_disk.rs")]
pub(crate) mod disk;
mod flow;
mod opening;
mod saving;
#[cfg(test)]
mod tests;

pub(crate) use content::trace_searches;
pub(crate) use flow::{FileContext, FileEvent, Files, Next, write_error};
pub(crate) use opening::MAX_DAMAGED_TOLD;
