use crate::puzzle::{Axes, State, Variation, Variations};

/// Which cell of visited a state falls on: its own, unless an axis has been forgotten.
#[derive(Clone, Debug)]
pub(crate) struct Projection {
    full: Axes,
    kept: Axes,
    is_whole: bool,
}

impl Projection {
    pub fn new(full: &Axes, with: Variations) -> Self {
        let kept = full.forgetting(|axis| with.has(Variation::Forget(axis)));
        Self { full: full.clone(), is_whole: kept == *full, kept }
    }

    /// The shape of the visited array.
    pub fn axes(&self) -> &Axes {
        &self.kept
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    #[inline]
    pub fn cell(&self, state: State) -> u32 {
        if self.is_whole { state } else { self.full.project(state, &self.kept) }
    }
}
