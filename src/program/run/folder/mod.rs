//! The private folders in which programs are built and run.

#[cfg(unix)]
mod keeper;
mod layout;
mod mirror;
mod run;
mod temp;

pub(crate) use layout::{Layout, Word};
pub(crate) use mirror::mirror;
pub(crate) use run::{RunFolder, Written};
pub(crate) use temp::TempFolder;
