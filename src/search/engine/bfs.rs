//! Breadth-first search, one pop at a time. Every puzzle is solved by this loop.
//!
//! The queue gives back the oldest entry first, so states are popped in order of depth. Visited lets
//! each state in once, so the search ends. Together they make the first goal popped a nearest one.
//!
//! A move that costs nothing leads to a state of the same depth. That goes in at the front, which keeps the order.

use super::queue::Queue;
use super::report::{Entry, PopOutcome};
use super::stop::StopRule;
use super::visited::Visited;
use crate::puzzle::{Move, Space, Transition};

/// A search under way. For the right search, read `Q` as `Fifo` and `V` as `ExactVisited`; `run.rs` picks the parts.
/// `on_pop` and `on_refusal` do nothing in the right search. They serve mistakes that mark at the wrong time.
pub(super) struct Bfs<S, Moves, Q, V> {
    space: S,
    moves: Moves,
    pub queue: Q,
    pub visited: V,
    pub stop: StopRule,
}

impl<S: Space, Moves: AsRef<[Move]>, Q: Queue, V: Visited> Bfs<S, Moves, Q, V> {
    /// Marks and queues each start, at depth 0.
    pub fn new(space: S, moves: Moves, mut queue: Q, mut visited: V, stop: StopRule) -> Self {
        for start in space.starts() {
            visited.mark_start(start);
            queue.push(start, 0);
        }
        Self { space, moves, queue, visited, stop }
    }

    /// One turn of the loop: pops an entry, and queues the unmarked states that its moves lead to.
    #[inline(always)]
    pub fn next_pop(&mut self) -> Option<(Entry, PopOutcome)> {
        if self.stop.has_stopped() {
            return None;
        }
        let entry = self.queue.pop()?;
        // Only where a move is free: the state may have been reached more cheaply since.
        if self.visited.is_outdated(entry) {
            return Some((entry, PopOutcome::Outdated));
        }
        self.visited.on_pop(entry);

        let state = self.space.state(entry.state);
        if let Some(outcome) = self.stop.at(entry, self.space.is_goal(state), &self.space, &self.queue) {
            return Some((entry, outcome));
        }
        for step in self.space.moves(state, self.moves.as_ref()) {
            match self.space.attempt(state, step) {
                Transition::Leads(next) => {
                    let depth = entry.depth + step.cost();
                    if !self.visited.mark(next, depth, step) {
                        continue;
                    }
                    if step.is_free { self.queue.push_front(next, depth) } else { self.queue.push(next, depth) }
                }
                Transition::Wins => {
                    self.stop.win(entry, step);
                    break;
                }
                Transition::Refused(_) => self.visited.on_refusal(&self.space, state, step),
            }
        }
        Some((entry, PopOutcome::Expanded))
    }
}
