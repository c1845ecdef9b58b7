//! Notices when the source or the input of a run has been saved again.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::program::events::Run;
use crate::program::run::Job;
#[cfg(not(target_arch = "wasm32"))]
use crate::program::run::{ProgramFiles, read_source};

/// How often the files are looked at. It is soon enough for someone who comes back from their editor.
const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// Why the run on screen is out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Changed {
    Source,
    Input,
}

/// Looks at the files on a thread of its own, so that an idle window need draw no frames.
#[derive(Default)]
pub(super) struct ChangeWatch(Arc<Shared>);

#[derive(Default)]
struct Shared {
    changed: OnceLock<Changed>,
    wake: OnceLock<Box<dyn Fn() + Send + Sync>>,
    is_dropped: AtomicBool,
}

impl ChangeWatch {
    /// Starts to compare the files with what `run` was made from.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn start(&self, files: ProgramFiles, run: &Run) {
        let shared = Arc::clone(&self.0);
        let source = run.source.clone();
        let input = run.input.clone();
        std::thread::spawn(move || {
            if let Some(changed) = wait_for_change(&files, &source, &input, &shared.is_dropped) {
                shared.changed.get_or_init(|| changed);
                if let Some(wake) = shared.wake.get() {
                    wake();
                }
            }
        });
    }

    pub fn set(&self, changed: Changed) {
        self.0.changed.get_or_init(|| changed);
    }

    pub fn changed(&self) -> Option<Changed> {
        self.0.changed.get().copied()
    }

    /// `wake` is called when a change has been noticed.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.0.wake.get_or_init(|| Box::new(wake));
    }
}

impl Drop for ChangeWatch {
    fn drop(&mut self) {
        self.0.is_dropped.store(true, Ordering::Relaxed);
    }
}

/// Blocks until the files differ from `source` or `input`. Returns `None` if the watch is dropped first.
#[cfg(not(target_arch = "wasm32"))]
fn wait_for_change(files: &ProgramFiles, source: &str, input: &str, is_dropped: &AtomicBool) -> Option<Changed> {
    let mut last_stamp = None;
    while !is_dropped.load(Ordering::Relaxed) {
        if read_source(&files.source).is_ok_and(|now| now.text != source) {
            return Some(Changed::Source);
        }
        // An input may be large, so it is read only when its file has been written to.
        let metadata = files.input_file.as_ref().and_then(|path| path.metadata().ok());
        let stamp = metadata.map(|file| (file.len(), file.modified().ok()));
        if stamp != last_stamp && files.read_input().is_ok_and(|now| Job::judges_text(&now) != input) {
            return Some(Changed::Input);
        }
        last_stamp = stamp;
        std::thread::sleep(POLL_INTERVAL);
    }
    None
}
