//! Each puzzle solved straight from its statement. It shares no code with the engine.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

/// A row and a column, or a change of both.
type Spot = (i32, i32);

const WAYS: [Spot; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A board, as one character for each cell.
struct Text(Vec<Vec<char>>);

impl Text {
    fn at(&self, (row, col): Spot) -> Option<char> {
        self.0.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    fn all(&self, wanted: char) -> Vec<Spot> {
        let (rows, cols) = self.corner();
        itertools::iproduct!(0..=rows, 0..=cols).filter(|&spot| self.at(spot) == Some(wanted)).collect()
    }

    fn corner(&self) -> Spot {
        (self.0.len() as i32 - 1, self.0[0].len() as i32 - 1)
    }
}

fn plus((row, col): Spot, (rows, cols): Spot) -> Spot {
    (row + rows, col + cols)
}

fn neighbours(spot: Spot) -> [Spot; 4] {
    WAYS.map(|way| plus(spot, way))
}

/// Grows the set of reached states a round at a time, with no queue, until `is_done` holds.
fn rounds<S: Ord + Clone>(
    start: Vec<S>,
    next: impl Fn(&S) -> Vec<S>,
    is_done: impl Fn(&BTreeSet<S>) -> bool,
) -> Option<i64> {
    let mut reached: BTreeSet<S> = start.into_iter().collect();
    for round in 0.. {
        if is_done(&reached) {
            return Some(round);
        }
        let before = reached.len();
        reached.extend(reached.iter().flat_map(&next).collect::<Vec<_>>());
        if reached.len() == before {
            break;
        }
    }
    None
}

/// The judge's answer for a board of the puzzle with this name.
pub(super) fn answer(puzzle: &str, rows: &[String], k: u32, floors: u32) -> i64 {
    let numbers: Vec<i32> = rows.iter().flat_map(|row| row.split(' ')).filter_map(|word| word.parse().ok()).collect();
    if puzzle == "graph" {
        return graph(rows[0].split(' ').count(), &numbers);
    }
    let text = Text(rows.iter().map(|row| row.replace("-1", "x").replace(' ', "").chars().collect()).collect());
    match puzzle {
        "log" => log(&text).unwrap_or(0),
        "maze" => walls(&text, '0', 0).unwrap_or(-1),
        "walls" => walls(&text, '1', k).unwrap_or(-1),
        "keys" => keys(&text).unwrap_or(-1),
        "tomatoes" => tomatoes(&text).unwrap_or(-1),
        "coins" => coins(&text).filter(|presses| *presses <= 10).unwrap_or(-1),
        "marbles" => marbles(&text).filter(|tilts| *tilts <= 10).unwrap_or(-1),
        "seek" => dijkstra(numbers[0], numbers[1], 1),
        "teleport" => dijkstra(numbers[0], numbers[1], 0),
        "knight" => knight(&numbers).unwrap_or(-1),
        "monkey" => monkey(&text, k).unwrap_or(-1),
        "tomatoes-3d" => stacked_tomatoes(&text, floors as i32).unwrap_or(-1),
        "fire" => fire(&text).unwrap_or(-1),
        "tiles" => tiles(numbers).unwrap_or(-1),
        other => panic!("no naive solver for {other}"),
    }
}

fn log(text: &Text) -> Option<i64> {
    rounds(vec![text.all('B')], |cells| log_moves(text, cells), |reached| reached.contains(&text.all('E')))
}

/// The three cells of the log after each move that it can make.
fn log_moves(text: &Text, cells: &[Spot]) -> Vec<Vec<Spot>> {
    let is_free = |spot: Spot| text.at(spot).is_some_and(|cell| cell != '1');
    let mut moves = Vec::new();
    for way in WAYS {
        let slid: Vec<Spot> = cells.iter().map(|&cell| plus(cell, way)).collect();
        if slid.iter().all(|&cell| is_free(cell)) {
            moves.push(slid);
        }
    }

    let centre @ (centre_row, centre_col) = cells[1];
    if itertools::iproduct!(-1..=1, -1..=1).all(|way| is_free(plus(centre, way))) {
        moves.push(cells.iter().map(|&(row, col)| plus(centre, (col - centre_col, row - centre_row))).collect());
    }
    moves
}

fn walls(text: &Text, wall: char, breaks: u32) -> Option<i64> {
    let next = |&(spot, breaks_left): &(Spot, u32)| {
        let mut states = Vec::new();
        for to in neighbours(spot) {
            match text.at(to) {
                Some(cell) if cell != wall => states.push((to, breaks_left)),
                Some(_) if breaks_left > 0 => states.push((to, breaks_left - 1)),
                _ => {}
            }
        }
        states
    };
    let moves = rounds(vec![((0, 0), breaks)], next, |reached| reached.iter().any(|(spot, _)| *spot == text.corner()))?;
    Some(moves + 1)
}

fn keys(text: &Text) -> Option<i64> {
    let next = |(spot, held): &(Spot, BTreeSet<char>)| {
        neighbours(*spot).into_iter().filter_map(|to| Some((to, keys_after_entering(text.at(to)?, held)?))).collect()
    };
    let start = (text.all('0')[0], BTreeSet::new());
    rounds(vec![start], next, |reached| reached.iter().any(|(spot, _)| text.at(*spot) == Some('1')))
}

/// `None` if `cell` cannot be entered with the keys that are held.
fn keys_after_entering(cell: char, held: &BTreeSet<char>) -> Option<BTreeSet<char>> {
    let is_locked = cell.is_uppercase() && !held.contains(&cell.to_ascii_lowercase());
    if cell == '#' || is_locked {
        return None;
    }
    let mut held = held.clone();
    if cell.is_lowercase() {
        held.insert(cell);
    }
    Some(held)
}

fn tomatoes(text: &Text) -> Option<i64> {
    let next = |&spot: &Spot| neighbours(spot).into_iter().filter(|&to| text.at(to) == Some('0')).collect();
    rounds(text.all('1'), next, |ripe| text.all('0').iter().all(|spot| ripe.contains(spot)))
}

fn coins(text: &Text) -> Option<i64> {
    let next = |coins: &Vec<Spot>| WAYS.iter().map(|&way| press(text, coins, way)).collect();
    rounds(vec![text.all('o')], next, |reached| reached.iter().any(|left| left.len() == 1))
}

/// The coins that are still on the board after a press.
fn press(text: &Text, coins: &[Spot], way: Spot) -> Vec<Spot> {
    let moved = coins.iter().map(|&coin| if text.at(plus(coin, way)) == Some('#') { coin } else { plus(coin, way) });
    moved.filter(|&coin| text.at(coin).is_some()).collect()
}

/// The red marble and the blue one. One that has dropped into the hole is `None`.
type Marbles = [Option<Spot>; 2];

fn marbles(text: &Text) -> Option<i64> {
    let next =
        |&pair: &Marbles| WAYS.iter().map(|&way| tilt(text, pair, way)).filter(|[_, blue]| blue.is_some()).collect();
    let start = [Some(text.all('R')[0]), Some(text.all('B')[0])];
    rounds(vec![start], next, |reached| reached.iter().any(|[red, _]| red.is_none()))
}

/// The marbles take turns to creep one cell, for more turns than the boards are wide.
fn tilt(text: &Text, mut pair: Marbles, way: Spot) -> Marbles {
    for turn in 0..40 {
        let which = turn % 2;
        let Some(marble) = pair[which] else { continue };
        let to = plus(marble, way);
        if text.at(to) == Some('#') || Some(to) == pair[1 - which] {
            continue;
        }
        pair[which] = if text.at(to) == Some('O') { None } else { Some(to) };
    }
    pair
}

fn dijkstra(start: i32, goal: i32, cost_of_doubling: i64) -> i64 {
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    let mut done = BTreeSet::new();
    loop {
        let Reverse((cost, x)) = heap.pop().unwrap();
        if x == goal {
            return cost;
        }
        if (0..=100_000).contains(&x) && done.insert(x) {
            heap.extend([(cost + 1, x - 1), (cost + 1, x + 1), (cost + cost_of_doubling, 2 * x)].map(Reverse));
        }
    }
}

fn jumps() -> impl Iterator<Item = Spot> {
    itertools::iproduct!(-2..=2, -2..=2).filter(|(rows, cols): &Spot| (rows * cols).abs() == 2)
}

fn knight(numbers: &[i32]) -> Option<i64> {
    let side = numbers[0];
    let start = (numbers[1], numbers[2]);
    let goal = (numbers[3], numbers[4]);
    let is_inside = |&(row, col): &Spot| row.min(col) >= 0 && row.max(col) < side;
    let next = |&spot: &Spot| jumps().map(|way| plus(spot, way)).filter(is_inside).collect();
    rounds(vec![start], next, |reached| reached.contains(&goal))
}

fn monkey(text: &Text, allowed: u32) -> Option<i64> {
    let next = |&(spot, jumps_left): &(Spot, u32)| {
        let mut states = neighbours(spot).map(|to| (to, jumps_left)).to_vec();
        if jumps_left > 0 {
            states.extend(jumps().map(|way| (plus(spot, way), jumps_left - 1)));
        }
        states.retain(|&(to, _)| text.at(to) == Some('0'));
        states
    };
    rounds(vec![((0, 0), allowed)], next, |reached| reached.iter().any(|(spot, _)| *spot == text.corner()))
}

/// The floors lie one below the other in the text.
fn stacked_tomatoes(text: &Text, floors: i32) -> Option<i64> {
    let height = text.0.len() as i32 / floors;
    let are_neighbours = |(row, col): Spot, (other_row, other_col): Spot| {
        let floors_apart = (row / height - other_row / height).abs();
        let rows_apart = (row % height - other_row % height).abs();
        floors_apart + rows_apart + (col - other_col).abs() == 1
    };
    let unripe = text.all('0');
    let next = |&spot: &Spot| unripe.iter().copied().filter(|&other| are_neighbours(spot, other)).collect();
    rounds(text.all('1'), next, |ripe| unripe.iter().all(|spot| ripe.contains(spot)))
}

/// When each cell is first reached from `starts`, through the cells that are open at that time.
fn arrivals(starts: Vec<Spot>, is_open: impl Fn(Spot, i64) -> bool) -> BTreeMap<Spot, i64> {
    let mut times = BTreeMap::new();
    let mut front: BTreeSet<Spot> = starts.into_iter().collect();
    let mut time = 0;
    while !front.is_empty() {
        front.retain(|&spot| is_open(spot, time) && !times.contains_key(&spot));
        times.extend(front.iter().map(|&spot| (spot, time)));
        front = front.into_iter().flat_map(neighbours).collect();
        time += 1;
    }
    times
}

/// The usual two searches: the fire's, and then the runner's.
fn fire(text: &Text) -> Option<i64> {
    let is_free = |spot| text.at(spot).is_some_and(|cell| cell != '#');
    let burning = arrivals(text.all('F'), |spot, _| is_free(spot));
    let running =
        arrivals(text.all('J'), |spot, time| is_free(spot) && burning.get(&spot).is_none_or(|&from| time < from));
    let is_on_edge = |spot: Spot| neighbours(spot).into_iter().any(|to| text.at(to).is_none());
    running.into_iter().filter(|&(spot, _)| is_on_edge(spot)).map(|(_, time)| time + 1).min()
}

/// An odd number of tiles out of order can never be undone. Any other board is tried to ever greater depths.
fn tiles(mut board: Vec<i32>) -> Option<i64> {
    let out_of_order = itertools::iproduct!(0..9, 0..9).filter(|&(a, b)| a < b && board[a] > board[b] && board[b] != 0);
    if out_of_order.count() % 2 == 1 {
        return None;
    }
    // No board of the 8-puzzle needs more than 31 moves.
    let moves = (0..=31).find(|&moves| is_solved_within(&mut board, moves)).unwrap();
    Some(moves.into())
}

/// How many steps apart two places of the 3×3 board are.
fn distance(a: i32, b: i32) -> i32 {
    (a / 3 - b / 3).abs() + (a % 3 - b % 3).abs()
}

fn is_solved_within(board: &mut [i32], moves: i32) -> bool {
    // Each tile needs at least as many moves as it is away from its own place.
    let tiles = (0..).zip(&*board).filter(|(_, tile)| **tile != 0);
    let least_moves: i32 = tiles.map(|(place, tile)| distance(place, tile - 1)).sum();
    if least_moves == 0 {
        return true;
    }
    if least_moves > moves {
        return false;
    }

    let blank = board.iter().position(|&tile| tile == 0).unwrap();
    for place in (0..9).filter(|&place| distance(place as i32, blank as i32) == 1) {
        board.swap(blank, place);
        let is_solved = is_solved_within(board, moves - 1);
        board.swap(blank, place);
        if is_solved {
            return true;
        }
    }
    false
}

/// The first line has the first `width` of `numbers`.
fn graph(width: usize, numbers: &[i32]) -> i64 {
    let (first, edges) = numbers.split_at(width);
    let start = vec![first.get(2).copied().unwrap_or(1)];
    let next = |&vertex: &i32| edges.chunks(2).filter(|edge| edge.contains(&vertex)).flatten().copied().collect();
    let distance = |goal: i32| rounds(start.clone(), next, |reached| reached.contains(&goal));
    match first.get(3) {
        Some(&goal) => distance(goal).unwrap_or(-1),
        None => (1..=first[0]).filter_map(distance).count() as i64,
    }
}
