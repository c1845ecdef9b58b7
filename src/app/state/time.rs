//! Stepping, seeking and playing.

use super::State;
use crate::app::command::TimeCommand;
use crate::scenario::{Bookmark, StepSize};
use crate::search::Cursor;

const STEPS_PER_SECOND: [f32; 9] = [0.5, 1.0, 2.0, 4.0, 10.0, 60.0, 1_000.0, 30_000.0, 1_000_000.0];
const MOTION_SECONDS: f32 = 0.22;
const REPLAY_MOVES_PER_SECOND: f32 = 2.0;
const LONGEST_REPLAY_SECONDS: f32 = 15.0;

pub(in crate::app) struct Playback {
    pub is_playing: bool,
    speed: usize,
    /// The part of a step that has built up since the last one.
    owed: f32,
}

impl Default for Playback {
    fn default() -> Self {
        Self { is_playing: false, speed: 2, owed: 0.0 }
    }
}

impl Playback {
    pub fn steps_per_second(&self) -> f32 {
        STEPS_PER_SECOND[self.speed]
    }

    pub(super) fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(STEPS_PER_SECOND.len() - 1);
    }

    fn steps_due(&mut self, seconds: f32) -> u32 {
        self.owed += seconds * self.steps_per_second();
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }
}

impl State {
    pub(super) fn apply_time(&mut self, command: TimeCommand) {
        match command {
            TimeCommand::Seek(cursor) => self.seek(cursor),
            TimeCommand::SetStep(step) => self.document.set_step(step),
            TimeCommand::NextSpeed => self.playback.speed = (self.playback.speed + 1) % STEPS_PER_SECOND.len(),
        }
    }

    pub(super) fn next_step_size(&mut self) {
        self.document.set_step(StepSize::ALL[(self.scenario().step as usize + 1) % StepSize::ALL.len()]);
    }

    /// The step is made at once; the animation only follows it.
    pub(super) fn move_cursor(&mut self, cursor: Cursor, is_animated: bool) {
        self.show.motion = if is_animated && cursor != self.cursor() { 0.0 } else { 1.0 };
        self.show.queue_skip = 0;
        self.document.set_cursor(cursor);
        self.forget_selection();
    }

    pub(super) fn seek(&mut self, cursor: Cursor) {
        self.playback.is_playing = false;
        self.predict.drop_question();
        self.move_cursor(cursor, false);
        self.ask_if_predicting();
    }

    pub(super) fn step_forward(&mut self, size: StepSize) {
        self.playback.is_playing = false;
        if self.advance_quiz() {
            return;
        }
        let Some(next) = self.searches().map(|searches| searches.step_forward(self.cursor(), size)) else { return };
        // A step stops for a question about the pop that it enters, and for a note that it would pass over.
        let here = self.cursor();
        let is_due = |each: &Bookmark| match each.question {
            Some(_) => each.cursor.pop == next.pop && next.pop > here.pop,
            None => self
                .searches()
                .map(|searches| searches.settled(each.cursor).key())
                .is_some_and(|at| here.key() < at && at < next.key()),
        };
        match self.scenario().bookmarks.iter().position(is_due).filter(|_| size != StepSize::Depth) {
            Some(index) => self.go_to_bookmark(index),
            None => {
                self.move_cursor(next, true);
                self.take_bookmarked_view();
            }
        }
    }

    pub(super) fn step_back(&mut self, size: StepSize) {
        let previous = match self.predict.pop_asked_about() {
            Some(pop) if self.predict.is_on => pop.saturating_sub(if self.predict.is_asking() { 2 } else { 1 }).into(),
            Some(pop) if self.predict.is_asking() => (pop - 1).into(),
            _ => self.searches().map_or_else(Cursor::default, |searches| searches.step_back(self.cursor(), size)),
        };
        self.seek(previous);
    }

    pub(in crate::app) fn is_at_end(&self) -> bool {
        self.searches().is_none_or(|searches| searches.is_done() && self.cursor() == searches.pops().into())
    }

    pub(super) fn toggle_play(&mut self) {
        if self.predict.hides_future() {
            return self.step_forward(self.scenario().step);
        }
        let is_playing = !self.playback.is_playing;
        self.seek(if is_playing && self.is_at_end() { 0.into() } else { self.cursor() });
        // The first step comes at once, so that the button is seen to work.
        (self.playback.is_playing, self.playback.owed) = (is_playing, 1.0);
    }

    /// Returns whether anything is still moving.
    pub(super) fn play(&mut self, seconds: f32) -> bool {
        self.show.motion = (self.show.motion + seconds / MOTION_SECONDS).min(1.0);
        let due = if self.playback.is_playing { self.playback.steps_due(seconds) } else { 0 };
        if let Some(searches) = self.searches().filter(|_| due > 0) {
            const MOST_SINGLE_STEPS: u32 = 2000;
            let cursor = match self.scenario().step {
                StepSize::Pop if due > 1 => searches.settled(self.cursor().pop.saturating_add(due).into()),
                size => (0..due.min(MOST_SINGLE_STEPS)).fold(self.cursor(), |at, _| searches.step_forward(at, size)),
            };
            self.move_cursor(cursor, self.playback.steps_per_second() * MOTION_SECONDS <= 1.0);
        }
        self.playback.is_playing &= !self.is_at_end();

        let mut is_replaying = false;
        if let Some(route) = &mut self.show.route {
            let moves = route.moves() as f32;
            if let Some(replayed) = &mut route.replayed {
                *replayed =
                    moves.min(*replayed + seconds * REPLAY_MOVES_PER_SECOND.max(moves / LONGEST_REPLAY_SECONDS));
                is_replaying = *replayed < moves;
            }
        }
        self.playback.is_playing || self.show.motion < 1.0 || is_replaying
    }
}
