//! The one loop, filled in from a puzzle's schema and a search's settings.

use itertools::Itertools as _;

use super::dialect::{Container, Dialect, QueueStatements, filled};
use super::step::Step;
use crate::program::source::Language;
use crate::puzzle::{Board, Effect, Goal, Move, Role, Schema, Variation};
use crate::search::{Attempt, Ending, MoveOutcome, PopOutcome, Projection, Settings};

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

/// The lines that any search may have. Every listing has as many, so that two can be compared line by line.
pub(crate) struct Listing<'a> {
    pub lines: Vec<CodeLine>,
    board: &'a Board,
    schema: &'a Schema,
    settings: &'a Settings,
    step: &'a Step,
    dialect: &'static Dialect,
    projection: Projection,
}

impl<'a> Listing<'a> {
    pub fn new(board: &'a Board, settings: &'a Settings, language: Language, step: &'a Step) -> Self {
        let (schema, dialect) = (board.kind.schema(), Dialect::of(language));
        let projection = Projection::new(schema, &settings.with);
        let mut listing = Self { lines: Vec::new(), board, schema, settings, step, dialect, projection };
        listing.add_start();
        listing.add_pop();
        listing.add_limit();
        listing.add_moves();
        listing.add_end();
        listing
    }

    /// How this language asks for the length of the queue.
    pub fn queue_length(&self) -> &'static str {
        self.dialect.length
    }

    fn add_start(&mut self) {
        let (d, once, starts) = (self.dialect, usize::from(self.step.starts > 0), self.step.starts);
        let has_many = self.schema.covers_every_state() || !self.schema.axes.fronts().is_empty();
        let marks = self.settings.with.marks_on_queueing() && !self.has(Variation::UnmarkedStart);
        self.statement(!self.has(Variation::NoVisited), 0, self.declaration(), LineKind::Other, once);
        self.statement(true, 0, self.queue().declare, LineKind::Other, once);
        self.statement(self.has(Variation::Drain), 0, format!("{}best = INF", d.new_number), LineKind::Other, once);
        self.statement(self.schema.covers_every_state(), 0, format!("{}last = 0", d.new_number), LineKind::Other, once);
        self.line(has_many, 0, filled(d.each_start, self.helper(Effect::Starts, "starts") + "()"), once);
        self.statement(marks, has_many.into(), self.mark("start"), LineKind::MarkOrPush, starts);
        self.statement(true, has_many.into(), filled(self.queue().push, "start"), LineKind::MarkOrPush, starts);
        self.close(has_many, 0);
    }

    fn add_pop(&mut self) {
        let (d, step, drains) = (self.dialect, self.step, self.has(Variation::Drain));
        let (pops, outdated, goals) =
            (step.outcomes.len(), step.pops(&[PopOutcome::Outdated]), step.pops(&[PopOutcome::Goal]));
        self.line(true, 0, d.while_waiting, pops);
        self.statement(true, 1, self.queue().pop, LineKind::Pop, pops);
        self.continue_if(self.keeps_best(), 1, format!("s.depth > {}", self.cell("s")), [pops, outdated]);

        let (live, marks) = (pops - outdated, self.has(Variation::MarkOnPop) && !self.has(Variation::NoVisited));
        self.statement(marks, 1, self.mark("s"), LineKind::MarkOrPush, live);
        let last = format!("last = {}max(last, s.depth)", d.math);
        self.statement(self.schema.covers_every_state(), 1, last, LineKind::Other, live);

        // Only a free move leads past the limit.
        let limit = self.settings.limit.filter(|_| self.schema.has_costs());
        let within = limit.map(|limit| format!(" {} s.depth <= {limit}", d.and)).unwrap_or_default();
        let (has_goal, is_goal) = (self.schema.goal == Goal::State, self.helper(Effect::Goal, "is_goal"));
        self.line(has_goal, 1, filled(d.test, format!("{is_goal}(s){within}")), live);
        let (best, answer) = (format!("best = {}min(best, s.depth)", d.math), self.answer("s.depth"));
        self.statement(has_goal, 2, if drains { best } else { format!("return {answer}") }, LineKind::Answer, goals);
        self.continue_if(drains, 1, "s.depth >= best", [live, goals + step.pops(&[PopOutcome::PastBest])]);
    }

    /// At the limit nothing more is queued, so the search stops unless a waiting entry would solve the puzzle.
    fn add_limit(&mut self) {
        let (d, step, limit) = (self.dialect, self.step, self.settings.limit);
        let is_at_limit =
            format!("s.depth {} {}", if self.schema.has_costs() { ">" } else { ">=" }, limit.unwrap_or(0));
        let (tested, at_limit) =
            (step.pops(&[PopOutcome::AtLimit, PopOutcome::Expanded]), step.pops(&[PopOutcome::AtLimit]));
        let may_stop = limit.is_some() && !self.has(Variation::Stack);
        let stops = usize::from(may_stop && step.ending == Some(Ending::LimitReached)).min(at_limit);
        let unless = self.waiting_test().map(|name| format!(" {} {}{}({})", d.and, d.not, d.name(name), d.queue));
        self.line(may_stop, 1, filled(d.test, is_at_limit.clone() + unless.as_deref().unwrap_or_default()), tested);
        self.statement(may_stop, 2, "break", LineKind::Other, stops);
        let goes_on = limit.is_some() && (!may_stop || unless.is_some());
        self.continue_if(goes_on, 1, is_at_limit, [tested - stops, at_limit - stops]);
    }

    fn add_moves(&mut self) {
        let (d, step, with) = (self.dialect, self.step, &self.settings.with);
        let count = |is_it: fn(MoveOutcome) -> bool| step.moves(|attempt| is_it(attempt.outcome));
        let is_refused = |attempt: &Attempt| matches!(attempt.outcome, MoveOutcome::Refused(_));
        let (tried, won, refused) = (step.attempts.len(), count(|it| it == MoveOutcome::Wins), step.moves(is_refused));
        let (legal, queued) = (tried - won - refused, count(MoveOutcome::is_queued));
        let is_move = |test: &str, only: Option<Move>| {
            filled(d.test, format!("m {test} {}", filled(d.letter, only.map_or(' ', |only| only.letter))))
        };

        self.line(true, 1, filled(d.each_move, &self.settings.order), tried);
        let after = format!("{}n = {}(s, m)", d.new_state, self.helper(Effect::Move, "after"));
        self.statement(true, 2, after, LineKind::Other, tried);
        let can_win = matches!(self.schema.goal, Goal::Move(_));
        self.line(can_win, 2, filled(d.test, self.helper(Effect::Win, "wins") + "(n)"), tried);
        self.statement(can_win, 3, format!("return {}", self.answer("n.depth")), LineKind::Answer, won);

        // What a plain step needs can be told from where it ends.
        let arguments = if self.schema.moves.iter().all(|each| each.is_step()) { "n" } else { "n, m" };
        let is_illegal = format!("{}{}({arguments})", d.not, self.helper(Effect::Legality, "is_legal"));
        let stray = with.marks_refused().filter(|_| !self.has(Variation::NoVisited));
        let opening = stray.and(d.braces).map_or("", |[opening, _]| opening);
        self.line(true, 2, filled(d.test, is_illegal) + opening, tried - won);
        self.line(stray.is_some(), 3, is_move("==", stray), refused);
        let strays = step.moves(|attempt| is_refused(attempt) && Some(attempt.step) == stray);
        self.statement(stray.is_some(), 4, self.mark("n"), LineKind::MarkOrPush, strays);
        self.statement(true, 3, "continue", LineKind::Other, refused);
        self.close(stray.is_some(), 2);

        self.continue_if(!self.has(Variation::NoVisited), 2, self.is_marked("n"), [legal, legal - queued]);
        let marks = with.marks_on_queueing();
        let unmarked = self.schema.moves.iter().copied().find(|&each| marks && !with.marks_after(each));
        self.line(unmarked.is_some(), 2, is_move("!=", unmarked), queued);
        let marked = step.moves(|attempt| attempt.outcome.is_queued() && with.marks_after(attempt.step));
        self.statement(marks, 2 + usize::from(unmarked.is_some()), self.mark("n"), LineKind::MarkOrPush, marked);

        let has_ends = self.schema.has_costs() && !self.has(Variation::Stack);
        let free = step.moves(|attempt| has_ends && attempt.outcome.is_queued() && attempt.step.is_free);
        self.line(has_ends, 2, filled(d.test, "n.depth == s.depth"), queued);
        self.statement(has_ends, 3, d.push_front, LineKind::MarkOrPush, free);
        self.line(has_ends, 2, d.otherwise, queued - free);
        self.statement(
            true,
            2 + usize::from(has_ends),
            filled(self.queue().push, "n"),
            LineKind::MarkOrPush,
            queued - free,
        );
        self.close(true, 1);
        self.close(true, 0);
    }

    fn add_end(&mut self) {
        let (d, none) = (self.dialect, self.schema.no_solution.to_string());
        let answer = if self.schema.covers_every_state() {
            d.either(&(d.name("none_left") + "()"), &self.answer("last"), &none)
        } else if self.has(Variation::Drain) {
            d.either("best < INF", &self.answer("best"), &none)
        } else {
            none.clone()
        };
        let has_run = match self.step.ending {
            Some(Ending::Solved { .. }) => answer != none,
            ending => matches!(ending, Some(Ending::QueueEmpty | Ending::LimitReached)),
        };
        self.statement(true, 0, format!("return {answer}"), LineKind::Answer, has_run.into());
    }

    fn has(&self, variation: Variation) -> bool {
        self.settings.with.has(variation)
    }

    fn keeps_best(&self) -> bool {
        self.schema.keeps_best_depth(&self.settings.with)
    }

    /// The function that tells whether the entries that wait at the limit would solve the puzzle, if they can.
    fn waiting_test(&self) -> Option<&'static str> {
        match self.schema.goal {
            _ if self.settings.limit.is_none() || self.schema.has_costs() => None,
            Goal::State => Some("goal_waits"),
            Goal::EveryState(_) => Some("rest_waits"),
            Goal::Move(_) => None,
        }
    }

    fn queue(&self) -> QueueStatements {
        self.dialect.container(match () {
            () if self.has(Variation::Stack) => Container::Stack,
            () if self.schema.has_costs() || self.waiting_test().is_some() => Container::Deque,
            () => Container::Queue,
        })
    }

    /// The function for a part of the rules: `right`, unless a mistake replaces it.
    fn helper(&self, part: Effect, right: &str) -> String {
        self.dialect.name(self.settings.with.own().find(|own| own.effect == part).map_or(right, |own| own.function))
    }

    fn answer(&self, depth: &str) -> String {
        match self.schema.answer_offset {
            0 => depth.to_owned(),
            offset => format!("{depth} + {offset}"),
        }
    }

    fn declaration(&self) -> String {
        if let Some([declare, ..]) = self.set("n") {
            return declare;
        }
        let (format, size) = (self.board.format(), self.board.size().at_least(self.board.format().largest()));
        let largest = self.board.kind.schema_for(size).or_else(|_| self.board.schema());
        let largest = Projection::new(largest.as_ref().unwrap_or(self.schema), &self.settings.with);
        let extent = |axis: usize| {
            let field = &largest.axes().fields()[axis];
            let name = match field.role {
                _ if format.fixed_side().is_some() => field.len.to_string(),
                Role::Col(_) if !format.is_square() || self.board.rows() != self.board.grid.cols() => "M".to_owned(),
                Role::Row(_) | Role::Col(_) => "N".to_owned(),
                Role::Floor => "H".to_owned(),
                Role::Counter(_) if format.has_k() => "K + 1".to_owned(),
                _ => field.len.to_string(),
            };
            (name, field.len)
        };
        self.dialect.array(&largest.subscript_axes().into_iter().map(extent).collect_vec(), self.keeps_best())
    }

    /// What visited is indexed by, as fields of the variable `state`.
    fn key(&self, state: &str) -> Vec<String> {
        let axes = self.projection.axes();
        if self.projection.is_whole() && axes.tiles_across().is_some() {
            return vec![format!("{state}.board")];
        }
        self.projection
            .subscript_axes()
            .into_iter()
            .map(|axis| format!("{state}.{}", axes.fields()[axis].name))
            .collect()
    }

    fn set(&self, state: &str) -> Option<[String; 3]> {
        self.projection.axes().is_set().then(|| self.dialect.set(&self.key(state)))
    }

    fn cell(&self, state: &str) -> String {
        self.key(state).iter().fold("visited".to_owned(), |cell, index| format!("{cell}[{index}]"))
    }

    fn is_marked(&self, state: &str) -> String {
        match self.set(state) {
            Some([_, has, _]) => has,
            None if self.keeps_best() => format!("{state}.depth >= {}", self.cell(state)),
            None => self.cell(state),
        }
    }

    fn mark(&self, state: &str) -> String {
        match self.set(state) {
            Some([.., add]) => add,
            None if self.keeps_best() => format!("{} = {state}.depth", self.cell(state)),
            None => format!("{} = {}", self.cell(state), self.dialect.yes),
        }
    }

    fn line(&mut self, is_there: bool, indent: usize, text: impl Into<String>, count: usize) {
        self.lines.push(CodeLine { indent, text: is_there.then(|| text.into()), kind: LineKind::Other, count });
    }

    fn statement(&mut self, is_there: bool, indent: usize, text: impl Into<String>, kind: LineKind, count: usize) {
        self.lines.push(CodeLine { indent, text: is_there.then(|| text.into() + self.dialect.semicolon), kind, count });
    }

    /// An `if` and its `continue`, with how often each of them ran.
    fn continue_if(&mut self, is_there: bool, indent: usize, test: impl ToString, [tested, taken]: [usize; 2]) {
        self.line(is_there, indent, filled(self.dialect.test, test), tested);
        self.statement(is_there, indent + 1, "continue", LineKind::Other, taken);
    }

    fn close(&mut self, is_there: bool, indent: usize) {
        let brace = self.dialect.braces.filter(|_| is_there);
        self.line(brace.is_some(), indent, brace.map_or("", |[_, closing]| closing), 0);
    }
}
