//! A stand-in for the user's folders, for a command that bfscope cannot look into, such as `node solution.js`.
//!
//! The folders that the program works in are made anew, as are those above them, so `../lib` means what it did. In them,
//! what may be its input is the run's input, what may be its output is left out, and the other files are copies. What
//! is large or lies elsewhere is a link.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::layout::{Entry, Layout, Word};

/// A larger file is linked. No script is as large.
const MAX_COPIED_BYTES: u64 = 1 << 20;
/// A larger file is not looked through for names. No compiled solution is as large.
const MAX_SEARCHED_BYTES: u64 = 16 << 20;
/// How many entries the subfolders that are made anew may have in all. Each costs a little time in every run.
const MAX_ENTRIES_BELOW: usize = 500;
/// The look for subfolders stops here, since the command may be given in a huge folder such as the home folder.
const MAX_FOLDERS_LOOKED_AT: usize = 2000;
/// Tools keep these, and a solution writes nothing to them.
const TOOL_FOLDERS: [&str; 4] = ["node_modules", "target", "venv", "__pycache__"];

/// A file with one of these extensions may be an input or an output. The words in its name tell which.
const DATA_EXTENSIONS: [&str; 6] = ["txt", "in", "inp", "dat", "out", "ans"];
const INPUT_WORDS: [&str; 10] = ["in", "inp", "input", "stdin", "sample", "example", "test", "case", "입력", "예제"];
const OUTPUT_WORDS: [&str; 8] = ["out", "output", "stdout", "ans", "answer", "result", "출력", "정답"];

/// The layout for a command that is given in the folder `here`, which has no links in its path. Also the command's
/// words, with those that name a copy as paths from the top of the layout.
pub(crate) fn mirror(words: &[OsString], here: &Path) -> io::Result<(Layout, Vec<Word>)> {
    let named: Vec<Option<PathBuf>> = (0..words.len()).map(|index| named_file(words, index, here)).collect();
    let mut mirror = Mirror::default();
    mirror.working_folders.insert(here.to_owned());
    mirror.working_folders.extend(folders_below(here));
    // As in `sh -c 'node solution.js'`.
    let parts = words.iter().filter_map(|word| word.to_str()).flat_map(|word| word.split(' ').skip(1));
    let quoted = parts.filter_map(|part| file_at(part.as_ref(), here));
    for file in named.iter().flatten().cloned().chain(quoted) {
        mirror.add_named(&file, here)?;
    }
    let layout = Layout { working_folder: inside(here), entries: mirror.entries() };

    let mut mirrored = Vec::new();
    for (index, (word, file)) in words.iter().zip(named).enumerate() {
        mirrored.push(match file {
            Some(file) if is_copied(&file, &layout) => Word::Inside(inside(&file)),
            Some(file) => Word::Plain(file.into()),
            // Systems differ in the folder from which they take a program's path.
            None if index == 0 && is_path(word) => Word::Plain(here.join(word).into()),
            None => Word::Plain(word.clone()),
        });
    }
    Ok((layout, mirrored))
}

