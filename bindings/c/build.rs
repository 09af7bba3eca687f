//! Names the shared library for the version of its ABI, which changes only with a break.

fn main() {
    match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux" | "freebsd") => {
            println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libleadroom.so.1")
        }
        Ok("macos") => {
            println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libleadroom.dylib");
        }
        _ => {}
    }
}
