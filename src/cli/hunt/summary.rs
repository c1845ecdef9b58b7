//! Tells a learner what `hunt` has found out about their program.

use std::path::Path;

use itertools::Itertools as _;

use super::found_boards::{self, answer_text};
use super::learner::{self, Learner};
use super::runner::{RunTotals, size_label};
use super::uncalled::uncalled_function;
use crate::cli::args::{HuntArgs, MAX_TIMEOUT_SECONDS, PROGRAM_TIMEOUT};
use crate::cli::tell;
use crate::program::run::Limits;
use crate::puzzle::{Kind, SizeLine};
use crate::study::{Caught, Defect, Finding, Input, Mistake, Reply, Report};
use crate::text::{Lang, t};

/// The `--timeout` that is suggested is this many times a board's estimated time, since an estimate may be too low.
const TIMEOUT_MARGIN: f64 = 2.0;
/// A program that reads no K fails from the start. One that passes this many inputs must be reading it.
const PASSES_THAT_SHOW_K_IS_READ: u32 = 20;
/// The probe slows a program down, so a failing board with more cells is not watched.
const MAX_WATCHED_CELLS: u32 = 10_000;

/// All that is known when the hunt has ended.
pub(super) struct Summary<'a> {
    pub kind: Kind,
    pub args: &'a HuntArgs,
    pub learner: &'a Learner,
    pub lang: Lang,
    pub report: &'a Report,
    pub totals: RunTotals,
}

