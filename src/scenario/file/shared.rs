//! The fields that the files of boards and of runs have in common.

use super::locate::RonText;
use super::values::StateValue;
use super::{settings, v1};
use crate::puzzle::{Axes, Kind};
use crate::scenario::error::{Cause, ReadError};
use crate::scenario::model::{Ask, Asking, Bookmark, OwnQuestion, Scenario, StagedState, Staging, StepSize, View};
use crate::scenario::subject::Subject;
use crate::scenario::wording::Wording;
use crate::search::Cursor;

/// The format that this build writes. It reads every one up to this.
pub(crate) const VERSION: u64 = 7;

/// A field that is `None` is left out of the file, and has its default.
pub(super) struct Shared {
    pub title: Option<Wording>,
    pub notes: Option<Wording>,
    pub compare: Option<bool>,
    pub view: Option<View>,
    /// Counted from 1.
    pub held: Option<u8>,
    pub pop: Option<u32>,
    pub moves: Option<u32>,
    pub step: Option<StepSize>,
    pub asking: Option<Asking>,
    pub bookmarks: Vec<v1::Bookmark>,
}

impl Shared {
    pub fn of(scenario: &Scenario) -> Self {
        let default = Scenario::about(scenario.subject.clone());
        Self {
            title: unless_empty(&scenario.title),
            notes: unless_empty(&scenario.notes),
            compare: (scenario.compare != default.compare).then_some(scenario.compare),
            view: (scenario.view != default.view).then_some(scenario.view),
            held: (scenario.held != default.held).then_some(scenario.held as u8 + 1),
            pop: (scenario.cursor != default.cursor).then_some(scenario.cursor.pop),
            moves: scenario.cursor.moves,
            step: (scenario.step != default.step).then_some(scenario.step),
            asking: scenario.asking,
            bookmarks: scenario.bookmarks.iter().map(|bookmark| written_bookmark(bookmark, scenario.kind())).collect(),
        }
    }

    pub fn into_scenario(self, subject: Subject, source: RonText<'_>) -> Result<Scenario, ReadError> {
        let default = Scenario::about(subject);
        let held = match self.held {
            None | Some(1) => 0,
            Some(2) => 1,
            Some(other) => {
                let cause = Cause::UnknownName { given: other.to_string(), known: vec!["1", "2"] };
                return Err(source.at_field(cause, "held"));
            }
        };
        let bookmarks =
            bookmarks(self.bookmarks, default.kind()).map_err(|cause| source.at_field(cause, "bookmarks"))?;
        Ok(Scenario {
            title: self.title.unwrap_or_default(),
            notes: self.notes.unwrap_or_default(),
            compare: self.compare.unwrap_or(default.compare),
            view: self.view.unwrap_or(default.view),
            held,
            cursor: Cursor { pop: self.pop.unwrap_or(0), moves: self.moves },
            step: self.step.unwrap_or(default.step),
            asking: self.asking,
            bookmarks: bookmarks.into(),
            subject: default.subject,
        })
    }
}

/// `kind` is the scenario's puzzle, if it has a board.
fn bookmarks(written: Vec<v1::Bookmark>, kind: Option<Kind>) -> Result<Vec<Bookmark>, Cause> {
    if written.len() > Scenario::MAX_BOOKMARKS {
        return Err(Cause::TooManyBookmarks);
    }
    let mut bookmarks = written.into_iter().map(|written| bookmark(written, kind)).collect::<Result<Vec<_>, _>>()?;
    bookmarks.sort_unstable_by_key(|bookmark| bookmark.cursor);
    match bookmarks.windows(2).find(|pair| pair[0].cursor == pair[1].cursor) {
        Some(twins) => Err(Cause::TwinBookmarks(twins[0].cursor.pop)),
        None => Ok(bookmarks),
    }
}

