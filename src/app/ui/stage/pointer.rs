//! The mouse and fingers on the panes, as commands.

use egui::{CursorIcon, PointerButton, Pos2, Response, Ui, Vec2};

use crate::app::document::{EditCommand, GraphCommand};
use crate::app::lesson::{StepCommand, ViewCommand};
use crate::app::ui::widgets::UiContext;
use crate::picture::{Canvas, Lens, Pane, Pointed, Zone};

/// Turning the wheel by this many points zooms by a factor of e. Fewer would be quicker and less exact.
const WHEEL_POINTS_PER_ZOOM: f32 = 160.0;
/// A long queue scrolls from end to end in this many points, so that its back is never far.
const POINTS_PER_QUEUE: f32 = 2000.0;
/// A short queue scrolls by one entry in 40 points.
const MIN_ENTRIES_PER_POINT: f32 = 0.025;

/// In points.
const MIN_VERTEX_DRAG: f32 = 6.0;

pub(super) fn pointer_ui(ui: &Ui, cx: &mut UiContext<'_>, surface: &Response, canvas: &Canvas) {
    let has_moved = ui.input(|input| input.pointer.delta() != Vec2::ZERO);
    // A cell that the keyboard has chosen stays chosen until the mouse moves.
    let is_chosen_by_keyboard = matches!(cx.show.pointed, Some(Pointed::Cell(_))) && cx.show.is_editing && !has_moved;
    if canvas.pointed != cx.show.pointed && !is_chosen_by_keyboard {
        cx.push(ViewCommand::Point(canvas.pointed));
    }
    if cx.show.is_editing {
        graph_editing_ui(cx, surface, canvas);
        editing_ui(ui, cx, surface, canvas.pointed);
    }
    if canvas.pointed == Some(Pointed::Cost) {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }

    let Some(pointer) = canvas.pointer else { return };
    // A drag belongs to the zone that it began in.
    let anchor = match ui.input(|input| input.pointer.press_origin()) {
        Some(origin) if surface.is_pointer_button_down_on() => origin,
        _ => pointer,
    };
    match canvas.zones.iter().rfind(|zone| zone.rect().contains(anchor)) {
        Some(Zone::Timeline(scrubber)) => return timeline_ui(ui, cx, surface, scrubber.pop_at(pointer.x)),
        Some(&Zone::Camera(pane, lens)) => camera_ui(ui, cx, surface, pane, lens, pointer),
        Some(&Zone::Queue { max_skip, .. }) => queue_ui(ui, cx, surface, max_skip),
        Some(&Zone::Source { first, last_first, .. }) => source_ui(ui, cx, surface, first, last_first),
        None => {}
    }
    if surface.clicked() && !matches!(canvas.pointed, Some(Pointed::Cell(_))) {
        cx.push(StepCommand::Click(canvas.pointed));
    }
}

fn timeline_ui(ui: &Ui, cx: &mut UiContext<'_>, surface: &Response, pointed_pop: u32) {
    ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
    let cursor = pointed_pop.into();
    let is_sought = surface.clicked() || (surface.is_pointer_button_down_on() && !cx.show.hides_future);
    if is_sought && cursor != cx.state.cursor() {
        cx.push(StepCommand::Seek(cursor));
    }
}

fn source_ui(ui: &Ui, cx: &mut UiContext<'_>, surface: &Response, first: u32, last_first: u32) {
    let lines = scrolled(ui, surface, 1.0 / cx.style.size.body);
    if lines != 0 {
        cx.push(ViewCommand::ScrollSource((i64::from(first) + lines).clamp(1, last_first.into()) as u32));
    }
}

fn camera_ui(ui: &Ui, cx: &mut UiContext<'_>, surface: &Response, pane: Pane, lens: Lens, pointer: Pos2) {
    let pinch = ui.input(|input| input.zoom_delta());
    let wheel = ui.input(|input| input.smooth_scroll_delta.y);
    let factor = pinch * (wheel / WHEEL_POINTS_PER_ZOOM).exp();
    let is_painting = pane == Pane::Board && cx.show.is_editing && surface.dragged_by(PointerButton::Primary);
    if factor != 1.0 {
        cx.push(ViewCommand::Aim(pane, lens.zoomed(factor, Some(pointer))));
    } else if surface.drag_delta() != Vec2::ZERO && !is_painting {
        cx.push(ViewCommand::Aim(pane, lens.panned(surface.drag_delta())));
    }
}

fn queue_ui(ui: &Ui, cx: &mut UiContext<'_>, surface: &Response, max_skip: u32) {
    let entries = scrolled(ui, surface, (max_skip as f32 / POINTS_PER_QUEUE).max(MIN_ENTRIES_PER_POINT));
    if entries != 0 {
        cx.push(ViewCommand::ScrollQueue(entries));
    }
}

/// How many whole items the wheel or a drag has moved by. The fraction is kept for the next frame.
fn scrolled(ui: &Ui, surface: &Response, items_per_point: f32) -> i64 {
    let points = ui.input(|input| input.smooth_scroll_delta) + surface.drag_delta();
    ui.data_mut(|data| {
        let pending: &mut f32 = data.get_temp_mut_or_default(surface.id);
        let items = *pending - (points.x + points.y) * items_per_point;
        *pending = items.fract();
        items.trunc() as i64
    })
}

fn graph_editing_ui(cx: &mut UiContext<'_>, surface: &Response, canvas: &Canvas) {
    let Some(place) = canvas.pointed_place else { return };
    let is_held_still = cx.show.dragged_vertex.is_some_and(|(_, last)| last == place);
    // A finger never keeps quite still, so it takes more than egui's drag to move a vertex.
    let has_moved = surface.total_drag_delta().is_some_and(|delta| delta.length() > MIN_VERTEX_DRAG)
        || cx.show.dragged_vertex.is_some();
    if surface.dragged_by(PointerButton::Primary) && has_moved && !is_held_still {
        cx.push(EditCommand::Graph(GraphCommand::DragTo(place)));
    } else if surface.clicked() && canvas.pointed.is_none() {
        cx.push(EditCommand::Graph(GraphCommand::ClickAt(place)));
    }
}

fn editing_ui(ui: &Ui, cx: &mut UiContext<'_>, surface: &Response, pointed: Option<Pointed>) {
    let is_pressed = ui.input(|input| input.pointer.primary_pressed());
    let is_released = ui.input(|input| input.pointer.primary_released());
    if let Some(Pointed::Cell(cell)) = pointed {
        if is_pressed {
            cx.push(EditCommand::Press(cell));
        } else if surface.dragged_by(PointerButton::Primary) && cx.show.pointed != pointed {
            cx.push(EditCommand::Drag(cell));
        } else if surface.secondary_clicked() {
            cx.push(EditCommand::Erase(cell));
        }
    }
    if is_released {
        cx.push(EditCommand::Release);
    }
}
