//! The flow of files alone, with no window.

use std::fs;

use super::flow::{FileContext, FileEvent, Files, Next};
use crate::app::document::{Document, NoteCommand, Origin, Session};
use crate::app::screen::{Dialog, Dialogs, Failed, Purpose};
use crate::puzzle::Kind;
use crate::testing::{FIRST_LOG, scenario};
use crate::text::Lang;

/// The flow of files, with the least that it needs around it.
struct Desk {
    files: Files,
    session: Session,
    dialogs: Dialogs,
}

impl Desk {
    fn new() -> Self {
        let document = Document::new(scenario(FIRST_LOG, "log", ""), Origin::Unsaved(None));
        Self { files: Files::default(), session: Session::new(document), dialogs: Dialogs::default() }
    }

    fn with_unsaved_edit() -> Self {
        let mut desk = Self::new();
        NoteCommand::SetTitle("Mine".into()).apply(&mut desk.session, Lang::En, false).unwrap();
        desk
    }

    /// Gives the flow a command, and returns all that comes of it.
    fn run(&mut self, command: impl FnOnce(&mut Files, &mut FileContext<'_>)) -> Vec<FileEvent> {
        let mut cx = FileContext { session: &self.session, name: None, dialogs: &mut self.dialogs, lang: Lang::En };
        command(&mut self.files, &mut cx);
        std::iter::from_fn(|| self.files.next_event(&mut cx)).collect()
    }

    fn paste(&mut self, text: &str) -> Vec<FileEvent> {
        self.run(|files, cx| files.paste(text.to_owned(), cx))
    }
}

const COINS: &str = "1 2\noo";

/// The puzzle of the document that the event says to open.
fn opens(event: &FileEvent) -> Option<&'static str> {
    let FileEvent::Proceed(next) = event else { return None };
    let Next::Open { session, .. } = next.as_ref() else { return None };
    session.scenario().kind().map(Kind::name)
}

#[test]
fn a_pasted_board_opens_at_once_when_nothing_is_unsaved() {
    let events = Desk::new().paste(COINS);
    assert_eq!(events.iter().map(opens).collect::<Vec<_>>(), [Some("coins")]);
}

#[test]
fn a_bad_paste_opens_nothing_and_says_why() {
    let mut desk = Desk::new();
    assert!(desk.paste("1 3\nooo").is_empty());
    assert!(matches!(desk.dialogs.front(), Some(Dialog::Error { failed: Failed::Board, .. })));
}

#[test]
fn unsaved_edits_are_saved_before_the_next_document_opens() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::with_unsaved_edit();
    assert!(desk.paste(COINS).is_empty());
    assert_eq!(desk.dialogs.front(), Some(&Dialog::Unsaved));

    let asked = desk.run(Files::save);
    assert!(matches!(&asked[..], [FileEvent::AskPath(Purpose::Save, name)] if name == "log.ron"));

    let events = desk.run(|files, cx| files.save_to(folder.path().join("mine"), cx));
    assert!(matches!(events[0], FileEvent::Saved(_)));
    assert_eq!(opens(&events[1]), Some("coins"));
    assert_eq!(fs::read_to_string(folder.path().join("mine.ron")).unwrap(), desk.session.to_save().to_ron());
}

#[test]
fn cancelling_the_question_calls_off_what_was_waiting() {
    let mut desk = Desk::with_unsaved_edit();
    desk.paste(COINS);
    desk.files.cancel(&mut desk.dialogs);
    assert!(desk.run(Files::proceed).is_empty());
}

#[test]
fn a_board_on_disk_is_never_saved_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.txt");
    fs::write(&path, COINS).unwrap();
    let mut desk = Desk::new();
    assert!(desk.run(|files, cx| files.save_to(path.clone(), cx)).is_empty());
    assert!(matches!(desk.dialogs.front(), Some(Dialog::Error { failed: Failed::Saving, .. })));
    assert_eq!(fs::read_to_string(path).unwrap(), COINS);
}

#[test]
fn work_that_began_on_another_search_is_given_up() {
    let mut desk = Desk::new();
    desk.paste(&"0 1 0 0\n".repeat(40_000));
    assert!(desk.files.is_busy());
    desk.session.search_with(scenario(FIRST_LOG, "log", "stack").search().settings.clone(), true);
    assert!(desk.run(|_, _| {}).is_empty());
    assert!(!desk.files.is_busy());
}
