//! Finds the arrays and lists that are queues: a counter reads one in a loop that also adds to its end.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools as _;

use super::aliases::Aliases;
use super::counters::Counters;
use super::elements::Element;
use super::outline::{Loop, Outline};
use super::role::Role;
use super::variables::{Variable, Variables};
use super::{pops, pushes};
use crate::program::probe::syntax::{Code, Place, REACH};
use crate::program::source::Language;

const APPENDING_METHODS: [&str; 9] =
    ["add", "addAll", "addElement", "addLast", "append", "emplace_back", "extend", "offer", "push_back"];

/// How many subscripts may lead to a list, as one does in `levels[depth].append(item)`.
const MAX_NESTING: usize = 1;

/// All that a program does with an array or a list, under any of its names. Each part is in the order of the source.
#[derive(Default)]
struct Container<'a> {
    reads: Vec<Element<'a>>,
    writes: Vec<Element<'a>>,
    /// A token of each `q.append(item)`.
    appends: Vec<usize>,
    /// Whether its items are taken out one by one. An index then only peeks.
    is_popped: bool,
    /// Whether its elements are lists, which are appended to or looped over.
    holds_lists: bool,
}

struct Finder<'a> {
    outline: &'a Outline<'a>,
    aliases: Aliases<'a>,
    counters: Counters<'a>,
    /// The tokens in the conditions of all `if` statements.
    conditions: HashSet<usize>,
}

/// The role of each element of a queue, by the bracket of its subscript.
pub(super) fn find<'a>(
    outline: &'a Outline<'a>,
    variables: &'a Variables<'a>,
    places: &'a [Place],
) -> BTreeMap<usize, Role> {
    let finder = Finder {
        outline,
        aliases: Aliases::find(outline, variables),
        counters: Counters::find(outline, variables),
        conditions: outline.conditions().collect(),
    };
    let mut roles = BTreeMap::new();
    for nesting in 0..=MAX_NESTING {
        for container in finder.containers(variables, places, nesting).values() {
            let reads = finder.reads_at_head(container);
            let pops = pops::find(outline, &finder.counters, &reads);
            roles.extend(pops.into_iter().map(|subscript| (subscript, Role::Pop)));

            let mut heads = reads.iter().filter_map(|read| read.index).unique();
            if heads.any(|head| !finder.tail_writes(container, head).is_empty()) {
                roles.extend(pushes::roles(outline, &finder.counters, &container.writes, &reads));
            }
        }
    }
    roles
}

impl<'a> Finder<'a> {
    /// The containers that so many subscripts lead to, by their group of names.
    fn containers(
        &self,
        variables: &Variables<'a>,
        places: &'a [Place],
        nesting: usize,
    ) -> HashMap<Variable<'a>, Container<'a>> {
        let code = self.outline.code;
        let mut containers = HashMap::<_, Container<'_>>::new();
        for place in places {
            let container = containers.entry(self.aliases.group(place.name)).or_default();
            if place.subscripts.len() == nesting {
                container.is_popped |= place.pops(code);
                container.appends.extend(calls_of_bound_append(code, place));
                if appends(code, place) {
                    container.appends.push(place.name);
                }
            }

            let Some(element) = Element::new(self.outline, variables, place, nesting) else { continue };
            container.is_popped |= deletes_one_item(code, &element);
            container.holds_lists |= place.subscripts.len() == nesting + 1 && is_used_as_list(code, place);
            if element.is_read(code) {
                container.reads.push(element);
            } else if element.sets_item(code) && nesting == 0 {
                container.writes.push(element);
            }
        }
        containers
    }

    /// The reads that take an item from the container, in order. There are none unless it is a queue.
    fn reads_at_head<'c>(&self, container: &'c Container<'a>) -> Vec<&'c Element<'a>> {
        let mut by_index = HashMap::<_, Vec<_>>::new();
        for read in &container.reads {
            let Some(index) = read.index else { continue };
            // A `for` also counts through the rows of a board, and looks back as in `sums[i - 1]`.
            let is_plain = !read.is_offset && !read.is_row(self.outline.code);
            if self.counters.is_cursor(index) || (self.counters.is_for_counter(index) && is_plain) {
                by_index.entry(index).or_default().push(read);
            }
        }

