//! Measures what the last frame painted: its texts, and the size of its cells.

use egui::epaint::ClippedShape;
use egui::{Pos2, Rect};
use itertools::Itertools as _;

use super::{Tester, scene};
use crate::app::ui::Arrangement;
use crate::picture::{Canvas, Pane, Pointed, Shape, Spot};
use crate::scenario::View;

/// A text on the screen.
#[derive(Debug)]
pub(super) struct Painted {
    pub text: String,
    pub size: f32,
    /// The rectangle around its letters.
    pub ink: Rect,
    /// The part of the screen to which it is confined.
    pub clip: Rect,
}

impl Painted {
    /// `None` unless the shape is a text that can be seen.
    fn of(clipped: &ClippedShape, screen: Rect) -> Option<Self> {
        let egui::Shape::Text(shape) = &clipped.shape else { return None };
        let size = shape.galley.job.sections.first()?.format.font_id.size;
        let ink = shape.visual_bounding_rect();
        let clip = clipped.clip_rect.intersect(screen);
        ink.is_positive().then(|| Self { text: shape.galley.text().to_owned(), size, ink, clip })
    }

    /// Bold is painted as copies that lie a pixel or two apart.
    fn is_bold_copy(&self, other: &Self) -> bool {
        self.text == other.text && self.ink.min.distance(other.ink.min) < 3.0
    }

    /// A state is painted a number at a time.
    fn is_unfinished_state(&self) -> bool {
        self.text.starts_with('(') && self.text.ends_with(", ")
    }
}

impl Tester {
    pub(super) fn painted(&self) -> Vec<Painted> {
        let screen = self.harness.ctx.content_rect();
        let mut texts = Vec::<Painted>::new();
        let parts = self.harness.output().shapes.iter().filter_map(|clipped| Painted::of(clipped, screen));
        for part in parts.dedup_by(Painted::is_bold_copy) {
            match texts.last_mut() {
                Some(state) if state.is_unfinished_state() => {
                    state.text += &part.text;
                    state.ink = state.ink.union(part.ink);
                }
                _ => texts.push(part),
            }
        }
        texts
    }

    /// The side of the smallest cell of the board or of visited, or 0 if there is none. Where both are number lines,
    /// it is the smallest of either.
    pub(super) fn cell_size(&self, pane: Pane) -> f32 {
        let pane = self.pane_showing(pane);
        let mut sizes = self.lens_scales(pane);
        if self.is_tree(pane) {
            sizes = self.sizes_by_pointing(pane);
        } else if sizes.is_empty() {
            let panes = [Pane::Board, Pane::Visited].into_iter();
            let lensless = panes.filter(|&pane| !self.is_tree(pane) && self.lens_scales(pane).is_empty());
            sizes = lensless.flat_map(|pane| self.sizes_by_pointing(pane)).collect();
        }
        sizes.into_iter().reduce(f32::min).unwrap_or(0.0)
    }

    /// In a wave, the board is in the pane of visited.
    pub(super) fn pane_showing(&self, wanted: Pane) -> Pane {
        let has_own = Arrangement::last(&self.harness.ctx).layout.first(wanted).is_some();
        if !has_own && self.state().scenario().view == View::Wave { Pane::Visited } else { wanted }
    }

    fn is_tree(&self, pane: Pane) -> bool {
        pane == Pane::Visited && self.state().scenario().view == View::Tree
    }

    fn lens_scales(&self, pane: Pane) -> Vec<f32> {
        self.zones().iter().filter_map(|zone| zone.lens_of(pane)).map(|lens| lens.scale).collect()
    }

    /// The size of a cell for each search that `pane` shows. A number line, a set and a tree have no lens to ask, so
    /// the picture is asked what the pointer would be on.
    fn sizes_by_pointing(&self, pane: Pane) -> Vec<f32> {
        let whole = Arrangement::last(&self.harness.ctx);
        let mut sizes = Vec::new();
        for &(shown, side, rect) in &whole.layout.panes {
            if shown == pane {
                let mut alone = whole.clone();
                alone.layout.panes = vec![(pane, side, rect)];
                sizes.extend(self.first_cell(&alone).map(|cell| cell.size().min_elem()));
            }
        }
        sizes
    }

    /// The first rectangle that stands for one state from corner to corner.
    fn first_cell(&self, arrangement: &Arrangement) -> Option<Rect> {
        for shape in self.redrawn(arrangement, None).shapes {
            let Shape::Rect { rect, .. } = shape else { continue };
            let inside = rect.shrink(1.0);
            let Some(spot) = self.spot_at(arrangement, inside.min) else { continue };
            if self.spot_at(arrangement, inside.max) == Some(spot) {
                return Some(rect);
            }
        }
        None
    }

    fn spot_at(&self, arrangement: &Arrangement, pointer: Pos2) -> Option<Spot> {
        match self.redrawn(arrangement, Some(pointer)).pointed {
            Some(Pointed::State(spot)) => Some(spot),
            _ => None,
        }
    }

    fn redrawn(&self, Arrangement { style, layout, controls }: &Arrangement, pointer: Option<Pos2>) -> Canvas {
        let state = self.state();
        let show = state.view_state();
        let story = state.narration().story();
        let mut canvas = Canvas::new(*style, pointer);
        scene(state, &show, &story, state.workspace().enlarged()).draw(&mut canvas, layout, controls);
        canvas
    }
}
