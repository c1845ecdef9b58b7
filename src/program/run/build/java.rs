//! Java is patched and compiled by `Build.java`, since the patch needs the compiler's types.

use std::collections::BTreeSet;
use std::ffi::OsString;

use include_dir::{Dir, File, include_dir};

use super::workshop::{Compiled, Workshop};
use crate::program::events::Exit;
use crate::program::run::job::RunError;
use crate::program::run::process::Finished;
use crate::program::source::Language;

static PROBE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/program/probe/java");

/// Exit codes of `Build.java`.
const NO_MAIN: i32 = 3;
const NO_COMPILER: i32 = 4;

/// The first version that runs a source file directly, as `java Build.java` needs.
const OLDEST_JAVA: u32 = 11;
/// Flags that make the JVM start sooner, which suits a patcher that runs only for a second.
const QUICK_START: [&str; 2] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];
/// Without these, the probe cannot stop a program inside a long loop over an `int`.
const STOPPABLE: [&str; 2] = ["-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000"];
/// Copied into the program's own loop, these make it take the JIT longer to compile than the copies save.
const NOT_INLINED: [&str; 7] =
    ["Report::*", "Board::read", "Looks::look*", "Looks::write*", "Events::number", "Item::walk", "Site::report"];

pub(super) fn build(workshop: &Workshop<'_>) -> Result<Compiled, RunError> {
    workshop.write_probe(&PROBE, "")?;
    workshop.write("Build.java", &joined_builder())?;
    workshop.write_source(Language::Java)?;

    let mode = if workshop.wants_probe() { "probe" } else { "plain" };
    let args = [&QUICK_START[..], &["Build.java", "source.txt", workshop.name, "classes", mode]].concat();
    let patched = workshop.call("java", &args)?.ok_or(RunError::NotInstalled(Language::Java))?;
    match patched.exit {
        Exit::Status(0) => Ok(Compiled { command: command(workshop), has_probe: workshop.wants_probe() }),
        Exit::Status(NO_MAIN) => Err(RunError::NoMain),
        _ if lacks_fit_jdk(&patched, workshop)? => Err(RunError::NotInstalled(Language::Java)),
        _ => Err(RunError::Compile(patched.errors.trim().to_owned())),
    }
}

/// Whether a build has failed because this Java has no compiler or is too old, and not because of the source.
fn lacks_fit_jdk(failed: &Finished, workshop: &Workshop<'_>) -> Result<bool, RunError> {
    // A runtime without a compiler may not even start the patcher.
    let lacks_compiler = failed.exit == Exit::Status(NO_COMPILER) || failed.errors.contains("jdk.compiler");
    Ok(lacks_compiler || !is_new_enough(workshop)?)
}

/// The command that runs what has been built.
fn command(workshop: &Workshop<'_>) -> Vec<OsString> {
    let mut command = vec!["java".into()];
    if workshop.wants_probe() {
        command.extend(STOPPABLE.map(Into::into));
        command.push("-XX:CompileCommand=quiet".into());
        command.extend(NOT_INLINED.map(|methods| format!("-XX:CompileCommand=dontinline,bfscope.{methods}").into()));
        command.extend(["-cp".into(), workshop.path("classes"), "bfscope.Probe".into()]);
    } else {
        command.extend(["-jar".into(), workshop.path("classes/program.jar")]);
    }
    command
}

/// The classes in the probe's subfolders as one file, which is all that Java before 22 runs from source.
/// Compiling them as separate files first would make the learner wait for one more start of Java.
fn joined_builder() -> String {
    let mut files: Vec<&File<'_>> = PROBE.dirs().flat_map(Dir::files).collect();
    // Java runs the first class in the file.
    files.sort_by_key(|file| !file.path().ends_with("Build.java"));

    let mut imports = BTreeSet::new();
    let mut classes = Vec::new();
    for file in files {
        for line in file.contents_utf8().expect("the probe is UTF-8").lines() {
            if line.starts_with("import ") {
                imports.insert(line);
            } else {
                classes.push(line);
            }
        }
    }
    imports.into_iter().chain(classes).collect::<Vec<_>>().join("\n")
}

/// Java 8 calls itself `"1.8.0_402"`, and a later one `"17.0.15"`. A Mac's stand-in gives no version.
fn is_new_enough(workshop: &Workshop<'_>) -> Result<bool, RunError> {
    let said = workshop.call("java", &["-version"])?.map(|finished| finished.errors).unwrap_or_default();
    let version = said.split_once("version \"").map_or("", |(_, version)| version);
    let major = version.split(|c: char| !c.is_ascii_digit()).next().and_then(|digits| digits.parse().ok());
    Ok(major.is_some_and(|major: u32| major >= OLDEST_JAVA))
}
