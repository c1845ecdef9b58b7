//! A course is a folder of scenarios, in the order of their names or of its `_order.ron`. Its subfolders are its chapters.

mod order;

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use itertools::Itertools as _;

use super::error::{Cause, ReadError};
use super::model::Scenario;
use super::subject::Subject;
use super::wording::{Wording, composed};
use super::{Format, file};
use crate::input::{MAX_FILE_BYTES, decode};
use crate::program::infer::Watched;
use crate::puzzle::{Puzzle, StateId, World};
use crate::search::GraphMap;
use order::Order;

/// A file's path, from the course's folder on, and what is in it.
pub(crate) type CourseFile = (PathBuf, Result<Vec<u8>, ReadError>);

/// One scenario of a course, and the file that it was read from.
pub(crate) struct Lesson {
    pub path: PathBuf,
    /// False if it is bundled, or came to a browser.
    pub is_on_disk: bool,
    pub bytes: Vec<u8>,
    pub scenario: Scenario,
    thumbnail: OnceLock<Option<Thumbnail>>,
}

/// A small picture of a lesson.
pub(crate) struct Thumbnail {
    pub world: Box<dyn World + Send + Sync>,
    /// The state to draw on the board, if one stands for the start.
    pub start: Option<StateId>,
    /// In place of the board.
    pub graph: Option<GraphMap>,
}

impl Lesson {
    /// Its file's name, without the number that puts it in its place.
    pub fn name(&self) -> String {
        name_of(&self.path)
    }

    /// The name to save it under. A bundled one has no need of its number.
    pub fn file_name(&self, is_bundled: bool) -> String {
        format!("{}.ron", if is_bundled { self.name() } else { stem(&self.path).unwrap_or_default() })
    }

    /// `None` where making one would hold up a frame.
    pub fn thumbnail(&self) -> Option<&Thumbnail> {
        /// A board of 500×500.
        const MAX_BYTES: usize = 250_000;
        if self.scenario.bytes() > MAX_BYTES {
            return None;
        }
        self.thumbnail.get_or_init(|| Thumbnail::of(&self.scenario.subject)).as_ref()
    }
}

impl Thumbnail {
    fn of(subject: &Subject) -> Option<Self> {
        match subject {
            Subject::Board(search) => {
                let puzzle = Puzzle::new(&search.board).ok()?;
                let has_one_start = !puzzle.schema().covers_every_state();
                let start = if has_one_start { puzzle.rules().starts().first().copied() } else { None };
                Some(Self { graph: GraphMap::of_puzzle(&puzzle), world: Box::new(puzzle), start })
            }
            Subject::Run(program) => {
                let recording = Watched::new(program.run.clone(), &program.overrides).take_recording(None);
                let tree = || recording.top_of_tree().filter(|_| recording.world().map().is_none());
                Some(Self {
                    graph: recording.graph_at(0).or_else(tree),
                    world: Box::new(recording.into_program_world()?),
                    start: None,
                })
            }
        }
    }
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path && self.is_on_disk == other.is_on_disk
    }
}

impl Eq for Lesson {}

impl fmt::Debug for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}

/// A `_title.ron`, which gives its folder a title.
#[derive(Debug)]
struct TitleFile {
    path: PathBuf,
    bytes: Vec<u8>,
    title: Wording,
}

/// Finds a lesson that is not the course's own, by its name.
type Borrow = fn(&str) -> Option<&'static Arc<Lesson>>;

#[derive(Debug)]
pub(crate) struct Course {
    folder: PathBuf,
    is_on_disk: bool,
    /// By the folder that has it.
    titles: BTreeMap<PathBuf, TitleFile>,
    order: Option<Order>,
    borrow: Borrow,
    /// The scenarios in its folder, in the order of their names.
    own_lessons: Vec<Arc<Lesson>>,
    /// Those and any bundled ones that it lists, as they are taught.
    lessons: Vec<Arc<Lesson>>,
    damaged: Vec<(PathBuf, ReadError)>,
}

impl Course {
    /// A folder with more scenarios than this is unlikely to be meant as a course, and would take long to read.
    pub const MAX_FILES: usize = 1000;
    /// A web server does not list a folder, so a published course has its files listed in this one.
    pub const INDEX_FILE: &str = "index.txt";

    /// Whether the file at this path within the folder belongs to the course.
    pub fn wants(path: &Path) -> bool {
        let is_hidden = path.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
        !is_hidden && stem(path).is_some()
    }

    /// As [`Self::read`], with the lessons from elsewhere that its order may name.
    pub(super) fn read_borrowing(
        borrow: Borrow,
        folder: PathBuf,
        is_on_disk: bool,
        files: impl IntoIterator<Item = CourseFile>,
    ) -> Result<Self, ReadError> {
        let mut course = Self {
            folder,
            is_on_disk,
            titles: BTreeMap::new(),
            order: None,
            borrow,
            own_lessons: Vec::new(),
            lessons: Vec::new(),
            damaged: Vec::new(),
        };
        let mut size = 0;
        for (count, (path, bytes)) in files.into_iter().enumerate() {
            size += bytes.as_ref().map_or(0, Vec::len);
            if count >= Self::MAX_FILES || size > MAX_FILE_BYTES {
                return Err(Cause::FolderTooLarge.into());
            }
            if let Err(error) = bytes.and_then(|bytes| course.add(&path, bytes)) {
                course.damaged.push((path, error));
            }
        }
        course.arrange();
        course.damaged.sort_by(|(one, _), (other, _)| by_name(one, other));
        if course.lessons.is_empty() && course.damaged.is_empty() { Err(Cause::NoLessons.into()) } else { Ok(course) }
    }

