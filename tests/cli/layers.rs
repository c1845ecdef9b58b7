//! The folders depend one way, in the order of docs/architecture.md.

use std::fs;
use std::path::Path;

fn code_in(path: &Path) -> String {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => String::new(),
        Ok(entries) => entries.map(|entry| code_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn each_folder_uses_only_those_above_it_and_only_the_app_knows_egui() {
    let rows = include_str!("../../docs/architecture.md").lines().filter_map(|line| line.strip_prefix("| `src/"));
    let folders: Vec<&str> = rows.map(|row| row.split('`').next().unwrap()).collect();
    assert_eq!(folders.len(), 9);
    for (index, folder) in folders.iter().enumerate() {
        let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
        for below in &folders[index + 1..] {
            assert!(!code.contains(&format!("crate::{below}")), "{folder} uses {below}");
        }
        assert_eq!(code.contains("egui::"), *folder == "app", "{folder}");
    }
}
