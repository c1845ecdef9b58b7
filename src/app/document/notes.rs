//! Writing a lesson: its title, its opening note, its bookmarks and their questions.

use std::sync::Arc;

use super::history::{Gesture, QuestionText};
use super::session::{EditError, Session};
use crate::scenario::{Ask, Bookmark, OwnQuestion, Scenario, Staging, Wording, bundled};
use crate::search::Cursor;
use crate::text::Lang;

/// An edit of a lesson's texts. The first number in each is the index of a bookmark.
#[derive(Clone, Debug)]
pub(crate) enum NoteCommand {
    SetTitle(String),
    SetNotes(String),
    /// Adds a bookmark at the cursor, unless there is one.
    AddBookmark,
    SetNote(usize, String),
    SetQuestion(usize, Option<Ask>),
    SetQuestionText(usize, QuestionText, String),
    SetStaging(usize, Staging),
    AddChoice(usize),
    /// The second number is the index of the choice.
    RemoveChoice(usize, usize),
    SetRightChoice(usize, usize),
    /// Moves the bookmark to the present cursor and view, which also confirms a stale one.
    MoveHere(usize),
    /// Declares a stale note to be true of the present search.
    Confirm(usize),
    Delete(usize),
    /// Sets where the lesson opens once it has been saved.
    OpenAt(Cursor),
}

impl NoteCommand {
    /// Makes the edit. While `is_translating`, a text is typed for `lang` alone.
    pub fn apply(self, session: &mut Session, lang: Lang, is_translating: bool) -> Result<(), EditError> {
        if self.typed_text().is_some_and(|text| text.chars().count() > Wording::MAX_CHARS) {
            return Err(EditError::TextTooLong);
        }
        let typing = Typing { lang, is_translating };
        match self {
            Self::SetTitle(text) => {
                session.edit(Some(Gesture::Title), None, |scenario| typing.retype(&mut scenario.title, text));
            }
            Self::SetNotes(text) => {
                session.edit(Some(Gesture::Notes), None, |scenario| typing.retype(&mut scenario.notes, text));
            }
            Self::SetNote(index, text) => {
                let gesture = Some(Gesture::Note(index));
                edit_bookmark(session, index, gesture, None, |bookmark| typing.retype(&mut bookmark.note, text));
            }
            Self::SetQuestion(index, question) => set_question(session, index, question),
            Self::SetQuestionText(index, which, text) => {
                edit_question(session, index, Some(Gesture::Question(index, which)), |question| {
                    if let Some(wording) = wording_in(question, which) {
                        typing.retype(wording, text);
                    }
                });
            }
            Self::SetStaging(index, staging) => {
                edit_bookmark(session, index, None, None, |bookmark| bookmark.staging = staging);
            }
            Self::AddChoice(index) => edit_question(session, index, None, OwnQuestion::add_choice),
            Self::RemoveChoice(index, choice) => {
                edit_question(session, index, None, |question| question.remove_choice(choice));
            }
            Self::SetRightChoice(index, choice) => edit_question(session, index, None, |question| {
                question.right = choice.min(question.choices.len().saturating_sub(1));
            }),
            Self::AddBookmark => add_bookmark(session)?,
            Self::MoveHere(index) => move_here(session, index)?,
            Self::Confirm(index) => {
                let confirmed = session.scenario().bookmarks.get(index).map(|bookmark| bookmark.cursor);
                session.edit(None, confirmed, |_| {});
            }
            Self::OpenAt(cursor) => session.set_opening(cursor),
            Self::Delete(index) => delete_bookmark(session, index),
        }
        Ok(())
    }

    fn typed_text(&self) -> Option<&str> {
        match self {
            Self::SetTitle(text)
            | Self::SetNotes(text)
            | Self::SetNote(_, text)
            | Self::SetQuestionText(_, _, text) => Some(text),
            _ => None,
        }
    }
}

