use super::args::WorksheetArgs;
use super::export::write;
use super::input::{Source, has_no_board};
use super::{CommandResult, Failure, spinner};
use crate::export::{SheetOptions, Worksheet};
use crate::scenario::Bookmark;
use crate::text::{Lang, t};

pub(super) fn run(args: &WorksheetArgs, lang: Lang) -> CommandResult {
    if !args.out.extension().is_some_and(|given| given.eq_ignore_ascii_case("pdf")) {
        return Err(Failure::Refused(t!(lang, "cli-worksheet-format", file = args.out.display())));
    }
    let source = Source::of(Some(&args.file));
    let written = source.accept(args.search.read(&source.bytes(lang)?), lang)?.scenario;
    let mut scenario = args.search.apply_to(written.clone(), lang)?;
    if scenario.subject != written.subject {
        // The questions that bfscope answers itself can be asked of any search.
        *scenario.bookmarks_mut() =
            written.bookmarks.iter().map(|each| Bookmark { stale: true, ..each.clone() }).collect();
    }
    let &WorksheetArgs { from, to, key: is_key, variants, seed, .. } = args;
    let mut worksheet = Worksheet::new(scenario, SheetOptions { from, to, is_key, variants, seed }, lang)
        .ok_or_else(|| has_no_board(lang))?;
    let spinner = spinner();
    let file = loop {
        if let Some(file) = worksheet.step().map_err(|error| Failure::Refused(error.worded(lang)))? {
            break file;
        }
        spinner.set_message(t!(lang, "export-progress", percent = (worksheet.progress() * 100.0) as u32));
    };
    drop(spinner);
    write(&args.out, &file, lang)
}
