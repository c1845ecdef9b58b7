use std::path::Path;

use itertools::Itertools as _;

use super::args::{ExportArgs, Panes, ThemeName};
use super::input::scenario;
use super::{CommandResult, Failure, Status, spinner, tell};
use crate::export::{Export, Exported, ImageFormat, Options, PopChoice};
use crate::input::disk;
use crate::picture::{Pane, Style, Theme, TypeScale};
use crate::scenario::View;
use crate::study::Searches;
use crate::text::{Lang, t};

/// The memory limit is checked between slices.
const POPS_PER_SLICE: u32 = 50_000;

pub(super) fn run(args: &ExportArgs, lang: Lang) -> CommandResult {
    let is_named =
        |format: &ImageFormat| args.out.extension().is_some_and(|given| given.eq_ignore_ascii_case(format.extension()));
    let format = ImageFormat::ALL.into_iter().find(is_named);
    let format = format.ok_or_else(|| Failure::Refused(t!(lang, "cli-export-format", file = args.out.display())))?;
    let mut scenario = scenario(Some(&args.file), &args.search, lang)?;

    let spinner = spinner();
    let mut searches = Searches::new(&scenario).map_err(|fault| Failure::Refused(lang.fault_in(&scenario, &fault)))?;
    let axes = searches.own().axes();
    let views = View::of(axes);
    scenario.view = args.visited.unwrap_or(scenario.view.or_best_for(axes));
    if !views.contains(&scenario.view) {
        let known = views.iter().map(|view| view.name()).join(", ");
        return Err(Failure::Refused(lang.unknown_name(scenario.view.name(), None, &known)));
    }
    let pops = match (args.pop, format) {
        (Some(pop), _) => PopChoice::At(pop),
        (None, ImageFormat::Gif) => PopChoice::Pops { from: args.from.unwrap_or(0), to: args.to },
        (None, _) if args.from.or(args.to).is_some() => return Err(Failure::Refused(t!(lang, "cli-export-range"))),
        (None, _) => PopChoice::Saved,
    };
    let only = match args.view {
        Panes::All => None,
        Panes::Board => Some(Pane::Board),
        Panes::Visited => Some(Pane::Visited),
        Panes::Queue => Some(Pane::Queue),
        Panes::Code => Some(Pane::Code),
    };
    let style = Style { theme: Theme::of(args.theme == ThemeName::Dark), lang, size: TypeScale::DESK };

    while !searches.is_done() {
        searches.advance(POPS_PER_SLICE);
    }
    let mut options = Options { only, ..Options::plain(&scenario, format, pops, style) };
    options.show.language = args.language;
    let mut export = Export::new(scenario, options);
    let picture = loop {
        let added = export.next_frame(&searches).and_then(|frame| export.add(frame));
        if let Some(picture) = added.map_err(|error| Failure::Refused(error.worded(lang)))? {
            break picture;
        }
        spinner.set_message(t!(lang, "export-progress", percent = (export.progress(&searches) * 100.0) as u32));
    };
    drop(spinner);
    write(&args.out, &picture, lang)
}

pub(super) fn write(path: &Path, file: &Exported, lang: Lang) -> CommandResult {
    if let Some(warning) = file.warning(lang) {
        tell(&warning);
    }
    disk::write_file(path, &file.bytes).map_err(|error| Failure::of_write(path, &error, lang))?;
    Ok(Status::Done)
}
