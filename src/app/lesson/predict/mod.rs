//! Predict, then reveal. The methods that move through the search return where its cursor should go.

mod progress;
mod question;
mod score;

#[cfg(any(test, target_arch = "wasm32"))]
use progress::KeptQuestion;
pub(crate) use progress::Progress;
pub(crate) use question::QuestionInProgress;
use question::quiz_about;
use score::Score;

use crate::picture::Pointed;
use crate::scenario::{Ask, Bookmark, Question};
use crate::search::Cursor;
use crate::study::{Choice, Quiz, Searches};

#[derive(Default)]
pub(crate) struct Predict {
    /// Whether one question follows another. While this is off, a bookmark can still ask one.
    is_on: bool,
    asking: Option<QuestionInProgress>,
    score: Score,
    /// The kinds of question take turns from pop to pop. This is the kind that pop 0 would have.
    first_kind: usize,
}

impl Predict {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn asking(&self) -> Option<&QuestionInProgress> {
        self.asking.as_ref()
    }

    /// The question on screen, until its answer is out.
    pub fn open_question(&self) -> Option<&QuestionInProgress> {
        self.asking().filter(|asking| !asking.is_revealed)
    }

    pub fn is_asking(&self) -> bool {
        self.open_question().is_some()
    }

    pub fn hides_future(&self) -> bool {
        self.is_on || self.is_asking()
    }

    /// How many answers were right, and how many there were.
    pub fn score(&self) -> Option<(u32, u32)> {
        self.score.so_far()
    }

    /// Returns the score, and starts a new one.
    pub fn take_score(&mut self) -> Option<(u32, u32)> {
        std::mem::take(&mut self.score).so_far()
    }

    /// Whether the answer to the open question has been on screen, so that it cannot score.
    pub fn is_repeating(&self) -> bool {
        self.open_question().is_some_and(|asking| self.score.has_shown(asking.topic()))
    }

    /// The search has come to `cursor`. Outside of questions anything may be looked at, and is not held against anyone.
    pub fn note_shown(&mut self, cursor: Cursor) {
        if self.is_on || self.asking.is_some() {
            self.score.note_shown(cursor);
        }
    }

    /// A step back is about to ask what the screen shows at `cursor`.
    pub fn note_answer_shown(&mut self, cursor: Cursor) {
        self.score.note_shown(cursor);
    }

    /// Turns Predict on. Its first question will be about the pop after `cursor`. A note's open question stays open.
    pub fn start(&mut self, cursor: Cursor) {
        self.asking.take_if(|asking| asking.is_revealed);
        self.is_on = true;
        self.score.start_at(cursor);
        self.give_turn(cursor.pop + 1, Question::NextPop);
    }

    /// Turns Predict off. If a question about a pop is open, the cursor goes back to before that pop.
    pub fn stop(&mut self) -> Option<Cursor> {
        let about_a_pop = self.open_question().filter(|asking| !asking.is_own());
        let before = about_a_pop.map(|asking| (asking.quiz.revealed_at.pop - 1).into());
        self.is_on = false;
        self.asking = None;
        before
    }

    pub fn restore(&mut self, asking: Option<QuestionInProgress>) {
        self.asking = asking;
    }

    /// Drops a teacher's question before its texts are edited, since it holds them as they were when it was asked.
    pub fn drop_own_question(&mut self) {
        self.asking.take_if(|asking| asking.is_own());
    }

    pub fn drop_question(&mut self) {
        self.asking = None;
    }

    /// Asks the question of `bookmark`, if it has one.
    pub fn ask_for(&mut self, searches: &Searches, bookmark: &Bookmark) -> Option<Cursor> {
        match bookmark.question.as_ref()? {
            Ask::Search(kind) => self.ask(quiz_about(searches, bookmark.cursor.pop, *kind), Some(bookmark.cursor)),
            Ask::Own(_) => {
                self.asking = QuestionInProgress::own(bookmark);
                Some(bookmark.cursor)
            }
        }
    }

    fn ask(&mut self, quiz: Option<Quiz>, bookmark: Option<Cursor>) -> Option<Cursor> {
        self.asking = quiz.map(|quiz| QuestionInProgress::new(quiz, bookmark));
        self.asking().map(|asking| asking.quiz.asked_at)
    }

    /// While Predict is on, asks about the pop after `cursor`.
    pub fn ask_after(&mut self, searches: &Searches, cursor: Cursor) -> Option<Cursor> {
        if !self.is_on {
            self.drop_question();
            return None;
        }
        let pop = cursor.pop + 1;
        let kind = Question::ALL[(self.first_kind + pop as usize) % Question::ALL.len()];
        self.ask(quiz_about(searches, pop, kind), None)
    }

