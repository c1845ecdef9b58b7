use super::args::{SearchArgs, WindowArgs};
use super::input::Source;
use super::{CommandResult, Failure, Status};
use crate::app::launch::{self, LaunchError};
use crate::app::{Document, Launch, Origin};
use crate::scenario::{self, Bundled, Cause, Loaded, ReadError};
use crate::text::{Lang, t};

pub(super) fn run(args: &WindowArgs, chosen_lang: Option<Lang>) -> CommandResult {
    let lang = chosen_lang.unwrap_or_else(Lang::of_system);
    match launch::run(Launch { lang: chosen_lang, ..what_to_open(args, lang)? }) {
        Ok(()) => Ok(Status::Done),
        Err(LaunchError::NoDisplay) => Err(Failure::Refused(t!(lang, "cli-no-display"))),
        Err(LaunchError::NoGraphics(detail)) => Err(Failure::Refused(t!(lang, "cli-no-graphics", detail = detail))),
    }
}

fn what_to_open(args: &WindowArgs, lang: Lang) -> Result<Launch, Failure> {
    let is_of_puzzle = |bundled: &&Bundled| args.search.kind().is_none_or(|kind| bundled.scenario().kind() == kind);
    let source = match &args.file {
        Some(file) => Source::of(Some(file)),
        None => Source::Bundled(Bundled::ALL.iter().find(is_of_puzzle).unwrap_or(&Bundled::ALL[0])),
    };
    let origin = match source {
        Source::File(path) => Origin::BoardFile(path.to_owned()),
        Source::Bundled(bundled) => Origin::Bundled(bundled),
        Source::Stdin | Source::Link(_) => Origin::Unsaved(None),
    };
    let bytes = source.bytes(lang)?;
    let read = args.search.read(&bytes);
    // The window can ask which puzzle or which case is meant, but flags can only be checked against a known one.
    if (matches!(read, Err(ReadError { cause: Cause::Ambiguous(_), .. })) || scenario::has_cases(&read))
        && args.search == SearchArgs::default()
        && args.pop.is_none()
    {
        return Ok(Launch { unread: Some((origin, bytes)), ..Launch::default() });
    }
    let Loaded { mut scenario, format, .. } = source.accept(read, lang)?;
    let mut settings = scenario.settings.clone();
    args.search.apply(scenario.kind(), &mut settings, lang)?;
    scenario.cursor = args.pop.map_or(scenario.cursor, Into::into);
    let settings = (settings != scenario.settings).then_some(settings);
    Ok(Launch { document: Some(Document::read_from(&bytes, format, scenario, origin)), settings, ..Launch::default() })
}
