//! Round buttons with a symbol. The font has none of these, so they are drawn.

use egui::{Color32, Id, Pos2, Rect, Response, Role, Sense, Shape, Stroke, Ui, WidgetInfo, vec2};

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
    let theme = cx.style.theme;
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    let (fill, color) = match icon {
        Icon::Play | Icon::Pause => (theme.ink, theme.card),
        _ if response.hovered() => (theme.hover, theme.ink),
        Icon::Enlarge | Icon::Shrink => (Color32::TRANSPARENT, theme.muted),
        _ => (Color32::TRANSPARENT, theme.ink),
    };
    let ring = if response.has_focus() { ui.visuals().widgets.active.bg_stroke } else { Stroke::NONE };
    ui.painter().circle(rect.center(), rect.size().min_elem() / 2.0, fill, ring);

    let facing = if matches!(icon, Icon::First | Icon::Back) { -1.0 } else { 1.0 };
    ui.painter().extend(Sketch { centre: rect.center(), facing, color }.of(icon));
    response
}

/// Makes shapes from points that are given as offsets from the centre of a button.
struct Sketch {
    centre: Pos2,
    /// 1 for a symbol as it is written here, and -1 to turn it half round.
    facing: f32,
    color: Color32,
}

impl Sketch {
    fn of(&self, icon: Icon) -> Vec<Shape> {
        match icon {
            Icon::Pause => vec![self.bar(-4.0, 4.0), self.bar(4.0, 4.0)],
            Icon::Play => vec![self.triangle(-4.5)],
            Icon::First | Icon::Last => vec![self.triangle(-7.0), self.bar(6.0, 2.5)],
            Icon::Back | Icon::Forward => vec![self.line(&[(-3.5, -8.0), (4.5, 0.0), (-3.5, 8.0)], 2.5)],
            Icon::Enlarge => self.corners(6.0, 2.0),
            Icon::Shrink => self.corners(2.5, 7.0),
            Icon::Menu => [-6.0, 0.0, 6.0].map(|y| self.line(&[(-8.0, y), (8.0, y)], 2.0)).into(),
            Icon::Close => [-6.5, 6.5].map(|y| self.line(&[(-6.5, y), (6.5, -y)], 2.0)).into(),
        }
    }

    fn points(&self, offsets: &[(f32, f32)]) -> Vec<Pos2> {
        offsets.iter().map(|&(x, y)| self.centre + vec2(x, y) * self.facing).collect()
    }

    fn line(&self, through: &[(f32, f32)], width: f32) -> Shape {
        Shape::line(self.points(through), Stroke::new(width, self.color))
    }

    fn bar(&self, x: f32, width: f32) -> Shape {
        self.line(&[(x, -7.5), (x, 7.5)], width)
    }

    fn triangle(&self, x: f32) -> Shape {
        Shape::convex_polygon(self.points(&[(x, -7.5), (x + 12.0, 0.0), (x, 7.5)]), self.color, Stroke::NONE)
    }

    /// Four right angles. They point outwards if `tip` is further from the centre than `end`.
    fn corners(&self, tip: f32, end: f32) -> Vec<Shape> {
        let signs = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
        signs.map(|(x, y)| self.line(&[(x * end, y * tip), (x * tip, y * tip), (x * tip, y * end)], 1.6)).into()
    }
}
