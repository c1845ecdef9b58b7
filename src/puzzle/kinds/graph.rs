//! Vertices and edges. Every other puzzle is such a graph too, whose edges follow from its rules.

use std::sync::Arc;

use crate::puzzle::format::{BoardFormat, Fault, Look, Size, SizeLine, Symbol};
use crate::puzzle::graph::{Graph, GraphBoard, Vertex};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Effect, Field, OwnMistake, Piece, Preview, Role, Schema, Setup, Space, StateId,
    Transition, Variation,
};

#[derive(Clone)]
pub(crate) struct GraphWalk {
    graph: Arc<Graph>,
    start: Vertex,
    goal: Option<Vertex>,
}

impl Space for GraphWalk {
    type State = Vertex;

    const MOVES: &[Move] = &[Move::EDGE];

    fn state(&self, id: StateId) -> Vertex {
        id
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        std::iter::once(self.start)
    }

    #[inline]
    fn moves<'a>(&'a self, from: Vertex, _: &'a [Move]) -> impl Iterator<Item = Move> {
        self.graph.neighbours(from).iter().map(|&next| Move::EDGE.leading_to(next))
    }

    #[inline]
    fn attempt(&self, from: Vertex, edge: Move) -> Transition {
        Transition::Leads(edge.vertex.unwrap_or(from))
    }

    fn is_goal(&self, vertex: Vertex) -> bool {
        Some(vertex) == self.goal
    }

    fn is_possible(&self, _: Vertex) -> bool {
        true
    }
}

const ONE_WAY: &OwnMistake = &OwnMistake {
    name: "one-way",
    title: Phrase::new("Each edge one way only", "간선을 한 방향만 저장"),
    about: Phrase::new(
        "An edge “a b” is put into the list of a, but not into that of b.",
        "간선 “a b”를 a의 인접 리스트에만 넣고, b의 인접 리스트에는 넣지 않습니다.",
    ),
    effect: Effect::OneWay,
    function: "",
};

/// A vertex is no piece on a grid. The pictures draw the graph itself.
impl Depict for GraphWalk {
    fn pieces(&self, _: Vertex) -> Vec<Piece> {
        Vec::new()
    }

    fn preview(&self, _: Vertex, _: Move) -> Preview {
        Preview::default()
    }

    fn graph(&self) -> Option<&Arc<Graph>> {
        Some(&self.graph)
    }
}

impl Definition for GraphWalk {
    const ABOUT: About = About {
        name: "graph",
        problems: &[],
        title: Phrase::new("Graph", "그래프"),
        rules: Phrase::new(
            "Follow the edges from the start. With a goal, the answer is the number of edges on a shortest path to \
             it, or -1. With none, it is the number of vertices that are reached, including the start.",
            "시작 정점에서 간선을 따라갑니다. 목표가 있으면 답은 최단 경로의 간선 수이고, 갈 수 없으면 -1입니다. \
             목표가 없으면 답은 시작 정점을 포함해 도달한 정점의 수입니다.",
        ),
        state: Phrase::new("A state is a vertex: visited[v].", "상태는 정점 하나입니다: visited[v]."),
    };

    const FORMAT: BoardFormat = BoardFormat {
        size_line: SizeLine::Graph,
        ..BoardFormat::new(&[Symbol::any(b'.', Look::FLOOR)], 1..=100_000, &[])
    };

    const SOURCES: Option<[&str; 3]> =
        Some([include_str!("code/graph.py"), include_str!("code/graph.java"), include_str!("code/graph.cpp")]);

    fn schema(size: Size) -> Result<Schema, Fault> {
        Ok(Schema {
            solved: Phrase::counted(
                "The path has 1 edge.",
                "The path has {answer} edges.",
                "경로의 간선은 {answer}개입니다.",
            ),
            own_variations: vec![Variation::Own(ONE_WAY), Variation::Drain],
            ..Schema::usual::<Self>(Axes::array([Field::new("v", Role::Vertex, size.cols)])?)
        })
    }

    fn new(Setup { graph, with, .. }: Setup<'_>) -> Self {
        let board: &GraphBoard = graph.expect("a board of this puzzle has a graph");
        let graph = if with.has_own(ONE_WAY) { board.one_way() } else { Arc::clone(&board.graph) };
        Self { graph, start: board.start(), goal: board.goal }
    }
}
