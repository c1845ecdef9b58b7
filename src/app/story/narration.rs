//! What is said above the panes.

use crate::app::lesson::{Player, QuestionInProgress};
use crate::app::program::Watching;
use crate::app::screen::{Pointing, Sign, Workspace};
use crate::picture::{Route, Spot, Story, Tone, font};
use crate::scenario::{Bookmark, Question};
use crate::search::Recording;
use crate::study::{Absence, Quiz, Searches};
use crate::text::{Lang, t};

/// A choice that is wider than this, in ems, would not fit a button on a phone.
const MAX_CHOICE_EMS: f32 = 13.0;

/// All that decides what is said above the panes.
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
        let Some(searches) = self.player.searches() else { return self.invalid_board_story() };
        let story = self.story_at_cursor(searches);
        let selection = self.player.selection();

        if self.workspace.welcome().is_some() {
            Story::new(t!(self.lang, "welcome"), String::new(), Tone::Plain)
        } else if let Some(pointing) = self.workspace.pointing() {
            self.pointing_story(pointing)
        } else if let Some(spot) = selection.selected() {
            self.selection_story(searches, spot, selection.route())
        } else if let Some(route) = selection.route() {
            Story { detail: self.path_sentence(searches, route), ..self.without_stale_note(searches, story) }
        } else if let Some(asking) = self.player.predict().asking() {
            if asking.is_own() {
                self.own_question_story(searches, asking, story)
            } else {
                self.quiz_story(searches, asking, self.without_stale_note(searches, story))
            }
        } else if self.workspace.is_editing() && searches.recordings().len() == 1 {
            self.editing_story(searches.own())
        } else if self.player.session().is_at_end() {
            Story { detail: joined([Some(story.detail), self.score()]), ..story }
        } else {
            story
        }
    }

    fn invalid_board_story(&self) -> Story {
        let fault = self.player.session().fault().map(|fault| self.lang.fault_in(self.player.scenario(), fault));
        Story::new(t!(self.lang, "edit-not-valid"), fault.unwrap_or_default(), Tone::Bad)
    }

    fn pointing_story(&self, pointing: &Pointing) -> Story {
        let id = match (pointing.sign, &pointing.tail) {
            (Sign::Ghost, _) => "point-ghost",
            (Sign::Path, _) => "point-path",
            (Sign::Arrow, None) => "point-tail",
            (Sign::Arrow, Some(_)) => "point-head",
        };
        Story::new(t!(self.lang, id), t!(self.lang, "point-how"), Tone::Prompt)
    }

    /// While the board is edited, the story is how its search ends.
    fn editing_story(&self, recording: &Recording) -> Story {
        let headline = match recording.ending() {
            Some(ending) => self.lang.ending(recording, ending),
            None => t!(self.lang, "searching"),
        };
        Story::new(headline, t!(self.lang, "edit-follows"), Tone::Plain)
    }

    /// The note at the cursor, or else what the search does there.
    fn story_at_cursor(&self, searches: &Searches) -> Story {
        let cursor = self.player.cursor();
        let mut story = Story::at(self.lang, self.player.scenario(), searches, cursor);
        if let Some(bookmark) = self.stale_bookmark()
            && bookmark.written_for.is_some()
        {
            let id = if bookmark.own_question().is_some() { "what-if-question" } else { "what-if-note" };
            story.detail = t!(self.lang, id);
        } else if self.workspace.is_presenting() && story.is_note && cursor.pop == 0 {
            // Present has no bar for the title.
            story = Story { detail: self.title(), tone: Tone::Plain, ..story };
        } else if self.workspace.is_presenting() && story.is_note && !self.adds_to_note(searches, &story) {
            story.detail.clear();
        }
        story
    }

    /// Whether a class needs the detail of `story` too. It has the note, and the panes for what the step did.
    fn adds_to_note(&self, searches: &Searches, story: &Story) -> bool {
        let (_, support) = story.claim_and_support();
        let explains_verdict = searches.compared().is_some() && !support.is_empty() && self.stale_bookmark().is_none();
        story.tone == Tone::Bad && !explains_verdict
    }

    /// The bookmark at the cursor, if its note is shown and is stale.
    fn stale_bookmark(&self) -> Option<&Bookmark> {
        let session = self.player.session();
        let (_, bookmark) = session.bookmarks_here().next()?;
        (bookmark.stale && !session.has_trace()).then_some(bookmark)
    }

    /// A stale note may stand only above its warning. Where an answer or a path takes the warning's place, the note
    /// goes.
    fn without_stale_note(&self, searches: &Searches, story: Story) -> Story {
        if self.stale_bookmark().is_some() {
            Story::of_searches(self.lang, searches, self.player.cursor())
        } else {
            story
        }
    }

    /// The story for an exported picture. It lists the choices of a question, since there are no buttons for them.
    pub fn story_without_buttons(&self) -> Story {
        let story = self.story_without_repeat_notice();
        if let Some(asking) = self.player.predict().open_question()
            && let Some(searches) = self.player.searches()
            && !self.has_long_choices(&asking.quiz)
            && !self.player.selection().is_any()
        {
            let choices = self.choices(searches, asking).join("  ·  ");
            return Story { detail: joined_by("\n", [Some(story.detail), Some(choices)]), ..story };
        }
        story
    }

    fn choices(&self, searches: &Searches, asking: &QuestionInProgress) -> Vec<String> {
        let recording = asking.recording(searches);
        asking.quiz.choices.iter().map(|&choice| self.lang.choice(recording, &asking.quiz, choice)).collect()
    }

    /// Says which of a right and a changed search `recording` is.
    fn whose(&self, searches: &Searches, recording: &Recording) -> Option<String> {
        let (right, changed) = searches.compared()?;
        let is_right = std::ptr::eq(recording, right);
        let name = if is_right { self.lang.name_beside(changed) } else { self.lang.name_of_changed(changed) };
        Some(format!("{name} ·"))
    }

    fn score(&self) -> Option<String> {
        let id = if self.player.session().is_at_end() { "quiz-final-score" } else { "quiz-score" };
        self.player.predict().score().map(|(right, asked)| t!(self.lang, id, right, asked))
    }

    fn selection_story(&self, searches: &Searches, spot: Spot, route: Option<&Route>) -> Story {
        let lang = self.lang;
        let recording = &searches.recordings()[spot.side];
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

    /// Says why the changed search has lost a state of the right one. Where an axis is forgotten, the changed search
    /// has no cell of its own to click for that state.
    fn lost_in_changed_search(&self, searches: &Searches, spot: Spot) -> Option<String> {
        let (_, changed) = searches.compared()?;
        if spot.side != 0 {
            return None;
        }
        let absence = self.absence(searches, Spot { side: 1, entry: None, ..spot })?;
        if !matches!(absence, Absence::MarkTaken { .. }) {
            return None;
        }
        let (_, reason) = self.lang.absence(changed, &absence);
        Some(t!(self.lang, "why-lost-in-changed", reason))
    }

    fn path_sentence(&self, searches: &Searches, route: &Route) -> String {
        let recording = &searches.recordings()[route.side];
        if recording.moves().is_empty() {
            return t!(self.lang, "path-length", count = self.lang.count(route.moves() as u64));
        }
        let moves = recording.moves_along(route.drawn_states());
        t!(
            self.lang,
            "path-moves",
            moves = self.lang.moves(recording.axes(), moves.into_iter().chain(route.winning_move))
        )
    }

    fn quiz_story(&self, searches: &Searches, asking: &QuestionInProgress, story: Story) -> Story {
        let lang = self.lang;
        let recording = asking.recording(searches);
        let quiz = &asking.quiz;
        if !asking.is_revealed {
            let question = joined([self.whose(searches, recording), Some(lang.question(recording, quiz))]);
            // The other kinds say themselves how they are answered.
            let needs_hint = quiz.kind() == Some(Question::Queued) && !self.workspace.is_presenting();
            let hint = needs_hint.then(|| t!(lang, "hint-queued"));
            return Story::new(question, joined([hint, self.score()]), Tone::Prompt);
        }

        let is_right = asking.verdict(recording);
        let (verdict, tone) = self.worded_verdict(is_right);
        let correction = if is_right == Some(false) { lang.correction(recording, quiz, &asking.picks) } else { None };
        let answer = joined([verdict, Some(lang.reason(recording, quiz))]);
        if story.is_note {
            return Story { detail: joined([Some(answer), correction, self.score()]), tone, ..story };
        }
        let ending =
            if self.player.session().is_at_end() { Some(story.headline) } else { self.end_of_changed_search(searches) };
        Story::new(answer, joined([correction, ending, self.score()]), tone)
    }

    /// What to say of an answer, and in which tone. `is_right` is `None` if the user gave none.
    fn worded_verdict(&self, is_right: Option<bool>) -> (Option<String>, Tone) {
        match is_right {
            None => (None, Tone::Prompt),
            Some(true) => (Some(t!(self.lang, "quiz-right")), Tone::Good),
            Some(false) => (Some(t!(self.lang, "quiz-wrong")), Tone::Bad),
        }
    }

    /// If the changed search ends here, this says so, since the next question will be about the right one.
    fn end_of_changed_search(&self, searches: &Searches) -> Option<String> {
        let (_, changed) = searches.compared()?;
        if self.player.cursor() != changed.pops().into() {
            return None;
        }
        Some(t!(self.lang, "side-ended-changed", ending = self.lang.ending(changed, changed.ending()?)))
    }

    fn own_question_story(&self, searches: &Searches, asking: &QuestionInProgress, story: Story) -> Story {
        let lang = self.lang;
        let quiz = &asking.quiz;
        let bookmark = self.player.session().own_question_here().map(|index| &self.player.scenario().bookmarks[index]);
        let is_stale = bookmark.is_some_and(|bookmark| bookmark.stale);
        let warning = is_stale.then_some(story.detail);
        if !asking.is_revealed {
            let listed = self.has_long_choices(quiz).then(|| self.choices(searches, asking).join("\n"));
            return Story {
                points: !is_stale,
                ..Story::new(lang.question(searches.own(), quiz), joined([warning, listed]), Tone::Prompt)
            };
        }

        let (verdict, tone) = self.worded_verdict(asking.verdict(searches.own()));
        let note =
            bookmark.filter(|bookmark| !bookmark.stale).map(|bookmark| bookmark.note.shown(lang.code()).to_owned());
        let answer = match quiz.question.own() {
            Some(own) if is_stale => lang.stale_answer(own),
            _ => lang.reason(searches.own(), quiz),
        };
        let has_reason = quiz.question.own().is_some_and(|own| !own.reason.get(lang.code()).trim().is_empty());
        if let Some(note) = note.clone().filter(|note| !note.trim().is_empty() && !has_reason) {
            // The note is all the reason that there is.
            let detail = joined([verdict, Some(answer), self.score()]);
            return Story { headline: note, detail, tone, is_note: true, points: true };
        }
        let detail = joined_by("\n", [warning, note, self.score()]);
        Story { points: !is_stale, ..Story::new(joined([verdict, Some(answer)]), detail, tone) }
    }

    /// Whether a choice would not fit a button on a phone. The story then lists them, and the buttons have numbers.
    pub fn has_long_choices(&self, quiz: &Quiz) -> bool {
        let Some(own) = quiz.question.own() else { return false };
        let mut texts = own.choices.iter().map(|choice| choice.shown(self.lang.code()));
        texts.any(|text| font::width(text, 1.0) > MAX_CHOICE_EMS || text.contains('\n'))
    }
}

fn joined<const N: usize>(sentences: [Option<String>; N]) -> String {
    joined_by(" ", sentences)
}

fn joined_by<const N: usize>(gap: &str, texts: [Option<String>; N]) -> String {
    itertools::join(texts.into_iter().flatten().filter(|text| !text.is_empty()), gap)
}
