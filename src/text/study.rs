//! Comparisons, checked traces and quizzes in words.

use itertools::Itertools as _;

use super::{Lang, t};
use crate::puzzle::{Field, Move, Names, Puzzle, Schema, SizeLine, StateId, Variation};
use crate::scenario::{Ask, OwnQuestion, Question};
use crate::search::{Discipline, Moment, MoveOutcome, Recording};
use crate::study::{Checked, Choice, FirstError, Judgement, Quiz, Searches, TraceError, Unnamed, is_numbered_freely};

impl Lang {
    /// What the change comes to, once both searches have ended.
    pub fn judgement(self, searches: &Searches) -> Option<String> {
        Some(self.answers_compared(searches.own().puzzle()?.schema(), searches.judgement()?))
    }

    fn answers_compared(self, schema: &Schema, judgement: Judgement) -> String {
        match judgement {
            // The cells of the picture hold depths, which such an answer is one more than.
            Judgement::WrongAnswer { right, changed } if schema.answer_offset != 0 && right.min(changed) > 0 => {
                let [right_depth, changed_depth] = [right, changed].map(|answer| answer - schema.answer_offset);
                t!(self, "verdict-wrong-depth", right, changed, right_depth, changed_depth)
            }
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

    /// How the numbers of a trace were read.
    pub fn assumptions(self, checked: &Checked) -> String {
        let schema = checked.puzzle.schema();
        let axes = &schema.axes;
        let reading = &checked.reading;

        let base = u8::from(reading.from_one);
        let has_names = axes.vertex_names().is_some_and(|names| !matches!(names, Names::Numbers { first: 0 | 1, .. }));
        let id = if has_names { "assumed-named-columns" } else { "assumed-columns" };
        let mut sentences = vec![t!(self, id, columns = reading.column_list(axes), base)];
        for (axis, field) in axes.fields().iter().enumerate() {
            if reading.hidden != Some(axis) && is_numbered_freely(field) {
                sentences.extend(self.assumed_numbering(checked, field));
            }
        }
        if let Some(axis) = reading.hidden {
            sentences.push(t!(self, "assumed-hidden", axis = axes.fields()[axis].name));
        }
        if reading.first_depth != 0 {
            sentences.push(t!(self, "assumed-first-depth", depth = reading.first_depth));
        }
        if let Some(answer) = checked.answer {
            sentences.push(t!(self, "assumed-answer", answer = schema.printed(answer)));
        }
        if checked.skipped_lines > 0 {
            sentences.push(t!(self, "assumed-skipped", count = checked.skipped_lines));
        }
        sentences.join(" ")
    }

    /// How the values of a field were taken to be numbered.
    fn assumed_numbering(self, checked: &Checked, field: &Field) -> Vec<String> {
        let numbering = checked.reading.numbering;
        let Some(names) = field.value_names() else {
            let mut sentences = Vec::new();
            if numbering.flipped {
                sentences.push(t!(self, "assumed-counts-down", axis = field.name));
            }
            if numbering.from_one {
                sentences.push(t!(self, "assumed-counts-from-one", axis = field.name));
            }
            return sentences;
        };
        let last_name = || self.phrase(names[names.len() - 1]);
        let sentence = match checked.reading.unnamed {
            Some(Unnamed::InTurn) => t!(self, "assumed-in-turn", name = last_name()),
            Some(Unnamed::ByCell) => t!(self, "assumed-by-cell", name = last_name()),
            None => {
                let lowest = u64::from(numbering.from_one);
                let value = if numbering.flipped { lowest + field.len - 1 } else { lowest };
                t!(self, "assumed-choice", axis = field.name, value, name = self.phrase(names[0]))
            }
        };
        vec![sentence]
    }

    pub fn repeats(self, checked: &Checked) -> Option<String> {
        let repeats = checked.repeats?;
        Some(t!(self, "check-repeats", count = self.count(repeats.count), pop = repeats.first_pop))
    }

    pub fn trace_error(self, puzzle: &Puzzle, error: &TraceError) -> String {
        let axes = puzzle.axes().names().join(",");
        match error {
            // Lines of one number are not taken for pops.
            TraceError::NoPops | TraceError::Width { .. } if puzzle.axes().fields().len() == 1 => {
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
                let mut lines = vec![t!(self, "trace-ambiguous")];
                for (list, FirstError { pop, error }) in verdicts {
                    lines.push(t!(
                        self,
                        "trace-if-columns",
                        list,
                        pop,
                        error = self.pop_error_and_cause(puzzle, error)
                    ));
                }
                lines.join("\n")
            }
        }
    }

    pub fn question(self, recording: &Recording, quiz: &Quiz) -> String {
        let step = quiz.step.map(|step| self.towards(recording.axes(), step)).unwrap_or_default();
        match &quiz.question {
            Ask::Search(Question::NextPop) if recording.axes().is_on_graph() => t!(self, "question-next-pop-vertex"),
            Ask::Search(Question::Queued) if recording.axes().is_graph() => t!(self, "question-queued-vertex"),
            Ask::Search(question) => t!(self, &format!("question-{}", question.name()), step),
            Ask::Own(own) => own.question.shown(self.code()).trim().to_owned(),
        }
    }

    pub fn choice(self, recording: &Recording, quiz: &Quiz, choice: Choice) -> String {
        match choice {
            Choice::Move(Move { vertex: Some(vertex), .. }) => self.choice(recording, quiz, Choice::State(vertex)),
            Choice::Move(step) => self.step(recording.axes(), step),
            Choice::NoMove => t!(self, "choice-none"),
            Choice::Nth(index) => {
                let text = quiz.question.own().and_then(|own| own.choices.get(index));
                format!("{})  {}", index + 1, text.map_or("", |text| text.shown(self.code()).trim()))
            }
            Choice::State(state) if quiz.kind() == Some(Question::Marked) => {
                recording.projection().subscript(state).replacen(recording.projection().name(), "", 1)
            }
            // A bare number could not be told from the number of its key.
            Choice::State(state)
                if let [field] = recording.axes().fields()
                    && recording.puzzle().is_some()
                    && self.state(recording.axes(), state).parse::<i64>().is_ok() =>
            {
                format!("{} = {}", field.name, self.state(recording.axes(), state))
            }
            Choice::State(state) => self.state(recording.axes(), state),
        }
    }

    /// Why the right answer is right.
    pub fn reason(self, recording: &Recording, quiz: &Quiz) -> String {
        let question = match &quiz.question {
            Ask::Search(question) => question,
            Ask::Own(own) => return self.own_answer(own, "quiz-answer"),
        };
        match (question, quiz.right.as_slice()) {
            (Question::NextPop, &[Choice::State(state)]) => self.why_popped(recording, quiz.revealed_at.pop, state),
            (Question::Marked, &[Choice::State(state)]) => {
                let cell = recording.projection().subscript(state);
                t!(self, "reason-marked", state = self.state(recording.axes(), state), cell)
            }
            _ => self.why_queued(recording, quiz),
        }
    }

    fn why_popped(self, recording: &Recording, pop: u32, state: StateId) -> String {
        let state = self.state(recording.axes(), state);
        if recording.is_used_as(Discipline::Heap) {
            t!(self, "reason-heap", state)
        } else if recording.is_stack() {
            t!(self, "reason-top", state)
        } else if recording.was_pushed_front(recording.popped(pop).id) {
            t!(self, "reason-pushed-front", state)
        } else {
            t!(self, "reason-front", state)
        }
    }

    fn why_queued(self, recording: &Recording, quiz: &Quiz) -> String {
        let moves = quiz.right.iter().map(|&choice| self.choice(recording, quiz, choice)).join(", ");
        let attempts = recording.pop(quiz.revealed_at.pop).attempts;
        let winning = attempts.last().filter(|last| last.outcome == MoveOutcome::Wins);
        match winning.map(|last| self.towards(recording.axes(), last.step)) {
            Some(step) if quiz.right.is_empty() => t!(self, "reason-none-before-win", step),
            Some(step) => t!(self, "reason-queued-before-win", moves, step),
            None if recording.axes().is_graph() && quiz.right.is_empty() => t!(self, "reason-none-queued-vertex"),
            None if recording.axes().is_graph() && recording.variations().has(Variation::NoVisited) => {
                t!(self, "reason-all-vertices", moves)
            }
            None if recording.axes().is_graph() => t!(self, "reason-queued-vertex", moves),
            None if quiz.right.is_empty() => t!(self, "reason-none-queued"),
            None if recording.keeps_best_depth() => t!(self, "reason-cheaper", moves),
            None => t!(self, "reason-queued", moves),
        }
    }

    /// The answer and the reason that a teacher wrote for another search than the one on screen.
    pub fn stale_answer(self, own: &OwnQuestion) -> String {
        self.own_answer(own, "quiz-stale-answer")
    }

    /// The answer that a teacher wrote, in the words of `message`, and their reason.
    pub fn own_answer(self, own: &OwnQuestion, message: &str) -> String {
        let answer = own.right_answer().shown(self.code()).trim();
        let reason = own.reason.shown(self.code()).trim();
        let answer = if own.choices.is_empty() { answer.to_owned() } else { format!("{})  {answer}", own.right + 1) };
        if answer.is_empty() {
            return reason.to_owned();
        }
        let stop = if answer.ends_with(['.', '!', '?']) { "" } else { "." };
        format!("{}{stop} {reason}", t!(self, message, answer)).trim().to_owned()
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
            Choice::Move(step) => self.what_came_of(step, &recording.at(quiz.revealed_at)),
        }
    }

    fn what_came_of(self, step: Move, moment: &Moment<'_>) -> Option<String> {
        let recording = moment.recording;
        let Some(&attempt) = moment.attempts().iter().find(|attempt| attempt.step == step) else {
            return Some(t!(self, "correction-untried", step = self.step(recording.axes(), step)));
        };
        if let Some(sentence) = self.edge_sentence(moment, attempt).filter(|_| !attempt.outcome.is_queued()) {
            return Some(sentence);
        }
        if let MoveOutcome::Seen(state) = attempt.outcome {
            let pop = moment.marked_at(moment.mark_for(state)?);
            let state = self.state(recording.axes(), state);
            return Some(t!(self, "correction-marked", step = self.towards(recording.axes(), step), state, pop));
        }
        Some(format!(
            "{}: {}.",
            self.step(recording.axes(), step),
            self.outcome(recording, moment.current()?.state, attempt)
        ))
    }
}
