//! A program is followed through a backend that has no process, and with no window.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt::Write as _;
use std::ops::Range;
use std::rc::Rc;

use super::follower::EVENTS_OF_LAST_PICTURE;
use super::{Inferred, Watching};
use crate::app::work::clock;
use crate::program::events::{Exit, Overrides};
use crate::program::run::{Backend, Ending, Job, Limits, LiveRun, News, ProgramFiles, RunError};
use crate::program::source::Source;

/// The tests' clock ticks a millisecond at a time, so this is well past the pause between two pictures.
const POLLS: usize = 1000;
const START: &str = "site 0 push-back 1 q\nsite 1 pop-front 2 q\nsite 2 push-back 3 q\n0 0 0\n";

/// Tells whatever news the test gives it.
#[derive(Clone, Default)]
struct Scripted(Rc<RefCell<VecDeque<News>>>);

impl Backend for Scripted {
    fn start(&mut self, _: Job) {}

    fn poll(&mut self) -> Option<Result<News, RunError>> {
        self.0.borrow_mut().pop_front().map(Ok)
    }

    fn stop(&mut self) {}
}

impl Scripted {
    fn tell(&self, news: News) {
        self.0.borrow_mut().push_back(news);
    }

    /// Each pop takes a number, and queues the next.
    fn pop(&self, numbers: Range<u32>) {
        let mut records = String::new();
        for number in numbers {
            writeln!(records, "1 0 {number}\n2 0 {}", number + 1).unwrap();
        }
        self.tell(News::Records(records.into()));
    }

    fn end(&self, exit: Exit) {
        let ending = Ending {
            exit,
            output: String::new(),
            errors: String::new(),
            ignores_input: false,
            is_disk_full: false,
            stop_line: None,
        };
        self.tell(News::Records("end\n".into()));
        self.tell(News::Ended(ending));
    }
}

fn started() -> (Watching, Scripted) {
    let backend = Scripted::default();
    backend.tell(News::Records(START.into()));
    let files =
        ProgramFiles { source: "main.py".into(), input: String::new(), input_file: None, limits: Limits::USUAL };
    let run = LiveRun::new(&Job::new(Source::new("main.py", "").unwrap(), ""));
    (Watching::of_started(files, Box::new(backend.clone()), run, &Overrides::default()), backend)
}

/// The pops of the latest picture that comes within a while, if any does.
fn pops_shown(watching: &mut Watching) -> Option<u32> {
    for _ in 0..POLLS {
        clock::now();
        watching.poll();
    }
    let Inferred { searches, .. } = watching.take_update()?.unwrap();
    Some(searches.pops())
}

#[test]
fn the_picture_is_renewed_only_for_new_pops_and_new_output() {
    let (mut watching, backend) = started();
    assert_eq!(pops_shown(&mut watching), Some(0));
    backend.pop(0..100);
    assert_eq!(pops_shown(&mut watching), Some(100));
    backend.pop(100..101);
    assert_eq!(pops_shown(&mut watching), Some(101));
    assert_eq!(pops_shown(&mut watching), None);
    backend.tell(News::Printed("thinking".into()));
    assert_eq!(pops_shown(&mut watching), Some(101));
    assert!(watching.is_active());

    backend.end(Exit::Status(0));
    assert_eq!(pops_shown(&mut watching), Some(101));
    assert!(!watching.is_active());
}

#[test]
fn a_quick_program_shows_its_beginning_while_it_runs_and_the_rest_at_its_end() {
    let (mut watching, backend) = started();
    let pops = EVENTS_OF_LAST_PICTURE / 2;
    backend.pop(0..pops);
    backend.pop(pops..pops + 10);
    assert_eq!(pops_shown(&mut watching), Some(pops));
    backend.pop(pops + 10..pops + 20);
    assert_eq!(pops_shown(&mut watching), None);
    backend.end(Exit::Stopped);
    assert_eq!(pops_shown(&mut watching), Some(pops + 20));
}

#[test]
fn the_outcome_is_known_though_no_frame_has_seen_the_end() {
    for (pops, exit, has_gone_well) in
        [(3, Exit::Status(0), true), (3, Exit::Status(1), false), (0, Exit::Status(0), false)]
    {
        let (mut watching, backend) = started();
        let outcome = watching.outcome();
        backend.pop(0..pops);
        backend.end(exit);
        drop(watching);
        assert_eq!(outcome(), has_gone_well, "{pops} pops, {exit:?}");
    }
}
