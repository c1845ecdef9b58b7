//! The window's shapes as SVG, PNG and GIF, and a worksheet's as PDF, with no display or GPU.

mod gif;
mod glyphs;
mod outcome;
mod paths;
mod pdf;
mod raster;
#[cfg(test)]
mod snapshots;
mod svg;
#[cfg(test)]
mod tests;
mod worksheet;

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
        ["png", "svg", "gif"][self as usize]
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

/// Works a frame at a time and in memory, so that stopping it leaves nothing behind.
pub(crate) struct Export {
    scenario: Scenario,
    options: Options,
    shaper: Shaper,
    animation: Option<Animation>,
    frames_done: u32,
}

impl Export {
    const PNG_SCALE: f32 = 1.5;

    pub fn new(scenario: Scenario, options: Options) -> Self {
        Self { scenario, options, shaper: Shaper::default(), animation: None, frames_done: 0 }
    }

    /// From 0 to 1.
    pub fn progress(&self, searches: &Searches) -> f32 {
        self.frames(searches).map_or(0.0, |(first, last)| self.frames_done as f32 / (last - first.pop + 1) as f32)
    }

    /// The shapes of the next frame. `searches` has been recorded to its end.
    pub fn next_frame(&self, searches: &Searches) -> Result<Frame, ExportError> {
        let (first, last) = self.frames(searches)?;
        let cursor = if self.frames_done == 0 { first } else { (first.pop + self.frames_done).into() };
        let size = match (self.options.only, searches.recordings().len()) {
            (Some(Pane::Board), 1) => vec2(960.0, 720.0),
            (Some(Pane::Queue), 1) if !searches.own().is_stack() => vec2(1280.0, 480.0),
            _ => vec2(1280.0, 720.0),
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
            ImageFormat::Gif => {
                let pixels = raster::draw(&shapes, size, 1.0, theme.page, &mut self.shaper);
                let mut animation =
                    self.animation.take().map_or_else(|| Animation::new(&pixels), Ok).map_err(encoder_error)?;
                let is_last = self.frames_done == count;
                animation.add(pixels, frame_hundredths(count, is_last)).map_err(encoder_error)?;
                if !is_last {
                    self.animation = Some(animation);
                    return Ok(None);
                }
                animation.finish().map_err(encoder_error)?
            }
        };
        Ok(Some(Exported { bytes, missing: self.shaper.missing(), notes: Vec::new() }))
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
        match () {
            () if from.max(to) > pops && searches.is_cut_short() => Err(ExportError::CutShort { pops }),
            () if from.max(to) > pops => Err(ExportError::PastEnd { pop: from.max(to), pops }),
            () if from > to => Err(ExportError::Backwards { from, to }),
            () if to - from >= MAX_FRAMES => Err(ExportError::TooManyFrames { from, to }),
            () => Ok((first, to)),
        }
    }

    fn draw(&self, searches: &Searches, cursor: Cursor, size: Vec2) -> Vec<Shape> {
        let (Options { style, only, has_code, .. }, scenario) = (&self.options, &self.scenario);
        let page = Rect::from_min_size(Pos2::ZERO, size).shrink(10.0);
        let (heading, rest) = page.split_top_bottom_at_y(page.top() + style.size.body + 8.0);
        let mut canvas = Canvas::new(*style, None);
        canvas.label(&style.lang.title(scenario), heading.shrink2(vec2(4.0, 0.0)), style.size.body, style.theme.muted);

        // A selection, a path and a question belong to the one pop that is on screen.
        let is_on_screen = cursor == scenario.cursor;
        let show = self.options.show.clone();
        let show = if is_on_screen { show } else { ViewState { selected: None, route: None, asked: None, ..show } };
        let story = self.options.story.clone().filter(|_| is_on_screen);
        let story = story.unwrap_or_else(|| Story::at(style.lang, scenario, searches, cursor));
        let (searches, only, has_code) = (Some(searches), *only, *has_code);
        let scene = Scene { scenario, searches, cursor, show: &show, story: &story, only, has_code };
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

/// A long range plays faster, and the last frame stays up to be read.
fn frame_hundredths(frames: u32, is_last: bool) -> u16 {
    if is_last { 300 } else { (2400 / frames).clamp(12, 80) as u16 }
}
