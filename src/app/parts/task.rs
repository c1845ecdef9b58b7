//! Work that would hold up a frame. It runs on another thread, or in a browser between frames.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::task::Poll;

/// Dropping it gives up on the result.
pub(crate) struct Task<T> {
    result: Receiver<T>,
    can_be_cancelled: bool,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        // Sending fails only if the task has been dropped.
        crate::app::clock::in_background(move || _ = sender.send(work()));
        Self { result: receiver, can_be_cancelled: true }
    }

    /// For work that has its effect even if the result is dropped, such as writing a file.
    pub fn forbid_cancelling(&mut self) {
        self.can_be_cancelled = false;
    }

    pub fn can_be_cancelled(&self) -> bool {
        self.can_be_cancelled
    }

    /// Ready with `None` if the work panicked.
    pub fn poll(&self) -> Poll<Option<T>> {
        match self.result.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            result => Poll::Ready(result.ok()),
        }
    }
}
