//! Builds a `Bfs` from the parts that its settings ask for, and hides their types behind `AnySearch`.

use std::marker::PhantomData;

use super::bfs::Bfs;
use super::marks::Marks;
use super::projection::Projection;
use super::queue::{Fifo, Queue, Storage, VariedQueue};
use super::report::{Ending, Entry, PopOutcome};
use super::settings::Settings;
use super::stop::StopRule;
use super::visited::{ExactVisited, VariedVisited, Visited};
use crate::puzzle::{Move, Puzzle, Schema, Space, WithSpace};

/// A search of any puzzle, with its entries in an `S` and its marks in an `M`.
pub(crate) trait AnySearch<S, M>: Send + Sync {
    /// Makes up to `pops` pops, which must be at least 1, and stops early after one that tries no move. Returns the
    /// last, or `None` if the search ran out of pops first.
    fn advance(&mut self, pops: u32) -> Option<(Entry, PopOutcome)>;
    fn storage(&self) -> &S;
    fn marks(&self) -> &M;

    /// `Some` as soon as the last pop has been made.
    fn ending(&self) -> Option<Ending>;
}

impl<P, Moves, Q, V> AnySearch<Q::Storage, V::Marks> for Bfs<P, Moves, Q, V>
where
    P: Space,
    Moves: AsRef<[Move]> + Send + Sync,
    Q: Queue,
    V: Visited,
{
    fn advance(&mut self, pops: u32) -> Option<(Entry, PopOutcome)> {
        let mut left = pops;
        let last = loop {
            left -= 1;
            match self.next_pop() {
                Some((_, PopOutcome::Expanded)) if left > 0 => {}
                last => break last,
            }
        };
        self.visited.note_markers(self.queue.storage().remembered_states());
        last
    }

    fn storage(&self) -> &Q::Storage {
        self.queue.storage()
    }

    fn marks(&self) -> &V::Marks {
        self.visited.marks()
    }

    fn ending(&self) -> Option<Ending> {
        self.stop.ending(&self.queue)
    }
}

/// Starts a search. `puzzle` must come from `Puzzle::varied`, which applies the mistakes that change the rules.
pub(crate) fn start<S: Storage, M: Marks>(
    puzzle: &Puzzle,
    settings: &Settings,
    projection: Projection,
    storage: S,
    marks: M,
) -> Box<dyn AnySearch<S, M>> {
    puzzle.with_space(Parts { schema: puzzle.schema(), settings, projection, storage, marks })
}

/// All that a search needs but its `Space`, whose type only `Puzzle::with_space` knows.
struct Parts<'a, S, M> {
    schema: &'a Schema,
    settings: &'a Settings,
    projection: Projection,
    storage: S,
    marks: M,
}

impl<S: Storage, M: Marks> WithSpace for Parts<'_, S, M> {
    type Output = Box<dyn AnySearch<S, M>>;

    fn run<P: Space>(self, space: P) -> Self::Output {
        let Self { schema, settings, projection, storage, marks } = self;
        let moves = settings.order.moves().to_vec();
        let stop = StopRule::new(&space, schema, settings);

        let is_plain = settings.with.is_empty() && projection.is_whole() && moves == P::MOVES && !schema.has_costs();
        if is_plain {
            let mut bfs = Bfs::new(space, UsualOrder::<P>(PhantomData), Fifo(storage), ExactVisited(marks), stop);
            bfs.visited.note_markers(bfs.queue.storage().remembered_states());
            return Box::new(bfs);
        }

        let visited = VariedVisited::new(marks, projection, schema, &settings.with);
        let queue = VariedQueue::new(storage, &schema.axes, &settings.with);
        Box::new(Bfs::new(space, moves, queue, visited, stop))
    }
}

/// A puzzle's moves as a constant, which lets the compiler unroll the loop over them.
struct UsualOrder<S>(PhantomData<S>);

impl<S: Space> AsRef<[Move]> for UsualOrder<S> {
    fn as_ref(&self) -> &[Move] {
        S::MOVES
    }
}
