//! Tells which queues a program has, and which of its events belong to each.

mod drains;
mod finder;
mod flow;
mod lanes;
mod sentinels;
mod sorter;

pub(crate) use finder::QueueFinder;
