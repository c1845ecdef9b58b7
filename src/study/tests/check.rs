//! Printed traces: how their columns are read, and which error is found.

use itertools::Itertools as _;

use super::fixture_scenario;
use crate::puzzle::{Board, Puzzle, Role};
use crate::scenario::{BoardSearch, bundled};
use crate::search::{Entry, Settings, Walk};
use crate::study::answer_of;
use crate::study::searches::Searches;
use crate::study::trace::{Checked, PopError, TraceError, check_trace};
use crate::testing::{FIRST_LOG, boards, kind_named, scenario};

/// A line for each pop: the depth, then the axes.
fn lines(board: &Board, settings: &Settings) -> Vec<Vec<i64>> {
    let puzzle = Puzzle::new(board).unwrap();
    let line = |entry: Entry| std::iter::once(entry.depth.into()).chain(puzzle.axes().coords(entry.state).0).collect();
    Walk::new(&puzzle, settings).map(line).collect()
}

fn check(board: &Board, text: &str, columns: Option<&str>) -> Result<Checked, TraceError> {
    check_trace(&Puzzle::new(board).unwrap(), text, columns).map(|trace| trace.checked)
}

fn board_of(input: &str, puzzle: &str) -> Board {
    scenario(input, puzzle, "").search().board.clone()
}

fn plainly(lines: &[Vec<i64>]) -> String {
    lines.iter().map(|line| line.iter().join(" ")).join("\n")
}

#[test]
fn the_search_is_accepted_under_every_move_order_on_every_puzzle() {
    for (board, _) in boards(14, 5) {
        let plain = Settings::plain(board.kind.schema());
        for order in plain.order.alternatives() {
            let text = plainly(&lines(&board, &Settings { order, ..plain.clone() }));
            let checked = check(&board, &format!("{text}\n{}", answer_of(&board, &plain).unwrap()), None).unwrap();
            assert_eq!(checked.first_error, None, "{}{text}", board.judge_text(true));
            assert_eq!(checked.repeats, None, "{}{text}", board.judge_text(true));
        }
    }
}

fn pops_before_goal_is_queued(puzzle: &Puzzle) -> Option<usize> {
    let mut walk = Walk::new(puzzle, &Settings::plain(puzzle.board().kind.schema()));
    std::iter::from_fn(|| walk.next_pop()).position(|pop| {
        pop.attempts.iter().filter_map(|attempt| attempt.outcome.state()).any(|to| puzzle.rules().is_goal(to))
    })
}

#[test]
fn a_right_trace_is_accepted_in_any_columns_counting_and_punctuation() {
    for (board, mut rng) in boards(15, 30) {
        let puzzle = Puzzle::new(&board).unwrap();
        let mut all = lines(&board, &Settings::plain(board.kind.schema()));
        if let Some(last) = pops_before_goal_is_queued(&puzzle)
            && rng.bool()
        {
            all.truncate(last + 1);
        }
        // A lone number is taken for the answer, so a state of one axis needs its depth beside it.
        let axes = puzzle.axes().fields();
        let has_no_depth = rng.bool() && axes.len() > 1;
        let mut columns = (1..=axes.len()).collect_vec();
        if !has_no_depth {
            columns.insert(0, 0);
        }
        if axes.len() <= 4 {
            rng.shuffle(&mut columns);
        }

        let from_one = i64::from(rng.bool());
        let first_depth = rng.i64(-1..=1);
        let is_flipped = rng.bool();
        let value = |line: &[i64], column: usize| match column {
            0 => line[0] + first_depth,
            _ => match axes[column - 1].role {
                Role::Row(_) | Role::Col(_) | Role::Floor | Role::Plain => line[column] + from_one,
                Role::Choice(_) if is_flipped => 1 - line[column],
                _ => line[column],
            },
        };
        let (open, between, close) = rng
            .choice([
                ("(", ", ", ")"),
                ("pop x1=", " y2: ", ""),
                ("", if first_depth < 0 { "/" } else { "-" }, "\r"),
                ("[", "][", "]"),
            ])
            .unwrap();
        let written = |line: &Vec<i64>| {
            format!("{open}{}{close}", columns.iter().map(|&column| value(line, column)).join(between))
        };
        let text = all.iter().map(written).join("\n");
        assert_eq!(
            check(&board, &text, None).map(|checked| checked.first_error),
            Ok(None),
            "{}{text}",
            board.judge_text(true)
        );
    }
}

/// Checks the trace and the answer of a search with these variations.
fn varied(path: &str, with: &str) -> Checked {
    let scenario = fixture_scenario(path, with);
    let BoardSearch { board, settings } = scenario.search();
    let answer = answer_of(board, settings).unwrap();
    check(board, &format!("{}\n{answer}", plainly(&lines(board, settings))), None).unwrap()
}

