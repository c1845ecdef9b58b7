//! Playing: whether the search steps by itself, and how fast.

use crate::scenario::StepSize;
use crate::search::Cursor;
use crate::study::Searches;

const STEPS_PER_SECOND: [f32; 9] = [0.5, 1.0, 2.0, 4.0, 10.0, 60.0, 1_000.0, 30_000.0, 1_000_000.0];

pub(crate) struct TimeControl {
    is_playing: bool,
    /// An index into [`STEPS_PER_SECOND`].
    speed: usize,
    /// The part of a step that has built up since the last one.
    owed: f32,
}

impl Default for TimeControl {
    fn default() -> Self {
        Self { is_playing: false, speed: 2, owed: 0.0 }
    }
}

impl TimeControl {
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn steps_per_second(&self) -> f32 {
        STEPS_PER_SECOND[self.speed]
    }

    /// The first step comes at once, so that the button is seen to work.
    pub fn play(&mut self) {
        (self.is_playing, self.owed) = (true, 1.0);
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
        const MAX_SINGLE_STEPS: u32 = 2000;
        if !self.is_playing {
            return None;
        }
        self.owed += seconds * self.steps_per_second();
        let due = self.owed.floor() as u32;
        self.owed = self.owed.fract();
        let to = match size {
            StepSize::Pop if due > 1 => searches.settled(from.pop.saturating_add(due).into()),
            _ => (0..due.min(MAX_SINGLE_STEPS)).fold(from, |at, _| searches.step_forward(at, size)),
        };
        self.is_playing = !(searches.is_done() && to == searches.pops().into());
        (due > 0).then_some(to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{FIRST_LOG, scenario, searched};

    #[test]
    fn playing_steps_at_once_then_follows_the_clock_and_stops_at_the_end() {
        let (searches, mut time) = (searched(&scenario(FIRST_LOG, "log", "")), TimeControl::default());
        let tick = |time: &mut TimeControl, seconds, pop: u32| time.tick(seconds, &searches, pop.into(), StepSize::Pop);
        assert_eq!(tick(&mut time, 9.0, 0), None);
        time.play();
        assert_eq!(tick(&mut time, 0.0, 0), Some(1.into()));
        assert_eq!([0.25, 0.25].map(|seconds| tick(&mut time, seconds, 1)), [None, Some(2.into())]);
        assert_eq!((tick(&mut time, 60.0, 2), time.is_playing()), (Some(20.into()), false));
    }
}
