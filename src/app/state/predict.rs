//! Predict, then reveal.

use super::{Panel, State};
use crate::picture::Pointed;
use crate::scenario::Question;
use crate::search::Cursor;
use crate::study::{Choice, Quiz};

pub(in crate::app) struct Asking {
    pub quiz: Quiz,
    pub picks: Vec<Choice>,
    pub is_revealed: bool,
    /// Whether the picks count. A teacher who only reveals has not answered.
    pub is_answered: bool,
    /// Of the bookmark that asks it.
    bookmark: Option<Cursor>,
}

#[derive(Default)]
pub(in crate::app) struct Predict {
    /// One question follows another. Off, a bookmark can still ask one.
    pub is_on: bool,
    pub asking: Option<Asking>,
    pub right: u32,
    pub answered: u32,
    turn: usize,
}

impl Predict {
    /// The question on screen, until its answer is out.
    pub fn open_question(&self) -> Option<&Asking> {
        self.asking.as_ref().filter(|asking| !asking.is_revealed)
    }

    pub fn is_asking(&self) -> bool {
        self.open_question().is_some()
    }

    pub fn hides_future(&self) -> bool {
        self.is_on || self.is_asking()
    }

    pub(super) fn pop_asked_about(&self) -> Option<u32> {
        self.asking.as_ref().map(|asking| asking.quiz.revealed_at.pop)
    }

    pub(super) fn drop_question(&mut self) {
        self.asking = None;
    }
}

impl State {
    pub(super) fn toggle_predict(&mut self) {
        if self.predict.is_on {
            return self.stop_predicting();
        }
        self.predict = Predict { is_on: true, ..Predict::default() };
        self.panel.take_if(|panel| *panel == Panel::Edit);
        self.seek(if self.is_at_end() { 0.into() } else { self.cursor() });
    }

    pub(super) fn stop_predicting(&mut self) {
        if let Some(pop) = self.predict.pop_asked_about().filter(|_| self.predict.is_asking()) {
            self.move_cursor((pop - 1).into(), false);
        }
        self.predict = Predict::default();
    }

    pub(super) fn ask_if_predicting(&mut self) {
        if self.predict.is_on {
            self.ask(self.cursor().pop + 1, Question::ALL[self.predict.turn % Question::ALL.len()], None);
        }
    }

    pub(super) fn ask(&mut self, pop: u32, question: Question, bookmark: Option<Cursor>) {
        let quiz = self.searches().and_then(|searches| Quiz::about(searches.own(), pop, question));
        if let Some(quiz) = &quiz {
            self.move_cursor(quiz.asked_at, true);
        }
        self.predict.asking =
            quiz.map(|quiz| Asking { quiz, picks: Vec::new(), is_revealed: false, is_answered: false, bookmark });
    }

    pub(super) fn ask_other_question(&mut self) {
        if let Some(asking) = self.predict.open_question() {
            let (pop, bookmark) = (asking.quiz.revealed_at.pop, asking.bookmark);
            self.predict.turn += 1;
            self.ask(pop, Question::ALL[self.predict.turn % Question::ALL.len()], bookmark);
        }
    }

    /// Reveals, or asks the next question. False if the step is an ordinary one.
    pub(super) fn advance_quiz(&mut self) -> bool {
        if self.predict.is_asking() {
            self.reveal();
            return true;
        }
        self.predict.drop_question();
        self.predict.turn += 1;
        self.ask_if_predicting();
        self.predict.is_asking()
    }

    pub(super) fn reveal(&mut self) {
        let (Some(asking), Ok(searches)) = (&mut self.predict.asking, &self.searches) else { return };
        asking.is_revealed = true;
        if asking.is_answered {
            self.predict.answered += 1;
            self.predict.right += u32::from(asking.quiz.is_right(&asking.picks, searches.own()));
        }
        let cursor = asking.bookmark.unwrap_or(asking.quiz.revealed_at);
        self.move_cursor(cursor, true);
    }

    /// A state answers at once. Moves are ticked one by one, since several may be right.
    pub(super) fn pick(&mut self, choice: Choice) {
        let Some(asking) = self.predict.asking.as_mut().filter(|asking| !asking.is_revealed) else { return };
        match (choice, asking.quiz.question == Question::Queued) {
            (Choice::Move(_), true) => {
                match asking.picks.iter().position(|pick| *pick == choice) {
                    Some(index) => drop(asking.picks.remove(index)),
                    None => asking.picks.push(choice),
                }
                asking.is_answered = !asking.picks.is_empty();
            }
            (Choice::State(_), false) | (Choice::NoMove, true) => {
                asking.picks = Some(choice).into_iter().filter(|choice| *choice != Choice::NoMove).collect();
                asking.is_answered = true;
                self.reveal();
            }
            _ => {}
        }
    }

    pub(super) fn pick_pointed(&mut self, pointed: Pointed) {
        let (Some(asking), Some(searches)) = (&self.predict.asking, self.searches()) else { return };
        let choice = match (pointed, asking.quiz.question) {
            (Pointed::Move(step), _) => Some(Choice::Move(step)),
            (Pointed::State(spot), Question::Queued) => {
                let attempts = searches.own().pop(asking.quiz.revealed_at.pop).attempts;
                attempts
                    .iter()
                    .find(|each| each.verdict.state() == Some(spot.state))
                    .map(|each| Choice::Move(each.step))
            }
            (Pointed::State(spot), _) => Some(Choice::State(spot.state)),
            (Pointed::Cell(_), _) => None,
        };
        choice.into_iter().for_each(|choice| self.pick(choice));
    }
}
