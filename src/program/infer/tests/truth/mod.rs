//! Runs real programs, and compares what is drawn at each pop with what their containers really hold then.
//!
//! The dumps are the probe's looks, read here as plain text. They do not go through the code that corrects the events.

mod board;
mod dump;
mod picture;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools as _;

use board::BoardCheck;
use dump::{Look, dump};
use picture::Picture;

use super::batches::assert_same_as_at_once;
use crate::input::decode_lossy;
use crate::program::events::{EventId, Events, Op, Overrides, Run};
use crate::program::infer::Inferrer;
use crate::program::infer::values::MAX_BESIDE;
use crate::program::infer::watched::Watched;
use crate::program::run::{Host, Job, Limits, LocalBackend, News, RunError, read_source};
use crate::program::source::Language;
use crate::puzzle::{Board, Kind};
use crate::scenario::Program;
use crate::study::Searches;

/// Enough for a look at every pop of a search with [`SMALL`] pops.
const ALLOWANCE: u32 = 3_000_000;
/// Only this many pops of a search are compared, and only maps of this many keys.
const SMALL: u32 = 300;
/// The inference takes in each of this many lines alone, and later ones in ever larger batches.
const FOLLOWED_LINES: usize = 500;

/// How many dumps were compared with the picture.
#[derive(Debug, Default, PartialEq)]
struct Compared {
    queues_and_arrays: usize,
    boards: usize,
}

#[derive(Debug, PartialEq)]
enum Truth {
    Exact(Compared),
    /// The run says that it is not exact.
    Told,
    False(String),
    NoSearch,
}

/// Runs a program. The inference follows it line by line, and must end as if it had been given all events at once.
fn watch(source: &Path, input: &str) -> Result<(Run, Vec<Look>), RunError> {
    let limits = Limits { time: Duration::from_secs(20), ..Limits::USUAL };
    let mut backend = LocalBackend::new(Host::beside(source));
    let mut live = backend.build(Job { limits, allowance: ALLOWANCE, ..Job::new(read_source(source)?, input) })?;
    let mut records = Vec::new();
    let ending = loop {
        match backend.wait()? {
            News::Records(more) => records.extend(more),
            ending @ News::Ended(_) => break ending,
            _ => {}
        }
    };

    let mut looks = Vec::<Look>::new();
    let mut inferrer = Inferrer::new(&Overrides::default());
    for (number, line) in records.split_inclusive(|&byte| byte == b'\n').enumerate() {
        live.take_in(News::Records(line.to_vec()));
        let look = line.strip_prefix(b"look ").and_then(|record| record.strip_suffix(b"\n"));
        // `graphs.rs` checks those at graphs.
        if let Some(record) = look.filter(|record| !record.starts_with(b"graph ")) {
            looks.push(look_after(looks.last(), record, live.events()));
        }
        if number < FOLLOWED_LINES || number.is_power_of_two() {
            inferrer.take_in(live.events());
        }
    }
    live.take_in(ending);
    let run = live.into_run();
    assert_same_as_at_once(inferrer, &run, &source.display().to_string());
    Ok((run, looks))
}

fn look_after(last: Option<&Look>, record: &[u8], events: &Events) -> Look {
    let (counted, pops) = last.map_or((0, 0), |look| (look.before, look.pops));
    let since = events.between(counted..events.len()).filter(|event| event.op.is_pop()).count();
    Look { record: String::from_utf8_lossy(record).trim_end().to_owned(), before: events.len(), pops: pops + since }
}

fn truth_of(run: Run, looks: &[Look]) -> Truth {
    let run = Arc::new(run);
    let first = Watched::new(Arc::clone(&run), &Overrides::default());
    if !first.has_search() {
        return Truth::NoSearch;
    }
    if !first.is_exact() {
        return Truth::Told;
    }
    let mut compared = Compared::default();
    for (name, line) in first.queues() {
        let of_queue = Overrides { queue_line: Some(line), queue_name: Some(name.into()), ..Overrides::default() };
        let open = |overrides| Searches::of_program(&Program::new(Arc::clone(&run)).with(overrides), true);
        let others = open(of_queue.clone()).watched().unwrap().other_arrays().to_vec();
        for beside in others.chunks(MAX_BESIDE).pad_using(1, |_| &[]) {
            let searches = open(Overrides { beside: Some(beside.to_vec()), ..of_queue.clone() });
            if let Err(difference) = compare(&searches, &run, looks, &mut compared) {
                return Truth::False(format!("{name}, {difference}"));
            }
        }
    }
    Truth::Exact(compared)
}

