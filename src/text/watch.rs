//! Watched runs in words.

use std::path::Path;

use super::search::taken_id;
use super::{Lang, t};
use crate::input::MAX_SOURCE_BYTES;
use crate::program::events::{BUDGET, Cut, Exit, Run};
use crate::program::infer::{Content, Doubt, NoSearch, Origin, Watched};
use crate::program::run::{Job, Limits, RunError};
use crate::program::source::Language;
use crate::puzzle::{Kind, StateId};
use crate::search::Moment;
use crate::study::{Searches, Verdict, Withheld};

impl Lang {
    pub fn run_error(self, source: &Path, error: &RunError) -> String {
        let file = source.display();
        match error {
            RunError::Source(error) => format!("{file}: {}", self.read_error(&(*error).into())),
            RunError::SourceTooLarge => {
                t!(self, "watch-source-too-large", file, limit = MAX_SOURCE_BYTES >> 20)
            }
            RunError::Input(path, error) => format!("{}: {}", path.display(), self.read_error(&(*error).into())),
            RunError::InputTooLarge => t!(self, "watch-input-too-large", limit = Job::MAX_INPUT_BYTES >> 20),
            RunError::UnknownLanguage => t!(self, "watch-which-language", file),
            RunError::NotInstalled(Language::Python) => t!(self, "watch-install-python"),
            RunError::NotInstalled(Language::Java) => t!(self, "watch-install-java"),
            RunError::NotInstalled(Language::Cpp) => t!(self, "watch-install-cpp"),
            RunError::Compile(errors) => format!("{}\n{errors}", t!(self, "watch-does-not-compile", file)),
            RunError::CompileTimedOut => t!(self, "watch-compile-timed-out", file),
            RunError::NoMain => t!(self, "watch-no-main", file),
            RunError::Io(kind) => t!(self, "watch-cannot-start", cause = self.io_error(*kind)),
            RunError::Stopped => t!(self, "run-stopped"),
        }
    }

    /// All that kept the run from being a whole recording of a search, the gravest first.
    pub fn run_troubles(self, watched: &Watched) -> Vec<String> {
        let run = &watched.run;
        let mut troubles = Vec::new();
        troubles.extend(self.failure(run));
        match run.events.cut {
            Some(Cut::DiskFull) => troubles.push(t!(self, "run-disk-full")),
            Some(Cut::SuddenEnd) => troubles.push(t!(self, "run-sudden-end")),
            None if !watched.has_search() && run.exit != Exit::Running => troubles.push(self.no_search(run)),
            None => {}
        }
        if run.events.is_full {
            troubles.push(t!(self, "run-budget", budget = self.count(BUDGET as u64)));
        }
        if let Some(doubt) = watched.first_doubt() {
            troubles.push(format!("{} {}", self.doubt(doubt), t!(self, "run-not-exact")));
        }
        troubles
    }

    /// How the program failed and where, if it did.
    fn failure(self, run: &Run) -> Option<String> {
        let how = match run.exit {
            Exit::Running | Exit::Status(0) => return None,
            Exit::Status(status) => t!(self, "run-failed", status),
            Exit::Signal(signal) => t!(self, "run-killed", signal),
            Exit::TimedOut => t!(self, "run-timed-out"),
            Exit::TooMuchOutput => t!(self, "run-too-much-output", limit = Limits::USUAL.output_bytes >> 20),
            Exit::TooMuchMemory(limit) => t!(self, "run-too-much-memory", limit = self.count(limit)),
            Exit::Stopped => t!(self, "run-stopped"),
        };
        let place = match (run.failed_line(), crash_message(run)) {
            (Some(line), words) if !run.knows_failed_line() => {
                t!(self, "run-was-after", line, words = words.unwrap_or_default()).trim_end().to_owned()
            }
            (Some(line), Some(words)) => t!(self, "seen-at", line, seen = words),
            (Some(line), None) => t!(self, "run-was-at", line),
            (None, Some(words)) => words.to_owned(),
            (None, None) => return Some(how),
        };
        Some(format!("{how} {place}"))
    }

    fn no_search(self, run: &Run) -> String {
        if run.events.is_unwatched {
            return t!(self, "run-unwatched");
        }
        match NoSearch::of(run) {
            NoSearch::Recursion { function, line } => t!(self, "run-no-search-recursion", function, line),
            NoSearch::EndedAt(line) => t!(self, "run-no-search-ended", line),
            NoSearch::NeverPopped { queue, line } => t!(self, "run-no-search-unpopped", queue, line),
            NoSearch::Unknown => t!(self, "run-no-search"),
        }
    }

    pub fn doubt(self, doubt: &Doubt) -> String {
        let first = self.count(*doubt.pops.start());
        let last = self.count(*doubt.pops.end());
        t!(self, "run-doubt", name = &doubt.name, first, last)
    }

    /// The cell of visited that `state` uses, and the state. A watched program's state is no more than its cell.
    pub fn cell_and_state(self, moment: &Moment<'_>, watched: Option<&Watched>, state: StateId) -> Vec<String> {
        let explained = || self.state_explained(moment.recording.axes(), state);
        match self.cell(moment, watched, state) {
            Some(cell) if watched.is_some() => vec![cell],
            Some(cell) => vec![cell, explained()],
            None => vec![explained()],
        }
    }

