//! Tells which reads at the head of a queue are pops, since `q[head].row` and `q[head].col` are one item.

use std::ops::Range;

use super::counters::Counters;
use super::elements::Element;
use super::outline::Outline;
use super::role::Role;

/// The pops that one block has made so far.
struct Popped {
    block: Range<usize>,
    count: usize,
    /// Where the latest of them took its index.
    latest: usize,
}

/// The first read in a block is a pop, and so is a later one that has a step of the head to itself.
pub(super) fn roles<'a>(outline: &Outline<'_>, counters: &Counters<'a>, reads: &[&Element<'a>]) -> Vec<(usize, Role)> {
    let mut roles = Vec::new();
    let mut popped = Popped { block: 0..0, count: 0, latest: 0 };
    for read in reads {
        if !popped.block.contains(&read.subscript) {
            popped = Popped { block: outline.block_around(read.subscript), count: 0, latest: 0 };
        }
        let moment = moment_of(outline, read);
        let all_steps = read.index.map_or(&[][..], |head| counters.steps(head));
        let is_in_block = |step: &usize| popped.block.contains(step) && outline.block_around(*step) == popped.block;
        let steps: Vec<usize> = all_steps.iter().copied().filter(is_in_block).collect();
        let has_moved = steps.iter().any(|step| (popped.latest..moment).contains(step));

        if popped.count == 0 || (has_moved && steps.len() > popped.count) {
            popped.count += 1;
            popped.latest = moment;
            roles.push((read.subscript, Role::Pop));
        } else {
            roles.push((read.subscript, Role::Reread));
        }
    }
    roles
}

/// The token at which a read takes its index: before the step of `q[head++]`, and after that of `q[++head]`.
fn moment_of(outline: &Outline<'_>, read: &Element<'_>) -> usize {
    let code = outline.code;
    if code.text(read.subscript + 1) == "++" { code.partner(read.subscript) } else { read.subscript }
}
