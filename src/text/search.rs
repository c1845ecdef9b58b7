//! Puzzles, states, moves and endings in words.

use itertools::Itertools as _;

use super::{Lang, t};
use crate::puzzle::{Axes, Board, Fault, Field, Goal, Kind, Look, Move, Phrase, Puzzle, Role, StateId};
use crate::scenario::{Lesson, Scenario, Subject, View};
use crate::search::{Attempt, Ending, EntryId, Mark, Moment, MoveOutcome, PopOutcome, Recording, Settings};
use crate::study::Searches;

impl Lang {
    pub fn puzzle(self, kind: Kind) -> String {
        self.phrase(kind.about().title)
    }

    /// A scenario's own title, or else the name of its program, or its puzzle and size.
    pub fn title(self, scenario: &Scenario) -> String {
        let own = scenario.title.shown(self.code()).trim();
        if !own.is_empty() {
            return own.to_owned();
        }
        match &scenario.subject {
            Subject::Run(program) => program.run.name.clone(),
            Subject::Board(search) => format!("{} {}", self.puzzle(search.board.kind), size_in_title(&search.board)),
        }
    }

    /// Why the scenario's board cannot be searched. A watched run always can be.
    pub fn fault_in(self, scenario: &Scenario, fault: &Fault) -> String {
        scenario.kind().map(|kind| self.fault(kind, fault)).unwrap_or_default()
    }

    /// The name of a scenario's puzzle, or that it is a watched program.
    pub fn subject(self, scenario: &Scenario) -> String {
        match scenario.kind() {
            Some(kind) => self.puzzle(kind),
            None => t!(self, "run-title"),
        }
    }

    /// The scenario's title, or else the name of the lesson's file.
    pub fn lesson_title(self, scenario: &Scenario, lesson: Option<&Lesson>) -> String {
        let is_untitled = scenario.title.get(self.code()).trim().is_empty();
        match lesson {
            Some(lesson) if is_untitled => lesson.name(),
            _ => self.title(scenario),
        }
    }

    /// The name of a move. That of an edge has its vertex in it, which `axes` can spell.
    pub fn step(self, axes: &Axes, step: Move) -> String {
        match step.vertex {
            Some(vertex) => t!(self, "edge-to", vertex = self.state(axes, vertex)),
            None => self.phrase(*step.name),
        }
    }

    /// The same where it is plain that moves are meant: an edge is then called as its vertex is.
    pub fn step_briefly(self, axes: &Axes, step: Move) -> String {
        step.vertex.map_or_else(|| self.step(axes, step), |vertex| self.state(axes, vertex))
    }

    /// A move as the subject of "leads to". Korean needs a particle there, which follows the name's last sound.
    pub fn towards(self, axes: &Axes, step: Move) -> String {
        let name = self.step(axes, step);
        if self == Self::En {
            return name;
        }
        match name.chars().last().and_then(final_consonant) {
            Some(NO_CONSONANT | RIEUL) => format!("‘{name}’로"),
            Some(_) => format!("‘{name}’으로"),
            None => format!("‘{name}’(으)로"),
        }
    }

    /// A noun as the subject of a sentence, which in Korean has a particle that follows its last sound.
    pub(super) fn as_subject(self, noun: String) -> String {
        match noun.chars().last().and_then(final_consonant) {
            _ if self == Self::En => noun,
            Some(NO_CONSONANT) => noun + "가",
            _ => noun + "이",
        }
    }

    /// The moves of a path. Of a long path, only the last are told.
    pub fn moves(self, axes: &Axes, moves: impl IntoIterator<Item = Move>) -> String {
        /// A longer list is more than anyone follows on the board.
        const MAX_TOLD: usize = 16;

        let moves: Vec<Move> = moves.into_iter().collect();
        let untold = moves.len().saturating_sub(MAX_TOLD);
        let told = moves[untold..].iter().map(|&step| self.step_briefly(axes, step)).join(", ");
        if untold > 0 { format!("…, {told}") } else { told }
    }

    pub fn view(self, view: View, axes: &Axes) -> String {
        match view {
            View::Layers if axes.is_on_graph() => t!(self, "view-graph"),
            View::Layers if axes.is_set() => t!(self, "view-set"),
            View::Layers if axes.layer_axes().is_none() => t!(self, "view-array"),
            _ => t!(self, &format!("view-{}", view.name())),
        }
    }