fn compare(searches: &Searches, run: &Run, looks: &[Look], compared: &mut Compared) -> Result<(), String> {
    let watched = searches.watched().unwrap();
    let replay = &watched.inference().replay;
    let events = &watched.run.events;
    let mut numbering = run.events.clone();
    let real_pops = real_pops(watched, &run.events);
    // A program that pops an item after it has pushed its neighbours has ended that turn at its own pop.
    let reads_in_place = events.site_of(replay.pops[0].event).op == Op::PopNext;
    let pops_late = !watched.adds_start && !reads_in_place && *events != run.events;

    let (reads, looks): (Vec<&Look>, Vec<&Look>) = looks.iter().partition(|look| look.record.starts_with("read"));
    let mut board = BoardCheck::default();
    for pop in 0..=searches.own().pops().min(SMALL) {
        let moment = searches.own().at(pop);
        let is_last = pop == moment.last_pop_of_search();
        let end = watched.inference().writes.turns.end_of(pop, replay);
        let own_pop = pop.checked_sub(1).map(|index| replay.pops[index as usize].event);
        let next_pop = if pops_late {
            own_pop
        } else if is_last {
            None
        } else {
            replay.pops.get(pop as usize).map(|next| next.event)
        };
        let place = next_pop.and_then(|next| real_pops.binary_search(&next).ok());
        let at_next_pop = |look: &Look| Some(look.pops) == place && is_taken_at_pop(look, &run.events);
        let at_end =
            |look: &Look| is_last && *events == run.events && pop == searches.own().pops() && look.before >= end;
        let dumps = looks.iter().copied().filter(|look| at_next_pop(look) || at_end(look));
        let dumps = dumps.map(|look| dump(look, &mut numbering)).collect_vec();
        let in_pop = |difference| format!("pop {pop}: {difference}");
        for dump in dumps.iter().unique_by(|dump| (dump.object, &dump.kind)) {
            // After the last pop, the program may go on to use the container for something else.
            let is_used_since = || events.between(end..dump.before).any(|event| event.object == dump.object);
            if place != Some(dump.pops) && is_used_since() {
                continue;
            }
            let picture = Picture { watched, moment: &moment, end, pops_late };
            compared.queues_and_arrays += picture.compare(dump).map_err(in_pop)?;
            compared.boards += usize::from(board.compare(watched, &moment, dump).map_err(in_pop)?);
        }

        let earlier_pops = own_pop.and_then(|own| real_pops.binary_search(&own).ok());
        let real_pops_by_now = earlier_pops.map(|earlier| if pops_late { earlier } else { earlier + 1 });
        let in_turn = reads.iter().rev().filter(|look| Some(look.pops) == real_pops_by_now);
        let read = in_turn.map(|look| dump(look, &mut numbering));
        for dump in read.unique_by(|dump| dump.name.clone()) {
            compared.boards += usize::from(board.compare(watched, &moment, &dump).map_err(in_pop)?);
        }
    }
    Ok(())
}

/// The pops of the corrected run that the program has made itself, and so `reported` has too.
fn real_pops(watched: &Watched, reported: &Events) -> Vec<EventId> {
    let mut reported = reported.iter().filter(|event| event.op.is_pop()).peekable();
    let mut real = Vec::new();
    for pop in watched.run.events.iter().filter(|event| event.op.is_pop()) {
        if reported.next_if(|next| next.object == pop.object && next.values == pop.values).is_some() {
            real.push(pop.id);
        }
    }
    // Without this, a pop that is not found again would leave all later pops uncompared.
    assert!(reported.next().is_none(), "{}: the corrected run lacks a pop", watched.run.name);
    real
}

/// Whether the next event that the program itself reports after `look` is a pop.
fn is_taken_at_pop(look: &Look, events: &Events) -> bool {
    let next = events.between(look.before..events.len()).find(|event| !events.sites[event.site].is_found());
    next.is_some_and(|event| event.op.is_pop())
}

fn sources_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources_in(&entry.unwrap().path())).sorted().collect(),
        Err(_) => Vec::from_iter(Language::of_path(path).map(|_| path.to_owned())),
    }
}

/// The file with its name, the first that the folder's index lists with it, or else the folder's usual input.
fn input_of(source: &Path) -> String {
    let index = fs::read_to_string(source.with_file_name("index.tsv")).unwrap_or_default();
    let name = source.file_name().unwrap().to_str().unwrap();
    let words = |row| str::split(row, ['\t', ' ', ',']);
    let row = index.lines().find(|row| words(row).any(|word| word == name)).unwrap_or_default();
    let listed = words(row).filter(|word| word.ends_with(".in") || word.ends_with(".txt"));
    let others = listed.chain(["sample.in", "maze.in", "input.txt"]).map(|name| source.with_file_name(name));
    let mut paths = std::iter::once(source.with_extension("in")).chain(others);
    decode_lossy(&paths.find_map(|path| fs::read(path).ok()).unwrap_or_default()).into()
}

pub(super) fn own_programs(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(folder)
}

