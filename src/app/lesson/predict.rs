//! Predict, then reveal. The methods that move through the search return where its cursor should go.

use serde::{Deserialize, Serialize};

use super::score::{Score, Topic};
use crate::picture::Pointed;
use crate::scenario::{Ask, Asking, Bookmark, Question};
use crate::search::{Cursor, Recording};
use crate::study::{Choice, Quiz, Searches};

/// A question, and how far the user has got with it.
#[derive(Clone)]
pub(crate) struct QuestionInProgress {
    pub quiz: Quiz,
    pub picks: Vec<Choice>,
    pub is_revealed: bool,
    /// Whether the picks count towards the score. A teacher who only reveals has not answered.
    pub is_answered: bool,
    /// The cursor of the bookmark that asks it.
    pub bookmark: Option<Cursor>,
    /// A teacher wrote its answer for another search, so nobody knows which choice is right in this one.
    has_stale_key: bool,
}

impl QuestionInProgress {
    fn new(quiz: Quiz, bookmark: Option<Cursor>) -> Self {
        Self { quiz, picks: Vec::new(), is_revealed: false, is_answered: false, bookmark, has_stale_key: false }
    }

    /// The teacher's own question at `bookmark`, if it has one.
    fn own(bookmark: &Bookmark) -> Option<Self> {
        let quiz = Quiz::own(bookmark.own_question()?, bookmark.cursor);
        Some(Self { has_stale_key: bookmark.stale, ..Self::new(quiz, Some(bookmark.cursor)) })
    }

    pub fn is_own(&self) -> bool {
        self.quiz.kind().is_none()
    }

    /// The search that it is about.
    pub fn recording<'a>(&self, searches: &'a Searches) -> &'a Recording {
        searches.still_running_at(self.quiz.revealed_at.pop)
    }

    /// Whether `searches` would give this very question.
    pub fn is_about(&self, searches: &Searches) -> bool {
        let pop = self.quiz.revealed_at.pop;
        self.quiz.kind().is_none_or(|kind| quiz_about(searches, pop, kind).as_ref() == Some(&self.quiz))
    }

    fn topic(&self) -> Topic {
        if self.is_own() {
            Topic::Own(self.quiz.asked_at)
        } else {
            Topic::Pop { pop: self.quiz.revealed_at.pop, asked_at: self.quiz.asked_at }
        }
    }
}

#[derive(Default)]
pub(crate) struct Predict {
    /// One question follows another. Off, a bookmark can still ask one.
    is_on: bool,
    asking: Option<QuestionInProgress>,
    score: Score,
    /// The kinds of question take turns from pop to pop. This is the kind that pop 0 would have.
    first_kind: usize,
}

/// All of [`Predict`], in a form that holds nothing of a search, and so can wait for one or outlast a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    is_on: bool,
    question: Option<KeptQuestion>,
    score: Score,
    first_kind: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct KeptQuestion {
    kind: Asking,
    asked_at: Cursor,
    /// Places among the choices.
    picks: Vec<usize>,
    is_revealed: bool,
    is_answered: bool,
}

impl Progress {
    /// For a link that was copied at a question.
    pub fn of_question(kind: Asking, asked_at: Cursor) -> Self {
        let question = KeptQuestion { kind, asked_at, picks: Vec::new(), is_revealed: false, is_answered: false };
        Self { question: Some(question), ..Self::default() }
    }

    /// How far the searches must have been recorded before it can be taken up.
    pub fn pops_needed(&self) -> u32 {
        self.question.as_ref().map_or(0, |question| question.asked_at.pop.saturating_add(1))
    }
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

    /// Its first question will be about the pop after `cursor`. A note's open question stays open.
    pub fn start(&mut self, cursor: Cursor) {
        self.asking.take_if(|asking| asking.is_revealed);
        self.is_on = true;
        self.score.start_at(cursor);
        self.give_turn(cursor.pop + 1, Question::NextPop);
    }

    /// An open question goes back to before its pop.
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

    /// It holds the texts as they were when it was asked, so it goes when they may have been edited.
    pub fn drop_own_question(&mut self) {
        self.asking.take_if(|asking| asking.is_own());
    }

