//! The `leadroom` program.

#[cfg(target_arch = "wasm32")]
fn main() {
    leadroom::app::web::main();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    leadroom::cli::main(std::env::args_os())
}
