//! A board of one of the puzzles, and the ways to change and print it.

mod edit;
mod ends;
mod judge_text;
mod map;

pub(crate) use map::Map;

use super::format::{BoardFormat, Border, Cell, Fault, Grid, Size, Supply, Symbol};
use super::kinds::Kind;
use super::schema::{Preview, Schema};
use crate::puzzle::graph::{GraphBoard, Header};
use crate::puzzle::schema::Goal;

/// A grid of a puzzle's own symbols. While it is being edited it may lack a piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub kind: Kind,
    /// Its floors are one below the other, floor 0 first.
    pub grid: Grid,
    pub floors: u32,
    /// K from the size line: how often the puzzle allows something, such as breaking a wall. 1 if it has no K.
    pub k: u32,
    /// Only for the puzzle `graph`. The grid is then one row of free cells, which gives the number of vertices.
    pub graph: Option<GraphBoard>,
}

impl Board {
    pub fn new(kind: Kind, grid: Grid) -> Self {
        Self { kind, grid, floors: 1, k: 1, graph: None }
    }

    pub fn of_graph(graph: GraphBoard) -> Self {
        let grid = Grid::from_fn(1, graph.vertex_count(), |_| Kind::GRAPH.format().floor());
        Self { graph: Some(graph), ..Self::new(Kind::GRAPH, grid) }
    }

    pub fn example(kind: Kind) -> Self {
        if kind.format().is_graph() {
            let edges = vec![[0, 1], [0, 2], [1, 3], [2, 3], [2, 4], [3, 5], [4, 5]];
            return Self::of_graph(GraphBoard::numbered(6, edges).with_ends(Header::Goal, [0, 5]));
        }
        let lines = kind.format().example;
        let bytes = lines.concat().into_bytes();
        let cols = lines[0].len();
        let rows = bytes.len() / cols;
        let floors = lines.split(|line| line.is_empty()).count() as u32;
        Self { floors, ..Self::new(kind, Grid::new(rows as u32, cols as u32, bytes)) }
    }

    /// How many rows each floor has.
    pub fn rows(&self) -> u32 {
        self.grid.rows() / self.floors
    }

    pub fn size(&self) -> Size {
        Size { rows: self.rows().into(), cols: self.grid.cols().into(), floors: self.floors.into(), k: self.k.into() }
    }

    /// Where a cell of one floor is in the grid.
    pub fn in_grid(&self, floor: u32, cell: Cell) -> Cell {
        cell.offset((floor * self.rows()) as i32, 0)
    }

    pub fn format(&self) -> &'static BoardFormat {
        self.kind.format()
    }

    pub fn symbol_at(&self, cell: Cell) -> Option<Symbol> {
        self.format().symbol(self.grid.get(cell)?)
    }

    pub fn map(&self) -> Map {
        let format = self.format();
        Map {
            grid: self.grid.clone(),
            floors: self.floors,
            symbols: format.symbols,
            names_floors: format.has_floors(),
            line_ends: if format.is_line() { self.ends() } else { None },
        }
    }

    pub fn schema(&self) -> Result<Schema, Fault> {
        let mut schema = self.kind.schema_for(self.size())?;
        if let Some(board) = &self.graph {
            schema.axes = schema.axes.named_after(&board.graph);
            schema.goal = self.goal();
        }
        Ok(schema)
    }

    /// What ends its search. For a graph, that depends on whether it has a goal.
    pub fn goal(&self) -> Goal {
        match &self.graph {
            Some(GraphBoard { goal: None, .. }) => Goal::Count,
            _ => self.kind.schema().goal,
        }
    }

    /// How many states a search of it could have, to judge how much work that is.
    pub fn state_count(&self) -> usize {
        self.schema().map_or(0, |schema| schema.axes.most_states() as usize)
    }

    /// The first thing that keeps this board from being searched.
    pub fn validate(&self) -> Result<(), Fault> {
        self.schema()?;
        self.validate_cells()
    }

    pub(super) fn validate_cells(&self) -> Result<(), Fault> {
        if let Some(side) = self.format().fixed_side()
            && (self.rows() != side || self.grid.cols() != side)
        {
            return Err(Fault::WrongSize { side });
        }
        for &symbol in self.format().things() {
            self.validate_supply(symbol)?;
        }
        match self.border_cells().find(|&(cell, byte)| self.grid.get(cell) != Some(byte)) {
            Some((at, _)) if self.format().border == Border::Walled => Err(Fault::OpenRim { at }),
            Some((at, _)) => Err(Fault::BlockedCorner { at }),
            None => Ok(()),
        }
    }

    fn validate_supply(&self, symbol: Symbol) -> Result<(), Fault> {
        let (least, most) = match symbol.supply {
            Supply::Any => return Ok(()),
            Supply::AtLeastOne => (1, usize::MAX),
            Supply::AtMostOne => (0, 1),
            Supply::Exactly(count) => (count, count),
            Supply::Bar => (3, 3),
        };
        let cells = || self.grid.find(symbol.byte);
        let found = self.grid.count(symbol.byte) as usize;
        if !(least..=most).contains(&found) {
            return Err(Fault::Count { symbol, found, at: cells().nth(most) });
        }
        match cells().next() {
            Some(at) if symbol.supply == Supply::Bar && self.grid.bar(symbol.byte).is_none() => {
                Err(Fault::NotStraight { symbol, at })
            }
            _ => Ok(()),
        }
    }

    /// The cells whose content the puzzle dictates, each with that content.
    pub fn border_cells(&self) -> impl Iterator<Item = (Cell, u8)> + use<> {
        let format = self.format();
        let (cells, byte) = match format.border {
            Border::Anything => (Vec::new(), 0),
            Border::OpenCorners => (vec![Cell::default(), self.grid.bottom_right()], format.floor()),
            Border::Walled => {
                (self.grid.cells().filter(|&cell| self.grid.is_on_rim(cell)).collect(), format.symbols[1].byte)
            }
        };
        cells.into_iter().map(move |cell| (cell, byte))
    }

    /// The first cell that blocks a move and lies on the board, rather than beyond its edge.
    pub fn first_blocker(&self, preview: &Preview) -> Option<Cell> {
        if preview.floor() >= self.floors {
            return None;
        }
        preview.blockers.iter().copied().find(|&cell| self.grid.contains(cell) && cell.row < self.rows() as i32)
    }
}
