//! Tells of the boards that hunts find, and keeps them, since standard output may have gone to a terminal.

use std::cmp::Reverse;
use std::hash::{BuildHasher as _, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::tell;
use crate::input::disk;
use crate::puzzle::{Board, Kind};
use crate::search::Settings;
use crate::text::{Lang, t};

/// Enough to go back to a recent hunt, and few enough that the cache stays small.
const MAX_KEPT: usize = 20;

/// Writes a board's `text` to the user's cache folder, and removes the oldest boards there.
pub(super) fn keep(kind: Kind, text: &str) -> io::Result<PathBuf> {
    let folder = cache_folder().ok_or(io::ErrorKind::NotFound)?.join("found-boards");
    fs::create_dir_all(&folder)?;

    let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(text) as u32;
    let path = folder.join(format!("{}-{digest:08x}.txt", kind.name()));
    disk::write_file(&path, text.as_bytes())?;

    remove_oldest(&folder, &path)?;
    Ok(path)
}

fn cache_folder() -> Option<PathBuf> {
    if let Some(folder) = std::env::var_os("BFSCOPE_CONFIG_DIR") {
        return Some(folder.into());
    }
    Some(directories::ProjectDirs::from("", "", "bfscope")?.cache_dir().to_owned())
}

/// Leaves at most [`MAX_KEPT`] boards in `folder`, with `newest` among them.
fn remove_oldest(folder: &Path, newest: &Path) -> io::Result<()> {
    let files = fs::read_dir(folder)?.flatten().map(|file| file.path());
    let mut others: Vec<PathBuf> =
        files.filter(|file| file != newest && file.extension() == newest.extension()).collect();
    others.sort_by_cached_key(|file| Reverse(fs::metadata(file).and_then(|file| file.modified()).ok()));
    for old in others.iter().skip(MAX_KEPT - 1) {
        if let Err(error) = fs::remove_file(old) {
            log::warn!("could not remove {old:?}: {error}");
        }
    }
    Ok(())
}

/// The path as one word for the user's shell. `None` if it cannot be shown and typed safely.
pub(super) fn quoted(path: &Path) -> Option<String> {
    let text = path.to_str().filter(|text| !text.contains(char::is_control))?;
    #[cfg(unix)]
    return shlex::try_quote(text).ok().map(Into::into);
    // Double quotes are all that cmd and PowerShell share, and each expands some marks inside them.
    #[cfg(windows)]
    return (!text.contains(['%', '$', '`'])).then(|| format!("\"{text}\""));
}

/// The answer as the judge expects it, or the words for a search that gave up.
pub(super) fn answer_text(kind: Kind, answer: Option<i64>, lang: Lang) -> String {
    match answer {
        Some(answer) => kind.schema().printed(answer),
        None => t!(lang, "answer-gave-up"),
    }
}

/// Keeps the board, and tells the command that opens it in the window with these settings.
pub(super) fn tell_how_to_open(board: &Board, settings: &Settings, lang: Lang) {
    let kept = keep(board.kind, &board.judge_text(false)).ok().and_then(|path| quoted(&path));
    let advice = if kept.is_some() { "cli-open" } else { "cli-save-and-open" };
    let file = kept.as_deref().unwrap_or("board.txt");
    let command = format!("bfscope {file} --puzzle {} {}", board.kind.name(), settings.flags(board.kind.schema()));
    tell(&t!(lang, advice, command = command.trim_end()));
}
