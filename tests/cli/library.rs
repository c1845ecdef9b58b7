//! The public API, as another crate uses it.

use std::panic::{RefUnwindSafe, UnwindSafe};

use bfscope::{Bfs, Entry, Error, Problem, Recording};

use crate::words::{assert_says, en};

const LOG: &str = "5\nB0011\nB0000\nB0000\n11000\nEEE00";

#[test]
fn every_item_keeps_its_signature_and_its_traits() {
    fn is_plain_value<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + 'static>() {}
    fn crosses_threads<T: Send + Sync + Unpin + 'static>() {}
    is_plain_value::<(Problem, Entry, Error)>();
    crosses_threads::<(Bfs, Recording)>();

    let _: fn() -> std::process::ExitCode = bfscope::run;
    let parsed: Result<Problem, Error> = Problem::parse(LOG.as_bytes(), None);
    let axes: Vec<&'static str> = parsed.unwrap().axes();
    assert_eq!(axes, ["row", "col", "dir"]);
}

#[test]
fn a_search_started_on_one_thread_ends_on_another() {
    let mut bfs = Problem::parse(LOG, None).unwrap().bfs();
    let first: Entry = bfs.next().unwrap();
    assert_eq!(first.state(), [1, 0, 0]);
    assert_eq!(first.depth(), 0);
    assert_eq!(bfs.answer(), None);
    let other_thread = std::thread::spawn(move || {
        assert_eq!(bfs.by_ref().count(), 19);
        assert_eq!(bfs.answer(), Some(9));
        assert_eq!(bfs.next(), None);
    });
    other_thread.join().unwrap();
}

#[test]
fn threads_share_a_recording_that_agrees_with_the_iterator() {
    let problem = Problem::parse(LOG, Some("LOG")).unwrap();
    let recording = problem.record();
    assert_eq!(recording.pops(), 20);
    assert_eq!(recording.answer(), Some(9));
    std::thread::scope(|scope| {
        for (pop, entry) in (0..).zip(problem.bfs()) {
            let recording = &recording;
            scope.spawn(move || {
                assert!(recording.is_marked_after(pop, entry.state()));
                assert_eq!(recording.queue_after(pop).next(), Some(entry));
            });
        }
    });
    assert!(recording.queue_after(u32::MAX).eq(recording.queue_after(20)));
    for outside in [&[][..], &[1, 0], &[1, 0, 0, 0, 0], &[-1, 0, 0], &[1, 0, 2], &[i64::MAX; 3]] {
        assert!(!recording.is_marked_after(20, outside), "{outside:?}");
    }
}

#[test]
fn a_scenario_brings_its_variations() {
    let scenario = r#"(version: 1, puzzle: "log", board: ["B001E", "B001E", "B001E"], with: ["no-visited"])"#;
    let recording = Problem::parse(scenario, None).unwrap().record();
    assert_eq!(recording.answer(), None);
    assert!(recording.pops() > 1000);
}

#[test]
fn an_error_names_its_cause_and_place() {
    let bad_cell = error_of("2 2\n11\n1x", "maze").to_string();
    let cause = en!("error-unknown-cell", cell = "x", puzzle = "maze");
    assert_says(&bad_cell, &en!("error-at", line = 3, column = 2, cause = cause));
    let bad_name = error_of("11", "mase").to_string();
    assert_says(&bad_name, &en!("error-did-you-mean", nearest = "maze"));
}

/// The error as a caller's `?` would box it.
fn error_of(text: &str, puzzle: &str) -> Box<dyn std::error::Error + Send + Sync> {
    Problem::parse(text, Some(puzzle)).err().unwrap().into()
}
