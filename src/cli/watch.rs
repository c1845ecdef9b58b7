//! `watch`.

use std::io::{self, Write as _};
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::args::WatchArgs;
use super::input::Source;
use super::{CommandResult, Failure, Status, spinner, tell, window};
use crate::app::{Launch, Watching};
use crate::input::disk;
use crate::program::events::{Exit, Overrides, Run};
use crate::program::infer::{Seen, Watched};
use crate::program::run::{Backend as _, Host, Job, Limits, LocalBackend, ProgramFiles, is_interrupted, read_source};
use crate::program::source::Language;
use crate::puzzle::Kind;
use crate::scenario::{self, Program, Scenario, Subject, View};
use crate::study::{Mistake, Searches};
use crate::text::{Lang, t};

pub(super) fn run(args: &WatchArgs, chosen_lang: Option<Lang>) -> CommandResult {
    let lang = chosen_lang.unwrap_or_else(Lang::of_system);
    let refuse = |error| Failure::of_run(&args.source, &error, lang);
    // Before the input, which may have to be typed.
    let source = read_source(&args.source).map_err(refuse)?;
    if let Some(out) = &args.out {
        refuse_to_replace(out, lang)?;
    }
    let files = files(args, lang)?;
    let job = Job { limits: files.limits, ..Job::new(source, &files.input) };
    let overrides = Overrides { puzzle: args.puzzle.map(|puzzle| puzzle.kind), ..Overrides::default() };

    let spinner = spinner().with_message(t!(lang, "watch-compiling", file = job.source.name));
    let mut backend = LocalBackend::new(Host::beside(&args.source));
    backend.start(job);
    let started = backend.wait().map_err(refuse)?;
    if args.out.is_none() && !args.json {
        drop(spinner);
        return open_window(Watching::of_started(files, Box::new(backend), started, overrides), chosen_lang);
    }

    spinner.set_message(t!(lang, "watch-running"));
    let run = Arc::new(backend.finish().map_err(refuse)?);
    drop(backend);
    if is_interrupted() {
        return Err(Failure::Interrupted);
    }
    let program = Program::new(Arc::clone(&run)).with(overrides.clone());
    // Only a file needs the pictures and the verdict, and they take time.
    let searches = args.out.is_some().then(|| Searches::of_program(&program, true));
    let mut scenario = Scenario::about(Subject::Run(program));
    let mut report = match searches.as_ref().and_then(Searches::watched) {
        Some(watched) => Report::new(watched, args.json, lang)?,
        None => Report::new(&Watched::new(run, &overrides), args.json, lang)?,
    };
    if let Some(searches) = searches {
        scenario.view = View::best_for(searches.own().axes());
        if !args.json {
            report.messages.extend(findings(&searches, lang));
        }
    }
    drop(spinner);
    if let Some(out) = &args.out {
        // Something may have been put there while the program ran.
        refuse_to_replace(out, lang)?;
        let written = scenario.to_file("").and_then(|ron| disk::write_file(out, ron.as_bytes()));
        written.map_err(|error| Failure::of_write(out, &error, lang))?;
    }
    write!(io::stdout(), "{}", report.output)?;
    for message in &report.messages {
        tell(message);
    }
    Ok(status(report.has_gone_well))
}

/// What is printed about a run. It is small, so the inference need not stay in memory while the file is made.
struct Report {
    output: String,
    messages: Vec<String>,
    has_gone_well: bool,
}

impl Report {
    fn new(watched: &Watched, is_json: bool, lang: Lang) -> io::Result<Self> {
        let run = &watched.run;
        let errors = Some(run.errors.trim_end().to_owned()).filter(|errors| !errors.is_empty());
        Ok(Self {
            output: if is_json { serde_json::to_string(&Json::of(watched))? + "\n" } else { run.output.clone() },
            messages: errors.into_iter().chain(lang.run_troubles(watched)).collect(),
            has_gone_well: run.has_ended_well() && watched.has_search(),
        })
    }
}

fn status(has_gone_well: bool) -> Status {
    if has_gone_well { Status::Done } else { Status::Finding }
}

fn files(args: &WatchArgs, lang: Lang) -> Result<ProgramFiles, Failure> {
    let file = args.input.as_deref().filter(|path| path.as_os_str() != "-");
    let input = file.map_or(Source::Stdin, Source::File);
    let bytes = input.bytes(lang)?;
    let text = crate::input::decode(&bytes).map_err(|error| input.failure(&error.into(), lang))?;
    let puzzle = args.puzzle.map(|puzzle| puzzle.kind);
    if let Some(name) = args.puzzle {
        scenario::read_as_told(&bytes, puzzle, None, name.lacks_k).map_err(|error| input.failure(&error, lang))?;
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

fn open_window(watching: Watching, lang: Option<Lang>) -> CommandResult {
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

#[derive(Serialize)]
struct Json<'a> {
    language: Language,
    output: &'a str,
    /// `None` if the program was stopped.
    status: Option<i32>,
    complete: bool,
    exact: bool,
    searches: Vec<JsonSearch>,
    observations: Vec<JsonObservation>,
}

#[derive(Serialize)]
struct JsonSearch {
    pops: u32,
    pushes: u32,
    visited: Option<String>,
    shape: Option<Vec<u32>>,
}

#[derive(Serialize)]
struct JsonObservation {
    kind: &'static str,
    line: u32,
    search: usize,
    pop: u32,
}

impl<'a> Json<'a> {
    fn of(watched: &'a Watched) -> Self {
        let (Run { language, output, exit, events, .. }, mut searches, mut observations) =
            (&*watched.run, Vec::new(), Vec::new());
        for (search, summary) in (1..).zip(watched.summaries()) {
            // Right programs queue states twice too, so the format has no such kind.
            let listed = summary.observations.iter().filter(|each| !matches!(each.seen, Seen::Requeued(_)));
            observations.extend(listed.map(|each| JsonObservation {
                kind: Mistake::of_seen(&each.seen).name(),
                line: each.line,
                search,
                pop: each.pop,
            }));
            searches.push(JsonSearch {
                pops: summary.pops,
                pushes: summary.pushes,
                visited: summary.visited,
                shape: summary.shape,
            });
        }
        let status = match *exit {
            Exit::Status(code) => Some(code),
            // As a shell reports it.
            Exit::Signal(signal) => Some(128 + signal),
            Exit::Running | Exit::TimedOut | Exit::TooMuchOutput | Exit::TooMuchMemory(_) | Exit::Stopped => None,
        };
        let (complete, exact) = (events.are_complete(), watched.is_exact());
        Self { language: *language, output, status, complete, exact, searches, observations }
    }
}
