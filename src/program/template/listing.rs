//! The one loop, filled in from a puzzle's schema and a search's settings.

use super::dialect::{Container, Dialect, QueueStatements, filled};
use super::step::Step;
use super::visited::VisitedCode;
use crate::program::source::Language;
use crate::puzzle::{Board, Effect, Goal, Move, Schema, Variation};
use crate::search::{Ending, MoveOutcome, PopOutcome, Settings};

/// What a line is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Other,
    Pop,
    MarkOrPush,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CodeLine {
    pub indent: usize,
    /// `None` if this search has no such line.
    pub text: Option<String>,
    pub kind: LineKind,
    /// How many times the step ran it.
    pub count: usize,
}

impl CodeLine {
    fn of_kind(self, kind: LineKind) -> Self {
        Self { kind, ..self }
    }

    /// The line with the number of times that the step ran it.
    fn ran(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// The line, or a gap in its place if this search does not have it.
    fn only_if(self, is_there: bool) -> Self {
        if is_there { self } else { Self { text: None, ..self } }
    }
}

/// A line as it is written, such as the head of a block.
fn line(indent: usize, text: impl Into<String>) -> CodeLine {
    CodeLine { indent, text: Some(text.into()), kind: LineKind::Other, count: 0 }
}

/// The lines that any search may have. Every listing has as many, so that two can be compared line by line.
pub(crate) struct Listing<'a> {
    pub lines: Vec<CodeLine>,
    schema: &'a Schema,
    goal: Goal,
    settings: &'a Settings,
    step: &'a Step,
    dialect: &'static Dialect,
    visited: VisitedCode<'a>,
}

impl<'a> Listing<'a> {
    pub fn new(board: &'a Board, settings: &'a Settings, language: Language, step: &'a Step) -> Self {
        let dialect = Dialect::of(language);
        let visited = VisitedCode::new(board, &settings.with, dialect);
        let mut listing = Self {
            lines: Vec::new(),
            schema: board.kind.schema(),
            goal: board.goal(),
            settings,
            step,
            dialect,
            visited,
        };

        let mut lines = Vec::new();
        lines.extend(listing.declarations());
        lines.extend(listing.starts());
        lines.extend(listing.pop());
        lines.extend(listing.goal_test());
        lines.extend(listing.limit_test());
        lines.extend(listing.next_move());
        lines.extend(listing.legality_test());
        lines.extend(listing.visited_test());
        lines.extend(listing.push());
        lines.push(listing.closing_brace(1));
        lines.push(listing.closing_brace(0));
        lines.push(listing.last_return());
        listing.lines = lines;
        listing
    }

