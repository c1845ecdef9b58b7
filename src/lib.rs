//! Breadth-first search, one queue pop at a time, on grid puzzles whose states are more than cells.
//!
//! bfscope is an app first. This library is what a program needs to load a puzzle, iterate over its
//! search and seek in it.
//!
//! ```
//! let problem = bfscope::Problem::parse("5\nB0011\nB0000\nB0000\n11000\nEEE00", None)?;
//! assert_eq!(problem.axes(), ["row", "col", "dir"]);
//!
//! // Each `next()` is one pop.
//! let first = problem.bfs().next().unwrap();
//! assert_eq!((first.depth(), first.state()), (0, &[1, 0, 0][..]));
//!
//! // A recording answers for any pop, without replaying.
//! let recording = problem.record();
//! assert_eq!(recording.answer(), Some(9));
//! assert_eq!(recording.queue_after(1).count(), 1);
//! assert!(recording.is_marked_after(1, &[1, 1, 0]));
//! assert!(!recording.is_marked_after(0, &[1, 1, 0]));
//! # Ok::<(), bfscope::Error>(())
//! ```

#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports, reason = "what only the command line uses"))]

mod api;
mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod export;
mod input;
mod picture;
mod program;
mod puzzle;
mod scenario;
mod search;
mod study;
#[cfg(test)]
mod testing;
mod text;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable;

pub use api::{Bfs, Entry, Error, Problem, Recording};

/// The `bfscope` program: reads the command line and runs a subcommand or the window.
pub fn run() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return cli::run();
    #[cfg(target_arch = "wasm32")]
    {
        app::launch::run();
        std::process::ExitCode::SUCCESS
    }
}
