//! A step in motion, as a row of beats. What is drawn depends only on the two moments and a share of the time between
//! them, so a step back is the same motion played backwards, and a GIF can show it as the window does.

use crate::scenario::StepSize;
use crate::search::{Attempt, Cursor, Entry, Mark, Moment, MoveOutcome, Recording};
use crate::study::Searches;

/// However many moves a pop has, it is played in at most this long, besides any unfolding.
const MAX_POP_SECONDS: f32 = 3.2;
/// One pop of a program may queue any number of states. Those after this many arrive together at the end.
const MAX_TRAVELLERS: usize = 8;

/// A vertex may have any number of edges. With more than this, each would be gone before it is seen.
const MAX_PLAYED_MOVES: usize = 24;

/// The way from one moment to a later one of the same pop or the next, and how much of it has been gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Motion {
    pub from: Cursor,
    pub to: Cursor,
    /// First, a visited that lacked an axis unfolds into the correct search's.
    pub unfolds: bool,
    /// From 0 to 1.
    pub share: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    Unfold,
    /// The card leaves the front of the queue.
    Pop,
    /// A ghost of the piece makes a move, or bumps into what refuses it.
    Try,
    /// The state that the move leads to is marked already, and that mark lights up.
    Meet,
    /// A new state travels from the board to its cell of visited.
    Mark,
    /// It travels on into the queue.
    Queue,
}

impl Beat {
    fn seconds(self) -> f32 {
        match self {
            Self::Unfold => 1.4,
            Self::Pop | Self::Meet => 0.35,
            Self::Try => 0.3,
            Self::Mark | Self::Queue => 0.45,
        }
    }
}

/// The beat that one search is at.
#[derive(Clone)]
pub(crate) struct Playing<'a> {
    pub beat: Beat,
    /// How much of the beat is over, from 0 to 1.
    pub share: f32,
    /// The search before the pop or the move that the beat belongs to, and after it.
    pub before: Moment<'a>,
    pub after: Moment<'a>,
    /// The move, if the search's moves are known.
    pub attempt: Option<Attempt>,
    /// The entry that the move queues.
    pub entry: Option<Entry>,
}

impl<'a> Playing<'a> {
    /// The moment that the panes draw.
    pub fn moment(&self) -> &Moment<'a> {
        if matches!(self.beat, Beat::Unfold | Beat::Try) { &self.before } else { &self.after }
    }

    /// The share of the beat, starting and ending gently.
    pub fn eased(&self) -> f32 {
        emath::easing::quadratic_in_out(self.share)
    }
}

impl Motion {
    /// The motion at its start. Of several pops, only the last is played.
    pub fn between(from: Cursor, to: Cursor) -> Self {
        let from = if from.pop < to.pop { (to.pop - 1).into() } else { from };
        Self { from, to, unfolds: false, share: 0.0 }
    }

    /// The motion of a step from the first of `cursors` to the second, and its seconds. `lone_sides` are the searches
    /// that a lesson shows by themselves there. `None` if the screen changes in a way that no motion shows.
    pub fn of_step(
        searches: &Searches,
        [from, to]: [Cursor; 2],
        lone_sides: [Option<usize>; 2],
    ) -> Option<(Self, f32)> {
        let forgets = searches.compared().is_some_and(|(_, changed)| changed.projection().forgets());
        let motion = match lone_sides {
            // Visited unfolds, and then the correct search makes the move that the changed one could not.
            [Some(1), Some(0)] if forgets => {
                let from = searches.step_back(to, StepSize::Move).max(Cursor { moves: Some(0), ..to });
                Self { from, to, unfolds: true, share: 0.0 }
            }
            [before, after] if before == after => Self::between(from, to),
            _ => return None,
        };
        let recordings = lone_sides[1].map_or(searches.recordings(), |side| &searches.recordings()[side..=side]);
        Some((motion, motion.seconds(recordings)))
    }

    /// Whether it is the trying of one move, and not of a whole pop.
    pub fn is_one_move(&self, recording: &Recording) -> bool {
        let tried = |cursor| recording.at(cursor).attempts().len();
        self.from.pop == self.to.pop && tried(self.to) == tried(self.from) + 1
    }

