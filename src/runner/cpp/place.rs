//! A variable as an expression names it: `seen[r][c]`, `this->q.push` or `state.board[r]`.

use super::code::{Code, REACH};

pub(super) const ASSIGNMENTS: [&str; 11] = ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="];

/// More subscripts than this are taken for something other than an array.
const MAX_RANK: usize = 12;

pub(super) struct Place {
    pub first: usize,
    /// The container's own name, which is the last one before the subscripts.
    pub name: usize,
    /// The `[` of each subscript, or the `(` of its `.at(`.
    pub subscripts: Vec<usize>,
    /// The token after the subscripts.
    pub end: usize,
    /// What follows the dot, in `q.push(x)` or `q[i].row`.
    pub member: Option<usize>,
}

impl Place {
    /// Every place in the program's functions, in order.
    pub fn all(code: &Code<'_>) -> impl Iterator<Item = Self> {
        code.indices().filter(|&at| code.is_in_function(at)).filter_map(|at| Self::at(code, at))
    }

    pub fn at(code: &Code<'_>, first: usize) -> Option<Self> {
        let previous = first.wrapping_sub(1);
        let is_member = matches!(code.text(previous), "." | "->" | "::");
        let closes_struct = code.text(previous) == "}" && code.keyword(code.partner(previous)).is_some();
        let follows_type = code.is_name(previous) || closes_struct;
        if is_member || follows_type || !code.is_name(first) || matches!(code.text(first), "auto" | "const") {
            return None;
        }
        let mut place = Self::named(code, first, first);
        while let Some(member) = place.member.filter(|&member| member < first + REACH) {
            // The container is in front of a method, or of a plain field of one of its elements.
            let is_last = !matches!(code.text(member + 1), "[" | "." | "->" | "::");
            if code.text(member + 1) == "(" || (is_last && !place.subscripts.is_empty()) {
                break;
            }
            place = Self::named(code, first, member);
        }
        Some(place)
    }

    fn named(code: &Code<'_>, first: usize, name: usize) -> Self {
        let mut subscripts = Vec::new();
        let mut end = name + 1;
        while let Some(open) = subscript_at(code, end).filter(|_| subscripts.len() < MAX_RANK) {
            subscripts.push(open);
            end = code.skip(open);
        }
        let member = (matches!(code.text(end), "." | "->" | "::") && code.is_name(end + 1)).then_some(end + 1);
        Self { first, name, subscripts, end, member }
    }

    /// Whether an element is assigned to, or stepped with `++` or `--`.
    pub fn is_written(&self, code: &Code<'_>) -> bool {
        let (before, after) = (code.before(self.first), code.text(self.end));
        // `Node* nodes[2] = …` is a declaration, and `*rows[i] = 1` writes somewhere else.
        let assigned = ASSIGNMENTS.contains(&after) && !matches!(before, "*" | "&" | ">");
        let stepped_first = matches!(before, "++" | "--") && !matches!(after, "." | "->" | "(" | "[");
        !self.subscripts.is_empty() && (assigned || stepped_first || matches!(after, "++" | "--"))
    }

    /// Each subscript as the source spells it.
    pub fn labels(&self, code: &Code<'_>) -> Vec<String> {
        self.subscripts.iter().map(|&open| code.spell(code.inside(open))).collect()
    }

    /// The method that is called on it, seen through any macro.
    pub fn method<'a>(&self, code: &Code<'a>) -> Option<&'a str> {
        let member = self.member.filter(|&member| code.text(self.end) == "." && code.text(member + 1) == "(")?;
        Some(code.expanded(member))
    }

    /// Whether it takes the first item off a list with `q.erase(q.begin())`.
    pub fn erases_first(&self, code: &Code<'_>) -> bool {
        let open = self.end + 2;
        let begin = open + 1 + (self.end - self.first);
        self.method(code) == Some("erase") && code.matches_at(begin, &[".", "begin", "(", ")", ")"])
    }

    /// The `(` of the loop `for (item : place)`.
    pub fn loop_header(&self, code: &Code<'_>) -> Option<usize> {
        let open = code.parent(self.first)?;
        (code.before(open) == "for" && code.before(self.first) == ":" && code.partner(open) == self.end).then_some(open)
    }

    /// Whether it can be written a second time with no effect on the program.
    pub fn can_be_repeated(&self, code: &Code<'_>) -> bool {
        (self.first..self.name).all(|at| !matches!(code.text(at), "[" | "("))
    }
}

/// The opening bracket of a subscript that starts at `at`.
fn subscript_at(code: &Code<'_>, at: usize) -> Option<usize> {
    let open = if code.matches_at(at, &[".", "at", "("]) { at + 2 } else { (code.text(at) == "[").then_some(at)? };
    (!code.inside(open).is_empty()).then_some(open)
}
