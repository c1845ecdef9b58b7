//! Finds the numbers that a text gives by name.

use super::line::Line;
use super::word::Word;

/// A number with its name: `k = 2`, `"k": 2`, `K는 2`, `k 2`, or `k =` with the `2` on the next line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedValue<'a> {
    pub name: Word<'a>,
    pub value: Word<'a>,
}

/// What follows a name on its line.
enum Sequel<'a> {
    Value(Word<'a>),
    /// Nothing does, so the next line may hold the value, as on LeetCode.
    EndOfLine,
    Other,
}

/// The named values in whole lines of a text, in order.
pub(super) fn named_values<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<NamedValue<'a>> {
    let mut found = Vec::new();
    let mut name_above = None;
    for line in lines.filter(|line| !line.text.trim().is_empty()) {
        if let Some(name) = name_above.take()
            && let Some(value) = lone_number(line)
        {
            found.push(NamedValue { name, value });
        }
        if !may_have_name(line.text) {
            continue;
        }
        let loop_place = loop_place(line).unwrap_or(line.end());
        for name in names(line).take_while(|name| name.place < loop_place) {
            match sequel(line, name) {
                Sequel::Value(value) => found.push(NamedValue { name, value }),
                Sequel::EndOfLine => name_above = Some(name),
                Sequel::Other => {}
            }
        }
    }
    found
}

/// A quick test that spares searching the rows of a large board: a name has a sign after it, or is at an end of its line.
fn may_have_name(text: &str) -> bool {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    let text = text.trim();
    let has_sign = text.contains('=') || text.contains(':') || !text.is_ascii();
    has_sign || text.starts_with(is_letter) || text.ends_with(is_letter)
}

/// Where a loop starts. The `k` of `for (int k = 0; …)` only counts its turns.
fn loop_place(line: Line<'_>) -> Option<usize> {
    let is_loop = |name: &Word<'_>| {
        let starts_line = || line.part(line.place..name.place).text.trim_end().is_empty();
        let has_bracket = || line.part(name.end()..line.end()).text.trim_start().starts_with('(');
        name.text == "for" && (starts_line() || has_bracket())
    };
    names(line).find(is_loop).map(|name| name.place)
}

/// Each run of ASCII letters, digits and underscores that starts with a letter.
fn names(line: Line<'_>) -> impl Iterator<Item = Word<'_>> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let start = done + line.text[done..].bytes().position(|byte| byte.is_ascii_alphabetic())?;
        let len = line.text[start..].bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
        done = start + len;
        Some(Word { text: &line.text[start..done], place: line.place + start })
    })
}

fn sequel<'a>(line: Line<'a>, name: Word<'a>) -> Sequel<'a> {
    let before = line.part(line.place..name.place).text;
    if before.ends_with(char::is_alphanumeric) {
        return Sequel::Other;
    }
    let after = line.part(name.end()..line.end()).text.trim_start_matches(['"', '\'']).trim_start();
    let after_sign = after.strip_prefix(['=', ':', '는']).map(str::trim_start);
    let rest = after_sign.unwrap_or(after);

    let starts_line = before.trim_end().is_empty();
    if rest.is_empty() && (starts_line || before.ends_with(char::is_whitespace)) {
        return Sequel::EndOfLine;
    }
    match leading_digits(line, rest) {
        Some(value) if after_sign.is_some() || starts_line => Sequel::Value(value),
        _ => Sequel::Other,
    }
}

/// The digits that start `rest`, which is an end of `line`.
fn leading_digits<'a>(line: Line<'a>, rest: &'a str) -> Option<Word<'a>> {
    let len = rest.bytes().take_while(u8::is_ascii_digit).count();
    (len > 0).then(|| Word { text: &rest[..len], place: line.end() - rest.len() })
}

/// The number on a line that holds nothing else.
fn lone_number(line: Line<'_>) -> Option<Word<'_>> {
    let digits = leading_digits(line, line.text.trim_start())?;
    (digits.text == line.text.trim() && digits.number().is_some()).then_some(digits)
}
