//! Frames to a looping GIF. Each frame holds only the pixels that changed, in the rectangle around them.

mod lzw;
mod palette;

use ecolor::Color32;
use emath::Vec2;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use lzw::Compressor;
use palette::{Palette, UNCHANGED};

use super::glyphs::Shaper;
use super::repaint::{Area, Run, Screen};
use crate::picture::Shape;

/// A frame in which nothing changes must still have a pixel.
const ONE_PIXEL: Area = Area { left: 0, top: 0, right: 1, bottom: 1 };

pub(super) struct Animation {
    encoder: Encoder<Vec<u8>>,
    screen: Screen,
}

impl Animation {
    pub fn new(size: Vec2, page: Color32) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, screen: Screen::new(size, page) })
    }

    pub fn add(&mut self, shapes: Vec<Shape>, hundredths: u16, shaper: &mut Shaper) -> Result<(), EncodingError> {
        let changes = self.screen.show(shapes, shaper);
        let area = changes.iter().map(Run::area).reduce(Area::union).unwrap_or(ONE_PIXEL);
        let palette = Palette::of(&changes);
        self.encoder.write_lzw_pre_encoded_frame(&Frame {
            left: area.left as u16,
            top: area.top as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            delay: hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(palette.bytes()),
            buffer: compressed(&changes, area, &palette).into(),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// All the pixels of `area`: the `changes`, and the gaps between them.
fn compressed(changes: &[Run], area: Area, palette: &Palette) -> Vec<u8> {
    let mut compressor = Compressor::new(palette.len());
    let mut done = 0;
    for run in changes {
        let start = area.index_of(run.left, run.y);
        compressor.repeat(UNCHANGED, start - done);
        compressor.repeat(palette.place_of(run.color), run.len());
        done = start + run.len();
    }
    compressor.repeat(UNCHANGED, area.pixel_count() - done);
    compressor.finish()
}
