//! What is written in the table of pops.

use itertools::Itertools as _;

use super::sheet::Handout;
use crate::search::{EntryId, Moment, Recording};
use crate::text::{Lang, t};

/// Of a longer queue than this, only the front is printed.
pub(super) const MAX_WAITING: u32 = 80;

/// The pop, its state, its depth and the queue.
pub(super) type Row = [String; 4];

/// The state of an entry, as short as a student would write it. A vertex's name keeps its spaces, and is not broken.
pub(super) fn spelled(recording: &Recording, id: EntryId) -> String {
    let space = if recording.axes().is_graph() { "\u{a0}" } else { "" };
    recording.axes().spelled(&recording.coords(recording.entry(id).state)).replace(' ', space)
}

pub(super) fn listed(recording: &Recording, ids: impl Iterator<Item = EntryId>) -> String {
    ids.map(|id| spelled(recording, id)).join("  ")
}

/// The queue before the sheet's first pop. The depths are given too, unless all are those of starts.
pub(super) fn waiting_before(before: &Moment<'_>) -> String {
    let recording = before.recording;
    let ids = before.queue().take(MAX_WAITING as usize);
    let waiting = if before.cursor.pop == 0 {
        listed(recording, ids)
    } else {
        ids.map(|id| format!("{}@{}", spelled(recording, id), recording.entry(id).depth)).join("  ")
    };
    if before.queue_len() > MAX_WAITING { waiting + "  …" } else { waiting }
}

/// The cells of one pop. Those that the student is to fill in are empty.
pub(super) fn row_of_pop(sheet: &Handout<'_>, moment: &Moment<'_>, states: String) -> Row {
    let pop = moment.cursor.pop.to_string();
    if moment.cursor > sheet.filled().cursor {
        return [pop, String::new(), String::new(), String::new()];
    }
    let entry = sheet.recording.popped(moment.cursor.pop);
    let states = if states.is_empty() { "–".to_owned() } else { states };
    [pop, spelled(sheet.recording, entry.id), entry.depth.to_string(), states]
}

/// How a state is written.
pub(super) fn how_to_write(sheet: &Handout<'_>) -> String {
    let lang = sheet.lang;
    let axes = sheet.recording.axes();
    let form = match axes.names().collect_vec()[..] {
        _ if axes.tiles_across().is_some() => t!(lang, "sheet-rows"),
        [_] if axes.is_on_graph() => return t!(lang, "sheet-table-vertices"),
        [name] => name.to_owned(),
        ref names => format!("({})", names.join(", ")),
    };
    let values = Lang::names_in(axes).zip(axes.names().last()).map(|(names, axis)| {
        let mut values = names.into_iter().enumerate().map(|(value, name)| format!("{value} = {}", lang.phrase(name)));
        format!(" {axis}: {}.", values.join(", "))
    });
    t!(lang, "sheet-table-how", form) + &values.unwrap_or_default()
}
