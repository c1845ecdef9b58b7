//! The private folders in which programs are built and run.

#[cfg(unix)]
mod keeper;
mod layout;
mod mirror;
mod run;
mod temp;

pub(super) use layout::{Layout, Word};
pub(super) use mirror::mirror;
pub(super) use run::{RunFolder, Written};
pub(super) use temp::TempFolder;
