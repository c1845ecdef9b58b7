//! `watch` runs a learner's program under its probe, and shows, saves or prints what was seen.

mod json;

use std::io::{self, Write as _};
use std::path::Path;
use std::sync::Arc;

use self::json::Json;
use super::args::WatchArgs;
use super::input::Source;
use super::{CommandResult, Failure, Status, spinner, tell, window};
use crate::app::{Launch, Watching};
use crate::input::disk;
use crate::program::events::{Overrides, Run};
use crate::program::infer::Watched;
use crate::program::run::{Host, Job, Limits, LocalBackend, ProgramFiles, is_interrupted, read_source};
use crate::puzzle::Kind;
use crate::scenario::{self, Program, Scenario, Subject, View};
use crate::study::Searches;
use crate::text::{Lang, t};

pub(super) fn run(args: &WatchArgs, chosen_lang: Option<Lang>) -> CommandResult {
    let lang = chosen_lang.unwrap_or_else(Lang::of_system);
    let refuse = |error| Failure::of_run(&args.source, &error, lang);
    // The source is read before the input, which may have to be typed.
    let source = read_source(&args.source).map_err(refuse)?;
    if let Some(out) = &args.out {
        refuse_to_replace(out, lang)?;
    }
    let files = read_files(args, lang)?;
    let job = Job { limits: files.limits, ..Job::new(source, &files.input) };
    let overrides = Overrides { puzzle: args.puzzle.map(|puzzle| puzzle.kind), ..Overrides::default() };

    let spinner = spinner().with_message(t!(lang, "watch-compiling", file = job.source.name));
    let mut backend = LocalBackend::new(Host::beside(&args.source));
    let started = backend.build(job).map_err(refuse)?;
    if args.out.is_none() && !args.json {
        drop(spinner);
        return open_window(Watching::of_started(files, Box::new(backend), started, &overrides), chosen_lang);
    }

    spinner.set_message(t!(lang, "watch-running"));
    let run = Arc::new(backend.finish(started).map_err(refuse)?);
    drop(backend);
    if is_interrupted() {
        return Err(Failure::Interrupted);
    }
    let (scenario, report) = examine(run, &overrides, args, lang)?;
    drop(spinner);

    if let Some(out) = &args.out {
        save(&scenario, out, lang)?;
    }
    write!(io::stdout(), "{}", report.output)?;
    for message in &report.messages {
        tell(message);
    }
    Ok(status(report.has_gone_well))
}

/// Infers the search of a finished run. Returns the run as a scenario, and what to print about it.
fn examine(run: Arc<Run>, overrides: &Overrides, args: &WatchArgs, lang: Lang) -> io::Result<(Scenario, Report)> {
    let program = Program::new(Arc::clone(&run)).with(overrides.clone());
    // Only a file needs the pictures and the verdict, and they take time.
    let searches = args.out.is_some().then(|| Searches::of_program(&program, true));
    let mut scenario = Scenario::about(Subject::Run(program));
    let mut report = match searches.as_ref().and_then(Searches::watched) {
        Some(watched) => Report::new(watched, args, lang)?,
        None => Report::new(&Watched::new(run, overrides), args, lang)?,
    };
    if let Some(searches) = searches {
        scenario.view = View::best_for(searches.own().axes());
        if !args.json {
            report.messages.extend(findings(&searches, lang));
        }
    }
    Ok((scenario, report))
}

fn save(scenario: &Scenario, out: &Path, lang: Lang) -> Result<(), Failure> {
    // Something may have been put there while the program ran.
    refuse_to_replace(out, lang)?;
    let written = scenario.to_file("").and_then(|ron| disk::write_file(out, ron.as_bytes()));
    written.map_err(|error| Failure::of_write(out, &error, lang))
}

/// What is printed about a run. It is small, so the inference need not stay in memory while the file is made.
struct Report {
    output: String,
    messages: Vec<String>,
    has_gone_well: bool,
}

impl Report {
    fn new(watched: &Watched, args: &WatchArgs, lang: Lang) -> io::Result<Self> {
        let run = &watched.run;
        let output = if args.json { serde_json::to_string(&Json::of(watched))? + "\n" } else { run.output.clone() };

        let mut messages = Vec::new();
        let errors = run.errors.trim_end();
        if !errors.is_empty() {
            messages.push(errors.to_owned());
        }
        messages.extend(lang.run_troubles(watched));
        Ok(Self { output, messages, has_gone_well: watched.has_gone_well() })
    }
}

fn status(has_gone_well: bool) -> Status {
    if has_gone_well { Status::Done } else { Status::Finding }
}

/// Reads the program's input, and checks it against `--puzzle`.
fn read_files(args: &WatchArgs, lang: Lang) -> Result<ProgramFiles, Failure> {
    let file = args.input.as_deref().filter(|path| path.as_os_str() != "-");
    let input = file.map_or(Source::Stdin, Source::File);
    let bytes = input.bytes(lang)?;
    let text = crate::input::decode(&bytes).map_err(|error| input.failure(&error.into(), lang))?;

    if let Some(name) = args.puzzle {
        scenario::read_as_told(&bytes, Some(name.kind), None, name.lacks_k)
            .map_err(|error| input.failure(&error, lang))?;
    }
    Ok(ProgramFiles {
        source: args.source.clone(),
        input: text.into_owned(),
        // A pipe, such as `<(echo 5 17)`, cannot be read again.
        input_file: file.filter(|path| path.is_file()).map(Path::to_owned),
        limits: Limits {
            time: args.timeout.unwrap_or(Limits::USUAL.time),
            memory_mebibytes: args.memory,
            ..Limits::USUAL
        },
    })
}

/// Only an empty file or a saved run may be replaced. A file that cannot be read may be anything.
fn refuse_to_replace(out: &Path, lang: Lang) -> Result<(), Failure> {
    let is_run = |bytes: &[u8]| scenario::read(bytes, None).is_ok_and(|loaded| loaded.scenario.program().is_some());
    if !out.is_file() || disk::read_file(out).is_ok_and(|bytes| bytes.is_empty() || is_run(&bytes)) {
        return Ok(());
    }
    Err(Failure::Refused(t!(lang, "watch-out-is-no-run", file = out.display())))
}

fn open_window(mut watching: Watching, lang: Option<Lang>) -> CommandResult {
    let has_gone_well = watching.outcome();
    window::open(Launch { lang, watching: Some(watching), ..Launch::default() })?;
    Ok(status(has_gone_well()))
}

/// The observations, and the verdict or the puzzles that could give one.
fn findings(searches: &Searches, lang: Lang) -> Vec<String> {
    let Some(watched) = searches.watched() else { return Vec::new() };
    let observed = searches.observations().map(|finding| lang.finding_in_file(&watched.run.name, &finding));
    let verdict = lang.verdict_on_run(searches).map(|parts| parts.join(" ").trim_end().to_owned());
    let offer = |&kind: &Kind| t!(lang, "watch-offer-puzzle", puzzle = lang.puzzle(kind), name = kind.name());
    observed.chain(verdict).chain(searches.verdict().offers().iter().map(offer)).collect()
}
