//! The folders of scenarios that are built into the program.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::course::{Course, Lesson, name_of};
use super::wording::Wording;

static SCENARIOS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios");

pub(crate) static COURSE: LazyLock<Course> = LazyLock::new(|| read("course"));
pub(crate) static BOARDS: LazyLock<Course> = LazyLock::new(|| read("boards"));
/// Watched runs.
pub(crate) static PROGRAMS: LazyLock<Course> = LazyLock::new(|| read("programs"));

/// Each is a course that lists some of the bundled lessons, for one class of 50 minutes.
pub(crate) static CLASSES: LazyLock<[Course; 3]> =
    LazyLock::new(|| ["classes/0-graph-class", "classes/1-first-class", "classes/2-second-class"].map(read));

fn read(name: &str) -> Course {
    let mut folders = Vec::from_iter(SCENARIOS.get_dir(name));
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        files.extend(folder.files().map(|file| (file.path().to_owned(), Ok(file.contents().to_vec()))));
        folders.extend(folder.dirs());
    }
    Course::read(name.into(), false, files).expect("a test opens every bundled scenario")
}

pub(crate) fn folders() -> [&'static Course; 3] {
    [&COURSE, &BOARDS, &PROGRAMS]
}

pub(crate) fn all() -> impl Iterator<Item = &'static Arc<Lesson>> {
    folders().into_iter().flat_map(Course::lessons)
}

/// What the window opens on.
pub(crate) fn first() -> &'static Arc<Lesson> {
    &BOARDS.lessons()[0]
}

pub(crate) fn named(name: &str) -> Option<&'static Arc<Lesson>> {
    all().find(|lesson| lesson.name() == name)
}

pub(crate) fn class_named(name: &str) -> Option<&'static Course> {
    CLASSES.iter().find(|class| class.name() == name)
}

pub(crate) fn has(lesson: &Arc<Lesson>) -> bool {
    all().any(|bundled| Arc::ptr_eq(bundled, lesson))
}

/// The lesson that an earlier release had at `path`. A lesson may get another number or folder, but keeps its name.
pub(crate) fn moved_from(path: &Path) -> Option<&'static Arc<Lesson>> {
    if path.starts_with("course") { named(&name_of(path)) } else { None }
}

/// The lesson on the mistake of this name.
pub(crate) fn explaining(mistake: &str) -> Option<&'static Arc<Lesson>> {
    let mut rows = include_str!("../../scenarios/mistakes.txt").lines().filter_map(|line| line.split_once(' '));
    let (_, lesson) = rows.find(|&(name, _)| name == mistake)?;
    named(lesson.trim())
}

/// Whether `text` is a title or a note of a bundled scenario, in any language.
pub(crate) fn has_text(text: &str) -> bool {
    all().flat_map(|lesson| lesson.scenario.wordings()).flat_map(Wording::translations).any(|own| own == text)
}
