//! A program and all that it starts, on Unix: a process group, and the descendants that have left it.

use std::collections::HashMap;
use std::io;
use std::process::{Command, ExitStatus};
use std::sync::Once;
use std::time::Duration;

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::meter::Usage;
use crate::program::run::folder::TempFolder;
use crate::program::run::job::Limits;

/// Short, since a program can allocate some 50 MB in this time.
const BETWEEN_SAMPLES: Duration = Duration::from_millis(20);
/// Finding new descendants reads every process of the system, so short runs go without, and long ones do it seldom.
const FIRST_SEARCH: Duration = Duration::from_millis(200);
const BETWEEN_SEARCHES: Duration = Duration::from_millis(400);

pub(super) struct ProcessTree<'a> {
    pub child: Box<dyn ChildWrapper>,
    owner: &'a TempFolder,
    system: System,
    /// The processor time of each process that is known to belong to it and is alive.
    members: HashMap<Pid, Duration>,
    /// The processor time of the members that have ended.
    time_of_ended: Duration,
    usage: Usage,
    has_ended: bool,
    next_sample: Duration,
    next_search: Duration,
}

impl<'a> ProcessTree<'a> {
    pub fn spawn(mut command: Command, owner: &'a TempFolder) -> io::Result<Self> {
        raise_stack_limit();
        // By this the keeper finds a process that has left the group.
        command.env("BFSCOPE_OWNER", owner.path());
        let mut command = CommandWrap::from(command);
        command.wrap(ProcessGroup::leader());
        let system = System::new().map_err(|error| io::Error::other(error.to_string()))?;
        let child = command.spawn()?;
        owner.own(child.id());
        Ok(Self {
            members: HashMap::from([(Pid::from_u32(child.id()), Duration::ZERO)]),
            child,
            owner,
            system,
            time_of_ended: Duration::ZERO,
            usage: Usage::default(),
            has_ended: false,
            next_sample: BETWEEN_SAMPLES,
            next_search: FIRST_SEARCH,
        })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let Some(ended) = wait4::try_wait4_pid(self.child.id())? else { return Ok(None) };
        self.has_ended = true;
        self.members.remove(&Pid::from_u32(self.child.id()));
        // Linux counts what bfscope itself held when it started the program, unless the program outgrew that.
        let is_own_peak = ended.rusage.maxrss > peak_so_far(std::process::id());
        self.raise_usage(ended.rusage.utime + ended.rusage.stime, if is_own_peak { ended.rusage.maxrss } else { 0 });
        Ok(Some(ended.status))
    }

    /// What it has used so far. `elapsed` is the time since it was started.
    pub fn usage(&mut self, elapsed: Duration) -> Usage {
        if self.has_ended {
            return self.usage;
        }
        self.raise_usage(Duration::ZERO, peak_so_far(self.child.id()));
        if elapsed >= self.next_search {
            self.next_search = elapsed + BETWEEN_SEARCHES;
            self.find_descendants();
        }
        if elapsed >= self.next_sample {
            self.next_sample = elapsed + BETWEEN_SAMPLES;
            self.sample();
        }
        self.usage
    }

    /// Raises the usage to these figures, where they are higher.
    fn raise_usage(&mut self, processor_time: Duration, bytes: u64) {
        self.usage.processor_time = self.usage.processor_time.max(processor_time);
        self.usage.peak_bytes = self.usage.peak_bytes.max(bytes);
    }

    fn find_descendants(&mut self) {
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing_but_parents());
        let mut parents: Vec<Pid> = self.members.keys().copied().collect();
        while let Some(parent) = parents.pop() {
            for (&pid, process) in self.system.processes() {
                if process.parent() == Some(parent) && !self.members.contains_key(&pid) {
                    self.members.insert(pid, Duration::ZERO);
                    parents.push(pid);
                }
            }
        }
    }

    /// Measures all the members, and forgets those that have ended.
    fn sample(&mut self) {
        let pids: Vec<Pid> = self.members.keys().copied().collect();
        let wanted = nothing_but_parents().with_cpu().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&pids), true, wanted);
        let mut bytes = 0;
        for pid in pids {
            if let Some(process) = self.system.process(pid) {
                bytes += process.memory();
                self.members.insert(pid, Duration::from_millis(process.accumulated_cpu_time()));
            } else {
                self.time_of_ended += self.members.remove(&pid).unwrap_or_default();
            }
        }
        self.raise_usage(self.time_of_ended + self.members.values().sum::<Duration>(), bytes);
    }

    pub fn signal(&self) {
        // It fails only if the program has just ended.
        let _ = self.child.signal(libc::SIGTERM);
    }
}

impl Drop for ProcessTree<'_> {
    fn drop(&mut self) {
        // Each fails only when there is nobody left to kill.
        let _ = self.child.start_kill();
        for process in self.members.keys().filter_map(|&pid| self.system.process(pid)) {
            process.kill();
        }
        let _ = self.child.wait();
        self.owner.disown(self.child.id());
    }
}

fn nothing_but_parents() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks()
}

/// Programs inherit bfscope's own limit. macOS may refuse, and there the linker sets the stack of what bfscope builds.
fn raise_stack_limit() {
    static RAISED: Once = Once::new();
    RAISED.call_once(|| {
        let wanted = u64::from(Limits::STACK_MEBIBYTES) << 20;
        let raised = getrlimit(Resource::RLIMIT_STACK)
            .and_then(|(_, most)| setrlimit(Resource::RLIMIT_STACK, wanted.min(most), most));
        if let Err(error) = raised {
            log::warn!("programs keep the system's stack: {error}");
        }
    });
}

/// The most memory that a live process has held, also between two samples. 0 where the system is not Linux.
fn peak_so_far(process: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
    kilobytes.unwrap_or(0_u64) << 10
}
