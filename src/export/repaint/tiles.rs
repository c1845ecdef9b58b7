//! The page cut into tiles, each of which knows the layers that reach into it.

use ecolor::Color32;
use itertools::iproduct;

use super::area::Area;
use super::layer::Layer;

/// Smaller tiles repaint less around a change, and take longer to compare.
const SIDE: i32 = 24;

pub(super) struct Tiles {
    page: Area,
    layers: Vec<Layer>,
    /// For each tile, row by row, its places in `layers`.
    stacks: Vec<Vec<u32>>,
}

impl Tiles {
    /// Tiles with no layers.
    pub fn new(page: Area) -> Self {
        Self { page, layers: Vec::new(), stacks: vec![Vec::new(); tiles_under(page).pixel_count()] }
    }

    /// Replaces the layers. The stacks keep their memory.
    pub fn fill(&mut self, layers: Vec<Layer>) {
        let all = tiles_under(self.page);
        for stack in &mut self.stacks {
            stack.clear();
        }
        for (layer, place) in layers.iter().zip(0..) {
            let reached = tiles_under(layer.area);
            for row in reached.rows() {
                for stack in &mut self.stacks[all.row_of(reached, row)] {
                    stack.push(place);
                }
            }
        }
        self.layers = layers;
    }

    /// Row by row.
    pub fn areas(&self) -> impl Iterator<Item = Area> {
        let all = tiles_under(self.page);
        iproduct!(all.rows(), all.left..all.right).filter_map(|(row, col)| {
            Area { left: 0, top: 0, right: SIDE, bottom: SIDE }.moved([col * SIDE, row * SIDE]).overlap(self.page)
        })
    }

    pub fn looks_like(&self, other: &Self, tile: Area) -> bool {
        let own = self.layers_in(tile);
        let others = other.layers_in(tile);
        own.len() == others.len() && own.zip(others).all(|(layer, other)| layer.looks_like(other, tile))
    }

    /// The pixels of `tile`, row by row.
    pub fn paint(&self, tile: Area, background: Color32) -> Vec<Color32> {
        let mut pixels = vec![background; tile.pixel_count()];
        for layer in self.layers_in(tile) {
            layer.lay_over(&mut pixels, tile);
        }
        pixels
    }

    fn layers_in(&self, tile: Area) -> impl ExactSizeIterator<Item = &Layer> {
        let index = tiles_under(self.page).index_of(tile.left / SIDE, tile.top / SIDE);
        self.stacks[index].iter().map(|&place| &self.layers[place as usize])
    }
}

/// The columns and rows of the tiles that an area of the page reaches into.
fn tiles_under(Area { left, top, right, bottom }: Area) -> Area {
    Area { left: left / SIDE, top: top / SIDE, right: (right - 1) / SIDE + 1, bottom: (bottom - 1) / SIDE + 1 }
}
