//! The window: state, commands and panes. The only folder that knows egui.

mod action;
mod autosave;
#[cfg_attr(test, path = "tests/clock.rs")]
mod clock;
mod command;
mod input;
mod input_hooks;
pub(crate) mod launch;
mod limits;
mod mailbox;
mod narration;
mod offers;
mod parts;
#[cfg(any(test, target_arch = "wasm32"))]
mod place;
mod platform;
mod state;
#[cfg(test)]
mod tests;
mod ui;
mod window;

pub(crate) use parts::{Document, Origin, Watching};
#[cfg(feature = "unstable")]
pub(crate) use platform::Store;
#[cfg(feature = "unstable")]
pub(crate) use window::App;
pub(crate) use window::Launch;
