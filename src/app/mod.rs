//! The window: state, commands and panes. The only folder that knows egui.

mod action;
mod command;
mod document;
mod files;
mod jobs;
pub(crate) mod launch;
mod lesson;
mod mailbox;
#[cfg(any(test, target_arch = "wasm32"))]
mod place;
mod platform;
mod program;
mod reopening;
mod screen;
mod state;
mod story;
#[cfg(test)]
mod tests;
mod ui;
mod window;
mod work;

pub(crate) use document::{Document, Origin};
#[cfg(feature = "unstable")]
pub(crate) use platform::Store;
pub(crate) use program::Watching;
#[cfg(feature = "unstable")]
pub(crate) use window::App;
pub(crate) use window::Launch;
