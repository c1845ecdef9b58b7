//! A line of text in several colours.

use ecolor::Color32;
use emath::{Align2, Pos2};

use super::side::Side;
use crate::picture::canvas::{Canvas, Theme, font};
use crate::search::Recording;

/// The colour of the piece that `axis` belongs to, if there are two pieces to tell apart.
pub(crate) fn color_of_axis(theme: &Theme, recording: &Recording, axis: usize) -> Option<Color32> {
    let axes = recording.axes();
    let piece = axes.fields().get(axis)?.piece().filter(|_| axes.is_pair())?;
    Some(theme.color(recording.world().pieces(0).get(piece)?.look.paint))
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Spans(Vec<(String, Color32)>);

impl Spans {
    pub fn plain(text: impl Into<String>, color: Color32) -> Self {
        Self::default().and(text, color)
    }

    /// `[1][4][r2][c2]`, for the axes that visited keeps and `value` names. Each piece of a pair has its own colour.
    pub fn subscripts(theme: &Theme, side: &Side<'_>, value: impl Fn(usize) -> Option<String>) -> Self {
        let projection = side.recording.projection();
        let color = |axis| color_of_axis(theme, side.recording, axis).unwrap_or(theme.ink);
        let mut spans = Self::default();
        for axis in projection.subscript_axes() {
            if let Some(value) = value(axis) {
                spans = spans.and(format!("[{value}]"), color(axis));
            }
        }
        spans
    }

    /// A state as it is `written`, such as `(1, 4, 3, 3)`. The numbers of each piece of a pair are in its colour.
    pub fn of_state(theme: &Theme, recording: &Recording, written: &str, color: Color32) -> Self {
        let inside = written.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let is_pair = |inside: &&str| recording.axes().is_pair() && inside.split(',').count() == 4;
        let Some(inside) = inside.filter(is_pair) else { return Self::plain(written, color) };
        let mut spans = Self::plain("(", color);
        // A program has its subscripts in an order of its own.
        let order = match recording.axes().notation() {
            Some(_) => recording.projection().subscript_axes(),
            None => (0..recording.axes().fields().len()).collect(),
        };
        for (place, number) in inside.split_inclusive(',').enumerate() {
            spans = spans
                .and(number, order.get(place).and_then(|&axis| color_of_axis(theme, recording, axis)).unwrap_or(color));
        }
        spans.and(")", color)
    }

    pub fn parts(&self) -> &[(String, Color32)] {
        &self.0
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
