//! The buttons that go with what is said above the panes.

use std::sync::Arc;

use super::action::Action;
use super::command::{Command, StepCommand, WatchCommand, WhatIfCommand};
use super::narration::Narration;
use super::parts::{Changed, Standing, ViewCommand};
use crate::program::events::Exit;
use crate::program::infer::{Seen, Watched};
use crate::scenario::{Lesson, bundled};
use crate::search::Ending;
use crate::study::{Absence, Choice, Searches};
use crate::text::t;

pub(super) struct Offer {
    pub label: String,
    pub command: Command,
    pub is_lit: bool,
}

impl Offer {
    pub fn new(label: String, command: impl Into<Command>) -> Self {
        Self { label, command: command.into(), is_lit: false }
    }

    fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }
}

impl Narration<'_> {
    /// Every label that [`Self::onward`] may have. Its button is as wide as the widest, so that it never moves.
    pub const ONWARD_LABELS: [&'static str; 7] = [
        "offer-step",
        "offer-reveal",
        "offer-next-question",
        "action-next-note",
        "action-next-lesson",
        "offer-course",
        "close",
    ];

    /// The button that goes to the next answer, note or lesson.
    pub fn onward(&self) -> Option<Offer> {
        let offer = |id: &str, action: Action| Some(Offer::new(t!(self.lang, id), action).lit(true));
        let (session, is_at_end) = (self.session, self.session.is_at_end());
        let has_notes = session.scenario().is_lesson() && !session.has_trace();
        match (session.upcoming_bookmark(), self.courses.next(session.standing())) {
            _ if self.workspace.is_editing() || session.searches().is_none() => None,
            _ if self.predict.is_asking() => offer("offer-reveal", Action::Forward),
            _ if self.viewer.has_selection() => offer("close", Action::Escape),
            _ if self.unasked_question().is_some() => offer("offer-next-question", Action::Forward),
            _ if self.predict.is_on() && !is_at_end => offer("offer-next-question", Action::Forward),
            (Some(_), _) if has_notes => offer("action-next-note", Action::NextNote),
            (None, Some(_)) if has_notes => offer("action-next-lesson", Action::NextNote),
            _ if !is_at_end => offer("offer-step", Action::Forward),
            (_, Some(_)) if self.courses.is_in_a_course(session.standing()) && !session.has_trace() => {
                offer("action-next-lesson", Action::NextLesson)
            }
            (_, Some(_)) if !session.has_trace() => offer("offer-course", Action::NextLesson),
            _ => None,
        }
    }

    /// What else a user is likely to want here.
    pub fn offers(&self) -> Vec<Offer> {
        let (lang, cursor) = (self.lang, self.session.cursor());
        let offer = |id: &str, action: Action| Offer::new(t!(lang, id), action);
        let Some(searches) = self.session.searches() else {
            return Vec::from_iter((!self.workspace.is_editing()).then(|| offer("action-edit", Action::Edit)));
        };
        if let Some(asking) = self.predict.open_question() {
            let choices = asking.quiz.choices.iter().map(|&choice| {
                let label = match choice {
                    Choice::Nth(index) if self.has_long_choices(&asking.quiz) => format!(" {} ", index + 1),
                    _ => lang.choice(asking.recording(searches), &asking.quiz, choice),
                };
                Offer::new(label, StepCommand::Answer(choice)).lit(asking.picks.contains(&choice))
            });
            return choices.collect();
        }
        if self.viewer.has_selection() {
            let replay = self.viewer.route().map(|_| Offer::new(t!(lang, "offer-replay"), ViewCommand::Replay));
            let queued = self.viewer.selected().and_then(|spot| {
                let recording = &searches.recordings()[spot.side];
                let pop = match self.absence(searches, spot) {
                    Some(Absence::Later(pop) | Absence::MarkTaken { pop, .. }) => pop,
                    _ => recording
                        .pop_that_queued(spot.entry.or_else(|| recording.at(cursor).first_entry_of(spot.state))?),
                };
                Some(Offer::new(t!(lang, "offer-queued-at", pop = lang.count(pop)), StepCommand::Seek(pop.into())))
            });
            let until = self.viewer.selected().map(|_| offer("action-until", Action::Until));
            return [replay, queued, until].into_iter().flatten().collect();
        }
        if self.workspace.is_editing() || (self.predict.is_on() && !self.session.is_at_end()) {
            return Vec::new();
        }

        let back = self.can_return.then(|| Offer::new(t!(lang, "watch-return"), WatchCommand::Return));
        if let Some(watched) = searches.watched() {
            return self.run_offers(searches, watched).chain(back).collect();
        }
        let is_trace = searches.has_trace();
        let has_path =
            self.session.is_at_end() && matches!(searches.own().ending(), Some(Ending::Solved { last: Some(_), .. }));
        let path_id = if self.session.scenario().is_changed() && !is_trace { "offer-its-path" } else { "offer-path" };
        let alarm =
            searches.alarm().filter(|(at, _)| *at != cursor && (is_trace || !self.session.scenario().is_lesson()));
        let alarm =
            alarm.map(|_| offer(if is_trace { "offer-first-error" } else { "action-difference" }, Action::Difference));
        let close = is_trace.then(|| Offer::new(t!(lang, "offer-close-trace"), WhatIfCommand::CloseTrace));
        [has_path.then(|| offer(path_id, Action::Path)), alarm, close, back].into_iter().flatten().collect()
    }

    fn run_offers(&self, searches: &Searches, watched: &Watched) -> impl Iterator<Item = Offer> {
        let (lang, pop, observations) = (self.lang, self.session.cursor().pop, watched.observations());
        let control = self.watching.and_then(|watching| match watched.run.exit {
            _ if let Some(changed) = watching.changed() => {
                let label = match changed {
                    Changed::Source => t!(lang, "watch-changed"),
                    Changed::Input => t!(lang, "watch-input-changed"),
                };
                Some(Offer::new(label, WatchCommand::RunAgain).lit(true))
            }
            Exit::Running => Some(Offer::new(t!(lang, "watch-stop"), WatchCommand::Stop)),
            _ => None,
        });
        let lesson = observations.iter().find(|each| each.pop == pop);
        let lesson = lesson.and_then(|each| lesson_on(&each.seen, self.session.standing()));
        let lesson =
            lesson.map(|lesson| Offer::new(t!(lang, "seen-lesson"), WatchCommand::Explain(Arc::clone(lesson))));
        let error = searches.alarm().filter(|(at, _)| at.pop != pop);
        let error = error.map(|_| Offer::new(t!(lang, "offer-first-error"), Action::Difference));
        let next = observations.iter().find(|each| each.pop > pop).filter(|_| !self.session.scenario().is_lesson());
        let next = next.map(|each| Offer::new(t!(lang, "seen-next"), StepCommand::Seek(each.pop.into())));
        let stop = searches.failed_pop().filter(|&last| last != pop && error.is_none());
        let stop = stop.map(|last| Offer::new(t!(lang, "offer-stop"), StepCommand::Seek(last.into())));
        let is_at_an_end = pop == 0 || self.session.is_at_end();
        let puzzle =
            searches.verdict().offers().first().filter(|_| is_at_an_end && !self.session.scenario().is_lesson());
        let puzzle = puzzle.map(|&kind| {
            Offer::new(t!(lang, "offer-judge", puzzle = lang.puzzle(kind)), WatchCommand::JudgeBy(Some(kind)))
        });
        [control, lesson, error, next, stop, puzzle].into_iter().flatten()
    }
}

/// The bundled lesson that explains an observation, unless that lesson is the one that is `open`.
pub(super) fn lesson_on(seen: &Seen, open: &Standing) -> Option<&'static Arc<Lesson>> {
    bundled::explaining(seen).filter(|lesson| !open.is_at(lesson))
}
