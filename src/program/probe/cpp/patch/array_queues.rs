//! Finds queues that are an array and two indices: `q[tail++] = item` and `q[head++]`.

use std::collections::{HashMap, HashSet};

use super::code::{Code, REACH};
use super::edits::Edits;
use super::labels::unpacked_into;
use super::place::Place;
use super::roles::Roles;

/// What one use of such an array does.
#[derive(Clone, Copy)]
pub(super) enum QueueUse {
    Push,
    /// Sets a field of an item that is not yet whole.
    EarlyField,
    LastField,
    Pop,
}

impl QueueUse {
    pub fn patch(self, edits: &mut Edits<'_>, place: &Place) {
        match self {
            Self::Push => edits.wrap("push_onto", place, &[]),
            Self::EarlyField => {}
            Self::LastField => edits.wrap("push_fields", place, &[]),
            Self::Pop => edits.wrap("pop_from", place, &unpacked_into(edits.code, place.first)),
        }
    }
}

/// An array with a variable or a number for its first subscript.
struct Access<'a> {
    place: &'a Place,
    /// Empty for a number.
    index: &'a str,
    /// Whether the subscript itself has the `++`.
    steps: bool,
    writes: bool,
}

impl<'a> Access<'a> {
    fn of(code: &Code<'a>, place: &'a Place) -> Option<Self> {
        let mut subscript = code.inside(*place.subscripts.first()?).take(REACH);
        let mut tokens = subscript.clone().filter(|&at| !is_around_index(code, at));
        let index = tokens.next()?;
        if !code.is_name(index) && !code.is_number(index) {
            return None;
        }
        // Only a ring has more after its index, as in `q[tail++ % SIZE]`.
        if tokens.next().is_some_and(|at| code.text(at) != "%") {
            return None;
        }

        let sets_field = place.member.is_some_and(|field| code.text(field + 1) == "=");
        Some(Self {
            place,
            index: if code.is_name(index) { code.text(index) } else { "" },
            steps: subscript.any(|at| code.text(at) == "++"),
            writes: sets_field || code.text(place.end) == "=",
        })
    }

    /// The `.row` or the `[0]` that comes after the first subscript. Empty for a whole item.
    fn field(&self, code: &Code<'_>) -> String {
        let end = self.place.member.map_or(self.place.end, |field| field + 1);
        code.spell(code.skip(self.place.subscripts[0])..end)
    }
}

/// Whether the token is one of those around the index `rear` in `(q->rear)++`.
fn is_around_index(code: &Code<'_>, at: usize) -> bool {
    let is_owner = matches!(code.text(at + 1), "." | "->");
    is_owner || matches!(code.text(at), "." | "->" | "(" | ")" | "++")
}

/// The pushes and pops, by the first token of their place.
pub(super) fn find(code: &Code<'_>, places: &[Place], roles: &Roles<'_>) -> HashMap<usize, QueueUse> {
    let indices = Indices::find(code);
    let mut arrays = HashMap::<_, Vec<_>>::new();
    for access in places.iter().filter_map(|place| Access::of(code, place)) {
        arrays.entry(code.text(access.place.name)).or_default().push(access);
    }
    let mut uses = HashMap::new();
    for (name, accesses) in &arrays {
        if let Some((head, tail)) = indices.head_and_tail(accesses) {
            uses.extend(pops(code, accesses.iter().filter(|access| !access.writes && access.index == head)));
            // The start is often put in `q[0]` or `q[head]`.
            let is_push = |access: &&Access<'_>| access.writes && [tail, head, ""].contains(&access.index);
            uses.extend(pushes(code, accesses.iter().filter(is_push)));
        } else if roles.walked.contains(name) {
            let reads = accesses.iter().filter(|access| !access.writes && access.place.method(code).is_none());
            uses.extend(pops(code, reads.filter(|read| indices.rising.contains(read.index))));
        }
    }
    uses
}

/// Only the first read in a block is a pop, since `q[head].r` and `q[head].c` are one item.
fn pops<'a>(code: &Code<'_>, reads: impl Iterator<Item = &'a Access<'a>>) -> HashMap<usize, QueueUse> {
    let mut uses = HashMap::new();
    let mut block_end = 0;
    for read in reads {
        if read.place.first > block_end {
            block_end = block(code, read.place).map_or(0, |open| code.partner(open));
            uses.insert(read.place.first, QueueUse::Pop);
        }
    }
    uses
}