    pub fn drop_question(&mut self) {
        self.asking = None;
    }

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
        let pop = cursor.pop + 1;
        let kind = Question::ALL[(self.first_kind + pop as usize) % Question::ALL.len()];
        self.ask(self.is_on.then(|| quiz_about(searches, pop, kind)).flatten(), None)
    }

    /// Asks another kind of question, whose answer the open one has not put on screen. If this pop has none left,
    /// Predict goes on to the next pop, and a bookmark's question stays.
    pub fn ask_another(&mut self, searches: &Searches) -> Option<Cursor> {
        let asking = self.open_question().filter(|asking| !asking.is_own())?;
        let pop = asking.quiz.revealed_at.pop;
        let bookmark = asking.bookmark;
        let kind = asking.quiz.kind()?;
        let later_kinds = Question::ALL.iter().skip_while(|&&each| each != kind).skip(1);
        let mut later =
            later_kinds.filter_map(|&each| quiz_about(searches, pop, each).filter(|quiz| quiz.kind() == Some(each)));
        let of_next_pop = || quiz_about(searches, pop + 1, Question::NextPop).filter(|_| bookmark.is_none());
        let quiz = later.next().or_else(of_next_pop)?;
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
        let pop = self.asking().filter(|_| self.is_on)?.quiz.revealed_at.pop;
        Some(pop.saturating_sub(1 + u32::from(self.is_asking())).into())
    }

    pub fn reveal(&mut self, searches: &Searches) -> Option<Cursor> {
        let asking = self.asking.as_mut()?;
        asking.is_revealed = true;
        let is_right = asking.is_answered.then(|| asking.quiz.is_right(&asking.picks, asking.recording(searches)));
        self.score.reveal(asking.topic(), is_right);
        Some(asking.bookmark.unwrap_or(asking.quiz.revealed_at))
    }

    /// A state answers at once. Moves are ticked one by one, since several may be right.
    pub fn pick(&mut self, searches: &Searches, choice: Choice) -> Option<Cursor> {
        let asking = self.asking.as_mut().filter(|asking| !asking.is_revealed)?;
        match (choice, asking.quiz.kind()) {
            (Choice::Move(_), Some(Question::Queued)) => {
                match asking.picks.iter().position(|pick| *pick == choice) {
                    Some(index) => _ = asking.picks.remove(index),
                    None => asking.picks.push(choice),
                }
                asking.is_answered = !asking.picks.is_empty();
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
                let attempt = attempts.iter().find(|each| each.outcome.state() == Some(spot.state));
                attempt.map(|each| Choice::Move(each.step))
            }
            (Pointed::State(spot), _) => Some(Choice::State(spot.state)),
            (Pointed::Cell(_) | Pointed::Page(_) | Pointed::Cost, _) => None,
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn progress(&self) -> Progress {
        let keep = |asking: &QuestionInProgress| {
            let place_of = |pick| asking.quiz.choices.iter().position(|choice| choice == pick);
            // A state that was clicked in a pane has no place. It is in the score, and only its verdict is lost.
            let picks: Option<Vec<usize>> = asking.picks.iter().map(place_of).collect();
            KeptQuestion {
                kind: Asking::of(&asking.quiz.question),
                asked_at: asking.quiz.asked_at,
                is_revealed: asking.is_revealed,
                is_answered: asking.is_answered && picks.is_some(),
                picks: picks.unwrap_or_default(),
            }
        };
        Progress {
            is_on: self.is_on,
            question: self.asking().map(keep),
            score: self.score.clone(),
            first_kind: self.first_kind,
        }
    }

    /// A question that these searches and `bookmarks` do not have is left out.
    pub fn resume(progress: Progress, searches: &Searches, bookmarks: &[Bookmark]) -> Self {
        let Progress { is_on, question, score, first_kind } = progress;
        let asking = question.and_then(|kept| {
            // Predict's questions belong to no bookmark, even if one asks the same.
            let is_from_predict = is_on && kept.kind.question().is_some();
            kept.asked_again(searches, if is_from_predict { &[] } else { bookmarks })
        });
        Self { is_on, asking, score, first_kind: first_kind % Question::ALL.len() }
    }
}

impl KeptQuestion {
    fn asked_again(self, searches: &Searches, bookmarks: &[Bookmark]) -> Option<QuestionInProgress> {
        let fresh = match self.kind.question() {
            None => {
                let bookmark =
                    bookmarks.iter().find(|each| searches.settled(each.cursor) == searches.settled(self.asked_at))?;
                QuestionInProgress::own(bookmark)?
            }
            Some(kind) => {
                // Only the question of which state comes next is asked before its pop has begun.
                let pop = self.asked_at.pop.saturating_add(u32::from(kind == Question::NextPop));
                let quiz = quiz_about(searches, pop, kind).filter(|quiz| quiz.asked_at == self.asked_at)?;
                let asks_it =
                    |each: &&Bookmark| each.cursor.pop == pop && matches!(each.question, Some(Ask::Search(_)));
                QuestionInProgress::new(quiz, bookmarks.iter().find(asks_it).map(|each| each.cursor))
            }
        };
        let picks = self.picks.iter().map(|&place| fresh.quiz.choices.get(place).copied()).collect::<Option<_>>()?;
        Some(QuestionInProgress { picks, is_revealed: self.is_revealed, is_answered: self.is_answered, ..fresh })
    }
}

fn quiz_about(searches: &Searches, pop: u32, kind: Question) -> Option<Quiz> {
    Quiz::about(searches.still_running_at(pop), pop, kind)
}
