//! The one breadth-first search, and the parts that it is made of. It keeps no past by itself.

mod bfs;
mod bits;
mod circles;
mod flood;
mod marks;
mod projection;
mod queue;
mod reach;
mod report;
pub(crate) mod run;
mod settings;
mod stop;
mod visited;
mod waiting;
mod walk;

pub(crate) use bits::Bits;
#[cfg(test)]
pub(crate) use circles::CircleGuard;
pub(crate) use marks::{Marker, Markers, Marks};
pub(crate) use projection::Projection;
pub(crate) use queue::Storage;
pub(crate) use reach::reachable;
pub(crate) use report::{Attempt, Ending, Entry, EntryId, MoveOutcome, Pop, PopOutcome};
pub(crate) use settings::{Settings, SettingsError};
#[cfg(test)]
pub(crate) use waiting::Waiting;
pub(crate) use walk::Walk;
