//! A moment as plain shapes. The window and the exporters only paint them.

mod board;
mod camera;
mod canvas;
mod code;
pub(crate) mod font;
mod layout;
mod moves;
mod pieces;
mod queue;
mod scene;
mod shape;
mod side;
mod story;
mod style;
mod terrain;
#[cfg(test)]
mod tests;
mod theme;
mod timeline;
mod visited;
mod zone;

pub(crate) use board::{lone_move as draw_move, thumbnail as draw_thumbnail};
pub(crate) use camera::{Camera, Lens};
pub(crate) use canvas::Canvas;
pub(crate) use layout::{Layout, Pane};
pub(crate) use pieces::draw_look;
pub(crate) use scene::{Controls, Scene};
pub(crate) use shape::{Image, Pen, Shape, Text};
pub(crate) use side::{Pointed, Route, Spot, ViewState};
pub(crate) use story::{Story, Tone};
pub(crate) use style::{Style, TypeScale};
pub(crate) use theme::Theme;
pub(crate) use zone::{Scrubber, Zone};
