//! Why a run has no search to show.

use itertools::Itertools as _;

use crate::program::events::Run;
use crate::program::infer::python_loop::indent;
use crate::program::source::{Language, TokenKind, tokens};

/// The likeliest reason why no search was found in a run.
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

/// The methods that pop a queue, in any of the languages.
const POPS: [&str; 7] = ["pop", "popleft", "pop_front", "poll", "pollFirst", "heappop", "dequeue"];
/// These are followed by parentheses and braces, just as the name of a function is.
const STATEMENTS: [&str; 5] = ["if", "for", "while", "switch", "catch"];

/// A token of the source, and its line.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: u32,
}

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
        if has_popped {
            return Self::recursion(run).unwrap_or(Self::Unknown);
        }

        let push = sites.iter().find(|site| site.op.is_push());
        // Beside a queue that is never reached, a recursion is only a helper.
        let has_idle_queue =
            push.is_some() || tokens(&run.source, run.language).any(|token| POPS.contains(&token.text));
        if !has_idle_queue && let Some(recursion) = Self::recursion(run) {
            return recursion;
        }

        let failed_line = if run.knows_failed_line() { run.failed_line() } else { None };
        if let Some(line) = failed_line.or(run.events.left_at) {
            return Self::EndedAt(line);
        }
        match push {
            Some(push) => Self::NeverPopped { queue: push.name.clone(), line: push.line },
            None => Self::Unknown,
        }
    }

    /// The first function that calls itself and makes marks.
    fn recursion(run: &Run) -> Option<Self> {
        let marks = || run.events.sites.iter().filter(|site| site.op.is_mark());
        let has_mark =
            |function: &Function<'_>| marks().any(|site| (function.first..=function.last).contains(&site.line));
        let function = recursive_functions(run).into_iter().find(has_mark)?;
        Some(Self::Recursion { function: function.name.to_owned(), line: function.first })
    }
}

fn recursive_functions(run: &Run) -> Vec<Function<'_>> {
    let line_ends = run.source.match_indices('\n').map(|(offset, _)| offset).collect_vec();
    let line_of = |offset: usize| line_ends.partition_point(|&end| end < offset) as u32 + 1;
    let code = tokens(&run.source, run.language).filter(|token| token.kind != TokenKind::Comment).collect_vec();
    let words = code.iter().map(|token| Word { text: token.text, line: line_of(token.offset) }).collect_vec();
    // A name before a parenthesis is a call or a definition.
    let calls = code.windows(2).positions(|pair| pair[0].kind == TokenKind::Word && pair[1].text == "(").collect_vec();

    let mut functions = Vec::new();
    for (nth, &at) in calls.iter().enumerate() {
        let Some(function) = function_defined_at(at, &words, run) else { continue };
        let mut inside = calls[nth + 1..].iter().map(|&call| words[call]).take_while(|call| call.line <= function.last);
        if inside.any(|call| call.text == function.name) {
            functions.push(function);
        }
    }
    functions
}

/// The function whose name is the word `at`, if it is defined there.
fn function_defined_at<'a>(at: usize, words: &[Word<'a>], run: &Run) -> Option<Function<'a>> {
    let Word { text: name, line: first } = words[at];
    let last = match run.language {
        Language::Python if at > 0 && words[at - 1].text == "def" => end_of_indent(&run.source, first),
        Language::Python => return None,
        _ if STATEMENTS.contains(&name) => return None,
        _ => end_of_braces(&words[at + 1..])?,
    };
    Some(Function { name, first, last })
}

/// The last line that is indented under the line `first`.
fn end_of_indent(source: &str, first: u32) -> u32 {
    let mut lines = source.lines().skip(first as usize - 1);
    let own = lines.next().and_then(indent);
    first + lines.take_while(|text| indent(text).is_none_or(|indent| Some(indent) > own)).count() as u32
}

/// The line of the last brace, if `words` begin with parameters and then a body.
fn end_of_braces(words: &[Word<'_>]) -> Option<u32> {
    let after = &words[closing(words, "(", ")")? + 1..];
    if !matches!(after.first()?.text, "{" | "throws" | "const") {
        return None;
    }
    let body = &after[after.iter().position(|word| word.text == "{")?..];
    Some(body[closing(body, "{", "}")?].line)
}

/// The place of the bracket that closes the one that `words` begin with.
fn closing(words: &[Word<'_>], open: &str, close: &str) -> Option<usize> {
    let mut depth = 0;
    words.iter().position(|word| {
        if word.text == open {
            depth += 1;
        } else if word.text == close {
            depth -= 1;
        }
        depth == 0
    })
}
