//! What a search is drawn on.

use super::inference::Inference;
use crate::search::HeldGraphs;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DrawnOn {
    Board,
    /// The graph that the program holds.
    Graph,
    /// Objects that point to their children. Or else there is nothing to draw the states on but what has queued them.
    Tree,
    /// A number line.
    Line,
}

impl DrawnOn {
    /// One for each search. It is `None` where the queue searches graphs, and the one of that search is not known.
    pub(super) fn of_searches(inference: &Inference, held: &HeldGraphs, has_board: bool) -> Vec<Option<Self>> {
        if !held.graphs.is_empty() {
            let of_graph = |graph: usize| if held.graphs[graph].is_tree { Self::Tree } else { Self::Graph };
            return held.of_search.iter().map(|graph| graph.map(of_graph)).collect();
        }
        let has_line = inference.array().is_some_and(|visited| visited.formula.len() == 1);
        let drawn_on = match (has_board, has_line) {
            (true, _) => Self::Board,
            (false, true) => Self::Line,
            (false, false) => Self::Tree,
        };
        vec![Some(drawn_on); inference.search_count()]
    }
}
