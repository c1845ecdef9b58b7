//! How the user is looking at the panes: the cameras, and the cell that the editor is on.

use emath::vec2;

use super::selection::Selection;
use crate::app::document::Session;
use crate::picture::{Camera, Lens, Pane, Pointed, ViewState, Zone};
use crate::puzzle::Cell;
use crate::scenario::Scenario;

/// So many presses of a key pan by a whole pane.
const PAN_STEPS_PER_PANE: f32 = 4.0;

#[derive(Clone, Debug)]
pub(crate) enum ViewCommand {
    Point(Option<Pointed>),
    Aim(Pane, Camera),
    Zoom(Pane, f32),
    Pan {
        pane: Pane,
        rows: i32,
        cols: i32,
    },
    ScrollQueue(i64),
    /// Puts this line of a program's source at the top.
    ScrollSource(u32),
    /// Where the panes were last drawn, which the zoom keys need to know.
    Drawn(Vec<Zone>),
    Replay,
    LeaveEnlarged,
}

#[derive(Default)]
pub(crate) struct Viewer {
    /// The cell that Enter clicks in the editor. It outlasts the searches, which each edit replaces.
    cell: Option<Cell>,
    /// The user has asked for all the panes, where the bookmark enlarges one.
    has_left_enlarged: bool,
    board_camera: Camera,
    visited_camera: Camera,
    source_line: Option<u32>,
    zones: Vec<Zone>,
    /// How far a graph's vertices are on their way to the layout by depth. `None` until the scenario has been seen.
    share_by_depth: Option<f32>,
}

impl Viewer {
    pub fn view_state(&self, scenario: &Scenario) -> ViewState {
        ViewState {
            pointed: self.cell.map(Pointed::Cell),
            board_camera: self.board_camera,
            visited_camera: self.visited_camera,
            source_line: self.source_line,
            moving_by_depth: self.share_by_depth,
            ..ViewState::of(scenario)
        }
    }

    /// Lets the vertices of a graph travel for so long. Returns whether they have further to go.
    pub fn move_vertices(&mut self, is_by_depth: bool, seconds: f32) -> bool {
        const TRAVEL_SECONDS: f32 = 1.1;

        let goal = f32::from(is_by_depth);
        let share = self.share_by_depth.get_or_insert(goal);
        let stride = seconds / TRAVEL_SECONDS;
        *share = (*share + if is_by_depth { stride } else { -stride }).clamp(0.0, 1.0);
        *share != goal
    }

    pub fn zones(&self) -> &[Zone] {
        &self.zones
    }

    pub fn apply(&mut self, command: ViewCommand, selection: &mut Selection, session: &Session) {
        match command {
            ViewCommand::Point(Some(Pointed::Cell(cell))) => {
                self.cell = Some(cell);
                selection.point_at(None);
            }
            ViewCommand::Point(pointed) => {
                self.cell = None;
                selection.point_at(pointed.filter(|&pointed| session.has(pointed)));
            }
            ViewCommand::Aim(pane, camera) => self.aim(pane, camera),
            ViewCommand::Zoom(pane, factor) => self.zoom(pane, factor),
            ViewCommand::Pan { pane, rows, cols } => self.pan(pane, rows, cols),
            ViewCommand::ScrollQueue(by) => selection.scroll_queue(by, self.max_queue_skip()),
            ViewCommand::ScrollSource(line) => self.source_line = Some(line),
            ViewCommand::Drawn(zones) => self.zones = zones,
            ViewCommand::Replay => selection.replay(),
            ViewCommand::LeaveEnlarged => self.has_left_enlarged = true,
        }
    }

    fn max_queue_skip(&self) -> u32 {
        let mut most = 0;
        for zone in &self.zones {
            if let Zone::Queue { max_skip, .. } = zone {
                most = most.max(*max_skip);
            }
        }
        most
    }

    pub fn follow_cursor(&mut self) {
        self.source_line = None;
        self.has_left_enlarged = false;
    }

    pub fn has_left_enlarged(&self) -> bool {
        self.has_left_enlarged
    }

    pub fn keyboard_cell(&self) -> Option<Cell> {
        self.cell
    }

    fn zoom(&mut self, pane: Pane, factor: f32) {
        if let Some(lens) = self.lens_of(pane) {
            self.aim(pane, lens.zoomed(factor, None));
        }
    }

    /// Moves the camera by so many steps down and to the right.
    fn pan(&mut self, pane: Pane, rows: i32, cols: i32) {
        if let Some(lens) = self.lens_of(pane) {
            let shift = vec2(cols as f32, rows as f32) * lens.viewport.size() / PAN_STEPS_PER_PANE;
            self.aim(pane, lens.panned(-shift));
        }
    }

    fn lens_of(&self, pane: Pane) -> Option<Lens> {
        self.zones.iter().find_map(|zone| zone.lens_of(pane))
    }

    pub fn aim(&mut self, pane: Pane, camera: Camera) {
        if pane == Pane::Board {
            self.board_camera = camera;
        } else {
            self.visited_camera = camera;
        }
        // Several keys can come before the next frame, and each must go on from the last.
        for zone in &mut self.zones {
            if let Some(lens) = zone.lens_of(pane) {
                *zone = Zone::Camera(pane, lens.through(camera));
            }
        }
    }
}
