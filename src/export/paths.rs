//! The outlines of shapes, for the formats that have only paths.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};
use tiny_skia::{Path, PathBuilder};

use crate::picture::{Pen, Shape};

/// The path of a shape, its fill and its pen. `None` for a text, an image or a clip, and for a shape of no size.
pub(super) fn outline(shape: &Shape) -> Option<(Path, Color32, Pen)> {
    Some(match shape {
        Shape::Rect { rect, radius, fill, pen } => (rounded(*rect, *radius)?, *fill, *pen),
        Shape::Circle { centre, radius, fill, pen } => {
            (PathBuilder::from_circle(centre.x, centre.y, *radius)?, *fill, *pen)
        }
        Shape::Polygon { points, fill, pen } => (polygon(points)?, *fill, *pen),
        Shape::Line { points, pen } => (through(points)?.finish()?, Color32::TRANSPARENT, *pen),
        Shape::Text(_) | Shape::Image(_) | Shape::Clip(_) => return None,
    })
}

pub(super) fn polygon(points: &[Pos2]) -> Option<Path> {
    let mut path = through(points)?;
    path.close();
    path.finish()
}

fn through(points: &[Pos2]) -> Option<PathBuilder> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    for point in rest {
        path.line_to(point.x, point.y);
    }
    Some(path)
}

pub(super) fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    /// With its handles this far towards the corner, a curve is all but a quarter of a circle.
    const KAPPA: f32 = 0.5523;

    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    if radius == 0.0 {
        return polygon(&corners);
    }
    let mut path = PathBuilder::new();
    path.move_to(rect.left(), rect.top() + radius);
    for (corner, arriving) in corners.into_iter().zip([Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]) {
        let before = corner - arriving * radius;
        let after = corner - arriving.rot90() * radius;
        path.line_to(before.x, before.y);
        let [first, second] = [before, after].map(|end| end.lerp(corner, KAPPA));
        path.cubic_to(first.x, first.y, second.x, second.y, after.x, after.y);
    }
    path.close();
    path.finish()
}
