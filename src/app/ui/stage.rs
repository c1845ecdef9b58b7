//! The panes: paints the picture, and sets the window's buttons into the room it leaves.

use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::context::UiContext;
use super::paint::paint;
use super::widgets::{buttons_width, choice_ui, pill, row, sends, with_shortcut};
use super::{pointer, transport};
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::narration::Offer;
use crate::app::parts::ViewCommand;
use crate::picture::{Camera, Canvas, Controls, Pane, Scene, Zone};
use crate::scenario::View;
use crate::text::t;

/// Returns what a screen reader should say.
pub(super) fn stage_ui(ui: &mut Ui, cx: &mut UiContext<'_>, rect: Rect) -> String {
    let state = cx.state;
    let (story, offers) = (state.narration().story(), state.narration().offers());
    let scene = Scene {
        scenario: state.scenario(),
        searches: state.searches(),
        cursor: state.cursor(),
        show: cx.show,
        story: &story,
        only: state.workspace.enlarged(),
        has_code: state.workspace.has_code(),
    };
    let offers_width = buttons_width(ui, cx, offers.iter().map(|offer| &offer.label));
    let (timeline_left, timeline_right) = transport::widths(ui, cx, &scene, rect.width());
    // A row of buttons that wraps leaves some of its width unused.
    let offer_rows =
        if offers_width < rect.width() { 1.0 } else { (offers_width / rect.width() * 1.2).ceil().min(4.0) };
    let story_room = vec2((offers_width + 8.0).max(cx.style.size.body * 8.0), 42.0 * offer_rows);
    let mut controls = Controls { story: story_room, visited_heading: 0.0, timeline_left, timeline_right };
    let layout = scene.layout(cx.style, rect, controls);
    let switcher = layout
        .first(Pane::Visited)
        .filter(|_| state.searches().is_some())
        .map(|pane| (pane, Switcher::fitting(ui, cx, pane.width())));
    controls.visited_heading = switcher.as_ref().map_or(0.0, |(_, switcher)| switcher.width);

    let surface = ui.interact(rect, Id::unique("panes"), Sense::CLICK | Sense::DRAG);
    // A click beside an open menu only closes the menu.
    let pointer = surface.hover_pos().or(surface.interact_pointer_pos()).filter(|_| !ui.ctx().any_popup_open());
    let mut canvas = Canvas::new(cx.style, pointer);
    scene.draw(&mut canvas, &layout, controls);
    paint(&ui.painter().with_clip_rect(rect.expand(2.0)), std::mem::take(&mut canvas.shapes), cx.textures);
    pointer::pointer_ui(ui, cx, &surface, &canvas);

    let sentence = format!("{} {}", story.lead, story.detail).trim_end().to_owned();
    let strip = ui.interact(layout.story, Id::unique("story"), Sense::hover());
    strip.widget_info(|| WidgetInfo::labeled(Role::Label, true, &sentence));
    ui.ctx().accesskit_node_builder(strip.id, |node| node.set_live(egui::accesskit::Live::Polite));

    let room = layout.story_buttons;
    if offer_rows > 1.0 {
        let mut wrapping = ui.new_child(egui::UiBuilder::new().max_rect(room.shrink2(vec2(20.0, 2.0))));
        wrapping.horizontal_wrapped(|ui| offers_ui(ui, cx, offers));
    } else {
        row(ui, room.with_min_x((room.right() - offers_width - 6.0).max(room.left())), |ui| offers_ui(ui, cx, offers));
    }
    if let Some((pane, switcher)) = switcher {
        let corner = pane.right_top() + vec2(-switcher.width - 2.0, 4.0);
        row(
            ui,
            Rect::from_min_size(corner, vec2(switcher.width, canvas.heading_height() - 6.0)).intersect(pane),
            |ui| switcher.show(ui, cx),
        );
    }
    reset_buttons_ui(ui, cx, &canvas.zones);
    transport::transport_ui(ui, cx, &scene, layout.timeline, controls);
    if canvas.zones != state.viewer.zones() {
        cx.push(ViewCommand::Drawn(canvas.zones));
    }
    sentence
}

fn offers_ui(ui: &mut Ui, cx: &mut UiContext<'_>, offers: Vec<Offer>) {
    for Offer { label, command, is_lit } in offers {
        let response = pill(ui, cx, &label, is_lit);
        let response = if let Command::Do(action) = command { with_shortcut(response, cx, action) } else { response };
        if response.clicked() {
            cx.push(command);
        }
    }
}

/// The buttons in the visited pane's heading.
struct Switcher {
    /// Every view, or where room is short only the current one, which then goes to the next.
    views: Vec<(View, String)>,
    held: Option<String>,
    width: f32,
}

impl Switcher {
    fn fitting(ui: &Ui, cx: &UiContext<'_>, pane_width: f32) -> Self {
        let (scenario, lang) = (cx.state.scenario(), cx.lang);
        let views = View::of(scenario.kind().schema()).iter().map(|&view| (view, lang.view(view))).collect();
        let puzzle =
            cx.state.searches().map(|searches| searches.own().puzzle()).filter(|puzzle| puzzle.schema().axes.is_pair());
        let piece = puzzle.map(|puzzle| puzzle.rules().pieces(0)[scenario.held].look);
        let held = piece.map(|look| t!(lang, "view-held", piece = lang.look(look)));
        let current = vec![(scenario.view, format!("{}  ›", lang.view(scenario.view)))];

        let sized = |(views, held): (Vec<(View, String)>, Option<String>)| {
            let width = buttons_width(ui, cx, views.iter().map(|(_, label)| label).chain(&held));
            Self { views, held, width }
        };
        let options = [(views, held.clone()), (current.clone(), held), (current, None)]
            .into_iter()
            .skip(if cx.state.workspace.is_presenting() { 2 } else { 0 });
        let fits = |switcher: &Self| {
            View::of(scenario.kind().schema()).len() > 1 && switcher.width + cx.style.size.body * 13.0 < pane_width
        };
        options.map(sized).find(fits).unwrap_or_else(|| sized(Default::default()))
    }

    fn show(self, ui: &mut Ui, cx: &mut UiContext<'_>) {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().button_padding.y = 3.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        if let Some(label) = self.held {
            sends(pill(ui, cx, &label, false), cx, Action::SwapHeld);
        }
        if let [(_, label)] = self.views.as_slice() {
            sends(pill(ui, cx, label, false), cx, Action::NextView);
        } else if let Some(view) = choice_ui(ui, cx, &cx.state.scenario().view, self.views) {
            cx.push(Command::SetView(view));
        }
    }
}

/// A way back, on each pane that has been zoomed or panned.
fn reset_buttons_ui(ui: &mut Ui, cx: &mut UiContext<'_>, zones: &[Zone]) {
    for (wanted, camera) in [(Pane::Board, cx.show.board_camera), (Pane::Visited, cx.show.visited_camera)] {
        let lens = zones.iter().find_map(|zone| zone.lens_of(wanted));
        let Some(lens) = lens.filter(|lens| lens.is_zoomed() && camera != Camera::default()) else { continue };
        let label = Action::ZoomReset.label(cx.lang);
        let corner = lens.viewport.right_bottom() - vec2(buttons_width(ui, cx, [&label]), 36.0);
        if row(ui, Rect::from_min_max(corner, lens.viewport.max), |ui| pill(ui, cx, &label, false)).clicked() {
            cx.push(ViewCommand::Aim(wanted, Camera::default()));
        }
    }
}
