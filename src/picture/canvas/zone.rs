//! The parts of a picture that the window lets the user drag or scroll.

use emath::Rect;

use super::camera::Lens;
use super::pane::Pane;

/// A part of the picture that answers to dragging or the wheel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zone {
    Camera(Pane, Lens),
    /// `max_skip` is as far as it is worth scrolling.
    Queue {
        rect: Rect,
        max_skip: u32,
    },
    /// `first` is the line at the top, which goes up to `last_first`.
    Source {
        rect: Rect,
        first: u32,
        last_first: u32,
    },
    Timeline(Scrubber),
}

impl Zone {
    pub fn rect(&self) -> Rect {
        match self {
            Self::Camera(_, lens) => lens.viewport,
            Self::Queue { rect, .. } | Self::Source { rect, .. } => *rect,
            // The cursor's knob sticks out at both ends.
            Self::Timeline(scrubber) => scrubber.rect.expand(8.0),
        }
    }

    pub fn lens_of(&self, wanted: Pane) -> Option<Lens> {
        match *self {
            Self::Camera(pane, lens) if pane == wanted => Some(lens),
            _ => None,
        }
    }
}

/// Maps between pops and places on the timeline. It works in `f64`, since an `f32` is too coarse for millions of pops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scrubber {
    pub rect: Rect,
    pub pops: u32,
}

impl Scrubber {
    pub fn x_of(&self, pop: u32) -> f32 {
        let share = f64::from(pop.min(self.pops)) / f64::from(self.pops.max(1));
        self.rect.left() + (share * f64::from(self.rect.width())) as f32
    }

    pub fn pop_at(&self, x: f32) -> u32 {
        let share = f64::from((x - self.rect.left()) / self.rect.width()).clamp(0.0, 1.0);
        (share * f64::from(self.pops)).round() as u32
    }
}
