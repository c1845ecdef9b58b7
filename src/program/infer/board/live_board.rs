//! Finds the array in which a program keeps its board, so that the board can be drawn as the program changes it.

use itertools::Itertools as _;

use super::board_fit::{Fit, Samples};
use super::ground::Ground;
use super::placement::Placement;
use crate::program::events::{Event, EventId, Key, Op, Reading, Run};
use crate::program::infer::inference::Inference;
use crate::program::infer::visited::{ArrayLog, Held, written_names};

/// A program has only a few arrays, and indexing one takes time.
const MAX_ARRAYS_TRIED: usize = 6;
/// A program may search thousands of boards, and the first few tell what they are.
const MAX_READINGS_TRIED: usize = 16;

/// A board that is drawn from the program's own array, because that differs from the input.
pub(crate) struct LiveBoard {
    pub source: BoardSource,
    pub fit: Fit,
    /// 1 if the board that is drawn counts rows and columns from 1.
    pub drawn_offset: i64,
    /// Per search: the first event that is about its test case.
    pub case_starts: Vec<EventId>,
}

/// Where the contents of a [`LiveBoard`] come from.
pub(crate) enum BoardSource {
    /// An array that the program writes to.
    Written(ArrayLog),
    /// The arrays that the search reads under one name, as indexes into the run's readings.
    Read(Vec<usize>),
}

/// Compares a run's arrays with the board of its first test case.
struct Finder<'a> {
    inference: &'a Inference,
    run: &'a Run,
    samples: Samples<'a>,
    first_pop: EventId,
    case_starts: &'a [EventId],
}

impl LiveBoard {
    /// `None` unless the program changes its board after its first pop, or goes on to search another made from it.
    pub fn find(inference: &Inference, run: &Run, ground: &Ground<'_>, placement: Placement) -> Option<Self> {
        let Ground::Input { cases, of_search, height } = ground else { return None };
        let first_pop = inference.replay.pops.first()?.event;
        let written = written_names(&run.events, |write| write.op == Op::Write && write.id > first_pop);
        if written.is_empty() && run.events.readings.iter().map(|reading| &reading.name).all_unique() {
            return None;
        }
        let case_starts = case_starts(inference, of_search);
        let samples = Samples::of(&cases[of_search[0]], *height);
        let finder = Finder { inference, run, samples, first_pop, case_starts: &case_starts };
        // The writes are known at every pop, and the readings of a large board only now and then. But the board is what
        // the search reads, and not the one that the program prepares for its next round.
        let read = finder.read_board();
        let written = finder.written_board(&written);
        let (source, fit) = match (written, read) {
            (Some(written), Some(read)) if !finder.agree(&written, &read) => {
                let (readings, fit) = read;
                (BoardSource::Read(readings), fit)
            }
            (Some((log, fit)), _) => (BoardSource::Written(log), fit),
            (None, Some((readings, fit))) => (BoardSource::Read(readings), fit),
            (None, None) => return None,
        };
        Some(Self { source, fit, drawn_offset: placement.offset, case_starts })
    }
}

/// Per search: the first event that is about its test case.
fn case_starts(inference: &Inference, case_of_search: &[usize]) -> Vec<EventId> {
    let mut starts = vec![0];
    for (search, span) in inference.replay.spans.iter().enumerate().skip(1) {
        starts.push(if case_of_search[search] == case_of_search[search - 1] {
            starts[search - 1]
        } else {
            inference.writes.turns.end_of(span.pops_before, &inference.replay)
        });
    }
    starts
}

