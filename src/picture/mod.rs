//! A moment as plain shapes. The window and the exporters only paint them.

mod banner;
mod board;
mod camera;
mod canvas;
mod card;
mod code;
mod cues;
mod floors;
pub(crate) mod font;
mod heading;
mod layout;
mod line;
mod line_board;
mod moves;
mod pane;
mod pieces;
mod queue;
mod scene;
mod shape;
mod side;
mod spans;
mod split;
mod story;
mod style;
mod terrain;
#[cfg(test)]
mod tests;
mod theme;
mod timeline;
mod tooltip;
mod visited;
mod zone;

pub(crate) use banner::Banner;
pub(crate) use board::{lone_move as draw_move, thumbnail as draw_thumbnail};
pub(crate) use camera::{Camera, Lens};
pub(crate) use canvas::Canvas;
pub(crate) use layout::{Controls, Form, Layout};
pub(crate) use pane::Pane;
pub(crate) use pieces::draw_look;
pub(crate) use scene::Scene;
pub(crate) use shape::{Image, Pen, Shape, Text};
pub(crate) use side::{Pointed, Route, Spot, ViewState};
pub(crate) use story::{Story, Tone};
pub(crate) use style::{Style, TypeScale};
pub(crate) use theme::Theme;
pub(crate) use zone::{Scrubber, Zone};
