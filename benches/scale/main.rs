//! The figures of docs/performance.md: `cargo bench --features unstable`.

#![expect(clippy::unwrap_used, reason = "a panic is how a benchmark fails")]

mod largest;
mod motion;
mod watching;

use std::collections::VecDeque;
use std::hint::black_box;
use std::time::Duration;

use bfscope::Problem;
use bfscope::unstable::Headless;
use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use fastrand::Rng;

/// The judge's largest `walls` input has this side, and lets this many walls be broken.
const LARGEST_SIDE: usize = 1000;
const BREAKS: usize = 10;

/// A `walls` board with a tenth of its cells walled.
fn walls(side: usize) -> Vec<bool> {
    let mut rng = Rng::with_seed(1);
    (0..side * side).map(|cell| rng.u32(..10) == 0 && cell != 0 && cell != side * side - 1).collect()
}

fn walls_text(side: usize) -> String {
    let cells = walls(side);
    let rows =
        cells.chunks(side).map(|row| row.iter().map(|&is_wall| if is_wall { '1' } else { '0' }).collect::<String>());
    format!("{side} {side} {BREAKS}\n{}", itertools::join(rows, "\n"))
}

/// Row, column and walls broken.
type Place = (u16, u16, u8);

#[inline(always)]
fn successors(walls: &[bool], side: usize, (row, col, broken): Place) -> impl Iterator<Item = Place> {
    let ways = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
    let on_board = ways.into_iter().filter(move |&(row, col)| usize::from(row.max(col)) < side);
    let places = on_board
        .map(move |(row, col)| (row, col, broken + u8::from(walls[usize::from(row) * side + usize::from(col)])));
    places.filter(|&(_, _, broken)| usize::from(broken) <= BREAKS)
}

#[inline(always)]
fn is_goal(side: usize, (row, col, _): Place) -> bool {
    usize::from(row.min(col)) == side - 1
}

/// What one would submit to the judge: an array of flags and a queue.
fn bare_bfs(walls: &[bool], side: usize) -> Option<u32> {
    let index =
        |(row, col, broken): Place| (usize::from(row) * side + usize::from(col)) * (BREAKS + 1) + usize::from(broken);
    let mut visited = vec![false; side * side * (BREAKS + 1)];
    let mut queue = VecDeque::from([((0, 0, 0), 1)]);
    visited[0] = true;
    while let Some((place, cells)) = queue.pop_front() {
        if is_goal(side, place) {
            return Some(cells);
        }
        successors(walls, side, place).for_each(|next| {
            if !visited[index(next)] {
                visited[index(next)] = true;
                queue.push_back((next, cells + 1));
            }
        });
    }
    None
}

/// The same search with the `pathfinding` crate.
fn pathfinding_bfs(walls: &[bool], side: usize) -> Option<u32> {
    let path =
        pathfinding::prelude::bfs(&(0, 0, 0), |&place| successors(walls, side, place), |&place| is_goal(side, place));
    path.map(|path| path.len() as u32)
}

fn record(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("record");
    let side = LARGEST_SIDE;
    let cells = walls(side);
    let problem = Problem::parse(walls_text(side), None).unwrap();
    let answer = problem.record().answer().map(|answer| answer as u32);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("bfscope", |bencher| bencher.iter(|| problem.record().pops()));
    group.bench_function("bare", |bencher| {
        bencher.iter(|| assert_eq!(bare_bfs(black_box(&cells), black_box(side)), answer));
    });
    group.bench_function("pathfinding", |bencher| bencher.iter(|| assert_eq!(pathfinding_bfs(&cells, side), answer)));
}

/// A seek, then the front of the queue and one cell of visited.
fn seek(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("seek");
    let mut rng = Rng::with_seed(2);
    for side in [14, 100, LARGEST_SIDE] {
        let recording = Problem::parse(walls_text(side), None).unwrap().record();
        group.bench_function(BenchmarkId::from_parameter(recording.pops()), |bencher| {
            bencher.iter(|| {
                let pop = rng.u32(..recording.pops());
                let state = [rng.i64(0..side as i64), rng.i64(0..side as i64), 3];
                (recording.queue_after(pop).next(), recording.is_marked_after(pop, &state))
            });
        });
    }
}

fn frame(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("frame");
    let mut rng = Rng::with_seed(3);
    let largest = walls_text(LARGEST_SIDE);
    let layered = &["slices", "layers", "stacked", "per-cell", "tree"][..];
    let paired = &["slices", "nested", "matrix", "slice", "per-cell", "tree"][..];
    for (name, input, views) in
        [("log", "log-full-size", &layered[1..]), ("coins", "coins-full-size", paired), ("walls", &largest, layered)]
    {
        for view in views {
            let mut app = Headless::open(input, view);
            let pops = app.finish_search();
            group.bench_function(BenchmarkId::new(name, view), |bencher| bencher.iter(|| app.frame(rng.u32(..pops))));
        }
    }
    let mut app = Headless::open(&largest, "layers");
    app.finish_search();
    group.bench_function("walls/until", |bencher| bencher.iter(|| assert!(!app.finds_repeat_or_missing_layer())));
    group.bench_function("walls/open", |bencher| bencher.iter(|| Headless::open(&largest, "layers").frame(1)));
}

/// Square boards: as large as a judge's largest, and half of the size limit.
fn read(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("read");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for mebibytes in [1_usize, 8] {
        let side = (mebibytes << 20).isqrt();
        let text = ("1".repeat(side - 1) + "\n").repeat(side);
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(BenchmarkId::new("square", mebibytes), |bencher| {
            bencher.iter(|| assert!(Problem::parse(&text, Some("maze")).is_ok()));
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = record, seek, frame, motion::frame, read, largest::solve, largest::frame, watching::watching
}
criterion_main!(benches);
