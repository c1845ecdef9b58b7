//! A step on a graph in words. Its vertices have names, so they are named and not counted.

use super::{Lang, t};
use crate::search::{Attempt, Mark, Moment, MoveOutcome};

impl Lang {
    /// What has come of the edge that was tried last. `None` unless the search is of a graph.
    pub(super) fn edge_sentence(self, moment: &Moment<'_>, attempt: Attempt) -> Option<String> {
        let recording = moment.recording;
        let name = |state| self.state(recording.axes(), state);
        let from = moment.current()?;
        let to = attempt.step.vertex?;
        let vertex = name(to);
        let sentence = match attempt.outcome {
            MoveOutcome::Queued(_) if recording.is_repeat(moment.queued() - 1) => t!(self, "edge-again", vertex),
            MoveOutcome::Queued(_) if recording.is_stack() => t!(self, "edge-pushed", vertex),
            MoveOutcome::Queued(_) => t!(self, "edge-queued", vertex),
            _ if to == from.state => t!(self, "edge-loop", vertex),
            _ if recording.parent(from.id).is_some_and(|parent| parent.state == to) => t!(self, "edge-back", vertex),
            _ => match moment.mark_for(to).and_then(Mark::entry).and_then(|id| recording.parent(id)) {
                Some(first) if first != from => t!(self, "edge-taken", vertex, first = name(first.state)),
                _ => t!(self, "edge-seen", vertex),
            },
        };
        (!recording.is_trace()).then_some(sentence)
    }

    /// The vertices that a pop has queued. `None` unless the search is of a graph, and they are few.
    pub(super) fn queued_vertices(self, moment: &Moment<'_>) -> Option<String> {
        const MAX_NAMED: usize = 6;

        let recording = moment.recording;
        let map = moment.graph().filter(|_| (1..=MAX_NAMED).contains(&moment.just_queued().len()))?;
        let names = moment.just_queued().map(|id| Some(map.graph.names().of(recording.vertex_of(id)?)));
        let count = moment.just_queued().len();
        let vertices = names.collect::<Option<Vec<_>>>()?.join(", ");
        Some(t!(
            self,
            if recording.is_stack() { "step-pushed-vertices" } else { "step-queued-vertices" },
            vertices,
            count
        ))
    }
}
