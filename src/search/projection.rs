use crate::puzzle::{Axes, Schema, StateId, Variations};

/// Maps a state to its cell of visited. Each state has its own, unless a `forget-AXIS` variation has dropped an axis:
/// then the states that differ only along that axis share one.
#[derive(Clone, Debug)]
pub(crate) struct Projection {
    full: Axes,
    kept: Axes,
    is_whole: bool,
}

impl Projection {
    pub fn new(schema: &Schema, with: &Variations) -> Self {
        let (full, kept) = (schema.axes.clone(), schema.axes.forgetting(|axis| !with.keeps(axis)));
        Self { is_whole: kept.cells() == full.cells(), full, kept }
    }

    /// The shape of the visited array.
    pub fn axes(&self) -> &Axes {
        &self.kept
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    #[inline]
    pub fn cell(&self, state: StateId) -> u32 {
        if self.is_whole { state } else { self.full.project(state, &self.kept) }
    }
}
