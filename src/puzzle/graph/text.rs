//! A graph as lines of text, which read back as the same graph.

use itertools::Itertools as _;

use super::{GraphBoard, Header, Vertex};

impl GraphBoard {
    /// The judge's form if that can tell the graph, and else edges or lists as a teacher types them.
    pub fn lines(&self) -> Vec<String> {
        let name = |vertex| quoted(self.graph.names().of(vertex));
        let edges = self.edges.iter().flat_map(|edges| edges.iter());
        if let Some(header) = self.header() {
            let start = (header != Header::Sizes).then(|| self.start());
            let ends = start.into_iter().chain(self.goal).map(|end| format!(" {}", name(end))).join("");
            let first = format!("{} {}{ends}", self.vertex_count(), self.edge_count());
            return std::iter::once(first).chain(edges.map(|&[a, b]| format!("{} {}", a + 1, b + 1))).collect();
        }

        let mut lines = edges.map(|&[a, b]| format!("{} - {}", name(a), name(b))).collect_vec();
        let needs_list = |&vertex: &Vertex| self.edges.is_none() || self.graph.neighbours(vertex).is_empty();
        for vertex in self.graph.vertices().filter(needs_list) {
            let list = self.graph.neighbours(vertex).iter().map(|&next| format!(" {}", name(next))).join("");
            lines.push(format!("{}:{list}", name(vertex)));
        }
        lines.push(format!("start = {}", name(self.start())));
        lines.extend(self.goal.map(|goal| format!("goal = {}", name(goal))));
        lines
    }
}

/// A name as one word: in quotes, if it has a space or a sign in it.
fn quoted(name: String) -> String {
    if name.chars().all(|letter| letter.is_alphanumeric() || letter == '_') {
        name
    } else if name.contains('"') {
        format!("'{name}'")
    } else {
        format!("\"{name}\"")
    }
}