    /// How this language asks for the length of the queue.
    pub fn queue_length(&self) -> &'static str {
        self.dialect.length
    }

    fn declarations(&self) -> [CodeLine; 5] {
        let once = self.step.setups();
        let number = self.dialect.new_number;
        let tally = if self.goal == Goal::Count { "count" } else { "last" };
        [
            line(0, format!("{} adj[b] lacks a, for an edge a b", self.dialect.comment))
                .only_if(self.settings.with.has_effect(Effect::OneWay)),
            self.statement(0, self.visited.declaration()).ran(once).only_if(!self.has(Variation::NoVisited)),
            self.statement(0, self.queue().declare).ran(once),
            self.statement(0, format!("{number}best = INF")).ran(once).only_if(self.has(Variation::Drain)),
            self.statement(0, format!("{number}{tally} = 0")).ran(once).only_if(self.keeps_tally()),
        ]
    }

    /// Marks and queues the start, or each of them in a loop.
    fn starts(&self) -> [CodeLine; 4] {
        let starts = self.step.starts;
        let has_many = self.schema.covers_every_state() || !self.schema.axes.fronts().is_empty();
        let marks = self.settings.with.marks_on_queueing() && !self.has(Variation::UnmarkedStart);
        let each_start = filled(self.dialect.each_start, self.function(Effect::Starts, "starts") + "()");
        let indent = usize::from(has_many);
        [
            line(0, each_start).ran(self.step.setups()).only_if(has_many),
            self.mark(indent, "start").ran(starts).only_if(marks),
            self.statement(indent, filled(self.queue().push, "start")).of_kind(LineKind::MarkOrPush).ran(starts),
            self.closing_brace(0).only_if(has_many),
        ]
    }

    /// The head of the loop, and what is done with each popped entry before it is looked at.
    fn pop(&self) -> [CodeLine; 6] {
        let pops = self.step.outcomes.len();
        let outdated = self.step.pops(&[PopOutcome::Outdated]);
        let up_to_date = pops - outdated;
        let holds_depths = self.visited.holds_depths;
        let marks = self.has(Variation::MarkOnPop) && !self.has(Variation::NoVisited);
        let add_to_tally = match self.goal {
            Goal::Count => "count += 1".to_owned(),
            _ => format!("last = {}max(last, s.depth)", self.dialect.math),
        };
        [
            line(0, self.dialect.while_waiting).ran(pops),
            self.statement(1, self.queue().pop).of_kind(LineKind::Pop).ran(pops),
            self.test(1, format!("s.depth > {}", self.visited.cell("s"))).ran(pops).only_if(holds_depths),
            self.statement(2, "continue").ran(outdated).only_if(holds_depths),
            self.mark(1, "s").ran(up_to_date).only_if(marks),
            self.statement(1, add_to_tally).ran(up_to_date).only_if(self.keeps_tally()),
        ]
    }

    /// Returns at a goal or, under the `drain` variation, notes its depth and goes on.
    fn goal_test(&self) -> [CodeLine; 4] {
        let tested = self.step.outcomes.len() - self.step.pops(&[PopOutcome::Outdated]);
        let goals = self.step.pops(&[PopOutcome::Goal]);
        let past_best = self.step.pops(&[PopOutcome::PastBest]);
        let has_goal = self.goal == Goal::State;
        let drains = self.has(Variation::Drain);

        let mut is_goal = self.function(Effect::Goal, "is_goal") + "(s)";
        // Only a free move leads past the limit.
        if self.schema.has_costs()
            && let Some(limit) = self.settings.limit
        {
            is_goal = format!("{is_goal} {} s.depth <= {limit}", self.dialect.and);
        }
        let at_goal = if drains {
            format!("best = {}min(best, s.depth)", self.dialect.math)
        } else {
            format!("return {}", self.answer("s.depth"))
        };
        [
            self.test(1, is_goal).ran(tested).only_if(has_goal),
            self.statement(2, at_goal).of_kind(LineKind::Answer).ran(goals).only_if(has_goal),
            self.test(1, "s.depth >= best").ran(tested).only_if(drains),
            self.statement(2, "continue").ran(goals + past_best).only_if(drains),
        ]
    }

    /// At the limit nothing more is queued, so the search stops unless a waiting entry would solve the puzzle.
    fn limit_test(&self) -> [CodeLine; 4] {
        let limit = self.settings.limit;
        let may_stop = limit.is_some() && !self.has(Variation::Stack) && self.goal != Goal::Count;
        let may_go_on = limit.is_some() && (!may_stop || self.waiting_test().is_some());

        let tested = self.step.pops(&[PopOutcome::AtLimit, PopOutcome::Expanded]);
        let at_limit = self.step.pops(&[PopOutcome::AtLimit]);
        let has_stopped = may_stop && at_limit > 0 && self.step.ending == Some(Ending::LimitReached);
        let stops = usize::from(has_stopped);

        let comparison = if self.schema.has_costs() { ">" } else { ">=" };
        let is_at_limit = format!("s.depth {comparison} {}", limit.unwrap_or(0));
        let Dialect { and, not, queue, .. } = self.dialect;
        let must_stop = match self.waiting_test() {
            Some(name) => format!("{is_at_limit} {and} {not}{}({queue})", self.dialect.name(name)),
            None => is_at_limit.clone(),
        };
        [
            self.test(1, must_stop).ran(tested).only_if(may_stop),
            self.statement(2, "break").ran(stops).only_if(may_stop),
            self.test(1, is_at_limit).ran(tested - stops).only_if(may_go_on),
            self.statement(2, "continue").ran(at_limit - stops).only_if(may_go_on),
        ]
    }

    /// The head of the loop over the moves, which makes the next state and returns if that wins.
    fn next_move(&self) -> [CodeLine; 4] {
        let tried = self.step.attempts.len();
        let won = self.step.moves(|attempt| attempt.outcome == MoveOutcome::Wins);
        let can_win = matches!(self.schema.goal, Goal::Move(_));
        let (each_move, next) = if self.schema.axes.is_graph() {
            (self.dialect.each_neighbour.to_owned(), self.dialect.neighbour_state.to_owned())
        } else {
            (filled(self.dialect.each_move, &self.settings.order), self.function(Effect::Move, "after") + "(s, m)")
        };
        let make_next = format!("{}n = {next}", self.dialect.new_state);
        let give_answer = format!("return {}", self.answer("n.depth"));
        [
            line(1, each_move).ran(tried),
            self.statement(2, make_next).ran(tried),
            self.test(2, self.function(Effect::Win, "wins") + "(n)").ran(tried).only_if(can_win),
            self.statement(3, give_answer).of_kind(LineKind::Answer).ran(won).only_if(can_win),
        ]
    }

    /// Skips a move that the rules refuse. Under one mistake, a certain move marks its state first.
    fn legality_test(&self) -> [CodeLine; 5] {
        let marking_move = if self.has(Variation::NoVisited) { None } else { self.settings.with.marks_refused() };
        let marks = marking_move.is_some();
        let may_refuse = !self.schema.axes.is_graph();

        let tested = self.step.moves(|attempt| attempt.outcome != MoveOutcome::Wins);
        let refused = self.step.moves(|attempt| is_refusal(attempt.outcome));
        let marked = self.step.moves(|attempt| is_refusal(attempt.outcome) && Some(attempt.step) == marking_move);

        // What a plain step needs can be told from where it ends.
        let arguments = if self.schema.moves.iter().all(|step| step.is_step()) { "n" } else { "n, m" };
        let is_illegal = format!("{}{}({arguments})", self.dialect.not, self.function(Effect::Legality, "is_legal"));
        let mut head = filled(self.dialect.test, is_illegal);
        if marks && let Some(braces) = self.dialect.braces {
            head += braces.opening;
        }
        [
            line(2, head).ran(tested).only_if(may_refuse),
            self.move_test(3, "==", marking_move).ran(refused),
            self.mark(4, "n").ran(marked).only_if(marks),
            self.statement(3, "continue").ran(refused).only_if(may_refuse),
            self.closing_brace(2).only_if(marks),
        ]
    }

    /// Skips a state that is marked, and marks one that is not. Under one mistake, a certain move marks nothing.
    fn visited_test(&self) -> [CodeLine; 4] {
        let with = &self.settings.with;
        let has_visited = !self.has(Variation::NoVisited);
        let marks = with.marks_on_queueing();
        let unmarking_move = self.schema.moves.iter().copied().find(|&step| marks && !with.marks_after(step));
        let mark_indent = if unmarking_move.is_some() { 3 } else { 2 };

        let legal = self.step.moves(|attempt| attempt.outcome.state().is_some());
        let queued = self.step.moves(|attempt| attempt.outcome.is_queued());
        let marked = self.step.moves(|attempt| attempt.outcome.is_queued() && with.marks_after(attempt.step));
        [
            self.test(2, self.visited.is_marked("n")).ran(legal).only_if(has_visited),
            self.statement(3, "continue").ran(legal - queued).only_if(has_visited),
            self.move_test(2, "!=", unmarking_move).ran(queued),
            self.mark(mark_indent, "n").ran(marked).only_if(marks),
        ]
    }

    /// Queues the next state: at the back or, in a deque and after a free move, at the front.
    fn push(&self) -> [CodeLine; 4] {
        let is_deque = self.schema.has_costs() && !self.has(Variation::Stack);
        let queued = self.step.moves(|attempt| attempt.outcome.is_queued());
        let at_front = self.step.moves(|attempt| is_deque && attempt.outcome.is_queued() && attempt.step.is_free);
        let at_back = queued - at_front;
        let back_indent = if is_deque { 3 } else { 2 };
        [
            self.test(2, "n.depth == s.depth").ran(queued).only_if(is_deque),
            self.statement(3, self.dialect.push_front).of_kind(LineKind::MarkOrPush).ran(at_front).only_if(is_deque),
            line(2, self.dialect.otherwise).ran(at_back).only_if(is_deque),
            self.statement(back_indent, filled(self.queue().push, "n")).of_kind(LineKind::MarkOrPush).ran(at_back),
        ]
    }

    /// What is returned once the loop has ended.
    fn last_return(&self) -> CodeLine {
        let no_solution = self.schema.no_solution.to_string();
        let answer = if self.schema.covers_every_state() {
            self.dialect.either(&(self.dialect.name("none_left") + "()"), &self.answer("last"), &no_solution)
        } else if self.goal == Goal::Count {
            "count".to_owned()
        } else if self.has(Variation::Drain) {
            self.dialect.either("best < INF", &self.answer("best"), &no_solution)
        } else {
            no_solution.clone()
        };
        let has_run = match self.step.ending {
            // Where this line can only say that there is no solution, a solved search has returned inside the loop.
            Some(Ending::Solved { .. }) => answer != no_solution,
            Some(Ending::QueueEmpty | Ending::Counted { .. } | Ending::LimitReached) => true,
            _ => false,
        };
        self.statement(0, format!("return {answer}")).of_kind(LineKind::Answer).ran(has_run.into())
    }

    fn has(&self, variation: Variation) -> bool {
        // With no goal, there is none to go on after.
        self.settings.with.has(variation) && !(variation == Variation::Drain && self.goal == Goal::Count)
    }

    /// Whether the answer is a number that each pop adds to: the greatest depth, or how many pops there are.
    fn keeps_tally(&self) -> bool {
        matches!(self.goal, Goal::EveryState(_) | Goal::Count)
    }

    /// The function that tells whether the entries that wait at the limit would solve the puzzle, if they can.
    fn waiting_test(&self) -> Option<&'static str> {
        if self.settings.limit.is_none() || self.schema.has_costs() {
            return None;
        }
        match self.goal {
            Goal::State => Some("goal_waits"),
            Goal::EveryState(_) => Some("rest_waits"),
            Goal::Move(_) | Goal::Count => None,
        }
    }

    fn queue(&self) -> QueueStatements {
        let container = if self.has(Variation::Stack) {
            Container::Stack
        } else if self.schema.has_costs() || self.waiting_test().is_some() {
            Container::Deque
        } else {
            Container::Queue
        };
        self.dialect.container(container)
    }

    /// The function for a part of the rules: `right`, unless a mistake replaces it.
    fn function(&self, part: Effect, right: &str) -> String {
        let mistake = self.settings.with.own().find(|mistake| mistake.effect == part);
        self.dialect.name(mistake.map_or(right, |mistake| mistake.function))
    }

    /// The answer as an expression in `depth`.
    fn answer(&self, depth: &str) -> String {
        match self.schema.answer_offset {
            0 => depth.to_owned(),
            offset => format!("{depth} + {offset}"),
        }
    }

    fn statement(&self, indent: usize, text: impl Into<String>) -> CodeLine {
        line(indent, text.into() + self.dialect.semicolon)
    }

    /// The statement that marks the variable `state`.
    fn mark(&self, indent: usize, state: &str) -> CodeLine {
        self.statement(indent, self.visited.mark(state)).of_kind(LineKind::MarkOrPush)
    }

    /// The head of an `if`.
    fn test(&self, indent: usize, condition: impl ToString) -> CodeLine {
        line(indent, filled(self.dialect.test, condition))
    }

    /// An `if` that compares the move with `step`, or a gap if there is none.
    fn move_test(&self, indent: usize, comparison: &str, step: Option<Move>) -> CodeLine {
        let Some(step) = step else { return gap(indent) };
        self.test(indent, format!("m {comparison} {}", filled(self.dialect.letter, step.letter)))
    }

    /// The end of a block, or a gap in a language that has no braces.
    fn closing_brace(&self, indent: usize) -> CodeLine {
        match self.dialect.braces {
            Some(braces) => line(indent, braces.closing),
            None => gap(indent),
        }
    }
}

/// The place of a line that this search does not have.
fn gap(indent: usize) -> CodeLine {
    CodeLine { indent, text: None, kind: LineKind::Other, count: 0 }
}

fn is_refusal(outcome: MoveOutcome) -> bool {
    matches!(outcome, MoveOutcome::Refused(_))
}
