//! C and C++. The probe is C++, so a C program is watched as a copy that has been made valid C++.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use include_dir::{Dir, include_dir};

use super::workshop::{Compiled, Workshop};
use crate::input::decode_lossy;
use crate::program::events::Exit;
use crate::program::probe::patch;
use crate::program::run::folder::TempFolder;
use crate::program::run::job::{Limits, RunError};
use crate::program::source::Language;

static PROBE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/program/probe/cpp/runtime");

/// Each C++ compiler, with the C compiler that comes with it.
const COMPILERS: [Compiler; 2] = [Compiler { cpp: "g++", c: "gcc" }, Compiler { cpp: "clang++", c: "clang" }];

/// What judges offer. Apple's compiler would take C++98 or 14.
const USUAL_STANDARD: &str = "-std=gnu++17";
/// C++23 and C++20, under the names that older compilers know too. The first that a compiler knows is tried.
const NEWER_STANDARDS: [&str; 2] = ["-std=gnu++2b", "-std=gnu++2a"];
const OLDER_STANDARD: &str = "-std=gnu++14";
/// In the errors of a program that C++17 has broken, as by adding `std::size` beside its own `size`.
const SIGNS_OF_AGE: [&str; 3] = ["ambiguous", "register", "random_shuffle"];
/// Later standards make `bool` a keyword, and C programs define their own.
const C_STANDARD: &str = "-std=gnu11";

/// How the linkers say that there is no `main`.
const SIGNS_OF_NO_MAIN: [&str; 4] = ["`main'", "\"_main\"", "WinMain", "symbol: main"];

#[derive(Clone, Copy)]
struct Compiler {
    cpp: &'static str,
    c: &'static str,
}

/// A compiler's errors, if there are any.
type Errors = Option<String>;

struct Build<'a> {
    workshop: &'a Workshop<'a>,
    compiler: Compiler,
}

pub(super) fn build(workshop: &Workshop<'_>) -> Result<Compiled, RunError> {
    workshop.write_probe(&PROBE, "bfscope")?;
    for compiler in COMPILERS {
        if workshop.succeeds(compiler.cpp, &["--version"])? {
            let build = Build { workshop, compiler };
            let is_c = workshop.name.ends_with(".c");
            let has_probe = if is_c { build.build_c()? } else { build.build_cpp()? };
            return Ok(Compiled { command: vec![program_in(&workshop.folder).into()], has_probe });
        }
    }
    Err(RunError::NotInstalled(Language::Cpp))
}

