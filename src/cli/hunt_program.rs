//! `hunt` for a learner's program, and what it tells them.

use std::io::{self, Write as _};

use itertools::Itertools as _;

use super::args::{HuntArgs, PROGRAM_BOARDS, PROGRAM_TIMEOUT};
use super::found_boards::{self, tell_how_to_open, worded};
use super::learner::{self, Learner};
use super::program::{RunTotals, Runner, size_label};
use super::{CommandResult, Failure, Status, own_boards, tell};
use crate::program::run::Limits;
use crate::puzzle::{Kind, SizeLine};
use crate::search::Settings;
use crate::study::{Caught, Defect, Finding, Input, Judge, Mistake, Reply, Report};
use crate::text::{Lang, t};

/// More runs at once would slow each other down, and a large board may take a gigabyte.
const USUAL_MAX_JOBS: usize = 4;

pub(super) fn run(kind: Kind, reference: Settings, args: &HuntArgs, lang: Lang) -> CommandResult {
    if args.no_k && kind.format().size_line != SizeLine::RowsColsK {
        let needs_k = t!(lang, "error-input", puzzle = kind.name(), input = lang.input_of(kind));
        return Err(Failure::Refused(if kind.format().has_k() { needs_k } else { lang.has_no_k(kind) }));
    }
    let (own, files): (Vec<_>, Vec<_>) = own_boards::read(&args.also, &args.search, lang)?.into_iter().unzip();
    let learner = Learner::of(&args.command, args.limits(), lang)?;

    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let judge = Judge {
        kind,
        scope: args.scope(kind),
        reference,
        seed: args.seed,
        boards: args.boards.unwrap_or(PROGRAM_BOARDS) as usize,
        own,
        jobs: args.jobs.map_or(cores.min(USUAL_MAX_JOBS), usize::from),
        max_seconds: args.timeout.is_none().then_some(PROGRAM_TIMEOUT.as_secs_f64()),
    };
    let runner = Runner::new(&learner.program, &args.command[0], !args.lacks_k(), lang);
    let report = judge.run(&runner)?;
    let seems_to_ignore_input = match &report.caught {
        // Only a program that bfscope has built is led to its input under every name.
        Some(Caught { defect: Defect::Reply(Reply::Answer(_)), input, .. }) if learner.build.is_none() => {
            runner.seems_to_ignore(input)?
        }
        _ => false,
    };
    let teller = Teller { kind, args, learner: &learner, lang, report: &report, totals: runner.finish() };
    let Some(caught) = &report.caught else {
        teller.tell_passed();
        return Ok(Status::Done);
    };
    write!(io::stdout(), "{}", teller.text(&caught.input))?;
    if let Some(index) = caught.own {
        tell(&t!(lang, "cli-also-fails", file = files[index].display()));
    }
    if let Some(message) = teller.only_a_function(caught) {
        tell(&message);
    } else {
        teller.tell_caught(caught);
        if seems_to_ignore_input {
            tell(&t!(lang, "cli-program-unread-input"));
        }
        tell_how_to_open(&caught.input.board, caught.lookalikes.first().unwrap_or(&judge.reference), lang);
    }
    Ok(Status::Finding)
}

struct Teller<'a> {
    kind: Kind,
    args: &'a HuntArgs,
    learner: &'a Learner,
    lang: Lang,
    report: &'a Report,
    totals: RunTotals,
}

