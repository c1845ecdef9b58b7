//! The right queue, and the one with a learner's mistakes.

use super::circles::CircleGuard;
use super::report::{Ending, Entry};
use crate::puzzle::{Axes, StateId, Variation, Variations};

/// Which entry is popped next. The entries themselves are in a `Storage`.
pub(super) trait Queue: Send + Sync + 'static {
    type Storage: Storage;

    fn push(&mut self, state: StateId, depth: u32);
    fn push_front(&mut self, state: StateId, depth: u32);
    fn pop(&mut self) -> Option<Entry>;
    fn storage(&self) -> &Self::Storage;

    /// Why it gives out no more entries, if some are still waiting.
    fn gave_up(&self) -> Option<Ending> {
        None
    }
}

/// Where the entries are kept: `Waiting` forgets each when it is popped, and `History` does not.
pub(crate) trait Storage: Send + Sync + 'static {
    fn push_back(&mut self, state: StateId, depth: u32);

    /// As `push_back`, for a `VariedQueue` or a trace: the state may have been queued before, and entries may be popped
    /// out of order.
    fn push_noting_repeats(&mut self, state: StateId, depth: u32) {
        self.push_back(state, depth);
    }

    /// For a deque or a stack: this entry is to be popped next.
    fn push_front(&mut self, state: StateId, depth: u32);

    /// For a queue that is only ever pushed at the back.
    fn pop_front(&mut self) -> Option<Entry>;

    /// As `pop_front`, for one that may have been pushed at the front too.
    fn pop_deque(&mut self) -> Option<Entry>;

    fn is_empty(&self) -> bool;

    /// How many entries have ever been queued.
    fn queued(&self) -> u32;

    /// The state of every entry that has been queued, if it keeps them.
    fn remembered_states(&self) -> &[StateId] {
        &[]
    }

    /// The entries that are waiting. It is only asked of a queue that is never pushed at the front.
    fn waiting(&self) -> impl Iterator<Item = Entry>;
}

/// First in, first out.
pub(super) struct Fifo<S>(pub S);

impl<S: Storage> Queue for Fifo<S> {
    type Storage = S;

    #[inline(always)]
    fn push(&mut self, state: StateId, depth: u32) {
        self.0.push_back(state, depth);
    }

    #[inline(always)]
    fn push_front(&mut self, _: StateId, _: u32) {
        unreachable!("a puzzle with a free move gets a `VariedQueue`");
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        self.0.pop_front()
    }

    fn storage(&self) -> &S {
        &self.0
    }
}

/// The queue of a search with variations, free moves, several fronts or another move order. It may be a deque or a
/// stack, and it gives up on a search that goes in circles.
pub(super) struct VariedQueue<S> {
    storage: S,
    is_stack: bool,
    circles: CircleGuard,
}

impl<S> VariedQueue<S> {
    pub fn new(storage: S, axes: &Axes, with: &Variations) -> Self {
        Self { storage, is_stack: with.has(Variation::Stack), circles: CircleGuard::new(axes) }
    }
}

impl<S: Storage> Queue for VariedQueue<S> {
    type Storage = S;

    #[inline(always)]
    fn push(&mut self, state: StateId, depth: u32) {
        self.circles.note(state);
        if self.is_stack {
            self.storage.push_front(state, depth);
        } else {
            self.storage.push_noting_repeats(state, depth);
        }
    }

    fn push_front(&mut self, state: StateId, depth: u32) {
        self.circles.note(state);
        self.storage.push_front(state, depth);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        if self.gave_up().is_some() { None } else { self.storage.pop_deque() }
    }

    fn storage(&self) -> &S {
        &self.storage
    }

    #[inline(always)]
    fn gave_up(&self) -> Option<Ending> {
        self.circles.exceeded_limit().map(|entries| Ending::GaveUp { entries })
    }
}
