//! The puzzles' board formats, in groups that are read alike.

use std::ops::Range;

use super::cells::Alphabet;
use crate::puzzle::{BoardFormat, Kind, SizeLine};

/// Puzzles that have the same alphabet and the same sort of input, and so agree on which lines are rows.
pub(super) struct Formats {
    pub alphabet: Alphabet,
    pub kinds: Vec<Kind>,
}

impl Formats {
    /// The groups to try, in turn: just `puzzle` if it is given, or else all puzzles, those with the common alphabet
    /// and a usual size line first. Any other puzzle therefore gets only the texts that those have refused.
    pub fn groups(puzzle: Option<Kind>) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        for &kind in Kind::ALL.iter().filter(|&&kind| puzzle.is_none_or(|given| given == kind)) {
            let alphabet = Alphabet::with(kind.format().symbols.iter().map(|symbol| symbol.byte));
            let is_alike =
                |group: &&mut Self| group.alphabet == alphabet && group.unusual_size_line() == unusual_size_line(kind);
            match groups.iter_mut().find(is_alike) {
                Some(group) => group.kinds.push(kind),
                None => groups.push(Self { alphabet, kinds: vec![kind] }),
            }
        }
        groups.sort_by_key(|group| !group.is_common());
        groups
    }

    /// The first puzzle's format. The others in the group have the same sort of input.
    pub fn format(&self) -> &'static BoardFormat {
        self.kinds[0].format()
    }

    fn is_common(&self) -> bool {
        self.alphabet == Alphabet::with([]) && self.unusual_size_line().is_none()
    }

    pub fn unusual_size_line(&self) -> Option<SizeLine> {
        unusual_size_line(self.kinds[0])
    }

    /// Tells an answer below a board from a last row: in a format with no digits, a number cannot be a row. A board is
    /// taken to have such a format from the first cell that holds the format's last listed symbol, and until the first
    /// digit. Returns that span, as counts of the cells read.
    pub fn span_without_digits(&self, cells: &[u8]) -> Range<usize> {
        let symbols = self.kinds.iter().map(|kind| kind.format().symbols);
        let digitless = symbols.filter(|symbols| !symbols.iter().any(|symbol| symbol.byte.is_ascii_digit()));
        let mut is_sign = [false; 256];
        for sign in digitless.filter_map(<[_]>::last) {
            is_sign[usize::from(sign.byte.to_ascii_lowercase())] = true;
        }
        if !is_sign.contains(&true) {
            return 0..0;
        }
        let start = cells.iter().position(|cell| is_sign[usize::from(cell.to_ascii_lowercase())]);
        start.map_or(0..0, |start| start + 1..cells.iter().take_while(|cell| !cell.is_ascii_digit()).count() + 1)
    }
}

/// `None` for a size line that is one or two sides, perhaps with a K after them.
fn unusual_size_line(kind: Kind) -> Option<SizeLine> {
    Some(kind.format().size_line)
        .filter(|line| !matches!(line, SizeLine::Side | SizeLine::RowsCols | SizeLine::RowsColsK | SizeLine::ColsRows))
}
