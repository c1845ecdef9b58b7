//! How much work may be asked for at once. A page has no threads, so there it must fit between two frames, unless the
//! user agrees to wait.

use crate::puzzle::Board;
use crate::scenario::{Cause, ReadError};
use crate::text::{Lang, t};

/// Work on more bytes or cells than this is done in the background.
pub(crate) const MAX_WORK_IN_A_FRAME: usize = 250_000;

/// The largest board or scenario that a page reads without asking. A higher limit would freeze the page for longer.
pub(crate) const TEXT_BYTES: usize = 768 << 10;
/// The largest trace that a page checks without asking. It is lower than [`TEXT_BYTES`], since each line is also
/// judged.
pub(crate) const TRACE_BYTES: usize = 96 << 10;
/// The most states that a page searches at once without asking.
const STATES: usize = 500_000;

pub(crate) fn check_bytes(len: usize, limit: usize, lang: Lang) -> Result<(), ReadError> {
    let error = ReadError::from(Cause::TooLargeForBrowser { limit });
    if len <= limit || may_go_past(&lang.read_error(&error), lang) { Ok(()) } else { Err(error) }
}

/// Refuses a board that is too large to search at once, with a message for the user.
pub(crate) fn check_states(board: &Board, lang: Lang) -> Result<(), String> {
    let message = t!(lang, "browser-states", limit = lang.count(STATES as u64));
    if board.state_count() <= STATES || may_go_past(&message, lang) { Ok(()) } else { Err(message) }
}

/// Asks in the browser's own dialog, which can be shown in the middle of a frame.
#[cfg(target_arch = "wasm32")]
fn may_go_past(limit: &str, lang: Lang) -> bool {
    let question = format!("{limit}\n\n{}", t!(lang, "browser-go-on"));
    web_sys::window().is_some_and(|window| window.confirm_with_message(&question) == Ok(true))
}

/// Long work runs on a thread, so there is nothing to ask.
#[cfg(not(target_arch = "wasm32"))]
fn may_go_past(_limit: &str, _lang: Lang) -> bool {
    true
}
