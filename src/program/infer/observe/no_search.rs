//! Why a run has no search to show.

use itertools::Itertools as _;

use crate::program::events::Run;
use crate::program::infer::python_loop::indent;
use crate::program::source::{Language, TokenKind, tokens};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum NoSearch {
    /// It makes its marks in a function that calls itself.
    Recursion {
        function: String,
        line: u32,
    },
    /// It ended at this line before it had popped anything.
    EndedAt(u32),
    NeverPopped {
        queue: String,
        line: u32,
    },
    Unknown,
}

const POPS: [&str; 7] = ["pop", "popleft", "pop_front", "poll", "pollFirst", "heappop", "dequeue"];

/// A function of the source, from the line of its name to its last.
struct Function<'a> {
    name: &'a str,
    first: u32,
    last: u32,
}

impl NoSearch {
    pub fn of(run: &Run) -> Self {
        let sites = &run.events.sites;
        let has_popped = sites.iter().any(|site| site.op.is_pop());
        let push = sites.iter().find(|site| site.op.is_push()).filter(|_| !has_popped);
        let end = run.failed_line().filter(|_| run.knows_failed_line()).or(run.events.left_at).filter(|_| !has_popped);
        let marks_in = |function: &Function<'_>| {
            sites.iter().any(|site| site.op.is_mark() && (function.first..=function.last).contains(&site.line))
        };
        // Beside a queue that is never reached, a recursion is only a helper.
        let has_idle_queue = !has_popped && tokens(&run.source, run.language).any(|token| POPS.contains(&token.text));
        match (recursive_functions(run).into_iter().find(marks_in).filter(|_| !has_idle_queue), push, end) {
            (Some(function), None, _) => Self::Recursion { function: function.name.to_owned(), line: function.first },
            (_, _, Some(line)) => Self::EndedAt(line),
            (_, Some(push), None) => Self::NeverPopped { queue: push.name.clone(), line: push.line },
            (None, None, None) => Self::Unknown,
        }
    }
}

fn recursive_functions(run: &Run) -> Vec<Function<'_>> {
    let line_ends = run.source.match_indices('\n').map(|(offset, _)| offset).collect_vec();
    let line_of = |offset: usize| line_ends.partition_point(|&end| end < offset) as u32 + 1;
    let code = tokens(&run.source, run.language).filter(|token| token.kind != TokenKind::Comment).collect_vec();
    let words = code.iter().map(|token| (token.text, line_of(token.offset))).collect_vec();
    let calls = code.windows(2).positions(|pair| pair[0].kind == TokenKind::Word && pair[1].text == "(").collect_vec();
    let function = |&at: &usize| {
        let (name, first) = words[at];
        let last = match run.language {
            Language::Python => (at > 0 && words[at - 1].0 == "def").then(|| end_of_indent(&run.source, first))?,
            _ if ["if", "for", "while", "switch", "catch"].contains(&name) => return None,
            _ => end_of_braces(&words[at + 1..])?,
        };
        let mut inside =
            calls[calls.partition_point(|&call| call <= at)..].iter().take_while(|&&call| words[call].1 <= last);
        inside.any(|&call| words[call].0 == name).then_some(Function { name, first, last })
    };
    calls.iter().filter_map(function).collect()
}

/// The last line that is indented under the line `first`.
fn end_of_indent(source: &str, first: u32) -> u32 {
    let mut lines = source.lines().skip(first as usize - 1);
    let own = lines.next().and_then(indent);
    first + lines.take_while(|text| indent(text).is_none_or(|indent| Some(indent) > own)).count() as u32
}

/// The line of the last brace, if `words` begin with parameters and then a body.
fn end_of_braces(words: &[(&str, u32)]) -> Option<u32> {
    let closing = |words: &[(&str, u32)], open: &str, close: &str| {
        let mut depth = 0;
        words.iter().position(|&(word, _)| {
            depth += i32::from(word == open) - i32::from(word == close);
            depth == 0
        })
    };
    let after = &words[closing(words, "(", ")")? + 1..];
    let is_body = matches!(after.first()?.0, "{" | "throws" | "const");
    let body = &after[after.iter().position(|word| word.0 == "{").filter(|_| is_body)?..];
    Some(body[closing(body, "{", "}")?].1)
}
