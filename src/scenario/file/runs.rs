//! Between a scenario of a watched run and the fields of its file. What it shares with other scenarios goes through
//! `load` and `save`.

use std::sync::Arc;

use super::locate::RonText;
use super::{load, save, v1, v3};
use crate::program::events::{Exit, Overrides, Run};
use crate::puzzle::Kind;
use crate::scenario::error::{Cause, ReadError};
use crate::scenario::model::Scenario;
use crate::scenario::program::Program;

pub(super) fn scenario(file: v3::File, source: RonText<'_>) -> Result<Scenario, ReadError> {
    let named = |name: &String| Kind::named(name).ok_or_else(|| source.at_field(Cause::unknown_puzzle(name), "puzzle"));
    let run = Run {
        events: Program::unpack(&file.events).map_err(|cause| source.at_field(cause, "events"))?,
        language: file.language,
        name: file.file,
        source: file.source.join("\n"),
        input: file.input,
        output: file.output,
        errors: file.errors,
        exit: ended(file.exit),
    };
    let overrides = Overrides {
        puzzle: file.puzzle.as_ref().map(named).transpose()?,
        queue_line: file.queue_line,
        queue_name: file.queue_name,
        visited: file.visited,
        beside: file.beside,
        swaps_axes: file.swap_axes,
    };
    let blank = Scenario::of_run(Arc::new(run));
    let v3::File { title, notes, view, held, pop, step, asking, bookmarks, .. } = file;
    let shared = v1::File {
        title,
        notes,
        view,
        held,
        pop,
        step,
        asking,
        bookmarks,
        compare: file.compare.map(Some),
        ..save::file(&blank)
    };
    let program = blank.program.map(|program| program.already_packed(file.events).with(overrides));
    Ok(Scenario { program, ..load::scenario(shared, source, Some(Kind::PROGRAM))? })
}

pub(super) fn file(scenario: &Scenario, program: &Program) -> v3::File {
    let v1::File { version, title, notes, compare, view, held, pop, step, asking, bookmarks, .. } =
        save::file(scenario);
    let run = &program.run;
    let Overrides { puzzle, queue_line, queue_name, visited, beside, swaps_axes } = program.overrides.clone();
    let has_newer_records = run.events.cut.is_some() || run.events.are_checked();
    let has_newer_fields = matches!(run.exit, Exit::TooMuchMemory(_)) || queue_name.is_some() || beside.is_some();
    v3::File {
        // `version` is what a board would need. A run has had every view since 3, and `ask` since 6.
        version: match version {
            _ if has_newer_records || has_newer_fields => 7,
            1 | 2 | 4 => 3,
            5 => 6,
            later => later,
        },
        puzzle: puzzle.map(|kind| kind.name().to_owned()),
        title,
        notes,
        compare: compare.flatten(),
        view,
        held,
        pop,
        step,
        asking,
        bookmarks,
        queue_line,
        queue_name,
        visited,
        beside,
        swap_axes: swaps_axes,
        language: run.language,
        file: run.name.clone(),
        source: run.source.split('\n').map(Into::into).collect(),
        input: run.input.clone(),
        output: run.output.clone(),
        errors: run.errors.clone(),
        exit: ended(run.exit),
        events: program.packed().to_owned(),
    }
}

/// A program that is in a file runs no more.
fn ended(exit: Exit) -> Exit {
    if exit == Exit::Running { Exit::Stopped } else { exit }
}
