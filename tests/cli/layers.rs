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

/// One module's import of a sibling, or of something inside that sibling.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    from: Names,
    to: Names,
}

/// The Rust files at or below `path`, without those that only serve tests.
fn files_in(path: &Path) -> Vec<PathBuf> {
    let stem = path.file_stem().unwrap_or_default();
    if stem == "tests" || stem == "testing" || stem == "snapshots" {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| files_in(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        vec![path.to_owned()]
    } else {
        Vec::new()
    }
}

/// The module that a file holds. Its path is from `src`.
fn module_of(file: &Path) -> Names {
    let parts = file.with_extension("");
    parts.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod").collect()
}

fn code_without_tests(file: &Path) -> String {
    let code = fs::read_to_string(file).unwrap();
    code.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
}

/// The code of each module that is not a test.
fn modules() -> BTreeMap<Names, String> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    files_in(&src).iter().map(|file| (module_of(file.strip_prefix(&src).unwrap()), code_without_tests(file))).collect()
}

#[test]
fn each_folder_uses_only_those_above_it_and_only_the_app_knows_egui() {
    for (module, code) in modules() {
        let Some(index) = LAYERS.iter().position(|folder| *folder == module[0]) else { continue };
        for below in &LAYERS[index + 1..] {
            assert!(!code.contains(&format!("crate::{below}")), "{module:?} uses {below}");
        }
        if module[0] != "app" {
            assert!(!code.contains("egui::"), "{module:?}");
        }
    }
}

/// Adds the full path of all that a `use` names. `path` is where the tree starts from.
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

/// Where an imported item is defined.
/// A folder passes on the items of its files, so `super::Item` may be in one of those.
fn origin<'a>(path: &'a Names, imports: &'a BTreeMap<Names, Vec<Names>>) -> &'a Names {
    let (item, folder) = path.split_last().unwrap();
    let Some(passed_on) = imports.get(folder) else { return path };
    passed_on.iter().find(|passed| passed.last() == Some(item)).unwrap_or(path)
}

/// The edge between the two siblings at which these paths part. `None` if one lies inside the other.
fn edge_between(module: &Names, imported: &Names) -> Option<Edge> {
    let shared = module.iter().zip(imported).take_while(|(a, b)| a == b).count();
    Some(Edge { from: module.get(..=shared)?.to_vec(), to: imported.get(..=shared)?.to_vec() })
}

fn all_edges() -> BTreeSet<Edge> {
    let imports: BTreeMap<_, _> =
        modules().into_iter().map(|(name, code)| (name.clone(), imports_of(&name, &code))).collect();
    let mut edges = BTreeSet::new();
    for (module, paths) in &imports {
        edges.extend(paths.iter().filter_map(|path| edge_between(module, origin(path, &imports))));
    }
    edges
}

/// A module that is imported, and imports nothing itself.
fn find_leaf(edges: &BTreeSet<Edge>) -> Option<Names> {
    let mut imported = edges.iter().map(|edge| &edge.to);
    imported.find(|&module| edges.iter().all(|edge| edge.from != *module)).cloned()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut edges = all_edges();
    let known = Edge { from: vec!["search".into(), "recording".into()], to: vec!["search".into(), "engine".into()] };
    assert!(edges.contains(&known));

    // What is left when every import of a module that imports nothing has been taken away is a circle.
    while let Some(leaf) = find_leaf(&edges) {
        edges.retain(|edge| edge.to != leaf);
    }
    assert_eq!(edges, BTreeSet::new());
}

/// The names of a puzzle and of its mistakes, in the code that defines it.
fn names_defined_in(code: &str) -> impl Iterator<Item = &str> {
    code.split("name: \"").skip(1).map(|rest| rest.split('"').next().unwrap())
}

/// Whether `code` has the name as a string or as a module, outside its comments.
fn mentions(code: &str, name: &str) -> bool {
    let as_string = format!("\"{name}\"");
    let as_module = format!("puzzle::{name}");
    let mut lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.any(|line| line.contains(&as_string) || line.contains(&as_module))
}

#[test]
fn only_its_own_file_and_the_list_name_a_puzzle_or_one_of_its_mistakes() {
    let modules = modules();
    let messages = include_str!("../../src/text/en.ftl");
    let mut checked = 0;
    for (own, own_code) in modules.iter().filter(|(_, code)| code.contains("impl Definition for")) {
        // A graph is more than a puzzle: a watched program has one too, and its events and words say so.
        for name in names_defined_in(own_code).filter(|&name| name != "graph") {
            let other = modules.iter().find(|(module, code)| *module != own && mentions(code, name));
            assert_eq!(other.map(|(module, _)| module), None, "{name}");
            let is_common_word = ["keys", "program"].contains(&name);
            if !is_common_word {
                assert!(!messages.contains(&format!("-{name} =")), "{name}");
            }
            checked += 1;
        }
    }
    assert!(checked >= 15, "{checked}");
}
