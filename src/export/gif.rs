//! Frames to a looping GIF. Each frame holds only the pixels that changed.

use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use itertools::Itertools as _;
use tiny_skia::Pixmap;

type Rgb = [u8; 3];

/// The place in each palette that is transparent, so that the frame before shows through.
const UNCHANGED: u8 = 0;
/// The most that the format allows.
const PALETTE_COLOURS: usize = 256;

/// Pixels in a row that are alike.
#[derive(Clone, Copy)]
struct Run {
    len: usize,
    /// `None` where they are as in the frame before.
    color: Option<Rgb>,
}

pub(super) struct Animation {
    encoder: Encoder<Vec<u8>>,
    last: Option<Pixmap>,
}

impl Animation {
    pub fn new(like: &Pixmap) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), like.width() as u16, like.height() as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, last: None })
    }

    pub fn add(&mut self, pixmap: Pixmap, hundredths: u16) -> Result<(), EncodingError> {
        let runs = self.runs_of(&pixmap);
        let (palette, indices) = quantise(&runs);
        let mut buffer = Vec::with_capacity(pixmap.pixels().len());
        for Run { len, color } in runs {
            buffer.resize(buffer.len() + len, color.map_or(UNCHANGED, |color| indices[&color]));
        }
        self.encoder.write_frame(&Frame {
            width: pixmap.width() as u16,
            height: pixmap.height() as u16,
            delay: hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(palette.concat()),
            buffer: buffer.into(),
            ..Frame::default()
        })?;
        self.last = Some(pixmap);
        Ok(())
    }

    fn runs_of(&self, pixmap: &Pixmap) -> Vec<Run> {
        let last = self.last.as_ref().map(Pixmap::pixels);
        let colors = pixmap.pixels().iter().enumerate().map(|(index, pixel)| {
            let is_changed = last.is_none_or(|last| last[index] != *pixel);
            is_changed.then_some([pixel.red(), pixel.green(), pixel.blue()])
        });
        colors.dedup_with_count().map(|(len, color)| Run { len, color }).collect()
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// A palette, and the place in it for each colour. It keeps the commonest colours exactly. A learning quantiser would
/// shift the flat ones from frame to frame, and they carry the meaning.
fn quantise(runs: &[Run]) -> (Vec<Rgb>, HashMap<Rgb, u8>) {
    let counts = runs.iter().filter_map(|run| Some((run.color?, run.len))).into_grouping_map().sum();
    let commonest =
        counts.iter().sorted_by_key(|&(color, count)| (std::cmp::Reverse(*count), *color)).map(|(color, _)| *color);
    let palette: Vec<Rgb> = std::iter::once(Rgb::default()).chain(commonest).take(PALETTE_COLOURS).collect();
    let indices = counts.keys().map(|&color| (color, nearest(&palette, color))).collect();
    (palette, indices)
}

/// The place of the colour that is most like `color`, leaving out the transparent one.
fn nearest(palette: &[Rgb], color: Rgb) -> u8 {
    (1..palette.len()).min_by_key(|&index| squared_distance(palette[index], color)).unwrap_or(0) as u8
}

fn squared_distance(one: Rgb, other: Rgb) -> u32 {
    one.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
