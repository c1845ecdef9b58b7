//! Plays the latest step. The step itself has been made already, so nothing ever waits for this.

use crate::picture::Motion;

/// Steps that follow each other sooner than this are someone hurrying on, and are not played.
const HURRY_SECONDS: f32 = 0.3;

#[derive(Default)]
pub(crate) struct Animation {
    run: Option<Run>,
    /// For how much longer another step would count as a hurried one.
    hurry_left: f32,
}

struct Run {
    motion: Motion,
    seconds: f32,
    is_backward: bool,
}

impl Animation {
    pub fn motion(&self) -> Option<Motion> {
        self.run.as_ref().map(|run| run.motion)
    }

    /// Plays `motion` in so many seconds, from its end if it `is_backward`.
    pub fn start(&mut self, motion: Motion, seconds: f32, is_backward: bool) {
        let motion = Motion { share: if is_backward { 1.0 } else { 0.0 }, ..motion };
        self.run = (seconds > 0.0).then_some(Run { motion, seconds, is_backward });
    }

    pub fn stop(&mut self) {
        self.run = None;
    }

    /// Notes that the user has made a step. Returns whether it came hard on the last.
    pub fn note_step(&mut self) -> bool {
        std::mem::replace(&mut self.hurry_left, HURRY_SECONDS) > 0.0
    }

    /// Lets time pass. Returns whether it needs to be told of more.
    pub fn tick(&mut self, seconds: f32) -> bool {
        self.hurry_left -= seconds.min(self.hurry_left);
        if let Some(run) = &mut self.run {
            run.motion.share += seconds / run.seconds * if run.is_backward { -1.0 } else { 1.0 };
        }
        self.run.take_if(|run| !(0.0..=1.0).contains(&run.motion.share));
        self.run.is_some() || self.hurry_left > 0.0
    }
}