    pub fn look(self, look: &Look) -> String {
        self.phrase_with(look.name, look.label)
    }

    /// A layer's label, from the longest form to the shortest.
    pub fn layer_labels(self, field: &Field, value: i64) -> [String; 3] {
        let index = format!("{} = {value}", field.name);
        match field.role {
            Role::Choice(names) => {
                let name = self.phrase(names[value as usize]);
                [format!("{index}   {name}"), format!("[{value}] {name}"), format!("[{value}]")]
            }
            Role::Mask(words) if value == 0 => {
                let none = self.phrase(words.over_layer[0]);
                [format!("{index}   {none}"), none, "–".to_owned()]
            }
            Role::Mask(words) => {
                let letters = letters_of(value);
                [format!("{index}   {letters}"), self.phrase_with(words.over_layer[1], &letters), letters]
            }
            _ => [index.clone(), index, format!("[{value}]")],
        }
    }

    /// The names of the last axis's values, if they have names.
    pub fn names_in(axes: &Axes) -> Option<Vec<Phrase>> {
        axes.fields().last()?.value_names()
    }

    /// A state's numbers, and the name that stands for the last of them.
    pub fn state_parts(self, axes: &Axes, state: StateId) -> (String, Option<String>) {
        let mut coords = axes.coords(state);
        let name = Self::names_in(axes).and_then(|names| Some(self.phrase(names[coords.0.pop()? as usize])));
        (axes.spelled(&coords), name)
    }

    /// The one way in which a state is written: `(2, 3) vertical`, `(1, 4, 3, 3)`, `17` or `123/456/780`.
    pub fn state(self, axes: &Axes, state: StateId) -> String {
        match self.state_parts(axes, state) {
            (numbers, Some(name)) => format!("{numbers} {name}"),
            (numbers, None) => numbers,
        }
    }

    /// The state, and what its counter or its mask means.
    pub fn state_explained(self, axes: &Axes, state: StateId) -> String {
        let values = axes.fields().iter().zip(axes.coords(state).0);
        let meanings = values.filter_map(|(field, value)| match field.role {
            Role::Counter(words) => Some(self.phrase_with(words, value)),
            Role::Mask(words) => {
                let [with_none, with_some] = words.after_cell;
                Some(self.phrase_with(if value == 0 { with_none } else { with_some }, letters_of(value)))
            }
            Role::Floor => Some(t!(self, "on-floor", floor = value)),
            Role::Row(_)
            | Role::Col(_)
            | Role::Choice(_)
            | Role::Front(_)
            | Role::Tile
            | Role::Vertex
            | Role::Plain => None,
        });
        std::iter::once(self.state(axes, state)).chain(meanings).join(" ")
    }

    /// What came of one move from the state `from`.
    pub fn outcome(self, recording: &Recording, from: StateId, attempt: Attempt) -> String {
        let name = |state| self.state(recording.axes(), state);
        match attempt.outcome {
            MoveOutcome::Queued(state) if recording.is_trace() => t!(self, "outcome-popped-later", state = name(state)),
            MoveOutcome::Seen(state) if recording.is_trace() => t!(self, "outcome-reached-before", state = name(state)),
            MoveOutcome::Queued(state) if recording.is_stack() => t!(self, "outcome-pushed", state = name(state)),
            MoveOutcome::Queued(state) if recording.is_deque() => {
                t!(self, if attempt.step.is_free { "outcome-at-front" } else { "outcome-at-back" }, state = name(state))
            }
            MoveOutcome::Queued(state) => t!(self, "outcome-queued", state = name(state)),
            MoveOutcome::Seen(state) if state == from => t!(self, "outcome-still"),
            MoveOutcome::Seen(state) if recording.keeps_best_depth() => {
                t!(self, "outcome-no-better", state = name(state))
            }
            // The mark may be another front's, so only the cell is named.
            MoveOutcome::Seen(state) if !recording.axes().fronts().is_empty() => {
                let (cell, _) = self.state_parts(recording.axes(), state);
                t!(self, "outcome-seen", state = cell)
            }
            MoveOutcome::Seen(state) => t!(self, "outcome-seen", state = name(state)),
            MoveOutcome::NeverPopped(state) => t!(self, "outcome-never-popped", state = name(state)),
            MoveOutcome::Wins => match recording.world().goal() {
                Goal::Move(words) => self.phrase(words),
                Goal::State | Goal::EveryState(_) | Goal::Count => t!(self, "briefly-wins"),
            },
            MoveOutcome::Refused(refusal) => match recording.puzzle() {
                Some(puzzle) => self.phrase_with(refusal.words, blocking_cell(puzzle, from, attempt.step)),
                None => t!(self, "briefly-refused"),
            },
        }
    }