fn is_copied(file: &Path, layout: &Layout) -> bool {
    matches!(layout.entries.get(&inside(file)), Some(Entry::Copy(_)))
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
        let entry = if is_compiled { Entry::Link(file.to_owned()) } else { copy_or_link(file) };
        self.chosen.insert(file.to_owned(), entry);
        Ok(())
    }

    /// Adds a path that a program's text mentions.
    /// `has_input` says that it is plain where the program takes its input from. If not, any data file may be that.
    fn add_mentioned(&mut self, path: PathBuf, has_input: bool) {
        let is_data = is_data(&path);
        if is_data || path.is_file() {
            self.working_folders.extend(path.parent().map(Path::to_owned));
        }
        if is_data && has_word(&path, &OUTPUT_WORDS) {
            return;
        }
        if is_data && (has_word(&path, &INPUT_WORDS) || !has_input) {
            self.chosen.entry(path).or_insert(Entry::Input);
        } else if path.is_file() {
            let entry = copy_or_link(&path);
            self.chosen.entry(path).or_insert(entry);
        }
    }

    fn entries(&self) -> BTreeMap<PathBuf, Entry> {
        let folders: BTreeSet<&Path> = self.working_folders.iter().flat_map(|folder| folder.ancestors()).collect();
        let mut entries = BTreeMap::new();
        for &folder in &folders {
            let is_worked_in = self.working_folders.contains(folder);
            for path in listed(folder) {
                if let Some(entry) = entry_for(&path, is_worked_in) {
                    entries.insert(inside(&path), entry);
                }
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
fn entry_for(path: &Path, is_in_working_folder: bool) -> Option<Entry> {
    let is_data = is_data(path) && path.is_file();
    if is_data && has_word(path, &OUTPUT_WORDS) {
        None
    } else if is_data && has_word(path, &INPUT_WORDS) {
        Some(Entry::Input)
    } else if is_in_working_folder && path.is_file() {
        Some(copy_or_link(path))
    } else {
        Some(Entry::Link(path.to_owned()))
    }
}

fn copy_or_link(file: &Path) -> Entry {
    let is_small = file.metadata().is_ok_and(|metadata| metadata.len() <= MAX_COPIED_BYTES);
    if is_small { Entry::Copy(file.to_owned()) } else { Entry::Link(file.to_owned()) }
}

/// The file that a word names, unless it is a program that is installed elsewhere.
fn named_file(words: &[OsString], index: usize, here: &Path) -> Option<PathBuf> {
    let word = &words[index];
    let file = file_at(word, here)?;
    let is_installed = index == 0 && !(is_path(word) && file.starts_with(here));
    if is_installed { None } else { Some(file) }
}

/// The file that a word names, with no link or `..` in the path of its folder.
fn file_at(word: &OsStr, here: &Path) -> Option<PathBuf> {
    let path = here.join(word);
    let folder = dunce::canonicalize(path.parent()?).ok()?;
    let file = folder.join(path.file_name()?);
    file.is_file().then_some(file)
}

fn is_path(word: &OsStr) -> bool {
    Path::new(word).components().count() > 1
}

/// Whatever in a program's text could be a file's name, as a path that only leads downwards.
fn file_names_in(text: &str) -> BTreeSet<&Path> {
    let is_part = |c: char| c.is_alphanumeric() || "._-/".contains(c);
    // As in `__dirname + "/input.txt"` and `"./input.txt"`.
    let words = text.split(|c| !is_part(c)).map(|word| word.trim_start_matches("./").trim_start_matches('/'));
    let leads_down = |path: &&Path| path.components().all(|part| matches!(part, Component::Normal(_)));
    words.map(Path::new).filter(|path| path.extension().is_some()).filter(leads_down).collect()
}

/// The folders below `here` that a program may work in: all of a small project, and else first those that hold inputs or
/// outputs, such as `src/week1/res`.
fn folders_below(here: &Path) -> Vec<PathBuf> {
    let mut found = subfolders(here);
    found.sort_by_key(|folder| !folder.has_cases);

    let mut room = MAX_ENTRIES_BELOW;
    let mut chosen = Vec::new();
    for folder in found {
        if folder.entries <= room {
            room -= folder.entries;
            chosen.push(folder.path);
        }
    }
    chosen
}

struct Subfolder {
    path: PathBuf,
    entries: usize,
    /// Whether it holds inputs or outputs.
    has_cases: bool,
}

/// The user's own folders below `here`, the nearest first.
fn subfolders(here: &Path) -> Vec<Subfolder> {
    let mut waiting: VecDeque<PathBuf> = listed(here).filter(|path| is_users_folder(path)).collect();
    let mut found = Vec::new();
    while found.len() < MAX_FOLDERS_LOOKED_AT
        && let Some(path) = waiting.pop_front()
    {
        let entries: Vec<PathBuf> = listed(&path).collect();
        found.push(Subfolder { path, entries: entries.len(), has_cases: entries.iter().any(|entry| is_case(entry)) });
        waiting.extend(entries.into_iter().filter(|entry| is_users_folder(entry)));
    }
    found
}

/// Whether it is a real folder that is neither hidden nor kept by a tool.
fn is_users_folder(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !name.starts_with('.') && !TOOL_FOLDERS.contains(&&*name) && !path.is_symlink() && path.is_dir()
}

/// Whether it is named as an input or an output.
fn is_case(path: &Path) -> bool {
    is_data(path) && (has_word(path, &INPUT_WORDS) || has_word(path, &OUTPUT_WORDS))
}

/// The paths in a folder. There are none for what is no folder, or may not be listed.
fn listed(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn is_data(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    // A compiled program such as `a.out` has the extension of an output.
    let is_program = || extension == "out" && fs::read(path).is_ok_and(|bytes| bytes.contains(&0));
    DATA_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) && !is_program()
}

/// Whether the file's name has one of `words`, as `sample_input2.txt` has `input`.
fn has_word(path: &Path, words: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word))
}

/// Where an absolute path lies in the mirror. A drive is a folder there.
fn inside(path: &Path) -> PathBuf {
    let mut mirrored = PathBuf::new();
    for component in path.components() {
        match component {
            Component::Prefix(drive) => {
                mirrored.push(drive.as_os_str().to_string_lossy().replace(|c: char| !c.is_alphanumeric(), "_"));
            }
            Component::Normal(name) => mirrored.push(name),
            Component::RootDir | Component::CurDir | Component::ParentDir => {}
        }
    }
    mirrored
}
