//! The `leadroom` program.

fn main() -> std::process::ExitCode {
    leadroom::cli::main(std::env::args_os())
}
