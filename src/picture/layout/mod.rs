//! Where each pane goes.

mod split;

use emath::{Rect, Vec2};

pub(crate) use split::{Contents, X, Y, split_off};
use split::{GAP, halves, longer_axis, split};

use super::canvas::{Pane, TypeScale, font};
use super::code::{listing, source};
use super::controls::Controls;
use super::queue;
use super::story::Banner;

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub banner: Banner,
    /// Each with the search that it shows. One board serves two searches, unless it is enlarged.
    pub panes: Vec<(Pane, usize, Rect)>,
    /// For the window's own panel.
    pub panel: Option<Rect>,
}

/// What there is to lay out.
pub(super) struct Needs<'a> {
    pub contents: Contents,
    pub controls: &'a Controls,
    pub sides: usize,
    pub has_code: bool,
    /// The code is a program's own source, which needs more room than ours.
    pub has_source: bool,
    pub has_tree: bool,
    /// Visited is drawn on the board, so the board needs no pane of its own.
    pub is_wave: bool,
    pub has_graph: bool,
    /// The tree of a stack is long and thin, and that of a queue needs height.
    pub is_stack: bool,
    pub only: Option<Pane>,
    pub size: TypeScale,
}

impl Needs<'_> {
    const PANEL_WIDTH: f32 = 340.0;

    /// `banner` sets the story at the top of the room that it is given.
    pub fn lay_out(&self, mut page: Rect, banner: impl FnOnce(Rect) -> Banner) -> Layout {
        let Controls { form, has_panel, .. } = *self.controls;
        // On a small screen the panel takes its room from the story too.
        let mut panel = None;
        if has_panel && form.is_small() {
            panel = Some(self.take_panel(&mut page));
        }
        let banner = banner(page.shrink2(Vec2::X * 4.0));
        let mut main =
            if banner.rect.is_positive() { split(page, Y, banner.rect.height() - GAP / 2.0).1 } else { page };
        if has_panel && !form.is_small() {
            panel = Some(self.take_panel(&mut main));
        }

        let panes = match self.only {
            Some(pane) => self.enlarged(pane, main),
            None => self.all_panes(main),
        };
        Layout { banner, panes, panel }
    }

    /// Cuts the room for the window's panel off `rect`.
    fn take_panel(&self, rect: &mut Rect) -> Rect {
        let (rest, panel) = if self.controls.form.is_narrow {
            split_off(*rect, Y, rect.height() * 0.42)
        } else {
            split_off(*rect, X, Self::PANEL_WIDTH.min(rect.width() * 0.5))
        };
        *rect = rest;
        panel
    }

    fn enlarged(&self, pane: Pane, rect: Rect) -> Vec<(Pane, usize, Rect)> {
        if self.sides == 1 || pane == Pane::Code {
            return vec![(pane, self.sides - 1, rect)];
        }
        let rects = if self.has_graph && pane != Pane::Queue && !self.has_tree {
            halves(rect, longer_axis(rect))
        } else if pane == Pane::Queue || pane == Pane::Visited && self.has_tree && self.is_stack {
            halves(rect, Y)
        } else if pane == Pane::Visited && self.has_tree {
            halves(rect, longer_axis(rect))
        } else {
            self.contents.halve_for_two_searches(rect)
        };
        (0..).zip(rects).map(|(side, rect)| (pane, side, rect)).collect()
    }

    fn all_panes(&self, mut main: Rect) -> Vec<(Pane, usize, Rect)> {
        let form = self.controls.form;
        let mut panes = Vec::new();
        let is_crowded = form.is_small() && (self.controls.has_panel || self.has_code);
        if self.has_code {
            let code;
            (main, code) = if form.is_narrow {
                split_off(main, Y, main.height() * 0.6)
            } else {
                let ems = font::MONO_ADVANCE * if self.has_source { source::COLUMNS } else { listing::COLUMNS };
                split_off(main, X, (self.size.small * ems).min(main.width() * 0.4))
            };
            panes.push((Pane::Code, self.sides - 1, code));
        }
        if !is_crowded {
            let (axis, length) = if form.is_low {
                (X, (self.size.small * 15.0).min(main.width() * 0.36 / self.sides as f32))
            } else {
                (Y, queue::strip_height(self.size, self.sides, main.size()))
            };
            for side in (0..self.sides).rev() {
                let queue;
                (main, queue) = split_off(main, axis, length);
                panes.push((Pane::Queue, side, queue));
            }
        }
        if is_crowded && self.contents.is_editing {
            // A finger needs all the room there is.
            panes.push((Pane::Board, self.sides - 1, main));
            return panes;
        }
        if self.has_graph {
            panes.extend(self.share_with_graph(main));
            return panes;
        }
        // Beside the code there is room for only one of the two, and a tree has the board in every node.
        if !self.contents.has_board || self.is_wave || self.has_tree && self.has_code && !self.contents.is_editing {
            panes.extend(self.enlarged(Pane::Visited, main));
            return panes;
        }
        let (board, visited) = if self.has_tree { self.share_with_tree(main) } else { self.contents.share(main) };
        panes.extend((0..).zip(visited).map(|(side, rect)| (Pane::Visited, side, rect)));
        panes.push((Pane::Board, self.sides - 1, board));
        panes
    }

    /// A graph with its lists or its tree. Two searches have room for only their graphs, or only their trees.
    fn share_with_graph(&self, rect: Rect) -> Vec<(Pane, usize, Rect)> {
        /// With less than this many ems on its longer side, the room is all the graph's.
        const MIN_SHARED_EMS: f32 = 32.0;

        let is_cramped = rect.size().max_elem() < MIN_SHARED_EMS * self.size.small;
        if self.sides > 1 && self.contents.is_editing {
            return vec![(Pane::Board, self.sides - 1, rect)];
        }
        if self.sides > 1 || is_cramped || (self.has_tree && self.has_code) {
            return self.enlarged(if self.has_tree { Pane::Visited } else { Pane::Board }, rect);
        }
        let axis = longer_axis(rect);
        let share = if self.has_tree {
            0.42
        } else if self.has_code {
            0.54
        } else if self.contents.is_editing {
            0.6
        } else {
            0.57
        };
        let (graph, beside) = split(rect, axis, rect.size()[axis] * share);
        vec![(Pane::Visited, 0, beside), (Pane::Board, 0, graph)]
    }

    /// A tree is made of boards, so it takes most of the room.
    fn share_with_tree(&self, rect: Rect) -> (Rect, Vec<Rect>) {
        let axis = longer_axis(rect);
        let board_share = if axis == X { 0.22 } else { 0.33 };
        let (board, rest) = split(rect, axis, rect.size()[axis] * board_share);
        (board, self.enlarged(Pane::Visited, rest).into_iter().map(|(.., rect)| rect).collect())
    }
}

impl Layout {
    /// The pane of the first search that has one.
    pub fn first(&self, wanted: Pane) -> Option<Rect> {
        self.panes.iter().filter(|(pane, ..)| *pane == wanted).min_by_key(|(_, side, _)| *side).map(|(.., rect)| *rect)
    }
}
