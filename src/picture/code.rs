//! The code pane: this search as pseudocode, with the line that has just run.

use emath::{Rect, pos2, vec2};
use itertools::Itertools as _;

use super::canvas::line_height;
use super::heading::Heading;
use super::side::Side;
use super::spans::Spans;
use super::{Canvas, Pane, Pen, Style, font};
use crate::puzzle::{Effect, Goal, Schema, Variation};
use crate::scenario::StepSize;
use crate::search::{Attempt, Ending, Fate, Outcome, Projection, Settings};
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
    Start,
    Loop,
    Pop,
    Outdated,
    MarkPopped,
    Goal,
    PastBest,
    Limit,
    EachMove,
    Move,
    Wins,
    Refused,
    Seen,
    Mark,
    PushFront,
    Push,
    End,
}

impl Line {
    fn indent(self) -> f32 {
        match self {
            Self::Start | Self::Loop | Self::End => 0.0,
            Self::Pop
            | Self::Outdated
            | Self::MarkPopped
            | Self::Goal
            | Self::PastBest
            | Self::Limit
            | Self::EachMove => 1.0,
            _ => 2.0,
        }
    }
}

/// Every line that any search has, in order; `None` where this one lacks it.
fn listing(schema: &Schema, settings: &Settings) -> [(Line, Option<String>); 17] {
    use Variation as V;
    let (with, floods, wins_by_move) =
        (&settings.with, schema.covers_every_state(), matches!(schema.goal, Goal::Move(_)));
    let has = |variation| with.has(variation);
    let (marks, marks_on_push) = (!has(V::NoVisited), with.marks_on_queueing());
    let depth = if schema.answer_offset == 0 { "d".to_owned() } else { format!("d + {}", schema.answer_offset) };
    let either = |is_changed: bool, changed: &str, plain: &str| (if is_changed { changed } else { plain }).to_owned();
    // A puzzle's own mistake brings its own line.
    let line = |changes_it: fn(Effect) -> bool, plain: &str| {
        with.own().find(|mistake| changes_it(mistake.effect)).map_or(plain, |mistake| mistake.code).to_owned()
    };

    let goal_test = line(|effect| effect == Effect::Goal, "s is goal");
    let on_goal = if has(V::Drain) { format!("best = min(best, {depth})") } else { format!("return {depth}") };
    let (has_costs, keeps_best) = (schema.has_costs(), schema.keeps_best_depth(with));
    let value = if keeps_best { "d + c" } else { "true" };
    let mark = format!("{} = {value}", Projection::new(schema, with).declaration());
    let mark = line(|effect| matches!(effect, Effect::LeavesUnmarked(_)), &mark);
    let start = either(has(V::UnmarkedStart) || !marks_on_push, "push(start, 0)", "mark(start); push(start, 0)");
    let push = either(
        has_costs && has(V::Stack),
        "push(n, d + c)",
        &either(has_costs, "else: push_back(n, d + 1)", "push(n, d + 1)"),
    );
    let no_solution = schema.printed(schema.no_solution);
    let at_limit = match () {
        () if has(V::Stack) => "continue",
        () if wins_by_move || has_costs => "break",
        () if floods => "break unless the rest waits",
        () => "break unless goal waits",
    };
    let end = match () {
        () if floods => format!("return d if all popped, else {no_solution}"),
        () if has(V::Drain) => format!("return best, or else {no_solution}"),
        () => format!("return {no_solution}"),
    };
    [
        (Line::Start, Some(line(|effect| effect == Effect::Starts, &start))),
        (Line::Loop, Some("while queue is not empty:".to_owned())),
        (Line::Pop, Some(either(has(V::Stack), "s, d = pop_back()", "s, d = pop_front()"))),
        (Line::Outdated, keeps_best.then(|| "if d > visited[s]: continue".to_owned())),
        (Line::MarkPopped, (marks && has(V::MarkOnPop)).then(|| "mark(s)".to_owned())),
        (Line::Goal, (schema.goal == Goal::State).then(|| format!("if {goal_test}: {on_goal}"))),
        (Line::PastBest, has(V::Drain).then(|| format!("if {depth} ≥ best: continue"))),
        (
            Line::Limit,
            settings.limit.map(|limit| format!("if d {} {limit}: {at_limit}", if has_costs { '>' } else { '≥' })),
        ),
        (
            Line::EachMove,
            Some(format!("for m in {}:", settings.order.moves().iter().map(|step| step.letter).join(" "))),
        ),
        (
            Line::Move,
            Some(line(
                |effect| effect == Effect::Move,
                if has_costs { "n, c = move(s, m), cost(m)" } else { "n = move(s, m)" },
            )),
        ),
        (Line::Wins, wins_by_move.then(|| line(|effect| effect == Effect::Win, "if m wins: return d + 1"))),
        (Line::Refused, Some(line(|effect| effect == Effect::MarksRefused, "if refused: continue"))),
        (Line::Seen, marks.then(|| either(keeps_best, "if d + c ≥ visited[n]: continue", "if n is marked: continue"))),
        (Line::Mark, marks_on_push.then_some(mark)),
        (Line::PushFront, (has_costs && !has(V::Stack)).then(|| "if c = 0: push_front(n, d)".to_owned())),
        (Line::Push, Some(push)),
        (Line::End, Some(end)),
    ]
}

