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
mod stage;
mod story;
mod terrain;
#[cfg(test)]
mod tests;
mod theme;
mod timeline;
mod visited;

pub(crate) use board::{lone_move as draw_move, thumbnail as draw_thumbnail};
pub(crate) use camera::{Camera, Lens};
pub(crate) use canvas::{Canvas, Image, Pen, Shape, Style, Text, TypeScale, Zone};
pub(crate) use layout::{Layout, Pane};
pub(crate) use pieces::draw_look;
pub(crate) use scene::{Controls, Scene};
pub(crate) use stage::{Pointed, Route, Show, Spot};
pub(crate) use story::{Story, Tone};
pub(crate) use theme::Theme;
pub(crate) use timeline::Scrubber;
