//! Large inputs neither hold up a frame nor get lost, and small windows still show the search.

use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable as _;

use super::Tester;
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::document::{EditCommand, NoteCommand};
use crate::app::lesson::StepCommand;
use crate::picture::{Pane, Zone};
use crate::puzzle::Cell;
use crate::scenario::{Bookmark, Scenario, Wording};
use crate::testing::{FIRST_LOG, en, scenario};

fn open(scenario: &Scenario) -> Tester {
    let mut app = Tester::on("coins-fence");
    app.paste(&scenario.to_ron());
    app.until(|state| state.scenario().search().board == scenario.search().board);
    app
}

#[test]
fn a_large_trace_never_enters_the_text_field_and_is_checked_between_frames() {
    let mut app = Tester::on("log-first");
    app.chord(Modifiers::SHIFT, Key::W);
    app.settle();
    app.paste(&"0 1 0 0\n".repeat(40_000));
    assert!(app.says(&en!("trace-long", lines = "40,000")));
    assert!(!app.says("0 1 0 0"));
    app.harness.get_by_label(&en!("trace-check")).click();
    app.harness.step();
    assert!(app.state().searches().unwrap().checked().is_none(), "the frame of the click did not wait for it");
    app.until(|state| state.searches().unwrap().checked().is_some());
    assert!(app.says_a_state_is_missed());
}

#[test]
fn a_random_board_for_a_large_board_is_made_between_frames() {
    let mut app = open(&scenario(&format!("{}\n", "1".repeat(600)).repeat(600), "maze", ""));
    app.state_mut().apply(Command::RandomBoard);
    assert!(!app.is_unsaved(), "the command did not wait for it");
    app.until(|state| state.scenario().search().board.grid.find(b'0').next().is_some());
}

#[test]
fn a_note_past_the_limit_is_refused_by_name_and_the_old_one_stays() {
    let mut app = Tester::on("log-first");
    app.keys(&[Key::M]);
    app.settle();
    app.paste("short");
    app.paste(&"long ".repeat(2001));
    assert!(app.says(&en!("text-too-long", limit = "10,000")));
    assert_eq!(app.snapshot().bookmarks[0].note.get("en"), "short");
}

#[test]
fn a_file_at_the_limits_opens_whole_and_is_shown_in_part() {
    let mut large = scenario(FIRST_LOG, "log", "");
    large.notes = Wording::Plain("long ".repeat(10_000));
    *large.bookmarks_mut() =
        (2..).take(Scenario::MAX_BOOKMARKS).map(|pop| Bookmark { cursor: pop.into(), ..Bookmark::default() }).collect();
    let mut app = open(&large);
    app.apply(Action::Lesson);
    assert!(app.harness.query_all_by_label_contains(&en!("lesson-note")).count() <= 50);
    assert!(!app.says(large.notes.get("en")));

    app.apply(StepCommand::Seek(1.into()));
    app.apply(Action::AddBookmark);
    assert!(app.says(&en!("lesson-full", limit = "10,000")));
    app.apply(NoteCommand::SetTitle("Still editable".into()));
    let snapshot = app.snapshot();
    assert_eq!((snapshot.notes, snapshot.bookmarks.len()), (large.notes, large.bookmarks.len()));
}

#[test]
fn a_board_of_four_million_cells_can_be_edited() {
    let mut app = open(&scenario(&format!("{}\n", "1".repeat(2001)).repeat(2000), "maze", ""));
    let cell = Cell::new(1, 1);
    app.apply(EditCommand::Press(cell));
    assert_eq!(app.state().scenario().search().board.grid.get(cell), Some(b'0'));
}

#[test]
fn the_smallest_window_shows_every_pane_even_with_everything_larger() {
    for (size, larger) in [(vec2(480.0, 360.0), 0), (vec2(1280.0, 720.0), 15)] {
        let mut app = Tester::on("log-corners");
        for _ in 0..larger {
            app.state_mut().apply(Action::Larger);
        }
        for _ in 0..4 {
            // The harness counts in points, and a real window in pixels.
            app.harness.set_size(size / app.harness.ctx.zoom_factor());
            app.harness.step();
        }
        let zones = app.zones();
        for pane in [Pane::Board, Pane::Visited] {
            let lens = zones.iter().find_map(|zone| zone.lens_of(pane));
            assert!(lens.is_some_and(|lens| lens.scale >= 9.0), "{size} {pane:?} {lens:?}");
        }
        assert!(zones.iter().any(|zone| matches!(zone, Zone::Queue { .. })), "{size}");
    }
}