fn add_bookmark(session: &mut Session) -> Result<(), EditError> {
    if session.bookmarks_here().next().is_some() {
        return Ok(());
    }
    if session.scenario().bookmarks.len() >= Scenario::MAX_BOOKMARKS {
        return Err(EditError::TooManyBookmarks);
    }
    let cursor = session.cursor();
    let view = Some(session.scenario().view);
    session.edit(None, Some(cursor), |scenario| {
        let index = scenario.bookmarks.partition_point(|bookmark| bookmark.cursor < cursor);
        scenario.bookmarks_mut().insert(index, Bookmark { cursor, view, ..Bookmark::default() });
    });
    Ok(())
}

fn move_here(session: &mut Session, index: usize) -> Result<(), EditError> {
    let cursor = session.cursor();
    let view = Some(session.scenario().view);
    let is_here_already = session.scenario().bookmarks.get(index).is_some_and(|bookmark| bookmark.cursor == cursor);
    // Of two bookmarks at one cursor, only the first could ever be seen.
    if !is_here_already && session.bookmarks_here().any(|(other, _)| other != index) {
        return Err(EditError::BookmarkInTheWay);
    }
    edit_bookmark(session, index, None, Some(cursor), |bookmark| {
        bookmark.cursor = cursor;
        bookmark.view = view;
    });
    Ok(())
}

fn delete_bookmark(session: &mut Session, index: usize) {
    if index < session.scenario().bookmarks.len() {
        session.edit(None, None, |scenario| {
            scenario.bookmarks_mut().remove(index);
        });
    }
}

/// A bookmark that is given a teacher's own question again gets back the one that it last had.
fn set_question(session: &mut Session, index: usize, mut question: Option<Ask>) {
    if let Some(Ask::Own(own)) = &mut question
        && let Some(bookmark) = session.scenario().bookmarks.get(index)
        && bookmark.own_question().is_none()
        && let Some(earlier) = session.document().earlier_question(bookmark.cursor)
    {
        *own = Arc::clone(earlier);
    }
    edit_bookmark(session, index, None, None, |bookmark| bookmark.question = question);
}

/// Changes the bookmark at `index`, if there is one, and keeps the bookmarks in order.
fn edit_bookmark(
    session: &mut Session,
    index: usize,
    gesture: Option<Gesture>,
    confirmed: Option<Cursor>,
    change: impl FnOnce(&mut Bookmark),
) {
    if index >= session.scenario().bookmarks.len() {
        return;
    }
    session.edit(gesture, confirmed, |scenario| {
        change(&mut scenario.bookmarks_mut()[index]);
        scenario.bookmarks_mut().sort_by_key(|bookmark| bookmark.cursor);
    });
}

fn edit_question(session: &mut Session, index: usize, gesture: Option<Gesture>, change: impl FnOnce(&mut OwnQuestion)) {
    edit_bookmark(session, index, gesture, None, |bookmark| {
        if let Some(Ask::Own(own)) = &mut bookmark.question {
            change(Arc::make_mut(own));
        }
    });
}

fn wording_in(question: &mut OwnQuestion, which: QuestionText) -> Option<&mut Wording> {
    match which {
        QuestionText::Question => Some(&mut question.question),
        QuestionText::Choice(choice) => question.choices.get_mut(choice),
        QuestionText::Answer => Some(&mut question.answer),
        QuestionText::Reason => Some(&mut question.reason),
    }
}

/// In which language the user types, and whether for that language alone.
#[derive(Clone, Copy)]
struct Typing {
    lang: Lang,
    is_translating: bool,
}

impl Typing {
    fn retype(self, wording: &mut Wording, text: String) {
        match wording {
            // The text that served both languages stays as that of the other one.
            Wording::Plain(old) if self.is_translating => {
                let other = (!old.is_empty()).then(|| (self.lang.other().code().to_owned(), old.clone()));
                *wording = Wording::ByLanguage(other.into_iter().collect());
            }
            // A bundled translation of the old text would not match the new one, so it goes. A teacher's own
            // translation stays.
            Wording::ByLanguage(texts) if !self.is_translating => texts.retain(|_, old| !bundled::has_text(old)),
            _ => {}
        }
        wording.set(self.lang.code(), text);
    }
}
