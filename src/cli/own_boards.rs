//! The boards that `hunt --also` names.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools as _;

use super::args::SearchArgs;
use super::input::Source;
use super::{Failure, tell};
use crate::input::{FileError, disk};
use crate::puzzle::Board;
use crate::scenario::{self, Cause, ReadError, Subject};
use crate::study::Scope;
use crate::text::{Lang, t};

/// Each board with its file.
pub(super) fn read(paths: &[PathBuf], search: &SearchArgs, lang: Lang) -> Result<Vec<(Board, PathBuf)>, Failure> {
    let mut all = Vec::new();
    for path in paths {
        if path.is_dir() {
            all.extend(in_folder(path, search, lang)?);
        } else {
            all.extend(in_file(path, search).map_err(|error| Source::File(path).failure(&error, lang))?);
        }
    }
    let is_unfair = |(board, _): &&(Board, PathBuf)| !Scope::of(board.kind).allows(board);
    for path in all.iter().filter(is_unfair).map(|(_, path)| path).dedup() {
        tell(&t!(lang, "cli-also-unfair", file = path.display()));
    }
    Ok(all)
}

/// A folder of cases holds their answers too, so a file that is no board is only named.
fn in_folder(folder: &Path, search: &SearchArgs, lang: Lang) -> Result<Vec<(Board, PathBuf)>, Failure> {
    let files = fs::read_dir(folder)
        .map_err(|error| Source::File(folder).failure(&FileError::Io(error.kind()).into(), lang))?;
    let files = files.flatten().map(|file| file.path()).filter(|path| path.is_file()).sorted();
    let (boards, skipped): (Vec<_>, Vec<_>) =
        files.map(|path| in_file(&path, search).map_err(|error| (path, error))).partition_result();
    let is_answer = |path: &Path| path.extension().is_some_and(|extension| extension == "out" || extension == "ans");
    for (path, error) in skipped.iter().filter(|(path, _)| !is_answer(path)) {
        tell(&t!(lang, "cli-also-skipped", file = path.display(), cause = lang.read_error(error)));
    }
    if boards.is_empty() {
        return Err(Failure::Refused(t!(lang, "cli-also-empty", folder = folder.display())));
    }
    Ok(boards.concat())
}

/// Every board in the file, each with the file's path.
fn in_file(path: &Path, search: &SearchArgs) -> Result<Vec<(Board, PathBuf)>, ReadError> {
    let bytes = disk::read_file(path)?;
    let whole = scenario::read(&bytes, search.kind());
    let cases = if scenario::has_cases(&whole) { scenario::cases(&bytes, search.kind()) } else { Vec::new() };
    let loaded =
        if cases.is_empty() { vec![whole] } else { cases.iter().map(|case| case.load(search.kind())).collect() };
    let board = |loaded: Result<_, _>| match search.with_wanted_k(loaded?)?.scenario.subject {
        Subject::Board(search) => Ok((search.board, path.to_owned())),
        Subject::Run(_) => Err(Cause::RunHasNoBoard.into()),
    };
    loaded.into_iter().map(board).collect()
}
