//! How much work may be asked for at once. A page has no threads, so there it must fit between two frames.

use crate::puzzle::Board;
use crate::scenario::{Cause, ReadError};
use crate::text::{Lang, t};

const IS_BROWSER: bool = cfg!(target_arch = "wasm32");

/// The judge's largest boards fit. A scenario has no such limit, since saved work always opens.
pub(super) const BOARD_BYTES: usize = 3 << 20;
pub(super) const TRACE_BYTES: usize = 256 << 10;
/// Of a board that has to be searched to its end at once.
const STATES: usize = 500_000;

pub(super) fn check_bytes(len: usize, limit: usize) -> Result<(), ReadError> {
    if IS_BROWSER && len > limit { Err(Cause::TooLargeForBrowser { limit }.into()) } else { Ok(()) }
}

/// The error is a message for the user.
pub(super) fn check_states(board: &Board, lang: Lang) -> Result<(), String> {
    if IS_BROWSER && board.state_count() > STATES {
        return Err(t!(lang, "browser-states", limit = lang.count(STATES as u64)));
    }
    Ok(())
}
