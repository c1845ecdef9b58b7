//! Turns what was inferred about a queue into a `Recording`.

use itertools::Itertools as _;

use super::board::{AxesBuilder, Ground, Known, LiveBoard, Placement, Usage};
use super::drawn_on::DrawnOn;
use super::inference::Inference;
use super::visited::Write;
use crate::program::events::{Events, Exit, Key, Run};
use crate::puzzle::{Figure, StateId};
use crate::search::{
    CellChange, Discipline, EntryId, HeldGraphs, Likeness, Lineup, MarkLog, Observed, ProgramWorld, Pushed, Recording,
};

/// No more changes than this are added for rows that are one list. Such rows end a search early, so more writes than
/// this are of some other kind.
const MAX_ALIASES: usize = 1 << 22;

/// The recording of one queue, and the program's own board if that is drawn. `writes` are those to its visited.
///
/// A run may have a million entries, so each large list is dropped before the next is made.
pub(super) fn record(
    inference: &Inference,
    writes: Vec<Write>,
    run: &Run,
    graphs: HeldGraphs,
    mut known: Option<Known>,
    swaps_axes: bool,
) -> (Recording, Option<LiveBoard>) {
    let events = &run.events;
    let replay = &inference.replay;
    let usage = Usage::new(inference, run, |_| true);
    // A list of edges is a rectangle too, and the states may fit it by chance.
    let in_input = if graphs.graphs.is_empty() { Ground::in_input(inference, run, &usage) } else { None };
    let live_board =
        in_input.as_ref().and_then(|(ground, placement)| LiveBoard::find(inference, run, ground, *placement));
    // The real pieces would not lie where swapped axes say, and the real board would not change as the program's does.
    if swaps_axes || live_board.is_some() {
        known = None;
    }
    let (ground, mut placement) = Ground::choose(inference, &usage, known.as_ref(), in_input);
    if !matches!(ground, Ground::Known(_)) {
        known = None;
    }
    if swaps_axes {
        placement = placement.map(Placement::swapped);
    }

    let mut builder = AxesBuilder::new(inference, run, &usage, placement, ground.extent());
    let state_id = |(entry, state): (EntryId, Key)| builder.id(&state, inference.mark_of(entry).is_some());
    let states = (0..).zip(inference.states(events)).map(state_id).collect_vec();
    let changes = changes(inference, writes, run, &mut builder, &states);
    let extents =
        (0..replay.spans.len()).map(|search| builder.by_axis(inference.extents(search).unwrap_or_default())).collect();
    let is_on_graph = !graphs.graphs.is_empty();
    let drawn_on = DrawnOn::of_searches(inference, &graphs, placement.is_some() || known.is_some());
    let axes = builder.take_axes(is_on_graph, !is_on_graph && drawn_on.contains(&Some(DrawnOn::Tree)));
    let marks = MarkLog::new(axes.id_count(), replay.pops.len() as u32, &changes, inference.writes.resets.clone());
    drop(changes);

    let mut observed = observed_queue(inference, events, &states);
    observed.marks = marks;
    observed.graphs = graphs;
    observed.extents = extents;
    observed.is_complete = events.are_complete() && run.exit != Exit::Running;

    let entered = |entry: EntryId| builder.padded_cell(&axes.coords(states[entry as usize]));
    let (boards, board_of_search) = ground.boards(builder.padded_size(), inference, entered);
    observed.boards = boards;
    observed.board_of_search = board_of_search;
    let map = observed.boards.first().map(|first| first.map.clone());
    if let Some(map) = &map
        && known.is_some()
    {
        let is_wall = |cell: u32| map.look_at(map.grid.cell(cell)).figure == Figure::Block;
        observed.enters_walls = replay.entries().filter_map(entered).any(is_wall);
    }

    let offset = placement.map_or(0, |placement| placement.offset as i32);
    let likeness = known.map(|known| likeness(known, &states, offset));
    (Recording::of_program(ProgramWorld { axes, map, likeness }, observed), live_board)
}

/// The pushes and the pops, with no marks or boards yet.
fn observed_queue(inference: &Inference, events: &Events, states: &[StateId]) -> Observed {
    let replay = &inference.replay;
    // A state is new again once visited has been cleared. With two halves of visited, one cell stands for two states.
    let starts_afresh = |entry: EntryId| {
        inference.other_half.is_some()
            || inference.resets_before(entry.saturating_sub(1)) != inference.resets_before(entry)
    };
    let pushed = replay.entries().map(|entry| Pushed {
        state: states[entry as usize],
        depth: inference.depths.of_entry[entry as usize],
        after: replay.pushes[entry as usize].pops_before,
        is_at_front: replay.is_pushed_front(entry, events),
        starts_afresh: starts_afresh(entry),
    });
    let pops = replay.pops.iter().map(|pop| pop.entry).collect_vec();
    let mut dropped = replay.dropped.clone();
    if replay.discipline == Discipline::Heap {
        dropped.sort_by_key(|gone| (gone.gone_at, gone.pops_before, inference.depths.of_entry[gone.entry as usize]));
    }
    let mut observed = Observed::new(pushed, &pops, &dropped, replay.spans.clone(), replay.discipline);
    if replay.leaves_out_of_turn && replay.discipline != Discipline::Heap {
        observed.lineup = Some(Lineup { orders: replay.orders.clone(), pops_back: replay.pops_back });
    }
    observed.name = inference.name.clone();
    observed.has_costs = inference.depths.are_costs;
    observed.marks_on_pop = inference.marks_on_pop();
    observed
}

/// Each write to visited as a pop, a cell and a change.
fn changes(
    inference: &Inference,
    writes: Vec<Write>,
    run: &Run,
    builder: &mut AxesBuilder<'_>,
    states: &[StateId],
) -> Vec<(u32, u32, CellChange)> {
    // A probe that looks at the array finds the marks in the other rows by itself.
    let has_shared_rows =
        !run.events.are_checked() && inference.writes.arrays.iter().flatten().any(|array| array.has_shared_rows);
    let mut changes = Vec::with_capacity(writes.len());
    for write in writes {
        let cell = match write.change {
            _ if builder.is_array() => builder.cell(run.events.get(write.event).key()),
            CellChange::Marks(entry) => Some(states[entry as usize]),
            _ if inference.keyed().is_some() => Some(builder.id(run.events.get(write.event).key(), true)),
            CellChange::MarksWithoutEntry | CellChange::Clears => None,
        };
        let Some(cell) = cell else { continue };
        changes.push((write.pop, cell, write.change));
        if has_shared_rows && changes.len() < MAX_ALIASES {
            let change =
                if write.change == CellChange::Clears { CellChange::Clears } else { CellChange::MarksWithoutEntry };
            changes.extend(builder.aliases(cell).into_iter().map(|alias| (write.pop, alias, change)));
        }
    }
    changes
}

/// Which state of the puzzle each of the program's stands for. `offset` is how far the board has been moved to line up
/// with visited.
fn likeness(Known { puzzle, states }: Known, own_states: &[StateId], offset: i32) -> Likeness {
    // Where visited lacks an axis, several of the puzzle's states share one of the program's. The first stands for it.
    let states = own_states.iter().zip(states).rev().filter_map(|(&own, real)| Some((own, real?))).collect();
    Likeness { puzzle, states, offset }
}
