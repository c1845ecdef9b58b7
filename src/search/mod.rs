//! The one breadth-first search, the recording of it, and a moment in that recording.

mod bfs;
mod bits;
mod circles;
mod flood;
mod history;
mod inference;
mod levels;
mod lineup;
mod mark_log;
mod marks;
mod moment;
mod observed;
mod projection;
mod queue;
mod reach;
mod recording;
mod report;
mod run;
mod running_totals;
mod settings;
mod slices;
mod stop;
#[cfg(test)]
mod tests;
mod visited;
mod waiting;
mod walk;

pub(crate) use bits::Bits;
pub(crate) use levels::{Level, Levels};
pub(crate) use lineup::{Dropped, Lineup, Order};
pub(crate) use mark_log::{CellChange, MarkLog};
pub(crate) use moment::{Cursor, Mark, Moment};
pub(crate) use observed::{Discipline, Observed, Pushed, Span};
pub(crate) use projection::Projection;
pub(crate) use recording::Recording;
pub(crate) use report::{Attempt, Ending, Entry, EntryId, MoveOutcome, Pop, PopOutcome};
pub(crate) use settings::{Settings, SettingsError, nearest};
pub(crate) use slices::{Fixed, Slices};
pub(crate) use walk::Walk;
