//! What the panes are given: a moment, and how the user is looking at it.

use std::cmp::Ordering;
use std::sync::Arc;

use itertools::Itertools as _;

use crate::picture::canvas::{Camera, Pointed, Spot, font};
use crate::program::infer::{Content, Watched};
use crate::program::source::Language;
use crate::puzzle::{Axes, Cell, Coords, Field, Move, StateId};
use crate::scenario::{Scenario, StepSize, View};
use crate::search::{Attempt, EntryId, Mark, Moment, MoveOutcome, Recording};
use crate::study::Absence;
use crate::text::Lang;

/// The path that reached a state.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Route {
    pub side: usize,
    pub states: Arc<[StateId]>,
    pub winning_move: Option<Move>,
    /// How many moves into a replay the board is.
    pub replayed: Option<f32>,
}

impl Route {
    pub fn to(recording: &Recording, side: usize, id: EntryId, winning_move: Option<Move>) -> Self {
        /// Finding more of a path than this would hold up a frame.
        const MAX_STATES: usize = 100_000;
        let mut states: Vec<StateId> = recording.ancestry(id).take(MAX_STATES).map(|entry| entry.state).collect();
        states.reverse();
        Self { side, states: states.into(), winning_move, replayed: None }
    }

    pub fn moves(&self) -> usize {
        self.states.len() - 1 + usize::from(self.winning_move.is_some())
    }

    /// A stack can wander for a million moves; only the end of such a path is drawn.
    pub fn drawn_states(&self) -> &[StateId] {
        const MAX_DRAWN: usize = 4000;
        &self.states[self.states.len().saturating_sub(MAX_DRAWN)..]
    }
}

/// How the user is looking at the search: the view, the cameras, and what is pointed at or selected.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ViewState {
    pub view: View,
    /// Which of two pieces, 0 or 1, the views hold fixed.
    pub held: usize,
    pub step: StepSize,
    pub pointed: Option<Pointed>,
    pub selected: Option<Spot>,
    pub route: Option<Route>,
    /// How far the latest step's animation has come, from 0 to 1.
    pub motion: f32,
    pub hides_future: bool,
    /// The move that a question is about.
    pub asked: Option<Move>,
    pub is_editing: bool,
    pub board_camera: Camera,
    pub visited_camera: Camera,
    pub queue_skip: u32,
    /// The line of a program's source that the user has scrolled to the top.
    pub source_line: Option<u32>,
    /// The page of slices that the user has turned to.
    pub page: Option<usize>,
    /// The language of the code pane.
    pub language: Language,
}

impl ViewState {
    /// As the scenario has it, at rest.
    pub fn of(scenario: &Scenario) -> Self {
        Self { held: scenario.held, step: scenario.step, ..Self::new(scenario.view) }
    }

    /// At rest, with nothing pointed at.
    pub fn new(view: View) -> Self {
        Self {
            view,
            held: 0,
            step: StepSize::Pop,
            pointed: None,
            selected: None,
            route: None,
            motion: 1.0,
            hides_future: false,
            asked: None,
            is_editing: false,
            board_camera: Camera::default(),
            visited_camera: Camera::default(),
            queue_skip: 0,
            source_line: None,
            page: None,
            language: Language::default(),
        }
    }
}

/// One of the one or two searches on screen, as its panes see it.
pub(crate) struct Side<'a> {
    pub moment: Moment<'a>,
    /// The same moment of the search beside it.
    pub other: Option<Moment<'a>>,
    pub recording: &'a Recording,
    /// The run, if this search is a watched program's.
    pub watched: Option<&'a Watched>,
    /// Its place among the searches on screen.
    pub index: usize,
    pub show: &'a ViewState,
    /// The state that a first difference or a first error at this moment is about.
    pub error_state: Option<StateId>,
}

