use crate::puzzle::{Board, Kind};
use crate::search::Settings;
use crate::study::probes::known_mistakes;
use crate::study::{Hunt, Program, ProgramHunt, Progress, Reply, Scope, answer_of};
use crate::testing::{kind_named, released_puzzles};

fn hunted(kind: Kind, settings: &Settings, tries: u32) -> (Option<Board>, u32) {
    let mut hunt = Hunt::new(kind, settings, Scope::Any, 1, tries);
    loop {
        match hunt.step() {
            Progress::Found(board) => return (Some(board), hunt.tried()),
            Progress::NothingFound => return (None, hunt.tried()),
            Progress::Seeking | Progress::Shrinking => {}
        }
    }
}

#[test]
fn every_known_mistake_is_broken_by_a_small_board_from_which_nothing_can_go() {
    for (kind, mistake) in
        released_puzzles().flat_map(|kind| known_mistakes(kind).into_iter().map(move |each| (kind, each)))
    {
        let name = format!("{} {}", kind.name(), mistake.flags(kind.schema()));
        let board = hunted(kind, &mistake, Hunt::USUAL_TRIES).0.expect(&name);
        let breaks = |board: &Board| answer_of(board, &mistake) != answer_of(board, &Settings::plain(kind.schema()));
        assert!(breaks(&board) && (board.grid.area() <= 49 || kind == kind_named("marbles")), "{name}");

        let Some(wall) = board.format().wall() else { continue };
        let rows = (0..board.rows()).filter_map(|row| board.without(&(0..0), &(row..row + 1), &(0..0)));
        let cols = (0..board.grid.cols()).filter_map(|col| board.without(&(0..0), &(0..0), &(col..col + 1)));
        let walls = board.grid.find(wall.byte).map(|cell| {
            let mut smaller = board.clone();
            smaller.erase(cell);
            smaller
        });
        assert_eq!(rows.chain(cols).chain(walls).find(breaks), None, "{name}");
    }
}

#[test]
fn a_harmless_change_ends_with_the_number_of_boards_tried() {
    let mut settings = Settings::plain(kind_named("log").schema());
    settings.set_variations(kind_named("log").schema(), &["drain"]).unwrap();
    assert_eq!(hunted(kind_named("log"), &settings, 300), (None, 300));
}

/// A program that is one of our own searches, and a judge that checks what it is given.
struct Learner {
    settings: Settings,
    runs: u32,
}

impl Program for Learner {
    type Stop = ();

    fn run(&mut self, board: &Board, _: bool) -> Result<Reply, ()> {
        let (format, ends) = (board.format(), board.ends().filter(|_| board.format().is_line()));
        let sides = ends.map_or([board.rows(), board.grid.cols()], |ends| ends.map(|end| end.col as u32));
        assert!(sides.iter().all(|side| format.judge_sides.contains(side)) && format.judge_ks.contains(&board.k));
        assert!(board.kind != kind_named("log") || sides[0] == sides[1]);
        assert!(
            board.kind != kind_named("maze")
                || answer_of(board, &Settings::plain(kind_named("maze").schema())) != Some(-1)
        );
        self.runs += 1;
        Ok(answer_of(board, &self.settings).map_or(Reply::TimedOut, Reply::Answer))
    }
}

#[test]
fn a_program_with_a_known_mistake_is_caught_shrunk_and_named_within_300_runs_in_any_move_order() {
    let mut rng = fastrand::Rng::with_seed(13);
    for (kind, mistake) in
        Kind::ALL.iter().flat_map(|&kind| known_mistakes(kind).into_iter().map(move |each| (kind, each)))
    {
        // With costs, the mistake is one only in some orders.
        let order = if kind.schema().has_costs() {
            mistake.order.clone()
        } else {
            rng.choice(mistake.order.alternatives()).unwrap()
        };
        let settings = Settings { order, ..mistake.clone() };
        let name = format!("{} {}", kind.name(), settings.flags(kind.schema()));
        let hunt = ProgramHunt {
            kind,
            scope: Scope::Judge { max_k: *kind.format().judge_ks.end() },
            reference: Settings::plain(kind.schema()),
            seed: 1,
            boards: 150,
        };
        let mut learner = Learner { settings, runs: 0 };
        let caught = hunt.run(&mut learner).unwrap().expect(&name);
        assert!(learner.runs <= 300 && caught.is_smallest, "{name}: {} runs", learner.runs);
        assert!(
            caught.lookalikes.iter().any(|each| (&each.with, each.limit) == (&mistake.with, mistake.limit)),
            "{name}"
        );
    }
}

#[test]
fn the_first_boards_include_one_that_adding_a_key_twice_would_solve() {
    for seed in 1..4 {
        let mut probes =
            crate::study::probes::probes(kind_named("keys"), Scope::Judge { max_k: 1 }, seed, 150).take(12);
        let has = |board: &Board, byte| board.grid.find(byte).next().is_some();
        assert!(probes.any(|board| has(&board, b'a')
            && has(&board, b'B')
            && answer_of(&board, &Settings::plain(kind_named("keys").schema())) == Some(-1)));
    }
}
