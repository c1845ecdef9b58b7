//! Comparisons, checked traces and quizzes in words.

use itertools::Itertools as _;

use super::{Lang, t};
use crate::input::FileError;
use crate::puzzle::{Puzzle, Role, Schema, SizeLine};
use crate::scenario::{Ask, OwnQuestion, Question};
use crate::search::{Discipline, MoveOutcome, PopOutcome, Recording};
use crate::study::{
    Checked, Choice, Difference, Divergence, Finding, Judgement, MAX_TRACE_BYTES, MAX_TRACE_LINES, PopError, Quiz,
    TraceError, Unnamed, is_numbered_freely,
};

impl Lang {
    pub fn difference(self, difference: Difference, right: &Recording, changed: &Recording) -> String {
        let name = |state| self.state(right.puzzle(), state);
        match difference.how {
            Divergence::SharesCell { state, by } => {
                t!(self, "parting-shares-cell", state = name(state), other = name(by))
            }
            Divergence::StrayMark { state, pop } => t!(self, "parting-stray-mark", state = name(state), pop),
            Divergence::KeepsFirstMark(state) => t!(self, "parting-first-mark", state = name(state)),
            Divergence::OtherStarts => {
                let [right, changed] = [right, changed].map(|each| {
                    let starts = each.queued_by(0).take(3).map(|id| name(each.entry(id).state));
                    starts.chain((each.queued_by(0).len() > 3).then(|| "…".to_owned())).join(", ")
                });
                t!(self, "parting-starts", right, changed)
            }
            Divergence::Requeues(state) => t!(self, "parting-requeues", state = name(state)),
            Divergence::OtherRule { right: ours, changed: theirs } => {
                let from = right.popped(difference.cursor.pop).state;
                let (step, ours, theirs) =
                    (self.towards(ours.step), self.outcome(right, from, ours), self.outcome(changed, from, theirs));
                t!(self, "parting-rule", step, right = ours, changed = theirs)
            }
            Divergence::OtherMove { right, changed } => {
                t!(self, "parting-move", right = self.step(right), changed = self.step(changed))
            }
            Divergence::OtherPop { right, changed } => {
                t!(self, "parting-pop", right = name(right.state), changed = name(changed.state))
            }
            Divergence::OtherPopOutcome { entry, right, changed } => {
                let (right, changed) = (self.pop_outcome(right), self.pop_outcome(changed));
                t!(self, "parting-pop-outcome", state = name(entry.state), right, changed)
            }
            Divergence::GoesOn => t!(self, "parting-goes-on"),
            Divergence::Stops => t!(self, "parting-stops"),
        }
    }

    fn pop_outcome(self, outcome: PopOutcome) -> String {
        match outcome {
            PopOutcome::Expanded => t!(self, "pop-outcome-expanded"),
            PopOutcome::Goal => t!(self, "pop-outcome-goal"),
            PopOutcome::AtLimit => t!(self, "pop-outcome-at-limit"),
            PopOutcome::PastBest | PopOutcome::Outdated => t!(self, "pop-outcome-past-best"),
        }
    }

    pub fn judgement(self, schema: &Schema, judgement: Judgement) -> String {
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
        let Some(finding) = &checked.finding else {
            return t!(self, "check-clean", count = self.count(checked.pops));
        };
        match checked.finding_line {
            Some(line) => t!(self, "check-at-pop", pop = finding.pop, line),
            None => t!(self, "check-at-end", pop = checked.pops),
        }
    }

    /// The first error, and what the program answered if that is wrong too.
    pub fn finding(self, puzzle: &Puzzle, checked: &Checked) -> Option<String> {
        let error = &checked.finding.as_ref()?.error;
        let wrong = checked.answer.zip(checked.right_answer).filter(|(printed, right)| printed != right);
        let answer = wrong.filter(|_| !matches!(error, PopError::WrongAnswer { .. }));
        let answer = answer.map(|(printed, right)| [printed, right].map(|each| puzzle.schema().printed(each)));
        let answer = answer.map(|[printed, right]| t!(self, "mistake-answer-too", printed, right));
        let hint = self.how_to_print(puzzle, checked.finding.as_ref()?);
        Some(std::iter::once(self.pop_error(puzzle, error)).chain(hint).chain(answer).join(" "))
    }

    /// A right program may write its states in another way than `check` reads them.
    fn how_to_print(self, puzzle: &Puzzle, finding: &Finding) -> Option<String> {
        let mask = puzzle.axes().fields().iter().find(|field| matches!(field.role, Role::Mask(_)));
        match finding.error {
            PopError::Impossible(_) | PopError::Unreachable(_) if finding.pop == 1 => {
                let start = puzzle.axes().spelled(&puzzle.axes().coords(*puzzle.rules().starts().first()?));
                let state = self.phrase(puzzle.board().kind.about().state);
                Some(t!(self, "mistake-start-hint", start, state))
            }
            PopError::Impossible(_) => mask.map(|field| t!(self, "mistake-mask-hint", axis = field.name)),
            _ => None,
        }
    }

