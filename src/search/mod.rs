//! The one breadth-first search, the recording of it, and a moment in that recording.

mod engine;
mod recording;
mod spelling;
#[cfg(test)]
mod tests;

pub(crate) use engine::{
    Attempt, Bits, Ending, Entry, EntryId, MoveOutcome, Pop, PopOutcome, Projection, Settings, SettingsError, Walk,
};
pub(crate) use recording::{
    CellChange, Cursor, Discipline, Dropped, Fixed, GraphMap, HeldGraph, HeldGraphs, InputBoard, Level, Levels,
    Likeness, Lineup, Mark, MarkLog, Moment, Observed, Order, ProgramWorld, Pushed, Recording, Slices, Span, Visit,
};
pub(crate) use spelling::nearest;
