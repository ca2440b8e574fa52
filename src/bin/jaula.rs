//! The `jaula` program.

fn main() -> std::process::ExitCode {
    jaula::cli::jaula()
}
