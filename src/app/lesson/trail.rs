//! The steps forward that have been made, so that a step back can undo each exactly.

use std::collections::VecDeque;
use std::sync::Arc;

use super::predict::QuestionInProgress;
use crate::scenario::{Lesson, StepSize, View};
use crate::search::Cursor;

/// Older steps are forgotten, to bound the memory. A step back from there is worked out instead.
const MAX_STEPS: usize = 10_000;

/// All that a step can change.
#[derive(Clone)]
pub(crate) struct Position {
    pub lesson: Option<Arc<Lesson>>,
    pub cursor: Cursor,
    pub view: View,
    pub step: StepSize,
    pub asking: Option<QuestionInProgress>,
}

impl Position {
    /// Whether the two are the same place. The view is left out, since the user may change it between two steps.
    fn is_at(&self, other: &Self) -> bool {
        self.lesson == other.lesson
            && self.cursor == other.cursor
            && self.step == other.step
            && self.has_open_question() == other.has_open_question()
    }

    fn has_open_question(&self) -> bool {
        self.asking.as_ref().is_some_and(|asking| !asking.is_revealed)
    }
}

#[derive(Clone)]
struct Step {
    from: Position,
    to: Position,
}

#[derive(Clone, Default)]
pub(crate) struct Trail {
    steps: VecDeque<Step>,
}

impl Trail {
    pub fn add(&mut self, from: Position, to: Position) {
        if !from.is_at(&to) {
            self.steps.push_back(Step { from, to });
            self.steps.drain(..self.steps.len().saturating_sub(MAX_STEPS));
        }
    }

    /// Where the step that led `here` began. A view that the step did not change stays as it is now.
    pub fn undo(&mut self, here: &Position) -> Option<Position> {
        let Step { from, to } = self.steps.pop_back_if(|step| step.to.is_at(here))?;
        let view = if from.view == to.view && from.lesson == to.lesson { here.view } else { from.view };
        Some(Position { view, ..from })
    }
}
