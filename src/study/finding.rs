//! What is wrong with a search, in one form for What if, `check`, `hunt` and `watch`.
//!
//! Each of them has a detector of its own, which gives evidence. This file says which mistake that points to.

use std::sync::Arc;

use itertools::Itertools as _;

use super::compare::Difference;
use super::trace::{Checked, FirstError, PopError};
use crate::program::infer::{Observation, Seen, Watched};
use crate::puzzle::{Axes, OwnMistake, Schema, StateId, Variation};
use crate::scenario::{Lesson, bundled};
use crate::search::{Cursor, Recording, Settings};

/// One thing that is wrong with a search: what was seen, where, and the mistake that it points to.
pub(crate) struct Finding<'a> {
    pub evidence: Evidence<'a>,
    /// `None` where the evidence could have several causes.
    pub mistake: Option<Mistake>,
    /// Where it shows. A finding about answers alone has no such place.
    pub at: Option<Cursor>,
    /// The line of the learner's source, or of their trace.
    pub line: Option<u32>,
}

/// What was seen, with all that is needed to put it in words.
pub(crate) enum Evidence<'a> {
    /// Two searches part ways.
    Difference { difference: Difference, right: &'a Recording, changed: &'a Recording },
    /// A learner's pops break the rules of a puzzle.
    BrokenRule { error: &'a FirstError, checked: &'a Checked },
    /// A watched program does something that needs no puzzle to be noticed.
    Observed { observation: &'a Observation, watched: &'a Watched },
    /// A program gives the same answers as the built-in search with these flags.
    SameAnswers { flags: String },
}

/// A mistake that learners make, however it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    WrongEnd,
    MarkedLate,
    NeverMarked,
    StartUnmarked,
    QueuedTwice,
    /// Visited lacks the axes with these names.
    MissingAxis(String),
    DrainsQueue,
    SharedRows,
    NegativeIndex,
    SlowList,
    /// One that only one puzzle has.
    Own(&'static OwnMistake),
}

impl Mistake {
    /// The mistake that What if makes for this variation.
    pub fn of_variation(variation: Variation, axes: &Axes) -> Self {
        match variation {
            Variation::Stack => Self::WrongEnd,
            Variation::MarkOnPop => Self::MarkedLate,
            Variation::NoVisited => Self::NeverMarked,
            Variation::UnmarkedStart => Self::StartUnmarked,
            Variation::Drain => Self::DrainsQueue,
            Variation::Forget(axis) => Self::missing_axes(&[axis], axes),
            Variation::Own(mistake) => Self::Own(mistake),
        }
    }

    /// `None` unless the settings make exactly one mistake. Forgetting several axes counts as one.
    fn of_settings(settings: &Settings, schema: &Schema) -> Option<Self> {
        if settings.limit != schema.limit {
            return None;
        }
        let variations = settings.variations(schema).collect_vec();
        let forgotten = (0..schema.axes.fields().len()).filter(|&axis| !settings.with.keeps(axis)).collect_vec();
        match variations[..] {
            [only] => Some(Self::of_variation(only, &schema.axes)),
            [_, ..] if forgotten.len() == variations.len() => Some(Self::missing_axes(&forgotten, &schema.axes)),
            _ => None,
        }
    }

    pub fn of_seen(seen: &Seen) -> Self {
        match seen {
            Seen::DeeperFirst { .. } => Self::WrongEnd,
            Seen::RowsAreOne => Self::SharedRows,
            Seen::NegativeRead(_) => Self::NegativeIndex,
            Seen::RequeuedBeforePop(_) => Self::MarkedLate,
            Seen::StartRequeued(_) => Self::StartUnmarked,
            Seen::Requeued(_) => Self::QueuedTwice,
            Seen::FieldIsNoSubscript(field) => Self::MissingAxis(field.clone()),
            Seen::LongShift(_) => Self::SlowList,
        }
    }

    pub fn of_pop_error(error: &PopError, axes: &Axes) -> Option<Self> {
        match error {
            PopError::MissedBesideTwin { axes: missing, .. } => Some(Self::missing_axes(missing, axes)),
            _ => None,
        }
    }

    fn missing_axes(missing: &[usize], axes: &Axes) -> Self {
        Self::MissingAxis(missing.iter().map(|&axis| &axes.fields()[axis].name).join(", "))
    }

    /// Its name in `watch --json` and in `scenarios/mistakes.txt`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::WrongEnd => "wrong-end",
            Self::MarkedLate => "marked-late",
            Self::NeverMarked => "never-marked",
            Self::StartUnmarked => "start-unmarked",
            Self::QueuedTwice => "queued-twice",
            Self::MissingAxis(_) => "missing-axis",
            Self::DrainsQueue => "drains-queue",
            Self::SharedRows => "shared-rows",
            Self::NegativeIndex => "negative-index",
            Self::SlowList => "slow-list",
            Self::Own(mistake) => mistake.name,
        }
    }
}

impl<'a> Finding<'a> {
    pub fn of_difference(difference: Difference, right: &'a Recording, changed: &'a Recording) -> Self {
        let mistake = changed.rules().and_then(|(puzzle, settings)| Mistake::of_settings(settings, puzzle.schema()));
        let evidence = Evidence::Difference { difference, right, changed };
        Self { evidence, mistake, at: Some(difference.cursor), line: None }
    }

    /// The first error among pops that have been checked, if there is one.
    pub fn of_check(checked: &'a Checked) -> Option<Self> {
        let error = checked.first_error.as_ref()?;
        Some(Self {
            evidence: Evidence::BrokenRule { error, checked },
            mistake: Mistake::of_pop_error(&error.error, checked.puzzle.axes()),
            at: Some(checked.shown_at.into()),
            line: checked.error_line,
        })
    }

    /// All that was observed in the queue that is shown, in the order of their pops.
    pub fn observed_in(watched: &'a Watched) -> impl Iterator<Item = Self> {
        watched.observations().iter().map(move |observation| Self {
            evidence: Evidence::Observed { observation, watched },
            mistake: Some(Mistake::of_seen(&observation.seen)),
            at: Some(observation.pop.into()),
            line: Some(observation.line),
        })
    }

    /// For a program that answers as the built-in search does with these settings.
    pub fn of_lookalike(settings: &Settings, schema: &Schema) -> Self {
        let evidence = Evidence::SameAnswers { flags: settings.flags(schema) };
        Self { evidence, mistake: Mistake::of_settings(settings, schema), at: None, line: None }
    }

    pub fn pop(&self) -> Option<u32> {
        self.at.map(|cursor| cursor.pop)
    }

    /// The bundled lesson that explains the mistake.
    pub fn lesson(&self) -> Option<&'static Arc<Lesson>> {
        bundled::explaining(self.mistake.as_ref()?.name())
    }

    /// The state that it is about, by its id in the puzzle.
    pub fn state(&self) -> Option<StateId> {
        match &self.evidence {
            Evidence::Difference { difference, .. } => difference.how.state(),
            Evidence::BrokenRule { error, checked } => error.error.state(checked.puzzle.axes()),
            Evidence::Observed { .. } | Evidence::SameAnswers { .. } => None,
        }
    }
}
