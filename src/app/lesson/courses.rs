//! The teacher's own course and the class that is being given, if there are any, and where a document stands in those
//! or in the bundled course.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::document::{Document, Standing};
use crate::scenario::{Course, Lesson, Scenario, Wording, bundled};

#[derive(Default)]
pub(crate) struct Courses {
    own: Option<Course>,
    class: Option<&'static Course>,
}

impl Courses {
    pub fn open(&mut self, course: Course) {
        self.own = Some(course);
        self.class = None;
    }

    pub fn class(&self) -> Option<&'static Course> {
        self.class
    }

    pub fn set_class(&mut self, class: Option<&'static Course>) {
        self.class = class;
    }

    pub fn own(&self) -> Option<&Course> {
        self.own.as_ref()
    }

    /// The course that is being taught: the class, the teacher's own, or else the bundled one.
    pub fn current(&self) -> &Course {
        self.class.or(self.own()).unwrap_or(&bundled::COURSE)
    }

    pub fn all(&self) -> impl Iterator<Item = &Course> {
        self.own().into_iter().chain(bundled::folders())
    }

    fn lessons(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        self.all().flat_map(Course::lessons)
    }

    /// The latest version of the lesson at `path`. It may have been saved or published anew since its path was noted.
    pub fn lesson(&self, path: &Path) -> Option<&Arc<Lesson>> {
        self.lessons().find(|lesson| lesson.path == path)
    }

    /// The lesson that a document is, even after it has been edited or saved elsewhere.
    pub fn lesson_at(&self, standing: &Standing) -> Option<&Arc<Lesson>> {
        if let Standing::At(path) = standing { self.lesson(path) } else { None }
    }

    /// Where a document that has just been read or saved stands.
    pub fn standing_of(&self, document: &Document) -> Standing {
        let mut lesson = self.lessons().find(|lesson| document.origin().is_of(lesson));
        if lesson.is_none() && document.is_from_link() {
            lesson = self.lesson_like(document.scenario());
        }
        match lesson {
            Some(lesson) => Standing::At(lesson.path.clone()),
            None if document.standing().lesson_path().is_some_and(|path| self.lesson(path).is_some()) => {
                document.standing().clone()
            }
            None => document.standing().clone().up_to_date(),
        }
    }

    /// A link holds a scenario and nothing of its course, so its lesson is known by its words and its board.
    fn lesson_like(&self, scenario: &Scenario) -> Option<&Arc<Lesson>> {
        let same_words =
            self.lessons_on_board_of(scenario).find(|lesson| lesson.scenario.wordings().eq(scenario.wordings()));
        if same_words.is_some() || scenario.title == Wording::default() {
            return same_words;
        }
        self.lessons_on_board_of(scenario).find(|lesson| lesson.scenario.title == scenario.title)
    }

    fn lessons_on_board_of(&self, scenario: &Scenario) -> impl Iterator<Item = &Arc<Lesson>> {
        self.lessons().filter(move |lesson| lesson.scenario.board() == scenario.board())
    }

    /// The lesson that follows. After a bundled board or run that is the first lesson, and after any other file none.
    pub fn next(&self, standing: &Standing) -> Option<&Arc<Lesson>> {
        if let Some((lessons, index)) = self.place_of(standing) {
            return lessons.get(index + 1);
        }
        let is_bundled = self.lesson(standing.lesson_path()?).is_some();
        if is_bundled { self.current().lessons().first() } else { None }
    }

    pub fn previous(&self, standing: &Standing) -> Option<&Arc<Lesson>> {
        let (lessons, index) = self.place_of(standing)?;
        match standing {
            Standing::After(_) => lessons.get(index),
            Standing::At(_) | Standing::Outside => lessons.get(index.checked_sub(1)?),
        }
    }

    pub fn is_in_a_course(&self, standing: &Standing) -> bool {
        self.place_of(standing).is_some()
    }

    /// The lessons of the course that `standing` is in, and the index of its lesson among them.
    fn place_of(&self, standing: &Standing) -> Option<(&[Arc<Lesson>], usize)> {
        let path = standing.lesson_path()?;
        for course in [self.class, self.own(), Some(&*bundled::COURSE)].into_iter().flatten() {
            if let Some(index) = course.lessons().iter().position(|lesson| lesson.path == path) {
                return Some((course.lessons(), index));
            }
        }
        None
    }

    /// A scenario that is saved into the course's folder is a lesson of it. Returns its path as the course has it.
    pub fn add_saved_lesson(&mut self, path: &Path, bytes: &[u8], scenario: Scenario) -> Option<PathBuf> {
        let course = self.own.as_mut()?;
        let is_known = course.lessons().iter().any(|lesson| lesson.is_on_disk && lesson.path == path);
        let path = if is_known { path.to_owned() } else { path.canonicalize().ok()? };
        let within_folder = path.strip_prefix(course.folder_on_disk()?).ok()?;
        if !Course::wants(within_folder) {
            return None;
        }
        course.put(path.clone(), bytes.to_vec(), scenario);
        Some(path)
    }
}
