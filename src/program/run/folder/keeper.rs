//! A process that outlives bfscope only to clean up after it, since a program that is killed cannot do that itself.

use std::collections::BTreeSet;
use std::io::{self, Write as _};
use std::os::unix::process::CommandExt as _;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use itertools::Itertools as _;

pub(super) struct Keeper {
    script: Child,
    /// The process groups that the script kills when its input is closed.
    groups: BTreeSet<u32>,
}

impl Keeper {
    pub fn of(folder: &Path) -> io::Result<Self> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", include_str!("keeper.sh"), "bfscope-keeper"]).arg(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // A signal to bfscope's whole group must not reach it.
        command.process_group(0);
        Ok(Self { script: command.spawn()?, groups: BTreeSet::new() })
    }

    pub fn add_group(&mut self, group: u32) {
        self.groups.insert(group);
        self.send_groups();
    }

    /// Forgets a group that has ended. The system may give its number to another group, which must not be killed.
    pub fn remove_group(&mut self, group: u32) {
        self.groups.remove(&group);
        self.send_groups();
    }

    fn send_groups(&mut self) {
        let line = self.groups.iter().join(" ") + "\n";
        if let Some(pipe) = &mut self.script.stdin
            && let Err(error) = pipe.write_all(line.as_bytes())
        {
            log::warn!("the keeper is gone: {error}");
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        // Waiting closes its input first, which sets it to work.
        let _ = self.script.wait();
    }
}
