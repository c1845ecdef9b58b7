//! Comparisons, checked traces and quizzes in words.

use itertools::Itertools as _;

use super::{Lang, t};
use crate::puzzle::{Puzzle, Schema, SizeLine};
use crate::scenario::{Ask, OwnQuestion, Question};
use crate::search::{Discipline, MoveOutcome, Recording};
use crate::study::{Checked, Choice, FirstError, Judgement, Quiz, Searches, TraceError, Unnamed, is_numbered_freely};

impl Lang {
    /// What the change comes to, once both searches have ended.
    pub fn judgement(self, searches: &Searches) -> Option<String> {
        Some(self.answers_compared(searches.own().puzzle()?.schema(), searches.judgement()?))
    }

    fn answers_compared(self, schema: &Schema, judgement: Judgement) -> String {
        match judgement {
            Judgement::WrongAnswer { right, changed } => {
                t!(self, "verdict-wrong", right = schema.printed(right), changed = schema.printed(changed))
            }
            Judgement::GaveUp { right } => t!(self, "verdict-gave-up", right = schema.printed(right)),
            Judgement::NoDifference { answer } => t!(self, "verdict-same", answer = schema.printed(answer)),
            Judgement::RightAnswer { answer, right_pops, changed_pops } => {
                let answer = schema.printed(answer);
                let times = f64::from(changed_pops) / f64::from(right_pops.max(1));
                let times = format!("{times:.*}", if times < 10.0 { 2 } else { 0 });
                let changed = self.count(changed_pops);
                t!(self, "verdict-right", answer, times, changed, right = self.count(right_pops))
            }
        }
    }

    /// Where the first error is, or that there is none.
    pub fn check_headline(self, checked: &Checked) -> String {
        let Some(finding) = &checked.first_error else {
            return t!(self, "check-clean", count = self.count(checked.pops));
        };
        match checked.error_line {
            Some(line) => t!(self, "check-at-pop", pop = finding.pop, line),
            None => t!(self, "check-at-end", pop = checked.pops),
        }
    }

    /// How the numbers were read.
    pub fn assumptions(self, checked: &Checked) -> String {
        let schema = checked.puzzle.schema();
        let (axes, reading, numbering) = (&schema.axes, &checked.reading, checked.reading.numbering);
        let printed =
            (0..).zip(axes.fields()).filter(|(axis, _)| reading.hidden != Some(*axis)).map(|(_, field)| field);
        let numbered = printed.filter(|field| is_numbered_freely(field)).flat_map(|field| match field.value_names() {
            Some(names) if let Some(unnamed) = reading.unnamed => {
                let id = if unnamed == Unnamed::InTurn { "assumed-in-turn" } else { "assumed-by-cell" };
                [Some(t!(self, id, name = self.phrase(names[names.len() - 1]))), None]
            }
            Some(names) => {
                let first = u64::from(numbering.from_one) + if numbering.flipped { field.len - 1 } else { 0 };
                [Some(t!(self, "assumed-choice", axis = field.name, value = first, name = self.phrase(names[0]))), None]
            }
            _ => [
                numbering.flipped.then(|| t!(self, "assumed-counts-down", axis = field.name)),
                numbering.from_one.then(|| t!(self, "assumed-counts-from-one", axis = field.name)),
            ],
        });
        let columns =
            t!(self, "assumed-columns", columns = reading.column_list(axes), base = u8::from(reading.from_one));
        let others = [
            reading.hidden.map(|axis| t!(self, "assumed-hidden", axis = axes.fields()[axis].name)),
            (reading.first_depth != 0).then(|| t!(self, "assumed-first-depth", depth = reading.first_depth)),
            checked.answer.map(|answer| t!(self, "assumed-answer", answer = schema.printed(answer))),
            (checked.skipped_lines > 0).then(|| t!(self, "assumed-skipped", count = checked.skipped_lines)),
        ];
        [Some(columns)].into_iter().chain(numbered).chain(others).flatten().join(" ")
    }

    pub fn repeats(self, checked: &Checked) -> Option<String> {
        checked.repeats.map(|(count, pop)| t!(self, "check-repeats", count = self.count(count), pop))
    }

    pub fn trace_error(self, puzzle: &Puzzle, error: &TraceError) -> String {
        let axes = puzzle.axes().names().join(",");
        match error {
            // Lines of one number are not taken for pops.
            TraceError::NoPops if puzzle.axes().fields().len() == 1 => {
                t!(self, "trace-no-pops", axes = format!("depth,{axes}"))
            }
            TraceError::NoPops => t!(self, "trace-no-pops", axes),
            TraceError::Width { line, found } => t!(self, "trace-width", line, found, axes),
            TraceError::Ragged { line, .. } if puzzle.board().format().size_line == SizeLine::SquareEnds => {
                t!(self, "trace-several-cases", line)
            }
            TraceError::Ragged { line, expected, found } => {
                t!(self, "trace-ragged", line, expected, found)
            }
            TraceError::Columns(given) => t!(self, "trace-columns", given, axes),
            TraceError::Ambiguous(verdicts) => {
                let verdict = |(list, FirstError { pop, error }): &(String, FirstError)| {
                    t!(self, "trace-if-columns", list, pop, error = self.pop_error_and_cause(puzzle, error))
                };
                std::iter::once(t!(self, "trace-ambiguous")).chain(verdicts.iter().map(verdict)).join("\n")
            }
        }
    }

