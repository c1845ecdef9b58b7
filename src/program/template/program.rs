//! A whole program: the loop in a frame for its language, with the puzzle's own functions.

use itertools::Itertools as _;

use super::dialect::{Dialect, filled};
use super::listing::Listing;
use super::step::Step;
use crate::program::source::{Language, tokens};
use crate::puzzle::{Board, Effect, Schema};
use crate::search::Settings;

const FRAMES: [&str; 3] = [include_str!("frame.py"), include_str!("frame.java"), include_str!("frame.cpp")];

/// What a frame or a puzzle's rules define, and only some loops use. The functions of the mistakes are optional too.
const OPTIONAL_NAMES: [&str; 6] = ["INF", "goal_waits", "is_goal", "is_legal", "after", "wins"];

/// What Java imports between `ArrayDeque` and `Scanner`, without a graph's lists and with them.
const DEQUE_IMPORT: &str = "import java.util.Deque;";
const LIST_IMPORTS: &str = "import java.util.ArrayList;\nimport java.util.Deque;\nimport java.util.List;";

/// A program that solves the judge's problem by this search. `None` for a puzzle that has no rules in that language.
pub(crate) fn program(board: &Board, settings: &Settings, language: Language) -> Option<String> {
    let rules = board.kind.sources()?[language as usize];
    let is_left_out = |line: &&str| line.contains("adj[b]") && settings.with.has_effect(Effect::OneWay);
    let rules = rules.lines().filter(|line| !is_left_out(line)).join("\n");
    let schema = board.kind.schema();
    let dialect = Dialect::of(language);

    let body = loop_text(board, settings, language);
    let title = format!("{}, by breadth-first search. {}", board.kind.about().title.en, settings.flags(schema));
    let goal_mistake = settings.with.own().find(|mistake| mistake.effect == Effect::Goal);
    let goal_test = goal_mistake.map_or("is_goal", |mistake| mistake.function);
    let fields = match language {
        Language::Python => for_each_axis(schema, "    @: int", "\n"),
        Language::Java | Language::Cpp => for_each_axis(schema, "@", ", "),
    };

    let text = FRAMES[language as usize]
        .replace(&dialect.name("is_goal"), &dialect.name(goal_test))
        .replace("@title@", title.trim_end())
        .replace("@fields@", &fields)
        .replace("@parameters@", &for_each_axis(schema, "int @", ", "))
        .replace("@assignments@", &for_each_axis(schema, "            this.@ = @;", "\n"))
        .replace("@rules@", rules.trim_end())
        .replace("@imports@", if schema.axes.is_graph() { LIST_IMPORTS } else { DEQUE_IMPORT })
        .replace("@loop@", &body);
    Some(without_definitions(&text, &unused_names(&body, schema, language), language))
}

/// The lines of the loop, indented to stand in the frame's function.
fn loop_text(board: &Board, settings: &Settings, language: Language) -> String {
    // The program reads the judge's input, which may have to be square where this board is not. Any side will do.
    let square = board.format().is_square().then(|| Board::blank(board.kind, 4, 4));
    let lines = Listing::new(square.as_ref().unwrap_or(board), settings, language, &Step::default()).lines;
    // In Java, the function stands in a class.
    let margin = if language == Language::Java { 2 } else { 1 };
    lines.into_iter().filter_map(|line| Some("    ".repeat(margin + line.indent) + &line.text?)).join("\n")
}

/// `template` once for each axis, with the axis's name in place of `@`.
fn for_each_axis(schema: &Schema, template: &str, separator: &str) -> String {
    schema.axes.names().map(|name| filled(template, name)).join(separator)
}

/// The frame and the rules define what any variation needs. These are the names that the loop `body` does not need.
fn unused_names(body: &str, schema: &Schema, language: Language) -> Vec<String> {
    let of_mistakes = schema.mistakes().map(|mistake| mistake.function).filter(|name| !name.is_empty());
    let of_grids = ["STEPS", "dr", "dc"].into_iter().filter(|_| schema.axes.is_graph());
    let optional =
        OPTIONAL_NAMES.into_iter().chain(of_mistakes).chain(of_grids).map(|name| Dialect::of(language).name(name));
    optional.filter(|name| !mentions(body, name, language)).collect()
}

/// Takes out the definitions of `names`. Blank lines stand between definitions, and each has its name on its
/// first line.
fn without_definitions(text: &str, names: &[String], language: Language) -> String {
    let gap = if language == Language::Python { "\n\n\n" } else { "\n\n" };
    let mut kept = text.split(gap).filter(|definition| {
        let first_line = definition.lines().next().unwrap_or_default();
        !names.iter().any(|name| mentions(first_line, name, language))
    });
    kept.join(gap)
}

fn mentions(code: &str, name: &str, language: Language) -> bool {
    tokens(code, language).any(|token| token.text == name)
}