impl Side<'_> {
    pub fn spot(&self, state: StateId, entry: Option<EntryId>) -> Pointed {
        Pointed::State(Spot { side: self.index, state, entry })
    }

    /// Where several fronts share a board: the state of the one that takes the cell of `state`, by now or later. If
    /// that is none or may not be told, it is the last front, whose way is what the puzzle asks about. A question about
    /// a pop's moves is about the front that makes them, which is that of `state`.
    pub fn front_on_cell_of(&self, state: StateId) -> StateId {
        let axes = self.recording.axes();
        let Some(last_front) = axes.fronts().len().checked_sub(1) else { return state };
        if self.show.hides_future && self.moment.cursor.moves.is_some() {
            return state;
        }
        let known = if self.show.hides_future { self.moment.clone() } else { self.recording.at(self.recording.pops()) };
        let taker = known.mark_for(state).and_then(Mark::entry).map(|id| known.state_of(id));
        taker.unwrap_or(state - axes.front_of(state) as StateId + last_front as StateId)
    }

    /// The state that is lit in every pane.
    pub fn lit(&self) -> Option<StateId> {
        match self.show.pointed {
            Some(Pointed::State(spot)) => self.state_at(spot),
            Some(Pointed::Move(_)) => self.featured_attempt().and_then(|attempt| attempt.outcome.state()),
            _ => self.selected_state(),
        }
    }

    /// The state that the user has selected, unless it means nothing in this search.
    pub fn selected_state(&self) -> Option<StateId> {
        self.state_at(self.show.selected?)
    }

    fn state_at(&self, spot: Spot) -> Option<StateId> {
        (spot.side == self.index || self.comparable_other().is_some()).then_some(spot.state)
    }

    /// The search beside this one, if their ids mean the same states. A watched program has ids of its own.
    pub fn comparable_other(&self) -> Option<&Moment<'_>> {
        self.other.as_ref().filter(|other| self.recording.shares_ids_with(other.recording))
    }

    /// The chosen view, unless this visited lacks it.
    pub fn view(&self) -> View {
        self.show.view.or_best_for(self.recording.axes())
    }

    /// The current state; before the first pop, the one that is about to be.
    pub fn shown(&self) -> Option<StateId> {
        let next = || self.moment.queue().next().map(|id| self.moment.state_of(id));
        self.moment.current().map(|entry| entry.state).or_else(next)
    }

    /// Two texts that are as wide as the numbers and the name of any state.
    pub fn widest_state(&self, lang: Lang) -> (String, Option<String>) {
        let axes = self.recording.axes();
        if let Some(notation) = axes.notation() {
            return (widest_of(&notation.longest), None);
        }
        let names = Lang::names_in(axes).unwrap_or_default().into_iter().map(|name| lang.phrase(name));
        let name = names.max_by(|a, b| by_width(a, b));
        // A name stands for the last field.
        let numbered = if name.is_some() { axes.fields().len() - 1 } else { axes.fields().len() };
        (widest_numbers(axes, &axes.fields()[..numbered]), name)
    }

    /// A text that is as wide as any state, written in numbers alone.
    pub fn widest_spelling(&self) -> String {
        let axes = self.recording.axes();
        match axes.notation() {
            Some(notation) => widest_of(&notation.longest),
            None => widest_numbers(axes, axes.fields()),
        }
    }

    /// The variable that is visited in the search under way.
    pub fn visited_name(&self) -> &str {
        let own = self.watched.and_then(|watched| watched.visited_name_at(self.moment.cursor.pop));
        own.unwrap_or(self.recording.projection().name())
    }

    /// Whether the cells of visited show what a program holds in them. If not, they show depths.
    pub fn shows_values(&self) -> bool {
        self.value_holder().is_some()
    }

    /// The program whose values the cells of visited show.
    fn value_holder(&self) -> Option<&Watched> {
        self.watched.filter(|watched| watched.holds_values())
    }

    /// Whether the numbers in visited could be a program's own or our depths, so that a caption must say which.
    pub fn must_say_whose_numbers(&self) -> bool {
        self.watched.is_some()
    }

    /// Whether every move that a pop tries is known. If not, only what it queues is.
    pub fn knows_moves(&self) -> bool {
        !self.recording.moves().is_empty()
    }

    /// Whether it is known which states there can be. Of a program's states, only those that it reaches are known.
    pub fn knows_possible_states(&self) -> bool {
        self.recording.observed().is_none()
    }

    /// Whether a mark that no entry made is a mistake. A right program may mark its walls, or share visited with
    /// another queue.
    pub fn are_stray_marks_wrong(&self) -> bool {
        self.recording.observed().is_none()
    }

    /// Whether the search has been seen never to enter a wall.
    pub fn keeps_off_walls(&self) -> bool {
        self.recording.observed().is_some_and(|observed| !observed.enters_walls)
    }

    /// The variable that is the queue, if the search is a program's.
    pub fn queue_name(&self) -> Option<&str> {
        self.recording.observed().map(|observed| observed.name.as_str())
    }

    /// The run whose source the code pane shows in place of our listing.
    pub fn source(&self) -> Option<&Watched> {
        self.watched
    }

    /// The move by which this pop has just won.
    pub fn winning_move(&self) -> Option<Move> {
        let last = self.moment.attempts().last()?;
        (last.outcome == MoveOutcome::Wins).then_some(last.step)
    }

    /// What a watched program holds in a cell of visited, if the picture shows that.
    pub fn content(&self, cell: u32) -> Option<Content> {
        self.value_holder()?.content_of(&self.moment, cell)
    }

    /// A text that is as wide as the values in the cells of visited, if the picture shows values.
    pub fn widest_value(&self) -> Option<String> {
        let visited = self.value_holder()?.visited_at(0)?;
        Some(font::widen_digits(visited.widest()))
    }

    pub fn route(&self) -> Option<&Route> {
        self.show.route.as_ref().filter(|route| route.side == self.index)
    }

    /// The cells of `floor` that stand in the way of the selected state's moves, if that state is cut off.
    pub fn walls_around_selected(&self, floor: u32) -> Vec<Cell> {
        let Some(Spot { side, state, .. }) = self.show.selected else { return Vec::new() };
        if side != self.index || self.show.hides_future {
            return Vec::new();
        }
        let Some(Absence::CutOff(refused)) = Absence::of(&self.moment, state) else { return Vec::new() };
        let previews = refused.iter().map(|(from, attempt)| self.recording.preview(*from, attempt.step));
        previews.filter(|preview| preview.floor() == floor).flat_map(|preview| preview.blockers).unique().collect()
    }

    pub fn is_stepping_by_move(&self) -> bool {
        self.show.step == StepSize::Move || self.moment.cursor.moves.is_some()
    }

    /// The one move that is singled out, and whose ghost is on the board.
    pub fn featured_attempt(&self) -> Option<Attempt> {
        let mut tried = self.moment.attempts().iter().copied();
        match self.show.pointed {
            Some(Pointed::Move(step)) => tried.find(|attempt| attempt.step == step),
            _ if self.show.asked.is_some() => None,
            _ => tried.next_back().filter(|last| self.is_stepping_by_move() || last.outcome == MoveOutcome::Wins),
        }
    }

    /// The other search's pop, if it makes one at this moment too.
    pub fn other_pop(&self) -> Option<&Moment<'_>> {
        self.comparable_other().filter(|other| other.cursor.pop == self.moment.cursor.pop)
    }
}

fn by_width(a: &str, b: &str) -> Ordering {
    font::width(a, 1.0).total_cmp(&font::width(b, 1.0))
}

fn widest_of(texts: &[String]) -> String {
    texts.iter().max_by(|a, b| by_width(a, b)).cloned().unwrap_or_default()
}

fn widest_numbers(axes: &Axes, fields: &[Field]) -> String {
    let digits = |field: &Field| font::widest_like(field.len - 1).parse().unwrap_or(i64::MAX);
    axes.spelled(&Coords(fields.iter().map(digits).collect()))
}
