//! A stand-in for the user's folders, for a command that bfscope cannot look into, such as `node solution.js`.
//!
//! The folders that the program works in are made anew, as are those above them, so `../lib` means what it did. In them,
//! what may be its input is the run's input, what may be its output is left out, and what it names is a copy. All the
//! rest is a link.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::layout::{Entry, Layout, Word};

/// A larger file is linked. No script is as large.
const MAX_COPIED_BYTES: u64 = 1 << 20;
/// A larger file is not looked through for names. No compiled solution is as large.
const MAX_SEARCHED_BYTES: u64 = 16 << 20;
/// Each costs a little time in every run, and a folder of solutions may have hundreds.
const MAX_DATA_FOLDERS: usize = 32;

const DATA_EXTENSIONS: [&str; 6] = ["txt", "in", "inp", "dat", "out", "ans"];
const INPUT_WORDS: [&str; 10] = ["in", "inp", "input", "stdin", "sample", "example", "test", "case", "입력", "예제"];
const OUTPUT_WORDS: [&str; 8] = ["out", "output", "stdout", "ans", "answer", "result", "출력", "정답"];

/// The layout for a command that is given in the folder `here`, which has no links in its path. Also the command's
/// words, with those that name a copy as paths from the top of the layout.
pub(in crate::runner) fn mirror(words: &[OsString], here: &Path) -> io::Result<(Layout, Vec<Word>)> {
    let named: Vec<Option<PathBuf>> = (0..words.len()).map(|index| named_file(words, index, here)).collect();
    let mut mirror = Mirror::default();
    mirror.working_folders.insert(here.to_owned());
    mirror.working_folders.extend(data_folders(here));
    for file in named.iter().flatten() {
        mirror.add_named(file, here)?;
    }
    let layout = Layout { working_folder: inside(here), entries: mirror.entries() };

    let word = |(index, (word, file)): (usize, (&OsString, Option<PathBuf>))| match file.as_deref().map(inside) {
        Some(path) if matches!(layout.entries.get(&path), Some(Entry::Copy(_))) => Word::Inside(path),
        // Systems differ in the folder from which they take a program's path.
        _ if index == 0 && is_path(word) => Word::Plain(here.join(word).into()),
        _ => Word::Plain(word.clone()),
    };
    let words = words.iter().zip(named).enumerate().map(word).collect();
    Ok((layout, words))
}

#[derive(Default)]
struct Mirror {
    working_folders: BTreeSet<PathBuf>,
    /// What is not left to [`entry_for`], by the user's own path.
    chosen: BTreeMap<PathBuf, Entry>,
}

impl Mirror {
    /// Adds a file of the command, and the files that are named in it.
    fn add_named(&mut self, file: &Path, here: &Path) -> io::Result<()> {
        let folder = file.parent().unwrap_or(here);
        let bytes = if file.metadata()?.len() <= MAX_SEARCHED_BYTES { fs::read(file)? } else { Vec::new() };
        let text = String::from_utf8_lossy(&bytes);
        let is_compiled = bytes.contains(&0);
        let names = file_names_in(&text);
        // A compiled program has the word even if it only reopens it.
        let reads_standard_input = !is_compiled && (text.contains("stdin") || text.contains("readFileSync(0"));
        let has_input = reads_standard_input || names.iter().any(|name| is_data(name) && has_word(name, &INPUT_WORDS));
        for name in names {
            // It may be meant from either place.
            self.add_mentioned(here.join(name), has_input);
            self.add_mentioned(folder.join(name), has_input);
        }
        self.working_folders.insert(folder.to_owned());
        // A compiled program may look for its libraries beside itself.
        if !is_compiled {
            self.chosen.insert(file.to_owned(), copy_or_link(file));
        }
        Ok(())
    }

    /// `has_input` if it is plain where the program takes its input from. If not, any data file may be that.
    fn add_mentioned(&mut self, path: PathBuf, has_input: bool) {
        let is_data = is_data(&path);
        if is_data || path.is_file() {
            self.working_folders.extend(path.parent().map(Path::to_owned));
        }
        let entry = if is_data && has_word(&path, &OUTPUT_WORDS) {
            None
        } else if is_data && (has_word(&path, &INPUT_WORDS) || !has_input) {
            Some(Entry::Input)
        } else {
            path.is_file().then(|| copy_or_link(&path))
        };
        if let Some(entry) = entry {
            self.chosen.entry(path).or_insert(entry);
        }
    }