fn bookmark(written: v1::Bookmark, kind: Option<Kind>) -> Result<Bookmark, Cause> {
    let staging = staging(&written, kind).ok_or(Cause::BadStaging(written.pop))?;
    let question = match (written.question, written.ask) {
        (Some(_), Some(_)) => return Err(Cause::TwoQuestions(written.pop)),
        (None, Some(own)) => Some(Ask::Own(own_question(*own).ok_or(Cause::BadChoices(written.pop))?.into())),
        (question, None) => question.map(Ask::Search),
    };
    let written_for = match written.written_for.zip(kind) {
        Some((search, kind)) => Some(settings::read(&search, kind).map_err(|(cause, _)| cause)?),
        None => None,
    };
    Ok(Bookmark {
        cursor: Cursor { pop: written.pop, moves: written.moves },
        view: written.view,
        note: written.note.unwrap_or_default(),
        question,
        staging,
        stale: written.stale,
        written_for,
    })
}

/// `None` unless an arrow has two ends, and each state has a value for each axis of the puzzle.
fn staging(written: &v1::Bookmark, kind: Option<Kind>) -> Option<Staging> {
    let state = |values: &[StateValue]| {
        (!values.is_empty()).then(|| StagedState(values.iter().map(StateValue::text).collect()))
    };
    let arrow = match &written.arrow[..] {
        [] => None,
        [tail, head] => Some([state(tail)?, state(head)?]),
        _ => return None,
    };
    let ghost = state(&written.ghost);
    let path = state(&written.path);
    let staging = Staging { ghost, path, arrow, enlarged: written.enlarge, search: written.search };
    // The axes of a set may depend on its board, as those of a run do on its program.
    let axes = kind.map(|kind| &kind.schema().axes).filter(|axes| !axes.is_set());
    let is_state = |axes: &Axes, StagedState(values): &StagedState| {
        values.len() == axes.fields().len()
            && (axes.is_graph() || values.iter().all(|text| text.parse::<i64>().is_ok()))
    };
    let fits = axes.is_none_or(|axes| staging.states().all(|state| is_state(axes, state)));
    fits.then_some(staging)
}

/// `None` if the choices are too many, or `right` is not one of them.
fn own_question(v1::OwnQuestion { question, choices, right, answer, reason }: v1::OwnQuestion) -> Option<OwnQuestion> {
    if choices.len() > OwnQuestion::MAX_CHOICES {
        return None;
    }
    let right = match right {
        None if choices.is_empty() => 0,
        Some(number) if (1..=choices.len()).contains(&number) => number - 1,
        _ => return None,
    };
    Some(OwnQuestion {
        question,
        choices,
        right,
        answer: answer.unwrap_or_default(),
        reason: reason.unwrap_or_default(),
    })
}

fn written_bookmark(bookmark: &Bookmark, kind: Option<Kind>) -> v1::Bookmark {
    let written_for = match (&bookmark.written_for, kind) {
        (Some(search), Some(kind)) => Some(Box::new(settings::written(search, kind))),
        _ => None,
    };
    let Staging { ghost, path, arrow, enlarged, search } = &bookmark.staging;
    let values = |state: &StagedState| state.0.iter().map(|text| StateValue::of(text)).collect::<Vec<_>>();
    v1::Bookmark {
        pop: bookmark.cursor.pop,
        moves: bookmark.cursor.moves,
        view: bookmark.view,
        question: bookmark.question.as_ref().and_then(Ask::kind),
        ask: bookmark.own_question().map(|own| Box::new(written_question(own))),
        note: unless_empty(&bookmark.note),
        stale: bookmark.stale,
        written_for,
        ghost: ghost.iter().flat_map(values).collect(),
        path: path.iter().flat_map(values).collect(),
        arrow: arrow.iter().flatten().map(values).collect(),
        enlarge: *enlarged,
        search: *search,
    }
}

fn written_question(own: &OwnQuestion) -> v1::OwnQuestion {
    v1::OwnQuestion {
        question: own.question.clone(),
        choices: own.choices.clone(),
        right: (!own.choices.is_empty()).then_some(own.right + 1),
        answer: unless_empty(&own.answer),
        reason: unless_empty(&own.reason),
    }
}

fn unless_empty(wording: &Wording) -> Option<Wording> {
    (*wording != Wording::default()).then(|| wording.clone())
}