    /// A depth with its name, which is "cost" where some move is free.
    pub fn depth_in(self, recording: &Recording, depth: &str) -> String {
        t!(self, if recording.has_costs() { "queue-cost" } else { "queue-depth" }, depth)
    }

    /// One sentence for the step that led to this moment.
    pub fn sentence(self, moment: &Moment<'_>) -> String {
        let recording = moment.recording;
        let Some(popped) = &moment.pop else { return t!(self, "step-start", count = self.count(moment.queue_len())) };
        let state = self.state(recording.axes(), popped.entry.state);
        let id = taken_id(moment);
        let taken = t!(self, id, pop = self.count(moment.cursor.pop), state, depth = popped.entry.depth);
        let then = match (popped.outcome, moment.cursor.moves, moment.attempts().last()) {
            (PopOutcome::Goal, ..) => t!(self, "step-goal"),
            (PopOutcome::AtLimit, ..) => t!(self, "step-at-limit"),
            (PopOutcome::PastBest, ..) => t!(self, "step-past-best"),
            (PopOutcome::Outdated, ..) => t!(self, "step-outdated"),
            (PopOutcome::Expanded, _, None) => return taken,
            (PopOutcome::Expanded, tried, Some(&last)) if tried.is_some() || last.outcome == MoveOutcome::Wins => {
                self.edge_sentence(moment, last).unwrap_or_else(|| {
                    format!(
                        "{}: {}.",
                        self.step(recording.axes(), last.step),
                        self.outcome(recording, popped.entry.state, last)
                    )
                })
            }
            (PopOutcome::Expanded, ..) if recording.is_trace() => {
                return format!("{} {taken}", t!(self, "step-in-trace"));
            }
            (PopOutcome::Expanded, ..) => self.queued_vertices(moment).unwrap_or_else(|| self.what_was_queued(moment)),
        };
        format!("{taken} {then}")
    }

    pub(super) fn what_was_queued(self, moment: &Moment<'_>) -> String {
        let recording = moment.recording;
        let count = moment.just_queued().len();
        match count {
            0 => t!(self, "step-none-queued"),
            _ if recording.is_stack() => t!(self, "step-pushed", count),
            _ if recording.is_deque() => {
                let front = moment.just_queued().filter(|&id| recording.was_pushed_front(id)).count();
                t!(self, "step-both-ends", front, back = count - front)
            }
            _ => t!(self, "step-queued", count),
        }
    }

    pub fn ending(self, recording: &Recording, ending: Ending) -> String {
        let Some((puzzle, settings)) = recording.rules() else { return t!(self, "ending-trace") };
        let schema = puzzle.schema();
        let what = match ending {
            Ending::Solved { depth, .. } => self.phrase_with(schema.solved, i64::from(depth) + schema.answer_offset),
            Ending::QueueEmpty => match schema.goal {
                Goal::EveryState(some_are_left) => self.phrase(some_are_left),
                Goal::State | Goal::Move(_) | Goal::Count => t!(self, "ending-queue-empty"),
            },
            Ending::Counted { pops } => t!(self, "ending-counted", count = self.count(pops)),
            Ending::LimitReached => t!(self, "ending-limit", limit = settings.limit_text()),
            Ending::GaveUp { entries } => t!(self, "ending-gave-up", entries = self.count(entries)),
            Ending::CutShort => t!(self, "ending-cut-short", mebibytes = Searches::MAX_BYTES >> 20),
            Ending::TraceEnds | Ending::Watched { .. } => t!(self, "ending-trace"),
        };
        match ending.answer(schema).map(|answer| schema.printed(answer)) {
            Some(answer) if *settings == Settings::plain(schema) => {
                format!("{what} {}", t!(self, "ending-judge", answer))
            }
            Some(answer) => format!("{what} {}", t!(self, "ending-prints", answer)),
            None => what,
        }
    }

