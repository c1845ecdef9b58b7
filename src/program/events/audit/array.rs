//! Corrects an array, and keeps what it was filled with.

use itertools::Itertools as _;

use super::look::Look;
use crate::program::events::cells::Cells;
use crate::program::events::key::from_start;
use crate::program::events::{EventId, Fill, Op};
use crate::program::source::Language;

/// If more cells than this have changed unseen, the array counts as filled anew. A fill is smaller than so many writes.
const MAX_WRITES: usize = 4096;

/// What an array held at its last look.
#[derive(Default)]
pub(super) struct Account {
    cells: Option<Cells>,
    /// The index of its last fill.
    fill: usize,
    /// The index of an `array` record for it, if one has come since the last look.
    pub new_record: Option<usize>,
}

impl Account {
    /// Adds the events, or the fill, that make it hold what is `real`.
    pub fn check(&mut self, real: Cells, look: &mut Look<'_>, language: Language) {
        let resets = look.recent.iter().copied().filter(|&id| look.events.site_of(id).op == Op::Reset).collect_vec();
        let new_record = self.new_record.take();
        let is_renewed = new_record.is_some() || !resets.is_empty();
        let was_seen = self.cells.is_some();
        let last = self.cells.take().filter(|last| last.extents == real.extents);
        match last.map(|last| with_writes(&last, look, language)) {
            Some(expected) if !is_renewed => self.correct(&expected, &real, look),
            Some(expected) if self.is_partly_cleared(&expected, &real, look) => {
                take_back_renewal(&resets, new_record, look);
                self.correct(&expected, &real, look);
            }
            _ => {
                if was_seen && !is_renewed {
                    look.tell_any_doubt();
                }
                self.keep_as_fill(&real, look);
            }
        }
        self.cells = Some(real);
    }

    fn correct(&mut self, expected: &Cells, real: &Cells, look: &mut Look<'_>) {
        let changes = expected.changes_to(real).take(MAX_WRITES + 1).collect_vec();
        if changes.is_empty() {
            return;
        }
        look.tell_any_doubt();
        let is_filled_anew = changes.len() > MAX_WRITES || (changes.len() > 1 && real.is_uniform());
        if is_filled_anew {
            look.found(Op::Reset, None, &[]);
            self.keep_as_fill(real, look);
            return;
        }
        for (cell, value) in changes {
            let mut values = real.subscripts(cell);
            values.push(value);
            look.found(Op::Write, None, &values);
        }
    }

    fn keep_as_fill(&mut self, real: &Cells, look: &mut Look<'_>) {
        self.fill = look.events.fills.len();
        look.events.fills.push(Fill { before: look.events.len(), object: look.object, cells: real.clone() });
    }

    /// A probe reports the clearing of one row as a reset of the array. The marks in the other rows are still there.
    fn is_partly_cleared(&self, expected: &Cells, real: &Cells, look: &Look<'_>) -> bool {
        let fill = &look.events.fills[self.fill].cells;
        let changes = expected.changes_to(real).take(MAX_WRITES + 1).collect_vec();
        let only_clears = changes.len() <= MAX_WRITES && changes.iter().all(|&(cell, value)| fill.get(cell) == value);
        only_clears && look.knows_turn() && real != fill && !real.is_uniform()
    }
}

/// What the events say that the array holds by now.
fn with_writes(last: &Cells, look: &Look<'_>, language: Language) -> Cells {
    let events = look.recent.iter().map(|&id| look.events.get(id)).filter(|event| event.op == Op::Write);
    let cell = |key| last.index(key).or_else(|| last.index(&from_start(key, &last.extents, language)));
    let mut writes = events.filter_map(|write| Some((cell(write.key())?, write.id, write.written()?))).collect_vec();
    // By cell and then by event, as one number, which sorts faster than a pair.
    writes.sort_unstable_by_key(|&(cell, id, _)| u64::from(cell) << 32 | u64::from(id));
    let latest = writes.chunk_by(|(one, ..), (other, ..)| one == other).filter_map(<[_]>::last);
    last.overwritten(latest.map(|&(cell, _, value)| (cell, value)))
}

/// Undoes the `resets` and the `array` record that said that the array was made anew.
fn take_back_renewal(resets: &[EventId], record: Option<usize>, look: &mut Look<'_>) {
    if let Some(void) = look.site(Op::Void, None) {
        for &reset in resets {
            look.events.move_to_site(reset, void);
        }
    }
    // A record comes just before the look that belongs to it.
    if record.is_some_and(|index| index + 1 == look.events.arrays.len()) {
        look.events.arrays.pop();
    }
}
