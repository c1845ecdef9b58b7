//! A moment as plain shapes. The window and the exporters only paint them.

mod board;
mod canvas;
mod code;
mod controls;
mod flight;
mod graph;
mod layout;
mod motion;
mod pane;
mod paper;
mod queue;
mod scene;
mod sides;
mod story;
#[cfg(test)]
mod tests;
mod timeline;
mod tooltip;
mod visited;

pub(crate) use board::{draw_look, draw_move, draw_thumbnail};
#[cfg(test)]
pub(crate) use canvas::FONT;
pub(crate) use canvas::{
    Camera, Canvas, Image, Lens, Pane, Pen, Pointed, Shape, Spot, Style, Text, Theme, TypeScale, Zone, elide, font,
};
pub(crate) use controls::{Controls, Form};
pub(crate) use graph::{automatic_places, draw_edge_tried, draw_plain as draw_graph, is_drawn_whole};
pub(crate) use layout::Layout;
pub(crate) use motion::Motion;
pub(crate) use pane::{Route, ViewState, staging_at};
pub(crate) use paper::{Handout, PAGE, TooLarge};
pub(crate) use scene::Scene;
pub(crate) use story::{Banner, Story, Tone};
