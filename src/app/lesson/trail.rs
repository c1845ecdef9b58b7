//! The steps forward that have been made, so that a step back can undo each exactly.

use std::collections::VecDeque;
use std::sync::Arc;

use super::predict::QuestionInProgress;
use crate::scenario::{Lesson, StepSize, View};
use crate::search::Cursor;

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
    /// The view is left out, since the user may change it between two steps.
    fn is_at(&self, other: &Self) -> bool {
        let is_asking = |position: &Self| position.asking.as_ref().is_some_and(|asking| !asking.is_revealed);
        (&self.lesson, self.cursor, self.step, is_asking(self))
            == (&other.lesson, other.cursor, other.step, is_asking(other))
    }
}

#[derive(Clone, Default)]
pub(crate) struct Trail(VecDeque<[Position; 2]>);

impl Trail {
    pub fn add(&mut self, from: Position, to: Position) {
        if !from.is_at(&to) {
            self.0.push_back([from, to]);
            self.0.drain(..self.0.len().saturating_sub(MAX_STEPS));
        }
    }

    /// Where the step that led `here` began. A view that the step did not change stays as it is now.
    pub fn undo(&mut self, here: &Position) -> Option<Position> {
        let [from, to] = self.0.pop_back_if(|[_, to]| to.is_at(here))?;
        let view = if from.view == to.view && from.lesson == to.lesson { here.view } else { from.view };
        Some(Position { view, ..from })
    }
}
