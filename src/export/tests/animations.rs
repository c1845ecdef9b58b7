//! GIFs, whose frames are painted and written only where they change.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use itertools::Itertools as _;

use super::bundled_lesson;
use crate::export::gif::Animation;
use crate::export::glyphs::Shaper;
use crate::export::repaint::Screen;
use crate::export::{Export, ImageFormat, Options, PopChoice, raster};
use crate::picture::{Pen, Shape, Style, Theme, TypeScale};
use crate::scenario::{Scenario, View};
use crate::testing::searched;
use crate::text::Lang;

/// The coarse step by which a palette tells colours apart.
const PALETTE_ERROR: u8 = 32;
const SIZE: Vec2 = Export::SIZE;

/// A GIF, and the shapes of each of its frames.
struct Film {
    name: &'static str,
    page: Color32,
    frames: Vec<Vec<Shape>>,
    bytes: Vec<u8>,
}

/// Between them they have every kind of shape, slanted images and panes that scroll.
fn films() -> impl Iterator<Item = Film> {
    let cases = [
        ("log-full-size", View::Layers, 140, Theme::LIGHT, Lang::En),
        ("log-first", View::Stacked, 0, Theme::DARK, Lang::Ko),
        ("log-first", View::Tree, 10, Theme::LIGHT, Lang::Ko),
        ("coins-full-size", View::Matrix, 200, Theme::DARK, Lang::En),
        ("keys-six-keys", View::Slices, 100, Theme::LIGHT, Lang::En),
        ("coins-ten-presses", View::Nested, 8, Theme::LIGHT, Lang::En),
    ];
    cases.into_iter().map(|(name, view, from, theme, lang)| {
        let scenario = Scenario { view, ..bundled_lesson(name) };
        let searches = searched(&scenario);
        let style = Style { theme, lang, size: TypeScale::DESK };
        let options = Options::plain(&scenario, ImageFormat::Gif, PopChoice::Pops { from, to: Some(from + 7) }, style);
        let mut export = Export::new(scenario, options);
        let mut frames = Vec::new();
        loop {
            let frame = export.next_frame(&searches).unwrap();
            frames.push(frame.shapes.clone());
            if let Some(file) = export.add(frame).unwrap() {
                return Film { name, page: theme.page, frames, bytes: file.bytes };
            }
        }
    })
}

fn from_scratch(shapes: &[Shape], page: Color32) -> Vec<Color32> {
    let mut screen = Screen::new(SIZE, page);
    screen.show(shapes.to_vec(), &mut Shaper::default());
    screen.pixels().to_vec()
}

fn stored_frames(bytes: &[u8]) -> Vec<gif::Frame<'static>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.read_info(bytes).unwrap().into_iter().map(Result::unwrap).collect()
}

/// What a viewer shows at each frame.
fn played(bytes: &[u8]) -> Vec<Vec<Color32>> {
    let width = SIZE.x as usize;
    let mut shown = vec![Color32::TRANSPARENT; width * SIZE.y as usize];
    let play = |frame: gif::Frame<'_>| {
        let places = (frame.top..frame.top + frame.height).cartesian_product(frame.left..frame.left + frame.width);
        for ((y, x), &[red, green, blue, alpha]) in places.zip(frame.buffer.as_chunks().0) {
            if alpha > 0 {
                shown[usize::from(y) * width + usize::from(x)] = Color32::from_rgb(red, green, blue);
            }
        }
        shown.clone()
    };
    stored_frames(bytes).into_iter().map(play).collect()
}

/// How many pixels differ by more than `tolerance` in any of their values.
fn differing(one: &[Color32], other: &[Color32], tolerance: u8) -> usize {
    let differ = |(a, b): &(&Color32, &Color32)| (0..4).any(|value| a[value].abs_diff(b[value]) > tolerance);
    one.iter().zip_eq(other).filter(differ).count()
}

