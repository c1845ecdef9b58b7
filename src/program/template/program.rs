//! A whole program: the loop in a frame for its language, with the puzzle's own functions.

use itertools::Itertools as _;

use super::dialect::Dialect;
use super::listing::Listing;
use super::step::Step;
use crate::program::source::{Language, tokens};
use crate::puzzle::{Board, Effect};
use crate::search::Settings;

const FRAMES: [&str; 3] = [include_str!("frame.py"), include_str!("frame.java"), include_str!("frame.cpp")];

/// `None` for a puzzle that does not have its rules in that language.
pub(crate) fn program(board: &Board, settings: &Settings, language: Language) -> Option<String> {
    let (rules, schema, dialect) =
        (board.kind.sources()?[language as usize], board.kind.schema(), Dialect::of(language));
    let (step, margin) = (Step::default(), if language == Language::Java { 2 } else { 1 });
    // It reads the judge's input, which may have to be square where this board is not.
    let square = board.format().is_square().then(|| Board::blank(board.kind, 4, 4));
    let lines = Listing::new(square.as_ref().unwrap_or(board), settings, language, &step).lines.into_iter();
    let body = lines.filter_map(|line| Some("    ".repeat(margin + line.indent) + &line.text?)).join("\n");

    let each = |template: &str, joint: &str| schema.axes.names().map(|name| template.replace('@', name)).join(joint);
    let title = format!("{}, by breadth-first search. {}", board.kind.about().title.en, settings.flags(schema));
    let goal_mistake = settings.with.own().find(|mistake| mistake.effect == Effect::Goal);
    let text = FRAMES[language as usize]
        .replace(&dialect.name("is_goal"), &dialect.name(goal_mistake.map_or("is_goal", |mistake| mistake.function)))
        .replace("@title@", title.trim_end())
        .replace("@fields@", &if language == Language::Python { each("    @: int", "\n") } else { each("@", ", ") })
        .replace("@parameters@", &each("int @", ", "))
        .replace("@assignments@", &each("            this.@ = @;", "\n"))
        .replace("@rules@", rules.trim_end())
        .replace("@loop@", &body);

    // The frame and the rules define what any variation needs. This program keeps what its own loop names.
    // Blank lines stand between their definitions, and the first line of each has its name.
    let of_mistakes = schema.mistakes().map(|mistake| mistake.function).filter(|name| !name.is_empty());
    let optional = ["INF", "goal_waits", "is_goal", "is_legal", "after", "wins"].into_iter().chain(of_mistakes);
    let names = |text: &str, name: &str| tokens(text, language).any(|token| token.text == name);
    let unused = optional.map(|name| dialect.name(name)).filter(|name| !names(&body, name)).collect_vec();
    let gap = if language == Language::Python { "\n\n\n" } else { "\n\n" };
    let is_used =
        |paragraph: &&str| !unused.iter().any(|name| names(paragraph.lines().next().unwrap_or_default(), name));
    Some(text.split(gap).filter(is_used).join(gap))
}
