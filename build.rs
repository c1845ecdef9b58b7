//! `include_dir!` does not notice a file that is added to its folder.

fn main() {
    println!("cargo::rerun-if-changed=scenarios");
    println!("cargo::rerun-if-changed=src/program/probe");
}
