//! How the user is looking at the search.

use super::route::Route;
use crate::picture::canvas::{Camera, Pointed, Spot};
use crate::picture::motion::Motion;
use crate::program::source::Language;
use crate::puzzle::{Move, Place, Vertex};
use crate::scenario::{Scenario, Staging, StepSize, View};
use crate::search::Cursor;
use crate::study::Searches;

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
    /// The step that is being played, if the panes are not at rest.
    pub motion: Option<Motion>,
    /// What the bookmark at the cursor shows.
    pub staging: Staging,
    /// The panes leave out what a class can do without.
    pub is_presenting: bool,
    pub hides_future: bool,
    /// The move that a question is about.
    pub asked: Option<Move>,
    pub is_editing: bool,
    /// The vertex that has been clicked in the editor, and the one that is being dragged.
    pub chosen_vertex: Option<Vertex>,
    pub dragged_vertex: Option<(Vertex, Place)>,
    /// While the vertices of a graph are moving: how far they are on their way to the layout by depth.
    pub moving_by_depth: Option<f32>,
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
            motion: None,
            staging: Staging::default(),
            is_presenting: false,
            hides_future: false,
            asked: None,
            is_editing: false,
            chosen_vertex: None,
            dragged_vertex: None,
            moving_by_depth: None,
            board_camera: Camera::default(),
            visited_camera: Camera::default(),
            queue_skip: 0,
            source_line: None,
            page: None,
            language: Language::default(),
        }
    }

    /// 0 for the usual layout of a graph, and 1 for that by depth.
    pub fn share_by_depth(&self) -> f32 {
        if self.is_editing { 0.0 } else { self.moving_by_depth.unwrap_or(f32::from(self.view == View::ByDepth)) }
    }

    /// The one search of a comparison that is on screen, if the other is not.
    pub fn lone_side(&self) -> Option<usize> {
        if self.motion.is_some_and(|motion| motion.unfolds) { Some(0) } else { self.staging.lone_side() }
    }
}

/// What the bookmarks put on screen at `cursor`. That of a teacher's own question comes with its answer.
pub(crate) fn staging_at(scenario: &Scenario, searches: &Searches, cursor: Cursor, is_answered: bool) -> Staging {
    if searches.has_trace() {
        return Staging::default();
    }
    let bookmarks = &scenario.bookmarks;
    let before = bookmarks.partition_point(|bookmark| searches.settled(bookmark.cursor) < cursor);
    let here = bookmarks.get(before).filter(|bookmark| searches.settled(bookmark.cursor) == cursor);
    let here = here.filter(|bookmark| !bookmark.stale && (is_answered || bookmark.own_question().is_none()));
    let search = searches.compared().map(|_| scenario.shown_after(before + usize::from(here.is_some())));
    Staging { search, ..here.map(|bookmark| bookmark.staging.clone()).unwrap_or_default() }
}
