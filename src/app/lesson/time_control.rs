//! Playing: whether the search steps by itself, and how fast.

use crate::scenario::StepSize;
use crate::search::Cursor;
use crate::study::Searches;

/// The speeds to choose from: slow ones to talk over, and fast ones to see a large search fill its board.
const STEPS_PER_SECOND: [f32; 9] = [0.5, 1.0, 2.0, 4.0, 10.0, 60.0, 1_000.0, 30_000.0, 1_000_000.0];

/// The index of the speed that the app starts with, which is slow enough for each step to be seen in motion.
const USUAL_SPEED: usize = 1;
/// Steps that are not pops are made one by one, so a frame makes at most this many. More would hold the frame up.
const MAX_SINGLE_STEPS: u32 = 2000;

pub(crate) struct TimeControl {
    is_playing: bool,
    /// An index into [`STEPS_PER_SECOND`].
    speed: usize,
    /// The part of a step that has built up since the last one.
    owed: f32,
}

impl Default for TimeControl {
    fn default() -> Self {
        Self { is_playing: false, speed: USUAL_SPEED, owed: 0.0 }
    }
}

impl TimeControl {
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn steps_per_second(&self) -> f32 {
        STEPS_PER_SECOND[self.speed]
    }

    /// Starts to play. The first step comes at once, so that the button is seen to work.
    pub fn play(&mut self) {
        self.is_playing = true;
        self.owed = 1.0;
    }

    pub fn pause(&mut self) {
        self.is_playing = false;
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(STEPS_PER_SECOND.len() - 1);
    }

    /// Goes round to the slowest after the fastest.
    pub fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % STEPS_PER_SECOND.len();
    }

    /// Lets time pass. Returns where the cursor should be now, if a step is due.
    pub fn tick(&mut self, seconds: f32, searches: &Searches, from: Cursor, size: StepSize) -> Option<Cursor> {
        if !self.is_playing {
            return None;
        }
        self.owed += seconds * self.steps_per_second();
        let due = self.owed.floor() as u32;
        self.owed = self.owed.fract();

        let to = after_steps(searches, from, size, due);
        if searches.is_final() && to == searches.pops().into() {
            self.pause();
        }
        (due > 0).then_some(to)
    }
}

fn after_steps(searches: &Searches, from: Cursor, size: StepSize, count: u32) -> Cursor {
    if size == StepSize::Pop && count > 1 {
        return searches.settled(from.pop.saturating_add(count).into());
    }
    let mut cursor = from;
    for _ in 0..count.min(MAX_SINGLE_STEPS) {
        cursor = searches.step_forward(cursor, size);
    }
    cursor
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::program::events::{Exit, Run};
    use crate::scenario::Scenario;
    use crate::testing::{FIRST_LOG, recorded_run, scenario, searched};

    #[test]
    fn playing_waits_at_the_last_pop_of_a_program_that_is_still_running() {
        let ended = recorded_run("python/maze.py");
        let run = Run { exit: Exit::Running, ..Run::clone(&ended.program().unwrap().run) };
        let searches = searched(&Scenario::of_run(Arc::new(run)));
        let mut time = TimeControl::default();
        time.play();
        assert_eq!(time.tick(60.0, &searches, 0.into(), StepSize::Pop), Some(searches.pops().into()));
        assert!(time.is_playing());
    }

    #[test]
    fn playing_steps_at_once_then_follows_the_clock_and_stops_at_the_end() {
        let searches = searched(&scenario(FIRST_LOG, "log", ""));
        let mut time = TimeControl::default();
        assert_eq!(time.tick(9.0, &searches, 0.into(), StepSize::Pop), None);

        time.play();
        assert_eq!(time.tick(0.0, &searches, 0.into(), StepSize::Pop), Some(1.into()));
        assert_eq!(time.tick(0.5, &searches, 1.into(), StepSize::Pop), None);
        assert_eq!(time.tick(0.5, &searches, 1.into(), StepSize::Pop), Some(2.into()));
        assert_eq!(time.tick(60.0, &searches, 2.into(), StepSize::Pop), Some(20.into()));
        assert!(!time.is_playing());
    }
}
