//! Points and straight lines.

use emath::Pos2;

pub(super) fn distance_to_segment(point: Pos2, [from, to]: [Pos2; 2]) -> f32 {
    let along = to - from;
    let share = ((point - from).dot(along) / along.length_sq().max(1e-9)).clamp(0.0, 1.0);
    (from + along * share - point).length_sq().sqrt()
}

/// Whether two segments cross.
pub(super) fn cross(one: [Pos2; 2], other: [Pos2; 2]) -> bool {
    let separates = |[from, to]: [Pos2; 2], ends: [Pos2; 2]| {
        let [first, second] = ends.map(|end| (to - from).rot90().dot(end - from));
        first * second < 0.0
    };
    separates(one, other) && separates(other, one)
}
