//! Views, cameras, panels, and what is pointed at or selected.

use emath::vec2;

use super::{Panel, State};
use crate::app::command::{Request, ViewCommand};
use crate::picture::{Camera, Lens, Pane, Pointed, Route, Spot, Zone};
use crate::scenario::View;
use crate::search::Ending;
use crate::text::t;

impl State {
    pub(super) fn apply_view(&mut self, command: ViewCommand) {
        match command {
            ViewCommand::Set(view) => self.set_view(view),
            ViewCommand::Point(pointed) => self.show.pointed = pointed.filter(|&pointed| self.exists(pointed)),
            ViewCommand::Click(pointed) => match pointed.filter(|&pointed| self.exists(pointed)) {
                Some(pointed) if self.predict.is_asking() => self.pick_pointed(pointed),
                Some(Pointed::State(spot)) if self.show.selected != Some(spot) => self.select(spot),
                _ => self.forget_selection(),
            },
            ViewCommand::Aim(pane, camera) => self.aim(pane, camera),
            ViewCommand::ScrollQueue(by) => self.scroll_queue(by),
            ViewCommand::Drawn(zones) => self.zones = zones,
            ViewCommand::Replay => {
                self.playback.is_playing = false;
                self.show.route.iter_mut().for_each(|route| route.replayed = Some(0.0));
            }
        }
    }

    /// A spot is found in one frame and used in the next, by when the search may be another.
    fn exists(&self, pointed: Pointed) -> bool {
        let Pointed::State(spot) = pointed else { return true };
        self.searches().and_then(|searches| searches.recordings().get(spot.side)).is_some_and(|recording| {
            let is_queued = |id| id < recording.at(self.cursor()).queued();
            spot.state < recording.puzzle().axes().volume() && spot.entry.is_none_or(is_queued)
        })
    }

    pub(super) fn set_view(&mut self, view: View) {
        if view != self.scenario().view && View::of(self.scenario().kind()).contains(&view) {
            self.document.set_view(view, self.scenario().held);
            self.show.visited_camera = Camera::default();
        }
    }

    pub(super) fn next_view(&mut self) {
        let views = View::of(self.scenario().kind());
        let next = views.iter().cycle().skip_while(|view| **view != self.scenario().view).nth(1);
        self.set_view(*next.unwrap_or(&views[0]));
    }

    pub(super) fn swap_held(&mut self) {
        if self.scenario().board.spec().is_paired() {
            self.document.set_view(self.scenario().view, 1 - self.scenario().held);
        }
    }

    pub(super) fn toggle_enlarged(&mut self, pane: Pane) {
        self.enlarged = (self.enlarged != Some(pane)).then_some(pane);
    }

    pub(super) fn toggle_panel(&mut self, panel: Panel) {
        self.panel = (self.panel != Some(panel)).then_some(panel);
        self.show.pointed = None;
        if self.panel == Some(Panel::Edit) {
            self.enlarged.take_if(|pane| *pane != Pane::Board);
            self.stop_predicting();
            self.forget_selection();
        }
    }

    pub(super) fn present(&mut self, is_presenting: bool) {
        (self.is_presenting, self.panel) = (is_presenting, None);
        self.requests.push(Request::FullScreen(is_presenting));
    }

    /// Closes one thing, the most recent kind first.
    pub(super) fn escape(&mut self) {
        match () {
            () if self.dialog.is_some() => self.close_dialog(),
            () if self.show.selected.is_some() || self.show.route.is_some() => self.forget_selection(),
            () if self.enlarged.is_some() => self.enlarged = None,
            () if self.panel.is_some() => self.panel = None,
            () if self.predict.hides_future() => self.stop_predicting(),
            () if self.is_presenting => self.present(false),
            () => self.toast = None,
        }
    }

    fn aim(&mut self, pane: Pane, camera: Camera) {
        *if pane == Pane::Board { &mut self.show.board_camera } else { &mut self.show.visited_camera } = camera;
        // Several keys can come before the next frame, and each must go on from the last.
        for zone in &mut self.zones {
            if let Some(lens) = zone.lens_of(pane) {
                *zone = Zone::Camera(pane, lens.through(camera));
            }
        }
    }

    /// The keys work the board while it is enlarged or edited, and otherwise the visited pane.
    fn keyboard_lens(&self) -> Option<(Pane, Lens)> {
        let wanted =
            if self.enlarged == Some(Pane::Board) || self.show.is_editing { Pane::Board } else { Pane::Visited };
        Some((wanted, self.zones.iter().find_map(|zone| zone.lens_of(wanted))?))
    }

    pub(super) fn zoom(&mut self, factor: f32) {
        if let Some((pane, lens)) = self.keyboard_lens() {
            self.aim(pane, lens.zoomed(factor, None));
        }
    }

    pub(super) fn nudge(&mut self, rows: i32, cols: i32) {
        if self.show.is_editing {
            self.move_keyboard_cell(rows, cols);
        } else if let Some((pane, lens)) = self.keyboard_lens() {
            self.aim(pane, lens.panned(vec2(cols as f32, rows as f32) * lens.viewport.size() / -4.0));
        }
    }

    pub(super) fn scroll_queue(&mut self, by: i64) {
        let most_skips =
            self.zones.iter().map(|zone| if let Zone::Queue { most_skip, .. } = zone { *most_skip } else { 0 });
        self.show.queue_skip =
            (i64::from(self.show.queue_skip) + by).clamp(0, most_skips.max().unwrap_or(0).into()) as u32;
    }

    pub(super) fn forget_selection(&mut self) {
        (self.show.selected, self.show.route) = (None, None);
    }

    fn select(&mut self, spot: Spot) {
        let Some(recording) = self.searches().map(|searches| &searches.recordings()[spot.side]) else { return };
        let entry = spot.entry.or_else(|| recording.at(self.cursor()).first_entry_of(spot.state));
        self.show.route = entry.map(|id| Route::to(recording, spot.side, id, None));
        self.show.selected = Some(spot);
        self.playback.is_playing = false;
    }

    /// Selects the current state, and then each waiting one in turn: the keyboard's way of pointing.
    pub(super) fn inspect_next(&mut self) {
        let Some(searches) = self.searches().filter(|_| !self.predict.is_asking()) else { return };
        let (side, moment) = (searches.own_side(), searches.own().at(self.cursor()));
        let mut entries = moment.current().map(|entry| entry.id).into_iter().chain(moment.queue());
        if let Some(selected) = self.show.selected.and_then(|spot| spot.entry) {
            entries.find(|id| *id == selected);
        }
        let next = entries.next().map(|id| Spot { side, state: moment.state_of(id), entry: Some(id) });
        drop(entries);
        match next {
            Some(spot) => self.select(spot),
            None => self.forget_selection(),
        }
    }

    /// Replays the path to the selected state, or else goes to the end and replays the answer.
    pub(super) fn show_path(&mut self) {
        if self.show.route.is_none() {
            let route = self.searches().and_then(|searches| match searches.own().ending()? {
                Ending::Solved { last, winning_move, .. } => {
                    Some(Route::to(searches.own(), searches.own_side(), last?, winning_move))
                }
                _ => None,
            });
            if self.predict.is_on && !self.is_at_end() {
                return self.tell(t!(self.lang, "hidden-while-predicting"));
            }
            if route.is_none() {
                return self.tell(t!(self.lang, "no-path"));
            }
            self.seek(u32::MAX.into());
            self.show.route = route;
        }
        self.apply_view(ViewCommand::Replay);
    }
}
