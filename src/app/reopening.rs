//! Notes where the user is, and opens that again at the next start.

use std::path::Path;

use super::document::{Document, Origin, Session, Standing};
use super::files::disk;
use super::screen::{LeftOff, Source};
use crate::scenario::{self, Course, Scenario, View, bundled};
use crate::search::Cursor;

/// A larger file is not opened again unasked, since that would hold up the start.
const MAX_FILE_BYTES: usize = 2 << 20;
/// A board that came by a paste or a link is kept with the settings, which are written at every step.
const MAX_KEPT_CELLS: usize = 10_000;

/// What a [`LeftOff`] opens.
pub(crate) struct Reopened {
    pub document: Document,
    pub course: Option<Course>,
    pub class: Option<&'static Course>,
}

impl LeftOff {
    /// `None` for a document that cannot be opened again, such as the run of a program.
    pub fn of(session: &Session, course: Option<&Path>, class: Option<&Course>) -> Option<Self> {
        let scenario = session.scenario();
        let is_small_board = !session.is_run() && scenario.bytes() <= MAX_KEPT_CELLS;
        let source = match session.origin() {
            Origin::Lesson(lesson) if bundled::has(lesson) => Source::Bundled(lesson.name()),
            Origin::ScenarioFile(path) => Source::File(std::path::absolute(path).ok()?),
            // Unsaved edits have a copy of their own, and those that are discarded must not come back.
            _ if is_small_board && !session.document().is_unsaved() => {
                Source::Text(Scenario { cursor: Cursor::default(), ..session.to_save() }.to_ron())
            }
            _ => return None,
        };
        // RON cannot hold a path that is not Unicode.
        let file = if let Source::File(path) = &source { Some(path.as_path()) } else { None };
        if file.into_iter().chain(course).any(|path| path.to_str().is_none()) {
            return None;
        }
        Some(Self {
            source,
            course: course.map(Into::into),
            class: class.map(Course::name),
            cursor: scenario.cursor,
            view: scenario.view.name().to_owned(),
        })
    }

    /// `None` if what was open is gone, or can no longer be read.
    pub fn reopen(&self) -> Option<Reopened> {
        let document = match &self.source {
            Source::Bundled(name) => Document::of_lesson(bundled::named(name)?),
            Source::File(path) if disk::size(path) > MAX_FILE_BYTES => return None,
            Source::File(path) => read(&disk::read(path).ok()?, Origin::BoardFile(path.clone()))?,
            Source::Text(text) => read(text.as_bytes(), Origin::Unsaved(None))?.standing_at(Standing::Outside),
        };
        let Scenario { view, step, .. } = *document.scenario();
        let view = View::ALL.iter().copied().find(|view| view.name() == self.view).unwrap_or(view);
        let course = self.course.as_ref().and_then(|folder| disk::read_course(folder).ok());
        Some(Reopened {
            document: document.at(self.cursor, view, step),
            course: course.filter(|course| !course.lessons().is_empty()),
            class: self.class.as_deref().and_then(bundled::class_named),
        })
    }
}

fn read(bytes: &[u8], origin: Origin) -> Option<Document> {
    let loaded = scenario::read(bytes, None).ok()?;
    Some(Document::read_from(bytes, loaded.format, loaded.scenario, origin))
}
