//! Worksheets, and the index of a course.

use std::path::Path;
use std::process::Command;

use super::bfscope;
use super::watching::has;
use crate::words::{assert_says, en};

/// The width of an A4 page in points, as a PDF spells it.
const A4_WIDTH: &str = "595.27";

/// Writes a Korean answer key with a fixed seed to `path`, and returns its bytes.
fn korean_key(path: &Path) -> Vec<u8> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bfscope"));
    command.args(["--lang", "ko", "worksheet", "log-first", "--key", "--variants", "2", "--seed", "5", "--out"]);
    assert!(command.arg(path).status().unwrap().success());
    std::fs::read(path).unwrap()
}

#[test]
fn a_key_is_an_a4_pdf_whose_korean_text_can_be_copied_and_the_same_seed_gives_the_same_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.pdf");
    let bytes = korean_key(&path);
    let again = korean_key(&folder.path().join("b.PDF"));
    assert!(bytes == again, "the same seed gave another file");
    assert!(String::from_utf8_lossy(&bytes).contains(A4_WIDTH));

    if has("pdftotext") {
        let text = Command::new("pdftotext").arg("-layout").arg(path).arg("-").output().unwrap().stdout;
        let text = String::from_utf8(text).unwrap();
        for words in ["2번 학습지", "정답지", "visited[row][col][dir]", "(1,1,0)"] {
            assert!(text.contains(words), "no {words} in {text}");
        }
    }
}

#[test]
fn a_worksheet_that_cannot_be_made_is_refused_and_no_file_is_written() {
    let folder = tempfile::tempdir().unwrap();
    for (file, name, cause) in
        [("log-full-size", "a.pdf", "sheet-too-long"), ("log-first", "a.png", "cli-worksheet-format")]
    {
        let ran = bfscope(&["worksheet", file, "--out", folder.path().join(name).to_str().unwrap()], "");
        assert_eq!(ran.code, 2, "{}", ran.err);
        assert_says(&ran.err, &en!(cause));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn list_gives_the_files_of_a_course_and_the_bundled_one_is_such_a_folder() {
    let ran = bfscope(&["list", "../../scenarios/course"], "");
    assert_eq!(ran.code, 0);
    assert!(ran.out.starts_with("1-graphs/01-graph-queue.ron\n"));
    assert!(ran.out.contains("\n8-costs/_title.ron\n"));

    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(super::fixtures().join("version-1.ron"), folder.path().join("a.ron")).unwrap();
    std::fs::write(folder.path().join("b.ron"), "(version: 99)").unwrap();
    let ran = bfscope(&["list", folder.path().to_str().unwrap()], "");
    assert_eq!(ran.code, 1, "{}", ran.err);
    assert_eq!(ran.out, "a.ron\n", "{}", ran.err);
    assert!(ran.err.contains("b.ron"), "{}", ran.err);
}
