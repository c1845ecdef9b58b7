//! A graph is read in each form that people write, is saved as it is, and never takes the place of a board.

use fastrand::Rng;
use itertools::Itertools as _;

use crate::puzzle::{Board, GraphBoard, Kind};
use crate::scenario::{Cause, GraphError, Notice, Scenario, cases, link, read};

fn graph(text: &str) -> GraphBoard {
    let loaded = read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
    loaded.scenario.board().unwrap().graph.clone().unwrap_or_else(|| panic!("{text:?} is no graph"))
}

/// Each list, and then the start and the goal: `A:B,C B: C: A>C`.
fn summary(board: &GraphBoard) -> String {
    let name = |vertex| board.graph.names().of(vertex);
    let list =
        |vertex| format!("{}:{}", name(vertex), board.graph.neighbours(vertex).iter().map(|&to| name(to)).join(","));
    format!(
        "{} {}>{}",
        board.graph.vertices().map(list).join(" "),
        name(board.start()),
        board.goal.map(name).unwrap_or_default()
    )
}

const FORMS: &[(&str, &str)] = &[
    ("3 2\n1 3\n2 1\n", "1:2,3 2:1 3:1 1>"),
    ("4 2 2\n1 3\n2 1\n", "1:2,3 2:1 3:1 4: 2>"),
    ("3 2 2 3\r\n1\t3\r\n2  1 \r\n\r\n", "1:2,3 2:1 3:1 2>3"),
    ("3 0 1 2", "1: 2: 3: 1>2"),
    ("3\n2\n1 3\n2 1\n", "1:2,3 2:1 3:1 1>"),
    ("3\n1 3\n2 1\n", "1:2,3 2:1 3:1 1>"),
    ("3 3\n1 1\n2 3\n3 2\n", "1:1,1 2:3,3 3:2,2 1>"),
    ("4 3\n0 1\n1 2\n2 0\n", "0:1,2 1:0,2 2:0,1 3: 0>"),
    ("1 2\n1 3\n3 4\n", "1:2,3 2:1 3:1,4 4:3 1>"),
    ("1 0\n2 1\n", "0:1 1:0,2 2:1 1>"),
    ("20 3\n100 20\n", "3:20 20:3,100 100:20 20>"),
    ("B C\nB A\n", "A:B B:A,C C:B B>"),
    ("A - B", "A:B B:A A>"),
    ("1 - 2\n0 - 1", "0:1 1:0,2 2:1 1>"),
    ("A: C B", "A:C,B C: B: A>"),
    ("B,C\nB,A\n", "A:B B:A,C C:B B>"),
    ("A-B\nA - C # a comment\ngoal = C", "A:B,C B:A C:A A>C"),
    ("A – B – C\nstart = 'B'", "A:B B:A,C C:B B>"),
    ("A -> C\nA → B", "A:B,C B: C: A>"),
    ("A -> B, C\nB <-> C", "A:B,C B:C C:B A>"),
    ("3 2\n1 -> 2\n3 -> 1", "1:2 2: 3:1 1>"),
    ("S: C B\nB: S\nC:", "S:C,B B:S C: S>"),
    ("2: 1, 0\n0: 2 -> 1", "0:2,1 1: 2:1,0 2>"),
    ("New York - Boston\nBoston - Salem", "Boston:New York,Salem New York:Boston Salem:Boston New York>"),
    ("서울 - 대전\n대전 - 부산\n목표 = 부산", "대전:부산,서울 부산:대전 서울:대전 서울>부산"),
    ("graph = {\n  'A': ['C', 'B'],  # first\n  \"B\": {'A'},\n  'C': set(),\n}", "A:C,B B:A C: A>"),
    ("{1: [2], 2: [1, 3], 3: []}", "1:2 2:1,3 3: 1>"),
    ("[(2, 1), (2, 3)]", "1:2 2:1,3 3:2 2>"),
    ("edges = [[\"a b\", \"c\"], [\"c\", \"d\"]]\ngoal = 'd'", "a b:c c:a b,d d:c a b>d"),
    ("[[1, 2], [0, 3], [0, 3], [1, 2]]", "0:1,2 1:0,3 2:0,3 3:1,2 0>"),
    ("n = 4, edges = [[0,1],[0,2]], source = 2, destination = 3", "0:1,2 1:0 2:0 3: 2>3"),
    ("A B\nB C\nstart: B\ngoal: C", "A:B B:A,C C:B B>C"),
    ("A: goal\ngoal: A", "A:goal goal:A A>"),
    ("New York: Salem, San Jose\nSalem: San Jose", "New York:Salem,San Jose Salem:San Jose San Jose: New York>"),
    ("from,to\nA,B\nB,C", "A:B B:A,C C:B A>"),
    ("source,A\nA,B", "A:B,source B:A source:A source>"),
    ("graph TD\n A --> B\n B --> C", "A:B B:C C: A>"),
    ("graph G {\n a -- b;\n b -- c;\n}", "a:b b:a,c c:b a>"),
    ("Adjacency list:\nA: B\nB: A", "A:B B:A A>"),
    ("{'A': ['B'],\n 'B': ['C'],\n 'C': ['D', 'B'],\n 'D': ['B'],\n 'E': []}", "A:B B:C C:D,B D:B E: A>"),
    ("source -> target", "source:target target: source>"),
    ("A: B -> NULL\nB: None", "A:B B: A>"),
    ("가 - El Paso\n\u{1100}\u{1161} - El\u{a0}Paso", "El Paso:가,가 가:El Paso,El Paso 가>"),
    ("A-B, A-C", "A:B,C B:A C:A A>"),
    ("A -> B -> C\nA -> D\nD -> C", "A:B,D B:C C: D:C A>"),
    ("1\n3 2\n1 3\n2 3", "1:3 2:3 3:1,2 1>"),
    ("[[], [3, 2], [1], [1]]", "1:3,2 2:1 3:1 1>"),
    ("import sys\ndx = [(0, 1), (1, 0)]\ng = {'A': ['B'], 'B': []}\nprint(g)", "A:B B: A>"),
];