    /// Asks another kind of question, whose answer the open one has not put on screen. If this pop has none left,
    /// Predict goes on to the next pop, and a bookmark's question stays.
    pub fn ask_another(&mut self, searches: &Searches) -> Option<Cursor> {
        let asking = self.open_question()?;
        let pop = asking.quiz.revealed_at.pop;
        let bookmark = asking.bookmark;
        let quiz = match quiz_of_later_kind(searches, pop, asking.quiz.kind()?) {
            Some(quiz) => quiz,
            None if bookmark.is_some() => return None,
            None => quiz_about(searches, pop + 1, Question::NextPop)?,
        };
        self.give_turn(quiz.revealed_at.pop, quiz.kind()?);
        self.ask(Some(quiz), bookmark)
    }

    /// Shifts the turns so that `pop` has this `kind`.
    fn give_turn(&mut self, pop: u32, kind: Question) {
        let kinds = Question::ALL.len();
        self.first_kind = (kind as usize + kinds - pop as usize % kinds) % kinds;
    }

    /// Reveals, or asks the next question. `None` if the step is an ordinary one.
    pub fn step_forward(&mut self, searches: &Searches, cursor: Cursor) -> Option<Cursor> {
        if self.is_asking() { self.reveal(searches) } else { self.ask_after(searches, cursor) }
    }

    /// Where a step back goes while Predict is on: to before the last question.
    pub fn step_back(&self) -> Option<Cursor> {
        if !self.is_on {
            return None;
        }
        let pop = self.asking()?.quiz.revealed_at.pop;
        // From an answer it goes back to that question, and from a question to the one before.
        let pops_back = if self.is_asking() { 2 } else { 1 };
        Some(pop.saturating_sub(pops_back).into())
    }

    pub fn reveal(&mut self, searches: &Searches) -> Option<Cursor> {
        let asking = self.asking.as_mut()?;
        asking.is_revealed = true;
        let is_right = asking.verdict(asking.recording(searches));
        self.score.reveal(asking.topic(), is_right);
        Some(asking.bookmark.unwrap_or(asking.quiz.revealed_at))
    }

    /// A state answers at once. Moves are ticked one by one, since several may be right.
    pub fn pick(&mut self, searches: &Searches, choice: Choice) -> Option<Cursor> {
        let asking = self.asking.as_mut().filter(|asking| !asking.is_revealed)?;
        match (choice, asking.quiz.kind()) {
            (Choice::Move(_), Some(Question::Queued)) => {
                asking.toggle(choice);
                None
            }
            (Choice::State(_), Some(Question::NextPop | Question::Marked))
            | (Choice::NoMove, Some(Question::Queued))
            | (Choice::Nth(_), None) => {
                asking.picks = if choice == Choice::NoMove { Vec::new() } else { vec![choice] };
                asking.is_answered = !asking.has_stale_key;
                self.reveal(searches)
            }
            _ => None,
        }
    }

    /// The answer that a click in a pane stands for.
    pub fn choice_at(&self, searches: &Searches, pointed: Pointed) -> Option<Choice> {
        let asking = self.open_question()?;
        match (pointed, asking.quiz.kind()?) {
            // A watched program numbers its states in its own way.
            (Pointed::State(spot), _) if !searches.shares_ids(spot.side, searches.own_side()) => None,
            (Pointed::Move(step), _) => Some(Choice::Move(step)),
            (Pointed::State(spot), Question::Queued) => {
                let attempts = asking.recording(searches).pop(asking.quiz.revealed_at.pop).attempts;
                let attempt = attempts.iter().find(|attempt| attempt.outcome.state() == Some(spot.state));
                attempt.map(|attempt| Choice::Move(attempt.step))
            }
            (Pointed::State(spot), _) => Some(Choice::State(spot.state)),
            (Pointed::Cell(_) | Pointed::Page(_) | Pointed::Cost, _) => None,
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn progress(&self) -> Progress {
        Progress {
            is_on: self.is_on,
            question: self.asking().map(KeptQuestion::of),
            score: self.score.clone(),
            first_kind: self.first_kind,
        }
    }

    /// Takes up `progress`. A question that these searches and `bookmarks` do not have is left out.
    pub fn resume(progress: Progress, searches: &Searches, bookmarks: &[Bookmark]) -> Self {
        let Progress { is_on, question, score, first_kind } = progress;
        let asking = match question {
            // Predict's questions belong to no bookmark, even if one asks the same.
            Some(kept) if is_on && !kept.is_own() => kept.asked_again(searches, &[]),
            Some(kept) => kept.asked_again(searches, bookmarks),
            None => None,
        };
        Self { is_on, asking, score, first_kind: first_kind % Question::ALL.len() }
    }
}

/// The first question that can be asked about `pop`, among the kinds that come after `current`.
fn quiz_of_later_kind(searches: &Searches, pop: u32, current: Question) -> Option<Quiz> {
    let mut later_kinds = Question::ALL.iter().skip_while(|&&kind| kind != current).skip(1);
    later_kinds.find_map(|&kind| quiz_about(searches, pop, kind).filter(|quiz| quiz.kind() == Some(kind)))
}