    fn add(&mut self, path: &Path, bytes: Vec<u8>) -> Result<(), ReadError> {
        if stem(path).as_deref() == Some("_title")
            && let Some(folder) = path.parent()
        {
            let title = file::read_wording(&decode(&bytes)?)?;
            self.titles.insert(folder.to_owned(), TitleFile { path: path.to_owned(), bytes, title });
        } else if stem(path).as_deref() == Some("_order") {
            if path.parent() != Some(&self.folder) {
                return Err(Cause::OrderInChapter.into());
            }
            let names = file::read_names(&decode(&bytes)?)?;
            self.order = Some(Order { path: path.to_owned(), bytes, names });
        } else if super::format_of(&bytes).is_some_and(|format| format != Format::Scenario) {
            return Err(Cause::NotAScenario.into());
        } else {
            let scenario = super::read(&bytes, None)?.scenario;
            self.insert(path.to_owned(), bytes, scenario);
        }
        Ok(())
    }

    /// Adds a lesson in its place, or replaces the one at that path.
    pub fn put(&mut self, path: PathBuf, bytes: Vec<u8>, scenario: Scenario) {
        self.insert(path, bytes, scenario);
        self.arrange();
    }

    fn insert(&mut self, path: PathBuf, bytes: Vec<u8>, scenario: Scenario) {
        self.damaged.retain(|(damaged, _)| *damaged != path);
        self.own_lessons.retain(|lesson| lesson.path != path);
        let index = self.own_lessons.partition_point(|lesson| by_name(&lesson.path, &path).is_le());
        let lesson = Lesson { path, is_on_disk: self.is_on_disk, bytes, scenario, thumbnail: OnceLock::new() };
        self.own_lessons.insert(index, Arc::new(lesson));
    }

    fn arrange(&mut self) {
        let Some(order) = &self.order else { return self.lessons.clone_from(&self.own_lessons) };
        self.damaged.retain(|(damaged, _)| *damaged != order.path);
        let fail = |error| self.damaged.push((order.path.clone(), error));
        self.lessons = order.arrange(&self.own_lessons, self.borrow, fail);
    }

    /// Its folder's name, without the number that puts it in its place.
    pub fn name(&self) -> String {
        unnumbered(&self.folder.file_name().unwrap_or_default().to_string_lossy())
    }

    pub fn has(&self, path: &Path) -> bool {
        self.lessons.iter().any(|lesson| lesson.path == path)
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Its folder, if that is one that can be written to.
    pub fn folder_on_disk(&self) -> Option<&Path> {
        self.is_on_disk.then_some(&self.folder)
    }

    pub fn lessons(&self) -> &[Arc<Lesson>] {
        &self.lessons
    }

    /// Each file that could not be read, by its path within the folder.
    pub fn damaged(&self) -> impl Iterator<Item = (&Path, &ReadError)> {
        self.damaged.iter().map(|(path, error)| (self.within(path), error))
    }

    /// Its lessons, its title files and its order, by their paths within the folder.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.contents().map(|(path, _)| self.within(path).to_owned())
    }

    /// The same files, as [`Self::read`] takes them.
    pub fn contents(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        let titles = self.titles.values().map(|file| (file.path.as_path(), file.bytes.as_slice()));
        let order = self.order.iter().map(|file| (file.path.as_path(), file.bytes.as_slice()));
        self.own_lessons
            .iter()
            .map(|lesson| (lesson.path.as_path(), lesson.bytes.as_slice()))
            .chain(titles)
            .chain(order)
    }

    pub fn title(&self, language: &str) -> String {
        self.title_of(&self.folder, language)
    }

    /// Empty for a lesson that is in no subfolder of it.
    pub fn chapter_of(&self, lesson: &Lesson, language: &str) -> String {
        if !lesson.path.starts_with(&self.folder) {
            return String::new();
        }
        let folders = lesson.path.ancestors().skip(1).take_while(|folder| *folder != self.folder).collect_vec();
        folders.into_iter().rev().map(|folder| self.title_of(folder, language)).join(" · ")
    }

    fn title_of(&self, folder: &Path, language: &str) -> String {
        match self.titles.get(folder) {
            Some(file) => file.title.shown(language).to_owned(),
            None => unnumbered(&folder.file_name().unwrap_or_default().to_string_lossy()),
        }
    }

    fn within<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.folder).unwrap_or(path)
    }
}

/// The name of the lesson whose file is at `path`.
pub(super) fn name_of(path: &Path) -> String {
    unnumbered(&stem(path).unwrap_or_default())
}

/// A file's name without `.ron`, if it has that. Notepad adds `.txt` to it, and Windows hides that.
fn stem(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy();
    let lower = name.to_ascii_lowercase();
    let stem = lower.strip_suffix(".txt").unwrap_or(&lower).strip_suffix(".ron")?;
    Some(name[..stem.len()].to_owned())
}

/// Orders paths as a file manager does: 2 comes before 10, and case does not count.
fn by_name(a: &Path, b: &Path) -> Ordering {
    let mut orders = sort_names(a).zip(sort_names(b)).map(|(a, b)| alphanumeric_sort::compare_str(a, b));
    orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
}

fn sort_names(path: &Path) -> impl Iterator<Item = String> {
    path.iter().map(|name| composed(name.to_string_lossy()).to_lowercase())
}

/// `02-stacks` gives `stacks`. The number of `3D boards` is part of the name, and stays.
fn unnumbered(name: &str) -> String {
    let after_number = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = after_number.trim_start_matches([' ', '-', '_', '.']);
    let is_numbered = name.len() > after_number.len() && after_number.len() > rest.len();
    composed(if is_numbered && rest.starts_with(|letter: char| !letter.is_ascii_digit()) { rest } else { name })
}
