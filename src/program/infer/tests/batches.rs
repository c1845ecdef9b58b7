//! Inference on events that come a few at a time.

use std::sync::Arc;

use fastrand::Rng;
use itertools::Itertools as _;

use super::garbled::garbled;
use super::{expected, run_of, with_events};
use crate::program::events::{Events, Overrides, Run};
use crate::program::infer::Inferrer;
use crate::program::infer::inference::Inference;
use crate::testing::recorded_run;

/// All that the later steps get of one queue, a list a line.
fn described(inference: &Inference) -> Vec<String> {
    let Inference { replay, writes, .. } = inference;
    let entries = replay.entries().map(|entry| (replay.pushes[entry as usize].event, replay.item(entry)));
    vec![
        format!("queue {} on line {}, {:?}", inference.name, inference.line, replay.discipline),
        format!("entries {:?}", entries.collect_vec()),
        format!("pops {:?}", replay.pops.iter().map(|pop| (pop.event, pop.entry)).collect_vec()),
        format!("searches {:?}", replay.spans),
        format!("dropped {:?}", replay.dropped.iter().map(|it| (it.entry, it.pops_before, it.gone_at)).collect_vec()),
        format!("orders {:?}", replay.orders.iter().map(|order| (order.from, &order.entries)).collect_vec()),
        format!("replaced {:?}, out of turn {}", replay.replaced, replay.leaves_out_of_turn),
        format!("sentinels {:?}", replay.sentinels.iter().map(|it| (it.event, it.count)).collect_vec()),
        format!("doubts {:?}", replay.doubts.iter().map(|lost| (lost.since, lost.searches)).collect_vec()),
        format!("visited {:?} in {:?}", inference.visited, writes.objects.iter().sorted().collect_vec()),
        format!("writes {:?}", writes.writes.iter().map(|it| (it.event, it.pop, it.change)).collect_vec()),
        format!("marks {:?}", writes.marks),
    ]
}

/// `inferrer` has taken in some of the events of `run`.
pub(super) fn assert_same_as_at_once(inferrer: Inferrer, run: &Run, name: &str) {
    let run = Arc::new(run.clone());
    let conclude = |inferrer: Inferrer| inferrer.finish(Arc::clone(&run)).inferences.iter().map(described).concat();
    let at_once = conclude(Inferrer::new(inferrer.overrides()));
    let followed = conclude(inferrer);
    assert_eq!(followed.len(), at_once.len(), "{name}");
    for (followed, at_once) in followed.iter().zip(&at_once) {
        assert_eq!(followed, at_once, "{name}");
    }
}

/// Gives an inferrer the `records` in batches, each of which ends after a record for which `ends_batch` says so.
fn followed(records: &str, mut ends_batch: impl FnMut() -> bool) -> (Inferrer, Events) {
    let mut inferrer = Inferrer::new(&Overrides::default());
    let mut events = Events::default();
    for record in records.lines() {
        events.read(record).unwrap();
        if ends_batch() {
            inferrer.take_in(&events);
        }
    }
    (inferrer, events)
}

#[test]
fn the_batches_that_any_events_come_in_change_nothing() {
    let seed = std::env::var("BFSCOPE_TEST_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut rng = Rng::with_seed(seed);
    let runs = expected().map(|columns| run_of(&recorded_run(columns[0]))).collect_vec();
    for (round, run) in runs.iter().cycle().take(6000).enumerate() {
        let records =
            if round < runs.len() { run.events.to_string() } else { garbled(&run.events, &mut rng).to_string() };
        let usual_batch = rng.usize(1..40) + records.len() / 1000;
        let (inferrer, events) = followed(&records, || rng.usize(..usual_batch) == 0);
        assert_same_as_at_once(inferrer, &run.with_events(events), &format!("{} in round {round}", run.name));
    }
}

#[test]
fn a_later_event_overturns_what_was_concluded_without_it() {
    let sites = "site 0 push-back 1 q\nsite 1 pop-front 2 q\nsite 2 push-back 3 q\n\
        site 3 write 4 seen\nsite 4 write 5 other\n";
    let cases = [
        ("a line turns out to feed the queue", "0 1 1\n1 1 1\n2 2 2\n0 1 3\n1 1 3\n3 9 1 1\n1 1 3\n3 9 2 1\n1 2 2\n"),
        (
            "a container is popped again",
            "0 1 1\n0 1 2\n1 1 1\n2 2 3\n1 2 3\n2 2 4\n1 2 4\n2 1 5\n1 1 2\n2 2 6\n1 1 5\n",
        ),
        (
            "an item has changed",
            "0 1 1\n1 1 1\n3 9 2 1\n2 1 2\n3 9 3 1\n2 1 3\n3 9 4 1\n2 1 4\n3 9 5 1\n2 1 5\n\
            1 1 2\n3 9 6 1\n2 1 6\n1 1 3\n3 9 7 1\n2 1 7\n1 1 99\n3 9 8 1\n2 1 8\n1 1 5\n",
        ),
        (
            "an array becomes visited",
            "4 8 1 0\n0 1 1\n1 1 1\n3 9 2 1\n2 1 2\n1 1 2\n3 9 3 1\n2 1 3\n1 1 3\n\
            3 8 4 1\n2 1 4\n1 1 4\n",
        ),
    ];
    for (name, records) in cases {
        let records = format!("{sites}{records}");
        let (inferrer, _) = followed(&records, || true);
        assert_same_as_at_once(inferrer, &run_of(&with_events(&records, "")), name);
    }
}

#[test]
fn the_latest_turn_is_not_taken_in_while_a_look_may_still_correct_it() {
    let sites = "site 0 push-back 1 qx\nsite 1 push-back 1 qy\nsite 2 pop-front 2 qx\nsite 3 pop-front 2 qy\n";
    let settled = |records: &str| Events::parse(&format!("{sites}{records}")).unwrap().settled();
    assert_eq!(settled("0 1 5\n1 2 6\n"), 0);
    assert_eq!(settled("0 1 5\n1 2 6\n2 1 5\n"), 2);
    assert_eq!(settled("0 1 5\n1 2 6\n2 1 5\n3 2 6\n0 1 7\n1 2 8\n"), 2);
    assert_eq!(settled("0 1 5\n1 2 6\n2 1 5\n3 2 6\n0 1 7\n1 2 8\n2 1 7\n"), 6);
}

#[test]
fn new_events_do_not_have_the_old_ones_replayed_or_paired_again() {
    for program in ["python/maze.py", "python/islands.py", "java/Maze.java", "cpp/array_queue.cpp"] {
        let whole = run_of(&recorded_run(program)).events.to_string();
        let most = whole.lines().take(whole.lines().count() * 3 / 4).join("\n");
        let (inferrer, first_events) = followed(&most, || true);

        let (_, all_events) = followed(&whole, || false);
        let [replay_from, pairing_from] = inferrer.resumptions(&all_events)[0];
        assert!(replay_from > first_events.len() / 2, "{program} is replayed from {replay_from}");
        assert!(pairing_from > first_events.len() / 2, "{program} is paired from {pairing_from}");
    }
}