    /// What has happened to a state by now. It never tells the future.
    pub fn history(self, moment: &Moment<'_>, state: StateId, entry: Option<u32>) -> String {
        if let Some(id) = entry.or_else(|| moment.entry_of(state)) {
            return self.history_of_entry(moment, id);
        }
        let recording = moment.recording;
        let is_watched = recording.observed().is_some();
        match moment.mark_for(state) {
            Some(mark @ (Mark::Waiting(id) | Mark::Popped(id))) => {
                let other = self.state(recording.axes(), moment.state_of(id));
                t!(self, "history-shared", other, pop = self.count(moment.marked_at(mark)))
            }
            Some(Mark::Stray(pop)) if is_watched => t!(self, "history-written", pop = self.count(pop)),
            Some(Mark::Stray(pop)) => t!(self, "history-stray", pop = self.count(pop)),
            None if is_watched => t!(self, "history-unqueued"),
            None if !recording.world().is_possible(state) => t!(self, "history-impossible"),
            None if recording.is_trace() => t!(self, "history-not-in-trace"),
            None if has_run_to_its_end(moment) => t!(self, "history-never-reached"),
            None => t!(self, "history-unreached"),
        }
    }

    fn history_of_entry(self, moment: &Moment<'_>, id: EntryId) -> String {
        let recording = moment.recording;
        let taken_at = recording.pop_that_took(id);
        if recording.is_trace() {
            return t!(self, "history-in-trace", popped = self.count(taken_at.unwrap_or(0)));
        }
        let depth = recording.entry(id).depth;
        let queued = self.count(recording.pop_that_queued(id));
        if let Some(pop) = taken_at
            && moment.is_popped(id)
        {
            t!(self, "history-popped", depth, queued, popped = self.count(pop))
        } else if let Some(pop) = moment.dropped_at(id) {
            t!(self, "history-dropped", depth, queued, pop = self.count(pop))
        } else if has_run_to_its_end(moment) {
            t!(self, "history-left-waiting", depth, queued)
        } else {
            t!(self, "history-waiting", depth, queued)
        }
    }
}

fn has_run_to_its_end(moment: &Moment<'_>) -> bool {
    moment.ending().is_some_and(|ending| !ending.is_premature())
}

const NO_CONSONANT: u32 = 0;
/// The consonant ㄹ.
const RIEUL: u32 = 8;

/// The number of the consonant that ends a Hangul syllable, or a digit as it is read in Korean.
fn final_consonant(letter: char) -> Option<u32> {
    /// Unicode orders the syllables so that the last consonant goes round fastest.
    const FINAL_CONSONANTS: u32 = 28;

    let syllable = match letter.to_digit(10) {
        Some(digit) => "영일이삼사오육칠팔구".chars().nth(digit as usize)?,
        None => letter,
    };
    Some((syllable as u32).checked_sub('가' as u32)? % FINAL_CONSONANTS)
}

/// A letter for each bit of a mask, with `a` for the lowest.
fn letters_of(mask: i64) -> String {
    ('a'..='z').zip(0..).filter(|(_, bit)| mask >> bit & 1 == 1).map(|(letter, _)| letter).collect()
}

/// The cell that keeps `step` from being made, with its floor if the board has floors.
fn blocking_cell(puzzle: &Puzzle, from: StateId, step: Move) -> String {
    let preview = puzzle.rules().preview(from, step);
    let cell = puzzle.board().first_blocker(&preview).unwrap_or_default();
    if puzzle.axes().has_floors() {
        format!("({}, {}, {})", preview.floor(), cell.row, cell.col)
    } else {
        cell.to_string()
    }
}

fn size_in_title(board: &Board) -> String {
    if let Some(graph) = &board.graph {
        return format!("N = {}", graph.vertex_count());
    }
    match board.ends() {
        Some([start, goal]) if board.format().is_line() => format!("{} → {}", start.col, goal.col),
        _ if board.format().has_floors() => format!("{}×{}×{}", board.floors, board.rows(), board.grid.cols()),
        _ => format!("{}×{}", board.rows(), board.grid.cols()),
    }
}

/// The message that says what a pop has taken.
pub(super) fn taken_id(moment: &Moment<'_>) -> &'static str {
    if moment.recording.has_costs() {
        "step-taken-cost"
    } else if moment.recording.axes().is_graph() {
        "step-taken-vertex"
    } else {
        "step-taken"
    }
}
