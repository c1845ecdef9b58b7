//! The colours of one frame. The commonest are kept exactly: a learning quantiser would shift the flat ones from frame
//! to frame, and they carry the meaning.

use std::cmp::Reverse;

use ecolor::Color32;
use itertools::Itertools as _;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::export::repaint::Run;

/// The place in each palette that is transparent, so that the frame before shows through.
pub(super) const UNCHANGED: u8 = 0;
/// The most that the format allows, apart from the transparent one.
const MAX_COLOURS: usize = 255;
/// So many of the commonest colours are kept however alike they are, as the shades of the depths may be.
const ALWAYS_KEPT: usize = 64;
/// Two colours are alike if their red, green and blue fall in the same steps. A palette has room for every coarse step
/// that a frame uses, and for most of the fine ones.
const STEPS: [u8; 2] = [32, 16];

pub(super) struct Palette {
    /// From the place after the transparent one on.
    colors: Vec<Color32>,
    places: FxHashMap<Color32, u8>,
}

impl Palette {
    pub fn of(runs: &[Run]) -> Self {
        let mut colors = by_importance(runs);
        let left_out = colors.split_off(colors.len().min(MAX_COLOURS));
        let mut places: FxHashMap<_, _> = colors.iter().copied().zip(1..=u8::MAX).collect();
        places.extend(left_out.into_iter().map(|color| (color, place_of_nearest(&colors, color))));
        Self { colors, places }
    }

    /// How many places it has.
    pub fn len(&self) -> usize {
        1 + self.colors.len()
    }

    /// `color` is that of one of the runs.
    pub fn place_of(&self, color: Color32) -> u8 {
        self.places[&color]
    }

    pub fn bytes(&self) -> Vec<u8> {
        std::iter::once(&Color32::BLACK).chain(&self.colors).flat_map(|&color| rgb(color)).collect()
    }
}

/// The commonest colours first. But a rare one that is like no other goes before the rest, or a small mark would be lost.
fn by_importance(runs: &[Run]) -> Vec<Color32> {
    let mut counts = FxHashMap::<Color32, usize>::default();
    for run in runs {
        *counts.entry(run.color).or_default() += run.len();
    }
    let commonest = counts.into_iter().sorted_unstable_by_key(|&(color, count)| (Reverse(count), rgb(color)));

    let mut seen = FxHashSet::default();
    let mut ranked = Vec::new();
    for (place, (color, _)) in commonest.enumerate() {
        let is_unlike = STEPS.map(|step| seen.insert((step, rgb(color).map(|value| value / step))));
        let rank = if place < ALWAYS_KEPT { 0 } else { is_unlike.iter().take_while(|&&is_unlike| !is_unlike).count() };
        ranked.push((rank, color));
    }
    ranked.into_iter().sorted_by_key(|&(rank, _)| rank).map(|(_, color)| color).collect()
}

fn place_of_nearest(colors: &[Color32], color: Color32) -> u8 {
    // With the place in the lowest byte, the least number tells both, and the compiler can compare several at once.
    let ranks =
        colors.iter().enumerate().map(|(index, &other)| (squared_distance(color, other) << 8) + index as i32 + 1);
    ranks.min().map_or(UNCHANGED, |rank| rank.to_le_bytes()[0])
}

fn squared_distance(one: Color32, other: Color32) -> i32 {
    let squared = |channel: usize| (i32::from(one[channel]) - i32::from(other[channel])).pow(2);
    squared(0) + squared(1) + squared(2)
}

fn rgb(color: Color32) -> [u8; 3] {
    [color.r(), color.g(), color.b()]
}
