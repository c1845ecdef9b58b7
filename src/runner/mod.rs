//! Builds and runs a learner's program, under its probe or plainly. Nothing else in bfscope starts a program.

#[cfg(not(target_arch = "wasm32"))]
mod build;
#[cfg(not(target_arch = "wasm32"))]
mod cpp;
#[cfg(not(target_arch = "wasm32"))]
mod execute;
#[cfg(not(target_arch = "wasm32"))]
mod interrupt;
mod job;
#[cfg(not(target_arch = "wasm32"))]
mod measure;
#[cfg(not(target_arch = "wasm32"))]
mod process;
#[cfg(not(target_arch = "wasm32"))]
mod temp_folder;

pub(crate) use job::{Job, RunError};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {
    build::Built,
    interrupt::{Cleanup, is_interrupted},
    measure::{End, Measured, measure},
    process::{WINDOWS_NO_SUCH_PROGRAM, shorten_errors},
};