#[test]
fn each_sort_of_mistake_is_told_apart() {
    let error = |name, with| varied(name, with).first_error.unwrap().error;
    assert!(matches!(error("log/shows-forget-dir", "forget-dir"), PopError::MissedBesideTwin { .. }));
    assert!(matches!(error("walls/shows-forget-broken", "forget-broken"), PopError::MissedBesideTwin { .. }));
    assert!(matches!(error("log/shows-turn-ignores-corners", "turn-ignores-corners"), PopError::Unreachable(_)));
    assert!(matches!(error("maze/shows-stack", "stack"), PopError::OutOfOrder { .. } | PopError::Missed { .. }));

    let board = board_of(FIRST_LOG, "log");
    let right = lines(&board, &Settings::plain(kind_named("log").schema()));
    let damaged = |damage: fn(&mut Vec<Vec<i64>>)| {
        let mut lines = right.clone();
        damage(&mut lines);
        check(&board, &plainly(&lines), None).unwrap().first_error.map(|finding| (finding.pop, finding.error)).unwrap()
    };
    assert!(matches!(damaged(|lines| lines[5] = vec![3, 0, 4, 1]), (6, PopError::Impossible(_))));
    assert!(matches!(damaged(|lines| lines[5][0] = 4), (6, PopError::WrongDepth { printed: 4, depth: 3, .. })));
    assert!(matches!(damaged(|lines| lines.swap(3, 4)), (4, PopError::OutOfOrder { depth: 3, waiting_depth: 2, .. })));
    assert!(matches!(damaged(|lines| lines.truncate(9)), (10, PopError::Missed { depth: 4, .. })));
    assert!(matches!(damaged(|lines| lines.push(vec![8])), (21, PopError::WrongAnswer { printed: 8, right: 9 })));
}

#[test]
fn repeats_are_a_warning_and_pops_after_the_goal_are_fine() {
    for (name, with) in [
        ("log/shows-mark-on-pop", "mark-on-pop"),
        ("log/shows-unmarked-turn", "unmarked-turn,drain"),
        ("coins/shows-no-visited", "no-visited"),
    ] {
        let checked = varied(name, with);
        assert_eq!(checked.first_error, None, "{with}");
        assert!(checked.repeats.is_some(), "{with}");
    }
}

#[test]
fn a_program_may_pop_a_fallen_coin() {
    let board = board_of("1 2\noo", "coins");
    assert_eq!(check(&board, "0 0 0 0 1\n1 0 -1 0 0\n1", None).unwrap().first_error, None);
}

#[test]
fn a_trace_that_cannot_be_read_says_why() {
    let board = board_of(FIRST_LOG, "log");
    let error = |text, columns| check(&board, text, columns).err().unwrap();
    assert_eq!(error("nothing here\n9", None), TraceError::NoPops);
    assert_eq!(error("0 1 0 0\n\n1 1 1\n2 1 1 1", None), TraceError::Ragged { line: 3, expected: 4, found: 3 });
    assert_eq!(error("1 0 1 0 0", None), TraceError::Width { line: 1, found: 5 });
    assert_eq!(error("1 0 0", Some("row,dir")), TraceError::Columns("row,dir".to_owned()));
    assert!(matches!(error("2 3 0\n3 3 1", None), TraceError::Ambiguous(_)));
    assert_eq!(check(&board, "77 0 0 1", Some("_,dir,col,row")).unwrap().first_error.unwrap().pop, 2);
}

#[test]
fn a_trace_is_shown_beside_the_right_search_in_its_own_move_order() {
    let board = board_of(FIRST_LOG, "log");
    let mut settings = Settings::plain(kind_named("log").schema());
    settings.set_order(kind_named("log").schema(), "LDRUT").unwrap();
    let puzzle = Puzzle::new(&board).unwrap();
    let trace = check_trace(&puzzle, &plainly(&lines(&board, &settings)), None).unwrap();
    let mut searches = Searches::of_trace(&puzzle, trace);
    searches.advance(u32::MAX);
    let [right, trace] = searches.recordings() else { panic!("two recordings") };
    assert_eq!(right.pops(), trace.pops());
    for pop in 1..=right.pops() {
        assert_eq!(right.popped(pop), trace.popped(pop));
    }
}

#[test]
fn a_program_may_pick_up_a_key_after_popping_its_cell() {
    let board = board_of("1 4\n0aA1", "keys");
    assert_eq!(
        check(&board, "0 0 0 0\n1 0 1 0\n2 0 0 1\n2 0 2 1\n3 0 1 1\n3 0 3 1\n3", None).unwrap().first_error,
        None
    );
}