/// `None` if the language is not installed.
pub(super) fn watch_own(source: &Path, input: &str) -> Option<(Run, Vec<Look>)> {
    match watch(source, input) {
        Err(RunError::NotInstalled(_)) if std::env::var_os("BFSCOPE_TEST_ALL").is_none() => None,
        ran => Some(ran.unwrap()),
    }
}

fn assert_exact(source: &Path, input: &str) {
    let Some((run, looks)) = watch_own(source, input) else { return };
    let pops = Watched::new(Arc::new(run.clone()), &Overrides::default()).pops().len().min(SMALL as usize);
    let truth = truth_of(run, &looks);
    // A queue that is read by index is not looked at, so a program may have no looks at all.
    let least = if looks.is_empty() { 0 } else { pops.saturating_sub(1) };
    let is_checked = matches!(&truth, Truth::Exact(compared) if compared.queues_and_arrays >= least) || pops == 0;
    assert!(is_checked, "{}: {truth:?} in {pops} pops", source.display());
}

fn each_picture_is_exact(folder: &str) {
    let has_no_end = |source: &PathBuf| source.to_string_lossy().to_lowercase().contains("endless");
    for source in sources_in(&own_programs(folder)).into_iter().filter(|source| !has_no_end(source)) {
        assert_exact(&source, &input_of(&source));
    }
}

/// Those of the folder's `cases.txt` that pop anything.
fn each_judged_picture_is_exact(folder: &str) {
    let folder = own_programs("judged").join(folder);
    let cases = fs::read_to_string(folder.join("cases.txt")).unwrap();
    for row in cases.lines().filter(|row| !row.is_empty() && !row.starts_with('#')) {
        let (file, input, _output, pops, _says) = row.split('|').map(str::trim).collect_tuple().unwrap();
        if pops.parse::<u32>().is_ok() {
            assert_exact(&folder.join(file), &input.replace(r"\n", "\n"));
        }
    }
}

#[test]
fn python_programs_are_drawn_as_they_are() {
    each_picture_is_exact("python");
    each_judged_picture_is_exact("python");
}

#[test]
fn java_programs_are_drawn_as_they_are() {
    each_picture_is_exact("java");
    each_judged_picture_is_exact("java");
}

#[test]
fn cpp_programs_are_drawn_as_they_are() {
    each_picture_is_exact("cpp");
    each_judged_picture_is_exact("cpp");
}

#[test]
fn the_solution_of_each_puzzle_is_drawn_as_it_is() {
    for source in sources_in(&own_programs("solutions")) {
        let puzzle = Kind::named(source.file_stem().unwrap().to_str().unwrap()).unwrap();
        assert_exact(&source, &Board::example(puzzle).judge_text(false));
    }
}

#[test]
fn the_comparison_notices_a_wrong_queue_a_wrong_value_and_a_wrong_board() {
    for (program, kind, from, to) in [
        ("python/maze.py", "line", " 0 ;", " 4 ;"),
        ("python/maze.py", "line", " q ", " q 0 0 ; "),
        ("python/maze.py", "array", " 3 ", " 4 "),
        ("python/recoloured.py", "read", " 'G ", " 'B "),
    ] {
        let source = own_programs(program);
        let Some((run, looks)) = watch_own(&source, &input_of(&source)) else { return };
        let changed = |look: &Look| {
            let (head, tail) = look.record.split_at(kind.len() + 2);
            let tail = if look.record.starts_with(kind) { tail.replace(from, to) } else { tail.to_owned() };
            Look { record: format!("{head}{tail}"), ..*look }
        };
        let truth = truth_of(run, &looks.iter().map(changed).collect_vec());
        assert!(matches!(truth, Truth::False(_)), "{kind}{from}: {truth:?}");
    }
}

#[test]
fn the_comparison_notices_a_new_board_that_is_not_followed() {
    let source = own_programs("python/recoloured.py");
    let Some((mut run, looks)) = watch_own(&source, &input_of(&source)) else { return };
    run.events.readings.clear();
    assert_eq!(truth_of(run, &looks), Truth::False("queue, pop 17: the board is not drawn as board has it".into()));
}

/// `.ci/run` runs this on the shared programs, if they are there.
#[test]
#[ignore = "BFSCOPE_PROGRAMS must name a folder of programs"]
fn no_program_in_a_folder_is_drawn_falsely() {
    let mut false_ones = Vec::new();
    for source in sources_in(Path::new(&std::env::var_os("BFSCOPE_PROGRAMS").unwrap())) {
        let truth = watch(&source, &input_of(&source)).map(|(run, looks)| truth_of(run, &looks));
        println!(
            "{}\t{}",
            source.display(),
            truth.as_ref().map_or("does not build".into(), |truth| format!("{truth:?}"))
        );
        if matches!(truth, Ok(Truth::False(_))) {
            false_ones.push(source);
        }
    }
    assert_eq!(false_ones, [] as [PathBuf; 0]);
}