    fn pop_error(self, puzzle: &Puzzle, error: &PopError) -> String {
        let name = |state: &u32| self.state(puzzle, *state);
        match error {
            PopError::Impossible(coords) if puzzle.axes().tiles_across().is_some() => {
                t!(self, "mistake-no-board", state = puzzle.axes().spelled(coords))
            }
            PopError::Impossible(coords) if puzzle.axes().id(&coords.0).is_none() => {
                t!(self, "mistake-outside", state = puzzle.axes().spelled(coords))
            }
            PopError::Impossible(coords) if puzzle.axes().is_pair() && coords.0[..2] == coords.0[2..] => {
                t!(self, "mistake-overlap", cell = format!("({}, {})", coords.0[0], coords.0[1]))
            }
            PopError::Impossible(coords) => t!(self, "mistake-impossible", state = coords),
            PopError::NumberForWord(word) => {
                t!(self, "mistake-word", number = puzzle.schema().no_solution, word)
            }
            PopError::Unreachable(state) => t!(self, "mistake-unreachable", state = name(state)),
            PopError::Overtaken { state, depth, rival, rival_depth } => {
                let state = name(state);
                t!(self, "mistake-overtaken", state, depth, rival = name(rival), less = rival_depth)
            }
            PopError::OutOfOrder { state, depth, waiting, waiting_depth } => {
                let state = name(state);
                t!(self, "mistake-order", state, depth, waiting = name(waiting), less = waiting_depth)
            }
            PopError::WrongDepth { state, printed, depth } => {
                t!(self, "mistake-depth", state = name(state), printed, depth)
            }
            PopError::Missed { state, via: None, .. } => t!(self, "mistake-missed-start", state = name(state)),
            PopError::Missed { state, depth, via: Some((pop, step)) } => {
                t!(self, "mistake-missed", state = name(state), depth, pop, step = self.towards(*step))
            }
            PopError::MissingAxis { state, depth, twin, axes } => {
                let axes = axes.iter().map(|&axis| &puzzle.axes().fields()[axis].name).join(", ");
                t!(self, "mistake-missing-axis", state = name(state), depth, twin = name(twin), axes)
            }
            PopError::GoalPassed { state, by: None } => t!(self, "mistake-goal-passed", state = name(state)),
            PopError::GoalPassed { state, by: Some(step) } => {
                t!(self, "mistake-win-passed", state = name(state), step = self.towards(*step))
            }
            PopError::WrongAnswer { printed, right } => {
                let [printed, right] = [printed, right].map(|&each| puzzle.schema().printed(each));
                t!(self, "mistake-answer", printed, right)
            }
        }
    }

    /// How the numbers were read.
    pub fn assumptions(self, schema: &Schema, checked: &Checked) -> String {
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
                let verdict = |(list, Finding { pop, error }): &(String, Finding)| {
                    t!(self, "trace-if-columns", list, pop, error = self.pop_error(puzzle, error))
                };
                std::iter::once(t!(self, "trace-ambiguous")).chain(verdicts.iter().map(verdict)).join("\n")
            }
            TraceError::TooLong => {
                t!(self, "trace-too-long", lines = self.count(MAX_TRACE_LINES as u64), size = MAX_TRACE_BYTES >> 30)
            }
            TraceError::Io(kind) => self.read_error(&FileError::Io(*kind).into()),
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
            Choice::State(state) => self.state(recording.puzzle(), state),
        }
    }

    /// Why the right answer is right.
    pub fn reason(self, recording: &Recording, quiz: &Quiz) -> String {
        let name = |state| self.state(recording.puzzle(), state);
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
                Some(t!(self, "correction-state", state = self.state(recording.puzzle(), state), history))
            }
            Choice::Move(step) => {
                let moment = recording.at(quiz.revealed_at);
                let Some(&attempt) = moment.attempts().iter().find(|attempt| attempt.step == step) else {
                    return Some(t!(self, "correction-untried", step = self.step(step)));
                };
                Some(match attempt.outcome {
                    MoveOutcome::Seen(state) => {
                        let pop = moment.marked_at(moment.mark_for(state)?);
                        let state = self.state(recording.puzzle(), state);
                        t!(self, "correction-marked", step = self.towards(step), state, pop)
                    }
                    _ => format!("{}: {}.", self.step(step), self.outcome(recording, moment.current()?.state, attempt)),
                })
            }
        }
    }
}