#[test]
fn the_documented_column_order_wins_a_tie_on_a_symmetric_board() {
    let board = board_of("#####\n#B..#\n#.O.#\n#..R#\n#####", "marbles");
    let checked = check(&board, "0 3 3 1 1\n1 1 3 1 1\n1 3 3 3 1\n1 3 1 1 1\n1 3 3 1 3\n2 3 3 3 3", None).unwrap();
    assert_eq!(checked.reading.column_list(&board.kind.schema().axes), "depth,r1,c1,r2,c2");
    assert_eq!(checked.first_error.unwrap().pop, 6);
}

#[test]
fn a_pop_counter_an_echo_and_an_editors_last_line_are_not_held_against_a_program() {
    let board = board_of("11\n11", "maze");
    let pops = "pop 1: (0, 0)\npop 2: (1, 0)\npop 3: (0, 1)\npop 4: (1, 1)\n";
    for (text, answer) in [(format!("2 2\n{pops}answer: 3\n"), Some(3)), (pops.to_owned(), None)] {
        let checked = check(&board, &format!("{text}\nProcess finished with exit code 0"), None).unwrap();
        assert_eq!(checked.reading.column_list(&board.kind.schema().axes), "_,row,col");
        assert_eq!(checked.answer, answer);
        assert_eq!(checked.first_error, None);
    }
}

#[test]
fn a_trace_reads_the_same_as_windows_powershell_saves_it() {
    let board = board_of("11\n11", "maze");
    let report = |name: &str, place: &str| {
        format!(
            "{name} : 0 0 0\r\n{place}\r\n+ Get-Content 2178.txt | {name} a1.py > t.txt 2>&1\r\n+ ~~~~\r\n    \
             + CategoryInfo          : NotSpecified: (0 0 0:String) [], Remo\r\n   teException\r\n    \
             + FullyQualifiedErrorId : NativeCommandError\r\n \r\n"
        )
    };
    for text in [
        report("python3", "At line:1 char:25") + "1 1 0\r\n1 0 1\r\n2 1 1\r\n3\r\n",
        report("py.exe", "위치 줄:1 문자:25") + "1 1 0\r\n3\r\n1 0 1\r\n2 1 1\r\n",
    ] {
        let checked = check(&board, &text, None).unwrap();
        assert_eq!(checked.pops, 4, "{text}");
        assert_eq!(checked.answer, Some(3), "{text}");
        assert_eq!(checked.first_error, None, "{text}");
    }
}

#[test]
fn two_fronts_may_be_two_searches_and_need_not_be_named() {
    let board = board_of("#####\n#F.J#\n#...#\n###.#", "fire");
    let fire = ["0 1 1", "1 2 1", "1 1 2", "2 2 2", "2 1 3", "3 2 3", "4 3 3"];
    let runner = ["0 1 3", "1 2 3", "2 3 3"];
    let named = fire.iter().map(|pop| format!("{pop} 0")).chain(runner.iter().map(|pop| format!("{pop} 1"))).join("\n");
    let shared =
        lines(&board, &Settings::plain(board.kind.schema())).iter().map(|line| line[..3].iter().join(" ")).join("\n");
    for pops in [named, fire.iter().chain(&runner).join("\n"), runner.join("\n"), shared] {
        assert_eq!(check(&board, &format!("{pops}\n3"), None).unwrap().first_error, None, "{pops}");
    }
    let trapped = board_of("###\n#J#\n###", "fire");
    assert_eq!(
        check(&trapped, "0 1 1 1\n-1", None).unwrap().first_error.unwrap().error,
        PopError::NumberForWord("IMPOSSIBLE")
    );
    // The fire is on (1, 2) at depth 1 too.
    let into_fire = check(&board, &format!("{}\n0 1 3\n1 1 2\nIMPOSSIBLE", fire.join("\n")), None).unwrap();
    assert_eq!(into_fire.answer, Some(-1));
    assert!(matches!(into_fire.first_error.unwrap().error, PopError::Overtaken { depth: 1, rival_depth: 1, .. }));
}

#[test]
fn a_number_line_may_be_shorter_or_longer_than_ours_and_costs_may_use_a_heap() {
    let finding = |input, puzzle, pops| check(&board_of(input, puzzle), pops, None).unwrap().first_error;
    assert_eq!(finding("4 6", "seek", "0 4\n1 3\n1 5\n2 2\n2 6\n2"), None);
    assert_eq!(finding("60000 59998", "seek", "0 60000\n1 120000\n1 59999\n1 60001\n2 59998\n2"), None);
    assert_eq!(finding("4 6", "teleport", "0 4\n1 3\n1 5\n1 6\n1"), None);
    assert!(matches!(
        finding("4 6", "teleport", "0 4\n1 5\n1 3\n2 6\n2").unwrap().error,
        PopError::WrongDepth { depth: 1, .. }
    ));
}

