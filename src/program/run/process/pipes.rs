//! What a program prints: read without ever blocking it, and kept within bounds.

use std::io::Read;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, channel};

/// How much of each end of standard error is kept. That is enough for the cause of a crash and the top of its stack.
const KEPT_ERROR_BYTES: usize = 4096;
/// How many lines of each end of a report are shown, so that it fits on a screen with the other messages.
const END_LINES: usize = 4;
/// What a pipe holds on Linux, so that one read empties it.
const CHUNK_BYTES: usize = 1 << 16;

/// Both ends of a long report, and the line that names the error: Java has it first, Python last, and Node.js between.
pub(crate) fn shorten_errors(errors: &str) -> String {
    let lines: Vec<&str> = errors.trim().lines().collect();
    let named = lines.iter().rposition(|line| names_error(line));
    let is_kept = |index| index < END_LINES || index + END_LINES >= lines.len() || Some(index) == named;

    let mut shown = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if is_kept(index) {
            shown.push(format!("  {}", line.replace(char::is_control, " ")));
        } else if is_kept(index - 1) {
            shown.push("  …".to_owned());
        }
    }
    shown.join("\n")
}

/// Whether the line starts with a word such as `TypeError`.
fn names_error(line: &str) -> bool {
    line.split([':', ' ']).next().is_some_and(|word| word.ends_with("Error"))
}

/// Reads a pipe on a thread of its own. The receiver gets what `read` returns.
pub(super) fn in_background<R: Send + 'static, T: Default + Send + 'static>(
    pipe: Option<R>,
    read: impl FnOnce(R) -> T + Send + 'static,
) -> Receiver<T> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || sender.send(pipe.map(read).unwrap_or_default()));
    receiver
}

/// Keeps a little more than `limit`, and reads on. A broken pipe ends the output like a closed one.
pub(super) fn read_head(mut pipe: impl Read, limit: usize, kept: &Mutex<Vec<u8>>) {
    let mut chunk = vec![0; CHUNK_BYTES];
    while let Ok(len @ 1..) = pipe.read(&mut chunk)
        && let Ok(mut kept) = kept.lock()
    {
        if kept.len() <= limit {
            kept.extend_from_slice(&chunk[..len]);
        }
    }
}

/// Keeps the start and the end, cut between characters.
/// It reads all, so that a program that logs a lot is never blocked.
pub(super) fn read_ends(mut pipe: impl Read) -> Vec<u8> {
    let mut kept = Vec::new();
    let mut chunk = [0; KEPT_ERROR_BYTES];
    while let Ok(len @ 1..) = pipe.read(&mut chunk) {
        kept.extend_from_slice(&chunk[..len]);
        if kept.len() > 2 * KEPT_ERROR_BYTES {
            remove_middle(&mut kept);
        }
    }
    kept
}

/// Leaves at most [`KEPT_ERROR_BYTES`] at each end.
fn remove_middle(kept: &mut Vec<u8>) {
    // In UTF-8 and CP949 alike, a byte below `0` is a whole character.
    let is_whole = |byte: &u8| *byte < b'0';
    let head_end = kept[..KEPT_ERROR_BYTES].iter().rposition(is_whole).unwrap_or(0);
    let earliest_tail = kept.len() - KEPT_ERROR_BYTES;
    let tail_start = earliest_tail + kept[earliest_tail..].iter().position(is_whole).unwrap_or(0);
    kept.drain(head_end..tail_start);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::decode_lossy;

    #[test]
    fn the_line_that_names_the_error_is_kept_from_the_middle() {
        let frames = "    at Module._load (node:internal/modules/cjs/loader:1:1)\n".repeat(8);
        let errors =
            format!("a.js:3\nif (seen[r][c]) continue;\n   ^\n\nTypeError: no row\n{frames}\nNode.js v22.1.0\n");
        let shortened = shorten_errors(&errors);
        assert!(shortened.contains("\n  TypeError: no row\n  …\n"), "{shortened}");
        assert_eq!(shortened.lines().count(), 10);
    }

    #[test]
    fn long_korean_errors_are_never_cut_inside_a_character() {
        for (padding, encoding) in itertools::iproduct!(0..4, [encoding_rs::UTF_8, encoding_rs::EUC_KR]) {
            let text = "x".repeat(padding) + &"오류: 범위를 벗어남\n".repeat(5000);
            let kept = read_ends(&*encoding.encode(&text).0);
            assert!(kept.len() <= 2 * KEPT_ERROR_BYTES);
            assert!(
                decode_lossy(&kept).chars().all(|c| "x오류: 범위를 벗어남\n".contains(c)),
                "{padding} {encoding:?}"
            );
        }
    }
}
