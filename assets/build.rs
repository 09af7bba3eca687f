//! This folder is embedded whole, and Cargo would not notice a file added to it.

fn main() {
    println!("cargo::rerun-if-changed=.");
}
