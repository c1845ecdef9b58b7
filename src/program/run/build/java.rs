//! Java is patched and compiled by `Patch.java`, which needs the compiler's types.

use include_dir::{Dir, include_dir};

use super::workshop::{Compiled, Workshop};
use crate::program::events::Exit;
use crate::program::run::job::RunError;
use crate::program::source::Language;

static PROBE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/program/probe/java");

/// Exit codes of `Patch.java`.
const NO_MAIN: i32 = 3;
const NO_COMPILER: i32 = 4;

/// The first version that runs a source file directly, as `java Patch.java` needs.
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
    workshop.write("source.txt", workshop.source)?;

    let name = workshop.name.to_owned();
    let mode = if workshop.wants_probe { "probe" } else { "plain" };
    let args = [&QUICK_START[..], &["Patch.java", "source.txt", &name, "classes", mode]].concat();
    let patched = workshop.call("java", &args)?.ok_or(RunError::NotInstalled(Language::Java))?;
    match patched.exit {
        Exit::Status(0) => {}
        Exit::Status(NO_MAIN) => return Err(RunError::NoMain),
        // A runtime without a compiler cannot even start the patcher.
        exit if exit == Exit::Status(NO_COMPILER)
            || patched.errors.contains("jdk.compiler")
            || !is_new_enough(workshop)? =>
        {
            return Err(RunError::NotInstalled(Language::Java));
        }
        _ => return Err(RunError::Compile(patched.errors.trim().to_owned())),
    }

    let mut command = vec!["java".into()];
    if workshop.wants_probe {
        command.extend(STOPPABLE.map(Into::into));
        command.push("-XX:CompileCommand=quiet".into());
        command.extend(NOT_INLINED.map(|methods| format!("-XX:CompileCommand=dontinline,bfscope.{methods}").into()));
        command.extend(["-cp".into(), workshop.path("classes"), "bfscope.Probe".into()]);
    } else {
        command.extend(["-jar".into(), workshop.path("classes/program.jar")]);
    }
    Ok(Compiled { command, has_probe: workshop.wants_probe })
}

/// Java 8 calls itself `"1.8.0_402"`, and a later one `"17.0.15"`. A Mac's stand-in gives no version.
fn is_new_enough(workshop: &Workshop<'_>) -> Result<bool, RunError> {
    let said = workshop.call("java", &["-version"])?.map(|finished| finished.errors).unwrap_or_default();
    let version = said.split_once("version \"").map_or("", |(_, version)| version);
    let major = version.split(|each: char| !each.is_ascii_digit()).next().and_then(|digits| digits.parse().ok());
    Ok(major.is_some_and(|major: u32| major >= OLDEST_JAVA))
}
