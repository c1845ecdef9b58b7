//! What a browser's tab has open, and how far its user has got, kept for a reload.

use std::path::PathBuf;
use std::sync::Arc;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::document::{Document, Origin, Standing, Whereabouts, digest, first_line, split_first_line};
use super::lesson::Progress;
use crate::scenario::{self, Course, Lesson, Scenario, View, bundled};
use crate::search::Cursor;

/// A larger scenario is not kept. The place is written at every step, so it must be quick to write.
const MAX_BYTES: usize = 300_000;

#[derive(Clone, PartialEq)]
pub(crate) struct Place {
    header: Header,
    comments: String,
    scenario: Scenario,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Header {
    whereabouts: Whereabouts,
    /// The link in the address bar, if the document is from that.
    link: Option<String>,
    /// A hash of the lesson's file, to notice that it has been published anew.
    lesson_digest: Option<u64>,
    /// Where a lesson opens once it has been saved.
    opening: Option<(Cursor, View)>,
    progress: Progress,
    /// The name of the bundled class that is being given.
    class: Option<String>,
}

/// What to open after a reload.
pub(crate) struct Reloaded {
    pub document: Document,
    pub progress: Progress,
    pub class: Option<&'static Course>,
    /// Whether the document was in a course that could not be kept.
    pub has_lost_course: bool,
}

impl Place {
    /// Notes where the user is. Returns `None` if the document is too large to keep.
    pub fn new(
        document: &Document,
        whereabouts: Whereabouts,
        lesson: Option<&Lesson>,
        progress: Progress,
        class: Option<&Course>,
    ) -> Option<Self> {
        // This has the pop that is wanted, which a long search may not have reached yet.
        let scenario = document.scenario();
        if scenario.bytes() > MAX_BYTES {
            return None;
        }
        let header = Header {
            whereabouts,
            link: if let Origin::Address(fragment) = document.origin() { Some(fragment.clone()) } else { None },
            lesson_digest: lesson.map(|lesson| digest(&lesson.bytes)),
            opening: Some(document.opening()),
            progress,
            class: class.map(Course::name),
        };
        Some(Self { header, comments: document.comments().to_owned(), scenario: scenario.clone() })
    }

    pub fn text(&self) -> String {
        first_line(&self.header) + &self.comments + &self.scenario.to_ron()
    }

    /// Reads what [`Self::text`] wrote. Returns `None` if the address has another `link` than the text is from.
    pub fn read(text: &str, link: Option<&str>, course: Option<&Course>) -> Option<Reloaded> {
        let (header, ron): (Header, _) = split_first_line(text);
        if header.link.as_deref() != link {
            return None;
        }
        let Header { whereabouts, lesson_digest, opening, progress, class, .. } = header;
        let class = class.as_deref().and_then(bundled::class_named);
        let Whereabouts { name, standing, .. } = whereabouts;

        let is_own = standing.lesson_path().zip(course).is_some_and(|(path, course)| course.has(path));
        let standing = if is_own { standing } else { standing.up_to_date() };

        let lesson = find_lesson(&standing, course);
        if link.is_none() && matches!(standing, Standing::At(_)) {
            match lesson {
                // The teacher has published it anew, so nothing that was known of it holds.
                Some(lesson) if lesson_digest != Some(digest(&lesson.bytes)) => {
                    let document = Document::of_lesson(lesson);
                    return Some(Reloaded { document, progress: Progress::default(), class, has_lost_course: false });
                }
                // The teacher has withdrawn it, or it could not be fetched.
                None if course.is_some_and(|course| standing.is_in(course.folder())) => return None,
                _ => {}
            }
        }

        let origin = match link {
            Some(link) => Origin::Address(link.to_owned()),
            None => Origin::Unsaved(name),
        };
        let has_lost_course = lesson.is_none() && standing != Standing::Outside;
        let document = read_document(ron, opening, origin)?.standing_at(standing);
        Some(Reloaded { document, progress, class, has_lost_course })
    }
}

/// Looks for the lesson of `standing` in the teacher's `course`, and then among the bundled ones.
fn find_lesson<'a>(standing: &Standing, course: Option<&'a Course>) -> Option<&'a Arc<Lesson>> {
    let path = standing.lesson_path()?;
    course.into_iter().chain(bundled::folders()).flat_map(Course::lessons).find(|lesson| lesson.path == path)
}

/// Reads a scenario that stands where the user was. `opening` is where it opens as a lesson.
fn read_document(ron: &str, opening: Option<(Cursor, View)>, origin: Origin) -> Option<Document> {
    let scenario = scenario::read(ron.as_bytes(), None).ok()?.scenario;
    let Scenario { cursor, view, step, .. } = scenario;
    let (opening, opening_view) = opening.unwrap_or((Cursor::default(), view));
    let document = Document::opening_at(opening, Scenario { view: opening_view, ..scenario }, origin);
    Some(document.with_comments_of(ron).at(cursor, view, step))
}

/// A folder that was handed to a tab, which a reload could not ask for again.
#[derive(Serialize, Deserialize)]
pub(crate) struct KeptCourse {
    folder: PathBuf,
    /// Each file's path and its bytes. These are in base64, since a file may be in any encoding.
    files: Vec<(PathBuf, String)>,
}

impl KeptCourse {
    pub fn text_of(course: &Course) -> Option<String> {
        let files = course.contents().map(|(path, bytes)| (path.to_owned(), STANDARD.encode(bytes))).collect();
        ron::to_string(&Self { folder: course.folder().to_owned(), files }).ok()
    }

    pub fn read(text: &str) -> Option<Course> {
        let Self { folder, files } = ron::from_str(text).ok()?;
        let files = files.into_iter().filter_map(|(path, bytes)| Some((path, Ok(STANDARD.decode(bytes).ok()?))));
        Course::read(folder, false, files).ok()
    }
}
