//! What is said above the panes.

use crate::app::lesson::{Player, QuestionInProgress};
use crate::app::program::Watching;
use crate::app::screen::Workspace;
use crate::picture::{Route, Spot, Story, Tone, font};
use crate::search::Recording;
use crate::study::{Absence, Quiz, Searches};
use crate::text::{Lang, t};

pub(crate) struct Narration<'a> {
    pub player: &'a Player,
    pub workspace: &'a Workspace,
    pub watching: Option<&'a Watching>,
    /// Whether a run has been set aside for this lesson.
    pub can_return: bool,
    pub lang: Lang,
}

impl Narration<'_> {
    /// The same title as in the list of lessons.
    pub fn title(&self) -> String {
        let lesson = self.player.courses().lesson_at(self.player.session().standing());
        self.lang.lesson_title(self.player.scenario(), lesson.map(AsRef::as_ref))
    }

    pub fn story(&self) -> Story {
        let story = self.story_without_repeat_notice();
        // A teacher who only reveals has no score to be told about.
        let is_scoring = self.player.predict().is_on() || self.player.predict().score().is_some();
        if !is_scoring || !self.player.predict().is_repeating() || self.player.selection().is_any() {
            return story;
        }
        let gap = if story.detail.contains('\n') { "\n" } else { " " };
        let detail = joined_by(gap, [Some(story.detail), Some(t!(self.lang, "quiz-repeat"))]);
        Story { detail, ..story }
    }

    /// The story, before it is said that a repeated question does not count.
    fn story_without_repeat_notice(&self) -> Story {
        let (lang, scenario) = (self.lang, self.player.scenario());
        let Some(searches) = self.player.searches() else {
            let fault = self.player.session().fault().map(|fault| lang.fault_in(scenario, fault));
            return Story::new(t!(lang, "edit-not-valid"), fault.unwrap_or_default(), Tone::Bad);
        };
        let mut story = Story::at(lang, scenario, searches, self.player.cursor());
        let bookmark = self.player.session().bookmarks_here().next().map(|(_, bookmark)| bookmark);
        let stale = bookmark.filter(|bookmark| bookmark.stale && !self.player.session().has_trace());
        if let Some(bookmark) = stale.filter(|bookmark| bookmark.written_for.is_some()) {
            let id = if bookmark.own_question().is_some() { "what-if-question" } else { "what-if-note" };
            story.detail = t!(lang, id);
        } else if self.workspace.is_presenting() && story.is_note && self.player.cursor().pop == 0 {
            // Present has no bar for the title.
            story.detail = self.title();
        }
        // A stale note may stand only above its warning, and an answer or a path takes the place of that.
        let without_warning =
            |story| if stale.is_some() { Story::of_searches(lang, searches, self.player.cursor()) } else { story };
        match (self.player.predict().asking(), self.player.selection().selected(), self.player.selection().route()) {
            (_, Some(spot), route) => self.selection_story(searches, spot, route),
            (_, None, Some(route)) => Story { detail: self.path_sentence(searches, route), ..without_warning(story) },
            (Some(asking), ..) if asking.is_own() => self.own_question_story(searches, asking, story),
            (Some(asking), ..) => self.quiz_story(searches, asking, without_warning(story)),
            _ if self.workspace.is_editing() && searches.recordings().len() == 1 => {
                let ending = searches.own().ending().map(|ending| lang.ending(searches.own(), ending));
                Story::new(ending.unwrap_or_else(|| t!(lang, "searching")), t!(lang, "edit-follows"), Tone::Plain)
            }
            _ if self.player.session().is_at_end() => {
                Story { detail: joined([Some(story.detail), self.score()]), ..story }
            }
            _ => story,
        }
    }

    /// For a picture, in which the choices of a question have no buttons to stand on.
    pub fn story_without_buttons(&self) -> Story {
        let story = self.story_without_repeat_notice();
        match (self.player.predict().open_question(), self.player.searches()) {
            (Some(asking), Some(searches))
                if !self.has_long_choices(&asking.quiz) && !self.player.selection().is_any() =>
            {
                let choices = self.choices(searches, asking).join("  ·  ");
                Story { detail: joined_by("\n", [Some(story.detail), Some(choices)]), ..story }
            }
            _ => story,
        }
    }

    fn choices(&self, searches: &Searches, asking: &QuestionInProgress) -> Vec<String> {
        let words = |&choice| self.lang.choice(asking.recording(searches), &asking.quiz, choice);
        asking.quiz.choices.iter().map(words).collect()
    }

    /// Says which of a right and a changed search `recording` is.
    fn whose(&self, searches: &Searches, recording: &Recording) -> Option<String> {
        let (right, _) = searches.compared()?;
        Some(t!(self.lang, if std::ptr::eq(recording, right) { "in-right-search" } else { "in-changed-search" }))
    }

    fn score(&self) -> Option<String> {
        let id = if self.player.session().is_at_end() { "quiz-final-score" } else { "quiz-score" };
        self.player.predict().score().map(|(right, asked)| t!(self.lang, id, right, asked))
    }

    fn selection_story(&self, searches: &Searches, spot: Spot, route: Option<&Route>) -> Story {
        let (lang, recording) = (self.lang, &searches.recordings()[spot.side]);
        let moment = recording.at(self.player.cursor());
        let (history, detail) = match self.absence(searches, spot) {
            Some(absence) => lang.absence(recording, &absence),
            None => {
                let path = route.filter(|route| route.moves() > 0).map(|route| self.path_sentence(searches, route));
                let detail = joined([self.lost_in_changed_search(searches, spot), path]);
                (lang.history(&moment, spot.state, spot.entry), detail)
            }
        };
        let what = lang.cell_and_state(&moment, searches.watched_at(spot.side), spot.state).join(" · ");
        let headline = joined([self.whose(searches, recording), Some(format!("{what}: {history}"))]);
        Story::new(headline, detail, Tone::Prompt)
    }

    /// Why the selected state has not been queued.
    pub fn absence(&self, searches: &Searches, spot: Spot) -> Option<Absence> {
        let moment = searches.recordings()[spot.side].at(self.player.cursor());
        spot.absence(&moment, self.player.predict().hides_future())
    }

    /// Where an axis is forgotten, the changed search has no cell of its own to click for such a state.
    fn lost_in_changed_search(&self, searches: &Searches, spot: Spot) -> Option<String> {
        let (_, changed) = searches.compared().filter(|_| spot.side == 0)?;
        let absence = self.absence(searches, Spot { side: 1, entry: None, ..spot })?;
        let (_, reason) = matches!(absence, Absence::MarkTaken { .. }).then(|| self.lang.absence(changed, &absence))?;
        Some(t!(self.lang, "why-lost-in-changed", reason))
    }

    fn path_sentence(&self, searches: &Searches, route: &Route) -> String {
        if searches.recordings()[route.side].moves().is_empty() {
            return t!(self.lang, "path-length", count = self.lang.count(route.moves() as u64));
        }
        let moves = searches.recordings()[route.side].moves_along(route.drawn_states());
        t!(self.lang, "path-moves", moves = self.lang.moves(moves.into_iter().chain(route.winning_move)))
    }

    fn quiz_story(&self, searches: &Searches, asking: &QuestionInProgress, story: Story) -> Story {
        let (lang, recording, quiz) = (self.lang, asking.recording(searches), &asking.quiz);
        if !asking.is_revealed {
            let hint = quiz.kind().map(|kind| t!(lang, &format!("hint-{}", kind.name())));
            return Story::new(
                joined([self.whose(searches, recording), Some(lang.question(quiz))]),
                joined([hint, self.score()]),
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
        let ending =
            if self.player.session().is_at_end() { Some(story.headline) } else { self.end_of_changed_search(searches) };
        Story::new(answer, joined([correction, ending, self.score()]), tone)
    }

    /// The next question will be about the correct search, so this says why.
    fn end_of_changed_search(&self, searches: &Searches) -> Option<String> {
        let (_, changed) = searches.compared().filter(|(_, changed)| self.player.cursor() == changed.pops().into())?;
        Some(t!(self.lang, "side-ended-changed", ending = self.lang.ending(changed, changed.ending()?)))
    }

    fn own_question_story(&self, searches: &Searches, asking: &QuestionInProgress, story: Story) -> Story {
        let (lang, recording, quiz) = (self.lang, searches.own(), &asking.quiz);
        let bookmark = self.player.session().own_question_here().map(|index| &self.player.scenario().bookmarks[index]);
        let warning = bookmark.filter(|each| each.stale).map(|_| story.detail.clone());
        if !asking.is_revealed {
            let listed = self.has_long_choices(quiz).then(|| self.choices(searches, asking).join("\n"));
            return Story::new(lang.question(quiz), joined([warning, listed]), Tone::Prompt);
        }
        let (verdict, tone) = match asking.is_answered.then(|| quiz.is_right(&asking.picks, recording)) {
            None => (None, Tone::Prompt),
            Some(true) => (Some(t!(lang, "quiz-right")), Tone::Good),
            Some(false) => (Some(t!(lang, "quiz-wrong")), Tone::Bad),
        };
        let note = bookmark.filter(|each| !each.stale).map(|each| each.note.shown(lang.code()).to_owned());
        let stale_question = quiz.question.own().filter(|_| warning.is_some());
        let answer = stale_question.map_or_else(|| lang.reason(recording, quiz), |own| lang.stale_answer(own));
        Story::new(joined([verdict, Some(answer)]), joined_by("\n", [warning, note, self.score()]), tone)
    }

    /// Whether they would not fit buttons on a phone. They are then listed in the story, and the buttons have numbers.
    pub fn has_long_choices(&self, quiz: &Quiz) -> bool {
        const MAX_EMS: f32 = 13.0;
        let is_long = |text: &str| font::width(text, 1.0) > MAX_EMS || text.contains('\n');
        quiz.question.own().is_some_and(|own| own.choices.iter().any(|each| is_long(each.shown(self.lang.code()))))
    }
}

fn joined<const N: usize>(sentences: [Option<String>; N]) -> String {
    joined_by(" ", sentences)
}

fn joined_by<const N: usize>(gap: &str, texts: [Option<String>; N]) -> String {
    itertools::join(texts.into_iter().flatten().filter(|each| !each.is_empty()), gap)
}
