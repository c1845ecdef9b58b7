//! Finds the comments, the strings and the arrays of a program in any language. Each may hold a board.

use itertools::Itertools as _;

use super::k::AssignedK;

/// No solution is longer, and looking through a huge file would only delay its error.
const MAX_BYTES: usize = 1 << 20;
const MAX_PASSAGES: usize = 2000;

/// Marks that make a comment of a line that starts with them.
const LINE_MARKS: [&str; 10] = ["///", "//", "#", "--", "%", ";;", ";", "REM ", ">", "*"];
/// What opens and closes a block comment, or a string that is written as it stands.
const BLOCKS: [(&str, &str); 12] = [
    ("/*", "*/"),
    ("(*", "*)"),
    ("{-", "-}"),
    ("<!--", "-->"),
    ("--[[", "]]"),
    ("=begin", "=end"),
    ("#if 0", "#endif"),
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("R\"(", ")\""),
    ("r#\"", "\"#"),
    ("`", "`"),
];

/// The content of a comment, of a string or of an array.
pub(super) struct Passage {
    pub text: String,
    /// Where it starts, from 1.
    pub line: usize,
    /// Whether each of its lines is one line of the source, with its columns.
    pub keeps_lines: bool,
}

pub(super) fn is_program(text: &str) -> bool {
    const OPENINGS: [&str; 17] = [
        "const ",
        "static ",
        "while ",
        "for ",
        "return ",
        "#include",
        "import ",
        "from ",
        "def ",
        "class ",
        "public ",
        "using ",
        "fn ",
        "func ",
        "fun ",
        "function ",
        "int main",
    ];
    // A title may start with one of these words too, but has no punctuation of code after it.
    let is_code = |line: &str| {
        let is_import = line.starts_with("import ") || line.starts_with("#include") || line.contains(" import ");
        OPENINGS.iter().any(|opening| line.starts_with(opening))
            && (is_import || line.contains([';', '{', '=']) || line.contains("):") || line.ends_with(':'))
    };
    text.len() <= MAX_BYTES && text.contains('(') && filled_lines(text).any(is_code)
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Whether every line is what Python would call a comment, with a space after its mark.
pub(super) fn is_behind_hashes(text: &str) -> bool {
    text.len() <= MAX_BYTES
        && filled_lines(text).all(|line| line == "#" || line.starts_with("# ") || line.starts_with("#\t"))
        && filled_lines(text).any(|line| line != "#")
}

pub(super) fn is_all_comment(text: &str) -> bool {
    let is_block = |(open, close): &(&str, &str)| text.trim().starts_with(open) && text.trim().ends_with(close);
    BLOCKS.iter().any(is_block) || is_behind_hashes(text) || filled_lines(text).all(|line| line.starts_with("//"))
}

pub(super) fn has_comment_or_string(text: &str) -> bool {
    text.contains(['"', '\'', '/', '*', '`'])
}

/// The comments, strings and arrays that could be a board, in order: those with two lines or two numbers.
pub(super) fn passages(text: &str) -> Vec<Passage> {
    if text.len() > MAX_BYTES {
        return Vec::new();
    }
    // A mark of one character may be a cell. It is a comment mark if every line has it, or if there is code around.
    let has_code = is_program(text) || text.contains('=');
    let is_mark = |mark: &&str| mark.len() > 1 || has_code || filled_lines(text).all(|line| line.starts_with(*mark));
    let mut scanner = Scanner {
        marks: LINE_MARKS.into_iter().filter(is_mark).collect(),
        k: AssignedK::find(text).map(|k| k.value),
        whole: text,
        rest: text,
        line: 1,
    };
    let found = std::iter::from_fn(|| (!scanner.rest.is_empty()).then(|| scanner.next_passage())).flatten();
    let is_pair = |text: &str| text.split_whitespace().filter(|word| word.parse::<u64>().is_ok()).count() > 1;
    let may_be_board = |each: &Passage| filled_lines(&each.text).nth(1).is_some() || is_pair(&each.text);
    found.filter(may_be_board).take(MAX_PASSAGES).collect()
}

struct Scanner<'a> {
    marks: Vec<&'static str>,
    /// What the program sets K to.
    k: Option<u64>,
    whole: &'a str,
    rest: &'a str,
    line: usize,
}

impl<'a> Scanner<'a> {
    /// Goes past whatever comes next, which is at least one character.
    fn next_passage(&mut self) -> Option<Passage> {
        let line = self.line;
        let of_lines = |text| Passage { text, line, keeps_lines: true };
        let passage = self.block().or_else(|| self.line_comments()).map(of_lines);
        let passage = passage
            .or_else(|| self.array().or_else(|| self.strings()).map(|text| Passage { text, line, keeps_lines: false }));
        if passage.is_none() {
            self.take(self.rest.ceil_char_boundary(1));
        }
        passage
    }

    fn take(&mut self, len: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(len);
        (self.rest, self.line) = (rest, self.line + taken.matches('\n').count());
        taken
    }

