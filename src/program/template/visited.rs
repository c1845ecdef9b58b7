//! The code that declares, tests and marks visited.

use itertools::Itertools as _;

use super::dialect::{Dialect, Extent, SetStatements};
use crate::puzzle::{Board, Field, Role, Variations};
use crate::search::Projection;

/// Writes the visited of one search in one language. A `state` is the name of a variable of the loop.
pub(super) struct VisitedCode<'a> {
    board: &'a Board,
    with: &'a Variations,
    dialect: &'static Dialect,
    projection: Projection,
    /// Whether a cell holds the best depth so far, rather than a flag.
    pub holds_depths: bool,
}

impl<'a> VisitedCode<'a> {
    pub fn new(board: &'a Board, with: &'a Variations, dialect: &'static Dialect) -> Self {
        let schema = board.kind.schema();
        Self {
            board,
            with,
            dialect,
            projection: Projection::new(schema, with),
            holds_depths: schema.keeps_best_depth(with),
        }
    }

    /// Declares visited, large enough for this board and for any that the judge gives.
    pub fn declaration(&self) -> String {
        if let Some(set) = self.set("n") {
            return set.declare;
        }
        let kind = self.board.kind;
        let size = self.board.size().at_least(kind.format().largest());
        let schema = kind.schema_for(size).or_else(|_| self.board.schema());
        let largest = Projection::new(schema.as_ref().unwrap_or(kind.schema()), self.with);

        let fields = largest.axes().fields();
        let extents = largest.subscript_axes().into_iter().map(|axis| self.extent(&fields[axis])).collect_vec();
        self.dialect.array(&extents, self.holds_depths)
    }

    fn extent(&self, field: &Field) -> Extent {
        let format = self.board.format();
        let is_square = format.is_square() && self.board.rows() == self.board.grid.cols();
        let expression = match field.role {
            _ if format.fixed_side().is_some() => field.len.to_string(),
            Role::Col(_) if !is_square => "M".to_owned(),
            Role::Row(_) | Role::Col(_) => "N".to_owned(),
            Role::Floor => "H".to_owned(),
            // The vertices count from 1.
            Role::Vertex => return Extent { expression: "N + 1".to_owned(), most: field.len + 1 },
            Role::Counter(_) if format.has_k() => "K + 1".to_owned(),
            _ => field.len.to_string(),
        };
        Extent { expression, most: field.len }
    }

    /// The cell of the array that `state` uses, such as `visited[n.row][n.col]`.
    pub fn cell(&self, state: &str) -> String {
        let subscripts = self.key(state).iter().map(|index| format!("[{index}]")).join("");
        format!("visited{subscripts}")
    }

    /// The condition under which visited keeps `state` out of the queue.
    pub fn is_marked(&self, state: &str) -> String {
        match self.set(state) {
            Some(set) => set.contains,
            None if self.holds_depths => format!("{state}.depth >= {}", self.cell(state)),
            None => self.cell(state),
        }
    }

    /// The statement that marks `state`.
    pub fn mark(&self, state: &str) -> String {
        match self.set(state) {
            Some(set) => set.add,
            None if self.holds_depths => format!("{} = {state}.depth", self.cell(state)),
            None => format!("{} = {}", self.cell(state), self.dialect.yes),
        }
    }

    /// What visited is indexed by, as fields of `state`.
    fn key(&self, state: &str) -> Vec<String> {
        let axes = self.projection.axes();
        if self.projection.is_whole() && axes.tiles_across().is_some() {
            return vec![format!("{state}.board")];
        }
        let kept = self.projection.subscript_axes();
        kept.into_iter().map(|axis| format!("{state}.{}", axes.fields()[axis].name)).collect()
    }

    /// `None` if visited is an array.
    fn set(&self, state: &str) -> Option<SetStatements> {
        self.projection.axes().is_set().then(|| self.dialect.set(&self.key(state)))
    }
}
