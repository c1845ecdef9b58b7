//! Runs real programs, and checks the graphs that are found in them.

use std::sync::Arc;

use itertools::Itertools as _;

use super::truth::{own_programs, watch_own};
use super::{run_of, with_events};
use crate::program::events::{Events, Overrides, Run};
use crate::program::infer::{DrawnOn, VertexArray, Watched};
use crate::puzzle::{Graph, Vertex};
use crate::search::{HeldGraphs, Recording};

/// One queue of a run, as the pictures get it.
struct Shown {
    watched: Watched,
    recording: Recording,
}

impl Shown {
    fn new(run: &Arc<Run>, overrides: &Overrides) -> Self {
        let mut watched = Watched::new(Arc::clone(run), overrides);
        Self { recording: watched.take_recording(None), watched }
    }

    fn queue_named(name: &str, run: &Arc<Run>) -> Self {
        let all = Watched::new(Arc::clone(run), &Overrides::default());
        let queue_line = all.queues().find(|&(other, _)| other == name).map(|(_, line)| line);
        assert!(queue_line.is_some(), "{} has no queue {name}", run.name);
        Self::new(run, &Overrides { queue_line, ..Overrides::default() })
    }

    fn held(&self) -> &HeldGraphs {
        &self.recording.observed().unwrap().graphs
    }

    /// As `graphs.txt` has them.
    fn graphs(&self) -> String {
        self.held().graphs.iter().map(|held| spelled_graph(&held.graph)).join("; ")
    }

    fn arrays_at(&self, pop: u32) -> String {
        let spelled = |array| spelled_array(array, &self.held().graphs.last().unwrap().graph);
        self.watched.arrays_on_vertices(pop).into_iter().map(spelled).join("; ")
    }
}

fn spelled_graph(graph: &Graph) -> String {
    let list = |vertex: Vertex| {
        let edge = |(place, &to): (usize, &Vertex)| match graph.weight(vertex, place) {
            Some(weight) => format!("{}:{weight}", graph.names().of(to)),
            None => graph.names().of(to),
        };
        format!("{}>{}", graph.names().of(vertex), graph.neighbours(vertex).iter().enumerate().map(edge).join(","))
    };
    graph.vertices().map(list).join(" ")
}

fn spelled_array(array: VertexArray<'_>, graph: &Graph) -> String {
    let cell = |vertex| {
        let value = array.content(vertex).map_or("?".to_owned(), |content| content.value);
        array.colour(vertex).map_or(value.clone(), |colour| format!("{value}#{colour}"))
    };
    assert!(array.is_colouring() || graph.vertices().all(|vertex| array.colour(vertex).is_none()));
    format!("{}{} {}", array.name(), if array.holds_flags() { "!" } else { "" }, graph.vertices().map(cell).join(" "))
}

/// `None` if the language is not installed.
fn run_of_source(name: &str, source: &str) -> Option<Arc<Run>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, source).unwrap();
    let (run, _) = watch_own(&path, "")?;
    assert!(run.has_ended_well(), "{}", run.errors);
    Some(Arc::new(run))
}

/// A Python program that has `search(start)`, over the lists in `adj`.
fn python_search(before: &str, after: &str) -> Option<Arc<Run>> {
    let search = "
def search(start):
    q = [start]
    mark[start] = first
    while q:
        u = q.pop(0)
        for v in adj[u] if u in adj else []:
            if mark[v] is None:
                mark[v] = of_child(u)
                parent[v] = u
                q.append(v)
";
    run_of_source("main.py", &format!("mark, parent = [None] * 4, [None] * 4\n{before}\n{search}\n{after}\n"))
}

fn each_shape_is_found(file: &str, language: &str) {
    let Some((run, _)) = watch_own(&own_programs("graphs").join(file), "6\n") else { return };
    assert!(run.has_ended_well(), "{}", run.errors);
    // What is shown must survive being saved.
    let saved = run.events.to_string();
    let run = Arc::new(run.with_events(Events::parse(&saved).unwrap()));
    assert_eq!(run.events.to_string(), saved);

    let table = include_str!("../../../../tests/programs/graphs/graphs.txt");
    let mut found = Vec::new();
    let mut expected = Vec::new();
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let (queue, languages, drawn_on, graphs, arrays) = row.split('|').map(str::trim).collect_tuple().unwrap();
        if languages.is_empty() || languages == language {
            let shown = Shown::queue_named(queue, &run);
            let kind = format!("{:?}", shown.watched.drawn_on().unwrap()).to_lowercase();
            found.push(format!("{queue} | {kind} | {} | {}", shown.graphs(), shown.arrays_at(shown.recording.pops())));
            expected.push(format!("{queue} | {drawn_on} | {graphs} | {arrays}"));
        }
    }
    let wrong = found.iter().filter(|row| !expected.contains(row)).join("\n");
    assert!(wrong.is_empty(), "{file} has:\n{wrong}");
}

#[test]
fn each_shape_is_found_in_python() {
    each_shape_is_found("shapes.py", "python");
}

#[test]
fn each_shape_is_found_in_java() {
    each_shape_is_found("Shapes.java", "java");
}