    /// The line so far. A very long one is cut, so that it is not gone through again at each character.
    fn before(&self) -> &'a str {
        let done = &self.whole[..self.whole.len() - self.rest.len()];
        done[done.floor_char_boundary(done.len().saturating_sub(200))..].rsplit('\n').next().unwrap_or_default()
    }

    fn block(&mut self) -> Option<String> {
        let &(open, close) = BLOCKS.iter().find(|(open, _)| self.rest.starts_with(open))?;
        // These two are also code, as in `(*p)` and `{-1, 0}`.
        if matches!(open, "(*" | "{-") && !self.rest[2..].starts_with(char::is_whitespace) {
            return None;
        }
        let indent = " ".repeat(self.before().chars().count() + open.len());
        self.take(open.len());
        let content = self.take(self.rest.find(close).unwrap_or(self.rest.len()));
        self.take(close.len().min(self.rest.len()));
        // Javadoc has a star on every line.
        let lines =
            content.split('\n').map(|line| if open == "/*" { without_mark(line, "*") } else { line.to_owned() });
        Some(indent + &lines.collect_vec().join("\n"))
    }

    /// A run of lines that start with one mark. A comment after code is passed over.
    fn line_comments(&mut self) -> Option<String> {
        let mark = *self.marks.iter().find(|mark| self.rest.starts_with(*mark))?;
        if !self.before().trim().is_empty() {
            let is_comment = mark.starts_with("//") || self.rest.starts_with("# ");
            return is_comment
                .then(|| self.take(self.rest.find('\n').unwrap_or(self.rest.len())))
                .map(|_| String::new());
        }
        // Rows that start with a wall are no comment, unless the first is a size line or has a space after the mark.
        if mark == "#"
            && self.rest[1..]
                .starts_with(|next: char| !next.is_whitespace() && !next.is_ascii_digit() && next.is_ascii())
        {
            self.take(self.rest.find('\n').unwrap_or(self.rest.len()));
            return Some(String::new());
        }
        let (indent, mut lines) = (self.before(), self.rest.split_inclusive('\n').peekable());
        let is_comment = |line: &&str| line.trim_start().starts_with(mark) && !line.starts_with("#include");
        let len = lines.next().map_or(0, str::len) + lines.peeking_take_while(is_comment).map(str::len).sum::<usize>();
        Some(indent.to_owned() + &self.take(len).split('\n').map(|line| without_mark(line, mark)).join("\n"))
    }

    /// String literals that follow one another or are joined by `+`, with their escapes undone.
    fn strings(&mut self) -> Option<String> {
        let mut text = String::new();
        let (mut end, mut next) = (None, self.rest);
        while let Some(after) = unescape(next, &mut text) {
            end = Some(self.rest.len() - after.len());
            next = after_gap(after, &['+', '.', '\\', '&']);
        }
        self.take(end?);
        Some(text)
    }

    /// An array of rows, a row to a line. It brings the program's K along, if there is one.
    fn array(&mut self) -> Option<String> {
        let inside = self.rest.strip_prefix(['[', '{'])?;
        let is_data = |each: char| each.is_ascii_digit() || each.is_whitespace() || matches!(each, ',' | '-');
        let (mut rows, mut rest) = (Vec::new(), after_gap(inside, &[]));
        while !rest.starts_with([']', '}']) {
            let mut row = String::new();
            rest = match unescape(rest, &mut row) {
                Some(after) => after,
                None => {
                    let cells = rest.strip_prefix(['[', '{'])?;
                    let (cells, after) = cells.split_at(cells.find([']', '}', '[', '{'])?);
                    row = Some(cells)
                        .filter(|cells| cells.contains(['"', '\'']) || cells.chars().all(is_data))?
                        .replace('\n', " ");
                    after.strip_prefix([']', '}'])?
                }
            };
            rows.push(row);
            rest = after_gap(rest, &[',']);
        }
        self.take(self.rest.len() - rest.len() + 1);
        let are_cells = rows.iter().all(|row| row.chars().count() == 1);
        // As in `solve([[0, 1], [1, 0]], 2)`. It is passed on, so that it is not skipped if it may be K.
        let next_argument = after_gap(self.rest, &[',']).split(|each: char| !each.is_ascii_digit()).next();
        let number = next_argument.filter(|digits| !digits.is_empty()).map(|digits| format!("argument = {digits}"));
        let k = self.k.map(|k| format!("k = {k}")).or(number);
        Some(if are_cells || rows.len() < 2 { String::new() } else { rows.into_iter().chain(k).join("\n") })
    }
}

/// What follows the spaces, the comments and the `joiners` that `code` starts with.
fn after_gap<'a>(mut code: &'a str, joiners: &[char]) -> &'a str {
    loop {
        code = code.trim_start_matches(|each: char| each.is_whitespace() || joiners.contains(&each));
        let mut comments = [("//", "\n"), ("# ", "\n"), ("/*", "*/")].into_iter();
        let Some((_, close)) = comments.find(|(open, _)| code.starts_with(open)) else { return code };
        // A comment of several lines may be a board of its own.
        match code.split_once(close).filter(|(comment, _)| !comment.contains('\n')) {
            Some((_, after)) => code = after,
            None => return code,
        }
    }
}

/// With spaces in place of the `mark` that it starts with.
fn without_mark(line: &str, mark: &str) -> String {
    if line.trim_start().starts_with(mark) { line.replacen(mark, &" ".repeat(mark.len()), 1) } else { line.to_owned() }
}

/// Adds the content of the literal that `code` starts with to `text`, and returns what follows it.
fn unescape<'a>(code: &'a str, text: &mut String) -> Option<&'a str> {
    let mut chars = code.chars();
    let (quote, mut content) = (chars.next().filter(|first| matches!(first, '"' | '\''))?, String::new());
    loop {
        match chars.next()? {
            each if each == quote => break,
            // An apostrophe in code, as in Rust's `&'a`, opens nothing.
            '\n' if quote == '\'' => return None,
            '\\' => match chars.next()? {
                'n' => content.push('\n'),
                'r' | '\r' | '\n' => {}
                't' => content.push(' '),
                other => content.push(other),
            },
            each => content.push(each),
        }
    }
    *text += &content;
    Some(chars.as_str())
}
