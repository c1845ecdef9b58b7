//! A learner's program that this window runs.

mod changes;
mod follower;
#[cfg(test)]
mod tests;
mod watching;

pub(crate) use changes::Changed;
pub(crate) use follower::Inferred;
pub(crate) use watching::Watching;