impl Teller<'_> {
    fn text(&self, input: &Input) -> String {
        input.text(!self.args.lacks_k())
    }

    fn tell_passed(&self) {
        let (lang, left_out) = (self.lang, &self.report.left_out);
        tell(&t!(lang, "cli-program-passed", count = self.report.passed));
        if let Some((board, seconds)) = left_out.iter().max_by(|a, b| a.1.total_cmp(&b.1)) {
            let (count, timeout) = (left_out.len(), (2.0 * seconds).ceil().min(3600.0));
            tell(&t!(lang, "cli-program-left-out", count, size = size_label(board), timeout));
        }
        self.tell_totals();
        self.tell_observations(None);
    }

    fn tell_totals(&self) {
        let (lang, Some((seconds, board))) = (self.lang, &self.totals.slowest) else { return };
        let (seconds, megabytes) = (format!("{seconds:.2}"), self.totals.peak_bytes.div_ceil(1 << 20));
        let used = t!(lang, "cli-program-totals", seconds, size = size_label(board), megabytes);
        let allowed = self.kind.problem(self.args.lacks_k());
        let allowed =
            allowed.map(|most| t!(lang, "cli-program-limits", seconds = most.seconds, megabytes = most.megabytes));
        tell(&std::iter::once(used).chain(allowed).join(" "));
    }

    fn only_a_function(&self, caught: &Caught) -> Option<String> {
        let is_silent = matches!(&caught.defect, Defect::Reply(Reply::NotANumber(output)) if output.is_empty());
        let (file, name) =
            learner::uncalled_function(&self.args.command).filter(|_| is_silent && self.report.passed == 0)?;
        Some(t!(self.lang, "cli-program-function", file = file.display(), name, input = self.lang.input_of(self.kind)))
    }

    fn tell_caught(&self, caught: &Caught) {
        let (lang, schema) = (self.lang, self.kind.schema());
        tell(&self.defect(caught));
        if let Defect::Reply(reply) = &caught.defect {
            tell(&t!(lang, "cli-program-right", answer = worded(self.kind, caught.right, lang)));
            if caught.input.earlier.is_some() {
                tell(&t!(lang, "cli-program-second-case"));
            }
            let shrunk = if caught.is_smallest { "cli-program-shrunk" } else { "cli-program-half-shrunk" };
            tell(&t!(lang, shrunk, runs = self.totals.runs));
            // A program that reads no K fails from the start.
            let is_given_k = self.kind.format().size_line == SizeLine::RowsColsK && !self.args.lacks_k();
            if is_given_k && self.report.passed < 20 && *reply != Reply::TimedOut && caught.lookalikes.is_empty() {
                tell(&t!(lang, "cli-program-k-hint"));
            }
        }
        if matches!(caught.defect, Defect::Slow { .. } | Defect::Reply(Reply::TimedOut)) {
            self.tell_totals();
        }
        for lookalike in &caught.lookalikes {
            tell(&lang.finding(&Finding::of_lookalike(lookalike, schema)));
        }
        self.tell_observations(Some(caught));
        self.tell_how_to_watch(&caught.input);
    }

    fn defect(&self, caught: &Caught) -> String {
        let (lang, schema) = (self.lang, self.kind.schema());
        match &caught.defect {
            Defect::Slow { runs: [small, large], smaller, has_timed_out } => t!(
                lang,
                if *has_timed_out { "cli-program-slow-timed-out" } else { "cli-program-slow" },
                small = size_label(smaller),
                small_seconds = format!("{:.2}", small.seconds),
                large = size_label(&caught.input.board),
                large_seconds = format!("{:.2}", large.seconds),
                times = format!("{:.0}", large.times_the_work_of(small))
            ),
            Defect::Reply(Reply::Answer(answer)) => t!(lang, "cli-program-wrong", answer = schema.printed(*answer)),
            Defect::Reply(Reply::Crashed { status, last_words }) => {
                format!("{}\n{last_words}", t!(lang, "cli-program-crashed", status)).trim_end().to_owned()
            }
            Defect::Reply(Reply::TimedOut) => {
                t!(lang, "cli-program-timed-out", seconds = self.args.limits().time.as_secs_f64())
            }
            Defect::Reply(Reply::TooMuchMemory) => t!(lang, "cli-program-memory", limit = lang.count(self.args.memory)),
            Defect::Reply(Reply::EndlessOutput) => t!(lang, "cli-program-endless"),
            Defect::Reply(Reply::NotANumber(output)) => match schema.no_solution_word {
                _ if output.is_empty() => t!(lang, "cli-program-silent"),
                _ if caught.input.earlier.is_some() => {
                    t!(lang, "cli-program-not-two-numbers", output = format!("{output:?}"))
                }
                Some(word) => t!(lang, "cli-program-not-the-word", word, output = format!("{output:?}")),
                None => t!(lang, "cli-program-not-a-number", output = format!("{output:?}")),
            },
        }
    }

    /// Some mistakes change only the pops, so no answer tells of them.
    fn tell_observations(&self, caught: Option<&Caught>) {
        let (lang, Some(source)) = (self.lang, learner::source_in(&self.args.command)) else { return };
        let failing = caught.and_then(|caught| match &caught.defect {
            Defect::Slow { smaller, .. } => Some(smaller.clone().into()),
            Defect::Reply(Reply::TimedOut | Reply::TooMuchMemory | Reply::EndlessOutput) => None,
            Defect::Reply(_) => Some(caught.input.clone()).filter(|input| input.board.grid.area() <= 10_000),
        });
        let is_worth_telling = |finding: &Finding<'_>| match finding.mistake {
            // These cost time even where the answer is right.
            Some(Mistake::MarkedLate | Mistake::StartUnmarked | Mistake::WrongEnd | Mistake::SlowList) => true,
            // Right programs do this too.
            Some(Mistake::QueuedTwice) => false,
            _ => caught.is_some(),
        };
        let inputs = failing.into_iter().chain(self.report.busiest.clone().map(Input::from));
        let limits = Limits { time: PROGRAM_TIMEOUT, memory_mebibytes: self.args.memory, ..Limits::USUAL };
        for watched in inputs.map_while(|input| self.learner.watch(source, &self.text(&input), limits, lang)) {
            let mut lines = Finding::observed_in(&watched).filter(is_worth_telling).peekable();
            if lines.peek().is_some() {
                let lines = lines.map(|finding| lang.finding_in_file(&watched.run.name, &finding)).join("\n  ");
                return tell(&format!("{}\n  {lines}", t!(lang, "cli-program-seen")));
            }
        }
    }

    fn tell_how_to_watch(&self, input: &Input) {
        let source = learner::source_in(&self.args.command).and_then(found_boards::quoted);
        // A script in another language, as in `node a.js`, cannot be watched.
        if source.is_none() && self.args.command[1..].iter().any(|word| std::path::Path::new(word).is_file()) {
            return;
        }
        let kept = found_boards::keep(self.kind, &self.text(input)).ok().and_then(|path| found_boards::quoted(&path));
        let [source, input] = [source.as_deref().unwrap_or("SOURCE"), kept.as_deref().unwrap_or("board.txt")];
        let command = format!("bfscope watch {source} {input} --puzzle {}", self.kind.name());
        tell(&t!(self.lang, "cli-watch-it", command));
    }
}
