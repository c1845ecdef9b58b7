//! The window's shapes as SVG, PNG and GIF, and a worksheet's as PDF, with no display or GPU.

mod gif;
mod glyphs;
mod outcome;
mod paths;
mod pdf;
mod raster;
mod repaint;
#[cfg(test)]
mod snapshots;
mod svg;
#[cfg(test)]
mod tests;
mod worksheet;

use ::gif::EncodingError;
use emath::{Pos2, Rect, Vec2, vec2};

use gif::Animation;
use glyphs::Shaper;
use outcome::encoder_error;
pub(crate) use outcome::{ExportError, Exported, MAX_FRAMES, MAX_SHEET_POPS, USUAL_SHEET_POPS};
pub(crate) use worksheet::{SheetOptions, Worksheet};

use crate::picture::{Canvas, Pane, Scene, Shape, Story, Style, ViewState};
use crate::scenario::Scenario;
use crate::search::Cursor;
use crate::study::Searches;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImageFormat {
    Png,
    Svg,
    Gif,
}

impl ImageFormat {
    pub const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Gif];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PopChoice {
    /// Where the scenario stands.
    Saved,
    At(u32),
    /// `to` is the last pop where it is `None`.
    Pops {
        from: u32,
        to: Option<u32>,
    },
}

/// What to draw, and how.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Options {
    pub format: ImageFormat,
    pub pops: PopChoice,
    pub only: Option<Pane>,
    pub has_code: bool,
    pub style: Style,
    pub show: ViewState,
    /// What the window says, where that is more than the scenario tells.
    pub story: Option<Story>,
}

impl Options {
    /// Every pane, with nothing selected or zoomed.
    pub fn plain(scenario: &Scenario, format: ImageFormat, pops: PopChoice, style: Style) -> Self {
        Self {
            format,
            pops,
            only: None,
            has_code: scenario.program().is_some(),
            style,
            show: ViewState::of(scenario),
            story: None,
        }
    }
}

/// An image being made. It works a frame at a time and in memory, so that stopping it leaves nothing behind.
pub(crate) struct Export {
    scenario: Scenario,
    options: Options,
    shaper: Shaper,
    animation: Option<Animation>,
    frames_done: u32,
}

impl Export {
    /// The size of a slide of 16:9. One pane alone may get a shape that suits it better.
    const SIZE: Vec2 = vec2(1280.0, 720.0);
    const BOARD_SIZE: Vec2 = vec2(960.0, 720.0);
    const QUEUE_SIZE: Vec2 = vec2(1280.0, 480.0);
    /// This makes a whole picture 1920 by 1080 pixels.
    const PNG_SCALE: f32 = 1.5;

    pub fn new(scenario: Scenario, options: Options) -> Self {
        Self { scenario, options, shaper: Shaper::default(), animation: None, frames_done: 0 }
    }

    /// The share of the frames that are done, from 0 to 1.
    pub fn progress(&self, searches: &Searches) -> f32 {
        self.frames(searches).map_or(0.0, |(first, last)| self.frames_done as f32 / (last - first.pop + 1) as f32)
    }

    /// The shapes of the next frame. `searches` has been recorded to its end.
    pub fn next_frame(&self, searches: &Searches) -> Result<Frame, ExportError> {
        let (first, last) = self.frames(searches)?;
        let cursor = if self.frames_done == 0 { first } else { (first.pop + self.frames_done).into() };
        let size = match (self.options.only, searches.recordings().len()) {
            (Some(Pane::Board), 1) => Self::BOARD_SIZE,
            (Some(Pane::Queue), 1) if !searches.own().is_stack() => Self::QUEUE_SIZE,
            _ => Self::SIZE,
        };
        let shapes = self.draw(searches, cursor, size);
        Ok(Frame { shapes, size, count: last - first.pop + 1 })
    }