#[test]
fn every_frame_of_a_gif_is_that_frame_painted_from_scratch() {
    for Film { name, page, frames, bytes } in films() {
        for (index, (shapes, shown)) in frames.iter().zip_eq(played(&bytes)).enumerate() {
            assert_eq!(differing(&shown, &from_scratch(shapes, page), PALETTE_ERROR), 0, "{name}, frame {index}");
        }
    }
}

#[test]
fn repainting_what_has_changed_leaves_no_pixel_behind() {
    for Film { name, page, frames, .. } in films() {
        let mut screen = Screen::new(SIZE, page);
        let mut shaper = Shaper::default();
        for (index, shapes) in frames.iter().enumerate() {
            screen.show(shapes.clone(), &mut shaper);
            assert_eq!(differing(screen.pixels(), &from_scratch(shapes, page), 0), 0, "{name}, frame {index}");
        }
    }
}

#[test]
fn a_frame_looks_as_it_does_in_a_png() {
    /// The edge of a glyph may be a quarter of a pixel away.
    const EDGE_ERROR: u8 = 64;
    /// Where an edge runs just through the centres of pixels, the two painters may round it differently.
    const MAX_STRAY_PIXELS: usize = 50;
    for Film { name, page, frames, .. } in films() {
        let png = raster::draw(&frames[0], SIZE, 1.0, page, &mut Shaper::default());
        let png = png.pixels().iter().map(|pixel| Color32::from_rgb(pixel.red(), pixel.green(), pixel.blue()));
        let png = png.collect_vec();
        let stray = differing(&from_scratch(&frames[0], page), &png, EDGE_ERROR);
        assert!(stray <= MAX_STRAY_PIXELS, "{name}: {stray}");
    }
}

fn dot(centre: Pos2) -> Shape {
    Shape::Circle { centre, radius: 8.0, fill: Color32::RED, pen: Pen::NONE }
}

fn gif_of(frames: &[Vec<Shape>]) -> Vec<u8> {
    let mut animation = Animation::new(SIZE, Color32::WHITE).unwrap();
    let mut shaper = Shaper::default();
    for shapes in frames {
        animation.add(shapes.clone(), 4, &mut shaper).unwrap();
    }
    animation.finish().unwrap()
}

#[test]
fn a_frame_in_which_one_small_shape_moves_takes_few_bytes() {
    let still = films().next().unwrap().frames.remove(0);
    let with_dot = |step: u8| [still.clone(), vec![dot(pos2(600.0 + 2.3 * f32::from(step), 300.0))]].concat();
    let frames = (0..=10).map(with_dot).collect_vec();
    let each = (gif_of(&frames).len() - gif_of(&frames[..1]).len()) / 10;
    assert!(each < 600, "{each}");
}

#[test]
fn a_frame_has_only_the_rectangle_that_changes_or_else_one_pixel() {
    let frames = [100.0, 110.0, 110.0].map(|x| vec![dot(pos2(x, 50.0))]);
    let stored = stored_frames(&gif_of(&frames));
    let rects = stored.iter().map(|frame| [frame.left, frame.top, frame.width, frame.height]).collect_vec();
    assert_eq!(rects, [[0, 0, 1280, 720], [92, 42, 26, 16], [0, 0, 1, 1]]);
}

#[test]
fn a_change_of_order_or_of_a_clip_alone_is_repainted() {
    let red = dot(pos2(50.0, 50.0));
    let blue = Shape::Circle { centre: pos2(54.0, 50.0), radius: 8.0, fill: Color32::BLUE, pen: Pen::NONE };
    let clipped = |width| vec![Shape::Clip(Some(Rect::from_min_size(Pos2::ZERO, vec2(width, 99.0)))), red.clone()];
    let frames = [vec![red.clone(), blue.clone()], vec![blue, red.clone()], clipped(55.0), clipped(52.0), clipped(0.0)];
    for (index, (shapes, shown)) in frames.iter().zip_eq(played(&gif_of(&frames))).enumerate() {
        assert_eq!(differing(&shown, &from_scratch(shapes, Color32::WHITE), 0), 0, "frame {index}");
    }
}
