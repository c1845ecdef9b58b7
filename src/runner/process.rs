//! Other programs and their pipes: no shell, capped output, and nothing left running.

use std::io::{self, Read};
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use itertools::Itertools as _;
use process_wrap::std::{ChildWrapper, CommandWrap};

const KEPT_ERROR_BYTES: usize = 4096;
/// How long to wait for a pipe to close once its writers are dead.
pub(crate) const PIPE_GRACE: Duration = Duration::from_secs(2);

/// The exit code of the stand-in for `python3` that only points to the Microsoft Store.
pub(crate) const WINDOWS_NO_SUCH_PROGRAM: i32 = 9009;

/// A program and all that it starts. They die when this is dropped, whatever the reason.
pub(crate) struct ProcessTree(pub Box<dyn ChildWrapper>);

impl ProcessTree {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }

    /// Asks the program to end, where the system can, and kills it if it has not after `grace`.
    #[cfg_attr(not(unix), expect(unused_mut, unused_variables, reason = "only Unix has signals"))]
    pub fn end(mut self, grace: Duration) {
        #[cfg(unix)]
        if self.0.signal(libc::SIGTERM).is_ok() {
            let deadline = std::time::Instant::now() + grace;
            while matches!(self.0.try_wait(), Ok(None)) && std::time::Instant::now() < deadline {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // Either fails only when there is nobody left to kill.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// Both ends of a long report, and the line that names the error: Java has it first, Python last, and Node.js between.
pub(crate) fn shorten_errors(errors: &str) -> String {
    const END_LINES: usize = 4;
    let lines: Vec<&str> = errors.trim().lines().collect();
    let names_error = |line: &&str| line.split([':', ' ']).next().is_some_and(|word| word.ends_with("Error"));
    let named = lines.iter().rposition(names_error);
    let is_kept = |index| index < END_LINES || index + END_LINES >= lines.len() || Some(index) == named;
    let shown = (0..lines.len()).map(|index| is_kept(index).then_some(index)).dedup();
    let line = |index: Option<usize>| index.map_or("…", |index| lines[index]).replace(char::is_control, " ");
    shown.map(|index| format!("  {}", line(index))).join("\n")
}

pub(crate) fn in_background<R: Send + 'static, T: Default + Send + 'static>(
    pipe: Option<R>,
    read: impl FnOnce(R) -> T + Send + 'static,
) -> Receiver<T> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || sender.send(pipe.map(read).unwrap_or_default()));
    receiver
}

/// Up to one byte more than `limit`. A broken pipe ends the output like a closed one.
pub(crate) fn read_head(pipe: impl Read, limit: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = pipe.take(limit as u64 + 1).read_to_end(&mut bytes);
    bytes
}

/// Keeps the start and the end, cut between characters. It reads all, so that a program that logs a lot is never blocked.
pub(crate) fn read_ends(mut pipe: impl Read) -> Vec<u8> {
    let (mut kept, mut chunk) = (Vec::new(), [0; KEPT_ERROR_BYTES]);
    while let Ok(len @ 1..) = pipe.read(&mut chunk) {
        kept.extend_from_slice(&chunk[..len]);
        if kept.len() > 2 * KEPT_ERROR_BYTES {
            // In UTF-8 and CP949 alike, a byte below `0` is a whole character.
            let is_whole = |byte: &u8| *byte < b'0';
            let head = kept[..KEPT_ERROR_BYTES].iter().rposition(is_whole).unwrap_or(0);
            let tail = kept.len() - KEPT_ERROR_BYTES;
            kept.drain(head..kept[tail..].iter().position(is_whole).map_or(tail, |found| tail + found));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::decode_lossy;

    #[test]
    fn the_line_that_names_the_error_is_kept_from_the_middle() {
        let frames = "    at Module._load (node:internal/modules/cjs/loader:1:1)\n".repeat(8);
        let errors =
            format!("a.js:3\nif (seen[r][c]) continue;\n   ^\n\nTypeError: no row\n{frames}\nNode.js v22.1.0\n");
        assert!(
            shorten_errors(&errors).contains("\n  TypeError: no row\n  …\n")
                && shorten_errors(&errors).lines().count() == 10
        );
    }

    #[test]
    fn long_korean_errors_are_never_cut_inside_a_character() {
        for (padding, encoding) in itertools::iproduct!(0..4, [encoding_rs::UTF_8, encoding_rs::EUC_KR]) {
            let text = "x".repeat(padding) + &"오류: 범위를 벗어남\n".repeat(5000);
            let kept = read_ends(&*encoding.encode(&text).0);
            assert!(kept.len() <= 2 * KEPT_ERROR_BYTES);
            assert!(
                decode_lossy(&kept).chars().all(|each| "x오류: 범위를 벗어남\n".contains(each)),
                "{padding} {encoding:?}"
            );
        }
    }
}
