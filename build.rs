//! Maps and assets are embedded by folder, and Cargo would not notice a file added to one.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=maps");
}