    fn entries(&self) -> BTreeMap<PathBuf, Entry> {
        let folders: BTreeSet<&Path> = self.working_folders.iter().flat_map(|folder| folder.ancestors()).collect();
        let mut entries = BTreeMap::new();
        for &folder in &folders {
            let is_worked_in = self.working_folders.contains(folder);
            for path in listed(folder) {
                let entry = if is_worked_in { entry_for(&path) } else { Some(Entry::Link(path.clone())) };
                entries.extend(entry.map(|entry| (inside(&path), entry)));
            }
            if is_worked_in {
                entries.insert(inside(&folder.join(Layout::INPUT_FILE)), Entry::Input);
            }
        }
        entries.extend(self.chosen.iter().map(|(path, entry)| (inside(path), entry.clone())));
        entries.extend(folders.iter().map(|folder| (inside(folder), Entry::Folder)));
        entries
    }
}

/// What stands for a file or a folder of the user's that the program does not name. `None` leaves it out.
fn entry_for(path: &Path) -> Option<Entry> {
    if !is_data(path) || !path.is_file() {
        Some(Entry::Link(path.to_owned()))
    } else if has_word(path, &OUTPUT_WORDS) {
        None
    } else if has_word(path, &INPUT_WORDS) {
        Some(Entry::Input)
    } else {
        Some(copy_or_link(path))
    }
}

fn copy_or_link(file: &Path) -> Entry {
    let is_small = file.metadata().is_ok_and(|metadata| metadata.len() <= MAX_COPIED_BYTES);
    if is_small { Entry::Copy(file.to_owned()) } else { Entry::Link(file.to_owned()) }
}

/// The file that a word names, unless it is a program that is installed elsewhere.
fn named_file(words: &[OsString], index: usize, here: &Path) -> Option<PathBuf> {
    let word = &words[index];
    let path = here.join(word);
    let file = dunce::canonicalize(path.parent()?).ok()?.join(path.file_name()?);
    let is_installed = index == 0 && !(is_path(word) && file.starts_with(here));
    (file.is_file() && !is_installed).then_some(file)
}

fn is_path(word: &OsStr) -> bool {
    Path::new(word).components().count() > 1
}

/// Whatever in a program's text could be a file's name, as a path that only leads downwards.
fn file_names_in(text: &str) -> BTreeSet<&Path> {
    let is_part = |each: char| each.is_alphanumeric() || "._-/".contains(each);
    // As in `__dirname + "/input.txt"` and `"./input.txt"`.
    let words = text.split(|each| !is_part(each)).map(|word| word.trim_start_matches("./").trim_start_matches('/'));
    let leads_down = |path: &&Path| path.components().all(|part| matches!(part, Component::Normal(_)));
    words.map(Path::new).filter(|path| path.extension().is_some()).filter(leads_down).collect()
}

/// The folders in `here` that hold inputs or outputs, such as `res`.
fn data_folders(here: &Path) -> impl Iterator<Item = PathBuf> {
    let is_case = |path: PathBuf| is_data(&path) && (has_word(&path, &INPUT_WORDS) || has_word(&path, &OUTPUT_WORDS));
    listed(here).filter(move |folder| listed(folder).any(is_case)).take(MAX_DATA_FOLDERS)
}

/// Nothing for what is no folder, or may not be listed.
fn listed(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn is_data(path: &Path) -> bool {
    // `a.out` is a program.
    let is_compiled = path.file_name().is_some_and(|name| name == "a.out");
    let extension = path.extension().unwrap_or_default();
    !is_compiled && DATA_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether the file's name has one of `words`, as `sample_input2.txt` has `input`.
fn has_word(path: &Path, words: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.split(|each: char| !each.is_alphabetic()).any(|word| words.contains(&word))
}

/// Where an absolute path lies in the mirror. A drive is a folder there.
fn inside(path: &Path) -> PathBuf {
    let part = |component: Component<'_>| match component {
        Component::Prefix(drive) => {
            Some(drive.as_os_str().to_string_lossy().replace(|each: char| !each.is_alphanumeric(), "_").into())
        }
        Component::Normal(name) => Some(name.to_owned()),
        Component::RootDir | Component::CurDir | Component::ParentDir => None,
    };
    path.components().filter_map(part).collect()
}
