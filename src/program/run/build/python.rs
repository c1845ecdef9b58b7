//! Python has nothing to compile. Its syntax is checked, so that an error in it is not blamed on an input.

use std::ffi::OsString;

use include_dir::{Dir, include_dir};

use super::workshop::{Compiled, Workshop};
use crate::program::events::Exit;
use crate::program::run::job::RunError;
use crate::program::source::Language;

static PROBE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/program/probe/python");

/// The names under which Python is looked for, in this order.
const INTERPRETERS: [&str; 4] = ["python3", "py", "python", "pypy3"];
/// A program that fails in a Python that is too old for the probe.
const IS_NEW_ENOUGH: &str = "import sys; sys.exit(sys.version_info < (3, 8))";

pub(super) fn build(workshop: &Workshop<'_>) -> Result<Compiled, RunError> {
    workshop.write_probe(&PROBE, "")?;
    workshop.write_source(Language::Python)?;

    let mut command = vec![check(workshop)?, "-B".into()];
    if workshop.wants_probe() {
        command.extend([workshop.path("run.py"), "run".into()]);
    } else {
        command.push(workshop.path("judge.py"));
    }
    command.extend([workshop.path("source.txt"), workshop.name.into()]);
    Ok(Compiled { command, has_probe: workshop.wants_probe() })
}

/// Checks the syntax, and returns the path of the interpreter itself.
/// What is on the path may be a launcher, which takes longer than most programs.
fn check(workshop: &Workshop<'_>) -> Result<OsString, RunError> {
    let candidates = match workshop.python {
        Some(named) => vec![named.clone()],
        None => INTERPRETERS.map(OsString::from).to_vec(),
    };
    for python in candidates {
        let args = ["-B", "run.py", "check", "source.txt", workshop.name];
        let Some(checked) = workshop.call(&python, &args)? else { continue };
        if checked.exit == Exit::Status(0) {
            return Ok(checked.output.trim().into());
        }
        if workshop.succeeds(&python, &["-c", IS_NEW_ENOUGH])? {
            return Err(RunError::Compile(checked.errors.trim().to_owned()));
        }
    }
    Err(RunError::NotInstalled(Language::Python))
}
