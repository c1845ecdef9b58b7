//! The buttons that go with what is said above the panes.

use std::sync::Arc;

use super::narration::Narration;
use crate::app::action::Action;
use crate::app::command::{Command, WatchCommand, WhatIfCommand};
use crate::app::document::Standing;
use crate::app::lesson::{QuestionInProgress, StepCommand, ViewCommand};
use crate::app::program::Changed;
use crate::picture::Spot;
use crate::program::events::Exit;
use crate::program::infer::Watched;
use crate::scenario::{Lesson, OwnQuestion};
use crate::search::Ending;
use crate::study::{Absence, Choice, Finding, Searches};
use crate::text::t;

/// A button beside the story. One that is lit is the likely next step, or a choice that has been ticked.
pub(crate) struct Offer {
    pub label: String,
    pub command: Command,
    pub is_lit: bool,
    pub card: Option<ChoiceCard>,
}

/// The face of a button that is a choice of a question.
pub(crate) struct ChoiceCard {
    /// The key that picks it, if there is one.
    pub number: Option<usize>,
    pub text: String,
}

impl Offer {
    pub fn new(label: String, command: impl Into<Command>) -> Self {
        Self { label, command: command.into(), is_lit: false, card: None }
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
        let (id, action) = self.onward_action()?;
        Some(self.offer(id, action).lit(true))
    }

    /// The message that labels the onward button, and what the button does.
    fn onward_action(&self) -> Option<(&'static str, Action)> {
        let session = self.player.session();
        let predict = self.player.predict();
        if self.workspace.is_editing() || session.searches().is_none() {
            return None;
        }
        let has_notes = session.scenario().is_lesson() && !session.has_trace();
        let has_next_lesson = self.player.courses().next(session.standing()).is_some();

        if self.workspace.welcome().is_some() {
            Some(("offer-course", Action::NextLesson))
        } else if predict.is_asking() {
            Some(("offer-reveal", Action::Forward))
        } else if self.player.selection().is_any() {
            Some(("close", Action::Escape))
        } else if self.player.unasked_question().is_some() || (predict.is_on() && !session.is_at_end()) {
            Some(("offer-next-question", Action::Forward))
        } else if has_notes && session.upcoming_bookmark().is_some() {
            Some(("action-next-note", Action::NextNote))
        } else if has_notes && has_next_lesson {
            Some(("action-next-lesson", Action::NextNote))
        } else if !session.is_at_end() {
            Some(("offer-step", Action::Forward))
        } else if !has_next_lesson || session.has_trace() {
            None
        } else if self.player.courses().is_in_a_course(session.standing()) {
            Some(("action-next-lesson", Action::NextLesson))
        } else {
            Some(("offer-course", Action::NextLesson))
        }
    }

    /// An offer whose label is the message `id`.
    fn offer(&self, id: &str, command: impl Into<Command>) -> Offer {
        Offer::new(t!(self.lang, id), command)
    }

    /// What else a user is likely to want here.
    pub fn offers(&self) -> Vec<Offer> {
        let is_editing = self.workspace.is_editing();
        let Some(searches) = self.player.searches() else {
            return if is_editing { Vec::new() } else { vec![self.offer("action-edit", Action::Edit)] };
        };
        if let Some(asking) = self.player.predict().open_question() {
            let numbered = (1..).zip(&asking.quiz.choices);
            return numbered.map(|(number, &choice)| self.choice_offer(searches, asking, number, choice)).collect();
        }
        if self.player.selection().is_any() {
            return self.selection_offers(searches);
        }
        if is_editing || (self.player.predict().is_on() && !self.player.session().is_at_end()) {
            return Vec::new();
        }

        let mut offers = match searches.watched() {
            Some(watched) => self.run_offers(searches, watched),
            None => self.board_offers(searches),
        };
        if self.can_return {
            offers.push(self.offer("watch-return", WatchCommand::Return));
        }
        offers
    }

    fn choice_offer(&self, searches: &Searches, asking: &QuestionInProgress, number: usize, choice: Choice) -> Offer {
        let label = match choice {
            Choice::Nth(index) if self.has_long_choices(&asking.quiz) => format!(" {} ", index + 1),
            _ => self.lang.choice(asking.recording(searches), &asking.quiz, choice),
        };
        let text = match (choice, asking.quiz.question.own()) {
            (Choice::Nth(_), _) if self.has_long_choices(&asking.quiz) => String::new(),
            (Choice::Nth(index), Some(own)) => own.choices[index].shown(self.lang.code()).trim().to_owned(),
            _ => label.clone(),
        };
        let card = Some(ChoiceCard { number: (number <= OwnQuestion::MAX_CHOICES).then_some(number), text });
        Offer { card, ..Offer::new(label, StepCommand::Answer(choice)).lit(asking.picks.contains(&choice)) }
    }

