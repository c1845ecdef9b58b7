//! Tells the reads that pop from those that only peek at the next item, as in `v = q[head++]; if (q[head] > v) …`.
//!
//! `q[head].row` and `q[head].col` are both pops here. A running probe sees that the index is the same, and reports one.

use std::ops::Range;

use super::counters::Counters;
use super::elements::Element;
use super::outline::Outline;

/// The items that one block has taken so far.
struct Popped {
    block: Range<usize>,
    count: usize,
    /// Where the latest of them took its index.
    latest: usize,
}

/// The subscripts of the reads that pop. A block takes no more items than it moves the head by, and at least one.
pub(super) fn find<'a>(outline: &Outline<'_>, counters: &Counters<'a>, reads: &[&Element<'a>]) -> Vec<usize> {
    let mut pops = Vec::new();
    let mut popped = Popped { block: 0..0, count: 0, latest: 0 };
    for read in reads {
        if !popped.block.contains(&read.subscript) {
            popped = Popped { block: outline.block_around(read.subscript), count: 0, latest: 0 };
        }
        let position = indexed_at(outline, read);
        let all_steps = read.index.map_or(&[][..], |head| counters.steps(head));
        let is_in_block = |step: &usize| popped.block.contains(step) && outline.block_around(*step) == popped.block;
        let steps: Vec<usize> = all_steps.iter().copied().filter(is_in_block).collect();
        let has_moved = steps.iter().any(|step| (popped.latest..position).contains(step));

        let is_another_item = popped.count == 0 || (has_moved && steps.len() > popped.count);
        if is_another_item {
            popped.count += 1;
            popped.latest = position;
        }
        if is_another_item || !has_moved {
            pops.push(read.subscript);
        }
    }
    pops
}

/// The token at which a read takes its index: before the step of `q[head++]`, and after that of `q[++head]`.
fn indexed_at(outline: &Outline<'_>, read: &Element<'_>) -> usize {
    let code = outline.code;
    if code.text(read.subscript + 1) == "++" { code.partner(read.subscript) } else { read.subscript }
}
