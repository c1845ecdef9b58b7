//! The loop on screen and the whole programs, checked against the searches that they stand for.

use itertools::Itertools as _;

use super::listing::{CodeLine, LineKind, Listing};
use super::program::program;
use super::step::Step;
use crate::program::source::Language;
use crate::puzzle::{Board, Kind, Puzzle};
use crate::search::{Recording, Settings};
use crate::testing::{FIRST_LOG, boards, recorded, scenario, settings};

/// How many times the lines that begin with one of `starts` have run.
fn runs_of(lines: &[CodeLine], starts: &[&str]) -> usize {
    let has_such_a_start = |text: &String| starts.iter().any(|start| text.starts_with(start));
    lines.iter().filter(|line| line.text.as_ref().is_some_and(has_such_a_start)).map(|line| line.count).sum()
}

/// Each line of the loop, after the number of times that `step` ran it.
fn text_of(board: &Board, settings: &Settings, language: Language, step: &Step) -> Vec<String> {
    let lines = Listing::new(board, settings, language, step).lines.into_iter();
    lines.filter_map(|line| Some(format!("{} {}{}", line.count, "  ".repeat(line.indent), line.text?))).collect()
}

#[test]
fn each_line_has_the_count_of_the_times_that_a_pop_ran_it() {
    let log = scenario(FIRST_LOG, "log", "");
    let recording = recorded(&log.search().board, &log.search().settings);
    // At pop 2 the log turns and slides right. Up is off the board, down is a tree, and left is the way back.
    let expected = [
        "0 boolean[][][] visited = new boolean[N][N][2];",
        "0 Deque<State> queue = new ArrayDeque<>();",
        "0 visited[start.row][start.col][start.dir] = true;",
        "0 queue.add(start);",
        "1 while (!queue.isEmpty()) {",
        "1   State s = queue.poll();",
        "1   if (isGoal(s))",
        "0     return s.depth;",
        "5   for (char m : \"TURDL\".toCharArray()) {",
        "5     State n = after(s, m);",
        "5     if (!isLegal(n, m))",
        "2       continue;",
        "3     if (visited[n.row][n.col][n.dir])",
        "1       continue;",
        "2     visited[n.row][n.col][n.dir] = true;",
        "2     queue.add(n);",
        "0   }",
        "0 }",
        "0 return 0;",
    ];
    assert_eq!(
        text_of(&log.search().board, &log.search().settings, Language::Java, &Step::of_pop(&recording.at(2))),
        expected
    );
}

#[test]
fn in_any_search_the_lines_that_push_run_once_for_each_entry_and_a_return_only_at_the_end() {
    for (board, mut rng) in boards(31, 12) {
        let settings = settings(board.kind, &mut rng);
        let language = rng.choice(Language::ALL).unwrap();
        let mut recording = Recording::new(&Puzzle::new(&board).unwrap(), &settings);
        recording.advance(60);
        for moment in (0..=recording.pops()).map(|pop| recording.at(pop)) {
            let step = Step::of_pop(&moment);
            let lines = Listing::new(&board, &settings, language, &step).lines;
            assert_eq!(runs_of(&lines, &["queue.a", "q.push"]), moment.just_queued().len(), "{board:?} {settings:?}");
            let prints =
                moment.ending().and_then(|ending| ending.answer(recording.puzzle().unwrap().schema())).is_some();
            assert_eq!(runs_of(&lines, &["return"]), usize::from(prints), "{board:?} {settings:?}");
            assert_eq!(lines.iter().filter(|line| line.kind == LineKind::Pop).count(), 1);
        }
    }
}

#[test]
fn every_variation_of_every_puzzle_shows_in_the_code_of_every_language() {
    for (&kind, language) in itertools::iproduct!(Kind::ALL, Language::ALL) {
        let board = Board::example(kind);
        let plain = Settings::plain(kind.schema());
        let mut searches = vec![plain.clone(), Settings { limit: Some(3), ..plain.clone() }];
        for variation in kind.schema().variations() {
            searches.push(Settings { with: plain.with.toggled(variation), ..plain.clone() });
        }
        let mut listings = searches.iter().map(|settings| text_of(&board, settings, language, &Step::default()));
        assert!(listings.all_unique(), "{}", kind.name());
    }
}

#[test]
fn a_program_has_the_loop_on_screen_and_only_the_functions_that_it_calls() {
    let log = scenario(FIRST_LOG, "log", "goal-ignores-dir");
    let text = program(&log.search().board, &log.search().settings, Language::Python).unwrap();
    let defined = text.lines().filter_map(|line| line.strip_prefix("def ")?.split('(').next()).collect_vec();
    assert_eq!(defined, ["find", "after", "is_clear", "is_legal", "is_goal_centre", "bfs"]);
    let mut printed = text.lines().map(str::trim);
    for line in text_of(&log.search().board, &log.search().settings, Language::Python, &Step::default()) {
        assert!(printed.any(|printed_line| printed_line == line[1..].trim()), "{line}");
    }
}
