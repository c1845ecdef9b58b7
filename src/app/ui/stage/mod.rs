//! All below the top bar: paints the picture, and sets the window's buttons into the room that it leaves.

mod heading;
mod languages;
mod offers;
mod pointer;
mod presence;
mod switcher;
pub(crate) mod transport;

use egui::{Id, Popup, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use switcher::Switcher;
use transport::Transport;

use super::panels::panel_ui;
use super::widgets::{Icon, UiContext, bind_action, button_width, icon_ui, paint, pill_at};
use crate::app::action::Action;
use crate::app::lesson::ViewCommand;
use crate::app::screen::Dialog;
use crate::app::story::Offer;
use crate::picture::{Banner, Camera, Canvas, Controls, Layout, Pane, Scene, Story, Tone, Zone};
use crate::text::t;

/// The side of the button in each pane's corner.
const CORNER: f32 = 30.0;
/// The height of the line of progress at the bottom of Present.
const PROGRESS_HEIGHT: f32 = 6.0;

/// How the panes were last laid out, so that a test can draw them as the window did.
#[cfg(test)]
#[derive(Clone)]
pub(crate) struct Arrangement {
    pub style: crate::picture::Style,
    pub layout: Layout,
    pub controls: Controls,
}

#[cfg(test)]
impl Arrangement {
    pub fn last(ctx: &egui::Context) -> Self {
        ctx.data(|data| data.get_temp(Id::unique("arrangement"))).expect("a frame has been drawn")
    }

    fn remember(self, ctx: &egui::Context) {
        ctx.data_mut(|data| data.insert_temp(Id::unique("arrangement"), self));
    }
}

/// Draws the stage in `page`. Returns the text of the story, for a screen reader.
pub(super) fn stage_ui(ui: &mut Ui, cx: &mut UiContext<'_>, page: Rect) -> String {
    let state = cx.state;
    let mut story = state.narration().story();
    if cx.form.is_small() && story.is_note && story.tone == Tone::Plain {
        // The panes tell what the step did, and need the room.
        story.detail.clear();
    }
    // The first screen plays on by itself, and its counter goes along.
    let is_welcome = state.workspace().welcome().is_some();
    let scene = Scene {
        scenario: state.scenario(),
        searches: state.searches(),
        cursor: cx.show.motion.filter(|_| is_welcome).map_or(state.cursor(), |motion| motion.to),
        show: cx.show,
        story: &story,
        only: state.enlarged(),
        has_code: state.workspace().has_code(),
    };

    let is_presenting = state.workspace().is_presenting();
    let transport = Transport::new(cx, page, scene.counter_width(cx.style));
    let window = ui.max_rect();
    let bar = window.with_min_y(transport.top() - 5.0);
    let has_controls = presence::has_controls(ui, cx, bar);
    // In Present the bar lies over the panes while it is there, so that they keep still.
    let progress = window.with_min_y(window.bottom() - PROGRESS_HEIGHT);
    let is_bar_over_panes = is_presenting && state.workspace().panel().is_none();
    let bottom = if is_bar_over_panes { progress.top() - 4.0 } else { bar.top() };
    let rect = page.with_max_y(bottom.max(page.top()));

    let mut offers = state.narration().offers();
    offers.retain(|offer| has_controls || offer.card.is_some());
    let (mut layout, mut controls) = lay_out(cx, &scene, rect, &offers);
    if layout.banner.is_cut {
        offers.push(Offer::new(t!(cx.lang, "offer-read-on"), Dialog::Story));
        (layout, controls) = lay_out(cx, &scene, rect, &offers);
    }
    let has_buttons_in = |pane| layout.first(pane).filter(|_| has_controls);
    let switcher = has_buttons_in(Pane::Visited).and_then(|pane| Switcher::fitting(cx, pane));
    controls.switcher = switcher.as_ref().map_or(0.0, Switcher::width);
    let languages = has_buttons_in(Pane::Code).and_then(|pane| languages::place(cx, pane));
    controls.languages = languages.map_or(0.0, |rect| rect.width());
    #[cfg(test)]
    Arrangement { style: cx.style, layout: layout.clone(), controls: controls.clone() }.remember(ui.ctx());

    let zones = panes_ui(ui, cx, page, |canvas| {
        let pointer = canvas.pointer;
        canvas.pointer = pointer.filter(|&pointer| has_controls && !bar.contains(pointer));
        scene.draw(canvas, &layout, &controls);
        canvas.pointer = pointer;
        if is_presenting {
            scene.draw_progress(canvas, layout.banner.rect, progress);
        }
        if has_controls {
            if is_presenting {
                canvas.fill(bar, 0.0, canvas.style.theme.page);
            }
            scene.draw_timeline(canvas, transport.timeline);
        }
    });
    story_ui(ui, layout.banner.rect, &story);

    let mut placed: Vec<_> = offers.into_iter().zip(layout.banner.buttons.iter().copied()).collect();
    if let Some(onward) = state.narration().onward().filter(|_| has_controls) {
        placed.push((onward, transport.onward));
    }
    offers::offers_ui(ui, cx, placed);
    if has_controls {
        corners_ui(ui, cx, &layout, bar);
        if let Some(switcher) = switcher {
            switcher.show(ui, cx);
        }
        if let Some(rect) = languages {
            languages::languages_ui(ui, cx, rect);
        }
        zoom_buttons_ui(ui, cx, &zones);
        transport.show(ui, cx, &scene);
    }
    if let Some((panel, rect)) = state.workspace().panel().zip(layout.panel) {
        panel_ui(ui, cx, panel, rect);
    }

    if zones != state.player().viewer().zones() {
        cx.push(ViewCommand::Drawn(zones));
    }
    story.text()
}

/// Paints what `draw` draws, and acts on the pointer there. Returns the zones of the picture.
fn panes_ui(ui: &Ui, cx: &mut UiContext<'_>, page: Rect, draw: impl FnOnce(&mut Canvas)) -> Vec<Zone> {
    let surface = ui.interact(page, Id::unique("panes"), Sense::CLICK | Sense::DRAG);
    // A click beside an open menu only closes the menu.
    let has_menu = ui.ctx().any_popup_open() || Popup::is_any_open(ui.ctx());
    let pointer = if has_menu { None } else { surface.hover_pos().or(surface.interact_pointer_pos()) };

    let mut canvas = Canvas::new(cx.style, pointer);
    draw(&mut canvas);
    paint(&ui.painter().with_clip_rect(page.expand(6.0)), std::mem::take(&mut canvas.shapes), cx.paint_cache);
    pointer::pointer_ui(ui, cx, &surface, &canvas);
    canvas.zones
}

/// The story is part of the picture, so a screen reader needs a widget that stands for it.
fn story_ui(ui: &Ui, rect: Rect, story: &Story) {
    let strip = ui.interact(rect, Id::unique("story"), Sense::hover());
    strip.widget_info(|| WidgetInfo::labeled(Role::Label, true, story.text()));
    ui.ctx().accesskit_node_builder(strip.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

fn button_size(cx: &UiContext<'_>, label: &str) -> Vec2 {
    vec2(button_width(cx, label), Banner::button_height(cx.style.size))
}

fn lay_out(cx: &UiContext<'_>, scene: &Scene<'_>, rect: Rect, offers: &[Offer]) -> (Layout, Controls) {
    let controls = Controls {
        form: cx.form,
        story: offers.iter().map(|offer| offers::size_of(cx, offer)).collect(),
        are_choices: offers.iter().any(|offer| offer.card.is_some()),
        counter: if cx.state.workspace().is_presenting() { scene.counter_width(cx.style) * 0.7 } else { 0.0 },
        corner: CORNER - 4.0,
        switcher: 0.0,
        languages: 0.0,
        has_panel: cx.state.workspace().panel().is_some(),
    };
    (scene.layout(cx.style, rect, &controls), controls)
}

/// The button that enlarges each pane, unless the `bar` covers its place.
fn corners_ui(ui: &Ui, cx: &mut UiContext<'_>, layout: &Layout, bar: Rect) {
    let icon = if cx.state.enlarged().is_some() { Icon::Shrink } else { Icon::Enlarge };
    for &(pane, _, rect) in layout.panes.iter().filter(|(.., rect)| rect.size().min_elem() >= CORNER) {
        let action = Action::enlarging(pane);
        let label = if icon == Icon::Shrink { t!(cx.lang, "all-panes") } else { action.label(cx.lang) };
        let corner =
            Rect::from_min_size(rect.min + vec2(2.0, ((rect.height() - CORNER) / 2.0).min(2.0)), Vec2::splat(CORNER));
        if corner.bottom() <= bar.top() + 2.0 {
            bind_action(icon_ui(ui, cx, corner, icon, &label), cx, action);
        }
    }
}

/// A way out of each close-up, and back to it.
fn zoom_buttons_ui(ui: &mut Ui, cx: &mut UiContext<'_>, zones: &[Zone]) {
    for (pane, camera) in [(Pane::Board, cx.show.board_camera), (Pane::Visited, cx.show.visited_camera)] {
        let Some(lens) = zones.iter().find_map(|zone| zone.lens_of(pane)) else { continue };
        let is_automatic = camera == Camera::default();
        let (label, camera) = if lens.is_zoomed() && is_automatic {
            (t!(cx.lang, "show-all"), lens.zoomed(0.0, None))
        } else if lens.is_zoomed() {
            (Action::ZoomReset.label(cx.lang), Camera::default())
        } else if lens.has_close_up && !is_automatic {
            (t!(cx.lang, "show-close-up"), Camera::default())
        } else {
            continue;
        };
        let size = button_size(cx, &label);
        // Many searches end in the bottom right corner, and the button must not cover that.
        let corner = if lens.shows_bottom_right() { lens.viewport.min } else { lens.viewport.max - size };
        let name = format!("zoom {pane:?}");
        let rect = Rect::from_min_size(corner, size);
        if pill_at(ui, cx, &name, rect, &label, false).clicked() {
            cx.push(ViewCommand::Aim(pane, camera));
        }
    }
}