    pub fn question(self, quiz: &Quiz) -> String {
        let step = quiz.step.map(|step| self.towards(step)).unwrap_or_default();
        match &quiz.question {
            Ask::Search(question) => t!(self, &format!("question-{}", question.name()), step),
            Ask::Own(own) => own.question.shown(self.code()).trim().to_owned(),
        }
    }

    pub fn choice(self, recording: &Recording, quiz: &Quiz, choice: Choice) -> String {
        match choice {
            Choice::Move(step) => self.step(step),
            Choice::NoMove => t!(self, "choice-none"),
            Choice::Nth(index) => {
                let text = quiz.question.own().and_then(|own| own.choices.get(index));
                format!("{})  {}", index + 1, text.map_or("", |text| text.shown(self.code()).trim()))
            }
            Choice::State(state) if quiz.kind() == Some(Question::Marked) => {
                recording.projection().subscript(state).replacen(recording.projection().name(), "", 1)
            }
            Choice::State(state) => self.state(recording.axes(), state),
        }
    }

    /// Why the right answer is right.
    pub fn reason(self, recording: &Recording, quiz: &Quiz) -> String {
        let name = |state| self.state(recording.axes(), state);
        let question = match &quiz.question {
            Ask::Search(question) => question,
            Ask::Own(own) => return self.own_answer(own, "quiz-answer"),
        };
        match (question, quiz.right.as_slice()) {
            (Question::NextPop, &[Choice::State(state)]) if recording.is_used_as(Discipline::Heap) => {
                t!(self, "reason-heap", state = name(state))
            }
            (Question::NextPop, &[Choice::State(state)]) if recording.is_stack() => {
                t!(self, "reason-top", state = name(state))
            }
            (Question::NextPop, &[Choice::State(state)])
                if recording.was_pushed_front(recording.popped(quiz.revealed_at.pop).id) =>
            {
                t!(self, "reason-pushed-front", state = name(state))
            }
            (Question::NextPop, &[Choice::State(state)]) => t!(self, "reason-front", state = name(state)),
            (Question::Marked, &[Choice::State(state)]) => {
                t!(self, "reason-marked", state = name(state), cell = recording.projection().subscript(state))
            }
            (_, moves) => {
                let queued = moves.iter().map(|&each| self.choice(recording, quiz, each)).join(", ");
                let attempts = recording.pop(quiz.revealed_at.pop).attempts;
                let winning = attempts
                    .last()
                    .filter(|last| last.outcome == MoveOutcome::Wins)
                    .map(|last| self.towards(last.step));
                match (moves, winning) {
                    ([], None) => t!(self, "reason-none-queued"),
                    (_, None) if recording.keeps_best_depth() => t!(self, "reason-cheaper", moves = queued),
                    (_, None) => t!(self, "reason-queued", moves = queued),
                    ([], Some(step)) => t!(self, "reason-none-before-win", step),
                    (_, Some(step)) => t!(self, "reason-queued-before-win", moves = queued, step),
                }
            }
        }
    }

    /// The answer and the reason that a teacher wrote for another search than the one on screen.
    pub fn stale_answer(self, own: &OwnQuestion) -> String {
        self.own_answer(own, "quiz-stale-answer")
    }

    fn own_answer(self, own: &OwnQuestion, message: &str) -> String {
        let [answer, reason] = [own.right_answer(), &own.reason].map(|text| text.shown(self.code()).trim());
        let answer = if own.choices.is_empty() { answer.to_owned() } else { format!("{})  {answer}", own.right + 1) };
        let stop = if answer.ends_with(['.', '!', '?']) { "" } else { "." };
        let answer = (!answer.is_empty()).then(|| t!(self, message, answer) + stop);
        format!("{} {reason}", answer.unwrap_or_default()).trim().to_owned()
    }

    /// What is wrong with the first wrong pick, or with the first that is missing.
    pub fn correction(self, recording: &Recording, quiz: &Quiz, picks: &[Choice]) -> Option<String> {
        let extra = picks.iter().find(|pick| !quiz.right.contains(pick));
        match *extra.or_else(|| quiz.right.iter().find(|right| !picks.contains(right)))? {
            Choice::NoMove | Choice::Nth(_) => None,
            Choice::State(state) => {
                let history = self.history(&recording.at(quiz.asked_at), state, None);
                Some(t!(self, "correction-state", state = self.state(recording.axes(), state), history))
            }
            Choice::Move(step) => {
                let moment = recording.at(quiz.revealed_at);
                let Some(&attempt) = moment.attempts().iter().find(|attempt| attempt.step == step) else {
                    return Some(t!(self, "correction-untried", step = self.step(step)));
                };
                Some(match attempt.outcome {
                    MoveOutcome::Seen(state) => {
                        let pop = moment.marked_at(moment.mark_for(state)?);
                        let state = self.state(recording.axes(), state);
                        t!(self, "correction-marked", step = self.towards(step), state, pop)
                    }
                    _ => format!("{}: {}.", self.step(step), self.outcome(recording, moment.current()?.state, attempt)),
                })
            }
        }
    }
}
