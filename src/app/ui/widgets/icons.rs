//! Round buttons with a symbol. The font has none of these, so they are drawn.

use egui::{Id, Rect, Response, Role, Sense, Shape, Stroke, Ui, WidgetInfo, vec2};

use super::context::UiContext;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    Enlarge,
    Shrink,
    Menu,
    Close,
}

pub(crate) fn icon_ui(ui: &Ui, cx: &UiContext<'_>, rect: Rect, icon: Icon, label: &str) -> Response {
    let id = Id::unique(("icon", rect.min.x as i32, rect.min.y as i32));
    let (theme, response) = (cx.style.theme, ui.interact(rect, id, Sense::click()));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    let (fill, color) = match icon {
        Icon::Play | Icon::Pause => (theme.ink, theme.card),
        _ if response.hovered() => (theme.hover, theme.ink),
        Icon::Enlarge | Icon::Shrink => (egui::Color32::TRANSPARENT, theme.muted),
        _ => (egui::Color32::TRANSPARENT, theme.ink),
    };
    let ring = if response.has_focus() { ui.visuals().widgets.active.bg_stroke } else { Stroke::NONE };
    ui.painter().circle(rect.center(), rect.size().min_elem() / 2.0, fill, ring);

    let facing = if matches!(icon, Icon::First | Icon::Back) { -1.0 } else { 1.0 };
    let points = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| rect.center() + vec2(x, y) * facing).collect();
    let line = |through: &[(f32, f32)], width: f32| Shape::line(points(through), Stroke::new(width, color));
    let bar = |x: f32, width: f32| line(&[(x, -7.5), (x, 7.5)], width);
    let triangle = |x: f32| Shape::convex_polygon(points(&[(x, -7.5), (x + 12.0, 0.0), (x, 7.5)]), color, Stroke::NONE);
    let corners = |tip: f32, end: f32| {
        let signs = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
        signs.map(|(x, y)| line(&[(x * end, y * tip), (x * tip, y * tip), (x * tip, y * end)], 1.6)).into()
    };
    ui.painter().extend(match icon {
        Icon::Pause => vec![bar(-4.0, 4.0), bar(4.0, 4.0)],
        Icon::Play => vec![triangle(-4.5)],
        Icon::First | Icon::Last => vec![triangle(-7.0), bar(6.0, 2.5)],
        Icon::Back | Icon::Forward => vec![line(&[(-3.5, -8.0), (4.5, 0.0), (-3.5, 8.0)], 2.5)],
        Icon::Enlarge => corners(6.0, 2.0),
        Icon::Shrink => corners(2.5, 7.0),
        Icon::Menu => [-6.0, 0.0, 6.0].map(|y| line(&[(-8.0, y), (8.0, y)], 2.0)).into(),
        Icon::Close => [-6.5, 6.5].map(|y| line(&[(-6.5, y), (6.5, -y)], 2.0)).into(),
    });
    response
}
