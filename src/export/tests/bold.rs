//! Bold text in each format.

use emath::{Vec2, pos2, vec2};

use super::plain_text;
use crate::export::glyphs::Shaper;
use crate::export::repaint::Screen;
use crate::export::{pdf, raster, svg};
use crate::picture::{Shape, Text, Theme};
use crate::text::Lang;

const SIZE: Vec2 = vec2(160.0, 40.0);

fn label(is_bold: bool) -> Text {
    Text { is_bold, at: pos2(4.0, 4.0), ..plain_text("Queue 큐 (2, 3)") }
}

/// How much more ink the bold label has. `reds` paints shapes on white, and gives the red of each pixel.
fn gain(reds: impl Fn(Vec<Shape>) -> Vec<u8>) -> f32 {
    let ink = |is_bold| reds(vec![Shape::Text(label(is_bold))]).iter().map(|red| f32::from(u8::MAX - red)).sum::<f32>();
    ink(true) / ink(false)
}

#[test]
fn bold_text_has_more_ink_in_a_png() {
    let gain = gain(|shapes| {
        let pixmap = raster::draw(&shapes, SIZE, 1.5, Theme::LIGHT.card, &mut Shaper::default());
        pixmap.pixels().iter().map(|pixel| pixel.red()).collect()
    });
    assert!((1.2..1.7).contains(&gain), "{gain}");
}

#[test]
fn bold_text_has_more_ink_in_a_gif() {
    let gain = gain(|shapes| {
        let mut screen = Screen::new(SIZE, Theme::LIGHT.card);
        screen.show(shapes, &mut Shaper::default());
        screen.pixels().iter().map(|pixel| pixel.r()).collect()
    });
    assert!((1.2..1.7).contains(&gain), "{gain}");
}

#[test]
fn bold_glyphs_stand_where_plain_ones_do() {
    let glyphs = |is_bold| Shaper::default().shape(&label(is_bold)).glyphs;
    assert_eq!(glyphs(true), glyphs(false));
}

#[test]
fn only_bold_text_is_stroked_in_an_svg() {
    let svg = |is_bold| svg::write(&[Shape::Text(label(is_bold))], SIZE, Theme::LIGHT.card, "", &mut Shaper::default());
    assert!(svg(true).contains(r#"stroke-width="35.0""#));
    assert!(!svg(false).contains("stroke"));
}

#[test]
fn only_bold_text_is_stroked_in_a_pdf() {
    let sets_line_width = |is_bold| {
        let pages = [vec![Shape::Text(label(is_bold))]];
        let bytes = pdf::write(&pages, String::new(), Lang::En, &mut Shaper::default()).unwrap();
        let starts = (0..bytes.len()).filter(|&at| bytes[..at].ends_with(b"stream\n"));
        let mut streams = starts.filter_map(|at| miniz_oxide::inflate::decompress_to_vec_zlib(&bytes[at..]).ok());
        streams.any(|stream| String::from_utf8_lossy(&stream).contains("0.7 w"))
    };
    assert!(sets_line_width(true));
    assert!(!sets_line_width(false));
}
