//! Work that would hold up a frame. It runs on another thread, or in a browser between frames.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::task::Poll;

use super::limits::MAX_WORK_IN_A_FRAME;

/// Work that runs in the background. Dropping it gives up on the result.
pub(crate) struct Task<T> {
    result: Receiver<T>,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        // Sending fails only if the task has been dropped.
        super::clock::in_background(move || _ = sender.send(work()));
        Self { result: receiver }
    }

    /// Looks for the result without waiting. It is ready with `None` if the work panicked.
    pub fn poll(&self) -> Poll<Option<T>> {
        match self.result.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            result => Poll::Ready(result.ok()),
        }
    }
}

/// One piece of work at a time, which is done at once if it is small, and else as a [`Task`].
pub(crate) struct Work<T> {
    task: Option<Task<T>>,
    result: Option<T>,
}

impl<T> Default for Work<T> {
    fn default() -> Self {
        Self { task: None, result: None }
    }
}

impl<T: Send + 'static> Work<T> {
    /// Starts `work`, whose `size` is in bytes or cells. Any earlier work is given up.
    pub fn start(&mut self, size: usize, work: impl FnOnce() -> T + Send + 'static) {
        *self = Self::default();
        if size <= MAX_WORK_IN_A_FRAME {
            self.result = Some(work());
        } else {
            self.task = Some(Task::start(work));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Looks whether the task has ended. Its result is then ready for [`Self::take_result`].
    pub fn poll(&mut self) {
        if let Some(Poll::Ready(result)) = self.task.as_ref().map(Task::poll) {
            *self = Self { task: None, result };
        }
    }

    pub fn take_result(&mut self) -> Option<T> {
        self.result.take()
    }

    /// Gives up on the task. Returns whether there was one.
    pub fn cancel(&mut self) -> bool {
        self.task.take().is_some()
    }
}