    fn selection_offers(&self, searches: &Searches) -> Vec<Offer> {
        let mut offers = Vec::new();
        if self.player.selection().route().is_some() {
            offers.push(self.offer("offer-replay", ViewCommand::Replay));
        }
        if let Some(spot) = self.player.selection().selected() {
            if let Some(pop) = self.pop_that_queues(searches, spot) {
                let label = t!(self.lang, "offer-queued-at", pop = self.lang.count(pop));
                offers.push(Offer::new(label, StepCommand::Seek(pop.into())));
            }
            offers.push(self.offer("action-until", Action::Until));
        }
        offers
    }

    /// The pop that queues the state at `spot`, or at which another state takes its mark.
    fn pop_that_queues(&self, searches: &Searches, spot: Spot) -> Option<u32> {
        if let Some(Absence::Later(pop) | Absence::MarkTaken { pop, .. }) = self.absence(searches, spot) {
            return Some(pop);
        }
        let recording = &searches.recordings()[spot.side];
        let entry = spot.entry.or_else(|| recording.at(self.player.cursor()).first_entry_of(spot.state))?;
        Some(recording.pop_that_queued(entry))
    }

    fn board_offers(&self, searches: &Searches) -> Vec<Offer> {
        let scenario = self.player.scenario();
        let is_trace = searches.has_trace();
        let lone_side = self.player.staging(false).lone_side();
        let shown = lone_side.map_or(searches.own(), |side| &searches.recordings()[side]);
        let has_path = matches!(shown.ending(), Some(Ending::Solved { last: Some(_), .. }));
        let has_error_elsewhere = searches.first_error_at().is_some_and(|at| at != self.player.cursor());

        let mut offers = Vec::new();
        if has_path && self.player.session().is_at_end() {
            let id = if scenario.is_changed() && !is_trace && lone_side != Some(0) {
                "offer-its-path"
            } else {
                "offer-path"
            };
            offers.push(self.offer(id, Action::Path));
        }
        if has_error_elsewhere && (is_trace || !scenario.is_lesson()) {
            let id = if is_trace { "offer-first-error" } else { "action-difference" };
            offers.push(self.offer(id, Action::Difference));
        }
        if is_trace {
            offers.push(self.offer("offer-close-trace", WhatIfCommand::CloseTrace));
        }
        offers
    }

    fn run_offers(&self, searches: &Searches, watched: &Watched) -> Vec<Offer> {
        let pop = self.player.cursor().pop;
        let is_lesson = self.player.scenario().is_lesson();
        let has_error_elsewhere = searches.first_error_at().is_some_and(|at| at.pop != pop);
        let is_at_an_end = pop == 0 || self.player.session().is_at_end();

        let mut offers = Vec::new();
        offers.extend(self.program_offer(watched));
        if let Some(finding) = searches.observations().find(|finding| finding.pop() == Some(pop))
            && let Some(lesson) = lesson_on(&finding, self.player.session().standing())
        {
            offers.push(self.offer("seen-lesson", WatchCommand::Explain(Arc::clone(lesson))));
        }
        if has_error_elsewhere {
            offers.push(self.offer("offer-first-error", Action::Difference));
        }
        if !is_lesson
            && let Some(next) = searches.observations().filter_map(|finding| finding.pop()).find(|&at| at > pop)
        {
            offers.push(self.offer("seen-next", StepCommand::Seek(next.into())));
        }
        if !has_error_elsewhere && let Some(last) = searches.failed_pop().filter(|&last| last != pop) {
            offers.push(self.offer("offer-stop", StepCommand::Seek(last.into())));
        }
        if is_at_an_end
            && !is_lesson
            && let Some(&kind) = searches.verdict().offers().first()
        {
            let label = t!(self.lang, "offer-judge", puzzle = self.lang.puzzle(kind));
            offers.push(Offer::new(label, WatchCommand::JudgeBy(Some(kind))));
        }
        offers
    }

    /// Offers to run a program again whose files have changed, or to stop one that is running.
    fn program_offer(&self, watched: &Watched) -> Option<Offer> {
        match self.watching?.changed() {
            Some(Changed::Source) => Some(self.offer("watch-changed", WatchCommand::RunAgain).lit(true)),
            Some(Changed::Input) => Some(self.offer("watch-input-changed", WatchCommand::RunAgain).lit(true)),
            None if watched.run.exit == Exit::Running => Some(self.offer("watch-stop", WatchCommand::Stop)),
            None => None,
        }
    }
}

/// The bundled lesson that explains a finding, unless that lesson is the one that is `open`.
pub(crate) fn lesson_on(finding: &Finding<'_>, open: &Standing) -> Option<&'static Arc<Lesson>> {
    finding.lesson().filter(|lesson| !open.is_at(lesson))
}
