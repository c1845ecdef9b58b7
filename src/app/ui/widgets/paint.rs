//! A picture's shapes, painted by egui.

use egui::epaint::{CircleShape, RectShape, Vertex};
use egui::{Color32, ColorImage, Mesh, Painter, Stroke, StrokeKind, TextureHandle, TextureId, TextureOptions, pos2};

use super::labels::Labels;
use crate::picture::{Image, Pen, Shape};

/// A small and plain image is cheaper as a few quads than as a texture of its own.
const MAX_MESH_PIXELS: usize = 3000;
const MAX_QUADS: usize = 64;

/// What painting keeps from one frame to the next.
#[derive(Default)]
pub(crate) struct PaintCache {
    textures: Textures,
    labels: Labels,
}

impl PaintCache {
    pub fn begin_frame(&mut self, painter: &Painter) {
        self.textures.handles.truncate(std::mem::take(&mut self.textures.used));
        self.labels.begin_frame(painter);
    }
}

/// Textures are reused from frame to frame, in the order that they are asked for.
#[derive(Default)]
struct Textures {
    handles: Vec<TextureHandle>,
    used: usize,
}

impl Textures {
    fn upload(&mut self, ctx: &egui::Context, image: ColorImage) -> TextureId {
        match self.handles.get_mut(self.used) {
            Some(handle) => handle.set(image, TextureOptions::NEAREST),
            None => self.handles.push(ctx.load_texture("cells", image, TextureOptions::NEAREST)),
        }
        self.used += 1;
        self.handles[self.used - 1].id()
    }
}

pub(crate) fn paint(base: &Painter, shapes: Vec<Shape>, cache: &mut PaintCache) {
    let mut painter = base.clone();
    for shape in shapes {
        let painted = match shape {
            Shape::Clip(rect) => {
                painter = match rect {
                    Some(rect) => base.with_clip_rect(rect),
                    None => base.clone(),
                };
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
                cache.labels.paint(&painter, text);
                continue;
            }
            Shape::Image(image) => mesh(painter.ctx(), image, &mut cache.textures).into(),
        };
        painter.add(painted);
    }
}

fn stroke(pen: Pen) -> Stroke {
    Stroke::new(pen.width, pen.color)
}

fn mesh(ctx: &egui::Context, image: Image, textures: &mut Textures) -> Mesh {
    let [width, height] = image.size;
    let is_simple = image.pixels.len() <= MAX_MESH_PIXELS && image.runs().nth(MAX_QUADS).is_none();
    if is_simple || width.max(height) > ctx.input(|input| input.max_texture_side) {
        mesh_of_runs(&image)
    } else {
        textured_mesh(ctx, image, textures)
    }
}

/// One quad for each run of equal pixels in a row.
fn mesh_of_runs(image: &Image) -> Mesh {
    let mut mesh = Mesh::default();
    for (y, xs, color) in image.runs() {
        let corners = [(xs.start, y), (xs.end, y), (xs.start, y + 1), (xs.end, y + 1)];
        add_quad(&mut mesh, corners.map(|(x, y)| Vertex::untextured(image.at(x, y), color)));
    }
    mesh
}

/// One quad, with the image as its texture.
fn textured_mesh(ctx: &egui::Context, image: Image, textures: &mut Textures) -> Mesh {
    let [width, height] = image.size;
    let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Vertex {
        pos: image.at(x * width, y * height),
        uv: pos2(x as f32, y as f32),
        color: Color32::WHITE,
    });
    let mut mesh = Mesh::with_texture(textures.upload(ctx, ColorImage::new(image.size, image.pixels)));
    add_quad(&mut mesh, corners);
    mesh
}

fn add_quad(mesh: &mut Mesh, corners: [Vertex; 4]) {
    let first = mesh.vertices.len() as u32;
    mesh.vertices.extend(corners);
    mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
}
