//! What a search says about each pop, and about its end.

use std::borrow::Cow;

use smallvec::SmallVec;

use crate::puzzle::{Move, MoveOrder, Puzzle, Refusal, Schema, StateId, Transition};

/// An entry's number. Entries are numbered from 0 in the order that they are queued.
pub(crate) type EntryId = u32;

/// One item of the queue. Not the same as a state: a variation can queue one state twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub id: EntryId,
    pub state: StateId,
    pub depth: u32,
}

/// What became of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveOutcome {
    Queued(StateId),
    /// Its cell of visited was already marked.
    Seen(StateId),
    Refused(&'static Refusal),
    Wins,
    /// Only in a learner's trace: legal, yet no pop takes it. It may or may not have been queued.
    NeverPopped(StateId),
}

impl MoveOutcome {
    pub fn state(self) -> Option<StateId> {
        match self {
            Self::Queued(state) | Self::Seen(state) | Self::NeverPopped(state) => Some(state),
            Self::Refused(_) | Self::Wins => None,
        }
    }

    pub fn is_queued(self) -> bool {
        matches!(self, Self::Queued(_))
    }
}

/// One move that a pop tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub step: Move,
    pub outcome: MoveOutcome,
}

/// What was done with a popped entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PopOutcome {
    Expanded,
    Goal,
    AtLimit,
    /// Under the `drain` variation: not expanded, as it is at least as deep as a goal already found.
    PastBest,
    /// Its state has been reached at a smaller depth since it was queued.
    Outdated,
}

/// One turn of the loop, with what became of each move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pop {
    pub entry: Entry,
    pub outcome: PopOutcome,
    /// In move order. Cut short by a winning move, and empty unless the entry was expanded.
    pub attempts: SmallVec<[Attempt; 5]>,
}

impl Pop {
    /// Works out what became of each move, which the search does not keep, by asking the rules again. A legal move was
    /// queued if its state and depth are among `queued`, and was otherwise already marked.
    pub fn explain(
        puzzle: &Puzzle,
        order: &MoveOrder,
        entry: Entry,
        pop_outcome: PopOutcome,
        queued: impl Iterator<Item = (StateId, u32)>,
    ) -> Self {
        let mut queued = Unclaimed::new(queued);
        let mut attempts = SmallVec::new();
        let tried = if pop_outcome == PopOutcome::Expanded {
            puzzle.rules().moves(entry.state, order.moves())
        } else {
            Cow::default()
        };
        for &step in tried.iter() {
            // Without costs the state tells enough, and a learner's trace may have its depths wrong.
            let has_its_depth =
                |depth| depth == entry.depth.saturating_add(step.cost()) || !puzzle.schema().has_costs();
            let outcome = match puzzle.rules().attempt(entry.state, step) {
                Transition::Wins => MoveOutcome::Wins,
                Transition::Refused(refusal) => MoveOutcome::Refused(refusal),
                Transition::Leads(state) if queued.claim(state, has_its_depth) => MoveOutcome::Queued(state),
                Transition::Leads(state) => MoveOutcome::Seen(state),
            };
            attempts.push(Attempt { step, outcome });
            if outcome == MoveOutcome::Wins {
                break;
            }
        }
        Self { entry, outcome: pop_outcome, attempts }
    }
}

/// The state and the depth of each entry that a pop has queued, until a move is found for it. They are sorted, since a
/// vertex may have 100,000 neighbours.
struct Unclaimed(SmallVec<[(StateId, Option<u32>); 8]>);

impl Unclaimed {
    fn new(queued: impl Iterator<Item = (StateId, u32)>) -> Self {
        let mut entries: SmallVec<_> = queued.map(|(state, depth)| (state, Some(depth))).collect();
        entries.sort_unstable();
        Self(entries)
    }

    /// Takes an entry of `state` whose depth fits, and returns whether there was one.
    fn claim(&mut self, state: StateId, fits: impl Fn(u32) -> bool) -> bool {
        let first = self.0.partition_point(|&(other, _)| other < state);
        let mut of_state = self.0[first..].iter_mut().take_while(|(other, _)| *other == state);
        of_state.any(|(_, depth)| depth.take_if(|depth| fits(*depth)).is_some())
    }
}

/// Why a search has no more pops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The path runs to the entry `last`, and then makes `winning_move` if there is one.
    Solved {
        depth: u32,
        last: Option<EntryId>,
        winning_move: Option<Move>,
    },
    QueueEmpty,
    /// The queue is empty, in a search with no goal whose answer is how many pops it has made.
    Counted {
        pops: u32,
    },
    LimitReached,
    /// It was going in circles, and had queued more than this many entries.
    GaveUp {
        entries: u32,
    },
    /// The recording reached its memory limit. The search itself would go on.
    CutShort,
    /// A learner's trace has no more lines.
    TraceEnds,
    /// A watched program has no more pops. If the recording is not complete, it may have gone on.
    Watched {
        is_complete: bool,
    },
}

impl Ending {
    /// Solved, with `entry` as the end of the path.
    pub(super) fn at(entry: Entry) -> Self {
        Self::Solved { depth: entry.depth, last: Some(entry.id), winning_move: None }
    }

    /// Whether the search may have gone on unrecorded.
    pub fn is_premature(self) -> bool {
        matches!(self, Self::CutShort | Self::Watched { is_complete: false })
    }

    /// Whether it has gone wherever it could.
    pub fn has_emptied_queue(self) -> bool {
        matches!(self, Self::QueueEmpty | Self::Counted { .. })
    }

    pub fn depth(self) -> Option<u32> {
        match self {
            Self::Solved { depth, .. } => Some(depth),
            _ => None,
        }
    }

    /// What the program would print for the judge. One that gave up prints nothing.
    pub fn answer(self, schema: &Schema) -> Option<i64> {
        match self {
            Self::Solved { depth, .. } => Some(i64::from(depth) + schema.answer_offset),
            Self::Counted { pops } => Some(pops.into()),
            Self::QueueEmpty | Self::LimitReached => Some(schema.no_solution),
            Self::GaveUp { .. } | Self::CutShort | Self::TraceEnds | Self::Watched { .. } => None,
        }
    }
}
