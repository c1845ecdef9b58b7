//! One mistake is one value with one wording, whichever detector finds it, and any two searches can be compared.

use itertools::Itertools as _;

use crate::export::{Export, ImageFormat, PopChoice};
use crate::picture::{Story, Style, Theme, TypeScale};
use crate::program::events::Overrides;
use crate::program::infer::{Seen, Watched};
use crate::puzzle::Puzzle;
use crate::scenario::{BoardSearch, Scenario};
use crate::search::Recording;
use crate::study::compare::Divergence;
use crate::study::finding::{Finding, Mistake};
use crate::study::searches::{Search, Searches};
use crate::study::trace::check_trace;
use crate::testing::{recorded, recorded_run, scenario, searched};
use crate::text::Lang;

/// The wall in the middle must be broken last, so a search that forgets how many it has broken fails.
const WALLS: &str = "2 5 1\n01010\n00010";

fn watched(program: &str) -> Search {
    let mut watched = Watched::new(recorded_run(program).program().unwrap().run.clone(), &Overrides::default());
    Search { recording: watched.take_recording(None), watched: Some(watched) }
}

fn compared(right: Search, changed: Search) -> Searches {
    let mut searches = Searches::pair(right, changed);
    searches.advance(u32::MAX);
    searches
}

/// The built-in search of the board that `program` was run on.
fn built_in(program: &str, with: &str) -> Search {
    let input = recorded_run(program).program().unwrap().run.input.clone();
    let BoardSearch { board, settings } = scenario(&input, "maze", with).search().clone();
    recorded(&board, &settings).into()
}

/// A line for each pop, as a learner would print it.
fn trace_of(recording: &Recording) -> String {
    let line = |pop| {
        let entry = recording.popped(pop);
        format!("{} {}", entry.depth, recording.coords(entry.state).0.iter().join(" "))
    };
    (1..=recording.pops()).map(line).join("\n")
}

#[test]
fn what_if_check_and_hunt_name_a_missing_axis_alike() {
    let forgetful = scenario(WALLS, "walls", "forget-broken");
    let BoardSearch { board, settings } = forgetful.search();
    let puzzle = Puzzle::new(board).unwrap();
    let what_if = searched(&forgetful);
    let checked = check_trace(&puzzle, &trace_of(what_if.own()), None).unwrap().checked;
    let by_check = Finding::of_check(&checked).unwrap();
    let by_hunt = Finding::of_lookalike(settings, puzzle.schema());

    let mistake = Mistake::MissingAxis("broken".to_owned());
    for finding in [&what_if.first_error().unwrap(), &by_check, &by_hunt] {
        assert_eq!(finding.mistake.as_ref(), Some(&mistake));
        assert_eq!(finding.lesson().unwrap().name(), "walls-forget-broken");
    }
    for (finding, lang) in itertools::iproduct!([&by_check, &by_hunt], [Lang::En, Lang::Ko]) {
        assert!(lang.finding(finding).contains(&lang.mistake(&mistake)), "{}", lang.finding(finding));
    }
}

#[test]
fn watch_and_what_if_name_the_same_mistakes() {
    let cases = [
        ("python/wrong_end.py", "stack"),
        ("python/marked_late.py", "mark-on-pop"),
        ("python/start_unmarked.py", "unmarked-start"),
    ];
    for (program, with) in cases {
        let run = searched(&recorded_run(program));
        let observed = run.observations().next().unwrap();
        let what_if = searched(&scenario("111\n111\n111", "maze", with));
        assert_eq!(observed.mistake, what_if.first_error().unwrap().mistake, "{program}");
        assert!(observed.mistake.is_some(), "{program}");
    }
}

#[test]
fn of_two_chosen_mistakes_neither_is_blamed() {
    let searches = searched(&scenario("111\n111\n111", "maze", "stack,mark-on-pop"));
    assert_eq!(searches.first_error().unwrap().mistake, None);
}

#[test]
fn each_mistake_that_watch_can_see_has_a_lesson_of_its_own() {
    let all = [
        Seen::DeeperFirst { depth: 1, waiting_depth: 0 },
        Seen::RowsAreOne,
        Seen::NegativeRead(String::new()),
        Seen::FieldIsNoSubscript(String::new()),
        Seen::LongShift(0),
        Seen::RequeuedBeforePop(0),
        Seen::StartRequeued(0),
        Seen::Requeued(0),
    ];
    let lessons = all.iter().filter_map(|seen| crate::scenario::bundled::explaining(Mistake::of_seen(seen).name()));
    assert_eq!(lessons.map(|lesson| lesson.name()).unique().count(), all.len());
}

#[test]
fn two_watched_runs_are_compared_by_their_states() {
    let same = compared(watched("python/wrong_end.py"), watched("python/wrong_end.py"));
    assert!(same.is_done());
    assert_eq!(same.difference(), None);

    let parted = compared(watched("python/marked_late.py"), watched("python/wrong_end.py"));
    let [right, changed] = parted.recordings() else { panic!("there are two") };
    let states_at = |pop| [right, changed].map(|side| side.coords(side.popped(pop).state));
    let pop = parted.difference().unwrap().cursor.pop;
    assert!((1..pop).all(|earlier| states_at(earlier).iter().all_equal()));
    assert!(!states_at(pop).iter().all_equal());
}

#[test]
fn a_watched_run_is_compared_with_a_built_in_search_on_either_side() {
    let program = "python/wrong_end.py";
    let against_queue = compared(built_in(program, ""), watched(program)).difference().unwrap();
    assert!(matches!(against_queue.how, Divergence::OtherState { .. }));
    let turned_round = compared(watched(program), built_in(program, "")).difference().unwrap();
    assert_eq!(turned_round.cursor, against_queue.cursor);
}

#[test]
fn a_pair_of_any_two_searches_is_drawn_and_tells_its_first_difference() {
    let program = "python/wrong_end.py";
    let pairs = [
        (watched("python/marked_late.py"), watched(program)),
        (built_in(program, ""), watched(program)),
        (watched(program), built_in(program, "")),
    ];
    for (right, changed) in pairs {
        let searches = compared(right, changed);
        let difference = searches.first_error().unwrap();
        let scenario = Scenario { cursor: difference.at.unwrap(), ..recorded_run(program) };
        let story = Story::at(Lang::En, &scenario, &searches, scenario.cursor);
        assert_eq!(story.detail, Lang::En.finding(&difference));

        let style = Style { theme: Theme::of(false), lang: Lang::En, size: TypeScale::DESK };
        let options = crate::export::Options::plain(&scenario, ImageFormat::Svg, PopChoice::Saved, style);
        let mut export = Export::new(scenario, options);
        let frame = export.next_frame(&searches).unwrap();
        assert!(export.add(frame).unwrap().is_some());
    }
}
