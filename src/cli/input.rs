//! Makes a scenario of a subcommand's FILE and its search flags.

use std::io::{self, IsTerminal as _};
use std::path::Path;
use std::sync::Arc;

use clap::CommandFactory as _;

use super::args::{Args, SearchArgs};
use super::{Failure, tell};
use crate::input::{FileError, disk};
use crate::puzzle::{Kind, Puzzle};
use crate::scenario::{self, BoardSearch, Cause, Course, Lesson, Loaded, Notice, ReadError, Scenario, bundled, link};
use crate::search::{Settings, nearest};
use crate::text::{Lang, t};

/// What FILE stands for.
pub(super) enum Source<'a> {
    Stdin,
    File(&'a Path),
    Bundled(&'static Arc<Lesson>),
    Link(&'a str),
}

impl<'a> Source<'a> {
    /// A file that exists comes before a bundled scenario of the same name.
    pub fn of(file: Option<&'a Path>) -> Self {
        let Some(path) = file.filter(|path| *path != Path::new("-")) else { return Self::Stdin };
        if path.exists() {
            return Self::File(path);
        }
        let Some(name) = path.to_str() else { return Self::File(path) };
        if let Some(lesson) = bundled::named(name) {
            Self::Bundled(lesson)
        } else if link::fragment(name).is_some() {
            Self::Link(name)
        } else {
            Self::File(path)
        }
    }

    pub fn bytes(&self, lang: Lang) -> Result<Vec<u8>, Failure> {
        let bytes = match self {
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    tell(&t!(lang, "cli-reading-stdin"));
                }
                disk::read_stream(io::stdin().lock())
            }
            Self::File(path) => disk::read_file(path),
            Self::Bundled(lesson) => Ok(lesson.bytes.clone()),
            Self::Link(link) => Ok((*link).into()),
        };
        bytes.map_err(|error| self.failure(&error.into(), lang))
    }

    /// Words an error in this source, with any advice on how to mend it.
    pub fn failure(&self, error: &ReadError, lang: Lang) -> Failure {
        let name = match self {
            Self::File(path) => format!("{}: ", path.display()),
            Self::Bundled(lesson) => format!("{}: ", lesson.name()),
            Self::Stdin | Self::Link(_) => String::new(),
        };
        let lines = [Some(name + &lang.read_error(error)), self.advice(error, lang), lang.hint(error)];
        Failure::Refused(itertools::join(lines.into_iter().flatten(), "\n"))
    }

    fn advice(&self, error: &ReadError, lang: Lang) -> Option<String> {
        match (self, &error.cause) {
            (_, Cause::Ambiguous(_)) => Some(t!(lang, "cli-ask-puzzle")),
            (_, Cause::SecondBoard) => Some(t!(lang, "cli-ask-case")),
            (Self::File(path), Cause::File(FileError::Io(io::ErrorKind::NotFound))) => {
                similar_name(path).map(|name| t!(lang, "cli-did-you-mean", name))
            }
            _ => error.position.as_ref().map(|position| position.snippet()),
        }
    }

    /// Words the error of a reading, or tells what the reading skipped.
    pub fn accept(&self, read: Result<Loaded, ReadError>, lang: Lang) -> Result<Loaded, Failure> {
        let loaded = read.map_err(|error| self.failure(&error, lang))?;
        for notice in &loaded.notices {
            tell(&lang.notice(notice));
            if let Notice::FirstOfCases(_) = notice {
                tell(&t!(lang, "cli-other-case"));
            }
        }
        Ok(loaded)
    }
}

/// The bundled scenario or the subcommand that a missing file may be a misspelling of.
fn similar_name(path: &Path) -> Option<String> {
    let is_bare_name = path.extension().is_none() && path.components().count() == 1;
    if !is_bare_name {
        return None;
    }
    let command = Args::command();
    let subcommands = command.get_subcommands().map(|subcommand| subcommand.get_name().to_owned());
    let lessons = bundled::all().map(|lesson| lesson.name());
    nearest(&path.to_string_lossy(), lessons.chain(subcommands))
}

/// Reads a folder of lessons. It names the damaged files, and fails if there are no others.
pub(super) fn course(folder: &Path, lang: Lang) -> Result<Course, Failure> {
    let failure = |error: ReadError| Source::File(folder).failure(&error, lang);
    let course = scenario::read_course(folder).map_err(failure)?;
    for line in lang.damaged_files(&course) {
        tell(&line);
    }
    if course.lessons().is_empty() { Err(failure(Cause::NoLessons.into())) } else { Ok(course) }
}

