//! What is said above the panes, and the buttons that go with it.

use super::action::Action;
use super::command::{Command, StepCommand, WhatIfCommand};
use super::parts::{Predict, QuestionInProgress, Session, ViewCommand, Viewer, Workspace};
use crate::picture::{Route, Spot, Story, Tone};
use crate::search::Ending;
use crate::study::Searches;
use crate::text::{Lang, t};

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

pub(super) struct Narration<'a> {
    pub session: &'a Session,
    pub predict: &'a Predict,
    pub viewer: &'a Viewer,
    pub workspace: &'a Workspace,
    pub lang: Lang,
}

impl Narration<'_> {
    pub fn story(&self) -> Story {
        let (lang, scenario) = (self.lang, self.session.scenario());
        let Some(searches) = self.session.searches() else {
            let fault = self.session.fault().map(|fault| lang.fault(scenario.kind(), fault));
            return Story::new(t!(lang, "edit-not-valid"), fault.unwrap_or_default(), Tone::Bad);
        };
        let mut story = Story::at(lang, scenario, searches, self.session.cursor());
        if let Some(bookmark) = self.session.bookmark_here().filter(|each| each.stale && !self.session.has_trace())
            && self.session.document().is_note_for_other_settings(bookmark.cursor)
        {
            story.detail = t!(lang, "what-if-note");
        } else if self.workspace.is_presenting() && story.is_note && self.session.cursor().pop == 0 {
            // Present has no bar for the title.
            story.detail = lang.title(scenario);
        }
        match (self.predict.asking(), self.viewer.selected(), self.viewer.route()) {
            (_, Some(spot), route) => self.selection_story(searches, spot, route),
            (_, None, Some(route)) => Story { detail: self.path_sentence(searches, route), ..story },
            (Some(asking), ..) => self.quiz_story(searches, asking, story),
            _ if self.workspace.is_editing() && searches.recordings().len() == 1 => {
                let ending = searches.own().ending().map(|ending| lang.ending(searches.own(), ending));
                Story::new(ending.unwrap_or_else(|| t!(lang, "searching")), t!(lang, "edit-follows"), Tone::Plain)
            }
            _ if self.session.is_at_end() => Story { detail: joined([Some(story.detail), self.score()]), ..story },
            _ => story,
        }
    }

    fn score(&self) -> Option<String> {
        let id = if self.session.is_at_end() { "quiz-final-score" } else { "quiz-score" };
        self.predict.score().map(|(right, asked)| t!(self.lang, id, right = right, asked = asked))
    }

    fn selection_story(&self, searches: &Searches, spot: Spot, route: Option<&Route>) -> Story {
        let (lang, recording) = (self.lang, &searches.recordings()[spot.side]);
        let history = lang.history(&recording.at(self.session.cursor()), spot.state, spot.entry);
        let headline = format!(
            "{} = {}: {history}",
            recording.projection().subscript(spot.state),
            lang.state_explained(recording.puzzle(), spot.state)
        );
        let path = route.filter(|route| route.moves() > 0).map(|route| self.path_sentence(searches, route));
        Story::new(headline, path.unwrap_or_default(), Tone::Prompt)
    }

    fn path_sentence(&self, searches: &Searches, route: &Route) -> String {
        let moves = searches.recordings()[route.side].moves_along(route.drawn_states());
        t!(self.lang, "path-moves", moves = self.lang.moves(moves.into_iter().chain(route.winning_move)))
    }

    fn quiz_story(&self, searches: &Searches, asking: &QuestionInProgress, story: Story) -> Story {
        let (lang, recording, quiz) = (self.lang, searches.own(), &asking.quiz);
        if !asking.is_revealed {
            let whose = searches.compared().map(|_| t!(lang, "quiz-about-changed"));
            let hint = t!(lang, &format!("hint-{}", quiz.question.name()));
            return Story::new(
                joined([whose, Some(lang.question(quiz))]),
                joined([Some(hint), self.score()]),
                Tone::Prompt,
            );
        }
        let (verdict, correction, tone) = match asking.is_answered.then(|| quiz.is_right(&asking.picks, recording)) {
            None => (None, None, Tone::Prompt),
            Some(true) => (Some(t!(lang, "quiz-right")), None, Tone::Good),
            Some(false) => (Some(t!(lang, "quiz-wrong")), lang.correction(recording, quiz, &asking.picks), Tone::Bad),
        };
        let answer = joined([verdict, Some(lang.reason(recording, quiz))]);
        if story.is_note {
            return Story { detail: joined([Some(answer), correction, self.score()]), tone, ..story };
        }
        let ending = self.session.is_at_end().then_some(story.headline);
        Story::new(answer, joined([correction, ending, self.score()]), tone)
    }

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
        match (session.upcoming_bookmark(), session.upcoming_lesson()) {
            _ if self.workspace.is_editing() || session.searches().is_none() => None,
            _ if self.predict.is_asking() => offer("offer-reveal", Action::Forward),
            _ if self.viewer.has_selection() => offer("close", Action::Escape),
            _ if self.predict.is_on() && !is_at_end => offer("offer-next-question", Action::Forward),
            (Some(_), _) if has_notes => offer("action-next-note", Action::NextNote),
            (None, Some(_)) if has_notes => offer("action-next-lesson", Action::NextNote),
            _ if !is_at_end => offer("offer-step", Action::Forward),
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
                Offer::new(lang.choice(searches.own(), &asking.quiz, choice), StepCommand::Answer(choice))
                    .lit(asking.picks.contains(&choice))
            });
            return choices.collect();
        }
        if self.viewer.has_selection() {
            let replay = self.viewer.route().map(|_| Offer::new(t!(lang, "offer-replay"), ViewCommand::Replay));
            let queued = self.viewer.selected().and_then(|spot| {
                let recording = &searches.recordings()[spot.side];
                let pop =
                    recording.pop_that_queued(spot.entry.or_else(|| recording.at(cursor).first_entry_of(spot.state))?);
                Some(Offer::new(t!(lang, "offer-queued-at", pop = lang.count(pop)), StepCommand::Seek(pop.into())))
            });
            return replay.into_iter().chain(queued).collect();
        }
        if self.workspace.is_editing() || (self.predict.is_on() && !self.session.is_at_end()) {
            return Vec::new();
        }

        let is_trace = searches.checked().is_some();
        let has_path =
            self.session.is_at_end() && matches!(searches.own().ending(), Some(Ending::Solved { last: Some(_), .. }));
        let path_id = if self.session.scenario().is_changed() && !is_trace { "offer-its-path" } else { "offer-path" };
        let alarm =
            searches.alarm().filter(|(at, _)| *at != cursor && (is_trace || !self.session.scenario().is_lesson()));
        let alarm =
            alarm.map(|_| offer(if is_trace { "offer-first-error" } else { "action-difference" }, Action::Difference));
        let close = is_trace.then(|| Offer::new(t!(lang, "offer-close-trace"), WhatIfCommand::CloseTrace));
        [has_path.then(|| offer(path_id, Action::Path)), alarm, close].into_iter().flatten().collect()
    }
}

fn joined<const N: usize>(sentences: [Option<String>; N]) -> String {
    itertools::join(sentences.into_iter().flatten().filter(|each| !each.is_empty()), " ")
}
