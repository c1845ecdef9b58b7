//! The buttons that go with what is said above the panes.

use std::sync::Arc;

use super::narration::Narration;
use crate::app::action::Action;
use crate::app::command::{Command, WatchCommand, WhatIfCommand};
use crate::app::document::Standing;
use crate::app::lesson::{StepCommand, ViewCommand};
use crate::app::program::Changed;
use crate::program::events::Exit;
use crate::program::infer::Watched;
use crate::scenario::Lesson;
use crate::search::Ending;
use crate::study::{Absence, Choice, Finding, Searches};
use crate::text::t;

pub(crate) struct Offer {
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
        let (session, is_at_end) = (self.player.session(), self.player.session().is_at_end());
        let has_notes = session.scenario().is_lesson() && !session.has_trace();
        match (session.upcoming_bookmark(), self.player.courses().next(session.standing())) {
            _ if self.workspace.is_editing() || session.searches().is_none() => None,
            _ if self.player.predict().is_asking() => offer("offer-reveal", Action::Forward),
            _ if self.player.selection().is_any() => offer("close", Action::Escape),
            _ if self.player.unasked_question().is_some() => offer("offer-next-question", Action::Forward),
            _ if self.player.predict().is_on() && !is_at_end => offer("offer-next-question", Action::Forward),
            (Some(_), _) if has_notes => offer("action-next-note", Action::NextNote),
            (None, Some(_)) if has_notes => offer("action-next-lesson", Action::NextNote),
            _ if !is_at_end => offer("offer-step", Action::Forward),
            (_, Some(_)) if self.player.courses().is_in_a_course(session.standing()) && !session.has_trace() => {
                offer("action-next-lesson", Action::NextLesson)
            }
            (_, Some(_)) if !session.has_trace() => offer("offer-course", Action::NextLesson),
            _ => None,
        }
    }

    /// What else a user is likely to want here.
    pub fn offers(&self) -> Vec<Offer> {
        let (lang, cursor) = (self.lang, self.player.cursor());
        let offer = |id: &str, action: Action| Offer::new(t!(lang, id), action);
        let Some(searches) = self.player.searches() else {
            return Vec::from_iter((!self.workspace.is_editing()).then(|| offer("action-edit", Action::Edit)));
        };
        if let Some(asking) = self.player.predict().open_question() {
            let choices = asking.quiz.choices.iter().map(|&choice| {
                let label = match choice {
                    Choice::Nth(index) if self.has_long_choices(&asking.quiz) => format!(" {} ", index + 1),
                    _ => lang.choice(asking.recording(searches), &asking.quiz, choice),
                };
                Offer::new(label, StepCommand::Answer(choice)).lit(asking.picks.contains(&choice))
            });
            return choices.collect();
        }
        if self.player.selection().is_any() {
            let replay =
                self.player.selection().route().map(|_| Offer::new(t!(lang, "offer-replay"), ViewCommand::Replay));
            let queued = self.player.selection().selected().and_then(|spot| {
                let recording = &searches.recordings()[spot.side];
                let pop = match self.absence(searches, spot) {
                    Some(Absence::Later(pop) | Absence::MarkTaken { pop, .. }) => pop,
                    _ => recording
                        .pop_that_queued(spot.entry.or_else(|| recording.at(cursor).first_entry_of(spot.state))?),
                };
                Some(Offer::new(t!(lang, "offer-queued-at", pop = lang.count(pop)), StepCommand::Seek(pop.into())))
            });
            let until = self.player.selection().selected().map(|_| offer("action-until", Action::Until));
            return [replay, queued, until].into_iter().flatten().collect();
        }
        if self.workspace.is_editing() || (self.player.predict().is_on() && !self.player.session().is_at_end()) {
            return Vec::new();
        }

        let back = self.can_return.then(|| Offer::new(t!(lang, "watch-return"), WatchCommand::Return));
        if let Some(watched) = searches.watched() {
            return self.run_offers(searches, watched).chain(back).collect();
        }
        let is_trace = searches.has_trace();
        let has_path = self.player.session().is_at_end()
            && matches!(searches.own().ending(), Some(Ending::Solved { last: Some(_), .. }));
        let path_id = if self.player.scenario().is_changed() && !is_trace { "offer-its-path" } else { "offer-path" };
        let first_error =
            searches.first_error_at().filter(|at| *at != cursor && (is_trace || !self.player.scenario().is_lesson()));
        let first_error = first_error
            .map(|_| offer(if is_trace { "offer-first-error" } else { "action-difference" }, Action::Difference));
        let close = is_trace.then(|| Offer::new(t!(lang, "offer-close-trace"), WhatIfCommand::CloseTrace));
        [has_path.then(|| offer(path_id, Action::Path)), first_error, close, back].into_iter().flatten().collect()
    }

    fn run_offers(&self, searches: &Searches, watched: &Watched) -> impl Iterator<Item = Offer> {
        let lang = self.lang;
        let pop = self.player.cursor().pop;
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
        let here = searches.observations().find(|finding| finding.pop() == Some(pop));
        let lesson = here.and_then(|finding| lesson_on(&finding, self.player.session().standing()));
        let lesson =
            lesson.map(|lesson| Offer::new(t!(lang, "seen-lesson"), WatchCommand::Explain(Arc::clone(lesson))));
        let error = searches.first_error_at().filter(|at| at.pop != pop);
        let error = error.map(|_| Offer::new(t!(lang, "offer-first-error"), Action::Difference));
        let next = searches
            .observations()
            .filter_map(|finding| finding.pop())
            .find(|&at| at > pop)
            .filter(|_| !self.player.scenario().is_lesson());
        let next = next.map(|at| Offer::new(t!(lang, "seen-next"), StepCommand::Seek(at.into())));
        let stop = searches.failed_pop().filter(|&last| last != pop && error.is_none());
        let stop = stop.map(|last| Offer::new(t!(lang, "offer-stop"), StepCommand::Seek(last.into())));
        let is_at_an_end = pop == 0 || self.player.session().is_at_end();
        let puzzle =
            searches.verdict().offers().first().filter(|_| is_at_an_end && !self.player.scenario().is_lesson());
        let puzzle = puzzle.map(|&kind| {
            Offer::new(t!(lang, "offer-judge", puzzle = lang.puzzle(kind)), WatchCommand::JudgeBy(Some(kind)))
        });
        [control, lesson, error, next, stop, puzzle].into_iter().flatten()
    }
}

/// The bundled lesson that explains a finding, unless that lesson is the one that is `open`.
pub(crate) fn lesson_on(finding: &Finding<'_>, open: &Standing) -> Option<&'static Arc<Lesson>> {
    finding.lesson().filter(|lesson| !open.is_at(lesson))
}
