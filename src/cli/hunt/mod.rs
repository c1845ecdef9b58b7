//! `hunt` finds a small board on which a variation, or a learner's program, gives a wrong answer.

mod found_boards;
mod learner;
mod own_boards;
mod program;
mod runner;
mod summary;
mod uncalled;
mod variation;

use super::CommandResult;
use super::args::HuntArgs;
use crate::search::Settings;
use crate::text::Lang;

pub(super) fn run(args: &HuntArgs, lang: Lang) -> CommandResult {
    let kind = args.search.kind().expect("clap requires it");
    let mut settings = Settings::plain(kind.schema());
    args.search.apply(kind, &mut settings, lang)?;
    if args.command.is_empty() {
        variation::run(kind, &settings, args, lang)
    } else {
        program::run(kind, settings, args, lang)
    }
}
