//! The boards that `hunt --also` names.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools as _;

use crate::cli::args::SearchArgs;
use crate::cli::input::Source;
use crate::cli::{Failure, tell};
use crate::input::{FileError, disk};
use crate::puzzle::Board;
use crate::scenario::{self, Cause, Loaded, ReadError, Subject};
use crate::study::Scope;
use crate::text::{Lang, t};

/// A board of the user's, with the file that it came from.
pub(super) struct OwnBoard {
    pub board: Board,
    pub file: PathBuf,
}

/// Reads the boards in these files and folders, and warns of those that the judge would never give.
pub(super) fn read(paths: &[PathBuf], search: &SearchArgs, lang: Lang) -> Result<Vec<OwnBoard>, Failure> {
    let mut all = Vec::new();
    for path in paths {
        if path.is_dir() {
            all.extend(in_folder(path, search, lang)?);
        } else {
            all.extend(in_file(path, search).map_err(|error| Source::File(path).failure(&error, lang))?);
        }
    }
    let unfair = all.iter().filter(|own| !Scope::of(own.board.kind).allows(&own.board));
    for path in unfair.map(|own| &own.file).dedup() {
        tell(&t!(lang, "cli-also-unfair", file = path.display()));
    }
    Ok(all)
}

/// A folder of cases holds their answers too, so a file that is no board is only named.
fn in_folder(folder: &Path, search: &SearchArgs, lang: Lang) -> Result<Vec<OwnBoard>, Failure> {
    let files = fs::read_dir(folder)
        .map_err(|error| Source::File(folder).failure(&FileError::Io(error.kind()).into(), lang))?;
    let files = files.flatten().map(|file| file.path()).filter(|path| path.is_file()).sorted();
    let mut boards = Vec::new();
    for path in files {
        match in_file(&path, search) {
            Ok(found) => boards.extend(found),
            Err(_) if is_answer_file(&path) => {}
            Err(error) => tell(&t!(lang, "cli-also-skipped", file = path.display(), cause = lang.read_error(&error))),
        }
    }
    if boards.is_empty() {
        return Err(Failure::Refused(t!(lang, "cli-also-empty", folder = folder.display())));
    }
    Ok(boards)
}

fn is_answer_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "out" || extension == "ans")
}

/// Reads every board in a file, which may hold several cases.
fn in_file(path: &Path, search: &SearchArgs) -> Result<Vec<OwnBoard>, ReadError> {
    let bytes = disk::read_file(path)?;
    let whole = scenario::read(&bytes, search.kind());
    let cases = if scenario::has_cases(&whole) { scenario::cases(&bytes, search.kind()) } else { Vec::new() };
    if cases.is_empty() {
        return Ok(vec![own_board(whole?, path, search)?]);
    }
    cases.iter().map(|case| own_board(case.load(search.kind())?, path, search)).collect()
}

fn own_board(loaded: Loaded, file: &Path, search: &SearchArgs) -> Result<OwnBoard, ReadError> {
    match search.with_wanted_k(loaded)?.scenario.subject {
        Subject::Board(search) => Ok(OwnBoard { board: search.board, file: file.to_owned() }),
        Subject::Run(_) => Err(Cause::RunHasNoBoard.into()),
    }
}