    /// How long it should take for a class to follow it.
    pub fn seconds(&self, recordings: &[Recording]) -> f32 {
        let unfolding = if self.unfolds { Beat::Unfold.seconds() } else { 0.0 };
        self.unhurried_seconds(recordings).min(MAX_POP_SECONDS + unfolding)
    }

    fn unhurried_seconds(&self, recordings: &[Recording]) -> f32 {
        let seconds = |recording| self.beats(recording).iter().map(|playing| playing.beat.seconds()).sum();
        recordings.iter().map(seconds).fold(0.0, f32::max)
    }

    /// The beat that `recording` is at, or `None` once it has no more. All of `recordings` go by one clock, so they
    /// keep in step for as long as they do the same.
    pub fn playing<'a>(&self, recording: &'a Recording, recordings: &[Recording]) -> Option<Playing<'a>> {
        let mut seconds = self.share * self.unhurried_seconds(recordings);
        for playing in self.beats(recording) {
            let length = playing.beat.seconds();
            if seconds < length && self.share < 1.0 {
                return Some(Playing { share: seconds / length, ..playing });
            }
            seconds -= length;
        }
        None
    }

    /// Each beat at its start.
    pub(super) fn beats<'a>(&self, recording: &'a Recording) -> Vec<Playing<'a>> {
        let mut beats = Vec::new();
        if self.to.pop == 0 || self.to.pop > recording.pops() {
            return beats;
        }
        let start = recording.at(self.from);
        let end = recording.at(self.to);
        if end.attempts().len() > MAX_PLAYED_MOVES {
            return beats;
        }
        let plain =
            |beat, after| Playing { beat, share: 0.0, before: start.clone(), after, attempt: None, entry: None };
        if self.unfolds {
            beats.push(plain(Beat::Unfold, start.clone()));
        }
        let mut first_move = start.attempts().len();
        if self.from.pop < self.to.pop {
            beats.push(plain(Beat::Pop, after_moves(&end, 0)));
            first_move = 0;
        } else if recording.moves().is_empty() {
            return beats;
        }
        for index in first_move..moves_in(&end) {
            beats.extend(beats_of_move(&end, index));
        }
        beats
    }
}

/// How many moves of its pop `moment` has. Of a watched program, only those that queue something are known.
fn moves_in(moment: &Moment<'_>) -> usize {
    let recording = moment.recording;
    if recording.moves().is_empty() {
        moment.just_queued().take(MAX_TRAVELLERS).take_while(|&id| recording.parent(id).is_some()).count()
    } else {
        moment.attempts().len()
    }
}

/// The pop of `moment` after only `count` of its moves.
fn after_moves<'a>(moment: &Moment<'a>, count: usize) -> Moment<'a> {
    if moment.recording.moves().is_empty() {
        moment.with_only_queued(count as u32)
    } else {
        moment.recording.at(Cursor { pop: moment.cursor.pop, moves: Some(count as u32) })
    }
}

fn beats_of_move<'a>(end: &Moment<'a>, index: usize) -> Vec<Playing<'a>> {
    let before = after_moves(end, index);
    let after = after_moves(end, index + 1);
    let attempt = end.attempts().get(index).copied();
    let entry = (after.queued() > before.queued()).then(|| end.recording.entry(before.queued()));

    let beats: &[Beat] = match (entry, attempt.map(|attempt| attempt.outcome)) {
        (Some(entry), _) if after.mark_for(entry.state).and_then(Mark::entry) == Some(entry.id) => {
            &[Beat::Try, Beat::Mark, Beat::Queue]
        }
        (Some(_), _) => &[Beat::Try, Beat::Queue],
        (None, Some(MoveOutcome::Seen(_))) => &[Beat::Try, Beat::Meet],
        (None, _) => &[Beat::Try],
    };
    let playing = |&beat| Playing { beat, share: 0.0, before: before.clone(), after: after.clone(), attempt, entry };
    beats.iter().map(playing).collect()
}