#[test]
fn each_form_gives_its_lists_and_its_ends() {
    for (text, expected) in FORMS {
        assert_eq!(summary(&graph(text)), *expected, "{text:?}");
        assert!(cases(text.as_bytes(), None).is_empty(), "{text:?}");
    }
}

#[test]
fn a_graph_comes_back_the_same_from_its_text_its_file_and_its_link_after_any_edits() {
    let mut rng = Rng::with_seed(1);
    for (text, _) in FORMS {
        let mut edited = graph(text);
        edited.places = edited.graph.vertices().map(|vertex| [vertex as i16, -7]).collect();
        for _ in 0..12 {
            let scenario = Scenario::new(Board::of_graph(edited.clone()));
            assert_eq!(read(scenario.to_ron().as_bytes(), None).unwrap().scenario, scenario, "{}", scenario.to_ron());
            assert_eq!(read(link::write("", &scenario).unwrap().as_bytes(), None).unwrap().scenario, scenario);
            let copied = read(edited.lines().join("\n").as_bytes(), Some(Kind::GRAPH)).unwrap().scenario;
            assert_eq!(summary(copied.board().unwrap().graph.as_ref().unwrap()), summary(&edited));

            let [one, other] = [(); 2].map(|()| rng.u32(..edited.vertex_count()));
            edited = match rng.u8(..4) {
                0 => edited.with_vertex([3, 4]),
                1 => edited.without_vertices(&(one..one + 1)).unwrap_or(edited),
                _ => edited.with_edge_toggled(one, other),
            };
        }
    }
}

