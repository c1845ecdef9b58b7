//! The teacher's own course, if one is open, and where a document stands in it or in a bundled one.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::document::{Document, Standing};
use crate::scenario::{Course, Lesson, Scenario, Wording, bundled};

#[derive(Default)]
pub(crate) struct Courses {
    own: Option<Course>,
}

impl Courses {
    pub fn open(&mut self, course: Course) {
        self.own = Some(course);
    }

    pub fn own(&self) -> Option<&Course> {
        self.own.as_ref()
    }

    /// The one that is being taught.
    pub fn current(&self) -> &Course {
        self.own().unwrap_or(&bundled::COURSE)
    }

    pub fn all(&self) -> impl Iterator<Item = &Course> {
        self.own().into_iter().chain(bundled::folders())
    }

    fn lessons(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        self.all().flat_map(Course::lessons)
    }

    /// As it is now. It may have been saved or published anew since its path was noted.
    pub fn lesson(&self, path: &Path) -> Option<&Arc<Lesson>> {
        self.lessons().find(|lesson| lesson.path == path)
    }

    /// The lesson that a document is, even after it has been edited or saved elsewhere.
    pub fn lesson_at(&self, standing: &Standing) -> Option<&Arc<Lesson>> {
        if let Standing::At(path) = standing { self.lesson(path) } else { None }
    }

    /// Where a document that has just been read or saved stands.
    pub fn standing_of(&self, document: &Document) -> Standing {
        let is_its_file = |lesson: &&Arc<Lesson>| document.origin().is_of(lesson);
        let linked = || document.is_from_link().then(|| self.lesson_like(document.scenario()))?;
        let lesson = self.lessons().find(is_its_file).or_else(linked);
        lesson.map_or_else(|| document.standing().clone(), |lesson| Standing::At(lesson.path.clone()))
    }

    /// A link holds a scenario and nothing of its course, so its lesson is known by its words and its board.
    fn lesson_like(&self, scenario: &Scenario) -> Option<&Arc<Lesson>> {
        let on_its_board = || self.lessons().filter(|lesson| lesson.scenario.board() == scenario.board());
        let has_title = scenario.title != Wording::default();
        let as_copied = on_its_board().find(|lesson| lesson.scenario.wordings().eq(scenario.wordings()));
        as_copied.or_else(|| on_its_board().find(|lesson| has_title && lesson.scenario.title == scenario.title))
    }

    /// From a bundled board or run, the first lesson. From a file of no course, none.
    pub fn next(&self, standing: &Standing) -> Option<&Arc<Lesson>> {
        match self.place_of(standing) {
            Some((lessons, index)) => lessons.get(index + 1),
            None => self.lesson(standing.lesson_path()?).and(self.current().lessons().first()),
        }
    }

    pub fn previous(&self, standing: &Standing) -> Option<&Arc<Lesson>> {
        let (lessons, index) = self.place_of(standing)?;
        lessons.get(if matches!(standing, Standing::After(_)) { index } else { index.checked_sub(1)? })
    }

    pub fn is_in_a_course(&self, standing: &Standing) -> bool {
        self.place_of(standing).is_some()
    }

    fn place_of(&self, standing: &Standing) -> Option<(&[Arc<Lesson>], usize)> {
        let path = standing.lesson_path()?;
        let mut courses = self.own().into_iter().chain([&*bundled::COURSE]).map(Course::lessons);
        courses.find_map(|lessons| Some((lessons, lessons.iter().position(|lesson| lesson.path == path)?)))
    }

    /// A scenario that is saved into the course's folder is a lesson of it. Returns its path as the course has it.
    pub fn add_saved_lesson(&mut self, path: &Path, bytes: &[u8], scenario: Scenario) -> Option<PathBuf> {
        let course = self.own.as_mut()?;
        let is_known = course.lessons().iter().any(|lesson| lesson.is_on_disk && lesson.path == path);
        let path = if is_known { path.to_owned() } else { path.canonicalize().ok()? };
        Course::wants(path.strip_prefix(course.folder_on_disk()?).ok()?).then(|| {
            course.put(path.clone(), bytes.to_vec(), scenario);
            path
        })
    }
}
