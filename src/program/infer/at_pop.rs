//! What the program's own arrays hold at each pop, and what it has printed.

use itertools::Itertools as _;

use super::board::BoardSource;
use super::inference::Inference;
use super::values::{ArrayView, BoardArray, BoardView, Content, Turn, VertexArray};
use super::visited::ArrayLog;
use super::watched::Watched;
use crate::program::events::{Events, Value, from_start};
use crate::puzzle::StateId;
use crate::search::Moment;

/// One write, with the program's own subscripts.
#[derive(serde::Serialize)]
pub(crate) struct Written<'a> {
    pub name: &'a str,
    pub at: Vec<Scalar>,
    pub value: Scalar,
}

/// A value as JSON has it.
#[derive(serde::Serialize)]
#[serde(untagged)]
pub(crate) enum Scalar {
    Number(i64),
    Text(String),
}

impl Scalar {
    /// A text stays one even if it is all digits, and a number becomes one only if it is too large.
    fn of(value: Value, events: &Events) -> Self {
        let text = events.spelled(value);
        let is_number = value.number().is_some() || !events.token(value).starts_with('\'');
        match text.parse() {
            Ok(number) if is_number => Self::Number(number),
            _ => Self::Text(text),
        }
    }
}

impl Watched {
    fn turn(&self, pop: u32) -> Turn {
        let Inference { writes, replay, .. } = self.inference();
        let pop = pop.min(replay.pops.len() as u32);
        let start = if pop == 0 { 0 } else { writes.turns.end_of(pop - 1, replay) };
        Turn { start, end: writes.turns.end_of(pop, replay) }
    }

    fn view<'a>(&'a self, log: &'a ArrayLog, pop: u32) -> ArrayView<'a> {
        ArrayView::new(log, &self.run, self.turn(pop))
    }

    /// Visited at the end of the turn of `pop`. `None` for a set, which holds no values.
    pub fn visited_at(&self, pop: u32) -> Option<ArrayView<'_>> {
        Some(self.view(self.contents.visited.as_ref()?, pop))
    }

    /// What visited holds for `state` at `moment`, if that is known.
    pub fn content_of(&self, moment: &Moment<'_>, state: StateId) -> Option<Content> {
        let view = self.visited_at(moment.cursor.pop)?;
        let axes = moment.recording.axes();
        if !axes.is_set() {
            let coords = axes.coords(state).0;
            return view.at(&axes.notation()?.order.iter().map(|&axis| coords[axis]).collect_vec());
        }
        let mark = self.run.events.get(self.inference().mark_of(moment.mark(state)?.entry()?)?);
        view.content(&from_start(mark.key(), view.extents(), self.run.language))
    }

    /// Whether a cell of visited tells more than that it is marked.
    pub fn holds_values(&self) -> bool {
        self.contents.visited.is_some() && !self.inference().writes.holds_flags
    }

    /// The names of the arrays and maps that can be shown beside visited.
    pub fn other_arrays(&self) -> &[String] {
        &self.contents.others
    }

    pub fn names_beside(&self) -> impl Iterator<Item = &String> {
        self.contents.beside.iter().map(|(name, _)| name)
    }

    pub fn arrays_beside(&self, pop: u32) -> Vec<ArrayView<'_>> {
        self.contents.beside.iter().map(|(_, log)| self.view(log, pop)).collect()
    }

    /// The arrays and maps that are indexed by vertex, at the end of the turn of `pop`. Visited comes first.
    pub fn arrays_on_vertices(&self, pop: u32) -> Vec<VertexArray<'_>> {
        self.on_vertices.at(self.inference().replay.search_at(pop), self.turn(pop), &self.run)
    }

    /// The program's own board in the turn of `pop`. `None` if it is as in the input, for all that is known.
    pub fn board_at(&self, pop: u32) -> Option<BoardView<'_>> {
        let board = self.contents.board.as_ref()?;
        let replay = &self.inference().replay;
        let case_start = board.case_starts[replay.search_at(pop)];
        let array = match &board.source {
            BoardSource::Written(log) => BoardArray::Written { view: self.view(log, pop), case_start },
            BoardSource::Read(own) => {
                let events = &self.run.events;
                let end = self.turn(pop).end;
                let last = own[..own.partition_point(|&index| events.readings[index].before <= end)].last()?;
                let reading = Some(&events.readings[*last]).filter(|reading| reading.before > case_start)?;
                BoardArray::Read { reading, pop: replay.pops_before(reading.before), events }
            }
        };
        Some(BoardView { board, array })
    }

    /// What has been printed before the pop after `pop`. `None` if that is not known.
    pub fn output_at(&self, pop: u32) -> Option<&str> {
        let output = &self.run.output;
        let Some(next) = self.inference().replay.pops.get(pop as usize) else { return Some(output) };
        let printed = self.contents.printed.as_ref()?;
        let last = printed[..printed.partition_point(|&id| id < next.event)].last();
        let bytes = last.and_then(|&id| self.run.events.get(id).values.first()?.number()).unwrap_or(0);
        Some(&output[..output.floor_char_boundary(bytes.max(0) as usize)])
    }

    /// The writes to arrays and maps in the turn of `pop`, which counts from 1.
    pub fn writes_in(&self, pop: u32) -> impl Iterator<Item = Written<'_>> {
        let events = &self.run.events;
        let scalar = |&value: &Value| Scalar::of(value, events);
        let turn = self.inference().replay.pops[pop as usize - 1].event..self.turn(pop).end;
        let own = events.between(turn).filter(|event| !self.inference().may_be_row(event, events));
        own.filter_map(move |event| {
            let value = scalar(&event.written()?);
            Some(Written { name: &events.sites[event.site].name, at: event.key().iter().map(scalar).collect(), value })
        })
    }

    /// How many items are in the queue when the turn of `pop` is over.
    pub fn waiting_after(&self, pop: u32) -> u32 {
        let replay = &self.inference().replay;
        let pushed = match replay.spans.binary_search_by_key(&pop, |span| span.pops_before) {
            // The starts of the next search are not in sight yet.
            Ok(next) if pop > 0 => replay.spans[next].starts.start,
            _ => replay.pushed_after(pop).end,
        };
        let dropped = replay.dropped.partition_point(|dropped| dropped.gone_at <= pop) as u32;
        pushed - pop - dropped + self.sentinels_at(pop)
    }

    /// How many items wait that are no states, but only show where a level ends.
    pub fn sentinels_at(&self, pop: u32) -> u32 {
        let replay = &self.inference().replay;
        let end = self.turn(pop).end;
        let so_far = replay.sentinels.partition_point(|change| change.event < end);
        replay.sentinels[..so_far].last().map_or(0, |change| change.count)
    }
}
