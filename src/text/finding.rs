//! Findings in words: the evidence, and then the mistake. Each mistake has one wording, whoever has found it.

use itertools::Itertools as _;

use super::lang::Lang;
use super::t;
use crate::program::infer::{Observation, Seen, Watched};
use crate::puzzle::{Puzzle, Role};
use crate::search::{PopOutcome, Recording};
use crate::study::{Checked, Difference, Divergence, Evidence, Finding, FirstError, Mistake, PopError};

impl Lang {
    pub fn finding(self, finding: &Finding<'_>) -> String {
        let mistake = finding.mistake.as_ref().map(|mistake| self.mistake(mistake));
        let mut sentences = Vec::new();
        match &finding.evidence {
            // The user has chosen the mistake, and What if shows its wording.
            Evidence::Difference { difference, right, changed } => {
                sentences.push(self.difference(*difference, right, changed));
            }
            Evidence::BrokenRule { error, checked } => {
                sentences.push(self.pop_error_and_cause(&checked.puzzle, &error.error));
                sentences.extend(self.how_to_print(&checked.puzzle, error));
                sentences.extend(self.wrong_answer_besides(&error.error, checked));
            }
            Evidence::Observed { observation, watched } => {
                sentences.push(self.observation(watched, observation));
                // Only the program's author knows whether that field belongs to the state.
                let is_guess = matches!(observation.seen, Seen::FieldIsNoSubscript(_));
                if let Some(mistake) = mistake {
                    sentences.push(if is_guess { t!(self, "maybe-mistake", mistake) } else { mistake });
                }
            }
            Evidence::SameAnswers { flags } => {
                sentences.push(t!(self, "same-answers", flags));
                sentences.extend(mistake);
            }
        }
        sentences.join(" ")
    }

    /// As a compiler tells of a line: `main.py:12: …`.
    pub fn finding_in_file(self, file: &str, finding: &Finding<'_>) -> String {
        let line = finding.line.map(|line| format!(":{line}")).unwrap_or_default();
        format!("{file}{line}: {}", self.finding(finding))
    }

    pub fn mistake(self, mistake: &Mistake) -> String {
        match mistake {
            Mistake::WrongEnd => t!(self, "mistake-wrong-end"),
            Mistake::MarkedLate => t!(self, "mistake-marked-late"),
            Mistake::NeverMarked => t!(self, "mistake-never-marked"),
            Mistake::StartUnmarked => t!(self, "mistake-start-unmarked"),
            Mistake::QueuedTwice => t!(self, "mistake-queued-twice"),
            Mistake::MissingAxis(axes) => t!(self, "mistake-missing-axis", axes),
            Mistake::DrainsQueue => t!(self, "mistake-drains-queue"),
            Mistake::SharedRows => t!(self, "mistake-shared-rows"),
            Mistake::NegativeIndex => t!(self, "mistake-negative-index"),
            Mistake::SlowList => t!(self, "mistake-slow-list"),
            Mistake::Own(own) => self.phrase(own.about),
        }
    }

    /// A broken rule proves no cause, so the mistake is only suggested.
    pub(super) fn pop_error_and_cause(self, puzzle: &Puzzle, error: &PopError) -> String {
        let evidence = self.pop_error(puzzle, error);
        match Mistake::of_pop_error(error, puzzle.axes()) {
            Some(mistake) => format!("{evidence} {}", t!(self, "maybe-mistake", mistake = self.mistake(&mistake))),
            None => evidence,
        }
    }

    /// What the program answered, if that is wrong and `error` is about something else.
    fn wrong_answer_besides(self, error: &PopError, checked: &Checked) -> Option<String> {
        let printed = checked.answer?;
        let right = checked.right_answer?;
        if printed == right || matches!(error, PopError::WrongAnswer { .. }) {
            return None;
        }
        let schema = checked.puzzle.schema();
        Some(t!(self, "rule-answer-too", printed = schema.printed(printed), right = schema.printed(right)))
    }

    fn difference(self, difference: Difference, right: &Recording, changed: &Recording) -> String {
        let name = |state| self.state(right.axes(), state);
        match difference.how {
            Divergence::SharesCell { state, by } => {
                t!(self, "parting-shares-cell", state = name(state), other = name(by))
            }
            Divergence::StrayMark { state, pop } => t!(self, "parting-stray-mark", state = name(state), pop),
            Divergence::KeepsFirstMark(state) => t!(self, "parting-first-mark", state = name(state)),
            Divergence::OtherStarts => {
                t!(self, "parting-starts", right = self.starts(right), changed = self.starts(changed))
            }
            Divergence::Requeues(state) => t!(self, "parting-requeues", state = name(state)),
            Divergence::OtherRule { right: ours, changed: theirs } => {
                let from = right.popped(difference.cursor.pop).state;
                let step = self.towards(right.axes(), ours.step);
                let right = self.outcome(right, from, ours);
                let changed = self.outcome(changed, from, theirs);
                t!(self, "parting-rule", step, right, changed)
            }
            Divergence::OtherMove { right: ours, changed: theirs } => {
                t!(
                    self,
                    "parting-move",
                    right = self.step(right.axes(), ours),
                    changed = self.step(right.axes(), theirs)
                )
            }
            Divergence::LacksEdge { from, edge } => {
                t!(self, "parting-edge", from = name(from), to = self.step_briefly(right.axes(), edge))
            }
            Divergence::OtherPop { right, changed } => {
                t!(self, "parting-pop", right = name(right.state), changed = name(changed.state))
            }
            Divergence::OtherState { right: ours, changed: theirs } => {
                t!(self, "parting-state", right = name(ours), changed = self.state(changed.axes(), theirs))
            }
            Divergence::OtherPopOutcome { entry, right, changed } => {
                let right = self.pop_outcome(right);
                let changed = self.pop_outcome(changed);
                t!(self, "parting-pop-outcome", state = name(entry.state), right, changed)
            }
            Divergence::GoesOn => t!(self, "parting-goes-on"),
            Divergence::Stops => t!(self, "parting-stops"),
        }
    }

