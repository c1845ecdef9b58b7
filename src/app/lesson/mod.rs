//! Playing a lesson, or any other document: steps, notes, questions, and the way through a course.

mod courses;
mod notes;
mod player;
mod predict;
mod remark;
mod resuming;
mod score;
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
pub(crate) use predict::{Progress, QuestionInProgress};
pub(crate) use stepping::StepCommand;
pub(crate) use viewer::ViewCommand;
