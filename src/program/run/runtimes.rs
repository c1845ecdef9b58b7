//! The flags that a judge gives to Java and Node.js, which have a stack and a heap of their own.

use std::path::Path;

use super::folder::Word;
use super::job::Limits;

/// The flags go right after the program's name, so that the user's own flags override them.
pub(super) fn add_runtime_flags(words: &mut Vec<Word>, limits: &Limits) {
    let Some(Word::Plain(program)) = words.first() else { return };
    // A heap that is nearly full is collected over and over, for a minute in Java. So bfscope's limit must come first.
    let heap_mebibytes = 2 * limits.memory_mebibytes;
    let flags = match Path::new(program).file_stem().and_then(|name| name.to_str()) {
        Some("java") => java_flags(heap_mebibytes, words),
        Some("node") => node_flags(heap_mebibytes),
        _ => return,
    };
    words.splice(1..1, flags.into_iter().map(|flag| Word::Plain(flag.into())));
}

/// Whether the word is a flag that chooses Java's garbage collector, such as `-XX:+UseG1GC`.
fn names_collector(word: &Word) -> bool {
    let Word::Plain(flag) = word else { return false };
    let flag = flag.to_string_lossy();
    flag.starts_with("-XX:+Use") && flag.ends_with("GC")
}

fn java_flags(heap_mebibytes: u32, words: &[Word]) -> Vec<String> {
    let mut flags = vec![format!("-Xss{}m", Limits::STACK_MEBIBYTES), format!("-Xmx{heap_mebibytes}m")];
    let fixed = [
        "-DONLINE_JUDGE=1",
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        // A command may name Java 8, which lacks the next one.
        "-XX:+IgnoreUnrecognizedVMOptions",
        // With such pages, the overflow of so large a stack takes ten seconds and gigabytes.
        "-XX:StackReservedPages=0",
        // It would keep a file of its counters outside the run's folder.
        "-XX:-UsePerfData",
    ];
    flags.extend(fixed.map(String::from));
    if !words.iter().any(names_collector) {
        // This one starts the fastest, and grows the heap only as far as the program needs.
        flags.push("-XX:+UseSerialGC".to_owned());
    }
    flags
}

fn node_flags(heap_mebibytes: u32) -> Vec<String> {
    /// Node.js crashes if it is allowed more than the system gives it: 64 on macOS, and on Windows no more than usual.
    const STACK_MEBIBYTES: u32 = 60;
    let mut flags = vec![format!("--max-old-space-size={heap_mebibytes}")];
    if cfg!(unix) {
        flags.push(format!("--stack-size={}", STACK_MEBIBYTES << 10));
    }
    flags
}