#[test]
fn a_mistake_in_a_graph_is_told_in_the_words_of_graphs_at_its_line() {
    let mistakes = [
        ("4 5 1\n1 2\n2 3", 1, GraphError::EdgeCount { said: 5, found: 2, may_be_edge: false }),
        ("4 1\n1 2\n2 3", 1, GraphError::EdgeCount { said: 1, found: 2, may_be_edge: true }),
        ("4 3\n1 2\n2 3\n3 5", 4, GraphError::OutOfRange { number: 5, first: 1, last: 4, may_be_edge: true }),
        ("3 2\n0 2\n2 3", 2, GraphError::OutOfRange { number: 0, first: 1, last: 3, may_be_edge: true }),
        ("3 2 1 9\n1 2\n2 3", 1, GraphError::OutOfRange { number: 9, first: 1, last: 3, may_be_edge: false }),
        ("4 3\n1 2\n2 x\n3 4", 3, GraphError::NotAnEdge),
        ("A - B\nB ? C\nB - D", 2, GraphError::NotAnEdge),
        ("A - B\nB - C\ngoal = Z", 3, GraphError::NoSuchVertex("Z".to_owned())),
        ("3 2\n1 2 5\n2 3 7", 2, GraphError::Weights),
        ("5 4\n1\n5 1 1\n1 2 2\n1 3 3\n2 3 4", 3, GraphError::Weights),
        ("2\n3 2\n1 3\n2 3\n2 1\n1 2", 1, GraphError::Cases(2)),
        ("0 -> 1 -> 2\n1 -> 0\n2 -> 0", 1, GraphError::PathsOrLists),
        ("g.addEdge(0, 1)\ng.addEdge(0, 2)\ng.addEdge(1, 2)", 1, GraphError::Calls),
        ("A: B(4) C(2)\nB: C(1)", 1, GraphError::Weights),
        ("A: (B, 4), (C, 2)\nB: (C, 1)", 1, GraphError::Weights),
        ("0 - 1 4\n1 - 2 7", 1, GraphError::Weights),
        ("edges = [(1, 2, 5), (2, 3, 1)]", 1, GraphError::Weights),
        ("St. Louis - Salem\nSalem - Troy\nTroy - York", 1, GraphError::NotAnEdge),
        ("A B 4\nB C 2", 1, GraphError::Weights),
        ("{'A': {'B': 4}, 'B': {}}", 1, GraphError::Weights),
        ("4000000000 1 1\n1 2", 1, GraphError::VertexCount),
    ];
    for (text, line, expected) in mistakes {
        let error = read(text.as_bytes(), None).unwrap_err();
        assert_eq!((error.cause, error.position.map(|at| at.line)), (Cause::Graph(expected), Some(line)), "{text:?}");
    }
    let misplaced = r#"(version: 7, puzzle: "graph", board: ["A - B"], places: [(0, 0)])"#;
    let cause = read(misplaced.as_bytes(), None).unwrap_err().cause;
    assert_eq!(cause, Cause::Graph(GraphError::Places { vertices: 2, found: 1 }));
}

#[test]
fn a_matrix_is_read_if_it_is_said_to_be_a_graph() {
    for (text, expected) in [
        ("0 1 1\n0 0 1\n1 0 0", "0:1,2 1:2 2:0 0>"),
        ("adj = [[0, 1, 1], [0, 0, 1], [1, 0, 0]]", "0:1,2 1:2 2:0 0>"),
        ("3\n0 1 1\n0 0 1\n1 0 0\ngoal = 3", "1:2,3 2:3 3:1 1>3"),
    ] {
        let scenario = read(text.as_bytes(), Some(Kind::GRAPH)).unwrap().scenario;
        assert_eq!(summary(scenario.board().unwrap().graph.as_ref().unwrap()), expected);
    }
}

#[test]
fn what_stands_around_a_graph_is_skipped_and_told() {
    let loaded = read("예제 입력 1\n3 2\n1 2\n2 3\n예제 출력 1\n3\n".as_bytes(), None).unwrap();
    let lines = loaded.notices.iter().map(|notice| if let Notice::Skipped(at) = notice { at.line } else { 0 });
    assert_eq!(lines.collect_vec(), [1, 5, 6]);
}

#[test]
fn a_board_stays_a_board_and_words_are_no_graph() {
    let kind = |text: &str| read(text.as_bytes(), None).ok().and_then(|loaded| loaded.scenario.kind()).map(Kind::name);
    assert_eq!(kind("2 1 1\n1 1\n"), Some("tomatoes-3d"));
    assert_eq!(kind("1\n8\n0 0\n7 2\n"), Some("knight"));
    for text in [
        "hello world",
        "Input: 5\nOutput: 5",
        "some words\nand more",
        "3 2\n0 1\n1 0\n",
        "2 2\n1 1\n1 1",
        "1\n8\n0 0\n9 0",
        "2 2",
        "5 -17",
        "5 17",
    ] {
        let error = read(text.as_bytes(), None).unwrap_err();
        assert!(!matches!(error.cause, Cause::Graph(_)), "{text:?}");
    }
}

#[test]
fn a_judges_graph_with_a_vertex_past_1_is_read_as_that_graph() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let count = rng.u32(2..=12);
        let mut edges = (0..rng.u32(..8)).map(|_| [rng.u32(1..=count), rng.u32(1..=count)]).collect_vec();
        edges.push([rng.u32(1..=count), rng.u32(2..=count)]);
        let ends = (0..rng.u32(..3)).map(|_| format!(" {}", rng.u32(1..=count))).join("");
        let text =
            format!("{count} {}{ends}\n{}", edges.len(), edges.iter().map(|[a, b]| format!("{a} {b}")).join("\n"));
        assert_eq!(graph(&text).lines().join("\n"), text);
    }
}
