//! A line of text in several colours.

use ecolor::Color32;
use emath::{Align2, Pos2};

use super::side::Side;
use crate::picture::canvas::{Canvas, Theme, font};

#[derive(Clone, Debug, Default)]
pub(crate) struct Spans(Vec<(String, Color32)>);

impl Spans {
    pub fn plain(text: impl Into<String>, color: Color32) -> Self {
        Self::default().and(text, color)
    }

    /// `[1][4][r2][c2]`, for the axes that visited keeps and `value` names. Each piece of a pair has its own colour.
    pub fn subscripts(theme: &Theme, side: &Side<'_>, value: impl Fn(usize) -> Option<String>) -> Self {
        let projection = side.recording.projection();
        let axes = projection.axes();
        let pieces = if axes.is_pair() { side.recording.world().pieces(0) } else { Vec::new() };
        let color = |axis: usize| {
            let piece = axes.fields()[axis].piece().and_then(|piece| pieces.get(piece));
            piece.map_or(theme.ink, |piece| theme.color(piece.look.paint))
        };
        let mut spans = Self::default();
        for axis in projection.subscript_axes() {
            if let Some(value) = value(axis) {
                spans = spans.and(format!("[{value}]"), color(axis));
            }
        }
        spans
    }

    pub fn and(mut self, text: impl Into<String>, color: Color32) -> Self {
        match self.0.last_mut() {
            Some((last, same)) if *same == color => *last += &text.into(),
            _ => self.0.push((text.into(), color)),
        }
        self
    }

    pub fn then(self, more: Self) -> Self {
        more.0.into_iter().fold(self, |spans, (text, color)| spans.and(text, color))
    }

    pub fn width(&self, size: f32) -> f32 {
        self.0.iter().map(|(text, _)| font::width(text, size)).sum()
    }

    /// Returns where it ends.
    pub fn draw(&self, canvas: &mut Canvas, mut left_centre: Pos2, size: f32) -> f32 {
        for (text, color) in &self.0 {
            canvas.text(text, left_centre, Align2::LEFT_CENTER, size, *color);
            left_centre.x += font::width(text, size);
        }
        left_centre.x
    }
}
