//! Writing a lesson: its title, its opening note and its bookmarks.

use super::document::Gesture;
use super::session::{EditError, Session};
use crate::scenario::{Bookmark, Bundled, Question, Scenario, Wording};
use crate::search::Cursor;
use crate::text::Lang;

/// Each number is a bookmark's place in the list.
#[derive(Clone, Debug)]
pub(in crate::app) enum NoteCommand {
    SetTitle(String),
    SetNotes(String),
    /// At the present pop, unless there is one.
    AddBookmark,
    SetNote(usize, String),
    SetQuestion(usize, Option<Question>),
    /// To the present pop and view, which also confirms a stale one.
    MoveHere(usize),
    Confirm(usize),
    Delete(usize),
    /// Where the lesson opens once it has been saved.
    OpenAt(Cursor),
}

impl NoteCommand {
    pub fn apply(self, session: &mut Session, lang: Lang) -> Result<(), EditError> {
        let (scenario, cursor) = (session.scenario(), session.cursor());
        let view = (session.views().len() > 1).then_some(scenario.view);
        let here = scenario.bookmarks.binary_search_by_key(&cursor, |each| each.cursor);
        match self {
            Self::SetTitle(text) | Self::SetNotes(text) | Self::SetNote(_, text)
                if text.chars().count() > Wording::MAX_CHARS =>
            {
                Err(EditError::TextTooLong)
            }
            Self::SetTitle(text) => session.edit(Some(Gesture::Title), None, |all| retype(&mut all.title, lang, text)),
            Self::SetNotes(text) => session.edit(Some(Gesture::Notes), None, |all| retype(&mut all.notes, lang, text)),
            Self::SetNote(index, text) => edit_bookmark(session, index, Some(Gesture::Note(index)), None, |each| {
                retype(&mut each.note, lang, text);
            }),
            Self::SetQuestion(index, question) => {
                edit_bookmark(session, index, None, None, |each| each.question = question)
            }
            Self::AddBookmark => match here {
                Ok(_) => Ok(()),
                Err(_) if scenario.bookmarks.len() >= Scenario::MAX_BOOKMARKS => Err(EditError::TooManyBookmarks),
                Err(index) => session.edit(None, Some(cursor), |all| {
                    all.bookmarks.insert(index, Bookmark { cursor, view, ..Bookmark::default() });
                }),
            },
            // Of two bookmarks at one cursor, only the first could ever be seen.
            Self::MoveHere(index) if here.is_ok_and(|other| other != index) => Err(EditError::BookmarkInTheWay),
            Self::MoveHere(index) => {
                edit_bookmark(session, index, None, Some(cursor), |each| (each.cursor, each.view) = (cursor, view))
            }
            Self::Confirm(index) => {
                let confirmed = scenario.bookmarks.get(index).map(|each| each.cursor);
                session.edit(None, confirmed, |_| {})
            }
            Self::OpenAt(cursor) => session.check_editable().map(|()| session.set_opening(cursor)),
            Self::Delete(index) if index >= scenario.bookmarks.len() => Ok(()),
            Self::Delete(index) => session.edit(None, None, |all| drop(all.bookmarks.remove(index))),
        }
    }
}

fn edit_bookmark(
    session: &mut Session,
    index: usize,
    gesture: Option<Gesture>,
    confirmed: Option<Cursor>,
    change: impl FnOnce(&mut Bookmark),
) -> Result<(), EditError> {
    if index >= session.scenario().bookmarks.len() {
        return Ok(());
    }
    session.edit(gesture, confirmed, |scenario| {
        change(&mut scenario.bookmarks[index]);
        scenario.bookmarks.sort_by_key(|each| each.cursor);
    })
}

/// A bundled translation of the old text would now say something else than the new one, so it goes.
/// A teacher's own translation stays.
fn retype(wording: &mut Wording, lang: Lang, text: String) {
    if let Wording::ByLanguage(texts) = wording {
        std::sync::Arc::make_mut(texts).retain(|_, old| !Bundled::has_text(old));
    }
    wording.set(lang.code(), text);
}
