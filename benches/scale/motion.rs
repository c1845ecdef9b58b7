//! The frames of a pop in motion, on lessons of the course.

use bfscope::unstable::Headless;
use criterion::{BenchmarkId, Criterion};

/// Between them they have a wave, two searches, layers, a board of boards, a tree, a set and a number line.
const LESSONS: [(&str, &str); 8] = [
    ("maze-stack", "wave"),
    ("maze-tree", "tree"),
    ("log-same-cell", "layers"),
    ("log-mark-on-pop", "layers"),
    ("keys-bitmask", "slices"),
    ("coins-board-of-boards", "nested"),
    ("tiles-set", "layers"),
    ("teleport-first-mark", "layers"),
];

pub fn frame(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("motion");
    for (lesson, view) in LESSONS {
        let mut app = Headless::open(lesson, view);
        app.finish_search();
        group.bench_function(BenchmarkId::from_parameter(lesson), |bencher| bencher.iter(|| app.frame_in_motion()));
    }
}
