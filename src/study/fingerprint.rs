//! Tells whether a search still looks the same at a cursor, so that a note there still applies.

use std::hash::{DefaultHasher, Hash as _, Hasher as _};

use crate::search::{Cursor, Recording};

/// A digest of what a note at `cursor` could be about: that pop, the next one, the queue and the
/// answer. `None` until the search has ended. Never saved, so the hash function may change.
pub(crate) fn fingerprint(recording: &Recording, cursor: Cursor) -> Option<u64> {
    /// A note is about the front of the queue, and a whole queue may hold millions of entries.
    const QUEUE_ENTRIES_SEEN: usize = 64;
    let mut hasher = DefaultHasher::new();
    recording.ending()?;
    recording.answer().hash(&mut hasher);
    for pop in [cursor.pop, cursor.pop.saturating_add(1)] {
        let moment = recording.at(pop);
        (moment.cursor.pop, moment.queue_len()).hash(&mut hasher);
        let current = moment.current().map(|entry| entry.id);
        for id in current.into_iter().chain(moment.queue().take(QUEUE_ENTRIES_SEEN)) {
            let entry = recording.entry(id);
            (recording.coords(entry.state), entry.depth).hash(&mut hasher);
        }
        for attempt in moment.attempts() {
            (attempt.step.letter, attempt.step.vertex, std::mem::discriminant(&attempt.outcome)).hash(&mut hasher);
        }
    }
    Some(hasher.finish())
}
