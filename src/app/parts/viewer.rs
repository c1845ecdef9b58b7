//! How the user is looking at the search: the cameras, the animation, and what is pointed at or selected.

use emath::vec2;

use super::session::Session;
use crate::picture::{Camera, Lens, Pane, Pointed, Route, Spot, ViewState, Zone};
use crate::puzzle::Cell;
use crate::scenario::Scenario;

const MOTION_SECONDS: f32 = 0.22;
const REPLAY_MOVES_PER_SECOND: f32 = 2.0;
const LONGEST_REPLAY_SECONDS: f32 = 15.0;

#[derive(Clone, Debug)]
pub(crate) enum ViewCommand {
    Point(Option<Pointed>),
    Aim(Pane, Camera),
    ScrollQueue(i64),
    /// Puts this line of a program's source at the top.
    ScrollSource(u32),
    /// Where the panes were last drawn, which the zoom keys need to know.
    Drawn(Vec<Zone>),
    Replay,
}

#[derive(Default)]
pub(crate) struct Viewer {
    pointed: Option<Pointed>,
    selected: Option<Spot>,
    route: Option<Route>,
    /// How much of the latest step's animation is still to come, from 1 to 0.
    motion_left: f32,
    board_camera: Camera,
    visited_camera: Camera,
    queue_skip: u32,
    source_line: Option<u32>,
    page: Option<usize>,
    zones: Vec<Zone>,
}

impl Viewer {
    /// Whether steps at this rate leave time for each one's animation.
    pub fn can_animate(steps_per_second: f32) -> bool {
        steps_per_second * MOTION_SECONDS <= 1.0
    }

    pub fn view_state(&self, scenario: &Scenario) -> ViewState {
        ViewState {
            pointed: self.pointed,
            selected: self.selected,
            route: self.route.clone(),
            motion: 1.0 - self.motion_left,
            board_camera: self.board_camera,
            visited_camera: self.visited_camera,
            queue_skip: self.queue_skip,
            source_line: self.source_line,
            page: self.page,
            ..ViewState::of(scenario)
        }
    }

    pub fn selected(&self) -> Option<Spot> {
        self.selected
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub fn has_selection(&self) -> bool {
        self.selected.is_some() || self.route.is_some()
    }

    pub fn zones(&self) -> &[Zone] {
        &self.zones
    }

    pub fn apply(&mut self, command: ViewCommand, session: &Session) {
        match command {
            ViewCommand::Point(pointed) => self.pointed = pointed.filter(|&pointed| session.has(pointed)),
            ViewCommand::Aim(pane, camera) => self.aim(pane, camera),
            ViewCommand::ScrollQueue(by) => {
                let most = |zone: &Zone| if let Zone::Queue { max_skip, .. } = zone { *max_skip } else { 0 };
                let most = self.zones.iter().map(most).max().unwrap_or(0);
                self.queue_skip = (i64::from(self.queue_skip) + by).clamp(0, most.into()) as u32;
            }
            ViewCommand::ScrollSource(line) => self.source_line = Some(line),
            ViewCommand::Drawn(zones) => self.zones = zones,
            ViewCommand::Replay => {
                if let Some(route) = &mut self.route {
                    route.replayed = Some(0.0);
                }
            }
        }
    }

    /// The step has been made already; the animation only follows it.
    pub fn follow_cursor(&mut self, is_animated: bool) {
        self.motion_left = if is_animated { 1.0 } else { 0.0 };
        (self.queue_skip, self.source_line) = (0, None);
        self.clear_selection();
    }

    /// The states of the last search mean nothing in a new one.
    pub fn forget_search(&mut self) {
        self.clear_selection();
        self.queue_skip = 0;
        self.pointed.take_if(|pointed| !matches!(pointed, Pointed::Cell(_)));
    }

    /// Lets time pass. Returns whether anything is still moving.
    pub fn tick(&mut self, seconds: f32) -> bool {
        self.motion_left = (self.motion_left - seconds / MOTION_SECONDS).max(0.0);
        let mut is_replaying = false;
        if let Some(route) = &mut self.route {
            let moves = route.moves() as f32;
            if let Some(replayed) = &mut route.replayed {
                *replayed =
                    moves.min(*replayed + seconds * REPLAY_MOVES_PER_SECOND.max(moves / LONGEST_REPLAY_SECONDS));
                is_replaying = *replayed < moves;
            }
        }
        self.motion_left > 0.0 || is_replaying
    }

    pub fn clear_selection(&mut self) {
        (self.selected, self.route, self.page) = (None, None, None);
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
            _ => self.clear_selection(),
        }
    }

    /// Selects the current state, and then each waiting one in turn: the keyboard's way of pointing.
    pub fn select_next(&mut self, session: &Session) {
        let Some(searches) = session.searches() else { return };
        let (side, moment) = (searches.own_side(), searches.own().at(session.cursor()));
        let mut entries = moment.current().map(|entry| entry.id).into_iter().chain(moment.queue());
        if let Some(selected) = self.selected.and_then(|spot| spot.entry) {
            entries.find(|id| *id == selected);
        }
        let next = entries.next().map(|id| Spot { side, state: moment.state_of(id), entry: Some(id) });
        self.click(next.map(Pointed::State), session);
    }

    /// The cell that Enter clicks in the editor.
    pub fn keyboard_cell(&self) -> Option<Cell> {
        if let Some(Pointed::Cell(cell)) = self.pointed { Some(cell) } else { None }
    }

    pub fn move_keyboard_cell(&mut self, rows: i32, cols: i32, session: &Session) {
        let moved = self.keyboard_cell().map_or_else(Cell::default, |cell| cell.offset(rows, cols));
        let last = session.scenario().board.grid.bottom_right();
        self.pointed = Some(Pointed::Cell(Cell::new(moved.row.clamp(0, last.row), moved.col.clamp(0, last.col))));
    }

    pub fn zoom(&mut self, pane: Pane, factor: f32) {
        if let Some(lens) = self.lens_of(pane) {
            self.aim(pane, lens.zoomed(factor, None));
        }
    }

    /// By a quarter of the pane for each row and column.
    pub fn pan(&mut self, pane: Pane, rows: i32, cols: i32) {
        if let Some(lens) = self.lens_of(pane) {
            self.aim(pane, lens.panned(vec2(cols as f32, rows as f32) * lens.viewport.size() / -4.0));
        }
    }

    fn lens_of(&self, pane: Pane) -> Option<Lens> {
        self.zones.iter().find_map(|zone| zone.lens_of(pane))
    }

    pub fn aim(&mut self, pane: Pane, camera: Camera) {
        *if pane == Pane::Board { &mut self.board_camera } else { &mut self.visited_camera } = camera;
        // Several keys can come before the next frame, and each must go on from the last.
        for zone in &mut self.zones {
            if let Some(lens) = zone.lens_of(pane) {
                *zone = Zone::Camera(pane, lens.through(camera));
            }
        }
    }
}
