//! All that makes one run of the app differ from another with the same input: the time, and when background work gets
//! done. The tests have `app/tests/clock.rs` in its place.

use web_time::Instant;

pub(crate) fn now() -> Instant {
    Instant::now()
}

/// How many pops are recorded between two looks at the time. Most searches end within one slice, so the commands that
/// follow an edit can see all of it.
pub(crate) fn pops_per_slice() -> u32 {
    4096
}

/// Runs work outside the frame that asks for it.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn in_background(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}

/// A page has no threads. It waits a moment, so that it is at least seen to be working.
#[cfg(target_arch = "wasm32")]
pub(crate) fn in_background(work: impl FnOnce() + Send + 'static) {
    use wasm_bindgen::{JsCast as _, closure::Closure};
    const WAIT_MILLISECONDS: i32 = 50;
    let window = web_sys::window().expect("the app runs in a page");
    let work = Closure::once_into_js(work);
    if let Err(error) =
        window.set_timeout_with_callback_and_timeout_and_arguments_0(work.unchecked_ref(), WAIT_MILLISECONDS)
    {
        log::error!("could not start a task: {error:?}");
    }
}
