//! The `hypersudoku` program.

fn main() -> std::process::ExitCode {
    jaula::cli::hypersudoku()
}
