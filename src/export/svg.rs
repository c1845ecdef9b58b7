//! Shapes to SVG. Each text is there twice: as outlines to see, and as clear text to search and copy.

use std::collections::BTreeSet;

use base64::Engine as _;
use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};
use itertools::Itertools as _;
use tiny_skia::PathSegment;

use super::glyphs::{self, Glyph, Shaper};
use super::raster;
use crate::picture::{Image, Pen, Shape, Text};

/// An image with more runs than this is smaller as a PNG.
const MAX_RUNS: usize = 1500;

pub(super) fn write(shapes: &[Shape], size: Vec2, page: Color32, title: &str, shaper: &mut Shaper) -> String {
    let mut used = BTreeSet::new();
    let body = shapes.iter().enumerate().map(|(index, shape)| element(shape, index, shaper, &mut used)).join("\n");
    let glyphs = used.into_iter().map(|used| glyph(used, shaper)).join("\n");
    let Vec2 { x: width, y: height } = size;
    let title = escaped(title);
    let page = paint(page, Pen::NONE);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" font-family=\"Pretendard, sans-serif\">\n\
         <title>{title}</title>\n<defs>\n{glyphs}\n</defs>\n<rect width=\"100%\" height=\"100%\" {page}/>\n{body}\n</svg>\n"
    )
}

fn element(shape: &Shape, index: usize, shaper: &mut Shaper, used: &mut BTreeSet<Glyph>) -> String {
    match shape {
        Shape::Rect { rect, radius, fill, pen } => {
            format!(r#"<rect {} rx="{radius:.1}" {}/>"#, bounds(*rect), paint(*fill, *pen))
        }
        Shape::Circle { centre, radius, fill, pen } => {
            format!(r#"<circle cx="{:.1}" cy="{:.1}" r="{radius:.1}" {}/>"#, centre.x, centre.y, paint(*fill, *pen))
        }
        Shape::Polygon { points, fill, pen } => {
            format!(r#"<polygon points="{}" {}/>"#, listed(points), paint(*fill, *pen))
        }
        Shape::Line { points, pen } => {
            format!(r#"<polyline points="{}" {}/>"#, listed(points), paint(Color32::TRANSPARENT, *pen))
        }
        Shape::Text(shown) => text(shown, shaper, used),
        Shape::Image(shown) => image(shown),
        Shape::Clip(Some(rect)) => {
            format!(r#"<clipPath id="c{index}"><rect {}/></clipPath><g clip-path="url(#c{index})">"#, bounds(*rect))
        }
        Shape::Clip(None) => "</g>".to_owned(),
    }
}

fn listed(points: &[Pos2]) -> String {
    points.iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)).join(" ")
}

fn bounds(rect: Rect) -> String {
    format!(r#"x="{:.1}" y="{:.1}" width="{:.1}" height="{:.1}""#, rect.left(), rect.top(), rect.width(), rect.height())
}

fn paint(fill: Color32, pen: Pen) -> String {
    let fill = color_attribute("fill", fill);
    if pen.width > 0.0 {
        format!(r#"{fill} {} stroke-width="{:.1}""#, color_attribute("stroke", pen.color), pen.width)
    } else {
        fill
    }
}

fn color_attribute(name: &str, color: Color32) -> String {
    match color.to_srgba_unmultiplied() {
        [.., 0] => format!(r#"{name}="none""#),
        [red, green, blue, 255] => format!(r##"{name}="#{red:02x}{green:02x}{blue:02x}""##),
        [red, green, blue, alpha] => {
            format!(r##"{name}="#{red:02x}{green:02x}{blue:02x}" {name}-opacity="{:.2}""##, f32::from(alpha) / 255.0)
        }
    }
}

fn text(text: &Text, shaper: &mut Shaper, used: &mut BTreeSet<Glyph>) -> String {
    let shaped = shaper.shape(text);
    used.extend(shaped.glyphs.iter().map(|(glyph, _)| glyph));

    let scale = text.size / glyphs::EM;
    let outlines = shaped.glyphs.iter().map(|&(glyph, offset)| placed(glyph, offset / scale)).join("");
    let Pos2 { x, y } = shaped.start;
    let fill = if text.is_bold {
        let pen = Pen::new(glyphs::BOLD_STROKE * glyphs::EM, text.color);
        format!(r#"{} stroke-linejoin="round""#, paint(text.color, pen))
    } else {
        paint(text.color, Pen::NONE)
    };
    let size = text.size;
    let width = shaped.width;
    let words = escaped(&text.text);
    format!(
        r#"<g transform="translate({x:.1} {y:.1}) scale({scale:.4})" {fill}>{outlines}</g><text x="{x:.1}" y="{y:.1}" font-size="{size}" textLength="{width:.1}" fill-opacity="0">{words}</text>"#
    )
}

/// A use of the outline that [`glyph`] defines.
fn placed(Glyph { face, id }: Glyph, at: Vec2) -> String {
    format!(r##"<use xlink:href="#g{face}-{id}" x="{:.0}" y="{:.0}"/>"##, at.x, at.y)
}

fn glyph(glyph: Glyph, shaper: &mut Shaper) -> String {
    let data = shaper.outline(glyph).map(|path| path.segments().map(path_command).join(""));
    format!(r#"<path id="g{}-{}" d="{}"/>"#, glyph.face, glyph.id, data.unwrap_or_default())
}

fn path_command(segment: PathSegment) -> String {
    let point = |point: tiny_skia::Point| format!("{:.0} {:.0}", point.x, point.y);
    match segment {
        PathSegment::MoveTo(to) => format!("M{}", point(to)),
        PathSegment::LineTo(to) => format!("L{}", point(to)),
        PathSegment::QuadTo(control, to) => format!("Q{} {}", point(control), point(to)),
        PathSegment::CubicTo(first, second, to) => format!("C{} {} {}", point(first), point(second), point(to)),
        PathSegment::Close => "Z".to_owned(),
    }
}

fn image(image: &Image) -> String {
    let Image { origin, across, down, .. } = image;
    let png = if image.runs().count() > MAX_RUNS { image_as_png(image) } else { None };
    let content = png.unwrap_or_else(|| image_as_paths(image));
    let matrix = [across.x, across.y, down.x, down.y, origin.x, origin.y].map(|value| format!("{value:.3}")).join(" ");
    format!(r#"<g transform="matrix({matrix})" shape-rendering="crispEdges">{content}</g>"#)
}

fn image_as_png(image: &Image) -> Option<String> {
    let [width, height] = image.size;
    let png = raster::pixmap_of(image)?.encode_png().ok()?;
    let data = base64::engine::general_purpose::STANDARD.encode(png);
    Some(format!(
        r#"<image width="{width}" height="{height}" style="image-rendering:pixelated" xlink:href="data:image/png;base64,{data}"/>"#
    ))
}

/// One path for each colour, made of a rectangle for each run of pixels.
fn image_as_paths(image: &Image) -> String {
    let mut runs: Vec<_> = image.runs().collect();
    runs.sort_by_key(|(.., color)| color.to_array());
    let mut paths = String::new();
    for same_color in runs.chunk_by(|(.., color), (.., next_color)| color == next_color) {
        let (_, _, color) = same_color[0];
        let data =
            same_color.iter().map(|(y, xs, _)| format!("M{} {y}h{}v1H{}z", xs.start, xs.len(), xs.start)).join("");
        paths += &format!(r#"<path d="{data}" {}/>"#, paint(color, Pen::NONE));
    }
    paths
}

/// XML has no way to write most control characters, so they become spaces.
fn escaped(text: &str) -> String {
    let text = text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