        let mut found = Vec::new();
        for (head, reads) in by_index {
            let mut taken = self.reads_that_take(container, head, &reads);
            taken.retain(|read| !self.is_behind_unmoved_head(read, head));
            // Beside a `q[head]`, a `q[head - 1]` only looks back.
            if taken.iter().any(|read| !read.is_offset) {
                taken.retain(|read| !read.is_offset);
            }
            found.extend(taken);
        }
        found.sort_by_key(|read| read.subscript);
        found.dedup_by_key(|read| read.subscript);
        found
    }

    /// Whether a read is a `best[size - 1]` with no `size += 1` before it. That only peeks, while
    /// `head += 1; q[head - 1]` pops.
    fn is_behind_unmoved_head(&self, read: &Element<'a>, head: Variable<'a>) -> bool {
        let code = self.outline.code;
        let is_behind = read.is_offset && code.inside(read.subscript).any(|at| code.text(at) == "-");
        let has_just_moved = |&step: &usize| (step..self.outline.block_around(step).end).contains(&read.subscript);
        is_behind && !self.counters.steps(head).iter().any(has_just_moved)
    }

    /// Those of the reads at one counter that happen while the container grows.
    fn reads_that_take<'c>(
        &self,
        container: &Container<'a>,
        head: Variable<'a>,
        reads: &[&'c Element<'a>],
    ) -> Vec<&'c Element<'a>> {
        let tail_writes = self.tail_writes(container, head);
        let appends = if container.is_popped || container.holds_lists { &[][..] } else { &container.appends };
        if tail_writes.is_empty() && appends.is_empty() {
            return Vec::new();
        }

        let has_push_method = !tail_writes.is_empty() || appends.iter().any(|&append| self.is_in_helper(append));
        if has_push_method && self.has_pop_method(head) {
            return reads.to_vec();
        }

        let mut taken = Vec::new();
        for repeat in self.counters.loops_steered_by(head) {
            let loop_code = self.outline.code_of(repeat);
            // A `for` further in may have an `i` of its own.
            let is_steered = |read: &&Element<'a>| match self.outline.loop_that_sets(head.name, read.subscript) {
                Some(counting) => counting.header == repeat.header,
                None => loop_code.contains(read.subscript),
            };
            let inside: Vec<_> = reads.iter().copied().filter(is_steered).collect();
            let Some(first_read) = inside.first() else { continue };
            let is_fed = tail_writes.iter().any(|&write| loop_code.contains(write))
                || appends
                    .iter()
                    .any(|&append| loop_code.contains(append) && !self.only_fills(repeat, append, first_read));
            if is_fed {
                taken.extend(inside);
            }
        }
        taken
    }

    /// The subscript of each `q[tail] = item`, where `tail` is a cursor that goes ahead of `head`.
    fn tail_writes(&self, container: &Container<'a>, head: Variable<'a>) -> Vec<usize> {
        let is_other_cursor = |index| index != head && self.counters.is_cursor(index);
        let candidates = container.writes.iter().filter(|write| write.index.is_some_and(is_other_cursor));
        let at_tail = candidates.take(REACH).filter(|write| self.may_be_at_tail(container, head, write));
        at_tail.filter(|write| !self.is_at_head(container, write)).map(|write| write.subscript).collect()
    }

    /// Whether a write pushes to the front, or follows a read at the same index as `q[head] = null` does.
    fn is_at_head(&self, container: &Container<'a>, write: &Element<'a>) -> bool {
        let earlier = self.outline.block_around(write.subscript).start..write.subscript;
        let is_same = |read: &&Element<'a>| read.index == write.index && !read.is_offset;
        let mut reads =
            container.reads.iter().filter(is_same).filter(|read| !self.conditions.contains(&read.subscript));
        write.steps_back(self.outline.code) || reads.any(|read| earlier.contains(&read.subscript))
    }

    /// Whether `write` may be at the tail of a queue that has this `head`.
    fn may_be_at_tail(&self, container: &Container<'a>, head: Variable<'a>, write: &Element<'a>) -> bool {
        let Some(tail) = write.index else { return false };
        if self.counters.are_compared(head, tail) {
            return true;
        }
        // A program that counts its items never compares the two ends. Then the array must not look like a visited,
        // which is tested where it is set, or like that of a merge sort, which is read at a third cursor.
        let is_test = |read: &Element<'a>| read.index == Some(tail) && self.conditions.contains(&read.subscript);
        let body = self.outline.body_around(write.subscript);
        let is_third_cursor = |index| index != head && index != tail && self.counters.is_cursor(index);
        let is_at_third =
            |read: &Element<'a>| body.contains(&read.subscript) && read.index.is_some_and(is_third_cursor);
        self.counters.is_cursor(head) && !container.reads.iter().any(|read| is_test(read) || is_at_third(read))
    }

    /// Whether the head goes up outside any loop, as it does in the `pop` of a queue class.
    fn has_pop_method(&self, head: Variable<'a>) -> bool {
        let is_outside_loops = |&step: &usize| self.outline.loop_around(step).is_none();
        !self.counters.is_for_counter(head) && self.counters.steps(head).iter().any(is_outside_loops)
    }

    /// Whether a token is in a function that has no loop, such as the `push` of a queue class.
    fn is_in_helper(&self, at: usize) -> bool {
        let body = self.outline.body_around(at);
        !self.outline.loops.iter().any(|repeat| body.contains(&repeat.tokens.start))
    }

    /// Whether a loop appends an item and then reads it, and does not ask how long the list is. So an input is read.
    fn only_fills(&self, repeat: &Loop, append: usize, read: &Element<'a>) -> bool {
        let list = self.aliases.group(read.place.name);
        let asks_for_length = repeat.header.clone().any(|at| self.aliases.group(at) == list);
        repeat.tokens.contains(&append) && append < read.subscript && !asks_for_length
    }
}

/// Whether it is Python's `del q[0]`. A `del q[:head]` only lets go of what has been read.
fn deletes_one_item(code: &Code<'_>, element: &Element<'_>) -> bool {
    let mut subscript = code.siblings_from(element.subscript + 1);
    code.before(element.place.first) == "del" && subscript.all(|at| code.text(at) != ":")
}

/// Whether it is the `q` of `q.append(item)`, or of Python's `q += items` or `q = q + [item]`.
fn appends(code: &Code<'_>, place: &Place) -> bool {
    let is_extended = code.matches_at(place.end, &["+=", "["])
        || (code.text(place.end) == "+=" && place.subscripts.is_empty())
        || code.matches_at(place.end, &["=", code.text(place.name), "+", "["]);
    let has_method = place.method(code).is_some_and(|method| APPENDING_METHODS.contains(&method));
    has_method || (is_extended && code.language == Language::Python)
}

/// Each `push` that is called, if this is the `q` of Python's `push = q.append`.
fn calls_of_bound_append(code: &Code<'_>, place: &Place) -> Vec<usize> {
    if code.before(place.first) != "=" || !code.matches_at(place.end, &[".", "append", ";"]) {
        return Vec::new();
    }
    code.all(code.before(place.first - 1)).filter(|&at| code.text(at + 1) == "(").collect()
}

fn is_used_as_list(code: &Code<'_>, place: &Place) -> bool {
    appends(code, place) || place.loop_header(code).is_some()
}
