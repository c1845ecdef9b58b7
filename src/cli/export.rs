//! `export` draws a pop as a picture, or a range of pops as a GIF.

use std::path::Path;

use itertools::Itertools as _;

use super::args::{ExportArgs, Panes, ThemeName};
use super::input::scenario;
use super::{CommandResult, Failure, Status, spinner, tell};
use crate::export::{Export, Exported, ImageFormat, Options, PopChoice};
use crate::input::disk;
use crate::picture::{Pane, Style, Theme, TypeScale};
use crate::puzzle::Axes;
use crate::scenario::View;
use crate::study::Searches;
use crate::text::{Lang, t};

/// The memory limit is checked between slices.
const POPS_PER_SLICE: u32 = 50_000;

pub(super) fn run(args: &ExportArgs, lang: Lang) -> CommandResult {
    let format = format_of(&args.out, lang)?;
    let mut scenario = scenario(Some(&args.file), &args.search, lang)?;

    let spinner = spinner();
    let mut searches = Searches::new(&scenario).map_err(|fault| Failure::Refused(lang.fault_in(&scenario, &fault)))?;
    let axes = searches.own().axes();
    scenario.view = args.visited.unwrap_or(scenario.view.or_best_for(axes));
    refuse_unfit_view(scenario.view, axes, lang)?;
    let pops = chosen_pops(args, format, lang)?;
    let style = Style { theme: Theme::of(args.theme == ThemeName::Dark), lang, size: TypeScale::DESK };

    while !searches.is_done() {
        searches.advance(POPS_PER_SLICE);
    }
    let mut options = Options {
        only: single_pane(args.view),
        is_bare: args.bare,
        has_motion: args.motion,
        ..Options::plain(&scenario, format, pops, style)
    };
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

/// The format that the file's extension names.
fn format_of(out: &Path, lang: Lang) -> Result<ImageFormat, Failure> {
    let given = out.extension().unwrap_or_default();
    let format = ImageFormat::ALL.into_iter().find(|format| given.eq_ignore_ascii_case(format.extension()));
    format.ok_or_else(|| Failure::Refused(t!(lang, "cli-export-format", file = out.display())))
}

/// Refuses a view that cannot draw a visited array with these axes.
fn refuse_unfit_view(view: View, axes: &Axes, lang: Lang) -> Result<(), Failure> {
    let views = View::of(axes);
    if views.contains(&view) {
        return Ok(());
    }
    let known = views.iter().map(|view| view.name()).join(", ");
    Err(Failure::Refused(lang.unknown_name(view.name(), None, &known)))
}

fn chosen_pops(args: &ExportArgs, format: ImageFormat, lang: Lang) -> Result<PopChoice, Failure> {
    if args.motion && format != ImageFormat::Gif {
        Err(Failure::Refused(t!(lang, "cli-export-motion")))
    } else if let Some(pop) = args.pop
        && args.motion
    {
        Ok(PopChoice::Pops { from: pop.saturating_sub(1), to: Some(pop) })
    } else if let Some(pop) = args.pop {
        Ok(PopChoice::At(pop))
    } else if matches!(format, ImageFormat::Gif) {
        Ok(PopChoice::Pops { from: args.from.unwrap_or(0), to: args.to })
    } else if args.from.is_some() || args.to.is_some() {
        Err(Failure::Refused(t!(lang, "cli-export-range")))
    } else {
        Ok(PopChoice::Saved)
    }
}

fn single_pane(panes: Panes) -> Option<Pane> {
    match panes {
        Panes::All => None,
        Panes::Board => Some(Pane::Board),
        Panes::Visited => Some(Pane::Visited),
        Panes::Queue => Some(Pane::Queue),
        Panes::Code => Some(Pane::Code),
    }
}

/// Saves an exported file, and tells its warning if it has one.
pub(super) fn write(path: &Path, file: &Exported, lang: Lang) -> CommandResult {
    if let Some(warning) = file.warning(lang) {
        tell(&warning);
    }
    disk::write_file(path, &file.bytes).map_err(|error| Failure::of_write(path, &error, lang))?;
    Ok(Status::Done)
}
