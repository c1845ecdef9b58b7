//! What the player has to tell the user.

use crate::study::{Searches, Until};
use crate::text::{Lang, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    HiddenWhilePredicting,
    NoMoreNotes,
    NoMoreLessons,
    NoOtherQuestion,
    NoPath,
    FinalScore {
        right: u32,
        asked: u32,
    },
    /// What `until` asks for does not happen before the cursor, in the search of this side.
    NotBefore {
        side: usize,
        until: Until,
    },
    NotAfter {
        side: usize,
        until: Until,
    },
    /// What `until` asks for does not happen in as much of the search as could be recorded.
    NotRecorded {
        side: usize,
        until: Until,
    },
    StillLooking {
        pops: u32,
    },
    StillSearching,
    NothingSeen,
    NoDifference,
    NothingCompared,
}

impl Remark {
    /// Puts the remark into words. `searches` are those that it is about.
    pub fn worded(&self, lang: Lang, searches: Option<&Searches>) -> String {
        match self {
            Self::HiddenWhilePredicting => t!(lang, "hidden-while-predicting"),
            Self::NoMoreNotes => t!(lang, "no-more-notes"),
            Self::NoMoreLessons => t!(lang, "no-more-lessons"),
            Self::NoOtherQuestion => t!(lang, "quiz-no-other"),
            Self::NoPath => t!(lang, "no-path"),
            Self::FinalScore { right, asked } => t!(lang, "quiz-final-score", right, asked),
            Self::NotBefore { side, until } => {
                t!(lang, "until-not-before", what = event_name(lang, searches, *side, until))
            }
            Self::NotAfter { side, until } => {
                t!(lang, "until-not-after", what = event_name(lang, searches, *side, until))
            }
            Self::NotRecorded { side, until } => {
                t!(lang, "until-not-recorded", what = event_name(lang, searches, *side, until))
            }
            Self::StillLooking { pops } => t!(lang, "until-looking", pops = lang.count(*pops)),
            Self::StillSearching => t!(lang, "searching"),
            Self::NothingSeen => t!(lang, "seen-nothing"),
            Self::NoDifference => t!(lang, "no-difference"),
            Self::NothingCompared => t!(lang, "nothing-compared"),
        }
    }
}

/// Names what a "run until" looks for.
fn event_name(lang: Lang, searches: Option<&Searches>, side: usize, until: &Until) -> String {
    searches.map(|searches| lang.until(&searches.recordings()[side], until)).unwrap_or_default()
}
