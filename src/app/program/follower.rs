//! Takes a program's news into its run and into the inference, and makes what the window shows of them.

use std::sync::Arc;
use std::sync::mpsc::Receiver;

use crate::program::events::{Overrides, Run};
use crate::program::infer::{Inferrer, Watched};
use crate::program::run::{LiveRun, News};
use crate::scenario::Program;
use crate::study::Searches;

/// A picture of a running program has a copy of its events. So the first that has this many is the last before the end,
/// which bounds the memory. It has about 100,000 pops, and nobody steps past those while a program runs.
pub(super) const EVENTS_OF_LAST_PICTURE: u32 = 300_000;

/// A run, and its searches.
pub(crate) struct Inferred {
    pub program: Program,
    pub searches: Searches,
}

/// The side of a [`Watching`](super::Watching) that works in the background.
pub(super) struct Follower {
    news: Receiver<News>,
    /// `None` once the program has ended.
    live: Option<Live>,
    has_gone_well: bool,
}

struct Live {
    run: LiveRun,
    inferrer: Inferrer,
    last_picture: Option<Size>,
}

/// How much a run has to show.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Size {
    events: u32,
    printed_bytes: usize,
}

impl Follower {
    pub fn new(run: LiveRun, overrides: &Overrides, news: Receiver<News>) -> Self {
        let live = Live { run, inferrer: Inferrer::new(overrides), last_picture: None };
        Self { news, live: Some(live), has_gone_well: false }
    }

    /// Takes in all the news that has been sent. Returns what to show, if that has changed.
    pub fn catch_up(&mut self) -> Option<Inferred> {
        let batch: Vec<News> = self.news.try_iter().collect();
        let has_ended = matches!(batch.last(), Some(News::Ended(_)));
        if !has_ended {
            return self.live.as_mut()?.take_in(batch);
        }

        let Live { mut run, inferrer, .. } = self.live.take()?;
        for news in batch {
            run.take_in(news);
        }
        let inferred = inferred(inferrer, run.into_run());
        self.has_gone_well = inferred.searches.watched().is_some_and(Watched::has_gone_well);
        Some(inferred)
    }

    /// Whether the program has ended well with a search.
    pub fn has_gone_well(&self) -> bool {
        self.has_gone_well
    }
}

impl Live {
    /// Takes in news of a program that is still running. Returns a new picture, if one is due.
    fn take_in(&mut self, batch: Vec<News>) -> Option<Inferred> {
        // One batch of a quick program goes far past `EVENTS_OF_LAST_PICTURE`, so stop there to make the picture.
        let mut batch = batch.into_iter();
        while self.run.events().len() < EVENTS_OF_LAST_PICTURE
            && let Some(news) = batch.next()
        {
            self.run.take_in(news);
        }
        let picture = self.is_picture_due().then(|| self.picture());

        for news in batch {
            self.run.take_in(news);
        }
        // The inferrer has already taken in all that a picture shows.
        if self.last_picture != Some(self.size()) {
            self.inferrer.take_in(self.run.events());
        }
        picture
    }

    fn size(&self) -> Size {
        Size { events: self.run.events().len(), printed_bytes: self.run.printed_bytes() }
    }

    fn is_picture_due(&self) -> bool {
        self.last_picture.is_none_or(|last| last.events < EVENTS_OF_LAST_PICTURE && last != self.size())
    }

    fn picture(&mut self) -> Inferred {
        self.last_picture = Some(self.size());
        self.inferrer.take_in(self.run.events());
        inferred(self.inferrer.clone(), self.run.so_far())
    }
}

fn inferred(inferrer: Inferrer, run: Run) -> Inferred {
    let program = Program::new(Arc::new(run)).with(inferrer.overrides().clone());
    let watched = Watched::of_inferrer(inferrer, Arc::clone(&program.run));
    Inferred { program, searches: Searches::of_watched(watched, true) }
}
