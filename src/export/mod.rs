//! The window's shapes as SVG, PNG and GIF, and a worksheet's as PDF, with no display or GPU.

mod gif;
mod glyphs;
mod outcome;
mod paths;
mod pdf;
mod raster;
mod repaint;
mod shots;
#[cfg(test)]
mod snapshots;
mod svg;
#[cfg(test)]
mod tests;
mod worksheet;

use std::sync::OnceLock;

use ::gif::EncodingError;
use emath::{Pos2, Rect, Vec2, vec2};

use gif::Animation;
use glyphs::Shaper;
use outcome::encoder_error;
pub(crate) use outcome::{ExportError, Exported, MAX_FRAMES, MAX_MOVING_POPS, MAX_SHEET_POPS, USUAL_SHEET_POPS};
use shots::{Shot, Stage};
pub(crate) use worksheet::{SheetOptions, Worksheet};

use crate::picture::{Canvas, Pane, Scene, Shape, Story, Style, ViewState, staging_at};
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
    /// The panes alone, with no title, story or timeline.
    pub is_bare: bool,
    /// A GIF plays each pop, where it would have one frame for it.
    pub has_motion: bool,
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
            is_bare: false,
            has_motion: false,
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
    shots: OnceLock<Vec<Shot>>,
    frames_done: usize,
}

impl Export {
    /// The size of a slide of 16:9. One pane alone may get a shape that suits it better.
    const SIZE: Vec2 = vec2(1280.0, 720.0);
    const BOARD_SIZE: Vec2 = vec2(960.0, 720.0);
    const QUEUE_SIZE: Vec2 = vec2(1280.0, 480.0);
    /// This makes a whole picture 1920 by 1080 pixels.
    const PNG_SCALE: f32 = 1.5;

    pub fn new(scenario: Scenario, options: Options) -> Self {
        Self { scenario, options, shaper: Shaper::default(), animation: None, shots: OnceLock::new(), frames_done: 0 }
    }

    /// The share of the frames that are done, from 0 to 1.
    pub fn progress(&self, searches: &Searches) -> f32 {
        self.shots(searches).map_or(0.0, |shots| self.frames_done as f32 / shots.len() as f32)
    }

    /// The shapes of the next frame. `searches` has been recorded to its end.
    pub fn next_frame(&self, searches: &Searches) -> Result<Frame, ExportError> {
        let shots = self.shots(searches)?;
        let shot = shots[self.frames_done];
        let size = match (self.options.only, searches.recordings().len()) {
            (Some(Pane::Board), 1) => Self::BOARD_SIZE,
            (Some(Pane::Queue), 1) if !searches.own().is_stack() => Self::QUEUE_SIZE,
            _ => Self::SIZE,
        };
        let is_last = self.frames_done + 1 == shots.len();
        Ok(Frame { shapes: self.draw(searches, shot, size), size, hundredths: shot.hundredths, is_last })
    }

    /// Paints a frame, which is the slow part. Returns the file once it is complete.
    pub fn add(&mut self, frame: Frame) -> Result<Option<Exported>, ExportError> {
        let Style { theme, lang, .. } = self.options.style;
        self.frames_done += 1;
        let bytes = match self.options.format {
            ImageFormat::Svg => {
                svg::write(&frame.shapes, frame.size, theme.page, &lang.title(&self.scenario), &mut self.shaper).into()
            }
            ImageFormat::Png => {
                let pixels = raster::draw(&frame.shapes, frame.size, Self::PNG_SCALE, theme.page, &mut self.shaper);
                pixels.encode_png().map_err(encoder_error)?
            }
            ImageFormat::Gif => match self.add_to_animation(frame).map_err(encoder_error)? {
                Some(bytes) => bytes,
                None => return Ok(None),
            },
        };
        Ok(Some(Exported { bytes, missing: self.shaper.missing(), notes: Vec::new() }))
    }

    /// Returns the GIF once it has its last frame.
    fn add_to_animation(&mut self, frame: Frame) -> Result<Option<Vec<u8>>, EncodingError> {
        let mut animation = match self.animation.take() {
            Some(animation) => animation,
            None => Animation::new(frame.size, self.options.style.theme.page)?,
        };
        animation.add(frame.shapes, frame.hundredths, &mut self.shaper)?;
        if frame.is_last {
            return animation.finish().map(Some);
        }
        self.animation = Some(animation);
        Ok(None)
    }

    fn shots(&self, searches: &Searches) -> Result<&[Shot], ExportError> {
        let (first, last) = self.range(searches)?;
        Ok(self.shots.get_or_init(|| {
            if self.is_in_motion() {
                shots::in_motion(&self.scenario, searches, first, last)
            } else {
                shots::stills(first, last)
            }
        }))
    }

    fn is_in_motion(&self) -> bool {
        self.options.has_motion && self.options.format == ImageFormat::Gif
    }

    /// The first frame, and the pop of the last.
    fn range(&self, searches: &Searches) -> Result<(Cursor, u32), ExportError> {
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
        if self.is_in_motion() && to - from > MAX_MOVING_POPS {
            return Err(ExportError::TooMuchMotion { from });
        }
        if to - from >= MAX_FRAMES {
            return Err(ExportError::TooManyFrames { from, to });
        }
        Ok((first, to))
    }

    fn draw(&self, searches: &Searches, shot: Shot, size: Vec2) -> Vec<Shape> {
        let Options { style, only, has_code, is_bare, .. } = self.options;
        let scenario = &self.scenario;
        let cursor = shot.cursor;
        let (show, story) = self.show_and_story(searches, shot);
        let story = if is_bare { Story::default() } else { story };
        let scene = Scene { scenario, searches: Some(searches), cursor, show: &show, story: &story, only, has_code };

        let page = Rect::from_min_size(Pos2::ZERO, size).shrink(10.0);
        let mut canvas = Canvas::new(style, None);
        if is_bare {
            scene.draw_bare(&mut canvas, page);
        } else {
            let (heading, rest) = page.split_top_bottom_at_y(page.top() + style.size.body + 8.0);
            let heading = heading.shrink2(vec2(4.0, 0.0));
            canvas.label(&style.lang.title(scenario), heading, style.size.body, style.theme.muted);
            scene.draw_page(&mut canvas, rest);
        }
        canvas.shapes
    }

    fn show_and_story(&self, searches: &Searches, shot: Shot) -> (ViewState, Story) {
        let lang = self.options.style.lang;
        let scenario = &self.scenario;
        let show = self.options.show.clone();
        // A selection, a path and a question belong to the one pop that is on screen.
        let is_on_screen = shot.cursor == scenario.cursor && shot.motion.is_none() && shot.question.is_none();
        if is_on_screen && let Some(story) = &self.options.story {
            return (show, story.clone());
        }
        let show = if is_on_screen { show } else { ViewState { selected: None, route: None, asked: None, ..show } };

        let is_answered = shot.question == Some(Stage::Answered);
        let staging = staging_at(scenario, searches, shot.cursor, is_answered);
        let mut here = scenario.bookmarks.iter().filter(|bookmark| searches.settled(bookmark.cursor) == shot.cursor);
        let asked = shot.question.and_then(|_| Story::of_own_question(lang, here.next()?, is_answered));
        let story = asked.unwrap_or_else(|| Story::at(lang, scenario, searches, shot.cursor));
        (ViewState { motion: shot.motion, staging, ..show }, story)
    }
}

/// One frame as shapes.
pub(crate) struct Frame {
    shapes: Vec<Shape>,
    size: Vec2,
    /// How long a GIF shows it, in hundredths of a second.
    hundredths: u16,
    is_last: bool,
}