    /// Paints a frame, which is the slow part. Returns the file once it is complete.
    pub fn add(&mut self, Frame { shapes, size, count }: Frame) -> Result<Option<Exported>, ExportError> {
        let Style { theme, lang, .. } = self.options.style;
        self.frames_done += 1;
        let bytes = match self.options.format {
            ImageFormat::Svg => {
                svg::write(&shapes, size, theme.page, &lang.title(&self.scenario), &mut self.shaper).into()
            }
            ImageFormat::Png => {
                let pixels = raster::draw(&shapes, size, Self::PNG_SCALE, theme.page, &mut self.shaper);
                pixels.encode_png().map_err(encoder_error)?
            }
            ImageFormat::Gif => match self.add_to_animation(shapes, size, count).map_err(encoder_error)? {
                Some(bytes) => bytes,
                None => return Ok(None),
            },
        };
        Ok(Some(Exported { bytes, missing: self.shaper.missing(), notes: Vec::new() }))
    }

    /// Returns the GIF once it has all its `count` frames.
    fn add_to_animation(
        &mut self,
        shapes: Vec<Shape>,
        size: Vec2,
        count: u32,
    ) -> Result<Option<Vec<u8>>, EncodingError> {
        let mut animation = match self.animation.take() {
            Some(animation) => animation,
            None => Animation::new(size, self.options.style.theme.page)?,
        };
        if self.frames_done == count {
            animation.add(shapes, LAST_FRAME_HUNDREDTHS, &mut self.shaper)?;
            return animation.finish().map(Some);
        }
        animation.add(shapes, frame_hundredths(count), &mut self.shaper)?;
        self.animation = Some(animation);
        Ok(None)
    }

    /// The first frame, and the pop of the last.
    fn frames(&self, searches: &Searches) -> Result<(Cursor, u32), ExportError> {
        let pops = searches.pops();
        let (first, to) = match self.options.pops {
            PopChoice::Saved => (searches.settled(self.scenario.cursor), self.scenario.cursor.pop.min(pops)),
            PopChoice::At(pop) => (pop.into(), pop),
            PopChoice::Pops { from, to } => (from.into(), to.unwrap_or(pops)),
        };
        let from = first.pop;
        let furthest = from.max(to);
        if furthest > pops && searches.is_cut_short() {
            return Err(ExportError::CutShort { pops });
        }
        if furthest > pops {
            return Err(ExportError::PastEnd { pop: furthest, pops });
        }
        if from > to {
            return Err(ExportError::Backwards { from, to });
        }
        if to - from >= MAX_FRAMES {
            return Err(ExportError::TooManyFrames { from, to });
        }
        Ok((first, to))
    }

    fn draw(&self, searches: &Searches, cursor: Cursor, size: Vec2) -> Vec<Shape> {
        let Options { style, only, has_code, .. } = self.options;
        let scenario = &self.scenario;
        let page = Rect::from_min_size(Pos2::ZERO, size).shrink(10.0);
        let (heading, rest) = page.split_top_bottom_at_y(page.top() + style.size.body + 8.0);
        let mut canvas = Canvas::new(style, None);
        canvas.label(&style.lang.title(scenario), heading.shrink2(vec2(4.0, 0.0)), style.size.body, style.theme.muted);

        // A selection, a path and a question belong to the one pop that is on screen.
        let is_on_screen = cursor == scenario.cursor;
        let show = self.options.show.clone();
        let show = if is_on_screen { show } else { ViewState { selected: None, route: None, asked: None, ..show } };
        let story = match &self.options.story {
            Some(story) if is_on_screen => story.clone(),
            _ => Story::at(style.lang, scenario, searches, cursor),
        };
        let scene = Scene { scenario, searches: Some(searches), cursor, show: &show, story: &story, only, has_code };
        scene.draw_page(&mut canvas, rest);
        canvas.shapes
    }
}

/// One frame as shapes.
pub(crate) struct Frame {
    shapes: Vec<Shape>,
    size: Vec2,
    /// How many frames the file has.
    count: u32,
}

/// The last frame of a GIF stays up for long enough to be read. A GIF counts in hundredths of a second.
const LAST_FRAME_HUNDREDTHS: u16 = 300;

/// How long each other frame is shown. A long range plays faster, but never too fast to follow.
fn frame_hundredths(frames: u32) -> u16 {
    const WHOLE_ANIMATION: u32 = 2400;
    const SHORTEST: u32 = 12;
    const LONGEST: u32 = 80;
    (WHOLE_ANIMATION / frames).clamp(SHORTEST, LONGEST) as u16
}
