//! The window's shapes as SVG, PNG and GIF, with no display or GPU.

mod gif;
mod glyphs;
mod raster;
mod svg;
#[cfg(test)]
mod tests;

use emath::{Pos2, Rect, Vec2, vec2};

use self::gif::Animation;
use self::raster::Rasteriser;
use crate::picture::{Canvas, Controls, Pane, Scene, Show, Story, Style};
use crate::scenario::Scenario;
use crate::search::Cursor;
use crate::study::Searches;
use crate::text::{Lang, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Png,
    Svg,
    Gif,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Gif];

    pub fn extension(self) -> &'static str {
        ["png", "svg", "gif"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Span {
    /// Where the scenario stands.
    Saved,
    At(u32),
    /// `to` is the last pop where it is `None`.
    Pops {
        from: u32,
        to: Option<u32>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Order {
    pub format: Format,
    pub span: Span,
    pub only: Option<Pane>,
    pub style: Style,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ExportError {
    PastEnd { pop: u32, pops: u32 },
    Backwards { from: u32, to: u32 },
    TooManyFrames { from: u32, to: u32 },
    Encoder(String),
}

pub(crate) const MOST_FRAMES: u32 = 300;

impl ExportError {
    pub fn worded(&self, lang: Lang) -> String {
        match self {
            Self::PastEnd { pop, pops } => t!(lang, "export-past-end", pop = pop, pops = pops),
            Self::Backwards { from, to } => t!(lang, "export-backwards", from = from, to = to),
            Self::TooManyFrames { from, to } => {
                t!(
                    lang,
                    "export-too-long",
                    frames = lang.count(to - from + 1),
                    most = MOST_FRAMES,
                    from = from,
                    to = from + MOST_FRAMES - 1
                )
            }
            Self::Encoder(detail) => t!(lang, "export-failed", detail = detail),
        }
    }
}

/// Works a frame at a time and in memory, so that stopping it leaves nothing behind.
pub(crate) struct Export {
    scenario: Scenario,
    searches: Searches,
    order: Order,
    rasteriser: Rasteriser,
    animation: Option<Animation>,
    frames_done: u32,
}

impl Export {
    const POPS_PER_STEP: u32 = 50_000;
    const PNG_SCALE: f32 = 1.5;

    pub fn new(scenario: Scenario, searches: Searches, order: Order) -> Self {
        Self { scenario, searches, order, rasteriser: Rasteriser::default(), animation: None, frames_done: 0 }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.frames().map_or(0.0, |(first, last)| self.frames_done as f32 / (last - first.pop + 1) as f32)
    }

    /// The file, once it is complete.
    pub fn step(&mut self) -> Result<Option<Vec<u8>>, ExportError> {
        if !self.searches.is_done() {
            self.searches.advance(Self::POPS_PER_STEP);
            return Ok(None);
        }
        let (first, last) = self.frames()?;
        let cursor = if self.frames_done == 0 { first } else { (first.pop + self.frames_done).into() };
        let (size, page, shapes) = (self.size(), self.order.style.theme.page, self.draw(cursor).shapes);
        self.frames_done += 1;
        match self.order.format {
            Format::Svg => {
                Ok(Some(svg::write(&shapes, size, page, &self.order.style.lang.title(&self.scenario)).into_bytes()))
            }
            Format::Png => self
                .rasteriser
                .paint(&shapes, size, Self::PNG_SCALE, page)
                .encode_png()
                .map(Some)
                .map_err(encoder_error),
            Format::Gif => {
                let frame = self.rasteriser.paint(&shapes, size, 1.0, page);
                let mut animation =
                    self.animation.take().map_or_else(|| Animation::new(&frame), Ok).map_err(encoder_error)?;
                let is_last = cursor.pop == last;
                animation.add(frame, frame_hundredths(last - first.pop + 1, is_last)).map_err(encoder_error)?;
                if is_last {
                    return animation.finish().map(Some).map_err(encoder_error);
                }
                self.animation = Some(animation);
                Ok(None)
            }
        }
    }

    /// The first frame, and the pop of the last.
    fn frames(&self) -> Result<(Cursor, u32), ExportError> {
        let pops = self.searches.pops();
        let (first, to) = match self.order.span {
            Span::Saved => (self.searches.settled(self.scenario.cursor), self.scenario.cursor.pop.min(pops)),
            Span::At(pop) => (pop.into(), pop),
            Span::Pops { from, to } => (from.into(), to.unwrap_or(pops)),
        };
        let from = first.pop;
        match () {
            () if from.max(to) > pops => Err(ExportError::PastEnd { pop: from.max(to), pops }),
            () if from > to => Err(ExportError::Backwards { from, to }),
            () if to - from >= MOST_FRAMES => Err(ExportError::TooManyFrames { from, to }),
            () => Ok((first, to)),
        }
    }

    fn size(&self) -> Vec2 {
        match (self.order.only, self.searches.recordings().len()) {
            (Some(Pane::Board), 1) => vec2(960.0, 720.0),
            (Some(Pane::Queue), 1) if !self.searches.own().is_stack() => vec2(1280.0, 480.0),
            _ => vec2(1280.0, 720.0),
        }
    }

    fn draw(&self, cursor: Cursor) -> Canvas {
        let (style, scenario) = (self.order.style, &self.scenario);
        let page = Rect::from_min_size(Pos2::ZERO, self.size()).shrink(10.0);
        let (heading, rest) = page.split_top_bottom_at_y(page.top() + style.size.large + 12.0);
        let mut canvas = Canvas::new(style, None);
        canvas.label(
            &style.lang.title(scenario),
            heading.translate(vec2(4.0, -4.0)),
            style.size.large,
            style.theme.ink,
        );

        let (show, story) = (Show::of(scenario), Story::at(style.lang, scenario, &self.searches, cursor));
        let scene = Scene {
            scenario,
            searches: Some(&self.searches),
            cursor,
            show: &show,
            story: &story,
            only: self.order.only,
            has_code: false,
        };
        scene.draw(&mut canvas, &scene.layout(style, rest, Controls::default()), Controls::default());
        canvas
    }
}

/// A long range plays faster, and the last frame stays up to be read.
fn frame_hundredths(frames: u32, is_last: bool) -> u16 {
    if is_last { 300 } else { (2400 / frames).clamp(12, 80) as u16 }
}

fn encoder_error(error: impl std::fmt::Display) -> ExportError {
    ExportError::Encoder(error.to_string())
}
