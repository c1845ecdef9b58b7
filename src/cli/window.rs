//! Opens the window on what the command line names.

use std::sync::Arc;

use super::args::{SearchArgs, WindowArgs};
use super::input::{Source, course};
use super::{CommandResult, Failure, Status};
use crate::app::launch::{self, LaunchError};
use crate::app::{Document, Launch, Origin};
use crate::puzzle::Kind;
use crate::scenario::{self, Cause, Lesson, Loaded, ReadError, bundled};
use crate::text::{Lang, t};

pub(super) fn run(args: &WindowArgs, chosen_lang: Option<Lang>) -> CommandResult {
    let lang = chosen_lang.unwrap_or_else(Lang::of_system);
    open(Launch { lang: chosen_lang, ..what_to_open(args, lang)? })?;
    Ok(Status::Done)
}

pub(super) fn open(launch: Launch) -> Result<(), Failure> {
    let lang = launch.lang.unwrap_or_else(Lang::of_system);
    match launch::run(launch) {
        Ok(()) => Ok(()),
        Err(LaunchError::NoDisplay) => Err(Failure::Refused(t!(lang, "cli-no-display"))),
        Err(LaunchError::NoGraphics(detail)) => Err(Failure::Refused(t!(lang, "cli-no-graphics", detail))),
    }
}

fn what_to_open(args: &WindowArgs, lang: Lang) -> Result<Launch, Failure> {
    let has_flags = args.search != SearchArgs::default() || args.pop.is_some();
    if args.file.is_none() && !has_flags {
        return Ok(Launch::default());
    }
    let course = match &args.file {
        Some(folder) if folder.is_dir() => Some(course(folder, lang)?),
        _ => None,
    };
    let class = args.file.as_ref().filter(|file| !file.exists()).and_then(|file| bundled::class_named(file.to_str()?));
    let first_lesson = course.as_ref().or(class).map(|course| Arc::clone(&course.lessons()[0]));
    let source = match (&first_lesson, &args.file) {
        (Some(lesson), _) if lesson.is_on_disk => Source::of(Some(&lesson.path)),
        (Some(lesson), _) => {
            Source::Bundled(bundled::named(&lesson.name()).expect("it is not on disk, so it is bundled"))
        }
        (None, Some(file)) => Source::of(Some(file)),
        (None, None) => Source::Bundled(args.search.kind().and_then(bundled_example).unwrap_or_else(bundled::first)),
    };
    let origin = origin_of(&source);
    let bytes = source.bytes(lang)?;
    let read = args.search.read(&bytes);

    // The window can ask which puzzle or which case is meant, but flags can only be checked against a known one.
    let is_unclear = matches!(read, Err(ReadError { cause: Cause::Ambiguous(_), .. })) || scenario::has_cases(&read);
    if is_unclear && !has_flags {
        return Ok(Launch { unread: Some((origin, bytes)), ..Launch::default() });
    }

    let Loaded { scenario, format, .. } = source.accept(read, lang)?;
    let settings = args.search.other_settings(&scenario, lang)?;
    let cursor = args.pop.map_or(scenario.cursor, Into::into);
    let view = scenario.view;
    let step = scenario.step;
    let document = Document::read_from(&bytes, format, scenario, origin).at(cursor, view, step);
    Ok(Launch { document: Some(document), course, class, settings, ..Launch::default() })
}

/// A bundled board of this puzzle, or failing that a lesson on it.
fn bundled_example(kind: Kind) -> Option<&'static Arc<Lesson>> {
    bundled::BOARDS.lessons().iter().chain(bundled::all()).find(|lesson| lesson.scenario.kind() == Some(kind))
}

fn origin_of(source: &Source<'_>) -> Origin {
    match *source {
        Source::File(path) => Origin::BoardFile(path.to_owned()),
        Source::Bundled(lesson) => Origin::of(lesson),
        Source::Stdin | Source::Link(_) => Origin::Unsaved(None),
    }
}

#[test]
fn the_pop_on_the_command_line_does_not_become_where_the_lesson_opens() {
    use clap::Parser as _;
    let args = super::args::Args::parse_from(["bfscope", "maze-first", "--pop", "7"]);
    let document = what_to_open(&args.window, Lang::En).ok().and_then(|launch| launch.document).unwrap();
    let (opening, _) = document.opening();
    assert_eq!(document.scenario().cursor.pop, 7);
    assert_eq!(opening.pop, 0);
}
