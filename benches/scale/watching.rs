//! `watch` against running the same program plainly. It needs python3, a JDK and g++.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use bfscope::unstable::{Headless, watch};
use criterion::{BenchmarkId, Criterion, SamplingMode};
use fastrand::Rng;

fn program(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

struct Times {
    compiling: Duration,
    running: Duration,
}

/// How long the command `words` takes in `folder`.
fn time_command(words: &[&str], folder: &Path, input: &Path) -> Duration {
    let mut command = Command::new(words[0]);
    let start = Instant::now();
    command.args(&words[1..]).current_dir(folder).stdin(File::open(input).unwrap()).stdout(Stdio::null());
    assert!(command.status().unwrap().success());
    start.elapsed()
}

/// How long it takes to compile `source` and to run it, as a judge would.
fn plainly(source: &Path, input: &Path) -> Times {
    let folder = tempfile::tempdir().unwrap();
    let time = |words: &[&str]| time_command(words, folder.path(), input);
    let path = source.to_str().unwrap();
    let program = folder.path().join("a.out");
    match source.extension().unwrap().to_str().unwrap() {
        "py" => Times { compiling: Duration::ZERO, running: time(&["python3", path]) },
        "java" => Times { compiling: time(&["javac", "-d", ".", path]), running: time(&["java", "Maze"]) },
        _ => Times { compiling: time(&["g++", "-O2", path]), running: time(&[program.to_str().unwrap()]) },
    }
}

fn until_plain_answer(source: &Path, input: &Path) -> Duration {
    let times = plainly(source, input);
    times.compiling + times.running
}

fn until_first_picture(source: &Path, input: &Path) -> Duration {
    let start = Instant::now();
    Headless::of_run(&watch(source, input)).frame(1);
    start.elapsed()
}

pub fn watching(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let sample = program("python/maze.in");
    let large = folder.path().join("large.in");
    std::fs::write(&large, format!("1000 1000\n{}", ("1".repeat(1000) + "\n").repeat(1000))).unwrap();
    let cpp = folder.path().join("maze.cpp");
    std::fs::write(&cpp, include_str!("../../tests/programs/cpp/maze.cpp").replace("[101]", "[1001]")).unwrap();

    let mut group = criterion.benchmark_group("watch");
    group.sample_size(10).sampling_mode(SamplingMode::Flat).warm_up_time(Duration::from_millis(1));
    let sources = [("python", program("python/maze.py")), ("java", program("java/Maze.java")), ("cpp", cpp.clone())];
    for (language, source) in sources {
        let mut measure = |name: &str, time: &dyn Fn() -> Duration| {
            group.bench_function(BenchmarkId::new(language, name), |bencher| {
                bencher.iter_custom(|times| (0..times).map(|_| time()).sum());
            });
        };
        measure("large/plain", &|| plainly(&source, &large).running);
        measure("large/watched", &|| watch(&source, &large).running);
        measure("sample/plain", &|| until_plain_answer(&source, &sample));
        measure("sample/first-picture", &|| until_first_picture(&source, &sample));
    }

    let run = watch(&cpp, &large);
    let mut measure = |name: &str, time: &dyn Fn() -> Duration| {
        group.bench_function(name, |bencher| bencher.iter_custom(|times| (0..times).map(|_| time()).sum()));
    };
    measure("million/infer", &|| run.time_inference());
    measure("million/infer-rest", &|| run.time_rest_of_inference());
    measure("million/decide-again", &|| run.time_deciding_again());
    let mut rng = Rng::with_seed(5);
    group.bench_function("million/open", |bencher| bencher.iter(|| Headless::of_run(&run).frame(1)));
    let mut app = Headless::of_run(&run);
    group.bench_function("million/frame", |bencher| bencher.iter(|| app.frame(rng.u32(..1_000_000))));
}
