//! Playing a lesson, or any other document: steps, notes, questions, and the way through a course.

mod animation;
mod courses;
mod motion;
mod notes;
mod player;
mod predict;
mod remark;
mod resuming;
mod selection;
mod stepping;
#[cfg(test)]
mod tests;
mod time_control;
mod trail;
mod until;
mod viewer;

pub(crate) use courses::Courses;
pub(crate) use player::{Arrival, Player, PlayerEvent};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use predict::Progress;
pub(crate) use predict::QuestionInProgress;
pub(crate) use stepping::StepCommand;
pub(crate) use viewer::ViewCommand;
