//! Long work on the search that is on screen. It means nothing once that search has gone.

mod exporter;
mod hunter;

use exporter::Exporter;
pub(crate) use exporter::{ExportForm, ExportJob};
pub(crate) use hunter::HuntStatus;
use hunter::Hunter;

use super::work::Work;
use crate::puzzle::Board;
use crate::scenario::Program;
use crate::study::Searches;

#[derive(Default)]
pub(crate) struct Jobs {
    pub hunter: Hunter,
    pub exporter: Exporter,
    pub work: Work<Computed>,
}

/// What has been worked out for the open board or run.
pub(crate) enum Computed {
    /// `None` if no solvable board came of the seed.
    RandomBoard { board: Option<Board>, seed: u32 },
    /// A learner's trace beside the right search, or in words why it cannot be read.
    Trace(Result<Box<Searches>, String>),
    /// The same run, read another way.
    Run { program: Program, compare: bool, searches: Box<Searches> },
}