impl Build<'_> {
    /// Returns whether the program has its probe.
    fn build_cpp(&self) -> Result<bool, RunError> {
        let source = self.workshop.source;
        if self.compile_watched(source, USUAL_STANDARD)? {
            return Ok(true);
        }
        // The errors must be about the learner's own text. If that has none, it runs unwatched.
        let standard = self.compile_plain_cpp()?;
        Ok(standard != USUAL_STANDARD && self.compile_watched(source, standard)?)
    }

    /// Returns whether the program has its probe.
    fn build_c(&self) -> Result<bool, RunError> {
        let source = self.workshop.source;
        self.workshop.write("source.c", &self.named(source))?;
        let Some(c_errors) = self.compile(self.compiler.c, &[C_STANDARD, "-O2", "source.c", "-lm"])? else {
            return self.compile_watched(&patch::from_c(source), USUAL_STANDARD);
        };
        // Visual Studio's users write C++ in files of any name.
        match self.build_cpp() {
            Err(RunError::Compile(_)) => Err(refusal(c_errors)),
            built => built,
        }
    }

    /// Returns whether the probe is wanted, and fits. If not, the program that was there stays.
    fn compile_watched(&self, source: &str, standard: &str) -> Result<bool, RunError> {
        if !self.workshop.wants_probe() {
            return Ok(false);
        }
        let options = patch::library_options(source);
        let text = format!("{options}#include \"bfscope/probe.hpp\"\n{}", self.named(&patch::patch(source)));
        self.workshop.write("source.cpp", &text)?;
        // Each takes about as long as the other, and the learner waits for both.
        let (program_compiles, probe_compiles) = std::thread::scope(|scope| {
            let probe = scope.spawn(|| self.compile_part("bfscope/probe.cpp", "probe.o", standard));
            let program_compiles = self.compile_part("source.cpp", "source.o", standard);
            (program_compiles, probe.join().expect("compiling does not panic"))
        });
        if !program_compiles? || !probe_compiles? {
            return Ok(false);
        }
        Ok(self.link(self.compiler.cpp, &["source.o", "probe.o"])?.is_none())
    }

    /// Returns whether a part of a watched program compiles.
    fn compile_part(&self, source: &str, object: &str, standard: &str) -> Result<bool, RunError> {
        // addr2line misses calls that clang has inlined in a later DWARF.
        let flags = [standard, "-O1", "-gdwarf-4", "-g1", "-c", source, "-o", object];
        Ok(self.call(self.compiler.cpp, &flags)?.is_none())
    }

    /// Builds the source with no probe, and returns the standard that it compiles with.
    fn compile_plain_cpp(&self) -> Result<&'static str, RunError> {
        self.workshop.write("source.cpp", &self.named(self.workshop.source))?;
        let compile = |standard| self.compile(self.compiler.cpp, &[standard, "-O2", "source.cpp"]);
        let Some(mut errors) = compile(USUAL_STANDARD)? else { return Ok(USUAL_STANDARD) };

        for standard in self.standards_to_try(&errors)? {
            let Some(other_errors) = compile(standard)? else { return Ok(standard) };
            // The standard with the fewest errors is the one that it was written for.
            if other_errors.matches("error").count() < errors.matches("error").count() {
                errors = other_errors;
            }
        }
        Err(refusal(errors))
    }

    /// The other standards that may suit a source which has these errors under the usual one.
    fn standards_to_try(&self, errors: &str) -> Result<Vec<&'static str>, RunError> {
        let mut standards = Vec::new();
        if lacks_main(errors) {
            return Ok(standards);
        }
        if let Some(newest) = self.newest_standard()? {
            standards.push(newest);
        }
        if SIGNS_OF_AGE.iter().any(|sign| errors.contains(sign)) {
            standards.push(OLDER_STANDARD);
        }
        Ok(standards)
    }

    fn newest_standard(&self) -> Result<Option<&'static str>, RunError> {
        for standard in NEWER_STANDARDS {
            if self.workshop.succeeds(self.compiler.cpp, &[standard, "-fsyntax-only", "-x", "c++", "-"])? {
                return Ok(Some(standard));
            }
        }
        Ok(None)
    }

    /// Builds a program that has no probe.
    fn compile(&self, tool: &str, flags: &[&str]) -> Result<Errors, RunError> {
        self.link(tool, &[&["bfscope/judge.c"], flags].concat())
    }

    fn link(&self, tool: &str, inputs: &[&str]) -> Result<Errors, RunError> {
        // A linker that fails removes its output, and that may be the plain program.
        let linked = format!("linked{}", std::env::consts::EXE_SUFFIX);
        let stack = stack_flag();
        let mut flags = inputs.to_vec();
        flags.extend(stack.as_deref());
        flags.extend(["-o", &linked]);

        let errors = self.call(tool, &flags)?;
        if errors.is_none() {
            std::fs::rename(self.workshop.folder.join(linked), program_in(&self.workshop.folder))?;
        }
        Ok(errors)
    }

    fn call(&self, tool: &str, flags: &[&str]) -> Result<Errors, RunError> {
        // The first folder leads the program to its input, and the second has what some compilers lack.
        let common = ["-w", "-DONLINE_JUDGE", "-I", "bfscope/judge", "-idirafter", "bfscope/missing"];
        let mut args: Vec<OsString> = common.iter().chain(flags).map(Into::into).collect();
        args.extend(["-iquote".into(), self.workshop.beside.clone().into()]);

        let compiled = self.workshop.call(tool, &args)?.ok_or(RunError::NotInstalled(Language::Cpp))?;
        if compiled.exit == Exit::Status(0) { Ok(None) } else { Ok(Some(compiled.errors.trim().to_owned())) }
    }

    /// Puts a directive before `text`, so that messages name the learner's file, and not the copy.
    fn named(&self, text: &str) -> String {
        let name = self.workshop.name.replace('\\', r"\\").replace('"', "\\\"").replace(char::is_control, "?");
        format!("#line 1 \"{name}\"\n{text}")
    }
}

fn program_in(folder: &TempFolder) -> PathBuf {
    folder.join(format!("program{}", std::env::consts::EXE_SUFFIX))
}

/// The linker's flag for a large stack, on the systems where a program has the stack that it was linked with.
fn stack_flag() -> Option<String> {
    let bytes = u64::from(Limits::STACK_MEBIBYTES) << 20;
    match std::env::consts::OS {
        "macos" => Some(format!("-Wl,-stack_size,{bytes:#x}")),
        "windows" => Some(format!("-Wl,--stack,{bytes}")),
        _ => None,
    }
}

fn lacks_main(errors: &str) -> bool {
    SIGNS_OF_NO_MAIN.iter().any(|sign| errors.contains(sign))
}

fn refusal(errors: String) -> RunError {
    if lacks_main(&errors) { RunError::NoMain } else { RunError::Compile(errors) }
}

/// The innermost line of the source `name` among the `addresses` of a stack, of the program that was built in `folder`.
pub(crate) fn line_in(addresses: &str, name: &str, folder: &TempFolder) -> Option<u32> {
    let addresses = addresses.split(' ').filter_map(|word| Some(format!("{:#x}", word.parse::<u64>().ok()?)));
    let mut command = Command::new("addr2line");
    command.args(["-i", "-s", "-e"]).arg(program_in(folder)).args(addresses).stdin(Stdio::null());
    let locations = command.output().ok()?.stdout;
    decode_lossy(&locations).lines().find_map(|location| line_of(location, name))
}

/// The number in a location such as `main.cpp:12 (discriminator 1)`, if that is in the file `name`.
fn line_of(location: &str, name: &str) -> Option<u32> {
    let rest = location.strip_prefix(name)?.strip_prefix(':')?;
    rest.split(' ').next()?.parse().ok()
}
