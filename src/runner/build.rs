//! Puts a patched copy of the source beside its probe, and compiles it.

use std::ffi::OsString;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{fs, io};

use super::process::{ProcessTree, in_background, read_ends};
use super::temp_folder::TempFolder;
use super::{Job, RunError, WINDOWS_NO_SUCH_PROGRAM, cpp, is_interrupted};
use crate::scenario::decode_lossy;
use crate::source::Language;

pub(super) const EVENTS_FILE: &str = "events";
const COMPILE_TIMEOUT: Duration = Duration::from_secs(120);
/// Exit codes of `Patch.java`.
const NO_MAIN: i32 = 3;
const NO_COMPILER: i32 = 4;

macro_rules! probe {
    ($folder:literal: $($file:literal),*) => {
        &[$(($file, include_str!(concat!("../../assets/probes/", $folder, "/", $file)))),*]
    };
}

fn probe_files(language: Language) -> &'static [(&'static str, &'static str)] {
    match language {
        Language::Python => probe!("python": "run.py", "patch.py", "report.py"),
        Language::Java => probe!("java": "Patch.java", "Probe.java"),
        Language::Cpp => probe!("cpp": "probe.hpp"),
    }
}

/// A program that is ready to run.
pub(crate) struct Built {
    pub job: Job,
    pub(super) language: Language,
    pub(super) source: String,
    pub(super) command: Vec<OsString>,
    pub(super) temp_folder: TempFolder,
    has_probe: bool,
}

/// The exit code of a compiler, and what it said.
type ToolResult = (Option<i32>, String);

impl Built {
    /// Setting `stop` calls it off.
    pub fn new(job: Job, stop: &AtomicBool) -> Result<Self, RunError> {
        Self::build(job, true, stop)
    }

    /// With no probe, as a judge builds it.
    pub fn unwatched(job: Job, stop: &AtomicBool) -> Result<Self, RunError> {
        Self::build(job, false, stop)
    }

    pub fn command(&self) -> &[OsString] {
        &self.command
    }

