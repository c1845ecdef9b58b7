//! The judge's largest inputs of three puzzles. Each side starts from the text and ends with the answer.

use std::collections::VecDeque;
use std::hint::black_box;

use bfscope::unstable::{Headless, solve as bfscope_solve};
use criterion::{BenchmarkId, Criterion, SamplingMode};
use fastrand::Rng;
use itertools::Itertools as _;

/// The puzzle, its input, and a search written for it alone.
type Case = (&'static str, String, fn(&str) -> i64);

fn cases() -> [Case; 3] {
    let mut rng = Rng::with_seed(4);
    let mut rows = |count: usize, width: usize, cell: fn(usize, &mut Rng) -> &'static str| {
        (0..count).map(|row| (0..width).map(|col| cell(row * width + col, &mut rng)).join(" ")).join("\n")
    };
    let tomato = |cell, rng: &mut Rng| if cell == 0 { "1" } else { ["0", "-1"][usize::from(rng.u32(..20) == 0)] };
    let wall = |cell, rng: &mut Rng| ["0", "1"][usize::from(rng.u32(..10) == 0 && cell % 39_999 != 0)];
    [
        ("tomatoes-3d", format!("100 100 100\n{}", rows(10_000, 100, tomato)), bare_tomatoes),
        ("monkey", format!("30\n200 200\n{}", rows(200, 200, wall)), bare_monkey),
        ("tiles", "2 1 3\n4 5 6\n7 8 0".to_owned(), bare_tiles),
    ]
}

fn numbers(text: &str) -> impl Iterator<Item = i32> {
    text.split_ascii_whitespace().map(|word| word.parse().unwrap())
}

fn bare_tomatoes(text: &str) -> i64 {
    let mut numbers = numbers(text);
    let [cols, rows, floors] = numbers.next_array().unwrap();
    let mut days: Vec<i32> = numbers.collect();
    let index = |floor: i32, row: i32, col: i32| ((floor * rows + row) * cols + col) as usize;
    let ripe = itertools::iproduct!(0..floors, 0..rows, 0..cols)
        .filter(|&(floor, row, col)| days[index(floor, row, col)] == 1);
    let (mut queue, mut last): (VecDeque<_>, _) = (ripe.collect(), 1);
    while let Some((floor, row, col)) = queue.pop_front() {
        last = days[index(floor, row, col)];
        for (up, down, across) in [(0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1), (1, 0, 0), (-1, 0, 0)] {
            let (floor, row, col) = (floor + up, row + down, col + across);
            let is_inside = (0..floors).contains(&floor) && (0..rows).contains(&row) && (0..cols).contains(&col);
            if is_inside && days[index(floor, row, col)] == 0 {
                days[index(floor, row, col)] = last + 1;
                queue.push_back((floor, row, col));
            }
        }
    }
    if days.contains(&0) { -1 } else { (last - 1).into() }
}

fn bare_monkey(text: &str) -> i64 {
    const WAYS: [(i32, i32); 12] =
        [(-1, 0), (1, 0), (0, -1), (0, 1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];
    let mut numbers = numbers(text);
    let [k, cols, rows] = numbers.next_array().unwrap();
    let walls: Vec<bool> = numbers.map(|cell| cell == 1).collect();
    let (mut visited, mut queue) = (vec![false; walls.len() * (k as usize + 1)], VecDeque::from([(0, 0, 0, 0)]));
    visited[0] = true;
    while let Some((row, col, jumps, depth)) = queue.pop_front() {
        if (row, col) == (rows - 1, cols - 1) {
            return depth.into();
        }
        for (way, (down, across)) in WAYS.into_iter().enumerate() {
            let (row, col, jumps) = (row + down, col + across, jumps + i32::from(way >= 4));
            if jumps <= k && (0..rows).contains(&row) && (0..cols).contains(&col) && !walls[(row * cols + col) as usize]
            {
                let index = ((row * cols + col) * (k + 1) + jumps) as usize;
                if !visited[index] {
                    visited[index] = true;
                    queue.push_back((row, col, jumps, depth + 1_i32));
                }
            }
        }
    }
    -1
}

/// A board is four bits a tile, in a set with a fast hash.
fn bare_tiles(text: &str) -> i64 {
    let pack = |tiles: Vec<i32>| tiles.iter().rev().fold(0, |board, &tile| board << 4 | tile as u64);
    let (start, goal) = (pack(numbers(text).collect()), pack(vec![1, 2, 3, 4, 5, 6, 7, 8, 0]));
    let blank = numbers(text).position(|tile| tile == 0).unwrap() as i32;
    let (mut visited, mut queue) = (rustc_hash::FxHashSet::from_iter([start]), VecDeque::from([(start, blank, 0)]));
    while let Some((board, blank, depth)) = queue.pop_front() {
        if board == goal {
            return depth;
        }
        for (is_inside, to) in
            [(blank > 2, blank - 3), (blank < 6, blank + 3), (blank % 3 > 0, blank - 1), (blank % 3 < 2, blank + 1)]
        {
            if is_inside {
                let tile = board >> (4 * to) & 0xF;
                let next = board ^ (tile << (4 * to)) ^ (tile << (4 * blank));
                if visited.insert(next) {
                    queue.push_back((next, to, depth + 1));
                }
            }
        }
    }
    -1
}

pub fn solve(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solve");
    group.sample_size(20).sampling_mode(SamplingMode::Flat);
    for (puzzle, text, bare) in cases() {
        assert_eq!(bfscope_solve(&text, puzzle), Some(bare(&text)));
        group.bench_function(BenchmarkId::new(puzzle, "bfscope"), |bencher| {
            bencher.iter(|| bfscope_solve(&text, puzzle));
        });
        group.bench_function(BenchmarkId::new(puzzle, "bare"), |bencher| bencher.iter(|| bare(black_box(&text))));
    }
}

pub fn frame(criterion: &mut Criterion) {
    let (mut group, mut rng) = (criterion.benchmark_group("frame"), Rng::with_seed(5));
    let views =
        [&["slices", "stacked", "layers", "per-cell"][..], &["slices", "stacked", "layers", "per-cell"], &["layers"]];
    for ((puzzle, text, _), views) in cases().into_iter().zip(views) {
        for view in views {
            let mut app = Headless::open(&text, view);
            let pops = std::iter::repeat_with(|| app.frame(0)).find(|(_, is_busy)| !is_busy).unwrap().0;
            group.bench_function(BenchmarkId::new(puzzle, view), |bencher| bencher.iter(|| app.frame(rng.u32(..pops))));
        }
        group.bench_function(BenchmarkId::new(puzzle, "open"), |bencher| {
            bencher.iter(|| Headless::open(&text, views[0]).frame(1));
        });
    }
}
