//! The one way to run a learner's program, for `watch` and for `hunt`.
//!
//! Each run has a private folder, its input as a real file, `ONLINE_JUDGE`, a large stack, and its limits.

use std::ffi::OsString;
use std::path::MAIN_SEPARATOR;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, RwLock};
use std::time::{Duration, Instant};
use std::{fs, io};

use super::folder::{Layout, RunFolder, TempFolder, Word, Written, mirror};
use super::job::Limits;
use super::process::{Finished, Process};
use super::runtimes::add_runtime_flags;
use crate::input::decode_lossy;
use crate::program::events::Exit;

/// The limit on all the files that a run writes, together. A log of a large search has some tens of megabytes.
const MAX_WRITTEN_BYTES: u64 = 256 << 20;
/// Each look walks the run's folder. A longer time costs less, and lets a program write further past the limit.
const BETWEEN_LOOKS_AT_FILES: Duration = Duration::from_millis(50);

/// Parts of the name of a file that holds a program's answer.
const SIGNS_OF_ANSWER: [&str; 3] = ["out", "ans", "result"];
/// Parts of the name of a file that never does.
const SIGNS_OF_LOG: [&str; 4] = ["error", ".err", "debug", ".log"];

/// A program that is ready to run, any number of times and several at once.
pub(crate) struct Executable {
    words: Vec<Word>,
    variables: Vec<(&'static str, OsString)>,
    layout: Layout,
    limits: Limits,
    /// The folders of runs that have ended, which later runs use again.
    idle_folders: Mutex<Vec<RunFolder>>,
    /// A process that starts while a script is being copied would keep it open, and the system would refuse to run it.
    copying: RwLock<()>,
    pub(super) temp_folder: TempFolder,
}

impl Executable {
    /// Prepares a command of the user's, such as `node solution.js`.
    pub fn of_command(command: &[OsString], limits: Limits) -> io::Result<Self> {
        let (layout, words) = mirror(command, &dunce::canonicalize(".")?)?;
        Ok(Self::new(words, layout, limits, TempFolder::new()?))
    }

    /// Prepares what bfscope has built in `temp_folder`.
    pub(super) fn of_built(command: Vec<OsString>, limits: Limits, temp_folder: TempFolder) -> Self {
        Self::new(command.into_iter().map(Word::Plain).collect(), Layout::of_input_alone(), limits, temp_folder)
    }

    fn new(mut words: Vec<Word>, layout: Layout, limits: Limits, temp_folder: TempFolder) -> Self {
        add_runtime_flags(&mut words, &limits);
        let variables = vec![("ONLINE_JUDGE", "1".into())];
        Self {
            words,
            variables,
            layout,
            limits,
            idle_folders: Mutex::default(),
            copying: RwLock::default(),
            temp_folder,
        }
    }

    pub(super) fn set_variable(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }

    /// Runs the program on `input` until it ends or passes a limit.
    pub fn run(&self, input: &str) -> io::Result<Finished> {
        let mut running = self.start(input)?;
        loop {
            match running.poll(&AtomicBool::new(false))? {
                Some(exit) => return running.finish(exit),
                None => running.process.pause(),
            }
        }
    }

    pub(super) fn start(&self, input: &str) -> io::Result<Running<'_>> {
        let folder = self.take_folder()?;
        folder.set_input(input)?;

        let standard_input = folder.open_standard_input()?;
        let mut command = self.command_in(&folder);
        command.stdin(standard_input.try_clone()?);

        let _no_copying = self.copying.read();
        let process = Process::start(command, self.limits, &self.temp_folder)?;
        Ok(Running { process, program: self, folder, standard_input, last_look_at_files: Instant::now() })
    }

    fn command_in(&self, folder: &RunFolder) -> Command {
        let mut words = self.words.iter().map(|word| match word {
            Word::Plain(word) => word.clone(),
            Word::Inside(path) => folder.top().join(path).into(),
        });
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).current_dir(folder.working_folder());
        command.envs(self.variables.iter().cloned());
        command.env("BFSCOPE_FOLDER", folder.working_folder()).env("PWD", folder.working_folder());
        command.env("BFSCOPE_TOP", folder.top());
        command
    }

    /// Takes an idle folder, or lays out a new one if there is none.
    fn take_folder(&self) -> io::Result<RunFolder> {
        if let Some(folder) = self.idle_folders().pop() {
            return Ok(folder);
        }
        let _no_starting = self.copying.write();
        RunFolder::new(&self.temp_folder, &self.layout)
    }

    fn idle_folders(&self) -> std::sync::MutexGuard<'_, Vec<RunFolder>> {
        self.idle_folders.lock().expect("nothing panics while it holds the lock")
    }
}

/// One run of a [`Executable`] that is under way.
pub(super) struct Running<'a> {
    /// Dropped before the folder.
    pub process: Process<'a>,
    program: &'a Executable,
    folder: RunFolder,
    /// Shares its position with the program's.
    standard_input: fs::File,
    last_look_at_files: Instant,
}

impl Running<'_> {
    /// How the program has ended, or why it must be stopped. Setting `stop` is one such reason.
    pub fn poll(&mut self, stop: &AtomicBool) -> io::Result<Option<Exit>> {
        if self.last_look_at_files.elapsed() > BETWEEN_LOOKS_AT_FILES {
            self.last_look_at_files = Instant::now();
            if self.folder.written().iter().map(|file| file.bytes).sum::<u64>() > MAX_WRITTEN_BYTES {
                return Ok(Some(Exit::TooMuchOutput));
            }
        }
        self.process.poll(stop)
    }

    pub fn has_read_standard_input(&mut self) -> bool {
        io::Seek::stream_position(&mut self.standard_input).is_ok_and(|position| position > 0)
    }

    /// Kills what is left of the program. `exit` is what [`Self::poll`] gave.
    pub fn finish(self, exit: Exit) -> io::Result<Finished> {
        let limits = self.program.limits;
        let mut finished = self.process.finish(exit);
        if finished.output.trim().is_empty() {
            take_output_from_file(&mut finished, &self.folder, &limits)?;
        }
        // The folder means nothing to the user, and is another in each run.
        let own_folder = format!("{}{MAIN_SEPARATOR}", self.folder.working_folder().display());
        finished.errors = finished.errors.replace(&own_folder, "").replace(&*self.folder.top().to_string_lossy(), "");

        if let Some(folder) = self.folder.put_back() {
            self.program.idle_folders().push(folder);
        }
        Ok(finished)
    }
}

/// Takes a file that the program wrote for its output. Of several, the one that is named as an answer is meant.
fn take_output_from_file(finished: &mut Finished, folder: &RunFolder, limits: &Limits) -> io::Result<()> {
    let is_answer = |file: &Written| name_has_any(file, &SIGNS_OF_ANSWER);
    let mut files = folder.written();
    files.retain(|file| file.bytes > 0 && !name_has_any(file, &SIGNS_OF_LOG));
    if files.iter().any(is_answer) {
        files.retain(is_answer);
    }
    match &files[..] {
        [file] if file.bytes > limits.output_bytes as u64 => finished.exit = Exit::TooMuchOutput,
        [file] => finished.output = decode_lossy(&fs::read(&file.path)?).into_owned(),
        _ => {}
    }
    Ok(())
}

fn name_has_any(file: &Written, signs: &[&str]) -> bool {
    let name = file.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    signs.iter().any(|sign| name.contains(sign))
}
