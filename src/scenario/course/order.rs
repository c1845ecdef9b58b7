//! An `_order.ron`, which lists the lessons of a course in an order of its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Borrow, Lesson};
use crate::scenario::error::{Cause, ReadError};
use crate::scenario::wording::composed;

#[derive(Debug)]
pub(super) struct Order {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub names: Vec<String>,
}

impl Order {
    /// The lessons that it names, and then the rest of `own`. Each name that cannot be followed is told to `fail`.
    pub fn arrange(&self, own: &[Arc<Lesson>], borrow: Borrow, mut fail: impl FnMut(ReadError)) -> Vec<Arc<Lesson>> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let mut lessons: Vec<Arc<Lesson>> = Vec::new();
        for name in &self.names {
            let found: Vec<_> = own.iter().filter(|lesson| is_called(lesson, folder, name)).collect();
            match (&found[..], found.first().copied().or_else(|| borrow(name))) {
                ([_, _, ..], _) => fail(Cause::SeveralLessons(name.clone()).into()),
                (_, None) => fail(Cause::NoSuchLesson(name.clone()).into()),
                (_, Some(lesson)) if lessons.contains(lesson) => fail(Cause::ListedTwice(name.clone()).into()),
                (_, Some(lesson)) => lessons.push(Arc::clone(lesson)),
            }
        }
        let rest: Vec<_> = own.iter().filter(|lesson| !lessons.contains(lesson)).cloned().collect();
        [lessons, rest].concat()
    }
}

/// A lesson is called by its name, or by the end of its path within `folder`, with or without `.ron`.
fn is_called(lesson: &Lesson, folder: &Path, name: &str) -> bool {
    let plain = |text: &str| composed(text).to_lowercase().replace('\\', "/");
    let name = plain(name);
    let path = format!("/{}", plain(&lesson.path.strip_prefix(folder).unwrap_or(&lesson.path).to_string_lossy()));
    let endings = ["", ".ron", ".txt", ".ron.txt"];
    plain(&lesson.name()) == name.trim_end_matches(".ron")
        || endings.iter().any(|ending| path.ends_with(&format!("/{name}{ending}")))
}
