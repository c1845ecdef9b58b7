//! Inference on recorded runs whose events have been damaged at random.

use std::sync::Arc;

use emath::{Pos2, Rect, vec2};
use fastrand::Rng;
use itertools::Itertools as _;

use super::{expected, run_of};
use crate::picture::{Canvas, Scene, Story, Style, Theme, TypeScale, ViewState};
use crate::program::events::{Events, Overrides, Run};
use crate::scenario::{self, Scenario, Subject, View};
use crate::study::{Quiz, Searches};
use crate::testing::{recorded_run, searched};
use crate::text::Lang;

/// Drops, repeats and swaps records, and changes their tokens.
pub(super) fn garbled(events: &Events, rng: &mut Rng) -> Events {
    let text = events.to_string();
    let mut lines = text.lines().take(400).map(|line| line.split(' ').map(String::from).collect_vec()).collect_vec();
    for _ in 0..rng.usize(0..12) {
        let one = rng.usize(..lines.len());
        let other = rng.usize(..lines.len());
        let token = rng.usize(..lines[one].len());
        let tokens = [
            "0",
            "1",
            "2",
            "-1",
            "7",
            "1000000000",
            "-1000000000",
            "4294967295",
            "'a",
            "pop-back",
            "push-front",
            "add",
            "pop-heap",
            "put",
            "remove",
            "move-back",
            "change-from",
            "doubt",
            "reset",
        ];
        match rng.u8(..7) {
            0 if lines.len() > 1 => drop(lines.remove(one)),
            1 => lines.insert(other, lines[one].clone()),
            2 => lines.swap(one, other),
            3 => lines[one].truncate(token + 1),
            4 => lines[one].push(rng.choice(tokens).unwrap().to_owned()),
            _ => rng.choice(tokens).unwrap().clone_into(&mut lines[one][token]),
        }
    }
    let mut garbled = Events::default();
    for line in lines {
        garbled.read(&line.join(" "));
    }
    garbled
}

#[test]
fn any_events_give_a_consistent_queue_that_every_view_can_draw() {
    let seed = std::env::var("BFSCOPE_TEST_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut rng = Rng::with_seed(seed);
    let runs = expected().map(|columns| run_of(&recorded_run(columns[0]))).collect_vec();
    for run in runs.iter().cycle().take(1500) {
        let input = if rng.u8(..5) == 0 { &rng.choice(&runs).unwrap().input } else { &run.input };
        let mut scenario = Scenario::of_run(Arc::new(Run {
            events: garbled(&run.events, &mut rng),
            input: input.clone(),
            ..Run::clone(run)
        }));
        let overrides = Overrides { swaps_axes: rng.u8(..4) == 0, ..Overrides::default() };
        scenario.subject = Subject::Run(scenario.program().unwrap().clone().with(overrides));
        let searches = searched(&scenario);
        searches.watched().unwrap().summaries();
        let recording = searches.own();
        for pop in 0..=recording.pops() {
            let moment = recording.at(pop);
            assert_eq!(moment.queue().count(), moment.queue_len() as usize);
            let watched = searches.watched().unwrap();
            assert_eq!(watched.waiting_after(pop) - watched.sentinels_at(pop), moment.queue_len());
            assert!(moment.queue().all(|id| !moment.has_left(id)));
            assert!(moment.queue().all(|id| id < moment.queued()));
            Quiz::about(recording, pop, scenario::Question::NextPop);
        }
        draw_at_random(&scenario, &searches, &mut rng);
    }
}

fn draw_at_random(scenario: &Scenario, searches: &Searches, rng: &mut Rng) {
    let cursor = rng.u32(..=searches.pops()).into();
    let page = Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0));
    let style = Style { theme: Theme::LIGHT, lang: Lang::Ko, size: TypeScale::DESK };
    let mut show = ViewState { view: *rng.choice(View::ALL).unwrap(), held: rng.usize(..2), ..ViewState::of(scenario) };
    let story = Story::at(style.lang, scenario, searches, cursor);
    // What the pointer finds in one frame is lit in the next.
    for _ in 0..2 {
        let mut canvas = Canvas::new(style, Some(Pos2::new(rng.f32() * 900.0, rng.f32() * 720.0)));
        let scene = Scene {
            scenario,
            searches: Some(searches),
            cursor,
            show: &show,
            story: &story,
            only: None,
            has_code: true,
        };
        scene.draw_page(&mut canvas, page);
        assert!(!canvas.shapes.is_empty());
        show.pointed = canvas.pointed;
    }
}
