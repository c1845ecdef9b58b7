//! `code` prints a search as a whole program.

use std::io::{self, Write as _};

use itertools::Itertools as _;

use super::args::CodeArgs;
use super::input::{scenario_to_run, search_of};
use super::{CommandResult, Failure, Status, tell};
use crate::program::template;
use crate::puzzle::Kind;
use crate::text::{Lang, t};

pub(super) fn run(args: &CodeArgs, lang: Lang) -> CommandResult {
    let scenario = scenario_to_run(Some(&args.file), &args.search, lang)?;
    let (puzzle, settings) = search_of(&scenario, lang)?;
    let board = puzzle.board();
    let Some(program) = template::program(board, settings, args.language) else {
        let known = Kind::ALL.iter().filter(|kind| kind.sources().is_some()).map(|kind| kind.name()).join(", ");
        return Err(Failure::Refused(t!(lang, "cli-no-code", puzzle = board.kind.name(), known)));
    };

    if board.format().is_square() && board.rows() != board.grid.cols() {
        tell(&t!(lang, "cli-code-square"));
    }
    if board.graph.is_some() {
        tell(&t!(lang, "cli-code-graph"));
    }
    io::stdout().write_all(program.as_bytes())?;
    Ok(Status::Done)
}
