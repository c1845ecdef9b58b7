//! A picture's shapes, painted by egui.

use egui::epaint::{CircleShape, RectShape, Vertex};
use egui::{
    Color32, ColorImage, FontId, Mesh, Painter, Pos2, Stroke, StrokeKind, TextureHandle, TextureId, TextureOptions,
    Vec2, pos2, vec2,
};
use smallvec::SmallVec;

use crate::picture::{Image, Pen, Shape, Text};
use crate::scenario::composed;

/// An image up to this size is cheaper as a few quads than as a texture of its own.
const MAX_MESH_PIXELS: usize = 3000;

/// Textures are reused from frame to frame, in the order that they are asked for.
#[derive(Default)]
pub(super) struct Textures {
    handles: Vec<TextureHandle>,
    used: usize,
}

impl Textures {
    pub fn begin_frame(&mut self) {
        self.handles.truncate(std::mem::take(&mut self.used));
    }

    fn upload(&mut self, ctx: &egui::Context, image: ColorImage) -> TextureId {
        match self.handles.get_mut(self.used) {
            Some(handle) => handle.set(image, TextureOptions::NEAREST),
            None => self.handles.push(ctx.load_texture("cells", image, TextureOptions::NEAREST)),
        }
        self.used += 1;
        self.handles[self.used - 1].id()
    }
}

pub(super) fn paint(base: &Painter, shapes: Vec<Shape>, textures: &mut Textures) {
    let stroke = |pen: Pen| Stroke::new(pen.width, pen.color);
    let mut painter = base.clone();
    for shape in shapes {
        let painted = match shape {
            Shape::Clip(rect) => {
                painter = rect.map_or_else(|| base.clone(), |rect| base.with_clip_rect(rect));
                continue;
            }
            Shape::Rect { rect, radius, fill, pen } => {
                RectShape::new(rect, radius, fill, stroke(pen), StrokeKind::Middle).into()
            }
            Shape::Circle { centre, radius, fill, pen } => {
                CircleShape { center: centre, radius, fill, stroke: stroke(pen) }.into()
            }
            Shape::Polygon { points, fill, pen } => egui::Shape::convex_polygon(points, fill, stroke(pen)),
            Shape::Line { points, pen } => match *points {
                [from, to] => egui::Shape::line_segment([from, to], stroke(pen)),
                _ => egui::Shape::line(points, stroke(pen)),
            },
            Shape::Text(text) => {
                paint_text(&painter, text);
                continue;
            }
            Shape::Image(image) => mesh(painter.ctx(), image, textures).into(),
        };
        painter.add(painted);
    }
}

/// Shaping a text that egui has not cached is slow, and one frame of a tree can show a hundred new states. Their
/// numbers repeat, so a state such as `(2, 3)` is laid out a number at a time.
fn paint_text(painter: &Painter, Text { text, at, align, size, color, is_mono }: Text) {
    let font = if is_mono { FontId::monospace(size) } else { FontId::proportional(size) };
    let (is_state, text) = (text.starts_with('(') && text.ends_with(')'), composed(text));
    // With no colour of its own, one layout serves every colour.
    let lay_out = |part: &str| painter.layout_no_wrap(part.to_owned(), font.clone(), Color32::PLACEHOLDER);
    let parts: SmallVec<[_; 4]> = text.split_inclusive(|each| is_state && each == ' ').map(lay_out).collect();
    let whole = parts.iter().fold(Vec2::ZERO, |whole, part| vec2(whole.x + part.size().x, part.size().y));
    let mut corner = align.anchor_size(at, whole).min;
    for part in parts {
        let width = part.size().x;
        painter.galley(corner, part, color);
        corner.x += width;
    }
}

fn mesh(ctx: &egui::Context, image: Image, textures: &mut Textures) -> Mesh {
    let [width, height] = image.size;
    if image.pixels.len() <= MAX_MESH_PIXELS || width.max(height) > ctx.input(|input| input.max_texture_side) {
        let mut mesh = Mesh::default();
        for (y, xs, color) in image.runs() {
            let corners = [(xs.start, y), (xs.end, y), (xs.start, y + 1), (xs.end, y + 1)];
            add_quad(&mut mesh, corners.map(|(x, y)| Vertex::untextured(image.at(x, y), color)));
        }
        return mesh;
    }
    let corner =
        |(x, y): (usize, usize)| -> (Pos2, Pos2) { (image.at(x * width, y * height), pos2(x as f32, y as f32)) };
    let corners =
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(corner).map(|(pos, uv)| Vertex { pos, uv, color: Color32::WHITE });
    let mut mesh = Mesh::with_texture(textures.upload(ctx, ColorImage::new(image.size, image.pixels)));
    add_quad(&mut mesh, corners);
    mesh
}

fn add_quad(mesh: &mut Mesh, corners: [Vertex; 4]) {
    let first = mesh.vertices.len() as u32;
    mesh.vertices.extend(corners);
    mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
}