    fn build(job: Job, has_probe: bool, stop: &AtomicBool) -> Result<Self, RunError> {
        if job.input.len() > Job::MAX_INPUT_BYTES {
            return Err(RunError::InputTooLarge);
        }
        let (source, language) = Job::read_source(&job.path)?;
        let mut built = Self { job, language, source, command: Vec::new(), temp_folder: TempFolder::new()?, has_probe };
        built.write(EVENTS_FILE, "")?;
        for (name, text) in probe_files(language) {
            built.write(name, text)?;
        }
        built.command = match language {
            Language::Python => built.check_python(stop),
            Language::Java => built.compile_java(stop),
            Language::Cpp => built.compile_cpp(stop),
        }?;
        Ok(built)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.temp_folder.path().join(name), text)
    }

    fn path(&self, name: &str) -> OsString {
        self.temp_folder.path().join(name).into()
    }

    fn check_python(&self, stop: &AtomicBool) -> Result<Vec<OsString>, RunError> {
        self.write("source.txt", &self.source)?;
        let name = self.job.name();
        match self.call(&["python3", "py", "python"], &["-B", "run.py", "check", "source.txt", &name], stop)? {
            (python, (Some(0), _)) if !self.has_probe => Ok(vec![python.into(), self.job.path.clone().into()]),
            (python, (Some(0), _)) => Ok(vec![
                python.into(),
                "-B".into(),
                self.path("run.py"),
                "run".into(),
                self.path("source.txt"),
                name.into(),
            ]),
            (_, (_, errors)) => Err(RunError::Compile(errors)),
        }
    }

    fn compile_java(&self, stop: &AtomicBool) -> Result<Vec<OsString>, RunError> {
        self.write("source.txt", &self.source)?;
        let quick_start = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];
        let name = self.job.name();
        let patch = [
            "Patch.java",
            "Probe.java",
            "source.txt",
            &name,
            "classes",
            if self.has_probe { "probe" } else { "plain" },
        ];
        match self.call(&["java"], &[&quick_start[..], &patch].concat(), stop)? {
            (java, (Some(0), _)) if !self.has_probe => {
                let sites = fs::read_to_string(self.path("classes/sites.txt"))?;
                let main_class = sites.lines().next().unwrap_or_default().into();
                Ok(vec![java.into(), quick_start[0].into(), "-cp".into(), self.path("classes/program.jar"), main_class])
            }
            (java, (Some(0), _)) => Ok(vec![java.into(), "-cp".into(), self.path("classes"), "bfscope.Probe".into()]),
            (_, (Some(NO_MAIN), _)) => Err(RunError::NoMain),
            // A runtime without a compiler cannot even start the patcher.
            (_, (code, errors)) if code == Some(NO_COMPILER) || errors.contains("jdk.compiler") => {
                Err(RunError::NotInstalled(Language::Java))
            }
            (_, (_, errors)) => Err(RunError::Compile(errors)),
        }
    }

    fn compile_cpp(&self, stop: &AtomicBool) -> Result<Vec<OsString>, RunError> {
        let program = format!("program{}", std::env::consts::EXE_SUFFIX);
        let name = self.job.name().replace('\\', r"\\").replace('"', "\\\"").replace(char::is_control, "?");
        let compile = |text: &str, flags: &[&str]| {
            self.write("source.cpp", &format!("#line 1 \"{name}\"\n{text}"))?;
            let args = [&["-O1", "-g1", "-w", "source.cpp", "-o", &program], flags].concat();
            self.call(&["g++", "clang++"], &args, stop).map(|(_, report)| report)
        };
        if self.has_probe && compile(&cpp::patch(&self.source), &["-include", "probe.hpp"])?.0 == Some(0) {
            return Ok(vec![self.path(&program)]);
        }
        // The errors must be about the learner's own text. If that has none, it runs unwatched.
        let lacks_main =
            |errors: &str| ["`main'", "\"_main\"", "WinMain", "symbol: main"].iter().any(|name| errors.contains(name));
        match compile(&self.source, &["-O2"])? {
            (Some(0), _) => self.write(EVENTS_FILE, "unwatched\n")?,
            (_, errors) if lacks_main(&errors) => return Err(RunError::NoMain),
            (_, errors) => return Err(RunError::Compile(errors)),
        }
        Ok(vec![self.path(&program)])
    }

    /// The innermost line of the learner's own among the `addresses` of a C++ program's stack.
    pub(super) fn line_in(&self, addresses: &str) -> Option<u32> {
        let addresses = addresses.split(' ').filter_map(|word| Some(format!("{:#x}", word.parse::<u64>().ok()?)));
        let mut command = Command::new("addr2line");
        command.args(["-i", "-s", "-e"]).arg(&self.command[0]).args(addresses).stdin(Stdio::null());
        let (locations, file) = (command.output().ok()?.stdout, format!("{}:", self.job.name()));
        decode_lossy(&locations)
            .lines()
            .find_map(|location| location.strip_prefix(&file)?.split(' ').next()?.parse().ok())
    }

    /// Runs the first of `tools` that is installed, and says which that was.
    fn call(
        &self,
        tools: &[&'static str],
        args: &[&str],
        stop: &AtomicBool,
    ) -> Result<(&'static str, ToolResult), RunError> {
        for &tool in tools {
            let mut command = Command::new(tool);
            command.args(args).current_dir(self.temp_folder.path());
            // A compiler that is killed leaves its temporary files, so they go where they are removed.
            command
                .env("TMPDIR", self.temp_folder.path())
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::piped());
            match ProcessTree::spawn(command) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                compiler => match wait_for(compiler?, stop)? {
                    (Some(WINDOWS_NO_SUCH_PROGRAM), _) => {}
                    report => return Ok((tool, report)),
                },
            }
        }
        Err(RunError::NotInstalled(self.language))
    }
}

fn wait_for(mut compiler: ProcessTree, stop: &AtomicBool) -> Result<ToolResult, RunError> {
    let (errors, deadline) = (in_background(compiler.0.stderr().take(), read_ends), Instant::now() + COMPILE_TIMEOUT);
    loop {
        match compiler.0.try_wait()? {
            _ if stop.load(Ordering::Relaxed) || is_interrupted() => return Err(RunError::Stopped),
            Some(status) => {
                drop(compiler);
                return Ok((status.code(), decode_lossy(&errors.recv().unwrap_or_default()).trim().to_owned()));
            }
            None if Instant::now() > deadline => return Err(RunError::CompileTimedOut),
            None => std::thread::sleep(Duration::from_millis(2)),
        }
    }
}