fn lit_lines(side: &Side<'_>) -> Vec<Line> {
    let moment = &side.moment;
    let of_attempt = |Attempt { step, outcome }| match outcome {
        Outcome::Queued(_) if step.is_free && side.recording.is_deque() => vec![Line::Mark, Line::PushFront],
        Outcome::Queued(_) => vec![Line::Mark, Line::Push],
        Outcome::Seen(_) | Outcome::NeverPopped(_) => vec![Line::Seen],
        Outcome::Refused(_) => vec![Line::Refused],
        Outcome::Wins => vec![Line::Wins],
    };
    match (moment.pop.as_ref().map(|pop| pop.fate), moment.attempts().last(), moment.ending()) {
        (None, ..) => vec![Line::Start],
        (.., Some(Ending::QueueEmpty)) => vec![Line::End],
        (Some(Fate::Goal), ..) => vec![Line::Goal],
        (Some(Fate::PastBest), ..) => vec![Line::PastBest],
        (Some(Fate::Outdated), ..) => vec![Line::Outdated],
        (Some(Fate::AtLimit), ..) => vec![Line::Limit],
        (_, Some(last), _) if side.is_stepping_by_move() || last.outcome == Outcome::Wins => of_attempt(*last),
        (_, Some(_), _) if side.show.step == StepSize::Depth => vec![Line::Loop],
        _ => vec![Line::Pop, Line::MarkPopped],
    }
}

fn variables(lang: Lang, side: &Side<'_>) -> Vec<String> {
    let (moment, name) = (&side.moment, |state| lang.state(side.recording.puzzle(), state));
    let popped = moment.current().map(|entry| format!("s = {}    d = {}", name(entry.state), entry.depth));
    let tried = moment.attempts().last().filter(|_| side.is_stepping_by_move()).map(|attempt| {
        let next = attempt.outcome.state().map(|state| format!("    n = {}", name(state)));
        format!("m = {}{}", attempt.step.letter, next.unwrap_or_default())
    });
    [Some(format!("len(queue) = {}", moment.queue_len())), popped, tried].into_iter().flatten().collect()
}

pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading) {
    let (Style { theme, lang, size }, schema) = (canvas.style, side.recording.schema());
    let body = heading.draw(canvas, body, &[Spans::plain(Pane::Code.title(lang), theme.ink)]);
    let beside = side.other.as_ref().map(|other| other.recording).filter(|other| !other.is_trace());
    let right = beside.map_or_else(|| Settings::plain(schema), |other| other.settings().clone());
    let both = listing(schema, &right).into_iter().zip(listing(schema, side.recording.settings()));
    let lines: Vec<_> = both.filter(|((_, plain), (_, own))| plain.is_some() || own.is_some()).collect();

    let widest = lines.iter().filter_map(|((line, plain), (_, own))| {
        Some(line.indent() + font::width(own.as_ref().or(plain.as_ref())?, 1.0))
    });
    let fitting =
        (body.width() / (widest.fold(0.0, f32::max) + 1.0)).min(body.height() / (lines.len() as f32 + 4.0) / 1.45);
    let text_size = fitting.floor().clamp(size.small, 2.0 * size.large);
    let pitch = (body.height() / (lines.len() as f32 + 3.5)).clamp(text_size * 1.15, line_height(text_size) + 5.0);
    let row = |index: f32| {
        Some(Rect::from_min_size(body.min + vec2(0.0, index * pitch), vec2(body.width(), pitch)))
            .filter(|row| row.bottom() <= body.bottom() + 1.0)
    };

    // In a low pane, lines go off the top until the lit one is in sight.
    let lit = lit_lines(side);
    let last_lit = lines.iter().rposition(|((line, _), _)| lit.contains(line)).unwrap_or(0);
    let lines = &lines[(last_lit + 1).saturating_sub(((body.height() + 1.0) / pitch) as usize).min(last_lit)..];
    for (row, ((line, plain), (_, own))) in (0..).map_while(|index| row(index as f32)).zip(lines) {
        if lit.contains(line) && own.is_some() {
            canvas.fill(row.expand2(vec2(5.0, 0.0)), 5.0, theme.popped_tint);
        }
        let (text, color) = (
            row.with_min_x(row.left() + (line.indent() + 0.9) * text_size),
            if own == plain { theme.ink } else { theme.refused },
        );
        let end = canvas.label(own.as_ref().or(plain.as_ref()).map_or("", String::as_str), text, text_size, color);
        match own {
            None => canvas.line([text.left_center(), pos2(end, text.center().y)], Pen::new(1.5, color)),
            Some(_) if own != plain => drop(canvas.label("≠", row, text_size, color)),
            Some(_) => {}
        }
    }
    for (row, values) in
        (0..).map_while(|index| row(lines.len() as f32 + 0.5 + index as f32)).zip(variables(lang, side))
    {
        canvas.label(&values, row, text_size, theme.muted);
    }
}
