//! Opening a course, and going from lesson to lesson.

use std::path::PathBuf;
use std::sync::Arc;

use itertools::Itertools as _;

use super::AppState;
use crate::app::parts::{Document, Failed, Next, Origin, Session, Whereabouts};
use crate::app::{limits, platform};
use crate::scenario::{Course, CourseFile, Lesson, ReadError};
use crate::text::t;

/// More would not fit in one message.
const MAX_DAMAGED_TOLD: usize = 3;

impl AppState {
    pub(super) fn open_folder(&mut self, folder: PathBuf) {
        // Its size is not known until it has been read.
        self.open_course(usize::MAX, folder.clone(), move || platform::read_course(&folder));
    }

    pub(super) fn receive_course(&mut self, folder: PathBuf, files: Result<Vec<CourseFile>, ReadError>) {
        let size = files.iter().flatten().filter_map(|(_, bytes)| Some(bytes.as_ref().ok()?.len())).sum();
        let files = limits::check_bytes(size, limits::TEXT_BYTES, self.lang()).and(files);
        self.open_course(size, folder.clone(), move || Course::read(folder, false, files?));
    }

    fn open_course(
        &mut self,
        size: usize,
        folder: PathBuf,
        read: impl FnOnce() -> Result<Course, ReadError> + Send + 'static,
    ) {
        let lang = self.lang();
        self.do_work(size, move || {
            let course = read().map_err(|error| lang.read_error(&error));
            let next = course.and_then(|course| match course.lessons().first() {
                Some(first) => Ok(Next::OpenCourse(Box::new(Session::new(Document::of_lesson(first))), course)),
                None => Err(lang.damaged_files(&course).take(MAX_DAMAGED_TOLD).join("\n")),
            });
            move |state: &mut Self| match next {
                Ok(next) => state.after_saving(next),
                Err(cause) => state.dialogs.show_error(Failed::Course, format!("{}: {cause}", folder.display()), None),
            }
        });
    }

    /// Returns what to tell of its damaged files.
    pub(super) fn set_course(&mut self, course: Course) -> Vec<String> {
        let lang = self.lang();
        let more = course.damaged().nth(MAX_DAMAGED_TOLD).map(|_| t!(lang, "course-more-damaged"));
        let notices = lang.damaged_files(&course).take(MAX_DAMAGED_TOLD).chain(more).collect();
        if let Some(folder) = course.folder_on_disk() {
            self.prefs.remember(folder);
        }
        self.courses.open(course);
        notices
    }

    /// For a document that has just been opened or saved: finds its place in a course, and remembers its file.
    pub(super) fn place_document(&mut self) {
        self.session.set_standing(self.courses.standing_of(self.session.document()));
        // A course is remembered as its folder, and not lesson by lesson.
        let is_lessons_file = self.lesson().is_some_and(|lesson| self.session.origin().is_of(&lesson));
        if let Origin::ScenarioFile(path) | Origin::BoardFile(path) = self.session.origin()
            && !is_lessons_file
        {
            self.prefs.remember(path);
        }
    }

    /// The lesson that is open, if the document is one.
    pub(in crate::app) fn lesson(&self) -> Option<Arc<Lesson>> {
        self.courses.lesson_at(self.session.standing()).cloned()
    }

    /// The name that the document is known by, if it has one.
    pub(super) fn file_name(&self) -> Option<String> {
        self.session.origin().file_name().or_else(|| Origin::of(&self.lesson()?).file_name())
    }

    pub(in crate::app) fn whereabouts(&self) -> Whereabouts {
        let standing = self.session.standing().clone();
        let folder = self.courses.own().and_then(Course::folder_on_disk);
        let course = folder.filter(|folder| standing.is_in(folder));
        let file = self.session.document().file();
        Whereabouts { name: self.file_name(), file, standing, course: course.map(Into::into) }
    }

    pub(super) fn open_lesson(&mut self, lesson: &Arc<Lesson>) {
        self.open(Document::of_lesson(lesson), Vec::new());
    }

    /// From anything that is not in a course, the first lesson.
    pub(super) fn next_lesson(&mut self) {
        let standing = self.session.standing();
        let first = self.courses.current().lessons().first().filter(|_| !self.courses.is_in_a_course(standing));
        match self.courses.next(standing).or(first).cloned() {
            Some(lesson) => self.open_lesson(&lesson),
            None => self.toast.show(t!(self.lang(), "no-more-lessons")),
        }
    }

    /// Opens the lesson before this one, at its end.
    pub(super) fn previous_lesson(&mut self) {
        let Some(lesson) = self.courses.previous(self.session.standing()) else { return };
        let (document, scenario) = (Document::of_lesson(lesson), &lesson.scenario);
        let view = scenario.bookmarks.iter().rev().find_map(|each| each.view).unwrap_or(scenario.view);
        self.open(document.at(u32::MAX.into(), view, scenario.step), Vec::new());
    }
}
