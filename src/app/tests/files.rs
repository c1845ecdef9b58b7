//! Pasting, editing, saving, opening and exporting.

use std::fs;
use std::path::Path;

use egui::{Event, Key, Modifiers, OutputCommand};
use egui_kittest::kittest::Queryable as _;

use super::words::{puzzle_title, symbol_name};
use super::{Tester, key_down};
use crate::app::action::Action;
use crate::app::command::FileCommand;
use crate::app::platform::Store;
use crate::app::screen::{Prefs, Purpose};
use crate::picture::Pane;
use crate::testing::{ANY, FIRST_LOG, en, fixture, kind_named};
use crate::text::Lang;

impl Tester {
    fn paint_a_wall(&mut self) {
        self.click_action(Action::Edit);
        self.click_cell(Pane::Board, 1, 4);
    }

    /// What `event` puts on the clipboard.
    fn copied(&mut self, event: Event) -> String {
        self.harness.event(event);
        self.harness.step();
        let mut copied = String::new();
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                copied += text;
            }
        }
        copied
    }
}

#[test]
fn a_bad_paste_gets_a_message_and_leaves_the_search_as_it_was() {
    let mut app = Tester::on("log-first");
    app.keys(&[Key::ArrowRight]);
    app.paste(&String::from_utf8(fixture("messy/unknown-cell.txt")).unwrap());
    assert!(app.says_error(&en!("error-at", line = 4, column = 4, cause = ANY)));
    app.keys(&[Key::Enter]);
    assert_eq!((app.pop(), app.copied(Event::Copy).as_str()), (1, FIRST_LOG));
}

#[test]
fn a_save_that_would_be_too_large_to_open_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large.ron");
    let mut app = Tester::on("log-first");
    let text = format!(r#"(version: 1, puzzle: "maze", board: ["11"], notes: "{}")"#, "\u{7f}".repeat(12 << 20));
    fs::write(&path, &text).unwrap();
    app.state_mut().apply(FileCommand::Chosen(Purpose::Open, Some(path.clone())));
    app.until(|state| state.scenario().search().board.rows() == 1);
    app.chord(Modifiers::COMMAND, Key::S);
    app.until(|state| !state.is_busy());
    assert!(app.says_error(&en!("io-too-large", mebibytes = 64)));
    // `assert_eq!` would print 12 MiB.
    let is_unchanged = fs::read_to_string(&path).unwrap() == text;
    assert!(is_unchanged);
}

#[test]
fn a_board_of_zeros_and_ones_asks_which_puzzle_it_is() {
    let mut app = Tester::on("log-first");
    app.paste("예제 입력 1\n2 3\n010\n000");
    app.click(&puzzle_title("walls"));
    assert_eq!((app.kind(), app.rows().as_str()), (kind_named("walls"), "010 000"));
    assert!(app.says(&en!("notice-skipped", line = 1, text = "예제 입력 1")));
}

#[test]
fn painting_dragging_and_turning_change_the_answer_at_once_and_undo_one_gesture_at_a_time() {
    let mut app = Tester::on("log-first");
    app.click_action(Action::Edit);
    let cell = |app: &Tester, row, col| app.cell(Pane::Board, row, col);
    app.drag(&[cell(&app, 3, 0), cell(&app, 3, 1)]);
    assert!(app.says(&app.solved_in(5)));
    app.drag(&[cell(&app, 0, 0), cell(&app, 0, 3), cell(&app, 0, 1)]);
    app.drag(&[cell(&app, 1, 1)]);
    assert_eq!(app.rows(), "00011 BBB00 00000 00000 EEE00");
    app.click_action(Action::Undo);
    assert_eq!(app.rows(), "0B011 0B000 0B000 00000 EEE00");
    app.click_action(Action::Undo);
    app.click_action(Action::Undo);
    assert!(!app.is_unsaved());
    app.click_action(Action::Redo);
    assert_eq!(app.rows(), "B0011 B0000 B0000 00000 EEE00");
}

