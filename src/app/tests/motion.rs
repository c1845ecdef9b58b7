//! When the window plays a step, and when it does not.

use egui::{Key, Modifiers};
use itertools::Itertools as _;

use super::Tester;
use crate::app::command::Command;
use crate::app::lesson::StepCommand;
use crate::app::platform::Store;
use crate::picture::Motion;
use crate::text::Lang;

impl Tester {
    fn moving(mut self) -> Self {
        self.apply(Command::SystemMotion { is_reduced: false });
        self
    }

    fn motion(&self) -> Option<Motion> {
        self.state().view_state().motion
    }

    /// The motion in each frame from now until it is over.
    fn frames_of_motion(&mut self) -> Vec<Motion> {
        let mut frames = Vec::new();
        while let Some(motion) = self.motion() {
            frames.push(motion);
            self.harness.step();
        }
        frames
    }
}

#[test]
fn a_step_is_made_at_once_and_then_played_and_a_step_back_plays_it_in_reverse() {
    let mut app = Tester::on("log-first").moving();
    app.keys(&[Key::ArrowRight]);
    assert_eq!(app.pop(), 1);
    let forward = app.frames_of_motion();
    app.keys(&[Key::ArrowLeft]);
    assert_eq!(app.pop(), 0);
    let back = app.frames_of_motion();

    assert!(forward.len() > 10);
    assert!(forward.iter().chain(&back).map(|motion| (motion.from, motion.to)).all_equal());
    assert!(forward.is_sorted_by(|one, next| one.share < next.share));
    assert!(back.len().abs_diff(forward.len()) <= 1);
    assert!(back.is_sorted_by(|one, next| one.share > next.share));
    assert_eq!(app.harness.run(), 1, "at rest it asks for no more frames");
}

#[test]
fn hurried_keys_scrubbing_and_fast_play_have_no_motion() {
    let mut app = Tester::on("log-first").moving();
    app.in_one_frame([false, true, false, true].map(|is_up| egui::Event::Key {
        key: Key::ArrowRight,
        physical_key: None,
        pressed: !is_up,
        repeat: false,
        modifiers: Modifiers::NONE,
    }));
    assert_eq!((app.pop(), app.motion()), (2, None));

    app.keys(&[Key::ArrowRight]);
    assert!(app.motion().is_some());
    app.state_mut().apply(StepCommand::Seek(4.into()));
    assert_eq!(app.motion(), None);

    app.keys(&[Key::CloseBracket, Key::Space]);
    while app.pop() < 10 {
        app.harness.step();
        assert_eq!(app.motion(), None);
    }
}

#[test]
fn the_system_turns_motion_off_unless_the_user_has_chosen_and_that_choice_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Tester::new("log-first", Lang::En, Store::in_folder(folder.path().to_owned()));
    let is_played = |app: &mut Tester| {
        app.harness.run_steps(5);
        app.keys(&[Key::ArrowRight]);
        !app.frames_of_motion().is_empty()
    };
    let mut app = open();
    assert!(!is_played(&mut app));
    app = app.moving();
    assert!(is_played(&mut app));
    app.chord(Modifiers::SHIFT, Key::M);
    assert!(!is_played(&mut app));

    app.until_autosaved();
    assert!(!is_played(&mut open().moving()));
}

#[test]
fn both_lessons_on_a_new_axis_first_show_the_small_array_and_unfold_it_with_the_answer() {
    for name in ["log-same-cell", "coins-board-of-boards"] {
        let mut app = Tester::on(name).moving();
        while !app.is_asking() {
            assert_eq!(app.state().view_state().lone_side(), Some(1), "{name}");
            app.keys(&[Key::N]);
            app.frames_of_motion();
            app.harness.run_steps(5);
        }
        assert_eq!(app.state().view_state().lone_side(), Some(1), "{name}");
        app.keys(&[Key::N]);
        assert!(app.frames_of_motion()[0].unfolds, "{name}");
        assert_eq!(app.state().view_state().lone_side(), Some(0), "{name}");
    }
}
