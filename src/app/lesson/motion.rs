//! Which steps are played as a motion, and which way.

use super::player::Player;
use crate::picture::{Motion, staging_at};
use crate::scenario::Staging;
use crate::search::Cursor;

/// Playing any faster leaves a step too little time to be seen in motion.
const MAX_MOVING_STEPS_PER_SECOND: f32 = 1.0;

/// What the panes show, as far as a motion is concerned.
#[derive(Clone, Copy)]
struct Still {
    cursor: Cursor,
    lone_side: Option<usize>,
}

impl Player {
    pub fn set_has_motion(&mut self, has_motion: bool) {
        self.has_motion = has_motion;
        if !has_motion {
            self.animation.stop();
        }
    }

    /// What the bookmarks put on screen. An author sees that of a question without answering it.
    pub fn staging(&self, is_authoring: bool) -> Staging {
        let Some(searches) = self.searches() else { return Staging::default() };
        let asking = self.predict.asking();
        let is_answered = is_authoring || asking.is_some_and(|asking| asking.is_revealed);
        let mut staging = staging_at(self.scenario(), searches, self.cursor(), is_answered);
        if self.predict.is_on() {
            // It asks about either search, and a bookmark could give an answer away.
            return Staging::default();
        }
        if asking.is_some_and(|asking| !asking.is_own()) {
            staging.search = None;
            staging = if is_answered { staging } else { Staging::default() };
        }
        staging.enlarged = staging.enlarged.filter(|_| !self.viewer.has_left_enlarged());
        staging
    }

    fn still(&self) -> Still {
        Still { cursor: self.cursor(), lone_side: self.staging(false).lone_side() }
    }

    /// Makes a step of the user's, and plays it unless they are in a hurry.
    pub fn in_motion(&mut self, step: impl FnOnce(&mut Self)) {
        let before = self.still();
        step(self);
        let after = self.still();
        let has_moved = before.cursor != after.cursor || before.lone_side != after.lone_side;
        if has_moved && !self.animation.note_step() && !self.is_leaving() {
            self.play_between(before, after, f32::INFINITY);
        }
    }

    /// Makes a step of playing, and plays it within its time if that is long enough.
    pub(super) fn in_motion_if_slow(&mut self, step: impl FnOnce(&mut Self)) {
        let before = self.still();
        step(self);
        if self.time.steps_per_second() <= MAX_MOVING_STEPS_PER_SECOND {
            self.play_between(before, self.still(), 1.0 / self.time.steps_per_second());
        }
    }

    fn play_between(&mut self, before: Still, after: Still, max_seconds: f32) {
        let Some(searches) = self.session.searches().filter(|_| self.has_motion) else { return };
        let is_backward = after.cursor < before.cursor || (after.cursor == before.cursor && after.lone_side == Some(1));
        let (earlier, later) = if is_backward { (after, before) } else { (before, after) };
        // Playing back only the last of several pops would not end where the cursor is.
        if is_backward && earlier.cursor < Cursor::from(later.cursor.pop.saturating_sub(1)) {
            return;
        }

        let cursors = [earlier.cursor, later.cursor];
        if let Some((motion, seconds)) = Motion::of_step(searches, cursors, [earlier.lone_side, later.lone_side]) {
            self.animation.start(motion, seconds.min(max_seconds), is_backward);
        }
    }

    /// Plays the search from its start, pop after pop, while the cursor stays where it is. `shown` is the last pop that
    /// this has begun, and it returns the next such.
    pub fn demonstrate_after(&mut self, shown: u32) -> u32 {
        let Some(searches) = self.session.searches() else { return shown };
        if !self.has_motion || self.animation.motion().is_some() || shown >= searches.pops() {
            return shown;
        }
        let motion = Motion::between(shown.into(), (shown + 1).into());
        self.animation.start(motion, motion.seconds(searches.recordings()), false);
        shown + 1
    }

    pub fn stop_motion(&mut self) {
        self.animation.stop();
    }
}
