//! Compares the queue and the arrays that are drawn at one pop with the real ones.

use itertools::Itertools as _;

use super::SMALL;
use super::dump::{Dump, cells, spelled};
use crate::program::events::EventId;
use crate::program::infer::queue::Rest;
use crate::program::infer::values::ArrayView;
use crate::program::infer::watched::Watched;
use crate::search::{Discipline, Moment};

/// All that is drawn at one pop.
pub(super) struct Picture<'a> {
    pub watched: &'a Watched,
    pub moment: &'a Moment<'a>,
    pub end: EventId,
    pub pops_late: bool,
}

impl Picture<'_> {
    /// Returns how many of its parts show the container.
    pub fn compare(&self, dump: &Dump) -> Result<usize, String> {
        let pop = self.moment.cursor.pop;
        let shows = |view: &ArrayView<'_>| view.object() == Some(dump.object);
        let mut compared = 0;
        match dump.kind.as_str() {
            "line" | "heap" => return self.compare_queue(dump),
            "array" if self.watched.visited_at(pop).is_some_and(|view| shows(&view)) => {
                compared += self.compare_visited(dump)?;
            }
            "set" if self.watched.inference().keyed().is_some() => compared += self.compare_set(dump)?,
            _ => {}
        }
        for view in self.watched.arrays_beside(pop).into_iter().chain(self.watched.visited_at(pop)).filter(shows) {
            match dump.kind.as_str() {
                "array" => {
                    for (subscripts, real) in cells(dump) {
                        let drawn = view.at(&subscripts).map(|content| content.value);
                        expect(drawn, Some(real), || format!("{}{subscripts:?}", view.name()))?;
                    }
                }
                "map" if dump.items.len() <= SMALL as usize => {
                    let drawn = view.entries().map(|(_, content)| content.value).sorted().collect_vec();
                    let real = dump.items.iter().map(|entry| spelled(&entry[entry.len() - 1])).sorted().collect_vec();
                    expect(drawn, real, || view.name().to_owned())?;
                }
                _ => continue,
            }
            compared += 1;
        }
        Ok(compared)
    }

    fn compare_queue(&self, dump: &Dump) -> Result<usize, String> {
        let replay = &self.watched.inference().replay;
        let events = &self.watched.run.events;
        let pop = self.moment.cursor.pop;
        let next_pop = if self.pops_late { None } else { replay.pops.get(pop as usize) };
        let nearest_pop = next_pop.or(replay.pops[..pop as usize].last());
        if nearest_pop.is_none_or(|next| events.get(next.event).object != dump.object) {
            return Ok(0);
        }
        let fields = replay.fields[0];
        let values = |entry| replay.item(entry)[..fields.len()].iter().chain(replay.tail(entry, events));
        let item = |entry| values(entry).map(|&value| events.spelled(value)).collect_vec();
        // Only a path is left out of an item.
        let real_item = |item: &Vec<String>| match fields.rest {
            Rest::Path => fields.of(item).map(|token| spelled(token)).collect_vec(),
            Rest::Nothing | Rest::Tail => item.iter().map(|token| spelled(token)).collect(),
        };
        let mut entries = Vec::new();
        if self.pops_late {
            entries.extend(self.moment.current().map(|entry| entry.id));
        }
        entries.extend(self.moment.queue());
        let mut drawn = entries.iter().map(|&entry| item(entry)).collect_vec();
        let mut real = dump.items.iter().map(real_item).collect_vec();
        if replay.pops_back {
            real.reverse();
        }
        let what = || "the queue".to_owned();
        // The list for the next level is drawn behind this one, and one list may hold each state as several items.
        let is_in_other_list = |&entry: &u32| {
            let push = events.get(replay.pushes[entry as usize].event);
            push.object != dump.object && events.sites[push.site].name != self.watched.queue().0
        };
        if entries.iter().any(is_in_other_list) && entries.iter().skip(real.len()).all(is_in_other_list) {
            drawn.truncate(real.len());
        } else if replay.fields.len() > 1 && real.len() == drawn.len() * replay.fields.len() {
            real = real.into_iter().step_by(replay.fields.len()).collect();
        } else if !self.pops_late {
            expect(self.watched.waiting_after(pop) as usize, real.len(), || "the length of the queue".to_owned())?;
        }
        if self.watched.sentinels_at(pop) > 0 {
            real.retain(|item| drawn.contains(item));
        }
        // A new order shows with the pop that it was made for.
        let is_about_to_move = replay.orders.iter().any(|order| order.from == pop + 1);
        if replay.discipline == Discipline::Heap || dump.kind == "heap" || is_about_to_move {
            drawn.sort();
            real.sort();
        }
        expect(drawn, real, what).map(|()| 1)
    }

    /// By the way that the pane takes: from a cell on screen to its mark or its value.
    fn compare_visited(&self, dump: &Dump) -> Result<usize, String> {
        let axes = self.moment.recording.axes();
        let order = &axes.notation().unwrap().order;
        if axes.is_set() {
            return Ok(1);
        }
        for (subscripts, real) in cells(dump) {
            let coords = order.iter().zip(&subscripts).sorted().map(|(_, &subscript)| subscript).collect_vec();
            let what = || format!("visited{subscripts:?}");
            match axes.id(&coords).filter(|&cell| cell < axes.id_count()) {
                None => {}
                Some(cell) if self.watched.holds_values() => {
                    expect(self.watched.content_of(self.moment, cell).map(|content| content.value), Some(real), what)?;
                }
                Some(cell) => expect(u8::from(self.moment.mark(cell).is_some()).to_string(), real, what)?,
            }
        }
        Ok(1)
    }

    fn compare_set(&self, dump: &Dump) -> Result<usize, String> {
        let writes = &self.watched.inference().writes;
        let events = &self.watched.run.events;
        let last_used = events.between(0..self.end).rfind(|event| writes.objects.contains(&event.object));
        if last_used.is_none_or(|event| event.object != dump.object) {
            return Ok(0);
        }
        let real = dump.items.iter().unique().count() as u32;
        expect(self.moment.marked_count(), Some(real), || "the size of the set".to_owned()).map(|()| 1)
    }
}

fn expect<T: PartialEq + std::fmt::Debug>(drawn: T, real: T, what: impl Fn() -> String) -> Result<(), String> {
    if drawn == real { Ok(()) } else { Err(format!("{} is drawn as {drawn:?}, but is {real:?}", what())) }
}
