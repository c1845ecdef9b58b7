//! The mouse and fingers on the panes, as commands.

use egui::{CursorIcon, PointerButton, Pos2, Response, Ui, Vec2};

use crate::app::document::EditCommand;
use crate::app::lesson::{StepCommand, ViewCommand};
use crate::app::ui::widgets::UiContext;
use crate::picture::{Canvas, Lens, Pane, Pointed, Zone};

pub(super) fn pointer_ui(ui: &Ui, cx: &mut UiContext<'_>, surface: &Response, canvas: &Canvas) {
    let (origin, has_moved) = ui.input(|input| (input.pointer.press_origin(), input.pointer.delta() != Vec2::ZERO));
    // A cell that the keyboard has chosen stays chosen until the mouse moves.
    let is_keyboards = matches!(cx.show.pointed, Some(Pointed::Cell(_))) && cx.show.is_editing && !has_moved;
    if canvas.pointed != cx.show.pointed && !is_keyboards {
        cx.push(ViewCommand::Point(canvas.pointed));
    }
    if cx.show.is_editing {
        editing_ui(ui, cx, surface, canvas.pointed);
    }
    if canvas.pointed == Some(Pointed::Cost) {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    let Some(pointer) = canvas.pointer else { return };
    // A drag belongs to the zone that it began in.
    let anchor = origin.filter(|_| surface.is_pointer_button_down_on()).unwrap_or(pointer);
    match canvas.zones.iter().find(|zone| zone.rect().contains(anchor)) {
        Some(Zone::Timeline(scrubber)) => {
            ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
            let cursor = scrubber.pop_at(pointer.x).into();
            let is_sought = surface.clicked() || (surface.is_pointer_button_down_on() && !cx.show.hides_future);
            if is_sought && cursor != cx.state.cursor() {
                cx.push(StepCommand::Seek(cursor));
            }
            return;
        }
        Some(&Zone::Camera(pane, lens)) => camera_ui(ui, cx, surface, pane, lens, pointer),
        Some(&Zone::Queue { max_skip, .. }) => queue_ui(ui, cx, surface, max_skip),
        Some(&Zone::Source { first, last_first, .. }) => {
            let lines = scrolled(ui, surface, 1.0 / cx.style.size.body);
            if lines != 0 {
                cx.push(ViewCommand::ScrollSource((i64::from(first) + lines).clamp(1, last_first.into()) as u32));
            }
        }
        None => {}
    }
    if surface.clicked() && !matches!(canvas.pointed, Some(Pointed::Cell(_))) {
        cx.push(StepCommand::Click(canvas.pointed));
    }
}

fn camera_ui(ui: &Ui, cx: &mut UiContext<'_>, surface: &Response, pane: Pane, lens: Lens, pointer: Pos2) {
    let (pinch, wheel) = ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta.y));
    let factor = pinch * (wheel / 160.0).exp();
    let is_painting = pane == Pane::Board && cx.show.is_editing && surface.dragged_by(PointerButton::Primary);
    if factor != 1.0 {
        cx.push(ViewCommand::Aim(pane, lens.zoomed(factor, Some(pointer))));
    } else if surface.drag_delta() != Vec2::ZERO && !is_painting {
        cx.push(ViewCommand::Aim(pane, lens.panned(surface.drag_delta())));
    }
}

fn queue_ui(ui: &Ui, cx: &mut UiContext<'_>, surface: &Response, max_skip: u32) {
    // A longer queue scrolls faster, so that its back is never far.
    let entries = scrolled(ui, surface, (max_skip as f32 / 2000.0).max(0.025));
    if entries != 0 {
        cx.push(ViewCommand::ScrollQueue(entries));
    }
}

/// How many whole items the wheel or a drag has moved by. The fraction is kept for the next frame.
fn scrolled(ui: &Ui, surface: &Response, items_per_point: f32) -> i64 {
    let points = ui.input(|input| input.smooth_scroll_delta) + surface.drag_delta();
    ui.data_mut(|data| {
        let owed: &mut f32 = data.get_temp_mut_or_default(surface.id);
        *owed -= (points.x + points.y) * items_per_point;
        std::mem::replace(owed, owed.fract()).trunc() as i64
    })
}

fn editing_ui(ui: &Ui, cx: &mut UiContext<'_>, surface: &Response, pointed: Option<Pointed>) {
    let (is_pressed, is_released) =
        ui.input(|input| (input.pointer.primary_pressed(), input.pointer.primary_released()));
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
