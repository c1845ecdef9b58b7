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
    /// One for each search. It is `None` where its graph is not known, and for a grid that has no board.
    pub(super) fn of_searches(inference: &Inference, held: &HeldGraphs, has_board: bool) -> Vec<Option<Self>> {
        if !held.graphs.is_empty() {
            let of_graph = |graph: usize| if held.graphs[graph].is_tree { Self::Tree } else { Self::Graph };
            return held.of_search.iter().map(|graph| graph.map(of_graph)).collect();
        }
        let drawn_on = match inference.array().map(|visited| visited.formula.len()) {
            _ if has_board => Some(Self::Board),
            None => Some(Self::Tree),
            Some(1) => Some(Self::Line),
            // The cells of visited are a grid of their own, as for a knight on an empty board.
            Some(_) => None,
        };
        vec![drawn_on; inference.search_count()]
    }
}
