use std::io::{self, Write as _};

use super::args::{HuntArgs, PROGRAM_BOARDS};
use super::program::Runner;
use super::{CommandResult, Failure, Status, found_boards, spinner, tell};
use crate::puzzle::{Board, Kind, SizeLine};
use crate::search::Settings;
use crate::study::{Caught, Hunt, ProgramHunt, Progress, Reply, Scope, answer_of};
use crate::text::{Lang, t};

pub(super) fn run(args: &HuntArgs, lang: Lang) -> CommandResult {
    let kind = args.search.kind().expect("clap requires it");
    let mut settings = Settings::plain(kind.schema());
    args.search.apply(kind, &mut settings, lang)?;
    if args.program.is_empty() {
        hunt_variation(kind, &settings, args, lang)
    } else {
        hunt_program(kind, settings, args, lang)
    }
}

impl HuntArgs {
    fn lacks_k(&self) -> bool {
        self.no_k || self.search.puzzle.is_some_and(|puzzle| puzzle.lacks_k)
    }
}

fn hunt_variation(kind: Kind, settings: &Settings, args: &HuntArgs, lang: Lang) -> CommandResult {
    if *settings == Settings::plain(kind.schema()) {
        return Err(Failure::Refused(t!(lang, "cli-hunt-nothing-changed")));
    }
    let scope = if args.lacks_k() { Scope::Judge { max_k: 1 } } else { Scope::Any };
    let mut hunt = Hunt::new(kind, settings, scope, args.seed, args.boards.unwrap_or(Hunt::USUAL_TRIES));
    let spinner = spinner();
    let found = loop {
        match hunt.step() {
            Progress::Seeking if !hunt.tried().is_multiple_of(64) => {}
            Progress::Seeking => spinner.set_message(t!(lang, "hunt-seeking", count = lang.count(hunt.tried()))),
            Progress::Shrinking => spinner.set_message(t!(lang, "hunt-shrinking")),
            Progress::Found(board) => break Some(board),
            Progress::NothingFound => break None,
        }
    };
    drop(spinner);
    let Some(board) = found else {
        tell(&t!(lang, "hunt-nothing", count = lang.count(hunt.tried())));
        return Ok(Status::Done);
    };
    write!(io::stdout(), "{}", board.judge_text(false))?;
    let [right, changed] =
        [&Settings::plain(kind.schema()), settings].map(|each| worded(kind, answer_of(&board, each), lang));
    tell(&t!(lang, "hunt-found", count = lang.count(hunt.tried())));
    tell(&t!(
        lang,
        "cli-hunt-answers",
        right = right,
        changes = lang.changes(kind.schema(), settings),
        changed = changed
    ));
    tell_how_to_open(&board, settings, lang);
    Ok(Status::Finding)
}

fn hunt_program(kind: Kind, reference: Settings, args: &HuntArgs, lang: Lang) -> CommandResult {
    if args.no_k && kind.format().size_line != SizeLine::RowsColsK {
        let needs_k = t!(lang, "error-input", puzzle = kind.name(), input = lang.input_of(kind));
        return Err(Failure::Refused(if kind.format().has_k() { needs_k } else { lang.has_no_k(kind) }));
    }
    let boards = args.boards.unwrap_or(PROGRAM_BOARDS) as usize;
    let scope = Scope::Judge { max_k: if args.lacks_k() { 1 } else { *kind.format().judge_ks.end() } };
    let hunt = ProgramHunt { kind, scope, reference, seed: args.seed, boards };
    let mut runner = Runner::new(&args.program, args.timeout, !args.lacks_k(), lang);
    let caught = hunt.run(&mut runner)?;
    let runs = runner.finish();
    let Some(caught) = caught else {
        tell(&t!(lang, "cli-program-passed", count = runs));
        return Ok(Status::Done);
    };
    write!(io::stdout(), "{}", caught.board.judge_text(!args.lacks_k()))?;
    tell_fault(&caught, args, runs, lang);
    tell_how_to_open(&caught.board, caught.lookalikes.first().unwrap_or(&hunt.reference), lang);
    Ok(Status::Finding)
}

fn tell_fault(caught: &Caught, args: &HuntArgs, runs: u32, lang: Lang) {
    let kind = caught.board.kind;
    tell(&match &caught.reply {
        Reply::Answer(answer) => t!(lang, "cli-program-wrong", answer = kind.schema().printed(*answer)),
        Reply::Crashed { status, last_words } => {
            format!("{}\n{last_words}", t!(lang, "cli-program-crashed", status = status)).trim_end().to_owned()
        }
        Reply::TimedOut => t!(lang, "cli-program-timed-out", seconds = args.timeout.as_secs_f64()),
        Reply::EndlessOutput => t!(lang, "cli-program-endless"),
        Reply::NotANumber(output) if output.is_empty() => t!(lang, "cli-program-silent"),
        Reply::NotANumber(output) if let Some(word) = kind.schema().no_solution_word => {
            t!(lang, "cli-program-not-the-word", word = word, output = format!("{output:?}"))
        }
        Reply::NotANumber(output) => t!(lang, "cli-program-not-a-number", output = format!("{output:?}")),
    });
    tell(&t!(lang, "cli-program-right", answer = worded(kind, caught.right, lang)));
    tell(&t!(lang, if caught.is_smallest { "cli-program-shrunk" } else { "cli-program-half-shrunk" }, runs = runs));
    if kind.format().size_line == SizeLine::RowsColsK
        && !args.lacks_k()
        && !matches!(caught.reply, Reply::TimedOut)
        && caught.lookalikes.is_empty()
    {
        tell(&t!(lang, "cli-program-k-hint"));
    }
    for lookalike in &caught.lookalikes {
        let sentences = lookalike.variations(kind.schema()).map(|each| lang.variation(kind.schema(), each));
        tell(
            t!(
                lang,
                "cli-program-lookalike",
                flags = lookalike.flags(kind.schema()),
                sentences = itertools::join(sentences, " ")
            )
            .trim_end(),
        );
    }
}

fn worded(kind: Kind, answer: Option<i64>, lang: Lang) -> String {
    answer.map_or_else(|| t!(lang, "answer-gave-up"), |answer| kind.schema().printed(answer))
}

fn tell_how_to_open(board: &Board, settings: &Settings, lang: Lang) {
    let kept = found_boards::keep(board).ok().and_then(|path| found_boards::quoted(&path));
    let (advice, file) = kept.map_or_else(|| ("cli-save-and-open", "board.txt".to_owned()), |file| ("cli-open", file));
    let command = format!("bfscope {file} --puzzle {} {}", board.kind.name(), settings.flags(board.kind.schema()));
    tell(&t!(lang, advice, command = command.trim_end()));
}