    /// The first few starts of a search.
    fn starts(self, recording: &Recording) -> String {
        /// A board may have thousands of starts.
        const MAX_TOLD: usize = 3;

        let starts = recording.queued_by(0);
        let has_more = starts.len() > MAX_TOLD;
        let told = starts.take(MAX_TOLD).map(|id| self.state(recording.axes(), recording.entry(id).state)).join(", ");
        if has_more { format!("{told}, …") } else { told }
    }

    fn pop_outcome(self, outcome: PopOutcome) -> String {
        match outcome {
            PopOutcome::Expanded => t!(self, "pop-outcome-expanded"),
            PopOutcome::Goal => t!(self, "pop-outcome-goal"),
            PopOutcome::AtLimit => t!(self, "pop-outcome-at-limit"),
            PopOutcome::PastBest | PopOutcome::Outdated => t!(self, "pop-outcome-past-best"),
        }
    }

    /// A right program may write its states in another way than `check` reads them.
    fn how_to_print(self, puzzle: &Puzzle, finding: &FirstError) -> Option<String> {
        let mask = puzzle.axes().fields().iter().find(|field| matches!(field.role, Role::Mask(_)));
        match finding.error {
            PopError::Impossible(_) | PopError::Unreachable(_) if finding.pop == 1 => {
                let start = puzzle.axes().spelled(&puzzle.axes().coords(*puzzle.rules().starts().first()?));
                let state = self.phrase(puzzle.board().kind.about().state);
                Some(t!(self, "rule-start-hint", start, state))
            }
            PopError::Impossible(_) => mask.map(|field| t!(self, "rule-mask-hint", axis = field.name)),
            _ => None,
        }
    }

    fn pop_error(self, puzzle: &Puzzle, error: &PopError) -> String {
        let name = |state: &u32| self.state(puzzle.axes(), *state);
        match error {
            PopError::Impossible(coords) if puzzle.axes().tiles_across().is_some() => {
                t!(self, "rule-no-board", state = puzzle.axes().spelled(coords))
            }
            PopError::Impossible(coords) if puzzle.axes().id(&coords.0).is_none() => {
                t!(self, "rule-outside", state = puzzle.axes().spelled(coords))
            }
            PopError::Impossible(coords) if puzzle.axes().is_pair() && coords.0[..2] == coords.0[2..] => {
                t!(self, "rule-overlap", cell = format!("({}, {})", coords.0[0], coords.0[1]))
            }
            PopError::Impossible(coords) => t!(self, "rule-impossible", state = coords),
            PopError::NumberForWord(word) => {
                t!(self, "rule-word", number = puzzle.schema().no_solution, word)
            }
            PopError::Unreachable(state) => t!(self, "rule-unreachable", state = name(state)),
            PopError::Overtaken { state, depth, rival, rival_depth } => {
                let state = name(state);
                t!(self, "rule-overtaken", state, depth, rival = name(rival), less = rival_depth)
            }
            PopError::OutOfOrder { state, depth, waiting, waiting_depth } => {
                let state = name(state);
                t!(self, "rule-order", state, depth, waiting = name(waiting), less = waiting_depth)
            }
            PopError::WrongDepth { state, printed, depth } => {
                t!(self, "rule-depth", state = name(state), printed, depth)
            }
            PopError::Missed { state, via: None, .. } => t!(self, "rule-missed-start", state = name(state)),
            PopError::Missed { state, depth, via: Some((pop, step)) } => {
                t!(self, "rule-missed", state = name(state), depth, pop, step = self.towards(puzzle.axes(), *step))
            }
            PopError::MissedBesideTwin { state, depth, twin, .. } => {
                t!(self, "rule-missed-beside-twin", state = name(state), depth, twin = name(twin))
            }
            PopError::GoalPassed { state, by: None } => t!(self, "rule-goal-passed", state = name(state)),
            PopError::GoalPassed { state, by: Some(step) } => {
                t!(self, "rule-win-passed", state = name(state), step = self.towards(puzzle.axes(), *step))
            }
            PopError::WrongAnswer { printed, right } => {
                let schema = puzzle.schema();
                t!(self, "rule-answer", printed = schema.printed(*printed), right = schema.printed(*right))
            }
        }
    }

    fn observation(self, watched: &Watched, observation: &Observation) -> String {
        let (queue, _) = watched.queue();
        let visited = watched.visited_name_at(observation.pop).unwrap_or_default();
        match &observation.seen {
            Seen::DeeperFirst { depth, waiting_depth } => {
                t!(self, "seen-deeper-first", queue, depth, waiting = waiting_depth)
            }
            Seen::RowsAreOne => t!(self, "seen-rows-are-one", visited),
            Seen::NegativeRead(read) => t!(self, "seen-negative-read", read),
            Seen::RequeuedBeforePop(entry) | Seen::Requeued(entry) => {
                t!(self, "seen-requeued", item = watched.item(*entry))
            }
            Seen::StartRequeued(entry) => t!(self, "seen-start-requeued", item = watched.item(*entry), visited),
            Seen::FieldIsNoSubscript(field) => t!(self, "seen-no-subscript", field, visited),
            Seen::LongShift(length) => t!(self, "seen-long-shift", queue, length = self.count(*length)),
        }
    }
}
