//! Each puzzle solved straight from its statement. It shares no code with the engine.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

type Spot = (i32, i32);

const WAYS: [Spot; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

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

fn plus(a: Spot, b: Spot) -> Spot {
    (a.0 + b.0, a.1 + b.1)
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

pub(super) fn answer(puzzle: &str, rows: &[String], breaks: u32, floors: u32) -> i64 {
    let numbers: Vec<i32> = rows.iter().flat_map(|row| row.split(' ')).filter_map(|word| word.parse().ok()).collect();
    let text = Text(rows.iter().map(|row| row.replace("-1", "x").replace(' ', "").chars().collect()).collect());
    match puzzle {
        "log" => log(&text).unwrap_or(0),
        "maze" => walls(&text, '0', 0).unwrap_or(-1),
        "walls" => walls(&text, '1', breaks).unwrap_or(-1),
        "keys" => keys(&text).unwrap_or(-1),
        "tomatoes" => tomatoes(&text).unwrap_or(-1),
        "coins" => coins(&text).filter(|presses| *presses <= 10).unwrap_or(-1),
        "marbles" => marbles(&text).filter(|tilts| *tilts <= 10).unwrap_or(-1),
        "seek" => dijkstra(numbers[0], numbers[1], 1),
        "teleport" => dijkstra(numbers[0], numbers[1], 0),
        "knight" => knight(&numbers).unwrap_or(-1),
        "monkey" => monkey(&text, breaks).unwrap_or(-1),
        "tomatoes-3d" => stacked_tomatoes(&text, floors as i32).unwrap_or(-1),
        "fire" => fire(&text).unwrap_or(-1),
        "tiles" => tiles(numbers).unwrap_or(-1),
        other => panic!("no naive solver for {other}"),
    }
}

fn log(text: &Text) -> Option<i64> {
    let is_free = |spot: &Spot| text.at(*spot).is_some_and(|cell| cell != '1');
    let next = |cells: &Vec<Spot>| {
        let slid = WAYS.iter().map(|&way| cells.iter().map(|&cell| plus(cell, way)).collect::<Vec<_>>());
        let centre = cells[1];
        let can_turn = itertools::iproduct!(-1..=1, -1..=1).all(|way| is_free(&plus(centre, way)));
        let turned = cells.iter().map(|cell| plus(centre, (cell.1 - centre.1, cell.0 - centre.0))).collect();
        slid.filter(|cells| cells.iter().all(is_free)).chain(can_turn.then_some(turned)).collect()
    };
    rounds(vec![text.all('B')], next, |reached| reached.contains(&text.all('E')))
}

fn walls(text: &Text, wall: char, breaks: u32) -> Option<i64> {
    let next = |&(spot, left): &(Spot, u32)| {
        let step = |to| Some((to, left.checked_sub(u32::from(text.at(to)? == wall))?));
        WAYS.iter().filter_map(|&way| step(plus(spot, way))).collect()
    };
    rounds(vec![((0, 0), breaks)], next, |reached| reached.iter().any(|(spot, _)| *spot == text.corner()))
        .map(|moves| moves + 1)
}

fn keys(text: &Text) -> Option<i64> {
    let next = |(spot, held): &(Spot, BTreeSet<char>)| {
        let step = |to| {
            let cell = text
                .at(to)
                .filter(|cell| *cell != '#' && (!cell.is_uppercase() || held.contains(&cell.to_ascii_lowercase())))?;
            Some((to, held.iter().copied().chain(cell.is_lowercase().then_some(cell)).collect()))
        };
        WAYS.iter().filter_map(|&way| step(plus(*spot, way))).collect()
    };
    rounds(vec![(text.all('0')[0], BTreeSet::new())], next, |reached| {
        reached.iter().any(|(spot, _)| text.at(*spot) == Some('1'))
    })
}

fn tomatoes(text: &Text) -> Option<i64> {
    let next = |&spot: &Spot| WAYS.iter().map(|&way| plus(spot, way)).filter(|&to| text.at(to) == Some('0')).collect();
    rounds(text.all('1'), next, |ripe| text.all('0').iter().all(|spot| ripe.contains(spot)))
}

fn coins(text: &Text) -> Option<i64> {
    let next = |coins: &Vec<Spot>| {
        let pressed = |way| {
            coins.iter().map(move |&coin| if text.at(plus(coin, way)) == Some('#') { coin } else { plus(coin, way) })
        };
        WAYS.iter().map(|&way| pressed(way).filter(|&coin| text.at(coin).is_some()).collect()).collect()
    };
    rounds(vec![text.all('o')], next, |reached| reached.iter().any(|left| left.len() == 1))
}

/// Both marbles creep a cell at a time until neither can.
fn marbles(text: &Text) -> Option<i64> {
    let tilt = |mut pair: [Option<Spot>; 2], way| {
        for which in (0..40).map(|turn| turn % 2) {
            let to = pair[which]
                .map(|marble| plus(marble, way))
                .filter(|&to| text.at(to) != Some('#') && Some(to) != pair[1 - which]);
            pair[which] = to.map_or(pair[which], |to| (text.at(to) != Some('O')).then_some(to));
        }
        pair
    };
    let next = |&pair: &[Option<Spot>; 2]| {
        WAYS.iter().map(|&way| tilt(pair, way)).filter(|[_, blue]| blue.is_some()).collect()
    };
    rounds(vec![['R', 'B'].map(|colour| Some(text.all(colour)[0]))], next, |reached| {
        reached.iter().any(|[red, _]| red.is_none())
    })
}

fn dijkstra(start: i32, goal: i32, cost_of_doubling: i64) -> i64 {
    let (mut heap, mut done) = (BinaryHeap::from([Reverse((0, start))]), BTreeSet::new());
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
    let is_inside = |&(row, col): &Spot| row.min(col) >= 0 && row.max(col) < numbers[0];
    let next = |&spot: &Spot| jumps().map(|way| plus(spot, way)).filter(is_inside).collect();
    rounds(vec![(numbers[1], numbers[2])], next, |reached| reached.contains(&(numbers[3], numbers[4])))
}

fn monkey(text: &Text, allowed: u32) -> Option<i64> {
    let next = |&(spot, left): &(Spot, u32)| {
        let ways = WAYS.map(|way| (way, Some(left))).into_iter().chain(jumps().map(|way| (way, left.checked_sub(1))));
        ways.filter_map(|(way, left)| Some((plus(spot, way), left?)))
            .filter(|(to, _)| text.at(*to) == Some('0'))
            .collect()
    };
    rounds(vec![((0, 0), allowed)], next, |reached| reached.iter().any(|(spot, _)| *spot == text.corner()))
}

/// The floors lie one below the other in the text.
fn stacked_tomatoes(text: &Text, floors: i32) -> Option<i64> {
    let height = text.0.len() as i32 / floors;
    let are_neighbours = |a: Spot, b: Spot| {
        (a.0 / height - b.0 / height).abs() + (a.0 % height - b.0 % height).abs() + (a.1 - b.1).abs() == 1
    };
    let unripe = text.all('0');
    let next = |&spot: &Spot| unripe.iter().copied().filter(|&other| are_neighbours(spot, other)).collect();
    rounds(text.all('1'), next, |ripe| unripe.iter().all(|spot| ripe.contains(spot)))
}

/// When each cell is first reached from `starts`, through the cells that are open at that time.
fn arrivals(starts: Vec<Spot>, is_open: impl Fn(Spot, i64) -> bool) -> BTreeMap<Spot, i64> {
    let (mut times, mut latest) = (BTreeMap::new(), starts);
    for time in 0.. {
        latest.retain(|&spot| is_open(spot, time) && *times.entry(spot).or_insert(time) == time);
        latest =
            BTreeSet::from_iter(latest.iter().flat_map(|&spot| WAYS.map(|way| plus(spot, way)))).into_iter().collect();
        if latest.is_empty() {
            break;
        }
    }
    times
}

/// The usual two searches: the fire's, and then the runner's.
fn fire(text: &Text) -> Option<i64> {
    let is_free = |spot| text.at(spot).is_some_and(|cell| cell != '#');
    let burning = arrivals(text.all('F'), |spot, _| is_free(spot));
    let running =
        arrivals(text.all('J'), |spot, time| is_free(spot) && burning.get(&spot).is_none_or(|&from| time < from));
    let is_on_edge = |spot: Spot| WAYS.iter().any(|&way| text.at(plus(spot, way)).is_none());
    running.into_iter().filter(|&(spot, _)| is_on_edge(spot)).map(|(_, time)| time + 1).min()
}

/// An odd number of tiles out of order can never be undone. Any other board is tried to ever greater depths.
fn tiles(mut board: Vec<i32>) -> Option<i64> {
    fn is_solved_within(board: &mut [i32], moves: i32) -> bool {
        let apart = |a: i32, b: i32| (a / 3 - b / 3).abs() + (a % 3 - b % 3).abs();
        let least: i32 =
            (0..).zip(&*board).filter(|(_, tile)| **tile != 0).map(|(place, tile)| apart(place, tile - 1)).sum();
        let blank = board.iter().position(|&tile| tile == 0).unwrap();
        let mut neighbours = (0..9).filter(|&place| apart(place as i32, blank as i32) == 1);
        least == 0
            || least <= moves
                && neighbours.any(|place| {
                    board.swap(blank, place);
                    let is_solved = is_solved_within(board, moves - 1);
                    board.swap(blank, place);
                    is_solved
                })
    }
    let out_of_order = itertools::iproduct!(0..9, 0..9).filter(|&(a, b)| a < b && board[a] > board[b] && board[b] != 0);
    (out_of_order.count() % 2 == 0).then(|| (0..32).find(|&moves| is_solved_within(&mut board, moves)).unwrap().into())
}