#[test]
fn a_cleared_board_says_what_it_lacks_cannot_be_saved_and_is_filled_by_keyboard() {
    let mut app = Tester::on("coins-fence");
    app.click_action(Action::Edit);
    app.click_message("edit-clear");
    let coin = symbol_name("coins", "o");
    assert!(app.says(&en!("fault-count", thing = coin, wanted = 2, cell = "o", puzzle = "coins", found = 0)));
    app.chord(Modifiers::COMMAND, Key::S);
    assert!(app.says_error(&en!("not-valid-yet", fault = ANY)));
    app.click_message("ok");
    app.event(Event::PointerMoved(egui::Pos2::ZERO));
    app.harness.get_by_label(&coin).focus();
    app.settle();
    app.keys(&[Key::Enter]);
    for _ in 0..2 {
        app.chord(Modifiers::COMMAND, Key::ArrowRight);
        app.keys(&[Key::Enter]);
    }
    assert!(app.rows().starts_with("oo."));
    assert!(app.says(&app.solved_in(1)));
}

#[test]
fn saving_and_reopening_shows_the_same_picture_and_never_overwrites_a_board_file() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    fs::write(&board, FIRST_LOG).unwrap();
    let mut app = Tester::on("coins-fence");
    app.chord(Modifiers::COMMAND, Key::O);
    app.type_path(&board);
    app.paint_a_wall();
    app.keys(&[Key::ArrowRight, Key::ArrowRight, Key::V]);

    app.chord(Modifiers::COMMAND, Key::S);
    app.type_path(&board);
    app.click_message("path-replace");
    assert!(app.says(&en!("save-over-board", file = ANY)));
    assert_eq!(fs::read_to_string(&board).unwrap(), FIRST_LOG);
    app.click_message("ok");
    app.type_path(&folder.path().join("수업"));
    assert!(!app.is_unsaved());

    let mut again = Tester::on("coins-fence");
    again.state_mut().apply(FileCommand::Chosen(Purpose::Open, Some(folder.path().join("수업.ron"))));
    assert_eq!((again.snapshot(), again.pop()), (app.snapshot(), 2));
}

#[test]
fn pasting_over_or_quitting_with_unsaved_edits_asks_first() {
    let mut app = Tester::on("log-first");
    app.paint_a_wall();
    let edited = app.rows();
    app.chord(Modifiers::COMMAND, Key::Q);
    app.click_message("cancel");
    app.paste("oo");
    app.click_message("cancel");
    assert_eq!(app.rows(), edited);
    assert!(!app.harness.state().is_quitting);
    app.paste("oo");
    app.click_message("discard");
    assert_eq!(app.rows(), "oo");
}

#[test]
fn edits_and_settings_survive_a_crash_but_a_running_window_keeps_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Tester::new("log-first", Lang::En, Store::in_folder(folder.path().to_owned()));
    let mut crashing = open();
    crashing.chord(Modifiers::SHIFT, Key::T);
    crashing.click_action(Action::Edit);
    crashing.click_message("edit-clear");
    let rows = crashing.rows();
    let theme = crashing.state().prefs().is_dark();
    crashing.until_autosaved();
    assert_eq!(open().dialog(), None);

    drop(crashing);
    let mut next = open();
    next.click_message("recover-yes");
    assert_eq!((next.rows(), next.state().prefs().is_dark(), next.is_unsaved()), (rows, theme, true));
}

#[test]
fn version_1_settings_open_and_damaged_ones_are_the_defaults() {
    let prefs = Prefs::read(&String::from_utf8(fixture("version-1-settings.ron")).unwrap());
    assert_eq!(
        (prefs.lang(), prefs.is_dark(), prefs.scale(), prefs.window_size()),
        (Lang::Ko, Some(true), 1.2, (1600.0, 900.0))
    );
    assert_eq!((prefs.recent().len(), prefs.link_base()), (1, Some("https://example.org/bfs/")));
    assert_eq!(Prefs::read(&prefs.to_ron().unwrap()), prefs);
    for damaged in ["", "(lang: Some(", "\0\0", "(scale: NaN, window: (-5.0, inf))"] {
        assert_eq!(Prefs::read(damaged), Prefs::default());
    }
}

