//! Writing a lesson: its title, its opening note, its bookmarks and their questions.

use std::sync::Arc;

use super::session::{EditError, Session};
use super::{Gesture, QuestionText};
use crate::scenario::{Ask, Bookmark, OwnQuestion, Scenario, Wording, bundled};
use crate::search::Cursor;
use crate::text::Lang;

/// Each number is a bookmark's place in the list.
#[derive(Clone, Debug)]
pub(crate) enum NoteCommand {
    SetTitle(String),
    SetNotes(String),
    /// At the present pop, unless there is one.
    AddBookmark,
    SetNote(usize, String),
    SetQuestion(usize, Option<Ask>),
    SetQuestionText(usize, QuestionText, String),
    AddChoice(usize),
    /// The second number is the choice's place.
    RemoveChoice(usize, usize),
    SetRightChoice(usize, usize),
    /// To the present pop and view, which also confirms a stale one.
    MoveHere(usize),
    Confirm(usize),
    Delete(usize),
    /// Where the lesson opens once it has been saved.
    OpenAt(Cursor),
}

impl NoteCommand {
    /// While `is_translating`, a text is typed for `lang` alone.
    pub fn apply(self, session: &mut Session, lang: Lang, is_translating: bool) -> Result<(), EditError> {
        let retype = |wording: &mut Wording, text| retype(wording, lang, is_translating, text);
        let (scenario, cursor) = (session.scenario(), session.cursor());
        let view = Some(scenario.view);
        let here = || session.bookmarks_here().map(|(index, _)| index);
        let is_exactly_here = |index: usize| scenario.bookmarks.get(index).is_some_and(|each| each.cursor == cursor);
        match self {
            Self::SetTitle(text)
            | Self::SetNotes(text)
            | Self::SetNote(_, text)
            | Self::SetQuestionText(_, _, text)
                if text.chars().count() > Wording::MAX_CHARS =>
            {
                return Err(EditError::TextTooLong);
            }
            Self::SetTitle(text) => session.edit(Some(Gesture::Title), None, |all| retype(&mut all.title, text)),
            Self::SetNotes(text) => session.edit(Some(Gesture::Notes), None, |all| retype(&mut all.notes, text)),
            Self::SetNote(index, text) => edit_bookmark(session, index, Some(Gesture::Note(index)), None, |each| {
                retype(&mut each.note, text);
            }),
            Self::SetQuestion(index, mut question) => {
                if let (Some(Ask::Own(own)), Some(bookmark)) = (&mut question, scenario.bookmarks.get(index))
                    && bookmark.own_question().is_none()
                    && let Some(earlier) = session.document().earlier_question(bookmark.cursor)
                {
                    *own = Arc::clone(earlier);
                }
                edit_bookmark(session, index, None, None, |each| each.question = question)
            }
            Self::SetQuestionText(index, which, text) => {
                edit_question(session, index, Some(Gesture::Question(index, which)), |own| {
                    let wording = match which {
                        QuestionText::Question => Some(&mut own.question),
                        QuestionText::Choice(choice) => own.choices.get_mut(choice),
                        QuestionText::Answer => Some(&mut own.answer),
                        QuestionText::Reason => Some(&mut own.reason),
                    };
                    if let Some(wording) = wording {
                        retype(wording, text);
                    }
                })
            }
            Self::AddChoice(index) => edit_question(session, index, None, OwnQuestion::add_choice),
            Self::RemoveChoice(index, choice) => edit_question(session, index, None, |own| own.remove_choice(choice)),
            Self::SetRightChoice(index, choice) => {
                edit_question(session, index, None, |own| own.right = choice.min(own.choices.len().saturating_sub(1)))
            }
            Self::AddBookmark if here().next().is_some() => {}
            Self::AddBookmark if scenario.bookmarks.len() >= Scenario::MAX_BOOKMARKS => {
                return Err(EditError::TooManyBookmarks);
            }
            Self::AddBookmark => session.edit(None, Some(cursor), |all| {
                let index = all.bookmarks.partition_point(|each| each.cursor < cursor);
                all.bookmarks_mut().insert(index, Bookmark { cursor, view, ..Bookmark::default() });
            }),
            // Of two bookmarks at one cursor, only the first could ever be seen.
            Self::MoveHere(index) if !is_exactly_here(index) && here().any(|other| other != index) => {
                return Err(EditError::BookmarkInTheWay);
            }
            Self::MoveHere(index) => {
                edit_bookmark(session, index, None, Some(cursor), |each| (each.cursor, each.view) = (cursor, view))
            }
            Self::Confirm(index) => {
                let confirmed = scenario.bookmarks.get(index).map(|each| each.cursor);
                session.edit(None, confirmed, |_| {})
            }
            Self::OpenAt(cursor) => session.set_opening(cursor),
            Self::Delete(index) if index >= scenario.bookmarks.len() => {}
            Self::Delete(index) => session.edit(None, None, |all| drop(all.bookmarks_mut().remove(index))),
        }
        Ok(())
    }
}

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
        scenario.bookmarks_mut().sort_by_key(|each| each.cursor);
    });
}

fn edit_question(session: &mut Session, index: usize, gesture: Option<Gesture>, change: impl FnOnce(&mut OwnQuestion)) {
    edit_bookmark(session, index, gesture, None, |each| {
        if let Some(Ask::Own(own)) = &mut each.question {
            change(Arc::make_mut(own));
        }
    });
}

fn retype(wording: &mut Wording, lang: Lang, is_translating: bool, text: String) {
    match wording {
        Wording::Plain(old) if is_translating => {
            let other = (!old.is_empty()).then(|| (lang.other().code().to_owned(), old.clone()));
            *wording = Wording::ByLanguage(other.into_iter().collect());
        }
        // A bundled translation of the old text would now say something else than the new one, so it goes.
        // A teacher's own translation stays.
        Wording::ByLanguage(texts) if !is_translating => texts.retain(|_, old| !bundled::has_text(old)),
        _ => {}
    }
    wording.set(lang.code(), text);
}