    /// The cell of visited that `state` uses, and what a watched program holds in it. `None` if there is no such cell.
    fn cell(self, moment: &Moment<'_>, watched: Option<&Watched>, state: StateId) -> Option<String> {
        let projection = moment.recording.projection();
        let Some(watched) = watched else { return Some(projection.subscript(state)) };
        let name = watched.visited_name_at(moment.cursor.pop)?;
        if !projection.holds(state) {
            return None;
        }
        let cell = projection.subscript(state).replacen(projection.name(), name, 1);
        Some(match watched.content_of(moment, state) {
            None => cell,
            Some(Content { value, origin: Origin::Now { replaced: Some(old) } }) => {
                t!(self, "cell-replaced", cell, value, old)
            }
            Some(Content { value, .. }) => t!(self, "cell-holds", cell, value),
        })
    }

    /// What was taken for the queue and for visited.
    pub fn found_in(self, watched: &Watched) -> String {
        let (queue, line) = watched.queue();
        let found = match watched.visited_name_at(0) {
            Some(visited) => t!(self, "run-found", queue, line, visited),
            None => t!(self, "run-found-no-visited", queue, line),
        };
        if watched.adds_start { format!("{found} {}", t!(self, "run-start-added")) } else { found }
    }

    /// The pop of `moment`, with the item as the program has it.
    pub fn run_sentence(self, watched: &Watched, moment: &Moment<'_>) -> String {
        let Some(entry) = moment.current() else { return self.sentence(moment) };
        let pop = self.count(moment.cursor.pop);
        let id = taken_id(moment);
        let taken = t!(self, id, pop, state = watched.item(entry.id), depth = entry.depth);
        // The latest pop of a running program may yet queue more. One that is saved while it runs counts as stopped.
        if matches!(watched.run.exit, Exit::Running | Exit::Stopped) && moment.ending().is_some() {
            return taken;
        }
        let changed = watched.changed_among(moment.just_queued());
        let dropped = watched.dropped_in(moment.cursor.pop).saturating_sub(changed);
        let queued = match changed {
            0 if moment.recording.is_deque() => self.what_was_queued(moment),
            0 if let Some(vertices) = self.queued_vertices(moment) => vertices,
            // What a program queues need not be new.
            _ => t!(self, "run-queued", count = moment.just_queued().len() - changed),
        };

        let mut sentences = vec![taken, queued];
        if changed > 0 {
            sentences.push(t!(self, "run-changed", count = changed));
        }
        if dropped > 0 {
            sentences.push(t!(self, "run-dropped", count = dropped));
        }
        sentences.join(" ")
    }

    /// A headline, and the error if there is one. `None` unless the user has named a puzzle.
    pub fn verdict_on_run(self, searches: &Searches) -> Option<[String; 2]> {
        let run = &searches.watched()?.run;
        let checked = match searches.verdict() {
            Verdict::None | Verdict::Offered(_) => return None,
            Verdict::Withheld(kind, why) => return Some([self.withheld(*kind, *why), String::new()]),
            Verdict::Given(checked) => checked,
        };
        let rules = t!(self, "run-by-rules", puzzle = self.puzzle(checked.puzzle.board().kind));
        let headline = match &checked.first_error {
            Some(_) => t!(self, "run-error-at", rules, pop = self.count(checked.shown_at)),
            None if run.has_failed() => t!(self, "run-clean-until-failure", rules),
            None if checked.answer.is_none() => t!(self, "run-clean-but-unread", rules),
            None => t!(self, "run-clean", rules),
        };
        Some([headline, searches.first_error().map(|error| self.finding(&error)).unwrap_or_default()])
    }

    fn withheld(self, kind: Kind, why: Withheld) -> String {
        let puzzle = self.puzzle(kind);
        match why {
            Withheld::NotExact => t!(self, "run-unjudged-not-exact", puzzle),
            Withheld::TooManyPops => {
                t!(self, "run-unjudged-pops", puzzle, limit = self.count(Verdict::MAX_POPS as u64))
            }
            Withheld::TooManyStates => {
                t!(self, "run-unjudged-states", puzzle, limit = self.count(Verdict::MAX_STATES as u64))
            }
            Withheld::SeveralSearches => t!(self, "run-unjudged-searches", puzzle),
            Withheld::OtherInput => t!(self, "run-unjudged-input", puzzle),
            Withheld::OtherStates => t!(self, "run-unjudged-items", puzzle),
        }
    }
}

/// What a program that crashed said of it: the error that the probe caught, or else the last line of standard error.
fn crash_message(run: &Run) -> Option<&str> {
    if !matches!(run.exit, Exit::Status(_) | Exit::Signal(_)) {
        return None;
    }
    match &run.events.stop {
        Some(stop) if !stop.text.is_empty() => Some(&stop.text),
        _ => run.errors.trim().lines().next_back().map(str::trim),
    }
}
