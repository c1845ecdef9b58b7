//! The hunt for a board that breaks the changed search.

use crate::puzzle::Board;
use crate::scenario::BoardSearch;
use crate::study::{Hunt, Progress, Scope};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HuntStatus {
    Idle,
    Seeking { tried: u32 },
    Shrinking,
    FoundNothing { tried: u32 },
}

#[derive(Default)]
pub(crate) struct Hunter {
    hunt: Option<Hunt>,
    /// How many boards the last hunt tried, if it found none.
    tried_in_vain: Option<u32>,
}

impl Hunter {
    pub fn status(&self) -> HuntStatus {
        match (&self.hunt, self.tried_in_vain) {
            (Some(hunt), _) if hunt.is_shrinking() => HuntStatus::Shrinking,
            (Some(hunt), _) => HuntStatus::Seeking { tried: hunt.tried() },
            (None, Some(tried)) => HuntStatus::FoundNothing { tried },
            (None, None) => HuntStatus::Idle,
        }
    }

    pub fn is_running(&self) -> bool {
        self.hunt.is_some()
    }

    pub fn start(&mut self, search: &BoardSearch, seed: u32) {
        let kind = search.board.kind;
        self.hunt = Some(Hunt::new(kind, &search.settings, Scope::of(kind), seed.into(), Hunt::USUAL_TRIES));
    }

    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// Tries one board. Returns the one that was found, and how many were tried.
    pub fn step(&mut self) -> Option<(Board, u32)> {
        let hunt = self.hunt.as_mut()?;
        let progress = hunt.step();
        let tried = hunt.tried();
        match progress {
            Progress::Seeking | Progress::Shrinking => {}
            Progress::NothingFound => *self = Self { hunt: None, tried_in_vain: Some(tried) },
            Progress::Found(board) => {
                self.stop();
                return Some((board, tried));
            }
        }
        None
    }
}
