//! What the user points at or has selected in the search on screen.

use crate::app::document::Session;
use crate::picture::{Pointed, Route, Spot, ViewState};
use crate::puzzle::StateId;
use crate::study::Searches;

/// A path is replayed slowly enough to follow each move.
const REPLAY_MOVES_PER_SECOND: f32 = 2.0;
/// A path that would take longer than this is replayed faster, so that a class does not wait for it.
const LONGEST_REPLAY_SECONDS: f32 = 15.0;

#[derive(Default)]
pub(crate) struct Selection {
    pointed: Option<Pointed>,
    selected: Option<Spot>,
    /// The path to the selected state, or that of the answer.
    route: Option<Route>,
    /// The page of slices that the user has turned to.
    page: Option<usize>,
    /// How many waiting entries the user has scrolled past.
    queue_skip: u32,
}

impl Selection {
    /// Returns `show` with what is pointed at and selected.
    pub fn add_to(&self, show: ViewState) -> ViewState {
        ViewState {
            pointed: self.pointed.or(show.pointed),
            selected: self.selected,
            route: self.route.clone(),
            page: self.page,
            queue_skip: self.queue_skip,
            ..show
        }
    }

    pub fn point_at(&mut self, pointed: Option<Pointed>) {
        self.pointed = pointed;
    }

    pub fn scroll_queue(&mut self, by: i64, max_skip: u32) {
        self.queue_skip = (i64::from(self.queue_skip) + by).clamp(0, max_skip.into()) as u32;
    }

    /// Lets go of the selection and the scrolling, since another moment has another queue and other paths.
    pub fn follow_cursor(&mut self) {
        self.queue_skip = 0;
        self.clear();
    }

    /// Gives the selected states their ids in `grown`, which continues `earlier`. Those change when a run reaches further
    /// into its array.
    pub fn renumber(&mut self, earlier: &Searches, grown: &Searches) {
        let new_id = |side: usize, state: StateId| {
            let coords = earlier.recordings()[side].coords(state);
            grown.recordings()[side].axes().id(&coords.0)
        };
        let new_spot = |spot: Spot| Some(Spot { state: new_id(spot.side, spot.state)?, ..spot });
        if let Some(Pointed::State(spot)) = self.pointed {
            self.pointed = new_spot(spot).map(Pointed::State);
        }
        self.selected = self.selected.and_then(new_spot);
        self.route = self.route.take().and_then(|route| {
            let states = route.states.iter().map(|&state| new_id(route.side, state)).collect::<Option<_>>()?;
            Some(Route { states, ..route })
        });
    }

    pub fn replay(&mut self) {
        if let Some(route) = &mut self.route {
            route.replayed = Some(0.0);
        }
    }

    /// Lets time pass. Returns whether a path is still being replayed.
    pub fn tick(&mut self, seconds: f32) -> bool {
        let Some(route) = &mut self.route else { return false };
        let moves = route.moves() as f32;
        let Some(replayed) = &mut route.replayed else { return false };
        let moves_per_second = REPLAY_MOVES_PER_SECOND.max(moves / LONGEST_REPLAY_SECONDS);
        *replayed = moves.min(*replayed + seconds * moves_per_second);
        *replayed < moves
    }

    pub fn selected(&self) -> Option<Spot> {
        self.selected
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub fn is_any(&self) -> bool {
        self.selected.is_some() || self.route.is_some()
    }

    pub fn clear(&mut self) {
        self.selected = None;
        self.route = None;
        self.page = None;
    }

    /// Shows this page of slices, until the next step.
    pub fn turn_to(&mut self, page: usize) {
        self.page = Some(page);
    }

    pub fn show_route(&mut self, route: Route) {
        self.route = Some(route);
    }

    /// Selects a state, or lets go of the one that was selected.
    pub fn click(&mut self, pointed: Option<Pointed>, session: &Session) {
        match (pointed.filter(|&pointed| session.has(pointed)), session.searches()) {
            (Some(Pointed::State(spot)), Some(searches)) if self.selected != Some(spot) => {
                let recording = &searches.recordings()[spot.side];
                let entry = spot.entry.or_else(|| recording.at(session.cursor()).entry_of(spot.state));
                self.route = entry.map(|id| Route::to(recording, spot.side, id, None));
                self.selected = Some(spot);
            }
            _ => self.clear(),
        }
    }

    /// Selects the current state, and then each waiting one in turn: the keyboard's way of pointing.
    pub fn select_next(&mut self, session: &Session) {
        let Some(searches) = session.searches() else { return };
        let side = searches.own_side();
        let moment = searches.own().at(session.cursor());
        let mut entries = moment.current().map(|entry| entry.id).into_iter().chain(moment.queue());
        if let Some(selected) = self.selected.and_then(|spot| spot.entry) {
            // Passes over the entries up to the selected one.
            entries.find(|id| *id == selected);
        }
        let next = entries.next().map(|id| Spot { side, state: moment.state_of(id), entry: Some(id) });
        self.click(next.map(Pointed::State), session);
    }
}