impl Summary<'_> {
    fn text(&self, input: &Input) -> String {
        input.text(!self.args.lacks_k())
    }

    pub fn tell_passed(&self) {
        let lang = self.lang;
        tell(&t!(lang, "cli-program-passed", count = self.report.passed));

        let left_out = &self.report.left_out;
        let slowest = left_out.iter().max_by(|(_, a), (_, b)| a.total_cmp(b));
        if let Some((board, seconds)) = slowest {
            let timeout = (TIMEOUT_MARGIN * seconds).ceil().min(MAX_TIMEOUT_SECONDS);
            tell(&t!(lang, "cli-program-left-out", count = left_out.len(), size = size_label(board), timeout));
        }
        self.tell_totals();
        self.tell_observations(None);
    }

    /// Tells the most time and memory that a run used, and what the judge allows.
    fn tell_totals(&self) {
        let lang = self.lang;
        let Some(slowest) = &self.totals.slowest else { return };
        let seconds = format!("{:.2}", slowest.seconds);
        let megabytes = self.totals.peak_bytes.div_ceil(1 << 20);
        let mut message = t!(lang, "cli-program-totals", seconds, size = size_label(&slowest.board), megabytes);
        if let Some(allowed) = self.kind.problem(self.args.lacks_k()) {
            message.push(' ');
            message += &t!(lang, "cli-program-limits", seconds = allowed.seconds, megabytes = allowed.megabytes);
        }
        tell(&message);
    }

    /// The message for a program that never prints anything, because it leaves a function for a judge to call.
    pub fn uncalled_function_message(&self, caught: &Caught) -> Option<String> {
        let is_silent = matches!(&caught.defect, Defect::Reply(Reply::NotANumber(output)) if output.is_empty());
        if !is_silent || self.report.passed > 0 {
            return None;
        }
        let (file, name) = uncalled_function(&self.args.command)?;
        Some(t!(self.lang, "cli-program-function", file = file.display(), name, input = self.lang.input_of(self.kind)))
    }

    pub fn tell_caught(&self, caught: &Caught) {
        tell(&self.defect(caught));
        if let Defect::Reply(reply) = &caught.defect {
            self.tell_about_input(caught, reply);
        }
        if matches!(caught.defect, Defect::Slow { .. } | Defect::Reply(Reply::TimedOut)) {
            self.tell_totals();
        }
        for lookalike in &caught.lookalikes {
            tell(&self.lang.finding(&Finding::of_lookalike(lookalike, self.kind.schema())));
        }
        self.tell_observations(Some(caught));
        self.tell_how_to_watch(&caught.input);
    }

    /// Tells the right answer to the failing input, and how that input came about.
    fn tell_about_input(&self, caught: &Caught, reply: &Reply) {
        let lang = self.lang;
        tell(&t!(lang, "cli-program-right", answer = answer_text(self.kind, caught.right, lang)));
        if caught.input.earlier.is_some() {
            tell(&t!(lang, "cli-program-second-case"));
        }
        let shrunk = if caught.is_smallest { "cli-program-shrunk" } else { "cli-program-half-shrunk" };
        tell(&t!(lang, shrunk, runs = self.totals.runs));

        let is_given_k = self.kind.format().size_line == SizeLine::RowsColsK && !self.args.lacks_k();
        let fails_early = self.report.passed < PASSES_THAT_SHOW_K_IS_READ;
        if is_given_k && fails_early && *reply != Reply::TimedOut && caught.lookalikes.is_empty() {
            tell(&t!(lang, "cli-program-k-hint"));
        }
    }

    /// Says what the program did wrong.
    fn defect(&self, caught: &Caught) -> String {
        let lang = self.lang;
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
            Defect::Reply(Reply::Answer(answer)) => {
                t!(lang, "cli-program-wrong", answer = self.kind.schema().printed(*answer))
            }
            Defect::Reply(Reply::Crashed { status, last_words }) => {
                format!("{}\n{last_words}", t!(lang, "cli-program-crashed", status)).trim_end().to_owned()
            }
            Defect::Reply(Reply::TimedOut) => {
                t!(lang, "cli-program-timed-out", seconds = self.args.limits().time.as_secs_f64())
            }
            Defect::Reply(Reply::TooMuchMemory) => t!(lang, "cli-program-memory", limit = lang.count(self.args.memory)),
            Defect::Reply(Reply::EndlessOutput) => t!(lang, "cli-program-endless"),
            Defect::Reply(Reply::NotANumber(output)) => self.not_a_number(output, &caught.input),
        }
    }

    /// Says what is wrong with an output that holds no answer.
    fn not_a_number(&self, output: &str, input: &Input) -> String {
        let lang = self.lang;
        if output.is_empty() {
            return t!(lang, "cli-program-silent");
        }
        let output = format!("{output:?}");
        if input.earlier.is_some() {
            t!(lang, "cli-program-not-two-numbers", output)
        } else if let Some(word) = self.kind.schema().no_solution_word {
            t!(lang, "cli-program-not-the-word", word, output)
        } else {
            t!(lang, "cli-program-not-a-number", output)
        }
    }

    /// Watches the program, and tells the mistakes that are seen. Some change only the pops, so no answer shows them.
    fn tell_observations(&self, caught: Option<&Caught>) {
        let lang = self.lang;
        let Some(source) = learner::source_in(&self.args.command) else { return };
        let failing = caught.and_then(input_to_watch);
        let busiest = self.report.busiest.clone().map(Input::from);
        let limits = Limits { time: PROGRAM_TIMEOUT, memory_mebibytes: self.args.memory, ..Limits::USUAL };

        for input in [failing, busiest].into_iter().flatten() {
            let Some(watched) = self.learner.watch(source, &self.text(&input), limits, lang) else { return };
            let lines = Finding::observed_in(&watched)
                .filter(|finding| is_worth_telling(finding, caught))
                .map(|finding| lang.finding_in_file(&watched.run.name, &finding))
                .collect_vec();
            if !lines.is_empty() {
                tell(&format!("{}\n  {}", t!(lang, "cli-program-seen"), lines.join("\n  ")));
                return;
            }
        }
    }

    fn tell_how_to_watch(&self, input: &Input) {
        let source = learner::source_in(&self.args.command).and_then(found_boards::quoted);
        // A script in another language, as in `node a.js`, cannot be watched.
        if source.is_none() && self.args.command[1..].iter().any(|word| Path::new(word).is_file()) {
            return;
        }
        let kept = found_boards::keep(self.kind, &self.text(input)).ok().and_then(|path| found_boards::quoted(&path));
        let source = source.as_deref().unwrap_or("SOURCE");
        let input = kept.as_deref().unwrap_or("board.txt");
        let command = format!("bfscope watch {source} {input} --puzzle {}", self.kind.name());
        tell(&t!(self.lang, "cli-watch-it", command));
    }
}

/// An input that shows the defect, and on which the program can be expected to end under the probe.
fn input_to_watch(caught: &Caught) -> Option<Input> {
    match &caught.defect {
        Defect::Slow { smaller, .. } => Some(smaller.clone().into()),
        Defect::Reply(Reply::TimedOut | Reply::TooMuchMemory | Reply::EndlessOutput) => None,
        Defect::Reply(_) if caught.input.board.grid.area() > MAX_WATCHED_CELLS => None,
        Defect::Reply(_) => Some(caught.input.clone()),
    }
}

fn is_worth_telling(finding: &Finding<'_>, caught: Option<&Caught>) -> bool {
    match finding.mistake {
        // These cost time even where the answer is right.
        Some(Mistake::MarkedLate | Mistake::StartUnmarked | Mistake::WrongEnd | Mistake::SlowList) => true,
        // Right programs do this too.
        Some(Mistake::QueuedTwice) => false,
        _ => caught.is_some(),
    }
}