#[test]
fn a_copied_link_opens_on_the_same_picture() {
    let mut app = Tester::on("coins-forget-second");
    app.keys(&[Key::End, Key::V, Key::H]);
    app.state_mut().apply(FileCommand::CopyLinkFor("https://example.org/".into()));
    app.settle();
    let link = app.copied(key_down(Modifiers::SHIFT, Key::L));
    assert!(link.starts_with("https://example.org/#v1."), "{link}");
    let mut other = Tester::on("log-first");
    other.paste(&link);
    assert_eq!(other.snapshot(), app.snapshot());
}

#[test]
fn an_export_is_written_when_it_is_done_and_a_cancelled_one_is_not_asked_about() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Tester::on("log-full-size");
    app.keys(&[Key::X]);
    app.click("GIF");
    app.click_message("export-go");
    assert!(app.says(&en!("export-progress", percent = ANY)));
    app.click_message("cancel");
    assert!(app.state().dialogs().front().is_none());
    assert!(app.state().player().jobs().exporter.progress().is_none());

    app.keys(&[Key::X]);
    app.click("SVG");
    app.click_message("export-go");
    app.type_path(&folder.path().join("picture"));
    assert!(fs::read_to_string(folder.path().join("picture.svg")).unwrap().starts_with("<svg"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_file_too_large_to_read_is_not_overwritten_either() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let len = crate::input::MAX_FILE_BYTES as u64 + 1;
    file.as_file().set_len(len).unwrap();
    let mut app = Tester::on("log-first");
    app.state_mut().apply(FileCommand::Chosen(Purpose::Save, Some(file.path().to_owned())));
    assert!(app.says(&en!("save-over-board", file = ANY)));
    assert_eq!(fs::metadata(&file).unwrap().len(), len);
}

#[test]
fn ctrl_s_works_while_a_note_is_being_typed_and_keeps_the_files_comments() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "// 3반\n(version: 1, /* keep\nme */ puzzle: \"coins\", board: [\"oo\"])").unwrap();
    let mut app = Tester::on("log-first");
    app.state_mut().apply(FileCommand::Chosen(Purpose::Open, Some(file.path().to_owned())));
    app.keys(&[Key::L]);
    app.click_message("lesson-title");
    app.event(Event::Text("Monday".into()));
    app.chord(Modifiers::COMMAND, Key::S);
    app.chord(Modifiers::COMMAND, Key::S);
    let saved = fs::read_to_string(&file).unwrap();
    assert!(saved.starts_with("// 3반\n// /* keep\n// me */\n(\n"), "{saved}");
    assert_eq!(crate::scenario::read(saved.as_bytes(), None).unwrap().scenario.title.get("en"), "Monday");
}

#[test]
fn a_dropped_file_opens_and_is_remembered() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/messy/utf16.txt");
    let mut app = Tester::on("coins-fence");
    app.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.clone())));
    app.settle();
    assert!(app.rows().starts_with("B00010"));
    assert_eq!(app.state().prefs().recent(), [path.canonicalize().unwrap()]);
}

#[test]
fn a_paste_of_several_cases_asks_which_and_then_which_puzzle() {
    let mut app = Tester::on("");
    app.apply(FileCommand::paste(b"def solve(): pass\n# 5 17\nprint(1)\n# 3 9\n".to_vec()));
    app.click(&en!("which-case-one", number = 2, line = 4, start = "3 9"));
    app.click(&puzzle_title("teleport"));
    assert_eq!(app.state().lang().title(app.state().scenario()), format!("{} 3 → 9", puzzle_title("teleport")));
}