#[test]
fn each_shape_is_found_in_cpp() {
    each_shape_is_found("shapes.cpp", "cpp");
}

#[test]
fn nodes_with_equal_values_are_told_apart() {
    let Some((run, _)) = watch_own(&own_programs("graphs/shapes.py"), "6\n") else { return };
    let shown = Shown::queue_named("row", &Arc::new(run));
    // The program queues the right child first.
    assert_eq!(shown.held().vertex_of_entry, [0, 2, 1, 3, 0, 2, 1, 3].map(Some));
    assert_eq!(shown.held().of_search, [Some(0), Some(1)]);
}

#[test]
fn a_tree_in_c_is_found_through_a_queue_in_an_array() {
    let source = "
struct node { int key; struct node *left, *right; };
int main() {
    struct node a = {1}, b = {2}, root = {3, &a, &b}, *q[9];
    int head = 0, tail = 0;
    q[tail++] = &root;
    while (head < tail) {
        struct node *at = q[head++];
        if (at->left) q[tail++] = at->left;
        if (at->right) q[tail++] = at->right;
    }
}";
    let Some(run) = run_of_source("main.c", source) else { return };
    assert_eq!(Shown::new(&run, &Overrides::default()).graphs(), "3>1,2 1> 2>");
}

#[test]
fn neither_the_start_of_an_edge_nor_the_owner_of_a_node_gives_a_link() {
    let source = "
class Owner: pass
class Node:
    def __init__(self, name): self.name, self.owner, self.edges = name, owner, []
owner = Owner()
a, b, c = owner.nodes = [Node(name) for name in 'abc']
a.edges, b.edges = [(a, b, 5)], [(b, c, 6)]
q = [a]
while q:
    for _, end, _ in q.pop(0).edges:
        q.append(end)
";
    let Some(run) = run_of_source("main.py", source) else { return };
    assert_eq!(Shown::new(&run, &Overrides::default()).graphs(), "a>b b>c c>");
}

#[test]
fn a_start_with_no_edges_still_shows_the_graph() {
    let Some(run) = python_search("adj, first = {1: [2], 2: [3]}, 0", "search(0)") else { return };
    let shown = Shown::new(&run, &Overrides::default());
    assert_eq!(shown.graphs(), "0> 1>2 2>3 3>");
    assert_eq!(shown.held().vertex_of_entry, [Some(0)]);
}

#[test]
fn a_thousand_searches_share_one_graph_that_is_saved_once() {
    let before = "adj, first, of_child = {0: [1], 1: [2, 3]}, 0, lambda u: 1";
    let Some(run) = python_search(before, "for _ in range(1000): mark = [None] * 4; search(0)") else { return };
    assert_eq!(run.events.graphs.len(), 1);
    assert_eq!(Shown::new(&run, &Overrides::default()).held().of_search, [Some(0); 1000]);
}

#[test]
fn only_values_that_sort_the_vertices_are_colours() {
    for (first, of_child, expected) in [
        ("'R'", "'B' if mark[u] == 'R' else 'R'", "mark R#0 B#1 R#0 R#0"),
        ("1", "-mark[u]", "mark 1#0 -1#1 1#0 1#0"),
        ("0", "mark[u] + 1", "mark 0 1 2 2"),
        ("0", "u", "mark 0 0 1 1"),
        ("5", "5", "mark 5 5 5 5"),
    ] {
        let before = format!("adj, first, of_child = {{0: [1], 1: [2, 3]}}, {first}, lambda u: {of_child}");
        let Some(run) = python_search(&before, "search(0)") else { return };
        let alone = Overrides { visited: Some("mark".to_owned()), beside: Some(Vec::new()), ..Overrides::default() };
        assert_eq!(Shown::new(&run, &alone).arrays_at(4), expected);
    }
}

#[test]
fn the_arrays_are_shown_as_they_are_at_each_pop() {
    let before = "adj, first, of_child = {0: [1], 1: [2, 3]}, 1, lambda u: -mark[u]";
    let Some(run) = python_search(before, "search(0)") else { return };
    let shown = Shown::new(&run, &Overrides::default());
    assert_eq!(shown.arrays_at(1), "mark 1#0 -1#1 None None; parent None 0 None None");
}

#[test]
fn a_search_has_no_graph_once_that_is_unknown_or_its_pushes_leave_the_edges() {
    let search = |to: u32, look: &str| format!("0 1 0\n1 1 0\n{look}2 1 {to}\n1 1 {to}\n");
    let events = [
        "site 0 push-back 1 q\nsite 1 pop-front 2 q\nsite 2 push-back 3 q\n".to_owned(),
        search(1, "reads adj\ngraph adj 3 0 1 , ;\n"),
        search(1, ""),
        search(2, ""),
        search(1, "graph adj unknown\n"),
    ];
    let shown = Shown::new(&run_of(&with_events(&events.concat(), "")), &Overrides::default());
    let drawn_on = shown.watched.summaries().iter().map(|summary| summary.drawn_on).collect_vec();
    assert_eq!(drawn_on, [Some(DrawnOn::Graph), Some(DrawnOn::Graph), None, None]);
}
