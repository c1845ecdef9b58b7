//! `hunt` for a learner's program.

use std::io::{self, Write as _};

use super::found_boards::tell_how_to_open;
use super::learner::Learner;
use super::own_boards;
use super::runner::Runner;
use super::summary::Summary;
use crate::cli::args::{HuntArgs, PROGRAM_BOARDS, PROGRAM_TIMEOUT};
use crate::cli::{CommandResult, Failure, Status, tell};
use crate::puzzle::{Board, Kind, SizeLine};
use crate::search::Settings;
use crate::study::{Caught, Defect, Judge, Reply};
use crate::text::{Lang, t};

/// More runs at once would slow each other down, and a large board may take a gigabyte.
const USUAL_MAX_JOBS: usize = 4;

/// `reference` is the search whose answers count as right.
pub(super) fn run(kind: Kind, reference: Settings, args: &HuntArgs, lang: Lang) -> CommandResult {
    if args.no_k && kind.format().size_line != SizeLine::RowsColsK {
        return Err(refusal_of_no_k(kind, lang));
    }
    let own = own_boards::read(&args.also, &args.search, lang)?;
    let (own_boards, own_files): (Vec<_>, Vec<_>) = own.into_iter().map(|own| (own.board, own.file)).unzip();
    let learner = Learner::of(&args.command, args.limits(), lang)?;

    let judge = judge(kind, reference, own_boards, args);
    let always_k = !args.lacks_k();
    let runner = Runner::new(&learner.program, &args.command[0], always_k, lang);
    let report = judge.run(&runner)?;
    let seems_to_ignore_input = match &report.caught {
        // Only a program that bfscope has built is led to its input under every name.
        Some(Caught { defect: Defect::Reply(Reply::Answer(_)), input, .. }) if learner.build.is_none() => {
            runner.seems_to_ignore(input)?
        }
        _ => false,
    };

    let summary = Summary { kind, args, learner: &learner, lang, report: &report, totals: runner.finish() };
    let Some(caught) = &report.caught else {
        summary.tell_passed();
        return Ok(Status::Done);
    };
    write!(io::stdout(), "{}", caught.input.text(always_k))?;
    if let Some(index) = caught.own {
        tell(&t!(lang, "cli-also-fails", file = own_files[index].display()));
    }
    if let Some(message) = summary.uncalled_function_message(caught) {
        tell(&message);
    } else {
        summary.tell_caught(caught);
        if seems_to_ignore_input {
            tell(&t!(lang, "cli-program-unread-input"));
        }
        tell_how_to_open(&caught.input.board, caught.lookalikes.first().unwrap_or(&judge.reference), lang);
    }
    Ok(Status::Finding)
}

/// Says why `--no-k` does not apply to this puzzle.
fn refusal_of_no_k(kind: Kind, lang: Lang) -> Failure {
    if kind.format().has_k() {
        Failure::Refused(t!(lang, "error-input", puzzle = kind.name(), input = lang.input_of(kind)))
    } else {
        Failure::Refused(lang.has_no_k(kind))
    }
}

fn judge(kind: Kind, reference: Settings, own: Vec<Board>, args: &HuntArgs) -> Judge {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Judge {
        kind,
        scope: args.scope(kind),
        reference,
        seed: args.seed,
        boards: args.boards.unwrap_or(PROGRAM_BOARDS) as usize,
        own,
        jobs: args.jobs.map_or(cores.min(USUAL_MAX_JOBS), usize::from),
        max_seconds: if args.timeout.is_some() { None } else { Some(PROGRAM_TIMEOUT.as_secs_f64()) },
    }
}