/// An item that a block is writing.
struct Item {
    /// A write to this field starts the next item.
    first_field: String,
    latest_write: usize,
}

/// Where an item is written a field at a time, only the last field is the push.
fn pushes<'a>(code: &Code<'_>, writes: impl Iterator<Item = &'a Access<'a>>) -> HashMap<usize, QueueUse> {
    let mut uses = HashMap::new();
    let mut items_by_block = HashMap::new();
    for push in writes {
        let field = push.field(code);
        let at = push.place.first;
        uses.insert(at, if field.is_empty() { QueueUse::Push } else { QueueUse::LastField });

        let new_item = Item { first_field: field.clone(), latest_write: at };
        let item = items_by_block.entry(block(code, push.place)).or_insert(new_item);
        let continues_item = field != item.first_field && !field.is_empty() && !item.first_field.is_empty();
        if continues_item {
            uses.insert(item.latest_write, QueueUse::EarlyField);
        }
        item.latest_write = at;
    }
    uses
}

/// The `{` of the innermost block around a place.
fn block(code: &Code<'_>, place: &Place) -> Option<usize> {
    // The braces of `{q[head].r, 0}` are not a block.
    code.brackets_around(place.first)
        .find(|&open| code.text(open) == "{" && matches!(code.before(code.partner(open)), ";" | "}"))
}

/// Whether the variable at `at` goes up by one there. It may be a member, as in `q->rear = (q->rear + 1) % SIZE`.
fn goes_up(code: &Code<'_>, at: usize) -> bool {
    let first = if matches!(code.before(at), "." | "->") { at.saturating_sub(2) } else { at };
    // The sum may come after a bracket and an owner.
    let mut sum_starts = at + 2..at + 6;
    let is_sum = code.text(at + 1) == "=" && sum_starts.any(|again| code.matches_at(again, &[code.text(at), "+", "1"]));
    is_sum || code.before(first) == "++" || code.text(at + 1) == "++" || code.matches_at(at + 1, &["+=", "1"])
}

/// The variables that could be an end of a queue.
#[derive(Default)]
struct Indices<'a> {
    /// Those that go up by one.
    rising: HashSet<&'a str>,
    /// Those that do so other than as the counter of a `for`.
    cursors: HashSet<&'a str>,
    /// Pairs such as `head < tail`, both ways round.
    compared: HashSet<(&'a str, &'a str)>,
}

impl<'a> Indices<'a> {
    fn find(code: &Code<'a>) -> Self {
        let mut indices = Self::default();
        for at in code.indices().filter(|&at| code.is_name(at)) {
            let name = code.text(at);
            let next = code.text(at + 1);
            // As in `rep(i, n)`.
            if code.before(at) == "(" && next == "," && code.expanded(at.wrapping_sub(2)) == "for" {
                indices.rising.insert(name);
            }
            if goes_up(code, at) {
                indices.rising.insert(name);
                if code.parent(at).is_none_or(|open| code.before(open) != "for") {
                    indices.cursors.insert(name);
                }
            }
            if matches!(next, "<" | "<=" | ">" | ">=" | "!=" | "==") {
                indices.compared.extend([(name, code.text(at + 2)), (code.text(at + 2), name)]);
            }
        }
        indices
    }

    /// The two indices that make an array a queue, if it has them.
    fn head_and_tail(&self, accesses: &[Access<'a>]) -> Option<(&'a str, &'a str)> {
        let variables = accesses.iter().map(|access| access.index).filter(|index| !index.is_empty());
        let has_two_indices = variables.collect::<HashSet<_>>().len() == 2;
        let candidates = &accesses[..accesses.len().min(REACH)];
        for read in candidates.iter().filter(|read| !read.writes && self.rising.contains(read.index)) {
            for write in candidates.iter().filter(|write| write.writes && self.cursors.contains(write.index)) {
                let belong_together = self.compared.contains(&(read.index, write.index))
                    || (read.steps && write.steps)
                    || (has_two_indices && self.cursors.contains(read.index));
                if read.index != write.index && belong_together {
                    return Some((read.index, write.index));
                }
            }
        }
        None
    }
}
