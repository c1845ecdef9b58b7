//! A graph through `solve`, `trace`, `check` and `hunt`.

use crate::judging::Folder;
use crate::watching::{has, json};

const NAMED: &str = "S - New York\nS - B\nB - Z\ngoal = Z\n";

/// A right program for `N M S`, which cannot read the other first lines.
const COUNTING: &str = "from collections import deque
n, m, start = map(int, input().split())
adj = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    adj[a].append(b)
    adj[b].append(a)
seen, queue = {start}, deque([start])
while queue:
    for v in adj[queue.popleft()]:
        if v not in seen:
            seen.add(v)
            queue.append(v)
print(len(seen))
";

#[test]
fn the_first_line_decides_what_is_answered() {
    let folder = Folder::with(&[]);
    for (first, answer) in [("6 3", "2"), ("6 3 3", "3"), ("6 3 3 5", "2"), ("6 3 3 6", "-1")] {
        assert_eq!(folder.run("solve", &format!("{first}\n1 2\n3 4\n5 4\n")).out.trim(), answer, "{first}");
    }
}

#[test]
fn a_trace_has_the_names_of_the_input_and_is_checked_by_them() {
    let folder = Folder::with(&[("graph.txt", NAMED)]);
    let trace = folder.run("trace graph.txt", "").out;
    assert_eq!(trace, "0 S\n1 B\n1 New York\n2 Z\n");
    assert_eq!(folder.run("check graph.txt -", &trace).code, 0);

    let wrong = folder.run("check graph.txt -", "0 S\n1 B\n1 Z\n");
    assert_eq!(wrong.code, 1, "{}{}", wrong.out, wrong.err);
}

#[test]
fn a_program_is_hunted_only_with_the_first_line_that_it_reads() {
    if !has("python3") {
        return;
    }
    let hunt =
        |source: &str| Folder::with(&[("main.py", source)]).run("hunt --puzzle graph --boards 60 -- main.py", "");
    let right = hunt(COUNTING);
    assert_eq!(right.code, 0, "{}", right.err);

    for (old, new) in [("    adj[b].append(a)\n", ""), ("{start}, deque([start])", "{1}, deque([1])")] {
        let wrong = hunt(&COUNTING.replace(old, new));
        assert_eq!(wrong.code, 1, "{}", wrong.err);
        assert_eq!(wrong.out.lines().next().unwrap().split(' ').count(), 3, "{}", wrong.out);
        assert!(!wrong.err.contains("ValueError"), "{}", wrong.err);
    }
}

/// What the searches of a program that must end well are drawn on.
fn drawn_on(name: &str, source: &str) -> Vec<String> {
    let watched = Folder::with(&[(name, source), ("input.txt", "")]).run(&format!("watch {name} input.txt --json"), "");
    assert_eq!(watched.code, 0, "{}", watched.err);
    let seen = json(&watched);
    assert_eq!(seen["output"].as_str().unwrap().trim(), "done");
    seen["searches"].as_array().unwrap().iter().map(|search| search["drawn_on"].to_string()).collect()
}

#[test]
fn a_tree_is_seen_in_freed_memory_and_a_wild_pointer_does_no_harm() {
    let source = r#"#include <cstdio>
#include <queue>
struct Node { int key, children; Node *left, *right; };
Node* leaf(int key) { return new Node{key, 0, NONE, NONE}; }
int main() {
    for (int round = 0; round < 2; round++) {
        std::queue<Node*> q;
        q.push(new Node{1, 2, new Node{2, 1, leaf(4), NONE}, leaf(3)});
        while (!q.empty()) {
            Node* u = q.front();
            q.pop();
            if (u->children > 0) q.push(u->left);
            if (u->children > 1) q.push(u->right);
            delete u;
        }
    }
    std::puts("done");
}"#;
    if has("g++") {
        assert_eq!(drawn_on("main.cpp", &source.replace("NONE", "nullptr")), [r#""tree""#; 2]);
        assert_eq!(drawn_on("main.cpp", &source.replace("NONE", "(Node*)8")).len(), 2);
    }
}

#[test]
fn cells_that_keep_their_grid_at_hand_are_no_graph() {
    let source = "from collections import deque
class Cell:
    def __init__(self, r, c, grid):
        self.r, self.c, self.grid = r, c, grid
grid = []
grid.extend([Cell(r, c, grid) for c in range(3)] for r in range(3))
queue = deque([grid[0][0]])
while queue:
    cell = queue.popleft()
    if cell.r < 2:
        queue.append(cell.grid[cell.r + 1][cell.c])
print('done')";
    if has("python3") {
        assert_ne!(drawn_on("main.py", source), [r#""graph""#]);
    }
}
