//! The clock of the tests. It moves only when it is read, and does the background work itself when that is due. So a
//! test does the same on any machine, however busy. Each test has a thread, and so a clock, of its own.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use web_time::Instant;

/// How fast the machine seems to be.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    /// What passes between two readings of the clock.
    pub tick: Duration,
    pub pops_per_slice: u32,
    /// How long any background work takes.
    pub work: Duration,
}

type Work = Box<dyn FnOnce()>;

thread_local! {
    static PACE: Cell<Pace> = const {
        Cell::new(Pace { tick: Duration::from_millis(1), pops_per_slice: 4096, work: Duration::from_millis(5) })
    };
    /// Only differences count, so any start will do.
    static NOW: Cell<Instant> = Cell::new(Instant::now());
    /// Each with the time at which it is done.
    static WAITING: RefCell<Vec<(Instant, Work)>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn set_pace(pace: Pace) {
    PACE.set(pace);
}

pub(crate) fn now() -> Instant {
    let now = NOW.get() + PACE.get().tick;
    NOW.set(now);
    let due: Vec<_> = WAITING.with_borrow_mut(|waiting| waiting.extract_if(.., |(at, _)| *at <= now).collect());
    for (_, work) in due {
        work();
    }
    now
}

pub(crate) fn pops_per_slice() -> u32 {
    PACE.get().pops_per_slice
}

pub(crate) fn in_background(work: impl FnOnce() + Send + 'static) {
    WAITING.with_borrow_mut(|waiting| waiting.push((NOW.get() + PACE.get().work, Box::new(work))));
}
