//! A picture's texts, laid out by egui.
//!
//! Laying out a text is slow, and egui keeps the result for one frame only. A jump on the timeline shows hundreds of
//! other numbers, so short texts are kept here for longer.

use std::sync::Arc;

use egui::{Color32, FontFamily, FontId, Galley, Painter, Vec2, vec2};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::picture::Text;
use crate::scenario::composed;

/// Past this many, all are forgotten. It trades memory against laying them out again.
const MAX_KEPT: usize = 3000;
/// A longer text is a sentence rather than a number or a name, and is not kept.
const MAX_LABEL_BYTES: usize = 16;
/// How much thicker a bold stroke is.
const BOLD_EMS: f32 = 0.045;

#[derive(Default)]
pub(super) struct Labels {
    /// By their text, their family and the bits of their size.
    kept: FxHashMap<(String, FontFamily, u32), Arc<Galley>>,
    /// Asked of egui in every frame. When it comes back as a new one, the fonts or the scale have changed.
    sample: Option<Arc<Galley>>,
}

impl Labels {
    pub fn begin_frame(&mut self, painter: &Painter) {
        let sample = painter.layout_no_wrap("0".to_owned(), FontId::default(), Color32::PLACEHOLDER);
        let is_outdated = self.sample.as_ref().is_none_or(|old| !Arc::ptr_eq(old, &sample));
        if is_outdated || self.kept.len() > MAX_KEPT {
            self.kept.clear();
        }
        self.sample = Some(sample);
    }

    /// A state such as `(2, 3)` is painted a number at a time, since there are far fewer numbers than states.
    pub fn paint(&mut self, painter: &Painter, Text { text, at, align, size, color, is_mono, is_bold }: Text) {
        let font = if is_mono { FontId::monospace(size) } else { FontId::proportional(size) };
        let is_state = text.starts_with('(') && text.ends_with(')');
        let text = composed(text);
        let parts = text.split_inclusive(|letter| is_state && letter == ' ');
        let parts: SmallVec<[_; 4]> = parts.map(|part| self.lay_out(painter, part, &font)).collect();
        let whole = parts.iter().fold(Vec2::ZERO, |whole, part| vec2(whole.x + part.size().x, part.size().y));
        let mut corner = align.anchor_size(at, whole).min;
        for part in parts {
            let width = part.size().x;
            if is_bold {
                // There is no bold font. Copies one pixel apart thicken the strokes, and stay sharp.
                let pixel = 1.0 / painter.ctx().pixels_per_point();
                for copy in 1..=(size * BOLD_EMS / pixel).round().max(1.0) as u8 {
                    painter.galley(corner + Vec2::X * pixel * f32::from(copy), Arc::clone(&part), color);
                }
            }
            painter.galley(corner, part, color);
            corner.x += width;
        }
    }

    /// Lays a text out with no colour of its own, so that it serves for every colour.
    fn lay_out(&mut self, painter: &Painter, text: &str, font: &FontId) -> Arc<Galley> {
        let anew = || painter.layout_no_wrap(text.to_owned(), font.clone(), Color32::PLACEHOLDER);
        if text.len() > MAX_LABEL_BYTES {
            return anew();
        }
        Arc::clone(self.kept.entry((text.to_owned(), font.family.clone(), font.size.to_bits())).or_insert_with(anew))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_outlasts_a_frame_without_it_but_not_a_change_of_scale() {
        let ctx = egui::Context::default();
        let mut labels = Labels::default();
        let mut frame = |text: &str| {
            let mut galley = None;
            let output = ctx.run_ui(egui::RawInput::default(), |ui| {
                labels.begin_frame(ui.painter());
                galley = Some(labels.lay_out(ui.painter(), text, &FontId::default()));
            });
            output.drop_without_applying_deltas();
            galley.unwrap()
        };
        let first = frame("12");
        frame("7");
        frame("7");
        let again = frame("12");
        assert!(Arc::ptr_eq(&first, &again));
        ctx.set_zoom_factor(2.0);
        assert_eq!(frame("12").pixels_per_point, 2.0);
    }
}
