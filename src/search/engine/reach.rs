//! The states that the rules allow a way to, whatever the goal and the limit.

use super::bfs::Bfs;
use super::bits::Bits;
use super::queue::Fifo;
use super::settings::Settings;
use super::stop::StopRule;
use super::visited::ExactVisited;
use super::waiting::Waiting;
use crate::puzzle::{Move, Puzzle, Refusal, Space, StateId, Transition};

/// A puzzle with nothing to find, so that its search goes everywhere.
#[derive(Clone)]
struct WithoutGoal(Puzzle);

impl Space for WithoutGoal {
    type State = StateId;

    fn state(&self, id: StateId) -> StateId {
        id
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        self.0.rules().starts().into_iter()
    }

    fn moves<'a>(&'a self, from: StateId, order: &'a [Move]) -> impl Iterator<Item = Move> {
        let moves = self.0.rules().moves(from, order);
        (0..moves.len()).map(move |index| moves[index])
    }

    fn attempt(&self, from: StateId, step: Move) -> Transition {
        match self.0.rules().attempt(from, step).state() {
            Some(state) => Transition::Leads(state),
            // A winning move must not end this search, so it counts as refused too. Nothing reads the reason.
            None => Transition::Refused(Refusal::OFF_BOARD),
        }
    }

    fn is_possible(&self, state: StateId) -> bool {
        self.0.rules().is_possible(state)
    }
}

/// A search of more states than this would hold up the window for more than a frame or two.
const MAX_STATES: u32 = 1 << 20;

/// The states that can be reached from a start. `None` if the puzzle has more than [`MAX_STATES`].
pub(crate) fn reachable(puzzle: &Puzzle) -> Option<Bits> {
    let schema = puzzle.schema();
    if schema.axes.most_states() > MAX_STATES {
        return None;
    }

    let space = WithoutGoal(puzzle.clone());
    let moves: Vec<Move> = schema.moves.iter().map(|&step| Move { is_free: false, ..step }).collect();
    let stop = StopRule::new(&space, schema, &Settings { limit: None, ..Settings::plain(schema) });
    let mut bfs = Bfs::new(space, moves, Fifo(Waiting::default()), ExactVisited(Bits::default()), stop);
    while bfs.next_pop().is_some() {}
    Some(bfs.visited.0)
}