/// Reads the scenario in FILE. The flags override what it says.
pub(super) fn scenario(file: Option<&Path>, search: &SearchArgs, lang: Lang) -> Result<Scenario, Failure> {
    search.apply_to(as_written(file, search, lang)?, lang)
}

/// As [`scenario`], for a command that runs one search.
pub(super) fn scenario_to_run(file: Option<&Path>, search: &SearchArgs, lang: Lang) -> Result<Scenario, Failure> {
    search.apply_to(as_written(file, search, lang)?.without_opening_mistake(), lang)
}

pub(super) fn as_written(file: Option<&Path>, search: &SearchArgs, lang: Lang) -> Result<Scenario, Failure> {
    let source = Source::of(file);
    let bytes = source.bytes(lang)?;
    Ok(source.accept(search.read(&bytes), lang)?.scenario)
}

/// The scenario's board with its rules, and how to search it. A watched run has neither.
pub(super) fn search_of(scenario: &Scenario, lang: Lang) -> Result<(Puzzle, &Settings), Failure> {
    let Some(BoardSearch { board, settings }) = scenario.board_search() else { return Err(has_no_board(lang)) };
    let puzzle = Puzzle::new(board).map_err(|fault| Failure::Refused(lang.fault_in(scenario, &fault)))?;
    Ok((puzzle, settings))
}

pub(super) fn has_no_board(lang: Lang) -> Failure {
    Failure::Refused(lang.read_error(&Cause::RunHasNoBoard.into()))
}

impl SearchArgs {
    pub fn kind(&self) -> Option<Kind> {
        self.puzzle.map(|puzzle| puzzle.kind)
    }

    /// Whether `--puzzle` names a problem that has no K.
    pub fn lacks_k(&self) -> bool {
        self.puzzle.is_some_and(|puzzle| puzzle.lacks_k)
    }

    /// Reads `bytes` as the puzzle and the case that the flags name.
    pub fn read(&self, bytes: &[u8]) -> Result<Loaded, ReadError> {
        let case = self.case.map(|number| number as usize);
        self.with_wanted_k(scenario::read_as_told(bytes, self.kind(), case, self.lacks_k())?)
    }

    /// Refuses a board with a K other than 1, if the problem has no K.
    pub fn with_wanted_k(&self, loaded: Loaded) -> Result<Loaded, ReadError> {
        match loaded.scenario.board() {
            Some(board) if self.lacks_k() && board.k != 1 => Err(Cause::UnwantedK(board.kind).into()),
            _ => Ok(loaded),
        }
    }

    pub fn apply_to(&self, mut scenario: Scenario, lang: Lang) -> Result<Scenario, Failure> {
        if let Some(settings) = self.other_settings(&scenario, lang)?
            && let Some(search) = scenario.board_search_mut()
        {
            search.settings = settings;
            // The notes were written for another search.
            scenario.bookmarks_mut().clear();
        }
        Ok(scenario)
    }

    /// The settings that the flags ask for, if those are not the scenario's own.
    pub fn other_settings(&self, scenario: &Scenario, lang: Lang) -> Result<Option<Settings>, Failure> {
        let Some(search) = scenario.board_search() else {
            let has_flags = self.order.is_some() || self.limit.is_some() || !self.with.is_empty();
            return if has_flags { Err(Failure::Refused(t!(lang, "watch-no-settings"))) } else { Ok(None) };
        };
        let mut settings = search.settings.clone();
        self.apply(search.board.kind, &mut settings, lang)?;
        Ok((settings != search.settings).then_some(settings))
    }

    pub fn apply(&self, kind: Kind, settings: &mut Settings, lang: Lang) -> Result<(), Failure> {
        let refuse = |error| Failure::Refused(lang.settings_error(&error));
        if let Some(order) = &self.order {
            settings.set_order(kind.schema(), order).map_err(refuse)?;
        }
        if let Some(limit) = &self.limit {
            settings.set_limit(limit).map_err(refuse)?;
        }
        if !self.with.is_empty() {
            settings.set_variations(kind.schema(), &self.with).map_err(refuse)?;
        }
        Ok(())
    }
}
