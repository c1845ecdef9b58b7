//! The limit that stops a mistaken search which would never end.

use super::bits::Bits;
use crate::puzzle::{Axes, StateId};

/// Notices a search that is going in circles. A right search queues each state once.
pub(crate) struct CircleGuard {
    ever_queued: Bits,
    entries: u32,
    different_states: u32,
    /// The most entries that may be queued: twice the cells of visited, and at least [`Self::MIN_ALLOWANCE`].
    array_allowance: u32,
}

impl CircleGuard {
    /// The most entries that may repeat a state. Without it, a search that circles among a few cells of a huge array
    /// would run until it had used the whole `array_allowance`.
    const MAX_REPEATS: u32 = 3_000_000;
    /// On a small board, a search that repeats states can need many times the cells of visited and still end.
    const MIN_ALLOWANCE: u32 = 1_000_000;

    pub fn new(axes: &Axes) -> Self {
        let array_allowance = (2 * axes.most_states()).max(Self::MIN_ALLOWANCE);
        Self { ever_queued: Bits::new(axes.id_count()), entries: 0, different_states: 0, array_allowance }
    }

    #[inline]
    pub fn note(&mut self, queued: StateId) {
        self.entries += 1;
        self.different_states += u32::from(self.ever_queued.insert(queued));
    }

    /// How many entries the search was allowed, if it has queued more.
    #[inline]
    pub fn exceeded_limit(&self) -> Option<u32> {
        let limit = self.array_allowance.min(self.different_states + Self::MAX_REPEATS);
        (self.entries > limit).then_some(limit)
    }
}