#[test]
fn a_board_of_tiles_may_be_printed_as_one_number() {
    let board = board_of("1 0 3\n4 2 5\n7 8 6", "tiles");
    let one_number =
        |line: &Vec<i64>| format!("{} {}", line[0], line[1..].iter().fold(0, |number, tile| number * 10 + tile));
    let text = lines(&board, &Settings::plain(board.kind.schema())).iter().map(one_number).join("\n");
    assert!(text.contains(" 13425786\n"));
    assert_eq!(check(&board, &text, None).unwrap().first_error, None);
}

#[test]
fn a_right_trace_may_leave_out_the_axis_that_is_no_place() {
    let has_such_axis = |board: &Board| ["log", "walls", "monkey", "keys"].contains(&board.kind.name());
    for (board, mut rng) in boards(16, 30).filter(|(board, _)| has_such_axis(board)) {
        let plain = Settings::plain(board.kind.schema());
        let settings = Settings { order: rng.choice(plain.order.alternatives()).unwrap(), ..plain };
        let first = usize::from(rng.bool());
        let text = plainly(&lines(&board, &settings).iter().map(|line| line[first..3].to_vec()).collect_vec());
        assert_eq!(check(&board, &text, None).unwrap().first_error, None, "{}{text}", board.judge_text(true));
    }
}

#[test]
fn a_missing_axis_is_named_whether_or_not_the_trace_has_its_column() {
    let board = board_of("2 4 1\n0010\n0100", "walls");
    let checked = check(&board, "0 0 0\n1 1 0\n1 0 1\n2 1 1\n2 0 2\n3 1 2\n3 0 3\n4 1 3\n5", None).unwrap();
    assert_eq!(checked.reading.column_list(&board.kind.schema().axes), "depth,row,col");
    assert_eq!(checked.first_error, None);

    for (name, with, width) in [
        ("walls", "forget-broken", 3),
        ("log", "forget-dir", 4),
        ("keys", "forget-keys", 3),
        ("coins", "forget-r2,forget-c2", 5),
    ] {
        let mut named = 0;
        let lesson = bundled::named("coins-forget-second").unwrap().scenario.search().board.clone();
        for board in
            boards(17, 60).map(|(board, _)| board).chain([lesson]).filter(|board| board.kind == kind_named(name))
        {
            let mut settings = Settings::plain(board.kind.schema());
            settings.set_variations(board.kind.schema(), &[with.to_owned()]).unwrap();
            let text = plainly(&lines(&board, &settings).iter().map(|line| line[..width].to_vec()).collect_vec());
            let text = format!("{text}\n{}", answer_of(&board, &settings).unwrap());
            match check(&board, &text, None).unwrap().first_error.map(|finding| finding.error) {
                Some(PopError::MissedBesideTwin { .. }) => named += 1,
                other => assert_eq!(other, None, "{}{text}", board.judge_text(true)),
            }
        }
        assert!(named > 0, "{name}");
    }
}

#[test]
fn a_goal_that_is_popped_and_passed_is_the_error_and_an_answer_off_by_one_is_not() {
    let board = board_of("1 4\n01.1", "keys");
    let finding =
        |text| check(&board, text, None).unwrap().first_error.map(|finding| (finding.pop, finding.error)).unwrap();
    assert!(matches!(finding("0 0 0 0\n1 0 1 0\n2 0 2 0\n-1"), (2, PopError::GoalPassed { by: None, .. })));
    assert!(matches!(finding("0 0 0 0\n1 0 1 0\n2 0 2 0\n3 0 3 0\n3"), (2, PopError::GoalPassed { .. })));
    assert!(matches!(finding("0 0 0 0\n1 0 1 0\n2"), (3, PopError::WrongAnswer { .. })));
    let coins = board_of("1 2\noo", "coins");
    let passed = check(&coins, "0 0 0 0 1\n-1", None).unwrap().first_error.unwrap();
    assert!(matches!(passed.error, PopError::GoalPassed { by: Some(_), .. }));
}

#[test]
fn a_depth_that_counts_up_is_no_reason_to_take_an_axis_for_hidden() {
    for (board, trace) in [
        ("6 3 0\n010\n000\n000\n001\n000\n000", "0 0 0 0\n1 1 0 0\n2 2 0 0\n3 3 0 0\n4 4 0 0\n5 5 0 0"),
        ("3 2 3\n01\n00\n10", "0 0 0 0\n1 0 1 1\n2 0 0 1\n3 0 1 2\n4 0 0 2"),
    ] {
        let checked = check(&board_of(board, "walls"), trace, None).unwrap();
        assert_eq!(checked.reading.hidden, None, "{trace}");
        assert_eq!(checked.repeats, None, "{trace}");
    }
}
