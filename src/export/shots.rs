//! What each frame of an export shows, and for how long.

use itertools::Itertools as _;

use crate::picture::{Motion, staging_at};
use crate::scenario::Scenario;
use crate::search::Cursor;
use crate::study::Searches;

/// A GIF counts in hundredths of a second. A frame of a motion has this many, which makes 25 a second.
const MOVING_HUNDREDTHS: u16 = 4;
/// The rest after a motion that leads to no note.
const REST_HUNDREDTHS: u16 = 70;
/// The last frame, or a note between motions, stays up for long enough to be read.
const READING_HUNDREDTHS: u16 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shot {
    pub cursor: Cursor,
    pub motion: Option<Motion>,
    /// How far a teacher's own question at the cursor has got. Only a GIF in motion asks it.
    pub question: Option<Stage>,
    pub hundredths: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Asked,
    Answered,
}

impl Shot {
    fn still(cursor: Cursor, hundredths: u16) -> Self {
        Self { cursor, motion: None, question: None, hundredths }
    }

    fn lone_side(&self, scenario: &Scenario, searches: &Searches) -> Option<usize> {
        staging_at(scenario, searches, self.cursor, self.question == Some(Stage::Answered)).lone_side()
    }
}

/// One frame for `first`, and for each pop after it up to `last`.
pub(super) fn stills(first: Cursor, last: u32) -> Vec<Shot> {
    /// A long range plays faster, but never too fast to follow.
    const WHOLE_ANIMATION: u32 = 2400;
    const SHORTEST: u32 = 12;
    const LONGEST: u32 = 80;
    let hundredths = (WHOLE_ANIMATION / (last - first.pop + 1)).clamp(SHORTEST, LONGEST) as u16;
    let cursors = std::iter::once(first).chain((first.pop + 1..=last).map(Cursor::from));
    with_long_end(cursors.map(|cursor| Shot::still(cursor, hundredths)).collect())
}

/// The same pops as a class would see them: each in motion, with a rest at every note and question on the way.
pub(super) fn in_motion(scenario: &Scenario, searches: &Searches, first: Cursor, last: u32) -> Vec<Shot> {
    let mut shots: Vec<Shot> = Vec::new();
    for rest in rests(scenario, searches, first, last) {
        if let Some(&before) = shots.last() {
            let sides = [before, rest].map(|shot| shot.lone_side(scenario, searches));
            if let Some((motion, seconds)) = Motion::of_step(searches, [before.cursor, rest.cursor], sides) {
                let frames = (seconds * 100.0 / f32::from(MOVING_HUNDREDTHS)) as u16;
                let at = |frame| Some(Motion { share: f32::from(frame) / f32::from(frames), ..motion });
                shots.extend((0..frames).map(|frame| Shot {
                    motion: at(frame),
                    hundredths: MOVING_HUNDREDTHS,
                    ..rest
                }));
            }
        }
        shots.push(rest);
    }
    with_long_end(shots)
}

fn rests(scenario: &Scenario, searches: &Searches, first: Cursor, last: u32) -> Vec<Shot> {
    let bookmarks = scenario.bookmarks.iter().filter(|bookmark| !bookmark.stale && !searches.has_trace());
    let noted = bookmarks.map(|bookmark| (searches.settled(bookmark.cursor), bookmark)).collect_vec();
    let cursors = (first.pop..=last).map(Cursor::from).chain(noted.iter().map(|&(cursor, _)| cursor)).chain([first]);

    let mut rests = Vec::new();
    for cursor in cursors.filter(|cursor| (first..=last.into()).contains(cursor)).sorted().dedup() {
        let reading = Shot::still(cursor, READING_HUNDREDTHS);
        match noted.iter().find(|&&(at, _)| at == cursor) {
            Some((_, bookmark)) if bookmark.own_question().is_some() => {
                rests.extend([Stage::Asked, Stage::Answered].map(|stage| Shot { question: Some(stage), ..reading }));
            }
            Some(_) => rests.push(reading),
            None => rests.push(Shot::still(cursor, REST_HUNDREDTHS)),
        }
    }
    rests
}

fn with_long_end(mut shots: Vec<Shot>) -> Vec<Shot> {
    if let Some(last) = shots.last_mut() {
        last.hundredths = READING_HUNDREDTHS;
    }
    shots
}
