//! The searches of a scene as its panes see them: which are on screen, what they are called, and what is picked out.

use super::canvas::Pane;
use super::pane::{Emphasis, Route, Side};
use super::scene::Scene;
use super::story::{Named, Namer};
use crate::scenario::{StagedState, View};
use crate::search::{Cursor, Ending, Recording};
use crate::study::Searches;
use crate::text::{Lang, t};

impl Scene<'_> {
    /// The searches that are on screen.
    pub(super) fn recordings(&self) -> &[Recording] {
        let all = self.searches.map_or(&[][..], Searches::recordings);
        self.show.lone_side().and_then(|side| all.get(side..=side)).unwrap_or(all)
    }

    /// Whether visited is drawn on the board. It cannot be while it has another shape, as with a forgotten axis.
    pub(super) fn is_wave(&self) -> bool {
        let can_be_wave =
            |recording: &Recording| recording.has_visited_like_board() && View::Wave.can_be_read(recording.axes());
        let recordings = self.recordings();
        let is_chosen = self.show.view == View::Wave && !self.show.is_editing;
        is_chosen && !recordings.is_empty() && recordings.iter().all(can_be_wave)
    }

    pub(super) fn has_graph(&self) -> bool {
        self.recordings().iter().any(|recording| recording.axes().is_on_graph())
    }

    /// Whether one board serves two searches. Each has a graph of its own, since their trees are what is compared.
    pub(super) fn shares_board(&self) -> bool {
        self.only.is_none() && !self.has_graph()
    }

    /// One for each of [`Self::recordings`].
    pub(super) fn sides(&self, lang: Lang) -> Vec<Side<'_>> {
        let Some(searches) = self.searches else { return Vec::new() };
        let recordings = self.recordings();
        let first = self.show.lone_side().filter(|_| recordings.len() < searches.recordings().len()).unwrap_or(0);
        let mut sides: Vec<_> =
            (first..).zip(recordings).map(|(index, recording)| self.side(lang, searches, index, recording)).collect();
        if let [one, other] = &mut sides[..] {
            one.other = Some(other.moment.clone());
            other.other = Some(one.moment.clone());
            if searches.compared().is_some() && !self.show.hides_future {
                one.emphasis.answers.extend(answer_of(one));
                if other.moment.ending().is_some() {
                    other.emphasis.answers = one.emphasis.answers.iter().cloned().chain(answer_of(other)).collect();
                }
            }
        }
        sides
    }

    fn side<'a>(&'a self, lang: Lang, searches: &'a Searches, index: usize, recording: &'a Recording) -> Side<'a> {
        let motion = self.show.motion;
        let playing = motion.and_then(|motion| motion.playing(recording, self.recordings()));
        let mut side = Side::plain(recording, motion.map_or(self.cursor, |motion| motion.to), self.show);
        if let Some(playing) = &playing {
            side.moment = playing.moment().clone();
        }
        // The story is about where the step ends, so nothing is picked out on the way there.
        if motion.is_none() && !self.show.is_editing {
            side.emphasis = self.emphasis(lang, recording, index);
            // A finding names its state by the puzzle's id, which means nothing in a program's own search.
            let can_show_error = recording.puzzle().is_some() && self.show.lone_side().is_none();
            let error = searches.first_error().filter(|error| error.at == Some(self.cursor) && can_show_error);
            side.error_state = error.and_then(|error| error.state());
        }
        Side { watched: searches.watched_at(index), index, playing, is_wave: self.is_wave(), ..side }
    }

    pub(super) fn namer<'a>(&self, lang: Lang, recording: &'a Recording) -> Namer<'a> {
        let staged = self.show.staging.states().filter_map(|state| state.id_in(recording.axes())).collect();
        Namer { recording, pop: self.cursor.pop, lang, staged }
    }

    fn emphasis(&self, lang: Lang, recording: &Recording, index: usize) -> Emphasis {
        // What the user has selected takes the place of the note.
        if self.show.selected.is_some() || self.show.route.is_some() {
            return Emphasis::default();
        }
        let staging = &self.show.staging;
        let id = |state: &StagedState| state.id_in(recording.axes());
        let path_end = staging.path.as_ref().and_then(id).and_then(|state| recording.at(self.cursor).entry_of(state));
        let winning_move = |end| match recording.at(self.cursor).ending() {
            Some(Ending::Solved { last, winning_move, .. }) if last == Some(end) => winning_move,
            _ => None,
        };
        let mut emphasis = Emphasis {
            ghost: staging.ghost.as_ref().and_then(id),
            arrow: staging.arrow.as_ref().and_then(|[tail, head]| Some([id(tail)?, id(head)?])),
            path: path_end
                .map(|end| Route { winning_move: winning_move(end), ..Route::drawn_to(recording, index, end) }),
            ..Emphasis::default()
        };
        emphasis.states.extend(emphasis.ghost);
        for mention in self.namer(lang, recording).mentions(&self.story.pointing_text()) {
            match mention.named {
                Named::State(state) if !emphasis.states.contains(&state) => emphasis.states.push(state),
                Named::Cell(cell) if !emphasis.cells.contains(&cell) => emphasis.cells.push(cell),
                _ => {}
            }
        }
        emphasis
    }

    /// Which of [`Self::sides`] a pane shows. `place` is the one that the layout gave it.
    pub(super) fn place_of_side_in(&self, pane: Pane, place: usize) -> usize {
        let (Some(searches), [_, later]) = (self.searches, self.recordings()) else { return 0 };
        match pane {
            // A learner's trace does not tell what their code is.
            Pane::Code => searches.own_side(),
            // The one board shows a path where it was found, and else the later search for as long as that runs.
            // A watched program keeps the board, so that the correct search's moves are not mistaken for its own.
            Pane::Board if self.shares_board() => {
                let shown: Cursor = self.show.motion.map_or(self.cursor, |motion| motion.to);
                let has_both_paths =
                    shown == searches.pops().into() && later.ending().and_then(Ending::depth).is_some();
                let is_over = later.pops() < shown.pop && searches.watched().is_none() && !has_both_paths;
                self.show.route.as_ref().map_or(if is_over { 0 } else { place }, |route| route.side)
            }
            _ => place,
        }
    }

    /// What the search with this `index` is called. `None` for the one, correct search.
    pub(super) fn side_name(&self, lang: Lang, index: usize) -> Option<String> {
        let searches = self.searches?;
        let recording = &searches.recordings()[index];
        if self.recordings().len() == 1 {
            // A lesson that shows a changed search by itself says in its own time what is wrong with it.
            let is_named = !recording.variations().is_empty() && self.show.lone_side().is_none();
            return is_named.then(|| lang.changes_in_words(recording));
        }
        Some(match (index, searches.watched_at(index)) {
            (0, Some(watched)) => watched.run.name.clone(),
            (_, Some(_)) => t!(lang, "side-program"),
            (0, None) => lang.name_beside(&searches.recordings()[1]),
            (_, None) if recording.is_trace() => t!(lang, "side-trace"),
            (_, None) => lang.name_of_changed(recording),
        })
    }
}

/// The path that the search of `side` has found, once it has ended.
fn answer_of(side: &Side<'_>) -> Option<Route> {
    let ending = side.moment.ending().filter(|_| side.playing.is_none())?;
    let Ending::Solved { last, winning_move, .. } = ending else { return None };
    Some(Route { winning_move, ..Route::drawn_to(side.recording, side.index, last?) })
}
