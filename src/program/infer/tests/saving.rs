//! A run in a file and in a link.

use std::sync::Arc;

use super::{run_of, with_events};
use crate::program::events::{Events, Exit, Overrides, Run};
use crate::puzzle::Kind;
use crate::scenario::{self, Cause, Scenario, Subject, View, link};
use crate::testing::searched;

#[test]
fn a_run_survives_its_file_and_its_link_whatever_its_text() {
    let events =
        "site 0 push-back 1 큐%20%25 a%0Ab\n0 7 '''x%20%ED%95%9C 99999999999999999999 -5\nerror 3 a%20b\nfull\n";
    let mut run = Run::clone(&run_of(&with_events(events, "\\'\"\r\n// #v1.\n")));
    run.source = "# '\\'\n\n\t\"\n".to_owned();
    run.exit = Exit::Signal(11);
    assert_eq!(run.events.spelled(run.events.get(0).values[0]), "''x 한");
    let overrides = Overrides {
        puzzle: Kind::named("maze"),
        queue_line: Some(4),
        queue_name: Some("q".to_owned()),
        visited: Some("dist".to_owned()),
        beside: Some(vec!["parent".to_owned()]),
        swaps_axes: true,
    };
    let mut scenario =
        Scenario { view: View::Slices, compare: false, cursor: 3.into(), ..Scenario::of_run(Arc::new(run)) };
    scenario.subject = Subject::Run(scenario.program().unwrap().clone().with(overrides));
    for text in [scenario.to_ron(), link::write("https://example.org/", &scenario).unwrap()] {
        assert_eq!(scenario::read(text.as_bytes(), None).unwrap().scenario, scenario);
    }
}

#[test]
fn the_released_run_opens_whole_and_a_damaged_one_says_so() {
    let text = include_str!("../../../../tests/fixtures/version-3.ron");
    let scenario = scenario::read(text.as_bytes(), None).unwrap().scenario;
    assert_eq!(searched(&scenario).pops(), 24);
    assert_eq!(scenario.bookmarks.len(), 3);
    assert_eq!(run_of(&scenario).output, "10\n");
    let damaged = text.replace("events: \"", "events: \"AAAA");
    assert_eq!(scenario::read(damaged.as_bytes(), None).unwrap_err().cause, Cause::EventsDamaged);
    assert_eq!(Events::parse("site 0 write 1 a\n1 0 0\n"), Err(2));
}
