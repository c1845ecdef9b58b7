//! The judge's largest inputs of four puzzles. Each side starts from the text and ends with the answer.

use std::collections::VecDeque;
use std::hint::black_box;

use bfscope::unstable::{Headless, solve as bfscope_solve};
use criterion::{BenchmarkId, Criterion, SamplingMode};
use fastrand::Rng;
use itertools::Itertools as _;

struct Case {
    puzzle: &'static str,
    input: String,
    /// A search that is written for this puzzle alone.
    bare: fn(&str) -> i64,
    /// The views of its visited array that are timed.
    views: &'static [&'static str],
}

const LAYERED_VIEWS: &[&str] = &["slices", "stacked", "layers", "per-cell"];

const GRAPH_VIEWS: &[&str] = &["layers", "tree"];

/// The rows and the columns of the monkey's largest board.
const MONKEY_SIDE: usize = 200;

fn cases() -> [Case; 5] {
    let mut rng = Rng::with_seed(4);
    let tomatoes = format!("100 100 100\n{}", grid(100 * 100, 100, tomato_cell, &mut rng));
    let monkey = format!("30\n{MONKEY_SIDE} {MONKEY_SIDE}\n{}", grid(MONKEY_SIDE, MONKEY_SIDE, monkey_cell, &mut rng));
    [
        Case { puzzle: "tomatoes-3d", input: tomatoes, bare: bare_tomatoes, views: LAYERED_VIEWS },
        Case { puzzle: "monkey", input: monkey, bare: bare_monkey, views: LAYERED_VIEWS },
        Case { puzzle: "tiles", input: "2 1 3\n4 5 6\n7 8 0".to_owned(), bare: bare_tiles, views: &["layers"] },
        Case {
            puzzle: "graph",
            input: graph(|vertex, rng| rng.u32(1..vertex), &mut rng),
            bare: bare_graph,
            views: GRAPH_VIEWS,
        },
        Case { puzzle: "graph-star", input: graph(|_, _| 1, &mut rng), bare: bare_graph, views: GRAPH_VIEWS },
    ]
}

/// The text of a grid. `cell` gets the index of each cell, counted row by row.
fn grid(rows: usize, cols: usize, cell: fn(usize, &mut Rng) -> &'static str, rng: &mut Rng) -> String {
    (0..rows).map(|row| (0..cols).map(|col| cell(row * cols + col, rng)).join(" ")).join("\n")
}

/// The first tomato is ripe, and one cell in twenty is empty.
fn tomato_cell(index: usize, rng: &mut Rng) -> &'static str {
    if index == 0 {
        "1"
    } else if rng.u32(..20) == 0 {
        "-1"
    } else {
        "0"
    }
}

/// One cell in ten is a wall, but never the start or the goal.
fn monkey_cell(index: usize, rng: &mut Rng) -> &'static str {
    let is_end = index == 0 || index == MONKEY_SIDE * MONKEY_SIDE - 1;
    if rng.u32(..10) == 0 && !is_end { "1" } else { "0" }
}

/// 100,000 vertices, each joined to the earlier one that `parent` gives, and as many edges again at random.
fn graph(parent: fn(u32, &mut Rng) -> u32, rng: &mut Rng) -> String {
    const VERTICES: u32 = 100_000;
    let mut edges = (2..=VERTICES).map(|vertex| [parent(vertex, rng), vertex]).collect_vec();
    edges.extend((0..=VERTICES).map(|_| [rng.u32(1..=VERTICES), rng.u32(1..=VERTICES)]));
    rng.shuffle(&mut edges);
    format!("{VERTICES} {}\n{}", edges.len(), edges.iter().map(|[a, b]| format!("{a} {b}")).join("\n"))
}

fn bare_graph(text: &str) -> i64 {
    let mut numbers = numbers(text).map(|number| number as usize);
    let [vertices, _] = numbers.next_array().unwrap();
    let mut lists = vec![Vec::new(); vertices + 1];
    for (a, b) in numbers.tuples() {
        lists[a].push(b as u32);
        lists[b].push(a as u32);
    }
    for list in &mut lists {
        list.sort_unstable();
    }
    let mut visited = vec![false; vertices + 1];
    let mut queue = VecDeque::from([1]);
    visited[1] = true;
    let mut count = 0;
    while let Some(vertex) = queue.pop_front() {
        count += 1;
        for &next in &lists[vertex as usize] {
            if !std::mem::replace(&mut visited[next as usize], true) {
                queue.push_back(next);
            }
        }
    }
    count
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
    let mut queue: VecDeque<_> = ripe.collect();
    let mut last = 1;
    while let Some((floor, row, col)) = queue.pop_front() {
        last = days[index(floor, row, col)];
        for (up, down, across) in [(0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1), (1, 0, 0), (-1, 0, 0)] {
            let floor = floor + up;
            let row = row + down;
            let col = col + across;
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
    /// The steps come first in `WAYS`, and the jumps after them.
    const STEPS: usize = 4;
    const WAYS: [(i32, i32); 12] =
        [(-1, 0), (1, 0), (0, -1), (0, 1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];
    let mut numbers = numbers(text);
    let [k, cols, rows] = numbers.next_array().unwrap();
    let walls: Vec<bool> = numbers.map(|cell| cell == 1).collect();
    let mut visited = vec![false; walls.len() * (k as usize + 1)];
    let mut queue = VecDeque::from([(0, 0, 0, 0)]);
    visited[0] = true;
    while let Some((row, col, jumps, depth)) = queue.pop_front() {
        if (row, col) == (rows - 1, cols - 1) {
            return depth.into();
        }
        for (way, (down, across)) in WAYS.into_iter().enumerate() {
            let row = row + down;
            let col = col + across;
            let jumps = if way < STEPS { jumps } else { jumps + 1 };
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
    let start = pack(numbers(text).collect());
    let goal = pack(vec![1, 2, 3, 4, 5, 6, 7, 8, 0]);
    let blank = numbers(text).position(|tile| tile == 0).unwrap() as i32;
    let mut visited = rustc_hash::FxHashSet::from_iter([start]);
    let mut queue = VecDeque::from([(start, blank, 0)]);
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
    for Case { puzzle, input, bare, .. } in cases() {
        let kind = puzzle.trim_end_matches("-star");
        assert_eq!(bfscope_solve(&input, kind), Some(bare(&input)));
        group.bench_function(BenchmarkId::new(puzzle, "bfscope"), |bencher| {
            bencher.iter(|| bfscope_solve(&input, kind));
        });
        group.bench_function(BenchmarkId::new(puzzle, "bare"), |bencher| bencher.iter(|| bare(black_box(&input))));
    }
}

pub fn frame(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("frame");
    let mut rng = Rng::with_seed(5);
    for Case { puzzle, input, views, .. } in cases() {
        for view in views {
            let mut app = Headless::open(&input, view);
            let pops = app.finish_search();
            group.bench_function(BenchmarkId::new(puzzle, view), |bencher| bencher.iter(|| app.frame(rng.u32(..pops))));
        }
        group.bench_function(BenchmarkId::new(puzzle, "open"), |bencher| {
            bencher.iter(|| Headless::open(&input, views[0]).frame(1));
        });
    }
}
