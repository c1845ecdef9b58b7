//! Between a scenario of a watched run and the fields of its file.

use std::sync::Arc;

use super::locate::RonText;
use super::shared::{Shared, VERSION};
use super::v3;
use crate::program::events::{Exit, Overrides, Run};
use crate::puzzle::Kind;
use crate::scenario::error::{Cause, ReadError};
use crate::scenario::model::Scenario;
use crate::scenario::program::Program;
use crate::scenario::subject::Subject;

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
    let program = Program::new(Arc::new(run)).already_packed(file.events).with(overrides);
    let v3::File { title, notes, compare, view, held, pop, step, asking, bookmarks, .. } = file;
    let shared = Shared { title, notes, compare, view, held, pop, moves: None, step, asking, bookmarks };
    shared.into_scenario(Subject::Run(program), source)
}

pub(super) fn file(scenario: &Scenario, program: &Program) -> v3::File {
    let Shared { title, notes, compare, view, held, pop, moves: _, step, asking, bookmarks } = Shared::of(scenario);
    let run = &program.run;
    let Overrides { puzzle, queue_line, queue_name, visited, beside, swaps_axes } = program.overrides.clone();
    v3::File {
        version: VERSION,
        puzzle: puzzle.map(|kind| kind.name().to_owned()),
        title,
        notes,
        compare,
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
