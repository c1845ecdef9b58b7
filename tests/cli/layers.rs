//! The source keeps the shape that docs/architecture.md describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::{Item, UseTree};

/// Each folder of `src` may use only those before it.
const LAYERS: [&str; 11] =
    ["input", "puzzle", "search", "program", "scenario", "study", "text", "picture", "export", "app", "cli"];

/// A module or an item, from the crate's root down.
type Names = Vec<String>;

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if ["tests", "testing", "snapshots"].iter().any(|name| path.file_stem() == Some(name.as_ref())) => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) if path.extension() == Some("rs".as_ref()) => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

/// The code of each module that is not a test.
fn modules() -> BTreeMap<Names, String> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let names = |file: &Path| {
        let parts = file.strip_prefix(&src).unwrap().with_extension("");
        parts.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod").collect()
    };
    let without_tests = |code: &str| code.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
    files_in(&src).iter().map(|file| (names(file), without_tests(&fs::read_to_string(file).unwrap()))).collect()
}

#[test]
fn each_folder_uses_only_those_above_it_and_only_the_app_knows_egui() {
    let folders = LAYERS;
    for (module, code) in modules() {
        let Some(index) = folders.iter().position(|folder| *folder == module[0]) else { continue };
        for below in &folders[index + 1..] {
            assert!(!code.contains(&format!("crate::{below}")), "{module:?} uses {below}");
        }
        assert!(module[0] == "app" || !code.contains("egui::"), "{module:?}");
    }
}

fn add_paths(tree: &UseTree, mut path: Names, found: &mut Vec<Names>) {
    match tree {
        UseTree::Path(next) => {
            match next.ident.to_string().as_str() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                name => path.push(name.to_owned()),
            }
            add_paths(&next.tree, path, found);
        }
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            found.push([path, vec![ident.to_string()]].concat());
        }
        UseTree::Group(group) => {
            for tree in &group.items {
                add_paths(tree, path.clone(), found);
            }
        }
        UseTree::Glob(_) => found.push(path),
    }
}

fn imports_of(module: &Names, code: &str) -> Vec<Names> {
    let mut found = Vec::new();
    for item in syn::parse_file(code).unwrap().items {
        if let Item::Use(import) = item {
            add_paths(&import.tree, module.clone(), &mut found);
        }
    }
    found
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let imports: BTreeMap<_, _> =
        modules().into_iter().map(|(name, code)| (name.clone(), imports_of(&name, &code))).collect();
    // A folder passes on the items of its files, so `super::Item` is an import of the file that has it.
    let origin = |path: &Names| {
        let (item, folder) = path.split_last().unwrap();
        imports
            .get(folder)
            .and_then(|passed| passed.iter().find(|each| each.last() == Some(item)))
            .unwrap_or(path)
            .clone()
    };
    let mut edges = BTreeSet::new();
    for (module, path) in
        imports.iter().flat_map(|(module, paths)| paths.iter().map(move |path| (module, origin(path))))
    {
        let shared = module.iter().zip(&path).take_while(|(a, b)| a == b).count();
        if let Some(siblings) = module.get(..=shared).zip(path.get(..=shared)) {
            edges.insert((siblings.0.to_vec(), siblings.1.to_vec()));
        }
    }
    assert!(edges.contains(&(vec!["search".into(), "recording".into()], vec!["search".into(), "engine".into()])));
    // What is left when every import of a module that imports nothing has been taken away is a circle.
    while let Some(leaf) = edges.iter().map(|(_, to)| to).find(|to| edges.iter().all(|(from, _)| from != *to)).cloned()
    {
        edges.retain(|(_, to)| *to != leaf);
    }
    assert_eq!(edges, BTreeSet::new());
}

#[test]
fn only_its_own_file_and_the_list_name_a_puzzle_or_one_of_its_mistakes() {
    let modules = modules();
    let own_files = modules.iter().filter(|(_, code)| code.contains("impl Definition for"));
    let (mut names, messages) = (0, include_str!("../../src/text/en.ftl"));
    for (own, own_code) in own_files {
        for name in own_code.split("name: \"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
            let is_named_in = |code: &str| {
                let mut lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
                lines.any(|line| line.contains(&format!("\"{name}\"")) || line.contains(&format!("puzzle::{name}")))
            };
            let others = modules.iter().filter(|(module, code)| *module != own && is_named_in(code));
            assert_eq!(others.map(|(module, _)| module).next(), None, "{name}");
            let is_common_word = ["keys", "program"].contains(&name);
            assert!(is_common_word || !messages.contains(&format!("-{name} =")), "{name}");
            names += 1;
        }
    }
    assert!(names >= 15, "{names}");
}
