use std::io::{self, Write as _};

use itertools::Itertools as _;

use super::args::CodeArgs;
use super::input::{scenario, search_of};
use super::{CommandResult, Failure, Status, tell};
use crate::puzzle::Kind;
use crate::text::{Lang, t};

pub(super) fn run(args: &CodeArgs, lang: Lang) -> CommandResult {
    let scenario = scenario(Some(&args.file), &args.search, lang)?;
    let (puzzle, settings) = search_of(&scenario, lang)?;
    let program = crate::program::template::program(puzzle.board(), settings, args.language).ok_or_else(|| {
        let known = Kind::ALL.iter().filter(|kind| kind.sources().is_some()).map(|kind| kind.name()).join(", ");
        Failure::Refused(t!(lang, "cli-no-code", puzzle = puzzle.board().kind.name(), known))
    })?;
    if puzzle.board().format().is_square() && puzzle.board().rows() != puzzle.board().grid.cols() {
        tell(&t!(lang, "cli-code-square"));
    }
    io::stdout().write_all(program.as_bytes())?;
    Ok(Status::Done)
}
