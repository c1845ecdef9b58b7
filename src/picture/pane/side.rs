//! What the panes are given: a moment of one search, and how the user is looking at it.

use std::cmp::Ordering;

use ecolor::Color32;
use itertools::Itertools as _;

use super::emphasis::Emphasis;
use super::route::Route;
use super::view_state::ViewState;
use crate::picture::canvas::{Pointed, Spot, Theme, font};
use crate::picture::motion::{Beat, Playing};
use crate::program::infer::{Content, Watched};
use crate::puzzle::{Axes, Cell, Coords, Field, Move, StateId};
use crate::scenario::{StepSize, View};
use crate::search::{Attempt, Cursor, Entry, EntryId, Mark, Moment, MoveOutcome, Recording};
use crate::study::Absence;
use crate::text::Lang;

/// One of the one or two searches on screen, as its panes see it.
#[derive(Clone)]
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
    /// The beat of the step that is being played.
    pub playing: Option<Playing<'a>>,
    pub emphasis: Emphasis,
    /// Visited is drawn on the board, as a wave.
    pub is_wave: bool,
}

impl<'a> Side<'a> {
    /// A search by itself and at rest.
    pub fn plain(recording: &'a Recording, cursor: Cursor, show: &'a ViewState) -> Self {
        Self {
            moment: recording.at(cursor),
            other: None,
            recording,
            watched: None,
            index: 0,
            show,
            error_state: None,
            playing: None,
            emphasis: Emphasis::default(),
            is_wave: false,
        }
    }

    /// How much of `beat` is over, with a gentle start and end. It is 1 unless that beat is being played.
    pub fn share_of(&self, beat: Beat) -> f32 {
        self.playing_beat(beat).map_or(1.0, Playing::eased)
    }

    pub fn playing_beat(&self, beat: Beat) -> Option<&Playing<'a>> {
        self.playing.as_ref().filter(|playing| playing.beat == beat)
    }

    /// The entry that the featured move queues, whose way through the panes is shown.
    pub fn travelling_entry(&self) -> Option<Entry> {
        if let Some(playing) = &self.playing {
            return playing.entry;
        }
        let is_free = self.show.pointed.is_none() && self.show.selected.is_none() && self.route().is_none();
        let is_queued = self.featured_attempt()?.outcome.is_queued();
        (is_free && is_queued && !self.show.is_editing).then(|| self.recording.entry(self.moment.queued() - 1))
    }

    /// Whether the featured move is being shown the mark that stops it.
    pub fn is_meeting_mark(&self) -> bool {
        let is_seen = self.featured_attempt().is_some_and(|attempt| matches!(attempt.outcome, MoveOutcome::Seen(_)));
        let is_free = self.show.selected.is_none() && self.route().is_none() && !self.show.is_editing;
        is_seen && is_free && self.playing.as_ref().is_none_or(|playing| playing.beat == Beat::Meet)
    }

    /// The state that the featured move leads to.
    pub fn featured_state(&self) -> Option<StateId> {
        let queued = self.playing.as_ref().and_then(|playing| playing.entry).map(|entry| entry.state);
        queued.or_else(|| self.featured_attempt()?.outcome.state())
    }

    /// Whether the mark on the cell of `entry` is its own.
    pub fn has_marked(&self, entry: Entry) -> bool {
        self.moment.mark_for(entry.state).and_then(Mark::entry) == Some(entry.id)
    }

    /// The entry that has its mark in this moment, but is drawn still on its way there.
    pub fn unlanded_entry(&self) -> Option<Entry> {
        self.playing_beat(Beat::Mark)?.entry
    }

    /// Whether the entry `id` is drawn in its cell, and not still on its way there.
    pub fn has_landed(&self, id: EntryId) -> bool {
        self.unlanded_entry().is_none_or(|entry| entry.id != id)
    }

    /// The colour of what is refused or differs. Red marks what is wrong, so the correct one of two searches has none.
    pub fn warning_color(&self, theme: &Theme) -> Color32 {
        if self.other.is_some() && self.index == 0 { theme.muted } else { theme.refused }
    }

    pub fn color_of(&self, theme: &Theme, outcome: MoveOutcome) -> Color32 {
        if let MoveOutcome::Refused(_) = outcome { self.warning_color(theme) } else { theme.of_outcome(outcome) }
    }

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

    /// The chosen view, unless this visited lacks it or is too large for it.
    pub fn view(&self) -> View {
        let axes = self.recording.axes();
        match self.show.view.or_best_for(axes) {
            View::Wave if !self.is_wave => View::Layers,
            view if !view.can_be_read(axes) => View::Layers,
            view => view,
        }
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
            return (font::widest_of(&notation.longest), None);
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
            Some(notation) => font::widest_of(&notation.longest),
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
        let holder = self.value_holder()?;
        let Some(playing) = &self.playing else { return holder.content_of(&self.moment, cell) };
        // While a pop is played, a cell keeps its old value until the state that marks it has got there.
        let marker = self.moment.mark(cell).and_then(Mark::entry).filter(|id| self.moment.just_queued().contains(id));
        if marker.is_some_and(|id| self.has_landed(id)) {
            return holder.content_of(&self.moment, cell);
        }
        holder.content_of(&self.recording.at(playing.after.cursor.pop - 1), cell)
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
        if let Some(playing) = &self.playing {
            return playing.attempt;
        }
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

fn widest_numbers(axes: &Axes, fields: &[Field]) -> String {
    if let Some(names) = axes.vertex_names() {
        return font::widest_of(&names.longest()).chars().take(16).collect();
    }
    let digits = |field: &Field| font::widest_like(field.len - 1).parse().unwrap_or(i64::MAX);
    axes.spelled(&Coords(fields.iter().map(digits).collect()))
}
