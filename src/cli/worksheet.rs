//! `worksheet` writes a PDF to fill in by hand, or its answer key.

use super::args::WorksheetArgs;
use super::export::write;
use super::input::as_written;
use super::{CommandResult, Failure, spinner};
use crate::export::{Exported, SheetOptions, Worksheet};
use crate::scenario::{Bookmark, Scenario};
use crate::text::{Lang, t};

pub(super) fn run(args: &WorksheetArgs, lang: Lang) -> CommandResult {
    if !args.out.extension().is_some_and(|given| given.eq_ignore_ascii_case("pdf")) {
        return Err(Failure::Refused(t!(lang, "cli-worksheet-format", file = args.out.display())));
    }

    let scenario = read_scenario(args, lang)?;
    let options =
        SheetOptions { from: args.from, to: args.to, is_key: args.key, variants: args.variants, seed: args.seed };
    let worksheet = Worksheet::new(scenario, options, lang);
    write(&args.out, &finish(worksheet, lang)?, lang)
}

/// Reads the scenario, and keeps its bookmarks even where the flags ask for another search.
fn read_scenario(args: &WorksheetArgs, lang: Lang) -> Result<Scenario, Failure> {
    let written = as_written(Some(&args.file), &args.search, lang)?.without_opening_mistake();
    let mut scenario = args.search.apply_to(written.clone(), lang)?;
    if scenario.subject != written.subject {
        // The questions that bfscope answers itself can be asked of any search.
        *scenario.bookmarks_mut() =
            written.bookmarks.iter().map(|bookmark| Bookmark { stale: true, ..bookmark.clone() }).collect();
    }
    Ok(scenario)
}

/// Makes all the pages, showing the progress.
fn finish(mut worksheet: Worksheet, lang: Lang) -> Result<Exported, Failure> {
    let spinner = spinner();
    loop {
        if let Some(file) = worksheet.step().map_err(|error| Failure::Refused(error.worded(lang)))? {
            return Ok(file);
        }
        spinner.set_message(t!(lang, "export-progress", percent = (worksheet.progress() * 100.0) as u32));
    }
}
