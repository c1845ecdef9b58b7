//! What differs between the desktop and the browser. Both sides have the same names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod desktop_store;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
mod web_course;
#[cfg(target_arch = "wasm32")]
mod web_place;
#[cfg(target_arch = "wasm32")]
mod web_store;

#[cfg(not(target_arch = "wasm32"))]
pub(super) use desktop::*;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop_store::Store;
#[cfg(target_arch = "wasm32")]
pub(super) use web::*;
#[cfg(target_arch = "wasm32")]
pub(super) use web_course::published_course;
#[cfg(target_arch = "wasm32")]
pub(super) use web_place::{keep_course, keep_place, kept_course, kept_place};
#[cfg(target_arch = "wasm32")]
pub(crate) use web_store::Store;
