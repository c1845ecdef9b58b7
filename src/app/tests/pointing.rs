//! An author sets what a bookmark shows.

use egui::Key;

use super::Tester;
use crate::picture::Pane;
use crate::scenario::{self, Enlarged, Staging};
use crate::testing::en;

/// A maze with a new bookmark at pop 3, by which (1, 1) has been queued and (2, 2) has not.
fn authoring() -> Tester {
    let mut app = Tester::on("log-first");
    app.paste(r#"(version: 1, puzzle: "maze", board: ["111", "111", "111"])"#);
    app.keys(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowRight, Key::M]);
    app
}

fn choose(app: &mut Tester, item: &str) {
    app.click_message("show-menu");
    app.click_message(item);
}

/// As a file would have it.
fn saved_staging(app: &Tester) -> Staging {
    scenario::read(app.snapshot().to_ron().as_bytes(), None).unwrap().scenario.bookmarks[0].staging.clone()
}

#[test]
fn a_ghost_a_path_and_an_arrow_are_set_by_clicks_and_are_saved() {
    let mut app = authoring();
    for (item, cells) in [("show-ghost", &[(2, 2)][..]), ("show-path", &[(1, 1)]), ("show-arrow", &[(0, 0), (0, 1)])] {
        choose(&mut app, item);
        for &(row, col) in cells {
            app.harness.run_steps(6);
            app.click_cell(Pane::Board, row, col);
        }
    }
    choose(&mut app, "action-enlarge-queue");
    let staging = saved_staging(&app);
    assert_eq!(
        itertools::join(staging.states().map(|state| format!("({})", state.0.join(", "))), " "),
        "(2, 2) (1, 1) (0, 0) (0, 1)"
    );
    assert_eq!((staging.enlarged, app.state().enlarged()), (Some(Enlarged::Queue), Some(Pane::Queue)));

    choose(&mut app, "show-ghost");
    assert_eq!(saved_staging(&app).ghost, None);
    app.keys(&[Key::Escape, Key::Escape, Key::End]);
    assert_eq!((app.state().view_state().staging, app.state().enlarged()), (Staging::default(), None));
}

#[test]
fn a_path_to_a_state_that_is_not_reached_yet_is_refused_and_escape_ends_the_pointing() {
    let mut app = authoring();
    choose(&mut app, "show-path");
    app.click_cell(Pane::Board, 2, 2);
    assert!(app.says(&en!("point-no-path")));
    app.keys(&[Key::Escape]);
    app.click_cell(Pane::Board, 1, 1);
    assert_eq!(saved_staging(&app), Staging::default());
}
