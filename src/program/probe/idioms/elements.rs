//! One use of an element, such as `q[tail++].row = r`, taken apart.

use std::ops::Range;

use super::outline::Outline;
use super::variables::{Variable, Variables};
use crate::program::probe::syntax::{ASSIGNMENTS, Code, Place, REACH};

pub(super) struct Element<'a> {
    pub place: &'a Place,
    pub array: Variable<'a>,
    /// The bracket that opens the subscript.
    pub subscript: usize,
    /// `None` if the subscript is a number, or is worked out from more than one variable.
    pub index: Option<Variable<'a>>,
    /// Whether a number is added to the index or taken from it, as in `q[head - 1]`.
    pub is_offset: bool,
    /// The tokens of the `.row` or the `[0]` after the subscript. There are none for a whole item.
    pub field: Range<usize>,
    /// The tokens of what is assigned to it.
    pub value: Option<Range<usize>>,
}

impl<'a> Element<'a> {
    /// The element that a place selects with one of its subscripts, counted from 0.
    pub fn new(outline: &Outline<'_>, variables: &Variables<'a>, place: &'a Place, axis: usize) -> Option<Self> {
        let code = outline.code;
        let subscript = *place.subscripts.get(axis)?;
        let index = index_in(code, subscript);
        let field = code.skip(subscript)..end_of_fields(code, place);
        Some(Self {
            place,
            array: variables.at(place.name),
            subscript,
            index: index.map(|at| variables.at(at)),
            is_offset: index.is_some_and(|at| matches!(code.text(at + 1), "+" | "-")),
            value: outline.assignments.get(&(field.end - 1)).cloned(),
            field,
        })
    }

    pub fn is_read(&self, code: &Code<'_>) -> bool {
        self.value.is_none() && !ASSIGNMENTS.contains(&code.text(self.field.end)) && !self.place.is_written(code)
    }

    /// Whether it sets an item or a fixed part of one. `board[r][c] = 1` sets neither.
    pub fn sets_item(&self, code: &Code<'_>) -> bool {
        self.value.is_some() && !self.is_row(code)
    }

    /// Whether a computed subscript follows, as after the `board[r]` of `board[r][c]`.
    pub fn is_row(&self, code: &Code<'_>) -> bool {
        self.place.subscripts.iter().any(|&open| open > self.subscript && !is_fixed(code, open))
    }

    /// Whether its index goes down, as in `q[--head]`.
    pub fn steps_back(&self, code: &Code<'_>) -> bool {
        code.inside(self.subscript).take(REACH).any(|at| code.text(at) == "--")
    }
}

/// Whether the subscript that opens here is a number, or a constant in capitals.
pub(super) fn is_fixed(code: &Code<'_>, open: usize) -> bool {
    let is_constant = code.text(open + 1).starts_with(char::is_uppercase);
    code.inside(open).len() == 1 && (code.is_number(open + 1) || is_constant)
}

/// The token `i` of a subscript such as `[i]`, `[(q->i)++]`, `[i++ % SIZE]`, `[i = 0]` or `[i - 1]`.
fn index_in(code: &Code<'_>, open: usize) -> Option<usize> {
    let mut tokens = code.inside(open).take(REACH).filter(|&at| !is_around_index(code, at));
    let index = tokens.next().filter(|&at| code.is_name(at))?;
    let Some(operator) = tokens.next() else { return Some(index) };
    match code.text(operator) {
        "%" | "&" | "=" => Some(index),
        "+" | "-" if code.is_number(operator + 1) => Some(index),
        _ => None,
    }
}

/// Whether the token is one of those around the index `rear` in `(q->rear)++` or `(*rear)++`.
fn is_around_index(code: &Code<'_>, at: usize) -> bool {
    let is_owner = code.is_dot(at + 1);
    let is_star = code.text(at) == "*" && code.before(at) == "(";
    is_owner || is_star || code.is_dot(at) || matches!(code.text(at), "(" | ")" | "++" | "--")
}

/// The token after a place and the fields that follow it, as in `q[i].at.row`.
fn end_of_fields(code: &Code<'_>, place: &Place) -> usize {
    let mut end = place.end;
    while code.is_dot(end) && code.is_name(end + 1) {
        end += 2;
    }
    end
}
