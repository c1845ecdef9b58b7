use super::{Axes, Cell, Fault, Frame, Grid, Kind, Look, SizeLine, Spec, Supply, Symbol};

/// A grid of a puzzle's own symbols. While it is being edited it may lack a piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub kind: Kind,
    pub grid: Grid,
    /// K, the number of walls that may be broken. 1 in the puzzles that have no such rule.
    pub breaks: u32,
}

impl Board {
    pub fn new(kind: Kind, grid: Grid) -> Self {
        Self { kind, grid, breaks: 1 }
    }

    pub fn example(kind: Kind) -> Self {
        let rows = kind.spec().example;
        let bytes = rows.concat().into_bytes();
        Self::new(kind, Grid::new(rows.len() as u32, rows[0].len() as u32, bytes))
    }

    pub fn spec(&self) -> &'static Spec {
        self.kind.spec()
    }

    pub fn symbol_at(&self, cell: Cell) -> Option<Symbol> {
        self.spec().symbol(self.grid.get(cell)?)
    }

    pub fn look_at(&self, cell: Cell) -> Look {
        self.symbol_at(cell).map_or(Look::Floor, |symbol| symbol.look)
    }

    pub fn axes(&self) -> Result<Axes, Fault> {
        Axes::new(self.kind, self.grid.rows().into(), self.grid.cols().into(), self.breaks.into())
    }

    /// The first thing that keeps this board from being searched.
    pub fn validate(&self) -> Result<(), Fault> {
        self.axes()?;
        self.spec().things().iter().try_for_each(|&symbol| self.validate_supply(symbol))?;
        match self.framed_cells().find(|&(cell, byte)| self.grid.get(cell) != Some(byte)) {
            Some((at, _)) if self.spec().frame == Frame::WalledRim => Err(Fault::OpenRim { at }),
            Some((at, _)) => Err(Fault::BlockedCorner { at }),
            None => Ok(()),
        }
    }

    fn validate_supply(&self, symbol: Symbol) -> Result<(), Fault> {
        let (least, most) = match symbol.supply {
            Supply::Any => return Ok(()),
            Supply::AtLeastOne => (1, usize::MAX),
            Supply::Exactly(count) => (count, count),
            Supply::Bar => (3, 3),
        };
        let cells = || self.grid.find(symbol.byte);
        let found = cells().count();
        if !(least..=most).contains(&found) {
            return Err(Fault::Count { symbol, found, at: cells().nth(most) });
        }
        match cells().next() {
            Some(at) if symbol.supply == Supply::Bar && self.bar(symbol.byte).is_none() => {
                Err(Fault::NotStraight { symbol, at })
            }
            _ => Ok(()),
        }
    }

    /// The centre of three `byte` cells in a line, and whether the line is horizontal.
    pub fn bar(&self, byte: u8) -> Option<(Cell, bool)> {
        let cells: Vec<Cell> = self.grid.find(byte).take(4).collect();
        let &[first, centre, last] = cells.as_slice() else { return None };
        let runs = |rows, cols| first.offset(rows, cols) == centre && centre.offset(rows, cols) == last;
        (runs(0, 1) || runs(1, 0)).then_some((centre, runs(0, 1)))
    }

    /// The cells whose content the puzzle dictates, each with that content.
    pub fn framed_cells(&self) -> impl Iterator<Item = (Cell, u8)> + use<> {
        let spec = self.spec();
        let (cells, byte) = match spec.frame {
            Frame::Anything => (Vec::new(), 0),
            Frame::OpenCorners => (vec![Cell::default(), self.grid.bottom_right()], spec.floor()),
            Frame::WalledRim => (self.grid.cells().filter(|&cell| self.grid.is_on_rim(cell)).collect(), spec.wall()),
        };
        cells.into_iter().map(move |cell| (cell, byte))
    }

    /// Each row as the judge writes it.
    pub fn row_texts(&self) -> impl Iterator<Item = String> {
        let spaced = self.spec().size_line == SizeLine::ColsRows;
        self.grid.row_bytes().map(move |row| {
            let mut text = String::with_capacity(row.len());
            for &byte in row {
                if spaced && !text.is_empty() {
                    text.push(' ');
                }
                text.push(char::from(byte));
                if byte == Symbol::MINUS_ONE {
                    text.push('1');
                }
            }
            text
        })
    }

    /// The judge's input. K is left out when it is 1, unless `always_breaks`.
    pub fn judge_text(&self, always_breaks: bool) -> String {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let mut text = match self.spec().size_line {
            SizeLine::Side if rows == cols => format!("{rows}\n"),
            SizeLine::RowsColsBreaks if always_breaks || self.breaks != 1 => {
                format!("{rows} {cols} {}\n", self.breaks)
            }
            SizeLine::ColsRows => format!("{cols} {rows}\n"),
            _ => format!("{rows} {cols}\n"),
        };
        text.extend(self.row_texts().map(|row| row + "\n"));
        text
    }
}
