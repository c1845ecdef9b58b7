//! A learner's solution to `log`, which the tests build with rustc. Its argument chooses a mistake,
//! and a second argument makes it print its pops, column first and counting from 1.

use std::collections::{HashSet, VecDeque};
use std::io::read_to_string;
use std::time::Duration;

/// Column, row, and whether it stands upright.
type Log = (i32, i32, bool);

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let (mistake, is_tracing) = (args[1].as_str(), args.len() > 2);
    if mistake == "wait" {
        // The lock lasts as long as this process does, which is what the tests look for.
        let file = std::fs::File::create(&args[2]).unwrap();
        file.lock().unwrap();
        std::fs::write(format!("{}.started", args[2]), "").unwrap();
        return std::thread::sleep(Duration::from_secs(120));
    }
    let input = read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    assert_eq!(input.lines().next(), Some(rows.len().to_string().as_str()));
    match mistake {
        "crashes" if rows.len() > 4 => {
            eprintln!("index out of bounds\n{}", "  at a deep stack\n".repeat(2000));
            std::process::exit(3);
        }
        "chatters" => loop {
            println!("still here");
        },
        "explains" => println!("the answer is {}", solve(&rows, mistake, false)),
        "hangs" => drop(std::process::Command::new(&args[0]).args(["wait", &args[2]]).status()),
        _ => println!("{}", solve(&rows, mistake, is_tracing)),
    }
}

fn solve(rows: &[&[u8]], mistake: &str, is_tracing: bool) -> u32 {
    let side = rows.len() as i32;
    let at = |x: i32, y: i32| ((0..side).contains(&x) && (0..side).contains(&y)).then(|| rows[y as usize][x as usize]);
    let is_free = |x, y| at(x, y).is_some_and(|cell| cell != b'1');
    let find = |letter| {
        let cells: Vec<i32> = (0..side * side).filter(|cell| at(cell % side, cell / side) == Some(letter)).collect();
        (cells[1] % side, cells[1] / side, cells[1] - cells[0] > 1)
    };
    let fits = |(x, y, upright): Log| (-1..=1).all(|by| if upright { is_free(x, y + by) } else { is_free(x + by, y) });
    let key = |(x, y, upright): Log| (x, y, upright && mistake != "flat-visited");

    let (start, goal) = (find(b'B'), find(b'E'));
    let (mut queue, mut seen) = (VecDeque::from([(start, 0)]), HashSet::from([key(start)]));
    while let Some((log @ (x, y, upright), moves)) = queue.pop_front() {
        if is_tracing {
            println!("x={}, y={}, upright={upright} | {moves}", x + 1, y + 1);
        }
        if log == goal {
            return moves;
        }
        let has_room = mistake == "no-corners" || (0..9).all(|cell| is_free(x + cell % 3 - 1, y + cell / 3 - 1));
        let slides = [(x - 1, y, upright), (x, y + 1, upright), (x + 1, y, upright), (x, y - 1, upright)];
        for next in slides.into_iter().chain(has_room.then_some((x, y, !upright))) {
            if fits(next) && seen.insert(key(next)) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    0
}