impl Finder<'_> {
    /// Of the arrays with these `names`, the one that is most like the board.
    fn written_board(&self, names: &[String]) -> Option<(ArrayLog, Fit)> {
        let fitted = names.iter().take(MAX_ARRAYS_TRIED).filter_map(|name| Some((name, self.fit_of_written(name)?)));
        let (name, (fit, _)) = fitted.max_by_key(|(_, (_, score))| *score)?;
        Some((self.inference.log_of(name, EventId::MAX, self.run), fit))
    }

    /// The fit of an array and its score, going by what it holds at the first pop, or else when it is first written to.
    fn fit_of_written(&self, name: &str) -> Option<(Fit, usize)> {
        let events = &self.run.events;
        let is_write = |event: &Event<'_>| event.op == Op::Write && events.sites[event.site].name == name;
        let first_late_write = events.between(self.first_pop..events.len()).find(is_write);
        let log = self.inference.log_of(name, first_late_write.map_or(EventId::MAX, |write| write.id), self.run);
        let fill = log.versions().first()?.fill(events);
        let held = |key: &Key| {
            let filled = || Some(Held { value: fill?.at(key)?, written_by: None });
            log.held(key, self.first_pop, self.run).or_else(filled)
        };
        let text_at = |key: &Key| Some(events.spelled(held(key)?.value));
        let (fit, score) = self.samples.best_fit(log.used.len(), text_at)?;

        // A blank visited with its starts marked looks like an empty board with those starts on it.
        let starts_blank = fill.is_none_or(|fill| fill.runs().all(|(_, value)| value.number() == Some(0)));
        let is_written = |place| fit.key(place, 0).and_then(|key| held(&key)?.written_by).is_some();
        let is_like_flag = |(place, text)| text == "1" || text == "0" && !is_written(place);
        let may_be_visited = starts_blank && self.samples.matching(&fit, text_at).all(is_like_flag);
        (!may_be_visited).then_some((fit, score))
    }

    /// Of the names that the search only reads, the one that is at some time most like the board.
    fn read_board(&self) -> Option<(Vec<usize>, Fit)> {
        let readings = &self.run.events.readings;
        let names = readings.iter().map(|reading| &reading.name).unique();
        // The probe does not see that a function which the loop calls writes to visited.
        let names = names.filter(|name| self.inference.visited.as_ref().is_none_or(|own| !own.has_name(name)));
        let fitted = names.take(MAX_ARRAYS_TRIED).filter_map(|name| self.fit_of_read(name));
        fitted.max_by_key(|&(_, _, score)| score).map(|(own, fit, _)| (own, fit))
    }

    /// The readings under `name`, with their best fit and its score. `None` unless they change within a test case.
    fn fit_of_read(&self, name: &str) -> Option<(Vec<usize>, Fit, usize)> {
        let own = self.run.events.readings.iter().positions(|reading| reading.name == name).collect_vec();
        let fit =
            |reading: &Reading| self.samples.best_fit(reading.cells.extents.len(), |key| self.text_in(reading, key));
        let (fit, score) = self.of_first_case(&own).filter_map(fit).max_by_key(|&(_, score)| score)?;
        self.changes_within_a_case(&own).then_some((own, fit, score))
    }

    /// Whether the written array has the name of the one that the search reads, and holds what was read each time.
    fn agree(&self, (log, log_fit): &(ArrayLog, Fit), (readings, read_fit): &(Vec<usize>, Fit)) -> bool {
        let events = &self.run.events;
        if log.name(0, events) != events.readings[readings[0]].name {
            return false;
        }
        itertools::iproduct!(self.of_first_case(readings), &self.samples.cells).all(|(reading, &(place, in_input))| {
            let held = log_fit.key(place, 0).and_then(|key| log.held(&key, reading.before, self.run));
            let written = held.map_or(in_input.to_owned(), |held| events.spelled(held.value));
            read_fit.key(place, 0).and_then(|key| self.text_in(reading, &key)).is_none_or(|read| read == written)
        })
    }

    fn text_in(&self, reading: &Reading, key: &Key) -> Option<String> {
        Some(self.run.events.spelled(reading.cells.at(key)?))
    }

    /// Where the test case of a reading starts.
    fn case_of(&self, reading: usize) -> EventId {
        let before = self.run.events.readings[reading].before;
        self.case_starts[self.case_starts.partition_point(|&start| start < before).saturating_sub(1)]
    }

    fn of_first_case(&self, readings: &[usize]) -> impl Iterator<Item = &Reading> {
        let early = readings.iter().take_while(|&&reading| self.case_of(reading) == 0);
        early.take(MAX_READINGS_TRIED).map(|&reading| &self.run.events.readings[reading])
    }

    fn changes_within_a_case(&self, readings: &[usize]) -> bool {
        readings.iter().map(|&reading| self.case_of(reading)).tuple_windows().any(|(one, next)| one == next)
    }
}
