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
    /// How many events the last picture had.
    pictured: Option<u32>,
}

impl Follower {
    pub fn new(run: LiveRun, overrides: &Overrides, news: Receiver<News>) -> Self {
        let live = Live { run, inferrer: Inferrer::new(overrides), pictured: None };
        Self { news, live: Some(live), has_gone_well: false }
    }

    /// Takes in all the news that has been sent. Returns what to show, if that has changed.
    pub fn catch_up(&mut self) -> Option<Inferred> {
        let news: Vec<News> = self.news.try_iter().collect();
        let mut live = self.live.take()?;
        if !matches!(news.last(), Some(News::Ended(_))) {
            let picture = live.take(news);
            self.live = Some(live);
            return picture;
        }

        for news in news {
            live.run.take(news);
        }
        let inferred = inferred(live.inferrer, live.run.into_run());
        self.has_gone_well = inferred.program.run.has_ended_well() && inferred.searches.pops() > 0;
        Some(inferred)
    }

    /// Whether the program has ended well with a search.
    pub fn has_gone_well(&self) -> bool {
        self.has_gone_well
    }
}

impl Live {
    /// Takes in news of a program that is still running.
    fn take(&mut self, news: Vec<News>) -> Option<Inferred> {
        let mut last_picture = None;
        for news in news {
            self.run.take(news);
            // A quick program goes far past that size in one batch of news.
            if self.run.events().len() >= EVENTS_OF_LAST_PICTURE && self.wants_picture() {
                self.inferrer.take(self.run.events());
                last_picture = Some(self.picture());
            }
        }
        self.inferrer.take(self.run.events());
        if self.wants_picture() { Some(self.picture()) } else { last_picture }
    }

    fn wants_picture(&self) -> bool {
        self.pictured.is_none_or(|events| events < self.run.events().len().min(EVENTS_OF_LAST_PICTURE))
    }

    fn picture(&mut self) -> Inferred {
        self.pictured = Some(self.run.events().len());
        inferred(self.inferrer.clone(), self.run.so_far())
    }
}

fn inferred(inferrer: Inferrer, run: Run) -> Inferred {
    let program = Program::new(Arc::new(run)).with(inferrer.overrides().clone());
    let watched = Watched::of_inferrer(inferrer, Arc::clone(&program.run));
    Inferred { program, searches: Searches::of_watched(watched, true) }
}
