//! Ctrl+C. A learner's program has a process group of its own, which the terminal's signal does not reach.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// How long Ctrl+C waits for the cleaning up. A user who has pressed it should not wait for one that hangs.
const MAX_CLEANUP_TIME: Duration = Duration::from_secs(5);
/// Short enough that the exit seems to come at once.
const BETWEEN_CHECKS: Duration = Duration::from_millis(5);
/// What a shell reports for a program that Ctrl+C has ended.
pub(crate) const EXIT_INTERRUPTED: u8 = 130;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// How many [`Cleanup`]s are alive.
static PENDING: AtomicU32 = AtomicU32::new(0);

/// While one of these lives, Ctrl+C waits for its owner to see [`is_interrupted`] and to clean up.
pub(super) struct Cleanup(());

impl Cleanup {
    pub fn pending() -> Self {
        // This fails from the second time on, when the handler is in place already.
        let _ = ctrlc::set_handler(exit_once_clean);
        PENDING.fetch_add(1, Ordering::SeqCst);
        Self(())
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        PENDING.fetch_sub(1, Ordering::SeqCst);
    }
}

pub(crate) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::SeqCst)
}

fn exit_once_clean() {
    IS_INTERRUPTED.store(true, Ordering::SeqCst);
    let deadline = Instant::now() + MAX_CLEANUP_TIME;
    while PENDING.load(Ordering::SeqCst) > 0 && Instant::now() < deadline {
        thread::sleep(BETWEEN_CHECKS);
    }
    std::process::exit(EXIT_INTERRUPTED.into());
}
