//! What the judge knows of a program: what goes in, what comes out, and that several runs can go on at once.

use std::sync::Mutex;
use std::thread;

use crate::puzzle::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Input {
    /// A case before the board, for a puzzle whose input has several.
    pub earlier: Option<Board>,
    pub board: Board,
}

impl From<Board> for Input {
    fn from(board: Board) -> Self {
        Self { earlier: None, board }
    }
}

impl Input {
    /// A K that may be left out is left out when it is 1, unless `always_k`.
    pub fn text(&self, always_k: bool) -> String {
        let Some(earlier) = &self.earlier else { return self.board.judge_text(always_k) };
        let rows = earlier.row_texts().chain(self.board.row_texts());
        format!("2\n{}\n", itertools::join(rows, "\n"))
    }
}

/// What one run of a program came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// To the last case.
    Answer(i64),
    Crashed {
        status: String,
        last_words: String,
    },
    TimedOut,
    TooMuchMemory,
    EndlessOutput,
    NotANumber(String),
}

pub(crate) struct Ran {
    pub reply: Reply,
    /// Of the processor, so that waiting for one does not count.
    pub seconds: f64,
}

pub(crate) trait JudgedProgram: Sync {
    /// What ends the whole hunt: the program cannot be started, or the user has had enough.
    type Stop: Send;

    fn run(&self, input: &Input, is_shrinking: bool) -> Result<Ran, Self::Stop>;
}

/// As `find_map`, on `jobs` threads. Every item before the one that it gives has been tried, whichever was quickest.
pub(super) fn first_in_parallel<I, T: Send, E: Send>(
    items: impl Iterator<Item = I> + Send,
    jobs: usize,
    find: impl Fn(I) -> Result<Option<T>, E> + Sync,
) -> Result<Option<T>, E> {
    // The first worker to find something takes the items away, which stops the others.
    let items = Mutex::new(Some(items.enumerate()));
    let left = || items.lock().expect("nothing panics while it holds the lock");
    let work = || loop {
        let (index, item) = left().as_mut()?.next()?;
        if let Some(found) = find(item).transpose() {
            *left() = None;
            return Some((index, found));
        }
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
        let found = workers.into_iter().filter_map(|worker| worker.join().expect("a worker has panicked"));
        found.min_by_key(|(index, _)| *index).map(|(_, found)| found).transpose()
    })
}
